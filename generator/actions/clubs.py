"""A club's manager, name, colours and crest, its withdrawal, and the waiting list (I.1, I.2)."""

from collections.abc import Sequence

from generator.actions import moments
from generator.actions.action import (
    Action,
    Answers,
    Choices,
    Text,
)
from generator.actions.corrections import correct
from generator.actions.parameters import (
    CLUB,
    FROM,
    REASON,
    choice,
    club_among,
    line,
    text,
    upload,
)
from generator.actions.pictures import crest_path, crest_png
from generator.actions.plan import Plan, merged, state_at, unplayed
from generator.i18n.values import shown
from generator.league import League
from generator.model.league import COMPUTER, Correction
from generator.model.message import LeagueError, _, ngettext
from generator.orders.inbox import loose_entry
from generator.orders.receipts import refuse_if_locked
from generator.seasons.clubs import colours_in
from generator.storage import layout, scalars
from generator.storage.places import path_of
from generator.storage.scalars import BadValueError
from generator.storage.text import read_text
from generator.storage.yaml_editor import Document


class NewManager(Answers):
    def _candidates(self) -> Choices:
        waiting = {name: _("{name} (waiting list)", name=name) for name in self.league.file.waiting_list}
        return {**waiting, COMPUTER: _("The computer")}

    club = CLUB
    name = choice(
        _("The manager's name in the forum"),
        _("The new manager, or computer. He leaves the waiting list."),
        _candidates,
        kind="name",
    ).read_by(lambda _answers, typed: scalars.text(typed))
    start = FROM
    reason = REASON

    def plan(self) -> Plan:
        return _change_manager(self.league, self.club, self.name, self.reason, self.start)


MANAGER = Action(
    "manager",
    _("Change a club's manager"),
    _("Give a club a new manager; its waiting orders lapse."),
    NewManager,
    fits=moments.without_a_manager,
    keywords=_("replace, dismiss, inactive, take over"),
)


class WaitingList(Answers):
    def _waiting(self) -> Choices:
        return {name: name for name in self.league.file.waiting_list}

    add = (
        text(_("Add somebody"), _("His name in the forum. He joins the end of the list."))
        .repeated()
        .optional("any")
        .showing(lambda answers: shown(answers.league.file.waiting_list))
    )
    remove = choice(_("Remove somebody"), _("Leaves the list."), _waiting).repeated().optional("any")

    def plan(self) -> Plan:
        return change_waiting_list(self.league, self.add or (), self.remove or ())


WAITING_LIST = Action(
    "waiting-list",
    _("Edit the waiting list"),
    _("Add somebody to the waiting list, or remove him."),
    WaitingList,
)


class NewName(Answers):
    def _free_name(self, typed: str) -> str:
        name = scalars.text(typed)
        for club in self.state.clubs.values():
            is_respelling = club.id == self.club and club.name != name
            if club.name.casefold() == name.casefold() and not is_respelling:
                raise BadValueError(_("the league has a club “{club}” already", club=name))
        return name

    club = CLUB
    name = text(_("New name of the club"), _("Earlier pages keep the old name.")).read_by(_free_name)
    start = FROM
    reason = REASON

    def plan(self) -> Plan:
        return correct(self.league, Correction(self.reason, club=self.club, name=self.name), self.start)


RENAME = Action("rename-club", _("Rename a club"), _("Give a club a new name from an entry on."), NewName)


class NewColours(Answers):
    def _colours_now(self) -> Text:
        return shown(self.state.clubs[self.club].colours)

    club = CLUB
    colours = line(
        _("Colours"), _("One or two, such as green-white or '#1b5e20 #ffffff'."), "text", colours_in
    ).showing(_colours_now)
    start = FROM
    reason = REASON

    def plan(self) -> Plan:
        return correct(self.league, Correction(self.reason, club=self.club, colours=self.colours), self.start)


COLOURS = Action(
    "colours", _("Change a club's colours"), _("Give a club new colours from an entry on."), NewColours
)


