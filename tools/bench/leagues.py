"""The benchmark's leagues, made by `autoplay`."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path

from generator.actions.new_league import Founding, init_league
from generator.actions.next_season import OpeningSeason
from generator.actions.play import autoplay
from generator.league import open_league
from generator.storage.yaml_editor import with_key

CLUBS, SEED, LANGUAGE = 18, "bench", "de"
FIRST_DAY = date(2020, 8, 1)


def make_league(root: Path, seasons: int, divisions: int = 1) -> None:
    """Its last season is three matchdays from the end, where the forecast has the most to do."""
    shutil.rmtree(root, ignore_errors=True)
    init_league(root, Founding(CLUBS * divisions, SEED, LANGUAGE, start=FIRST_DAY, divisions=divisions))
    file = root / "league.yaml"
    text = with_key(file.read_text(encoding="utf-8"), file.name, "base_url", "https://example.org/")
    file.write_text(text, encoding="utf-8")
    for number in range(1, seasons):
        autoplay(root, None, SEED)
        OpeningSeason(start=FIRST_DAY + timedelta(weeks=52 * number)).run(root)
    calendar = open_league(root).current.calendar
    autoplay(root, [place for place, entry in enumerate(calendar) if entry.kind == "league"][-3], SEED)


def match_count(root: Path) -> int:
    return sum(len(played.matches) for played in open_league(root).current.played)


@contextmanager
def restored(root: Path) -> Iterator[None]:
    """Takes back what was sent, booked and played meanwhile."""
    matchdays = sorted((root / "seasons").iterdir())[-1] / "matchdays"
    before = set(matchdays.iterdir())
    yield
    for added in (*(set(matchdays.iterdir()) - before), root / "inbox"):
        shutil.rmtree(added, ignore_errors=True)
