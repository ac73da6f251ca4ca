"""What a club may order at each coming entry, and the data with which the form's scripts check it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from generator.engine.ageing import aged, ageing_loss
from generator.engine.breaks import play_break
from generator.engine.contracts import can_extend, runs_out
from generator.engine.dice import EntryDice
from generator.engine.foresight import looking_ahead, may_have_match
from generator.engine.lineup import OUTFIELDERS, effort_budget, line_sizes, repair_lineup
from generator.engine.money import new_wage
from generator.engine.orders import PLAN_KEYS, keys_for
from generator.engine.squad import squad_size
from generator.engine.strength import ceiling_of, strength_in
from generator.engine.training import learnable_lines, step_fault, training_cost
from generator.i18n.competitions import entry_title
from generator.i18n.language import say
from generator.model.competition import BREAKS
from generator.model.events import Corrected
from generator.model.history import History, SeasonHistory, Upcoming
from generator.model.league import CalendarEntry, Entry, LeagueFile, Season
from generator.model.lock import EntryProof
from generator.model.match import Team
from generator.model.message import Message, _
from generator.model.order import ORDER_KEYS, BuiltPlayer
from generator.model.player import Player
from generator.model.rules import Ability
from generator.model.state import Club
from generator.model.units import FIELD_LINES, LINES, LONGEST_STATEMENT, MOST_MONEY, ONE_TP, Line
from generator.orders.inbox import sealing_round
from generator.proof import beacon
from generator.site.filters import Wording
from generator.site.order_form_words import script_words

Eleven = Mapping[Line, tuple[Player, ...]]

SETTINGS = (
    "players",
    "effort",
    "training",
    "talents",
    "contracts",
    "account",
    "building",
    "ageing",
    "abilities",
)

# One club at one calendar entry: what it may order there, and with what.


class Occasions:
    """The occasions of all clubs, from a history without its secrets."""

    def __init__(self, history: History) -> None:
        self.season, self.language = history.current, history.league.language
        self.hides_practice = history.league.disclosure == "results"
        self.suggestions: dict[tuple[str, ...], Eleven] = {}  # by the club, the rules and its fit players

    def ahead(self, club_id: str) -> list["Occasion"]:
        """Gives the next entry, and each later one in which the club has a match or may yet be drawn."""
        if not self._coming:
            return []
        club = self._coming[0].state.clubs.get(club_id)
        if club is None or not club.has_books:
            return []
        first, *later = (
            Occasion(self, upcoming, upcoming.state.clubs[club_id], self.season.entry(upcoming.id))
            for upcoming in self._coming
        )
        return [first, *(occasion for occasion in later if occasion.has_match)]

    def of(self, club_id: str) -> list["Occasion"]:
        return with_own_address(self.ahead(club_id))

    @cached_property
    def _coming(self) -> list[Upcoming]:
        unplayed = self.season.calendar[len(self.season.played) :]
        later = (entry.id for entry in unplayed[1:] if entry.kind not in BREAKS)
        upcoming = self.season.upcoming
        return [upcoming, *(looking_ahead(self.season, entry_id) for entry_id in later)] if upcoming else []

    @cached_property
    def balances(self) -> dict[str, int]:
        """What each club has after the next break's income, wages and interest."""
        history, upcoming = self.season, self._coming[0]
        season = Season(history.id, history.file, {}, tuple(map(Entry, history.calendar)))
        trial = EntryDice("", self.season.id, upcoming.id, is_trial=True)
        state = play_break(upcoming.state, season, {}, (), trial)
        return {club.id: club.balance for club in state.clubs.values()}


