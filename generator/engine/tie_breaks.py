"""The order of a table: its rows as the matches add up, and the tie-breaks between level clubs (I.5.1)."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from msgspec.structs import replace

from generator.engine.dice import EntryDice
from generator.model.history import Criterion, Row, SeasonHistory
from generator.model.match import Match, Side
from generator.model.rules import Rules


def ranked(
    rows: Sequence[Row], matches: Sequence[Match], rules: Rules, lot: Mapping[str, int] = {}
) -> tuple[Row, ...]:
    """I.5.1: ranks the rows. Clubs that are level on everything share a rank, and stand in order of id."""
    keys: dict[str, tuple[tuple[Criterion, tuple[int, ...]], ...]] = {}
    for _, group in groupby(sorted(rows, key=_first_three), key=_first_three):
        level = list(group)
        among = _head_to_head([row.club for row in level], matches)
        for row in level:
            keys[row.club] = (
                ("points", (-row.points,)),
                ("difference", (-row.difference,)),
                ("goals", (-row.goals_for,)),
                ("head-to-head", among[row.club]),
                ("fair-play", (fair_play_points(row, rules),)),
                ("lot", (-lot.get(row.club, 0),)),
            )
    table: list[Row] = []
    for place, row in enumerate(sorted(rows, key=lambda row: (keys[row.club], row.club)), 1):
        above = keys[table[-1].club] if table else keys[row.club]
        behind_on = next(
            (own[0] for own, other in zip(keys[row.club], above, strict=True) if own != other), None
        )
        rank = table[-1].rank if table and behind_on is None else place
        table.append(replace(row, rank=rank, behind_on=behind_on))
    return tuple(table)


def opening_rows(club_ids: Iterable[str], rules: Rules) -> tuple[Row, ...]:
    """Gives a table's rows before its first match."""
    return ranked([Row(club) for club in dict.fromkeys(club_ids)], (), rules)


def tally(rows: Iterable[Row], matches: Iterable[Match]) -> list[Row]:
    """Gives the rows with these matches added, not yet ranked."""
    by_club = {row.club: row for row in rows}
    for match in matches:
        for own, other in ((match.home, match.away), (match.away, match.home)):
            if (row := by_club.get(own.club)) is None:
                continue
            by_club[own.club] = counted(row, own, other)
            if match.double_forfeit:  # VI: a defeat for both
                by_club[own.club] = replace(by_club[own.club], drawn=row.drawn, lost=row.lost + 1)
    return list(by_club.values())


def counted(row: Row, own: Side, other: Side) -> Row:
    """Gives the row with one more match."""
    return Row(
        row.club,
        played=row.played + 1,
        won=row.won + (own.goals > other.goals),
        drawn=row.drawn + (own.goals == other.goals),
        lost=row.lost + (own.goals < other.goals),
        goals_for=row.goals_for + own.goals,
        goals_against=row.goals_against + other.goals,
        points=row.points + own.points,
        yellow=row.yellow + (own.yellow_count or 0),
        red=row.red + (own.red_count or 0),
    )


def fair_play_points(row: Row, rules: Rules) -> int:
    """I.5.1: weighs a club's cards; the fewer points, the better."""
    return row.yellow * rules.tie_breaks.yellow + row.red * rules.tie_breaks.red


def draw_lot(
    clubs: Iterable[str], typed: Sequence[str], dice: EntryDice | None, rules: Rules
) -> dict[str, int]:
    """Gives each club's lot, highest first: those under `lot` in that order, then the rest by their die."""
    sides = rules.tie_breaks.lot_die
    lot = {club: dice.of(club).roll("lot", sides) if dice else 0 for club in clubs}
    return lot | {club: sides + len(typed) - place for place, club in enumerate(typed)}


def level_clubs(season: SeasonHistory) -> list[str]:
    """I.5.1: gives the clubs that share a rank in a final table, which they do only if no seed gave a lot."""
    level = []
    for division in season.divisions:
        for table in division.tables:
            ranks = [row.rank for row in table.rows]
            level += [row.club for row in table.rows if table.finished and ranks.count(row.rank) > 1]
    return level


def _first_three(row: Row) -> tuple[int, ...]:
    return -row.points, -row.difference, -row.goals_for


def _head_to_head(clubs: Sequence[str], matches: Sequence[Match]) -> dict[str, tuple[int, ...]]:
    """Compares the level clubs in one table of their own; it is not applied again to those still level."""
    if len(clubs) == 1:
        return {clubs[0]: ()}
    between = [match for match in matches if match.home.club in clubs and match.away.club in clubs]
    return {row.club: _first_three(row) for row in tally(map(Row, clubs), between)}
