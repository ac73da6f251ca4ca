"""The rules of typed orders, and the parser that cuts a message's words into their instructions."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from generator.model.message import _
from generator.orders.messages import lineups, points
from generator.orders.messages.context import MessageContext
from generator.orders.messages.instruction import (
    MISPLACED,
    SWAP,
    Doubt,
    Instruction,
    NotReadError,
    Rewording,
    quoted,
)
from generator.orders.messages.kinds import KEYS, LABELS, PUNCTUATION, Kinds, Pattern
from generator.orders.messages.sentences import foreign
from generator.orders.messages.tokens import Token, any_has, kinds_of, soft_words


class _Rule(NamedTuple):
    read: Callable[[Sequence[Token], MessageContext], Instruction]  # it may still refuse words that fit
    pattern: Pattern
    may_be_loose: bool = False  # it may pass over unknown words
    stands_alone: bool = False  # only as a clause of its own


# `kinds.py` explains the words and the notation.
_RULES = (
    # Abwehr: 2, 3, Gneis (5) + 3 Heimvorteil
    _Rule(
        lineups.line_first,
        Pattern("""
            line (?! ',')
            [line player number stranger spread_key effort points total instead newline ',+:=/()-']*
            [line player number stranger spread_key effort points ')']
        """),
        may_be_loose=True,
    ),
    # Zunder und Seidenfuß vorne
    _Rule(
        lineups.line_last,
        Pattern("""
            [player number] [player number stranger ',+:=/()-']*
            line [line number spread_key effort points ',+/()-']*
        """),
        may_be_loose=True,
    ),
    # 9 | S | Zunder | 7
    _Rule(
        lineups.row,
        Pattern(
            "[number ',/-']* (line [number ',/-']* player | player [number ',/-']* line) [number ',/-']*"
        ),
        stands_alone=True,
    ),
    # 1 / 2, 3, 4, 5 / 6, 7, 8, 10 / 9, 11
    _Rule(
        lineups.without_line,
        Pattern("[player number] [player number stranger ',+/()-']*"),
        may_be_loose=True,
        stands_alone=True,
    ),
    # 4-4-2, or 442
    _Rule(lineups.formation, Pattern("number ('-/' number){2,4} | number"), may_be_loose=True),
    # Sturm: Klausner statt Zunder
    _Rule(
        lineups.substitution,
        Pattern("""
            [line players_key]? ':'? change? ':'?
            [player number] [player number line players_key change newline ',:()/-']*
        """),
    ),
    # Einsatz 4, alles in den Sturm
    _Rule(
        points.effort,
        Pattern("""
            (effort [newline ':=-']* number | number effort | none effort $ | effort ':'? none $)
            [number line player all rest half points instead newline ',:=+/().-']*
        """),
    ),
    # Heimvorteil: 4 hinten, Rest Mittelfeld
    _Rule(
        points.spread,
        Pattern("""
            [number line player all rest half none ',:=+/()-']*
            [effort spread_key]
            [effort spread_key number line player all rest half points none newline ',:=+/()-']*
        """),
    ),
    # 6 Punkte in den Sturm
    _Rule(
        points.unnamed_spread,
        Pattern("[number all rest]* points [number line all rest half ',:/-']* line number?"),
    ),
    # Bank: 12, 14, or: Zunder schießt die Elfer
    _Rule(
        points.players,
        Pattern("""
            players_key [players_key player number stranger line newline ',+:=/()-']*
                [players_key player number stranger line ')']
            | [player number] [player number line ',+:/()-']* players_key [players_key player number ',()']*
        """),
    ),
    # kein Training, or: Bank: -
    _Rule(
        points.nothing,
        Pattern("""
            none [players_key flag_key pairs_key count_key sum_key]
            | [players_key flag_key pairs_key count_key sum_key] ':='? [none '-']
        """),
    ),
    # Ausgabenlimit: 900.000
    _Rule(points.figure, Pattern("count_key ':=-'? number | sum_key ':=-'? [sum number]")),
    # Dauerauftrag
    _Rule(points.flag, Pattern("flag_key ':'?")),
    # Vertrag: Zunder 2 Jahre
    _Rule(
        points.pairs,
        Pattern("""
            [player number line seasons ',']*
            pairs_key [pairs_key player number line seasons newline ',:=/()-']*
        """),
    ),
    # alles wie letzte Woche, or: Abwehr und Bank unverändert
    _Rule(
        points.base,
        Pattern("""
            [all rest]* [as_last as_sent as_before] [as_last as_sent as_before all rest]*
            | label (',' label)* ':'? [as_last as_sent as_before]+
            | [as_sent as_before] label [as_last as_sent as_before]?
        """),
    ),
    # 58, under a table of the eleven
    _Rule(lineups.overall_strength, Pattern("number"), stands_alone=True),
    # Summe: 58
    _Rule(lambda _tokens, _context: Instruction([]), Pattern("total ':='? number | '=' number")),
)
# No rule fits words that start like this, so longer runs need not be tried.
_DEAD_END = Pattern("""
    instruction $
    | plain_key ':' .* plain_key ':' $
    | ^ line [^ spread_key effort]* newline [line players_key count_key flag_key pairs_key] $
    | ^ [player number] [^ newline out spread_key effort pairs_key players_key]* newline
        [^ out]* [line newline spread_key effort players_key] $
    | ^ [player number] number* newline . $
