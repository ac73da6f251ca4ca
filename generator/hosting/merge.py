"""Which of this folder's changes can stay on top of the remote's. Nothing is written here.

The game is never merged: it is wholly this folder's, or wholly the repository's.
"""

import posixpath
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec

from generator.hosting.own_files import entry_file, is_game, is_kind, is_private, is_tool
from generator.hosting.remote import subfolder
from generator.hosting.scaffold import CHECKSUMS, checksum_on_disk, written_checksums
from generator.league import League, open_league
from generator.model.message import LeagueError, _
from generator.model.units import STRUCK
from generator.storage import git
from generator.storage.loader import PIN
from generator.storage.text import decode
from generator.storage.yaml_reader import parse

# From a path relative to the league to its content; None where there is no such file.
Files = dict[str, bytes | None]
FROM_THE_HOST = ("README.md", ".gitignore")  # GitHub and GitLab offer to start a repository with these


class Sides(NamedTuple):
    """The common start, this folder and the repository. Each has every file that either side has changed."""

    base: Files
    ours: Files
    theirs: Files

    @property
    def incoming(self) -> list[str]:
        return [path for path in self.base if self.theirs[path] != self.base[path]]

    @property
    def local(self) -> Files:
        """Gives what only this folder has done."""
        return {
            path: own for path, own in self.ours.items() if own not in (self.base[path], self.theirs[path])
        }


class Merged(NamedTuple):
    sides: Sides
    kept: Files  # of the local changes, as they are to be
    has_news: bool  # the repository has changed the game, and not as this folder has
    is_replaced: bool  # the repository's game takes the place of this folder's
    agreed: set[str]  # "season/entry" of each entry that both sides have played alike
    generated: set[str]  # the changed files that the tool wrote here for the launchers and workflows
    # None if it does not open, or if neither side has touched the game.
    here: League | None
    published: League | None

    @property
    def files(self) -> Files:
        return self.sides.theirs | self.kept

    @property
    def dropped(self) -> Files:
        return {path: own for path, own in self.sides.local.items() if path not in self.kept}


def merged(root: Path, pushed: str) -> Merged:
    """Works out what this folder is to hold, once it has all of that commit."""
    generated = _generated(root, pushed)
    sides = _sides(root, pushed, generated)
    local = sides.local
    here = published = None
    if any(map(is_game, sides.base)):
        here, published = _opened(root) or league_with(root, sides.base), league_with(root, sides.theirs)
    agreed = _agreed(here, published)
    news = [path for path in sides.incoming if is_game(path) and sides.theirs[path] != sides.ours[path]]
    has_news = any(_entry_of(path) not in agreed for path in news)
    game = {path: own for path, own in local.items() if is_game(path)}
    has_work = any(not _is_new_record(sides, path) for path in game if _entry_of(path) not in agreed)
    is_at_odds = _contradicts(sides, here, published) or was_merged_by_hand(root, pushed)
    is_replaced = is_at_odds or (has_news and has_work)

    kept: Files = {}
    for path, own in game.items():
        is_standing = not (is_replaced or has_news or path in news)
        if is_standing or _is_missing_record(path, own, published) or _is_strike(sides, path, agreed):
            kept[path] = own
    generated = {path for path in local if path in generated or is_tool(path)}
    # An entry without a record is played by the pinned version, so a new pin could change its result.
    needs_old_pin = has_news and (published is None or not published.unrecorded.keys() <= agreed)
    is_renewed_elsewhere = PIN in sides.incoming and sides.theirs[PIN] != sides.ours[PIN]
    is_outdated = is_replaced or is_renewed_elsewhere or (needs_old_pin and PIN in local)
    if not is_outdated and generated.isdisjoint(sides.incoming):
        kept |= {path: local[path] for path in generated}
    for path in sorted(local.keys() - game.keys() - generated):
        if (text := _joined(root, sides, path)) is not None:
            kept[path] = text
    return Merged(sides, kept, has_news, is_replaced, agreed, generated, here, published)


def was_merged_by_hand(root: Path, pushed: str) -> bool:
    """Tells whether `git pull` has joined two different changes of the game, or may have begun to."""

    def changes(*commits: str) -> set[str]:
        changed = git.paths(root, "diff", "--name-only", "--no-renames", "--relative", *commits, "--")
        return {path for path in changed if is_game(path) and not is_kind(path, "results")}

    if git.commit_of(root, "HEAD") is None:
        return False
    merges = git.git(root, "rev-list", "--merges", "--parents", f"{pushed}..HEAD").splitlines()
    for first, second in [["HEAD", pushed], *(row.split()[1:3] for row in merges)]:
        start = git.answer(root, "merge-base", first, second) or git.empty_tree(root)
        differing = changes(first, second)
        if differing & changes(start, first) and differing & changes(start, second):
            return True
    return False


def league_with(root: Path, files: Files) -> League | None:
    """Opens this folder's league with those files in place of its own. Gives None if it does not open."""
    read = {path: content for path, content in files.items() if is_game(path) or path == PIN}
    return _opened(root, read)


