"""Ranges from a spreadsheet whose first row says what each column holds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from generator.orders.messages.kinds import KEYS, Kind, Pattern
from generator.orders.messages.tokens import Token, any_has, any_is, kinds_of

Row = list[Token]
_Cells = dict[int, Row]  # by column; without the empty ones
_Range = tuple[int, list[Row]]  # how many rows it has under its first, and how it would be typed

_LINES_AS_HEADS = Pattern("soft? line+")
_POINTS_AS_HEADS = Pattern("soft? spread_key+")
_ROW_OF_POINTS = Pattern("spread_key number*")
_ROW_OF_A_LINE = Pattern("line number*")
_LEAST_LINES = 3


def as_rows(rows: Sequence[Row], texts: Sequence[str]) -> Iterator[Row]:
    """Yields the message's rows, with each such range put the way it would be typed."""
    cells = [_cells(row, text) for row, text in zip(rows, texts, strict=True)]
    at = 0
    while at < len(rows):
        used, typed = 0, [rows[at]]
        for reader in (_points_in_rows, _points_in_columns, _bids, _lines_in_columns, _players_in_rows):
            if len(cells[at]) > 1 and (found := reader(cells[at], cells[at + 1 :])):
                used, typed = found
                break
        yield from typed
        at += 1 + used


def _cells(row: Row, text: str) -> _Cells:
    separator = "\t" if "\t" in text else ";" if ";" in text else "|"
    cells: _Cells = {}
    for token in row:
        if token.text != separator:
            cells.setdefault(text.count(separator, 0, token.start), []).append(token)
    return cells


def _shape(cells: _Cells) -> list[Kind]:
    """Gives a row's kinds, without the colons at a cell's ends. A cell of soft words is one soft word."""
    shape: list[Kind] = []
    for cell in cells.values():
        kinds = kinds_of(cell)
        inner = [at for at, kind in enumerate(kinds) if kind != ":"]
        shape += kinds[inner[0] : inner[-1] + 1] if inner else [""]
    return shape


def _is_headed_by(kind: Kind, heads: _Cells, column: int) -> bool:
    return kinds_of(heads.get(column, [])) == (kind,)


def _labelled(label: Row, cell: Row) -> Row:
    """Puts the cell between a copy of its label and a comma. The copies stand at the cell's place."""
    line, start, end = cell[0].line, cell[0].start, cell[-1].end
    copies = [replace(word, line=line, start=start, end=end, soft=[]) for word in label if word.kind != ":"]
    return [*copies, *cell, Token(",", line, end, end, ",")]


def _points_in_rows(heads: _Cells, below: Sequence[_Cells]) -> _Range | None:
    """Reads a range whose columns are the lines, with a kind of points in each row."""
    body = [*takewhile(lambda row: _ROW_OF_POINTS.fits(_shape(row)), below)]
    if not body or not _LINES_AS_HEADS.fits(_shape(heads)):
        return None
    typed = []
    for row in body:
        (first, label), *figures = row.items()
        if _is_headed_by("line", heads, first):  # the row is shifted
            return None
        pairs = []
        for column, cell in figures:
            if not _is_headed_by("line", heads, column):
                return None
            pairs += _labelled(heads[column], cell)
        if pairs:
            typed.append([*label, *pairs[:-1]])
    return len(body), typed


def _points_in_columns(heads: _Cells, below: Sequence[_Cells]) -> _Range | None:
    """Reads a range whose rows are the lines, with a kind of points in each column."""
    body = [*takewhile(lambda row: _ROW_OF_A_LINE.fits(_shape(row)), below)]
    if not body or not _POINTS_AS_HEADS.fits(_shape(heads)):
        return None
    by_column: dict[int, Row] = {}
    for row in body:
        (first, line), *figures = row.items()
        if _is_headed_by("spread_key", heads, first):
            return None
        for column, cell in figures:
            if not _is_headed_by("spread_key", heads, column):
                return None
            by_column.setdefault(column, [*heads[column]]).extend(_labelled(line, cell))
    return len(body), [row[:-1] for row in by_column.values()]


def _bids(heads: _Cells, below: Sequence[_Cells]) -> _Range | None:
    """Reads a range with a bid in each row."""
    words = [word for cell in heads.values() for word in cell]
    body = [
        *takewhile(lambda row: "sum" in _shape(row) and len(row) > 1 and row.keys() <= heads.keys(), below)
    ]
    if not body or not any_has(words, "lot") or any_is(words, "number", "sum"):
        return None
    typed = []
    for row in body:
        bid = []
        for column, cell in row.items():
            bid += _labelled(heads[column], cell)
        typed.append(bid[:-1])
    return len(body), typed


def _lines_in_columns(heads: _Cells, below: Sequence[_Cells]) -> _Range | None:
    """Reads a range in which each line's players stand under its name."""
    if len(heads) < _LEAST_LINES or any(
        kinds_of(cell, with_soft=True) != ("line",) for cell in heads.values()
    ):
        return None
    body = [*takewhile(_holds_players, below)]
    starts, typed = [*heads], []
    for head, start, end in zip(heads.values(), [0, *starts[1:]], [*starts[1:], float("inf")], strict=True):
        typed.append(head)
        for row in body:
            typed.append([word for column, cell in row.items() if start <= column < end for word in cell])
    return len(body), typed


def _players_in_rows(heads: _Cells, below: Sequence[_Cells]) -> _Range | None:
    """Reads a range with a line and a name in each row, whatever the order of its columns.

    A cell of other words becomes a row of its own, so that it is judged like any remark. So does the
    head of a column that orders something, such as "Training": nothing says what its marks mean.
    """
    body = [*takewhile(lambda row: _shape(row).count("line") == _shape(row).count("player") == 1, below)]
    if len(body) < _LEAST_LINES or not _names_columns(heads):
        return None
    shirts = next((column for column in heads if all(_is_shirt(row, column) for row in body)), None)
    ordering = [column for column, cell in heads.items() if any_is(cell, *KEYS, "points")]
    typed, remarks = [], [heads[column] for column in ordering if any(column in row for row in body)]
    for row in body:
        places: dict[str, Row] = {"line": [], "shirt": [], "player": [], "number": []}
        for column, cell in row.items():
            kind = next((kind for kind in kinds_of(cell) if kind in places), None)
            if column in ordering:
                continue
            if kind is None:
                remarks.append(cell)
            else:
                places["shirt" if column == shirts else kind] += cell
        typed.append([word for cell in places.values() for word in cell])
    return len(body), [*typed, *remarks]


def _names_columns(heads: _Cells) -> bool:
    words = [word for cell in heads.values() for word in cell]
    return any_has(words, "column") and not any_is(words, "number", "sum", "player", "line", "entry")


def _is_shirt(row: _Cells, column: int) -> bool:
    """Tells whether the cell holds the number of the player whom the row names."""
    named = [player for cell in row.values() for word in cell if word.is_a("player") for player in word.value]
    cell = row.get(column, [])
    return kinds_of(cell) == ("number",) and any(player.number == cell[-1].value for player in named)


def _holds_players(row: _Cells) -> bool:
    kinds = set(_shape(row))
    return bool(kinds & {"player", "number"}) and not kinds & set(KEYS)
