"""Text files as people save them."""

import codecs
import re
from pathlib import Path
from unicodedata import normalize

from generator.model.message import _
from generator.model.problem import LeagueError, Problem

MOST_BYTES = 1_000_000
# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
UTF8_LETTER = re.compile(rb"[\xc3-\xc5][\x80-\xbf]")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
INVISIBLE = re.compile("[\u200b\u2060\ufeff]")


def read_bytes(path: Path, shown_as: str, limit: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise LeagueError(Problem(_("this file is missing"), shown_as)) from None
    except OSError as error:
        raise LeagueError(Problem(_("cannot be read: {cause}", cause=error.strerror), shown_as)) from None
    return within_limit(data, shown_as, limit)


def within_limit(data: bytes, shown_as: str, limit: int = MOST_BYTES) -> bytes:
    if len(data) > limit:
        raise LeagueError(Problem(_("is too large: the limit is {size} KB", size=limit // 1000), shown_as))
    return data


def read_text(path: Path, shown_as: str, limit: int = MOST_BYTES) -> str:
    return decode(read_bytes(path, shown_as, limit), shown_as)


def decode(data: bytes, shown_as: str) -> str:
    """UTF-8, UTF-16 or Windows-1252, to NFC with plain line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise LeagueError(Problem(_("has a damaged character; save it as UTF-8"), shown_as, line)) from None
    if "\0" in text:
        raise LeagueError(Problem(_("is not a text file; save it as plain text"), shown_as))
    if "\r" in text:
        text = re.sub(r"\r+\n|\r", "\n", text)
    text = text.removesuffix("\x1a")  # the end-of-file mark of old Windows tools
    return text if text.isascii() else normalize("NFC", INVISIBLE.sub("", text))


def _encoding(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:
        return "ascii"
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # A file that is partly UTF-8 would have those letters garbled, so it stays an error.
        return "utf-8" if UTF8_LETTER.search(data) else "cp1252"
    return "utf-8"
