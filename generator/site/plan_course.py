"""What becomes of a club if it orders nothing: the planner's tables without JavaScript, and its data."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from msgspec import to_builtins
from msgspec.structs import asdict, replace

from generator.engine.ageing import age_squads, wipe_season
from generator.engine.contracts import settle_contracts
from generator.engine.dice import EntryDice
from generator.engine.money import book, charge_interest, pay_income, pay_summer_wages, pay_winter_wages
from generator.engine.orders import EMPTY
from generator.engine.squad import by_number, join, without
from generator.engine.talents import take_on_talents
from generator.engine.training import learnable_lines, train
from generator.i18n.competitions import season_title
from generator.model.competition import next_id
from generator.model.events import Move, Payment, TpMove
from generator.model.message import Message, _
from generator.model.player import Player
from generator.model.rules import Rules, has_money
from generator.model.state import Club, State
from generator.site.filters import Wording
from generator.site.plan_dates import END, Calendar, Change, Date, Outcome
from generator.site.plan_words import REMINDERS
from generator.site.season_view import SeasonView

SEASONS = 5  # this one and the next four
OUT_OF = 10  # a pace is so many wins and draws in this many matches
USUAL_PACE = 4, 2
FEWEST_RESULTS, MOST_RESULTS = 5, 20  # from which a club's own pace is taken
LAST_DATES = 3  # so near to the summer, any TP that would lapse are worth a word
SETTINGS = (
    *("players", "talents", "training", "ageing", "abilities", "formations"),
    *("value", "wages", "contracts", "income", "account", "auction", "deals"),
)
PLAYER_DATA = (
    *("id", "name", "number", "positions", "strength", "age", "wage", "contract"),
    *("received", "practice", "learnable", "frozen", "ceiling", "abilities"),
)


class Pace(NamedTuple):
    won: int
    drawn: int

    def outcomes(self) -> Iterator[Outcome]:
        """Spreads the wins evenly over the matches, and the draws over the rest."""
        wins, draws = OUT_OF // 2, (OUT_OF - self.won) // 2
        while True:
            wins += self.won
            if wins >= OUT_OF:
                wins -= OUT_OF
                yield "won"
                continue
            draws += self.drawn
            if draws >= OUT_OF - self.won:
                draws -= OUT_OF - self.won
                yield "drawn"
            else:
                yield "lost"


class Spell(NamedTuple):
    """A player in one season."""

    player: Player  # after his last training, before the ageing
    start: int  # his strength when the season or the forecast begins
    fate: str = ""  # "frozen", or why he leaves


@dataclass
class Course:
    """One season of a club."""

    id: str
    title: str
    dates: Sequence[Date]
    opening: int
    closing: int = 0
    spells: dict[str, Spell] = field(default_factory=dict)
    money: Counter[tuple[str, str]] = field(default_factory=Counter)  # by break ("" outside them) and reason
    lapsing: int = 0  # TP


class Reminder(NamedTuple):
    text: Message
    section: str


class Prospects:
    """The prospects of each club that has an account, from a season without its secrets."""

    def __init__(self, season: SeasonView, words: Wording) -> None:
        self.season, self.words = season, words
        self._made: dict[str, Prospect] = {}

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.season.history, self.words)

    @cached_property
    def state(self) -> State:
        """Today's books. A season that has ended without a summer break has aged its players all the same."""
        state, history = self.calendar.state, self.season.history
        return state if history.upcoming or self.calendar.ends_in_summer else wipe_season(age_squads(state))

    @cached_property
    def has_money(self) -> bool:
        return any(map(has_money, self.calendar.rules))

    @cached_property
    def titles(self) -> dict[str, str]:
        """Of the seasons to come, by id."""
        season_id = self.season.id
        titles = {season_id: self.season.title} if self.season.history.upcoming else {}
        while len(titles) < SEASONS:
            season_id = next_id(season_id)
            titles[season_id] = season_title(season_id, self.words.language)
        return titles

    def of(self, club_id: str) -> "Prospect":
        if club_id not in self._made:
            self._made[club_id] = Prospect(self, self.state.clubs[club_id])
        return self._made[club_id]


