"""What a season's locks prove, and what a withdrawn one would have given, as data for the site."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from generator.engine.entry import faults_of, play_entry
from generator.engine.season import replay_season
from generator.model.events import Move
from generator.model.history import Handover, History, Played, SeasonHistory
from generator.model.league import Entry
from generator.model.lock import (
    EntryProof,
    Lock,
    Locks,
    LockView,
    Purchase,
    SeasonProof,
    Source,
    WouldBeResult,
    full_lock,
)
from generator.model.match import Match
from generator.proof import beacon
from generator.proof.digests import digest
from generator.proof.locks import LockedSeason, Pair, basis, draws_by, meaning_digest, seed_of, setup_digest
from generator.proof.sealing import league_recipient, read_sealing, unplayable
from generator.storage.folders import Readable
from generator.storage.loader import known_revision
from generator.storage.scalars import BadValueError
from generator.storage.validation import Roster, validate_season
from generator.storage.yaml_writer import to_yaml


def with_own_results(
    root: Readable,
    locked: LockedSeason,
    handover: Handover | None,
    roster: Roster,
    entry: Entry,
    lock: Lock,
    view: LockView,
) -> LockView:
    """Gives the view of a played entry's lock, with its results or with why they are unknown."""
    terms, orders = lock.terms, entry.orders | lock.orders if lock.stands else lock.orders
    try:
        beacon.checked_signature(terms.round or 0, lock.signature or "")
    except BadValueError:
        return replace(view, gap="signature")
    if lock.owed:
        return replace(view, gap="withheld")
    if set(orders) != set(terms.clubs) - set(lock.void) or set(lock.salts) != set(terms.orders):
        return replace(view, gap="orders")
    unknown = replace(view, gap="basis")
    revision = known_revision(terms.engine)
    if not (lock.calendar and lock.calendar.id == entry.id and revision):
        return unknown
    then = Entry(lock.calendar, replace(lock.matchday, seed=seed_of(lock)), orders, revision)
    entries = tuple(then if other is entry else other for other in locked.season.entries)
    season = replace(locked.season, entries=entries)
    if validate_season(root, season, roster):
        return unknown
    history = replay_season(handover, season, before=entry.id)
    situation = locked._replace(season=season, history=history).situation(entry.id)
    upcoming = history.upcoming
    if not (situation and upcoming) or upcoming.faults or digest(basis(situation, terms)) != terms.basis:
        return unknown
    if terms.posted:
        void = unplayable(season, then, upcoming, orders, terms.posted)
        then = replace(then, orders={club: order for club, order in orders.items() if club not in void})
    state, resolved, matches, _dice = play_entry(season, then, upcoming)
    if faults_of(state) or meaning_digest(lock.salts, resolved) != terms.meaning:
        return unknown
    moves = (event for event in state.events if isinstance(event, Move) and event.reason != "correction")
    return replace(
        view,
        outcomes=tuple(_outcome(match) for match in matches if match.reason is None),
        purchases=tuple(
            Purchase(m.target, m.player.name, "/".join(m.player.positions), m.player.strength, m.price)
            for m in moves
            if m.target
        ),
    )


def _outcome(match: Match) -> WouldBeResult:
    home, away = match.sides
    shootout = None if home.shootout is None else (home.shootout, away.shootout or 0)
    return WouldBeResult(home.club, away.club, (home.goals, away.goals), shootout)


