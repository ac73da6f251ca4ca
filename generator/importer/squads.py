"""Squads and accounts into the club files."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from generator.engine.money import winter_wages
from generator.engine.season import typed_squad
from generator.engine.squad import player_fault, typed_player
from generator.i18n.language import say
from generator.i18n.notices import notice_message
from generator.importer.cells import season_numbers
from generator.importer.draft import Draft
from generator.importer.options import OptionQuestion
from generator.importer.source import ImportSource, PlayerRow
from generator.model.competition import BREAKS
from generator.model.events import Notice
from generator.model.league import PLAYER_FIELDS, Books, CalendarEntry, ClubFile, Correction, NewPlayer
from generator.model.message import Message, Option, Step, _
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club
from generator.proof.digests import gives_books
from generator.storage.spreadsheets import Place

LONGEST_CONTRACT = 10  # more seasons than that mean another way of counting them
ACCOUNT = {"training_points", "balance", "wages_paid"}


def add_books(
    draft: Draft, source: ImportSource, ids: Mapping[str, str], balances: str | None, *, winter_paid: bool
) -> list[str]:
    """Takes the squads and accounts of the file, and gives the clubs for which they are new."""
    squads, fields = _squads(draft, source, ids), _club_fields(draft, source, ids)
    files, has_faults = {}, any(problem.fatal for problem in draft.problems)
    _settle_balances(draft, fields, squads, balances)
    for club, (place, given) in fields.items():
        old, now = _file_of(draft, club), draft.state.clubs.get(club)
        new = replace(old, **given, players=squads.get(club, old.players))
        if not new.players and not (now and now.has_books) and given.keys() & ACCOUNT and not has_faults:
            draft.problems.append(place.problem(_("{club} has an account, but no players", club=old.name)))
        files[club] = _with_winter_wages(new, draft.state.rules) if winter_paid else new
    changed = [club for club, new in files.items() if _is_news(draft, club, new, fields[club][1], squads)]
    # Squads that come together are of one day, even those that are as they were.
    passes_winter = source.winter_over and "winter" not in draft.played and not winter_paid
    if not draft.is_rolled and (changed or passes_winter):
        changed = sorted({*changed, *squads})
    # A break binds the file of every club, so a squad that comes after one takes a correction.
    has_rolled_a_break = any(
        played.kind in BREAKS and played.seed is not None for played in draft.played.values()
    )
    for club, new in files.items():
        old, now = _file_of(draft, club), draft.state.clubs.get(club)
        if club not in changed:
            plain = replace(old, manager=new.manager, amateur=new.amateur)
            is_so_already = now and (now.manager, now.amateur) == (new.manager, new.amateur)
            if plain != old and not is_so_already:
                draft.clubs[club] = plain
        elif now and now.has_books and (draft.is_rolled or not gives_books(old)):
            message = _(
                "{club} has played here, so only a correction changes its squad or account: {step}",
                club=old.name,
                step=Step("gm"),
            )
            draft.problems.append(fields[club][0].problem(message, "I.3"))
        elif has_rolled_a_break and now and not new.amateur:
            draft.late_books[club] = new
        else:
            draft.clubs[club] = replace(new, generated_names=old.generated_names and club not in squads)
    if changed and "summer" not in draft.ids and not draft.is_rolled:
        draft.calendar.append(CalendarEntry("summer"))  # wages and contracts fall due in it
    return [club for club in changed if club not in draft.late_books]


def add_late_books(draft: Draft, past: Sequence[str]) -> None:
    """Adds a correction for each late squad, in place of one that an earlier import left waiting."""
    entry = draft.next_entry(past)
    reason = say(_("The squad and the account were imported"), draft.language)
    for club, file in draft.late_books.items():
        books = Books(file.players, file.balance, file.training_points, file.wages_paid)
        old = draft.state.clubs[club]
        manager = file.manager if file.manager != old.manager else None
        new = Correction(reason, club=club, manager=manager, books=books)
        waiting = draft.matchday(entry).corrections if entry else ()
        if entry and any(earlier.books and earlier.club == club for earlier in waiting):
            replaced = tuple(
                new if earlier.books and earlier.club == club else earlier for earlier in waiting
            )
            draft.matchdays[entry] = replace(draft.matchday(entry), corrections=replaced)
        else:
            draft.correct(entry, new)
    if draft.late_books and entry:
        draft.notes.append(_("The squads and accounts hold from this entry on: {entry:entry}.", entry=entry))


def _settle_balances(
    draft: Draft,
    fields: Mapping[str, tuple[Place, dict[str, Any]]],
    squads: Collection[str],
    answer: str | None,
) -> None:
    """Gives a balance to each club whose first squad comes without one.

    Beside other clubs' balances a gap may be a slip, so then the import waits for the answer.
    """
    opening, lacking = draft.state.rules.account.opening, []
    for club in squads:
        old, now, given = _file_of(draft, club), draft.state.clubs.get(club), fields[club][1]
        is_first = old.balance is None and not (now and now.has_books)
        is_revised = answer == "opening" and old.balance == 0 and not draft.is_rolled
        if "balance" not in given and not given.get("amateur", old.amateur) and (is_first or is_revised):
            lacking.append(club)
    if lacking and answer is None:
        names = ", ".join(_file_of(draft, club).name for club in lacking)
        choices: dict[str | bool, Message] = {
            "zero": Message("{amount:money}", {"amount": 0}),
            "opening": _("{amount:money}, like a new club", amount=opening),
        }
        text = _("No balance is given for: {clubs}. What do they have?", clubs=names)
        options = {"option": Option("balances", "zero"), "other_option": Option("balances", "opening")}
        if any("balance" in given for _place, given in fields.values()):
            message = _(
                "no balance is given for {clubs}; enter it in the file, or choose {option} or {other_option}",
                clubs=names,
                **options,
            )
            draft.ask(OptionQuestion("balances", text, choices), fields[lacking[0]][0].problem(message))
        else:
            unanswered = _(
                "Their accounts start empty. To change that, import their balances, or import again "
                "with {option}.",
                option=options["other_option"],
            )
            draft.questions.append(OptionQuestion("balances", text, choices, "zero", unanswered=unanswered))
    for club in lacking:
        fields[club][1]["balance"] = opening if answer == "opening" else 0


def _as_typed(player: Player) -> NewPlayer:
    return NewPlayer(**{key: getattr(player, field.attribute) for key, field in PLAYER_FIELDS.items()})


def _file_of(draft: Draft, club: str) -> ClubFile:
    """Gives the club's file, or a bare one for a club of an earlier season that has none in this one."""
    return draft.clubs.get(club) or ClubFile(draft.state.clubs[club].name, draft.state.clubs[club].manager)


