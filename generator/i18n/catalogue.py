"""A catalogue as a plain mapping."""

from babel.messages.pofile import read_po

from generator.i18n.language import LOCALE


def catalogue(language: str) -> dict[str, tuple[str, ...]]:
    """Each English text's translation: one form, or singular and plural."""
    forms: dict[str, tuple[str, ...]] = {}
    for path in sorted((LOCALE / language).glob("*.po")):
        with path.open("rb") as file:
            for entry in filter(lambda entry: entry.id, read_po(file, charset="utf-8")):
                if isinstance(entry.id, str):
                    forms[entry.id] = (str(entry.string),)
                else:
                    forms[entry.id[0]] = tuple(entry.string or ())
    return forms
