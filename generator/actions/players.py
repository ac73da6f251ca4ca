"""Adding, moving, retiring and correcting a player (I.3)."""

from itertools import chain, count
from typing import Any

from msgspec.structs import replace

from generator.actions import moments
from generator.actions.action import (
    Action,
    Answers,
    Choices,
    Parameter,
    Parameters,
    Text,
    pick,
)
from generator.actions.corrections import correct
from generator.actions.parameters import (
    REASON,
    choice,
    club_among,
    club_choice,
    entry_among,
    text,
)
from generator.actions.plan import Plan, unplayed, upcoming_of
from generator.actions.values import (
    field_value,
    player_fields,
)
from generator.engine.auction import AUCTION_KINDS
from generator.league import League
from generator.model.league import PLAYER_FIELDS, Correction, NewPlayer, PlayerFields
from generator.model.message import Step, _
from generator.model.player import Player
from generator.model.state import Club
from generator.seasons.clubs import club_id
from generator.storage import scalars
from generator.storage.names import one_player
from generator.storage.scalars import slugify
from generator.storage.yaml_reader import keys_of

RELEASED = "-"
FIELD_HELP = {
    "number": _("One that nobody in the club wears."),
    "name": _("As the site shows it."),
    "positions": _("Of T (goal), V (defence), M (midfield) and S (attack), such as V/M."),
    "strength": _("A whole number. It counts in each of his positions."),
    "age": _("In years."),
    "wage": _("In euros for a whole season, such as 100.000."),
    "contract": _("The seasons left, this one included."),
    "injured": _("The matches that he still misses; 0 makes him fit."),
    "banned": _("The matches that he still misses for a red card; 0 lifts the ban."),
    "yellow_ban": _("The matches that he still misses for yellow cards; 0 lifts the ban."),
    "yellow": _("How many he has had this season."),
    "received": _("The TP that he has received this season, such as 1.5."),
    "practice": _("His matches in foreign lines this season, such as 'M: 3, S: 1'."),
    "learnable": _("The lines that he has practised enough to learn, such as 'M, S'; a dash for none."),
    "frozen": _("Yes if he has aged to strength 0 and can no longer train; else no."),
    "ceiling": _("The strength up to which an exceptional player may train; 0 for none."),
    "abilities": _("Their names with commas between them; a dash for none."),
}
LOT_FIELDS = ("name", "positions", "strength", "age", "ceiling", "abilities")


def _field(name: str) -> Parameter[Any]:
    """Makes the parameter for a player's field. The model's own reader checks its type."""

    def read(answers: Answers, typed: str) -> Any:
        return _abilities(answers, typed) if name == "abilities" else field_value(name, typed)

    return text(PLAYER_FIELDS[name].label, FIELD_HELP[name]).read_by(read)


def _new_field(name: str) -> Parameter[Any]:
    def free_number(answers: "AddedPlayer") -> str:
        worn = {player.number for player in answers.state.clubs[answers.club].players}
        return str(next(number for number in count(1) if number not in worn))

    parameter = _field(name) if keys_of(NewPlayer)[name].required else _field(name).optional("extra")
    return parameter.by_default(free_number) if name == "number" else parameter


def _old_field(name: str) -> Parameter[Any]:
    def current(answers: "_OfPlayer") -> Text:
        return player_fields(answers.player)[name]

    return _field(name).optional("any").showing(current)


class AddedPlayer(Answers):
    club = club_among(lambda answers: [club for club in answers.state.clubs.values() if club.has_books])
    fields = Parameters[Any]({name: _new_field(name) for name in PLAYER_FIELDS})
    reason = REASON

    def plan(self) -> Plan:
        player = NewPlayer(**self.fields)
        key = _free_key(self.league, upcoming_of(self.league).id, player.name)
        return correct(self.league, Correction(self.reason, club=self.club, add=player, key=key))


ADD = Action(
    "add-player",
    _("Add a player"),
    _("Add a new player to a club. He needs a name, positions, a strength and an age."),
    AddedPlayer,
)


