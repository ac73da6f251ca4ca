"""A dice table as a rulebook prints it, by ranges of faces, read as one digit for each face (IV.6, IV.7)."""

import re
from collections.abc import Mapping, Sequence

from generator.actions.lists import in_line, spellings
from generator.model.message import _
from generator.storage import scalars
from generator.storage.scalars import BadValueError
from generator.storage.text import INVISIBLE

Line = tuple[int, str]  # with its number
Pairs = list[tuple[str, str]]  # faces and what they give, both as typed
MOST_FACES, MOST_RESULT = 1000, 9
FACES = r"\d+(?:-\d+)?(?: ?, ?\d+(?:-\d+)?)*"
PAIR = re.compile(rf"({FACES}) ?[=:→] ?([^,;]+)")
NUMBER = re.compile(r"\b\d+")
BORDER = re.compile(r" *[|;\t] *| {2,}")
THROUGH, NONE, AND_OVER = _("to, through"), _("no, none"), _("and over, or more, and above")
COLOURS = {"yellow": _("yellow, booking"), "red": _("red, sending-off")}


def single_row(text: str) -> str:
    """Reads the table of one die, such as that of a ban's length."""
    lines = [line for line in _lines(text) if NUMBER.search(line[1])]
    if len(lines) == 1 and re.fullmatch(r"[\d ]+", lines[0][1]):
        return scalars.digits(lines[0][1])
    across = [list(filter(NUMBER.match, _cells(line))) for _number, line in lines]
    if len(across) == 2 and len(across[0]) == len(across[1]) > 2 and not PAIR.search(lines[0][1]):
        return _row([*zip(across[0], across[1], strict=True)])
    pairs: Pairs = []
    for number, line in lines:
        with in_line(number):
            pairs += _pairs(line if PAIR.search(line) else "=".join(_cells(line, most=2)))
            _check(pairs)
    return _row(pairs)


def many_rows(text: str, old: Mapping[int, str], sides: int = 0, colour: str | None = None) -> dict[int, str]:
    """Reads a table with a row for each effort. `colour` picks the cards of one that has both kinds.

    Where it never names 0, the faces that it leaves out give 0. Without `sides`, its die is then the old one.
    """
    read = _keyed_rows(text, old)
    everything = [pair for _number, pairs in read.values() for pair in pairs]
    names_zero = not all(_result(cell) for _faces, cell in everything)
    sides = sides or max([_highest_face(everything), *(() if names_zero else map(len, old.values()))])
    rows = {}
    for key, (number, pairs) in sorted(read.items()):
        with in_line(number):
            rows[key] = _row(pairs, sides, None if names_zero else 0, colour)
    if not rows:
        raise BadValueError(_("there is no row of a table in this text"))
    return rows


def card_colours(text: str, old: Mapping[int, str]) -> set[str]:
    """Gives the colours of the cards that the table's results name."""
    colours: set[str] = set()
    for _number, pairs in _keyed_rows(text, old).values():
        colours.update(*(_cards(cell) for _faces, cell in pairs))
    return colours


def _keyed_rows(text: str, old: Mapping[int, str]) -> dict[int, tuple[int, Pairs]]:
    """Gives each effort's row, with the number of its line."""
    lines = _lines(text)
    titles = [line for _number, line in lines if not NUMBER.search(_cells(line)[0]) and not _is_row(line)]
    lines = [(number, line) for number, line in lines if line not in titles]
    columns = [cell for cell in _cells(titles[-1])[1:] if _names_result(cell)] if titles else []
    read: dict[int, tuple[int, Pairs]] = {}
    for number, line in lines:
        with in_line(number):
            keys, pairs = _keyed_row(line, columns, old)
            if twice := read.keys() & keys:
                raise BadValueError(_("the row for {effort} stands twice", effort=min(twice)))
            _check(pairs)
            read |= dict.fromkeys(keys, (number, pairs))
    return read


def _lines(text: str) -> list[Line]:
    """Gives the lines without the rules and borders of Markdown, and with each range as `1-4` or `5+`."""
    text = (
        INVISIBLE.sub("", text).translate(scalars.MINUS).replace("->", "→").replace("\N{NO-BREAK SPACE}", " ")
    )
    text = re.sub(rf"(?<=\d)(?:-| - | (?:{'|'.join(spellings(THROUGH))}) )(?=\d)", "-", text)
    text = re.sub(rf"(?i)(?<=\d) (?:{'|'.join(spellings(AND_OVER))})", "+", text)
    lines = enumerate((line.strip(" ").strip("|").strip(" ") for line in text.splitlines()), 1)
    return [(number, line) for number, line in lines if re.search(r"\w", line)]


def _cells(line: str, most: int = 0) -> list[str]:
    return BORDER.split(line) if BORDER.search(line) else re.split("(?<!,) ", line, maxsplit=max(0, most - 1))


def _is_row(line: str) -> bool:
    """Recognises a row such as `Effort 3: 1-10 = 0`, whose first word alone looks like a heading."""
    return bool(re.match(r"\D*\b\d+(?:-\d+)?\+?:", line))


def _names_result(cell: str) -> bool:
    return bool(NUMBER.search(cell) or _cards(cell)) or _is_none(cell)


