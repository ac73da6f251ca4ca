"""Kick-off times in the column of scores, where a list of fixtures has them until a match is played.

A spreadsheet also turns the score 2:1 into the time 02:01, so the whole column must tell which is which.
"""

import re
from collections.abc import Sequence

from generator.importer import cells
from generator.importer.vocabulary import pattern
from generator.model.message import _
from generator.storage.spreadsheets import SheetRow

NAMED_TIME = re.compile(rf"(?i)([0-9]{{1,2}})(?:[:.]([0-5][0-9]))? ?{pattern('cells', 'clock')}")
EARLIEST_HOUR = 10
MOST_GOALS = 14  # of a score that looks like a time


def kick_offs_in(rows: Sequence[SheetRow]) -> dict[int | None, str]:
    """Takes the times out of the rows' scores, and gives them by line. A doubtful one is refused."""
    scores = [row.cells.get("score", "") for row in rows]
    has_turned_scores = any(map(_is_turned_score, scores))
    times, first = {}, None
    for row, typed in zip(rows, scores, strict=True):
        if (time := time_in(typed)) is None:
            continue
        del row.cells["score"]
        hour, minute = map(int, time.split(":"))
        if has_turned_scores and max(hour, minute) <= MOST_GOALS and not NAMED_TIME.fullmatch(typed):
            as_score = f"{hour}:{minute}"
            message = _(
                "“{value}” may be a score or a kick-off time; format the column as text and write {score}, "
                "or leave the cell empty",
                value=typed,
                score=as_score,
            )
            row.refuse(message)
        else:
            times[row.place.line], first = time, first or row
    if first:
        hint = _(
            "“{value}” is a kick-off time and no score. Matches with such a time are still to play: {count}",
            value=times[first.place.line],
            count=len(times),
        )
        first.problems.append(first.place.problem(hint, fatal=False))
    return times


def _is_turned_score(typed: str) -> bool:
    """Recognises a score that a spreadsheet has written as a time. Nobody types 02:01, but 11:10 is plain."""
    clock = cells.CLOCK.fullmatch(typed)
    return bool(clock and not time_in(typed) and typed != "{}:{}".format(*cells.hour_and_minute(clock)))


def time_in(typed: str) -> str | None:
    """Gives the time of day, if a match may begin at it."""
    if named := NAMED_TIME.fullmatch(typed):
        hour, minute = int(named[1]), int(named[2] or 0)
    elif clock := cells.CLOCK.fullmatch(typed):
        hour, minute = cells.hour_and_minute(clock)
        is_usual = hour >= EARLIEST_HOUR and (minute == 0 or max(hour, minute) > MOST_GOALS)
        if not (is_usual or (hour and minute >= 30)):
            return None
    else:
        return None
    return f"{hour:02}:{minute:02}" if hour < 24 and minute < 60 else None