class Occasion:
    def __init__(self, occasions: Occasions, upcoming: Upcoming, club: Club, entry: CalendarEntry) -> None:
        self._all, self.upcoming, self.entry = occasions, upcoming, entry
        self.rules, self.lots = upcoming.state.rules, upcoming.lots
        self.id = f"{occasions.season.id}/{entry.id}"
        self.is_break = entry.kind in BREAKS
        self.hides_practice = occasions.hides_practice
        if self.hides_practice:  # IV.11: only the GM can tell who may learn a line
            players = (
                player if player.is_keeper else replace(player, learnable=FIELD_LINES)
                for player in club.players
            )
            club = replace(club, players=tuple(players))
        self.club = club
        self.has_match = may_have_match(occasions.season, entry.id, club.id)
        own = (pair for pair in upcoming.fixtures.pairings if club.id in pair and self.has_match)
        self.pairing = next(own, None)
        is_host = self.pairing[0] == club.id if self.pairing else self.has_match
        self.at_home = upcoming.stage.home_points and is_host  # whether it may get home points (IV.4)

    @cached_property
    def title(self) -> str:
        return say(entry_title(self._all.season, self.entry.id), self._all.language)

    @property
    def caption(self) -> str:
        """The title with the match, for a list of dates."""
        clubs = self.upcoming.state.clubs
        return (
            f"{self.title}: {' – '.join(clubs[side].name for side in self.pairing)}"
            if self.pairing
            else self.title
        )

    @property
    def is_locked(self) -> bool:
        proof = self._all.season.proof.entries.get(self.entry.id)
        return proof is not None and proof.lock is not None

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """The order's keys that can have an effect here."""
        club = self.club
        useful = {
            **dict.fromkeys(PLAN_KEYS, self.has_match),
            "end_standing": club.has_account or not self.is_break,
            **dict.fromkeys(("training_plan", "end_training_plan"), club.has_account),
            "home_points": self.at_home and self.rules.effort.home_points > 0,
            "learn": bool(self.learners),
            "names": bool(self.nameable),
            "offer": club.has_account and self.upcoming.takes_offers,
            **dict.fromkeys(("bids", "max_spend", "max_players"), club.has_account and bool(self.lots)),
            **dict.fromkeys(("contracts", "release"), club.has_account and bool(self.expiring)),
            "talents": club.has_account and self.rules.talents.most > 0,
            "squad": club.may_build,
            "statement": club.has_account or self.has_match,
            "bribe": False,  # III.2 refuses it
        }
        return tuple(
            key for key in keys_for(self.upcoming.stage, self.rules) if useful.get(key, club.has_account)
        )

    @property
    def earlier(self) -> list[str]:
        """The season's entries before this one, the latest first, named like `id`."""
        season = self._all.season
        before = season.calendar[: season.calendar.index(self.entry)]
        return [f"{season.id}/{entry.id}" for entry in reversed(before)]

    @property
    def balance(self) -> int:
        return self.balance_of(self.club)

    def balance_of(self, club: Club) -> int:
        return self._all.balances[club.id] if self.is_break else club.balance

    @cached_property
    def squad(self) -> list[Player]:
        """From the goal to the attack, the strongest first."""
        return sorted(
            self.club.players,
            key=lambda player: (LINES.index(player.positions[0]), -player.strength, player.number),
        )

    @cached_property
    def suggestion(self) -> Eleven:
        """The strongest of the elevens that the repair (IV.2) would field, one for each formation."""
        fit = (player.id for player in self.club.players if player.is_fit)
        basis = (self.club.id, repr((self.rules.formations, self.rules.players)), *fit)
        if basis not in self._all.suggestions:
            elevens = [
                repair_lineup({}, self.club, {}, replace(self.rules, formations=(formation,)))[0]
                for formation in self.rules.formations
            ]
            self._all.suggestions[basis] = max(elevens, key=self._total_strength)
        return self._all.suggestions[basis]

    def _total_strength(self, eleven: Eleven) -> int:
        total = 0
        for line, players in eleven.items():
            total += sum(strength_in(player, line, self.rules) for player in players)
        return total

    @cached_property
    def youth(self) -> list[Player]:
        """III.3: as many as the squad is short of."""
        eleven = self.suggestion if self.has_match else {}
        return [player for players in eleven.values() for player in players if player.youth]

    def line_bonus(self, player: Player) -> dict[Line, int]:
        """Gives what his abilities add in each line (VI)."""
        abilities = self._abilities(player)
        return {line: sum(ability.strength.get(line, 0) for ability in abilities) for line in LINES}

    def gifts(self, player: Player) -> list[str]:
        """Words his own ceiling and his abilities (VI)."""
        ceiling = [say(_("up to {top}", top=player.ceiling), self._all.language)] if player.ceiling else []
        return ceiling + [ability.name for ability in self._abilities(player)]

    def _abilities(self, player: Player) -> list[Ability]:
        return [self.rules.abilities[code] for code in player.abilities if code in self.rules.abilities]

    @property
    def squad_to_build(self) -> list[BuiltPlayer]:
        """VI: where a manager starts from, which is the squad that he was dealt."""
        size = squad_size(self.rules)
        dealt = [BuiltPlayer(player.name, player.positions[0], player.strength) for player in self.squad]
        return [*dealt, *[BuiltPlayer("", "M", self.rules.building.least_strength)] * size][:size]

    def most_in(self, line: Line) -> int:
        return max(line_sizes(formation)[line] for formation in self.rules.formations)

    @cached_property
    def trainable(self) -> list[Player]:
        return [player for player in self.squad if not step_fault(self.club, player, None, self.rules)]

    @cached_property
    def learners(self) -> list[tuple[Player, list[Line]]]:
        lines = ((player, learnable_lines(player, self.rules)) for player in self.squad)
        return [(player, some) for player, some in lines if some and self.club.has_account]

    @property
    def nameable(self) -> list[Player]:
        return [player for player in self.squad if player.generated_name] + self.youth

    @property
    def expiring(self) -> list[Player]:
        return [player for player in self.squad if runs_out(player)]

    @cached_property
    def new_wages(self) -> dict[int, int]:
        """By number, for those who can extend without any training."""
        older = (aged(player, self.rules) for player in self.expiring)
        return {player.number: new_wage(player, self.rules) for player in older if can_extend(player)}

    @property
    def partners(self) -> list[Club]:
        return [club for club in self.upcoming.state.clubs_with_accounts() if club.id != self.club.id]

    def is_vetoed(self, partner: Club) -> bool:
        corrections = (
            event.correction for event in self.upcoming.state.events if isinstance(event, Corrected)
        )
        return any(set(correction.veto or ()) == {self.club.id, partner.id} for correction in corrections)


