"""The rulebook as it holds for a league's next entry, with what has changed and what is coming."""

from collections import defaultdict
from pathlib import Path

from generator.files.cache import Memo
from generator.i18n.competition_names import competition_name
from generator.i18n.values import shown
from generator.model.competition import PLAYOFF
from generator.model.history import History
from generator.model.message import Message, _
from generator.model.settings import SETTINGS
from generator.publish.rulebook import Rulebook, render_rulebook
from generator.publish.rulebook.particulars import Particulars
from generator.stats.announced import SettingStep, setting_history
from generator.stats.books import latest_state


def league_rulebook(root: Path, history: History, language: str, memo: Memo | None = None) -> Rulebook:
    season = history.current
    state = latest_state(season)
    tournaments = [
        (competition_name(each, season), season.stage(each.entries[0]))
        for each in season.competitions
        if each.kind == "cup" and each.entries and each.id != PLAYOFF
        if each.id != "cup" or each.tables
    ]
    particulars = Particulars(
        full_disclosure=history.league.disclosure == "full",
        divisions=len(season.divisions) > 1,
        sealed=season.proof.seals,
        exceptional_players=any(player.ceiling for club in state.clubs.values() for player in club.players),
        tournaments=tournaments,
        changes=_changes(history),
    )
    return render_rulebook(root, state.rules, language, particulars, memo)


def _changes(history: History) -> dict[str, list[Message]]:
    """So that an old report's link to a rule leads to the number that held then."""
    titles = {season.id: season.file.title for season in history.seasons}
    changes = defaultdict(list)
    for name, steps in setting_history(history.seasons).items():
        setting = SETTINGS[name]
        for step in steps:
            values: dict[str, object] = {"setting": setting.label, "when": _when(step, titles)}
            values |= {"old": shown(step.old, setting.unit), "new": shown(step.new, setting.unit)}
            coming = _("Coming: {setting} changes from {old} to {new}, starting with {when}.", **values)
            past = _("{setting}: {new} since {when}; before that, {old}.", **values)
            changes[setting.anchor].append(coming if step.is_coming else past)
    return changes


def _when(step: SettingStep, titles: dict[str, str]) -> Message:
    if step.season is None:
        return _("the next season")
    if step.entry is None:
        return Message("{season}", {"season": titles[step.season]})
    return Message("{entry:entry} ({season})", {"entry": step.entry, "season": titles[step.season]})
