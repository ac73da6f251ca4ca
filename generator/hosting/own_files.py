"""Which files are the league's own. Any other might be a manager's message, saved in the wrong place."""

import re
from typing import NamedTuple

from generator.storage.folders import is_stray
from generator.storage.layout import INBOX, MARKDOWN, PICTURES
from generator.storage.transaction import WORK

GAME = re.compile(
    r"league\.ya?ml|sealing\.yaml|league-key\.txt"
    r"|seasons/[^/]+/(?:season|calendar|clubs/[^/]+|matchdays/[^/]+/(?:orders/)?[^/]+)\.ya?ml"
)
TEXT, PICTURE = ("|".join(map(re.escape, endings)) for endings in (MARKDOWN, PICTURES))
SITE = re.compile(
    rf"content/(?:news|clubs|rulebook)/.+(?:{TEXT})|content/(?:images|crests)/.+(?:{PICTURE})"
    r"|themes/[^/]+/(?:templates|static)/.+"
)
HOSTING = re.compile(
    r"readme\.md|mailbox\.yaml|licen[cs]e(?:\.md|\.txt)?|\.gitignore|\.gitattributes|\.vscode/settings\.json"
    r"|\.gitlab-ci\.yml|\.gitlab/[^/]+\.yml|\.github/workflows/[^/]+\.ya?ml|united\.(?:cmd|sh|command)"
    r"|tool/(?:(?:requirements|python-version|uv)\.txt|launch\.py|[^/]+\.whl|(?:generated|schemas/[^/]+)\.json)"
)
ENTRY_FILE = re.compile(r"seasons/([^/]+)/matchdays/([^/]+)/(?:orders/([^/]+)|(\w+))\.ya?ml")


class EntryFile(NamedTuple):
    season: str
    entry: str
    kind: str  # "order", "matchday", "results" or "lock"
    club: str | None

    @property
    def key(self) -> str:
        return f"{self.season}/{self.entry}"


def is_own(path: str) -> bool:
    lower = path.lower()
    is_site = SITE.fullmatch(lower) is not None and not is_litter(path)
    return is_game(path) or is_site or HOSTING.fullmatch(lower) is not None


def is_game(path: str) -> bool:
    """Tells whether the replay, or a lock, depends on the file."""
    return GAME.fullmatch(path.lower()) is not None and not is_litter(path)


def is_tool(path: str) -> bool:
    return path.startswith("tool/") and is_own(path)


def is_private(path: str) -> bool:
    return path.lower().partition("/")[0] in (INBOX, WORK)


def is_litter(path: str) -> bool:
    return any(map(is_stray, path.split("/")))


def entry_file(path: str) -> EntryFile | None:
    found = ENTRY_FILE.fullmatch(path.lower())
    return EntryFile(found[1], found[2], found[4] or "order", found[3]) if found else None


def is_kind(path: str, *kinds: str) -> bool:
    return (file := entry_file(path)) is not None and file.kind in kinds
