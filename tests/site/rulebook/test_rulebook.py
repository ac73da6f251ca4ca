import re
from fractions import Fraction
from hashlib import sha256
from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import asdict, replace

from generator.engine.shots import shoot
from generator.i18n.language import describe
from generator.league import open_league
from generator.model.competition import STAGES
from generator.model.match import SCORED
from generator.model.message import LeagueError
from generator.model.rules import MONEY_OFF, Rules, changed
from generator.site.rulebook import league_rulebook, render_rulebook, section_anchors
from generator.site.rulebook_values import (
    PLACEHOLDER,
    Particulars,
    condition_values,
    filled,
    placeholder_values,
    scoring_faces,
)
from generator.storage.package import builtin
from tests.support import append, entry_folder, write

ROOT = Path(__file__).parents[3]
NO_LEAGUE = ROOT / "tests"  # has no rulebook of its own
LANGUAGES = pytest.mark.parametrize("language", ["de", "en"])
ANCHORS = {
    *("I", "I.1", "I.2", "I.3", "I.4", "I.5.1", "I.5.2", "II", "III", "III.1.3", "IV", "V", "dice"),
    *(f"III.{number}" for number in range(1, 6)),
    *(f"IV.{number}" for number in range(1, 12)),
    *("IV.7.4", "IV.7.5", "IV.10.3"),
}

ABILITY = {"name": "Ice | <b>*cold*", "strength": {"S": 1}, "penalties": 2, "later_ageing": 1}
ALL_ON = changed(
    Rules(),
    {
        "abilities": {"ice": ABILITY | {"shorter_injuries": 2, "value_percent": 10}},
        "injuries": {"lasting": {6: 1}},
        "income": {"per_home_match": 1, "per_win": 2, "per_draw": 3, "by_rank": {1: [9, 8], 2: [7]}},
        "building": {"enabled": True},
        "cards": {"away_moved_to": 2},
        "divisions": {"playoff": True},
    },
)
EVERYTHING = Particulars(True, True, True, True, [("Summer cup", STAGES["cup"])])


def source(language):
    return (builtin("content/rulebook") / f"{language}.md").read_text(encoding="utf-8")


@LANGUAGES
def test_the_anchors_are_those_of_the_rendered_book(language, tmp_path):
    def rendered(rules=None, league=None):
        book = render_rulebook(tmp_path, rules or Rules(), language, league)
        return {section.anchor for section in book.sections}

    assert section_anchors(tmp_path, language) == rendered() == rendered(ALL_ON, EVERYTHING)
    write(tmp_path / f"content/rulebook/{language}/own.md", "### IV.12 Weather\n")
    assert "IV.12" in section_anchors(tmp_path, language) == rendered()
    (tmp_path / f"content/rulebook/{language}/own.md").unlink()
    write(tmp_path / f"content/rulebook/{language}.md", "IX Underlined\n---\n")
    assert section_anchors(tmp_path, language) == {"IX"}


def section_text(anchor, language="en", root=NO_LEAGUE, league=None, **changes):
    book = render_rulebook(root, changed(Rules(), changes), language, league)
    return next(section.text for section in book.sections if section.anchor == anchor)


def own_rulebook(root, text, encoding="utf-8"):
    (root / "content" / "rulebook").mkdir(parents=True, exist_ok=True)
    (root / "content" / "rulebook" / "en.md").write_bytes(text.encode(encoding))
    return render_rulebook(root, Rules(), "en")


def other_values(value):
    """Values that differ from this one in a single place."""
    if isinstance(value, Struct):
        for name, part in asdict(value).items():
            yield from ((f"{name}.{at}", replace(value, **{name: new})) for at, new in other_values(part))
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from ((f"{key}.{at}", value | {key: new}) for at, new in other_values(part))
    elif isinstance(value, bool):
        yield "", not value
    elif isinstance(value, int):
        yield "", value + 1
    elif value == "next-bid":
        yield "", "own-bid"
    elif isinstance(value, str):
        yield "", value[:-1] + ("7" if value.isdigit() else "T")
    else:
        yield "", value[::-1] if len(value) > 1 else (sum(value) + 1,)


