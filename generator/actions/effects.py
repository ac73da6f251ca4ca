"""What a change does, found by comparing the league before and after it. No die is rolled for this."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from generator.actions.action import Text
from generator.actions.plan import Plan, reopened, rules_for_next_season, state_at
from generator.actions.values import (
    ABILITY_EFFECTS,
    DISCLOSURES,
    SWITCHES,
    pairings_shown,
    player_fields,
    when_shown,
)
from generator.engine.season import announced_tables
from generator.i18n.competitions import competition_name, entry_title, table_name
from generator.i18n.events import match_name, verdict
from generator.i18n.language import entry_name, listed
from generator.i18n.values import NOTHING, ranges_shown, setting_shown, shown
from generator.league import League
from generator.model.competition import CUP, competition_of
from generator.model.league import LEAGUE_KEYS, PLAYER_FIELDS
from generator.model.message import Message, _
from generator.model.player import Player
from generator.model.rules import SETTINGS, Rules
from generator.model.state import State


class Fact(NamedTuple):
    key: str
    name: Text
    value: Text
    is_detail: bool = False  # of a club, player or entry that comes or goes, one line says enough
    is_part: bool = False  # it is named when its entry comes, but not when that goes


class _Owned(NamedTuple):
    player: Player
    owner: Text
    is_amateur: bool


def effects(before: League, after: League, plan: Plan) -> list[Message]:
    """Gives a line for each thing that changes; none if nothing does."""
    after = reopened(after) if after.unrecorded.keys() - before.unrecorded.keys() else after
    names = {club.id: club.name for club in before.current.state.clubs.values()}
    old_state, new_state = _state(before, plan.entry), _state(after, plan.entry)
    old, new = _facts(before, old_state, names), _facts(after, new_state, names)
    old_players, new_players = _owned(_renamed(old_state, names)), _owned(_renamed(new_state, names))
    old |= {fact.key: fact for fact in _players(old_players, new_players)}
    new |= {fact.key: fact for fact in _players(new_players, old_players)}
    if before.season.file.next_season != after.season.file.next_season:
        for facts, league in ((old, before), (new, after)):
            facts |= {
                setting.key: setting for setting in _settings(rules_for_next_season(league), _("next season"))
            }
    lines = []
    for key, fact in (old | new).items():
        was, now = (facts[key].value if key in facts else NOTHING for facts in (old, new))
        is_unsaid = (key not in new and (fact.is_detail or fact.is_part)) or (
            key not in old and fact.is_detail
        )
        if was != now and not is_unsaid:
            lines.append(Message("{name}: {was} → {now}", {"name": fact.name, "was": was, "now": now}))
    return lines


def _state(league: League, entry_id: str | None) -> State:
    upcoming = league.current.upcoming
    return state_at(league, entry_id or (upcoming.id if upcoming else ""))


def _renamed(state: State, names: dict[str, str]) -> State:
    """Gives the clubs the `names` that they had, or a new name would seem to change all their players too."""
    clubs = {key: replace(club, name=names.get(key, club.name)) for key, club in state.clubs.items()}
    return replace(state, clubs=clubs)


def _facts(league: League, real: State, names: dict[str, str]) -> dict[str, Fact]:
    """Gives all that an action may change, except the players, by key."""
    state = _renamed(real, names)
    facts = []
    for key, about in LEAGUE_KEYS.items():
        value = getattr(league.file, key)
        facts.append(
            Fact(f"/{key}", about.label, DISCLOSURES[value] if key == "disclosure" else shown(value))
        )
    facts += _settings(state.rules)
    facts += _competitions(league, state)
    facts += _calendar(league, state)
    facts += _decisions(league, state)
    facts += _clubs(state)
    for club in real.clubs.values():
        facts.append(_fact(club.id, state.clubs[club.id].name, _("name"), club.name, is_detail=True))
    facts += _tables(league, state)
    return {fact.key: fact for fact in facts}


def _settings(rules: Rules, *when: Message) -> Iterator[Fact]:
    for name, setting in SETTINGS.items():
        value, label = setting.value(rules), listed([*when, setting.label])
        if name == "abilities":
            for key, ability in value.items():
                about = partial(_fact, f"{when}{name}.{key}", listed([label, ability.name]))
                for effect, (words, _help) in ABILITY_EFFECTS.items():
                    yield about(words, shown(getattr(ability, effect) or None))
        elif name.startswith("tables."):
            yield from (
                _fact(f"{when}{name}", label, str(key), ranges_shown(row)) for key, row in value.items()
            )
        else:
            yield Fact(f"{when}{name}", label, setting_shown(setting, value))


def _competitions(league: League, state: State) -> Iterator[Fact]:
    current = league.current

    def names(clubs: tuple[str, ...]) -> Text:
        return shown(sorted(state.clubs[club].name for club in clubs))

    for competition in current.competitions:
        about = partial(_fact, f"/{competition.id}", competition_name(competition, current))
        yield about(_("clubs"), names(competition.clubs))
        yield about(_("name"), shown(competition.name), is_detail=True)
        for key, label in SWITCHES.items() if competition.kind == "cup" and competition.entries else ():
            yield about(label, shown(getattr(current.stage(competition.entries[0]), key)), is_detail=True)
        for tournament in (found for found in current.file.tournaments if found.id == competition.id):
            yield from (
                about(_("Group {name}", name=name), names(clubs)) for name, clubs in tournament.groups.items()
            )
            yield about(_("groups to be drawn"), shown(tournament.draw_groups or None))
            yield about(_("Clubs that advance from each group"), shown(tournament.advance), is_detail=True)


def _calendar(league: League, state: State) -> Iterator[Fact]:
    language, entries = league.file.language, league.current.calendar
    for place, entry in enumerate(entries):
        about = partial(_fact, entry.id, _title(league, entry.id))
        # Counted among the matchdays, so that an entry does not seem to move when another is added.
        days = [
            earlier.id for earlier in entries[:place] if earlier.kind == "league" and earlier.id[-1].isdigit()
        ]
        follows = _("after {entry:entry}", entry=days[-1]) if days else _("before the league")
        yield about(
            _("in the calendar"), _("yes") if entry.kind == "league" and entry.id[-1].isdigit() else follows
        )
        parts = (
            about(_("date"), when_shown(entry.date, language)),
            about(_("deadline"), when_shown(entry.deadline, language)),
            about(_("matches"), pairings_shown(entry.matches, state)),
        )
        yield from (part._replace(is_part=True) for part in parts)
        if league.current.stage(entry.id).prizes:
            prize = state.rules.cup.prize if entry.prize is None else entry.prize
            yield about(_("prize money"), shown(prize, "money"), is_detail=True)


def _decisions(league: League, state: State) -> Iterator[Fact]:
    for entry in league.unplayed:
        about, file = partial(_fact, entry.id, _title(league, entry.id)), entry.matchday
        fixtures = league.current.fixtures.get(entry.id)
        outcomes = dict.fromkeys(fixtures.pairings if fixtures else entry.calendar.matches, _("to be rolled"))
        for items in (fixtures.forfeits if fixtures else (), file.entered, file.postponed, file.cancelled):
            outcomes |= {(item.home, item.away): verdict(item) for item in items}
        for pairing, outcome in outcomes.items():
            yield about(match_name(*pairing, state.clubs), outcome, is_detail=True)
        for veto in (correction.veto for correction in file.corrections if correction.veto):
            one, other = (state.clubs[club].name for club in sorted(veto))
            yield about(_("deal between {one} and {other}", one=one, other=other), _("vetoed"))
        for lot in (correction.lot for correction in file.corrections if correction.lot):
            facts = listed([shown(lot.positions), _("strength {n}", n=lot.strength), shown(lot.age, "years")])
            yield about(_("{name} at auction", name=lot.name), facts)


def _clubs(state: State) -> Iterator[Fact]:
    for club in state.clubs.values():
        if club.amateur:
            count, strength = len(club.players), shown(sorted({player.strength for player in club.players}))
            squad = _("amateur club, {count} players of strength {strength}", count=count, strength=strength)
            yield Fact(club.id, club.name, squad)
        about = partial(_fact, club.id, club.name, is_detail=True)
        yield about(_("Colours"), shown(club.colours))
        yield about(_("crest"), shown(club.crest))
        yield about(_("withdrawn"), shown(club.withdrawn))
        yield about(_("manager"), shown(club.manager), is_detail=False)
        yield about(_("account"), shown(club.balance, "money"))
        yield about(_("TP"), Message("{value:tp}", {"value": club.training_points}))


def _tables(league: League, state: State) -> Iterator[Fact]:
    for table in announced_tables(league.current):
        for row in table.rows:
            name = state.clubs[row.club].name
            where = listed([name, table_name(table, league.current)]) if table.group else name
            about = partial(_fact, f"{table.competition}/{row.club}", where, is_detail=True)
            yield about(_("points in the table"), str(row.points))
            yield about(_("goals in the table"), f"{row.goals_for}:{row.goals_against}")


def _owned(state: State) -> dict[str, _Owned]:
    found = {}
    for club in (None, *state.clubs.values()):
        owner = club.name if club else _("without a club")
        for player in club.players if club else state.released:
            found[player.id] = _Owned(player, owner, bool(club and club.amateur))
    return found


def _players(players: dict[str, _Owned], others: dict[str, _Owned]) -> Iterator[Fact]:
    """Describes only the players who differ from the `others`, since a league has hundreds."""
    for player_id, owned in players.items():
        if owned != others.get(player_id):
            about = partial(_fact, player_id, owned.player.name)
            yield about(_("club"), owned.owner, is_detail=owned.is_amateur)
            for field, value in player_fields(owned.player).items():
                yield about(PLAYER_FIELDS[field].label, value, is_detail=True)


def _title(league: League, entry_id: str) -> Message:
    """Names an entry; a cup round by its number, since a new field makes another one the final."""
    return entry_name(entry_id) if competition_of(entry_id) == CUP else entry_title(league.current, entry_id)


def _fact(subject: str, name: Text, aspect: Text, value: Text, *, is_detail: bool = False) -> Fact:
    return Fact(f"{subject}/{aspect}", listed([name, aspect]), value, is_detail)
