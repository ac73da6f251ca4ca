"""Instructions that run over several clauses and may hold free text: bids, deals, talents and new names."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from generator.model.message import _
from generator.model.order import Bid, Deal, Order, TalentWish
from generator.orders.messages.context import MessageContext
from generator.orders.messages.instruction import Doubt, Instruction, Stated, joined, require
from generator.orders.messages.kinds import KEYS, LABELS, NAMES, PUNCTUATION, Kind, Pattern
from generator.orders.messages.lineups import PlayerList
from generator.orders.messages.lookup import pieces_of
from generator.orders.messages.names import PlayerNames
from generator.orders.messages.sentences import Sentence, foreign, is_aside, telling
from generator.orders.messages.tokens import Token, any_has, any_is, kinds_of
from generator.storage.yaml_reader import keys_of

# The keys that have a reader of their own, each with the labels that may stand inside its instruction.
INNER_KEYS = {
    "talents": ("names", "bribe", "numbers"),
    "bids": ("contracts", "numbers", "max_spend"),
    "deals": ("numbers", "offer", "bids"),
}
# A sentence with no other words than these may carry such an instruction on.
_INNER_WORDS = {
    "talents": Pattern("[records_key sum_key pairs_key line sum number none all]*"),
    "bids": Pattern("[records_key pairs_key lot on_sale sum number seasons total]*"),
    "deals": Pattern("[records_key pairs_key club player foreigner number sum]*"),
}
_DOUBTFUL_ROLES = ("condition", "negation", "hedge", "past", "earlier", "question")
_MARKET_ROLES = ("paying", "most", "give", "take", "player", "might")
_TALENT_ROLES = (
    *("ending", "or", "might", "paying", "most", "another"),
    *("anything", "liking", "called", "give", "take"),
)

_BID_PARTS = Pattern("""
    (?P<lot> lot number on_sale? | on_sale lot number | on_sale | ^ number (?= sum))
    | (?P<amount> sum)
    | (?P<contract> pairs_key? number seasons pairs_key? | pairs_key number (?! seasons))
    | (?P<number> pairs_key? number)
    | [records_key lot]
""")
_NUMBERED_BID = Pattern("records_key? number (lot | on_sale .* sum)")
_SPENDING_CAP = Pattern("[total sum_key]* sum [total sum_key]*")
_DEAL_LABEL = Pattern("records_key number? ':'")
_NEW_SHIRTS = Pattern("([foreigner number] number)*")
_NUMBERED_TALENT = Pattern("records_key number")
_LABELLED_SHIRT = Pattern("pairs_key number")
_NO_BRIBE = Pattern("none sum_key | sum_key none | ^ none $")

_MOST_UNKNOWN = 2
_BLANK = TalentWish()

_Clauses = Sequence[list[Token]]


def record_key(tokens: Sequence[Token], club: str) -> str | None:
    """Gives the key that these words are about, if it is one of this module's."""
    keys: list[str] = [token.value for token in tokens if token.is_a("records_key")]
    kinds = kinds_of(tokens)
    has_partner = any(token.is_a("club") and token.value != club for token in tokens)
    trades = any(token.is_a("swap") or token.value == "offer" or token.has("give") for token in tokens)
    buys = "foreigner" in kinds and "sum" in kinds
    if "deals" in keys or (has_partner and "lot" not in kinds and (trades or buys)):
        return "deals"
    # III.2: only Fortuna is paid for a position, or for the next best.
    is_bribe = set(kinds_of(telling(tokens))) == {"sum", "line"} and any_has(tokens, "else", "fortune")
    if "talents" in keys or is_bribe:
        return "talents"
    if keys:
        return keys[0]
    return "bids" if "sum" in kinds and any_is(tokens, "lot", "on_sale") else None


