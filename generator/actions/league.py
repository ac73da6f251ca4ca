"""The league's own keys in `league.yaml`, sealed orders and the clubs' keys."""

from msgspec.structs import replace

from generator.actions.action import (
    Action,
    Answers,
    Choices,
    Parameter,
    Parameters,
)
from generator.actions.parameters import (
    ON_OR_OFF,
    choice,
    line,
    several,
)
from generator.actions.plan import Plan, merged
from generator.actions.values import DISCLOSURES
from generator.i18n.catalogues import languages
from generator.i18n.values import NOTHING, shown
from generator.league import League
from generator.locks.keys import accept_keys, pending_keys
from generator.model.league import FORMAT, LEAGUE_KEYS, LeagueFile
from generator.model.message import LeagueError, Option, Step, _
from generator.proof.sealing import sealing_changes
from generator.storage import layout, scalars
from generator.storage.places import path_of
from generator.storage.scalars import BadValueError
from generator.storage.yaml_editor import Document
from generator.storage.yaml_reader import convert
from generator.storage.yaml_writer import to_plain

REMOVED = "-"
PLAIN_KEYS = [key for key in LEAGUE_KEYS if key != "waiting_list"]  # that has an action of its own
CHOICES: dict[str, Choices] = {
    "language": {code: code for code in languages()},
    "disclosure": DISCLOSURES,
    "proposals": {"yes": _("yes"), "no": _("no")},
}

DISCLOSURE_WARNINGS = {
    "full": _("The site will then show the lineups, orders and dice of all past matches too."),
    "results": _(
        "From now on the league is published only to a private repository. If yours is public, "
        "make it private in its settings first."
    ),
}


def _themes(answers: Answers) -> Choices:
    folders = layout.listing(answers.league.root, "themes", [], strict=False)
    return {REMOVED: _("The tool's own"), **{key[:-1]: key[:-1] for key in folders if key.endswith("/")}}


def _key(key: str) -> Parameter[object]:
    """Makes the parameter for a key of `league.yaml` from its description."""

    def read(typed: str) -> object:
        if typed.strip() in (REMOVED, NOTHING) and key != "title":
            return REMOVED
        file, faults = convert({"format": str(FORMAT), "title": "-", key: typed}, LeagueFile)
        if file is None:
            raise BadValueError(faults[0][1])
        return getattr(file, key)

    about, choices = LEAGUE_KEYS[key], _themes if key == "theme" else CHOICES.get(key)
    parameter = (
        choice(about.label, about.help, choices) if choices else line(about.label, about.help, "text", read)
    )
    return parameter.optional("any").showing(lambda answers: shown(getattr(answers.league.file, key)))


class LeagueKeys(Answers):
    keys = Parameters[object]({key: _key(key) for key in PLAIN_KEYS})

    def plan(self) -> Plan:
        league = self.league
        plan = _with_keys(
            league, {key: None if value == REMOVED else value for key, value in self.keys.items()}
        )
        if self.keys.get("timezone", league.file.timezone) != league.file.timezone:
            plan = merged(plan, _with_locked_deadlines(league))
        disclosure = str(self.keys.get("disclosure", league.file.disclosure))
        if disclosure == league.file.disclosure:
            return plan
        sealing = sealing_changes(league.root, disclosure) if league.current.proof.seals else {}
        return merged(plan, Plan(sealing, notes=(DISCLOSURE_WARNINGS[disclosure],)))


KEYS = Action(
    "league",
    _("Title, forum and other details of the league"),
    _("Set the league's title, language, GM, forum and the like. A dash removes a value."),
    LeagueKeys,
)


class SiteAddress(Answers):
    url = line(LEAGUE_KEYS["base_url"].label, _("Such as https://example.org/liga/"), "url", scalars.url)

    def plan(self) -> Plan:
        return _with_keys(self.league, {"base_url": self.url})


BASE_URL = Action(
    "base-url",
    _("Set the site's address"),
    _("Set the site's address, which posts and feeds link to."),
    SiteAddress,
)


class SealingAnswers(Answers):
    switched = ON_OR_OFF

    def plan(self) -> Plan:
        league, is_on = self.league, self.switched == "on"
        changes = sealing_changes(league.root, league.file.disclosure, is_on)
        if is_on == league.current.proof.seals:
            return Plan(changes, summary=(_("The league gets its key."),) if changes else ())
        if not is_on:
            return Plan(changes, summary=(_("The order form no longer seals orders."),))
        advice = _(
            "Only an entry with a deadline takes sealed orders; set them with: {step}",
            step=Step("gm dates", (Option("weekly"),)),
        )
        notes = () if all(entry.calendar.deadline for entry in league.unplayed) else (advice,)
        return Plan(changes, notes=notes, summary=(_("The order form seals orders from now on."),))


SEALING = Action(
    "sealing",
    _("Switch sealed orders on or off"),
    _("Let the order form seal orders, so that managers can post them in the open."),
    SealingAnswers,
    is_used=lambda league: league.current.proof.sealing is not None,
)


class AcceptedKeys(Answers):
    def _pending(self) -> Choices:
        if not (keys := {key.code: key.question for key in pending_keys(self.league)}):
            raise LeagueError(_("no key is waiting to be accepted"))
        return keys

    codes = several(
        _("Which keys?"), _("The key's code, as the manager's text shows it; or all."), _pending
    ).named("key")

    def plan(self) -> Plan:
        effect = accept_keys(self.league, self.codes)
        return Plan(effect.changes, summary=tuple(effect.notes))


ACCEPT_KEY = Action(
    "accept-key",
    _("Accept a club's key"),
    _("Accept a club's first or new key for sealed orders. It replaces the old one."),
    AcceptedKeys,
    fits=lambda _league: _("A key is waiting."),
)


def _with_keys(league: League, values: dict[str, object]) -> Plan:
    document = Document(league.root, "league.yaml")
    for key, plain in values.items():
        document.set(key, plain)
    return Plan(document.change())


def _with_locked_deadlines(league: League) -> Plan:
    """Plans each locked deadline with its offset, so that it is the same moment in any time zone."""
    changes: dict[str, str | None] = {}
    for season in league.history.seasons:
        fixed = {}
        for place, entry in enumerate(season.calendar):
            lock = season.proof.entries[entry.id].lock
            if lock and lock.terms.deadline != entry.deadline:
                fixed[place] = replace(entry, deadline=lock.terms.deadline)
        if fixed:
            document = Document(league.root, path_of("calendar", season.id))
            for place, entry in fixed.items():
                document.set("deadline", to_plain(entry)["deadline"], place)
            changes.update(document.change())
    return Plan(changes)