class AnyMatch(Occasion):
    """What is possible in at least one of several matches, with no eleven suggested."""

    def __init__(self, matches: Sequence[Occasion]) -> None:
        last = matches[-1]  # by then the most players are fit
        super().__init__(last._all, last.upcoming, last.club, last.entry)
        self.keys, self.youth = keys_of_all(matches), matches[0].youth
        self.suggestion = dict.fromkeys(LINES, ())


def keys_of_all(occasions: Sequence[Occasion]) -> tuple[str, ...]:
    return tuple(key for key in ORDER_KEYS if any(key in occasion.keys for occasion in occasions))


def with_own_address(ahead: Sequence[Occasion]) -> list[Occasion]:
    """Picks the next entry and, if the club has no match in it, its next known match."""
    known = [occasion for occasion in ahead if occasion.pairing]
    return [*ahead[:1], *(occasion for occasion in known[:1] if occasion is not ahead[0])]


# The facts and limits that the form's scripts check an order against.


def form_data(occasion: Occasion, league: LeagueFile, ahead: Sequence[Occasion] = ()) -> dict[str, object]:
    """Gives the scripts' data. The page opens on the occasion, and can turn to those `ahead`."""
    club, language = occasion.club, league.language
    dates = [
        _date(date) | (_limits(date) if date.rules != occasion.rules else {}) for date in ahead or [occasion]
    ]
    for date in dates:
        if date["for"] == occasion.id:
            del date["partners"]  # all other squads; the scripts fall back on the page's own
    return {
        **_date(occasion),
        **_limits(occasion),
        "dates": dates,
        "earlier": occasion.earlier,
        "league": league.base_url or league.title,
        "language": language,
        "club": club.id,
        "club_name": club.name,
        "amateur": club.amateur,
        "training_plan": [player.number for player in map(club.player, club.training_plan) if player],
        "knows_training_plan": league.disclosure == "full",
        "player_keys": {key: about.players for key, about in ORDER_KEYS.items() if about.players},
        "key_labels": {key: say(about.label, language) for key, about in ORDER_KEYS.items()},
        "outfielders": OUTFIELDERS,
        "longest_statement": LONGEST_STATEMENT,
        "one_tp": ONE_TP,
        "most_money": MOST_MONEY,
        "lines": {
            form: {line: say(Message(f"{{x:{form}}}", {"x": line}), language) for line in LINES}
            for form in ("line", "in")
        },
        "wording": script_words(language),
    }


def _limits(occasion: Occasion) -> dict[str, object]:
    """Gives what follows from the rules. A date for which other rules are announced has its own."""
    rules = occasion.rules
    return {
        "players": [_player(player, occasion) for player in occasion.squad],
        "rules": {name: to_builtins(getattr(rules, name)) for name in SETTINGS},
        "formations": [{"name": name, "sizes": line_sizes(name)} for name in rules.formations],
        "effort_budgets": [effort_budget(effort, rules) for effort in range(rules.effort.max + 1)],
        "squad_size": squad_size(rules),
    }


def _date(occasion: Occasion) -> dict[str, object]:
    club = occasion.club
    return {
        "for": occasion.id,
        "title": occasion.title,
        "kind": occasion.entry.kind,
        "keys": occasion.keys,
        "is_locked": occasion.is_locked,
        "has_match": occasion.has_match,
        "at_home": occasion.at_home,
        "allows_training": "training" in keys_for(occasion.upcoming.stage, occasion.rules),
        "takes_offers": occasion.upcoming.takes_offers and club.has_account,
        "has_played": club.has_played,
        "training_points": club.training_points,
        "balance": occasion.balance,
        "absences": {player.number: _absence(player) for player in club.players if not player.is_fit},
        "youth": {
            player.number: ["", *(LINES[:1] if player.is_keeper else FIELD_LINES)]
            for player in occasion.youth
        },
        "trainable": [player.number for player in occasion.trainable],
        "suggestion": {
            line: [player.number for player in players] for line, players in occasion.suggestion.items()
        },
        "lots": [
            {"number": lot.number, "floor": lot.floor, "seller": lot.seller, "player": _tradable(lot.player)}
            for lot in occasion.lots
        ],
        "partners": [
            _partner(partner, occasion) for partner in occasion.partners if "deals" in occasion.keys
        ],
    }


