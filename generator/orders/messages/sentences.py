"""Cuts a line's words into sentences and clauses, and settles what a word means from its neighbours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.orders.messages.kinds import LABELS, PUNCTUATION, Kind
from generator.orders.messages.lookup import lexicon
from generator.orders.messages.tokens import Token, any_has, any_is
from generator.storage.scalars import folded

# A soft word with one of these roles may stand in an instruction.
_HARMLESS = (
    *("filler", "for", "by", "in", "from", "each", "also", "else", "self", "now", "next", "wish", "column"),
    *("shirt", "against", "hello", "farewell", "request", "one", "euro", "quote", "club"),
)
_ENDINGS = {"?": ("question",), "!": ("exclamation",)}
_LEAST_COLUMNS = 3


@dataclass(slots=True, eq=False)
class Sentence:
    tokens: list[Token]
    ending: Kind  # a full stop, or the end of its line

    def has(self, *roles: str) -> bool:
        return any_has(self.tokens, *roles)

    @property
    def ends_with_colon(self) -> bool:
        return self.tokens[-1].is_a(":")

    def clauses(self) -> list[list[Token]]:
        """Gives its clauses, each with the mark that ends it."""
        clauses: list[list[Token]] = [[]]
        for token in self.tokens:
            clauses[-1].append(token)
            is_dash = token.is_a("-") and not any(word.end == token.start for word in self.tokens)
            if is_dash or token.is_a(",", ":", "/", "(", ")"):
                clauses.append([])
        return [clause for clause in clauses if clause]


def sentences_in(tokens: list[Token], club: str) -> Iterator[Sentence]:
    """Yields the sentences of one line of that club's message."""
    columns = sum(token.has("column") for token in tokens)
    if columns >= _LEAST_COLUMNS and not any_is(tokens, "player", "number", "sum"):
        return  # a table's headings
    tokens = [*_with_ordinals(tokens)]
    current: list[Token] = []
    for at, token in enumerate(tokens):
        is_set_off = (
            token.text in ";|"
            and _opens_a_instruction(tokens[at + 1 : at + 3])
            and _is_a_instruction(current)
        )
        if token.has("farewell") and current and not (current[-1].is_unknown and any_is(current, ":", "=")):
            yield _settled(Sentence(current, "."), club)
            current = []
        if token.is_a(".") or is_set_off:
            if current:
                soften(token, "filler", *_ENDINGS.get(token.text, ()))
                yield _settled(Sentence([*current, token], "."), club)
            current = []
        else:
            current.append(token)
    if current:
        yield _settled(Sentence(current, "newline"), club)


def telling(tokens: Sequence[Token]) -> list[Token]:
    """Gives the words that the grammar must account for."""
    return [token for token in tokens if token.kind and token.kind not in PUNCTUATION]


def foreign(tokens: Sequence[Token]) -> list[Token]:
    """Gives the words that have no place in an instruction."""
    return [token for token in tokens if not token.kind and not token.has(*_HARMLESS)]


def is_aside(clause: Sequence[Token]) -> bool:
    """Tells whether it is a remark that orders nothing, such as "Hallo zusammen" or "bin in Eile"."""
    if telling(clause) or any_has(clause, "alarm") or any_has(foreign(clause), "action", "most"):
        return False
    is_as_usual = any_has(clause, "usual") and not foreign(clause)
    is_comparison = clause[0].has("like") and not any_has(clause, "chat", "question")
    return not is_as_usual and not is_comparison


def is_greeting(tokens: Sequence[Token]) -> bool:
    return tokens[0].has("hello", "farewell") and len(foreign(tokens)) < 2 and not telling(tokens)


def is_past(tokens: Sequence[Token]) -> bool:
    """Tells whether the words are in the past tense."""
    if any_has(tokens, "past"):
        return True
    words = []
    for token in tokens:
        # A verb that an instruction uses is no sign of the past, though "released" looks like one.
        is_instruction = token.kind or (len(token.text) > 5 and token.has("filler", "action"))
        if token.value == "training" or not is_instruction:
            words.append(token.text)
    text = folded(" ".join(words))
    return any(pattern.search(text) for pattern in lexicon().past_tenses)


def soften(token: Token, *roles: str) -> None:
    """Makes it a word that the grammar passes over, with only these roles."""
    token.kind, token.value, token.roles = "", None, frozenset(roles)


def _opens_a_instruction(tokens: list[Token]) -> bool:
    if not tokens or tokens[0].is_a("player", "number", "sum"):
        return False
    return not tokens[0].is_a("line") or tokens[-1].is_a(":")


def _is_a_instruction(tokens: list[Token]) -> bool:
    return any_is(tokens, *LABELS) and any_is(tokens, "player", "number", "sum", "all", "none")


