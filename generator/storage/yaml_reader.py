"""YAML text to a record, with all its problems and their lines at once.

`parse` makes a tree of strings, lists and mappings, in which `2:1`, `0123` and `No` stay as typed. `convert`
then reads each field as the record's annotations say. The writer and the schemas follow the same `Shape`s.
"""

import re
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

import yaml
from msgspec import NODEFAULT, Struct, to_builtins
from msgspec.structs import fields
from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from generator.model.events import KeyPath
from generator.model.league import Mention
from generator.model.message import LeagueError, Message, Problem, Step, _
from generator.model.rules import Rules
from generator.model.units import LINES, ONE_TP, Count, Notation, Range
from generator.storage import scalars
from generator.storage.folders import Readable
from generator.storage.scalars import BadValueError, shortened, suggestion
from generator.storage.text import read_text

Tree: TypeAlias = "str | list[Tree] | dict[str, Tree]"
MOST_DEPTH = 20
TOO_DEEP = _("is nested too deeply: the limit is {levels} levels", levels=MOST_DEPTH)
MOST_VALUES = 100_000  # with aliases unfolded
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
ODD_SPACE = "\t\u00a0\u2007\u2009\u202f\u3000"
HAS_ODD_SPACE = re.compile(f"[{ODD_SPACE}]")
SPACING = re.compile(
    f"(?:^|(?<=[:,\\[{{-]))[ {ODD_SPACE}]+|(?<![ {ODD_SPACE}])[ {ODD_SPACE}]+(?=$|[#\\[\\]{{}}])", re.M
)
CONFLICT_MARKER = re.compile(r"^(?:<{7} |={7}$|>{7} )", re.M)
FENCE = re.compile(r"^```\w* *$", re.M)
CURLY_OPEN, CURLY_CLOSE = "“„”‘‚’«»", "”“’‘»«"
CUT_NUMBER = re.compile(r"[ ]+#[0-9]")
CUT_WORD = re.compile(r"[ ]*#(?:[0-9]|[0-9a-fA-F]{6}\b|[0-9a-fA-F]{3}\b)")
Record = TypeVar("Record")
Fault = tuple[KeyPath, Message]
MOST_FAULTS = 100  # per file; finding each one's line takes time
SCALARS: dict[str, Callable[[str], object]] = {
    "text": scalars.text,
    "whole": scalars.whole,
    "truth": scalars.truth,
    "line": scalars.line,
    **scalars.BY_FORM,
}
NUMBERS = re.compile(r"[0-9]+(?:[\s,;]+[0-9]+)+")
# A player may be called Null, but no number or list is.
KEEPS_NULL = ("text", "seed", "player", "statement")


def read_file(path: Readable, shown_as: str, kind: type[Record]) -> Record:
    return read_yaml(read_text(path, shown_as), shown_as, kind)


def read_yaml(text: str, shown_as: str, kind: type[Record]) -> Record:
    """Reads a text as a record's class, or as a `tuple[Record, ...]`."""
    value, faults = convert(parse(text, shown_as), kind)
    if value is None:
        problems = [Problem(message, shown_as, line_of(text, path)) for path, message in faults[:MOST_FAULTS]]
        raise LeagueError(*sorted(problems, key=lambda problem: problem.line or 0))
    return value


# From text to a tree, and from a place in the tree back to its line.


def parse(text: str, file: str) -> Tree:
    """Gives the tree of the file's one document; the empty string if it has none."""
    if marker := CONFLICT_MARKER.search(text):
        message = _(
            "has git's conflict markers: run {step}, or keep one of the two versions and delete the "
            "lines with <<<<<<<, ======= and >>>>>>>",
            step=Step("sync"),
        )
        raise LeagueError(Problem(message, file, text.count("\n", 0, marker.start()) + 1))
    text = plain_spacing(text)
    builder = _Builder(text, file)
    try:
        builder.read()
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed late, and its context says where it began.
        is_open = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        mark = (error.context_mark if is_open else None) or error.problem_mark
        builder.fail(_syntax_message(error), mark.line if mark else 0)
    except yaml.reader.ReaderError as error:
        line = text.encode("utf-8").count(b"\n", 0, error.position)
        builder.fail(_("contains a control character; delete it"), line)
    if builder.problems:
        raise LeagueError(*builder.problems)
    documents = [document for document in builder.documents if document != ""]
    return documents[0] if documents else ""


