"""Chooses phrases from a language's bank and fills them in. The files in `phrases/` explain their fields."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path
from zlib import crc32

from msgspec import Struct, convert

from generator.model.league import names_the_computer
from generator.model.match import Match, Side
from generator.model.player import Who

NAME_PART = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*")
CASES = ("nom", "acc", "dat")
ORDINAL = re.compile(r"\d+\.")
SHORTEST_ENDING = 5  # of a plural word that counts at the end of a compound, as in "Moorwölfe"
NOT_NAMES = frozenset({"Jr", "Sr", "Junior", "Júnior", "Senior", "Van", "Von", "De", "Di", "El", "Le"})


class Bank(Struct, frozen=True, eq=False):
    score_sign: str
    home_first: bool  # in a score during the match; otherwise the leading club's goals come first
    conjunction: str
    numbers: tuple[str, ...]  # from 0
    ordinals: tuple[str, ...]
    ordinal_endings: dict[str, str]  # by last two digits, else by last digit, else under ""
    youth: str
    unnamed: str
    numbered: str
    computer: dict[str, str]  # the manager of a vacant club, by case, and under "" without an article
    phrases: dict[str, tuple[str, ...]]
    clubs_are_plural: bool = False
    # For a language in which a club's name has a gender: the words that reveal it, and its articles by case.
    gender_words: dict[str, frozenset[str]] = {}
    articles: dict[str, dict[str, str]] = {}
    # For a name that starts with the plural's article, which may also be the feminine one.
    plural_endings: tuple[str, ...] = ()
    singular_endings: tuple[str, ...] = ()
    prepositions: frozenset[str] = frozenset()


@cache
def phrase_bank(language: str) -> Bank:
    path = Path(__file__).with_name("phrases") / f"{language}.toml"
    return convert(tomllib.loads(path.read_text(encoding="utf-8")), Bank)


class Words(str):
    """Our own words. Unlike a name, they take a capital at the start of a sentence."""


class Score(Words):
    def __format__(self, form: str) -> str:
        if form == "a":
            return ("an " if self.startswith(("8", "11", "18")) else "a ") + self
        return str(self)


class Number:
    """Formats as digits, as `word`, `nth` (third) or `th` (3rd), or as `one goal|# goals`."""

    __slots__ = ("bank", "value")

    def __init__(self, value: int, bank: Bank) -> None:
        self.value, self.bank = value, bank

    def __format__(self, form: str) -> str:
        value, bank, digits = self.value, self.bank, str(self.value)
        if form == "nth" and value < len(bank.ordinals):
            return bank.ordinals[value]
        if form in ("nth", "th"):
            endings = bank.ordinal_endings
            return digits + (endings.get(digits[-2:]) or endings.get(digits[-1]) or endings[""])
        if not form:
            return digits
        word = bank.numbers[value] if 0 <= value < len(bank.numbers) else digits
        return word if form == "word" else form.split("|")[value != 1].replace("#", word)


class Writer:
    """Words one season's reports in order. It goes round each kind's phrases, so that none returns soon."""

    def __init__(self, bank: Bank, season_id: str) -> None:
        self.bank = bank
        self._start = crc32(season_id.encode("utf-8"))
        self._uses: Counter[str] = Counter()
        self._uses_today: Counter[str] = Counter()
        self._last_sentence = ""
        self._last_start: object = None

    def turn_to_next_entry(self) -> None:
        self._uses_today.clear()

    def has_fresh(self, kind: str) -> bool:
        """Tells whether the kind has a phrase that this entry has not used."""
        return self._uses_today[kind] < len(self.bank.phrases.get(kind, ()))

    def wear(self, kind: str) -> float:
        """Gives how often each of the kind's phrases has been used this season."""
        return self._uses[kind] / len(self.bank.phrases[kind])

    def choose(self, kinds: Sequence[str]) -> str:
        """Gives the next phrase of the first kind that has a fresh one, or else of the last kind."""
        kind = next(filter(self.has_fresh, kinds), kinds[-1]) if len(kinds) > 1 else kinds[0]
        pool = self.bank.phrases[kind]
        phrase = pool[(self._start + self._uses[kind]) % len(pool)]
        self._uses[kind] += 1
        self._uses_today[kind] += 1
        return phrase

    def part(self, *kinds: str, **fields: object) -> Words:
        """Words a piece of a sentence."""
        return Words(self.choose(kinds).format_map(fields))

    def sentence(self, *kinds: str, **fields: object) -> str:
        """Words the next sentence, if it can with a phrase that follows well on the last."""
        for _attempt in self.bank.phrases[kinds[-1]]:
            phrase = self.choose(kinds)
            if self._may_start(*_first_field(phrase, fields)):
                break
        return self.filled(phrase, fields)

    def _may_start(self, first: object, form: str) -> bool:
        """Refuses the name that began the last sentence, and one such as "1. FC Aue" right after a score."""
        if not isinstance(first, Name):
            return True
        is_figure = _ends_in_figure(self._last_sentence) and format(first, form)[0].isdecimal()
        return first is not self._last_start and not is_figure

    def filled(self, phrase: str, fields: Mapping[str, object]) -> str:
        text, first = phrase.format_map(fields), _first_field(phrase, fields)[0]
        if isinstance(first, (Words, Number)):
            text = text[0].upper() + text[1:]
        self._last_sentence, self._last_start = text, first
        # A name such as "Birkenau e. V." brings its own full stop.
        return text[:-1] if text.endswith("..") else text

    def number(self, value: int) -> Number:
        return Number(value, self.bank)

    def score(self, first: int, second: int) -> Score:
        return Score(f"{first}{self.bank.score_sign}{second}")

    def running_score(self, home: int, away: int) -> Score:
        return self.score(home, away) if self.bank.home_first or home > away else self.score(away, home)

    def listing(self, items: Sequence[str]) -> "Name":
        if len(items) == 1:
            return Name(items[0])
        return Name(f"{', '.join(items[:-1])} {self.bank.conjunction} {items[-1]}", is_plural=True)

    def paragraph(self, sentences: Iterable[str]) -> str:
        """Joins sentences. Where a figure follows a figure after all, an "and" parts them."""
        text = ""
        for sentence in sentences:
            if _ends_in_figure(text) and sentence[0].isdecimal():
                text += f" {self.bank.conjunction.capitalize()}"
            text += f" {sentence}"
        return text[1:]


