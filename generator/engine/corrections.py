"""The GM's corrections and changes of settings (I.3, I.4)."""

from msgspec.structs import asdict, replace

from generator.engine.money import book
from generator.engine.orders import ambiguity, candidates
from generator.engine.squad import by_number, join, player_fault, retire, typed_player
from generator.model.events import Args, Corrected, Event, Notice, Payment, Renamed, StrengthChange, TpMove
from generator.model.league import PLAYER_FIELDS, Books, Correction, Entry, PlayerFields
from generator.model.player import Player
from generator.model.rules import Rules, changed
from generator.model.state import Club, State
from generator.model.units import LINES


class _RefusedError(Exception):
    def __init__(self, code: str, args: Args) -> None:
        self.code, self.details = code, args


def apply_corrections(state: State, season_id: str, entry: Entry) -> State:
    """I.3: applies the entry's corrections as written. One that cannot be applied leaves a fatal notice."""
    for index, correction in enumerate(entry.matchday.corrections):
        try:
            state = _apply(state, correction, season_id, added_id(season_id, entry.id, index, correction.key))
        except _RefusedError as refusal:
            path = ("corrections", index)
            state = state.with_events(
                Notice(refusal.code, "I.3", path=path, args=refusal.details, file="matchday", fatal=True)
            )
    return state


def added_id(season_id: str, entry_id: str, index: int, key: str | None = None) -> str:
    """Gives the lifelong id of the player whom a correction adds or puts up for auction."""
    return f"{season_id}-{entry_id}-c-{key}" if key else f"{season_id}-{entry_id}-c{index + 1}"


def settings_faults(rules: Rules, *, with_new_club: bool = True) -> list[str]:
    """Names the settings that are each legal alone, but cannot be played together.

    Revision 1 let `new_club` be empty, so its records may.
    """
    players, auction, new_club, tables = rules.players, rules.auction, rules.new_club, rules.tables
    squad = sum(map(len, new_club.strengths.values()))
    card_dice = {len(row) for table in (tables.yellow, tables.red) for row in table.values()}
    building = rules.building
    can_build = (
        squad * building.least_strength <= building.points
        and building.least_strength <= building.most_strength <= players.max_strength
        and sum(building.least_in_line.values()) <= squad
    )
    holds = {
        "formations": bool(rules.formations),
        "tables.yellow, tables.red": len(card_dice) == 1,
        "players.first_youth_number, players.last_youth_number": players.first_youth_number
        <= players.last_youth_number,
        "players.max_squad, players.first_youth_number": players.max_squad < players.first_youth_number,
        "talents.least, talents.most": rules.talents.least <= rules.talents.most,
        "value.by_strength": list(rules.value.by_strength) == sorted(rules.value.by_strength),
        "contracts.shortest, contracts.longest": rules.contracts.shortest <= rules.contracts.longest,
        "auction.least_strength, auction.most_strength": auction.least_strength <= auction.most_strength,
        "auction.least_age, auction.most_age": auction.least_age <= auction.most_age,
        "new_club.strengths, new_club.ages, new_club.contracts": squad
        == len(new_club.ages)
        == len(new_club.contracts),
        "new_club.strengths": squad > 0 or not with_new_club,
        "building, new_club": can_build or not building.enabled,
        "cards.away_moved_to, cards.away_within": (rules.cards.away_moved_to or 0) <= rules.cards.away_within,
    }
    return [names for names, is_fine in holds.items() if not is_fine]


def _apply(state: State, correction: Correction, season_id: str, new_id: str) -> State:
    club = state.clubs.get(correction.club or "")
    player = _find(state, correction)
    resolved = replace(correction, player=player.id) if player else correction
    old_manager = club.manager if club and correction.manager else None
    old_name = club.name if club and correction.name else None
    state = state.with_events(Corrected(resolved, player.who if player else None, old_manager, old_name))
    if correction.rules:
        state = replace(state, rules=changed(state.rules, correction.rules))
        with_new_club = state.revision > 1 and "new_club" in correction.rules
        for fault in settings_faults(state.rules, with_new_club=with_new_club):
            raise _RefusedError("settings-conflict", {"settings": fault})
    if correction.lot:
        _check_lot(typed_player(new_id, correction.lot, state.rules), state)
    if club and correction.books:
        state = _open_books(state, club, correction.books, f"{season_id}-{club.id}")
    if club:
        state = _correct_club(state, club.id, correction, new_id)
    if player and correction.set:
        state, player = _set_fields(state, correction.club, player, correction.set)
    if player and correction.move_to:
        _require_squad(state, correction.move_to)
        state = join(state, player, (correction.club, correction.move_to), "correction")
    if player and correction.retire:
        state = retire(state, player, correction.club)
    return state


