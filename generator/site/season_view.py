"""One season with what its pages share: `season` in templates. It knows nothing of later seasons."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from generator.engine.competitions import is_whole_season
from generator.i18n.competitions import competition_name, entry_title, table_name
from generator.i18n.language import entry_name
from generator.model.competition import CUP, LEAGUE, PLAYOFF
from generator.model.events import (
    Corrected,
    Dealt,
    Event,
    Learned,
    Move,
    Notice,
    Payment,
    Renamed,
    Sale,
    Signed,
    StrengthChange,
    TpMove,
)
from generator.model.history import Absence, Competition, History, Played, Row, SeasonHistory, Table
from generator.model.match import Match
from generator.model.message import Message, _
from generator.model.rules import Rules, has_money
from generator.model.state import Club, State
from generator.site.statements import Quote, statements
from generator.site.stories.story import Story, hindsight_of, stories
from generator.stats import ledgers, tables
from generator.stats.all_time import is_table_final
from generator.stats.certainties import decided_champions, has_review, out_next
from generator.stats.decisions import Decision, awarded_results, decisions, rules_at
from generator.stats.matches import (
    ClubResult,
    Fixture,
    Game,
    cup_rounds,
    fixtures_by_club,
    fixtures_by_entry,
    games_of,
    meetings_of,
    results_by_club,
)
from generator.stats.players import (
    Appearance,
    Leader,
    Totals,
    appearances_in,
    appearances_of,
    scorers,
    stints_of,
    totals_of,
)
from generator.stats.prices import Price, prices_in

if TYPE_CHECKING:
    from generator.odds.match import Hindsight

CUP_STAGES = (_("Final"), _("Semi-finals"), _("Quarter-finals"))

# A season's divisions and tournaments as its pages show them: `season.competitions` in templates.


class ZonedRows(tuple[Row, ...]):
    """The zones travel with the rows, so that a theme's own macro for tables needs no new argument."""

    zones: tuple[str | None, ...]


class NamedTable(NamedTuple):
    competition: str
    name: Message
    rows: ZonedRows


class Competitions:
    def __init__(self, history: SeasonHistory) -> None:
        self._history = history
        self.by_id = {competition.id: competition for competition in history.competitions}
        self.divisions = list(history.divisions)
        self.tournaments = [competition for competition in history.competitions if competition.kind == "cup"]
        self.names = {
            competition.id: competition_name(competition, history) for competition in history.competitions
        }
        self.has_divisions = len(self.divisions) > 1
        self.division_tables = self.named(table for table in history.tables if table.group is None)

    def named(self, tables: Iterable[Table]) -> list[NamedTable]:
        found = []
        for table in tables:
            rows = ZonedRows(table.rows)
            rows.zones = table.zones
            found.append(NamedTable(table.competition, table_name(table, self._history), rows))
        return found

    def tables_after(self, played: Played) -> list[NamedTable]:
        """Gives the tables that the entry's matches count for."""
        stage = played.stage
        if stage.form == "table":
            return self.named(table for table in played.tables if table.group is None)
        in_groups = stage.form == "groups"
        return self.named(
            table for table in played.tables if in_groups and table.competition == stage.competition
        )

    def table_of(self, club: str, entry_id: str | None = None) -> NamedTable | None:
        """Gives the club's division or, in a group stage's entry, its group."""
        tables = self.division_tables
        if entry_id and (stage := self._history.stage(entry_id)).form == "groups":
            tables = self.named(self.by_id[stage.competition].tables)
        return next((table for table in tables if any(row.club == club for row in table.rows)), None)

    def row_of(self, club: str) -> Row | None:
        return next((row for table in self.division_tables for row in table.rows if row.club == club), None)

    def label(self, entry_id: str, club: str) -> Message | None:
        """Names the division or group of the club's match, where the entry has several."""
        form = self._history.stage(entry_id).form
        is_split = form == "groups" or (form == "table" and self.has_divisions)
        return table.name if is_split and (table := self.table_of(club, entry_id)) else None

    def sections(self, fixtures: list[Fixture]) -> list[tuple[Message | None, list[Fixture]]]:
        """Groups an entry's fixtures by division or group."""
        if not fixtures or not self.label(fixtures[0].entry.id, fixtures[0].home):
            return [(None, fixtures)] if fixtures else []
        entry = fixtures[0].entry.id
        stage = self._history.stage(entry)
        tables = (
            self.named(self.by_id[stage.competition].tables)
            if stage.form == "groups"
            else self.division_tables
        )
        place = {row.club: index for index, table in enumerate(tables) for row in table.rows}
        by_table: dict[int, list[Fixture]] = defaultdict(list)
        for fixture in fixtures:
            by_table[place[fixture.home]].append(fixture)
        return [(tables[index].name, by_table[index]) for index in sorted(by_table)]

    def other_winners(self) -> list[tuple[Competition, str]]:
        """Gives the winners of the lower divisions, and of the tournaments beside the cup."""
        winners = []
        for competition in self.by_id.values():
            if competition.winner and competition.id not in (LEAGUE, CUP, PLAYOFF):
                winners.append((competition, competition.winner))
        return winners

    def leaves_traces(self, competition: Competition) -> bool:
        return all(self._history.stage(entry).traces for entry in competition.entries)


