"""What Markdown would change in a text that is typed like a post: the "1." of "1. FC", and line breaks."""

import re
from itertools import pairwise

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor

NUMBERED = re.compile(r"(?P<indent>(?:> ?)* ?)(?P<number>[0-9]{1,9})\. ")
ITEM = re.compile(r" *(?:[-*+]|[0-9]+\.) ")
WRAPPED = re.compile(r".{60,}[^.!?:\s]\s*")  # a long line that ends in mid-sentence
AFTER_CODE_AND_HTML = 15  # those are out of the text by then


class LinesAsTyped(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Lines(md), "lines_as_typed", AFTER_CODE_AND_HTML)


class _Lines(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return _with_breaks(_with_numbers(lines, self.md.htmlStash.store("<!-- -->")))


def _with_numbers(lines: list[str], divider: str) -> list[str]:
    """Leaves a list only where the numbers count up, and parts it from one before it."""
    numbered = [(at, found) for at, line in enumerate(lines) if (found := NUMBERED.match(line))]
    follows, is_followed = set(), set()
    for (before, first), (after, second) in pairwise(numbered):
        if int(second["number"]) == int(first["number"]) + 1:
            is_followed.add(before)
            follows.add(after)
    result = list(lines)
    for at, found in numbered:
        below = "".join(lines[at + 1 : at + 2])
        has_items = below.startswith("  ") and ITEM.match(below)
        if not (at in follows or at in is_followed or has_items):
            result[at] = f"{found['indent']}{found['number']}\\. {lines[at][found.end() :]}"
        elif at not in follows and not found["indent"] and at != numbered[0][0]:
            result[at] = f"\n{divider}\n\n{lines[at]}"
    return "\n".join(result).split("\n")


def _with_breaks(lines: list[str]) -> list[str]:
    """Ends each line with the two blanks that keep its break, unless an editor has merely wrapped it."""
    result = []
    for line, following in pairwise([*lines, ""]):
        goes_on = line.strip() and following.strip() and not ITEM.match(following)
        result.append(line + "  " if goes_on and not WRAPPED.fullmatch(line) else line)
    return result