def cut_at_labels(sentence: Sentence, club: str) -> Iterator[Sentence]:
    """Cuts a message on one line where a label starts or ends such an instruction."""
    tokens, start = sentence.tokens, 0
    for at, label in enumerate(tokens[:-1] if any_is(tokens, "records_key") else ()):
        if not (label.is_a(*LABELS) and tokens[at + 1].is_a(":")):
            continue
        before = tokens[start:at]
        if all(word.has("ordinal") for word in telling(before)) or any_has(before, *_DOUBTFUL_ROLES):
            continue
        key = record_key(before, club)
        is_inner = label.value in INNER_KEYS.get(key or "", ()) or (key == "talents" and label.is_a("line"))
        if (key or label.is_a("records_key")) and not is_inner:
            yield Sentence(before, ".")
            start = at
    yield Sentence(tokens[start:], sentence.ending)


def goes_on(key: str, first: Sentence, sentence: Sentence, club: str) -> bool:
    """Tells whether the sentence carries on the instruction that starts with `first`."""
    told = telling(sentence.tokens)
    kinds = kinds_of(told)
    is_heading = len(telling(first.tokens)) == 1 and first.tokens[-1].is_a(":", "records_key")
    if sentence.has("past", "earlier", "farewell"):
        return False
    if key not in INNER_KEYS:
        return is_heading and any_is(told[:1], "player", "number") and not any_is(told[:2], *KEYS)
    if not told:
        is_name = all(token.is_unknown for token in sentence.tokens) and len(sentence.tokens) in (2, 3)
        return key == "talents" and (sentence.has("called", "another") or (is_heading and is_name))
    if any(token.is_a(*KEYS) and token.value not in (key, *INNER_KEYS[key]) for token in told):
        return False
    plain_numbers = [token for token in told if token.is_a("number") and not token.has("ordinal", "shirt")]
    if key == "talents" and plain_numbers and told[0].is_a("line", "number", "pairs_key"):
        return told[0].is_a("number") and len(plain_numbers) == 1 and any_is(sentence.tokens, ":")
    if record_key(sentence.tokens, club) == key:
        return True
    if key == "deals" and not (sentence.has("give", "take") or "club" in kinds or is_heading):
        return False
    return _INNER_WORDS[key].fits(kinds)


def read_record(key: str, sentences: Sequence[Sentence], context: MessageContext) -> Instruction:
    """Reads the sentences as one instruction about the key, or raises `NotReadError`."""
    reader = {"talents": _talents, "bids": _bids, "deals": _deals}.get(key)
    clauses: list[list[Token]] = []
    for sentence in sentences:
        last = sentence.tokens[-1]
        clauses.append([])
        for token in (*sentence.tokens, Token("", last.line, last.end, last.end, sentence.ending)):
            clauses[-1].append(token)
            ends_clause = token.is_a(",", "(", ")") if reader else token.text == ","
            if ends_clause or token.is_a("/"):
                clauses.append([])
    clauses = [clause for clause in clauses if clause]
    if reader is None:
        return _texts(key, clauses, context)
    require(not any(sentence.has(*_DOUBTFUL_ROLES) for sentence in sentences))
    return reader(clauses, context)


# Bids: "Los 2, 500.000 €, 3 Jahre".


def _bids(clauses: _Clauses, context: MessageContext) -> Instruction:
    on_sale = [replace(lot.player, number=lot.number) for lot in context.lots]
    lots, names = PlayerList(context, on_sale), PlayerNames(on_sale, "on_sale")
    bids: list[dict[str, Any]] = [{}]
    caps = []
    for clause in clauses:
        words = [_among(word, names) for word in clause]
        if is_aside(words):
            continue
        require(all(word.has(*_MARKET_ROLES) for word in foreign(words)))
        if cap := _cap(words, bids[-1]):
            caps.append(cap)
            continue
        told = telling(words)
        if _NUMBERED_BID.opening(kinds_of(told)) and (told[0].has("ordinal") or any_is(words, ":")):
            del told[kinds_of(told).index("number")]
        kinds = kinds_of(told)
        require(not any(_BID_PARTS.blanked(kinds)))
        if {"lot", "amount"} <= bids[-1].keys() and any_is(told, "lot", "on_sale", "sum"):
            bids.append({})
        for part, place in _BID_PARTS.named_places(kinds):
            tokens = told[place]
            figure = next(token for token in tokens if token.is_a("number", "sum", "on_sale"))
            is_labelled_shirt = tokens[0].value == "numbers"
            if part == "contract" and is_labelled_shirt:
                part = "number"
            require(part != "number" or figure.has("shirt") or is_labelled_shirt)
            value = _lot(tokens, lots) if part == "lot" else figure.value
            if part in bids[-1] and (part, value) != ("lot", bids[-1][part]):
                bids.append({})
            bids[-1][part] = value
    require(all(bid.get("lot") and bid.get("amount") for bid in bids))
    return Instruction([Stated("bids", tuple(Bid(**bid) for bid in bids)), *caps], 0, lots.doubts, lots.notes)


