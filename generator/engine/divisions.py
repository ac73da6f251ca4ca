"""Promotion, relegation and the play-off (VI)."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise, product

from msgspec.structs import replace

from generator.model.competition import PLAYOFF, Division
from generator.model.events import Corrected
from generator.model.history import ClubMove, SeasonHistory, Table, TableZone, Tie
from generator.model.league import SeasonFile
from generator.model.rules import Rules

UP, STAYS, DOWN = 1, 0, -1
FEWEST_CLUBS = 2  # in a division


def zones(sizes: Sequence[int], rules: Rules, has_playoff: bool) -> list[tuple[TableZone | None, ...]]:
    """Gives what each place of each division leads to, if no club leaves."""
    places: list[list[TableZone | None]] = [[None] * size for size in sizes]
    borders = [(upper, lower, _exchanged(len(upper), len(lower), rules)) for upper, lower in pairwise(places)]
    for upper, lower, count in borders:
        upper[len(upper) - count :] = ["relegation"] * count
        lower[:count] = ["promotion"] * count
    for upper, lower, count in borders if has_playoff else ():
        # It takes two clubs that do not move anyway, and never a division's winner from above.
        if len(upper) > count + 1 and len(lower) > count and not (upper[-count - 1] or lower[count]):
            upper[-count - 1], lower[count] = "playoff-down", "playoff-up"
    return [tuple(division) for division in places]


def playoff_pairings(tables: Sequence[Table]) -> tuple[tuple[str, str], ...]:
    """Gives the play-off's match at each border. The club of the upper division is named first."""
    return tuple(
        (upper.clubs[upper.zones.index("playoff-down")], lower.clubs[lower.zones.index("playoff-up")])
        for upper, lower in pairwise(tables)
        if "playoff-down" in upper.zones
    )


def playoff_ties(history: SeasonHistory) -> list[Tie]:
    """Gives the play-off's matches, played or not; none while the league goes on."""
    ties: list[Tie] = []
    for competition in history.competitions:
        if competition.id == PLAYOFF and history.league_finished:
            for cup_round in competition.rounds:
                ties += cup_round.ties
    return ties


def withdrawn_clubs(history: SeasonHistory) -> set[str]:
    """Gives the clubs that have withdrawn, or whose withdrawal is announced."""
    clubs = {club.id for club in history.state.clubs.values() if club.withdrawn}
    announced: list[Corrected] = [event for coming in history.announced for event in coming.corrections]
    return clubs | {event.correction.club or "" for event in announced if event.correction.withdraw}


def directions(
    tables: Sequence[Table], playoff: Sequence[Tie], leaving: Collection[str], rules: Rules
) -> dict[str, list[int]]:
    """Gives where each club that stays would go from these tables, once for each way the play-off may end.

    Without any ties, the play-off is that of the tables' zones.
    """
    ties = playoff or [Tie(home, away, PLAYOFF) for home, away in playoff_pairings(tables)]
    endings = [
        [tie] if tie.winner else [replace(tie, winner=tie.home), replace(tie, winner=tie.away)]
        for tie in ties
    ]
    before = _levels(table.clubs for table in tables)
    found: dict[str, list[int]] = defaultdict(list)
    for ending in product(*endings):
        for club, level in _levels(after_season(tables, ending, leaving, rules)).items():
            found[club].append(_direction(before[club], level))
    return dict(found)


def with_zones_for(table: Table, ways: Mapping[str, Collection[int]]) -> Table:
    """Gives a division's table with the zones that follow from its clubs' `directions`.

    The play-off's places stay marked, since it is played whatever is at stake.
    """
    marks: list[TableZone | None] = []
    for club, zone in zip(table.clubs, table.zones, strict=True):
        possible = set(ways.get(club, [STAYS]))
        if zone in ("playoff-up", "playoff-down"):
            marks.append(zone)
        elif len(possible) > 1:
            marks.append("playoff-decides")
        else:
            marks.append("promotion" if UP in possible else "relegation" if DOWN in possible else None)
    return replace(table, zones=tuple(marks))


def are_moves_settled(history: SeasonHistory) -> bool:
    """Tells whether the league and its play-off are over, so that `moves` says who goes up and down."""
    is_playoff_over = all(cup.finished for cup in history.competitions if cup.id == PLAYOFF)
    return history.divisions[0].finished and is_playoff_over


def with_moves(history: SeasonHistory) -> SeasonHistory:
    """Adds who goes up and down once that is settled, and marks the latest tables' zones to agree."""
    withdrawn = withdrawn_clubs(history)
    history = replace(history, leaving=tuple(sorted(withdrawn)))
    if are_moves_settled(history):
        return _moving_to(history, _levels(_after(history, withdrawn)))
    if not withdrawn:
        return history
    tables = [division.tables[0] for division in history.divisions]
    return _with_latest_zones(
        history, directions(tables, playoff_ties(history), withdrawn, history.state.rules)
    )


