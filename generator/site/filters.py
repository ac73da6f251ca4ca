"""What templates write with: links, rows, and texts, numbers and dates in the league's language."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from string import Formatter

from markupsafe import Markup, escape

from generator.i18n import formats
from generator.i18n.events import banned_for, injured_for, matches_long, unnamed
from generator.i18n.language import NESTED, date_name, entry_name, say, translated
from generator.model.match import Die, Match
from generator.model.message import Message, _
from generator.model.player import Player, Who
from generator.model.state import Club
from generator.site import addresses
from generator.site.graphics import kit_of
from generator.site.stories.ticker import Line
from generator.stats.matches import MatchEvent, red_kind
from generator.stats.players import Appearance
from generator.stats.prices import Price

_FRACTIONS = ("", "¼", "½", "¾")

ICONS = {
    "goal": _("Goal scored"),
    "penalty": _("Penalty scored"),
    "missed-penalty": _("Penalty missed"),
    "post": _("Hits the post"),
    "injury": _("Injured"),
    "yellow": _("Yellow card"),
    "yellow-red": _("Yellow-red card"),
    "red": _("Red card"),
    "ban": _("Banned"),
}


def as_html(value: object) -> str:
    """Escapes a value like `escape`, but makes no new `Markup` of what needs no escaping."""
    if type(value) is Markup:
        return value
    if type(value) is int:
        return str(value)
    if type(value) is str:
        is_plain = not ("&" in value or "<" in value or ">" in value or '"' in value or "'" in value)
        return value if is_plain else escape(value)
    return escape(value)


# Texts, numbers and dates in the league's language, for templates.


class Wording:
    def __init__(self, language: str, zone: str) -> None:
        self.language, self.zone = language, zone
        self._fixed: dict[str | tuple[str, str, int], Markup] = {}

    def gettext(self, text: str, /, **args: object) -> Markup:
        """Translates to HTML. The text and its arguments are escaped, except for markup."""
        if args:
            return self.html(Message(text, args))
        if text not in self._fixed:
            self._fixed[text] = self.html(Message(text))
        return self._fixed[text]

    def ngettext(self, singular: str, plural: str, n: int, /, **args: object) -> Markup:
        if args:
            return self.html(Message(singular, {"n": n, **args}, plural))
        if (key := (singular, plural, n)) not in self._fixed:
            self._fixed[key] = self.html(Message(singular, {"n": n}, plural))
        return self._fixed[key]

    def html(self, message: Message) -> Markup:
        return Markup(self.escaped(message))

    def escaped(self, message: Message) -> str:
        """Gives the HTML as a plain string, for those who put it into more markup."""
        parts = []
        for literal, name, spec in _pieces(translated(message, self.language)):
            parts.append(literal)
            if name is not None:
                value = message.args[name]
                if spec or type(value) in NESTED:
                    value = self.say(Message(f"{{value:{spec}}}", {"value": value}))
                parts.append(as_html(value))
        return "".join(parts)

    def say(self, message: Message) -> str:
        return say(message, self.language)

    def money(self, amount: int) -> str:
        return formats.money(amount, self.language)

    def tp(self, hundredths: int) -> str:
        return formats.training_points(hundredths, self.language)

    def entry(self, entry_id: str | None) -> str:
        return _entry(entry_id, self.language)

    def date(self, when: str, style: str = "long") -> str:
        return _date(when, style, self.language, self.zone)

    def decimal(self, number: float) -> str:
        return formats.number(round(number, 1), self.language, "0.0")


def quarters(count: int) -> str:
    """Writes a number of quarters, such as 25, as 6¼."""
    whole, rest = divmod(count, 4)
    return f"{whole if whole or not rest else ''}{_FRACTIONS[rest]}"


@cache
def _pieces(text: str) -> tuple[tuple[str, str | None, str], ...]:
    parsed = Formatter().parse(text)
    return tuple((str(escape(literal)), name, spec or "") for literal, name, spec, _conversion in parsed)


@cache
def _entry(entry_id: str | None, language: str) -> str:
    return say(entry_name(entry_id) if entry_id else _("Start of the season"), language)


@cache
def _date(when: str, style: str, language: str, zone: str) -> str:
    return say(date_name(when, zone, style), language)


# Links to clubs, players and rules as they look from one folder of the site: `to` in templates.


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
        self.prices: Callable[[Player], list[Price]] = lambda _player: []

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
        return who.name or self._words.say(unnamed(who))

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
        """Links to the section or, if this league's rulebook lacks it, to the one that contains it.

        A `topic` leads to a heading without a number of its own, such as "auction" in part V.
        """
        heading = f"{section}-{topic}"
        anchor = heading if heading in self._anchors else section.partition(",")[0]
        while anchor and anchor not in self._anchors:
            anchor = anchor.rpartition(".")[0]
        address = self.root + addresses.rulebook(self._words.language) + (anchor and f"#{anchor}")
        return Markup('<a class="rule" href="{}">{}</a>').format(address, section) if section else Markup()


def shirt_name(name: str) -> str:
    """Shortens a name to its last word, unless that says nothing alone, like "jr." or "II"."""
    last = name.rpartition(" ")[2]
    return last if last[:1].isupper() and last[-1].islower() else name


# Rows and list items of which a season has thousands: filters that write them quicker than a loop would.
#
# Only numbers, fixed words of the model and finished markup go in without `escape`.
# The end tags that HTML lets us omit are left out: with ten seasons they would weigh 5 MB.


def icons(words: Wording) -> dict[str, Markup]:
    icon = Markup('<i class="i i-{0}" role="img" title="{1}"></i>')
    return {kind: icon.format(kind, words.say(label)) for kind, label in ICONS.items()}


def dice_rows(dice: Iterable[Die]) -> Markup:
    """Writes a row for each die. They are escaped together, since no name has a control character."""
    text = str(escape("".join([f"\n{die.name}\t{die.sides}\t{die.face}" for die in dice])))
    return Markup(text.replace("\n", "<tr><td>").replace("\t", "<td>"))


def marks(appearance: Appearance, icons: Mapping[str, str]) -> str:
    """Gives the icons for what a player did in a match."""
    if not (appearance.goals or appearance.yellow or appearance.red or appearance.injury):
        return ""
    kinds = ["goal"] * appearance.goals + ["yellow"] * bool(appearance.yellow)
    kinds += [red_kind(appearance.red.ban)] if appearance.red else []
    kinds += ["injury"] if appearance.injury else []
    return "".join([icons[kind] for kind in kinds])


def player_links(players: Iterable[Who | Player], to: Links) -> Markup:
    return Markup(", ".join(map(to.player, players)))


class Rows:
    def __init__(self, words: Wording, icons: Mapping[str, Markup], notes: Mapping[str, Markup]) -> None:
        """`notes` says what an icon in the timeline does not, by its kind."""
        self._words, self._icons, self._notes = words, icons, notes
        self._strength = str(words.html(_("Str.")))

    def shirts(self, appearances: Iterable[Appearance], to: Links, mixed: bool = False) -> Markup:
        """Writes one line of a pitch. Where clubs are `mixed`, each player has his club under his name."""
        items = []
        for appearance in appearances:
            spell = appearance.spell
            assert spell
            style, below = "", f"{self._strength} {spell.strength}{'*' * spell.foreign}"
            if mixed:
                club = appearance.result.own.club
                style, below = f' style="{escape(to.style(club))}"', escape(to.name(club))
            icons = marks(appearance, self._icons)
            icons = icons and f'<span class="marks">{icons}</span>'
            items.append(
                f'<li{style}><b class="shirt">{appearance.who.number}</b>'
                f'<span class="name">{to.player(appearance.who, True)!s}</span>'
                f"<small>{below}</small>{icons}"
            )
        return Markup("".join(items))

    def moments(
        self, moments: Iterable[MatchEvent], to: Links, clubs: tuple[str, str], traces: bool
    ) -> Markup:
        """Writes a report's timeline. Bans and injuries have a length only if the match leaves `traces`."""
        home, away = (str(as_html(to.name(club))) for club in clubs)
        items = []
        for moment in moments:
            side, club = ("home", home) if moment.at_home else ("away", away)
            side += ("" if moment.minute else " untimed") + " scored" * (moment.kind in ("goal", "penalty"))
            minute = f'<span class="minute">{moment.minute}′</span>' if moment.minute else ""
            score = f"<b>{moment.score[0]}:{moment.score[1]}</b> " if moment.score else ""
            items.append(
                f'<li class="{side}">{minute}<div>{self._icons[moment.kind]!s}'
                f'<p>{score}{to.player(moment.who)!s}<span class="unseen"> ({club})</span>'
                f"{self._remarks(moment, to, traces)}</div>"
            )
        return Markup("".join(items))

    def _remarks(self, moment: MatchEvent, to: Links, traces: bool) -> str:
        words, remarks = self._words, list[str]()
        if moment.kind in self._notes:
            remarks.append(self._notes[moment.kind])
        elif moment.matches and traces and moment.kind == "injury":
            remarks.append(words.escaped(injured_for(moment.matches)))
        elif moment.matches and traces:
            remarks.append(words.escaped(banned_for(moment.matches)))
        if moment.substitute:
            remarks.append(words.escaped(_("{player} comes on", player=to.player(moment.substitute))))
        return "".join([f"<small>{remark!s}</small>" for remark in remarks])

    def absent(self, injured: int, banned: int) -> Markup:
        """Says for how many matches a player is injured or banned."""

        def out(icon: str, count: int) -> str:
            length = self._words.html(matches_long(count))
            return f'<span class="out">{self._icons[icon]} {length}</span>'

        return Markup(
            (out("injury", injured) + " " if injured else "") + (out("ban", banned) if banned else "")
        )

    def commentary(self, lines: Iterable[Line]) -> Markup:
        """Writes a match in the ticker."""
        items = []
        for line in lines:
            minute = f"{line.minute}′" if line.minute else ""
            score = f" <b>{line.score[0]}:{line.score[1]}</b>" if line.score else ""
            shootout = ""
            if line.shootout:
                kicks = _("{home}:{away} pens", home=line.shootout[0], away=line.shootout[1])
                shootout = f' data-shootout="{self._words.escaped(kicks)}"'
            items.append(
                f'<li class="is-{line.kind}" data-at="{line.at}"{shootout}><span>{minute}</span> '
                f"<span>{self._words.escaped(line.text)}</span>{score}"
            )
        return Markup("".join(items))