""")
# A form's field that was left empty, and what shows that it was.
_BLANK_FIELD = Pattern("[players_key spread_key pairs_key count_key sum_key] ':'")
_NEXT_FIELD = Pattern("newline ($ | label ':')")
_ENDS_WITH_A_PLAYER = Pattern("[player number] '(/,-'? $")

# What each part of a reading costs.
_STATEMENT, _LOOSE, _DOUBT, _UNREAD = 2, 4, 12, 400
_CUT_AT_COMMA, _CUT_BEFORE_LABEL, _CUT_AT_SPACE = 1, 2, 3
_MARGIN = 2  # readings that are closer than this are as likely as each other

_LONGEST_STATEMENT = 110
_MOST_FOREIGN = 6
_MOST_WORK = 150_000


class TooMuchError(Exception):
    """There are more ways to read the text than any real order has."""


class Reading(NamedTuple):
    cost: int
    meaning: tuple[object, ...]
    instructions: tuple[Instruction, ...]
    unread: tuple[Token, ...] = ()  # the ends of the sentences that fit no rule


class Parser:
    """Finds the cheapest way to cut words into instructions. Two ways that are as likely are a doubt."""

    def __init__(self, context: MessageContext) -> None:
        self.context = context
        self.work = 0

    def read(self, tokens: list[Token]) -> Reading:
        """Reads tokens that end each sentence with a full stop or a new line."""
        best: list[list[Reading]] = [[Reading(0, (), ())], *([] for _token in tokens)]  # up to each place
        kinds = kinds_of(tokens)
        for start in range(len(tokens)):
            if not best[start]:
                continue
            for end, cost, instruction in self._steps(tokens, kinds, start):
                meaning = tuple(_meaning(instruction)) if instruction else ()
                instructions = (instruction,) if instruction else ()
                unread = (tokens[end - 1],) if cost == _UNREAD else ()
                for before in best[start]:
                    longer = Reading(
                        before.cost + cost,
                        before.meaning + meaning,
                        before.instructions + instructions,
                        before.unread + unread,
                    )
                    _keep(best[end], longer)
        first, *others = best[-1]
        if others and others[0].cost - first.cost < _MARGIN:
            return _with_rival(first, others[0])
        return first

    def _steps(
        self, tokens: list[Token], kinds: Kinds, start: int
    ) -> Iterator[tuple[int, int, Instruction | None]]:
        """Yields each way to go on from `start`: where it ends, what it costs, and its instruction if any."""
        first = kinds[start]
        if first == "instruction":
            yield start + 1, 0, tokens[start].value
        if first in PUNCTUATION and kinds[start : start + 2] != ("+", "number"):
            yield start + 1, 0, None
        if start == 0 or kinds[start - 1] in (".", "newline"):
            sentence_end = next(at for at in range(start, len(kinds)) if kinds[at] in (".", "newline"))
            yield sentence_end + 1, _UNREAD, None
        if first == "instruction" or (first in PUNCTUATION and first != "="):
            return
        most_full_stops = 1 if first == "effort" else 0
        for end in range(start + 1, min(len(tokens), start + _LONGEST_STATEMENT)):
            span = kinds[start:end]
            if _DEAD_END.occurs_in(span) or span.count(".") > most_full_stops:
                return
            if span[-1] == "newline" and _is_in_a_row(tokens, start) and span[-2:] != (",", "newline"):
                return
            has_rows = "newline" in span
            if has_rows and not _next_word(tokens, end).is_a(".", "newline", "instruction", *LABELS):
                continue  # a list of several rows ends with one, or at a label
            if _BLANK_FIELD.fits(span) and _NEXT_FIELD.opening(kinds[end : end + 3]):
                yield end, _STATEMENT, None
            if span[-1] in (",", ".", "newline", "(", "/", "+") or (cut := _cut_cost(tokens, end)) is None:
                continue
            for instruction in self._instructions(tokens[start:end], _is_set_off(tokens, start, end)):
                yield end, _STATEMENT + cut * (3 if has_rows else 1) + instruction.cost, instruction

    def _instructions(self, span: list[Token], is_set_off: bool) -> Iterator[Instruction]:
        """Yields what each rule makes of exactly these words."""
        for tokens in _variants(span):
            rules = _rules_for(kinds_of(tokens))
            self.work += 2 + len(rules) * len(tokens)
            if self.work > _MOST_WORK:
                raise TooMuchError
            if not rules:
                continue
            passed_over = soft_words(tokens)
            unknown = foreign(passed_over)
            for rule in rules:
                if not _may_apply(rule, tokens, unknown, is_set_off):
                    continue
                try:
                    instruction = rule.read(tokens, self.context)
                except NotReadError:
                    continue
                is_loose = bool(unknown or (rule.read is lineups.without_line and passed_over))
                doubts = [*instruction.doubts, *(misspelling(token) for token in tokens if token.spelling)]
                cost = instruction.cost + _LOOSE * is_loose + _DOUBT * any(map(_weighs, instruction.doubts))
                yield instruction._replace(cost=cost, doubts=doubts, tokens=tokens, is_loose=is_loose)


def misspelling(token: Token) -> Doubt:
    meant = token.spelling.capitalize() if token.text[0].isupper() else token.spelling
    message = _("“{label}” is no known label; did you mean “{meant}”?", label=token.text, meant=meant)
    return Doubt(message, [token], [Rewording(_("Yes, “{meant}”", meant=meant), meant)])


@lru_cache(4096)
def _rules_for(kinds: Kinds) -> list[_Rule]:
    return [rule for rule in _RULES if rule.pattern.fits(kinds)]


def _variants(span: list[Token]) -> Iterator[list[Token]]:
    """Yields the words with each one that may be a name too, such as Sturm, taken either way."""
    twofold = [at for at, token in enumerate(span) if token.as_player][:3]
    for choice in product((False, True), repeat=len(twofold)):
        tokens = list(span)
        for at, is_name in zip(twofold, choice, strict=True):
            if is_name:
                tokens[at] = name = copy(span[at])
                assert name.as_player
                name.kind, name.value, name.roles = name.as_player
        yield tokens


def _may_apply(rule: _Rule, tokens: list[Token], unknown: list[Token], is_set_off: bool) -> bool:
    """Checks what a pattern cannot see: the soft words, and the words around."""
    if unknown and (not rule.may_be_loose or len(unknown) > _MOST_FOREIGN or any_has(unknown, "alarm")):
        return False
    if tokens[0].follows("else") and rule.read is not points.base:
        return False  # "notfalls Einsatz 6"
    if rule.stands_alone and not is_set_off:
        return False
    return _rows_are_bare(tokens, rule)


def _rows_are_bare(tokens: list[Token], rule: _Rule) -> bool:
    """Checks that a list's further rows are no sentences of their own."""
    kinds = kinds_of(tokens)
    if "newline" not in kinds:
        return True
    passed_over = soft_words(tokens[kinds.index("newline") :])
    words = [word for word in passed_over if not word.has("column", "shirt", "quote")]
    if rule.read is not lineups.line_first and not foreign(words):
        return True
    return not any(word.text.isalpha() for word in words)


