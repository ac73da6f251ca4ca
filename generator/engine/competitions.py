"""Each competition as it stands: its clubs, tables, bracket and winner."""

from collections.abc import Mapping, Sequence

from generator.engine.fixtures import cup_winner
from generator.engine.tournaments import entrants, entries_of, round_count
from generator.model.competition import LEAGUE, PLAYOFF, competition_of, number_of
from generator.model.history import Competition, Fixtures, KnockoutRound, Played, Table, Tie
from generator.model.league import CalendarEntry, Season, SeasonFile
from generator.model.state import State


def competitions(
    season: Season,
    played: Sequence[Played],
    fixtures: Mapping[str, Fixtures],
    tables: Sequence[Table],
    state: State,
) -> tuple[Competition, ...]:
    """Gives the divisions from the top, then the tournaments in the calendar's order."""
    dates = tuple(entry.id for entry in season.entries if entry.kind == LEAGUE)
    names = [division.name for division in season.file.divisions] or [None]
    top = tables[0]
    is_over = top.finished and is_whole_season(season.file, season.calendar, [row.played for row in top.rows])
    found = []
    for level, (name, table) in enumerate(zip(names, tables, strict=False), 1):
        division = Competition(
            id=table.competition,
            kind="league",
            name=name,
            level=level,
            clubs=tuple(sorted(table.clubs)),
            entries=dates,
            tables=(table,),
            winner=_first(table) if is_over else None,
            finished=is_over,
        )
        found.append(division)
    for key in dict.fromkeys(competition_of(entry.id) for entry in season.entries if entry.kind == "cup"):
        found.append(_tournament(season, key, played, fixtures, tables, state))
    return tuple(found)


def is_whole_season(file: SeasonFile, calendar: Sequence[CalendarEntry], matches: Sequence[int]) -> bool:
    """Tells whether the calendar is complete: one imported in mid-season just stops.

    `matches` has the number of each club in the table. An earlier season may have had no return matches.
    """
    opponents = len(matches) - 1
    if _has_summer(calendar) or (file.standalone and max(matches, default=0) >= opponents):
        return True
    return all(count >= 2 * opponents for count in matches)


def _has_summer(calendar: Sequence[CalendarEntry]) -> bool:
    return any(entry.id == "summer" for entry in calendar)


def _first(table: Table) -> str | None:
    """Gives the club that leads a finished table alone."""
    leaders = [row.club for row in table.rows if row.rank == 1]
    return leaders[0] if table.finished and len(leaders) == 1 else None


def _tournament(
    season: Season,
    key: str,
    played: Sequence[Played],
    fixtures: Mapping[str, Fixtures],
    tables: Sequence[Table],
    state: State,
) -> Competition:
    tournament, entries = season.file.tournament(key), entries_of(key, season.calendar)
    dates = tuple(entry.id for entry in entries)
    groups = tuple(table for table in tables if table.competition == key)
    rounds = _rounds([date for date in dates if season.stage(date).knockout], played, fixtures)
    clubs = {club for table in groups for club in table.clubs}
    for cup_round in rounds:
        clubs.update(cup_round.byes)
        for tie in cup_round.ties:
            clubs.update((tie.home, tie.away))
    if key == PLAYOFF:  # it has a winner at each border, and no honour
        winner = None
    elif len(groups) == 1 and not rounds:
        have_all_met = all(row.played >= len(groups[0].rows) - 1 for row in groups[0].rows)
        winner = _first(groups[0]) if have_all_met or _has_summer(season.calendar) else None
    else:
        winner = cup_winner(season, played, key)
        clubs = clubs or set(entrants(tournament, entries[0], state))
    finished = season.index_of(dates[-1]) < len(played)
    return Competition(
        key, "cup", tournament.name, 0, tuple(sorted(clubs)), dates, groups, rounds, winner, finished
    )


def _rounds(
    dates: Sequence[str], played: Sequence[Played], fixtures: Mapping[str, Fixtures]
) -> tuple[KnockoutRound, ...]:
    """Gives the bracket. A round's ties include those postponed to a later date."""
    winners = {}
    for entry in played:
        if entry.id in dates:
            for match in entry.matches:
                winners[entry.id, match.home.club] = match.winner
    numbers, rounds = list(dict.fromkeys(map(number_of, dates))), list[KnockoutRound]()
    for place, number in enumerate(numbers, 1):
        own = [date for date in dates if number_of(date) == number]
        first = fixtures.get(own[0], Fixtures())
        ties = tuple(
            Tie(home, away, date, winners.get((date, home)))
            for date in own
            if date in fixtures
            for home, away in fixtures[date].pairings
        )
        # A calendar that was imported may end before the final.
        needed = 0 if competition_of(own[0]) == PLAYOFF else round_count(len(ties) + len(first.byes))
        rounds.append(KnockoutRound(own[0], max(len(numbers) - place, needed), ties, first.byes))
    return tuple(rounds)
