"""What a report calls clubs and players."""

import re
from functools import lru_cache

from generator.model.match import Match
from generator.model.player import Who
from generator.publish.narrative.wording import Bank, Words

NAME_PART = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*")
NOT_NAMES = frozenset({"Jr", "Sr", "Junior", "Júnior", "Senior", "Van", "Von", "De", "Di", "El", "Le"})
# "FC", "TuS", "1.": such a club is one thing, whatever follows.
ABBREVIATION = re.compile(r"\d+\.|\w*[A-Z]\w*[A-Z]\w*|SpVgg\.?|Spvgg\.?")


class ClubName:
    """Formats as the name, or with `wins|win` as the form that agrees with it. It never takes an article."""

    __slots__ = ("name", "plural")

    def __init__(self, name: str, bank: Bank) -> None:
        words = name.split() or [""]
        self.name = name
        self.plural = not ABBREVIATION.fullmatch(words[0]) and any(
            word.casefold() in bank.plural_words for word in words
        )

    def __format__(self, forms: str) -> str:
        return forms.split("|")[self.plural] if forms else self.name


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
    """The last of two plain words. Any other name stays whole: its surname would be a guess."""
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
        self._people = [
            {
                *[event.who for events in (side.scorers, side.red, side.injured) for event in events or ()],
                *(side.yellow or ()),
            }
            for side in match.sides
        ]
        for people, side in zip(self._people, match.sides, strict=True):
            if side.play:
                people.update([spell.who for spell in side.play.spells])
        self._surnames = [surname(who.name) for people in self._people for who in people]

    def name(self, side: int, who: Who) -> PlayerName | Words:
        name = self._names.get((side, who))
        if name is None:
            name = self._names[side, who] = self._new_name(who)
        return name

    def _new_name(self, who: Who) -> PlayerName | Words:
        if not who.name:
            return Words(self._bank.youth.format(number=who.number))
        short = surname(who.name)
        if self._surnames.count(short) < 2:
            return PlayerName(who.name, short)
        namesakes = sum(other.name == who.name for people in self._people for other in people)
        full = who.name
        if namesakes > 1 and who.number is not None:
            full = self._bank.numbered.format(name=who.name, number=who.number)
        return PlayerName(full, full)
