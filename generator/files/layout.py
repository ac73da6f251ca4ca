"""Where a league's files are. Paths are relative to the league and have forward slashes."""

import os
import re
from pathlib import Path

from generator.files.scalars import BadValueError, slug
from generator.model.message import _
from generator.model.problem import Problem

YAML_SUFFIXES = (".yaml", ".yml")
# What an entry's folder may hold.
ENTRY_FILES = ("matchday", "results", "lock", "orders/")
STRAY = re.compile(
    r"[.#~].*|.*(?:~|\.bak|\.sw[a-p]|\.tmp|\.orig|\.old|\.backup)|thumbs\.db|desktop\.ini|__macosx|readme(?:\.\w+)?",
    re.IGNORECASE,
)


def is_stray(name: str) -> bool:
    """What systems and editors leave in a folder."""
    return STRAY.fullmatch(name) is not None


def season_folder(season: str) -> str:
    return f"seasons/{season}"


def entry_folder(season: str, entry: str) -> str:
    return f"seasons/{season}/matchdays/{entry}"


def children(root: Path, folder: str) -> list[os.DirEntry[str]]:
    """A folder's entries by name, without the stray ones; none if it is missing."""
    try:
        with os.scandir(root / folder) as found:
            return sorted((each for each in found if not is_stray(each.name)), key=lambda each: each.name)
    except (FileNotFoundError, NotADirectoryError):
        return []


def existing(root: Path, path: str) -> str:
    """The path as it is on disk, where letter case or `.yml` may differ; else as given."""
    if (root / path).exists() or Path(path).is_absolute():
        return path
    folder, _slash, name = path.rpartition("/")
    folder = existing(root, folder) if folder else ""
    names = {name.lower(), name.lower().replace(".yaml", ".yml")}
    name = next((each.name for each in children(root, folder) if each.name.lower() in names), name)
    return f"{folder}/{name}" if folder else name


def listing(root: Path, folder: str, problems: list[Problem], *, strict: bool = True) -> dict[str, str]:
    """A folder's YAML files and subfolders, from the id in lower case (`name/` for a folder) to the path.

    Any other file is a problem if `strict`, since it may be an order that would be lost.
    """
    found: dict[str, str] = {}
    for child in children(root, folder):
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
            problems += [Problem(error.message, path)] if strict or not is_folder else []
            continue
        if key in found:
            problems.append(
                Problem(_("stands for the same as {other}; keep only one", other=found[key]), path)
            )
        found.setdefault(key, path)
    return found


def season_order(season: str) -> list[tuple[int, str]]:
    """Season 9 comes before season 10."""
    return [
        (int(part), "") if part.isdecimal() else (-1, part) for part in re.findall(r"[0-9]+|[^0-9]+", season)
    ]
