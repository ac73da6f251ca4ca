"""Each match of the file into its calendar entry, and each result into `entered`."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sized
from typing import Any

from msgspec.structs import replace

from generator.i18n.language import in_every_language, say
from generator.importer.calendar import add_date, entries_of
from generator.importer.cards import details_by_match
from generator.importer.draft import Draft, Pairing
from generator.importer.source import ImportSource, MatchRow, Round, round_of
from generator.model.league import Cancellation, Entered, MatchdayFile
from generator.model.match import Match
from generator.model.message import Message, Step, _
from generator.storage.spreadsheets import Place

CARDS = ("home_yellow", "away_yellow", "home_red", "away_red")
SCORERS = ("home_scorers", "away_scorers")
SCORERS_LEFT_OUT = _("this result can no longer change, so its scorers were not read")
REASONS = {
    "awarded": _("Awarded, and imported"),
    "extra_time": _("Played by hand, with extra time, and imported"),
    "cancelled": _("Cancelled, and imported"),
}
PLAYED = _("Played by hand and imported")
NO_RESULT = ("cancelled", "abandoned")


def add_matches(draft: Draft, source: ImportSource, ids: Mapping[str, str]) -> None:
    """Puts each match into the calendar, with its result, cards and scorers."""
    rows = _without_clashes(draft, source, ids)
    details = details_by_match(draft, source, ids)
    in_file = {(row.round, pairing) for row, pairing in rows}
    # Only a file with every matchday may change fixtures; part of one would break the round robin.
    matchdays = {round_of(entry.id) for entry in draft.calendar if entry.kind == "league"}
    is_whole = matchdays <= {row.round for row, _pairing in rows}
    for row, pairing in rows:
        _forget_derived_ties(draft, row.round, pairing)
    for row, pairing in rows:
        entry = _entry_with(draft, row.round, pairing)
        if entry is None and _make_room(draft, row, pairing, in_file, may_drop=is_whole):
            entry = _add_fixture(draft, row, pairing)
        reason = say(REASONS.get(row.status or "", PLAYED), draft.language)
        given = details.pop((row.round, pairing), None)
        if entry and row.status == "cancelled":
            _cancel(draft, entry, row, Cancellation(*pairing, reason))
        elif entry and row.score and (fault := _shootout_fault(draft, entry, row)):
            draft.problems.append(row.place.problem(fault))
        elif entry and row.score:
            figures = given.figures if given else {}
            result = Entered(
                *pairing, row.score, reason, row.shootout, awarded=row.status == "awarded", **figures
            )
            _enter(draft, entry, row.place, result)
    for (of_round, pairing), given in details.items():  # for results that the league has already
        if (entry := _entry_with(draft, of_round, pairing)) and (of_round, pairing) not in in_file:
            for old in draft.matchday(entry).entered:
                if (old.home, old.away) == pairing:
                    _enter(draft, entry, given.place, replace(old, **given.figures))


def is_import_reason(reason: str) -> bool:
    """Tells whether an import has written this reason."""
    return any(reason in in_every_language(words) for words in (PLAYED, *REASONS.values()))


def without_void_results(draft: Draft, source: ImportSource) -> list[MatchRow]:
    """Takes the result from a match that was cancelled or abandoned, and drops its row if it was played
    again.
    """
    again = {(row.round, row.home, row.away) for row in source.matches if row.status not in NO_RESULT}
    rows = []
    for row in source.matches:
        if row.status not in NO_RESULT:
            rows.append(row)
            continue
        if (row.round, row.home, row.away) in again:
            hint = _("this match stands again in its round, so this row was not read")
        else:
            rows.append(row._replace(score=None, shootout=None))
            hint = (
                _("this match is cancelled: it does not count, and is not to be played")
                if row.status == "cancelled"
                else _(
                    "this match was abandoned, so it is still to play; if not, mark it as cancelled or "
                    "awarded"
                )
            )
        draft.problems.append(row.place.problem(hint, fatal=False))
    return rows


def _without_clashes(
    draft: Draft, source: ImportSource, ids: Mapping[str, str]
) -> list[tuple[MatchRow, Pairing]]:
    """Gives the matches, but notes a problem for one whose club plays twice in a round.

    Outside a knock-out, a club may have a second match in a round if that is on another day.
    """
    seen: dict[tuple[Round, str], list[MatchRow]] = defaultdict(list)
    rows = []
    for row in source.matches:
        before = len(draft.problems)
        for name in row.clubs:
            others = seen[row.round, ids[name]]
            if other := next((earlier for earlier in others if _clashes(draft, row, earlier, ids)), None):
                message = _(
                    "{club} plays twice in {entry:entry}; see also line {line}",
                    club=name,
                    entry=row.round.id,
                    line=other.place.line or "?",
                )
                if other.clubs == row.clubs[::-1] and draft.file.stage(row.round.id).knockout:
                    message = _("a tie has one match here; keep one of its rows, with the aggregate score")
                draft.problems.append(row.place.problem(message, "I.5.1"))
            else:
                others.append(row)
        if row.home and row.away and len(draft.problems) == before:
            rows.append((row, (ids[row.home], ids[row.away])))
    return rows


def _clashes(draft: Draft, row: MatchRow, other: MatchRow, ids: Mapping[str, str]) -> bool:
    is_same = [ids[club] for club in row.clubs] == [ids[club] for club in other.clubs]
    if is_same or draft.file.stage(row.round.id).knockout:
        return True
    return not (row.date and other.date and row.date[:10] != other.date[:10])


def _forget_derived_ties(draft: Draft, of_round: Round, pairing: Pairing) -> None:
    """Lets ties that follow from the groups give way to the file's. A draw with dice stands."""
    if draft.is_rolled or draft.file.seed or not draft.file.stage(of_round.id).knockout:
        return
    for entry in entries_of(draft, of_round)[:1]:
        is_untouched = not draft.entry(entry).matches and draft.matchday(entry) == MatchdayFile()
        if is_untouched and pairing not in draft.pairings.get(entry, ()):
            draft.pairings[entry] = []


