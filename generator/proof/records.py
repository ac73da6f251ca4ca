"""The record of a played entry, `results.yaml`, and how it differs from the replay.

docs/reference/records.md defines it. Every scalar in a record is text, so its digest is the same however its
YAML is laid out.
"""

from collections.abc import Iterator, Mapping

from generator.engine.table import is_played_in
from generator.model.competition import BREAKS
from generator.model.events import KeyPath, Move, Payment
from generator.model.history import Played, SeasonHistory
from generator.model.league import Season
from generator.model.lock import Locks
from generator.model.match import Match, Side
from generator.model.message import Message, Problem, _
from generator.proof.digests import CARRIED_PARTS, Inputs, digest, lock_inputs, season_inputs, table_lines
from generator.storage.folders import Readable
from generator.storage.places import path_of, problem_at
from generator.storage.scalars import shortened
from generator.storage.yaml_reader import Tree
from generator.storage.yaml_writer import dump

Record = dict[str, Tree]
RECORD_FORMAT = "1"
PART_DIGITS = 12  # enough to tell which part changed; `inputs` binds them all in full
HEADER = "# The published record. Never edit it: `united verify` compares it with the replay.\n"
Difference = tuple[KeyPath, Message]
PART_NAMES = {
    "pairings": _("the pairings"),
    "byes": _("the cup's byes (an amateur club that was added later needs a `field` in the first round)"),
    "prize": _("the prize"),
    "training_plans": _("which clubs have a new manager"),
    "entered": _("the entered results"),
    "postponed": _("the postponements"),
    "cancelled": _("the cancelled matches"),
    "divisions": _("the divisions"),
    "tournament": _("the tournament in season.yaml"),
    "group lot": _("the lot"),
    "corrections": _("the corrections"),
    "rules": _("the rules in season.yaml (a later change is a correction)"),
    "locks": _("the locks"),
    "previous": _("the record before it"),
    "setup": _("the settings or club files of an earlier season"),
    "released": _("the released players as this season took them over"),
    "members": _("the league's clubs"),
}
TABLE_CHANGED = _("the table after it has changed; was `lot` edited, or a club added or removed?")


def season_records(
    season: Season,
    history: SeasonHistory,
    previous: str | None,
    start: int = 0,
    locks: Mapping[str, Locks] | None = None,
) -> dict[str, Record]:
    """Gives the record that each played entry from `start` on should have.

    `previous` is the digest before it.
    """
    records = {}
    for played, inputs in zip(history.played[start:], season_inputs(season, history, start), strict=True):
        records[played.id] = _record(played, inputs | lock_inputs((locks or {}).get(played.id, ())), previous)
        previous = str(records[played.id]["digest"])
    return records


def own_digest(record: Record) -> str:
    return digest({key: value for key, value in record.items() if key != "digest"})


def record_text(record: Record) -> str:
    return HEADER + dump(record | {key: int(str(record[key])) for key in ("format", "engine")})


def _record(played: Played, inputs: Inputs, previous: str | None) -> Record:
    record: Record = {"format": RECORD_FORMAT, "engine": str(played.revision), "matchday": inputs["entry"]}
    parts = {
        part: digest(value)[:PART_DIGITS]
        for part, value in inputs.items()
        if part not in ("version", "entry", "seed")
    }
    optional: dict[str, Tree | None] = {
        "seed": played.seed,
        "matches": [_match(match) for match in sorted(played.matches, key=lambda match: match.home.club)],
        "moves": [_move(event) for event in played.events if isinstance(event, Move)],
        "payments": [*_payments(played)],
        # Not without a seed: a league that moved in may still add the settings that rank its results.
        "table": None if played.seed is None else [*table_lines(played.table)],
        "tables": None if played.seed is None else [*_other_tables(played)],
        "parts": [f"{part} {short}" for part, short in sorted(parts.items())],
        "inputs": digest(inputs),
        "previous": previous,
    }
    record |= {key: value for key, value in optional.items() if value}
    return record | {"digest": own_digest(record)}


def _other_tables(played: Played) -> Iterator[str]:
    """Gives the lower divisions or the groups that this entry is played in."""
    for table in played.tables[1:]:
        if is_played_in(table, played.stage):
            yield from (f"{line} {table.group or table.competition}" for line in table_lines(table.rows))


