"""Text files as people save them, and what the operating system refuses."""

import errno
import re
from collections.abc import Callable
from contextvars import ContextVar
from unicodedata import normalize

from generator.model.message import LeagueError, Problem, _
from generator.storage.folders import Readable

MOST_BYTES = 1_000_000
USUAL_BYTES = 30_000  # asking for the most at once would reserve it for each of thousands of files
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
# Word's line break, the end-of-file mark and a terminal's codes say nothing of a file's encoding.
BLANKED_CONTROLS = bytes.maketrans(b"\x0b\x1a\x1b\x7f", b"    ")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
INVISIBLE = re.compile("[\u200b\u2060\ufeff]")


def read_text(path: Readable, shown_as: str, limit: int = MOST_BYTES) -> str:
    return decode(read_bytes(path, shown_as, limit), shown_as)


def read_bytes(path: Readable, shown_as: str, limit: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(USUAL_BYTES)
            if len(data) == USUAL_BYTES:
                data += file.read(limit)
    except FileNotFoundError:
        raise LeagueError(Problem(_("this file is missing"), shown_as)) from None
    except OSError as error:
        raise LeagueError(Problem(_("cannot be read: {cause}", cause=error.strerror), shown_as)) from None
    return within_limit(data, shown_as, limit)


def within_limit(data: bytes, shown_as: str, limit: int = MOST_BYTES) -> bytes:
    if len(data) > limit:
        raise LeagueError(Problem(_("is too large: the limit is {size} KB", size=limit // 1000), shown_as))
    return data


def detected_encoding(data: bytes) -> str:
    import bytesense

    # The hint counts only for bytes that are no Unicode, so nothing is left to a guess.
    found = bytesense.from_bytes(
        data.translate(BLANKED_CONTROLS),
        cp_isolation=ENCODINGS,
        encoding_hint="cp1252",
        enable_fallback=False,
    )
    return found.encoding or "utf-8"


# The library is slow to load, so `cache.remembering_encodings` puts its memory in front of it.
ENCODING_FINDER = ContextVar[Callable[[bytes], str]]("encoding", default=detected_encoding)


def decode(data: bytes, shown_as: str, encoding: str | None = None) -> str:
    """Decodes text to NFC with plain line ends. Without an `encoding`, it may have any of `ENCODINGS`."""
    try:
        text = data.decode(encoding or ENCODING_FINDER.get()(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise LeagueError(Problem(_("has a damaged character; save it as UTF-8"), shown_as, line)) from None
    if "\0" in text:
        raise LeagueError(Problem(_("is not a text file; save it as plain text"), shown_as))
    if "\r" in text:
        text = re.sub(r"\r+\n|\r", "\n", text)
    text = text.removesuffix("\x1a")  # the end-of-file mark of old Windows tools
    return text if text.isascii() else normalize("NFC", INVISIBLE.sub("", text))


def system_problem(error: OSError) -> Problem:
    """Words what the operating system has refused."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Problem(_("the disk is full; make room and run the command again, nothing is lost"))
    file = str(error.filename) if error.filename else None
    if error.errno == errno.EROFS:
        return Problem(_("this disk is read-only; copy the league to a folder that you may change"), file)
    message = _(
        "the system refused: {cause}; close programs that have it open, and try again",
        cause=error.strerror or str(error),
    )
    return Problem(message, file)
