"""`python -m tools.bench.pictures LEAGUE`: prints the seconds of CPU that its link pictures take."""

import sys
import time
from pathlib import Path

from generator.league import open_league
from generator.model.history import History
from generator.site.contents import open_site
from generator.site.pages import pictures


def cpu_seconds(root: Path) -> float:
    """Counts loading Pillow and the fonts too, but not the stories, which the reports need anyway."""
    league = open_league(root)
    site = open_site(root, History(league.file, (league.current,)))
    site.summary(site.current)
    start = time.process_time()
    for page in pictures.season_pages(site, site.current):
        page.render()
    return time.process_time() - start


if __name__ == "__main__":
    print(f"{cpu_seconds(Path(sys.argv[1])):.3f}")