def _find(state: State, correction: Correction) -> Player | None:
    """Finds the one player whom the correction names, if it names any."""
    if correction.player is None:
        return None
    found = candidates(
        correction.player, state.clubs[correction.club].players if correction.club else state.released
    )
    if len(found) > 1:
        raise _RefusedError("ambiguous-player", ambiguity(correction.player, found, None, ()).args)
    if not found:
        raise _RefusedError("correction-player-unknown", {"player": correction.player})
    return found[0]


def _require_squad(state: State, club_id: str) -> None:
    if not state.clubs[club_id].has_books:
        raise _RefusedError("no-squad", {"club": club_id})


def _check_lot(player: Player, state: State) -> None:
    if fault := player_fault(player, (), state.rules):
        raise _RefusedError(*fault)
    if not (state.rules.auction.enabled and player.strength):
        raise _RefusedError("lot-impossible", {"player": player.name})


def _open_books(state: State, club: Club, books: Books, id_prefix: str) -> State:
    """Gives a squad, TP and money to a club that moved in with its results alone."""
    if club.has_books:
        raise _RefusedError("has-books", {"club": club.name})
    club = replace(club, has_books=True)
    state = state.with_club(club)
    if club.has_account:
        club = replace(club, training_points=books.training_points, wages_paid=books.wages_paid)
        state = state.with_club(club, TpMove(club.id, books.training_points, "opening"))
        balance = state.rules.account.opening if books.balance is None else books.balance
        state = book(state, Payment(club.id, balance, "opening"))
    for typed in books.players:
        player = typed_player(f"{id_prefix}-{typed.number}", typed, state.rules)
        if fault := player_fault(player, state.clubs[club.id].players, state.rules):
            raise _RefusedError(*fault)
        state = join(state, player, (None, club.id), "correction")
    return state


def _correct_club(state: State, club_id: str, correction: Correction, new_id: str) -> State:
    """Applies what concerns the club itself: its manager, look, TP, money and a player who is added."""
    club = state.clubs[club_id]
    has_books = club.has_account or not (correction.money or correction.training_points)
    if not has_books or (correction.changes_table and club.amateur and not correction.competition):
        raise _RefusedError("correction-without-books", {"club": club.name})
    if correction.manager:
        club = replace(club, manager=correction.manager, standing_order=None, training_plan=())
    club = replace(club.restyled(correction), withdrawn=club.withdrawn or correction.withdraw)
    moves = []
    if correction.training_points:
        club = replace(club, training_points=club.training_points + correction.training_points)
        moves.append(TpMove(club_id, correction.training_points, "correction", correction.reason))
    state = book(
        state.with_club(club, *moves), Payment(club_id, correction.money, "correction", correction.reason)
    )
    if correction.add:
        _require_squad(state, club_id)
        player = typed_player(new_id, correction.add, state.rules)
        if fault := player_fault(player, club.players, state.rules):
            raise _RefusedError(*fault)
        state = join(state, player, (None, club_id), "correction")
    return state


def _set_fields(state: State, club_id: str | None, old: Player, fields: PlayerFields) -> tuple[State, Player]:
    """Sets a player's fields, and gives the new state and his new record."""
    values = {
        PLAYER_FIELDS[key].attribute: value for key, value in asdict(fields).items() if value is not None
    }
    player = replace(old, **values)
    player = replace(
        player,
        positions=tuple(line for line in LINES if line in player.positions),
        generated_name=old.generated_name and fields.name is None,
    )
    club = state.clubs[club_id] if club_id else None
    others = tuple(other for other in club.players if other.id != old.id) if club else ()
    if fault := player_fault(player, others, state.rules):
        raise _RefusedError(*fault)
    events: list[Event] = []
    if player.who != old.who:
        events.append(Renamed(club_id, old.who, player.who))
    if player.strength != old.strength:
        events.append(StrengthChange(club_id, player.who, old.strength, player.strength, "correction"))
    if club:
        return state.with_club(replace(club, players=by_number((*others, player))), *events), player
    released = tuple(player if other.id == old.id else other for other in state.released)
    return replace(state.with_events(*events), released=released), player
