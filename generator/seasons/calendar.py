"""A new season's files, and its calendar: each division's double round robin, tournaments and breaks."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import accumulate, chain, pairwise, zip_longest

from msgspec.structs import replace

from generator.engine.dice import Dice
from generator.engine.divisions import FEWEST_CLUBS
from generator.engine.tournaments import group_round_count, knockout_round_count, round_robin
from generator.model.competition import (
    PLAYOFF,
    PRESEASON_CUP,
    Tournament,
)
from generator.model.league import CalendarEntry, ClubFile, SeasonFile
from generator.model.message import LeagueError, Message, Option, _
from generator.model.rules import Rules
from generator.seasons.clubs import shuffled
from generator.seasons.rhythm import WEEKLY, Rhythm, dated_from
from generator.storage.places import path_of
from generator.storage.yaml_writer import to_yaml

SMALLEST_GROUP = 3  # of a preseason cup
FIRST_SEASON = "01"


def season_files(
    season_id: str,
    season: SeasonFile,
    files: Mapping[str, ClubFile],
    clubs: Sequence[str],
    start: date | None,
    rules: Rules,
    rhythm: Rhythm = WEEKLY,
) -> dict[str, str]:
    order = shuffled(sorted(clubs), "place", Dice(season.seed or "", season_id, "founding", "calendar"))
    divisions = [[club for club in order if club in division.clubs] for division in season.divisions]
    cup = next(iter(season.tournaments), None)
    return {
        path_of("season", season_id): to_yaml(season),
        path_of("calendar", season_id): to_yaml(
            season_calendar(order, start, divisions, cup, rules.divisions.playoff, rhythm)
        ),
        **{path_of("club", season_id, club=club): to_yaml(file) for club, file in files.items()},
    }


def division_lines(season: SeasonFile, names: Mapping[str, str]) -> Iterator[Message]:
    for level, division in enumerate(season.divisions, 1):
        name = division.name or _("Division {level}", level=level)
        yield Message(
            "{name}: {clubs}",
            {"name": name, "clubs": ", ".join(sorted(names[club] for club in division.clubs))},
        )


def season_calendar(
    clubs: Sequence[str],
    start: date | None = None,
    divisions: Sequence[Sequence[str]] = (),
    before_league: Tournament | None = None,
    has_playoff: bool = False,
    rhythm: Rhythm = WEEKLY,
) -> tuple[CalendarEntry, ...]:
    """Gives a whole season's entries. With a `start`, they have dates in that rhythm."""
    days, half = league_entries(divisions or [clubs])
    entries = [
        CalendarEntry("preseason"),
        *(tournament_entries(before_league, len(clubs)) if before_league else ()),
        *days[:half],
        CalendarEntry("winter"),
        *days[half:],
        *([CalendarEntry(f"{PLAYOFF}-1")] if has_playoff and len(divisions) > 1 else ()),
        CalendarEntry("summer"),
    ]
    entries = spread(entries, tournament_entries(Tournament("cup"), len(clubs)))
    return tuple(dated_from(start, entries, rhythm) if start else entries)


def league_entries(divisions: Sequence[Sequence[str]]) -> tuple[list[CalendarEntry], int]:
    """Gives the matchdays that the divisions share, and how many are in the first half.

    A smaller one waits.
    """
    halves = []
    for of_divisions in zip(*map(round_robin, divisions), strict=True):
        halves.append([tuple(chain(*days)) for days in zip_longest(*of_divisions, fillvalue=())])
    first, second = halves
    days = [CalendarEntry(f"league-{number:02}", matches=day) for number, day in enumerate(first + second, 1)]
    return days, len(first)


def split_evenly(clubs: Sequence[str], count: int) -> list[Sequence[str]]:
    """Splits the clubs into divisions, of which the upper ones get those that are left over."""
    refuse_small_divisions(len(clubs), count)
    size, rest = divmod(len(clubs), count)
    ends = accumulate((size + (level < rest) for level in range(count)), initial=0)
    return [clubs[start:end] for start, end in pairwise(ends)]


def refuse_small_divisions(clubs: int, count: int) -> None:
    if clubs < FEWEST_CLUBS:
        raise LeagueError(_("a league needs at least two clubs"))
    if not 1 <= count <= clubs // FEWEST_CLUBS:
        message = _(
            "{clubs} clubs can play in 1 to {most} divisions; choose with {option}",
            clubs=clubs,
            most=clubs // FEWEST_CLUBS,
            option=Option("divisions"),
        )
        raise LeagueError(message)


def preseason_cup(clubs: int) -> Tournament:
    """Gives the preseason cup, in as many groups as give a knock-out without byes."""
    groups = 2 ** (max(1, clubs // SMALLEST_GROUP).bit_length() - 1)
    return grouped(replace(PRESEASON_CUP, draw_groups=groups), clubs, 1)


def grouped(tournament: Tournament, clubs: int, legs: int) -> Tournament:
    """Gives the tournament as many group rounds as its largest group needs."""
    if tournament.groups:
        rounds = group_round_count(max(map(len, tournament.groups.values())), 1, legs)
    else:
        rounds = group_round_count(clubs, tournament.draw_groups, legs) if tournament.draw_groups else 0
    return replace(tournament, group_rounds=rounds)


def tournament_entries(
    tournament: Tournament, clubs: int, *, has_knockout: bool = True
) -> list[CalendarEntry]:
    rounds = knockout_round_count(tournament, clubs)
    last = tournament.group_rounds + rounds * has_knockout
    return [CalendarEntry(f"{tournament.id}-{number}") for number in range(1, last + 1)]


def spread(
    entries: Sequence[CalendarEntry], rounds: Sequence[CalendarEntry], start: int = 0
) -> list[CalendarEntry]:
    """Spreads the rounds evenly between the league's matchdays from `start` on, and before the last."""
    days = [place for place in range(start, len(entries)) if entries[place].kind == "league"]
    result = list(entries)
    for number, entry in reversed([*enumerate(rounds, 1)]):
        if days:
            place = days[max(1, (number * (len(days) - 1)) // len(rounds)) - 1] + 1
            place += any(other.id == "winter" for other in entries[place : place + 1])
        else:
            place = len(entries) - (entries[-1].id == "summer")
        result.insert(place, entry)
    return result
