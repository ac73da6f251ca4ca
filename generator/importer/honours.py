"""Seasons that are known by their champion and cup winner alone, into league.yaml."""

from pathlib import Path

from msgspec.structs import replace

from generator.importer.cells import is_same_season
from generator.importer.draft import Draft
from generator.importer.source import ImportSource
from generator.league import League
from generator.model.league import EarlierSeason
from generator.model.message import Option, Problem, _
from generator.storage import layout
from generator.storage.loader import season_ids
from generator.storage.names import name_form
from generator.storage.text import read_text
from generator.storage.transaction import NewFiles
from generator.storage.yaml_editor import with_key
from generator.storage.yaml_writer import to_plain

CLUB_HONOURS = ("champion", "runner_up", "cup_winner")


def honours_changes(
    root: Path, league: League | None, draft: Draft, source: ImportSource, new_file: str
) -> NewFiles:
    """Gives the change to league.yaml. `new_file` is the text of a new league's file.

    A season's results take the place of its honours.
    """
    old = league.file.earlier_seasons if league else ()
    replayed = [draft.before.id, *(season_ids(root, []) if league else ())]
    ids = {name_form(name): club for club, name in draft.names().items()}
    seasons = {past.season: past for past in old if not is_same_season(past.season, draft.before.id)}
    for row in source.honours:
        if any(is_same_season(row.season, season) for season in replayed):
            hint = _(
                "season {season} has its results in the league, so this row was not read", season=row.season
            )
            draft.problems.append(row.place.problem(hint, fatal=False))
        elif layout.season_order(row.season) > max(map(layout.season_order, replayed)):
            message = _(
                "season {season} comes after the league's latest, so it is no earlier one", season=row.season
            )
            draft.problems.append(row.place.problem(message))
        elif not (row.given["champion"] or row.given.get("cup_winner")):
            draft.problems.append(row.place.problem(_("a season needs a champion or a cup winner")))
        elif any(other.season == row.season for other in source.honours[: source.honours.index(row)]):
            draft.problems.append(row.place.problem(_("season {season} stands twice", season=row.season)))
        else:
            clubs = {key: name for key, name in row.given.items() if name and key in CLUB_HONOURS}
            given = row.given | {key: ids.get(name_form(name), name) for key, name in clubs.items()}
            seasons[row.season] = replace(seasons.get(row.season, EarlierSeason(row.season)), **given)
    running = layout.season_order(draft.before.id)
    if league is None and any(layout.season_order(row.season) >= running for row in source.honours):
        hint = _(
            "the league's running season is taken to be {season}; give another number with {option}",
            season=draft.before.id,
            option=Option("season"),
        )
        draft.problems.append(Problem(hint, fatal=False))
    if list(seasons.values()) == list(old):
        return {}
    new = [to_plain(seasons[season]) for season in sorted(seasons, key=layout.season_order)]
    if source.honours:
        draft.notes.append(_("Earlier seasons that are known by their honours: {count}.", count=len(new)))
    path = layout.existing(root, "league.yaml")
    return {path: with_key(new_file or read_text(root / path, path), path, "earlier_seasons", new or None)}
