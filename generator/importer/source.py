"""What an imported file says, before it meets the league. Clubs are names as typed."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.model.competition import BREAKS, Kind, competition_of, kind_of, number_of
from generator.model.league import NewPlayer
from generator.model.message import Problem
from generator.model.units import Language
from generator.storage.spreadsheets import Place


class Round(NamedTuple):
    """A calendar entry together with the dates of its postponed matches."""

    kind: Kind
    number: int = 0
    tournament: str = "cup"  # its id; counts only for the kind "cup"
    left: int = 0  # clubs, in a round that has a name such as “Final” and no number yet

    @property
    def id(self) -> str:
        if self.kind == "league":
            return f"league-{self.number:02}"
        stem = self.tournament if self.kind == "cup" else self.kind
        return self.kind if self.kind in BREAKS else f"{stem}-{self.number}"


def round_of(entry_id: str) -> Round:
    kind = kind_of(entry_id)
    return Round(kind, number_of(entry_id), competition_of(entry_id) if kind == "cup" else "cup")


UNNUMBERED = Round("league")  # in a file without rounds
NO_ROUND = Round("league", -1)  # of a row that is read only for its clubs and its faults
THIRD_PLACE = Round("friendly", left=2)


class MatchRow(NamedTuple):
    """A match.

    Without `away` it is a bye, and without `home` too it only marks the round's place in the calendar.
    """

    place: Place
    round: Round
    home: str | None = None
    away: str | None = None
    score: tuple[int, int] | None = None
    shootout: tuple[int, int] | None = None
    date: str | None = None
    competition: str | None = None
    group: str | None = None
    # "cancelled", "awarded", "abandoned", "extra_time", or "faulty" if it is refused
    status: str | None = None
    season: str | None = None

    @property
    def clubs(self) -> list[str]:
        return [club for club in (self.home, self.away) if club]


class CardRow(NamedTuple):
    """A club's or a player's cards and goals in one match."""

    place: Place
    round: Round
    club: str
    counts: dict[str, int]  # by "yellow", "red" and "scorers"
    player: str | None = None
    minute: int | None = None
    competition: str | None = None
    match: tuple[str, ...] = ()  # both clubs, once it is known which match is meant


class ClubRow(NamedTuple):
    place: Place
    club: str
    given: dict[str, Any]  # some of `ClubFile`'s fields


class PlayerRow(NamedTuple):
    place: Place
    club: str
    player: NewPlayer
    until: tuple[int, ...] = ()  # the numbers in the id of his contract's last season


class HonoursRow(NamedTuple):
    place: Place
    season: str
    given: dict[str, Any]  # some of `EarlierSeason`'s fields


class StandingRow(NamedTuple):
    place: Place
    club: str
    figures: dict[str, tuple[str, str]]  # each column's heading and cell, by its key


@dataclass
class ImportSource:
    """All that the files of one import say."""

    matches: list[MatchRow] = field(default_factory=list)
    cards: list[CardRow] = field(default_factory=list)
    clubs: list[ClubRow] = field(default_factory=list)
    players: list[PlayerRow] = field(default_factory=list)
    title: str | None = None
    language: Language | None = None
    winter_after: int | None = None
    winter_over: bool | None = None
    problems: list[Problem] = field(default_factory=list)  # with the hints, which are not fatal
    honours: list[HonoursRow] = field(default_factory=list)
    standings: list[StandingRow] = field(default_factory=list)
    season: str | None = None  # as the template's question is answered
    squads_season: str | None = None  # as the title of a squad's sheet has it
    money: str | None = None
    is_incomplete: bool = False  # a whole file or table could not be read
