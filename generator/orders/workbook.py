"""A workbook with orders: the club's own from the site, or one of any other making.

A sheet from the site describes itself, so that rows and columns may move and its labels may be in any
language. Under `MARK`, a hidden column names a path in the order for each input cell of its row, such as
`effort_points/V`.
"""

from collections.abc import Iterator, Sequence
from datetime import date, time, timedelta
from typing import Any

from msgspec import to_builtins
from openpyxl.utils import get_column_letter

from generator.model.events import KeyPath
from generator.model.message import LeagueError, Message, Problem, _
from generator.model.order import Order
from generator.orders.shirt_numbers import PLAYERS, used_in
from generator.storage import scalars
from generator.storage.spreadsheets import cell_text
from generator.storage.xlsx import read_sheets
from generator.storage.yaml_reader import MOST_DEPTH, MOST_FAULTS, Tree, convert

MARK = "united-order-1"
INPUT_MARKS = ("input-1", "input-2", "input-3")  # in the row of MARK, over the columns of the inputs
CAPTION = " · "  # in a drop-down's entry, what follows is only for the reader
# A path's last step may be one of these.
APPEND = "+"  # an item of a list
BY_LEFT = "<"  # a value whose key is in the cell to the left
KEY = "?"  # a whole path: this cell is only the key for the next
WANTED = "wanted"  # yes or no, for a talent who may have no other entry
_RECORDS = ("deals", "bids", "talents", "squad")  # lists; a path's second step tells their items apart
SEND = "send"  # yes or no, for a sheet that comes filled in
_HEAD = ("club", "for", SEND, PLAYERS)
_Rows = list[list[object]]
_Fault = tuple[str, Message]  # with its cell

_MISSING = _("a value is missing here")
_CHANGED = _("the hidden part of this workbook was changed; download it again")


class _Input:
    def __init__(self, cell: str, text: str) -> None:
        self.cell, self.text = cell, text


class _CellError(Exception):
    """Its arguments are the cell and the message."""


def sheet_texts(data: bytes, shown_as: str) -> dict[str, str]:
    """Gives each filled sheet as if its cells were pasted, by its title."""
    texts = {title: _as_pasted(rows) for title, rows in read_sheets(data, shown_as).items()}
    return {title: text for title, text in texts.items() if text.strip()}


def _as_pasted(rows: _Rows) -> str:
    lines = []
    for row in rows:
        cells = [cell_text(value) for value in row]
        filled = [value for value in row if value is not None]
        is_message = len(filled) == 1 and "\n" in str(filled[0])
        lines.append(str(filled[0]) if is_message else "\t".join(cells).rstrip("\t"))
    return "\n".join(lines)


def read_order_workbooks(data: bytes, shown_as: str) -> list[Tree]:
    """Gives each order's keys with `club`, `for` and `players`, as strings. Only typed cells count.

    A workbook that is not from the site has none.
    """
    if not (sheets := _order_sheets(read_sheets(data, shown_as), shown_as)):
        return []
    orders: dict[str, dict[str, Any]] = {}
    problems: list[Problem] = []
    for title, rows, columns in sheets:
        order, faults = _read_sheet(rows, columns)
        for cell, cause in faults:
            message = _("sheet “{sheet}”, cell {cell}: {cause}", sheet=title, cell=cell, cause=cause)
            problems.append(Problem(message, shown_as))
        if order:
            orders[title] = order
    if problems:
        raise LeagueError(*problems[:MOST_FAULTS])
    if not orders:
        raise LeagueError(
            Problem(_("has no sheet to send: say yes on the first, or fill in another"), shown_as)
        )
    dates = [order["for"] for order in orders.values()]
    if twice := [title for title, order in orders.items() if dates.count(order["for"]) > 1]:
        message = _("has more than one order ({sheets}); delete all but one", sheets=", ".join(twice[:5]))
        raise LeagueError(Problem(message, shown_as))
    return [*orders.values()]


def _order_sheets(sheets: dict[str, _Rows], shown_as: str) -> list[tuple[str, _Rows, list[int]]]:
    """Gives each one's title, its rows with the marks blanked, and the columns of its paths and inputs."""
    found = []
    for title, rows in sheets.items():
        marked = [row for row in rows if MARK in _marks(row)]
        if not marked and any(f"{PLAYERS}/{APPEND}" in _marks(row) for row in rows):  # it would go unread
            raise LeagueError(Problem(_CHANGED, shown_as))
        for row in marked:
            marks, row[:] = _marks(row), [None] * len(row)
            if len(marked) > 1 or any(marks.count(mark) != 1 for mark in INPUT_MARKS):
                raise LeagueError(Problem(_CHANGED, shown_as))
            found.append((title, rows, [marks.index(mark) for mark in (MARK, *INPUT_MARKS)]))
    return found


def _marks(row: Sequence[object]) -> list[str]:
    return [str(value).strip().lower() for value in row]