# An entry's events, sorted into what its page shows.


@dataclass(slots=True)
class ClubHappenings:
    trained: list[StrengthChange] = field(default_factory=list)
    learned: list[Learned] = field(default_factory=list)
    aged: list[StrengthChange] = field(default_factory=list)
    signed: list[Signed] = field(default_factory=list)
    renamed: list[Renamed] = field(default_factory=list)
    payments: list[Payment] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    weakened: list[StrengthChange] = field(default_factory=list)  # by a lasting injury


class Happenings:
    def __init__(self, events: Iterable[Event]) -> None:
        self.corrections: list[Corrected] = []
        self.sales: list[Sale] = []
        self.deals: list[Dealt] = []
        self.moves: dict[str, list[Move]] = {}  # all other moves, by their reason
        self.notices: list[Notice] = []  # of no club
        self._clubs: dict[str, ClubHappenings] = defaultdict(ClubHappenings)
        for event in events:
            self._add(event)
        self.clubs = dict(sorted(self._clubs.items()))

    @property
    def has_transfers(self) -> bool:
        return bool(self.sales or self.deals or self.moves)

    def _add(self, event: Event) -> None:
        match event:
            case Corrected():
                self.corrections.append(event)
            case Sale():
                self.sales.append(event)
            case Dealt():
                self.deals.append(event)
            case Move() if event.reason not in ("auction", "deal", "replaced"):
                self.moves.setdefault(event.reason, []).append(event)
            case Notice(club=club):
                (self._clubs[club].notices if club else self.notices).append(event)
            case StrengthChange(club=str(club), reason="training"):
                self._clubs[club].trained.append(event)
            case StrengthChange(club=str(club), reason="ageing"):
                self._clubs[club].aged.append(event)
            case StrengthChange(club=str(club), reason="injury"):
                self._clubs[club].weakened.append(event)
            case Learned():
                self._clubs[event.club].learned.append(event)
            case Signed():
                self._clubs[event.club].signed.append(event)
            case Renamed(club=str(club)):
                self._clubs[club].renamed.append(event)
            case Payment() if event.reason not in ("opening", "correction"):
                self._clubs[event.club].payments.append(event)


# The season itself.


