"""Founding a league, with its first season."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Literal

from generator.actions.next_season import read_day
from generator.actions.operation import Input, Operation, Outcome
from generator.hosting.scaffold import league_scaffold
from generator.hosting.schedule import calendar_rounds
from generator.i18n.catalogues import languages
from generator.i18n.competitions import season_title
from generator.model.competition import Division
from generator.model.league import FORMAT, CalendarEntry, ClubFile, LeagueFile, SeasonFile
from generator.model.message import LeagueError, Message, Option, Step, _
from generator.model.rules import NEW_LEAGUE, Rules, changed
from generator.model.units import DEFAULT_LANGUAGE, Language
from generator.proof.sealing import sealing_changes
from generator.seasons.calendar import (
    FIRST_SEASON,
    division_lines,
    preseason_cup,
    season_files,
    split_evenly,
)
from generator.seasons.clubs import NamedClub, fictional_clubs, named_clubs
from generator.seasons.rhythm import WEEK
from generator.storage import layout, scalars
from generator.storage.places import path_of
from generator.storage.scalars import BadValueError
from generator.storage.transaction import PLAN, commit, exclusive
from generator.storage.yaml_reader import read_yaml

USUAL_CLUBS, MOST_CLUBS = 10, 24  # in one division
MOST_DIVISIONS = 8

Disclosure = Literal["full", "results"]
USUAL_DISCLOSURE: Disclosure = "full"  # IV.11
WHAT_TO_SHOW = _("What shall the site show? The original rules publish results only (IV.11).")
DISCLOSURES: dict[str, Message] = {
    "full": _("Everything, with lineups, orders and dice"),
    "results": _("Results only; needs a private repository"),
}
SHOWN = {
    "full": _(
        "The site shows lineups, orders and dice, although the original rules publish results only "
        "(IV.11). To change that before you publish: {step}",
        step=Step("gm league", (Option("disclosure", "results"),)),
    ),
    "results": _("The site shows results only. The repository holds all lineups, so it must be private."),
}
OUR_TABLES = _(
    "The tables of cards and injuries are SI-United's own, not those of the original rules, "
    "until you enter yours with: {step}",
    step=Step("gm table"),
)


TOO_MANY_CLUBS = _(
    "a division holds at most {count} clubs; add one with {option}",
    count=MOST_CLUBS,
    option=Option("divisions"),
)


@dataclass(frozen=True)
class Founding(Operation):
    step = Step("init")
    label = _("Found the league")

    clubs: Annotated[
        int | None,
        Input(
            _("Number of fictional clubs"),
            _("How many fictional clubs in all; by default 10 for each division."),
            least=2,
        ),
    ] = None
    seed: Annotated[
        str | None,
        Input(_("Seed"), _("Deals the squads and fixtures; by default one is drawn."), read=scalars.seed),
    ] = None
    language: Annotated[
        Language,
        Input(
            _("Language"),
            _("Of site and messages."),
            choices={code: code for code in languages()},
            shows_default=True,
        ),
    ] = DEFAULT_LANGUAGE
    title: Annotated[
        str | None, Input(_("The league's name"), _("The league's name."), read=scalars.text)
    ] = None
    disclosure: Annotated[
        Disclosure | None,
        Input(
            WHAT_TO_SHOW,
            _("Whether the site shows lineups and dice too. A terminal asks; a script gets full."),
            choices=DISCLOSURES,
        ),
    ] = None
    start: Annotated[
        date | None,
        Input(
            _("Day of the preseason"),
            _("The preseason's day. Gives every entry a date and a deadline, a week apart."),
            metavar="DATE",
            read=read_day,
        ),
    ] = None
    divisions: Annotated[
        int,
        Input(_("Number of divisions"), _("How many divisions."), metavar="N", least=1, most=MOST_DIVISIONS),
    ] = 1
    playoff: Annotated[bool, Input(_("With a play-off between the divisions."))] = False
    preseason_cup: Annotated[bool, Input(_("With a cup in groups before the league."))] = False
    season: Annotated[
        str, Input(_("Season"), _("The first season's id, such as 02."), metavar="ID", read=scalars.slug)
    ] = FIRST_SEASON
    sealed: Annotated[
        bool,
        Input(
            _("Sealed orders, which not even the GM can read before the deadline"),
            _("With sealed orders. Without --start it begins in a week."),
        ),
    ] = False
    named: tuple[NamedClub, ...] = ()  # from the top division down; they take the fictional clubs' place
    building: Annotated[
        bool | None, Input(_("Managers build their squads; by default with clubs of your own."))
    ] = None

    @property
    def has_too_many_clubs(self) -> bool:
        return (self.clubs or 0) > MOST_CLUBS * self.divisions

    def run(self, root: Path) -> Outcome:
        if self.has_too_many_clubs:
            raise LeagueError(TOO_MANY_CLUBS)
        return Outcome(init_league(root, self))


def init_league(root: Path, founding: Founding) -> list[Message]:
    """Writes a new league, and gives what the GM should know of it."""
    refuse_occupied(root)
    season, files = _first_season(founding, founding.seed or secrets.token_hex(8))
    start = founding.start
    if founding.sealed and not start:  # an order is sealed to its entry's deadline
        start = datetime.now(UTC).date() + timedelta(WEEK)
    with exclusive(root) as finished:
        if finished == "init":
            return []
        refuse_occupied(root)
        disclosure = founding.disclosure or USUAL_DISCLOSURE
        league = LeagueFile(FORMAT, founding.title or "SI-United", founding.language, disclosure=disclosure)
        rules = changed(Rules(), season.rules)
        texts = season_files(founding.season, season, files, [*files], start, rules)
        calendar = read_yaml(texts[path_of("calendar", founding.season)], "", tuple[CalendarEntry, ...])
        rounds = calendar_rounds(calendar, league.timezone, rules.beacon.delay_hours)
        changes = league_scaffold(root, league, rounds if founding.sealed else None) | texts
        changes |= sealing_changes(root, league.disclosure) if founding.sealed else {}
        commit(root, "init", changes)
    return [*_remarks(season, files, founding, start)]


def _first_season(founding: Founding, seed: str) -> tuple[SeasonFile, dict[str, ClubFile]]:
    if len(founding.named) > MOST_CLUBS * founding.divisions:
        raise LeagueError(TOO_MANY_CLUBS)
    if founding.playoff and founding.divisions == 1:
        raise LeagueError(_("a play-off needs two divisions"))
    try:
        files = named_clubs(founding.named, seed, founding.season, Rules())
    except BadValueError as error:
        raise LeagueError(error.message) from None
    count = founding.clubs or USUAL_CLUBS * founding.divisions
    files = files or fictional_clubs(count, seed, founding.season, Rules())
    parts = split_evenly([*files], founding.divisions)
    builds = bool(founding.named) if founding.building is None else founding.building
    season = SeasonFile(
        season_title(founding.season, founding.language),
        seed,
        NEW_LEAGUE
        | ({"divisions": {"playoff": True}} if founding.playoff else {})
        | ({"building": {"enabled": True}} if builds else {}),
        divisions=tuple(Division(tuple(part)) for part in parts) if len(parts) > 1 else (),
        tournaments=(preseason_cup(len(files)),) if founding.preseason_cup else (),
    )
    return season, files


def _remarks(
    season: SeasonFile, files: dict[str, ClubFile], founding: Founding, start: date | None
) -> Iterator[Message]:
    for file in files.values() if founding.named else ():
        yield _("{club}, managed by {manager}", club=file.name, manager=file.manager or _("nobody yet"))
    yield from division_lines(season, {club: file.name for club, file in files.items()})
    if "building" in season.rules:
        yield _("Each manager may build his squad in the preseason's order form, or keep the dealt one.")
    if founding.sealed and start:
        yield _(
            "Orders are sealed to their deadlines. The preseason is on {day}; {step} changes that.",
            day=start.isoformat(),
            step=Step("gm dates"),
        )
    yield from (SHOWN[founding.disclosure or USUAL_DISCLOSURE], OUR_TABLES)


def refuse_occupied(root: Path) -> None:
    if root.is_file() or (layout.children(root, "") and not (root / PLAN).exists()):
        raise LeagueError(
            _("{folder} is not empty; a new league needs a new or empty folder", folder=str(root))
        )
