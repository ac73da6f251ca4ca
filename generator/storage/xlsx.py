"""Excel workbooks: read within limits, written with the same bytes every time."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import BytesIO
from typing import Any
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import Cell, MergedCell
from openpyxl.styles import NamedStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter
from openpyxl.xml.constants import ARC_STYLE

from generator.model.message import LeagueError, Message, Problem, _
from generator.storage.scalars import BadValueError
from generator.storage.text import INVISIBLE, NOT_IN_XML, within_limit

MOST_PACKED = 5_000_000
MOST_UNPACKED = 20_000_000
MOST_PARTS = 1_000
MOST_SHEETS = 100
MOST_ROWS = 10_000
MOST_COLUMNS = 200
MOST_CELLS = 100_000  # in all sheets, those that are only formatted included
MOST_TAGS = 5 * MOST_CELLS
MOST_PADDED = 8_000_000  # openpyxl fills the gaps before a cell, even before one that is only formatted
MOST_STYLE_TAGS = 50_000  # openpyxl reads every format, and slowly

ZIP_MARK, OFFICE_97_MARK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
CELL_TAG = re.compile(rb"<(?:\w{1,20}:)?c[\s/>]")
FORMULA_TAG = re.compile(rb"<(?:\w{1,20}:)?f[\s/>]")
FIXED_TIME = datetime(2000, 1, 1)

DAMAGED = _("is damaged or no Excel workbook; open it and save it again as .xlsx")
ENCRYPTED = _("is protected by a password; save it without one")
TOO_MANY_CELLS = _("has too many cells: the limit is {count}", count=MOST_CELLS)


def is_workbook(data: bytes) -> bool:
    """Recognises a workbook, even .xls, .ods or an encrypted one, so that `read_sheets` can say what is
    wrong.
    """
    return data.startswith((ZIP_MARK, OFFICE_97_MARK))


def read_sheets(data: bytes, shown_as: str) -> dict[str, list[list[object]]]:
    """Gives each sheet's values by row, from A1 to the last row and column in use; None for an empty cell.

    Text is in NFC. A formula gives its saved result or, if the file has none, its own text (`=…`).
    """
    within_limit(data, shown_as, MOST_PACKED)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about features that do not matter for values
            return _sheets(_packed(_parts(data)))
    except BadValueError as refusal:
        raise LeagueError(Problem(refusal.message, shown_as)) from None
    except Exception as error:  # zipfile, zlib, expat and openpyxl each fail in many ways of their own
        raise LeagueError(Problem(DAMAGED, shown_as)) from error


def put_text(cell: Cell | MergedCell, text: str) -> None:
    """Writes text that stays text, even if it starts with `=` and somebody edits the cell."""
    assert isinstance(cell, Cell)
    cell.value = NOT_IN_XML.sub("", text)
    cell.data_type = "s"
    if text.startswith(("=", "+", "-", "@")):
        cell.quotePrefix = True


class Grid:
    """Gathers a new sheet's cells and their checks. openpyxl takes them far quicker all at once."""

    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self._rows: dict[int, dict[int, Cell]] = defaultdict(dict)
        self._checked: dict[int, list[tuple[int, int]]] = defaultdict(list)  # by the check's identity

    def cell(self, row: int, column: int, style: NamedStyle | None = None) -> Cell:
        """Makes an empty cell. The style must be one of the workbook's."""
        look = None if style is None else style.as_tuple()
        cell = self._rows[row][column] = Cell(self.sheet, row, column, None, look)
        return cell

    def check(self, row: int, column: int, check: DataValidation) -> None:
        if id(check) not in self._checked:
            self.sheet.add_data_validation(check)
        self._checked[id(check)].append((column, row))

    def finish(self) -> None:
        for row in range(1, max(self._rows, default=0) + 1):
            cells = self._rows[row]
            self.sheet.append([cells.get(column) for column in range(1, max(cells, default=0) + 1)])
        for check in self.sheet.data_validations.dataValidation:
            check.sqref = " ".join(_ranges(self._checked[id(check)]))


def _ranges(cells: list[tuple[int, int]]) -> Iterator[str]:
    """Names these cells, given by column and row, as ranges that run down a column."""
    taken = set(cells)
    for column, first in cells:
        if (column, first - 1) not in taken:
            letter, last = get_column_letter(column), first
            while (column, last + 1) in taken:
                last += 1
            yield f"{letter}{first}:{letter}{last}"