class SeasonView:
    def __init__(self, history: History, index: int, previous: "SeasonView | None") -> None:
        self._all = history
        self._happenings: dict[str, Happenings] = {}
        self._appearances: dict[tuple[str, str], list[Appearance]] = {}
        self._out_next: dict[str, tuple[Absence, ...]] = {}
        self._scorers: dict[str, list[Leader]] = {}
        self._clubs_at: dict[str, dict[str, Club]] = {}
        self.index, self.previous = index, previous
        self.history = history.seasons[index]
        self.id, self.title = self.history.id, self.history.file.title
        self.state: State = ledgers.latest_state(self.history)
        # Also those of earlier seasons, whose players may be sold in this one.
        self.clubs: dict[str, Club] = {**(previous.clubs if previous else {}), **self.state.clubs}
        self.played: dict[str, Played] = {played.id: played for played in self.history.played}
        self.competitions = Competitions(self.history)
        self.has_cup = CUP in self.competitions.by_id
        rules = (self.history.opening.rules, self.state.rules)
        self.has_money = any(map(has_money, rules))
        self.has_squads = any(club.players for club in self.history.opening.clubs.values())
        dated = any(entry.date for entry in self.history.calendar[: len(self.played)])
        self.has_dated_entries: bool = dated or bool(previous and previous.has_dated_entries)
        self.is_table_final = is_table_final(self.history)
        self.champions = decided_champions(self.history)
        matches = [row.played for row in self.history.table]
        self.is_over = not self.history.upcoming and is_whole_season(
            self.history.file, self.history.calendar, matches
        )
        self.has_review = has_review(self.history)

    def happenings(self, played: Played) -> Happenings:
        if played.id not in self._happenings:
            self._happenings[played.id] = Happenings(played.events)
        return self._happenings[played.id]

    def hindsight(self, played: Played) -> dict[str, "Hindsight"]:
        """Gives the odds that the entry's matches had, by home club."""
        return self._hindsight[played.id]

    @cached_property
    def _hindsight(self) -> dict[str, dict[str, "Hindsight"]]:
        return hindsight_of(self.history.played)

    def appearances_in(self, result: ClubResult) -> list[Appearance]:
        if (key := (result.game.entry, result.own.club)) not in self._appearances:
            self._appearances[key] = appearances_in(result)
        return self._appearances[key]

    def statements(self, played: Played, match: Match | None = None) -> list[Quote]:
        """Gives the entry's statements, or those of the two clubs in one of its matches."""
        quotes = statements(self.history, played)
        return [quote for quote in quotes if not match or quote.club in (match.home.club, match.away.club)]

    def out_next(self, played: Played) -> tuple[Absence, ...]:
        if played.id not in self._out_next:
            self._out_next[played.id] = out_next(self.history, played)
        return self._out_next[played.id]

    def clubs_at(self, entry_id: str) -> dict[str, Club]:
        """Gives the clubs with the names and colours that they had at that entry."""
        if entry_id not in self._clubs_at:
            then = self.history.clubs_at(entry_id) if self.renamed else {}
            self._clubs_at[entry_id] = self.clubs | {club: then[club] for club in self.renamed}
        return self._clubs_at[entry_id]

    def rules_at(self, entry_id: str) -> Rules:
        return self.played[entry_id].rules if entry_id in self.played else rules_at(self.history, entry_id)

    def entry_name(self, entry_id: str, season_id: str | None = None) -> Message:
        """Names an entry of this or an earlier season. A tournament beside the cup may have its own name."""
        if self.previous and season_id not in (None, self.id):
            return self.previous.entry_name(entry_id, season_id)
        is_named = any(entry_id in cup.entries for cup in self.competitions.tournaments if cup.id != CUP)
        return entry_title(self.history, entry_id) if is_named else entry_name(entry_id)

    @cached_property
    def renamed(self) -> list[str]:
        """The clubs whose name or colours change in this season."""
        made = (
            decision.what.correction for decision in self.decisions if isinstance(decision.what, Corrected)
        )
        return [
            correction.club
            for correction in made
            if correction.club and (correction.name or correction.colours)
        ]

    @cached_property
    def decisions(self) -> list[Decision]:
        return decisions(self.history)

    @cached_property
    def awarded(self) -> dict[tuple[str, str, str], Match]:
        """Coming matches that will not be rolled, by entry, home club and away club."""
        return awarded_results(self.history)

    @cached_property
    def stories(self) -> dict[tuple[str, str], Story]:
        """By entry and home club."""
        return stories(self._all, self.index, self._hindsight)

    @cached_property
    def games(self) -> list[Game]:
        return games_of(self.history)

    @cached_property
    def results(self) -> dict[str, list[ClubResult]]:
        return results_by_club(self.games)

    @cached_property
    def meetings(self) -> dict[frozenset[str], list[Game]]:
        return meetings_of(self.history)

    @cached_property
    def league_results(self) -> dict[str, list[ClubResult]]:
        results = results_by_club(game for game in self.games if game.in_league)
        return {
            row.club: results.get(row.club, [])
            for table in self.competitions.division_tables
            for row in table.rows
        }

    @cached_property
    def form(self) -> dict[str, list[ClubResult]]:
        return {club: results[-tables.FORM_MATCHES :] for club, results in self.league_results.items()}

    @cached_property
    def schedule(self) -> dict[str, list[Fixture]]:
        return fixtures_by_entry(self.history)

    @cached_property
    def cup_stages(self) -> dict[str, Message]:
        """By entry, the names of the cup's last rounds. A round with too few clubs for its name has none."""
        names = {}
        for index, cup_round in enumerate(cup_rounds(self.history, self.schedule)):
            is_full = len(cup_round.ties) == 2**cup_round.remaining if cup_round.ties else index > 0
            if cup_round.remaining < len(CUP_STAGES) and is_full and not cup_round.byes:
                names[cup_round.entry.id] = CUP_STAGES[cup_round.remaining]
        return names

    @cached_property
    def club_fixtures(self) -> dict[str, list[Fixture]]:
        return fixtures_by_club(self.schedule)

    @cached_property
    def appearances(self) -> list[Appearance]:
        return appearances_of(self.games, self.appearances_in)

    @cached_property
    def stints(self) -> list[Totals]:
        """In league and cup."""
        return stints_of(self.appearances)

    @cached_property
    def league_totals(self) -> list[Totals]:
        return totals_of(appearance for appearance in self.appearances if appearance.result.game.in_league)

    @cached_property
    def scorers(self) -> list[Leader]:
        """In the top division."""
        return self.scorers_in(LEAGUE)

    def scorers_in(self, competition: str) -> list[Leader]:
        """Ranks a competition's scorers. Only they are added up, of a season's thousands of appearances."""
        if competition not in self._scorers:
            own = [
                appearance
                for appearance in self.appearances
                if appearance.result.game.match.competition == competition
            ]
            scored = {appearance.who.id for appearance in own if appearance.goals}
            self._scorers[competition] = scorers(
                totals_of(appearance for appearance in own if appearance.who.id in scored)
            )
        return self._scorers[competition]

    @cached_property
    def events(self) -> list[ledgers.Booked]:
        return ledgers.booked_events(self.history)

    @cached_property
    def prices(self) -> list[Price]:
        """Of all auctions up to this season's."""
        return [*(self.previous.prices if self.previous else ()), *prices_in(self.history)]

    @cached_property
    def money(self) -> dict[str, list[ledgers.LedgerLine[Payment]]]:
        return ledgers.ledgers(self.events, Payment)

    @cached_property
    def training(self) -> dict[str, list[ledgers.LedgerLine[TpMove]]]:
        return ledgers.ledgers(self.events, TpMove)
