"""Reading the files to import. Each table is recognised by its headings, whatever its sheet is called."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sized
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from generator.i18n.language import in_every_language
from generator.importer import cells
from generator.importer.club_tables import read_clubs, read_players, read_settings, squad_rows
from generator.importer.columns import (
    INSTRUCTIONS_SHEET,
    LAYOUTS,
    count_headings,
    headings_of,
    match_columns,
    standings_in,
)
from generator.importer.football_json import read_football_json
from generator.importer.kick_offs import time_in
from generator.importer.match_tables import read_cards, read_honours, read_matches, read_standings
from generator.importer.rounds import round_named
from generator.importer.source import ImportSource
from generator.model.message import LeagueError, Problem, Step, _
from generator.storage import scalars
from generator.storage.scalars import BadValueError, shortened
from generator.storage.spreadsheets import (
    HeadedSheet,
    Place,
    Sheet,
    SheetRow,
    find_table,
    read_sheets,
    unread_title,
    values_in,
)
from generator.storage.text import decode, read_bytes, within_limit

MOST_BYTES = 5_000_000
MOST_PROBLEMS = 50  # with the same wording
READERS = {
    "matches": read_matches,
    "players": read_players,
    "cards": read_cards,
    "clubs": read_clubs,
    "honours": read_honours,
    "settings": read_settings,
}


class Upload(NamedTuple):
    name: str
    data: bytes


def upload_of(path: Path) -> Upload:
    return Upload(path.name, read_bytes(path, path.name, MOST_BYTES))


def read_uploads(uploads: Iterable[Upload]) -> ImportSource:
    """Reads as much as can be read, and notes the problems of the rest."""
    source = ImportSource()
    for upload in uploads:
        try:
            _read_file(upload, source)
        except LeagueError as error:
            source.problems += error.problems
            source.is_incomplete = True
    return source


def refuse_problems(problems: Iterable[Problem]) -> None:
    """Raises `LeagueError` with all of them, if any is fatal."""
    problems = list(problems)
    if any(problem.fatal for problem in problems):
        raise LeagueError(*in_reading_order(problems))


def in_reading_order(problems: Iterable[Problem]) -> list[Problem]:
    """Sorts the problems, with what stops the import first. No fault that repeats itself hides another."""
    unique = list({repr(problem): problem for problem in problems}.values())
    files = [*dict.fromkeys(problem.file for problem in unique if problem.file), None]
    unique.sort(key=lambda problem: (not problem.fatal, files.index(problem.file), problem.line or 0))
    seen: Counter[tuple[object, ...]] = Counter()
    shown, left_out = [], []
    for problem in unique:
        kind = problem.file, problem.message.text, str(problem.message.args.get("column"))
        seen[kind] += 1
        if seen[kind] <= MOST_PROBLEMS:
            shown.append(problem)
        else:
            left_out.append(problem)
    if left_out:
        shown.append(Problem(_("and {count} more like those", count=len(left_out)), fatal=left_out[0].fatal))
    return shown


def _read_file(upload: Upload, source: ImportSource) -> None:
    name, data, before = upload.name, within_limit(upload.data, upload.name, MOST_BYTES), _size(source)
    if name.lower().endswith(".json") or data.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"{"):
        read_football_json(decode(data, name), name, source)
    else:
        for sheet in read_sheets(data, name, count_headings):
            _read_sheet(sheet, source)
    if _size(source) == before:
        message = _(
            "holds no match, card or player under headings that are known; {step} writes a workbook to "
            "fill in",
            step=Step("import template"),
        )
        raise LeagueError(Problem(message, name))


def _size(source: ImportSource) -> int:
    """Counts what was read or refused so far."""
    fatal = sum(problem.fatal for problem in source.problems)
    tables: tuple[Sized, ...] = source.matches, source.cards, source.clubs, source.honours, source.standings
    return sum(map(len, tables)) + fatal


def _read_sheet(sheet: Sheet, source: ImportSource) -> None:
    tables = {kind: find_table(sheet, headings_of(kind)) for kind in LAYOUTS}
    found = {kind: table.known_keys for kind, table in tables.items()}
    if found["matches"] >= {"pairing", "score"}:
        found["matches"] |= {"home", "away"}
    kind = max(LAYOUTS, key=lambda kind: _fit(kind, found[kind]))
    if _is_overview(found, tables["matches"]):
        if standings := standings_in(sheet):
            _read_standings(standings, tables["clubs"], source)
            return
        if len(found["clubs"]) > 1:
            kind = "clubs"
        elif _are_totals(found["cards"]):
            message = _(
                "this list has no column “Round” and was not read; goals and cards count only by match"
            )
            source.problems.append(tables["cards"].place.problem(message, fatal=sheet.is_csv))
            return
    if len(found[kind]) < 2:
        if sheet.rows and sheet.name not in in_every_language(INSTRUCTIONS_SHEET):
            hint = _("this sheet is not read, since its headings are not known")
            source.problems.append(Problem(hint, sheet.shown_as, fatal=False))
        return
    table = match_columns(tables[kind]) if kind == "matches" else tables[kind]
    rows = squad_rows(table, source) if kind == "players" else _rows(table, kind, source)
    if kind == "players" and any("club" in row.cells for row in rows):
        found[kind].add("club")
    missing = [] if "pairing" in table.keys else _missing(kind, found[kind])
    labels = dict(LAYOUTS[kind].columns)
    for key in missing:
        source.problems.append(table.place.problem(_("the column “{column}” is missing", column=labels[key])))
        source.is_incomplete = True
    _note_unread(table, kind, source)
    if not missing:
        READERS[kind](rows, source)


def _is_overview(found: Mapping[str, set[str]], matches: HeadedSheet) -> bool:
    """Tells whether the sheet may sum a season up, since it holds no match, squad or past season."""
    # Standings may have their goals or points under “Home” and “Away”.
    hosts = values_in(matches.body, matches.keys.index("home")) if "home" in matches.keys else []
    has_figures = bool(hosts) and not any(map(str.isalpha, "".join(hosts)))
    return not (
        (found["matches"] >= {"home", "away"} and not has_figures)
        or found["players"] & {"strength", "age", "wage", "contract"}
        or found["cards"] >= {"round", "player"}
        or (found["cards"] >= {"round", "club"} and found["cards"] & {"yellow", "red", "scorer"})
        or found["honours"] >= {"season", "champion"}
    )


def _are_totals(keys: set[str]) -> bool:
    return len(keys) > 1 and "round" not in keys and bool(keys & {"goals", "yellow", "red"})


def _read_standings(standings: HeadedSheet, clubs: HeadedSheet, source: ImportSource) -> None:
    """Reads standings, and the managers or accounts that may stand beside them."""
    faults: list[Problem] = []  # a mere check never stops the import
    read_standings(standings.rows(faults), source)
    source.problems += [replace(fault, fatal=False) for fault in faults]
    keys = standings.keys
    if len(clubs.known_keys) > 1 and clubs.heading_row == standings.heading_row:
        read_clubs([row for row in clubs.rows(source.problems) if len(row.cells) > 1], source)
        keys = [own or other for own, other in zip(keys, clubs.keys, strict=True)]
    _note_unread(standings._replace(keys=keys), "standings", source)


def _missing(kind: str, keys: set[str]) -> list[str]:
    return [key for key in LAYOUTS[kind].required if key not in keys]


def _fit(kind: str, keys: set[str]) -> tuple[int, bool]:
    """Rates how well these columns fit a kind of table: the higher, the better."""
    missing = _missing(kind, keys)
    return len(keys) - (len(missing) > 1), not missing


def _rows(table: HeadedSheet, kind: str, source: ImportSource) -> list[SheetRow]:
    """Gives the table's rows. Without a column for the round, a title or the sheet's name may be one."""
    sheet, rows = table.sheet, table.rows(source.problems)
    titles = [(line, " ".join(filter(None, typed))) for line, typed in table.titles]
    for line, title in [*titles[::-1], (0, sheet.name)]:
        if kind == "matches" and rows and "round" not in table.keys and "round" not in rows[0].cells:
            with suppress(BadValueError):
                round_named(title)
                rows[0].cells["round"] = title
                continue
        if line:
            source.problems += unread_title(Place(sheet.shown_as, line), title)
    return rows


def _note_unread(table: HeadedSheet, kind: str, source: ImportSource) -> None:
    """Names the unknown columns. Scores in one would silently become fixtures, so they stop the import."""
    lacks_scores = kind == "matches" and not {"score", "home_goals", "away_goals"} & table.known_keys
    for heading, values in table.unread_columns().items():
        column = shortened(heading)
        if lacks_scores and any(map(_may_be_goals, values)):
            message = _(
                "there is no column “Score”, and “{column}” is not known; rename it, or add an empty “Score”",
                column=column,
            )
            source.problems.append(table.place.problem(message))
        else:
            hint = _("the column “{column}” is not known and was not read", column=column)
            source.problems.append(table.place.problem(hint, fatal=False))


def _may_be_goals(typed: str) -> bool:
    looks_so = scalars.WHOLE.fullmatch(typed) or scalars.SCORE.match(typed) or cells.CLOCK.match(typed)
    return bool(looks_so) and time_in(typed) is None
