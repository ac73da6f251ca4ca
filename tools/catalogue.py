"""Lists the texts that lack a German translation, as entries to paste into a catalogue.

python -m tools.catalogue [PATH...]    # only texts from these files or folders
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

from generator.cli.main import help_texts
from generator.i18n.catalogues import LOCALE

ROOT = Path(__file__).parent.parent
EXTRACTORS = {".py": "python", **dict.fromkeys((".html", ".xml", ".svg", ".txt"), "jinja2.ext:babel_extract")}


def catalogue(language: str) -> dict[str, tuple[str, ...]]:
    """Gives each English text's translation: one form, or singular and plural."""
    forms: dict[str, tuple[str, ...]] = {}
    with (LOCALE / language / "messages.po").open("rb") as file:
        for entry in filter(lambda entry: entry.id, read_po(file, charset="utf-8")):
            if isinstance(entry.id, str):
                forms[entry.id] = (str(entry.string),)
            else:
                forms[entry.id[0]] = tuple(entry.string or ())
    return forms


def source_texts(*places: Path) -> Iterator[tuple[Path, tuple[str, ...]]]:
    """Gives each text passed to `_` or `ngettext`, as (singular,) or (singular, plural)."""
    if not places:
        yield from ((ROOT / "generator/cli", (text,)) for text in help_texts())
    for place in places or (ROOT / "generator", ROOT / "themes"):
        for path in [place] if place.is_file() else sorted(place.rglob("*")):
            if path.suffix in EXTRACTORS:
                keywords = {"_": None, "ngettext": (1, 2)}
                found = extract_from_file(
                    EXTRACTORS[path.suffix], path, keywords, options={"silent": "false"}
                )
                for _line, text, _comments, _context in found:
                    yield path, (text,) if isinstance(text, str) else tuple(text)


def main() -> None:
    known = catalogue("de")
    for forms in dict.fromkeys(forms for _path, forms in source_texts(*map(Path, sys.argv[1:]))):
        if not all(known.get(forms[0], ("",))):
            quoted = [json.dumps(form, ensure_ascii=False) for form in forms]
            rest = f'msgid_plural {quoted[1]}\nmsgstr[0] ""\nmsgstr[1] ""' if len(forms) > 1 else 'msgstr ""'
            print(f"msgid {quoted[0]}\n{rest}\n")


if __name__ == "__main__":
    main()
