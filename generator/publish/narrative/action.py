"""The match itself: goals, sendings-off and near misses in order, then the shoot-out."""

from collections.abc import Iterator, Sequence

from generator.model.match import SCORED, Attempt, Goal, Red
from generator.publish.narrative.course import Course, Step, names_every_scorer
from generator.publish.narrative.scene import Scene

# Minute, rank within the minute, side, and what happened; None is half-time.
Moment = tuple[int, int, int, Step | Red | Attempt | None]


def action(scene: Scene) -> Iterator[str]:
    if not scene.course.steps:
        yield from _scorer_lists(scene)
    moments = _moments(scene)
    since: int | None = None
    position, told = 0, ""
    while position < len(moments):
        minute, _rank, side, event = moments[position]
        run = _extending_run(moments, position)
        if len(run) > 1:
            told = _pulling_away(scene, run)
        elif isinstance(event, Step):
            told = _goal(scene, event, since)
        elif isinstance(event, Red):
            told = _red(scene, side, event)
        elif event is None:
            told = _half_time(scene, told)
        else:
            told = _near_miss(scene, side, event)
        yield told
        since = minute if isinstance(event, Step) and len(run) < 2 else None
        position += max(1, len(run))
    if scene.course.shootout:
        yield from _shootout(scene)


def _moments(scene: Scene) -> list[Moment]:
    course = scene.course
    moments: list[Moment] = [(step.minute, 0, step.side, step) for step in course.steps]
    posts: list[Moment] = []
    for index, side in enumerate(scene.sides):
        moments += [(red.minute or scene.day.minutes, 2, index, red) for red in side.red or ()]
        for attempt in side.play.attempts if side.play else ():
            if attempt.minute and attempt.kind == "penalty" and attempt.outcome not in SCORED:
                moments.append((attempt.minute, 1, index, attempt))
            elif attempt.minute and attempt.outcome == "post":
                posts.append((attempt.minute, 1, index, attempt))
    if len(moments) < 3:
        moments += posts[:1]
    steps = course.steps
    busy_first_half = len(steps) > 2 and steps[1].minute <= course.half < steps[-1].minute
    empty_first_half = bool(steps) and all(moment[0] > course.half for moment in moments)
    if busy_first_half or empty_first_half:
        moments.append((course.half, 3, 0, None))
    moments.sort(key=lambda moment: moment[:2])
    return moments


def _extending_run(moments: Sequence[Moment], start: int) -> list[Step]:
    """The goals from here on with which one side only adds to its lead."""
    run: list[Step] = []
    for *_, event in moments[start:]:
        if not isinstance(event, Step) or event.lead < 2:
            break
        run.append(event)
    return run


def _goal(scene: Scene, step: Step, since: int | None) -> str:
    steps, writer = scene.course.steps, scene.writer
    earlier = steps[: sum(step.score) - 1]
    own = sum([other.side == step.side and other.goal.who == step.goal.who for other in earlier])
    return writer.sentence(
        *_goal_kinds(step, scene.course, scored_before=own > 0),
        player=scene.player(step.side, step.goal.who),
        club=scene.clubs[step.side],
        when=scene.when(step.minute, since),
        how=writer.part("by_penalty") if step.goal.penalty else "",
        running=writer.running_score(*step.score),
        n=writer.number(own + 1),
    )


def _goal_kinds(step: Step, course: Course, *, scored_before: bool) -> list[str]:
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


def _pulling_away(scene: Scene, run: Sequence[Step]) -> str:
    side = run[0].side
    return scene.writer.sentence(
        "goals_extend",
        scorers=_scorers(scene, side, [step.goal for step in run]),
        club=scene.clubs[side],
        running=scene.writer.running_score(*run[-1].score),
    )


def _scorers(scene: Scene, side: int, goals: Sequence[Goal]) -> str:
    """Such as "Ott (12., 40.) und Lang (77., Elfmeter)"."""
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
    for index, side in enumerate(scene.sides):
        if side.scorers:
            kind = (
                "scorers_some" if not names_every_scorer(side) else "scorers" if side.goals > 1 else "scorer"
            )
            scorers = _scorers(scene, index, side.scorers)
            yield scene.writer.sentence(kind, scorers=scorers, club=scene.clubs[index])


def _half_time(scene: Scene, last_sentence: str) -> str:
    course, writer = scene.course, scene.writer
    scores = [step.score for step in course.steps if step.minute <= course.half]
    if not scores:
        return writer.sentence("half_goalless")
    running = writer.running_score(*scores[-1])
    return writer.sentence("half_same" if running in last_sentence else "half", running=running)


def _near_miss(scene: Scene, side: int, attempt: Attempt) -> str:
    assert attempt.who and attempt.minute
    return scene.writer.sentence(
        "penalty_missed" if attempt.kind == "penalty" else "post",
        player=scene.player(side, attempt.who),
        club=scene.clubs[side],
        when=scene.when(attempt.minute),
    )


def _red(scene: Scene, side: int, red: Red) -> str:
    writer = scene.writer
    fields = {"player": scene.player(side, red.who), "club": scene.clubs[side]}
    if red.minute is None:
        return writer.sentence("red_untimed", **fields)
    # IV.7: a ban of one match is shown as yellow-red; but in an entered result it may only be the default.
    kind = "red" if red.ban > 1 else "yellow_red" if scene.match.reason is None else "sent_off"
    return writer.sentence(kind, when=scene.when(red.minute), **fields)


def _shootout(scene: Scene) -> Iterator[str]:
    kicks = [
        [attempt for attempt in side.play.attempts if attempt.kind == "shootout"] if side.play else []
        for side in scene.sides
    ]
    side = int(len(kicks[0]) == len(kicks[1]))  # IV.10.3: the home club kicks first
    last = kicks[side][-1] if kicks[side] else None
    if last and last.who:
        kind = "kick_scored" if last.outcome in SCORED else "kick_missed"
        yield scene.writer.sentence(kind, player=scene.player(side, last.who), club=scene.clubs[side])
