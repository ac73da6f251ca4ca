"""A page per match: its preview, and at the same address its report once it is played."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from generator.model.history import Absence, Fixtures, Played, Row
from generator.model.league import Cancellation, Postponement
from generator.model.match import SCORED, Match, Side
from generator.model.player import Who
from generator.model.units import FIELD_LINES, LINES, Line
from generator.site import addresses
from generator.site.context import Page, Site, Values
from generator.site.graphics import Kit, match_kits
from generator.site.season_view import ClubHappenings, SeasonView
from generator.stats.certainties import out_for
from generator.stats.matches import ClubResult, Fixture, Game, both_results, timeline
from generator.stats.players import Appearance, appearances_in

ELEVENS, MEETINGS = 3, 6  # how many a preview shows


class Shots(Struct, frozen=True):
    blocked: int
    taken: int
    scored: int
    penalties: int
    penalties_scored: int


class TeamColumn(Struct, frozen=True):
    """One club's column of a report. What follows `happened` is empty without a lineup."""

    side: Side
    kit: Kit
    out_next: list[Absence]
    happened: ClubHappenings
    lines: dict[Line, list[Appearance]] = {}
    formation: str = ""
    substitutes: list[Appearance] = []
    shots: Shots | None = None
    takers: list[Who] = []
    bench: list[Who] = []


class LastEleven(NamedTuple):
    result: ClubResult
    lines: dict[Line, list[Appearance]]
    formation: str
    effort: int


class PreviewSide(NamedTuple):
    club: str
    kit: Kit
    row: Row | None
    results: list[ClubResult]  # its form, the latest last
    absences: list[Absence]
    elevens: list[LastEleven]  # the latest first; none where lineups are secret


def season_pages(site: Site, season: SeasonView) -> Iterator[Page]:
    yield from _reports(site, season)
    yield from _previews(site, season)


# A report depends on nothing that was played after it.


def _reports(site: Site, season: SeasonView) -> Iterator[Page]:
    for played in season.history.played:
        for match in played.matches:
            path = addresses.match(season.id, played.id, match.home.club, match.away.club)
            yield site.page(
                path, "match.html", partial(_report_values, season, played, match), season, played.id
            )


def _report_values(season: SeasonView, played: Played, match: Match) -> Values:
    kits = match_kits(*(season.clubs_at(played.id)[side.club] for side in match.sides))
    results = both_results(Game(season.id, played.id, match))
    teams = [_team(season, played, result, kit) for result, kit in zip(results, kits, strict=True)]
    return {
        "played": played,
        "entry": season.history.entry(played.id),
        "match": match,
        "story": season.stories[played.id, match.home.club],
        "teams": teams,
        "moments": timeline(match, played.rules.cards.yellow_ban),
    }


def _team(season: SeasonView, played: Played, result: ClubResult, kit: Kit) -> TeamColumn:
    side = result.own
    missing = [absence for absence in season.out_next(played) if absence.club == side.club]
    team = TeamColumn(side, kit, missing, season.happenings(played).clubs.get(side.club) or ClubHappenings())
    if not side.play:
        return team
    lines: dict[Line, list[Appearance]] = {line: [] for line in LINES}
    substitutes: list[Appearance] = []
    for appearance in season.appearances_in(result):
        if spell := appearance.spell:
            (substitutes if spell.on else lines[spell.line]).append(appearance)
    sent = side.play.team
    fit = {player.id: player for players in (*sent.eleven.values(), sent.reserves) for player in players}
    return replace(
        team,
        lines=lines,
        formation="-".join(str(len(lines[line])) for line in FIELD_LINES),
        substitutes=substitutes,
        shots=_shots(side),
        takers=[fit[key].who for key in sent.takers if key in fit],
        bench=[fit[key].who for key in sent.bench if key in fit],
    )


def _shots(side: Side) -> Shots:
    attempts = side.play.attempts if side.play else ()
    chances = [attempt.outcome for attempt in attempts if attempt.kind == "chance"]
    penalties = [attempt.outcome for attempt in attempts if attempt.kind == "penalty"]
    blocked = chances.count("blocked")
    scored, converted = (sum(outcome in SCORED for outcome in kind) for kind in (chances, penalties))
    return Shots(blocked, len(chances) - blocked, scored, len(penalties), converted)


# Previews.


def _previews(site: Site, season: SeasonView) -> Iterator[Page]:
    for entry in season.history.calendar:
        at = partial(addresses.match, season.id, entry.id)
        for fixture in season.schedule[entry.id]:
            if not fixture.match:
                values = partial(_preview_values, site, season, fixture, None)
                yield site.page(
                    at(fixture.home, fixture.away), "preview.html", values, season, entry=entry.id
                )
        # A link that was posted before the decision still leads somewhere.
        draw = season.history.fixtures.get(entry.id, Fixtures())
        taken_off: list[Postponement | Cancellation] = [*draw.postponed, *draw.cancelled]
        for off in taken_off:
            values = partial(_preview_values, site, season, Fixture(entry, off.home, off.away, None), off)
            yield site.page(at(off.home, off.away), "preview.html", values, season, entry=entry.id)


def _preview_values(
    site: Site, season: SeasonView, fixture: Fixture, off: Postponement | Cancellation | None
) -> Values:
    clubs, entry = (fixture.home, fixture.away), fixture.entry
    kits = match_kits(*(season.clubs_at(entry.id)[club] for club in clubs))
    awarded = season.awarded.get((entry.id, *clubs))
    is_open = not off and not awarded
    anchor = f"{season.id}-{entry.id}-{fixture.home}-vs-{fixture.away}"
    return {
        "entry": entry,
        "fixture": fixture,
        "kits": kits,
        "off": off,
        "awarded": awarded,
        "decisions": [decision for decision in season.decisions if decision.key == anchor],
        "contenders": [
            _contender(season, entry.id, club, kit) for club, kit in zip(clubs, kits, strict=True) if is_open
        ],
        "meetings": _meetings(site, season, frozenset(clubs)) if is_open else [],
        "titles": {view.id: view.title for view in site.seasons[: season.index + 1]},
    }


def _contender(season: SeasonView, entry_id: str, club: str, kit: Kit) -> PreviewSide:
    own = season.results.get(club, [])
    table = season.competitions.table_of(club, entry_id)
    row = next((row for row in table.rows if row.club == club and row.played), None) if table else None
    with_lineup = [result for result in own if result.own.play]
    elevens = [_eleven(result) for result in reversed(with_lineup[-ELEVENS:])]
    form = season.form.get(club, [])
    return PreviewSide(club, kit, row, form, out_for(season.history, entry_id, club), elevens)


def _eleven(result: ClubResult) -> LastEleven:
    lines: dict[Line, list[Appearance]] = {line: [] for line in LINES}
    for appearance in appearances_in(result):
        if appearance.spell and not appearance.spell.on:
            lines[appearance.spell.line].append(appearance)
    formation = "-".join(str(len(lines[line])) for line in FIELD_LINES)
    return LastEleven(result, lines, formation, result.own.play.effort if result.own.play else 0)


def _meetings(site: Site, season: SeasonView, clubs: frozenset[str]) -> list[Game]:
    """Gives the latest matches between the two clubs, the latest first."""
    games = []
    for view in site.seasons[: season.index + 1]:
        games += view.meetings.get(clubs, [])
    return games[::-1][:MEETINGS]
