"""A member's download of his private messages, as phpBB and vBulletin give it.

The file is his whole mailbox, so no error quotes anything from it.
"""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple
from zoneinfo import ZoneInfo

from generator.model.message import LeagueError, Problem, _
from generator.model.units import has_time, moment
from generator.storage import scalars
from generator.storage.names import name_key
from generator.storage.text import NOT_IN_XML, decode, within_limit

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MOST_DOWNLOAD_BYTES = 10_000_000
MOST_MESSAGES = 10_000
_MOST_TAGS = 20 * MOST_MESSAGES
_TOP_LINES = 30
_TOP_BYTES = 20_000

# vBulletin's columns in their order, with their English and German headings.
_COLUMNS = {
    "date": ("date", "datum"),
    "folder": ("folder", "ordner", "verzeichnis"),
    "subject": ("title", "subject", "titel", "betreff"),
    "sender": ("from", "von", "absender"),
    "recipients": ("to", "an", "empfänger"),
    "text": ("message", "nachricht", "text"),
}
_LEAST_HEADINGS = 4
_DELIMITERS = ",;\t|"
_SENT_FOLDER = re.compile(r"sent(?: items| messages)?|outbox|postausgang|gesendete?(?: \w+)?", re.I)
_INBOX_FOLDER = re.compile(r"inbox|posteingang", re.I)

_XML = re.compile(r"<(?:privmsg|privatemessage)>\s*<|<(?:phpbb|privatemessages)(?:\s*/>|>\s*<)|<!ENTITY\s")
_TIME = re.compile(r"\W*[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{1,4}[ T][0-9:.+Z-]{4,20}(?: ?[AP]M)?\W*")
# Its cells are the subject, the sender, the time, the recipients and the text, between any delimiter.
_PHPBB_CSV = re.compile(r"""([^\w\s"'<>]|\t)["']?[0-9-]{10}T[0-9:]{8}[+-][0-9:]{5}["']?\1""")
_VBULLETIN_TEXT = re.compile(r"^={40,}\s+(?:[^\n]{1,30}:[^\n]{0,300}\n){3,5}-{40,}", re.M)
_NUMBERED_SIGN = re.compile(r"&#[0-9]{2,7};")

_DAMAGED = _("is cut off or damaged; download the messages again")
_TOO_MANY = _("holds too many messages: the limit is {count}", count=MOST_MESSAGES)


class Letter(NamedTuple):
    """A private message, or a post of a thread."""

    sender: str
    sent: datetime | None
    subject: str
    text: str


class _Filed(NamedTuple):
    """A message with its place in the mailbox."""

    letter: Letter
    folder: str
    recipients: frozenset[str]  # each as `name_key` gives it


def is_download(data: bytes) -> bool:
    """Recognises a mailbox, also in a format that `received_letters` refuses."""
    signs = _signs(data)
    top = signs[:_TOP_BYTES]
    return bool(_XML.search(signs) or _is_unreadable_format(top) or _csv_start(top))


def received_letters(
    data: bytes, shown_as: str, zone: str, gm: str | None, managers: Collection[str]
) -> list[Letter]:
    """Gives the messages that the mailbox's owner has received, the oldest first.

    `zone` is for times that have none. The names of the GM and the managers help to tell who the owner is.
    """
    within_limit(data, shown_as, MOST_DOWNLOAD_BYTES)
    signs = _signs(data)
    try:
        if _XML.search(signs):
            root = _parsed(decode(data, shown_as), shown_as)
            if root.tag == "phpbb":
                return _in_order([*_of_phpbb(root, zone, gm)][::-1])
            filed = [*_of_vbulletin(root, zone)]
        elif _is_unreadable_format(signs[:_TOP_BYTES]):
            raise scalars.BadValueError(
                _("holds private messages in a format that cannot be read safely; download them as XML")
            )
        else:
            filed = [*_of_csv(decode(data, shown_as), shown_as, zone)]
    except scalars.BadValueError as error:
        raise LeagueError(Problem(error.message, shown_as)) from None
    owner = _owner(filed, gm, managers)
    return _in_order([message.letter for message in filed if not _is_sent_mail(message, owner)])


