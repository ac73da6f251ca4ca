from io import BytesIO
from zipfile import ZipFile

import pytest

import hatch_build
from generator.hosting.pin import pin_files
from generator.i18n import catalogues, formats, language
from generator.model.message import _, ngettext


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("de", ["−1.250.000\xa0€", "0,75", "<1\xa0%"]),
        ("en", ["−€1,250,000", "0.75", "<1%"]),
        ("fr", ["−1\u202f250\u202f000\xa0€", "0,75", "<1\xa0%"]),
    ],
)
def test_figures_follow_the_language(code, expected):
    money, points = formats.money(-1_250_000, code), formats.training_points(75, code)
    assert [money, points, formats.with_percent_sign("<1", code)] == expected


def test_a_catalogue_alone_adds_a_language_with_its_own_plurals(tmp_path, monkeypatch):
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl/messages.po").write_text(
        'msgid "{n} goal"\nmsgid_plural "{n} goals"\n'
        'msgstr[0] "{n} gol"\nmsgstr[1] "{n} gole"\nmsgstr[2] "{n} goli"\n',
        encoding="utf-8",
    )
    (tmp_path / "pl/stray.po").write_text('msgid "Not translated"\nmsgstr "Kopia"\n', encoding="utf-8")
    hatch_build.compile_catalogues(tmp_path)
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path)
    assert catalogues.languages() == ("en", "pl")
    said = [language.say(ngettext("{n} goal", "{n} goals", n), "pl") for n in (1, 2, 5)]
    assert said == ["1 gol", "2 gole", "5 goli"]
    assert language.say(_("Not translated"), "pl") == "Not translated"


def test_a_league_carries_the_current_catalogue_compiled_and_no_source_of_it():
    (wheel,) = (content for path, content in pin_files().items() if path.endswith(".whl"))
    with ZipFile(BytesIO(wheel)) as archive:
        carried = {name: archive.read(name) for name in archive.namelist() if "/locale/" in name}
    current = hatch_build.compiled_catalogue(catalogues.LOCALE / "de")
    assert "Aufruf:" in carried.pop("generator/i18n/locale/de/LC_MESSAGES/click.mo").decode(errors="replace")
    is_current = carried == {"generator/i18n/locale/de/messages.mo": current}
    assert is_current, "run make, or: python hatch_build.py"
