"""Why a match went as it did: where the managers put their points, what the effort cost, and the luck.

All of it is read from the play, so there is nothing to say under `disclosure: results`.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from generator.engine.chances import QUARTERS
from generator.engine.lineup import effort_budget
from generator.i18n.formats import hundredths
from generator.model.match import SCORED, Play
from generator.model.units import LINES, Line
from generator.site.stories.facts import MUST_TELL, Remark, Scene
from generator.site.stories.wording import Words

BET, BIG_BET = 5, 10  # points in one line
MANY_CHANCES = 8
CLASS_GAP = 10  # in the starters' summed strength
LOW_EFFORT, SOME_EFFORT, HIGH_EFFORT = 0.2, 0.5, 0.7  # of the highest
CLEAR_ODDS, WIDE_ODDS = 0.12, 0.3  # by which one side's chance to win exceeds the other's
LONG_ODDS, SHORT_ODDS = 0.25, 0.55
UNSENT = ("last", "none")  # the sources of a team without a lineup from its manager


class Cause(Struct, frozen=True):
    """Something in the orders that helped one side."""

    helps: int
    where: str  # a story takes only one cause from each place
    remark: Remark


class Plan:
    """One side's order, and what came of it."""

    def __init__(self, scene: Scene, side: int, play: Play) -> None:
        self.side, self.play, self.strength = side, play, play.strength
        self.points = {line: play.home_points[line] + play.effort_points[line] for line in LINES}
        self.spent = sum(self.points.values())
        self.starters = sum([spell.strength for spell in play.starters])
        self.lead = scene.sides[side].goals - scene.sides[1 - side].goals
        self.chances = play.chances.total
        self.from_attack, self.from_midfield = (
            quarters // QUARTERS for quarters in play.chances.quarters[:2]
        )
        self.penalties = [attempt.outcome in SCORED for attempt in play.attempts if attempt.kind == "penalty"]
        self._writer = scene.writer

    def bet(self, line: Line) -> Words:
        """Words the points in that line, such as "all 17 points"."""
        kind = "points_all" if self.points[line] == self.spent else "points_some"
        return self._writer.part(kind, n=self._writer.number(self.points[line]))


def reasons(scene: Scene, odds: Sequence[float]) -> list[Remark]:
    """Gives what decided the match. `odds` are the home and the away club's chances to win it."""
    home, away = scene.match.home.play, scene.match.away.play
    if not (home and away):
        return []
    plans = Plan(scene, 0, home), Plan(scene, 1, away)
    causes: list[Cause] = []
    costs: list[Remark] = []
    for own, other in (plans, plans[::-1]):
        causes += [*_attack(own, other), *_midfield(own, other), *_defence(own, other)]
        causes += _team(scene, own, other)
        costs += _effort(scene, own, other)
    luck = [*_luck(scene, plans, odds)]
    was_lucky = any(remark.kind == "lucky" for remark in luck)
    dearest = sorted(costs, key=lambda remark: -remark.weight)[:1]
    return [*_chosen(causes, plans, was_lucky), *dearest, *luck]


def _chosen(causes: Sequence[Cause], plans: Sequence[Plan], was_lucky: bool) -> Iterator[Remark]:
    """Gives what ran against the result, if it is striking or shows the luck; then what explains it."""
    heaviest: dict[str, Cause] = {}
    for cause in sorted(causes, key=lambda cause: -cause.remark.weight):
        heaviest.setdefault(cause.where, cause)
    explaining = [cause.remark for cause in heaviest.values() if plans[cause.helps].lead >= 0]
    contrary = [cause.remark for cause in heaviest.values() if plans[cause.helps].lead < 0]
    if contrary and (was_lucky or contrary[0].weight >= MUST_TELL):
        yield replace(contrary[0], weight=MUST_TELL, is_news=False)
        if was_lucky:
            explaining = [remark for remark in explaining if remark.weight >= MUST_TELL]
        else:
            yield Remark("won_anyway", int(plans[1].lead > 0), weight=MUST_TELL)
    if explaining:
        yield replace(explaining[0], weight=MUST_TELL)
    yield from explaining[1:2]


