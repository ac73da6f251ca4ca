"""Results, fixtures, cards, scorers, standings and earlier seasons' honours, from the rows of a table."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from generator.importer import cells, scorers
from generator.importer.kick_offs import kick_offs_in
from generator.importer.rounds import GROUP_WORD, with_rounds
from generator.importer.source import CardRow, HonoursRow, ImportSource, MatchRow, StandingRow
from generator.importer.vocabulary import meaning, pattern
from generator.model.competition import BREAKS
from generator.model.message import _
from generator.storage import scalars
from generator.storage.scalars import BadValueError, shortened
from generator.storage.spreadsheets import SheetRow

COLOURS = ("yellow", "red")
SIDES = ("home", "away")
HONOURS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("champion", "runner_up", "cup_winner", "top_scorer"), scalars.text),
    "goals": cells.count,
}
VERSUS = re.compile(rf"(?i) (?:[-–—:]|{pattern('cells', 'versus')}\.?) ")


def read_matches(rows: Sequence[SheetRow], source: ImportSource) -> None:
    day_first = cells.is_day_first(row.cells.get("date", "") for row in rows)
    kick_offs = kick_offs_in(rows)
    for row, in_round in with_rounds(rows):
        before = len(row.problems)
        score, shootout = _result(row)
        home, away = _clubs(row, has_score=score is not None)
        date = row.optional("date", partial(_date, day_first=day_first))
        if date and "T" not in date and row.place.line in kick_offs:
            date += f"T{kick_offs[row.place.line]}"
        match = MatchRow(
            place=row.place,
            round=in_round,
            home=home or away,
            away=home and away,
            score=score,
            shootout=shootout,
            date=date,
            competition=row.optional("competition", scalars.text),
            group=row.optional("group", lambda typed: scalars.text(GROUP_WORD.sub(r"\1", typed))),
            status=_status(row),
            season=row.optional("season", cells.season),
        )
        if not _has_faults(row, before):
            _check(row, match)
        details = [] if _has_faults(row, before) else _details(row, match)
        if _has_faults(row, before):
            # Its clubs still count, so that one fault brings no others with it.
            match, details = match._replace(score=None, shootout=None, status="faulty"), []
        source.matches.append(match)
        source.cards += details


def read_cards(rows: Sequence[SheetRow], source: ImportSource) -> None:
    """Reads a table of cards, or of goals, which are listed like cards."""
    for row, in_round in with_rounds(rows):
        if row.cells.keys() - {"round", "competition"} and (club := row.required("club", scalars.text)):
            player = row.optional("player", scalars.player) or row.optional("scorer", scalars.player)
            minute = row.optional("minute", _minute)
            counts, goals = _counts(row, ""), row.optional("goals", cells.marks)
            if goals is None and ("scorer" in row.cells or (minute and not row.headings.keys() & COLOURS)):
                goals = 1
            if goals and not player:
                row.refuse(_("goals need a scorer"))
            elif goals:
                counts["scorers"] = goals
            elif not row.headings.keys() & {*COLOURS, "goals"}:
                row.problems.append(row.place.problem(_("has no card or goal and was not read"), fatal=False))
            competition = row.optional("competition", scalars.text)
            source.cards.append(CardRow(row.place, in_round, club, counts, player, minute, competition))


def read_honours(rows: Sequence[SheetRow], source: ImportSource) -> None:
    for row in rows:
        given = {key: row.optional(key, read) for key, read in HONOURS.items() if key in row.headings}
        if season := row.required("season", cells.season):
            source.honours.append(HonoursRow(row.place, season, given))


def read_standings(rows: Sequence[SheetRow], source: ImportSource) -> None:
    """Keeps the figures as they are typed. A row without any is a title or a note."""
    for row in rows:
        figures = {key: (row.headings[key], typed) for key, typed in row.cells.items() if key != "club"}
        if "club" in row.cells and any(map(str.isdecimal, row.cells.get("points", ""))):
            source.standings.append(StandingRow(row.place, row.cells["club"], figures))


def _has_faults(row: SheetRow, since: int) -> bool:
    return any(problem.fatal for problem in row.problems[since:])


def _clubs(row: SheetRow, *, has_score: bool) -> tuple[str | None, str | None]:
    if "pairing" in row.cells:
        return row.optional("pairing", _pairing) or (None, None)
    if has_score or row.cells.keys() & SIDES:
        return row.required("home", cells.opponent), row.required("away", cells.opponent)
    return None, None


def _pairing(typed: str) -> tuple[str | None, str | None]:
    if len(clubs := VERSUS.split(typed)) != 2:
        raise BadValueError(_("“{value}” is not two clubs, such as Alder - Birch", value=shortened(typed)))
    return cells.opponent(clubs[0]), cells.opponent(clubs[1])


def _date(typed: str, day_first: bool | None) -> str | None:
    return None if cells.NO_SCORE.fullmatch(typed) else cells.day(typed, day_first)


def _minute(typed: str) -> int | None:
    found = scorers.MINUTE.fullmatch(typed)
    return cells.count(found[1] if found else typed) or None


def _counts(row: SheetRow, prefix: str) -> dict[str, int]:
    counts = {colour: row.optional(prefix + colour, cells.marks) for colour in COLOURS}
    return {colour: count for colour, count in counts.items() if count is not None}


def _result(row: SheetRow) -> tuple[cells.Score | None, cells.Score | None]:
    before = len(row.problems)
    score, shootout = row.optional("score", cells.result) or (None, None)
    home, away = (row.optional(f"{side}_goals", cells.goals) for side in SIDES)
    if home is not None and away is not None:
        if score not in (None, (home, away)):
            row.refuse(_("the score and the goals in this row differ"))
        score = home, away
    elif (home, away) != (None, None) and len(row.problems) == before:
        row.refuse(_("only one club's goals are given; give both, or neither for a match still to play"))
    return score, row.optional("shootout", cells.score) or shootout


def _status(row: SheetRow) -> str | None:
    typed = row.cells.get("status", "")
    status = meaning("statuses", typed) or cells.without_status(typed)[1]
    if typed and not status:
        hint = _("the remark “{value}” is not known and was not read", value=shortened(typed))
        row.problems.append(row.place.problem(hint, fatal=False))
    if status in (None, "usual"):
        status = cells.without_status(row.cells.get("score", ""))[1]
    return None if status == "usual" else status


def _check(row: SheetRow, match: MatchRow) -> None:
    if match.round.kind in BREAKS and match.home:
        row.refuse(_("a break has no matches"))
    elif match.score and not match.away:
        row.refuse(_("a bye has no score"))
    elif match.status == "awarded" and not match.score:
        row.refuse(_("an awarded match needs the score with which it counts, such as 3:0"))


def _details(row: SheetRow, match: MatchRow) -> list[CardRow]:
    """Gives the cards and scorers that stand in a match's own row."""
    score = match.score or (0, 0)
    both = row.optional("scorers", lambda typed: scorers.of_both_clubs(typed, score)) or ([], [])
    found = []
    for side, club, goals, scored in zip(SIDES, (match.home, match.away), score, both, strict=True):
        own = row.optional(f"{side}_scorers", partial(scorers.of_one_club, goals=goals))
        if not club:
            continue
        of_club = CardRow(
            row.place, match.round, club, _counts(row, f"{side}_"), competition=match.competition
        )
        if of_club.counts:
            found.append(of_club)
        for player, minute in own or scored:
            if player:
                found.append(of_club._replace(counts={"scorers": 1}, player=player, minute=minute))
            else:
                row.problems.append(row.place.problem(scorers.NO_OWN_GOALS, fatal=False))
    return found