class Prospect:
    def __init__(self, league: Prospects, club: Club) -> None:
        self.league, self.club, self.rules = league, club, league.calendar.rules
        self.is_running = bool(league.season.history.upcoming)
        later = league.calendar.later_season(club)
        self.dates = [league.calendar.rest_of_season(club), later] if self.is_running else [later]
        division = league.season.history.division_of(club.id)
        row = league.season.competitions.row_of(club.id)
        self.level, self.rivals = (division.level, len(division.clubs)) if division else (0, 1)
        self.rank = row.rank if row and row.played else (self.rivals + 1) // 2

    @cached_property
    def pace(self) -> Pace:
        """That of its latest league matches."""
        results = []
        for season in filter(None, (self.league.season.previous, self.league.season)):
            results += season.league_results.get(self.club.id, [])
        counts = Counter(result.outcome for result in results[-MOST_RESULTS:])
        if counts.total() < FEWEST_RESULTS:
            return Pace(*USUAL_PACE)
        won = round(OUT_OF * counts["won"] / counts.total())
        return Pace(won, min(OUT_OF - won, round(OUT_OF * counts["drawn"] / counts.total())))

    @cached_property
    def courses(self) -> list[Course]:
        courses: list[Course] = []
        club = self.club
        for season_id, title in self.league.titles.items():
            course = Course(season_id, title, self.dates[-1 if courses else 0], club.balance)
            club = self._play(course, club)
            courses.append(course)
        return courses

    @property
    def after_wages(self) -> int | None:
        """The balance after this season's income and wages, while any wages are due."""
        due = {"income": 0, "wages": 0}
        for (_break, reason), amount in self.courses[0].money.items():
            if reason in due:
                due[reason] += amount
        return self.club.balance + sum(due.values()) if self.is_running and due["wages"] else None

    @property
    def reminders(self) -> list[Reminder]:
        """What the club will lose unless it trains. static/rules-squad-seasons.js has the same."""
        course, club, found = self.courses[0], self.club, []
        rules = self.rules[course.dates[-1].rules]

        def remind(code: str, section: str, **args: object) -> None:
            found.append(Reminder(Message(REMINDERS[code].text, args), section))

        piles_up = club.training_points > rules.training.carry_over
        if course.lapsing and (piles_up or club.training_plan or len(course.dates) <= LAST_DATES):
            remind("tp-lapse" if course.dates[1:] else "tp-lapse-now", "III.4", tp=course.lapsing)
        for player, _start, fate in course.spells.values():
            if not club.player(player.id) or player.frozen:
                continue
            if fate == "retired" and player.strength == 0:
                remind("talent-retires", "III.2", player=player.label)
            for line in learnable_lines(player, rules) if fate in ("", "frozen") else ():
                is_kept = player.practice.get(line, 0) >= rules.training.learn_matches
                code = "position-unpaid" if is_kept else "position-lapses"
                remind(code, "III.1.3", player=player.label, line=line, tp=rules.training.learn_cost)
        return found

    def data(self, seasons: int = SEASONS) -> dict[str, object]:
        """Gives what static/rules-squad-seasons.js starts from."""
        club, titles = self.club, list(self.league.titles.items())[:seasons]
        books = ("id", "balance", "training_points", "wages_paid", "has_played", "training_plan")
        return {
            "club": {name: getattr(club, name) for name in books},
            "players": [player_data(player) for player in club.players],
            "rules": [{name: to_builtins(getattr(rules, name)) for name in SETTINGS} for rules in self.rules],
            "seasons": [{"id": season_id, "title": title} for season_id, title in titles],
            "dates": [list(map(_date_data, dates)) for dates in self.dates[:seasons]],
            "assumed": {"won": self.pace.won, "drawn": self.pace.drawn, "rank": self.rank, "extra": 0},
            "level": self.level,
            "rivals": self.rivals,
            "talent_position": usual_position(self.rules[-1]),
            "talent_name": self.league.words.say(_("Talent {number}", number="{number}")),
        }

    # The steps of a season, by the engine's rules on this club alone.

    def _play(self, course: Course, club: Club) -> Club:
        starts = {player.id: player.strength for player in club.players}
        outcomes = self.pace.outcomes()
        for date in course.dates:
            state = State(self.rules[date.rules], {club.id: club})
            if date.change:
                state = _changed(state, club.id, date.change)
            if date.trains:
                state = train(state, club.id, EMPTY)
            if date.id in ("summer", END):
                for player in state.clubs[club.id].players:
                    course.spells[player.id] = Spell(player, starts.get(player.id, player.strength))
                state = _closed(state, club.id, date)
            elif date.id == "preseason":
                state = self._with_talents(pay_income(state), course.id)
            elif date.id == "winter":
                state = pay_winter_wages(state)
            else:
                outcome = date.outcome or (next(outcomes) if date.in_league or date.earns else "lost")
                state = self._after_match(state, date, outcome)
            club = state.clubs[club.id]
            _note(course, date, state, starts)
        for player in club.players:
            if player.frozen and not course.spells[player.id].player.frozen:
                course.spells[player.id] = course.spells[player.id]._replace(fate="frozen")
        course.closing = club.balance
        return club

    def _with_talents(self, state: State, season_id: str) -> State:
        """III.2: takes on those whom the club must, in the likeliest position and with no name yet."""
        position, rules = usual_position(state.rules), state.rules
        loaded = replace(rules, talents=replace(rules.talents, first_roll=position, second_roll=position))
        known = {player.id for player in state.clubs[self.club.id].players}
        dice = EntryDice("", season_id, "preseason", is_trial=True)
        state = take_on_talents(replace(state, rules=loaded), self.club.id, EMPTY, dice)
        club = state.clubs[self.club.id]
        for number, talent in enumerate((player for player in club.players if player.id not in known), 1):
            name = self.league.words.say(_("Talent {number}", number=number))
            club = club.with_player(replace(talent, name=name))
        return state.with_club(club)

    def _after_match(self, state: State, date: Date, outcome: Outcome) -> State:
        club, training, income = state.clubs[self.club.id], state.rules.training, state.rules.income
        bonus = {"won": training.win, "drawn": training.draw, "lost": 0}[outcome]
        earned = training.per_match + bonus if date.earns else 0
        has_played = club.has_played or date.plays
        state = state.with_club(
            replace(club, training_points=club.training_points + earned, has_played=has_played)
        )
        sums = income.by_rank.get(self.level, ())
        for is_due, payment in (
            (date.prize, Payment(club.id, date.prize, "prize")),
            (date.has_gate, Payment(club.id, income.per_home_match, "home-match")),
            (date.in_league and outcome == "won", Payment(club.id, income.per_win, "win")),
            (date.in_league and outcome == "drawn", Payment(club.id, income.per_draw, "draw")),
            (date.pays_rank, Payment(club.id, sum(sums[self.rank - 1 : self.rank]), "rank")),
        ):
            if is_due:
                state = book(state, payment)
        return state


