"""Instructions about the eleven, and the lists of players that they are made of."""

from collections.abc import Sequence
from itertools import pairwise

from generator.engine.lineup import OUTFIELDERS, line_sizes
from generator.engine.strength import is_youth_number, strength_in
from generator.model.message import Message, _
from generator.model.player import Player
from generator.model.units import Line
from generator.orders.messages.context import MessageContext
from generator.orders.messages.instruction import (
    ELEVEN,
    FORMATION,
    GROUP,
    MISPLACED,
    NEWCOMER,
    SWAP,
    TRAINED,
    Doubt,
    Instruction,
    NotReadError,
    Rewording,
    Stated,
    effort_or_points,
    mentions,
    parted,
    quoted,
    require,
)
from generator.orders.messages.kinds import CHANGES, NAMES, Kind, Pattern
from generator.orders.messages.sentences import foreign
from generator.orders.messages.tokens import Token, any_is, kinds_of, soft_words
from generator.storage.scalars import shortened

ONE_ROW = "([^ newline] | ',' newline)*"  # a comma at its end carries a row on

_ONE_ROW = Pattern(ONE_ROW)
_ROWS_FOLLOW = Pattern("'('? number? ')'? ':'? newline")
# Points that stand with a line's players: "+ 3 Heimvorteil", "(3 HV)", "HV: 3".
_BONUS = Pattern("""
    newline? '+' number [spread_key effort] points?
    | (?<= [player ',(/-']) number [spread_key effort] points?
    | '+'? spread_key ':'? '+'? number (?! number) points?
""")
# A count or a sum after the label, a sum after the players, and whom a player stands in for.
_REMARK = Pattern("""
    (?<= ^ line) ('(' [total number ':=/-']* number ')' | '-'? total ':'? number)
    | (?<= [player number ')']) ',/-'? newline? '('? ('=' | total ':='?) number ')'? (?= $ | '+(,')
    | '(' instead player ')'
""")
_MOST_STRENGTH = 200
_MOST_CUTS = 5
_LONGEST_SUBSTITUTION = 23
_OUT_OF_POSITION, _ODD_SIZE, _WITHOUT_LINE = 4, 4, 6  # what each costs


def line_first(tokens: Sequence[Token], context: MessageContext) -> Instruction:
    """Reads "Abwehr: 2, 3", "im Tor steht Weitarm", or a heading with its rows."""
    label, line = tokens[0], tokens[0].value
    has_colon = any_is(tokens[:2], ":")
    bonus, with_remarks = _bonus(tokens, line), _without(_BONUS, tokens)
    rest = _without(_REMARK, with_remarks)
    has_sum = len(rest) < len(with_remarks)
    while rest and (rest[0].is_a(":", "=", "-") or (rest[0].is_a("line") and rest[0].value == line)):
        rest = rest[1:]
    is_heading, has_names = _ROWS_FOLLOW.opening(kinds_of(rest)) > 0, any_is(rest, "player")
    for before, token in pairwise(rest):
        require((before.kind, token.kind) not in (("newline", "line"), ("line", ":")))
    if kinds_of(rest[-3:]) == ("(", "number", ")") and not has_names:
        rest = rest[:-3]
    figure = None  # a heading's count or sum
    if is_heading and has_names and rest[0].is_a("number"):
        figure = rest.pop(0).value
    listed = _line_players(rest, line, context, is_row=not has_sum and not has_colon)
    starters = [player for ref in listed.facts[0].value if (player := context.club.player(ref))]
    strength = sum(strength_in(player, line, context.state.rules) for player in starters)
    require(figure in (None, len(starters), strength))
    doubts = [*listed.doubts, *bonus.doubts]
    if not is_heading and not _ONE_ROW.fits(kinds_of(rest)):
        last_break = max(at for at, token in enumerate(rest) if token.is_a("newline"))
        message = _("it is not clear where the list after “{label}” ends", label=label.text)
        doubts.append(Doubt(message, rest[last_break + 1 :] or rest, unless=ELEVEN))
    if not has_colon and (label.soft or rest[0].soft):
        require(_suits_the_goal(listed, line))
    cost = listed.cost + bonus.cost
    if is_heading:  # it vouches for players outside their positions, but for the goal
        misplaced = [fact.value for fact in listed.facts if fact.key == MISPLACED]
        cost -= _OUT_OF_POSITION * sum(player.is_keeper == (line == "T") for player in misplaced)
    return listed._replace(facts=[*listed.facts, *bonus.facts], cost=cost, doubts=doubts)


