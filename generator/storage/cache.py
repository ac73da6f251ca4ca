"""Shortcuts in `.united/cache`. Any of them may be missing or damaged at any time, and then is not used."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec

from generator.storage.folders import Overlay, Readable
from generator.storage.package import PACKAGE, builtin
from generator.storage.transaction import WORK, work_folder

Result = TypeVar("Result")
SEAL_BYTES = 32


class Cache:
    """Plain bytes by name. They come back only under the key that they were stored with."""

    def __init__(self, root: Path, *, is_read_only: bool = False) -> None:
        self.root, self.folder, self.is_read_only = root, root / WORK / "cache", is_read_only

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
            if not (origin := self.folder / "origin").exists():
                work_folder(self.root)
                self.folder.mkdir(exist_ok=True)
                origin.touch()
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
        self._used[digest] = msgspec.msgpack.encode(result)
        return result

    def keep(self) -> None:
        if self._cache and self._used.keys() != self._stored.keys():
            self._cache.put(self._name, tool_key(), msgspec.msgpack.encode(self._used))


def key_of(*parts: object) -> str:
    """Gives a key for these records or plain data."""
    return sha256(msgspec.msgpack.encode(parts)).hexdigest()


def folder_key(folder: Readable) -> str:
    """Gives a key of every name and byte in the folder: a file's time proves nothing after a checkout."""
    if isinstance(folder, Overlay):
        return key_of(None if folder.hides_disk else folder_key(folder.on_disk), folder.changes)
    found: list[tuple[bytes, bytes]] = []
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        found.append((os.fsencode(os.path.relpath(parent, folder)), b""))
        found += [(os.fsencode(name), _digest(f"{parent}/{name}")) for name in sorted(names)]
    return key_of(found)


def _digest(path: str) -> bytes:
    # The loader reports a file that cannot be read. A Path for each of 8,000 files would take long.
    with suppress(OSError), open(path, "rb", buffering=0) as file:  # noqa: PTH123
        return sha256(file.read()).digest()
    return b"unreadable"


@cache
def tool_key() -> str:
    """Gives a key of the tool's own files, its theme, and the versions of Python and its libraries."""
    libraries = sorted(path.name for path in Path(msgspec.__file__).parent.parent.glob("*.dist-info"))
    own = [folder_key(folder) for folder in (PACKAGE, builtin("themes"), builtin("content/rulebook"))]
    return key_of(sys.version, libraries, own)
