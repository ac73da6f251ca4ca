"""A match as lines of a ticker. A line claims only what the record holds."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from generator.i18n.events import called, entered_by_gm, score_line
from generator.model.history import Played
from generator.model.match import SCORED, Attempt, Match, Side
from generator.model.message import Message, _
from generator.stats.matches import red_kind, timeline

# By kind of attempt and outcome. The index of an attempt chooses among them.
SHOTS = {
    ("chance", "goal"): (
        _("Goal for {club}! {player} scores."),
        _("{player} puts it away for {club}!"),
        _("It's in! {player} for {club}."),
    ),
    ("chance", "rebound"): (_("Goal for {club}! {player} hits the post, and the rebound goes in."),),
    ("chance", "post"): (_("{player} hits the post for {club}!"), _("The post denies {player} ({club})!")),
    ("chance", "missed"): (
        _("A chance for {club}, but {player} cannot take it."),
        _("{player} shoots for {club}. No goal."),
        _("{player} tries his luck for {club}, in vain."),
    ),
    ("chance", "blocked"): (
        _("{club} attack, but the defence is in the way."),
        _("An attack by {club} is cut out."),
    ),
    ("penalty", "goal"): (_("Penalty for {club}, and {player} scores!"),),
    ("penalty", "rebound"): (_("Penalty for {club}! {player} hits the post, but the rebound goes in!"),),
    ("penalty", "post"): (_("Penalty for {club}, but {player} hits the post!"),),
    ("penalty", "missed"): (_("Penalty for {club}, but {player} fails to score!"),),
}
# One who leaves in a minute can still score in it (IV.3); injuries come before red cards (IV.7).
LATER = {"injury": 1, "red": 2, "yellow-red": 2}


class Line(Struct, frozen=True):
    at: float  # when the ticker shows it, in minutes; made up where `minute` is None
    minute: int | None
    kind: str  # goal, post, penalty-missed, missed, blocked, injury, yellow, red, yellow-red, kick or end
    text: Message
    at_home: bool = True
    score: tuple[int, int] | None = None  # afterwards, on a goal and at the end
    shootout: tuple[int, int] | None = None  # afterwards, on a kick and at the end


def commentary(match: Match, names: tuple[str, str], minutes: int) -> list[Line]:
    """Gives the match's lines in order. The last has the result."""
    lines: list[Line] = []
    # An entered result without scorers may have been awarded, so nothing is said about its play.
    if match.reason is None or match.home.scorers or match.away.scorers:
        for side, club in zip(match.sides, names, strict=True):
            lines += (_shots if side.play else _goals)(side, club, minutes, side is match.home)
        lines += _incidents(match, names, minutes)
    lines.sort(key=lambda line: (line.at, LATER.get(line.kind, 0)))
    score = [0, 0]
    for index, line in enumerate(lines):
        if line.kind == "goal":
            score[not line.at_home] += 1
            lines[index] = replace(line, score=(score[0], score[1]))
    kicks = list(_shootout(match, names, minutes))
    result = match.home.goals, match.away.goals
    end = Line(minutes + len(kicks) + 1, None, "end", _end(match, names), score=result)
    if match.home.shootout is not None and match.away.shootout is not None:
        end = replace(end, shootout=(match.home.shootout, match.away.shootout))
    return [*lines, *kicks, end]


def _shots(side: Side, club: str, minutes: int, at_home: bool) -> Iterator[Line]:
    attempts = [
        attempt for attempt in (side.play.attempts if side.play else ()) if attempt.kind != "shootout"
    ]
    for number, attempt in enumerate(attempts):
        variants = SHOTS[attempt.kind, attempt.outcome]
        wording = variants[(attempt.index + len(attempts)) % len(variants)]
        text = Message(wording.text, {"club": club, "player": attempt.who and called(attempt.who)})
        at = attempt.minute or _spread(number, len(attempts), minutes)
        yield Line(at, attempt.minute, _kind(attempt), text, at_home)


def _kind(attempt: Attempt) -> str:
    if attempt.outcome in SCORED:
        return "goal"
    return "penalty-missed" if attempt.kind == "penalty" else attempt.outcome


def _goals(side: Side, club: str, minutes: int, at_home: bool) -> Iterator[Line]:
    """Tells only the goals, where the chances are secret or unknown."""
    scorers = side.scorers or ()
    for number in range(side.goals):
        goal = scorers[number] if number < len(scorers) else None
        text = _("Goal for {club}!", club=club)
        if goal:
            variants = SHOTS["chance", "goal"]
            text = Message(variants[number % len(variants)].text, {"club": club, "player": called(goal.who)})
        minute = goal.minute if goal else None
        at = min(minute or _spread(number, side.goals, minutes), minutes)
        yield Line(at, minute, "goal", text, at_home)


def _incidents(match: Match, names: tuple[str, str], minutes: int) -> Iterator[Line]:
    moments = [moment for moment in timeline(match, 0) if moment.kind in (*LATER, "yellow")]
    for number, moment in enumerate(moments):
        side = match.home if moment.at_home else match.away
        values = {"player": called(moment.who), "club": names[not moment.at_home]}
        if moment.kind == "yellow":
            text = _("Yellow card for {player} ({club}).", **values)
        elif moment.kind != "injury":
            # In an entered result, a ban of one match may only be the default.
            is_second_yellow = red_kind(moment.matches) == "yellow-red" and match.reason is None
            yellow_red = _("Yellow-red for {player}! {club} lose a man.", **values)
            text = yellow_red if is_second_yellow else _("{player} ({club}) is sent off!", **values)
        elif moment.substitute:
            comes_on = called(moment.substitute)
            text = _("{player} ({club}) is injured, and {other} comes on.", other=comes_on, **values)
        else:
            text = _("{player} ({club}) is injured.", **values)
        # Without a minute, a player is booked while he is on the pitch, and leaves it after all else.
        at: float = moment.minute or minutes
        if moment.kind == "yellow" and not moment.minute:
            spells = side.play.spells if side.play else ()
            until = min([minutes, *[spell.off for spell in spells if spell.who == moment.who]])
            at = _spread(number, len(moments), until)
        yield Line(min(at, minutes), moment.minute, moment.kind, text, moment.at_home)


def _shootout(match: Match, names: tuple[str, str], minutes: int) -> Iterator[Line]:
    """Tells the kicks in turn, the home club first (IV.10.3)."""
    kicks = []
    for away, side in enumerate(match.sides):
        for attempt in side.play.attempts if side.play else ():
            if attempt.kind == "shootout":
                kicks.append((attempt.index, away, attempt))
    kicks.sort()
    tally = [0, 0]
    for number, (_index, away, kick) in enumerate(kicks, 1):
        tally[away] += kick.outcome in SCORED
        values = {
            "player": kick.who and called(kick.who),
            "club": names[away],
            "score": "{}:{}".format(*tally),
        }
        scores = _("Shoot-out: {player} scores for {club}. {score}", **values)
        misses = _("Shoot-out: {player} ({club}) fails to score. Still {score}", **values)
        text = scores if kick.outcome in SCORED else misses
        yield Line(minutes + number, None, "kick", text, not away, shootout=(tally[0], tally[1]))


def _end(match: Match, names: tuple[str, str]) -> Message:
    result = score_line(match, *names)
    if match.reason is None:
        return _("Full time: {result}", result=result)
    return entered_by_gm(result)


def _spread(number: int, count: int, minutes: int) -> float:
    return round(minutes * (number + 1) / (count + 1) - 0.3, 1)


def has_ticker(played: Played) -> bool:
    return any(match.reason is None for match in played.matches)
