"""What the GM has to say to managers and to newcomers: his news and decisions, how to join and to play."""

from collections.abc import Iterator
from functools import partial

from generator.site import addresses
from generator.site.context import Frame, Page, Site, Values
from generator.stats.decisions import coming_decisions


def template_values(frame: Frame) -> Values:
    return {"has_news": bool(frame.news)}


def league_pages(site: Site) -> Iterator[Page]:
    news = site.content.news
    if site.frame.news:  # all of it may still be waiting
        yield site.page(addresses.NEWS, "news.html", partial(dict, news=news))
    for article in news:
        yield site.page(addresses.news(article.slug), "article.html", partial(dict, article=article))
    by_slug = {article.slug: article for article in news}
    for former, slug in site.content.former_slugs.items():
        yield site.page(addresses.news(former), "article.html", partial(dict, article=by_slug[slug]))
    yield site.page(addresses.DECISIONS, "decisions.html", partial(_decisions, site))
    yield site.page(addresses.JOIN, "join.html", partial(_joining, site))
    yield site.page(addresses.HELP, "help.html")


def _decisions(site: Site) -> Values:
    coming = coming_decisions(site.current.history)
    coming_keys = {decision.key for decision in coming}
    past = []
    for season in reversed(site.seasons):
        if taken := [decision for decision in season.decisions if decision.key not in coming_keys]:
            past.append((season, taken[::-1]))
    return {"coming": coming, "past": past}


def _joining(site: Site) -> Values:
    clubs = site.current.state.league_clubs()
    return {
        "vacant": [club for club in clubs if club.is_computer and not club.withdrawn],
        "club": None,
    }