def _weighs(doubt: Doubt) -> bool:
    """Tells whether a doubt speaks against its reading. One about a name does not."""
    return not doubt.unless and not (len(doubt.tokens) == 1 and doubt.tokens[0].is_a("player", "stranger"))


def _is_in_a_row(tokens: list[Token], start: int) -> bool:
    """Tells whether a label belongs to the player before it, and so is no heading for the next row."""
    is_bare_label = tokens[start].is_a(*LABELS) and not tokens[start + 1].is_a(":")
    return is_bare_label and _ENDS_WITH_A_PLAYER.occurs_in(kinds_of(tokens[max(0, start - 2) : start]))


def _next_word(tokens: list[Token], at: int) -> Token:
    """Gives the first token from there on that does not just part a list's items."""
    while tokens[at].is_a(",", "/", "-"):
        at += 1
    return tokens[at]


def _is_set_off(tokens: list[Token], start: int, end: int) -> bool:
    """Tells whether the words are a clause of their own."""
    opens = (
        start == 0 or tokens[start - 1].is_a(".", "newline", ":", ")", "instruction") or tokens[start].soft
    )
    following = _next_word(tokens, end)
    return bool(opens and (following.is_a(".", "newline", "(", *KEYS) or following.soft))


def _cut_cost(tokens: list[Token], end: int) -> int | None:
    """Gives what it costs to end an instruction there, or None where none can end."""
    last, following = tokens[end - 1], tokens[end]
    if following.is_a(":") and last.is_a(*LABELS) and not last.is_a("flag_key"):
        return None
    if last.is_a("effort") and following.is_a("number"):
        return None
    if last.is_bracketed and following.is_bracketed and not following.is_a(","):
        return None
    if (
        following.is_a(".", "newline")
        or following.text == ";"
        or kinds_of(tokens[end : end + 2]) == (",", ",")
    ):
        return 0
    if following.is_a(*PUNCTUATION):
        is_in_figure = following.is_a("-", "/") and last.end == following.start and last.is_a("number")
        return None if is_in_figure and tokens[end + 1].is_a("number") else _CUT_AT_COMMA
    return _CUT_BEFORE_LABEL if following.is_a(*LABELS) or following.soft or last.is_a(")") else _CUT_AT_SPACE


