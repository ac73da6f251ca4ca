"""The theme's static files and the GM's pictures."""

import re
from collections.abc import Iterator
from functools import partial

from generator.site.context import Page, Site
from generator.site.theme import Theme

NEEDS = re.compile(rb"(?m)^// needs: ([\w./-]+)\r?$")


def league_pages(site: Site) -> Iterator[Page]:
    for name, file in site.theme.static.items():
        content = partial(whole_script, site.theme, name) if file.suffix == ".js" else file.read_bytes
        yield Page(f"static/{name}", content)
    for path, file in site.content.pictures.items():
        yield Page(path, file.read_bytes)


def whole_script(theme: Theme, name: str) -> bytes:
    """Gives a script, after those that the built-in one of its name lists as `// needs: NAME`.

    So neither a page nor a script that a league has copied into its theme need learn of a new file.
    """
    original = theme.builtin / "static" / name
    needed = NEEDS.findall(original.read_bytes()) if original.is_file() else []
    names = [*(found.decode("ascii") for found in needed), name]
    return b"\n".join(theme.static[part].read_bytes() for part in names)
