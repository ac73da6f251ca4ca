"""What a result means: for the managers, the players, the clubs' runs and the table."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, takewhile

from generator.site.stories.facts import MUST_TELL, Day, Remark, Scene
from generator.site.stories.memory import Meeting

LONG_INJURY = 4  # matches; the report lists the shorter ones anyway
PLAIN_PLACE = 5
PLACE_WEIGHTS = {"champion": MUST_TELL, "final": MUST_TELL, "top_new": 24, "top_clear": 16, "bottom_new": 16}


def memories(scene: Scene) -> list[Remark]:
    """Gives what the match recalls, at most one remark on each subject."""
    subjects = (
        _managers(scene),
        _players(scene),
        _meetings(scene),
        _runs(scene),
        _duel(scene),
        _tally(scene),
    )
    return [remark for remarks in subjects for remark in islice(remarks, 1)]


def _managers(scene: Scene) -> Iterator[Remark]:
    """Finds a manager's first match with a club, or the first win against the successor at an old one."""
    for index, side in enumerate(scene.sides):
        if not scene.is_person(index):
            continue
        has_won, other = scene.course.winner == index, scene.sides[1 - index]
        own, theirs = scene.memory.managers[side.club], scene.memory.managers[other.club]
        if own and own[-1] and side.manager not in own:
            yield Remark("debut_won" if has_won else "debut", index, {}, MUST_TELL, is_news=has_won)
        elif has_won and side.manager in theirs and not scene.memory.wins[side.manager, other.manager]:
            yield Remark("old_club_beaten", index, {}, MUST_TELL, is_news=True)


def _players(scene: Scene) -> Iterator[Remark]:
    records, winner = scene.memory.scorers, scene.course.winner
    arrivals = []
    for side, who, goals in scene.course.hauls:
        fields = {"player": scene.player(side, who), "n": goals}
        first = records.first_goal(scene.sides[side].club, who) if scene.day.traces else None
        if records.has_left(scene.sides[1 - side].club, who):
            yield Remark("old_club_scorer", side, fields, MUST_TELL, is_news=winner == side)
        elif first == "career":
            yield Remark("talent_scored", side, fields, MUST_TELL, is_news=winner != 1 - side)
        elif first:
            arrivals.append(Remark("arrival_scored", side, fields, 14))
    yield from arrivals


def _meetings(scene: Scene) -> Iterator[Remark]:
    winner, earlier = scene.course.winner, scene.memory.meetings(scene.match)
    if not earlier:
        return
    last = earlier[-1]
    if winner is None:
        draws = _run_of(earlier, lambda past: not (past.match.winner or past.match.double_forfeit))
        if draws >= 2:
            yield Remark("drawn_again", 0, {"n": draws + 1}, 20)
        return
    club, beaten = scene.sides[winner].club, scene.sides[1 - winner].club
    wins = _run_of(earlier, lambda past: past.match.winner == club)
    wait = _run_of(earlier, lambda past: past.match.winner != club)
    if wins >= 2:
        yield Remark("bogey", winner, {"n": wins + 1}, 16 + 2 * wins, is_news=wins >= 3)
    elif wait >= 3:
        yield Remark("spell_broken", winner, {"n": wait}, 14 + 2 * wait, is_news=wait >= 4)
    elif last.match.winner == beaten and last.season == scene.memory.season and last.match.reason is None:
        low, high = sorted((last.match.home.goals, last.match.away.goals))
        scores = {"score": scene.writer.score(high, low), "lost": scene.writer.score(low, high)}
        if high > low:
            is_return = (
                scene.is_league and last.form == "table" and last.match.home.club != scene.sides[0].club
            )
            kind = "revenge_first_leg" if is_return else "revenge"
            yield Remark(kind, winner, scores, 13 + 3 * (high - low), is_news=high - low >= 3)


def _duel(scene: Scene) -> Iterator[Remark]:
    """Gives the two managers' wins against each other, with whichever clubs."""
    winner = scene.course.winner
    if winner is not None and scene.is_person(0) and scene.is_person(1):
        own, other = scene.sides[winner].manager, scene.sides[1 - winner].manager
        wins, losses = scene.memory.wins[own, other] + 1, scene.memory.wins[other, own]
        if losses and wins + losses >= 4:
            kind = "duel_ahead" if wins > losses else "duel_level" if wins == losses else "duel_behind"
            yield Remark(kind, winner, {"own": wins, "theirs": losses}, 18 if wins == losses else 12)


def _tally(scene: Scene) -> Iterator[Remark]:
    """Finds a scorer who has passed a round number of league goals."""
    for side, who, goals in scene.course.hauls if scene.is_league else ():
        before = scene.memory.scorers.league_goals(who)
        if before and (before + goals) // 5 > before // 5:
            yield Remark("tally", side, {"player": scene.player(side, who), "n": before + goals}, 13)


