"""The one reader of tables, for imports and for the GM's pasted lists.

`read_sheets` turns a CSV file or a workbook into sheets of text, however a spreadsheet program saved it.
`find_table` finds a sheet's headings, and the table's rows then give their cells by the key of their column.
"""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from generator.model.message import LeagueError, Message, Problem, _
from generator.storage.scalars import BadValueError, folded, shortened
from generator.storage.text import ENCODINGS, INVISIBLE, decode

DELIMITERS = ",;\t|"
MOST_ROWS = 20_000
MOST_COLUMNS = 1_024
MOST_CELLS = 400_000
MOST_TITLE_ROWS = 30
TOO_WIDE = _(
    "has too many cells: the limit is {columns} in a row and {count} in all",
    columns=MOST_COLUMNS,
    count=MOST_CELLS,
)
Value = TypeVar("Value")
Line = tuple[int, list[str]]  # a row's number in its file, and its cells
# From each heading, in `heading_form`, to its column's key.
Headings = Mapping[str, str]
FORMULA_ERROR = re.compile(r"#(?:DIV/0!|N/A|NV|NAME\?|NULL!|NUM!|ZAHL!|REF!|BEZUG!|VALUE!|WERT!|#+)")
REMARKS = ("# ", "sep=", "```")  # a comment, a hint for Excel, and the fence of pasted code
NOTHING = ("", "-", "–", "—")


class Sheet(NamedTuple):
    shown_as: str
    rows: list[Line]  # none is empty
    is_csv: bool = False
    name: str = ""  # in its workbook


class Place(NamedTuple):
    file: str
    line: int | None = None

    def problem(self, message: Message, section: str | None = None, *, fatal: bool = True) -> Problem:
        return Problem(message, self.file, self.line, section, fatal)


class SheetRow(NamedTuple):
    place: Place
    cells: dict[str, str]  # by key, without the empty ones
    headings: dict[str, str]  # by key, as typed
    problems: list[Problem]  # shared by the whole file

    def refuse(self, message: Message) -> None:
        self.problems.append(self.place.problem(message))

    def optional(self, key: str, read: Callable[[str], Value]) -> Value | None:
        """Reads a cell. Gives None for an empty one, and after noting a bad one."""
        if key not in self.cells:
            return None
        try:
            if FORMULA_ERROR.fullmatch(self.cells[key]):
                raise BadValueError(_("a formula failed with {value}", value=self.cells[key]))
            return read(self.cells[key])
        except BadValueError as error:
            self.refuse(_("column “{column}”: {cause}", column=self.headings[key], cause=error.message))
            return None

    def required(self, key: str, read: Callable[[str], Value]) -> Value | None:
        """Reads a cell, and notes a fault if it is empty."""
        if key not in self.cells:
            self.refuse(_("column “{column}” is empty", column=self.headings.get(key, key)))
        return self.optional(key, read)


class HeadedSheet(NamedTuple):
    """A sheet with its row of headings. Whatever stands above that row is a title."""

    sheet: Sheet
    heading_row: int  # its index in the sheet's rows
    keys: list[str | None]  # by column; None where the heading is not known

    @property
    def known_keys(self) -> set[str]:
        return {key for key in self.keys if key}

    @property
    def titles(self) -> list[Line]:
        return self.sheet.rows[: self.heading_row]

    @property
    def headings(self) -> list[str]:
        return self.sheet.rows[self.heading_row][1]

    @property
    def body(self) -> list[Line]:
        return self.sheet.rows[self.heading_row + 1 :]

    @property
    def place(self) -> Place:
        """Gives the place of the headings."""
        return Place(self.sheet.shown_as, self.sheet.rows[self.heading_row][0])

    def rows(self, problems: list[Problem]) -> list[SheetRow]:
        """Gives the rows that have a cell under a known heading. They note their faults in `problems`."""
        headings = self._headings_by_key(problems)
        rows = []
        for line, cells in self.body:
            if cells == self.headings or cells[0].startswith(REMARKS):  # long lists repeat their headings
                continue
            row = SheetRow(Place(self.sheet.shown_as, line), by_key(self.keys, cells), headings, problems)
            if self.sheet.is_csv and any(cells[len(self.headings) :]):
                row.refuse(
                    _("this row has more cells than there are headings; a value with a comma needs quotes")
                )
            elif row.cells:
                rows.append(row)
        return rows

    def unread_columns(self) -> dict[str, list[str]]:
        """Gives the filled columns whose heading is not known, with their values."""
        columns = {}
        for column, heading in enumerate(self.headings):
            if self.keys[column] is None:
                columns[heading or str(column + 1)] = values_in(self.body, column)
        return {heading: values for heading, values in columns.items() if set(values) - {":", *NOTHING}}

    def _headings_by_key(self, problems: list[Problem]) -> dict[str, str]:
        headings: dict[str, str] = {}
        for key, heading in zip(self.keys, self.headings, strict=True):
            if key and key in headings:
                message = _(
                    "the columns “{first}” and “{second}” mean the same; rename or delete one",
                    first=shortened(headings[key]),
                    second=shortened(heading),
                )
                problems.append(self.place.problem(message))
            elif key:
                headings[key] = heading
        return headings


