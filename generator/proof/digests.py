"""The inputs of a played entry as canonical JSON, and their digests. docs/reference/records.md defines both.

This is version 1 of the digest. Records outlive the tool, so nothing here may change what it gives for
old inputs: a new key must be left out while it has its default.
"""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Any

import msgspec

from generator.engine.orders import given_keys
from generator.model.competition import BREAKS, competition_of, kind_of
from generator.model.events import Corrected
from generator.model.history import Played, Row, SeasonHistory
from generator.model.league import ClubFile, Correction, Entered, Season, SeasonFile
from generator.model.lock import Locks
from generator.model.order import Order
from generator.model.player import Player

Inputs = dict[str, Any]
DIGEST_VERSION = 1
SPREADS = ("effort_points", "home_points")
CARRIED_PARTS = ("tables", "carried", "released")  # they follow from earlier seasons


def canonical(value: Any) -> bytes:
    """Gives UTF-8 JSON with sorted keys and no spaces."""
    return msgspec.json.encode(value, order="sorted")


def digest(value: Any) -> str:
    return sha256(canonical(value)).hexdigest()


def order_inputs(order: Order) -> Inputs:
    """Gives a resolved order, without defaults, display names or its statement."""
    data = _without(msgspec.to_builtins(order), "statement")
    for key in SPREADS:
        data[key] = {line: points for line, points in data.get(key, {}).items() if points}
    data["learn"] = list(order.learn.items())  # the one mapping whose order counts (III.4)
    data["names"] = sorted(order.names)
    data["talents"] = [_without(talent, "name") for talent in data.get("talents", ())]
    data["squad"] = [_without(player, "name") for player in data.get("squad", ())]
    # A key that is given counts even if it is 0 or empty, except for points that are all 0.
    given = set(given_keys(order)).difference(SPREADS)
    return {key: value for key, value in data.items() if value or key in given}


def season_inputs(season: Season, history: SeasonHistory, start: int = 0) -> Iterator[Inputs]:
    """Gives the inputs of each played entry from `start` on, by part.

    A squad or a setting belongs to the first entry that rolls with it. So a league that moved in with
    results alone can add them later.
    """
    unbound = {club: file for club, file in season.clubs.items() if gives_books(file)}
    is_first = True
    last_league = next((entry.id for entry in reversed(season.entries) if entry.kind == "league"), None)
    for place, played in enumerate(history.played):
        inputs = _entry_inputs(season, played) if place >= start else {}
        if played.seed is not None:
            if is_first:
                file = season.file
                inputs |= {
                    "rules": file.rules,
                    "squads_as_of": file.squads_as_of,
                    "leaving": sorted(file.leaving),
                    "divisions": _division_inputs(file),
                    **(_carried_inputs(season, history) if place >= start else {}),
                }
            if played.id == last_league:
                inputs["lot"] = season.file.lot
            for club in _clubs_at_work(played, unbound):
                inputs[f"clubs/{club}"] = club_inputs(unbound.pop(club))
            is_first = False
        if place >= start:
            yield {part: value for part, value in inputs.items() if value or "/" in part}


def competition_inputs(season: Season, entry_id: str) -> Inputs:
    """Describes an entry's competition, unless it is a sole division, the cup or a friendly."""
    stage, file = season.stage(entry_id), season.file
    inputs: Inputs = {"divisions": _division_inputs(file)}
    if tournament := _tournament_inputs(file, entry_id):
        inputs["tournament"] = tournament
    later = season.entries[season.index_of(entry_id) + 1 :]
    if stage.form == "groups" and all(season.stage(entry.id) != stage for entry in later):
        inputs["group lot"] = file.lot
    return {part: value for part, value in inputs.items() if value}


def _division_inputs(file: SeasonFile) -> list[list[str]]:
    return [sorted(division.clubs) for division in file.divisions] if len(file.divisions) > 1 else []


def _tournament_inputs(file: SeasonFile, entry_id: str) -> Inputs:
    if kind_of(entry_id) != "cup":
        return {}
    return _without(msgspec.to_builtins(file.tournament(competition_of(entry_id))), "id", "name")


def lock_inputs(locks: Locks) -> Inputs:
    """Gives the locks' part of an entry's inputs.

    Signatures, salts and revealed orders are left out: each lock's digest fixes them already.
    """
    return {"locks": [[lock.digest, lock.withdrawn] for lock in locks]} if locks else {}


