"""A season's review and the table of managers say what the record proves."""

from collections import Counter

import pytest
from msgspec.structs import replace

from generator.league import open_league
from generator.model.events import Move
from generator.odds.match import hindsight
from generator.site.contents import open_site
from generator.stats import review
from generator.stats.managers import managers_table
from generator.stats.matches import games_of, results_by_club
from tests.engine.seasons import club_files, league_dates, played, results, season_of
from tests.site.pages.built import build, pages, text
from tests.site.pages.showcase import write


@pytest.fixture(scope="module")
def finished(demo):
    """The demo's finished seasons."""
    return open_site(demo, open_league(demo).history).seasons[:-1]


def test_a_finished_season_has_a_review_that_its_pages_link_to(site):
    assert [path for path in pages(site) if path.endswith("/review.html")] == ["seasons/01/review.html"]
    assert all(
        "seasons/01/review.html" in pages(site)[path]
        for path in ("history/index.html", "seasons/01/index.html")
    )
    assert "review.html" not in pages(site)["index.html"]


def test_without_lineups_it_tells_no_more_than_the_results(site, results_site):
    assert "Elf der Saison" in text(site, "seasons/01/review.html")
    told = text(results_site, "seasons/01/review.html")
    assert "Top scorer" in told
    assert not [words for words in ("Team of the season", "chance", "marks") if words in told]


def test_the_awards_are_deserved(finished):
    for season in finished:
        history = season.history
        talent = review.best_talent(history, season.stints)
        before = {player.id: player for club in history.opening.clubs.values() for player in club.players}
        young = [p for club in history.before_summer.clubs.values() for p in club.players if p.age <= 21]
        improved = [p.strength for p in young if p.id in before and p.strength > before[p.id].strength]
        assert talent.player in young
        assert talent.player.strength >= max(improved)

        team = review.team_of_the_season(season.appearances)
        assert [len(line) for line in team.values()] == [1, 4, 3, 3]
        assert len({member.who.id for line in team.values() for member in line}) == 11
        assert all(member.spell.line == line for line, members in team.items() for member in members)

        chances, wins = {}, []
        for entry in history.played:
            odds = hindsight(entry.matches, entry.rules, knockout=entry.stage.knockout)
            chances |= {(entry.id, home): known.outcome for home, known in odds.items()}
            decided = [m for m in entry.matches if m.home.goals != m.away.goals and m.home.club in odds]
            wins += [odds[m.home.club].outcome for m in decided if entry.stage.traces]
        assert review.biggest_upset(history, season.games, chances).chance == min(wins)


def test_the_best_buy_came_this_season_and_counts_only_for_his_new_club(finished):
    for season in finished[1:]:
        move, totals = review.best_buy(season.history, season.appearances)
        assert move in [event for _entry, event in season.events if isinstance(event, Move)]
        (stint,) = [s for s in season.stints if s.who.id == move.player.id and s.clubs == [move.target]]
        assert (totals.matches, totals.goals) == (stint.matches, stint.goals)


def season_in_which(*winners, typed=None, files=None):
    """Four clubs; each matchday lists the clubs that win 1:0, and any other match is drawn."""
    calendar, entered = league_dates("abcd"), {}
    for day, won in zip(calendar, winners, strict=True):
        scores = [f"{home} {away} {int(home in won)}:{int(away in won)}" for home, away in day.matches]
        entered[day.id] = results(*scores) + (typed or {}).get(day.id, "")
    return played(season_of(files or "abcd", calendar, typed=entered, seeded=0))


def test_the_turning_points_agree_with_the_tables(finished):
    for season in finished:
        history, champion = season.history, season.champions[0]
        days = {day.id: day for day in history.played if day.kind == "league" and day.matches}
        ids, points = (
            [*days],
            {point.kind: point for point in review.turning_points(history, season.league_results)},
        )
        first = [[row.club for row in day.table if row.rank == 1] for day in days.values()]
        since = ids.index(points["top"].entry)
        assert all(clubs == [champion] for clubs in first[since:])
        assert since == 0 or first[since - 1] != [champion]
        assert ids.index(points["title"].entry) >= since
        if behind := points.get("behind"):
            gaps = {
                key: day.table[0].points - next(r.points for r in day.table if r.club == champion)
                for key, day in days.items()
            }
            assert behind.figure == gaps[behind.entry] == max(gaps.values())
        if overtaken := points.get("overtaken"):
            place = ids.index(overtaken.entry)
            assert first[place - 1] == [overtaken.club]
            assert [overtaken.club] not in first[place:]


def test_a_club_that_wins_everything_has_the_title_early():
    history = season_in_which(*"aaaaaa")
    by_club = results_by_club(games_of(history))
    assert review.turning_points(history, by_club) == [
        ("top", "league-01", "a", 0, 0),
        ("run", "league-01", "a", 6, 0),
        ("title", "league-04", "a", 2, 0),
    ]


def test_an_imported_season_without_squads_or_money_has_a_plain_review(tmp_path):
    write(tmp_path, "league.yaml", {"format": 1, "title": "Moved in", "language": "en"})
    write(tmp_path, "seasons/01/season.yaml", {"title": "Season 1"})
    days = league_dates("abcd")
    write(
        tmp_path, "seasons/01/calendar.yaml", [{"id": d.id, "matches": [*map(list, d.matches)]} for d in days]
    )
    for club in "abcd":
        write(tmp_path, f"seasons/01/clubs/{club}.yaml", {"name": f"Club {club.upper()}"})
    for day in days:
        entered = [
            {
                "home": home,
                "away": away,
                "score": "1:0" if home < away or home + away == "da" else "0:1",
                "reason": "r",
            }
            for home, away in day.matches
        ]
        write(tmp_path, f"seasons/01/matchdays/{day.id}/matchday.yaml", {"entered": entered})
    site = build(tmp_path, tmp_path / "site")
    told = text(site, "seasons/01/review.html")
    assert "Champions Club A" in told
    assert "Biggest upset Club D 1:0 Club A" in told
    assert "3 places further down" in told
    assert not [words for words in ("Best talent", "Best buy", "Top scorer", "Team of", "€") if words in told]
    assert "seasons/01/review.html" in pages(site)["index.html"]
    assert "No manager has played" in text(site, "history/managers.html")


def test_each_match_counts_for_the_manager_in_office():
    managers = {"a": "Ada", "b": "Ben", "c": "computer", "d": None}
    files = {club: replace(file, manager=managers[club]) for club, file in club_files("abcd").items()}
    change = "corrections: [{club: a, manager: BEN, reason: r}, {club: b, manager: computer, reason: r}]"
    history = season_in_which(*"aaaaaa", typed={"league-05": change}, files=files)
    table = [
        (row.rank, tenure.name, [*tenure.clubs], row.played, row.won, tenure.championships)
        for tenure, row in managers_table([history, replace(history, id="02")])
    ]
    assert table == [
        (1, "Ada", ["a"], 8, 8, 0),
        (2, "BEN", ["b", "a"], 12, 4, 2),
        (0, "computer", ["c", "b"], 16, 0, 0),
    ]


def test_the_managers_matches_add_up_to_the_leagues(finished):
    seasons = [season.history for season in finished]
    rows = managers_table(seasons)
    assert sum(row.played for _tenure, row in rows) == sum(row.played for s in seasons for row in s.table)
    titles = Counter(kind for tenure, _row in rows for kind in "l" * tenure.championships + "c" * tenure.cups)
    assert titles == {"l": len(seasons), "c": len(seasons)}