def line_last(tokens: Sequence[Token], context: MessageContext) -> Instruction:
    """Reads "Zunder und Seidenfuß vorne", or a table's row."""
    at = kinds_of(tokens).index("line")
    label, line = tokens[at], tokens[at].value
    require(all(token.value == line for token in tokens if token.is_a("line")))
    bonus, rest = _bonus(tokens, line), _without(_BONUS, tokens)
    names = kinds_of(rest).count("player")
    ends_with_numbers = any(token.is_a("number") and token.start > label.start for token in rest)
    require(not ends_with_numbers or names == 1)
    require(names or label.soft or (len(label.text) > 2 and label.text.islower() and at > 2))
    listed = _line_players([token for token in rest if not token.is_a("line")], line, context, is_row=True)
    require(not ends_with_numbers or len(listed.facts[0].value) == 1 or listed.doubts)
    require(_suits_the_goal(listed, line))
    return listed._replace(
        facts=[*listed.facts, *bonus.facts],
        cost=listed.cost + bonus.cost + 1,
        doubts=[*listed.doubts, *bonus.doubts],
    )


def row(tokens: Sequence[Token], context: MessageContext) -> Instruction:
    """Reads one player with his line, and his numbers in any cells."""
    (line,) = (token.value for token in tokens if token.is_a("line"))
    require(not any(word.text.isalpha() and not word.has("column") for word in soft_words(tokens)))
    cells = [token for token in tokens if token.is_a("player", "number")]
    listed = _line_players(cells, line, context, is_row=True)
    require(len(listed.facts[0].value) == 1 and any_is(tokens, "number"))
    return listed._replace(cost=listed.cost + 1)


def without_line(tokens: Sequence[Token], context: MessageContext) -> Instruction:
    """Reads players in groups, whose lines follow from their order."""
    kinds = kinds_of(tokens)
    require(not any(token.follows("for") for token in tokens))
    require("player" in kinds or not foreign(soft_words(tokens)))
    has_spaced_dash = any(token.is_a("-") and before.end < token.start for before, token in pairwise(tokens))
    groups = parted(tokens, "/", "-") if has_spaced_dash or "," in kinds else parted(tokens, "/")
    facts, doubts, notes = [], [], []
    for group in groups:
        listed = PlayerList(context).read(group)
        listed.settle_spare(may_be_players=True)
        if listed.refs:
            facts.append(Stated(GROUP, tuple(listed.refs)))
        doubts += listed.doubts
        notes += listed.notes
    if kinds.count("player") == 1 and len(facts) > 1:  # the cells of one row
        listed = PlayerList(context).read(tokens)
        if len(listed.refs) == 1:
            facts = [Stated(GROUP, tuple(listed.refs))]
    return Instruction(facts, _WITHOUT_LINE, doubts, notes)


def overall_strength(tokens: Sequence[Token], context: MessageContext) -> Instruction:
    """Reads a table's last row: a number that nobody wears."""
    (number,) = tokens
    highest_shirt = max((player.number for player in context.club.players), default=0)
    require(highest_shirt * 2 < number.value < _MOST_STRENGTH)  # 442 is a formation
    require(not is_youth_number(str(number.value), context.state.rules) and not number.soft)
    message = _("“{text}” may be an instruction, but is not understood", text=quoted(tokens))
    return Instruction([], 0, [Doubt(message, tokens, unless=ELEVEN)])


def formation(tokens: Sequence[Token], _context: MessageContext) -> Instruction:
    """Reads "4-4-2", "1-4-4-2" or "442"."""
    numbers = [token.value for token in tokens if token.is_a("number")]
    if len(numbers) == 1:
        numbers = [*map(int, str(numbers[0]))]
    if len(numbers) > 3 and numbers[0] == 1:
        del numbers[0]
    require(len(numbers) >= 3 and sum(numbers) == OUTFIELDERS and all(numbers))
    # The rules know one midfield, so a 4-2-3-1 is a 4-5-1.
    return Instruction([Stated(FORMATION, f"{numbers[0]}-{sum(numbers[1:-1])}-{numbers[-1]}")])


