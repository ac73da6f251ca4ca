"""The names and filters that every template may use. docs/reference/themes.md lists them."""

from functools import cache, partial

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from generator.i18n.language import LINE_NAMES
from generator.i18n.notices import notice_message
from generator.model.message import _
from generator.publish import addresses
from generator.publish.context.frame import Frame
from generator.publish.templating.correction_words import correction_lines, field_words
from generator.publish.templating.decision_words import decision_lines
from generator.publish.templating.repeats import Repeats
from generator.publish.templating.rows import Rows, dice_rows, player_links
from generator.publish.templating.wording import Wording, quarters, signed
from generator.stats.timeline import red_kind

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
OUTCOMES = {"won": _("W"), "drawn": _("D"), "lost": _("L")}
# Why money, TP, strength or a player moved.
REASONS = {
    "opening": _("Brought forward"),
    "income": _("Season's income"),
    "prize": _("Cup prize"),
    "wages": _("Wages"),
    "interest": _("Interest"),
    "bribe": _("Bribe"),
    "purchase": _("Purchase"),
    "sale": _("Sale"),
    "deal": _("Direct deal"),
    "correction": _("Correction"),
    "match": _("League match"),
    "training": _("Training"),
    "learning": _("Position learned"),
    "cut": _("Lapsed in summer"),
    "ageing": _("Ageing"),
    "talent": _("Talent"),
    "auction": _("Auction"),
    "released": _("Released"),
    "shed": _("Released because of debt"),
    "club-left": _("Club left the league"),
    "retired": _("Retired"),
    "home-match": _("Income from a home match"),
    "win": _("Bonus for a win"),
    "draw": _("Bonus for a draw"),
    "rank": _("Bonus for the final rank"),
    "injury": _("Lasting injury"),
    "built": _("Named by his manager"),
    "replaced": _("Replaced by a built squad"),
}
ZONES = {
    "promotion": _("Promotion"),
    "playoff-up": _("Play-off for promotion"),
    "playoff-down": _("Play-off against relegation"),
    "relegation": _("Relegation"),
    "advance": _("Through to the next round"),
}


def icons(words: Wording) -> dict[str, Markup]:
    icon = Markup('<i class="i i-{0}" role="img" aria-label="{1}" title="{1}"></i>')
    return {kind: icon.format(kind, words.say(label)) for kind, label in ICONS.items()}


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
    """As the page's season calls it."""
    season = context.get("season")
    return words.say(season.entry_name(entry_id)) if season and entry_id else words.entry(entry_id)
