"""The built-in templates, compiled. They are code, so they stay out of the league's own cache."""

from contextlib import suppress

from jinja2 import FileSystemBytecodeCache
from jinja2.bccache import Bucket

from generator.files.cache import key_of, tool_key


class CompiledTemplates(FileSystemBytecodeCache):
    """In Jinja's folder among the user's temporary files. Fixed texts are compiled in, hence the language."""

    def __init__(self, language: str) -> None:
        super().__init__(pattern=f"si-united-{language}-%s.cache")

    def get_source_checksum(self, source: str) -> str:
        return key_of(tool_key(), source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # a damaged file fails in many ways, and is compiled anew
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)
