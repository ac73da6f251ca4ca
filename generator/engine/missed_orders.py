"""How many orders each manager has missed. No rule depends on it: the GM decides what follows (I.2)."""

from collections.abc import Mapping

from msgspec import Struct

from generator.model.events import Corrected
from generator.model.history import Played, SeasonHistory
from generator.model.state import Club


class Missed(Struct, frozen=True):
    """One manager's count at one club. A new manager starts from nothing."""

    manager: str | None
    in_a_row: int = 0  # up to now; it goes on across seasons
    in_season: int = 0
    expected: int = 0  # this season


def missed_orders(season: SeasonHistory, earlier: Mapping[str, Missed]) -> dict[str, Missed]:
    """Gives the count of each club that has somebody to send orders. `earlier` is the previous season's."""
    counts = {}
    for club in season.opening.clubs.values():
        before = earlier.get(club.id)
        goes_on = before.in_a_row if before and before.manager == club.manager else 0
        counts[club.id] = Missed(club.manager, goes_on)
    for played in season.played:
        for event in played.events:
            if isinstance(event, Corrected) and event.correction.club and event.correction.manager:
                counts[event.correction.club] = Missed(event.correction.manager)
        expected = expected_clubs(played, season)
        for club_id, count in counts.items():
            is_sent, is_expected = club_id in played.orders, club_id in expected
            is_missed = is_expected and not is_sent
            in_a_row = 0 if is_sent else count.in_a_row + is_missed
            counts[club_id] = Missed(
                count.manager, in_a_row, count.in_season + is_missed, count.expected + is_expected
            )
    present = {}
    for club in (season.upcoming or season).state.clubs.values():
        if _sends_orders(club):
            known = counts.get(club.id)
            present[club.id] = known if known and known.manager == club.manager else Missed(club.manager)
    return present


def expected_clubs(played: Played, season: SeasonHistory) -> set[str]:
    """Gives the clubs from whom an order was expected: none for a result that was awarded or imported."""
    if played.seed is None:
        return set()
    if played.stage.form == "break":
        return {club.id for club in season.state.clubs_with_accounts()}
    return {side.club for match in played.matches if match.reason is None for side in match.sides}


def _sends_orders(club: Club) -> bool:
    is_vacant = club.is_computer or (club.amateur and club.manager is None)
    return not (is_vacant or club.withdrawn)
