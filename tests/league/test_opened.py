"""Opening a league's folder: its language, git's leftovers, and a season that was added later."""

import pytest

from generator.league import Opening, open_verified
from generator.storage.loader import league_language
from tests.support import write


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ('{format: 1, title: "Liga #1", language: en}', "en"),
        ('format: 1\ntitle: "language: en"', "de"),
        ("format: 1\ntitle: T\nLanguage:\n  EN", "en"),
        ("title: [broken\nlanguage: en", "en"),
        ("language: klingon", "de"),
    ],
)
def test_the_language_is_read_as_yaml(tmp_path, text, language):
    write(tmp_path / "league.yaml", text)
    assert league_language(tmp_path) == language


def test_conflict_markers_are_called_that(united, new_league):
    league = new_league()
    write(
        league / "seasons/01/season.yaml", "title: T\n<<<<<<< HEAD\nseed: a\n=======\nseed: b\n>>>>>>> main\n"
    )
    assert "seasons/01/season.yaml:2: has git's conflict markers" in united(league, "check", status=1).text


def test_a_standalone_season_changes_no_record_of_a_later_one(new_league, tmp_path):
    league = new_league(played=2)
    before = open_verified(league).history.digests
    earlier = league / "seasons/00"
    write(earlier / "season.yaml", "title: Old\nstandalone: true\nrules: {points: {win: 2}}")
    write(earlier / "calendar.yaml", "- {id: league-01, matches: [[x, y]]}")
    write(
        earlier / "matchdays/league-01/matchday.yaml",
        "entered: [{home: x, away: y, score: '1:0', reason: r}]",
    )
    for club in "xy":
        write(earlier / f"clubs/{club}.yaml", f"name: {club}")
    opening = Opening(league, None)
    assert opening.finished_season(0).history.table[0].points == 2
    history = opening.league().verified().history
    assert [*history.digests] == ["00/league-01", *before]
    assert history.digests | before == history.digests
    assert history.current.state.rules.points.win == 3
