"""Instructions about effort and points, and about the keys that hold players, a figure, a yes or pairs."""

from collections.abc import Sequence
from itertools import pairwise

from generator.engine.lineup import effort_budget
from generator.engine.training import training_cost
from generator.model.message import _
from generator.model.order import Order
from generator.model.units import FIELD_LINES, LINES
from generator.orders.messages.context import MessageContext
from generator.orders.messages.instruction import (
    BASE,
    MODEL,
    NEWCOMER,
    TRAINED,
    Doubt,
    Instruction,
    Rewording,
    Stated,
    effort_or_points,
    mentions,
    parted,
    quoted,
    require,
)
from generator.orders.messages.kinds import KEYS, LABELS, Kind, Pattern
from generator.orders.messages.lineups import ONE_ROW, PlayerList
from generator.orders.messages.tokens import Token, any_is, kinds_of
from generator.storage.yaml_reader import keys_of

REST, SHARE = "rest", "share"  # amounts that depend on how many points there are
TOTAL = "total"  # as a fact's part: how many points the manager thinks he has
_RANKED = ("penalties", "bench")  # lists in which "else" leads to the next

# The effort: "Einsatz von 4 auf 6", "Einsatz 6 statt 4", "Einsatz 4/10", "kein Einsatz".
_EFFORT = Pattern("""
    effort [newline ':=-']* (
        number ':'? number (?! [points line '/-'])
        | number (instead number | '/' number (?! '/') | '(' instead number ')')?
    )
    | number effort | none effort | effort ':'? none
""")
# What follows the effort, and is or is not its points.
_SOMETHING_NEW = Pattern("""
    [newline '.']+ [^ points all rest number] | [newline '.']+ number [number ',/-'] | ',' number $
""")
_ROW_OR_HEADING = Pattern("newline* [^ newline]* (newline* | ':' newline .*)")

# Points under a label of their own.
_NUMBER_BEFORE_EFFORT = Pattern("number effort")
_BOTH_KEYS = Pattern("[effort spread_key] '-'? ',+' [effort spread_key]")
_EFFORT_ITSELF = Pattern("effort [newline ':=-']* number (?! '/' number '/')")
_LATER_LABEL = Pattern(". line [^ effort spread_key]* [effort spread_key] ':'")
_SPREAD_ROWS = Pattern(f"{ONE_ROW} | [^ line newline]* newline .*")  # several rows need a heading
_NO_POINTS = Pattern("none spread_key | spread_key ':'? [none '-']")
_ONE_FIGURE = Pattern("spread_key ':'? number")

# The amounts by line. Here a keeper's name counts as a line, and any mark that parts them as a comma.
_SEEN_AS: dict[Kind, Kind] = {"player": "line", "newline": ",", "/": ",", "-": ","}
_TOTAL_FIRST = Pattern("','* all? ','* number (?! line ',')")
_BARE_NUMBERS = Pattern("','* number (','? number){2,3} ','*")
_NUMBERS_IN_ROWS = Pattern("number .* newline .* number")
_TWO_LISTS = Pattern("""
    ','* (line (',' line)+ ','? number (',' number)+ | number (',' number)+ ','? line (',' line)+) ','*
""")
_ONE_LINE = Pattern("','* (all ','? all line | line) ','*")
_SHARE = Pattern("""
    [all rest]* half+ line (','? half? line)+
    | line (',' line)+ half
    | (rest? number | rest? all | rest) line (',' line (?! [number all rest]))*
    | line (',' line)* (number | rest? all | rest)
    | half line | line half
""")

# Lists of players, and of pairs.
_PLAYER_ROWS = Pattern(f"{ONE_ROW} | [^ player number stranger newline]* newline .*")
_LABEL_AFTER_PLAYERS = Pattern("[player number stranger] .* players_key ':'")
_LIST_OF_ITS_OWN = Pattern("',' newline (.* [player number]){4}")
_STEP = Pattern("(?<= player) '('? '+' number ')'?")
_COUNTED_LABEL = Pattern("^ players_key '(' number ')'")
_PAIR_ROWS = Pattern(f"{ONE_ROW} | [^ player number newline]* newline .*")
_SEASONS = Pattern("number seasons")

