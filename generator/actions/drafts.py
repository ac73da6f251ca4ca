"""The mark of a draft in a text's front matter, which the desk shows as a tick box."""

import re

from generator.site.texts import BLOCK
from generator.storage.scalars import TRUTH

MARK = re.compile(r"""(?im)^[ \t]*(?:draft|entwurf) ?:[ \t]*["']?(\w+)["']?[ \t]*\n""")
EMPTY_BLOCK = re.compile(r"\s*---\s*(?:---|\.\.\.)\s*")


def without_mark(text: str) -> tuple[str, bool]:
    """Gives the text without its mark, and whether it is a draft. A mark that says neither stays."""
    block = BLOCK.match(text)
    mark = block and MARK.search(block[0])
    if not (block and mark and mark[1].lower() in TRUTH):
        return text, False
    rest = text[: mark.start()] + text[mark.end() : block.end()]
    return ("" if EMPTY_BLOCK.fullmatch(rest) else rest) + text[block.end() :], TRUTH[mark[1].lower()]


def with_mark(text: str) -> str:
    """Makes the text a draft."""
    text = without_mark(text)[0]
    if BLOCK.match(text):
        return text.lstrip().replace("\n", "\ndraft: true\n", 1)
    return f"---\ndraft: true\n---\n{text}"