def workbook_bytes(workbook: Workbook) -> bytes:
    """Gives the file, free of the clock and the system. It is not compressed, since zlib's builds differ."""
    workbook.properties.created = workbook.properties.modified = FIXED_TIME
    workbook.properties.creator = "si-united"
    draft = BytesIO()
    ExcelWriter(workbook, ZipFile(draft, "w", ZIP_STORED)).save()
    with ZipFile(draft) as archive:
        # Programs that guess a file's type expect [Content_Types].xml first, and so it sorts.
        names = sorted(archive.namelist())
        return _packed((name, archive.read(name).replace(b"\r\n", b"\n")) for name in names)


def _packed(parts: Iterable[tuple[str, bytes]]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_STORED) as archive:
        for name, content in parts:
            info = ZipInfo(name, FIXED_TIME.timetuple()[:6])
            info.create_system = 0
            archive.writestr(info, content)
    return packed.getvalue()


def _parts(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Gives the archive's files, measured as they unpack: the sizes in a zip's headers may lie."""
    if data.startswith(OFFICE_97_MARK):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise BadValueError(ENCRYPTED)
        raise BadValueError(_other_format(".xls"))
    size = cells = tags = 0
    with ZipFile(BytesIO(data)) as archive:
        names = archive.namelist()
        if "content.xml" in names or "encrypted-package" in names:
            raise BadValueError(_other_format(".ods"))
        if len(names) > MOST_PARTS:
            raise BadValueError(DAMAGED)
        for info in archive.infolist():
            if info.flag_bits & 1:
                raise BadValueError(ENCRYPTED)
            if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # only these unpack piece by piece
                raise BadValueError(DAMAGED)
            with archive.open(info) as part:
                content = part.read(MOST_UNPACKED - size + 1)
            size += len(content)
            if size > MOST_UNPACKED:
                limit = MOST_UNPACKED // 1_000_000
                raise BadValueError(_("is too large once unpacked: the limit is {size} MB", size=limit))
            if info.filename == ARC_STYLE and content.count(b"<") > MOST_STYLE_TAGS:
                raise BadValueError(_("has too many formats; paste its values into a new workbook"))
            tags += content.count(b"<")
            if tags > MOST_TAGS or (cells := cells + len(CELL_TAG.findall(content))) > MOST_CELLS:
                raise BadValueError(TOO_MANY_CELLS)
            yield info.filename, content


def _other_format(suffix: str) -> Message:
    return _("is a spreadsheet in another format ({format}); save it as .xlsx", format=suffix)


def _sheets(data: bytes) -> dict[str, list[list[object]]]:
    formulas = _values(data, saved=False) if FORMULA_TAG.search(data) else {}
    sheets, area = {}, 0
    for title, saved in _values(data, saved=True).items():
        values = {at: value for at, value in (formulas.get(title, {}) | saved).items() if value != ""}
        height = max((row for row, _column in values), default=0)
        width = max((column for _row, column in values), default=0)
        if height > MOST_ROWS or width > MOST_COLUMNS:
            message = _(
                "the sheet “{sheet}” is too large: the limit is {rows} rows and {columns} columns",
                sheet=title,
                rows=MOST_ROWS,
                columns=MOST_COLUMNS,
            )
            raise BadValueError(message)
        if (area := area + height * width) > MOST_ROWS * MOST_COLUMNS:
            raise BadValueError(TOO_MANY_CELLS)
        rows: list[list[object]] = [[None] * width for _row in range(height)]
        for (row, column), value in values.items():
            clean = normalize("NFC", INVISIBLE.sub("", value)) if isinstance(value, str) else value
            rows[row - 1][column - 1] = clean
        sheets[normalize("NFC", title)] = rows
    return sheets


def _values(data: bytes, *, saved: bool) -> dict[str, dict[tuple[int, int], object]]:
    """Gives the values by sheet, row and column; of a formula either its saved result or its text."""
    workbook: Any = load_workbook(BytesIO(data), read_only=True, data_only=saved, keep_links=False)
    if len(workbook.worksheets) > MOST_SHEETS:
        raise BadValueError(_("has too many sheets: the limit is {count}", count=MOST_SHEETS))
    sheets, padded = {}, 0
    for sheet in workbook.worksheets:
        sheet.reset_dimensions()  # the size that a sheet claims is often wrong
        sheets[sheet.title] = values = dict[tuple[int, int], object]()
        for row in sheet.iter_rows():
            if (padded := padded + 1 + len(row)) > MOST_PADDED:
                raise BadValueError(TOO_MANY_CELLS)
            for cell in row:
                if cell.value is not None or cell.data_type == "str":  # a formula's result may be ""
                    value = getattr(cell.value, "text", cell.value)  # as of an array formula
                    values[cell.row, cell.column] = "" if value is None else value
    return sheets