def _with_ordinals(tokens: list[Token]) -> Iterator[Token]:
    """Joins the mark to its number in "2. Spieltag", "9. Zunder" and "1) Torwart"."""
    for at, token in enumerate(tokens):
        number = tokens[at - 1]
        is_inner_mark = 0 < at < len(tokens) - 1 and token.text in ".)"
        if is_inner_mark and number.is_a("number") and number.end == token.start:
            if _makes_an_ordinal(tokens, at):
                number.roles = frozenset({"ordinal"})
                number.end, number.text = token.end, number.text + token.text
                continue
            following = tokens[at + 1]
            if (
                token.text == "."
                and not following.kind
                and (following.text.islower() or following.has("measure"))
            ):
                soften(number, "chat")  # a date
                continue
        yield token


def _makes_an_ordinal(tokens: list[Token], at: int) -> bool:
    """Tells whether the mark there belongs to the number before it."""
    mark, following = tokens[at], tokens[at + 1 : at + 5]
    if at == 1 or (following[0].is_a("player") and tokens[at - 2].is_a(",", ":", "/")):
        return True
    nouns = (word for word in following if not word.is_a(",", "-", "number", ".") and not word.has("until"))
    noun = next(nouns, mark)
    is_countable = noun.is_a("entry") or noun.has("rank") or noun.value == "talents"
    is_a_value = tokens[at - 2].is_a(*LABELS) or following[0].value == "talents"
    return mark.text == "." and is_countable and (not is_a_value or (at == 2 and not tokens[0].kind))


def _settled(sentence: Sentence, club: str) -> Sentence:
    """Settles the words whose meaning depends on the rest of their sentence."""
    tokens, depth = sentence.tokens, 0
    for token in tokens:
        depth += token.is_a("(") - token.is_a(")")
        token.is_bracketed = depth > 0
    nothing = Token("", 0, 0, 0, "newline")  # beside the first and the last word
    for before, token, after in zip([nothing, *tokens], tokens, [*tokens[1:], nothing], strict=False):
        _settle(before, token, after, club)
    for clause in sentence.clauses():
        _join_particle(clause)
        if any_is(tokens, "as_last", "as_sent", "as_before"):
            for token in clause:
                if token.has("except"):
                    soften(token, "filler")
        _join_look_back(clause)
        has_value = any_is(clause, "player", "number") and not any_is(clause, "entry")
        is_general = any_is(clause, "all", "rest") or any_has(clause, "else")
        if has_value and not is_general:
            for token in clause:
                if token.is_a("as_sent", "as_before") and len(token.text.split()) == 1:
                    soften(token, "filler")  # "Weitarm bleibt im Tor"
    first_names = [token for token in tokens if token.has("first_name")]
    is_only_first_names = 0 < len(first_names) < 3 and all(word in first_names for word in telling(tokens))
    if is_only_first_names and not sentence.has("for"):
        for token in first_names:
            soften(token, *(["action"] if sentence.has("action") else []))
    return sentence


def _settle(before: Token, token: Token, after: Token, club: str) -> None:
    """Settles a word whose meaning depends on its two neighbours."""
    counts_next = after.is_a("points", "seasons") or (after.is_a("spread_key") and after.text.isalpha())
    if token.is_a("number") and after.has("measure") and not after.kind:
        soften(token, "chat")
    elif token.has("one") and not token.kind and counts_next:
        token.kind, token.value = "number", 1
    elif token.is_a("number") and before.has("shirt"):
        token.roles |= {"shirt"}
    elif token.is_a("club") and (token.value == club or before.has("against")):
        token.roles |= {"in_passing"}
    elif token.has("called") and token.has("column") and after.is_a(":"):
        token.kind, token.value = "records_key", "names"
    elif token.value == "names" and token.has("called") and before.is_a(*LABELS) and after.is_a("player"):
        soften(token, "filler")  # "unser Torwart heißt Weitarm"
    elif token.is_a("number") and (
        (before.has("rank") and after.is_a(":")) or (token.has("ordinal") and after.has("rank"))
    ):
        soften(token, "else" if token.value > 1 else "filler")  # "Wunsch 2:"
    elif token.as_player and before.is_unknown and len(before.text) < 8 and not before.text.islower():
        token.kind, token.value, token.roles = token.as_player  # after a misspelt first name
        token.as_player = None
    elif token.has("first_name") and before.has("hello", "farewell"):
        soften(token, "hello")


def _join_look_back(clause: list[Token]) -> None:
    """Reads "no changes from last week" as "as last week"."""
    same = next((token for token in clause if token.is_a("as_before")), None)
    if same and any_has(clause, "earlier") and not is_past(clause):
        same.kind = "as_last"
        for token in clause:
            if token.has("earlier", "measure"):
                soften(token, "filler")


def _join_particle(clause: list[Token]) -> None:
    """Joins the last word of "ich biete Zunder an" to its verb."""
    words = [token for token in clause if not token.is_a(*PUNCTUATION) and token.text[0].isalnum()]
    for verb in words[:-1]:
        if meaning := lexicon().separable.get((folded(verb.text), folded(words[-1].text))):
            if meaning.value == "offer" and any_is(clause, "sum"):
                return  # "ich biete 500.000 an" is a bid
            carrier, other = (words[-1], verb) if meaning.kind == "out" else (verb, words[-1])
            carrier.kind, carrier.value, carrier.roles = meaning
            soften(other, "filler")
            return
