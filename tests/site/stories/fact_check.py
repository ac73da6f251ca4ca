"""Reads a finished report as a stranger would, and compares all that it says with the record.

Of how stories are made it knows only the banks: each sentence must be one of their phrases, and `claims`
says what makes a phrase of that kind true.
"""

import re
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

from generator.site.disclosure import redacted
from generator.site.stories.story import stories
from tests.site.stories.claims import CLAIMS, Record, View
from tests.site.stories.leagues import PLURALS

PHRASES = Path(__file__).parents[3] / "generator/site/stories/phrases"
CLUBS, MANAGERS = ("club", "other", "w", "l", "home", "away"), ("m", "om")
SCORES = ("score", "lost", "kicks", "running")
# The fields that hold a phrase of their own, with the start of its kinds.
PARTS = {"when": "when", "points": "points_", "stage": "stage_", "first": "place_", "second": "place_"}
NOT_SENTENCES = ("head_", "open_", "bill_", "by_", "note_", *PARTS.values())
ARTICLE, NUMBER = "(?:[Dd](?:er|ie|en|em) )?", r"\d+(?:\.|st|nd|rd|th)?|[^\W\d]+|<1|>99"
SCORER = r"§P\d+§(?: \([^)]*\))?"
FIGURE_AFTER_SCORE = re.compile(r"\d[:–]\d+[.:;,]? \d")


class Reader:
    def __init__(self, language):
        self.bank = tomllib.loads((PHRASES / f"{language}.toml").read_text(encoding="utf-8"))
        self.values = {word: n for key in ("numbers", "ordinals") for n, word in enumerate(self.bank[key])}
        self.phrases = [
            (kind, phrase, re.compile(self._pattern(phrase, "(") + r"(?= |$)", re.IGNORECASE))
            for kind, pool in self.bank["phrases"].items()
            for phrase in pool
        ]
        self.sentences = [entry for entry in self.phrases if not entry[0].startswith(NOT_SENTENCES)]

    def of(self, start):
        return [entry for entry in self.phrases if entry[0].startswith(start)]

    def _pattern(self, phrase, group="(?:"):
        pattern = ""
        for words, field, form, _conversion in Formatter().parse(phrase):
            pattern += re.escape(words) + (f"{group}{self._field(field, form)})" if field else "")
        return pattern

    def _any(self, start):
        pools = [pool for kind, pool in self.bank["phrases"].items() if kind.startswith(start)]
        return "|".join(self._pattern(phrase) for pool in pools for phrase in pool)

    def _field(self, field, form):
        def listing(item):
            return f"(?:{item})(?:(?:, | {self.bank['conjunction']} )(?:{item}))*"

        if "|" in form:
            return "|".join(re.escape(option).replace(r"\#", r"\w+") for option in form.split("|"))
        if field in PARTS:
            return self._any(PARTS[field])
        patterns = {
            **dict.fromkeys(CLUBS, rf"{ARTICLE}§C\d§(?: \(§B\d§\))?"),
            **dict.fromkeys(MANAGERS, rf"{ARTICLE}§[BC]\d§"),
            **dict.fromkeys(SCORES, r"(?:an? )?\d+[:–]\d+"),
            **dict.fromkeys(("scorers", "replies"), listing(SCORER)),
            "player": r"§P\d+§",
        }
        if field in ("how", "bill"):
            return self._any("by_") + "|" if field == "how" else listing(self._any("bill_"))
        return patterns.get(field, NUMBER)

    def readings(self, text, phrases, position=0):
        """Gives where the longest phrase at that position ends, and each (kind, fields) that it may be."""
        found = [(kind, phrase, pattern.match(text, position)) for kind, phrase, pattern in phrases]
        found = [reading for reading in found if reading[2]]
        assert found, f"no phrase fits: {text[position:]}"
        end = max(match.end() for _kind, _phrase, match in found)
        return end, [
            (kind, self._fields(phrase, match)) for kind, phrase, match in found if match.end() == end
        ]

    def _fields(self, phrase, match):
        """Gives the fields by name. Under `plural` is whether a verb treats a name as one."""
        fields = {"plural": {}}
        named = [(field, form) for _words, field, form, _conversion in Formatter().parse(phrase) if field]
        for (field, form), text in zip(named, match.groups(), strict=True):
            if "|" in form and field in (*CLUBS, *MANAGERS, "scorers", "replies"):
                fields["plural"][field] = text.lower() == form.split("|")[1].lower()
            elif "|" in form:
                one, many = form.lower().split("|")
                count = re.fullmatch(re.escape(many).replace(r"\#", r"(\w+)"), text.lower())
                fields[field] = 1 if text.lower() == one else self.number(count[1]) if "#" in many else 2
            else:
                value = self._value(field, text)
                assert field in PARTS or fields.setdefault(field, value) == value, match[0]
                fields[field] = value
        return fields

    def _value(self, field, text):
        if field in (*CLUBS, *MANAGERS):
            sides = set(re.findall(r"§[BC](\d)§", text))
            assert len(sides) == 1, f"another club's manager: {text}"
            return int(sides.pop())
        if field in SCORES:
            return tuple(map(int, re.findall(r"\d+", text)))
        if field in PARTS:
            return self.readings(text, self.of(PARTS[field]))[1][0]
        if field == "bill":
            items = re.split(f", | {self.bank['conjunction']} ", text)
            return [self.readings(item, self.of("bill_"))[1][0] for item in items]
        if field in ("scorers", "replies"):
            return [self._scorer(item) for item in re.findall(SCORER, text)]
        return text if field in ("player", "how") else self.number(text)

    def _scorer(self, text):
        """Gives the player, and the minute of each of his goals with whether it was a penalty."""
        player, _space, notes = text.partition(" ")
        goals = []
        for note in notes.strip("()").split(", ") if notes else ():
            kind, fields = self.readings(note, self.of("note_"))[1][0]
            goals += [(fields.get("minute"), kind == "note_penalty")] * fields.get("n", 1)
        return player, goals or [(None, False)]

    def number(self, text):
        digits = re.match(r"\d+", text)
        return int(digits[0]) if digits else self.values.get(text.lower(), text)


