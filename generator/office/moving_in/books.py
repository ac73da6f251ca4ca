"""Squads and accounts into the club files, and the entry after which they hold."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from generator.engine.money import winter_wages
from generator.engine.opening import typed_squad
from generator.engine.squads import player_fault, typed_player
from generator.files.notices import notice_message
from generator.files.places import path_of
from generator.files.scalars import suggestion
from generator.files.sheets_columns import Place
from generator.model.events import Notice
from generator.model.league import BREAKS, CalendarEntry, ClubFile, NewPlayer, kind_of
from generator.model.message import _
from generator.model.player import Player
from generator.model.problem import Problem
from generator.model.state import Club
from generator.office.moving_in.data import Source
from generator.office.moving_in.draft import Draft

START = "start"  # for `--as-of`: before the first entry
ACCOUNT = ("training_points", "balance", "wages_paid")


def as_typed(player: Player) -> NewPlayer:
    same: dict[str, Any] = {
        name: getattr(player, name) for name in NewPlayer.__struct_fields__ if name != "banned"
    }
    return NewPlayer(**same, banned=player.red_ban)


def has_books(file: ClubFile) -> bool:
    return bool(file.players) or file.balance is not None


def drop_recorded_winter(draft: Draft) -> bool:
    """A new winter break cannot stand between records. Its wages are then noted as paid instead."""
    if "winter" not in draft.ids or any(entry.id == "winter" for entry in draft.before.entries):
        return False
    if not set(draft.ids[draft.ids.index("winter") :]) & draft.played.keys():
        return False
    draft.calendar.remove(draft.entry("winter"))
    return True


def add_books(draft: Draft, source: Source, ids: Mapping[str, str], *, winter_paid: bool) -> list[str]:
    """Gives the clubs whose squad or account has changed."""
    changed = []
    squads = _squads(draft, source, ids)
    for club, (place, given) in _club_fields(draft, source, ids).items():
        name, now = draft.names()[club], draft.state.clubs.get(club)
        old = draft.clubs.get(club, ClubFile(name, now.manager if now else None))
        new = replace(old, **given, players=squads.get(club, old.players))
        if not new.players and not (now and now.has_books) and any(key in given for key in ACCOUNT):
            draft.problems.append(place.problem(_("{club} has an account, but no players", club=name)))
            continue
        if winter_paid and new.players and not new.wages_paid and not new.amateur:
            paying = Club(club, name, players=typed_squad(new, club, draft.state.rules))
            new = replace(new, wages_paid=winter_wages(paying, draft.state.rules))
        plain = replace(old, manager=new.manager, amateur=new.amateur)
        if new == plain or (now and now.has_books and _shows(now, given, squads.get(club))):
            new = plain
        elif now and now.has_books and (draft.is_rolled or not has_books(old)):
            message = _(
                "{club} has played here already, so only a correction changes its squad or account: united gm",
                club=name,
            )
            draft.problems.append(place.problem(message, "I.3"))
        else:
            new = replace(new, generated_names=old.generated_names and club not in squads)
            changed.append(club)
        if new != old and (
            club in changed or not now or (new.manager, new.amateur) != (now.manager, now.amateur)
        ):
            draft.clubs[club] = new
    if changed and "summer" not in draft.ids and not draft.is_rolled:
        draft.calendar.append(CalendarEntry("summer"))  # wages and contracts fall due in it
    return changed


def settle_as_of(
    draft: Draft, past: Sequence[str], changed: Sequence[str], typed: str | None, *, is_provisional: bool
) -> None:
    """Squads that move in show the league as it is now, so that no effect of a past entry counts twice."""
    with_books = {club.id for club in draft.state.clubs.values() if club.has_books}
    wanted = draft.file.squads_as_of
    latest = past[-1] if past else None
    if typed:
        wanted = None if typed == START else typed
        if wanted and wanted not in past:
            hint = suggestion(wanted, past)
            draft.problems.append(Problem(_("--as-of: {entry} is not played{hint}", entry=wanted, hint=hint)))
            return
    elif draft.is_rolled:
        _refuse_late_books(draft, changed)
    elif changed or is_provisional:
        wanted = latest if changed or with_books or _unplayed_breaks(draft, past) else None
        others = sorted(with_books - set(changed))
        if wanted != draft.file.squads_as_of and others and draft.played and _has_moved_on(draft, others):
            message = _(
                "the squad of {club} is older than {entry}; import all squads as they are now, "
                "or say with --as-of after which entry these hold",
                club=draft.names()[others[0]],
                entry=wanted,
            )
            draft.problems.append(Problem(message))
    elif not with_books and _unplayed_breaks(draft, past):
        wanted = latest
    if wanted != draft.file.squads_as_of and draft.is_rolled:
        draft.problems.append(Problem(_("--as-of cannot change once the season has been played with dice")))
    draft.file = replace(draft.file, squads_as_of=wanted)
    covered = past[: past.index(wanted) + 1] if wanted in past else ()
    for entry in _unplayed_breaks(draft, past):
        if entry not in covered:
            message = _(
                "{entry} is not played, but results come after it; play it first with united play, "
                "or add --as-of {entry} if the club files show its effects already",
                entry=entry,
            )
            draft.problems.append(Problem(message, path_of("calendar", draft.before.id)))


def refuse_doubtful_winter(draft: Draft, source: Source, past: Sequence[str], changed: Sequence[str]) -> None:
    """Right at the winter break, nothing but the GM's word tells whether its wages are paid."""
    if source.winter_over is False and "winter" in past and "winter" not in draft.played:
        draft.problems.append(
            Problem(_("the winter break is said not to be over, but results come after it"))
        )
    elif changed and source.winter_over is None and draft.ids[len(past) : len(past) + 1] == ["winter"]:
        message = _(
            "the winter break comes right after the last result; say whether the squads and balances show it "
            "already: in the template's sheet “League”, or with --winter over or --winter ahead"
        )
        draft.problems.append(Problem(message))


