"""The theme's static files and the GM's pictures."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from generator.site.context import Page, Site

NEEDS = re.compile(rb"(?m)^// needs: ([\w./-]+)\r?$")


def league_pages(site: Site) -> Iterator[Page]:
    static = site.theme.static
    for name, file in static.items():
        content = partial(_script, file, static) if file.suffix == ".js" else file.read_bytes
        yield Page(f"static/{name}", content)
    for path, file in site.content.pictures.items():
        yield Page(path, file.read_bytes)


def _script(file: Path, static: Mapping[str, Path]) -> bytes:
    """Gives a script with those in front of it that its lines `// needs: NAME` name.

    So a page that a league has copied into its theme need not learn of a new file.
    """
    script = file.read_bytes()
    names = [name.decode("ascii") for name in NEEDS.findall(script)]
    return b"".join([*(static[name].read_bytes() + b"\n" for name in names if name in static), script])