def season_proof(
    root: Readable, locked: LockedSeason, handover: Handover | None, roster: Roster, *, is_public: bool
) -> SeasonProof:
    """Works out what the locks prove.

    Unless `is_public`, it leaves out signatures, which give the seed, and orders.
    """
    history, has_locked, last_round = locked.history, locked.before.has_locked, locked.before.last_round
    played_by_id = {played.id: played for played in history.played}
    own_results = partial(with_own_results, root, locked, handover, roster)
    entries: dict[str, EntryProof] = {}
    moved: dict[str, list[Pair]] = {}
    for entry in locked.season.entries:
        locks, played = locked.locks.get(entry.id, ()), played_by_id.get(entry.id)
        has_locked = has_locked or bool(locks)
        lock, fixtures = full_lock(locks), history.fixtures.get(entry.id)
        promised = lock.terms.matches if lock else ()
        awarded = tuple((e.home, e.away) for e in entry.matchday.entered if (e.home, e.away) in promised)
        postponed = tuple((p.home, p.away) for p in entry.matchday.postponed if (p.home, p.away) in promised)
        had_dice = {*moved.get(entry.id, ()), *(pair for made in locks for pair in made.terms.matches)}
        for match in entry.matchday.postponed:
            if (pair := (match.home, match.away)) in had_dice:
                moved.setdefault(match.to, []).append(pair)
        views = []
        for made in locks:
            view = _view(made, played, is_public)
            if not made.is_early and (awarded or postponed or not made.stands):
                view = own_results(entry, made, view) if played else replace(view, gap="unplayed")
            views.append(view)
        drawer = fixtures.drawn_by if fixtures else None
        is_announced = drawer in entries and _announced(entries[drawer], draws_by(drawer, history))
        entries[entry.id] = EntryProof(
            source=_source(locks, played, has_locked) if played else None,
            locks=tuple(views),
            record=locked.digests.get(f"{history.id}/{entry.id}"),
            awarded=awarded,
            postponed=postponed,
            second_rolls=tuple(moved.get(entry.id, ())),
            draw_proven=is_announced,
            draw_doubted=drawer in entries and entries[drawer].lock is not None and not is_announced,
        )
        if lock and played:
            last_round = lock.terms.round or 0
    sealing = read_sealing(root)
    recipient = league_recipient(root) if sealing else None
    return SeasonProof(entries, has_locked, last_round, setup_digest(locked), sealing, recipient)


def entry_proofs(history: History) -> Iterator[tuple[SeasonHistory, str, EntryProof]]:
    return ((season, *item) for season in history.seasons for item in season.proof.entries.items())


def _source(locks: Locks, played: Played, has_locked: bool) -> Source:
    if full_lock(locks):
        return "beacon" if all(lock.stands for lock in locks) else "relocked"
    return "unlocked" if has_locked else "entered" if played.seed is None else "gm"


def _announced(drawer: EntryProof, draws: tuple[str, ...]) -> bool:
    lock = drawer.lock
    return drawer.source == "beacon" and lock is not None and not drawer.is_late and lock.terms.draws == draws


def _view(lock: Lock, played: Played | None, is_public: bool) -> LockView:
    number = lock.terms.round
    out_at = beacon.moment_of(number).isoformat() if number else None
    view = LockView(lock.digest, lock.terms, out_at, lock.withdrawn, has_secret=lock.secret is not None)
    if lock.terms.is_sealed:
        view = _sealed_view(lock, view, is_public)
    if played is None:
        return view
    view = replace(view, owed=tuple(lock.owed) if is_public or not lock.terms.is_sealed else ())
    if not (lock.stands or lock.terms.is_sealed):
        known = {*lock.orders, *lock.withheld}
        view = replace(view, unrevealed=tuple(club for club in lock.terms.orders if club not in known))
    if not is_public:
        return view
    orders = {
        club: to_yaml(replace(order, standing=False, statement="")) for club, order in lock.orders.items()
    }
    view = replace(view, signature=lock.signature, secret=lock.signature and lock.secret, void=lock.void)
    return replace(view, orders={} if lock.stands else orders)


def _sealed_view(lock: Lock, view: LockView, is_public: bool) -> LockView:
    terms = lock.terms
    fingerprints = [*(terms.sealed | terms.orders).values()]
    if not is_public:
        # Without the secret's digest, the lock's own confirms no guess at who sent nothing.
        fingerprints += [digest([lock.secret or lock.digest, club]) for club in terms.absent]
        terms = replace(
            terms, orders={}, sealed={}, absent=(), parts={}, meaning=None, basis=None, secret=None
        )
    return replace(view, terms=terms, fingerprints=tuple(sorted(fingerprints)))