_Amounts = list[tuple[str, int | str]]  # by line


def effort(tokens: Sequence[Token], context: MessageContext) -> Instruction:
    """Reads the effort, and the points that may follow it without a label."""
    length = _EFFORT.opening(kinds_of(tokens))
    value = _effort_value(tokens[:length], context)
    require(not mentions(tokens, "others") or mentions(tokens, "request"))
    following = tokens[length:]
    rest = [token for token in following if not token.is_a("points")]
    if not rest:
        return Instruction([Stated("effort", value)])
    kinds = kinds_of(following)
    require(any_is(following, "number", "all", "rest", "half", "points"))
    require(not _SOMETHING_NEW.opening(kinds) and _ROW_OR_HEADING.fits(kinds))
    require(not (following[0].is_a("line") and following[0].soft))
    points = _spread(rest, ["effort_points"])
    spent = sum(fact.value for fact in points.facts if fact.part != TOTAL and isinstance(fact.value, int))
    budget = effort_budget(value, context.state.rules)
    cost = points.cost
    if not ("points" in kinds or rest[0].is_a("(") or spent == 0):  # the numbers may be players
        require(spent <= budget)
        cost += 1 if spent == budget else 3
    if kinds[:3] == (",", "line", ":"):
        cost += 2
    return Instruction([Stated("effort", value), *points.facts], cost)


def spread(tokens: Sequence[Token], _context: MessageContext) -> Instruction:
    """Reads points under their label: "T 1, S 5", "3/4/3", "4 hinten, Rest Mittelfeld"."""
    kinds = kinds_of(tokens)
    labels = [token for token in tokens if token.is_a("effort", "spread_key")]
    keys = [*dict.fromkeys("effort_points" if label.is_a("effort") else label.value for label in labels)]
    may_be_the_effort = _NUMBER_BEFORE_EFFORT.occurs_in(kinds)
    require(not (may_be_the_effort and "spread_key" in kinds))
    require(len(keys) == 1 or _BOTH_KEYS.occurs_in(kinds))
    require(not _EFFORT_ITSELF.occurs_in(kinds) and not _LATER_LABEL.occurs_in(kinds))
    require(_SPREAD_ROWS.fits(kinds))
    if _NO_POINTS.fits(kinds) or (_ONE_FIGURE.fits(kinds) and not tokens[-1].value):
        return Instruction([Stated(keys[0], None)])
    rest, total = tokens, []
    if kinds[:4] == ("spread_key", "(", "number", ")"):
        rest, total = tokens[4:], [Stated(keys[0], tokens[2].value, TOTAL)]
    points = _spread([token for token in rest if not token.is_a("effort", "spread_key", "points")], keys)
    doubts = [effort_or_points(tokens)] if may_be_the_effort else []
    return Instruction([*points.facts, *total], points.cost, doubts)


def unnamed_spread(tokens: Sequence[Token], _context: MessageContext) -> Instruction:
    """Doubts points that do not say of which kind they are."""
    _spread([token for token in tokens if not token.is_a("points")], ["effort_points"])
    message = _("“{value}” may be effort points or home points; say which", value=quoted(tokens))
    return Instruction([], 0, [Doubt(message, tokens)])


