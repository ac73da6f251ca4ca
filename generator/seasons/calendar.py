"""A new season's files, and its calendar: each division's double round robin, tournaments and breaks."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import accumulate, chain, pairwise, zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from generator.engine.dice import Dice
from generator.engine.divisions import FEWEST_CLUBS
from generator.engine.tournaments import group_round_count, group_sizes, knockout_round_count, round_robin
from generator.model.competition import (
    BREAKS,
    CUP,
    PLAYOFF,
    PRESEASON_CUP,
    Tournament,
    is_replay_date,
)
from generator.model.history import SeasonHistory
from generator.model.league import CalendarEntry, ClubFile, SeasonFile
from generator.model.message import LeagueError, Message, Option, _
from generator.model.rules import Rules
from generator.seasons.clubs import shuffled
from generator.seasons.rhythm import WEEKLY, Rhythm, dated_from
from generator.storage.places import path_of
from generator.storage.yaml_writer import to_yaml

SMALLEST_GROUP = 3  # of a preseason cup
FIRST_SEASON = "01"


class Repetition(NamedTuple):
    """A tournament of the last season, as it is played in the next."""

    tournament: Tournament
    rounds: list[CalendarEntry]
    after: str | None  # the matchday or break that all its rounds follow; None if they are spread


def season_files(
    season_id: str,
    season: SeasonFile,
    files: Mapping[str, ClubFile],
    clubs: Sequence[str],
    start: date | None,
    rules: Rules,
    rhythm: Rhythm = WEEKLY,
    repeated: Sequence[Repetition] = (),
) -> dict[str, str]:
    order = shuffled(sorted(clubs), "place", Dice(season.seed or "", season_id, "founding", "calendar"))
    divisions = [[club for club in order if club in division.clubs] for division in season.divisions]
    placed = [again.tournament for again in repeated]
    cup = next((own for own in season.tournaments if own.id == PRESEASON_CUP.id and own not in placed), None)
    return {
        path_of("season", season_id): to_yaml(season),
        path_of("calendar", season_id): to_yaml(
            season_calendar(order, start, divisions, cup, rules.divisions.playoff, rhythm, repeated)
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
    repeated: Sequence[Repetition] = (),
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
    if all(again.tournament.id != CUP for again in repeated):
        entries = spread(entries, tournament_entries(Tournament(CUP), len(clubs)))
    for again in repeated:
        entries = _with_repetition(entries, again)
    return tuple(dated_from(start, entries, rhythm) if start else entries)


def repetition(last: SeasonHistory, tournament: Tournament, clubs: int) -> Repetition | None:
    """Fits a tournament of the last season to so many clubs.

    Gives None if the GM chose its clubs, since they may have qualified, or if its groups would be too small.
    """
    sizes = group_sizes(tournament, clubs)
    own = {entry.id for entry in last.calendar if last.stage(entry.id).competition == tournament.id}
    own = {entry for entry in own if not is_replay_date(entry)}
    has_knockout = len(own) > tournament.group_rounds
    fewest = max(FEWEST_CLUBS, tournament.advance if has_knockout else 0)
    if tournament.named_clubs or not own or any(size < fewest for size in sizes):
        return None
    once = grouped(tournament, len(last.competition(tournament.id).clubs), 1)
    fitted = grouped(tournament, clubs, 2 if tournament.group_rounds > once.group_rounds else 1)
    followed: set[str | None] = set()
    latest = None
    for entry in last.calendar:
        if entry.id in own:
            followed.add(latest)
        elif entry.kind in ("league", *BREAKS) and not is_replay_date(entry.id):
            latest = entry.id
    rounds = tournament_entries(fitted, clubs, has_knockout=has_knockout)
    return Repetition(fitted, rounds, followed.pop() if len(followed) == 1 else None)


def _with_repetition(entries: Sequence[CalendarEntry], again: Repetition) -> list[CalendarEntry]:
    ids = [entry.id for entry in entries]
    if again.after not in ids[:-1]:
        return spread(entries, again.rounds)
    place = ids.index(again.after) + 1
    while entries[place].kind == "cup":  # another tournament's rounds stay together
        place += 1
    return [*entries[:place], *again.rounds, *entries[place:]]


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
    """Spreads the rounds evenly between the league's matchdays from `start` on, and before the last.

    They keep clear of another tournament's rounds, if enough gaps are left.
    """
    days = [place for place in range(start, len(entries)) if entries[place].kind == "league"]
    gaps, free = [], []
    for day in days[:-1] or days:
        gap = day + 1 + any(other.id == "winter" for other in entries[day + 1 : day + 2])
        gaps.append(gap)
        if all(other.kind != "cup" for other in entries[gap : gap + 1]):
            free.append(gap)
    if len(free) >= len(rounds):
        gaps = free
    result = list(entries)
    for number, entry in reversed([*enumerate(rounds, 1)]):
        if gaps:
            place = gaps[max(1, number * len(gaps) // len(rounds)) - 1]
        else:
            place = len(entries) - (entries[-1].id == "summer")
        result.insert(place, entry)
    return result
