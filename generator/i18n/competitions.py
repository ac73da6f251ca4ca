"""What competitions, their tables and their rounds are called."""

from generator.i18n.language import entry_name, listed, say, tournament_name
from generator.model.competition import CUP, PLAYOFF, is_replay_date, number_of
from generator.model.history import Competition, SeasonHistory, Table
from generator.model.message import Message, _

LAST_ROUNDS = (_("Final"), _("Semi-finals"), _("Quarter-finals"), _("Round of 16"))


def season_title(season_id: str, language: str) -> str:
    return say(_("Season {id}", id=season_id.lstrip("0") or season_id), language)


def competition_name(competition: Competition, season: SeasonHistory) -> Message:
    if competition.name:
        return listed([competition.name])
    if competition.kind == "cup":
        return listed([tournament_name(competition.id)])
    return _("Division {level}", level=competition.level) if len(season.divisions) > 1 else _("League")


def table_name(table: Table, season: SeasonHistory) -> Message:
    """Names a division or group. A group that has a longer name than A or 12 keeps it."""
    if table.group is None:
        return competition_name(season.competition(table.competition), season)
    return _("Group {name}", name=table.group) if len(table.group) <= 2 else listed([table.group])


def round_name(season: SeasonHistory, entry_id: str) -> Message:
    """Names a tournament's entry, without the tournament."""
    stage, number = season.stage(entry_id), number_of(entry_id)
    if not stage.knockout:
        return _("Group matchday {number}", number=number)
    rounds = season.competition(stage.competition).rounds
    place = next(place for place, cup_round in enumerate(rounds) if number_of(cup_round.entry) == number)
    left = rounds[place].left
    return LAST_ROUNDS[left] if left < len(LAST_ROUNDS) else _("Round {number}", number=place + 1)


def entry_title(season: SeasonHistory, entry_id: str) -> Message:
    """Names an entry. The cup's rounds go by number, as in every message; other tournaments' by stage."""
    stage = season.stage(entry_id)
    if stage.competition == CUP or stage.form not in ("groups", "knockout"):
        return entry_name(entry_id)
    name = competition_name(season.competition(stage.competition), season)
    title = name if stage.competition == PLAYOFF else listed([name, round_name(season, entry_id)], ": ")
    return _("{entry} (postponed)", entry=title) if is_replay_date(entry_id) else title
