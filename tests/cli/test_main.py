"""The command line as a whole: its language, and its arguments."""

import sys

import click
import pytest

from generator.cli import main
from generator.cli.console import Console
from generator.i18n.catalogues import translations
from tests.support import write


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ('{format: 1, title: "Liga #1", language: en}', "en"),
        ('format: 1\ntitle: "language: en"\n', "de"),
        ("format: 1\ntitle: x\nlanguage:\n  en\n", "en"),
        ("format: 1\n# language: en\ntitle: x\n", "de"),
        ("language: en\ntitle: [\n", "en"),
    ],
)
def test_messages_are_in_the_leagues_language(united, tmp_path, text, language):
    write(tmp_path / "league.yaml", text)
    assert {"en": "must be mended", "de": "behoben"}[language] in united(tmp_path, "check", status=1).out


def test_help_and_usage_errors_are_german_in_a_german_league_only(united, new_league, tmp_path):
    german, english = new_league(language="de"), new_league(name="english")
    for words in ("--help", "play -h", "gm money --help", "plya", "play --sed", "post --format x", "init"):
        shown = united(german, *words.split(), status=None).text
        assert shown.startswith("Aufruf: united"), shown
        assert not {"the", "Error:", "Options:", "Try", "Missing", "not", "and"} & {*shown.split()}, shown
        for folder in (english, tmp_path):
            assert united(folder, *words.split(), status=None).text.startswith("Usage: united")


def test_every_help_text_is_translated():
    assert [text for text in main.help_texts() if translations("de").gettext(text) == text] == []


def test_click_expands_no_argument_on_windows(monkeypatch):
    seen = {}
    monkeypatch.setattr(
        click.Group, "main", lambda _self, words, **options: seen.update(options, words=words)
    )
    monkeypatch.setattr(sys, "argv", ["united", "gm", "~Shadow~", "%OS%"])
    monkeypatch.setattr(main.gc, "set_threshold", lambda *_limits: None)
    main.main()
    assert seen["windows_expand_args"] is False and seen["words"] == ["gm", "~Shadow~", "%OS%"]


def test_wildcards_are_expanded_for_files(united, new_league):
    league = new_league()
    for name in ("amselwinkel.txt", "brummbach.txt", "[x].md"):
        write(league / "post" / name, "Einsatz: 2\n")
    assert Console(str(league)).paths(["post/[x].md"]) == [league / "post/[x].md"]
    united(league, "orders", "add", "post/*.txt")
    assert "Sent (2 of 4)" in united(league, "status").out