def _cap(words: list[Token], bid: dict[str, Any]) -> Stated | None:
    """Reads "insgesamt höchstens 900.000" and "höchstens einen Spieler"."""
    told = telling(words)
    kinds = kinds_of(told)
    is_one_number = kinds == ("number",) or (not told and any_has(words, "one"))
    if any_has(words, "most") and any_has(words, "player") and is_one_number:
        return Stated("max_players", told[0].value if told else 1)
    is_cap = any_has(words, "total") or any(word.value == "max_spend" for word in told)
    if is_cap and _SPENDING_CAP.fits(kinds) and "amount" in bid:
        amount = told[kinds.index("sum")].value
        require(amount is not None)
        return Stated("max_spend", amount)
    return None


def _lot(tokens: Sequence[Token], lots: PlayerList) -> str:
    """Gives the id of the player whom a lot's number or name means."""
    before = len(lots.refs)
    lots.read([token for token in tokens if not token.is_a("lot")])
    if len(lots.refs) > before + 1:
        message = _("in “{value}”, number and name do not fit together", value=joined(tokens))
        lots.doubts.append(Doubt(message, tokens))
    return lots.refs[-1]


def _among(word: Token, names: PlayerNames) -> Token:
    """Gives the word as the name of one of these players, if it is one."""
    if not (word.is_unknown or word.is_a(*NAMES)):
        return word
    phrase = pieces_of(word.text)
    name = copy(word)
    name.kind = names.kind
    if meaning := names.meanings.get(phrase):
        name.value, name.roles = meaning.value, frozenset()
    elif len(phrase) == 1 and (players := names.near(phrase[0])):
        name.value, name.roles = players, frozenset({"misspelt"})
    else:
        return word
    return name


# Deals: "mit Aalbrück, gebe 9, bekomme Meier".


def _deals(clauses: _Clauses, context: MessageContext) -> Instruction:
    """Reads deals. Another club's name, or a label, opens the next."""
    by_deal: list[list[Token]] = [[]]
    for clause in clauses:
        if is_aside(clause) and not any_has(clause, "give", "take"):
            continue
        is_label = _DEAL_LABEL.opening(kinds_of(clause)) and any_is(by_deal[-1], "club")
        if is_label or len(_partners(by_deal[-1] + clause, context)) > 1:
            by_deal.append([])
        by_deal[-1] += clause
    deals, doubts, notes = [], [], []
    for words in by_deal:
        deal, lists = _deal(words, context)
        deals.append(deal)
        for listed in lists:
            doubts += [doubt._replace(unless="") for doubt in listed.doubts]
            notes += listed.notes
    return Instruction([Stated("deals", tuple(deals))], 0, doubts, notes)


def _partners(words: list[Token], context: MessageContext) -> set[str]:
    return {word.value for word in words if word.is_a("club")} - {context.club_id}