def players(tokens: Sequence[Token], context: MessageContext) -> Instruction:
    """Reads "Bank: 12, 14", "Elfer schießt Zunder" or "1,5 TP auf Weitarm"."""
    key, kinds = _key(tokens), list(kinds_of(tokens))
    require(_PLAYER_ROWS.fits(kinds))
    require(not _LABEL_AFTER_PLAYERS.occurs_in(kinds) and not _LIST_OF_ITS_OWN.occurs_in(kinds))
    require(key in _RANKED or not mentions(tokens, "else"))
    for before, token in pairwise(tokens):  # that would be a substitution
        require(not (before.is_a("player") and token.is_a("player") and token.follows("for")))
    if key == "training":  # "Zunder +1"
        for place in _STEP.places(kinds):
            require(all(token.value == 1 for token in tokens[place] if token.is_a("number")))
        kinds = _STEP.blanked(kinds)
    kinds = _COUNTED_LABEL.blanked(kinds)
    words = [token for token, kind in zip(tokens, kinds, strict=True) if kind not in ("", "players_key")]
    listed = PlayerList(context).read(words)
    listed.settle_spare(may_be_players=False)
    require(listed.refs)
    doubts = []
    for doubt in listed.doubts:
        if key in _RANKED and doubt.unless == NEWCOMER:
            doubts.append(doubt)
        elif key != "training" or not doubt.unless.startswith(TRAINED):
            doubts.append(doubt._replace(unless=""))
    costs = [training_cost(player, context.state.rules) for player in listed.players]
    for token in tokens:
        if any(role.startswith("tp:") and int(role[3:]) not in (*costs, sum(costs)) for role in token.roles):
            message = _(
                "“{value}” is not what one step of training costs, and a player gets one step a matchday",
                value=token.text,
            )
            doubts.append(Doubt(message, tokens, acceptances=[_("Train one step")]))
    cost = 0 if kinds[0] == "players_key" else 1
    return Instruction([Stated(key, tuple(listed.refs))], cost, doubts, listed.notes)


def nothing(tokens: Sequence[Token], context: MessageContext) -> Instruction:
    """Reads "kein Training" or "Bank: -"."""
    if _key(tokens) == "standing" and mentions(tokens, "ending"):
        return Instruction([Stated("standing", None), Stated("end_standing", True)])
    if _key(tokens) == "training_plan" and mentions(tokens, "ending"):
        return Instruction([Stated("training_plan", None), Stated("end_training_plan", True)])
    doubts = []
    if _key(tokens) == "training_plan" and context.club.training_plan:
        message = _("does “{value}” end the training plan, or leave it as it is?", value=quoted(tokens))
        ending = Rewording(_("End the training plan"), "end training plan")
        doubts.append(Doubt(message, tokens, [ending]))
    return Instruction([Stated(_key(tokens), None)], doubts=doubts)


def figure(tokens: Sequence[Token], _context: MessageContext) -> Instruction:
    """Reads a label with a number or a sum."""
    require(tokens[-1].value is not None)
    return Instruction([Stated(_key(tokens), tokens[-1].value)])


def flag(tokens: Sequence[Token], _context: MessageContext) -> Instruction:
    """Reads a label that says yes by standing there."""
    return Instruction([Stated(_key(tokens), True)])


def pairs(tokens: Sequence[Token], context: MessageContext) -> Instruction:
    """Reads players, each with a line, a contract's length or a number."""
    key = _key(tokens)
    wanted: Kind = "line" if keys_of(Order)[key].shape.parts[1].kind == "line" else "number"
    require(_PAIR_ROWS.fits(kinds_of(tokens)))
    facts, doubts, notes = [], [], []
    waiting: list[Token] = []  # "Zunder und Gneis je 2 Jahre"
    unlabelled = [token for token in tokens if not token.is_a("pairs_key", "(", ")")]
    for run in parted(unlabelled, ",", "newline", "/"):
        words = [token for token in run if not token.is_a(":", "=", "-", "seasons")]
        if kinds_of(words) == ("player",):
            waiting += words
            continue
        require(len(words) > 1)
        seasons = _SEASONS.places(kinds_of(run))
        value = run[seasons[0].start] if seasons else words[-1]
        require(value.is_a(wanted) and (not waiting or seasons or mentions(run, "each")))
        listed = PlayerList(context).read([*waiting, *(token for token in words if token is not value)])
        require(len(listed.refs) == len(waiting) + 1)
        facts += [Stated(key, value.value, ref) for ref in listed.refs]
        doubts += [doubt._replace(unless="") for doubt in listed.doubts]
        notes += listed.notes
        waiting = []
    require(facts and not waiting)
    return Instruction(facts, 0, doubts, notes)


