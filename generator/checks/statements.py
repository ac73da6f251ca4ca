"""The statements that the GM should read before they are published."""

from collections.abc import Collection, Iterable
from pathlib import Path

from generator.hosting.own_files import entry_file, is_kind
from generator.hosting.remote import standing
from generator.league import League, open_league
from generator.model.message import Message, Step, _
from generator.site.statements import Quote, standing_statements
from generator.storage.loader import season_ids

HOW_TO_STRIKE = _("If a statement goes too far, strike it with: {step}", step=Step("gm strike"))


def statement_lines(quotes: Iterable[Quote]) -> list[Message]:
    """Gives a line for each statement, and then the way to strike one."""
    lines = [_("Statement by {quote}", quote=quote.line) for quote in quotes]
    return [*lines, HOW_TO_STRIKE] if lines else []


def unpublished_statements(root: Path) -> list[Quote]:
    paths = [path for path in standing(root).unpublished if is_kind(path, "order")]
    return statements_in(open_league(root), paths) if paths else []


def statements_in(league: League, paths: Collection[str]) -> list[Quote]:
    """Gives the statements of those of these files that are played orders."""
    orders = {(file.season, file.entry, file.club) for file in filter(None, map(entry_file, paths))}
    entries = {f"{season}/{entry}" for season, entry, club in orders if club}
    found = []
    for place, season_id in enumerate(season_ids(league.root, [])):
        if any(key.startswith(f"{season_id}/") for key in entries):  # only then is a finished one unpacked
            season = league.history.seasons[place]
            for played in season.played:
                quotes = standing_statements(season, played)
                found += [quote for quote in quotes if (season.id, played.id, quote.club) in orders]
    return found
