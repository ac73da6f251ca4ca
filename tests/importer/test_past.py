"""Other seasons than the first, results that come again, and squads that come late."""

import pytest

from generator.actions.imports import Importing
from generator.importer.reader import Upload

HEAD = "matchday,home,away,score\n"
OLD = HEAD + "1,Køge,Altdorf,4:0\n2,Altdorf,Køge,1:1\n"


def champions(mover):
    return {season.id: season.table[0].club for season in mover.league().history.seasons}


def test_seasons_follow_each_other(mover):
    mover.take(OLD, "--season", "7")
    assert (
        "Altdorf has no match in this season" in mover.take(mover.results_csv(played=1), "--season", "08").out
    )
    assert champions(mover) == {"07": "koege", "08": "aalbrueck"}
    assert set(mover.points()) == set(mover.clubs)
    assert "season 08 is not over" in mover.refuses(OLD, "--season", "09")
    assert "nothing was changed" in mover.take(OLD, "--season", "7").out
    mover.take(OLD.replace("4:0", "0:4"), "--season", "7")
    assert champions(mover)["07"] == "altdorf"


@pytest.mark.slow
def test_an_earlier_season_leaves_a_published_league_as_it_is(mover):
    mover.take(mover.squads_csv(), "--season", "03", what="squads")
    mover.run("autoplay", "--matchdays", 1)
    mover.push()
    before = mover.files()
    mover.take("season,champion,cup winner\n1,Køge,Urdorf\n2,Køge,\n")
    assert "needs all its results" in mover.refuses(OLD.replace("1:1", ""), "--season", "02")
    mover.take(OLD, "--season", "02")
    assert [path for path in before if mover.files()[path] != before[path]] == ["league.yaml"]
    assert list(champions(mover)) == ["02", "03"] and "Altdorf" not in mover.points()
    assert [(e.season, e.champion, e.cup_winner) for e in mover.league().file.earlier_seasons] == [
        ("01", "koege", "Urdorf")
    ]
    mover.run("autoplay", "--matchdays", 1)
    mover.run("build")


def test_a_file_with_several_seasons_is_not_merged(mover):
    text = "season,round,home,away,score\n2023/24,1,A,B,1:0\n2024/25,1,B,A,2:0\n"
    assert "2023-24, 2024-25" in mover.refuses(text)
    assert "other seasons" in mover.take(text, "--season", "2023/24").err
    mover.take(text, "--season", "2024/25")
    assert champions(mover) == {"2023-24": "a", "2024-25": "b"}


def test_a_result_changes_until_it_is_pushed(mover):
    mover.take(mover.results_csv(played=3))
    assert "was 2:1 and is now 0:5" in mover.take(HEAD + "1,Aalbrück,Bärwalde,0:5\n").out
    mover.take("matchday,club,yellow\n1,Bärwalde,2\n")
    mover.take(HEAD + "1,Aalbrück,Bärwalde,0:6\n")
    match = mover.league().current.played[0].matches[0]
    assert (match.away.goals, match.away.yellow_count, len(mover.scores())) == (6, 2, 6)
    mover.push()
    assert "as 0:6 already" in mover.refuses(HEAD + "1,Aalbrück,Bärwalde,0:7\n")
    assert "other cards" in mover.refuses("matchday,club,yellow\n1,Bärwalde,3\n")
    mover.take(HEAD + "4,Bärwalde,Aalbrück,1:0\n")
    mover.take(HEAD + "4,Bärwalde,Aalbrück,1:2\n")
    assert mover.scores()[-1][-2:] == (1, 2)


def test_a_result_stands_once_dice_have_rolled_after_it(mover):
    mover.take(mover.results_csv(played=1))
    mover.take(mover.squads_csv(), what="squads")
    mover.run("autoplay", "--matchdays", 1)
    assert "has played on" in mover.refuses(HEAD + "1,Aalbrück,Bärwalde,0:5\n")


@pytest.mark.slow
def test_squads_after_a_preseason_that_release_1_played_without_them(mover, old_league):
    mover.root = old_league("1.0/without-squads")
    mover.push()
    records = {path: text for path, text in mover.files().items() if path.endswith("results.yaml")}
    assert "united import" in mover.run("status").out
    mover.take(mover.squads_csv(), what="squads")
    assert "nothing was changed" in mover.take(mover.squads_csv(), what="squads").out
    rows = mover.squads()
    rows[0][4] = 9
    mover.take(mover.squads_csv(rows), what="squads")
    mover.run("autoplay", "--matchdays", 2)
    assert records.items() <= mover.files().items() and len(mover.scores()) == 4
    assert mover.league().current.state.clubs["aalbrueck"].players[0].strength >= 9
    mover.run("build")


def test_honours_that_reach_a_new_leagues_season_ask_for_its_number(mover):
    honours = mover.file("season,champion\n1,Køge\n2,Køge\n", "honours.csv")
    files = tuple(Upload(path.name, path.read_bytes()) for path in (mover.file(OLD), honours))
    asked = [
        any("give another number" in problem.message.text for problem in report.problems)
        for report in (Importing(files=files, season=season).preview(mover.root) for season in (None, "03"))
    ]
    assert asked == [True, False]