def read_sheets(data: bytes, shown_as: str, headings_in: Callable[[Sequence[str]], int]) -> list[Sheet]:
    """Reads a workbook or a CSV file. `headings_in` counts a row's known headings, to tell the delimiter."""
    from generator.storage import xlsx  # openpyxl is slow to import

    if not xlsx.is_workbook(data):
        return [_csv_sheet(csv_text(data, shown_as), shown_as, headings_in)]
    return [
        Sheet(f"{shown_as}[{name}]", _filled(enumerate(rows, 1)), name=name)
        for name, rows in xlsx.read_sheets(data, shown_as).items()
    ]


def find_table(sheet: Sheet, headings: Headings) -> HeadedSheet:
    """Takes the first of the top rows with the most known headings for the row of headings."""
    candidates = []
    for index, (_line, cells) in enumerate(sheet.rows[:MOST_TITLE_ROWS]):
        candidates.append(HeadedSheet(sheet, index, [headings.get(heading_form(cell)) for cell in cells]))
    return max(candidates, key=lambda table: len(table.known_keys), default=HeadedSheet(sheet, 0, []))


def headings_for(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """Gives the `Headings` for all that people call each column, by its key."""
    headings: dict[str, str] = {}
    for key, spellings in names.items():
        headings |= {heading_form(spelling): key for spelling in spellings if spelling}
    return headings


def heading_form(typed: str) -> str:
    """Makes `Home goals`, `home_goals` and `HOME-GOALS:` one heading, without a unit in brackets."""
    lower = re.sub(r"\((?:in )?(?:€|eur|euro)\)", "", folded(normalize("NFC", typed)))
    return re.sub(r"[^\w#]|_", "", lower)


def by_key(keys: Sequence[str | None], cells: Sequence[str]) -> dict[str, str]:
    """Gives the filled cells of the columns that have a key."""
    return {key: cell for key, cell in zip(keys, cells, strict=False) if key and cell not in NOTHING}


def values_in(rows: Iterable[Line], column: int) -> list[str]:
    """Gives a column's cells, without the empty ones."""
    return [cells[column] for _line, cells in rows if column < len(cells) and cells[column]]


def cell_text(value: object) -> str:
    """Gives a cell as it would stand in a clean CSV file."""
    match value:
        case None:
            return ""
        case float():
            return f"{value:.9f}".rstrip("0").rstrip(".")
        case datetime():
            return value.isoformat(" ", "minutes").removesuffix(" 00:00")
        case date() | time():
            return value.isoformat()
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return " ".join(normalize("NFC", INVISIBLE.sub("", str(value))).split())


def unread_title(place: Place, title: str) -> list[Problem]:
    """Gives the hint that a title was not read, unless it is a remark."""
    hint = _("“{value}” stands above the headings and was not read", value=shortened(title))
    return [] if title.startswith(REMARKS) else [place.problem(hint, fatal=False)]


def _filled(rows: Iterable[tuple[int, Sequence[object]]]) -> list[Line]:
    """Gives the rows as text, without the empty ones."""
    filled = []
    for line, values in rows:
        cells = [cell_text(value) for value in values]
        if any(cells):
            filled.append((line, cells))
    return filled


def csv_text(data: bytes, shown_as: str) -> str:
    """Decodes a CSV file. Excel on a Mac saves MacRoman, which only the words tell from Windows-1252."""
    import chardet

    found = chardet.detect(data, include_encodings=[*ENCODINGS, "mac-roman"], max_bytes=len(data) + 1)
    return decode(data, shown_as, found["encoding"])


def _csv_sheet(text: str, shown_as: str, headings_in: Callable[[Sequence[str]], int]) -> Sheet:
    if text.count("\n") > MOST_ROWS:
        raise LeagueError(Problem(_("has too many rows: the limit is {count}", count=MOST_ROWS), shown_as))
    top = [line[:2000] for line in text.split("\n") if line.strip(DELIMITERS + " ")][:MOST_TITLE_ROWS]

    def headings_with(delimiter: str) -> int:
        return max((headings_in(next(csv.reader([line], delimiter=delimiter))) for line in top), default=0)

    reader = csv.reader(
        io.StringIO(text), delimiter=max(DELIMITERS, key=headings_with), skipinitialspace=True
    )
    rows: list[Line] = []
    line, size = 1, 0
    unclosed = _("a quotation mark is not closed")
    try:
        for cells in reader:
            # A cell may be wrapped over lines, but one that swallows whole rows was never closed.
            if any("\n" in cell and cell.count(reader.dialect.delimiter) > 1 for cell in cells):
                raise LeagueError(Problem(unclosed, shown_as, line))
            size += len(cells)
            if size > MOST_CELLS or len(cells) > MOST_COLUMNS:
                raise LeagueError(Problem(TOO_WIDE, shown_as, line))
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise LeagueError(Problem(unclosed, shown_as, line)) from None
    return Sheet(shown_as, _filled(rows), is_csv=True)
