"""The built-in templates, compiled. They are code, so they stay out of the league's own cache."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from jinja2 import FileSystemBytecodeCache
from jinja2.bccache import Bucket

from generator.files.cache import SEAL_BYTES, tool_key


class CompiledTemplates(FileSystemBytecodeCache):
    """In Jinja's folder among the user's temporary files. Fixed texts are compiled in, hence the language."""

    def __init__(self, language: str) -> None:
        super().__init__(pattern=f"si-united-{language}-%s.cache")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            stored = self._path(bucket).read_bytes()
            if stored[:SEAL_BYTES] == _seal(code := stored[SEAL_BYTES:]):
                bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            code = bucket.bytecode_to_string()
            self._path(bucket).write_bytes(_seal(code) + code)

    def _path(self, bucket: Bucket) -> Path:
        return Path(self.directory, self.pattern % bucket.key)


def _seal(code: bytes) -> bytes:
    """Jinja would run a file that is damaged, or that has the texts of another catalogue."""
    return sha256(tool_key().encode() + code).digest()
