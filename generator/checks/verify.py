"""`united verify`: records, locks, sealed orders and the order form are what they claim to be.

The form sees an order before it is sealed, and the GM serves it, so it is compared byte for byte. Only this
command opens every ciphertext, since that takes time.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.engine.orders import without_plan
from generator.engine.season import hand_over, replay_season
from generator.league import League, open_league
from generator.locks.opening import unsigned
from generator.model.league import Season
from generator.model.lock import EntryProof, Lock, LockView, Sealing
from generator.model.message import LeagueError, Message, Option, Problem, Step, _, ngettext
from generator.model.order import Order
from generator.orders.inbox import is_sealed_to
from generator.proof import beacon
from generator.proof.beacon import RelayError, download
from generator.proof.digests import order_inputs
from generator.proof.lock_views import entry_proofs
from generator.proof.locks import lock_path
from generator.proof.sealing import posted_envelopes, unplayable, unseal_lock
from generator.storage.loader import load_season
from generator.storage.places import path_of

MOST_BYTES = 5_000_000
FORM_FILES = "clubs/*/order*.html", "clubs/*.js", "static/*.js"  # the coach's data is a script too
ADDRESS = re.compile("https?://", re.IGNORECASE)
OWED = _(
    "a withdrawn lock's round is out, but its results are not shown; run {step}",
    step=Step("lock", (Option("reveal"),)),
)
CONDITION = _(
    "A lock proves that only if the GM posted it in the forum before its round, and no other before it."
)


def own_scripts(league: League) -> list[str]:
    """Gives the files of the league's own theme that could run code in the form."""
    from generator.site.theme import Theme

    theme = Theme(league.root, league.file.theme)
    scripts = (path for name, path in theme.static.items() if name.lower().endswith("js"))
    own = (path for path in (*scripts, *theme.templates.values()) if not path.is_relative_to(theme.builtin))
    return sorted(path.relative_to(league.root).as_posix() for path in own)


def compare_form(league: League, site: str) -> list[Message]:
    """Compares a site's order form with the tool's own.

    `site` is the site's address or folder. Raises `LeagueError` with each file that differs.
    """
    from generator.site.build import build_afresh

    if own := own_scripts(league):
        message = _("belongs to the league's own theme and could change the form; read it yourself")
        raise LeagueError(*(Problem(message, path) for path in own))
    with TemporaryDirectory() as folder:
        build_afresh(league.root, built := Path(folder) / "site")
        paths = sorted(path for pattern in FORM_FILES for path in built.glob(pattern))
        wanted = {path.relative_to(built).as_posix(): path.read_bytes() for path in paths}
    differing = [name for name, data in wanted.items() if _lines(_served(site, name)) != _lines(data)]
    if differing:
        advice = _(
            "If the site is only newer or older than this copy of the league, run {step} and try again.",
            step=Step("sync"),
        )
        message = _("is not what this tool makes of the league's files")
        raise LeagueError(*(Problem(message, f"{site.rstrip('/')}/{name}") for name in differing), advice)
    return [
        ngettext(
            "{n} file of the order form is the tool's own.",
            "{n} files of the order form are the tool's own.",
            len(wanted),
        )
    ]


def _lines(data: bytes) -> bytes:
    """Evens out line ends, since git may have given the tool's scripts those of Windows."""
    return data.replace(b"\r\n", b"\n")


def _served(site: str, name: str) -> bytes:
    place = f"{site.rstrip('/')}/{name}"
    if not ADDRESS.match(site):
        if not Path(place).is_file():
            raise LeagueError(Problem(_("this file is missing"), place))
        return Path(place).read_bytes()
    try:
        return download(place, MOST_BYTES)
    except RelayError as error:
        raise LeagueError(Problem(error.message, place)) from None


def withheld(league: League) -> list[Problem]:
    """Gives withdrawn locks without their signature, although a later round has given a seed."""
    return [
        Problem(OWED, lock_path(*key.split("/")))
        for key, view in unsigned(league)
        if (view.terms.round or 0) <= league.current.proof.last_round
    ]


def doubts(league: League) -> list[Message]:
    """Gives what a manager should know, which includes each entry that the site marks as unproven."""
    proofs = [*entry_proofs(league.history)]
    found = [
        _("{entry}: {difference}", entry="/".join((season.id, entry)), difference=doubt)
        for season, entry, proof in proofs
        for doubt in _entry_doubts(proof)
    ]
    if league.current.proof.seals and (own := own_scripts(league)):
        found.append(_("The league's own theme could change the order form: {files}", files=", ".join(own)))
    return [CONDITION, *found] if any(proof.source and proof.lock for *_key, proof in proofs) else found


def find_digest(league: League, start: str) -> list[Message]:
    """Names the record, lock or commitment that starts so. Raises `LeagueError` if there is none."""
    found = []
    for season, entry, proof in entry_proofs(league.history):
        key = f"{season.id}/{entry}"
        if proof.record and proof.record.startswith(start):
            found.append(
                _("The digest is that of the record of {entry}; nothing up to it has changed.", entry=key)
            )
        for view in proof.locks:
            if view.digest.startswith(start):
                found += _lock_found(key, view, proof, league.file.timezone)
        # An early or withdrawn lock does not show that the order is the one that counts.
        if (
            proof.lock
            and not proof.lock.terms.clubs
            and any(f.startswith(start) for f in proof.lock.fingerprints)
        ):
            found.append(_("The fingerprint is in the lock of {entry}.", entry=key))
        found += [
            _("The commitment is that of {club} in the lock of {entry}.", club=club, entry=key)
            for club, commitment in (
                proof.lock.terms.sealed | proof.lock.terms.orders if proof.lock else {}
            ).items()
            if commitment.startswith(start)
        ]
    if not found:
        message = _(
            "no record, lock or locked order has the digest {digest}: what it stood for was changed "
            "or removed, or this copy of the league is older than the post",
            digest=start,
        )
        raise LeagueError(message)
    return found


