"""The words for what happens in a league, which pages, posts and the effects of the GM's actions share."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from msgspec.structs import asdict

from generator.i18n.formats import signed
from generator.i18n.language import entry_name, listed
from generator.i18n.values import differing_rows, setting_shown, shown
from generator.model.events import Corrected, Dealt, Lot, Move, Sale
from generator.model.history import Absence
from generator.model.league import (
    PLAYER_FIELDS,
    Cancellation,
    Correction,
    Entered,
    PlannedChange,
    PlayerFields,
    Postponement,
    names_the_computer,
)
from generator.model.match import Goal, Match
from generator.model.message import Message, _, ngettext
from generator.model.player import Player, Who
from generator.model.rules import Rules, Setting, changed, changed_settings
from generator.model.state import Club

Clubs = Mapping[str, Club]
FIELDS = {key: field.label for key, field in PLAYER_FIELDS.items()}
# Why money, TP, strength or a player moved.
REASONS = {
    "opening": _("Brought forward"),
    "income": _("Season's income"),
    "prize": _("Cup prize"),
    "wages": _("Wages"),
    "interest": _("Interest"),
    "bribe": _("Bribe"),
    "purchase": _("Purchase"),
    "sale": _("Sale"),
    "deal": _("Direct deal"),
    "correction": _("Correction"),
    "match": _("League match"),
    "training": _("Training"),
    "learning": _("Position learned"),
    "cut": _("Lapsed in summer"),
    "ageing": _("Ageing"),
    "talent": _("Talent"),
    "auction": _("Auction"),
    "released": _("Released"),
    "shed": _("Released because of debt"),
    "club-left": _("Club left the league"),
    "retired": _("Retired"),
    "home-match": _("Income from a home match"),
    "win": _("Bonus for a win"),
    "draw": _("Bonus for a draw"),
    "rank": _("Bonus for the final rank"),
    "injury": _("Lasting injury"),
    "built": _("Named by his manager"),
    "replaced": _("Replaced by a built squad"),
}


class Names(Protocol):
    """Links on a page, and plain text in a post."""

    def club(self, club_id: str, crest: bool = True) -> str: ...
    def player(self, who: Who) -> str: ...
    def rule(self, section: str, topic: str = "") -> str: ...


class PlainNames:
    def __init__(self, clubs: Clubs) -> None:
        self.clubs = clubs

    def club(self, club_id: str, crest: bool = True) -> str:
        return self.clubs[club_id].name

    def player(self, who: Who) -> str:
        return who.name

    def rule(self, section: str, topic: str = "") -> str:
        return f"({section})"


class Announcement(Protocol):
    """What the words need of a decision of the GM."""

    @property
    def entry(self) -> str | None: ...
    @property
    def what(self) -> Corrected | Match | Postponement | Cancellation | PlannedChange: ...
    @property
    def before(self) -> Rules: ...


# Players and matches.


def called(who: Who) -> Message | str:
    return who.name or unnamed(who)


def unnamed(who: Who | Player) -> Message:
    """Names a player who has no name."""
    return youth_player(who.number) if who.youth else _("No. {n}", n=who.number)


def youth_player(number: int | None) -> Message:
    return _("Youth player {n}", n=number)


def match_name(home: str, away: str, clubs: Clubs) -> str:
    return f"{clubs[home].name} – {clubs[away].name}"


def score_line(match: Match, home_name: str, away_name: str) -> Message:
    home, away = match.sides
    line = f"{home_name} – {away_name} {home.goals}:{away.goals}"
    if home.shootout is None:
        return listed([line])
    return _("{result} ({home}:{away} on penalties)", result=line, home=home.shootout, away=away.shootout)


def entered_by_gm(reason: Message | str) -> Message:
    return _("Entered by the GM: {reason}", reason=reason)


def goal_note(goal: Goal) -> Message:
    minute = [] if goal.minute is None else [f"{goal.minute}′"]
    penalty = [_("(pen.)")] if goal.penalty else []
    return listed([called(goal.who), *minute, *penalty], " ")


def matches_long(count: int) -> Message:
    return ngettext("{n} match", "{n} matches", count)


def injured_for(count: int) -> Message:
    return ngettext("out for {n} match", "out for {n} matches", count)


def banned_for(count: int) -> Message:
    return ngettext("banned for {n} match", "banned for {n} matches", count)


def absence_line(absence: Absence, clubs: Clubs) -> Message:
    causes = [_("injured for {length}", length=matches_long(absence.injured))] if absence.injured else []
    causes += [_("banned for {length}", length=matches_long(absence.banned))] if absence.banned else []
    return listed([f"{absence.who.name} ({clubs[absence.club].name})", listed(causes)], ": ")


# The market.


def lot_line(lot: Lot) -> Message:
    return _(
        "Lot {number}: {player}, aged {age}, from {floor:money}",
        number=lot.number,
        player=_rated(lot.player),
        age=lot.player.age,
        floor=lot.floor,
    )


def deal_line(deal: Dealt, clubs: Clubs) -> Message:
    def given(players: Sequence[Who], amount: int) -> Message:
        money = [Message("{amount:money}", {"amount": amount})] if amount > 0 else []
        return listed([*(who.name for who in players), *money] or [_("nothing")])

    return _(
        "{club} gives {partner} {gives}, and gets {takes}",
        club=clubs[deal.club].name,
        partner=clubs[deal.partner].name,
        gives=given(deal.gives, deal.pays),
        takes=given(deal.takes, -deal.pays),
    )


def sale_line(sale: Sale, clubs: Clubs) -> Message:
    who = _rated(sale.lot.player)
    if sale.buyer is None:
        return _("{player} finds no buyer", player=who)
    return _(
        "{player} goes to {club} for {price:money}", player=who, club=clubs[sale.buyer].name, price=sale.price
    )


def move_line(move: Move, clubs: Clubs) -> Message:
    club = clubs.get(move.target or move.source or "")
    positions = "/".join(move.player.positions)
    who = f"{move.player.name} ({positions}, {club.name})" if club else f"{move.player.name} ({positions})"
    return listed([REASONS[move.reason], who], ": ")


def _rated(player: Player) -> str:
    return f"{player.name} ({'/'.join(player.positions)} {player.strength})"


# The GM's decisions (I.3, I.4).


def holds_from(decision: Announcement) -> Message:
    if decision.entry is None:
        return _("From next season")
    if isinstance(decision.what, Corrected):
        return _("From {entry:entry}", entry=decision.entry)
    return entry_name(decision.entry)


def decision_lines(decision: Announcement, to: Names) -> list[Message]:
    """Gives a sentence for each thing that was decided, without the reason."""
    match what := decision.what:
        case Corrected():
            return [*correction_lines(what, to, decision.before)]
        case PlannedChange():
            return [*_setting_lines(what.rules, to, decision.before)]
        case Postponement():
            pair = _pair(to, what.home, what.away)
            return [_("{home} – {away} is postponed to {entry}.", entry=entry_name(what.to), **pair)]
        case Cancellation():
            return [_("{home} – {away} is cancelled and does not count.", **_pair(to, what.home, what.away))]
        case Match():
            return _awarded(what, to)


def reason_given(reason: str) -> Message:
    return _("Reason: {reason}", reason=reason)


def verdict(item: Entered | Postponement | Cancellation) -> Message:
    """Says in a word or two what the GM has decided about a match."""
    if isinstance(item, Cancellation):
        return _("cancelled")
    if isinstance(item, Postponement):
        return _("postponed to {entry:entry}", entry=item.to)
    if item.double_forfeit:
        return _("a defeat for both")
    shootout = " ({}:{})".format(*item.shootout) if item.shootout else ""
    return _("awarded {score}", score="{}:{}".format(*item.score) + shootout)


def _awarded(match: Match, to: Names) -> list[Message]:
    pair = _pair(to, match.home.club, match.away.club)
    if not match.double_forfeit:
        score = f"{match.home.goals}:{match.away.goals}"
        return [_("{home} – {away} is not rolled and counts as {score}.", score=score, **pair)]
    lines = [_("{home} – {away} counts as a defeat for both.", **pair)]
    return [*lines, _("{club} goes on.", club=to.club(match.goes_on, False))] if match.goes_on else lines


def _pair(to: Names, home: str, away: str) -> dict[str, str]:
    return {"home": to.club(home, crest=False), "away": to.club(away, crest=False)}


def correction_lines(event: Corrected, to: Names, before: Rules | None = None) -> Iterator[Message]:
    """Gives a sentence for each thing that it changed. `before` are the settings that it met."""
    correction = event.correction
    yield from _setting_lines(correction.rules, to, before)
    if correction.veto:
        one, other = (to.club(club, crest=False) for club in correction.veto)
        yield _("The deal between {one} and {other} is vetoed.", one=one, other=other)
    if correction.club:
        yield from _club_lines(event, to.club(correction.club, crest=False))
    if correction.lot:
        yield _("{player} is put up for auction.", player=correction.lot.name)
    yield from _player_lines(correction, to.player(event.who) if event.who else correction.player, to, before)


def _setting_lines(changes: Mapping[str, object], to: Names, before: Rules | None) -> Iterator[Message]:
    after = changed(before or Rules(), changes)
    for setting in changed_settings(changes):
        section, _dash, topic = setting.anchor.partition("-")
        line = _setting_line(setting, setting.value(before) if before else None, setting.value(after))
        yield listed([line, to.rule(section, topic)], " ")


def _setting_line(setting: Setting, old: object, new: object) -> Message:
    old, new = differing_rows(old, new)
    values = {"setting": setting.label, "new": setting_shown(setting, new)}
    if old is None or old == new:
        return _("{setting}: {new}.", **values)
    return _("{setting}: {new} instead of {old}.", old=setting_shown(setting, old), **values)


def _club_lines(event: Corrected, club: str) -> Iterator[Message]:
    correction = event.correction
    if correction.manager is not None:
        new = _("The computer") if names_the_computer(correction.manager) else correction.manager
        if event.old_manager is not None and not names_the_computer(event.old_manager):
            yield _("{club}: {new} takes over from {old}.", club=club, new=new, old=event.old_manager)
        else:
            yield _("{club}: {new} takes over.", club=club, new=new)
    if correction.name:
        yield _("{old} is renamed {new}.", old=event.old_name or club, new=correction.name)
    if correction.colours:
        yield _("{club} gets new colours.", club=club)
    if correction.crest:
        yield _("{club} gets a new crest.", club=club)
    if correction.books:
        yield _("{club}: its squad and its books are taken over.", club=club)
    if correction.withdraw:
        yield _("{club} withdraws, and its open matches go to its opponents.", club=club)
    if correction.money:
        yield _("{club}: {amount:money} booked to the account.", club=club, amount=correction.money)
    if correction.training_points:
        yield _("{club}: {amount:tp} TP booked.", club=club, amount=correction.training_points)
    if correction.points:
        yield _("{club}: points in the table {points}.", club=club, points=signed(correction.points))
    if correction.goals_for:
        yield _("{club}: goals scored in the table {goals}.", club=club, goals=signed(correction.goals_for))
    if correction.goals_against:
        goals = signed(correction.goals_against)
        yield _("{club}: goals conceded in the table {goals}.", club=club, goals=goals)
    if correction.add:
        yield _("{player} joins {club}.", player=correction.add.name, club=club)


def _player_lines(
    correction: Correction, player: str | None, to: Names, rules: Rules | None
) -> Iterator[Message]:
    for key, value in asdict(correction.set or PlayerFields()).items():
        if value is not None:
            words = field_words(key, value, rules or Rules())
            yield _("{player}: {field} set to {value}.", player=player, field=FIELDS[key], value=words)
    if correction.move_to:
        yield _("{player} joins {club}.", player=player, club=to.club(correction.move_to, crest=False))
    if correction.retire:
        yield _("{player} retires.", player=player)


def field_words(key: str, value: object, rules: Rules) -> Message:
    """Words the value of a player's field."""
    if key == "abilities" and isinstance(value, tuple):
        value = [rules.abilities[code].name if code in rules.abilities else code for code in value]
    return listed([shown(value, PLAYER_FIELDS[key].unit)])