def _match(match: Match) -> Tree:
    home, away = match.sides
    result: Record = {"home": home.club, "away": away.club, "score": f"{home.goals}:{away.goals}"}
    if home.shootout is not None:
        result["shootout"] = f"{home.shootout}:{away.shootout}"
    # An entered result's details are inputs already.
    if match.reason is None and (events := [*_events(home), *_events(away)]):
        result["events"] = [*events]
    return result


def _events(side: Side) -> Iterator[str]:
    club = side.club
    yield from (f"{club} {goal.who.number} goal minute {goal.minute}" for goal in side.scorers or ())
    yield from (f"{club} {who.number} yellow" for who in side.yellow or ())
    yield from (f"{club} {red.who.number} red minute {red.minute} ban {red.ban}" for red in side.red or ())
    yield from (
        f"{club} {hurt.who.number} injured minute {hurt.minute} out {hurt.length}"
        for hurt in side.injured or ()
    )


def _move(move: Move) -> Tree:
    player = move.player
    places = [f"{word} {club}" for word, club in (("from", move.source), ("to", move.target)) if club]
    return " ".join([player.id, "".join(player.positions), str(player.strength), move.reason, *places])


def _payments(played: Played) -> Iterator[str]:
    """Gives a break's ledger lines; a matchday's follow from its inputs."""
    if played.kind in BREAKS and played.seed is not None:
        yield from (f"{e.club} {e.reason} {e.amount}" for e in played.events if isinstance(e, Payment))


def season_differences(
    root: Readable,
    season: str,
    stored: Mapping[str, Tree],
    replayed: Mapping[str, Record],
    *,
    after_a_change: bool,
) -> list[Problem]:
    """Compares the records with the replay.

    One change alters every later record, so those are named only for changes of their own.
    """
    problems: list[Problem] = []
    for entry, record in stored.items():
        if record == replayed.get(entry):
            continue
        if entry not in replayed:
            found: list[Difference] = [
                ((), _("has a record, but the replay does not reach it: its seed or results are gone"))
            ]
        else:
            found = [
                *_differences(_as_record(record), replayed[entry], is_first=not (problems or after_a_change))
            ]
        for path, message in found:
            named = _("{entry}: {difference}", entry="/".join((season, entry)), difference=message)
            problems.append(problem_at(root, path_of("results", season, entry), path, named))
        if problems and entry not in replayed:
            break
    return problems


def record_differences(old: Tree, new: Tree, *, is_first: bool) -> list[Message]:
    """Gives what was changed between two records of one entry."""
    return [message for _path, message in _differences(_as_record(old), _as_record(new), is_first=is_first)]


def _as_record(record: Tree) -> Record:
    return record if isinstance(record, dict) else {}


def _differences(stored: Record, replayed: Record, *, is_first: bool) -> Iterator[Difference]:
    causes = [*_input_differences(stored, replayed, is_first=is_first)]
    if own_digest(stored) != stored.get("digest"):
        causes.append((("digest",), _("the record was edited: it no longer fits its own digest")))
    yield from causes
    if not (causes or is_first):
        return
    results = [*_result_differences(stored, replayed)]
    yield from results
    if causes or results:
        return
    if places := [*_table_differences(stored, replayed)]:
        yield ("table",), TABLE_CHANGED
        yield from places
    elif stored.get("previous") != replayed.get("previous"):
        yield ("previous",), _("the record before this one is not the one that it was written after")
    else:
        keys = sorted(
            key for key in {*stored, *replayed} - {"digest"} if stored.get(key) != replayed.get(key)
        )
        yield (keys[0],), _("the record and the replay differ in {keys}", keys=", ".join(keys))


def _input_differences(stored: Record, replayed: Record, *, is_first: bool) -> Iterator[Difference]:
    old_parts = [*_parts(stored)]
    for part, message in changed_inputs(stored, replayed, is_first=is_first):
        if part == "seed":
            yield ("seed",), message
        elif part in old_parts and part in _parts(replayed):
            yield ("parts", old_parts.index(part)), message
        else:
            yield ("parts",), message