def _with_winter_wages(file: ClubFile, rules: Rules) -> ClubFile:
    if file.wages_paid or file.amateur:
        return file
    return replace(file, wages_paid=winter_wages(Club("", "", players=typed_squad(file, "", rules)), rules))


def _is_news(
    draft: Draft,
    club: str,
    new: ClubFile,
    given: Mapping[str, Any],
    squads: Mapping[str, Sequence[NewPlayer]],
) -> bool:
    """Tells whether it is more than the club's file or, as in a prefilled template, the club as it is now."""
    old, now = _file_of(draft, club), draft.state.clubs.get(club)
    if new == replace(old, manager=new.manager, amateur=new.amateur):
        return False
    if not (now and now.has_books):
        return True
    if not draft.is_rolled and "wages_paid" not in given and new.wages_paid != old.wages_paid:
        return True
    other_account = any(given[key] != getattr(now, key) for key in given.keys() & ACCOUNT)
    return other_account or (club in squads and list(squads[club]) != [*map(_as_typed, now.players)])


def _squads(draft: Draft, source: ImportSource, ids: Mapping[str, str]) -> dict[str, tuple[NewPlayer, ...]]:
    rules = draft.state.rules
    squads: dict[str, dict[int, tuple[NewPlayer, Player]]] = {}
    for row in source.players:
        typed = _with_contract(draft, row, source.squads_season or draft.before.id)
        squad, player = squads.setdefault(ids[row.club], {}), typed_player("", typed, rules)
        if fault := player_fault(player, tuple(other for _typed, other in squad.values()), rules):
            message = notice_message(Notice(fault[0], "III.1", args=fault[1]))
            draft.problems.append(row.place.problem(message, "III.1"))
        else:
            squad[player.number] = typed, player
    return {club: tuple(squad[number][0] for number in sorted(squad)) for club, squad in squads.items()}


def _with_contract(draft: Draft, row: PlayerRow, season: str) -> NewPlayer:
    """Works a contract out from the season with which it ends. The year 2028 ends the season 2027-28."""
    if not row.until:
        return row.player
    now = season_numbers(season) or (0,)
    left = row.until[0] - now[0] + (len(row.until) >= len(now))
    if not 1 <= left <= LONGEST_CONTRACT:
        message = _(
            "this contract's last season does not fit season {season}; if this season has another "
            "number, give it with {option}",
            season=season,
            option=Option("season"),
        )
        draft.problems.append(row.place.problem(message))
    elif row.player.contract not in (None, left):
        draft.problems.append(row.place.problem(_("the contract's length and its last season differ")))
    return replace(row.player, contract=max(1, left))


def _club_fields(
    draft: Draft, source: ImportSource, ids: Mapping[str, str]
) -> dict[str, tuple[Place, dict[str, Any]]]:
    clubs: dict[str, tuple[Place, dict[str, Any]]] = {}
    for row in source.clubs:
        _place, given = clubs.setdefault(ids[row.club], (row.place, {}))
        for key, value in row.given.items():
            if given.setdefault(key, value) != value:
                message = _("an earlier row gives {club} another value for “{key}”", club=row.club, key=key)
                draft.problems.append(row.place.problem(message))
    return clubs
