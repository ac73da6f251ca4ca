"""What a match is about. An angle names a kind of headline and, if the bank has one, of opening."""

from collections.abc import Iterator, Sequence

from generator.site.stories.aftermath import leads, league_run
from generator.site.stories.facts import Remark, Scene

# They fit many matches, so they take turns.
EVERYDAY = frozenset(
    {"win", "narrow", "clear", "home_win", "away_win", "cup", "next_round", "brace", "only_goal", "managers"}
    | {"draw", "goalless", "goal_feast", "points_shared", "managers_draw"}
    | {"attack_paid", "back_door", "midfield_won", "defence_idle", "stronger"}
)
# Here the order of the goals is the story.
DRAMATIC = frozenset({"comeback", "comeback_big", "late_winner", "ten_men", "fightback", "late_leveller"})


def angles(scene: Scene, news: Sequence[Remark], odds: Sequence[float]) -> list[Remark]:
    """Gives the match's angles, the strongest first. The last has a phrase for each of twelve matches.

    `news` are the remarks of the story that could make its headline.
    """
    winner, found = scene.course.winner, list(trophies(scene))
    if winner is None:
        return [*found, *_dramatic_draw(scene), *news, *_plain_draw(scene), Remark("draw")]
    if scene.course.shootout:
        return [*found, Remark("shootout", winner)]
    found += [*_big_drama(scene, winner), *news, *_drama(scene, winner, odds)]
    return [*found, *_context(scene, winner, odds), Remark("win", winner)]


def trophies(scene: Scene) -> Iterator[Remark]:
    """Gives what the match has decided beyond itself."""
    day, winner = scene.day, scene.course.winner
    for index, side in enumerate(scene.sides):
        if side.club == day.new_champion:
            outcome = "win" if winner == index else "draw" if winner is None else "loss"
            yield Remark(f"title_{outcome}", index)
    for index, side in enumerate(scene.sides):
        if fate := day.fates.get(side.club):
            yield Remark(fate, index)
    if day.kind == "knockout" and winner is not None:
        yield Remark("trophy" if day.cup_round == "final" else "next_round", winner)
    if day.kind == "cup" and winner is not None:
        ending = "_shootout" if scene.course.shootout else ""
        if day.cup_round == "final":
            yield Remark(f"final{ending}", winner)
        elif scene.is_amateur(winner) and not scene.is_amateur(1 - winner):
            yield Remark(f"giant_killing{ending}", winner)
        elif day.cup_round == "semi":
            yield Remark(f"semi{ending}", winner)


def _big_drama(scene: Scene, winner: int) -> Iterator[Remark]:
    course = scene.course
    decider, deficit = course.decider, course.worst_deficit(winner)
    if deficit > 1:
        yield Remark("comeback_big", winner, {"n": deficit})
    if decider and decider.minute >= course.late and decider is course.steps[-1]:
        yield Remark("late_winner", winner, {"player": scene.player(winner, decider.goal.who)})
    best = next((haul for haul in course.hauls if haul.side == winner), None)
    if best and best.goals > 2:
        hero = {"player": scene.player(winner, best.who), "n": best.goals}
        yield Remark("hat_trick" if best.goals == 3 else "haul", winner, hero)


def _drama(scene: Scene, winner: int, odds: Sequence[float]) -> Iterator[Remark]:
    course = scene.course
    if not course.was_played:
        return
    if _is_upset(scene, winner) and odds[winner] <= odds[1 - winner]:
        yield Remark("upset", winner)
    if course.worst_deficit(winner):
        yield Remark("comeback", winner)
    if course.margin >= 4:
        yield Remark("rout", winner)
    reds = scene.sides[winner].red or ()
    short_since = reds[0].minute if len(reds) == 1 and scene.sides[1 - winner].red == () else None
    if course.decider and short_since and short_since < course.decider.minute:
        yield Remark("ten_men", winner)
    if course.goals >= 7 and course.margin <= 2:
        yield Remark("thriller", winner, {"n": course.goals})


def _context(scene: Scene, winner: int, odds: Sequence[float]) -> Iterator[Remark]:
    course, day, club = scene.course, scene.day, scene.sides[winner].club
    if scene.is_league:
        form, before = scene.memory.form[club], [day.before.get(side.club) for side in scene.sides]
        if sorted(row.rank for row in before if row and row.played >= 3) == [1, 2]:
            yield Remark("summit", winner)
        if leads(day, club) and (row := before[winner]) and row.rank > 1 and row.played > 1:
            yield Remark("top", winner)
        if len(form) >= 3 and "W" not in form:
            yield Remark("first_win", winner)
        if (wins := league_run(scene, winner, "W")) >= 3:
            yield Remark("streak", winner, {"n": wins + 1})
    elif day.kind == "friendly":
        yield Remark("friendly", winner)
    elif day.kind == "cup" and day.cup_round != "final":
        if scene.is_amateur(1 - winner) and not scene.is_amateur(winner) and odds[winner] >= odds[1 - winner]:
            yield Remark("duty", winner)
        yield Remark("cup", winner)
    if not course.was_played:
        return
    best = next((haul for haul in course.hauls if haul.side == winner), None)
    if best and (best.goals == 2 or course.goals == 1):
        kind = "brace" if best.goals == 2 else "only_goal"
        yield Remark(kind, winner, {"player": scene.player(winner, best.who)})
    if scene.is_person(0) and scene.is_person(1):
        yield Remark("managers", winner)
    if course.margin in (1, 3):
        yield Remark("narrow" if course.margin == 1 else "clear", winner)
    if scene.is_league:
        yield Remark("away_win" if winner else "home_win", winner)


def _is_upset(scene: Scene, winner: int) -> bool:
    """Tells whether the winner stood at least half the table, and six points, below the loser."""
    before = scene.day.before
    low, high = before.get(scene.sides[winner].club), before.get(scene.sides[1 - winner].club)
    if low is None or high is None or scene.day.kind == "friendly" or min(low.played, high.played) < 4:
        return False
    return 2 * (low.rank - high.rank) >= len(before) and high.points - low.points >= 6


def _dramatic_draw(scene: Scene) -> Iterator[Remark]:
    course = scene.course
    if course.steps:
        last = course.steps[-1]
        if (deficit := course.worst_deficit(last.side)) > 1:
            yield Remark("fightback", last.side, {"n": deficit})
        if last.minute >= course.late:
            yield Remark("late_leveller", last.side, {"player": scene.player(last.side, last.goal.who)})
    if course.was_played and course.goals >= 6:
        yield Remark("goal_feast", 0, {"n": course.goals})


def _plain_draw(scene: Scene) -> Iterator[Remark]:
    if scene.course.was_played and not scene.course.goals:
        yield Remark("goalless")
    if scene.course.was_played and scene.is_person(0) and scene.is_person(1):
        yield Remark("managers_draw")
    if scene.is_league:
        yield Remark("points_shared")