def _deal(words: list[Token], context: MessageContext) -> tuple[Deal, tuple[PlayerList, ...]]:
    """Reads one deal, and gives it with the lists of its players."""
    partners = _partners(words, context)
    require(len(partners) == 1)
    partner = context.state.clubs[partners.pop()]
    sides = _sides(words, PlayerNames(partner.players, "foreigner"))
    own, theirs = PlayerList(context), PlayerList(context, partner.players)
    paid, received = _read_side(sides["give"], own, "player"), _read_side(sides["take"], theirs, "foreigner")
    shirts = [word for word in sides["numbers"] if not word.is_a(",", "+", "newline")]
    require(_NEW_SHIRTS.fits(kinds_of(shirts, with_soft=True)) and (own.refs or theirs.refs))
    is_mutual = (own.refs or paid) and (theirs.refs or received)
    require(is_mutual or any_has(words, "give", "take"))
    numbered = PlayerList(context, partner.players)
    for player in shirts[::2]:
        numbered.read([player])
    numbers = dict(zip(numbered.refs, (shirt.value for shirt in shirts[1::2]), strict=True))
    deal = Deal(partner.id, tuple(own.refs), tuple(theirs.refs), sum(paid), sum(received), numbers)
    return deal, (own, theirs, numbered)


def _sides(words: list[Token], their_names: PlayerNames) -> dict[str, list[Token]]:
    """Sorts a deal's words into what is given, what is taken, and the newcomers' numbers."""
    sides: dict[str, list[Token]] = {"give": [], "take": [], "numbers": []}
    side = ""
    for at, word in enumerate(words):
        if word.has("give", "take") or word.is_a("swap"):
            side = "take" if word.has("take") and not (word.has("against") and side == "take") else "give"
        elif word.has("for") and side and sides[side]:
            side = "give" if side == "take" else "take"
        elif word.value == "numbers":
            side = "numbers"
        elif word.is_a(*NAMES, "number", "sum") or word.is_unknown:
            if word.is_a("number") and not side and words[at - 1].value == "deals":
                continue
            require(side or word.is_a("player"))
            side = side or "give"
            sides[side].append(word if side == "give" else _among(word, their_names))
        elif word.is_a(",", "+", "newline") and side:
            sides[side].append(word)
        else:
            require(not foreign([word]) or word.has(*_MARKET_ROLES))
            require(not word.kind or word.is_a("club", "records_key", *PUNCTUATION))
    return sides


def _read_side(words: list[Token], listed: PlayerList, name: Kind) -> list[int]:
    """Adds a side's players to the list, and gives its sum if it has one."""
    sums = [word.value for word in words if word.is_a("sum")]
    require(all(word.is_a(name, "number", "sum", ",", "+", "newline") for word in words))
    require(len(sums) < 2 and None not in sums)
    listed.read([word for word in words if not word.is_a("sum")]).settle_spare(may_be_players=False)
    return sums


# Talents: "Talent 1: Jo Sommer, 200.000, T oder S", "für mein Talent zahle ich 200k".


def _talents(clauses: _Clauses, _context: MessageContext) -> Instruction:
    found, before = _Talents(), None
    is_labelled = any(any_is(clause, ":") for clause in clauses)
    for clause in clauses:
        if not is_aside(clause) or _name(clause, is_labelled)[0]:
            found.take(clause, before, is_labelled)
        before = clause[-1]
    require(is_labelled or found.wishes or found.count or any(any_has(clause, "one") for clause in clauses))
    return Instruction([Stated("talents", found.result())])


