"""The season that an import goes into, and the steps that change it, in their order.

It is the latest season, the next, or one from the league's past.
"""

from collections.abc import Callable
from dataclasses import replace as replace_fields
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from generator.i18n.competitions import season_title
from generator.importer import calendar, clubs
from generator.importer.as_of import (
    drop_recorded_winter,
    refuse_doubtful_winter,
    refuse_skipped_breaks,
    settle_as_of,
    take_as_of,
)
from generator.importer.cells import is_same_season
from generator.importer.clubs import settle_clubs
from generator.importer.competitions import complete_cup, settle_divisions, settle_groups
from generator.importer.draft import Draft, draft_of
from generator.importer.money import settle_money
from generator.importer.numbering import numbered
from generator.importer.options import Options, RefusedImportError
from generator.importer.reader import in_reading_order
from generator.importer.results import add_matches, without_void_results
from generator.importer.source import NO_ROUND, ImportSource
from generator.importer.squads import add_books, add_late_books
from generator.league import League, open_league
from generator.model.league import MatchdayFile, Season, SeasonFile
from generator.model.message import LeagueError, Option, Problem, Step, _
from generator.model.rules import merged_changes
from generator.model.state import State
from generator.seasons.calendar import FIRST_SEASON
from generator.storage import git, layout
from generator.storage.loader import season_ids
from generator.storage.names import name_form
from generator.storage.places import path_of


def chosen_season(league: League | None, source: ImportSource, typed: str | None) -> tuple[str, ImportSource]:
    """Gives the season's id, and the rows that are of it."""
    ids = season_ids(league.root, []) if league else []
    in_file = [*dict.fromkeys(row.season for row in source.matches if row.season)]
    wanted = typed or source.season
    if not wanted and len(in_file) == 1 and (not league or is_same_season(in_file[0], ids[-1])):
        wanted = in_file[0]
    is_picked = wanted and (len(in_file) == 1 or any(is_same_season(wanted, season) for season in in_file))
    if in_file and not is_picked:
        message = _(
            "the file's seasons are {seasons}; say with {option} which to import",
            seasons=", ".join(in_file),
            option=Option("season"),
        )
        raise LeagueError(Problem(message, source.matches[0].place.file))
    wanted = wanted or (ids[-1] if league else source.squads_season or FIRST_SEASON)
    if len(in_file) > 1:
        others = [
            row.place for row in source.matches if row.season and not is_same_season(row.season, wanted)
        ]
        hint = _("the matches of other seasons than {season} were not read", season=wanted)
        skipped = set(others)
        source = replace_fields(
            source,
            matches=[row for row in source.matches if row.place not in skipped],
            cards=[row for row in source.cards if row.place not in skipped],
            problems=[*source.problems, others[0].problem(hint, fatal=False)],
        )
    if typed:
        source = replace_fields(source, squads_season=None)
    return next((season for season in ids if is_same_season(season, wanted)), wanted), source


def draft_for(league: League | None, season: str, source: ImportSource, language: str) -> Draft:
    file = SeasonFile(season_title(season, language))
    if league is None:
        return Draft(Season(season, file, {}, ()), language, file)
    ids = season_ids(league.root, [])
    if season in ids:
        draft = draft_of(league if season == ids[-1] else _up_to(league.root, ids[ids.index(season) + 1 :]))
        draft.may_revise = _revisable(league, draft)
        return draft
    if layout.season_order(season) < layout.season_order(ids[-1]):
        file = replace(file, standalone=True)
        return Draft(Season(season, file, {}, ()), language, file)
    return _following(league, Season(season, file, {}, ()), source)


def merge(draft: Draft, source: ImportSource, options: Options) -> list[str]:
    """Merges the files into the season, and gives the clubs whose squad or account is new.

    It goes on after a fault, so as to find them all.
    """
    untouched = all(not entry.orders and entry.matchday == MatchdayFile() for entry in draft.before.entries)
    is_provisional = not draft.calendar or (
        untouched and draft.calendar == calendar.provisional_calendar(draft)
    )
    rolls_on = not is_provisional and all(club.has_books for club in draft.state.league_clubs())
    has_books = [club.has_books for club in draft.state.league_clubs()]
    waited_for_squads = not any(has_books) or not (all(has_books) or draft.is_rolled)
    source, ids = _with_clubs(draft, source, options, is_provisional=is_provisional)
    if is_provisional:
        calendar.replace_provisional(draft, source)
    settle_divisions(draft, source, ids, is_provisional=is_provisional)
    settle_groups(draft, source, ids)
    calendar.add_rounds(draft, source)
    winter_paid = drop_recorded_winter(draft, source)
    add_matches(draft, source, ids)
    changed = add_books(draft, source, ids, options.balances, winter_paid=winter_paid)
    refuse(draft)
    complete_cup(draft, source, ids)
    past = calendar.played_first(draft, source, rolls_on=rolls_on and not changed)
    calendar.date_new_rounds(draft, past)
    refuse_doubtful_winter(draft, source, past, changed)
    if options.as_of:
        take_as_of(draft, past, options.as_of)
    else:
        squads = {ids[row.club] for row in source.players}
        settle_as_of(draft, past, changed, squads, is_provisional=is_provisional)
    refuse(draft)
    refuse_skipped_breaks(draft, past)
    add_late_books(draft, past)
    changed += draft.late_books
    is_first = not draft.state.clubs or (bool(changed) and waited_for_squads)
    if not draft.file.standalone:
        settle_money(draft, past, options.money or source.money, is_first=is_first, has_squads=bool(changed))
    if options.win_points:
        _set_win_points(draft, options.win_points)
    refuse(draft)
    return changed