def _lock_found(key: str, view: LockView, proof: EntryProof, zone: str) -> Iterator[Message]:
    if view.withdrawn is not None:
        yield _("The digest is that of a lock of {entry} that was withdrawn.", entry=key)
    elif proof.source is None:
        yield _("The digest is that of a lock of {entry}, which is not played yet.", entry=key)
    else:
        yield _("The digest is that of a lock of {entry}, which was kept.", entry=key)
    if view.terms.round:
        when = beacon.local_time(view.terms.round, zone)
        yield _("It counts only if it was the first one posted, and posted before {when}.", when=when)


def _entry_doubts(proof: EntryProof) -> Iterator[Message]:
    if proof.source == "unlocked":
        yield _("unproven: played without a lock")
    for view in proof.locks:
        if view.withdrawn is not None:
            yield _("unproven: a lock was withdrawn ({reason})", reason=view.withdrawn)
        if view.unrevealed:
            yield _("a withdrawn lock never revealed the orders of {clubs}", clubs=", ".join(view.unrevealed))
        if view.owed:
            yield _(
                "the locked orders of {clubs} are withheld until they have played", clubs=", ".join(view.owed)
            )
        if view.gap == "signature" and beacon.is_out(view.terms.round or 0):
            yield OWED
    if proof.lock and proof.lock.terms.deadline is None:
        yield _("locked without a deadline, so the GM chose the round")
    for pair in proof.awarded:
        yield _("unproven: {match} was awarded after the lock", match=" – ".join(pair))
    for pair in proof.postponed:
        yield _("unproven: {match} was postponed after the lock", match=" – ".join(pair))
    for pair in proof.second_rolls:
        yield _("unproven: {match} was moved here after an earlier lock", match=" – ".join(pair))
    if proof.is_late:
        yield _("unproven: the sealed orders could be read before the lock, and the GM chose a later round")
    if proof.draw_doubted:
        yield _("unproven: this draw is not the one that a first lock announced")


def sealed_problems(league: League) -> Iterator[Problem]:
    for place, history in enumerate(league.history.seasons):
        if not any(view.terms.is_sealed for proof in history.proof.entries.values() for view in proof.locks):
            continue
        loaded = load_season(league.root, history.id)
        for entry, locks in loaded.locks.items():
            for lock in (lock for lock in locks if lock.terms.is_sealed):
                faults = [*_signature_faults(lock, league.current.proof.sealing)]
                faults += _content_faults(league, place, loaded.season, entry, lock) if lock.signature else []
                for fault in faults:
                    message = _("{entry}: {difference}", entry=lock.terms.entry, difference=fault)
                    yield Problem(message, lock_path(history.id, entry))


def _signature_faults(lock: Lock, sealing: Sealing | None) -> Iterator[Message]:
    terms = lock.terms
    if sealing is None or sealing.league != terms.league or len(sealing.keys) < terms.keys:
        yield _("sealing.yaml is not the one that this lock knew; restore it from git")
        return
    for envelope in posted_envelopes(lock):
        has_key = sealing.may_sign(envelope.club, envelope.key, envelope.fingerprint, terms.keys)
        if not has_key or not envelope.is_signed(sealing.league):
            yield _("the sealed order of {club} is not signed with the club's key", club=envelope.club)
        if not is_sealed_to(envelope, terms.missed or terms.round):
            yield _("the order of {club} is sealed to another round", club=envelope.club)


def _content_faults(
    league: League, place: int, season: Season, entry_id: str, lock: Lock
) -> Iterator[Message]:
    entry = season.entries[season.index_of(entry_id)]
    held, _salts, void = unseal_lock(league.root, lock)
    if lock.stands and "unplayable" in lock.void.values():
        before = hand_over(league.history.seasons[place - 1]) if place else None
        upcoming = replay_season(before, season, before=entry_id).upcoming
        assert upcoming is not None
        for club in unplayable(season, entry, upcoming, held, lock.terms.posted):
            del held[club]
            void[club] = "unplayable"
    for club in lock.terms.sealed:
        if not _fits(lock, club, entry.orders.get(club), held.get(club)) or lock.void.get(club) != void.get(
            club
        ):
            yield _("the order of {club} is not the one that was sealed", club=club)


def _fits(lock: Lock, club: str, played: Order | None, sealed: Order | None) -> bool:
    """Tells whether what was played and what the lock has revealed are the order that was sealed."""
    is_withheld = club in lock.withheld
    must_be_revealed = club in lock.orders or not (lock.stands or is_withheld)
    if must_be_revealed and _inputs(lock.orders.get(club)) != _inputs(sealed):
        return False
    return not lock.stands or _inputs(played) == _inputs(
        without_plan(sealed) if sealed and is_withheld else sealed
    )


def _inputs(order: Order | None) -> object:
    return None if order is None else order_inputs(order)


def verify(root: Path, *, strict: bool = False) -> League:
    """Replays the league without the cache.

    Raises `LeagueError` with every difference; if `strict`, also for a played entry without a record.
    """
    return verified(open_league(root, use_cache=False), strict=strict)


def verified(league: League, *, strict: bool = False) -> League:
    """Does the rest of `verify` for a league that was just replayed without its own cache."""
    problems = [*league.differences, *withheld(league)]
    problems = problems or [*sealed_problems(league)]
    for key in league.unrecorded if strict else ():
        message = _("{entry} is played but has no record; {step} writes it", entry=key, step=Step("play"))
        problems.append(Problem(message, path_of("results", *key.split("/"))))
    if problems:
        raise LeagueError(*problems)
    return league
