"""The site that a build replaces. A finished season's pages are taken over while nothing in them changes."""

import os
import shutil
from pathlib import Path

from msgspec import Struct, msgpack

from generator.league import FinishedSeason
from generator.site.context import Frame, Summary
from generator.storage.cache import Cache, folder_key, key_of, tool_key

Stamp = tuple[int, int]  # a file's size, and its time in nanoseconds


class WrittenSeason(Struct, frozen=True):
    paths: list[str]
    summary: Summary


class _Kept(Struct, frozen=True):
    """What the cache holds of one season."""

    written: WrittenSeason
    stamps: list[Stamp]  # one for each path


class PreviousSite:
    def __init__(self, frame: Frame, cache: Cache, site: Path, folder: Path) -> None:
        """`folder` is being filled, and will take the place of `site`."""
        self._site, self._folder, self._cache = site, folder, cache
        # A preview or `--out` must not push out what is known of the usual site.
        self._suffix = "pages" if site == (frame.root / "site").resolve() else "pages-elsewhere"
        # All that a season's pages depend on besides the seasons.
        own_files = [folder_key(own) for own in (frame.theme.own, frame.root / "content/rulebook")]
        news = bool(frame.news), frame.has_dated_news
        self._key = key_of(tool_key(), os.fsencode(site), frame.league, own_files, news)

    def take(self, season: FinishedSeason) -> WrittenSeason | None:
        """Puts all of the season's pages into the new folder, or else none."""
        data = self._cache.get(*self._name_and_key(season))
        if data is None:
            return None
        kept = msgpack.decode(data, type=_Kept)
        paths = kept.written.paths
        try:
            if _stamps(self._site, paths) != kept.stamps:  # edited since
                return None
            are_linked = self._bring_over(paths)
        except OSError:
            for path in paths:
                (self._folder / path).unlink(missing_ok=True)
            return None
        if not are_linked:  # a copy has a new time
            self.keep(season, kept.written)
        return kept.written

    def keep(self, season: FinishedSeason, written: WrittenSeason) -> None:
        """Notes the season's pages in the new folder for the next build."""
        kept = _Kept(written, _stamps(self._folder, written.paths))
        self._cache.put(*self._name_and_key(season), msgpack.encode(kept))

    def _name_and_key(self, season: FinishedSeason) -> tuple[str, str]:
        return f"{season.id}.{self._suffix}", key_of(self._key, season.key)

    def _bring_over(self, paths: list[str]) -> bool:
        """Links the files, or copies them on a disk without hard links. Tells whether all are linked."""
        for parent in {path.rpartition("/")[0] for path in paths}:
            (self._folder / parent).mkdir(parents=True, exist_ok=True)
        are_linked = True
        for path in paths:
            source, target = f"{self._site}/{path}", f"{self._folder}/{path}"
            try:
                os.link(source, target)
            except OSError:
                shutil.copyfile(source, target)
                are_linked = False
        return are_linked


def _stamps(folder: Path, paths: list[str]) -> list[Stamp]:
    stamps = []
    for path in paths:
        status = os.stat(f"{folder}/{path}")  # noqa: PTH116 (five times quicker)
        stamps.append((status.st_size, status.st_mtime_ns))
    return stamps
