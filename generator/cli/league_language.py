"""The language in which a command starts. It is kept in the cache, so that `--help` need not read YAML."""

from contextlib import suppress
from pathlib import Path

from generator import __version__
from generator.model.message import LeagueError
from generator.storage.cache import Cache, key_of
from generator.storage.text import read_bytes


def starting_language(root: Path, files: list[Path], *, use_cache: bool) -> str:
    """Gives the language of the league whose `league.yaml` is among these files."""
    cache, key = Cache(root), _key(files) if use_cache else None
    if key and (kept := cache.get("language", key)):
        return kept.decode("ascii")
    from generator.storage.loader import league_language

    language = league_language(root)
    if key and cache.exists() and _key(files) == key:
        cache.put("language", key, language.encode("ascii"))
    return language


def _key(files: list[Path]) -> str | None:
    with suppress(LeagueError):
        return key_of(__version__, [read_bytes(file, file.name) for file in files])
    return None