def substitution(tokens: Sequence[Token], context: MessageContext) -> Instruction:
    """Reads who comes and who goes. After a word such as "swap", the eleven decides which is which."""
    keys = {token.value for token in tokens if token.is_a("players_key")}
    lines = {token.value for token in tokens if token.is_a("line")}
    require(len(keys) + len(lines) <= 1 and len(tokens) <= _LONGEST_SUBSTITUTION)
    words = [token for token in tokens if not token.is_a("line", "players_key", ":")]
    kinds: list[Kind] = ["," if word.is_a("newline") else word.kind for word in words]
    if kinds_of(tokens) == ("player", ":", "player") and tokens[1].text != ":":  # an arrow
        kinds.append("swap")
    changes = sum(kind in CHANGES for kind in kinds)
    require(not any_is(words, "newline") or "out" in kinds)
    require(changes == 1 or (not changes and mentions(words, "for")))
    cuts = []
    for at, word in enumerate(words[1:], 1):
        if word.is_a(*CHANGES, ",", "newline") or word.follows("for", "by"):
            cuts.append(at)
    # "Statt Zunder spielt Klausner" has no word that parts the two.
    for cut in cuts[:_MOST_CUTS] or range(1, min(len(words), _MOST_CUTS)):
        if sides := _two_sides(words[:cut], words[cut:], kinds, context):
            coming, going, is_certain = sides
            pairs = tuple(zip(coming.refs, going.refs, strict=True))
            fact = Stated(SWAP, (pairs, is_certain, next(iter(lines), None)), next(iter(keys), "lineup"))
            return Instruction([fact], 0, coming.doubts + going.doubts, coming.notes + going.notes)
    raise NotReadError


