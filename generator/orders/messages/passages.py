"""From a message's lines to its instructions, and the sentences that fit no rule."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from generator.orders.messages import entries, market
from generator.orders.messages.context import MessageContext
from generator.orders.messages.grammar import Parser, TooMuchError, misspelling
from generator.orders.messages.grids import as_rows
from generator.orders.messages.instruction import ENTRIES, Doubt, Instruction, NotReadError, Stated, joined
from generator.orders.messages.kinds import KEYS, PUNCTUATION
from generator.orders.messages.lookup import PIECE, language_of
from generator.orders.messages.markup import blanked
from generator.orders.messages.names import PlayerNames, club_names, foreign_names
from generator.orders.messages.sentences import (
    Sentence,
    foreign,
    is_aside,
    is_greeting,
    is_past,
    sentences_in,
    soften,
    telling,
)
from generator.orders.messages.tokens import Scanner, Token, any_has, any_is, kinds_of
from generator.orders.questions import Ignored
from generator.storage.scalars import folded

_MOST_WORDS = 3000
_MOST_TELLING = 1000


class Passages(NamedTuple):
    instructions: list[Instruction]
    unread: list[Sentence]
    asides: list[Ignored]  # chat inside a sentence that was read
    sentence_of: dict[Token, Sentence]
    doubts: list[Doubt]  # about the entry that is meant

    def sentences_of(self, instructions: Sequence[Instruction]) -> list[Sentence]:
        """Gives the sentence in which each starts. It goes by place, since the grammar copies some words."""
        by_place: dict[tuple[int, int], Sentence] = {}
        for token, sentence in self.sentence_of.items():
            by_place.setdefault((token.line, token.start), sentence)
        return [
            by_place[instruction.tokens[0].line, instruction.tokens[0].start] for instruction in instructions
        ]


def read_passages(lines: Sequence[str], context: MessageContext) -> Passages:
    """Reads a message's own lines, or raises `TooMuchError`."""
    days: dict[Token, entries.Clue] = {}
    sentences = [*_sentences(lines, context, days)]
    doubts = entries.name_occasions(sentences, days, context)
    sentence_of = {token: sentence for sentence in sentences for token in sentence.tokens}
    stream: list[Token] = []  # for the grammar
    unread: list[Sentence] = []
    asides: dict[Sentence, list[list[Token]]] = {}
    for key, passage in _by_record(sentences, context.club_id):
        first, last = passage[0], passage[-1]
        words = (
            _record(key, passage, context) if key else _readable(first, asides.setdefault(first, []), context)
        )
        if words is None:
            unread += passage
            if len(last.tokens) < 3 and all(token.is_unknown for token in last.tokens):
                continue  # a bare name ends no list
        last_word = last.tokens[-1]
        end = Token("", last_word.line, last_word.end, last_word.end, last.ending if words else ".")
        sentence_of[end] = first
        stream += [*(words or ()), end]
    if len(telling(stream)) > _MOST_TELLING:
        raise TooMuchError
    reading = Parser(context).read(stream)
    unread += [sentence_of[end] for end in reading.unread]
    ignored = []
    for sentence, clauses in asides.items():
        if sentence not in unread:
            ignored += [Ignored(clause[0].line, joined(clause).strip(" ,()")) for clause in clauses]
    return Passages([*reading.instructions], unread, ignored, sentence_of, doubts)


def _sentences(
    lines: Sequence[str], context: MessageContext, days: dict[Token, entries.Clue]
) -> Iterator[Sentence]:
    """Yields the message's sentences, and enters the dates that it meets in `days`."""
    texts = [line and blanked(line) for line in lines]
    words = PIECE.findall(folded("\n".join(texts)))
    if len(words) > _MOST_WORDS:
        raise TooMuchError
    other_clubs = [club for club in context.state.clubs.values() if club.id != context.club_id]
    names = [
        entries.tournament_names(context.calendar),
        club_names(context.state.clubs.values()),
        PlayerNames([lot.player for lot in context.lots], "on_sale"),
        foreign_names(tuple(player.name for club in other_clubs for player in club.players)),
    ]
    scanner = Scanner(context.club, names, language_of(words))
    rows = [
        entries.with_days(scanner.tokens(text, number), text, days) for number, text in enumerate(texts, 1)
    ]
    counted = 0  # how far a numbered list has got
    for tokens in as_rows(rows, lines):
        for sentence in sentences_in(tokens, context.club_id):
            sentence.tokens = entries.with_entries(sentence.tokens)
            for token in sentence.tokens:
                if token.has("ordinal") and token.value in (1, counted + 1):
                    token.roles |= {"list_mark"}
                    counted = token.value
            yield from market.cut_at_labels(sentence, context.club_id)


