"""A match's events in order of minute."""

from typing import Literal, NamedTuple

from generator.model.match import SCORED, Match, Side
from generator.model.player import Who

Kind = Literal["goal", "penalty", "missed-penalty", "post", "injury", "red", "yellow-red", "yellow"]
# One who leaves in a minute can still score in it (IV.3); injuries come before reds (IV.7).
_LATER = {"injury": 1, "red": 2, "yellow-red": 2, "yellow": 3}


class Moment(NamedTuple):
    minute: int | None
    kind: Kind
    at_home: bool
    who: Who
    matches: int = 0  # of the ban or injury
    substitute: Who | None = None
    score: tuple[int, int] | None = None  # after a goal, if every goal has its minute


def red_kind(ban: int) -> Kind:
    """IV.7: a ban of one match is shown as yellow-red."""
    return "yellow-red" if ban == 1 else "red"


def timeline(match: Match, yellow_ban: int) -> list[Moment]:
    """Those without a minute come last."""
    moments = _moments(match.home, True, yellow_ban) + _moments(match.away, False, yellow_ban)
    moments.sort(key=lambda moment: (moment.minute is None, moment.minute or 0, _LATER.get(moment.kind, 0)))
    goals = [i for i, moment in enumerate(moments) if moment.kind in ("goal", "penalty") and moment.minute]
    if len(goals) == match.home.goals + match.away.goals:
        home = 0
        for total, i in enumerate(goals, 1):
            home += moments[i].at_home
            moments[i] = moments[i]._replace(score=(home, total - home))
    return moments


def _moments(side: Side, at_home: bool, yellow_ban: int) -> list[Moment]:
    moments = [
        Moment(g.minute, "penalty" if g.penalty else "goal", at_home, g.who) for g in side.scorers or ()
    ]
    for attempt in side.play.attempts if side.play else ():
        if attempt.who and attempt.kind == "penalty" and attempt.outcome not in SCORED:
            moments.append(Moment(attempt.minute, "missed-penalty", at_home, attempt.who))
        elif attempt.who and attempt.kind == "chance" and attempt.outcome == "post":
            moments.append(Moment(attempt.minute, "post", at_home, attempt.who))
    for hurt in side.injured or ():
        moments.append(
            Moment(hurt.minute, "injury", at_home, hurt.who, hurt.length, _substitute(side, hurt.who))
        )
    moments += [Moment(red.minute, red_kind(red.ban), at_home, red.who, red.ban) for red in side.red or ()]
    for who in side.yellow or ():
        moments.append(Moment(None, "yellow", at_home, who, yellow_ban if who in side.yellow_bans else 0))
    return moments


def _substitute(side: Side, who: Who) -> Who | None:
    slot = None
    for spell in side.play.spells if side.play else ():
        if spell.slot == slot:
            return spell.who
        if spell.who == who:
            slot = spell.slot
    return None