@LANGUAGES
def test_every_section_has_its_anchor_and_every_link_resolves(language):
    book = render_rulebook(NO_LEAGUE, ALL_ON, language, EVERYTHING)
    ids = re.findall(r'<h[2-4] id="([^"]+)"', book.html)
    assert ids == [section.anchor for section in book.sections]
    assert set(ids) >= ANCHORS
    assert set(re.findall(r"\[([IV][IV.\d]*)\]", source(language))) <= set(ids)
    assert book.html.count('href="#') > 20
    assert "<h1" not in book.html
    assert not re.search(r"[{}\[\]|]", re.sub("<pre.*?</pre>|Ice .", "", book.html, flags=re.DOTALL))


def test_every_section_that_the_code_cites_exists():
    code = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "generator/engine").rglob("*.py"))
    cited = set(re.findall(r'"(I[IV]*(?:\.\d+)+)"', code))
    assert cited
    assert cited <= ANCHORS


@LANGUAGES
def test_every_statement_shows_its_origin(language):
    html = str(render_rulebook(NO_LEAGUE, ALL_ON, language, EVERYTHING).html).partition("<h2")[2]
    paragraphs = re.findall("<p>(.*)", re.sub("<blockquote>.*?</blockquote>", "", html, flags=re.DOTALL))
    assert len(paragraphs) > 80
    assert [text for text in paragraphs if not text.startswith('<span class="origin origin-')] == []
    label = {"de": "Hausregel", "en": "House rule"}[language]
    assert f'<span class="origin origin-house">{label}</span>' in html


def test_both_languages_make_the_same_statements():
    def outline(language):
        html = render_rulebook(NO_LEAGUE, ALL_ON, language, EVERYTHING).html
        names = sorted(found["name"] for found in PLACEHOLDER.finditer(source(language)))
        return re.findall(r'id="[^"]+"|origin-\w+|href="[^"]+"|<li|<table', html), names

    assert outline("de") == outline("en")


@pytest.mark.slow
@LANGUAGES
def test_changing_any_one_setting_changes_the_rulebook(language):
    text = source(language)

    def rulebook(rules):
        return filled(text, placeholder_values(rules, language), "", condition_values(rules, EVERYTHING))

    changes, default = dict(other_values(ALL_ON)), rulebook(ALL_ON)
    assert len(changes) > 140
    assert [name for name, rules in changes.items() if rulebook(rules) == default] == []


def whole_text(rules, language="en", league=None):
    return " ".join(each.text for each in render_rulebook(NO_LEAGUE, rules, language, league).sections)


@pytest.mark.parametrize(
    "words", ["abilities", "ceiling", "divisions", "further tournaments", "seals", "build that"]
)
def test_an_option_stands_in_the_rulebook_only_while_it_is_on(words):
    assert words in whole_text(ALL_ON, league=EVERYTHING)
    assert words not in whole_text(Rules())


@pytest.mark.parametrize("words", ["interest", "€4,000,000", "Bids are secret", "recalculated", "same terms"])
def test_a_league_without_money_is_told_no_money_rule(words):
    assert words in whole_text(Rules())
    assert words not in whole_text(changed(Rules(), MONEY_OFF))


@LANGUAGES
def test_no_text_is_called_lost(language):
    assert not re.search("been lost|no longer exists|verloren gegangen|nicht erhalten", source(language))


def test_it_tells_only_the_leagues_own_disclosure():
    secret = section_text("IV.11", league=Particulars(full_disclosure=False))
    assert ("stay secret" in secret, "also shows" in secret) == (True, False)
    assert ("stay secret" in section_text("IV.11"), "also shows" in section_text("IV.11")) == (False, True)


def test_examples_fit_the_settings():
    six_faces = {name: dict.fromkeys(range(11), "000001") for name in ("yellow", "red")}
    assert "rolls 1 and the away club 6. The away roll counts as 5." in section_text("IV.7", tables=six_faces)
    assert "write down 8/6/16 home points. You play with 4/0/16." in section_text(
        "IV.4", effort={"home_points": 20}
    )
    assert "3-5-2" not in section_text("IV.8", formations=["4-4-2"])


def test_an_abilitys_name_stays_text():
    assert "Ice | <b>*cold* +1 strength in the attack;" in whole_text(ALL_ON)
    assert "<b>" not in render_rulebook(NO_LEAGUE, ALL_ON, "en").html


