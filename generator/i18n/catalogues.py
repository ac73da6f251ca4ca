"""The tool's languages. English is the source, and `locale/` has a catalogue for each other."""

import gettext
from functools import cache
from pathlib import Path

SOURCE = "en"
LOCALE = Path(__file__).parent / "locale"


def languages() -> tuple[str, ...]:
    return tuple(sorted({SOURCE, *(folder.name for folder in LOCALE.iterdir() if folder.is_dir())}))


@cache
def translations(language: str) -> gettext.NullTranslations:
    """Gives the language's catalogue, which `hatch_build.py` has compiled."""
    if language == SOURCE:
        return gettext.NullTranslations()
    with (LOCALE / language / "messages.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