@dataclass
class _Talents:
    """What the clauses so far say of the talents."""

    wishes: list[TalentWish] = field(default_factory=list)
    count: int | None = None
    is_several: bool = False
    is_numbered: bool = False
    for_all: TalentWish = _BLANK
    unknown: int = 0  # the words that were passed over

    def take(self, clause: list[Token], before: Token | None, is_labelled: bool) -> None:
        """Adds a clause. `before` is the mark that ends the one before."""
        name, words = _name(clause, is_labelled)
        starts = self._starts(words)
        words = [word for word in words if not self._counts(word, words)]
        new = _wish(words, name)
        unknown = [word for word in foreign(words) if not word.has(*_TALENT_ROLES)]
        # A noun after its article is an idiom, as in "auf den Tisch"; any other may be a name.
        nouns = [word for article, word in pairwise(words) if article.has("filler") and new.bribe]
        require(all(word.is_unknown and (word.text.islower() or word in nouns) for word in unknown))
        self.unknown += len(unknown)
        if any_has(words, "each", "all"):
            self.for_all = _merged(self.for_all, new)
        elif starts or new != _BLANK:
            if starts or not self.wishes or self._is_next(new, words, before):
                self.wishes.append(_BLANK)
            self.wishes[-1] = _merged(self.wishes[-1], new)

    def result(self) -> tuple[TalentWish, ...]:
        # Without a sum, an unknown word may be the sum.
        has_bribe = any(wish.bribe for wish in (*self.wishes, self.for_all))
        require(self.unknown <= (_MOST_UNKNOWN if has_bribe else 0))
        wishes = self.wishes
        if self.count is not None and all(wish == _BLANK for wish in wishes):
            require(0 < self.count < 10)
            wishes = [_BLANK] * self.count
        elif not wishes and not self.is_several:
            wishes = [_BLANK]
        require(wishes and self.count in (None, len(wishes)))
        # III.2: each talent has his own bribe.
        require(len(wishes) > 1 or not self.is_several or self.count or not wishes[0].bribe)
        return tuple(_merged(wish, self.for_all) for wish in wishes)

    def _starts(self, words: list[Token]) -> bool:
        """Tells whether these words open a talent of their own."""
        opens_with_number = any_is(telling(words)[:1], "number")
        label = next((word for word in words if word.value == "talents"), None)
        is_one = label is not None and not label.has("several")
        if label and is_one:
            _mark_own_number(words[words.index(label) + 1 :])
        elif label:
            self.is_several = True
        kinds = kinds_of(words)
        number = next((word for word in words if word.is_a("number") and not word.has("shirt")), None)
        follows_label = is_one and _NUMBERED_TALENT.occurs_in(kinds)
        if number and (number.has("ordinal") or follows_label or (opens_with_number and ":" in kinds[:2])):
            require(number.value == len(self.wishes) + 1)
            number.roles |= {"ordinal"}
            self.is_numbered = True
            return True
        return (is_one and ":" in kinds and not number) or any_has(words, "another")

    def _counts(self, word: Token, words: list[Token]) -> bool:
        """Tells whether the word numbers or counts the talents, and notes a count."""
        if (
            not word.is_a("number")
            or word.has("shirt")
            or _LABELLED_SHIRT.occurs_in(kinds_of(telling(words)))
        ):
            return False
        if not word.has("ordinal"):
            require(self.count is None and any(other.value == "talents" for other in words))
            self.count = word.value
        return True

    def _is_next(self, new: TalentWish, words: list[Token], before: Token | None) -> bool:
        """Tells whether a clause without a number goes on to the next talent."""
        old = self.wishes[-1]
        first_line = next((at for at, word in enumerate(words) if word.is_a("line")), 0)
        has_new_line = bool(new.wishes and old.wishes and not any_has(words[:first_line], "else", "or"))
        if self.is_numbered or not before or (before.text == "/" and not _clash(old, new)):
            return False
        if _clash(old, new) or (has_new_line and (before.is_a("newline") or before.text == ";")):
            require(self.is_several or self.count or before.is_a("newline", "/"))
            return True
        if has_new_line and (self.is_several or before.text.isalpha()) and not before.has("else"):
            require(self.count or (self.is_several and new.bribe))
            return True
        return False


def _mark_own_number(after: list[Token]) -> None:
    """Marks the number of "Talent #2" or "Talent B:" as the talent's, and no shirt's."""
    if len(after) < 2:
        return
    first, second = after[:2]
    if first.has("shirt") and second.is_a("number"):
        second.roles = frozenset({"ordinal"})
    elif first.text in ("A", "B", "C") and second.is_a(":"):
        first.kind, first.value, first.roles = "number", "ABC".index(first.text) + 1, frozenset({"ordinal"})


