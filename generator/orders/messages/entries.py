"""Calendar entries as people name them: `03/league-05`, "Spieltag 2 und 3", "gegen Dachsgrün"."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import cache
from typing import Any, Literal, NamedTuple

from generator.model.competition import competition_of, is_replay_date, number_of
from generator.model.message import Option, _
from generator.model.state import Club
from generator.orders.messages.context import Date, MessageContext
from generator.orders.messages.instruction import Doubt, joined, quoted
from generator.orders.messages.kinds import Kind, Pattern
from generator.orders.messages.lookup import Meaning, Phrases, calendar_words, pieces_of
from generator.orders.messages.market import record_key
from generator.orders.messages.sentences import Sentence, foreign, is_past, sentences_in, soften, telling
from generator.orders.messages.tokens import Scanner, Token, any_has, any_is, kinds_of
from generator.storage.scalars import BadValueError, shortened, suggestion

_FINALS = {"final": 0, "semi-final": 1, "quarter-final": 2}  # the rounds that follow each
_ANY_MATCH, _ROUND = "match", "round"
_LONGEST_RANGE = 60
_WEEK = timedelta(days=7)

# The numbers after "Spieltag". A later one is none of them if it starts a formation or counts something.
_NUMBERS_AFTER = Pattern("""
    ('#-' | ':' (?= number (',-' number){0,2} soft? $))?
    number (?! '-' number '-' number)
    (',+/-' number (?! '-/' number | [name stranger club number sum entry label points all rest half]))*
""")
_PAIRING = Pattern("club '-' club")


class _Named(NamedTuple):
    competition: str
    numbers: tuple[int, ...] = ()
    how_many: int = 1  # without numbers: so many of the club's next
    season: int | None = None
    letter: str = ""  # of a date for postponed matches
    entry: str = ""  # its id, where a day or an opponent has told it


class Clue(NamedTuple):
    """Words that say something of the match that is meant."""

    kind: Literal["day", "weekday", "opponent", "ground", "vague"]
    value: Any = None  # for a day, each (day, month, year or None) that it may be


def named_entry(typed: str, season: str, calendar: Sequence[str], played: int) -> str:
    """Gives its id in this season's calendar, of which the first `played` entries are played."""
    dates = [Date(entry, competition_of(entry), at < played, True) for at, entry in enumerate(calendar)]
    return entry_in(typed, season, dates)


def entry_in(typed: str, season: str, calendar: Sequence[Date]) -> str:
    """Gives the one entry that a flag or a key names, or raises `BadValueError`."""
    named_season, _slash, name = typed.strip().rpartition("/")
    if named_season and named_season.strip().lower().lstrip("0") != season.lstrip("0"):
        _refuse_season(named_season, season)
    name, ids = name.strip(" .:,").lower(), [date.id for date in calendar]
    if name in ids:
        return name
    tokens = Scanner(Club("", ""), [tournament_names(calendar)]).tokens(name[:200], 1)
    told = []
    for sentence in sentences_in(tokens, ""):
        told += telling(with_entries(sentence.tokens))
    if kinds_of(told) == ("entry",) and not told[0].spelling:
        found = entries_named(told[0], season, calendar)
        if len(found) == 1:
            return found[0]
    hint = suggestion(name, ids)
    raise BadValueError(_("the calendar has no entry “{entry}”{hint}", entry=shortened(typed), hint=hint))


def entries_named(token: Token, season: str, calendar: Sequence[Date]) -> list[str]:
    """Gives the entries that a token names. Raises `BadValueError` for one that the calendar lacks."""
    found: list[str] = []
    for named in token.value:
        if named.season is not None and str(named.season) != (season.lstrip("0") or "0"):
            _refuse_season(f"{named.season:02}", season)
        dates = _dates(named, calendar)
        if len(dates) != (len(named.numbers) or named.how_many):
            hint = suggestion(token.text, [date.id for date in calendar])
            raise BadValueError(
                _("the calendar has no entry “{entry}”{hint}", entry=shortened(token.text), hint=hint)
            )
        found += [date.id for date in dates]
    return [*dict.fromkeys(found)]