def _signs(data: bytes) -> str:
    """Gives a text in which the ASCII signs are right, whatever the encoding."""
    return data.replace(b"\0", b"").decode("latin-1")


def _is_unreadable_format(top: str) -> bool:
    """Recognises phpBB's CSV and vBulletin's text, in which a message can pass for the next one's head."""
    is_phpbb = _PHPBB_CSV.search(top) and not _csv_start(top)
    return bool(is_phpbb or _VBULLETIN_TEXT.search(top))


def _in_order(letters: list[Letter]) -> list[Letter]:
    """Sorts by time. Those of one minute keep their order."""
    return sorted(letters, key=lambda letter: letter.sent.timestamp() if letter.sent else 0)


def _letter(number: int, sender: str, date: str, subject: str, text: str, zone: str) -> Letter:
    if number > MOST_MESSAGES:
        raise scalars.BadValueError(_TOO_MANY)
    if not sender.strip():
        raise scalars.BadValueError(_("message {number} has no sender; download them again", number=number))
    return Letter(one_line(sender), _time(date, number, zone), one_line(subject), text)


def one_line(text: str) -> str:
    return " ".join(scalars.CONTROL.sub(" ", text).split())


def _time(typed: str, number: int, zone: str) -> datetime:
    clean = " ".join(typed.split())
    try:
        if re.fullmatch(r"[0-9-]{10}[ T][0-9]{2}:\S+", clean):
            when = datetime.fromisoformat(clean)
            return when if when.tzinfo else when.replace(tzinfo=ZoneInfo(zone))
        if has_time(iso := scalars.when(clean)):
            return moment(iso, zone)
    except (ValueError, scalars.BadValueError):
        pass
    message = _(
        "message {number} has no time such as 2027-03-08 18:42; take the file as the forum gave it",
        number=number,
    )
    raise scalars.BadValueError(message)


# XML


def _parsed(text: str, shown_as: str) -> "Element":
    from defusedxml import DefusedXmlException, ElementTree

    if text.count("<") > _MOST_TAGS:
        raise scalars.BadValueError(_TOO_MANY)
    try:
        # vBulletin writes a message's control characters as they are, which XML forbids.
        root: Element = ElementTree.fromstring(NOT_IN_XML.sub("", text).lstrip(), forbid_dtd=True)
    except DefusedXmlException:
        raise scalars.BadValueError(
            _("declares a document type or entities, which no forum's download does")
        ) from None
    except ElementTree.ParseError as error:
        raise LeagueError(Problem(_DAMAGED, shown_as, error.position[0])) from None
    if root.tag not in ("phpbb", "privatemessages"):
        raise scalars.BadValueError(_DAMAGED)
    return root


def _fields(message: "Element", *names: str) -> list[str]:
    texts = []
    for name in names:
        found = message.findall(name)
        if len(found) != 1 or len(found[0]):
            raise scalars.BadValueError(_DAMAGED)
        texts.append(found[0].text or "")
    return texts


def _of_phpbb(root: "Element", zone: str, gm: str | None) -> Iterator[Letter]:
    for number, message in enumerate(root.iter("privmsg"), 1):
        if message.find("recipient") is not None:
            continue
        sender, date, subject, text = _fields(message, "sender", "date", "subject", "message")
        # Sent mail loses its recipient when it is moved to another folder.
        if gm is None or name_key(sender) != name_key(gm):
            yield _letter(number, sender, date, subject, text, zone)


def _of_vbulletin(root: "Element", zone: str) -> Iterator[_Filed]:
    folders = {message: folder.get("name", "") for folder in root.iter("folder") for message in folder}
    for number, message in enumerate(root.iter("privatemessage"), 1):
        date, *others = _fields(message, "datestamp", "title", "fromuser", "touser", "message")
        yield _filed(number, [date, folders.get(message, ""), *others], zone)


# vBulletin