def gives_books(file: ClubFile) -> bool:
    return bool(file.players) or file.balance is not None


def table_lines(table: Iterable[Row]) -> list[str]:
    return [f"{row.rank} {row.club} {row.points}" for row in table]


def entered_inputs(result: Entered) -> Inputs:
    data: Inputs = msgspec.to_builtins(result)
    lists = (key for key in data if key.startswith(("home_", "away_")) and not isinstance(data[key], int))
    return data | {key: sorted(data[key], key=canonical) for key in lists}


def _carried_inputs(season: Season, history: SeasonHistory) -> Inputs:
    """Gives what earlier seasons left, whose settings and squads may never have rolled.

    Field by field, so that a later version can add to the state.
    """
    inputs: Inputs = {f"tables/{key}": table_lines(table) for key, table in history.earlier_tables.items()}
    for club in history.opening.clubs_with_accounts():
        if club.id not in season.clubs or not gives_books(season.clubs[club.id]):
            inputs[f"carried/{club.id}"] = {
                "balance": club.balance,
                "training_points": club.training_points,
                "players": _carried_players(club.players),
                **({"training_plan": club.training_plan} if club.training_plan else {}),
            }
    return inputs | {"released": _carried_players(history.opening.released)}


def _carried_players(players: Iterable[Player]) -> Inputs:
    return {
        p.id: [
            "".join(p.positions),
            p.strength,
            p.age,
            p.wage,
            p.contract,
            *([p.ceiling, p.abilities] if p.ceiling or p.abilities else ()),
        ]
        for p in players
    }


def _entry_inputs(season: Season, played: Played) -> Inputs:
    entry = season.entries[season.index_of(played.id)]
    prize = entry.calendar.prize
    return {
        "version": DIGEST_VERSION,
        "entry": f"{season.id}/{played.id}",
        "seed": played.seed,
        "pairings": sorted(played.fixtures.pairings),
        "byes": played.fixtures.byes,
        "prize": None if prize is None else {"amount": prize},
        "entered": sorted(map(entered_inputs, entry.matchday.entered), key=canonical),
        "postponed": sorted(map(msgspec.to_builtins, entry.matchday.postponed), key=canonical),
        "cancelled": sorted(map(msgspec.to_builtins, entry.matchday.cancelled), key=canonical),
        "tournament": played.seed is not None and _tournament_inputs(season.file, played.id),
        "corrections": [correction_inputs(e.correction) for e in played.events if isinstance(e, Corrected)],
        **{f"orders/{club}": inputs for club, inputs in _bound_orders(played).items()},
    }


def _bound_orders(played: Played) -> dict[str, Inputs]:
    """Gives the inputs of the orders that a digest holds. One with nothing but a statement counts as none.

    From revision 3 so does an empty one, which is what is left when its statement is deleted.
    """
    bound = {}
    for club, order in played.orders.items():
        inputs = order_inputs(order)
        if inputs or (played.revision < 3 and not order.statement):
            bound[club] = inputs
    return bound


def _clubs_at_work(played: Played, files: Mapping[str, ClubFile]) -> list[str]:
    rolled = {side.club for match in played.matches if match.reason is None for side in match.sides}
    ordering = _bound_orders(played) if files else {}
    return [
        club
        for club, file in files.items()
        if club in rolled or club in ordering or (played.kind in BREAKS and not file.amateur)
    ]


def club_inputs(file: ClubFile) -> Inputs:
    data = _without(msgspec.to_builtins(file), "name", "manager", "colours", "crest", "generated_names")
    return _with_squad(data)


def _with_squad(data: Inputs) -> Inputs:
    players = data.get("players", ())
    return data | {
        "players": {str(player["number"]): _without(player, "name", "number") for player in players}
    }


def correction_inputs(correction: Correction) -> Inputs:
    data: Inputs = msgspec.to_builtins(correction)
    data |= {key: True for key in ("manager", "name", "colours", "crest") if key in data}
    if "books" in data:
        data["books"] = _with_squad(data["books"])
    return data | {key: _without(data[key], "name") for key in ("add", "set", "lot") if key in data}


def _without(data: Inputs, *keys: str) -> Inputs:
    return {key: value for key, value in data.items() if key not in keys}
