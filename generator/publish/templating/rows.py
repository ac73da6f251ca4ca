"""Rows and list items of which a season has thousands: filters that write them quicker than a loop would.

Only numbers, fixed words of the model and finished markup go in without `escape`.
"""

from collections.abc import Iterable, Mapping

from markupsafe import Markup, escape

from generator.model.match import Die
from generator.model.message import _
from generator.model.player import Player, Who
from generator.publish.narrative.commentary import Line
from generator.publish.templating.links import Links
from generator.publish.templating.wording import Wording
from generator.stats.appearances import Appearance
from generator.stats.timeline import Moment, red_kind


def dice_rows(dice: Iterable[Die]) -> Markup:
    """They are escaped together. No name has a control character."""
    text = str(escape("".join([f"\n{die.name}\t{die.sides}\t{die.face}" for die in dice])))
    return Markup(text.replace("\n", "<tr><td>").replace("\t", "<td>"))


def marks(appearance: Appearance, icons: Mapping[str, str]) -> str:
    """The icons for what a player did in a match."""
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
        """One line of a pitch. Where clubs are `mixed`, each player has his club under his name."""
        items = []
        for each in appearances:
            assert each.spell
            style, below = "", f"{self._strength} {each.spell.strength}{'*' * each.spell.foreign}"
            if mixed:
                club = each.result.own.club
                style, below = f' style="{escape(to.style(club))}"', escape(to.name(club))
            icons = marks(each, self._icons)
            icons = icons and f'<span class="marks">{icons}</span>'
            items.append(
                f'<li{style}><b class="shirt">{each.who.number}</b>'
                f'<span class="name">{to.player(each.who, True)!s}</span><small>{below}</small>{icons}</li>\n'
            )
        return Markup("".join(items))

    def moments(self, moments: Iterable[Moment], to: Links, clubs: tuple[str, str], traces: bool) -> Markup:
        """A report's timeline. Bans and injuries have a length only in a match that leaves `traces`."""
        home, away = (str(escape(to.name(club))) for club in clubs)
        items = []
        for moment in moments:
            side, club = ("home", home) if moment.at_home else ("away", away)
            side += ("" if moment.minute else " untimed") + " scored" * (moment.kind in ("goal", "penalty"))
            minute = f'<span class="minute">{moment.minute}′</span>' if moment.minute else ""
            score = f"<b>{moment.score[0]}:{moment.score[1]}</b> " if moment.score else ""
            items.append(
                f'<li class="{side}">\n{minute}<div>\n{self._icons[moment.kind]!s}\n'
                f'<p>{score}{to.player(moment.who)!s}<span class="unseen"> ({club})</span>'
                f"{self._remarks(moment, to, traces)}</p>\n</div>\n</li>\n"
            )
        return Markup("".join(items))

    def _remarks(self, moment: Moment, to: Links, traces: bool) -> str:
        words, remarks = self._words, []
        if moment.kind in self._notes:
            remarks.append(self._notes[moment.kind])
        elif moment.matches and traces and moment.kind == "injury":
            remarks.append(words.ngettext("out for {n} match", "out for {n} matches", moment.matches))
        elif moment.matches and traces:
            remarks.append(words.ngettext("banned for {n} match", "banned for {n} matches", moment.matches))
        if moment.substitute:
            remarks.append(words.html(_("{player} comes on", player=to.player(moment.substitute))))
        return "".join([f"<small>{remark!s}</small>" for remark in remarks])

    def absent(self, injured: int, banned: int) -> Markup:
        """For how many matches."""

        def out(icon: str, count: int) -> str:
            length = self._words.ngettext("{n} match", "{n} matches", count)
            return f'<span class="out">{self._icons[icon]} {length}</span>'

        return Markup(
            (out("injury", injured) + " " if injured else "") + (out("ban", banned) if banned else "")
        )

    def commentary(self, lines: Iterable[Line]) -> Markup:
        """A match in the ticker."""
        items = []
        for line in lines:
            minute = f"{line.minute}′" if line.minute else ""
            score = f" <b>{line.score[0]}:{line.score[1]}</b>" if line.score else ""
            items.append(
                f'<li class="is-{line.kind}" data-at="{line.at}"><span>{minute}</span> '
                f"<span>{self._words.html(line.text)!s}</span>{score}</li>\n"
            )
        return Markup("".join(items))
