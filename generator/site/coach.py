"""What the order form's coach knows: squads, published orders, and the rules as tables.

One script holds it for all clubs. It is made from the history without its secrets.
"""

from collections.abc import Iterable
from statistics import fmean

from msgspec import to_builtins

from generator.engine.foresight import looking_ahead
from generator.engine.incidents import injury_length
from generator.engine.shots import MOST_KICKS
from generator.engine.strength import effect
from generator.i18n.competitions import entry_title
from generator.model.competition import BREAKS
from generator.model.history import History, SeasonHistory, Upcoming
from generator.model.match import Team
from generator.model.player import Player
from generator.model.rules import Rules
from generator.model.state import Club
from generator.model.units import LINES
from generator.odds.goals import DECIMALS, tables_for
from generator.odds.habits import habit_of, latest_teams, standard_club, usual_habits
from generator.site.filters import Wording

Data = dict[str, object]


def coach_data(history: History, words: Wording) -> Data:
    """Gives what static/rules-odds.js needs for each coming date of the season."""
    season = history.current
    unplayed = season.calendar[len(season.played) :] if season.upcoming else ()
    dates = [looking_ahead(season, entry.id) for entry in unplayed if entry.kind not in BREAKS]
    clubs = season.upcoming.state.clubs if season.upcoming and dates else {}
    all_rules: list[Rules] = []  # more than one if the GM has announced a change
    for date in dates:
        if date.state.rules not in all_rules:
            all_rules.append(date.state.rules)
    teams = latest_teams(season.played, clubs)
    return {
        "proposals": history.league.proposals,
        "settings": [settings_data(rules, clubs.values()) for rules in all_rules],
        "dates": {f"{season.id}/{date.id}": _date(date, all_rules.index(date.state.rules)) for date in dates},
        "clubs": {
            club.id: {
                "name": club.name,
                "orders": [
                    {"when": _when(season, entry_id, words), **published_order(team, club)}
                    for entry_id, team in teams[club.id]
                ],
            }
            for club in clubs.values()
        },
    }


def _date(date: Upcoming, settings: int) -> Data:
    absent = {}
    for club in date.state.clubs.values():
        if numbers := [player.number for player in club.players if not player.is_fit]:
            absent[club.id] = numbers
    return {
        "settings": settings,
        "knockout": date.stage.knockout,
        "home_points": date.stage.home_points,
        "traces": date.stage.traces,
        "pairings": date.fixtures.pairings,
        "absent": absent,
    }


def _when(season: SeasonHistory, entry_id: str, words: Wording) -> str:
    return words.say(entry_title(season, entry_id))


def published_order(team: Team, club: Club) -> Data:
    """Gives a team that was played as an order for today's squad. Those who have left have no number."""
    numbers = {player.id: player.number for player in club.players}
    for players in team.eleven.values():
        numbers |= {player.id: player.number for player in players if player.youth}
    order = {
        "lineup": {line: [numbers.get(player.id) for player in team.eleven[line]] for line in LINES},
        "effort": team.effort,
        "effort_points": {line: points for line, points in team.effort_points.items() if points},
        "penalties": [numbers[ref] for ref in team.takers if ref in numbers],
        "bench": [numbers[ref] for ref in team.bench if ref in numbers],
    }
    return {"order": order, "habit": habit_of(team)._asdict()}


# What depends on the settings


def settings_data(rules: Rules, clubs: Iterable[Club]) -> Data:
    """Gives the tables and the squads under these rules. A typical squad stands in for an unknown one."""
    return {
        "tables": _tables(rules),
        "squads": {club.id: [_player(player, rules) for player in club.players] for club in clubs},
        "typical": [_player(player, rules) for player in standard_club(rules).players],
    }


def _tables(rules: Rules) -> Data:
    tables, efforts = tables_for(rules), range(rules.effort.max + 1)
    cards: list[list[Data]] = [[], []]  # at home and away, by effort
    for effort in efforts:
        for rows, risks in zip(cards, tables.risks(effort, effort), strict=True):
            rows.append({key: _short(getattr(risks, key)) for key in ("yellows", "reds", "any_red")})
    injuries = []  # by both efforts together
    for both in range(2 * rules.effort.max + 1):
        risks = tables.risks(both // 2, both - both // 2)[0]
        injuries.append({"expected": _short(risks.injuries), "any": _short(risks.any_injury)})
    arrays = ("forwards", "unblocked", "leftover", "shot", "penalty")
    return {
        **{name: getattr(tables, name).round(DECIMALS).tolist() for name in arrays},
        "per_lead": tables.per_lead,
        "cards": cards,
        "injuries": injuries,
        "minutes": rules.minutes,
        "midfield_percent": rules.chances.midfield_percent,
        "award_die": rules.penalties.award_die,
        "kicks": rules.cup.kicks,
        "most_kicks": MOST_KICKS,
        "points": to_builtins(rules.points),
        "red_ban": _short(fmean(map(int, rules.cards.ban_lengths))),
        "yellow_ban": rules.cards.yellow_ban,
        "injury_length": _short(fmean(map(int, rules.injuries.lengths))),
        "usual_habits": [habit._asdict() for habit in usual_habits(rules.formations, rules.effort.max)],
    }


def _player(player: Player, rules: Rules) -> Data:
    """Gives what counts of him in a match. What is usual is left out."""
    record: Data = {
        "number": player.number,
        "positions": player.positions,
        "strength": player.strength,
        "keeper": player.is_keeper,
    }
    if player.ceiling:
        record["ceiling"] = player.ceiling
    if rules.cards.yellow_ban and (player.yellow + 1) % rules.cards.yellows_per_ban == 0:  # IV.7.4
        record["booked"] = True
    if abilities := [rules.abilities[key] for key in player.abilities if key in rules.abilities]:
        lengths = [injury_length(player, int(digit), rules) for digit in rules.injuries.lengths]
        record |= {
            "line_bonus": {line: sum(own.strength.get(line, 0) for own in abilities) for line in LINES},
            "penalties": effect(player, rules, "penalties"),
            "injury_length": _short(fmean(lengths)),
        }
    return record


def _short(figure: float) -> float:
    return round(figure, DECIMALS)