def _read_sheet(rows: _Rows, columns: list[int]) -> tuple[dict[str, Any], list[_Fault]]:
    """Gives a sheet's order or its faults. The order is empty if the sheet is not to be sent."""
    inputs: dict[str, Any] = {}
    faults: list[_Fault] = []
    for number, row in enumerate(rows, 1):
        try:
            _read_row(inputs, row, number, columns)
        except _CellError as error:
            faults.append(error.args)
    club, date, send, shirts = (inputs.pop(key, None) for key in _HEAD)
    try:
        if isinstance(send, _Input) and not scalars.truth(send.text):
            return {}, []
    except scalars.BadValueError as error:
        faults.append((_first_cell(send), error.message))
    if faults := faults or list(_gather_records(inputs)):
        return {}, faults
    if date is None and not inputs:
        return {}, []
    if date is None:
        return {}, [(_first_cell(inputs), _("this sheet has entries, but no date at its top"))]
    if not (isinstance(club, _Input) and isinstance(date, _Input) and isinstance(shirts or [], list)):
        return {}, [("A1", _CHANGED)]
    order, misread = convert(_texts(inputs), Order)
    if order is None or misread:
        return {}, [(_first_cell(_at(inputs, path)), message) for path, message in misread]
    listed = {}
    for typed in shirts or ():
        for pair in typed.text.split():
            shirt, _sign, player = pair.partition("=")
            listed[shirt] = player
    tree = {"club": club.text, "for": date.text, **_texts(inputs)}
    if players := used_in(order, listed):
        tree[PLAYERS] = players
    return tree, []


def _read_row(inputs: dict[str, Any], row: Sequence[object], number: int, columns: list[int]) -> None:
    left, left_path = _Input("", ""), ""
    for place, path in zip(columns[1:], str(row[columns[0]] or "").split(), strict=False):
        cell = f"{get_column_letter(place + 1)}{number}"
        typed = _Input(cell, _text(row[place], cell))
        *parents, last = path.split("/")
        if last not in (BY_LEFT, "name", "statement"):
            typed.text = typed.text.partition(CAPTION)[0]
        if last == BY_LEFT and typed.text and not left.text:
            raise _CellError(left.cell or cell, _MISSING)
        if left_path == KEY and left.text and not typed.text:
            raise _CellError(cell, _MISSING)
        if typed.text and path != KEY:
            _put(inputs, parents, left.text if last == BY_LEFT else last, typed, is_item=last == APPEND)
        left, left_path = typed, path


def _text(value: object, cell: str) -> str:
    if isinstance(value, date | time | timedelta):
        raise _CellError(cell, _("the spreadsheet has turned this into a date or a time; type it again"))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else " ".join(str(value).split())


def _put(inputs: dict[str, Any], parents: list[str], key: str, typed: _Input, *, is_item: bool) -> None:
    node: Any = inputs
    for depth, step in enumerate(parents, 1):
        if not isinstance(node, dict) or depth > MOST_DEPTH:
            raise _CellError(typed.cell, _CHANGED)
        node = node.setdefault(step, [] if is_item and depth == len(parents) else {})
    if not isinstance(node, list if is_item else dict):
        raise _CellError(typed.cell, _CHANGED)
    if isinstance(node, list):
        node.append(typed)
    elif key in node:
        raise _CellError(typed.cell, _("{player} is named twice here", player=scalars.shortened(key)))
    else:
        node[key] = typed


def _gather_records(inputs: dict[str, Any]) -> Iterator[_Fault]:
    """Turns the deals, bids and talents into lists."""
    for key in (key for key in _RECORDS if key in inputs):
        records, inputs[key] = inputs[key], []
        if not isinstance(records, dict) or not all(isinstance(item, dict) for item in records.values()):
            yield _first_cell(records), _CHANGED
            continue
        for name, record in records.items():
            if key == "bids":
                record["lot"] = _Input(_first_cell(record), name)
            wanted = record.pop(WANTED, None)
            try:
                if not isinstance(wanted, _Input) or scalars.truth(wanted.text):
                    inputs[key].append(record)
                elif record:
                    yield wanted.cell, _("this talent is not wanted, but has entries; clear one or the other")
            except scalars.BadValueError as error:
                yield _first_cell(wanted), error.message
        if not inputs[key]:
            del inputs[key]


def _at(node: Any, path: KeyPath) -> Any:
    for step in path:
        if isinstance(step, int) and step < len(_children(node)):
            node = _children(node)[step]
    return node


def _children(node: Any) -> list[Any]:
    return [] if isinstance(node, _Input) else list(node.values() if isinstance(node, dict) else node)


def _first_cell(node: Any) -> str:
    return node.cell if isinstance(node, _Input) else next(map(_first_cell, _children(node)), "A1")


def _texts(node: Any) -> Any:
    return to_builtins(node, enc_hook=lambda typed: typed.text)
