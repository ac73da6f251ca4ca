"""Finds what looks like a typed order in a text that is not read as one, such as a sealed thread."""

import re

from generator.orders.messages.words.lexicon import KEYS, LINE, lexicon, pieces_of

MARKUP = re.compile(r"</?[a-z][^<>]{0,500}>|\[/?[a-z][^\[\]]{0,100}\]", re.IGNORECASE)
# A word before a colon or a number, such as "Sturm:" or "effort 4".
LABEL = re.compile(r"(?<![\w/-])([^\W\d_]{1,30})(?=[ \t]{0,3}(?::[ \t]{0,3}\w|[ \t][0-9]+\b))")


def first_order_line(text: str) -> str | None:
    """From the word on that names a line of the team or a key of an order."""
    plain, meanings = MARKUP.sub("", text), lexicon().meanings
    for label in LABEL.finditer(plain):
        if (meaning := meanings.get(pieces_of(label[1]))) and meaning.kind in (LINE, *KEYS):
            return plain[label.start() : label.start() + 100].partition("\n")[0]
    return None