def known_entries(token: Token, context: MessageContext) -> list[str]:
    """Gives the entries that a token names, or none if the calendar lacks one of them."""
    with suppress(BadValueError):
        return entries_named(token, context.season, context.calendar)
    return []


def tournament_names(calendar: Sequence[Date]) -> Phrases:
    names = Phrases()
    for date in calendar:
        for name in filter(None, (date.name, date.competition if "-" in date.competition else None)):
            if phrase := pieces_of(name):
                names.put(phrase, Meaning("entry", date.competition))
    return names


# Entries that are named by competition and number.


def with_entries(tokens: list[Token]) -> list[Token]:
    """Makes one token of each run of words that names entries. Its value is a list of `_Named`."""
    result: list[Token] = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        at += 1
        if not token.is_a("entry"):
            result.append(token)
            continue
        named, before = _before(_Named(token.value), result)
        after = 0
        if not before or named.season is not None:
            named, after = _after(named, tokens[at:])
        if token.value in (_ANY_MATCH, _ROUND) and (
            named == _Named(token.value) or (token.value == _ANY_MATCH and after)
        ):
            is_noun = token.text[0].isupper() and bool(result)
            soften(token, "filler", *(() if is_noun else token.roles))
            result.append(token)
            continue
        words = [*result[len(result) - before :], token, *tokens[at : at + after]]
        del result[len(result) - before :]
        at += after
        entry = Token(joined(words), token.line, words[0].start, words[-1].end, "entry", [named])
        entry.roles, entry.spelling = token.roles, token.spelling
        _append(result, entry)
    return result


def _before(named: _Named, earlier: list[Token]) -> tuple[_Named, int]:
    """Reads the season, the count or the ordinals before a competition, and counts their words."""
    if kinds_of(earlier[-2:]) == ("number", "/") and earlier[-2].end == earlier[-1].start:
        return named._replace(season=earlier[-2].value), 2
    for length in (1, 2):
        words = earlier[-length - 1 :]
        counts = [word for word in words[-length:] if word.is_a("number") and not word.has("ordinal")]
        if any_has(words, "next") and len(counts) == 1:
            return named._replace(how_many=counts[0].value), length
    is_both = any_has(earlier[-1:], "each")
    if is_both and (named.competition == _ANY_MATCH or any_has(earlier[-2:-1], "next")):
        return named._replace(how_many=2), 1
    run: list[Token] = []
    for word in reversed(earlier):
        if not (word.has("ordinal") if len(run) % 2 == 0 else word.is_a(",", "-", "+") or word.has("until")):
            break
        run.insert(0, word)
    run = run[1 - len(run) % 2 :]
    return named._replace(numbers=_numbers(run)), len(run)


def _after(named: _Named, later: list[Token]) -> tuple[_Named, int]:
    """Reads the numbers after a competition, and counts their words."""
    kinds: list[Kind] = []
    for word in later[:24]:
        kinds.append(word.kind or ("-" if word.has("until") else "#" if word.has("shirt") else ""))
    length = _NUMBERS_AFTER.opening(kinds)
    if not length:
        return named, 0
    if kinds[0] == "-" and (later[0].text.isalpha() or later[0].end < later[1].start):  # no hyphen
        return named, 0
    run = later[kinds.index("number") : length]
    named = named._replace(numbers=_numbers(run))
    letter = later[length] if length < len(later) else None
    if letter and letter.start == run[-1].end and len(letter.text) == 1 and letter.text.isalpha():
        return named._replace(letter=letter.text.lower()), length + 1
    return named, length


def _numbers(run: list[Token]) -> tuple[int, ...]:
    """Lists the numbers of "2, 3" or "2 bis 5"."""
    numbers = [first.value for first in run[:1]]
    for mark, number in zip(run[1::2], run[2::2], strict=True):
        if (mark.is_a("-") or mark.has("until")) and 0 < number.value - numbers[-1] < _LONGEST_RANGE:
            numbers += range(numbers[-1] + 1, number.value + 1)
        else:
            numbers.append(number.value)
    return tuple(numbers)


