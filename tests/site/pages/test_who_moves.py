"""Whoever a page calls promoted, relegated or certain is so in the next season's files."""

import os
import random
import re

import pytest
import yaml

from generator.engine.season import replay_season
from generator.league import open_league
from generator.odds.forecast import forecasts
from generator.site.contents import league_pages, open_site, season_pages
from generator.site.pages import history as history_pages
from generator.site.stories.facts import days_of
from generator.stats.certainties import has_review
from tests.engine.seasons import league_dates
from tests.site.pages.showcase import SQUAD, write

SEEDS = int(os.environ.get("UNITED_MOVE_SEEDS", "8"))
WAYS = {"promoted": 1, "promotion": 1, "relegated": -1, "relegation": -1, "stays": 0}


def write_pyramid(root, sizes, chance, withdrawals=0, has_playoff=True):
    """A season that is played to its end, in which clubs withdraw at any time. Gives each club's level."""
    divisions = [[f"{'abc'[level]}{number}" for number in range(size)] for level, size in enumerate(sizes)]
    levels = {club: level for level, clubs in enumerate(divisions) for club in clubs}
    write(root, "league.yaml", {"format": 1, "title": "Pyramid", "language": "en"})
    season = {"title": "One", "seed": "s", "divisions": [{"clubs": clubs} for clubs in divisions]}
    write(
        root, "seasons/01/season.yaml", season | {"rules": {"divisions": {"exchange": chance.randint(1, 2)}}}
    )
    for club in levels:
        strength = chance.randint(2, 8)
        players = [
            {
                "number": number,
                "name": f"{club} No{number}",
                "positions": [line],
                "strength": strength,
                "age": 24,
            }
            for number, line in enumerate(SQUAD, 1)
        ]
        write(root, f"seasons/01/clubs/{club}.yaml", {"name": club, "players": players})
    calendar = [{"id": day.id, "matches": [*map(list, day.matches)]} for day in league_dates(*divisions)]
    calendar += [*[{"id": "cup-playoff-1"}] * has_playoff, {"id": "summer"}]
    write(root, "seasons/01/calendar.yaml", calendar)
    entries = [entry["id"] for entry in calendar]
    gone = dict(zip(chance.sample(entries, withdrawals), chance.sample([*levels], withdrawals), strict=True))
    for entry in entries:
        corrections = [{"club": gone[entry], "withdraw": True, "reason": "r"}] if entry in gone else []
        matchday = {"seed": str(chance.random()), "corrections": corrections}
        write(root, f"seasons/01/matchdays/{entry}/matchday.yaml", matchday)
    return levels


def ways_in_the_files(root, levels):
    """1 for each club that went up, -1 for down and 0 for the rest, without those that left."""
    divisions = yaml.safe_load((root / "seasons/02/season.yaml").read_text(encoding="utf-8"))["divisions"]
    now = {club: level for level, division in enumerate(divisions) for club in division["clubs"]}
    return {club: (level < levels[club]) - (level > levels[club]) for club, level in now.items()}


def listed(html):
    """The clubs that a page lists as promoted or relegated."""
    claims = set()
    for word, links in re.findall(r"<b>(Promoted|Relegated):</b>(.*?)</p>", html, re.S):
        claims |= {(club, WAYS[word.lower()]) for club in re.findall(r"clubs/(\w+)/", links)}
    return claims


def marked(html):
    """The clubs in a table's zones."""
    rows = re.findall(r'class="rank zone (promotion|relegation)".*?clubs/(\w+)/', html, re.S)
    return {(club, WAYS[zone]) for zone, club in rows}


def told(season):
    """The fates that the season's reports tell."""
    days = [own[""] for _played, own in days_of(season)]
    return {(club, WAYS[fate]) for day in days for club, fate in day.fates.items()}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
