"""Takes out of a history whatever must not be published (IV.11). No page sees it before this."""

from typing import TypeVar

from msgspec.structs import replace

from generator.engine.orders import EMPTY
from generator.model.events import Corrected, Event, Lot, Move, Notice, Sale
from generator.model.history import Fixtures, History, Played, SeasonHistory
from generator.model.league import PLAYER_FIELDS, NewPlayer
from generator.model.match import Goal, Match, Side
from generator.model.order import ORDER_KEYS, Order
from generator.model.player import Player
from generator.model.state import State
from generator.site.statements import only_statements

AnyPlayer = TypeVar("AnyPlayer", Player, NewPlayer)
BLANK_PLAYER = NewPlayer(0, "", (), 0, 0)
SECRET_FIELDS = {key: getattr(BLANK_PLAYER, key) for key, field in PLAYER_FIELDS.items() if field.secret}
# The keys of an order, each with the value that an empty one has.
ALWAYS_SECRET, SECRET_UNTIL_ROLLED = (
    {key: getattr(EMPTY, key) for key, about in ORDER_KEYS.items() if about.secret == secret}
    for secret in ("always", "until-rolled")
)


def redacted(history: History) -> History:
    """Gives the history as the public may know it.

    In either mode that leaves out what a club would play next: its standing order, and whether it has one.
    `disclosure: results` also leaves out all that tells of a lineup, an effort or a die.
    """
    seasons = [_without_plans(season) for season in history.seasons]
    if history.league.disclosure == "results":
        seasons = [_results_only(season) for season in seasons]
    return replace(history, seasons=tuple(seasons))


def _without_plans(season: SeasonHistory) -> SeasonHistory:
    def state(secret: State) -> State:
        clubs = {
            key: replace(club, standing_order=None, last_starters=None) for key, club in secret.clubs.items()
        }
        return replace(secret, clubs=clubs)

    upcoming = season.upcoming and replace(season.upcoming, state=state(season.upcoming.state), faults=())
    return replace(
        season,
        opening=state(season.opening),
        state=state(season.state),
        before_summer=season.before_summer and state(season.before_summer),
        upcoming=upcoming,
        played=tuple(replace(played, orders=_played_orders(played)) for played in season.played),
    )


def _played_orders(played: Played) -> dict[str, Order]:
    """Gives the orders without their secrets. A lineup that was not rolled may yet be played."""
    rolled = {side.club for match in played.matches for side in match.sides if side.play}
    return {
        club: replace(order, **(ALWAYS_SECRET if club in rolled else ALWAYS_SECRET | SECRET_UNTIL_ROLLED))
        for club, order in played.orders.items()
    }


def _results_only(season: SeasonHistory) -> SeasonHistory:
    upcoming = season.upcoming and replace(
        season.upcoming,
        state=_state(season.upcoming.state),
        fixtures=_fixtures(season.upcoming.fixtures),
        lots=tuple(map(_lot, season.upcoming.lots)),
    )
    return replace(
        season,
        file=replace(season.file, seed=None),
        opening=_state(season.opening),
        played=tuple(map(_played, season.played)),
        state=_state(season.state),
        fixtures={entry: _fixtures(fixtures) for entry, fixtures in season.fixtures.items()},
        upcoming=upcoming,
        before_summer=season.before_summer and _state(season.before_summer),
        announced=tuple(
            replace(announced, corrections=tuple(map(_corrected, announced.corrections)))
            for announced in season.announced
        ),
    )


def _played(played: Played) -> Played:
    return replace(
        played,
        seed=None,
        orders=only_statements(played.orders),
        dice=(),
        fixtures=_fixtures(played.fixtures),
        matches=tuple(map(_match, played.matches)),
        events=_events(played.events),
    )


def _match(match: Match) -> Match:
    return (
        match if match.reason is not None else replace(match, home=_side(match.home), away=_side(match.away))
    )


def _side(side: Side) -> Side:
    """Drops the play and the minutes, which are faces of dice. A penalty would tell of an effort."""
    return replace(
        side,
        play=None,
        scorers=side.scorers and tuple(Goal(goal.who, None) for goal in side.scorers),
        red=side.red and tuple(replace(red, minute=None) for red in side.red),
        injured=side.injured and tuple(replace(injury, minute=None) for injury in side.injured),
    )


def _fixtures(fixtures: Fixtures) -> Fixtures:
    return replace(fixtures, dice=())


def _state(state: State) -> State:
    clubs = {
        key: replace(club, players=tuple(map(_player, club.players)), training_plan=())
        for key, club in state.clubs.items()
    }
    return replace(
        state, clubs=clubs, released=tuple(map(_player, state.released)), events=_events(state.events)
    )


def _player(player: AnyPlayer) -> AnyPlayer:
    return replace(player, **SECRET_FIELDS)


def _lot(lot: Lot) -> Lot:
    return replace(lot, player=_player(lot.player))


def _events(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Drops the notices, which quote the orders, and takes the secrets out of the other events."""
    return tuple(_event(event) for event in events if not isinstance(event, Notice))


def _event(event: Event) -> Event:
    if isinstance(event, Move):
        return replace(event, player=_player(event.player))
    if isinstance(event, Sale):
        return replace(event, lot=_lot(event.lot), bids=())
    return _corrected(event) if isinstance(event, Corrected) else event


def _corrected(event: Corrected) -> Corrected:
    secret = event.correction
    added, lot, fields, books = secret.add, secret.lot, secret.set, secret.books
    correction = replace(
        secret,
        add=added and _player(added),
        lot=lot and _player(lot),
        set=fields and replace(fields, **dict.fromkeys(SECRET_FIELDS)),
        books=books and replace(books, players=tuple(map(_player, books.players))),
    )
    return replace(event, correction=correction)