# Where the points went (IV.3 to IV.5).


def _attack(own: Plan, other: Plan) -> Iterator[Cause]:
    bet, guard, where = own.points["S"], other.points["V"], f"attack {own.side}"
    attack, defence = own.strength["S"], other.strength["V"]
    fields: dict[str, object] = {"attack": attack, "defence": defence}
    if bet >= BET and attack <= defence:
        fields |= {"points": own.bet("S"), "n": guard}
        weight = bet + (MUST_TELL if bet >= BIG_BET else 10)
        was_foreseen = guard >= 3 and attack > defence - guard  # it would have got past an unguarded defence
        kind, side = ("outguessed", other.side) if was_foreseen else ("attack_wasted", own.side)
        yield Cause(other.side, where, Remark(kind, side, fields, weight, is_news=bet >= BIG_BET))
    elif own.from_attack >= 3:
        fields |= {"points": own.bet("S"), "n": own.from_attack}
        is_unguarded = not guard and other.spent >= BET
        kind = "attack_edge" if bet < BET else "back_door" if is_unguarded else "attack_paid"
        weight = own.from_attack + (8 if bet < BET else 12)
        is_news = bet >= BET and own.lead > 0 and own.from_attack >= 6
        yield Cause(own.side, where, Remark(kind, own.side, fields, weight, is_news))


def _midfield(own: Plan, other: Plan) -> Iterator[Cause]:
    bet, ours, theirs = own.points["M"], own.strength["M"], other.strength["M"]
    if own.from_midfield >= 3:
        fields = {"points": own.bet("M"), "own": ours, "theirs": theirs, "n": own.from_midfield}
        kind, weight = ("midfield_won", 12) if bet >= BET else ("midfield_edge", 8)
        is_news = bet >= BET and own.lead > 0 and own.from_midfield >= 4
        yield Cause(own.side, "midfield", Remark(kind, own.side, fields, weight + own.from_midfield, is_news))
    elif bet >= BET and ours <= theirs:
        fields = {"points": own.bet("M"), "own": ours, "theirs": theirs}
        yield Cause(other.side, "midfield", Remark("midfield_lost", own.side, fields, bet + 5))
    if own.play.chances.midfield >= 2:
        extra = own.play.chances.midfield
        yield Cause(own.side, "midfield", Remark("outnumbered", own.side, {"n": extra}, extra + 13))


def _defence(own: Plan, other: Plan) -> Iterator[Cause]:
    guard, where = own.points["V"], f"attack {other.side}"
    attack, defence = other.strength["S"], own.strength["V"]
    if guard >= BET > other.points["S"] and attack <= defence - guard and own.lead <= 0:
        is_news = guard >= BIG_BET and own.lead < 0
        remark = Remark("defence_idle", own.side, {"points": own.bet("V")}, guard + 7, is_news)
        yield Cause(other.side, where, remark)
    elif defence - attack >= 4 and other.chances <= 3:
        fields = {"defence": defence, "attack": attack, "n": other.chances}
        yield Cause(own.side, where, Remark("defence_held", own.side, fields, 11))


def _team(scene: Scene, own: Plan, other: Plan) -> Iterator[Cause]:
    rules, where = scene.day.rules, f"order {own.side}"
    at_home = scene.day.has_home_points and own.side == 0
    unspent = effort_budget(own.play.effort, rules) + at_home * rules.effort.home_points - own.spent
    if own.play.source in UNSENT:
        if other.play.source in UNSENT and scene.is_person(0) and scene.is_person(1):
            yield Cause(scene.course.winner or 0, "orders", Remark("absent_both", own.side, {}, MUST_TELL))
        elif scene.is_person(own.side) and own.lead > 0:
            yield Cause(own.side, where, Remark("absent_won", own.side, {}, 2 * MUST_TELL, is_news=True))
        elif scene.is_person(own.side):
            yield Cause(other.side, where, Remark("absent", own.side, {}, MUST_TELL))
    elif unspent >= 3:
        yield Cause(other.side, where, Remark("unspent", own.side, {"n": unspent}, unspent + 14))
    if own.lead and (gap := own.starters - other.starters) >= CLASS_GAP:
        fields = {"own": own.starters, "theirs": other.starters}
        yield Cause(own.side, "class", Remark("stronger", own.side, fields, gap + 3, own.lead > 1))