def usual_position(rules: Rules) -> str:
    return Counter(rules.talents.first_roll).most_common(1)[0][0]


def player_data(player: Player) -> dict[str, object]:
    return {name: getattr(player, name) for name in PLAYER_DATA}


def _date_data(date: Date) -> dict[str, object]:
    data: dict[str, object] = to_builtins(date)
    if date.change:
        data["change"] = asdict(date.change) | {"joining": list(map(player_data, date.change.joining))}
    return data


def _changed(state: State, club_id: str, change: Change) -> State:
    """I.3: applies announced corrections."""
    club = state.clubs[club_id]
    players = tuple(replace(player, **change.fields.get(player.id, {})) for player in club.players)
    club = replace(
        club,
        players=by_number(players),
        training_points=club.training_points + change.training_points,
        training_plan=() if change.new_manager else club.training_plan,
    )
    state = book(state.with_club(club), Payment(club_id, change.money, "correction"))
    for player in filter(None, map(club.player, change.leaving)):
        state = without(state, player.id).with_events(Move(player, club_id, None, "correction"))
    for player in change.joining:
        state = join(state, player, (None, club_id), "correction")
    return state


def _closed(state: State, club_id: str, date: Date) -> State:
    """V: plays the summer after its training. A season without one only ages its players."""
    if date.id == END:
        return wipe_season(age_squads(state))
    state = pay_summer_wages(state, had_winter=date.had_winter, moved_in_later=date.moved_in_later)
    return wipe_season(settle_contracts(age_squads(charge_interest(state)), club_id, EMPTY))


def _note(course: Course, date: Date, state: State, starts: dict[str, int]) -> None:
    """Enters a date's events in the course."""
    in_break = date.id if date.id in ("preseason", "winter", "summer") else ""
    for event in state.events:
        if isinstance(event, Payment):
            course.money[in_break, event.reason] += event.amount
        elif isinstance(event, TpMove) and event.reason == "cut":
            course.lapsing = -event.amount
        elif isinstance(event, Move) and event.target:
            starts[event.player.id] = event.player.strength
        elif isinstance(event, Move):
            spell = course.spells.get(event.player.id, Spell(event.player, starts[event.player.id]))
            course.spells[event.player.id] = spell._replace(fate=event.reason)