def _is_none(cell: str) -> bool:
    return cell.lower().partition(" ")[0] in ("-", *spellings(NONE))


def _keyed_row(line: str, columns: Sequence[str], old: Mapping[int, str]) -> tuple[list[int], Pairs]:
    """Gives the efforts that a row is for, and its faces with their results."""
    label, *cells = _cells(line)
    if _is_row(line):
        label, rest = (part.strip() for part in line.split(":", 1))
        cells = [rest] if PAIR.search(rest) else _cells(rest)
    keys = _span(re.findall(r"\d+(?:-\d+)?", label)[-1])
    if re.search("[+≥]", label):
        keys += [key for key in old if key > keys[-1]]
    if any(PAIR.search(cell) for cell in cells):
        return keys, _pairs("; ".join(cells))
    if len(cells) == 1 and re.fullmatch(r"\d{4,}", cells[0]):
        return keys, [(str(face), digit) for face, digit in enumerate(cells[0], 1)]
    columns = columns or [str(result) for result in range(len(cells))]
    if any(cells[len(columns) :]) or not cells:
        raise BadValueError(_("this row does not have a cell for each heading"))
    # Either the headings are the faces and the cells their results, or the other way round.
    are_faces = all(re.fullmatch(FACES, column) for column in columns) and (
        any("-" in column for column in columns)
        or len(columns) > MOST_RESULT + 1
        or (columns[0] == "1" and "0" in cells)  # no face is 0
    )
    return keys, [*zip(columns, cells, strict=False)] if are_faces else [*zip(cells, columns, strict=False)]


def _pairs(text: str) -> Pairs:
    if NUMBER.search(PAIR.sub("", text)):
        raise BadValueError(
            _("“{value}” is not understood; write it like 1-10 = 0", value=scalars.shortened(text))
        )
    return PAIR.findall(text)


def _check(pairs: Pairs) -> None:
    """Raises what is wrong with a cell while its line is still known."""
    for faces, cell in pairs:
        _faces(faces)
        _result(cell)


def _cards(cell: str) -> dict[str, int]:
    """Gives the cards of a cell such as `2 yellow + red`, by colour."""
    cards = {}
    for colour, word in COLOURS.items():
        if found := re.search(rf"(?i)(?:(\d{{1,3}}) ?[x×]? ?|\b)(?:{'|'.join(spellings(word))})", cell):
            cards[colour] = int(found[1] or 1)
    return {} if _is_none(cell) else cards


def _result(cell: str, colour: str | None = None) -> int:
    """Reads a result. With `colour`, only cards of that colour count, and a bare number is unclear."""
    numbers, cards = [int(number[:3]) for number in NUMBER.findall(cell)], _cards(cell)
    if not numbers and _is_none(cell):
        return 0
    if len(cards) > 1 and re.search(r"[^\W\d][-/][^\W\d]", cell):
        raise BadValueError(
            _("“{value}” is unclear; write it like 1 yellow + 1 red", value=scalars.shortened(cell))
        )
    if cards and all(number in cards.values() for number in numbers) and max(cards.values()) <= MOST_RESULT:
        return cards.get(colour, 0) if colour else sum(cards.values())
    if len(numbers) != 1 or numbers[0] > MOST_RESULT:
        raise BadValueError(_("“{value}” is not a result from 0 to 9", value=scalars.shortened(cell)))
    if colour and numbers[0]:
        raise BadValueError(
            _("“{value}” is unclear; write it like 1 yellow + 1 red", value=scalars.shortened(cell))
        )
    return numbers[0]


def _span(typed: str) -> list[int]:
    ends = [int(end[:5]) for end in typed.split("-")]
    if not ends[0] <= ends[-1] <= MOST_FACES:
        raise BadValueError(_("“{value}” is not a range, such as 1-10", value=scalars.shortened(typed)))
    return list(range(ends[0], ends[-1] + 1))


def _faces(typed: str) -> list[int]:
    if typed in ("", "-"):
        return []
    faces = [face for part in typed.split(",") for face in _span(part)] if re.fullmatch(FACES, typed) else [0]
    if 0 in faces:
        raise BadValueError(_("“{value}” is not a range, such as 1-10", value=scalars.shortened(typed)))
    return faces


def _highest_face(pairs: Pairs) -> int:
    return max((face for typed, _value in pairs for face in _faces(typed)), default=1)


def _row(pairs: Pairs, sides: int = 0, rest: int | None = None, colour: str | None = None) -> str:
    """Gives one digit for each face. `rest` is the result of the faces that are not named."""
    results: dict[int, int] = {}
    for typed, result in pairs:
        for face in _faces(typed):
            if face in results:
                raise BadValueError(_("the face {face} stands twice", face=face))
            if sides and face > sides:
                raise BadValueError(_("a die of {sides} sides has no face {face}", sides=sides, face=face))
            results[face] = _result(result, colour)
    row = [results.get(face, rest) for face in range(1, (sides or _highest_face(pairs)) + 1)]
    if None in row:
        raise BadValueError(_("the face {face} is missing", face=row.index(None) + 1))
    return "".join(map(str, row))
