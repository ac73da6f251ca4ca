"""One season with what its pages share: `season` in templates. It knows nothing of later seasons."""

from functools import cached_property

from generator.files.cache import key_of
from generator.i18n.competition_names import entry_title
from generator.i18n.language import entry_name
from generator.model.competition import CUP, LEAGUE
from generator.model.events import Corrected, Payment, TpMove
from generator.model.history import Absence, History, Played
from generator.model.match import Match
from generator.model.message import Message, _
from generator.model.rules import Rules, has_money
from generator.model.state import Club, State
from generator.publish.context.happenings import Happenings
from generator.publish.context.season_competitions import Competitions
from generator.publish.narrative import Story, stories
from generator.stats import books
from generator.stats import side_tables as tables
from generator.stats.all_time import is_table_final
from generator.stats.announced import Decision, awarded_results, decisions, rules_at
from generator.stats.appearances import Appearance, Totals, appearances_of, stints_of, totals_of
from generator.stats.certain import decided_champions, is_whole_season, out_next
from generator.stats.fixture_list import Fixture, cup_rounds, fixtures_by_club, fixtures_by_entry
from generator.stats.games import Game, Result, games_of, results_by_club
from generator.stats.leaders import Leader, scorers
from generator.stats.rank_bounds import last_table_decision

CUP_STAGES = (_("Final"), _("Semi-finals"), _("Quarter-finals"))


class SeasonView:
    def __init__(self, history: History, index: int, previous: "SeasonView | None") -> None:
        self._all = history
        self._happenings: dict[str, Happenings] = {}
        self._out_next: dict[str, tuple[Absence, ...]] = {}
        self._scorers: dict[str, list[Leader]] = {}
        self._clubs_at: dict[str, dict[str, Club]] = {}
        self.index, self.previous = index, previous
        self.history = history.seasons[index]
        self.id, self.title = self.history.id, self.history.file.title
        self.state: State = books.latest_state(self.history)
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
        self.is_over = not self.history.upcoming and is_whole_season(
            self.history, [row.played for row in self.history.table]
        )

    def happenings(self, played: Played) -> Happenings:
        if played.id not in self._happenings:
            self._happenings[played.id] = Happenings(played.events)
        return self._happenings[played.id]

    def out_next(self, played: Played) -> tuple[Absence, ...]:
        if played.id not in self._out_next:
            self._out_next[played.id] = out_next(self.history, played)
        return self._out_next[played.id]

    def clubs_at(self, entry_id: str) -> dict[str, Club]:
        """With the names and colours that they had at that entry."""
        if entry_id not in self._clubs_at:
            then = self.history.clubs_at(entry_id) if self.renamed else {}
            self._clubs_at[entry_id] = self.clubs | {club: then[club] for club in self.renamed}
        return self._clubs_at[entry_id]

    def rules_at(self, entry_id: str) -> Rules:
        return self.played[entry_id].rules if entry_id in self.played else rules_at(self.history, entry_id)

    def entry_name(self, entry_id: str, season_id: str | None = None) -> Message:
        """Of this season or an earlier one. A tournament beside the cup may have a name of its own."""
        if self.previous and season_id not in (None, self.id):
            return self.previous.entry_name(entry_id, season_id)
        is_named = any(entry_id in each.entries for each in self.competitions.tournaments if each.id != CUP)
        return entry_title(self.history, entry_id) if is_named else entry_name(entry_id)

    @cached_property
    def renamed(self) -> list[str]:
        """The clubs whose name or colours change in this season."""
        made = (each.what.correction for each in self.decisions if isinstance(each.what, Corrected))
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
    def outline(self) -> str:
        """A key of what changes only if the GM edits the season, and not by playing it."""
        history = self.history
        clubs = [(club.id, club.name, club.colours) for club in self.clubs.values()]
        moved = [
            (each.postponed, each.cancelled)
            for each in history.fixtures.values()
            if each.postponed or each.cancelled
        ]
        return key_of(
            history.file,
            history.calendar,
            history.opening,
            clubs,
            moved,
            self.has_dated_entries,
            self.has_money,
            last_table_decision(history),
        )

    @cached_property
    def keys(self) -> list[str]:
        """A key of the season as it was at its start, and after each played entry."""
        keys = [self.outline]
        for played in self.history.played:
            keys.append(key_of(keys[-1], played, self.history.proof.entries.get(played.id)))
        return keys

    @cached_property
    def stories(self) -> dict[tuple[str, str], Story]:
        """By entry and home club."""
        return stories(self._all, self.index)

    @cached_property
    def games(self) -> list[Game]:
        return games_of(self.history)

    @cached_property
    def results(self) -> dict[str, list[Result]]:
        return results_by_club(self.games)

    @cached_property
    def league_results(self) -> dict[str, list[Result]]:
        results = results_by_club(game for game in self.games if game.in_league)
        return {
            row.club: results.get(row.club, [])
            for table in self.competitions.division_tables
            for row in table.rows
        }

    @cached_property
    def form(self) -> dict[str, list[Result]]:
        return {club: results[-tables.FORM_MATCHES :] for club, results in self.league_results.items()}

    @cached_property
    def schedule(self) -> dict[str, list[Fixture]]:
        return fixtures_by_entry(self.history)

    @cached_property
    def cup_stages(self) -> dict[str, Message]:
        """By entry, the names of the cup's last rounds. A round with too few clubs for its name has none."""
        return {
            each.entry.id: CUP_STAGES[each.remaining]
            for index, each in enumerate(cup_rounds(self.history, self.schedule))
            if each.remaining < len(CUP_STAGES)
            and not each.byes
            and (len(each.ties) == 2**each.remaining if each.ties else index > 0)
        }

    @cached_property
    def club_fixtures(self) -> dict[str, list[Fixture]]:
        return fixtures_by_club(self.schedule)

    @cached_property
    def appearances(self) -> list[Appearance]:
        return appearances_of(self.games)

    @cached_property
    def stints(self) -> list[Totals]:
        """In league and cup."""
        return stints_of(self.appearances)

    @cached_property
    def league_totals(self) -> list[Totals]:
        return totals_of(each for each in self.appearances if each.result.game.in_league)

    @cached_property
    def scorers(self) -> list[Leader]:
        """In the top division."""
        return self.scorers_in(LEAGUE)

    def scorers_in(self, competition: str) -> list[Leader]:
        """Only those who scored are added up, since a season has thousands of appearances."""
        if competition not in self._scorers:
            own = [each for each in self.appearances if each.result.game.match.competition == competition]
            scored = {each.who.id for each in own if each.goals}
            self._scorers[competition] = scorers(totals_of(each for each in own if each.who.id in scored))
        return self._scorers[competition]

    @cached_property
    def events(self) -> list[books.Booked]:
        return books.booked_events(self.history)

    @cached_property
    def money(self) -> dict[str, list[books.LedgerLine[Payment]]]:
        return books.ledgers(self.events, Payment)

    @cached_property
    def training(self) -> dict[str, list[books.LedgerLine[TpMove]]]:
        return books.ledgers(self.events, TpMove)