class PlayerList:
    """Players as a message lists them. The squad tells a shirt from a strength: "3 Mühlrad 6"."""

    def __init__(
        self, context: MessageContext, squad: Sequence[Player] | None = None, line: Line | None = None
    ) -> None:
        self.context, self.line = context, line
        self.squad = context.club.players if squad is None else squad
        self.refs: list[str] = []  # ids; a number or a name that fits nobody stays as it was typed
        self.players: list[Player] = []
        self.doubts: list[Doubt] = []
        self.notes: list[Message] = []
        self.spare: list[tuple[int, Token]] = []  # numbers among names, each with its place in `refs`
        self._has_misfit = False  # such a number clearly belongs to a name

    def read(self, tokens: Sequence[Token]) -> "PlayerList":
        """Adds these players. Raises `NotReadError` for anything but players and what describes them."""
        has_names = any_is(tokens[:-1], *NAMES)
        for run in parted(tokens, ",", "+", "newline"):
            words = [token for token in run if not token.is_a(",", ":", "=", "-", "/", "(", ")")]
            require(all(word.is_a(*NAMES, "number", "line", "stranger") for word in words))
            if any_is(words, *NAMES):
                self._read_names(words)
                continue
            require(not any_is(words, "line"))
            if kinds_of(run) == ("number", "-", "number") and run[0].end == run[1].start:
                message = _(
                    "“{value}” may be two players or a range; put a comma between numbers", value=quoted(run)
                )
                self.doubts.append(Doubt(message, run, unless=ELEVEN))
            if len(words) == 1:
                if words[0].is_bracketed and run[0].is_a("("):
                    message = _("“{value}” stands beside no player", value=words[0].text)
                    self.doubts.append(Doubt(message, words))
                is_last_row = has_names and run[-1] is tokens[-1] and tokens[-len(run) - 1].is_a("newline")
                if is_last_row and words[0].is_a("number"):  # perhaps their sum
                    self.spare.append((len(self.refs), words[0]))
            for word in words:
                self._add_unnamed(word)
        return self

    def settle_spare(self, *, may_be_players: bool) -> None:
        """Doubts each number among the names that describes nobody."""
        unless = ELEVEN if may_be_players and not self._has_misfit else ""
        for _place, token in self.spare:
            message = _(
                "“{value}” is neither the number nor the strength of the player beside it", value=token.text
            )
            self.doubts.append(Doubt(message, [token], unless=unless))

    def drop_sum(self, line: Line) -> None:
        """Takes out a number before or after a line's players that is their summed strength."""
        for place, token in self.spare[:1] + self.spare[1:][-1:]:
            ref = self.refs[place]
            by_id = {player.id: player for player in self.players}
            others = [player for player in by_id.values() if player.id != ref or self.refs.count(ref) > 1]
            sums = (
                sum(player.strength for player in others),
                sum(self._strength(player, line) for player in others),
            )
            if place in (0, len(self.refs) - 1) and (len(others) > 1 or line == "T") and token.value in sums:
                self.spare.remove((place, token))
                self.players = others
                del self.refs[place]
                return

    def _read_names(self, words: list[Token]) -> None:
        at = 0
        while at < len(words):
            token = words[at]
            if token.is_a(*NAMES):
                at += 1 + self._add_named(None, token, words[at + 1 :])
            elif token.is_a("number") and at + 1 < len(words) and _leads(token, words[at + 1]):
                at += 2 + self._add_named(token, words[at + 1], words[at + 2 :])
            else:
                require(not token.is_a("line"))
                if token.is_a("number"):
                    self.spare.append((len(self.refs), token))
                    self._has_misfit |= token.is_bracketed
                self._add_unnamed(token)
                at += 1

    def _add(self, player: Player) -> None:
        self.refs.append(player.id)
        self.players.append(player)

    def _add_unnamed(self, token: Token) -> None:
        """Adds the player of a shirt number, or an unknown name."""
        if token.is_a("stranger"):
            message = _("there is no player “{name}”", name=shortened(token.text))
            self.doubts.append(Doubt(message, [token], unless=NEWCOMER))
            self.refs.append(token.text)
        elif wearer := next((player for player in self.squad if player.number == token.value), None):
            self._add(wearer)
        else:
            self.refs.append(str(token.value))

    def _add_named(self, number: Token | None, name: Token, after: list[Token]) -> int:
        """Adds the player of that name, and counts the words after it that describe him."""
        fitting = [player for player in name.value if number and player.number == number.value] or name.value
        described = {player.id: self._described(player, number, after) for player in fitting}
        most = max(map(len, described.values()))
        meant = self._one_of([player for player in fitting if len(described[player.id]) == most], name)
        self._add(meant)
        for token, meaning in described[meant.id]:
            if meaning == "trained":
                message = _(
                    "{player} has strength {n}, not {typed}",
                    player=meant.label,
                    n=meant.strength,
                    typed=token.text,
                )
                rewordings = [Rewording(_("Only the name counts"), "")]
                self.doubts.append(Doubt(message, [token], rewordings, unless=TRAINED + meant.id))
        return most

    def _one_of(self, fitting: Sequence[Player], name: Token) -> Player:
        """Gives the player whom a name means, with a doubt unless that is certain."""
        choices = [
            Rewording(Message("{name}", {"name": player.label}), self._spelling(player)) for player in fitting
        ]
        first = fitting[0]
        if len(fitting) > 1:
            options = ", ".join(player.label for player in fitting)
            message = _("“{name}” fits several players: {options}", name=name.text, options=options)
            self.doubts.append(Doubt(message, [name], choices, may_be_struck=False))
        elif name.has("misspelt") and self.context.accepts_near_names:
            self.notes.append(_("“{name}” is read as {player}", name=name.text, player=first.label))
        elif name.has("misspelt"):
            message = _("there is no player “{name}”; is it {player}?", name=name.text, player=first.label)
            self.doubts.append(Doubt(message, [name], choices, may_be_struck=False))
        return first

    def _spelling(self, player: Player) -> str:
        has_namesake = sum(other.name == player.name for other in self.squad) > 1
        return f"#{player.number}" if has_namesake else player.name

    def _described(self, player: Player, number: Token | None, after: list[Token]) -> list[tuple[Token, str]]:
        """Gives the words after a name that are true of the player, each with what it says of him."""
        strengths = {player.strength, self._strength(player, self.line) if self.line else player.strength}
        unsaid = {
            "shirt": {player.number},
            "strength": strengths,
            "age": {player.age},
            "trained": {player.strength + 1},
        }
        if number and number.value == player.number:
            del unsaid["shirt"]
        found = []
        for token, following in pairwise([*after[:8], None]):
            assert token is not None
            is_plain = token.is_bracketed or all(word.has("column") for word in token.soft)
            if token.is_a("line") and token.value in (*player.positions, self.line) and is_plain:
                found.append((token, "position"))
                continue
            if not token.is_a("number"):
                break
            leads_next = following and not token.is_bracketed and _leads(token, following)
            if token.has("shirt"):
                possible = ["shirt"]
            elif leads_next or (following and following.is_a("number")):
                possible = [*unsaid][:3]
            else:
                possible = [*unsaid]
            meaning = next((fact for fact in possible if token.value in unsaid.get(fact, ())), None)
            if meaning is None or (leads_next and number):
                break
            del unsaid[meaning]
            found.append((token, meaning))
        return found

    def _strength(self, player: Player, line: Line) -> int:
        return strength_in(player, line, self.context.state.rules)


def _leads(number: Token, word: Token) -> bool:
    """Tells whether the word is a name, and the number before it his shirt or his place in a list."""
    if not word.is_a(*NAMES):
        return False
    return number.has("list_mark") or any(player.number == number.value for player in word.value)