class _OfPlayer(Answers):
    """A player of a club, or a released one."""

    subject = "player"

    def _owners(self) -> Choices:
        owners = {club.id: club.name for club in self.state.clubs.values() if club.players}
        return {**owners, RELEASED: _("without a club")} if self.state.released else owners

    def _squad(self) -> tuple[Player, ...]:
        return self.state.released if self.club == RELEASED else self.state.clubs[self.club].players

    def _reference(self, player: Player) -> str:
        """Gives his shirt number, or his id if he is released, since those may share a number."""
        return player.id if self.club == RELEASED else str(player.number)

    def _players(self) -> Choices:
        labels = {}
        for player in self._squad():
            labels[self._reference(player)] = (
                f"{player.name} ({'/'.join(player.positions)} {player.strength})"
            )
        return labels

    def _find(self, typed: str) -> Player:
        return one_player(typed, self._squad())

    club = club_choice(_owners).worded(help=_("His club; - for a released player."))
    player = choice(_("Which player?"), _("His shirt number or his name."), _players, kind="player").read_by(
        _find
    )

    def corrected(self, correction: Correction) -> Plan:
        """Plans that correction for the chosen player."""
        club = None if self.club == RELEASED else self.club
        return correct(self.league, replace(correction, club=club, player=self._reference(self.player)))


class MovedPlayer(_OfPlayer):
    def _targets(self) -> list[Club]:
        return [club for club in self.state.clubs.values() if club.has_books and club.id != self.club]

    to = club_among(_targets).worded(_("To which club?"))
    reason = REASON

    def plan(self) -> Plan:
        return self.corrected(Correction(self.reason, move_to=self.to))


MOVE = Action(
    "move-player",
    _("Move a player to another club"),
    _("Move a player to another club, without a fee."),
    MovedPlayer,
    keywords=_("transfer, loan, swap"),
)


class RetiredPlayer(_OfPlayer):
    reason = REASON

    def plan(self) -> Plan:
        return self.corrected(Correction(self.reason, retire=True))


RETIRE = Action(
    "retire-player",
    _("Retire a player"),
    _("End a player's career."),
    RetiredPlayer,
    keywords=_("delete, remove, release"),
)


class CorrectedPlayer(_OfPlayer):
    fields = Parameters[Any]({name: _old_field(name) for name in PLAYER_FIELDS})
    reason = REASON

    def plan(self) -> Plan:
        return self.corrected(Correction(self.reason, set=PlayerFields(**self.fields)))


SET = Action("set-player", _("Correct a player's data"), _("Set any of a player's fields."), CorrectedPlayer)


class OwnLot(Answers):
    def _auctions(self) -> list[str]:
        return [entry.id for entry in unplayed(self.league) if entry.kind in AUCTION_KINDS]

    entry = entry_among(_auctions)
    fields = Parameters[Any]({name: _new_field(name) for name in LOT_FIELDS})
    reason = REASON

    def plan(self) -> Plan:
        player = NewPlayer(number=1, **self.fields)
        key = _free_key(self.league, self.entry, player.name)
        return correct(self.league, Correction(self.reason, lot=player, key=key), self.entry)


LOT = Action(
    "lot",
    _("Put a player of your own up for auction"),
    _("Add a new player to the lots of a preseason or winter break."),
    OwnLot,
    fits=moments.before_an_auction,
    is_used=lambda league: moments.rules_now(league).auction.enabled,
)


def _abilities(answers: Answers, typed: str) -> tuple[str, ...]:
    """Reads abilities by their names or ids; a dash takes all away."""
    known = {key: ability.name for key, ability in answers.state.rules.abilities.items()}
    if not known and typed.strip() != "-":
        raise scalars.BadValueError(
            _("the league has no abilities; define one with: {step}", step=Step("gm ability"))
        )
    names = [name for name in typed.split(",") if name.strip(" -")]
    return tuple(pick(name, known, answers.league.file.language) for name in names)


def _free_key(league: League, entry_id: str, name: str) -> str:
    """Makes a new player's key from his name, so that an order that names him never means a later one."""
    entry = league.season.entries[league.season.index_of(entry_id)]
    taken = {correction.key for correction in entry.matchday.corrections}
    stem = club_id(slugify(name)[:30] or "player")
    numbered = (f"{stem}-{number}" for number in count(2))
    return next(key for key in chain([stem], numbered) if key not in taken)
