"""Takes the sealed orders out of any text, such as a whole page of the forum. A bad one stops no other."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.files import inbox
from generator.files.scalars import BadValueError, shortened
from generator.files.transaction import NewFiles
from generator.league.opened import League
from generator.model.lock import full_lock
from generator.model.message import Message, _
from generator.model.problem import LeagueError
from generator.model.sealing import Sealing
from generator.orders.locked import refuse_if_locked
from generator.orders.messages import blocks
from generator.orders.messages.traces import first_order_line
from generator.orders.sealed import keys, waiting
from generator.orders.sealed.waiting import club_name, entry_of
from generator.proof.sealing import timelock
from generator.proof.sealing.envelope import Envelope, envelopes_in, has_envelope

NOT_SEALING = _(
    "This league takes no sealed orders. Ask for plain ones, or run: united gm sealing --state on"
)


class Taken(NamedTuple):
    changes: NewFiles
    report: tuple[Message, ...]  # of the orders that count, or wait for their key
    refused: tuple[Message, ...]


def has_sealed(text: str) -> bool:
    return has_envelope(text)


def take_sealed(league: League, text: str, *, accept_first_keys: bool = False) -> Taken:
    if (sealing := league.current.proof.sealing) is None or not sealing.enabled:
        return Taken({}, (), (NOT_SEALING,))
    whole, damaged = envelopes_in(text)
    refused = [_refusal(league, each.club, each.entry, each.cause) for each in damaged]
    if blocks.START.search(text):
        refused.append(
            _("The text also holds an unsealed order of the form. It was not taken; add it on its own.")
        )
    elif line := first_order_line(text):
        typed = _(
            "“{line}” may belong to a typed order. It was not taken; add it on its own.", line=shortened(line)
        )
        refused.append(typed)
    report, good = list[Message](), list[Envelope]()
    for each in whole:
        try:
            _examine(league, sealing, each)
        except BadValueError as error:
            refused.append(_refusal(league, each.club, each.entry, error.message))
        else:
            good.append(each)
    changes = NewFiles()
    for entry in league.unplayed:
        if new := [each for each in good if entry_of(each) == entry.id]:
            taken = _take(league, entry.id, new)
            changes |= taken.changes
            report += taken.report
            refused += taken.refused
    pending = keys.pending_keys(league, [each for each in good if not _is_locked(league, each)])
    accepted = keys.sole_first_keys(pending) if accept_first_keys else []
    effect = keys.with_keys(league, accepted)
    report += [
        *effect.notes,
        *(keys.waiting_message(league, each) for each in pending if each not in accepted),
    ]
    changes |= effect.changes
    # Two texts may be refused for the same cause, and a message holds a mapping.
    refused = [each for place, each in enumerate(refused) if each not in refused[:place]]
    return Taken({**inbox.HIDE_FROM_GIT, **changes} if changes else {}, tuple(report), tuple(refused))


def _refusal(league: League, club: str, key: str, cause: Message) -> Message:
    name = club_name(league, club)
    return _(
        "A sealed order in the name of {club} for {key} does not count: {cause}",
        club=name,
        key=key,
        cause=cause,
    )


def _is_locked(league: League, envelope: Envelope) -> bool:
    lock = full_lock(league.locks.get(entry_of(envelope), ()))
    return lock is not None and lock.terms.sealed.get(envelope.club) == envelope.fingerprint


def _examine(league: League, sealing: Sealing, envelope: Envelope) -> None:
    """Raises `BadValueError` with the cause."""
    if not envelope.is_signed(sealing.league):
        raise BadValueError(_("its signature does not fit, so it is forged or from another league"))
    entry, club = entry_of(envelope), league.current.state.clubs.get(envelope.club)
    if envelope.entry in league.history.digests:
        raise BadValueError(_("that entry is played already"))
    if envelope.entry not in [f"{league.season.id}/{each.id}" for each in league.unplayed]:
        raise BadValueError(_("this season's calendar has no such entry"))
    if club is None:
        raise BadValueError(_("the league has no such club"))
    if league.season.stage(entry).form == "break" and not club.has_account:
        raise BadValueError(_("{club} has no account, and so no order for a break", club=club.name))
    if _is_locked(league, envelope):
        return
    try:
        refuse_if_locked(league, entry, club.id)
    except LeagueError as error:
        raise BadValueError(error.problems[0].message) from None
    if timelock.round_of(envelope.box) != waiting.sealing_round(league.current, entry, league.file.timezone):
        raise BadValueError(_("it is sealed to another round than the deadline gives; it must be sent again"))


def _take(league: League, entry_id: str, posted: list[Envelope]) -> Taken:
    if full_lock(league.locks.get(entry_id, ())):
        names = ", ".join(sorted(club_name(league, each.club) for each in posted))
        return Taken(
            {}, (_("In the lock of {entry:entry} already: {clubs}", entry=entry_id, clubs=names),), ()
        )
    known = waiting.stored(league, entry_id)
    changes: NewFiles = {waiting.stored_path(each): each.text() for each in posted if each not in known}
    report, counting = [], waiting.counting(league, entry_id)
    for club, last in waiting.latest(league, [*known, *posted]).items():
        name = club_name(league, club)
        if last not in known:
            aside = keys.typed_order_aside(league, club, entry_id)
            changes |= aside.changes
            report += [
                _("{club}: sealed order for {entry:entry} taken in.", club=name, entry=entry_id),
                *aside.notes,
            ]
        elif last in posted and club in counting:
            report.append(
                _("{club}: sealed order for {entry:entry} was there already.", club=name, entry=entry_id)
            )
        elif last in posted:
            report.append(
                _("{club}: the typed order that came after its sealed one still counts.", club=name)
            )
    return Taken(changes, (*report, *_remarks(league, entry_id, known, posted)), ())


def _remarks(
    league: League, entry_id: str, known: list[Envelope], posted: list[Envelope]
) -> Iterator[Message]:
    last = {
        (each.club, each.key): each
        for each in sorted([*known, *posted], key=lambda e: (e.counter, e.fingerprint))
    }
    for club in sorted({each.club for each in posted if each != last[each.club, each.key]}):
        yield _(
            "{club}: an older sealed order for {entry:entry} is passed over.",
            club=club_name(league, club),
            entry=entry_id,
        )
    for box in dict.fromkeys(each.box for each in posted):
        clubs = sorted({club_name(league, each.club) for each in (*known, *posted) if each.box == box})
        if len(clubs) > 1:
            yield _(
                "{clubs} have the same ciphertext. It will count only for the club named inside it.",
                clubs=", ".join(clubs),
            )