def _append(result: list[Token], new: Token) -> None:
    """Adds an entry, or joins it to the last: "Liga und Pokal" is one run, "2. Runde im Pokal" one entry."""
    told = telling(result)
    between = result[result.index(told[-1]) + 1 :] if any_is(told[-1:], "entry") else None
    if between is None or len(between) > 4 or not all(map(_may_join, between)):
        result.append(new)
        return
    old, last, (named,) = told[-1], told[-1].value[-1], new.value
    is_listed = any(word.text != "," and word.is_a(",", "+", "/") for word in between)
    is_same = last.competition == named.competition or _ROUND in (last.competition, named.competition)
    if is_same and not is_listed and not (last.numbers and named.numbers):
        competition = named.competition if last.competition == _ROUND else last.competition
        old.value[-1] = _Named(competition, last.numbers or named.numbers)
    else:
        old.value.append(named)
    old.text, old.end = joined([old, *between, new]), new.end
    del result[result.index(old) + 1 :]


def _may_join(word: Token) -> bool:
    if word.is_a(":") or word.has("like"):
        return False
    return bool(word.kind) or word.has("filler", "for", "in", "from", "also")


def _dates(named: _Named, calendar: Sequence[Date]) -> list[Date]:
    """Finds the dates that are meant; fewer if the calendar lacks some."""
    if named.entry:
        return [date for date in calendar if date.id == named.entry]
    competition = "cup" if named.competition in _FINALS else named.competition
    running = {date.competition for date in calendar if not date.is_played}
    if competition == "cup" and "cup" not in running:
        # With the cup over or absent, the word means the one tournament that is left.
        others = {name for name in running if name.startswith("cup-")}
        competition = others.pop() if len(others) == 1 else competition
    own = [date for date in calendar if competition in (date.competition, _ANY_MATCH)]
    numbers = named.numbers
    if named.competition in _FINALS:
        numbers = (max((number_of(date.id) for date in own), default=0) - _FINALS[named.competition],)
    if not numbers:
        coming = [date for date in own if not date.is_played and (date.has_match or not number_of(date.id))]
        coming = [date for date in coming if date.has_match or competition != _ANY_MATCH]
        return (coming or [date for date in own if not date.is_played] or own[-1:])[: named.how_many]
    dates = []
    for number in numbers:
        fitting = [date for date in own if number_of(date.id) == number]
        if named.letter:
            fitting = [date for date in fitting if is_replay_date(date.id) and date.id[-1] == named.letter]
        # Once a matchday is played, its number means the postponed matches.
        dates += [next((date for date in fitting if not date.is_played), fitting[0])] if fitting else []
    return dates if competition != _ANY_MATCH else []


def _refuse_season(named: str, season: str) -> None:
    message = _(
        "this order is for season {named}, but season {season} is being played",
        named=shortened(named),
        season=season,
    )
    raise BadValueError(message)


# Entries that are named by day, opponent or ground: "für den 02.02.", "gegen Dachsgrün".


@cache
def _day_pattern() -> re.Pattern[str]:
    month = "|".join(map(re.escape, calendar_words("months")))
    day, year, ending = r"(?<![\w.,/-])[0-9]{1,2}", r"(?:,? 20[0-9]{2})?", "(?:st|nd|rd|th)"
    after_a_preposition = r"(?:(?<=\bfür )|(?<=\bfor )|(?<=\bden )|(?<=\bam ))"
    forms = (
        rf"{day}\.[0-9]{{1,2}}\.(?:20[0-9]{{2}}|[0-9]{{2}})?(?![0-9])",  # 02.02.
        r"\b20[0-9]{2}-[0-9]{2}-[0-9]{2}\b",
        rf"{day}/[0-9]{{1,2}}/20[0-9]{{2}}\b",
        rf"{day}(?:\.|{ending})? ?(?:of )?(?:{month})\b{year}",  # 2. Februar
        rf"\b(?:{month})\.? [0-9]{{1,2}}{ending}?\b{year}",  # February 2nd
        # Anywhere else, "2.2" and "2/2" are figures of an order.
        rf"{after_a_preposition}{day}(?:[./][0-9]{{1,2}}|\. [0-9]{{1,2}}\.|\.|{ending})(?= *(?::|$))",
    )
    return re.compile("|".join(forms), re.I)