def _unplayed_breaks(draft: Draft, past: Sequence[str]) -> list[str]:
    """Those that only `squads_as_of` makes played."""
    seeded = {entry for entry, played in draft.played.items() if played.seed is not None}
    return [entry for entry in past if kind_of(entry) in BREAKS and entry not in seeded]


def _has_moved_on(draft: Draft, clubs: Sequence[str]) -> bool:
    """Whether an entry after `squads_as_of` has had, or will have, effects on one of these clubs."""
    as_of = draft.file.squads_as_of
    later = draft.ids[draft.ids.index(as_of) + 1 :] if as_of in draft.ids else draft.ids
    results = (result for entry in later for result in draft.matchday(entry).entered)
    return any(club in (result.home, result.away) for result in results for club in clubs)


def _refuse_late_books(draft: Draft, changed: Sequence[str]) -> None:
    for club in changed:
        if not draft.clubs[club].amateur and _has_moved_on(draft, [club]):
            message = _(
                "the season has been played with dice, so the squad of {club} must be given as of {entry}; "
                "confirm that with --as-of {entry}",
                club=draft.names()[club],
                entry=draft.file.squads_as_of or START,
            )
            draft.problems.append(Problem(message))


def _squads(draft: Draft, source: Source, ids: Mapping[str, str]) -> dict[str, tuple[NewPlayer, ...]]:
    rules = draft.state.rules
    squads: dict[str, dict[int, tuple[NewPlayer, Player]]] = {}
    for row in source.players:
        squad, player = squads.setdefault(ids[row.club], {}), typed_player("", row.player, rules)
        if fault := player_fault(player, tuple(other for _typed, other in squad.values()), rules):
            message = notice_message(Notice(fault[0], "III.1", args=fault[1]))
            draft.problems.append(row.place.problem(message, "III.1"))
        else:
            squad[player.number] = row.player, player
    return {club: tuple(squad[number][0] for number in sorted(squad)) for club, squad in squads.items()}


def _club_fields(
    draft: Draft, source: Source, ids: Mapping[str, str]
) -> dict[str, tuple[Place, dict[str, Any]]]:
    clubs: dict[str, tuple[Place, dict[str, Any]]] = {}
    for row in source.clubs:
        _place, given = clubs.setdefault(ids[row.club], (row.place, {}))
        for key, value in row.given.items():
            if given.setdefault(key, value) != value:
                message = _("an earlier row gives {club} another value for “{key}”", club=row.club, key=key)
                draft.problems.append(row.place.problem(message))
    return clubs


def _shows(club: Club, given: Mapping[str, Any], squad: Sequence[NewPlayer] | None) -> bool:
    """Whether the file only repeats the club as it is now, as a prefilled template does."""
    same_account = all(given[key] == getattr(club, key) for key in ACCOUNT if key in given)
    return same_account and (squad is None or list(squad) == [as_typed(player) for player in club.players])
