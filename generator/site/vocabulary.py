"""The names and filters that every template may use. docs/reference/themes.md lists them."""

from functools import cache, partial

from jinja2 import pass_context
from jinja2.runtime import Context

from generator.i18n.events import REASONS, correction_lines, decision_lines, field_words, reason_given
from generator.i18n.formats import signed
from generator.i18n.language import LINE_NAMES
from generator.i18n.notices import notice_message
from generator.model.message import _
from generator.site import addresses
from generator.site.context import Frame
from generator.site.filters import ICONS, Rows, Wording, dice_rows, icons, player_links, quarters
from generator.site.theme import Repeats
from generator.stats.matches import red_kind

OUTCOMES = {"won": _("W"), "drawn": _("D"), "lost": _("L")}
ZONES = {
    "promotion": _("Promotion"),
    "playoff-up": _("Play-off for promotion"),
    "playoff-down": _("Play-off against relegation"),
    "playoff-decides": _("Depends on the play-off"),
    "relegation": _("Relegation"),
    "advance": _("Through to the next round"),
}


def install_vocabulary(frame: Frame) -> None:
    words, environment = frame.words, frame.theme.environment
    notes = {kind: words.html(ICONS[kind]) for kind in ("penalty", "missed-penalty", "post")}
    rows = Rows(words, icons(words), notes)
    environment.globals.update(
        # Jinja calls a partial quicker than a method.
        _=partial(words.gettext),
        ngettext=partial(words.ngettext),
        once=Repeats(keeps=not frame.theme.has_own_templates),
        league=frame.league,
        full=frame.league.disclosure == "full",
        at=addresses,
        static=frame.theme.static,
        slots=frame.theme.slots,
        icons=icons(words),
        reasons={reason: words.say(label) for reason, label in REASONS.items()},
        outcomes={outcome: words.say(letter) for outcome, letter in OUTCOMES.items()},
        line_names={line: words.say(name).capitalize() for line, name in LINE_NAMES.items()},
        zones={zone: words.say(label) for zone, label in ZONES.items()},
        correction_lines=correction_lines,
        decision_lines=decision_lines,
        field_words=field_words,
        reason_given=reason_given,
    )
    environment.filters.update(
        money=words.money,
        tp=words.tp,
        entry=pass_context(partial(_entry_name, words)),
        date=words.date,
        decimal=words.decimal,
        say=words.html,
        notice=lambda notice: words.say(notice_message(notice)),
        signed=signed,
        quarters=quarters,
        red_kind=red_kind,
        dice_rows=dice_rows,
        player_links=player_links,
        absent=cache(rows.absent),
        shirts=rows.shirts,
        timeline_items=rows.moments,
        commentary_items=rows.commentary,
    )


def _entry_name(words: Wording, context: Context, entry_id: str | None) -> str:
    """Names an entry as the page's season calls it."""
    season = context.get("season")
    return words.say(season.entry_name(entry_id)) if season and entry_id else words.entry(entry_id)