def value_in(content: bytes | None, key: str) -> str | None:
    """Gives a value of a YAML file, even if its league does not open."""
    with suppress(LeagueError):
        tree = parse(decode(content or b"", ""), "")
        if isinstance(tree, dict) and tree.get(key):
            return str(tree[key])
    return None


def _opened(root: Path, changes: Files | None = None) -> League | None:
    with suppress(LeagueError):
        return open_league(root, changes=changes)
    return None


def _agreed(here: League | None, published: League | None) -> set[str]:
    """Gives the entries that both sides have played alike, with or without a record."""
    if here is None or published is None:
        return set()
    return {key for key, _digest in here.history.digests.items() & published.history.digests.items()}


def _entry_of(path: str) -> str | None:
    return file.key if (file := entry_file(path)) else None


def _is_new_record(sides: Sides, path: str) -> bool:
    """Recognises a new record, which follows from the other files and so is no change to the game."""
    return is_kind(path, "results") and sides.base[path] is None


def _is_missing_record(path: str, own: bytes | None, published: League | None) -> bool:
    """Tells whether it is the true record of an entry that the repository has played without one."""
    record = published.unrecorded.get(_entry_of(path) or "") if published else None
    return record is not None and is_kind(path, "results") and value_in(own, "digest") == record["digest"]


def _is_strike(sides: Sides, path: str, agreed: set[str]) -> bool:
    """Recognises a struck statement in an order that both sides have played. It changes no game."""
    is_played = is_kind(path, "order") and _entry_of(path) in agreed and sides.theirs[path] is not None
    return is_played and value_in(sides.ours[path], "statement") == STRUCK


def _contradicts(sides: Sides, here: League | None, published: League | None) -> bool:
    """Tells whether work done here is at odds with the records. Mending a broken repository is not."""
    if published is None or published.differences:
        return False
    for path, own in sides.local.items():
        is_final = is_kind(path, "results") or (is_kind(path, "lock") and own is None)
        if is_final and sides.base[path] is not None:
            return True
    return bool(here and here.differences)


def _generated(root: Path, pushed: str) -> set[str]:
    """Gives the launchers and workflows that are as the tool wrote them, or that the tool has removed."""
    written, paths = written_checksums(root), set[str]()
    with suppress(msgspec.DecodeError):
        listed = git.answer(root, "cat-file", "blob", f"{pushed}:./{CHECKSUMS}") or ""
        paths.update(msgspec.json.decode(listed, type=dict[str, str]))
    return {path for path in paths | written.keys() if checksum_on_disk(root, path) == written.get(path)}


def _sides(root: Path, pushed: str, generated: set[str]) -> Sides:
    start = git.answer(root, "merge-base", "HEAD", pushed)
    base, theirs = _tree(root, start) if start else {}, _tree(root, pushed)
    changed = {path for path in {*base, *theirs} if base.get(path) != theirs.get(path)}
    for path in git.changed_since(root, start):
        if is_game(path) or path in generated or is_tool(path):
            changed.add(path)
    paths = sorted(path for path in changed if not is_private(path))
    ours = {path: _plain((root / path).read_bytes()) if (root / path).is_file() else None for path in paths}
    sides = Sides(_contents(root, base, paths), ours, _contents(root, theirs, paths))
    first = min((path for path in theirs if is_game(path) and path.endswith("/season.yaml")), default=None)
    if start is None and first and sides.ours[first] != sides.theirs[first]:
        raise LeagueError(_("the repository holds another league; a new league needs an empty repository"))
    return sides


def _tree(root: Path, commit: str) -> dict[str, str]:
    """Gives the whole repository's files, so a path outside the league starts with `../`."""
    top, inside = git.answer(root, "rev-parse", "--show-cdup") or "", subfolder(root)
    files = git.files_at(root / top, commit)
    return {posixpath.relpath(f"/{path}", f"/{inside}"): blob for path, blob in files.items()}


def _contents(root: Path, tree: Mapping[str, str], paths: list[str]) -> Files:
    present = [path for path in paths if path in tree]
    found = map(_plain, git.blobs(root, [tree[path] for path in present]))
    return {**dict.fromkeys(paths), **dict(zip(present, found, strict=True))}


def _plain(content: bytes) -> bytes:
    """Makes line ends alike, since they are no change.

    Like git, it takes a file with a zero byte for binary.
    """
    return content if b"\0" in content else content.replace(b"\r\n", b"\n")


def _joined(root: Path, sides: Sides, path: str) -> bytes | None:
    """Gives a text with the changes of both sides; None if they have changed the same lines."""
    ours, theirs = sides.ours[path], sides.theirs[path]
    if path in FROM_THE_HOST and sides.base[path] is None and ours and theirs:
        return theirs + b"\n" + ours
    with TemporaryDirectory(prefix="united-") as scratch:
        versions = {"ours": ours, "base": sides.base[path], "theirs": theirs}
        for name, content in versions.items():
            if content is None:
                return None
            (Path(scratch) / name).write_bytes(content)
        done = git.run(root, "merge-file", "--stdout", *(str(Path(scratch) / name) for name in versions))
    return None if done.returncode else done.stdout