def _set_win_points(draft: Draft, points: int) -> None:
    """Sets them for the whole season, as long as nobody else can have seen its table."""
    if draft.state.rules.points.win == points:
        return
    if draft.is_rolled or not all(map(draft.may_revise, draft.played)):
        message = _(
            "this season is pushed or was played with dice, so its points change only from now on: {step}",
            step=Step("gm setting"),
        )
        draft.problems.append(Problem(message))
    else:
        draft.file = replace(draft.file, rules=merged_changes(draft.file.rules, {"points": {"win": points}}))


def refuse(draft: Draft) -> None:
    """Raises `RefusedImportError` if the draft has a fatal problem."""
    if any(problem.fatal for problem in draft.problems):
        raise RefusedImportError(in_reading_order(draft.problems), draft.questions)


def records_from(league: League, draft: Draft, entries: set[str]) -> list[str]:
    """Gives the keys of these entries' records, and of all that are chained to them."""
    season, keys = draft.before.id, list(league.history.digests)
    start = min(
        (keys.index(key) for entry in entries if (key := f"{season}/{entry}") in keys), default=len(keys)
    )
    return [key for key in keys[start:] if key.startswith(f"{season}/") or not draft.file.standalone]


def _with_clubs(
    draft: Draft, source: ImportSource, options: Options, *, is_provisional: bool
) -> tuple[ImportSource, dict[str, str]]:
    """Gives the rows whose round and clubs are settled, and each name's id."""
    source = clubs.without_placeholders(draft, clubs.without_ranks(draft, source))
    source = numbered(draft, source, options.kind)
    source = replace_fields(source, matches=without_void_results(draft, source))
    if not options.distinct_names:
        clubs.doubt_spellings(draft, source)
        clubs.doubt_club_count(draft, source)
    ids = settle_clubs(draft, source, is_provisional=is_provisional)
    names = draft.names()
    known = {name for name, club in ids.items() if club in names}
    matches = [row for row in source.matches if known.issuperset(row.clubs) and row.round != NO_ROUND]
    is_whole = len(matches) == len(source.matches)
    return replace_fields(
        source,
        matches=matches,
        cards=[row for row in source.cards if row.club in known and row.round != NO_ROUND and is_whole],
        clubs=[row for row in source.clubs if row.club in known],
        players=[row for row in source.players if row.club in known],
    ), ids


def _revisable(league: League, draft: Draft) -> Callable[[str], bool]:
    """Gives the test whether an entry's results may change: nothing that follows is rolled or pushed."""

    @cache
    def may_revise(entry: str) -> bool:
        keys = [key.split("/") for key in records_from(league, draft, {entry})]
        for season in league.history.seasons:
            if any(played.seed is not None and [season.id, played.id] in keys for played in season.played):
                return False
        files = [path_of("results", *key) for key in keys] or [path_of("matchday", draft.before.id, entry)]
        return not git.is_pushed(league.root, *files)

    return may_revise


def _up_to(root: Path, later: list[str]) -> League:
    """Gives the league as it would be without those seasons."""
    removed = {layout.existing(root, layout.season_folder(season)): None for season in later}
    return open_league(root, changes=removed).verified()


def _following(league: League, season: Season, source: ImportSource) -> Draft:
    """Begins the next season. Clubs that the file's league does not have leave."""
    if upcoming := league.current.upcoming:
        message = _(
            "season {season} is not over: {entry:entry} is still to play",
            season=league.season.id,
            entry=upcoming.id,
        )
        advice = _(
            "if that season has the wrong number, import everything into a new folder with {option}",
            option=Option("season"),
        )
        raise LeagueError(message, advice)
    clubs = league.current.state.league_clubs()
    if any(club.has_books for club in clubs):
        raise LeagueError(
            _(
                "this league has squads, so open its next season with {step}, then import",
                step=Step("season next"),
            )
        )
    named = {name_form(club) for row in source.matches if row.round.kind == "league" for club in row.clubs}
    leaving = [club for club in clubs if named and not any(name_form(club.name) in name for name in named)]
    state = State(league.current.state.rules, {club.id: club for club in clubs if club not in leaving})
    draft = Draft(
        season, league.file.language, replace(season.file, leaving=tuple(club.id for club in leaving)), state
    )
    draft.notes += [
        _("{club} has no match in this season and leaves the league.", club=club.name) for club in leaving
    ]
    return draft
