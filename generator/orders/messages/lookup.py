"""Looks up what a word means. The words are in `words/*.toml`, besides the labels of an order's keys."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.i18n.catalogues import languages
from generator.i18n.language import say
from generator.model.order import ORDER_KEYS, Order
from generator.orders.messages.kinds import Kind
from generator.storage.scalars import folded
from generator.storage.yaml_reader import keys_of

PIECE = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*|[0-9]+|-+>|=>|\S")
_SPELT_MARKS: dict[str, Kind] = {"and": ",", "plus": "+"}  # any other list of `[signs]` is named as its kind
_SCALAR_KEYS: dict[str, Kind] = {"whole": "count_key", "money": "sum_key", "truth": "flag_key"}

Phrase = tuple[str, ...]


class Meaning(NamedTuple):
    kind: Kind = ""
    value: Any = None
    roles: frozenset[str] = frozenset()  # the lists of `words/*.toml` that hold it


class Phrases:
    """Known phrases, each with its meaning."""

    def __init__(self) -> None:
        self.meanings: dict[Phrase, Meaning] = {}
        self.longest: dict[str, int] = {}  # by first word

    def put(self, phrase: Phrase, meaning: Meaning) -> None:
        self.meanings[phrase] = meaning
        self.longest[phrase[0]] = max(len(phrase), self.longest.get(phrase[0], 0))

    def at(self, words: list[str], start: int) -> tuple[int, Meaning]:
        """Gives the length and the meaning of the longest known phrase that starts there."""
        for count in range(min(self.longest.get(words[start], 0), len(words) - start), 0, -1):
            if meaning := self.meanings.get(tuple(words[start : start + count])):
                return count, meaning
        return 0, Meaning()


class Lexicon(Phrases):
    """The words of all languages."""

    def __init__(self) -> None:
        super().__init__()
        self.stems: dict[str, frozenset[str]] = {}
        self.separable: dict[tuple[str, str], Meaning] = {}  # by verb and particle
        self.past_tenses: list[re.Pattern[str]] = []
        self.spelling: dict[str, str] = {}  # the grammar's words, as they are written

    def learn(self, entry: str, meaning: Meaning) -> None:
        """Adds an entry of a list. A word that two lists give a kind keeps the first."""
        if entry.endswith("*"):
            stem = folded(entry[:-1])
            self.stems[stem] = self.stems.get(stem, frozenset()) | meaning.roles
            return
        if "…" in entry:
            verb, particle = map(str.strip, folded(entry).split("…"))
            self.separable[verb, particle] = meaning
            return
        for phrase in _forms_of(entry):
            known = self.meanings.get(phrase)
            self.put(phrase, _both(known, meaning) if known else meaning)
        if meaning.kind or meaning.roles & {"condition", "also"}:
            for word in entry.split():
                if word.isalpha() and len(word) > 2:
                    self.spelling[folded(word)] = word

    def copy(self) -> "Lexicon":
        """Gives the same words, to which others can be added without changing these."""
        other = Lexicon()
        vars(other).update({name: table.copy() for name, table in vars(self).items()})
        return other

    def roles_by_stem(self, word: str) -> frozenset[str]:
        stems = (word[:length] for length in range(min(len(word), 20), 2, -1))
        return next((self.stems[stem] for stem in stems if stem in self.stems), frozenset())

    def spelt(self, words: Sequence[str]) -> str:
        """Gives folded words as they are written."""
        return " ".join(self.spelling.get(word, word) for word in words)


def _forms_of(entry: str) -> Iterable[Phrase]:
    """Gives an entry as it is listed, with hyphens for its spaces, and with spaces for its hyphens."""
    if entry.isalpha():  # as most are
        return [(folded(entry),)]
    return dict.fromkeys(map(pieces_of, (entry, entry.replace(" ", "-"), entry.replace("-", " "))))


def _both(first: Meaning, second: Meaning) -> Meaning:
    kept = first if first.kind else second
    return Meaning(kept.kind, kept.value, first.roles | second.roles)


@cache
def lexicon(language: str = "") -> Lexicon:
    """Gives all languages' words. One that means two things, as "was" does, has the roles of `language`."""
    common, disputed = _common_and_disputed()
    words = common.copy()
    for code, entry, meaning in disputed:
        if language in ("", code) or folded(entry) not in _words_of(language):
            words.learn(entry, meaning)
    return words


