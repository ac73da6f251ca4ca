"""The forum post for a played entry, and the reminder for the next."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from generator.i18n import events
from generator.i18n.competitions import competition_name, table_name
from generator.i18n.formats import signed
from generator.i18n.language import listed
from generator.model.competition import CUP, LEAGUE, PLAYOFF
from generator.model.history import History, Played, Row, SeasonHistory, Table
from generator.model.match import Match, Side
from generator.model.message import Message, _, ngettext
from generator.model.state import Club
from generator.site import addresses
from generator.site.disclosure import redacted
from generator.site.filters import Wording
from generator.site.forum_markup import Dialect
from generator.site.season_view import Happenings, SeasonView
from generator.site.statements import standing_statements
from generator.site.stories.story import lead_match
from generator.site.stories.ticker import has_ticker
from generator.stats.certainties import decided_champions, out_next
from generator.stats.decisions import Decision, coming_decisions, decisions, open_pairings
from generator.stats.ledgers import latest_state
from generator.stats.matches import red_kind

Clubs = Mapping[str, Club]
SEAL_AND_POST = _("Please seal your order in the form, and post it in this thread.")


class Post:
    """Writes a post in one dialect. Its methods give blocks, which a blank line parts."""

    def __init__(self, history: History, dialect: Dialect, view: SeasonView | None = None) -> None:
        """A page of the site passes its season's `view`, and a history that is redacted already."""
        self.history, self.marks = history if view else redacted(history), dialect
        self.words = Wording(history.league.language, history.league.timezone)
        self._views = {view.id: view} if view else {}

    def teaser(self, season_id: str, entry_id: str) -> Iterator[str]:
        """Gives the heading, the way to the ticker and the statements, which give no score away."""
        view = self._view(season_id)
        yield self.marks.heading(self._title(view, entry_id))
        yield from self._ticker(
            view, entry_id, _("Watch it first in the ticker, without knowing the results")
        )
        yield from self._statements(view, entry_id)

    def results(self, season_id: str, entry_id: str) -> Iterator[str]:
        view = self._view(season_id)
        season, played, clubs = view.history, view.played[entry_id], _clubs_at(view.history, entry_id)
        if played.matches:
            story = view.stories[entry_id, lead_match(played, view.stories).home.club]
            yield self.marks.heading(self.say(story.headline))
            yield self.marks.bold(self._title(view, entry_id))
        else:
            yield self.marks.heading(self._title(view, entry_id))
        yield from self._ticker(view, entry_id, _("Watch it in the ticker"))
        yield from (self.marks.bold(self.say(news)) for news in _honours(view, played, clubs))
        if _closes(view, played) and self.history.league.base_url:
            yield self.marks.bold(self.linked(_("The season in review"), addresses.review(season_id)))
        several = len({match.competition for match in played.matches}) > 1
        for competition in dict.fromkeys(match.competition for match in played.matches):
            if several:
                yield self.marks.heading(self.say(competition_name(season.competition(competition), season)))
            for match in (match for match in played.matches if match.competition == competition):
                report = addresses.match(season_id, entry_id, match.home.club, match.away.club)
                score = events.score_line(match, clubs[match.home.club].name, clubs[match.away.club].name)
                result = self.marks.bold(self.linked(score, report))
                yield "\n\n".join([result, *self.items(_match_facts(match, clubs))])
        yield from map(self.say, _byes(played, clubs))
        yield from self._statements(view, entry_id)
        taken = [
            decision
            for decision in decisions(season)
            if decision.entry == entry_id and not _is_result(decision)
        ]
        yield from self.section(_("Decisions of the GM"), self._decisions(taken, season))
        yield from self.section(_("Comings and goings"), _transfers(played, clubs))
        missing = [events.absence_line(absence, clubs) for absence in out_next(season, played)]
        yield from self.section(_("Missing the next match"), missing)
        for table in _moved_tables(played):
            name = table_name(table, season) if several or table.group else _("Table")
            rows = self._table(table.rows, {key: club.name for key, club in clubs.items()})
            yield f"{self.marks.bold(self.say(name))}\n\n{rows}"
        if self.history.league.base_url:
            pages = [
                (_("All about this date"), addresses.entry(season_id, entry_id)),
                (_("The season"), addresses.season(season_id)),
            ]
            yield " · ".join(self.linked(words, path) for words, path in pages)
        proof = season.proof.entries.get(entry_id)
        if proof and proof.is_unproven:
            yield self.say(_("This date is marked as unproven; its page says why."))

    def small_print(self, season_id: str, entry_id: str) -> Iterator[str]:
        """Gives the digest that `united verify` takes. It ends the post."""
        proof = self._view(season_id).history.proof.entries.get(entry_id)
        if digest := self.history.digests.get(f"{season_id}/{entry_id}") or (proof and proof.record):
            line = self.say(_("Digest of the record: {digest}", digest=digest))
            if self.history.league.base_url:
                line += " · " + self.linked(_("The proof"), f"{addresses.entry(season_id, entry_id)}#proof")
            yield self.marks.small(line)

    def reminder(self, awaited: Sequence[str], lock: Sequence[Message], *, by_name: bool) -> Iterator[str]:
        """Asks for the awaited orders. It never says what would be played for a club, which is secret."""
        yield from self.coming_up()
        season = self.history.current
        assert season.upcoming is not None
        clubs = season.upcoming.state.clubs
        if season.proof.seals and self.history.league.disclosure != "full":  # who has sent nothing is secret
            yield from [] if lock else [self.linked(SEAL_AND_POST, addresses.CLUBS)]
        elif awaited and not by_name:
            asking = SEAL_AND_POST if season.proof.seals else _("Please send your orders.")
            yield self.linked(asking, addresses.CLUBS)
        elif awaited:
            yield self.say(SEAL_AND_POST if season.proof.seals else _("Please send your order:"))
            yield self.marks.items([self._awaited(clubs[club]) for club in awaited])
        elif not lock:
            yield self.say(_("All orders are in."))
        yield from map(self.say, lock)

    def coming_up(self) -> Iterator[str]:
        """Tells what everyone may know of the next entry."""
        season = self.history.current
        assert season.upcoming is not None
        upcoming, clubs = season.upcoming, season.upcoming.state.clubs
        name = _entry_name(self._view(season.id), upcoming.id)
        yield self.marks.bold(self.say(_("Coming up: {entry}", entry=name)))
        pairings = open_pairings(season, upcoming.id)
        yield from self.items(events.match_name(home, away, clubs) for home, away in pairings)
        yield from self.items(map(events.lot_line, upcoming.lots))
        yield from self.section(_("Announced by the GM"), self._decisions(coming_decisions(season), season))
        if deadline := season.entry(upcoming.id).deadline:
            yield self.say(_("Deadline: {when}", when=self.words.date(deadline)))

    def _title(self, view: SeasonView, entry_id: str) -> str:
        return self.say(listed([self.history.league.title, view.title, _entry_name(view, entry_id)], " · "))

    def _ticker(self, view: SeasonView, entry_id: str, words: Message) -> Iterator[str]:
        if self.history.league.base_url and has_ticker(view.played[entry_id]):
            yield self.marks.bold(self.linked(words, addresses.ticker(view.id, entry_id)))

    def _statements(self, view: SeasonView, entry_id: str) -> list[str]:
        quotes = standing_statements(view.history, view.played[entry_id])
        return self.section(_("What the managers say"), [quote.line for quote in quotes])

    def _awaited(self, club: Club) -> str:
        link = self.linked(club.name, addresses.club(club.id, "order.html"))
        return f"{link} ({self.say(club.manager)})" if club.manager else link

    def _table(self, rows: Sequence[Row], names: dict[str, str]) -> str:
        head = [_("Rank"), _("Club"), _("P"), _("Goals"), _("Diff."), _("Pts")]
        body = [
            [
                str(row.rank),
                names[row.club],
                str(row.played),
                f"{row.goals_for}:{row.goals_against}",
                signed(row.difference),
                str(row.points),
            ]
            for row in rows
        ]
        return self.marks.table([[*map(self.words.say, head)], *body])

    def _decisions(self, taken: Sequence[Decision], season: SeasonHistory) -> Iterator[Message]:
        names = events.PlainNames(_clubs_at(season, None))
        for decision in taken:
            parts = [*events.decision_lines(decision, names), events.reason_given(decision.reason)]
            if decision.is_coming:
                parts.insert(0, listed([events.holds_from(decision), ":"], ""))
            yield listed(parts, " ")

    def _view(self, season_id: str) -> SeasonView:
        if season_id not in self._views:
            index = [season.id for season in self.history.seasons].index(season_id)
            self._views[season_id] = SeasonView(self.history, index, None)
        return self._views[season_id]

    def say(self, words: Message | str) -> str:
        return self.marks.text(words if isinstance(words, str) else self.words.say(words))

    def linked(self, words: Message | str, path: str) -> str:
        base = self.history.league.base_url
        return self.marks.link(self.say(words), addresses.absolute(base, path)) if base else self.say(words)

    def items(self, facts: Iterable[Message | str]) -> list[str]:
        marked = [*map(self.say, facts)]
        return [self.marks.items(marked)] if marked else []

    def section(self, title: Message, facts: Iterable[Message]) -> list[str]:
        items = self.items(facts)
        return items and [self.marks.bold(self.say(title)), *items]