def _meaning(instruction: Instruction) -> Iterator[object]:
    """Yields its facts item by item, so that it does not matter where a list was cut."""
    for fact in instruction.facts:
        if fact.key != MISPLACED:
            is_list = isinstance(fact.value, tuple) and fact.key != SWAP
            for item in fact.value if is_list else [fact.value]:
                yield fact.key, fact.part, item


def _keep(readings: list[Reading], new: Reading) -> None:
    """Keeps the two cheapest readings that differ in their meaning."""
    if len(readings) == 2 and new.cost >= readings[1].cost:
        return
    same = next((reading for reading in readings if reading.meaning == new.meaning), None)
    if same is None or new.cost < same.cost:
        others = [reading for reading in readings if reading is not same]
        readings[:] = sorted([*others, new], key=lambda reading: reading.cost)[:2]


def _with_rival(first: Reading, rival: Reading) -> Reading:
    """Gives the first reading with a doubt about the words that its rival reads otherwise."""
    theirs = [instruction.facts for instruction in rival.instructions]
    differing = [own for own in first.instructions if own.facts not in theirs and not own.is_loose]
    tokens = [token for instruction in differing for token in instruction.tokens]
    if not tokens or any(instruction.doubts for instruction in differing):
        return first
    message = _(
        "“{value}” can be read in two ways; give each part a line and a label of its own",
        value=quoted(tokens),
    )
    marked = differing[0]._replace(doubts=[Doubt(message, tokens)])
    return first._replace(
        instructions=tuple(marked if own is differing[0] else own for own in first.instructions)
    )
