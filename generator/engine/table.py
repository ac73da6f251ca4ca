"""The tables of all divisions and groups, entry by entry (I.5.1, VI). `tie_breaks` orders their rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from generator.engine.dice import EntryDice
from generator.engine.divisions import directions, with_zones_for, zones
from generator.engine.tie_breaks import draw_lot, opening_rows, ranked, tally
from generator.engine.tournaments import entries_of
from generator.model.competition import LEAGUE, PLAYOFF, Stage, competition_of, division_id
from generator.model.events import Args, Corrected, Event, Notice
from generator.model.history import Fixtures, Played, Row, Table, TableZone
from generator.model.league import Correction, Entry, Season
from generator.model.match import Match
from generator.model.rules import Rules
from generator.model.state import State


def division_tables(season: Season, state: State) -> tuple[Table, ...]:
    """Gives the divisions' tables before the first match."""
    members = [division.clubs for division in season.file.divisions] or [
        tuple(club.id for club in state.league_clubs())
    ]
    tables = (
        Table(division_id(level), None, opening_rows(clubs, state.rules))
        for level, clubs in enumerate(members, 1)
    )
    return _with_zones(tuple(tables), season, state)


def with_new_groups(
    tables: tuple[Table, ...], season: Season, fixtures: Mapping[str, Fixtures], rules: Rules
) -> tuple[Table, ...]:
    """Adds an empty table for each group that has become known."""
    for entry_id, known in fixtures.items():
        if known.groups and all(table.competition != competition_of(entry_id) for table in tables):
            tournament = season.file.tournament(competition_of(entry_id))
            goes_on = season.stage(entries_of(tournament.id, season.calendar)[-1].id).knockout
            for name, clubs in known.groups.items():
                places: list[TableZone | None] = [
                    "advance" if goes_on and place < tournament.advance else None
                    for place in range(len(clubs))
                ]
                tables += (Table(tournament.id, name, opening_rows(clubs, rules), tuple(places)),)
    return tables


def tables_after(
    tables: tuple[Table, ...],
    season: Season,
    played: Sequence[Played],
    state: State,
    matches: Sequence[Match],
) -> tuple[Table, ...]:
    """Gives the tables after the entry that follows `played`. The lot counts from a table's last match on."""
    stage, after = season.stage(season.entries[len(played)].id), []
    for table in tables:
        counted = counted_table(table, matches, state.events)
        if counted is table and not is_played_in(table, stage):
            after.append(table)
            continue
        last = _last_entry(table, season)
        lot, finished = {}, last is not None and season.index_of(last.id) <= len(played)
        if last and finished:
            dice = None if last.matchday.seed is None else EntryDice(last.matchday.seed, season.id, last.id)
            lot = draw_lot(table.clubs, season.file.lot, dice, state.rules)
        so_far = own_matches(table, (*(match for earlier in played for match in earlier.matches), *matches))
        after.append(replace(table, rows=ranked(counted.rows, so_far, state.rules, lot), finished=finished))
    return _with_zones(tuple(after), season, state)


def table_faults(
    tables: tuple[Table, ...], season: Season, entry: Entry, fixtures: Fixtures
) -> Iterator[Notice]:
    """Gives a fatal notice for each match or correction for which there is no table."""
    stage = season.stage(entry.id)
    for home, away in fixtures.pairings if stage.form == "groups" else ():
        table = table_of(home, tables, stage)
        if table is None or away not in table.clubs:
            path, args = (season.index_of(entry.id), "matches"), Args(home=home, away=away)
            yield Notice("not-one-group", "I.5.2", path=path, args=args, file="calendar", fatal=True)
    for index, correction in enumerate(entry.matchday.corrections):
        if correction.competition and not any(_is_for(correction, table) for table in tables):
            args = {"club": correction.club or "", "competition": correction.competition}
            yield Notice(
                "no-such-group", "I.3", path=("corrections", index), args=args, file="matchday", fatal=True
            )


def overall_ranks(tables: Iterable[Table]) -> dict[str, int]:
    """VI: ranks the clubs of all divisions as in one table, a lower division below a higher one."""
    ranks: dict[str, int] = {}
    for table in tables:
        if table.group is None:
            ranks |= {row.club: len(ranks) + row.rank for row in table.rows}
    return ranks


def counted_table(table: Table, matches: Sequence[Match], events: Iterable[Event]) -> Table:
    """Adds the table's own of these matches and corrections, unranked.

    Without any it gives the same table.
    """
    corrections = []
    for event in events:
        if (
            isinstance(event, Corrected)
            and event.correction.changes_table
            and _is_for(event.correction, table)
        ):
            corrections.append(event.correction)
    own = own_matches(table, matches)
    if not (own or corrections):
        return table
    rows = tally(table.rows, own)
    for correction in corrections:
        rows = [_corrected(row, correction) if row.club == correction.club else row for row in rows]
    return replace(table, rows=tuple(rows))


def own_matches(table: Table, matches: Iterable[Match]) -> list[Match]:
    return [
        match for match in matches if match.competition == table.competition and match.group == table.group
    ]


def placed(match: Match, tables: tuple[Table, ...], stage: Stage) -> Match:
    """Gives the match with its competition and group."""
    table = table_of(match.home.club, tables, stage)
    return replace(match, competition=(table or stage).competition, group=table and table.group)


def table_of(club: str, tables: Iterable[Table], stage: Stage) -> Table | None:
    return next((table for table in tables if is_played_in(table, stage) and club in table.clubs), None)


def is_played_in(table: Table, stage: Stage) -> bool:
    """Tells whether the matches of such an entry count for this table."""
    return stage.has_tables and stage.competition == (LEAGUE if table.group is None else table.competition)


def _corrected(row: Row, correction: Correction) -> Row:
    """I.3: adds a correction to a row. Goals do not fall below 0."""
    return replace(
        row,
        points=row.points + correction.points,
        goals_for=max(0, row.goals_for + correction.goals_for),
        goals_against=max(0, row.goals_against + correction.goals_against),
    )


def _with_zones(tables: tuple[Table, ...], season: Season, state: State) -> tuple[Table, ...]:
    """Marks the places that lead up or down. The divisions come first in `tables`."""
    divisions = [table for table in tables if table.group is None]
    has_playoff = len(divisions) > 1 and bool(entries_of(PLAYOFF, season.calendar))
    places = zones([len(table.rows) for table in divisions], state.rules, has_playoff)
    zoned = [replace(table, zones=its_zones) for table, its_zones in zip(divisions, places, strict=True)]
    if withdrawn := [club.id for club in state.clubs.values() if club.withdrawn]:
        ways = directions(zoned, (), withdrawn, state.rules)
        zoned = [with_zones_for(table, ways) for table in zoned]
    return (*zoned, *tables[len(divisions) :])


def _is_for(correction: Correction, table: Table) -> bool:
    return correction.club in table.clubs and correction.competition == (table.group and table.competition)


def _last_entry(table: Table, season: Season) -> Entry | None:
    for entry in reversed(season.entries):
        if is_played_in(table, season.stage(entry.id)):
            return entry
    return None