# What a post tells of an entry, as sentences without markup (IV.11).


def _clubs_at(season: SeasonHistory, entry_id: str | None) -> Clubs:
    """Gives the clubs under their names at that entry, or else at the next."""
    clubs = latest_state(season).clubs
    if entry_id is None:
        return clubs
    then = season.clubs_at(entry_id)
    return {key: replace(club, name=then[key].name) for key, club in clubs.items()}


def _entry_name(view: SeasonView, entry_id: str) -> Message:
    """Names an entry as its page does."""
    stage = view.cup_stages.get(entry_id)
    return listed([view.entry_name(entry_id), stage], " · ") if stage else view.entry_name(entry_id)


def _closes(view: SeasonView, played: Played) -> bool:
    """Tells whether the season has its review, and nothing is at stake after this entry."""
    later = view.history.played[view.history.played.index(played) + 1 :]
    return view.has_review and all(entry.stage.form in ("break", "friendly") for entry in later)


def _honours(view: SeasonView, played: Played, clubs: Clubs) -> Iterator[Message]:
    """Tells what this entry has decided; at the season's close, all its winners."""
    season, closes = view.history, _closes(view, played)
    place = season.played.index(played)
    if closes or not (place and decided_champions(season, season.played[place - 1].id)):
        for club in decided_champions(season, played.id):
            yield listed([_("Champions"), clubs[club].name], ": ")
    for competition in season.competitions:
        is_won_today = competition.kind == "cup" and competition.entries[-1:] == (played.id,)
        if competition.winner and competition.id not in (LEAGUE, PLAYOFF) and (closes or is_won_today):
            winner = clubs[competition.winner].name
            if competition.id == CUP:
                yield listed([_("Cup winners"), winner], ": ")
            else:
                name = competition_name(competition, season)
                yield _("Winners, {competition}: {club}", competition=name, club=winner)
    deciding = [day for day in season.played if day.stage.competition in ("league", PLAYOFF)]
    for move in season.moves if played in deciding[-1:] else ():
        division = competition_name(season.competition(move.target), season)
        yield _("Next season in {division}: {club}", club=clubs[move.club].name, division=division)