def _entry_with(draft: Draft, of_round: Round, pairing: Pairing) -> str | None:
    for entry in entries_of(draft, of_round):
        if pairing in draft.pairings.get(entry, ()):
            return entry
    return None


def _make_room(
    draft: Draft,
    row: MatchRow,
    pairing: Pairing,
    in_file: Collection[tuple[Round, Pairing]],
    *,
    may_drop: bool,
) -> bool:
    """Tells whether both clubs are free in that round, after dropping open fixtures that a whole schedule
    lacks.
    """
    names = draft.names()
    for entry in entries_of(draft, row.round):
        for other in [fixture for fixture in draft.pairings.get(entry, ()) if set(fixture) & set(pairing)]:
            if (row.round, other) in in_file:
                continue
            typed = draft.entry(entry)
            is_fixed = (
                entry in draft.played or other not in typed.matches or other not in draft.open_matches(entry)
            )
            args = {"entry": entry, "home": names[other[0]], "away": names[other[1]]}
            if is_fixed or not may_drop:
                message = _("this match does not fit the league, where {entry} has {home} – {away}", **args)
                draft.problems.append(row.place.problem(message))
                return False
            draft.pairings[entry].remove(other)
            draft.put(replace(typed, matches=tuple(fixture for fixture in typed.matches if fixture != other)))
            draft.notes.append(_("{home} – {away} is no longer a fixture of {entry}.", **args))
    return True


def _add_fixture(draft: Draft, row: MatchRow, pairing: Pairing) -> str:
    """Adds the match to the round's first open date on which both clubs are free, or to a new date."""
    for entry in entries_of(draft, row.round):
        is_busy = any({*pairing} & {*other} for other in draft.pairings.get(entry, ()))
        if entry not in draft.played and not is_busy:
            break
    else:
        entry = add_date(draft, row.round, row.date)
    draft.pairings.setdefault(entry, []).append(pairing)
    draft.put(replace(draft.entry(entry), matches=(*draft.entry(entry).matches, pairing)))
    return entry


def _shootout_fault(draft: Draft, entry: str, row: MatchRow) -> Message | None:
    needs_one = draft.file.stage(entry).knockout and len(set(row.score or ())) == 1
    if needs_one and len(set(row.shootout or ())) < 2:
        return _("a drawn cup match needs a winner in the column “Shoot-out”, such as 4:3")
    return _("only a drawn cup match has a shoot-out") if row.shootout and not needs_one else None


def _cancel(draft: Draft, entry: str, row: MatchRow, cancellation: Cancellation) -> None:
    matchday, pairing = draft.matchday(entry), (cancellation.home, cancellation.away)
    if any((match.home, match.away) == pairing for match in matchday.cancelled):
        return
    kept = tuple(match for match in matchday.entered if (match.home, match.away) != pairing)
    if draft.file.stage(entry).knockout:
        draft.problems.append(
            row.place.problem(_("a cup match needs a winner; mark it as awarded, with a score"))
        )
    elif (entry in draft.played or kept != matchday.entered) and not draft.may_revise(entry):
        draft.problems.append(
            row.place.problem(_("this match has a result that can no longer change"), "I.3")
        )
    else:
        draft.matchdays[entry] = replace(
            matchday, entered=kept, cancelled=(*matchday.cancelled, cancellation)
        )
        draft.revised |= {entry} & draft.played.keys()


