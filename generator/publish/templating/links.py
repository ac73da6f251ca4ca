"""Links to clubs, players and rules as they look from one folder of the site: `to` in templates."""

from collections.abc import Callable, Collection, Mapping
from functools import cache

from markupsafe import Markup, escape

from generator.i18n.language import entry_name
from generator.model.match import Match
from generator.model.message import Message, _
from generator.model.player import Player, Who
from generator.model.state import Club
from generator.publish import addresses
from generator.publish.graphics.colours import kit_of
from generator.publish.templating.wording import Wording


class Links:
    """A report has about a hundred links, so each is put together once and without a template."""

    def __init__(
        self, root: str, clubs: Mapping[str, Club], anchors: Collection[str], words: Wording
    ) -> None:
        self.root, self.clubs = root, clubs
        self._anchors, self._words = anchors, words
        self._players: dict[object, Markup] = {}
        for method in (self.name, self.style, self.crest, self.club, self.title, self.entry, self.rule):
            setattr(self, method.__name__, cache(method))
        # The site puts in what knows its seasons.
        self.entry_name: Callable[[str, str], Message] = lambda entry_id, _season_id: entry_name(entry_id)
        self.as_of: Callable[..., Links] = lambda *_season_and_entry: self

    def name(self, club_id: str) -> str:
        return self.clubs[club_id].name

    def style(self, club_id: str) -> str:
        return kit_of(self.clubs[club_id]).style

    def line_colour(self, club_id: str) -> str:
        return kit_of(self.clubs[club_id]).bold

    def crest(self, club_id: str) -> Markup:
        address = self.root + addresses.club(club_id, "crest.svg")
        return Markup('<img class="crest" src="{}" alt="">').format(address)

    def club(self, club_id: str, crest: bool = True) -> Markup:
        address, name = self.root + addresses.club(club_id), self.name(club_id)
        if not crest:
            return Markup('<a href="{}">{}</a>').format(address, name)
        link = Markup('<a class="club" href="{}">{}<span>{}</span></a>')
        return link.format(address, self.crest(club_id), name)

    def called(self, who: Who | Player) -> str:
        if who.name:
            return who.name
        return self._words.say(
            _("Youth player {n}", n=who.number) if who.youth else _("No. {n}", n=who.number)
        )

    def player(self, who: Who | Player, short: bool = False) -> Markup:
        """His name, or with `short` his surname; a link unless he has no page."""
        key = (who.id, who.name, who.number, short)
        if key not in self._players:
            name = escape(shirt_name(self.called(who)) if short else self.called(who))
            address = who.id and escape(self.root + addresses.player(who.id))
            self._players[key] = Markup(f'<a href="{address}">{name}</a>') if address else name
        return self._players[key]

    def report(self, season_id: str, entry_id: str, match: Match) -> str:
        return self.root + addresses.match(season_id, entry_id, match.home.club, match.away.club)

    def title(self, season_id: str, entry_id: str | None) -> str:
        return self._words.say(self.entry_name(entry_id, season_id)) if entry_id else self._words.entry(None)

    def entry(self, season_id: str, entry_id: str | None) -> Markup:
        path = addresses.entry(season_id, entry_id) if entry_id else addresses.season(season_id)
        return Markup('<a href="{}">{}</a>').format(self.root + path, self.title(season_id, entry_id))

    def rule(self, section: str, topic: str = "") -> Markup:
        """A link to the section or, if this league's rulebook lacks it, to the one that contains it.

        A `topic` leads to a heading without a number of its own, such as "auction" in part V.
        """
        heading = f"{section}-{topic}"
        anchor = heading if heading in self._anchors else section.partition(",")[0]
        while anchor and anchor not in self._anchors:
            anchor = anchor.rpartition(".")[0]
        address = self.root + addresses.rulebook(self._words.language) + (anchor and f"#{anchor}")
        return Markup('<a class="rule" href="{}">{}</a>').format(address, section) if section else Markup()


def shirt_name(name: str) -> str:
    """Short enough for a shirt: the last word, unless that says nothing alone, like "jr." or "II"."""
    last = name.rpartition(" ")[2]
    return last if last[:1].isupper() and last[-1].islower() else name