def _moved_tables(played: Played) -> list[Table]:
    stage = played.stage
    if stage.form == "table":
        return [table for table in played.tables if table.group is None]
    return [
        table for table in played.tables if stage.form == "groups" and table.competition == stage.competition
    ]


def _is_result(decision: Decision) -> bool:
    return isinstance(decision.what, Match)


def _match_facts(match: Match, clubs: Clubs) -> Iterator[Message]:
    if match.double_forfeit:
        yield _("It counts as a defeat for both.")
    if match.reason is not None:
        yield events.entered_by_gm(match.reason)
    for side in match.sides:
        if facts := [*_side_facts(side)]:
            yield listed([clubs[side.club].name, listed(facts, "; ")], ": ")


def _side_facts(side: Side) -> Iterator[Message]:
    if side.training_points:
        yield _("{amount:tp} TP", amount=side.training_points)
    if side.scorers:
        yield ngettext(
            "goal by {players}",
            "goals by {players}",
            len(side.scorers),
            players=listed([*map(events.goal_note, side.scorers)]),
        )
    if side.yellow:
        yield _("yellow for {players}", players=listed([*map(events.called, side.yellow)]))
    elif side.yellow_count:
        yield ngettext("{n} yellow card", "{n} yellow cards", side.yellow_count)
    for who in side.yellow_bans:
        yield _("{player} is banned for his yellow cards", player=events.called(who))
    for red in side.red or ():
        args = {"player": events.called(red.who), "length": events.matches_long(red.ban)}
        if not red.ban:
            yield _("red for {player}", **args)
        elif red_kind(red.ban) == "red":
            yield _("red for {player} (banned for {length})", **args)
        else:
            yield _("yellow-red for {player} (banned for {length})", **args)
    if side.red_count and not side.red:
        yield ngettext("{n} red card", "{n} red cards", side.red_count)
    for injury in side.injured or ():
        yield _(
            "{player} injured for {length}",
            player=events.called(injury.who),
            length=events.matches_long(injury.length),
        )


def _byes(played: Played, clubs: Clubs) -> Iterator[Message]:
    if played.fixtures.byes:
        yield _(
            "Through with a bye: {clubs}", clubs=", ".join(clubs[club].name for club in played.fixtures.byes)
        )


def _transfers(played: Played, clubs: Clubs) -> Iterator[Message]:
    happened = Happenings(played.events)
    yield from (events.deal_line(deal, clubs) for deal in happened.deals)
    yield from (events.sale_line(sale, clubs) for sale in happened.sales)
    yield from (events.move_line(move, clubs) for moves in happened.moves.values() for move in moves)