@cache
def _common_and_disputed() -> tuple[Lexicon, list[tuple[str, str, Meaning]]]:
    """Learns what holds in a message of any language. Gives the few other entries with their language."""
    common, disputed = Lexicon(), []
    for code, tables in _files().items():
        common.past_tenses.append(re.compile(tables["past_tense"]))
        foreign = frozenset().union(*(_words_of(other) for other in _files() if other != code))
        for entry, meaning in _entries(code):
            if meaning.kind or folded(entry) not in foreign:
                common.learn(entry, meaning)
            else:
                disputed.append((code, entry, meaning))
    for key, described in ORDER_KEYS.items():
        if key not in ("lineup", "statement"):
            for label in (key.replace("_", " "), *(say(described.label, code) for code in languages())):
                common.learn(label, Meaning(kind_of_key(key), key))
    return common, disputed


@lru_cache(50_000)
def pieces_of(text: str) -> Phrase:
    """Cuts a text into folded words, figures and marks."""
    return tuple(PIECE.findall(folded(text).replace("’", "'")))


def language_of(words: Sequence[str]) -> str:
    """Gives the language that knows most of these words."""
    return max(_files(), key=lambda language: sum(word in _words_of(language) for word in words))


def kind_of_key(key: str) -> Kind:
    """Gives the kind of a key's label, which follows from what the key holds."""
    shape = keys_of(Order)[key].shape
    if key == "effort":
        return "effort"
    if key == "statement":  # the grammar never sees it
        return ""
    if shape.kind == "items":
        return "players_key" if shape.parts[0].kind == "player" else "records_key"
    if shape.kind == "mapping":
        if shape.parts[0].kind == "line":
            return "spread_key"
        return "records_key" if shape.parts[1].kind == "text" else "pairs_key"
    return _SCALAR_KEYS.get(shape.kind, "records_key")


@cache
def calendar_words(table: str) -> dict[str, str]:
    """Gives what each word of `months`, `weekdays` or `grounds` stands for, in all languages."""
    values = {}
    for tables in _files().values():
        for value, entries in tables[table].items():
            for entry in entries.split(", "):
                values[entry] = values[folded(entry)] = value
    return values


def statement_labels() -> list[str]:
    """Gives the words that stand before a statement, in all languages."""
    return [label for tables in _files().values() for label in tables["statement"].split(", ")]


@cache
def _files() -> dict[str, dict[str, Any]]:
    files = sorted(Path(__file__).with_name("words").glob("*.toml"))
    return {file.stem: tomllib.loads(file.read_text(encoding="utf-8")) for file in files}


@cache
def _words_of(language: str) -> frozenset[str]:
    return frozenset(folded(entry) for entry, _meaning in _entries(language))


@cache
def _entries(language: str) -> list[tuple[str, Meaning]]:
    """Lists a language's entries, with each ending in the place of a `~`."""
    tables = _files()[language]
    found = []
    for entries, meaning in _lists(tables):
        for entry in " ".join(entries.split()).split(", "):
            for ending in tables["endings"] if "~" in entry else [""]:
                found.append((entry.replace("~", ending), meaning))
    return found


def _lists(tables: dict[str, Any]) -> Iterator[tuple[str, Meaning]]:
    """Yields each list of a language's file with what its entries mean."""
    for line, entries in tables["lines"].items():
        yield entries, Meaning("line", line)
    for key, entries in tables["keys"].items():
        yield entries, Meaning(kind_of_key(key), key)
    for competition, entries in tables["entries"].items():
        yield entries, Meaning("entry", competition)
    for table, role in (("numbers", "spelt"), ("ordinals", "ordinal"), ("scales", "scale")):
        for number, entries in tables[table].items():
            value = int(number) if number.isdigit() else Decimal(number)
            yield entries, Meaning("number", value, frozenset({role}))
    for sign, entries in tables["signs"].items():
        if sign == "training_points":
            yield entries, Meaning("players_key", "training", frozenset({sign}))
        else:
            yield entries, Meaning(_SPELT_MARKS.get(sign, sign), None, frozenset({sign}))
    for table in ("weekdays", "grounds"):
        for entries in tables[table].values():
            yield entries, Meaning(roles=frozenset({"filler"}))
    for table in ("soft", "doubts", "cues"):
        for role, entries in tables[table].items():
            yield entries, Meaning(roles=frozenset({role}))
