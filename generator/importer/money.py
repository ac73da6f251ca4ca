"""Whether the house rules on money run in a league that moves in (V)."""

from collections.abc import Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from generator.i18n.language import say
from generator.importer.draft import Draft
from generator.importer.options import OptionQuestion
from generator.model.league import Correction
from generator.model.message import Message, Option, _
from generator.model.rules import MONEY_OFF, Rules, changed, merged_changes

MONEY_CHOICES: dict[str | bool, Message] = {
    "house": _("Run the house rules on money"),
    "off": _("Off: I keep the accounts myself"),
}
ONLY_AFTER_YES = _(
    "These rules run only if you say yes. To do so, import again with {option}.",
    option=Option("money", "house"),
)


def settle_money(
    draft: Draft, past: Sequence[str], answer: str | None, *, is_first: bool, has_squads: bool
) -> None:
    """Switches the rules on money on or off.

    They run only after a yes, and the question comes with a new league and its first squads.
    """
    rules, entry = draft.state.rules, draft.next_entry(past)
    for correction in draft.matchday(entry).corrections if entry else ():
        rules = changed(rules, correction.rules)
    is_off = changed(rules, MONEY_OFF) == rules
    is_open = is_first and not is_off and not _has_chosen(draft)
    if answer is None and is_open:
        text = _(
            "Part V of the rules, on money, consists of house rules. Under them each club gets "
            "{income:money} a season, pays its players' wages and interest on debt, and bids at auctions. "
            "A club that is more than {limit:money} in debt in summer loses its best-paid players.",
            income=rules.income.per_season,
            limit=rules.account.debt_limit,
        )
        draft.questions.append(OptionQuestion("money", text, MONEY_CHOICES, "off", unanswered=ONLY_AFTER_YES))
        # Without a squad no money moves, so the question can wait for the first.
        answer = "off" if has_squads else None
    # A new league's yes is written down too, so that its squads do not bring the question back.
    if answer is None or ((answer == "off") == is_off and draft.state.clubs):
        return
    wanted = MONEY_OFF if answer == "off" else _defaults(MONEY_OFF, to_builtins(Rules()))
    note = (
        _(
            "The house rules on money are off: no money moves and nobody leaves, except by part "
            "III or by the GM."
        )
        if answer == "off"
        else _("The house rules on money are on.")
    )
    draft.notes.append(note)
    if draft.is_rolled:
        draft.correct(entry, Correction(say(note, draft.language), rules=wanted))
    else:
        draft.file = replace(draft.file, rules=merged_changes(draft.file.rules, wanted))


def _has_chosen(draft: Draft) -> bool:
    """Tells whether the season's files say that wages are paid or not."""
    corrections = (correction for entry in draft.ids for correction in draft.matchday(entry).corrections)
    changes = [draft.file.rules, *(correction.rules for correction in corrections)]
    return any("enabled" in change.get("wages", {}) for change in changes)


def _defaults(changes: dict[str, Any], rules: dict[str, Any]) -> dict[str, Any]:
    return {group: {key: rules[group][key] for key in keys} for group, keys in changes.items()}