def test_whoever_is_called_promoted_relegated_or_certain_is_so(united, tmp_path, seed):
    chance = random.Random(seed)
    sizes = [chance.randint(5, 6) for _level in range(chance.randint(2, 3))]
    levels = write_pyramid(tmp_path, sizes, chance, chance.randint(0, 2), has_playoff=seed % 4 != 3)
    before = open_league(tmp_path)
    leaving = chance.sample([*levels], chance.randint(1, 2)) if seed % 2 else []
    joining = ("--join", "New") if len(leaving) > 1 else ()
    united(tmp_path, "season", "next", *(word for club in leaving for word in ("--leave", club)), *joining)
    levels["new"] = len(sizes) - 1
    ways = ways_in_the_files(tmp_path, levels)
    true, moved = set(ways.items()), {(club, way) for club, way in ways.items() if way}

    history = open_league(tmp_path).history
    site, season = open_site(tmp_path, history), history.seasons[0]
    pages = {
        page.path: page
        for page in (*season_pages(site, site.seasons[0]), *league_pages(site, [history_pages]))
    }
    for path in ("history/index.html", "seasons/01/index.html", "seasons/01/review.html"):
        assert listed(pages[path].render()) == moved, path
    tables = "".join(pages[f"seasons/01/{name}.html"].render() for name in ("table", "division-2"))
    in_playoff = {
        club for table in season.tables for club in table.clubs if "playoff" in (table.zone_of(club) or "")
    }
    assert marked(tables) == {
        (club, way) for club, way in moved if levels[club] < 2 and club not in in_playoff
    }
    last_day = [played.id for played in season.played if played.kind == "league"][-1]
    assert marked(pages[f"seasons/01/{last_day}/index.html"].render()) <= moved
    assert told(season) <= true

    # While the season ran, nobody could know who would leave in the summer.
    for entry in () if leaving else season.calendar[-5:]:
        then = replay_season(None, before.season, before=entry.id)
        assert told(then) <= true
        (forecast,) = forecasts(then, len(then.played))
        for way, chances in ((1, forecast.up), (-1, forecast.down)):
            assert all((ways.get(club) == way) == p for club, p in chances.items() if p in (0, 1)), entry.id
            assert entry.id != "summer" or set(chances.values()) <= {0, 1}
        assert sum(forecast.up.values()) > 0.99


@pytest.mark.slow
def test_an_old_table_follows_the_next_seasons_file_through_the_cache(united, tmp_path):
    levels = write_pyramid(tmp_path, [4, 4], random.Random(1), has_playoff=False)

    def on_the_site():
        united(tmp_path, "build", "--jobs", 1)
        return listed((tmp_path / "site/seasons/01/table.html").read_text(encoding="utf-8"))

    first, *_others, last = open_league(tmp_path).current.tables[0].clubs
    assert (last, -1) in on_the_site()
    united(tmp_path, "season", "next", "--leave", first)
    ways = ways_in_the_files(tmp_path, levels)
    assert ways[last] == 0
    assert on_the_site() == set()

    second = open_league(tmp_path).history.seasons[0].tables[0].clubs[1]
    promoted = next(club for club, way in ways.items() if levels[club] == 1 and not way)  # by the GM
    for name in ("season", "calendar"):
        file = tmp_path / f"seasons/02/{name}.yaml"
        swap = {second: promoted, promoted: second}
        text = re.sub(
            rf"\b({second}|{promoted})\b", lambda found, swap=swap: swap[found[0]], file.read_text("utf-8")
        )
        file.write_text(text, encoding="utf-8")
    assert on_the_site() == {(second, -1)}


@pytest.mark.parametrize(
    ("rounds", "is_earlier", "winner"), [(2, False, None), (2, True, None), (6, False, "a")]
)
def test_a_season_that_is_imported_in_part_has_no_winner(united, tmp_path, rounds, is_earlier, winner):
    lines = ["matchday,home,away,home_goals,away_goals"]
    for number, day in enumerate(league_dates("abcd")[:rounds], 1):
        lines += [
            f"{number},{home},{away},{int(home < away)},{int(away < home)}" for home, away in day.matches
        ]
    write(tmp_path, "results.csv", "\n".join(lines))
    (root := tmp_path / "league").mkdir()
    for season in ("02", "01") if is_earlier else ("01",):
        united(root, "import", "results", tmp_path / "results.csv", "--season", season)
    exported = united(root, "export", "--season", "01").json()
    assert exported["competitions"][0]["winner"] == winner
    assert has_review(open_league(root).history.seasons[0]) == bool(winner)