def line_of(text: str, path: KeyPath) -> int:
    """Finds the line of the deepest part of `path` that the text has. The text must have passed `parse`."""
    node = next(
        (document for document in yaml.compose_all(plain_spacing(text), LOADER) if document.value), None
    )
    line = node.start_mark.line if node else 0
    for step in path:
        if isinstance(node, yaml.MappingNode):
            keys = [key_form(str(key.value)) for key, _value in node.value]
            place = keys.index(key_form(step)) if isinstance(step, str) and key_form(step) in keys else step
            if not isinstance(place, int) or place >= len(keys):
                break
            line, node = node.value[place][0].start_mark.line, node.value[place][1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
        else:
            break
    return int(line) + 1


def key_form(key: str) -> str:
    """Makes `Effort points` and `effort-points` the key `effort_points`."""
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def plain_spacing(text: str) -> str:
    """Replaces tabs and no-break spaces, which in the indentation would change the structure silently."""
    if "```" in text:  # copied from a Markdown page
        text = FENCE.sub("", text)
    if not HAS_ODD_SPACE.search(text):
        return text
    return SPACING.sub(lambda run: " " * (len(run[0]) + run[0].count("\t")), text)


def _syntax_message(error: yaml.MarkedYAMLError) -> Message:
    cause = f"{error.context or ''} {error.problem or ''}"
    if "depth" in cause:  # the parser looks ahead, and may meet its own limit before ours
        return TOO_DEEP
    if "flow" in cause:
        return _(
            "a bracket is not closed, or a comma is missing; text with a comma or a bracket needs quotes"
        )
    if "quoted" in cause:
        return _("a quotation mark is not closed, or a backslash stands between double quotes")
    if "mapping values" in cause:
        return _("a colon is out of place: check the indentation, and put text that has a colon in quotes")
    if "simple key" in cause:
        return _("a colon and a space are missing after the key")
    if "block" in cause:
        return _("the indentation does not fit the lines above, or text follows a closing quote or bracket")
    return _("is not valid YAML ({cause}); text that starts with a symbol needs quotes", cause=error.problem)


class _StopError(Exception):
    pass


class _Builder:
    """Builds the tree from the parser's events, so that a limit stops it before any harm is done."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.documents: list[Tree] = []
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Tree, int]] = {}
        self.values = 0
        self.lines = text.split("\n") if "#" in text else None

    def fail(self, message: Message, line: int) -> None:
        self.problems.append(Problem(message, self.file, line + 1))

    def stop(self, message: Message, event: Any) -> _StopError:
        self.fail(message, event.start_mark.line)
        return _StopError()

    def read(self) -> None:
        self.next: Any = LOADER(self.text).get_event
        try:
            while (event := self.next()) is not None:
                if isinstance(event, yaml.NodeEvent):
                    document = self.value(event, 0)
                    if document != "" and any(other != "" for other in self.documents):
                        raise self.stop(_("a second document starts here; remove the line with ---"), event)
                    self.documents.append(document)
        except _StopError:
            pass

    def value(self, event: Any, depth: int) -> Tree:
        kind, before = type(event), self.values
        self.values += 1
        tree: Tree
        if kind is ScalarEvent:
            tree = self.scalar(event) if self.lines or not event.value.isascii() else event.value
        elif kind is AliasEvent:
            if event.anchor not in self.anchors:
                raise self.stop(_("text that starts with * needs quotes"), event)
            tree, size = self.anchors[event.anchor]
            self.values += size
        elif depth >= MOST_DEPTH:
            raise self.stop(TOO_DEEP, event)
        elif kind is SequenceStartEvent:
            tree = []
            while type(item := self.next()) is not SequenceEndEvent:
                tree.append(self.value(item, depth + 1))
        else:
            assert kind is MappingStartEvent
            tree = self.mapping(depth + 1)
        if self.values > MOST_VALUES:
            raise self.stop(
                _("has too many values, aliases unfolded: the limit is {count}", count=MOST_VALUES), event
            )
        if kind is not AliasEvent:
            if event.anchor:
                self.anchors[event.anchor] = tree, self.values - before
            if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
                self.fail(_("text that starts with ! needs quotes"), event.start_mark.line)
        return tree

    def mapping(self, depth: int) -> Tree:
        tree: dict[str, Tree] = {}
        while type(event := self.next()) is not MappingEndEvent:
            key = self.value(event, depth)
            if not isinstance(key, str):
                raise self.stop(_("text that starts with a bracket needs quotes"), event)
            if key in tree:
                self.fail(_("the key “{key}” stands twice", key=key), event.start_mark.line)
            tree[key] = self.value(self.next(), depth)
        return tree

    def scalar(self, event: Any) -> str:
        value: str = event.value
        if event.style:
            return value
        if self.lines and event.end_mark.line < len(self.lines):
            cut = CUT_WORD if not value else None if value.isdecimal() else CUT_NUMBER
            if cut and cut.match(self.lines[event.end_mark.line], event.end_mark.column):
                message = _(
                    "# starts a comment and cuts this value short; put it in quotes, or a space after #"
                )
                self.fail(message, event.end_mark.line)
        inner = value[1:-1]
        is_curly = len(value) > 1 and value[0] in CURLY_OPEN and value[-1] in CURLY_CLOSE
        return inner if is_curly and not any(mark in inner for mark in "“„”«»") else value


# What a record's annotations say about how it is written.


class Shape(NamedTuple):
    """How a value is written.

    `kind` is a `Notation`'s name, or text, whole, truth, line, choice, items, mapping or record.
    """

    kind: str
    limits: Range | None = None
    parts: tuple[Any, ...] = ()  # choices; a list's item shape; key and value shapes; a record's class


class Key(NamedTuple):
    attribute: str
    shape: Shape
    required: bool


def shape_of(annotation: Any) -> Shape:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        (only,) = (arg for arg in args if arg is not NoneType)
        return shape_of(only)
    if origin is Annotated:
        form = next((mark.name for mark in args if isinstance(mark, Notation)), None)
        limits = next((mark for mark in args if isinstance(mark, Range)), None)
        inner = Shape(form) if form else shape_of(args[0])
        return inner._replace(limits=limits or inner.limits)
    if origin is Literal:
        return Shape("line") if args == LINES else Shape("choice", None, args)
    if origin is tuple:
        return Shape("items", None, (shape_of(args[0]),))
    if origin is dict:
        return Shape("mapping", None, (shape_of(args[0]), shape_of(args[1])))
    if issubclass(annotation, Struct):
        return Shape("record", None, (annotation,))
    return Shape({str: "text", int: "whole", bool: "truth"}[annotation])


@cache
def keys_of(record: type[Struct]) -> dict[str, Key]:
    """Gives a record's keys as they are written in a file."""
    hints = get_type_hints(record, include_extras=True)
    return {
        field.encode_name: Key(
            field.name,
            shape_of(hints[field.name]),
            field.default is NODEFAULT and field.default_factory is NODEFAULT,
        )
        for field in fields(record)
    }


# From a tree to a record, field by field.


def convert(tree: Tree, kind: type[Record]) -> tuple[Record | None, list[Fault]]:
    """Gives the record, or None and each fault with its path."""
    reader = _Reader()
    value = reader.read(tree, shape_of(kind), ())
    return None if reader.faults else cast(Record, value), reader.faults


class _Reader:
    """Converts a tree. A kind of shape that is no scalar is read by the method of its name."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def read(self, tree: Tree, shape: Shape, path: KeyPath) -> Any:
        """Gives the value, or None after noting a fault."""
        try:
            if (scalar := SCALARS.get(shape.kind)) is None:
                return getattr(self, shape.kind)(tree, shape, path)
            value = scalar(self.single(tree))
            if shape.limits and not shape.limits.low <= cast(int, value) <= shape.limits.high:
                raise BadValueError(_out_of_range(str(tree), shape))
        except BadValueError as error:
            self.faults.append((path, error.message))
            return None
        return value

    @staticmethod
    def single(tree: Tree) -> str:
        if not isinstance(tree, str):
            raise BadValueError(_("a single value belongs here; text with a colon or a bracket needs quotes"))
        return tree

    @staticmethod
    def pairs(tree: Tree) -> dict[str, Tree]:
        if tree == "":
            return {}
        if not isinstance(tree, dict):
            raise BadValueError(_("keys and values belong here, each written as “key: value”"))
        return tree

    def choice(self, tree: Tree, shape: Shape, _path: KeyPath) -> str:
        if (typed := self.single(tree).strip().lower()) in shape.parts:
            return typed
        raise BadValueError(
            _("“{value}” is none of {options}", value=shortened(typed), options=", ".join(shape.parts))
        )

    def items(self, tree: Tree, shape: Shape, path: KeyPath) -> tuple[Any, ...]:
        """Reads a list. One value counts as a list of one; players, ids and lines may lack the brackets."""
        (item,) = shape.parts
        if isinstance(tree, str):
            pieces = [tree] if item.kind in ("text", "record", "pairing") else re.split("[,;]", tree)
            tree = [piece.strip() for piece in pieces if piece.strip()]
        elif isinstance(tree, dict):
            if item.kind != "record":
                raise BadValueError(_("a list belongs here, such as [1, 2]"))
            return (self.read(tree, item, path),)
        if item.kind == "player":
            tree = [piece for inner in tree for piece in _split_numbers(inner)]
        return tuple([self.read(inner, item, (*path, index)) for index, inner in enumerate(tree)])

    def mapping(self, tree: Tree, shape: Shape, path: KeyPath) -> dict[Any, Any]:
        key_shape, value_shape = shape.parts
        values: dict[Any, Any] = {}
        for index, (typed, inner) in enumerate(self.pairs(tree).items()):
            key = self.read(typed, key_shape, (*path, index))
            if key is not None and key in values:
                self.faults.append(((*path, index), _("the key “{key}” stands twice", key=typed)))
            elif key is not None and not (key_shape.kind == "line" and _is_empty(inner, value_shape)):
                values[key] = self.read(inner, value_shape, (*path, index))
        return values

    def record(self, tree: Tree, shape: Shape, path: KeyPath) -> Any:
        (kind,) = shape.parts
        if kind is Mention and isinstance(tree, str):
            tree = {"player": tree}
        before = len(self.faults)
        values = self.fields(tree, kind, path, self.read)
        suggested = {str(message.args.get("meant")) for _path, message in self.faults[before:]}
        for name, key in keys_of(kind).items():
            if key.required and key.attribute not in values and name not in suggested:
                self.faults.append((path, _("“{key}” is missing", key=name)))
        return kind(**values) if len(self.faults) == before else None

    def fields(
        self, tree: Tree, kind: type[Struct], path: KeyPath, read: Callable[[Tree, Shape, KeyPath], Any]
    ) -> dict[str, Any]:
        keys = keys_of(kind)
        values: dict[str, Any] = {}
        for index, (typed, inner) in enumerate(self.pairs(tree).items()):
            key = keys.get(typed) or keys.get(key_form(typed)) or keys.get(typed.upper())
            if key is None:
                self.faults.append(((*path, index), _unknown_key(typed, inner, kind)))
            elif key.attribute in values:
                self.faults.append(((*path, index), _("the key “{key}” stands twice", key=typed)))
            elif not _is_empty(inner, key.shape):
                values[key.attribute] = read(inner, key.shape, (*path, index))
        return values

    def rules(self, tree: Tree, shape: Shape, path: KeyPath) -> dict[str, Any]:
        """Reads only the settings that are given, as plain data."""

        def read(inner: Tree, part: Shape, place: KeyPath) -> Any:
            if part.kind == "record":
                return self.read(inner, Shape("rules", None, part.parts), place)
            value = self.read(inner, part, place)
            return to_builtins(list(value) if isinstance(value, tuple) else value, str_keys=True)

        return self.fields(tree, shape.parts[0] if shape.parts else Rules, path, read)

    def positions(self, tree: Tree, _shape: Shape, _path: KeyPath) -> tuple[str, ...]:
        typed = tree if isinstance(tree, list) else [tree]
        named = {line for inner in typed for line in scalars.positions(self.single(inner))}
        if not named:
            raise BadValueError(_("a value is missing here"))
        return tuple(line for line in LINES if line in named)

    def pairing(self, tree: Tree, _shape: Shape, _path: KeyPath) -> tuple[str, str]:
        if not isinstance(tree, list) or len(tree) != 2:
            raise BadValueError(_("two clubs belong here, such as [home, away]"))
        return scalars.slug(self.single(tree[0])), scalars.slug(self.single(tree[1]))

    def mentions(self, tree: Tree, _shape: Shape, path: KeyPath) -> Any:
        """Reads a bare number as a count, and a list as players."""
        is_count = isinstance(tree, str) and scalars.WHOLE.fullmatch(tree)
        return self.read(tree, shape_of(Count if is_count else tuple[Mention, ...]), path)


def _is_empty(tree: Tree, shape: Shape) -> bool:
    return tree == "" or (tree in ("~", "null") and shape.kind not in KEEPS_NULL)


def _split_numbers(tree: Tree) -> list[Tree]:
    if isinstance(tree, str) and len(tree) > 2 and NUMBERS.fullmatch(tree):
        return [*re.findall("[0-9]+", tree)]
    return [tree]


def _out_of_range(typed: str, shape: Shape) -> Message:
    assert shape.limits is not None
    low, high = (limit // ONE_TP if shape.kind == "tp" else limit for limit in shape.limits)
    return _("{value} is not between {low} and {high}", value=shortened(typed), low=low, high=high)


def _unknown_key(typed: str, value: Tree, kind: type[Struct]) -> Message:
    key = shortened(typed)
    if value == "" and ":" in typed:
        return _("“{key}” needs a space after its colon", key=key)
    hint = suggestion(typed, keys_of(kind))
    if value == "" and not hint:
        return _("unknown key “{key}”; between braces, a value that has a comma needs quotes", key=key)
    if not isinstance(hint, Message):
        return _("unknown key “{key}”; known are {options}", key=key, options=", ".join(keys_of(kind)))
    return _("unknown key “{key}”{hint}", key=key, hint=hint, meant=hint.args["name"])
