"""The dates that lie before a club, with all that is known or assumed of each. The planner walks them."""

from collections import defaultdict
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from generator.engine.auction import auction_follows
from generator.engine.corrections import apply_corrections
from generator.engine.orders import keys_for
from generator.engine.tournaments import pay_prizes, round_robin
from generator.i18n.competitions import entry_title
from generator.model.competition import BREAKS
from generator.model.events import Payment
from generator.model.history import Announced, Fixtures, SeasonHistory
from generator.model.league import CalendarEntry, Entry, MatchdayFile, Season, planned_rules
from generator.model.player import Player
from generator.model.rules import Rules, changed
from generator.model.state import Club, State
from generator.site.filters import Wording
from generator.stats.ledgers import latest_state

Outcome = Literal["won", "drawn", "lost"]
END = "end"  # of a season that has no summer break


class Change(Struct, frozen=True, omit_defaults=True):
    """I.3: what the corrections that are announced for a date do to a club."""

    money: int = 0
    training_points: int = 0
    new_manager: bool = False
    fields: dict[str, dict[str, Any]] = {}  # by player
    leaving: tuple[str, ...] = ()
    joining: tuple[Player, ...] = ()


class Date(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    rules: int  # an index into `Calendar.rules`
    day: str = ""  # of a break
    trains: bool = False
    takes_offers: bool = False
    change: Change | None = None
    prize: int = 0
    # The club's match, if it is known to have one.
    plays: bool = False  # III.4: it counts as the first match
    earns: bool = False  # TP
    in_league: bool = False
    has_gate: bool = False
    outcome: Outcome | None = None  # if it is announced
    pays_rank: bool = False
    # V: which share of the wages a summer pays.
    had_winter: bool = False
    moved_in_later: bool = False


class Calendar:
    """The rest of a season, and the seasons after it as `season next` would make them."""

    def __init__(self, season: SeasonHistory, words: Wording) -> None:
        self.season, self.words = season, words
        self.state = latest_state(season)
        self.rules: list[Rules] = [self.state.rules]  # today's, and then each that is announced
        self._rules_at: dict[str, int] = {}
        self._announced = {announced.entry: announced for announced in season.announced}
        self._unplayed = season.calendar[len(season.played) :]
        for entry in self._unplayed:
            if entry.id in self._announced:
                self._add_rules(self._announced[entry.id].rules)
            self._rules_at[entry.id] = len(self.rules) - 1
        self._rules_at[END] = len(self.rules) - 1
        self._add_rules(changed(self.rules[-1], planned_rules(season.file)))
        self._rounds: dict[tuple[str, ...], tuple[list[dict[str, bool]], int]] = {}

    def _add_rules(self, rules: Rules) -> None:
        if rules != self.rules[-1]:
            self.rules.append(rules)

    def rest_of_season(self, club: Club) -> list[Date]:
        """Gives the club's dates from the next entry on."""
        dates, is_withdrawn = [], club.withdrawn
        for entry, common, prizes, changes in self._entries:
            announced = self._announced.get(entry.id)
            for event in announced.corrections if announced else ():
                is_withdrawn |= event.correction.club == club.id and event.correction.withdraw
            date = replace(common, change=changes.get(club.id))
            if is_withdrawn:
                date = replace(date, pays_rank=False)
            else:
                date = replace(date, prize=prizes.get(club.id, 0))
            dates.append(self._with_match(date, club.id, announced))
        if dates and not self.ends_in_summer:
            dates.append(Date(END, "", self._rules_at[END]))
        return dates

    def later_season(self, club: Club) -> list[Date]:
        """Gives the dates of a season in which the club's division plays home and away, with no cup."""
        division = self.season.division_of(club.id)
        rounds, half = self._round_robin(division.clubs if division else ())
        rules, days = len(self.rules) - 1, []

        def date(entry_id: str, **facts: Any) -> Date:
            return Date(entry_id, self.words.entry(entry_id), rules, **facts)

        for number, at_home in enumerate(rounds, 1):
            plays = club.id in at_home
            days.append(
                date(
                    f"league-{number:02}",
                    trains=True,
                    takes_offers=number == half,
                    plays=plays,
                    earns=plays,
                    in_league=plays,
                    has_gate=at_home.get(club.id, False),
                    pays_rank=number == len(rounds),
                )
            )
        return [
            date("preseason"),
            *days[:half],
            date("winter", trains=True),
            *days[half:],
            date("summer", trains=True, takes_offers=True, had_winter=True),
        ]

    @property
    def ends_in_summer(self) -> bool:
        return any(entry.id == "summer" for entry in self.season.calendar[-1:])

    def _round_robin(self, clubs: tuple[str, ...]) -> tuple[list[dict[str, bool]], int]:
        """Gives who plays in each round and whether at home, and how many rounds come before the winter."""
        if clubs not in self._rounds:
            first, second = round_robin(sorted(clubs)) if len(clubs) > 1 else ([], [])
            rounds = [
                {club: club == pairing[0] for pairing in pairings for club in pairing}
                for pairings in (*first, *second)
            ]
            self._rounds[clubs] = rounds, len(first)
        return self._rounds[clubs]

    @cached_property
    def _entries(self) -> list[tuple[CalendarEntry, Date, dict[str, int], dict[str, Change]]]:
        """Each unplayed entry with what holds for all clubs, and with prizes and changes by club."""
        state, entries = self.state, []
        league_days = [entry.id for entry in self._unplayed if entry.kind == "league"]
        last_day = next((day for day in reversed(league_days) if self._fixtures(day).pairings), None)
        for entry in self._unplayed:
            changes: dict[str, Change] = {}
            if entry is not self._unplayed[0] and entry.id in self._announced:
                state, changes = self._corrected(state, entry)
            date = replace(self._common(entry), pays_rank=entry.id == last_day)
            entries.append((entry, date, self._prizes(entry), changes))
        return entries

    def _common(self, entry: CalendarEntry) -> Date:
        season, rules = self.season, self._rules_at[entry.id]
        had_winter = entry.id == "summer" and any(other.id == "winter" for other in season.calendar)
        books = Season(season.id, season.file, {}, tuple(map(Entry, season.calendar if had_winter else ())))
        return Date(
            entry.id,
            self.words.say(entry_title(season, entry.id)),
            rules,
            day=self.words.date(entry.date, "short") if entry.date and entry.kind in BREAKS else "",
            trains="training" in keys_for(season.stage(entry.id)),
            takes_offers=auction_follows(season, entry.id, self.rules[rules]),
            had_winter=had_winter,
            moved_in_later=had_winter and books.is_before_books("winter"),
        )

    def _fixtures(self, entry_id: str) -> Fixtures:
        return self.season.fixtures.get(entry_id, Fixtures())

    def _prizes(self, entry: CalendarEntry) -> dict[str, int]:
        """I.5.2: gives what a round pays, if it is drawn."""
        if not self.season.stage(entry.id).prizes:
            return {}
        state = replace(self.state, rules=self.rules[self._rules_at[entry.id]], events=())
        events = pay_prizes(state, entry, self._fixtures(entry.id)).events
        return {event.club: event.amount for event in events if isinstance(event, Payment)}

    def _corrected(self, state: State, entry: CalendarEntry) -> tuple[State, dict[str, Change]]:
        """Tries an entry's corrections on today's books, and gives what they change for each club."""
        corrections = tuple(event.correction for event in self._announced[entry.id].corrections)
        matchday = MatchdayFile(corrections=corrections)
        after = apply_corrections(replace(state, events=()), self.season.id, Entry(entry, matchday))
        return after, {
            club.id: _difference(club, after.clubs[club.id])
            for club in state.clubs_with_accounts()
            if club != after.clubs[club.id]
        }

    def _with_match(self, date: Date, club_id: str, announced: Announced | None) -> Date:
        pairing = next((pair for pair in self._fixtures(date.id).pairings if club_id in pair), None)
        if pairing is None:
            return date
        stage = self.season.stage(date.id)
        in_league = stage.form == "table"
        date = replace(
            date,
            plays=stage.traces,
            earns=stage.training_points,
            in_league=in_league,
            has_gate=in_league and pairing[0] == club_id,
        )
        for match in announced.results if announced else ():
            for side in match.sides:
                if side.club == club_id:
                    return replace(
                        date,
                        outcome=match.result_of(club_id),
                        earns=side.training_points > 0,
                        has_gate=date.has_gate and not match.awarded,
                    )
        return date


def _difference(before: Club, after: Club) -> Change:
    fields: dict[str, dict[str, Any]] = defaultdict(dict)
    for player in after.players:
        old = asdict(before.player(player.id) or player)
        for name, value in asdict(player).items():
            if value != old[name]:
                fields[player.id][name] = value
    return Change(
        money=after.balance - before.balance,
        training_points=after.training_points - before.training_points,
        new_manager=after.manager != before.manager,
        fields=dict(fields),
        leaving=tuple(player.id for player in before.players if not after.player(player.id)),
        joining=tuple(player for player in after.players if not before.player(player.id)),
    )