def _first_field(phrase: str, fields: Mapping[str, object]) -> tuple[object, str]:
    """Gives the value with which the phrase starts, if it starts with a field, and its form."""
    if phrase[0] != "{":
        return None, ""
    key, _colon, form = phrase[1 : phrase.index("}")].partition(":")
    return fields[key], form


def _ends_in_figure(sentence: str) -> bool:
    return sentence[-2:-1].isdecimal()


# What a report calls clubs, managers and players.


class Name:
    """Formats as the bare name; with `dat` or `Dat` in that case; with `wins|win` as the verb that agrees."""

    __slots__ = ("_bare", "_cases", "_is_plural")

    def __init__(self, bare: str, cases: Mapping[str, str] | None = None, *, is_plural: bool = False) -> None:
        """`cases` has the forms that start with an article of ours."""
        self._bare, self._cases, self._is_plural = bare, cases or {}, is_plural

    @property
    def takes_article(self) -> bool:
        return bool(self._cases)

    def __format__(self, form: str) -> str:
        if "|" in form:
            return form.split("|")[self._is_plural]
        declined = self._cases.get(form.lower())
        if declined is None:
            return self._bare
        return declined if form.islower() else declined[0].upper() + declined[1:]


class Introduced:
    """Formats as the club, with its manager in brackets the first time."""

    __slots__ = ("_club", "_note")

    def __init__(self, club: Name, manager: Name) -> None:
        self._club, self._note = club, f" ({manager})"

    def __format__(self, form: str) -> str:
        if "|" in form:
            return format(self._club, form)
        note, self._note = self._note, ""
        return format(self._club, form) + note


def manager_name(manager: str, bank: Bank) -> Name:
    """Gives a manager's name. It takes no article, since it tells nothing of a gender."""
    if names_the_computer(manager):
        return Name(bank.computer[""], {case: bank.computer[case] for case in CASES})
    return Name(manager)