def with_days(tokens: list[Token], text: str, clues: dict[Token, Clue]) -> list[Token]:
    """Gives a line's words with one token for each date, which is entered in `clues`."""
    for found in _day_pattern().finditer(text):
        inside = [token for token in tokens if found.start() <= token.start < found.end()]
        if inside and not any_is(inside, "player"):  # "9 Mai" may be a player
            day = Token(found[0], inside[0].line, *found.span(), roles=frozenset({"chat"}))
            clues[day] = Clue("day", _days_meant(found[0]))
            tokens = [day if token is inside[0] else token for token in tokens if token not in inside[1:]]
    return tokens


def _days_meant(text: str) -> list[tuple[int, int | None, int | None]]:
    """Gives each day, month and year that a date may mean: "2/3" has two."""
    figures = [int(figure) for figure in re.findall("[0-9]+", text)]
    months = calendar_words("months")
    for word in re.findall(r"[^\W\d]+", text.lower()):
        if word in months:
            figures.insert(1, int(months[word]))
    day, month, year = (*(figures[::-1] if "-" in text else figures), None, None)[:3]
    assert day is not None
    year = year and 2000 + year % 100
    return [(day, month, year), *([(month, day, year)] if month and "/" in text else [])]


def name_occasions(
    sentences: Sequence[Sentence], days: dict[Token, Clue], context: MessageContext
) -> list[Doubt]:
    """Turns the words that name an entry in this way into its heading, or doubts them."""
    doubts: list[Doubt] = []
    headings: list[tuple[list[Token], str]] = []
    above: list[str] = []  # the entries of the latest heading
    for sentence in sentences:
        named = [token for token in sentence.tokens if token.is_a("entry")]
        if named:
            above = known_entries(named[-1], context)
        clues = dict(_clues_in(sentence, days, context))
        if not clues or record_key(sentence.tokens, context.club_id):
            continue
        clauses = [clause for clause in sentence.clauses() if any(token in clues for token in clause)]
        words = [token for clause in clauses for token in clause if token not in clues]
        looks_back = is_past(words) or any_has(words, "earlier", "like", "as_last")
        if len(named) > 1 or (looks_back and not any_has(words, "for")):
            continue
        dates_above = [date for date in context.calendar if date.id in above and not named]
        if any(all(_fits(date, clue) for clue in clues.values()) for date in dates_above):
            for token in clues:
                soften(token, "filler", "in_passing")
            continue
        entry = _entry_meant([*clues.values()], named, context)
        is_plain = not looks_back and not foreign([word for word in words if not word.has("next")])
        if entry and is_plain:
            headings.append(([*named, *clues], entry))
            above = [entry]
        elif entry and (named or entry == context.next_match):
            if named and known_entries(named[0], context) != [entry]:
                doubts.append(_doubt([*named, *clues]))
        elif is_plain or _is_about_the_order(sentence, words):
            doubts.append(_doubt([*clues]))
    has_others = any(any_is(sentence.tokens, "entry") for sentence in sentences)
    has_others |= any(entry != context.next_match for _tokens, entry in headings)
    for tokens, entry in headings:
        # A word in passing on the next match is no heading, unless it sets that off from another.
        if has_others:
            _make_heading(tokens, entry)
        else:
            for token in tokens:
                soften(token, "filler", "in_passing")
    return [] if context.asked_entry else doubts


def _clues_in(
    sentence: Sentence, days: dict[Token, Clue], context: MessageContext
) -> Iterator[tuple[Token, Clue]]:
    """Yields the words that name a day, an opponent or a ground."""
    tokens = sentence.tokens
    is_dated = any(date.day for date in context.calendar if not date.is_played)
    own = next((token for token in tokens if token.is_a("club") and token.value == context.club_id), None)
    for at, token in enumerate(tokens):
        word = " ".join(pieces_of(token.text))
        is_for = any_has(tokens[max(0, at - 3) : at], "for")
        if token in days:
            yield token, days[token]
        elif token.is_a("club") and token.value != context.club_id:
            is_against = any_has(tokens[max(0, at - 2) : at], "against")
            if is_against or is_for or own or _is_heading(sentence):
                yield token, Clue("opponent", token.value)
            if own and _PAIRING.occurs_in(kinds_of(tokens[max(0, at - 2) : at + 3], with_soft=True)):
                yield own, Clue("ground", own.start < token.start)
        elif token.kind:
            continue
        elif word in calendar_words("weekdays") and (is_dated or is_for):
            yield token, Clue("weekday", int(calendar_words("weekdays")[word]))
        elif word in calendar_words("grounds") and is_for:
            yield token, Clue("ground", calendar_words("grounds")[word] == "home")
        elif (token.is_unknown and _is_an_opponent(tokens, at)) or (
            token.has("some_date") and (is_for or _is_heading(sentence))
        ):
            yield token, Clue("vague")


