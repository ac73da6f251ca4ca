"""What the GM is told once he has locked an entry, or withdrawn a lock."""

from generator.model.message import Message, _
from generator.office.locking.making import Sealed
from generator.orders.sealed.waiting import club_name

WHEN_REVEALED = _(
    "The site shows a withdrawn lock's orders once its entry is played, "
    "and its results once its round is out too."
)


def lock_notes(sealed: Sealed) -> list[Message]:
    reason = sealed.lock.withdrawn
    notes = [] if sealed.is_new else [_("This lock was there already; nothing was changed.")]
    if sealed.without_receipt:
        clubs = ", ".join(club_name(sealed.league, club) for club in sealed.without_receipt)
        notes.append(_("No receipt exists for the locked orders of: {clubs}", clubs=clubs))
    notes.append(_("Now post the lock's text in the forum, and publish with: united publish"))
    if reason:
        notes.append(WHEN_REVEALED)
    if sealed.elsewhere:
        clubs = ", ".join(sealed.elsewhere)
        notes.append(_("This computer lacks the typed orders of {clubs}; take them in again.", clubs=clubs))
    if not sealed.lock.terms.is_sealed:
        notes.append(_("Keep the folder inbox safe: only it holds the locked orders."))
    elif not reason:
        notes.append(
            _("The lock holds all orders. Once its round is out, the workflow or united play plays it.")
        )
    return notes
