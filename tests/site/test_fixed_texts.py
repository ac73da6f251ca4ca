"""A text that is translated when its template compiles reads like one that is translated for the page."""

import pytest

from generator.model.league import LeagueFile
from generator.model.message import LeagueError
from generator.site.contents import open_frame
from tests.support import write


def rendered(root, source):
    write(root / "themes/default/templates/own.html", source)
    return open_frame(root, LeagueFile(1, "Liga", "de")).theme.render("own.html", {})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('{{ _("Goals") }}, {{ _("Goals")|upper }}', "Tore, TORE"),
        ('{{ _("<Q&A>") }} {{ _("<Q&A>") ~ "&" }}', "&lt;Q&amp;A&gt; &lt;Q&amp;A&gt;&amp;"),
        ('a {{- _("Goals") -}} b', "aToreb"),
        ('{{ _("{n} more", n="<") }} {{ _("{{n}}") }}', "&lt; more {n}"),
        ('{{ {"goals": _("Goals")}.goals }}', "Tore"),
        ('{% raw %}{{ _("Goals") }}{% endraw %}', '{{ _("Goals") }}'),
    ],
)
def test_a_fixed_text_is_translated_and_escaped_once(tmp_path, source, expected):
    assert rendered(tmp_path, source) == expected


@pytest.mark.parametrize("broken", ['{{ _("{missing}") }}', '{{ _("Goals")', "{{ unknown('Goals') }}"])
def test_an_error_keeps_its_line(tmp_path, broken):
    with pytest.raises(LeagueError) as raised:
        rendered(tmp_path, '{{ _("Goals") }}\n' + broken)
    assert [(each.file, each.line) for each in raised.value.problems] == [
        ("themes/default/templates/own.html", 2)
    ]
