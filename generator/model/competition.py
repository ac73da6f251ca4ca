"""Competitions as `season.yaml` gives them, and what an entry of the calendar is played for (I.5, VI)."""

import re
from functools import cache
from typing import Literal, cast

from msgspec import Struct

from generator.model.units import Count, Positive, Slug, TournamentId

Kind = Literal["league", "cup", "friendly", "preseason", "winter", "summer"]
BREAKS: tuple[Kind, ...] = ("preseason", "winter", "summer")
LEAGUE, CUP, PLAYOFF = "league", "cup", "cup-playoff"


@cache
def kind_of(entry_id: str) -> Kind:
    """Gives an entry's kind. Every tournament's is `cup`, and its `Stage` says how it is played."""
    return cast(Kind, entry_id.partition("-")[0])


def competition_of(entry_id: str) -> str:
    """Gives `cup-preseason` for `cup-preseason-2`. All divisions share the entries of `league`."""
    return entry_id.rpartition("-")[0] or entry_id


@cache
def number_of(entry_id: str) -> int:
    """Gives 5 for `league-05` and for its postponed matches in `league-05b`; 0 for a break."""
    return int("".join(filter(str.isdigit, entry_id)) or 0)


def label_of(entry_id: str) -> str:
    """Gives `5b` for `league-05b`."""
    return entry_id.rpartition("-")[2].lstrip("0") if "-" in entry_id else ""


def is_replay_date(entry_id: str) -> bool:
    """Tells whether the entry holds postponed matches, like `cup-2b`."""
    return "-" in entry_id and not entry_id[-1].isdigit()


def next_id(season_id: str) -> str:
    """Gives the next season's id. It counts each number up: 09 to 10, and 2023-24 to 2024-25."""
    counted = re.sub(r"[0-9]+", lambda number: str(int(number[0]) + 1).zfill(len(number[0])), season_id)
    return counted if counted != season_id else f"{season_id}-2"


def division_id(level: int) -> str:
    return LEAGUE if level == 1 else f"division-{level}"


class Stage(Struct, frozen=True):
    """How an entry is played, and what it is played for."""

    competition: str
    form: Literal["table", "groups", "knockout", "friendly", "break"]
    home_points: bool = False
    training_points: bool = False
    prizes: bool = False
    traces: bool = False  # cards, injuries, absences served, position practice and statistics
    training: bool = False  # and standing orders

    @property
    def knockout(self) -> bool:
        return self.form == "knockout"

    @property
    def has_tables(self) -> bool:
        return self.form in ("table", "groups")


class Division(Struct, frozen=True, omit_defaults=True):
    clubs: tuple[Slug, ...]
    name: str | None = None


class Tournament(Struct, frozen=True, omit_defaults=True):
    """The defaults are the cup's (I.5.2)."""

    id: TournamentId
    name: str | None = None
    clubs: tuple[Slug, ...] = ()
    groups: dict[str, tuple[Slug, ...]] = {}
    draw_groups: Count = 0
    group_rounds: Count = 0  # its entries up to this number are the group stage
    advance: Positive = 2  # from each group
    home_points: bool = False
    training_points: bool = False
    prizes: bool = True
    traces: bool = True
    training: bool = True

    @property
    def named_clubs(self) -> tuple[str, ...]:
        return self.clubs or tuple(club for group in self.groups.values() for club in group)

    def stage(self, number: int) -> Stage:
        return Stage(
            self.id,
            "groups" if 0 < self.group_rounds >= number else "knockout",
            home_points=self.home_points,
            training_points=self.training_points,
            prizes=self.prizes,
            traces=self.traces,
            training=self.training,
        )


PRESEASON_CUP = Tournament("cup-preseason", prizes=False, traces=False, training=False)
# These two need no item in `season.yaml`.
BUILT_IN = {CUP: Tournament(CUP), PLAYOFF: Tournament(PLAYOFF, prizes=False)}
STAGES: dict[Kind, Stage] = {
    "league": Stage(LEAGUE, "table", home_points=True, training_points=True, traces=True, training=True),
    "cup": BUILT_IN[CUP].stage(1),
    "friendly": Stage("friendly", "friendly"),
    **{kind: Stage(kind, "break") for kind in BREAKS},
}