def _enter(draft: Draft, entry: str, place: Place, result: Entered) -> None:
    """Enters a result.

    One that the league has already changes only while nobody else can have seen it (I.3).
    """
    if any(len(getattr(result, key) or ()) > goals for key, goals in zip(SCORERS, result.score, strict=True)):
        draft.problems.append(place.problem(_("there are more scorers than goals")))
        return
    matchday, pairing = draft.matchday(entry), (result.home, result.away)
    old = next((match for match in matchday.entered if (match.home, match.away) == pairing), None)
    cancelled = tuple(match for match in matchday.cancelled if (match.home, match.away) != pairing)
    is_new = old is None and entry not in draft.played and cancelled == matchday.cancelled
    if old and (result := _updated(old, result)) == old:
        return
    if not is_new and not draft.may_revise(entry):
        matches = draft.played[entry].matches if entry in draft.played else ()
        recorded = next(
            (_as_entered(played) for played in matches if (played.home.club, played.away.club) == pairing),
            old,
        )
        if fault := _contradiction(recorded, result, entry):
            draft.problems.append(place.problem(fault, "I.3"))
        elif old and any(getattr(old, key) != getattr(result, key) for key in SCORERS):
            draft.problems.append(place.problem(SCORERS_LEFT_OUT, fatal=False))
        return
    entered = [result if match is old else match for match in matchday.entered]
    if old is None:
        entered.append(result)
    draft.matchdays[entry] = replace(matchday, entered=tuple(entered), cancelled=cancelled)
    draft.revised |= {entry} & draft.played.keys()
    if old:
        names = draft.names()
        which = {"entry": entry, "home": names[old.home], "away": names[old.away]}
        figures = {"old": _written(old), "new": _written(result)}
        draft.notes.append(
            _("{entry:entry}, {home} – {away}: the result was {old} and is now {new}.", **which, **figures)
            if figures["old"] != figures["new"]
            else _("{entry:entry}, {home} – {away}: the cards, scorers or status have changed.", **which)
        )


def _updated(old: Entered, new: Entered) -> Entered:
    """Gives the old result with what is new.

    What the file leaves out stays, except the scorers of a club whose goals have changed.
    """
    changes: dict[str, Any] = {"score": new.score, "shootout": new.shootout}
    for key in CARDS:
        given, had = getattr(new, key), getattr(old, key)
        if given is not None and given != _count(had) and (had is not None or given):
            changes[key] = given
    for key, before, now in zip(SCORERS, old.score, new.score, strict=True):
        if getattr(new, key) is not None or before != now:
            changes[key] = getattr(new, key)
    if old.score != new.score or (new.awarded and not old.awarded):
        changes |= {"reason": new.reason, "awarded": new.awarded, "double_forfeit": False, "goes_on": None}
    return replace(old, **changes)


def _count(cards: int | Sized | None) -> int:
    return len(cards) if isinstance(cards, Sized) else cards or 0


def _as_entered(match: Match) -> Entered:
    home, away = match.sides
    shootout = None if home.shootout is None else (home.shootout, away.shootout or 0)
    counts: dict[str, Any] = dict(
        zip(CARDS, (home.yellow_count, away.yellow_count, home.red_count, away.red_count), strict=True)
    )
    return Entered(home.club, away.club, (home.goals, away.goals), "", shootout, **counts)


def _written(result: Entered) -> str:
    return "{}:{}".format(*result.score) + (" ({}:{})".format(*result.shootout) if result.shootout else "")


def _contradiction(old: Entered | None, new: Entered, entry: str) -> Message | None:
    if old is None:
        return _("this match is cancelled in the league, and that can no longer change")
    if _written(old) != _written(new):
        return _(
            "{entry} has this match as {score} already, and it is pushed or the league has played on; "
            "mend the table with a correction: {step}",
            entry=entry,
            score=_written(old),
            step=Step("gm"),
        )
    if any(
        getattr(new, key) is not None and _count(getattr(new, key)) != _count(getattr(old, key))
        for key in CARDS
    ):
        return _(
            "{entry} has other cards for this match, and it is pushed or the league has played on; mend "
            "a player's cards with a correction: {step}",
            entry=entry,
            step=Step("gm"),
        )
    return None