def _is_an_opponent(tokens: Sequence[Token], at: int) -> bool:
    """Tells whether a heading is about a match against this word, which is no club's name."""
    is_heading = any_has(tokens[:at], "heading", "for") or tokens[-1].kind == ":"
    is_name = tokens[at].text[0].isupper()
    return is_heading and is_name and any_has(tokens[max(0, at - 2) : at], "versus")


def _entry_meant(clues: Sequence[Clue], named: Sequence[Token], context: MessageContext) -> str | None:
    """Gives the club's first coming match that fits all that is said of it."""
    coming = [date for date in context.calendar if not date.is_played]
    kinds = {clue.kind for clue in clues}
    fitting = [date for date in coming if date.has_match or kinds == {"day"}]
    for token in named:
        first, *others = token.value
        if first.numbers or others or first.how_many > 1 or not _is_competition(first, coming):
            # The name settles it where the calendar cannot contradict.
            own = [date for date in coming if [date.id] == known_entries(token, context)]
            return own[0].id if own and all(_fits(own[0], clue) is not False for clue in clues) else None
        fitting = [date for date in fitting if first.competition in (date.competition, _ANY_MATCH)]
    if named and fitting and all(_fits(fitting[0], clue) is not False for clue in clues):
        return fitting[0].id if "vague" not in kinds else None
    if kinds == {"weekday"} and not any(date.day for date in coming):
        # Without dates, a weekday tells nothing unless two competitions are about to play.
        return fitting[0].id if len({date.competition for date in fitting[:2]}) == 1 else None
    found = [date for date in fitting if all(_fits(date, clue) for clue in clues)]
    if not found or ("day" in kinds and len(found) > 1):
        return None
    if kinds == {"weekday"} and found[0].day and fitting[0].day and found[0].day - fitting[0].day >= _WEEK:
        return None
    return found[0].id


def _is_competition(named: _Named, coming: Sequence[Date]) -> bool:
    return named.competition == _ANY_MATCH or any(date.competition == named.competition for date in coming)


def _fits(date: Date, clue: Clue) -> bool | None:
    """Tells whether the clue is true of the date; None where the calendar does not say."""
    if clue.kind == "opponent":
        return clue.value == date.opponent if date.opponent else None
    if clue.kind == "ground":
        return clue.value == date.is_at_home if date.opponent else None
    if clue.kind == "vague" or date.day is None:
        return None
    if clue.kind == "weekday":
        return bool(clue.value == date.day.isoweekday())
    return any(
        day == date.day.day and month in (None, date.day.month) and year in (None, date.day.year)
        for day, month, year in clue.value
    )


def _is_heading(sentence: Sentence) -> bool:
    return sentence.ends_with_colon or sentence.has("heading")


def _is_about_the_order(sentence: Sentence, words: Sequence[Token]) -> bool:
    return _is_heading(sentence) or bool(telling(words)) or any_has(words, "for", "against")


def _doubt(tokens: list[Token]) -> Doubt:
    tokens.sort(key=lambda token: token.start)
    message = _(
        "it is not clear which entry “{text}” means; name it by its number, or with {option}",
        text=quoted(tokens),
        option=Option("for"),
    )
    return Doubt(message, tokens)


def _make_heading(tokens: Sequence[Token], entry: str) -> None:
    first, *others = tokens
    first.kind, first.value, first.roles = "entry", [_Named("", entry=entry)], frozenset()
    for token in others:
        soften(token, "filler", "in_passing")
