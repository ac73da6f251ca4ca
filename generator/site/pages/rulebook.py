"""The rulebook, in both languages."""

from collections.abc import Iterator
from functools import partial

from babel import Locale

from generator.i18n.catalogues import languages
from generator.i18n.language import say
from generator.model.message import _
from generator.site import addresses
from generator.site.context import Page, Site, Values
from generator.site.rulebook import league_rulebook


def league_pages(site: Site) -> Iterator[Page]:
    for language in languages():
        yield site.page(addresses.rulebook(language), "rulebook.html", partial(_values, site, language))


def _values(site: Site, language: str) -> Values:
    own, cache = language == site.language, site.frame.cache
    rulebook = site.rulebook if own else league_rulebook(site.root, site.history, language, cache)
    names = {code: Locale.parse(code).display_name for code in languages()}
    heading = say(_("Rulebook"), language)
    return {"rulebook": rulebook, "written_in": language, "heading": heading, "languages": names}
