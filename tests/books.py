"""What must hold after every entry of any league."""

from collections import Counter

from generator.model.events import Move, Payment, TpMove


def check_books(season):
    """The state after the season's last played entry, against all its events."""
    events = [*season.opening.events, *(event for played in season.played for event in played.events)]
    for club in season.state.clubs.values():
        assert club.balance == sum(e.amount for e in events if isinstance(e, Payment) and e.club == club.id)
        assert club.training_points == sum(
            e.amount for e in events if isinstance(e, TpMove) and e.club == club.id
        )
        shirts = [player.number for player in club.players]
        assert len(set(shirts)) == len(shirts)
        assert all(1 <= number <= 89 for number in shirts)
    players = [
        *season.state.released,
        *(each for club in season.state.clubs.values() for each in club.players),
    ]
    assert len({player.id for player in players}) == len(players)
    for played in season.played[-1:]:
        paid = Counter()
        for event in played.events:
            if isinstance(event, Payment):
                paid[event.reason] += event.amount
        without_seller = sum(e.price for e in played.events if isinstance(e, Move) and e.source is None)
        assert paid["deal"] == 0
        assert -paid["purchase"] == paid["sale"] + without_seller
    assert sum(row.goals_for for row in season.table) == sum(row.goals_against for row in season.table)