def followed_by(history: SeasonHistory, next_file: SeasonFile) -> SeasonHistory:
    """Gives a finished season with the moves that the next one has made.

    Clubs may have left in the summer, and the GM may have cut the divisions anew.
    """
    history = replace(history, is_followed=True)
    is_linked = not (history.file.standalone or next_file.standalone)
    if len(history.divisions) == 1 or not are_moves_settled(history):
        return history
    if not (next_file.divisions or is_linked):  # an import of one division tells nothing of the others
        return history
    clubs = [club for division in history.divisions for club in division.clubs]
    staying = [club for club in clubs if club not in next_file.leaving]
    levels = _levels([division.clubs for division in next_file.divisions] or [staying])
    return _moving_to(replace(history, leaving=tuple(sorted(set(clubs) - set(levels)))), levels)


def next_divisions(
    history: SeasonHistory,
    leaving: Collection[str] = (),
    joining: Iterable[str] = (),
    count: int | None = None,
) -> tuple[Division, ...]:
    """Gives the divisions for the next `season.yaml`.

    With another `count`, or a division too small, all are cut evenly anew.
    """
    divisions = _after(history, leaving)
    divisions[-1] += joining
    clubs = [club for division in divisions for club in division]
    count = max(1, min(count or len(divisions), len(clubs) // FEWEST_CLUBS))
    if count != len(divisions) or min(map(len, divisions)) < FEWEST_CLUBS:
        ends = [-(-len(clubs) * level // count) for level in range(count + 1)]
        divisions = [clubs[start:end] for start, end in pairwise(ends)]
    names = [*(division.name for division in history.divisions), *[None] * count]
    if count == 1 and not (names[0] and len(history.divisions) == 1):
        return ()
    return tuple(
        Division(tuple(sorted(members)), name) for members, name in zip(divisions, names, strict=False)
    )


def after_season(
    tables: Sequence[Table], playoff: Sequence[Tie], leaving: Collection[str], rules: Rules
) -> list[list[str]]:
    """Gives each division's clubs for the next season, best first.

    Where clubs leave, as many fewer go down, and then more go up.
    """
    lined_up = [table.clubs for table in tables]
    counts = []
    for level, (above, below) in enumerate(pairwise(tables)):
        count = _exchanged(len(above.rows), len(below.rows), rules)
        for tie in playoff:
            loser = tie.away if tie.winner == tie.home else tie.home
            if tie.winner in below.clubs[count:] and loser in above.clubs[: len(above.rows) - count]:
                _put(lined_up[level], loser, len(above.rows) - count - 1)
                _put(lined_up[level + 1], tie.winner, count)
                count += 1
        counts.append(count)
    divisions = [[club for club in clubs if club not in leaving] for clubs in lined_up]
    came_down: list[str] = []
    for level, count in enumerate(counts):
        upper, lower = divisions[level], divisions[level + 1]
        vacant = len(tables[level].rows) - len(upper)
        own = [club for club in upper if club not in came_down]
        up = lower[: max(count, vacant)]
        came_down = own[max(0, len(own) - max(0, len(up) - vacant)) :]
        divisions[level] = [club for club in upper if club not in came_down] + up
        divisions[level + 1] = came_down + lower[len(up) :]
    return divisions


def _exchanged(upper: int, lower: int, rules: Rules) -> int:
    """Gives how many clubs change places between divisions of these sizes: never more than half of either."""
    return min(rules.divisions.exchange, upper // 2, lower // 2)


def _put(clubs: list[str], club: str, place: int) -> None:
    """Moves the club to that place in the list."""
    clubs.insert(place, clubs.pop(clubs.index(club)))


def _after(history: SeasonHistory, leaving: Collection[str]) -> list[list[str]]:
    tables = [division.tables[0] for division in history.divisions]
    return after_season(tables, playoff_ties(history), leaving, history.state.rules)


def _levels(divisions: Iterable[Iterable[str]]) -> dict[str, int]:
    """Gives each club's division, counted from 0 at the top."""
    return {club: level for level, clubs in enumerate(divisions) for club in clubs}


def _direction(level: int, next_level: int) -> int:
    return UP if next_level < level else DOWN if next_level > level else STAYS


def _moving_to(history: SeasonHistory, next_levels: Mapping[str, int]) -> SeasonHistory:
    """Gives the season with the moves and the final zones that lead to these divisions."""
    divisions = history.divisions
    moves, ways = [], {}
    for club, level in _levels(division.tables[0].clubs for division in divisions).items():
        next_level = next_levels.get(club, level)
        if next_level != level and next_level < len(divisions):
            moves.append(ClubMove(club, divisions[level].id, divisions[next_level].id))
            ways[club] = [_direction(level, next_level)]
    return _with_latest_zones(replace(history, moves=tuple(moves)), ways)


def _with_latest_zones(history: SeasonHistory, ways: Mapping[str, Collection[int]]) -> SeasonHistory:
    """Marks the divisions' tables of today, and the final tables wherever an entry holds them."""
    if len(history.divisions) == 1:
        return history
    competitions = list(history.competitions)
    for place, division in enumerate(history.divisions):
        competitions[place] = replace(division, tables=(with_zones_for(division.tables[0], ways),))
    entries = []
    for played in history.played:
        tables = [
            with_zones_for(table, ways) if table.group is None and table.finished else table
            for table in played.tables
        ]
        entries.append(replace(played, tables=tuple(tables)))
    return replace(history, competitions=tuple(competitions), played=tuple(entries))
