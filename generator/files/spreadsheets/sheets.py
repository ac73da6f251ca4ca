"""CSV files and workbooks as rows of text, however a spreadsheet program saved them."""

import csv
import io
from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from unicodedata import normalize

from generator.files.text import INVISIBLE, decode
from generator.model.message import _
from generator.model.problem import LeagueError, Problem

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


class Sheet(NamedTuple):
    shown_as: str
    rows: list[tuple[int, list[str]]]  # each with its line; none is empty
    is_csv: bool = False
    name: str = ""  # in its workbook


def read_sheets(data: bytes, shown_as: str, headings_in: Callable[[Sequence[str]], int]) -> list[Sheet]:
    """`headings_in` counts a row's known headings; they tell which delimiter a CSV file has."""
    from generator.files.spreadsheets import xlsx  # openpyxl is slow to import

    if not xlsx.is_workbook(data):
        return [_csv_sheet(decode(data, shown_as), shown_as, headings_in)]
    return [
        Sheet(f"{shown_as}[{name}]", _filled([(line, row) for line, row in enumerate(rows, 1)]), name=name)
        for name, rows in xlsx.read_sheets(data, shown_as).items()
    ]


def cell_text(value: object) -> str:
    """A cell as it would stand in a clean CSV file."""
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


def _filled(rows: Sequence[tuple[int, Sequence[object]]]) -> list[tuple[int, list[str]]]:
    texts = ((line, [cell_text(cell) for cell in cells]) for line, cells in rows)
    return [(line, cells) for line, cells in texts if any(cells)]


def _csv_sheet(text: str, shown_as: str, headings_in: Callable[[Sequence[str]], int]) -> Sheet:
    if text.count("\n") > MOST_ROWS:
        raise LeagueError(Problem(_("has too many rows: the limit is {count}", count=MOST_ROWS), shown_as))
    top = [line[:2000] for line in text.split("\n") if line.strip(DELIMITERS + " ")][:MOST_TITLE_ROWS]

    def headings_with(delimiter: str) -> int:
        return max((headings_in(next(csv.reader([line], delimiter=delimiter))) for line in top), default=0)

    reader = csv.reader(
        io.StringIO(text), delimiter=max(DELIMITERS, key=headings_with), skipinitialspace=True
    )
    rows: list[tuple[int, list[str]]] = []
    line, size = 1, 0
    unclosed = _("a quotation mark is not closed")
    try:
        for cells in reader:
            # A cell may be wrapped over lines, but one that swallows whole rows was never closed.
            if any("\n" in cell and cell.count(reader.dialect.delimiter) > 1 for cell in cells):
                raise LeagueError(Problem(unclosed, shown_as, line))
            if (size := size + len(cells)) > MOST_CELLS or len(cells) > MOST_COLUMNS:
                raise LeagueError(Problem(TOO_WIDE, shown_as, line))
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise LeagueError(Problem(unclosed, shown_as, line)) from None
    return Sheet(shown_as, _filled(rows), is_csv=True)