@lru_cache(maxsize=1024)
def club_name(name: str, bank: Bank) -> Name:
    """Gives a club's name with the articles that are safe, and in the number that it reveals."""
    first, _space, rest = name.partition(" ")
    has_own_article = bool(rest) and first.casefold() == bank.articles.get("plural", {}).get("nom")
    stem = rest if has_own_article else name
    words = [word.casefold().rstrip(".") for word in stem.split() if not ORDINAL.fullmatch(word)]
    gender, place = _revealed_gender(words, bank)
    if has_own_article and words:
        if gender != "plural":
            gender, place = _gender_after_article(words, bank)
    elif not gender or (place and not (place == 1 and words[0].endswith("er") and words[0] != "der")):
        # "der SV Aue" and "der Auer SV"; but in "Rote Teufel" or "Aue SV" an article would not fit.
        return Name(name, is_plural=bank.clubs_are_plural or gender == "plural")
    cases = {case: f"{article} {stem}" for case, article in bank.articles[gender].items()}
    has_adjective = gender == "feminine" and has_own_article and place > 0
    if has_adjective or (gender == "plural" and not words[place].endswith(("n", "s"))):
        del cases["dat"]  # it would take "der Alten Dame" or "den Sportfreunden"
    # A headline does without the article, unless the next word's ending needs it.
    bare = stem if place == 0 and not words[0].endswith("en") else name
    return Name(bare, cases, is_plural=gender == "plural")


def _revealed_gender(words: Sequence[str], bank: Bank) -> tuple[str, int]:
    """Gives the gender of the first word that reveals one, and its place."""
    plurals = tuple(word for word in bank.gender_words.get("plural", ()) if len(word) >= SHORTEST_ENDING)
    for place, word in enumerate(words):
        for gender, revealing in bank.gender_words.items():
            if word in revealing:
                return gender, place
        if word.endswith(plurals):
            return "plural", place
    return "", 0


def _gender_after_article(words: Sequence[str], bank: Bank) -> tuple[str, int]:
    """Tells "Die Cardinals" and "Die Roten Teufel" from "Die Macht vom Rhein", and gives the noun's place."""
    group = [*takewhile(lambda word: word not in bank.prepositions, words)] or words
    noun = group[-1]
    if len(group) > 1 and group[0].endswith(("e", "en")):  # an adjective shows the number
        is_plural = group[0].endswith("en")
    else:
        is_plural = noun.endswith(bank.plural_endings) and not noun.endswith(bank.singular_endings)
    return "plural" if is_plural else "feminine", len(group) - 1


class PlayerName:
    """Formats in full the first time, and as the surname from then on."""

    __slots__ = ("next", "short")

    def __init__(self, full: str, short: str) -> None:
        self.next, self.short = full, short

    def __format__(self, _form: str) -> str:
        name, self.next = self.next, self.short
        return name


@lru_cache(maxsize=4096)
def surname(name: str) -> str:
    """Gives the last of two plain words. Any other name stays whole: its surname would be a guess."""
    parts = name.split()
    plain = all(
        NAME_PART.fullmatch(part) and part[0].isupper() and not part.isupper() and part not in NOT_NAMES
        for part in parts
    )
    return parts[1] if plain and len(parts) == 2 else name


class Cast:
    """The players of one match, named so that no two can be confused."""

    def __init__(self, match: Match, bank: Bank) -> None:
        self._bank = bank
        self._names: dict[tuple[int, Who], PlayerName | Words] = {}
        self._all_names = [name for side in match.sides for name in _names_in(side)]
        self._surnames = list(map(surname, self._all_names))

    def name(self, side: int, who: Who) -> PlayerName | Words:
        name = self._names.get((side, who))
        if name is None:
            name = self._names[side, who] = self._new_name(who)
        return name

    def _new_name(self, who: Who) -> PlayerName | Words:
        if not who.name:
            return Words((self._bank.youth if who.youth else self._bank.unnamed).format(number=who.number))
        short = surname(who.name)
        if self._surnames.count(short) < 2:
            return PlayerName(who.name, short)
        full = who.name
        if self._all_names.count(full) > 1 and who.number is not None:
            full = self._bank.numbered.format(name=full, number=who.number)
        return PlayerName(full, full)


def _names_in(side: Side) -> list[str]:
    """Gives a name for each player known to have played."""
    if side.play:
        return [spell.who.name for spell in side.play.spells]
    people = {event.who for events in (side.scorers, side.red, side.injured) for event in events or ()}
    return [who.name for who in people.union(side.yellow or ())]