def _name(clause: list[Token], is_labelled: bool) -> tuple[str | None, list[Token]]:
    """Gives a talent's name, and the other words.

    A name stands in quotes, beside a word such as "called", or alone as several capitalised words.
    """
    quotes = [at for at, word in enumerate(clause) if word.has("quote")]
    if len(quotes) == 2:
        return joined(clause[quotes[0] + 1 : quotes[1]]), clause[: quotes[0]] + clause[quotes[1] + 1 :]
    run: list[Token] = []
    for word in clause:
        is_name = word.is_unknown or word.is_a(*NAMES) or word.has("most") or (bool(run) and not word.kind)
        if (is_name and word.text[0].isupper()) or (run and word.text == "-" and word.start == run[-1].end):
            run.append(word)
        elif run:
            break
    rest = [word for word in clause if word not in run]
    is_in_prose = any(word.text.isalpha() and not word.kind for word in rest)
    stands_alone = is_labelled and len(joined(run).split()) > 1 and not is_in_prose
    return (joined(run), rest) if run and (any_has(clause, "called") or stands_alone) else (None, clause)


def _wish(words: list[Token], name: str | None) -> TalentWish:
    """Reads a clause's bribe, lines and shirt number."""
    told = telling(words)
    kinds = kinds_of(told)
    require(_INNER_WORDS["talents"].fits(kinds))
    require(kinds.count("sum") + kinds.count("none") <= 1 and kinds.count("number") <= 1)
    require(all(word.value in ("talents", *INNER_KEYS["talents"]) for word in told if word.is_a(*KEYS)))
    require("none" not in kinds or _NO_BRIBE.occurs_in(kinds) or any_has(words, "paying"))
    values = {word.kind: word.value for word in told}
    require(values.get("sum", 0) is not None)
    lines = tuple(dict.fromkeys(word.value for word in told if word.is_a("line")))
    return TalentWish(name, values.get("sum", 0), lines, values.get("number"))


def _clash(old: TalentWish, new: TalentWish) -> bool:
    return bool((old.name and new.name) or (old.bribe and new.bribe) or (old.number and new.number))


def _merged(old: TalentWish, new: TalentWish) -> TalentWish:
    """Joins two wishes for one talent. Raises `NotReadError` if they clash."""
    require(not _clash(old, new))
    return replace(
        old,
        name=old.name or new.name,
        bribe=old.bribe or new.bribe,
        wishes=tuple(dict.fromkeys((*old.wishes, *new.wishes))),
        number=old.number or new.number,
    )


# New names: "9 = Jo Sommer", "Zunder heißt jetzt Blitz".


def _texts(key: str, clauses: _Clauses, context: MessageContext) -> Instruction:
    """Reads players, each with a text."""
    require(keys_of(Order)[key].shape.kind == "mapping")
    listed, facts = PlayerList(context), []
    for clause in clauses:
        words = []
        for word in clause:
            if not (word.is_a(".", "/", "newline") or word.text in ",.!" or word.has("quote")):
                words.append(word)
        start = next((at for at, word in enumerate(words) if word.is_a("player", "number")), len(words))
        for word in words[:start]:
            require(word.value == key or word.is_a(":", "-") or word.has("filler", "shirt", "hello"))
        if start == len(words):
            continue
        text = _bare_text(words[start + 1 :], key)
        require(0 < len(text) < 8 and not any_has(text, "condition"))
        require(not text[0].text.islower() or any_is(clause, ":", "="))
        facts.append(Stated(key, joined(text), listed.read([words[start]]).refs[-1]))
    require(facts)
    return Instruction(facts, 0, listed.doubts, listed.notes)


def _bare_text(words: list[Token], key: str) -> list[Token]:
    """Leaves out what stands between a player and his text, and a label after it."""
    if kinds_of(words[:3]) == ("(", "number", ")"):
        words = words[3:]
    while words and (
        words[0].is_a(":", "=", "-") or words[0].value == key or (words[0].text.islower() and words[0].roles)
    ):
        words = words[1:]
    while words and words[-1].value == key:
        words = words[:-1]
    return words
