"""What the inbox remembers about its orders: when each was sent, and which still need the GM."""

from hashlib import sha256
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from generator.model.message import LeagueError, Problem, _
from generator.proof import beacon
from generator.storage import layout
from generator.storage.transaction import NewFiles

JOURNAL = f"{layout.INBOX}/kept/journal.json"
CODE_DIGITS = 6
ID_DIGITS = 16

# Why an order does not count, or counts only with a doubt. `cases.py` has the words for each.
Reason = Literal[
    "older",
    "typed-is-newer",
    "sealed-is-newer",
    "new-manager",
    "other-key",
    "other-round",
    "readable",
    "closed",
    "overtaken",
    "damaged",
    "forged",
    "late",
    "void",
    "no-match",
    "lineup-readable",
    "lineup-replaced",
    "unclear",
]


class Moment(Struct, frozen=True, order=True):
    milliseconds: int  # since 1970
    is_exact: bool = True  # else the order was taken in then, and may have been sent earlier


class Case(Struct, frozen=True):
    """An order that will not be played as its manager expects."""

    entry: str  # season/entry
    club: str
    reason: Reason
    order: str  # its id
    sent: Moment | None = None

    @property
    def code(self) -> str:
        """Gives what the GM types to name the case."""
        return sha256(msgspec.json.encode(self)).hexdigest()[:CODE_DIGITS]


class Tie(Struct, frozen=True):
    """The club for which a sender writes who is not its manager by name."""

    club: str
    manager: str | None  # of that club when it was tied


class Journal(Struct, omit_defaults=True):
    sent: dict[str, Moment] = {}  # by an order's id
    removed: list[str] = []  # sealed orders that the GM took out, so that a paste does not bring them back
    renewed: dict[str, int] = {}  # orders that were sent again, with how many locks their entry had then
    pasted: int = 0  # when sealed orders were last taken in
    cases: list[Case] = []  # those that no longer follow from the inbox
    done: list[str] = []  # the codes of the cases that the GM has dealt with
    # Of the GM's mailbox. An entry is a "season/entry" that was the next one then.
    messages: dict[str, str] = {}  # the entry for each message that was taken in or left out, by its id
    read: dict[str, int] = {}  # by entry: the time of the managers' newest message in any download
    since: dict[str, str] = {}  # by entry: from when on messages count, if the GM has said so
    ties: dict[str, Tie] = {}  # by the sender's name

    def add(self, case: Case) -> None:
        if case not in self.cases and case.code not in self.done:
            self.cases.append(case)

    def changes(self, root: Path) -> NewFiles:
        """Gives the change that saves it, if it differs from the stored one."""
        if self == read_journal(root):
            return {}
        return {**layout.HIDE_FROM_GIT, JOURNAL: msgspec.json.format(msgspec.json.encode(self), indent=1)}


def read_journal(root: Path) -> Journal:
    try:
        return msgspec.json.decode((root / JOURNAL).read_bytes(), type=Journal)
    except FileNotFoundError:
        return Journal()
    except (msgspec.DecodeError, UnicodeDecodeError):
        message = _(
            "is damaged. Restore it from a backup, or delete it: the orders stay, but no longer have the "
            "times at which they were sent"
        )
        raise LeagueError(Problem(message, JOURNAL)) from None


def order_id(entry: str, club: str, content: str) -> str:
    """Names an order of a "season/entry" by its content: a typed order's text, or a sealed one's
    fingerprint.
    """
    digest = sha256("\n".join(content.splitlines()).encode("utf-8")).hexdigest()
    return f"{entry}/{club}/{digest[:ID_DIGITS]}"


def now() -> int:
    return round(beacon.now() * 1000)
