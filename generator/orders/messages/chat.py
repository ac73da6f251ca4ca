"""What becomes of the sentences and quotes that fit no rule: they are chat, or the GM is asked."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from generator.model.message import Message, _
from generator.orders.messages.blocks import START
from generator.orders.messages.context import MessageContext
from generator.orders.messages.grammar import TooMuchError
from generator.orders.messages.instruction import IGNORE, Instruction, struck
from generator.orders.messages.kinds import CHANGES, KEYS, LABELS, Kinds, Pattern
from generator.orders.messages.markup import first_order_line, without_tags
from generator.orders.messages.passages import read_passages
from generator.orders.messages.quotations import Quotation, first_meaning, without
from generator.orders.messages.sentences import Sentence, foreign, is_past, soften, telling
from generator.orders.messages.tokens import Token, any_has, any_is, kinds_of
from generator.orders.questions import Choice, Decisions, Ignored, Question
from generator.storage.scalars import folded, shortened

_VALUES: Kinds = ("player", "number", "sum")
_EXCHANGES: Kinds = ("instead", "replaces", "swap")
_UNKNOWN_LABEL = Pattern("soft{1,2} ':' [player number ',']+ soft?")

_COUNTS = _("It is the sender's own order")
_DOUBTS = {
    "quote": _("“{text}” seems to be a quote; if it is meant as an order, write it without one"),
    "struck": _("“{text}” seems to be struck out; if it is meant as an order, write it plainly"),
    "signature": _("“{text}” seems to be a signature; if it is meant as an order, move it up"),
}


class Surroundings(NamedTuple):
    """What the rest of the message says."""

    starters: Collection[str]  # empty unless it names a whole eleven
    next_competition: str
    stated: Collection[str]  # the keys that it gives a value


def is_chat(sentence: Sentence, around: Surroundings) -> bool:
    """Tells chat from what may be an instruction, for a sentence that fits no rule."""
    tokens = sentence.tokens
    if len(tokens) > 3 and not any_is(tokens, *_VALUES):
        for token in tokens:
            if token.spelling and " " not in token.spelling:
                soften(token)  # "anziehen" is no slip for "anbieten"
    told = _certain_words(tokens)
    has_colon = sentence.ends_with_colon
    names_something = any_is(told, *LABELS, *_VALUES, *_EXCHANGES, "as_last", "as_before")
    if sentence.has("alarm") and (names_something or not is_past(tokens) or sentence.has("now")):
        return False
    if sentence.has("retraction") and not told and len(tokens) < 6:
        return False  # "War ein Witz."
    if sentence.has("paying") and "talents" in around.stated and not is_past(tokens):
        return False
    if sentence.has("condition") and (names_something or sentence.has("action") or has_colon):
        return False
    if has_colon and any_is(told, "entry"):
        return False
    if has_colon and len(told) == 1 and told[0].is_a(*KEYS) and told[0].value in around.stated:
        return not sentence.has("earlier", "hedge", "negation", "past")  # "Training doch lieber so:"
    if any_is(told, *KEYS) and sentence.has("again"):
        return False  # "Das Training war gut, weiter so"
    clauses = sentence.clauses()
    if has_colon and any_has(clauses[-1], "earlier", "hedge", "negation"):
        return False  # "Letzte Woche hatte ich:"
    if _has_figure(told) and any_is(told, *LABELS, "lot", "on_sale"):
        return False
    if _UNKNOWN_LABEL.fits(kinds_of(tokens, with_soft=True)) and not tokens[0].has(
        "hello", "farewell", "chat"
    ):
        return False
    has_sign = any(map(_sounds_like_chat, clauses))
    return all(_clause_is_chat(clause, has_sign, around) for clause in clauses)


def listed_as_ignored(quotation: Quotation, lines: Sequence[str]) -> Iterator[Ignored]:
    """Yields a quote, struck-out text or signature for the reply's list, if it certainly is one."""
    if quotation.is_certain and (text := _words(quotation, lines)):
        yield Ignored(quotation.marks[0].line, text)


def question_about(
    quotation: Quotation,
    lines: Sequence[str],
    instructions: Sequence[Instruction],
    context: MessageContext,
    *,
    has_lineup: bool,
) -> Question | None:
    """Asks where it may be the order. `instructions` and `has_lineup` are of the rest of the message."""
    if quotation.is_certain:
        if not _may_be_the_order(quotation, lines, context, has_lineup):
            return None
        counts = _without_signs(quotation, lines)
    else:
        read = [word for instruction in instructions if instruction.facts for word in instruction.tokens]
        if not any(quotation.holds(word.line, word.start) for word in read):
            return None
        answer = f"{quotation.marks[0].line}:{quotation.kind}"
        if answer in context.accepted:
            return None
        counts = Decisions(accepted=(answer,))
    message = Message(_DOUBTS[quotation.kind].text, {"text": shortened(_words(quotation, lines))})
    choices = (Choice(_COUNTS, counts), Choice(IGNORE, struck(quotation.marks, lines)))
    return Question(message, quotation.marks, choices)


# Sentences.


def _certain_words(tokens: Sequence[Token]) -> list[Token]:
    """Gives the telling words, but no misspelt name with another initial: "Wunder" is no slip for Zunder."""
    words = []
    for word in telling(tokens):
        if word.is_a("player") and word.has("misspelt"):
            initials = [folded(player.name.split()[-1])[0] for player in word.value]
            if folded(word.text)[0] not in initials:
                continue
        words.append(word)
    return words