# What the effort cost (IV.6, IV.7, IV.10). Every penalty comes of the opponent's effort.


def _effort(scene: Scene, own: Plan, other: Plan) -> Iterator[Remark]:
    side, writer, effort = scene.sides[own.side], scene.writer, own.play.effort
    highest, conceded = max(1, scene.day.rules.effort.max), sum(other.penalties)
    reds, yellows = len(side.red or ()), len(side.yellow or ())
    is_some, is_high = effort >= SOME_EFFORT * highest, effort >= HIGH_EFFORT * highest
    if is_some and scene.course.winner != own.side and conceded >= max(1, -own.lead):
        kind = "effort_cost_match" if own.lead < 0 else "effort_cost_win"
        weight = MUST_TELL if is_high or conceded > 1 else 21
        yield Remark(kind, own.side, {"effort": effort, "n": conceded}, weight, is_news=is_high)
    elif is_some and reds + len(other.penalties) + (is_high and yellows >= 3) >= 2:
        counts = {"yellows": yellows * (yellows >= 3), "reds": reds, "penalties": len(other.penalties)}
        items = [writer.part(f"bill_{what}", n=writer.number(n)) for what, n in counts.items() if n]
        weight = 4 * (reds + conceded) + (16 if own.lead <= 0 else 8)
        yield Remark("effort_bill", own.side, {"effort": effort, "bill": writer.listing(items)}, weight)
    elif is_high and own.lead > 0 and not (reds or other.penalties or side.injured):
        yield Remark("effort_unpunished", own.side, {"effort": effort}, 17)
    elif own.lead > 0 and effort <= LOW_EFFORT * highest and other.play.effort >= HIGH_EFFORT * highest:
        yield Remark("effort_saved", own.side, {"effort": effort, "theirs": other.play.effort}, 20)


# Whether the result was luck. The odds weigh the two orders, and the chances what the dice made of them.


def _luck(scene: Scene, plans: Sequence[Plan], odds: Sequence[float]) -> Iterator[Remark]:
    is_drawn = not scene.course.margin
    side = int(odds[1] > odds[0]) if is_drawn else int(plans[1].lead > 0)
    own, theirs, edge = plans[side].chances, plans[1 - side].chances, odds[side] - odds[1 - side]
    fields = {
        "odds": hundredths(odds[side]),
        "against": hundredths(odds[1 - side]),
        "own": own,
        "theirs": theirs,
    }
    most = int(plans[1].chances > plans[0].chances)
    if not scene.course.goals and plans[most].chances >= MANY_CHANCES:
        yield Remark("blank", most, {"n": plans[most].chances}, MUST_TELL)
    elif is_drawn:
        if edge >= WIDE_ODDS:
            kind = "favourite_at_the_spot" if scene.course.shootout else "favourite_held"
            yield Remark(kind, side, fields, MUST_TELL)
        elif edge < CLEAR_ODDS and abs(own - theirs) <= 2 and not scene.course.shootout:
            yield Remark("fair_draw", side, fields, 16)
    elif edge < -CLEAR_ODDS:
        kind = "lucky" if own < theirs else "against_the_odds"
        yield Remark(kind, side, fields, MUST_TELL, is_news=odds[side] <= LONG_ODDS)
    elif edge <= CLEAR_ODDS:
        yield Remark("toss_up", side, fields, 19)
    elif own <= theirs - 2:
        yield Remark("fewer_but_better", side, fields, MUST_TELL)
    elif own >= theirs + 3 and odds[side] >= SHORT_ODDS:
        yield Remark("deserved", side, fields, 17)
    else:
        yield Remark("expected", side, fields, 13)