def _by_record(sentences: list[Sentence], club: str) -> Iterator[tuple[str | None, list[Sentence]]]:
    """Yields the sentences of each bid, deal and the like together with their key, and any other alone."""
    start = 0
    while start < len(sentences):
        key, end = market.record_key(sentences[start].tokens, club), start + 1
        while key and end < len(sentences) and market.goes_on(key, sentences[start], sentences[end], club):
            end += 1
        yield key, sentences[start:end]
        start = end


def _record(key: str, passage: list[Sentence], context: MessageContext) -> list[Token] | None:
    """Reads such sentences beforehand, and gives their headings and their instruction for the grammar."""
    tokens = [token for sentence in passage for token in sentence.tokens]
    headings = [_heading(token) for token in tokens if token.is_a("entry")]
    bare = []
    for sentence in passage:
        words = [token for token in sentence.tokens if not token.is_a("entry")]
        bare.append(Sentence(words or sentence.tokens, sentence.ending))
    with suppress(NotReadError):
        instruction = market.read_record(key, bare, context)
        slips = [misspelling(token) for token in tokens if token.spelling and key in market.INNER_KEYS]
        return [
            *headings,
            _as_token(instruction._replace(tokens=tokens, doubts=[*instruction.doubts, *slips])),
        ]
    return None


def _as_token(instruction: Instruction, place: Token | None = None) -> Token:
    """Wraps an instruction that needs no rule. It stands at its first word, unless a place is given."""
    place = place or instruction.tokens[0]
    return Token("", place.line, place.start, place.start, "instruction", instruction)


def _heading(entry: Token) -> Token:
    doubts = [misspelling(entry)] if entry.spelling else []
    return _as_token(Instruction([Stated(ENTRIES, entry)], doubts=doubts, tokens=[entry]))


def _readable(sentence: Sentence, asides: list[list[Token]], context: MessageContext) -> list[Token] | None:
    """Gives the words for the grammar, or None for a sentence that must not be taken at its word.

    The remarks that it takes out are added to `asides`.
    """
    _soften_remarks(sentence)
    _compare_with_entries(sentence, context)
    clauses = sentence.clauses()
    if not telling(sentence.tokens) or _is_doubtful(sentence, clauses):
        return None
    named = [token for token in telling(sentence.tokens) if not token.is_a("rest", "all", "out", "none")]
    if kinds_of(named) == ("entry",) and sentence.ends_with_colon:  # "Im Pokal darf die Reserve ran:"
        named[0].soft = [token for token in sentence.tokens if token.has("also", "heading")]
        return [_heading(named[0])]
    if sentence.has("alarm"):
        return None
    words: list[Token] = []
    for at, clause in enumerate(clauses):
        mark = [token for token in clause[-1:] if token.is_a(*PUNCTUATION)]
        if telling(clause):
            if (own := _with_soft_words(clause)) is None:
                return None
            words += own
        elif words and _is_stranger(clause, clauses[at - 1]):
            name = [token for token in clause if token.is_unknown]
            words += [Token(joined(name), name[0].line, name[0].start, name[-1].end, "stranger"), *mark]
        elif not is_aside(clause) or (words and clause[0].has("but") and foreign(clause)):
            return None
        elif clause == mark:
            words += mark
        else:
            if foreign(clause) and not is_greeting(clause):
                asides.append(clause)
            if foreign(clause) and not words and any_is(mark, ":"):  # no row of the list above
                words.append(_as_token(Instruction([], tokens=clause), mark[0]))
            _leave_out(clause, mark, words, clauses[at + 1 :])
    return _headings_first(words)


def _leave_out(clause: list[Token], mark: list[Token], words: list[Token], later: list[list[Token]]) -> None:
    """Takes a remark out with its brackets or colon, but keeps what it says of the words beside it."""
    if any_is(mark, ":"):
        if words and not words[-1].is_a(",", "/", "-"):
            words += mark
        following = telling([token for later_clause in later for token in later_clause])
        if following and not foreign(clause):
            following[0].soft += [token for token in clause if token.has("also", "for", "else", "in")]
    elif any_is(mark, ")") and any_is(words[-1:], "("):
        words.pop()
    elif kinds_of(words[-1:]) != kinds_of(mark):
        words += mark


def _soften_remarks(sentence: Sentence) -> None:
    """Softens the words that have a kind, but order nothing in this sentence."""
    kinds = kinds_of(sentence.tokens, with_soft=True)
    is_about_players = "player" in kinds and not any_is(sentence.tokens, "effort", "spread_key", "points")
    for at, token in enumerate(sentence.tokens):
        if token.has("in_passing") or (token.has("ordinal") and token.text.isalpha()):
            soften(token, "filler", *token.roles & {"in_passing"})
        elif token.is_a("foreigner", "on_sale"):
            soften(token)
        elif token.has("spelt") and "line" in kinds[max(0, at - 1) : at + 2] and is_about_players:
            soften(token, "filler")  # "mit drei Stürmern"
        elif token.is_a("lot", "seasons") and "number" not in kinds:
            soften(token, *(["column"] if token.is_bracketed else []))
        elif token.is_a("seasons") and "pairs_key" not in kinds and token.is_bracketed:
            soften(token, "column")  # a player's age