def test_own_sections_replace_and_join_and_the_rest_stays_built_in(tmp_path):
    write(
        tmp_path / "content/rulebook/en/a.md",
        "# IV.7 Bookings\n\nOurs: {points.win}.\n# III.6 Stars\nA.\n## Pay\nB.",
    )
    write(tmp_path / "content/rulebook/en/b.md", "### Wages\n\nNone.")
    write(tmp_path / "content/rulebook/en/c.md", "### Fines\n\n{if wages.enabled}C.{else}D.{end}")
    own = {each.anchor: each for each in render_rulebook(tmp_path, Rules(), "en").sections}
    assert [own[anchor].text for anchor in ("IV.7", "V-wages", "section-fines")] == [
        "Ours: 3.",
        "None.",
        "C.",
    ]
    assert "III.5 III.6 section-pay IV " in " ".join(own)
    assert own["IV.7.4"].text == section_text("IV.7.4")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No heading", "1: must begin with the heading"),
        ("## A\n{if wages.enabld}x{end}", "2: the rulebook has no condition “wages.enabld”"),
        ("## A\n\n{if wages.enabled}x", "3: {if wages.enabled} has no {end}"),
        ("## A\n{end}", "2: {end} has no {if …}"),
    ],
)
def test_a_faulty_section_is_named_with_its_line(tmp_path, text, expected):
    write(tmp_path / "content/rulebook/en/a.md", text)
    with pytest.raises(LeagueError) as error:
        render_rulebook(tmp_path, Rules(), "en")
    assert describe(error.value.problems[0], "en").startswith(f"content/rulebook/en/a.md:{expected}")


def test_the_copy_that_the_release_made_is_not_the_leagues_own_text(releases, tmp_path):
    old = (releases / "1.0/played/content/rulebook/en.md").read_text(encoding="utf-8")
    assert own_rulebook(tmp_path, old.replace("\n", "\r\n")) == render_rulebook(NO_LEAGUE, Rules(), "en")
    assert "Our own word." in own_rulebook(tmp_path, old + "\nOur own word.").html


def test_it_says_since_when_a_number_holds_and_what_is_coming(new_league, united):
    root = new_league()
    for entry, amount in (("league-01", 0.75), ("league-04", 1)):
        change = f"corrections:\n- reason: More\n  rules: {{training: {{win: {amount}}}}}\n"
        append(entry_folder(root, entry) / "matchday.yaml", change)
    united(root, "autoplay", "--matchdays", 1)
    section = league_rulebook(root, open_league(root).history, "en").html.partition('id="III.4"')[2]
    assert "0.75 TP since Matchday 1 (Season 1); before that, 0.5 TP." in section
    assert "changes from 0.75 TP to 1 TP, starting with Matchday 4 (Season 1)." in section
    assert "A win adds 0.75," in section


@pytest.mark.parametrize(
    ("anchor", "language", "expected"),
    [
        ("I.5.1", "en", "A win is worth 3 points, a draw 1"),
        ("III.2", "de", "1 Tor (T) 2–4 Abwehr (V) 5–8 Mittelfeld (M) 9–10 Sturm (S) 11 zweiter Wurf"),
        ("III.4", "de", "Torwart 1,5 TP"),
        ("III.5", "en", "28–29 30–31 1 30–31 32–33 2 32–33 34–35 3 34 and over 36 and over 4"),
        ("IV.2", "en", "3–5 defenders, 3–6 midfielders and 1–3 forwards"),
        ("IV.3", "en", "the attack counts 13. If it was a red card, it counts 11."),
        ("IV.3", "en", "3 + 2½ + ¼ = 5¾ chances, or 5 if"),
        ("IV.4", "en", "You play with 2/0/8."),
        ("IV.7", "en", "The away roll counts as 9."),
        ("IV.7", "en", "1 1–15, 17–20 16"),
        ("IV.8", "en", "bring you to 7, and the extra midfielder to 8."),
        ("IV.9", "en", "40% of shots go in, and each point of his strength takes off 2.5%"),
        ("IV.10", "de", "Tor bei: 1–13. Pfosten bei: 14. Mit dem Nachschuss trifft er in 67,5 %"),
        ("V-value", "en", "21 and under 23 and under 120% 22–25 24–27 100%"),
        ("V-value", "en", "€1,400,000 and would sign for €280,000 a season"),
        ("V-value", "de", "Torwart der Stärke 6 ist 1.440.000 € wert"),
    ],
)
def test_figures_with_the_default_settings(anchor, language, expected):
    assert expected in section_text(anchor, language)


def test_a_noun_follows_its_number():
    assert "worth 1 point, a draw" in section_text("I.5.1", points={"win": 1})


