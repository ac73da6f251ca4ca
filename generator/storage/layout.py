"""Where a league's files are, those of its inbox included.

Paths are relative to the league and have forward slashes.
"""

import os
import re
from collections.abc import Collection, Sequence
from itertools import count
from pathlib import Path

from generator.model.message import LeagueError, Problem, _
from generator.storage.folders import Overlay, Readable, is_stray
from generator.storage.scalars import BadValueError, slug
from generator.storage.text import read_text
from generator.storage.transaction import IGNORE_ALL, Changes

YAML_SUFFIXES = (".yaml", ".yml")
MARKDOWN = (".md", ".markdown")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")  # no SVG, which may hold scripts
# What an entry's folder may hold.
ENTRY_FILES = ("matchday", "results", "lock", "orders/")

INBOX = "inbox"
# In an entry's folder of the inbox; they hold no order that is played as it lies there.
KEPT_FOLDERS = ("replaced", "received", "kept", "salts", "locked", "sealed")
SENDER = "# manager: "
# Goes with every change that writes to the inbox, in case the league's own .gitignore is gone.
HIDE_FROM_GIT: Changes = {f"{INBOX}/.gitignore": IGNORE_ALL}


def season_folder(season: str) -> str:
    return f"seasons/{season}"


def entry_folder(season: str, entry: str) -> str:
    return f"seasons/{season}/matchdays/{entry}"


def season_order(season: str) -> list[tuple[int, str]]:
    """Gives the key by which season 9 comes before season 10."""
    return [
        (int(part), "") if part.isdecimal() else (-1, part) for part in re.findall(r"[0-9]+|[^0-9]+", season)
    ]


def children(root: Path, folder: str) -> list[os.DirEntry[str]]:
    """Gives a folder's entries by name, without the stray ones; none if it is missing."""
    try:
        with os.scandir(root / folder) as found:
            return sorted(
                (child for child in found if not is_stray(child.name)), key=lambda child: child.name
            )
    except (FileNotFoundError, NotADirectoryError):
        return []


def existing(root: Readable, path: str) -> str:
    """Gives the path as it is on disk, where letter case or `.yml` may differ; else as given."""
    if (root / path).exists() or Path(path).is_absolute():
        return path
    folder, _slash, name = path.rpartition("/")
    folder = existing(root, folder) if folder else ""
    names = {name.lower(), name.lower().replace(".yaml", ".yml")}
    name = next((child.name for child in _held_in(root / folder) if child.name.lower() in names), name)
    return f"{folder}/{name}" if folder else name


def listing(root: Readable, folder: str, problems: list[Problem], *, strict: bool = True) -> dict[str, str]:
    """Gives a folder's YAML files and subfolders, from the id to the path.

    An id is in lower case, and that of a folder ends with a slash. Any other file is a problem if `strict`,
    since it may be an order that would be lost.
    """
    found: dict[str, str] = {}
    for child in _held_in(root / folder):
        path, is_folder = f"{folder}/{child.name}" if folder else child.name, child.is_dir()
        stem, dot, suffix = (child.name, "", "") if is_folder else child.name.rpartition(".")
        if not is_folder and (dot + suffix).lower() not in YAML_SUFFIXES:
            if strict or ".yaml" in child.name.lower():
                problems.append(
                    Problem(_("is not read: give it the ending .yaml, or move it elsewhere"), path)
                )
            continue
        try:
            key = slug(stem) + ("/" if is_folder else "")
        except BadValueError as error:
            if strict or not is_folder:
                problems.append(Problem(error.message, path))
            continue
        if key in found:
            problems.append(
                Problem(_("stands for the same as {other}; keep only one", other=found[key]), path)
            )
        found.setdefault(key, path)
    return found


def _held_in(folder: Readable) -> Sequence[Path | Overlay | os.DirEntry[str]]:
    return folder.children() if isinstance(folder, Overlay) else children(folder, "")


# Orders wait in the inbox, where git does not see them. `inbox/<season>/<entry>/<club>.yaml` is for that
# entry. A file put straight into `inbox/` is for the next that has something to roll.


def inbox_folder(season: str, entry: str) -> str:
    return f"{INBOX}/{season}/{entry}"


def waiting_orders(root: Path, season: str, entry: str, *, is_next: bool = True) -> dict[str, str]:
    """Gives the path of each club's order. Raises `LeagueError` if a file cannot be told."""
    problems: list[Problem] = []
    found = listed_orders(root, season, entry, problems, is_next=is_next)
    if problems:
        raise LeagueError(*problems)
    return found


def listed_orders(
    root: Path, season: str, entry: str, problems: list[Problem], *, is_next: bool = True
) -> dict[str, str]:
    """Gives the path of each club's order, and notes what is wrong in `problems`."""
    found: dict[str, str] = {}
    for folder in (inbox_folder(season, entry), *([INBOX] if is_next else [])):
        # Messages and workbooks may lie in the inbox itself until `orders add` takes them.
        for club, path in listing(root, folder, problems, strict=folder != INBOX).items():
            if club in found:
                problems.append(
                    Problem(_("stands for the same as {other}; keep only one", other=found[club]), path)
                )
            elif not club.endswith("/"):
                found[club] = path
    return dict(sorted(found.items()))


def free_name(root: Path, stem: str, taken: Collection[str], suffix: str = ".yaml") -> str:
    """Gives the first numbered path that is neither on disk nor `taken`."""
    names = (f"{stem}-{number}{suffix}" for number in count(1))
    return next(name for name in names if name not in taken and not (root / name).exists())


def kept_seed_path(season: str, entry: str) -> str:
    """Gives the place of a seed that was drawn or used once, so that its entry never gets a second roll."""
    return f"{inbox_folder(season, entry)}/kept/seed.txt"


def kept_seed(root: Path, season: str, entry: str) -> str | None:
    path = kept_seed_path(season, entry)
    return read_text(root / path, path).removesuffix("\n") if (root / path).exists() else None


def stamped(text: str, manager: str | None) -> str:
    """Notes the sender in an order's text, so that it lapses if the club changes its manager."""
    return f"{SENDER}{manager or ''}\n{text}"


def sender_of(text: str) -> str | None:
    """Reads the stamp. Gives None for an order without one, such as one that the GM typed."""
    first = text.partition("\n")[0] + " "
    return first.removeprefix(SENDER).strip() if first.startswith(SENDER) else None