def _has_figure(told: Sequence[Token]) -> bool:
    return any(token.is_a("number", "sum") and not token.has("ordinal") for token in told)


def _sounds_like_chat(clause: Sequence[Token]) -> bool:
    return is_past(clause) or any_has(clause, "chat", "earlier", "farewell")


def _clause_is_chat(clause: list[Token], has_sign: bool, around: Surroundings) -> bool:
    """Judges a clause by what it names. `has_sign` says that some clause of its sentence sounds like chat."""
    told = _certain_words(clause)
    kinds, roles = kinds_of(told), {role for token in clause for role in token.roles}
    is_over, sounds = is_past(clause), _sounds_like_chat(clause)
    acts = "action" in roles or any_is(told, *CHANGES)
    wishes = bool(roles & {"wish", "now"})
    if not told:
        is_comparison = (
            clause[0].has("like") and not (has_sign and "chat" in roles) and "question" not in roles
        )
        is_request = acts and "please" in roles and "chat" not in roles
        is_as_usual = "usual" in roles and not foreign(clause)
        return not (is_comparison or is_request or is_as_usual)
    if any_is(told, "as_last", "as_before"):
        return (is_over or "chat" in roles) and not wishes and len(told) == 1
    if "entry" in kinds and not (sounds or "question" in roles or _names_the_next(told, around)):
        return False
    if "player" in kinds:
        return not acts and _player_is_chat(clause, told, has_sign, around)
    if _has_figure(told):
        is_short = len(foreign(clause)) < 2 and not sounds and not (has_sign and kinds == ("sum",))
        is_list = kinds.count("number") > 2
        is_order = acts or wishes or "for" in roles or is_short or is_list or "talents" in around.stated
        return kinds == ("number", "points") or not is_order
    if any_is(told, *KEYS):
        if roles & {"question", "farewell"} and not wishes and "line" not in kinds:
            return True
        return sounds and not wishes and (is_over or not (acts or "line" in kinds))
    if "line" in kinds:
        is_order = acts or "talents" in around.stated or any_is(told, "points", "all", "rest", "half", "none")
        return (is_over or not is_order) and (bool(foreign(clause)) or has_sign)
    return not (any_is(told, *_EXCHANGES) and wishes)


def _names_the_next(told: list[Token], around: Surroundings) -> bool:
    """Tells whether the words name no entry but the next match."""
    for token in told:
        for named in token.value if token.is_a("entry") else ():
            if named.competition != around.next_competition or named.numbers or named.how_many != 1:
                return False
    return True


def _player_is_chat(clause: list[Token], told: list[Token], has_sign: bool, around: Surroundings) -> bool:
    roles = {role for token in clause for role in token.roles}
    is_over, sounds, wishes = is_past(clause), _sounds_like_chat(clause), bool(roles & {"wish", "now"})
    names = [token for token in told if token.is_a("player")]
    are_starters = all(player.id in around.starters for name in names for player in name.value)
    if any_is(told, *KEYS):
        # "Ich habe Zunder trainiert" may be this week's training.
        return is_over and not wishes and ("self" not in roles or "earlier" in roles)
    if any_is(told, "line"):
        return (is_over and not wishes) or (sounds and are_starters)
    if _has_figure(told) or (len(names) > 1 and "for" in roles):
        return is_over and not wishes
    if wishes or (roles & {"negation", "hedge"} and not is_over):
        return "chat" in roles and (are_starters or not wishes)
    # What is said of a starter seldom changes the eleven, but "Zunder ins Trainingslager" is no banter.
    is_remark = has_sign or "state" in roles or "exclamation" in roles or len(foreign(clause)) > 1
    return sounds or (are_starters and is_remark) or (has_sign and len(clause) < 3)


# Quotes, struck-out text and signatures.


def _may_be_the_order(
    quotation: Quotation, lines: Sequence[str], context: MessageContext, has_lineup: bool
) -> bool:
    if quotation.kind == "struck":
        return False
    inside = _inside(quotation, lines)
    if any(START.search(line) for line in inside):
        return True
    if quotation.kind == "quote" and has_lineup:
        return False
    # A rule that looks like a signature's may only part the order's sections.
    if any(first_meaning(line).kind in LABELS for line in inside):
        return True
    try:
        passages = read_passages(inside, context)
    except TooMuchError:
        return True
    if any(instruction.facts and not instruction.is_loose for instruction in passages.instructions):
        return True
    names_something = any(telling(sentence.tokens) for sentence in passages.unread)
    return not has_lineup and names_something and bool(first_order_line("\n".join(inside)))


def _inside(quotation: Quotation, lines: Sequence[str]) -> list[str]:
    bare = without(lines, quotation.signs)
    return [bare[line - 1][start:end] for line, start, end in quotation.marks]


def _words(quotation: Quotation, lines: Sequence[str]) -> str:
    return " ".join(without_tags(" ".join(_inside(quotation, lines))).split())


def _without_signs(quotation: Quotation, lines: Sequence[str]) -> Decisions:
    """Gives the decision to make it the sender's own text."""
    changed: dict[int, str] = {}
    for line, start, end in sorted(quotation.signs, reverse=True):
        text = changed.get(line, lines[line - 1])
        changed[line] = text[:start] + text[end:]
    return Decisions(changed)