def _line_players(
    tokens: Sequence[Token], line: Line, context: MessageContext, *, is_row: bool
) -> Instruction:
    """Reads the players of one line. The first fact holds them."""
    require(not any(token.follows("for", "else") for token in tokens))
    for run in parted(tokens, ",", "newline"):
        if any(token.is_a("line") and not token.is_bracketed for token in run):
            require(kinds_of(run).count("player") == 1)  # a position stands beside one name
    listed = PlayerList(context, line=line).read(tokens)
    listed.drop_sum(line)
    listed.settle_spare(may_be_players=True)
    require(listed.refs)
    count = len(listed.refs)
    sizes = [line_sizes(formation)[line] for formation in context.state.rules.formations]
    is_one_row = is_row and count == 1 and any_is(tokens, "player")
    is_short = count < min(sizes) and not is_one_row
    cost = _ODD_SIZE * (max(0, count - max(sizes)) + is_short) + 3 * len(listed.spare)
    # "A, B und C" ends with C.
    is_and = [token.text.isalpha() for token in tokens if token.is_a(",") and not token.is_bracketed]
    if not all(is_and):
        cost += 2 * sum(is_and[:-1])
    misplaced = [Stated(MISPLACED, player, line) for player in listed.players if line not in player.positions]
    repeated = count - len(set(listed.refs))
    cost += _OUT_OF_POSITION * (len(misplaced) + repeated)
    return Instruction(
        [Stated("lineup", tuple(listed.refs), line), *misplaced], cost, listed.doubts, listed.notes
    )


def _suits_the_goal(listed: Instruction, line: Line) -> bool:
    """Checks that prose puts only keepers in goal: "Zunder schießt aufs Tor" is no lineup."""
    return line != "T" or all(fact.key != MISPLACED for fact in listed.facts)


def _bonus(tokens: Sequence[Token], line: Line) -> Instruction:
    """Reads the points that stand with a line's players."""
    facts, doubts, cost = [], [], 0
    for place in _BONUS.places(kinds_of(tokens)):
        words = {token.kind: token for token in tokens[place]}
        key = words["spread_key"].value if "spread_key" in words else "effort_points"
        facts.append(Stated(key, words["number"].value, line))
        if "+" not in words and not words["number"].is_bracketed:
            cost += 2
        if "effort" in words:
            doubts.append(effort_or_points([*words.values()]))
    return Instruction(facts, cost, doubts)


def _without(pattern: Pattern, tokens: Sequence[Token]) -> list[Token]:
    """Leaves out what the pattern matches, and whom a player stands in for: "(für Zunder)"."""
    kinds = list(kinds_of(tokens))
    for at, token in enumerate(tokens):
        if kinds[at - 1 : at + 2] == ["(", "player", ")"] and token.follows("for"):
            kinds[at - 1 : at + 2] = ["", "", ""]
    return [token for token, kind in zip(tokens, pattern.blanked(kinds), strict=True) if kind]


def _two_sides(
    left: Sequence[Token], right: Sequence[Token], kinds: list[Kind], context: MessageContext
) -> tuple[PlayerList, PlayerList, bool] | None:
    """Gives who comes, who goes and whether that is certain, if a substitution can be cut like this."""
    one_side = [token for token in left if not token.is_a(*CHANGES)]
    other_side = [token for token in right if not token.is_a(*CHANGES)]
    first = next((token for token in one_side if token.is_a("player", "number")), None)
    second = next((token for token in other_side if token.is_a("player", "number")), None)
    if not (first and second):
        return None
    if any(token.follows("for", "by") for token in one_side + other_side if token not in (first, second)):
        return None
    one, other = PlayerList(context).read(one_side), PlayerList(context).read(other_side)
    if len(one.refs) != len(other.refs) or one.spare or other.spare:
        return None
    if "swap" in kinds:
        return one, other, False
    first_at, second_at = kinds.index(first.kind), len(left) + right.index(second)
    between = kinds[first_at:second_at]
    if "replaces" in kinds:
        is_first_coming = first.follows("by") or ("replaces" in between and not second.follows("by"))
    elif "instead" in between or second.follows("for"):
        is_first_coming = "out" not in kinds[:second_at]  # "drop Zunder for Klausner"
    elif (kinds[0] == "instead" or first.follows("for")) and "," not in between:
        is_first_coming = False
    elif "out" in kinds and ("," in between or mentions(one_side + other_side, "in")):
        end_of_first = first_at + between.index(",") if "," in between else second_at
        is_first_coming = kinds.index("out") > end_of_first
    else:
        return None
    return (one, other, True) if is_first_coming else (other, one, True)
