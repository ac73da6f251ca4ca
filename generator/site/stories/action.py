"""What happened on the pitch: the goals, one by one or in brief, the sendings-off and the shoot-out."""

from collections.abc import Iterator, Sequence

from generator.model.match import SCORED, Attempt, Goal, Red
from generator.site.stories.facts import Course, Remark, Scene, ScoreChange
from generator.site.stories.memory import names_every_scorer
from generator.site.stories.wording import Name

MOST_STEPS = 5  # goals that are told one by one; the report's timeline has them all

# Minute, rank within the minute, side, and what happened.
Moment = tuple[int, int, int, ScoreChange | Red | Attempt]


def action(scene: Scene, *, is_the_news: bool) -> Iterator[str]:
    """Tells the match. The goals come one by one if their order `is_the_news`, or if there is only one."""
    steps = scene.course.steps
    one_by_one = len(steps) == 1 or (is_the_news and 0 < len(steps) <= MOST_STEPS)
    if not one_by_one:
        yield from _scorer_lists(scene)
    since: int | None = None
    for minute, _rank, side, event in _moments(scene, steps if one_by_one else ()):
        if isinstance(event, ScoreChange):
            yield _goal(scene, event, since)
        elif isinstance(event, Red):
            yield _red(scene, side, event)
        else:
            yield _near_miss(scene, side, event)
        since = minute if isinstance(event, ScoreChange) else None
    if scene.course.shootout:
        yield from _shootout(scene)


def _moments(scene: Scene, steps: Sequence[ScoreChange]) -> list[Moment]:
    """Gives these goals, the sendings-off, and one miss that would have changed the result."""
    moments: list[Moment] = [(step.minute, 0, step.side, step) for step in steps]
    misses: list[Moment] = []
    for index, side in enumerate(scene.sides):
        moments += [(red.minute or scene.day.rules.minutes, 2, index, red) for red in side.red or ()]
        is_close = scene.sides[1 - index].goals - side.goals in (0, 1)
        for attempt in side.play.attempts if side.play and is_close else ():
            is_penalty = attempt.kind == "penalty" and attempt.outcome not in SCORED
            if attempt.minute and (is_penalty or (attempt.outcome == "post" and scene.course.goals < 2)):
                misses.append((attempt.minute, 1, index, attempt))
    return sorted(moments + misses[-1:], key=lambda moment: moment[:2])


def _goal(scene: Scene, step: ScoreChange, since: int | None) -> str:
    writer = scene.writer
    earlier = scene.course.steps[: sum(step.score) - 1]
    own = sum([other.side == step.side and other.goal.who == step.goal.who for other in earlier])
    fields = {
        "player": scene.player(step.side, step.goal.who),
        "when": scene.when(step.minute, since),
        "how": writer.part("by_penalty") if step.goal.penalty else "",
        "running": writer.running_score(*step.score),
        "n": own + 1,
    }
    kinds = _goal_kinds(step, scene.course, scored_before=own > 0)
    return scene.say(Remark(kinds[-1], step.side, fields), *kinds)


def _goal_kinds(step: ScoreChange, course: Course, *, scored_before: bool) -> list[str]:
    earlier, is_last = course.steps[: sum(step.score) - 1], step is course.steps[-1]
    closes_match = is_last and 2 * step.minute > 3 * course.half
    if not earlier:
        return ["goal_only" if is_last else "goal_opener"]
    if step.lead == 0:
        return ["goal_level_last", "goal_level"] if is_last else ["goal_level"]
    if step.lead == 1:
        led_last = next(other.side for other in reversed(earlier) if other.lead > 0)
        kind = "goal_ahead_again" if led_last == step.side else "goal_turn"
        return ["goal_winner", kind] if is_last else [kind]
    if step.lead > 1:
        return ["goal_again"] * scored_before + ["goal_last"] * closes_match + ["goal_extend"]
    if step.lead == -1:
        return ["goal_close_last", "goal_close"] if is_last else ["goal_close"]
    return ["goal_consolation", "goal_reduce"] if closes_match else ["goal_reduce"]


def _scorers(scene: Scene, side: int, goals: Sequence[Goal]) -> Name:
    """Lists scorers, such as "Ott (12., 40.) und Lang (77., Elfmeter)"."""
    phrases, number, items = scene.writer.bank.phrases, scene.writer.number, []
    for who in dict.fromkeys([goal.who for goal in goals]):
        own = [goal for goal in goals if goal.who == who]
        if all(goal.minute for goal in own):
            notes = [
                phrases["note_penalty" if goal.penalty else "note_minute"][0].format(minute=goal.minute)
                for goal in own
            ]
        else:
            notes = [phrases["note_goals"][0].format(n=number(len(own)))] if len(own) > 1 else []
        name = format(scene.player(side, who))
        items.append(f"{name} ({', '.join(notes)})" if notes else name)
    return scene.writer.listing(items)


def _scorer_lists(scene: Scene) -> Iterator[str]:
    first = scene.course.winner or 0
    own, other = scene.sides[first], scene.sides[1 - first]
    if own.scorers and names_every_scorer(own) and names_every_scorer(other):
        fields = {"scorers": _scorers(scene, first, own.scorers)}
        if other.scorers:
            fields["replies"] = _scorers(scene, 1 - first, other.scorers)
        kind = "scorers_both" if other.scorers else "scorers" if own.goals > 1 else "scorer"
        yield scene.say(Remark(kind, first, fields))
        return
    for index, side in enumerate(scene.sides):
        if side.scorers:
            kind = "scorers_of_one" if names_every_scorer(side) else "scorers_some"
            yield scene.say(Remark(kind, index, {"scorers": _scorers(scene, index, side.scorers)}))


def _near_miss(scene: Scene, side: int, attempt: Attempt) -> str:
    assert attempt.who and attempt.minute
    fields = {"player": scene.player(side, attempt.who), "when": scene.when(attempt.minute)}
    return scene.say(Remark("penalty_missed" if attempt.kind == "penalty" else "post", side, fields))


def _red(scene: Scene, side: int, red: Red) -> str:
    player = scene.player(side, red.who)
    if red.minute is None:
        return scene.say(Remark("red_untimed", side, {"player": player}))
    # IV.7: a ban of one match is shown as yellow-red; but in an entered result it may only be the default.
    kind = "red" if red.ban > 1 else "yellow_red" if scene.match.reason is None else "sent_off"
    is_costly = (
        3 * red.minute <= scene.day.rules.minutes and scene.sides[side].goals < scene.sides[1 - side].goals
    )
    fields = {"player": player, "when": scene.when(red.minute)}
    return scene.say(
        Remark("red_early" if is_costly and not scene.sides[1 - side].red else kind, side, fields)
    )


def _shootout(scene: Scene) -> Iterator[str]:
    kicks = [
        [attempt for attempt in side.play.attempts if attempt.kind == "shootout"] if side.play else []
        for side in scene.sides
    ]
    side = int(len(kicks[0]) == len(kicks[1]))  # IV.10.3: the home club kicks first
    last = kicks[side][-1] if kicks[side] else None
    if last and last.who:
        kind = "kick_scored" if last.outcome in SCORED else "kick_missed"
        yield scene.say(Remark(kind, side, {"player": scene.player(side, last.who)}))