class NewCrest(Answers):
    club = CLUB
    picture = upload(
        _("A picture"),
        _("PNG, JPEG, GIF, WebP or BMP. It is scaled, and only its pixels are kept."),
        lambda file: crest_png(file.data),
    )
    start = FROM
    reason = REASON

    def plan(self) -> Plan:
        path = crest_path(self.club, self.picture)
        correction = Correction(self.reason, club=self.club, crest=path)
        return merged(correct(self.league, correction, self.start), Plan({path: self.picture}))


CREST = Action(
    "crest", _("Set a club's crest"), _("Make a picture a club's crest."), NewCrest, keywords=_("logo, badge")
)


class Withdrawal(Answers):
    club = club_among(lambda answers: [club for club in answers.state.clubs.values() if not club.withdrawn])
    start = FROM
    reason = REASON

    def plan(self) -> Plan:
        return correct(self.league, Correction(self.reason, club=self.club, withdraw=True), self.start)


WITHDRAW = Action(
    "withdraw",
    _("Withdraw a club"),
    _("Withdraw a club from an entry on. Its open matches are awarded, and it leaves after the season."),
    Withdrawal,
    keywords=_("leave, exclude, quit"),
)


def _change_manager(league: League, club: str, manager: str, reason: str, entry_id: str) -> Plan:
    waiting = league.file.waiting_list
    known = (name for name in (COMPUTER, *waiting) if name.casefold() == manager.casefold())
    manager, old = next(known, manager), state_at(league, entry_id).clubs[club]
    if manager == old.manager or (manager == COMPUTER and old.is_computer):
        raise LeagueError(_("{club} has this manager already", club=old.name))
    changes = dict(correct(league, Correction(reason, club=club, manager=manager), entry_id).changes)
    refuse_if_locked(league, entry_id, club)  # an order that is locked early cannot lapse
    if manager in waiting:
        changes |= change_waiting_list(league, (), [manager]).changes
    lapsing, count = _lapsing_orders(league, club, entry_id)
    note = ngettext("{n} waiting order lapses.", "{n} waiting orders lapse.", count)
    notes = (_("A standing order of the club lapses."), *([note] if count else []))
    return Plan(changes | lapsing, entry_id, notes)


def change_waiting_list(league: League, joining: Sequence[str], leaving: Sequence[str]) -> Plan:
    """Plans the new waiting list, on which who comes first is served first (I.2)."""
    names, document = list(league.file.waiting_list), Document(league.root, "league.yaml")
    for name in leaving:
        if name in names:
            document.remove(names.index(name), "waiting_list")
            names.remove(name)
    for name in joining:
        if name.casefold() in map(str.casefold, names):
            raise LeagueError(_("{name} is on the waiting list already", name=name))
        document.insert(name, "waiting_list")
        names.append(name)
    return Plan(document.change())


def _lapsing_orders(league: League, club: str, entry_id: str) -> tuple[dict[str, str | bytes | None], int]:
    """Gives the changes that make the club's waiting orders lapse, and how many they are.

    An order lapses by its sender's stamp. One that the GM filed himself has none, and gets it now.
    """
    root, season, entries = league.root, league.season.id, unplayed(league)
    manager = state_at(league, entry_id).clubs[club].manager
    changes: dict[str, str | bytes | None] = {}
    count = 0
    for entry in entries[[later.id for later in entries].index(entry_id) :]:
        path = layout.waiting_orders(root, season, entry.id, is_next=entry.id == loose_entry(league)).get(
            club
        )
        count += path is not None or club in entry.orders
        if path and layout.sender_of(text := read_text(root / path, path)) is None:
            changes[path] = layout.stamped(text, manager)
        if club in entry.orders:
            filed = layout.existing(root, path_of("order", season, entry.id, club))
            aside = f"{layout.inbox_folder(season, entry.id)}/{'replaced/' if path else ''}{club}.yaml"
            changes |= {aside: layout.stamped(read_text(root / filed, filed), manager), filed: None}
    return ({**layout.HIDE_FROM_GIT, **changes} if changes else {}), count