def test_the_example_die_can_be_checked_as_described():
    text = section_text("dice")
    digits = sha256(re.search("printf '%s' '(.*?)'", text)[1].encode()).hexdigest()[:12]
    assert (
        f"{digits}, which is {int(digits, 16)}. The die therefore shows {int(digits, 16) % 20 + 1}." in text
    )


@pytest.mark.parametrize("shots", [{}, {"die": 6, "rebound": 2}, {"die": 8}])
def test_the_chance_of_a_goal_is_the_engines(shots):
    class Faces:
        def __init__(self, *faces):
            self.faces = iter(faces)

        def roll(self, what, sides):
            return next(self.faces)

    rules = changed(Rules(), {"shots": shots})
    faces = range(1, rules.shots.die + 1)
    for value in range(44):
        goals = sum(shoot(value, "", Faces(a, b), rules) in SCORED for a in faces for b in faces)
        assert scoring_faces(value, rules)[2] == Fraction(100 * goals, len(faces) ** 2)


@pytest.mark.parametrize(
    "changes",
    [
        {"ageing": {"loss": {}}, "value": {"age_percent": {}}},
        {"minutes": 1, "effort": {"max": 0}, "shots": {"die": 1, "base": 0}},
        {"talents": {"first_roll": "T", "second_roll": "S"}, "formations": ["4-4-2"]},
    ],
)
def test_extreme_settings_still_give_a_rulebook(changes):
    assert {
        section.anchor for section in render_rulebook(NO_LEAGUE, changed(Rules(), changes), "de").sections
    } >= ANCHORS


def test_a_league_has_its_own_text(tmp_path):
    text = "# V. Money & <b>more</b>\n\n[House] { Points.Win } or {{points.draw}}, see [V] and [IV.2]."
    text += "\n\n## Fees\n\n## Fees"
    book = own_rulebook(tmp_path, text)
    assert [(each.anchor, each.number, each.title, each.level) for each in book.sections] == [
        ("V", "V", "Money & more", 2),
        ("section-fees", "", "Fees", 3),
        ("section-fees-2", "", "Fees", 3),
    ]
    assert book.sections[0].text == "3 or 1, see V and IV.2."
    assert 'House rule</span> 3 or 1, see <a href="#V">V</a> and IV.2.' in book.html
    assert own_rulebook(tmp_path, text.replace("\n", "\r\n"), "utf-16") == book


def test_nothing_in_the_text_runs(tmp_path):
    book = own_rulebook(
        tmp_path,
        '## I &lt;script&gt; {#a"b}\n\n{{ 7*7 }} {% x %} \\{minutes} {win: 2} `[rule]` '
        "<script>alert(1)</script>"
        '<a title="[rule] <h2>x</h2>" href="javascript:alert(1)">a</a>',
    )
    assert book.sections[0].text.startswith("{{ 7*7 }} {% x %} {minutes} {win: 2}")
    assert not re.search("<script|alert|origin", book.html)
    assert len(book.sections) == 1


def test_every_unknown_placeholder_is_reported_with_its_line(tmp_path):
    with pytest.raises(LeagueError) as error:
        own_rulebook(tmp_path, "## I A\n\n{points.wins}\n{xyzzy}\n\n{minutes|minute} {points.__class__}")
    assert [describe(problem, "en") for problem in error.value.problems] == [
        "content/rulebook/en.md:3: the rulebook has no placeholder {points.wins}; did you mean {points.win}?",
        "content/rulebook/en.md:4: the rulebook has no placeholder {xyzzy}; "
        "to show the braces, put a backslash in front of them",
        "content/rulebook/en.md:6: give a placeholder both the singular and the plural, "
        "as in {minutes|match|matches}",
        "content/rulebook/en.md:6: the rulebook has no placeholder {points.__class__}; "
        "did you mean {points.loss}?",
    ]


def test_an_empty_file_gives_no_empty_page(tmp_path):
    with pytest.raises(LeagueError) as error:
        own_rulebook(tmp_path, "\r\n")
    assert describe(error.value.problems[0], "en").startswith("content/rulebook/en.md: is empty; delete it")


def test_the_docs_list_every_computed_placeholder():
    docs = (ROOT / "docs" / "reference" / "rulebook.md").read_text(encoding="utf-8")
    computed = [
        name for name in placeholder_values(Rules(), "en") if name.startswith(("derived.", "example."))
    ]
    assert [name for name in computed if f"`{name.partition('.')[2]}`" not in docs] == []