def base(tokens: Sequence[Token], _context: MessageContext) -> Instruction:
    """Reads "wie letzte Woche", "sonst bleibt alles", or the same for one key or line."""
    source = next(kind for kind in ("as_last", "as_sent", "as_before") if kind in kinds_of(tokens))
    parts = [str(token.value) for token in tokens if token.is_a(*LABELS)]
    models = [Stated(MODEL, token.value) for token in tokens if token.is_a("as_before") and token.value]
    require(not (models and parts))
    return Instruction([*(Stated(BASE, source, part) for part in parts or [""]), *models])


def _key(tokens: Sequence[Token]) -> str:
    """Gives the one key that the words name."""
    keys = {token.value for token in tokens if token.is_a(*KEYS)}
    require(len(keys) == 1)
    return str(keys.pop())


def _effort_value(tokens: Sequence[Token], context: MessageContext) -> int:
    """Tells which of the numbers is the effort: "4/10", "6 statt 4", "von 4 auf 6"."""
    numbers = [token for token in tokens if token.is_a("number")]
    require(not any(dash.is_a("-") and dash.end == token.start for dash, token in pairwise(tokens)))
    if len(numbers) < 2:
        require(not mentions(tokens, "difference"))
        return int(numbers[0].value) if numbers else 0
    first, second = numbers
    if first.follows("from"):
        return int(second.value)
    if not any_is(tokens, "instead"):
        require(second.value == context.state.rules.effort.max)
        require(any_is(tokens, "/") or second.follows("from"))
    return int(first.value)


def _spread(tokens: Sequence[Token], keys: list[str]) -> Instruction:
    """Reads points by line, without their label, as those of each of the keys."""
    words = [token for token in tokens if not token.is_a(":", "=", "+", "(", ")", ".")]
    for word in words:
        if word.is_a("player"):
            require(len(word.value) == 1 and word.value[0].is_keeper and not word.has("misspelt"))
    for before, dash, after in zip(words, words[1:], words[2:], strict=False):
        is_minus = dash.is_a("-") and before.end < dash.start and dash.end == after.start and not dash.soft
        require(not is_minus)
    kinds = [_SEEN_AS.get(word.kind, word.kind) for word in words]
    amounts, total = _amounts(words, kinds), []
    if not amounts and (length := _TOTAL_FIRST.opening(kinds)):
        amounts, total = _amounts(words[length:], kinds[length:]), [(TOTAL, words[length - 1].value)]
    lines = [line for line, _amount in amounts]
    require(lines and len(set(lines)) == len(lines))
    is_goal_at_home = "T" in lines and "home_points" in keys
    is_goal_in_a_later_row = "T" in lines[1:] and any_is(words[1:], "newline")
    cost = 4 * is_goal_at_home + 4 * is_goal_in_a_later_row
    return Instruction(
        [Stated(key, amount, line) for key in keys for line, amount in [*total, *amounts]], cost
    )


def _amounts(words: Sequence[Token], kinds: Sequence[Kind]) -> _Amounts:
    """Gives each line's points, or none if the words are something else."""
    numbers = [word.value for word in words if word.is_a("number")]
    named = _lines_named(words)
    if _BARE_NUMBERS.fits(kinds) and not _NUMBERS_IN_ROWS.occurs_in(kinds_of(words)):
        return [*zip(FIELD_LINES if len(numbers) == 3 else LINES, numbers, strict=True)]
    if _TWO_LISTS.fits(kinds) and len(named) == len(numbers):
        return [*zip(named, numbers, strict=True)]
    if _ONE_LINE.fits(kinds):
        return [(named[0], REST)]
    if any(kind not in ("", ",") for kind in _SHARE.blanked(kinds)):
        return []
    amounts: _Amounts = []
    for place in _SHARE.places(kinds):
        share = words[place]
        lines, is_half = _lines_named(share), any_is(share, "half")
        if len(lines) > 1 and not is_half and not (any_is(share, "number") and mentions(share, "each")):
            return []
        number = next((word.value for word in share if word.is_a("number")), REST)
        amounts += [(line, SHARE if is_half else number) for line in lines]
    return amounts


def _lines_named(words: Sequence[Token]) -> list[str]:
    return ["T" if word.is_a("player") else word.value for word in words if word.is_a("line", "player")]
