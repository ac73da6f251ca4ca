"""Changes to one place of a YAML file that leave the rest as it was typed."""

import io
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver

from generator.model.message import LeagueError, Problem, _
from generator.storage import layout
from generator.storage.text import read_text
from generator.storage.yaml_reader import (
    key_form,
    parse,
    plain_spacing,
)
from generator.storage.yaml_writer import dump

INDENTED_LIST = re.compile(r"^\w.*:.*\n(?: *(?:#.*)?\n)* +- ", re.M)


class Document:
    """A file that has passed the loader, to be changed in one place while its comments and other values stay
    as typed.

    Values are plain data, as `to_plain` gives them.
    """

    def __init__(self, root: Path, path: str, text: str | None = None) -> None:
        """Reads the file, unless its `text` is given."""
        self.path = layout.existing(root, path) if text is None else path
        if text is None and (root / self.path).exists():
            text = read_text(root / self.path, self.path)
        self.typed = plain_spacing(text or "")
        # Each change is made twice: to what is written, and to what must be read back from it.
        self.tree: Any = parse(self.typed, self.path) or {}
        try:
            self.data: Any = _load(self.typed) if self.tree else _load("{}")
        except YAMLError:
            raise self._too_unusual() from None
        if not self.tree:
            self.data.fa.set_block_style()

    def set(self, key: str, plain: Any, item: int | None = None) -> None:
        """Sets a key of the file, or of an item of a file that is a list. None removes the key."""
        for top, value in self._both(plain, key):
            mapping = top if item is None else top[item]
            if plain is None:
                mapping.pop(_spelling(mapping, key), None)
            else:
                mapping[_spelling(mapping, key)] = value

    def insert(self, plain: Any, key: str | None = None, place: int | None = None) -> None:
        """Puts an item into the list under `key`, or into the file's own list; at the end by default."""
        for top, value in self._both([plain], key):
            items = _list_at(top, key)
            if key is not None and not items:
                top[_spelling(top, key)] = value
            else:
                items.insert(len(items) if place is None else place, value[0])

    def move(self, old: int, new: int) -> None:
        """Moves an item of the file's own list."""
        for items in (self.tree, self.data) if old != new else ():
            items.insert(new, items.pop(old))

    def remove(self, place: int, key: str | None = None) -> None:
        for top in (self.tree, self.data):
            items = _list_at(top, key)
            del items[place]
            if key is not None and not items:
                del top[_spelling(top, key)]

    def change(self) -> dict[str, str | None]:
        """Gives the file's new text; None if nothing is left in it."""
        writer, stream = _round_trip(), io.StringIO()
        if isinstance(self.tree, dict) and INDENTED_LIST.search(self.typed):
            writer.indent(mapping=2, sequence=4, offset=2)
        if self.tree:
            writer.dump(self.data, stream)
        text = stream.getvalue()
        # A comment beside something that was removed has lost its place, but not its right to stay.
        text = "".join(f"{comment}\n" for comment in _comments(self.typed) if comment not in text) + text
        try:
            if (parse(text, self.path) or {}) == self.tree:
                return {self.path: text or None}
        except LeagueError:
            pass
        raise self._too_unusual()

    def _both(self, plain: Any, key: str | None) -> list[tuple[Any, Any]]:
        text = dump({"value": "" if plain is None else plain}) if key else dump(plain)
        tree: Any = parse(text, self.path)
        data = _load(text)
        return [(self.tree, tree["value"] if key else tree), (self.data, data["value"] if key else data)]

    def _too_unusual(self) -> LeagueError:
        message = _("is laid out in a way that cannot be changed safely; make this change in a text editor")
        return LeagueError(Problem(message, self.path))


def with_key(text: str, file: str, key: str, plain: Any) -> str:
    """Gives a file's text with one key set at its end, or removed for None. No layout may stop a matchday."""
    added, old = {} if plain is None else {key: plain}, parse(text, file)
    if text:
        with suppress(LeagueError):
            document = Document(Path(), file, text)
            document.set(key, None)
            document.set(key, plain)
            return document.change()[file] or ""
    kept = (
        {name: tree for name, tree in old.items() if key_form(name) != key} if isinstance(old, dict) else {}
    )
    return dump(kept | added) if kept or added else ""


class _Verbatim(VersionedResolver):
    """Takes every scalar for text, so that `0123`, `2:1` and `100.000` are written as they were read."""

    @property
    def versioned_resolver(self) -> Any:
        return {}


def _round_trip() -> YAML:
    reader = YAML()
    reader.Resolver = _Verbatim
    reader.preserve_quotes, reader.width = True, 100_000
    return reader


def _load(text: str) -> Any:
    return _round_trip().load(text)


def _spelling(mapping: Any, key: str) -> str:
    return next((typed for typed in mapping if key_form(typed) == key), key)


def _list_at(top: Any, key: str | None) -> Any:
    """Gives the list under that key.

    Like the loader, it takes one value for a list of one, and nothing for an empty list.
    """
    if key is None:
        return top
    name = _spelling(top, key)
    if not isinstance(value := top.get(name), list):
        top[name] = [] if value in (None, "", "~", "null") else [value]
    return top[name]


def _comments(text: str) -> list[str]:
    letters = list(text)
    for token in yaml.scan(text, yaml.BaseLoader):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            letters[start:end] = "\n" * (end - start)
    return [comment.rstrip() for comment in re.findall("#.*", "".join(letters))]
