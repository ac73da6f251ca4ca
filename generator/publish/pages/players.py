"""A page per player who ever was in the league."""

from collections.abc import Iterator
from functools import partial

from generator.engine.money import value
from generator.publish import addresses
from generator.publish.charts import strength_chart
from generator.publish.context import Page, Site, Values
from generator.stats.careers import Career


def league_pages(site: Site) -> Iterator[Page]:
    for player_id, career in site.careers.items():
        yield site.page(addresses.player(player_id), "player.html", partial(_values, site, career))


def _values(site: Site, career: Career) -> Values:
    rules = site.current.state.rules
    return {
        "career": career,
        "player": career.player,
        "value": value(career.player, rules),
        "titles": site.titles,
        "chart": strength_chart(career, list(site.titles), rules.players.max_strength),
    }