reader = cache(Reader)


def _names(record, bank):
    """Gives a token for each name that the story may use, and the players that each token may mean."""
    tokens, players = {}, {}
    for index, side in enumerate(record.sides):
        tokens[record.club_names[index].removeprefix("Die " * ("articles" in bank))] = f"§C{index}§"
        if side.manager == "computer":
            tokens |= dict.fromkeys(("Computer", "the computer", "The computer"), f"§B{index}§")
        elif side.manager:
            tokens[side.manager] = f"§B{index}§"
        kicks = side.play.attempts if side.play else ()
        for event in (*(side.scorers or ()), *(side.red or ()), *(side.injured or ()), *kicks):
            who = event.who
            if not who:
                continue
            unnamed = bank["youth" if who.youth else "unnamed"].format(number=who.number)
            forms = [unnamed, unnamed[0].upper() + unnamed[1:]]
            if who.name:
                numbered = bank["numbered"].format(name=who.name, number=who.number)
                forms = [who.name, who.name.split()[-1], numbered]
            for form in forms:
                players.setdefault(tokens.setdefault(form, f"§P{len(tokens)}§"), set()).add((index, who))
    return tokens, players


def each_story(history):
    """Gives the arguments of `check` for every match."""
    for index, season in enumerate(history.seasons):
        told = stories(history, index)
        assert len(told) == sum(len(played.matches) for played in season.played)
        for played in season.played:
            for match in played.matches:
                yield told[played.id, match.home.club], history, index, played, match


def checked_kinds(history):
    """Checks the stories against the history as the public may know it, and counts their kinds of phrase."""
    return Counter(kind for told in each_story(redacted(history)) for kind in check(*told))


def check(story, history, index, played, match):
    """Checks every claim of the story, and gives the kinds of its phrases."""
    language, record = history.league.language, Record(history, index, played, match)
    read = reader(language)
    tokens, players = _names(record, read.bank)
    any_name = re.compile(f"(?:{'|'.join(map(re.escape, sorted(tokens, key=len, reverse=True)))})(?!\\w)")
    kinds, told = [], set()
    for place, plain in enumerate((story.headline, *story.paragraphs)):
        assert not FIGURE_AFTER_SCORE.search(plain), plain
        text, position = any_name.sub(lambda found: tokens[found[0]], plain), 0
        text = re.sub(r"(?<=[\d§]\. )(?:Und|And) (?=§)", "", text)
        while position < len(text):
            phrases = (
                read.of("head_") if place == 0 else read.of("open_") if len(kinds) == 1 else read.sentences
            )
            end, readings = read.readings(text, phrases, position)
            true = [
                view for reading in readings for view in _views(record, *reading, players) if view.holds()
            ]
            assert true, f"not true: {text[position:end]} ({readings[0][0]}) in {story}"
            assert language == "en" or _agrees(true[0], text[position:end]), plain
            kinds.append(true[0].kind)
            told |= true[0].told
            position = end + 1
    body = any_name.sub(lambda found: tokens[found[0]], " ".join(story.paragraphs))
    has_two_managers = match.home.manager != match.away.manager
    for index, side in enumerate(match.sides):
        assert f"§C{index}§" in body, story
        assert (f"§B{index}§" in body) == bool(side.manager and has_two_managers), story
        assert {(index, event) for event in (*(side.scorers or ()), *(side.red or ()))} <= told, story
    return kinds


def _views(record, kind, fields, players):
    """Gives the claim as each side would read it, since not every phrase names the one that it is about."""
    claim = CLAIMS[kind.removeprefix("head_").removeprefix("open_")]
    return [View(record, side, kind, fields, players, claim) for side in (0, 1)]


def _agrees(view, text):
    for field, is_plural in view.fields["plural"].items():
        value = view.fields[field]
        if isinstance(value, list):
            expected = len(value) > 1
        else:
            is_person = field in MANAGERS and f"§B{value}§" in text
            expected = view.record.club_names[value] in PLURALS and not is_person
        if is_plural != expected:
            return False
    return True
