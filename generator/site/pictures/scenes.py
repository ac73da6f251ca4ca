"""What each picture shows: which parts, where, and with which values."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from generator.i18n.formats import signed
from generator.model.events import Move
from generator.model.history import Played
from generator.model.match import Match, Side
from generator.model.message import Message, _
from generator.site.filters import Wording, shirt_name
from generator.site.graphics import match_kits
from generator.site.pictures.parts import HEAD, HEIGHT, WIDTH, ZONE_COLOURS
from generator.site.season_view import NamedTable, SeasonView

MARGIN = 14
ROOM = HEIGHT - HEAD - 2 * MARGIN  # for rows
DIVIDER, TABLE_LEFT = 652, 668
# By a row's part: the height that it needs, and how far it may grow.
HEIGHTS = {"result": (52, 1.1), "half result": (46, 1.0), "wide result": (76, 1.2), "rank": (27, 1.3)}
MOST_WIDE, MOST_RESULTS, MOST_RANKS = 9, 12, 25  # rows in a column
TILES_ACROSS, MOST_TILES, TILE_HEIGHT = 6, 18, 170


class Placed(NamedTuple):
    part: str
    x: int
    y: int
    values: Mapping[str, str] = {}
    zoom: float = 1  # of heights, texts and crests; widths stay


Line = tuple[str, dict[str, str]]  # a part with its values, before it has its place in a column


class Scenes:
    def __init__(self, league_title: str, season: SeasonView, words: Wording) -> None:
        self._league_title, self._season, self._words = league_title, season, words

    def match(self, played: Played, match: Match) -> list[Placed]:
        values = self._pairing(played, match) | self._kits(played, match) | self._score(match)
        values["headline"] = self._season.stories[played.id, match.home.club].headline
        values |= {"home_scorers": _scorers(match.home), "away_scorers": _scorers(match.away)}
        label = self._season.competitions.label(played.id, match.home.club)
        return [self._head(self._title(played), label), Placed("match", 0, 0, values)]

    def entry(self, played: Played) -> list[Placed]:
        """Shows the results or a break's signings, beside as many tables as fit."""
        if played.stage.form == "break":
            return self._break(played)
        all_tables = self._season.competitions.tables_after(played)
        if len(played.matches) == 1 and not all_tables:
            return self.match(played, played.matches[0])
        head = self._head(self._title(played))
        results = [self._pairing(played, match) | self._score(match) for match in played.matches]
        tables = _fitting(all_tables)
        clubs = {row.club for table in tables for row in table.rows}
        beside: list[Line] = [("result", values) for values in results if values["home"] in clubs]
        if not tables or (results and not beside):
            return [head, *self._results_alone(results)]
        return [head, *self._beside_tables(played, beside, tables)]

    def ticker(self, played: Played) -> list[Placed]:
        """Shows who meets whom, and nothing that follows from the results."""
        head = self._head(_("Ticker"), self._title(played))
        pairings = [self._pairing(played, match) | {"score": "?:?"} for match in played.matches]
        if len(pairings) > 1:
            return [head, *self._results_alone(pairings)]
        teaser = self._words.say(_("Watch the matches unfold, without knowing how they end."))
        values = pairings[0] | self._kits(played, played.matches[0]) | {"headline": teaser}
        return [head, Placed("match", 0, 0, values)]

    def review(self) -> list[Placed]:
        season = self._season
        winners = [(_("Champions"), club) for club in season.champions[:2]]
        if season.history.cup_winner and len(winners) < 2:
            winners.append((_("Cup winners"), season.history.cup_winner))
        scene = [self._head(_("The season in review"))]
        for number, (honour, club) in enumerate(winners):
            values = {
                "club": club,
                "name": season.clubs[club].name,
                "honour": self._words.say(honour).upper(),
            }
            scene.append(Placed("winner", WIDTH * (2 * number + 1) // (2 * len(winners)), 0, values))
        return scene

    def _head(self, *titles: Message | None) -> Placed:
        title = " · ".join(self._words.say(title) for title in titles if title)
        return Placed(
            "head", 0, 0, {"title": title, "league": self._league_title, "season": self._season.title}
        )

    def _title(self, played: Played) -> Message:
        name, stage = self._season.entry_name(played.id), self._season.cup_stages.get(played.id)
        return _("Cup: {round}", round=stage) if stage else name

    def _pairing(self, played: Played, match: Match) -> dict[str, str]:
        clubs, home, away = self._season.clubs_at(played.id), match.home.club, match.away.club
        return {"home": home, "away": away, "home_name": clubs[home].name, "away_name": clubs[away].name}

    def _score(self, match: Match) -> dict[str, str]:
        values = {"score": f"{match.home.goals}:{match.away.goals}"}
        if match.home.shootout is not None:
            kicks = _("{home}:{away} pens", home=match.home.shootout, away=match.away.shootout)
            values["shootout"] = self._words.say(kicks)
        return values

    def _kits(self, played: Played, match: Match) -> dict[str, str]:
        clubs = self._season.clubs_at(played.id)
        home, away = match_kits(clubs[match.home.club], clubs[match.away.club])
        return {
            "home_colour": home.first,
            "home_trim": home.second,
            "away_colour": away.first,
            "away_trim": away.second,
        }

    def _break(self, played: Played) -> list[Placed]:
        clubs, head = self._season.clubs_at(played.id), self._head(self._title(played))
        tables = self._season.competitions.named(table for table in played.tables if table.group is None)
        rows = [row for table in tables for row in table.rows]
        if not any(row.played for row in rows):
            return [head, *_tiles([{"club": row.club, "name": clubs[row.club].name} for row in rows])]
        signings: list[Line] = []
        moves = [event for event in played.events if isinstance(event, Move)]
        for move in sorted(moves, key=lambda move: -move.price):
            if move.target and move.reason in ("auction", "deal"):
                price = self._words.money(move.price) if move.price else ""
                signings.append(("signing", {"club": move.target, "name": move.player.name, "figure": price}))
        return [head, *self._beside_tables(played, signings, _fitting(tables))]

    def _beside_tables(self, played: Played, lines: list[Line], tables: Sequence[NamedTable]) -> list[Placed]:
        clubs, say = self._season.clubs_at(played.id), self._words.say
        is_named = self._season.competitions.has_divisions or played.stage.form == "groups"
        columns = {"played": say(_("Pl")), "difference": "±", "points": say(_("Pts"))}
        ranks: list[Line] = []
        for table in tables:
            ranks.append(("table head", columns | {"name": say(table.name if is_named else _("Table"))}))
            for row, zone in zip_longest(table.rows, table.rows.zones):
                values = {"club": row.club, "name": clubs[row.club].name}
                values["zone"] = ZONE_COLOURS.get(zone or "", "")
                values |= {"rank": str(row.rank), "played": str(row.played), "points": str(row.points)}
                ranks.append(("rank", values | {"difference": signed(row.difference)}))
        ranks = self._shortened(ranks, MOST_RANKS)
        if not lines:
            return _column(ranks, TABLE_LEFT // 2, "rank")
        left = _column(self._shortened(lines, MOST_RESULTS), 0, "result")
        return [*left, Placed("divider", DIVIDER, 0), *_column(ranks, TABLE_LEFT, "rank")]

    def _results_alone(self, results: Sequence[dict[str, str]]) -> list[Placed]:
        if len(results) <= MOST_WIDE:
            return _column([("wide result", values) for values in results], 0, "wide result")
        lines = self._shortened([("half result", values) for values in results], 2 * MOST_RESULTS)
        half = ceil(len(lines) / 2)
        left = _column(lines[:half], 0, "half result")
        right = [
            beside._replace(part=part, x=WIDTH // 2, values=values)
            for beside, (part, values) in zip(left, lines[half:], strict=False)
        ]
        return [*left, Placed("divider", WIDTH // 2, 0), *right]

    def _shortened(self, lines: list[Line], most: int) -> list[Line]:
        if len(lines) <= most:
            return lines
        note = self._words.say(_("and {count} more", count=len(lines) - most + 1))
        return [*lines[: most - 1], ("note", {"note": note})]


def _fitting(tables: Sequence[NamedTable]) -> list[NamedTable]:
    """Gives the first table, and those after it for which there is room."""
    shown: list[NamedTable] = []
    lines = 0
    for table in tables:
        lines += 1 + len(table.rows)
        if shown and lines > MOST_RANKS:
            break
        shown.append(table)
    return shown


def _column(lines: Sequence[Line], left: int, kind: str) -> list[Placed]:
    """Spreads rows over the picture's height. Many grow smaller, and a few larger."""
    height, largest = HEIGHTS[kind]
    step = min(ROOM / max(1, len(lines)), 2 * height)
    zoom = min(int(20 * step / height) / 20, largest)
    top = HEAD + MARGIN + (ROOM - step * len(lines)) / 2
    return [
        Placed(part, left, round(top + step * (number + 0.5)), values, zoom)
        for number, (part, values) in enumerate(lines)
    ]


def _tiles(clubs: Sequence[dict[str, str]]) -> list[Placed]:
    """Lays out the crests of a season that is about to start."""
    clubs = clubs[:MOST_TILES]
    lines = ceil(len(clubs) / TILES_ACROSS)
    across, zoom, placed = ceil(len(clubs) / lines), min(ROOM / lines / TILE_HEIGHT, 1.4), []
    for line in range(lines):
        own = clubs[line * across : (line + 1) * across]
        y = HEAD + MARGIN + ROOM * (2 * line + 1) // (2 * lines)
        for number, values in enumerate(own):
            x = WIDTH // 2 + (2 * number + 1 - len(own)) * (WIDTH - 2 * MARGIN) // (2 * across)
            placed.append(Placed("tile", x, y, values, zoom))
    return placed


def _scorers(side: Side) -> str:
    goals = []
    for goal in side.scorers or ():
        name = shirt_name(goal.who.name) or f"#{goal.who.number}"
        goals.append(f"{name}\N{NO-BREAK SPACE}{goal.minute}′" if goal.minute else name)
    return ", ".join(goals)
