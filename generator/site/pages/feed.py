"""The Atom feed and the sitemap. Both need absolute addresses, and so a `base_url`."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from typing import NamedTuple

from generator.model.message import Problem, Step, _
from generator.model.units import moment
from generator.site import addresses
from generator.site.context import Page, Site, Values
from generator.site.season_view import SeasonView
from generator.site.texts import last_news_day
from generator.storage.text import NOT_IN_XML

MOST_ITEMS = 40
NO_BASE_URL = Problem(
    _(
        "Without its address the site has no feed, no sitemap and no picture in link previews; "
        "set it with: {step}",
        step=Step("gm base-url"),
    ),
    "league.yaml",
    fatal=False,
)


class Item(NamedTuple):
    updated: datetime
    path: str
    title: str
    template: str
    values: Values
    season: SeasonView


def league_pages(site: Site) -> Iterator[Page]:
    if site.league.base_url and site.has_feed(site.current):
        yield Page(addresses.FEED, partial(_feed, site, site.league.base_url))


def sitemap(site: Site, paths: Iterable[str]) -> Iterator[Page]:
    if site.league.base_url:
        pages = sorted(path for path in paths if path.endswith(".html"))
        yield site.page(addresses.SITEMAP, "sitemap.xml", partial(dict, pages=pages))


def hints(site: Site) -> Iterator[Problem]:
    if not site.league.base_url:
        yield NO_BASE_URL


def _items(site: Site) -> list[Item]:
    """Gives the latest played entries, decisions and news, as far as they have a date."""
    zone, items = site.league.timezone, []
    for season in site.seasons:
        for entry, played in zip(season.history.calendar, season.history.played, strict=False):
            if entry.date:
                title = f"{site.words.say(season.entry_name(entry.id))} · {season.title}"
                path = addresses.entry(season.id, entry.id)
                items.append(
                    Item(moment(entry.date, zone), path, title, "feed_entry.html", {"played": played}, season)
                )
        items += _decisions(site, season)
    for article in site.content.news:
        if article.date:
            when, path = moment(article.date, zone), addresses.news(article.slug)
            items.append(
                Item(when, path, article.title, "feed_article.html", {"article": article}, site.current)
            )
    return sorted(items, key=lambda item: item.updated)[::-1][:MOST_ITEMS]


def _decisions(site: Site, season: SeasonView) -> Iterator[Item]:
    """Gives the GM's decisions. A coming one has the last played entry's date, for lack of its own."""
    calendar = season.history.calendar
    dates = [entry.date for entry in calendar[: len(season.played)] if entry.date]
    latest = dates[-1] if dates else next((entry.date for entry in calendar if entry.date), None)
    for decision in season.decisions:
        when = (
            season.history.entry(decision.entry).date if decision.entry and not decision.is_coming else latest
        )
        if when:
            title = site.words.say(_("Decision of the GM: {reason}", reason=decision.reason))
            path, values = f"{addresses.DECISIONS}#{decision.key}", {"decision": decision}
            yield Item(moment(when, site.league.timezone), path, title, "feed_decision.html", values, season)


def _feed(site: Site, base_url: str) -> str:
    base = addresses.absolute(base_url, "")

    def html(item: Item) -> str:
        values = {"season": item.season, "root": base, "to": site.links(base, item.season), **item.values}
        return site.theme.render(item.template, values)

    items = [(item, html(item)) for item in _items(site)]
    # There is no item while all news waits for its day.
    updated = (
        items[0][0].updated
        if items
        else moment(last_news_day(site.current.history) or "", site.league.timezone)
    )
    return NOT_IN_XML.sub(
        "", site.theme.render("feed.xml", {"base": base, "items": items, "updated": updated})
    )
