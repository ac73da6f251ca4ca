"""A paste of several posts, each under a line such as "Jürgen schrieb:"."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from generator.model.units import has_time, moment
from generator.orders.downloads import Letter, one_line
from generator.orders.messages.markup import first_order_line
from generator.orders.messages.quotations import QUOTE_SIGN
from generator.storage import scalars
from generator.storage.names import name_key

_MOST_POSTS = 2000  # a longer text is read only for its sealed orders
_LONGEST_HEAD = 200
_VERB = re.compile("schrieb|wrote|said", re.I)  # which is quick to look for
_NAME = r"(?P<name>[^:\n]{1,60}?)"
_WHEN = r"(?P<when>(?:[^:\n]|(?<=[0-9]):(?=[0-9])){1,60})"
_HEADS = [
    re.compile(rf"{head} ?:(?![0-9])(?P<rest>.*)", re.I)
    for head in (
        rf"am {_WHEN},? schrieb {_NAME}",
        rf"on {_WHEN}, {_NAME} wrote",
        rf"{_NAME} (?:schrieb|hat geschrieben|wrote|said)(?: (?:am|on) {_WHEN})?",
    )
]
_TIME = re.compile(r"([0-9]{1,4}[.-][0-9]{1,2}[.-][0-9]{1,4})\D{1,6}([0-9]{1,2}:[0-9]{2})(?! ?[ap]m)", re.I)
_QUOTE_TAG = re.compile(r"\[(/?)(?:quote|zitat)\b", re.I)
_EMPHASIS = re.compile(r"\[/?[biu]\]|\*\*", re.I)
_LEAST_REPEATED = 20  # characters; a greeting may be the same in two posts


class Thread(NamedTuple):
    opening: str  # what stands above the first post
    posts: list[Letter]


class _Head(NamedTuple):
    name: str
    sent: datetime | None
    rest: str  # of its line


def thread_in(text: str, zone: str, managers: Collection[str]) -> Thread | None:
    """Splits a text into its posts. Gives None for one message, even if that quotes others."""
    if not _VERB.search(text):
        return None
    lines = text.split("\n")
    known = set(map(name_key, managers))
    heads = dict(_heads_in(lines, zone, known))
    if not 2 <= len(heads) <= _MOST_POSTS:
        return None
    places = [*heads]
    opening = "\n".join(lines[: places[0]]).strip()
    posts: list[Letter] = []
    said: dict[str, list[str]] = {}  # the texts so far, by sender
    for place, end in zip(places, [*places[1:], len(lines)], strict=True):
        name, sent, rest = heads[place]
        body = "\n".join([rest, *lines[place + 1 : end]]).strip()
        earlier = said.setdefault(name_key(name), [])
        is_another = bool(posts) and name_key(posts[-1].sender) != name_key(name)
        # A copy of a forum's page has the same line above a quote, which belongs to the post that it is in.
        if posts and (not posts[-1].text or (is_another and _repeats(body, earlier))):
            posts[-1] = posts[-1]._replace(text="\n".join([posts[-1].text, *lines[place:end]]).strip())
        else:
            posts.append(Letter(name, sent, "", body))
            earlier.append(body)
    has_manager = any(name_key(post.sender) in known for post in posts)
    is_one_message = all(_starts_with_a_quote(post.text) for post in posts)
    if is_one_message or (opening and (first_order_line(opening) or not has_manager)):
        return None
    return Thread(opening, posts)


def _heads_in(lines: Sequence[str], zone: str, known: Collection[str]) -> Iterator[tuple[int, _Head]]:
    """Yields each head outside a quote, with its place."""
    depth = 0
    for place, line in enumerate(lines):
        is_quoted = depth > 0 or QUOTE_SIGN.match(line)
        for tag in _QUOTE_TAG.finditer(line):
            depth = max(0, depth + (-1 if tag[1] else 1))
        if is_quoted or not _VERB.search(line, 0, _LONGEST_HEAD) or _QUOTE_TAG.match(line.lstrip()):
            continue
        bare = _EMPHASIS.sub("", line).strip()
        found = next(filter(None, (head.match(bare) for head in _HEADS)), None)
        # "Die Zeitung schrieb: ein Skandal" is a sentence.
        if found and (name_key(found["name"]) in known or not found["rest"].strip()):
            yield place, _Head(one_line(found["name"]), _time(found["when"] or "", zone), found["rest"])


def _time(typed: str, zone: str) -> datetime | None:
    if found := _TIME.search(typed):
        with suppress(scalars.BadValueError):
            when = scalars.when(f"{found[1]} {found[2]}")
            return moment(when, zone) if has_time(when) else None
    return None


def _repeats(body: str, earlier: Sequence[str]) -> bool:
    """Tells whether the text begins with words of its sender's earlier posts, and goes on with others."""
    first, _gap, rest = body.partition("\n\n")
    is_telling = len(first) >= _LEAST_REPEATED or first_order_line(first)
    return bool(rest and is_telling) and any(first in text for text in earlier)


def _starts_with_a_quote(text: str) -> bool:
    return bool(QUOTE_SIGN.match(text) or _QUOTE_TAG.match(text))