def _run_of(meetings: Sequence[Meeting], holds: Callable[[Meeting], bool]) -> int:
    """Counts the latest meetings in a row of which this holds."""
    return len([*takewhile(holds, reversed(meetings))])


def league_run(scene: Scene, side: int, results: str) -> int:
    """Counts how many of the side's latest league matches before this ended in one of these results."""
    form = scene.memory.form[scene.sides[side].club]
    return len(form) - len(form.rstrip(results))


def _runs(scene: Scene) -> Iterator[Remark]:
    """Gives remarks on form, the most telling first."""

    def runs(side: int, *kinds: tuple[str, str, int, int]) -> Iterator[Remark]:
        """Finds runs. A kind is a name, the results that count, the shortest to tell, and what today adds."""
        for kind, results, shortest, today in kinds:
            length = league_run(scene, side, results)
            if length >= shortest:
                yield Remark(f"run_{kind}", side, {"n": length + today}, 14 + length + today)

    winner = scene.course.winner
    if not scene.is_league:
        return
    if winner is None:
        for side in (0, 1):
            yield from runs(
                side, ("wins_ended", "W", 3, 0), ("winless", "DL", 4, 1), ("unbeaten", "WD", 4, 1)
            )
        return
    yield from runs(1 - winner, ("unbeaten_ended", "WD", 4, 0))
    yield from runs(winner, ("winless_ended", "DL", 4, 0), ("wins", "W", 2, 1))
    yield from runs(1 - winner, ("losses", "L", 2, 1))


def long_injury(scene: Scene) -> Iterator[Remark]:
    """Gives the longest injury, if the season has that many matches left. Injuries end with it (IV.7.5)."""
    found = []
    for index, side in enumerate(scene.sides):
        lasts = scene.day.traces and not scene.is_amateur(index)
        to_play = scene.day.to_play.get(side.club, 0) if lasts else 0
        for hurt in side.injured or ():
            if LONG_INJURY <= hurt.length <= to_play and not hurt.who.youth:
                found.append((hurt.length, index, hurt.who))
    if found:
        length, index, who = max(found, key=lambda injury: injury[0])
        yield Remark("injury", index, {"player": scene.player(index, who), "n": length}, 10 + length)


def fates(scene: Scene) -> Iterator[Remark]:
    for index, side in enumerate(scene.sides):
        if fate := scene.day.fates.get(side.club):
            yield Remark(f"fate_{fate}", index)


# The table.


def leads(day: Day, club: str) -> bool:
    return day.table[0].club == club and day.table[1].rank > 1


def places(scene: Scene) -> list[Remark]:
    """Gives both clubs' places, the winner's first, or only the one of them that is worth telling."""
    day, first = scene.day, scene.course.winner or 0
    if not scene.is_league:
        return []
    # After one match the table says nothing yet.
    if not all(side.club in day.after and day.after[side.club].played > 1 for side in scene.sides):
        return []
    both = [_place(scene, side) for side in (first, 1 - first)]
    return [place for place in both if place.weight > PLAIN_PLACE] or both


def _place(scene: Scene, side: int) -> Remark:
    day, club = scene.day, scene.sides[side].club
    row, before = day.after[club], day.before.get(club)
    was = before.rank if before and before.played else None
    gap = day.table[0].points - day.table[1].points
    if not any(day.to_play.values()):
        kind = "champion" if leads(day, club) and day.level == 1 else "final"
    elif leads(day, club):
        kind = "top_new" if was != 1 else "top_clear" if gap else "top"
    elif row is day.table[-1] and row.rank == len(day.table):
        kind = "bottom" if was == row.rank else "bottom_new"
    else:
        kind = "is" if was is None else "same" if was == row.rank else "up" if row.rank < was else "down"
    is_leap = was is not None and abs(row.rank - was) >= 3
    weight = PLACE_WEIGHTS.get(kind, 15 if is_leap else PLAIN_PLACE)
    return Remark(f"place_{kind}", side, {"rank": row.rank, "n": gap}, weight)


def table_sentence(scene: Scene, told: Sequence[Remark]) -> str:
    writer, clauses = scene.writer, {}
    for position, place in zip(("first", "second"), told, strict=False):
        clause = writer.part(place.kind, **scene.fields(place))
        # It starts with the club, whose name must keep its own spelling.
        clauses[position] = clause if scene.clubs[place.side].takes_article else str(clause)
    return writer.sentence("table" if len(clauses) > 1 else "table_one", **clauses)