def _filed(number: int, cells: Sequence[str], zone: str) -> _Filed:
    """Reads the values of `_COLUMNS`. A text has entities only for the signs that the board lacks."""
    date, folder, subject, sender, recipients, text = cells
    text = _NUMBERED_SIGN.sub(lambda entity: html.unescape(entity[0]), text)
    letter = _letter(number, html.unescape(sender), date, html.unescape(subject), text, zone)
    names = re.split(r"[\n;]|, ", html.unescape(recipients))
    return _Filed(letter, folder.strip(), frozenset(map(name_key, names)) - {""})


def _owner(filed: Sequence[_Filed], gm: str | None, managers: Collection[str]) -> str | None:
    """Finds whose mailbox it is: he has sent or received every message."""
    involved, received, by_folder = Counter[str](), Counter[str](), Counter[str]()
    for letter, folder, recipients in filed:
        involved.update({name_key(letter.sender), *recipients})
        received.update(recipients)
        if _SENT_FOLDER.fullmatch(folder):
            by_folder[name_key(letter.sender)] += 1
        elif _INBOX_FOLDER.fullmatch(folder):
            by_folder.update(recipients)
    known = set(map(name_key, managers))

    def likelihood(name: str) -> tuple[int, ...]:
        return involved[name], by_folder[name], name == name_key(gm or ""), name not in known, received[name]

    return max(sorted(involved), key=likelihood, default=None) if received else name_key(gm or "")


def _is_sent_mail(message: _Filed, owner: str | None) -> bool:
    """Tells the owner's own mail, except what he has sent to himself alone for a club of his own."""
    if _SENT_FOLDER.fullmatch(message.folder):
        return True
    return name_key(message.letter.sender) == owner and message.recipients != {owner}


class _CsvStart(NamedTuple):
    delimiter: str
    lines_above: int  # titles and headings
    columns: list[int | None]  # where each of `_COLUMNS` stands
    width: int


def _csv_start(text: str) -> _CsvStart | None:
    """Finds the table by its headings or, since those are translated, by its first row."""
    lines = text[:_TOP_BYTES].splitlines()[:_TOP_LINES]
    for place, line in enumerate(lines):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            headings = [re.sub(r"^[^a-z]+|\W+$", "", cell.casefold()) for cell in cells]
            columns = [_column(headings, names) for names in _COLUMNS.values()]
            is_whole = None not in columns
            if is_whole or (len(columns) - columns.count(None) >= _LEAST_HEADINGS and columns[0] is not None):
                in_order = not is_whole and len(cells) == len(_COLUMNS) and _keeps_order(columns)
                return _CsvStart(delimiter, place + 1, _in_place() if in_order else columns, len(cells))
            if len(cells) >= len(_COLUMNS) and _TIME.fullmatch(cells[0]):
                return _CsvStart(delimiter, place, _in_place(), len(_COLUMNS))
    return None


def _column(headings: Sequence[str], names: Sequence[str]) -> int | None:
    return next((place for place, heading in enumerate(headings) if heading in names), None)


def _keeps_order(columns: Sequence[int | None]) -> bool:
    return all(column in (None, place) for place, column in enumerate(columns))


def _in_place() -> list[int | None]:
    return [*range(len(_COLUMNS))]


def _of_csv(text: str, shown_as: str, zone: str) -> Iterator[_Filed]:
    start = _csv_start(text)
    if start is None or None in start.columns:
        raise scalars.BadValueError(_DAMAGED)
    *above, body = text.split("\n", start.lines_above)
    rows = csv.reader(io.StringIO(body), delimiter=start.delimiter, skipinitialspace=True, strict=True)
    number, line = 0, start.lines_above + 1
    try:
        for cells in rows if len(above) == start.lines_above else ():
            if any(map(str.strip, cells)):
                if len(cells) < start.width or any(cells[start.width :]):
                    raise scalars.BadValueError(_DAMAGED)
                number += 1
                yield _filed(number, [cells[column] for column in start.columns if column is not None], zone)
            line = start.lines_above + rows.line_num + 1
    except scalars.BadValueError as error:
        raise LeagueError(Problem(error.message, shown_as, line)) from None
    except csv.Error:
        raise LeagueError(Problem(_DAMAGED, shown_as, line)) from None
