"""What the league's pages need of a season's lineups, so that they need not hold ten seasons of them."""

from collections import defaultdict
from collections.abc import Mapping

from markupsafe import Markup, escape
from msgspec import Struct
from msgspec.structs import replace

from generator.model.history import Played, SeasonHistory
from generator.model.match import Match
from generator.publish.narrative import Story
from generator.publish.templating.links import Links
from generator.publish.templating.rows import marks
from generator.publish.templating.wording import Wording
from generator.stats.appearances import Appearance, Totals
from generator.stats.games import Result
from generator.stats.leaders import Leader


class Summary(Struct, frozen=True):
    stints: list[Totals]  # a line for each player and club
    logs: dict[str, bytes]  # by player id: the rows of his match log as HTML, the latest first
    stories: dict[tuple[str, str], Story]  # the feed and the home page quote them
    scorers: list[Leader] = []  # in the top division


def without_lineups(season: SeasonHistory) -> SeasonHistory:
    """A tenth of its size. The last matchday stays whole, since the home page may still show it."""
    last = next((played for played in reversed(season.played) if played.matches), None)
    return replace(season, played=tuple(each if each is last else _bare(each) for each in season.played))


def _bare(played: Played) -> Played:
    return replace(
        played, matches=tuple(map(Match.without_play, played.matches)), orders={}, dice=(), absences=()
    )


def match_logs(
    appearances: list[Appearance], to: Links, words: Wording, markup: Mapping[str, Markup]
) -> dict[str, bytes]:
    """A season has 8,000 rows, which a template's loop would take a third of the build to write."""
    rows: dict[str, list[str]] = defaultdict(list)
    result, head, tail = None, "", ""
    for each in appearances:
        if each.result is not result:
            result = each.result
            head, tail = _around(result, to)
        time = f" {each.spell.line} · {each.spell.off - each.spell.on}′" if each.spell else ""
        rows[each.who.id or ""].append(f"{head}{marks(each, markup)}{time}{tail}")
    return {player: "".join(reversed(lines)).encode("utf-8") for player, lines in rows.items() if player}


def _around(result: Result, to: Links) -> tuple[str, str]:
    """The cells before and after what the player did."""
    game, score = result.game, f"{result.own.goals}:{result.other.goals}"
    report = escape(to.report(game.season, game.entry, game.match))
    opponent, entry = (
        to.as_of(game.season, game.entry).club(result.other.club),
        escape(to.title(game.season, game.entry)),
    )
    return (
        f'<tr><th scope="row">{opponent}<small>{entry}</small></th><td>',
        f'</td><td><a class="badge {result.outcome}" href="{report}">{score}</a></td></tr>\n',
    )