def changed_inputs(old: Record, new: Record, *, is_first: bool) -> Iterator[tuple[str, Message]]:
    """Gives each part of an entry's inputs in which two records differ. It tells nothing of a result."""
    if old.get("seed") != new.get("seed"):
        was, now = (shortened(str(record.get("seed", ""))) for record in (old, new))
        yield "seed", _("the seed was “{old}” and is now “{new}”", old=was, new=now)
    old_parts, new_parts = _parts(old), _parts(new)
    for part in sorted({*old_parts, *new_parts}):
        is_its_own = is_first or part.partition("/")[0] not in CARRIED_PARTS
        if is_its_own and old_parts.get(part) != new_parts.get(part):
            name = part_name(part)
            if part not in new_parts:
                yield part, _("removed since it was played: {part}", part=name)
            elif part not in old_parts:
                yield part, _("added since it was played: {part}", part=name)
            else:
                yield part, _("changed since it was played: {part}", part=name)


def _parts(record: Record) -> dict[str, str]:
    return dict(line.partition(" ")[::2] for line in _lines(record, "parts"))


def part_name(part: str) -> Message | str:
    folder, _slash, club = part.partition("/")
    if folder == "orders":
        return _("the order of {club}", club=club)
    if folder == "tables":
        return _("the final table of season {season} (see its `rules`, `lot` and clubs)", season=club)
    if folder == "carried":
        return _("the squad, money or TP that {club} brought from the season before", club=club)
    return (
        _("the club file of {club}", club=club)
        if folder == "clubs"
        else PART_NAMES.get(part, shortened(part))
    )


def _result_differences(stored: Record, replayed: Record) -> Iterator[Difference]:
    old_matches, new_matches = _matches(stored), _matches(replayed)
    for name in dict.fromkeys([*old_matches, *new_matches]):
        old, new = old_matches.get(name, {}), new_matches.get(name, {})
        path: KeyPath = ("matches", [*old_matches].index(name)) if old else ("matches",)
        if _score(old) != _score(new):
            yield path, _differing(name, _score(old), _score(new))
        elif old != new:
            yield from (
                (path, _("{entry}: {difference}", entry=name, difference=line))
                for line in _listed(old, new, "events")
            )
    for key in ("moves", "payments"):
        yield from (((key,), line) for line in _listed(stored, replayed, key))


def _table_differences(stored: Record, replayed: Record) -> Iterator[Difference]:
    old, new = _places(stored), _places(replayed)
    for club in dict.fromkeys([*old, *new]):
        if old.get(club) != new.get(club):
            was, now = (places.get(club, _("no place in the table")) for places in (old, new))
            message = _differing(club, was, now)
            yield ("table", [*old].index(club)) if club in old else ("table",), message


def _differing(what: str, old: Message | str, new: Message | str) -> Message:
    return _("{match}: the record has {old}, the replay gives {new}", match=what, old=old, new=new)


def _places(record: Record) -> dict[str, Message]:
    lines = _lines(record, "table") + _lines(record, "tables")
    rows = ([*map(shortened, line.split())] for line in lines)
    return {
        row[1]: _("rank {rank} (points: {points})", rank=row[0], points=row[2])
        for row in rows
        if len(row) >= 3
    }


def _listed(stored: Record, replayed: Record, key: str) -> Iterator[Message]:
    old, new = _lines(stored, key), _lines(replayed, key)
    if only := [shortened(line) for line in old if line not in new]:
        yield _("only in the record: {lines}", lines="; ".join(only))
    if only := [line for line in new if line not in old]:
        yield _("only in the replay: {lines}", lines="; ".join(only))


def _lines(record: Record, key: str) -> list[str]:
    lines = record.get(key, [])
    return [str(line) for line in lines] if isinstance(lines, list) else []


def _matches(record: Record) -> dict[str, Record]:
    matches = record.get("matches", [])
    found = [match for match in matches if isinstance(match, dict)] if isinstance(matches, list) else []
    return {shortened(f"{match.get('home')} – {match.get('away')}"): match for match in found}


def _score(match: Record) -> str:
    return shortened(
        f"{match.get('score', '–')}" + (f" ({match['shootout']})" if "shootout" in match else "")
    )
