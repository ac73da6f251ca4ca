"""The GM's own standings. Nothing is taken from them: they check the table that the results give."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby

from generator.i18n.language import listed
from generator.importer import cells
from generator.importer.clubs import MARKED_RANK
from generator.importer.source import StandingRow
from generator.model.history import Row, SeasonHistory, Table
from generator.model.message import Message, Option, Problem, Step, _
from generator.storage import scalars
from generator.storage.names import name_form
from generator.storage.scalars import BadValueError, shortened, suggestion

LEADING_RANK = re.compile(r"^[0-9]{1,3}[.)] *")
# Such as (M) for the champion, or (N) for a promoted club.
HONOUR = re.compile(r" *\([A-Z](?:, ?[A-Z])*\)$")
TO_MEND = _(
    "The site will show the table that the results give. Mend a wrong result in the file. If a win "
    "gives other than 3 points, import with {option}. To take points away: {step}",
    option=Option("win-points", "N"),
    step=Step("gm points"),
)


def checked_standings(
    standings: Sequence[StandingRow], season: SeasonHistory
) -> tuple[list[Problem], list[Message]]:
    """Gives a hint for each difference, and a line on how each sheet has fared."""
    hints, lines = [], []
    for sheet, rows in groupby(standings, lambda row: row.place.file):
        if differences := [*_sheet_differences([*rows], season)]:
            hints += differences
            lines.append(_("The standings in {sheet} differ from the results.", sheet=sheet))
        else:
            lines.append(_("The standings in {sheet} agree with the results.", sheet=sheet))
    return hints, [*lines, TO_MEND] if hints else lines


def _sheet_differences(standings: Sequence[StandingRow], season: SeasonHistory) -> Iterator[Problem]:
    names = {club.id: club.name for club in season.state.clubs.values()}
    ids = {name_form(name): club for club, name in names.items()}
    listed_clubs: set[str] = set()
    expected: dict[str, None] = {}
    for standing in standings:
        club = _club_id(standing.club, ids)
        tables = [table for table in season.tables if club in table.clubs]
        if club is None or not tables:
            hint = suggestion(standing.club, names.values())
            unknown = _(
                "“{name}” is in no table of the league{hint}", name=shortened(standing.club), hint=hint
            )
            yield standing.place.problem(unknown, fatal=False)
            continue
        # A club may have a division and a group, and the sheet need not say which it shows.
        compared = [(table, [*_differences(standing, table, club)]) for table in tables]
        table, differences = min(compared, key=lambda pair: len(pair[1]))
        listed_clubs.add(club)
        expected |= dict.fromkeys(table.clubs)
        if differences:
            message = Message("{club}: {what}", {"club": names[club], "what": listed(differences, "; ")})
            yield standing.place.problem(message, fatal=False)
    if lacking := [names[club] for club in expected if club not in listed_clubs]:
        message = _("these standings lack: {clubs}", clubs=", ".join(lacking))
        yield Problem(message, standings[0].place.file, fatal=False)


def _club_id(typed: str, ids: Mapping[str, str]) -> str | None:
    """Finds the club, also if a rank or an honour stands beside its name."""
    bare = HONOUR.sub("", MARKED_RANK.sub("", typed))
    forms = map(name_form, (typed, bare, LEADING_RANK.sub("", bare)))
    return next((ids[form] for form in forms if form in ids), None)


def _differences(standing: StandingRow, table: Table, club: str) -> Iterator[Message]:
    row = table.rows[table.clubs.index(club)]
    for key, (heading, typed) in standing.figures.items():
        right = _figures(key, row, table)
        if _figure(key, typed) not in right:
            yield _(
                "“{column}” is {typed} here, but {replayed} by the results",
                column=heading,
                typed=shortened(typed),
                replayed=right[0],
            )


def _figures(key: str, row: Row, table: Table) -> list[str]:
    """Gives what the column may say. Clubs that share a rank may be numbered on."""
    if key == "rank":
        sharing = sum(other.rank == row.rank for other in table.rows)
        return [str(row.rank + behind) for behind in range(sharing)]
    if key == "goals":
        return [f"{row.goals_for}:{row.goals_against}", str(row.goals_for)]
    return [str(getattr(row, key))]


def _figure(key: str, typed: str) -> str:
    """Spells a cell as `_figures` does. Of points such as 7:3, the first number counts."""
    with suppress(BadValueError):
        return str(scalars.whole(typed.strip("=±+.")))
    with suppress(BadValueError):
        if pair := cells.score(typed):
            return str(pair[0]) if key == "points" else "{}:{}".format(*pair)
    return typed
