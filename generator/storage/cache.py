"""Shortcuts in `.united/cache`. Any of them may be missing or damaged at any time, and then is not used."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

import msgspec

from generator.storage.folders import Overlay, Readable
from generator.storage.package import PACKAGE, builtin
from generator.storage.text import ENCODING_FINDER, detected_encoding
from generator.storage.transaction import WORK, work_folder

Result = TypeVar("Result")
SEAL_BYTES = 32
SHORT_BYTES = 1024  # a whole order, as a rule
BLOCK_BYTES = 65_536
READ_ONLY = os.O_RDONLY | getattr(os, "O_BINARY", 0)
MOST_ENCODINGS = 2000


class Cache:
    """Plain bytes by name. They come back only under the key that they were stored with."""

    def __init__(self, root: Path, *, is_read_only: bool = False) -> None:
        self.root, self.folder, self.is_read_only = root, root / WORK / "cache", is_read_only

    def exists(self) -> bool:
        return (self.folder / "origin").exists()

    def get(self, name: str, key: str) -> bytes | None:
        with suppress(OSError):
            stored = (self.folder / name).read_bytes()
            data = stored[SEAL_BYTES:]
            return data if stored[:SEAL_BYTES] == self._seal(key, data) else None
        return None

    def put(self, name: str, key: str, data: bytes) -> None:
        if self.is_read_only:
            return
        with suppress(OSError):  # a read-only or full disk only makes the next run slower
            if not self.exists():
                work_folder(self.root)
                self.folder.mkdir(exist_ok=True)
                (self.folder / "origin").open("ab").close()  # touching it again would break the seals
            (self.folder / name).write_bytes(self._seal(key, data) + data)

    def _seal(self, key: str, data: bytes) -> bytes:
        # Tied to this very folder, so that a cache that was forged and committed is useless in a clone.
        origin = (self.folder / "origin").stat()
        seal = sha256(f"{origin.st_ino} {origin.st_ctime_ns} {key} ".encode())
        seal.update(data)
        return seal.digest()


class Memo:
    """Results that follow from their key alone. `keep` stores those that were asked for, and no others."""

    def __init__(self, cache: Cache | None = None, name: str = "") -> None:
        self._cache, self._name = cache, name
        data = cache.get(name, tool_key()) if cache else None
        self._stored = msgspec.msgpack.decode(data, type=dict[bytes, bytes]) if data else {}
        self._used: dict[bytes, bytes] = {}

    def get(self, key: object, kind: type[Result], make: Callable[[], Result]) -> Result:
        """Gives the stored result, or else makes it. `key` is a record or plain data."""
        if self._cache is None:
            return make()
        digest = sha256(msgspec.msgpack.encode(key)).digest()
        if packed := self._used.get(digest) or self._stored.get(digest):
            self._used[digest] = packed
            return msgspec.msgpack.decode(packed, type=kind)
        result = make()
        if packed := packed_without_loss(result, kind):
            self._used[digest] = packed
        return result

    def keep(self) -> None:
        if self._cache and self._used.keys() != self._stored.keys():
            self._cache.put(self._name, tool_key(), msgspec.msgpack.encode(self._used))


def packed_without_loss(value: Result, kind: type[Result]) -> bytes | None:
    """Gives the value as MessagePack, unless it would come back as anything else."""
    with suppress(msgspec.MsgspecError, OverflowError, UnicodeError):
        packed = msgspec.msgpack.encode(value)
        if msgspec.msgpack.decode(packed, type=kind) == value:
            return packed
    return None


@contextmanager
def remembering_encodings(cache: Cache) -> Iterator[None]:
    """Lets `text.decode` detect the encoding only of bytes that it has not seen lately."""
    stored = cache.get("encodings", tool_key())
    known = msgspec.msgpack.decode(stored, type=dict[str, str]) if stored else {}
    old_keys = set(known)

    def encoding_of(data: bytes) -> str:
        key = key_of(data)
        known[key] = known.pop(key, "") or detected_encoding(data)  # now the newest
        return known[key]

    token = ENCODING_FINDER.set(encoding_of)
    try:
        yield
    finally:
        ENCODING_FINDER.reset(token)
        if known.keys() != old_keys and cache.exists():
            newest = dict([*known.items()][-MOST_ENCODINGS:])
            cache.put("encodings", tool_key(), msgspec.msgpack.encode(newest))


def key_of(*parts: object) -> str:
    """Gives a key for these records or plain data."""
    return sha256(msgspec.msgpack.encode(parts)).hexdigest()


def folder_key(folder: Readable) -> str:
    """Gives a key of every name and byte in the folder: a file's time proves nothing after a checkout."""
    if isinstance(folder, Overlay):
        return key_of(None if folder.hides_disk else folder_key(folder.on_disk), folder.changes)
    return key_of(_contents(os.fsencode(folder)))


def _contents(folder: bytes) -> dict[bytes, object]:
    """Gives each name in the folder with its file's blocks, or with its own contents."""
    found: dict[bytes, object] = {}
    with suppress(OSError), os.scandir(folder) as children:  # the loader reports what cannot be read
        for child in sorted(children, key=attrgetter("name")):
            if child.name != b"__pycache__":
                found[child.name] = _contents(child.path) if _is_folder(child) else _blocks(child.path)
    return found


def _is_folder(child: os.DirEntry[bytes]) -> bool:
    try:
        return child.is_dir()
    except OSError:  # a link that leads in a circle
        return False


def _blocks(path: bytes) -> list[bytes] | None:
    """Gives a file's first bytes, and the digest of each further block; None if it cannot be read."""
    # A Path, a file object or a hash for each of 8,000 files would take longer than reading them.
    try:
        file = os.open(path, READ_ONLY)
        try:
            blocks = [os.read(file, SHORT_BYTES)]
            while block := os.read(file, BLOCK_BYTES):
                blocks.append(sha256(block).digest())
        finally:
            os.close(file)
    except OSError:
        return None
    return blocks


@cache
def tool_key() -> str:
    """Gives a key of the tool's own files, its theme, and the versions of Python and its libraries."""
    libraries = sorted(path.name for path in Path(msgspec.__file__).parent.parent.glob("*.dist-info"))
    own = [folder_key(folder) for folder in (PACKAGE, builtin("themes"), builtin("content/rulebook"))]
    return key_of(sys.version, libraries, own)