def _compare_with_entries(sentence: Sentence, context: MessageContext) -> None:
    """Reads the entry in "wie am 1. Spieltag" or "wie in der Liga" as a model, and not as a heading."""
    tokens = sentence.tokens
    for at, token in enumerate(tokens):
        if not token.is_a("entry"):
            continue
        before = [*takewhile(lambda word: not word.kind, reversed(tokens[:at]))]  # the nearest first
        is_same_as = (
            0 < len(before) < at
            and tokens[at - len(before) - 1].is_a("as_before")
            and before[-1].has("because")
        )
        if is_same_as or any_has(before[:3], "like"):
            named = entries.known_entries(token, context)
            if len(named) != 1:
                token.kind = "stranger"
            elif context.last and named[0] == context.last.entry:
                token.kind, token.value = "as_last", None
            else:
                token.kind, token.value = "as_before", named[0]


def _is_doubtful(sentence: Sentence, clauses: list[list[Token]]) -> bool:
    """Tells whether a sentence may not mean what it seems to order."""
    if sentence.has("condition", "negation", "or", "might", "hedge"):
        return True
    if sentence.has("question") and not sentence.has("request"):
        return True
    told = [clause for clause in clauses if telling(clause)]
    has_remark = any(_is_remark(clause) for clause in clauses if clause not in told)
    is_only_names = len(told) == 1 and all(word.is_a("player") for word in telling(sentence.tokens))
    if has_remark and (is_only_names or any(map(_is_bare_figure, told))):
        return True  # "Der spinnt, Einsatz 9"
    looking_back = [clause for clause in clauses if is_past(clause) or any_has(clause, "earlier")]
    if not looking_back:
        return False
    if any(clause in told for clause in looking_back):
        return True
    # A look back does no harm before "this time", nor beside "as last week".
    is_amendment = any_has(clauses[0], "amendment") and clauses[0][-1].is_a(":")
    return not (is_amendment or any_has(told[0], "now") or any_is(told[0], "as_last", "entry"))


def _is_remark(clause: list[Token]) -> bool:
    is_harmless = clause[-1].is_a(":", ")") or any_has(clause, "hello", "farewell", "because")
    return bool(foreign(clause)) and not is_harmless


def _is_bare_figure(clause: list[Token]) -> bool:
    is_meant = any_has(clause, "now", "wish", "self") or clause[-1].is_a(":")
    return not is_meant and any_is(clause, *KEYS)


def _is_stranger(clause: list[Token], before: list[Token]) -> bool:
    """Tells whether an unknown word or two in a list may be a player, who would otherwise get lost."""
    name = [token for token in clause if token.text[:1].isalpha() and not token.kind]
    is_name = 0 < len(name) < 3 and all(token.is_unknown for token in name)
    return is_name and not clause[-1].is_a(":", ")") and not any_has(before, "hello", "farewell")


def _with_soft_words(clause: list[Token]) -> list[Token] | None:
    """Gives each soft word to the next telling one, or else to the last. None if an entry is no heading."""
    words, waiting = [], []
    for token in clause:
        if not token.kind:
            waiting.append(token)
            continue
        words.append(token)
        if not token.is_a(*PUNCTUATION):
            token.soft, waiting = token.soft + waiting, []
    told = telling(words)
    told[-1].soft += waiting
    if kinds_of(told) == ("entry",) and clause[-1].is_a(":"):
        return words
    return words if all(_may_be_heading(token) for token in told if token.is_a("entry")) else None


def _may_be_heading(entry: Token) -> bool:
    after = [word for word in entry.soft if word.start > entry.start and word.text != "."]
    ends_plainly = all(word.has("against", "in_passing", "also") for word in after)
    return not foreign(entry.soft) and (any_has(entry.soft, "heading") or ends_plainly)


def _headings_first(words: list[Token]) -> list[Token]:
    """Turns "Einsatz 1 im Pokal" into "im Pokal: Einsatz 1"."""
    is_only_entry = kinds_of(words).count("entry") == 1
    result: list[Token] = []
    for at, token in enumerate(words):
        if not token.is_a("entry"):
            result.append(token)
            continue
        has_colon, is_last = any_is(words[at + 1 : at + 2], ":"), not telling(words[at + 1 :])
        place = len(result)
        if is_only_entry or not has_colon:
            stops = ("instruction",) if is_only_entry and is_last else ("instruction", ",", "/")
            while place and result[place - 1].kind not in stops:
                place -= 1
            if has_colon and not is_last and not any_is(result[-1:], "as_before", "as_sent"):
                place = len(result)
        result.insert(place, _heading(token))
    return result