def _absence(player: Player) -> str:
    return "" if player.is_fit else "injured" if player.injured else "banned"


def _tradable(player: Player) -> dict[str, object]:
    fields = ("id", "number", "name", "positions", "strength", "frozen")
    return {field: getattr(player, field) for field in fields}


def _player(player: Player, occasion: Occasion) -> dict[str, object]:
    rules = occasion.rules
    return _tradable(player) | {
        "keeper": player.is_keeper,
        "absence": _absence(player),
        "ceiling": ceiling_of(player, rules),
        "line_bonus": occasion.line_bonus(player),
        "received": player.received,
        "learnable": learnable_lines(player, rules),
        "generated_name": player.generated_name,
        **{field: getattr(player, field) for field in ("age", "contract", "practice", "abilities")},
        # Scripts that a theme has copied from release 1.1 read these.
        "cost": training_cost(player, rules),
        "runs_out": runs_out(player),
        "ageing": ageing_loss(player, rules),
    }


def _partner(club: Club, occasion: Occasion) -> dict[str, object]:
    terms = {"balance": occasion.balance_of(club), "vetoed": occasion.is_vetoed(club)}
    return {"id": club.id, "name": club.name, "players": [*map(_tradable, club.players)], **terms}


# What a club played last, as far as the site has published it.


def last_played(season: SeasonHistory, club_id: str, words: Wording) -> dict[str, object] | None:
    """Gives the team of the club's last rolled match of the season, if the league publishes lineups."""
    teams: list[tuple[str, Team]] = []
    for played in season.played:
        for side in chain.from_iterable(match.sides for match in played.matches):
            if side.club == club_id and side.play:
                teams.append((played.id, side.play.team))
    if not teams:
        return None
    entry_id, team = teams[-1]
    title, date = words.say(entry_title(season, entry_id)), season.entry(entry_id).date
    at_home = [earlier.home_points for _entry, earlier in teams if any(earlier.home_points.values())]
    return {
        "when": f"{title}, {words.date(date, 'short')}" if date else title,
        "home_points": at_home[-1] if at_home else None,  # the last that it spread
        **_plan(team),
    }


def _plan(team: Team) -> dict[str, object]:
    """Gives the order with its players by id, and their names."""
    starters = [player for players in team.eleven.values() for player in players]
    names = {player.id: player.name for player in (*starters, *team.reserves) if not player.youth}
    order = {
        "lineup": {line: [player.id for player in players] for line, players in team.eleven.items()},
        "effort": team.effort,
        "effort_points": team.effort_points,
        "home_points": team.home_points,
        "penalties": [player for player in team.takers if player in names],
        "bench": [player for player in team.bench if player in names],
    }
    return {"order": order, "names": names}


# What the order form needs to seal a club's orders. All of it is public.


def form_sealing(history: History, club_id: str, entry_ids: Iterable[str]) -> dict[str, Any] | None:
    """Gives what the form seals with, unless the league does not seal or lacks the key for secret orders."""
    season, is_secret = history.current, history.league.disclosure == "results"
    sealing, recipient = season.proof.sealing, season.proof.recipient
    if sealing is None or not sealing.enabled or (is_secret and not recipient):
        return None

    def facts(entry_id: str) -> dict[str, Any]:
        number = sealing_round(season, entry_id, history.league.timezone)
        lock = season.proof.entries.get(entry_id, EntryProof()).lock
        notices = [] if lock else sealing.resends(season.id, entry_id)
        return {
            "round": number,
            "opens_at": number and beacon.time_of(number),
            "locked": lock is not None,
            "fingerprints": list(lock.fingerprints) if lock else [],
            "has_order": None if is_secret or lock is None else club_id in lock.terms.clubs,
            "send_again": any(club_id in notice.clubs or not notice.clubs for notice in notices),
        }

    return {
        "league": sealing.league,
        "chain": {
            "hash": beacon.CHAIN,
            "public_key": beacon.PUBLIC_KEY,
            "period": beacon.PERIOD,
            "genesis_time": beacon.GENESIS,
            "schemeID": beacon.SCHEME,
        },
        "recipient": recipient if is_secret else None,
        "key": sealing.key_of(club_id, (season.upcoming or season).state.clubs[club_id].manager),
        "entries": {entry_id: facts(entry_id) for entry_id in entry_ids},
    }
