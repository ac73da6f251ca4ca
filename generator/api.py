"""What programs may use, through `import generator`. It gives plain data, so that the rest can change."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from generator import league
from generator.checks import verify as verifying
from generator.engine.dice import Dice
from generator.engine.lineup import field_team
from generator.engine.match import play_match
from generator.engine.orders import resolve_order
from generator.i18n.language import describe
from generator.i18n.notices import notice_message
from generator.model.match import Team
from generator.model.message import LeagueError as LeagueError
from generator.model.message import _
from generator.model.order import Order
from generator.site import build as building
from generator.stats.export import export_season
from generator.storage.yaml_reader import read_yaml


@contextmanager
def _errors_in_words() -> Iterator[None]:
    """Puts a `LeagueError`'s problems into English, so that a program's traceback shows them."""
    try:
        yield
    except LeagueError as error:
        error.args = ("\n".join(describe(problem, "en") for problem in error.problems),)
        raise


class Result(NamedTuple):
    """A match that was tried. Each pair has the home club first."""

    goals: tuple[int, int]
    shootout: tuple[int, int] | None


class Odds(NamedTuple):
    """The home club's chances. `through` is for a knock-out."""

    win: float
    draw: float
    loss: float
    through: float | None


class League:
    """A league that has been opened. docs/reference/api.md describes its methods."""

    def __init__(self, league: league.League) -> None:
        current = league.current
        self._league, self._state = league, current.upcoming.state if current.upcoming else current.state
        self.title: str = league.file.title
        self.language: str = league.file.language

    def history(self) -> list[dict[str, Any]]:
        """Gives every season, the oldest first, in the form of the export."""
        return [export_season(season, self.language) for season in self._league.history.seasons]

    def play_match(
        self, home: str, away: str, *, seed: str, orders: tuple[str, str] = ("", ""), knockout: bool = False
    ) -> Result:
        """Plays one match with the present squads, and writes nothing."""
        teams, season = self._teams(home, away, orders, knockout), self._league.current
        entry = season.upcoming.id if season.upcoming else "friendly-1"
        dice = Dice(seed, season.id, entry, teams[0].club), Dice(seed, season.id, entry, teams[1].club)
        match = play_match(teams, dice, self._state.rules, knockout=knockout)
        kicks = None if match.home.shootout is None else (match.home.shootout, match.away.shootout or 0)
        return Result((match.home.goals, match.away.goals), kicks)

    def odds(
        self, home: str, away: str, *, orders: tuple[str, str] = ("", ""), knockout: bool = False
    ) -> Odds:
        """Gives the home club's odds with these orders."""
        from generator.odds.match import full_odds  # loads numpy

        odds = full_odds(self._teams(home, away, orders, knockout), self._state.rules, knockout=knockout)
        return Odds(odds.win, odds.draw, odds.loss, odds.through)

    @_errors_in_words()
    def _teams(self, home: str, away: str, orders: tuple[str, str], knockout: bool) -> tuple[Team, Team]:
        return self._team(home, orders[0], at_home=not knockout), self._team(away, orders[1], at_home=False)

    def _team(self, name: str, text: str, *, at_home: bool) -> Team:
        club = self._state.clubs[self._league.club_id(name)]
        if not club.has_books:
            raise LeagueError(_("{club} has no squad", club=club.name))
        order, faults = resolve_order(read_yaml(text or "{}", club.id, Order), club, self._state, ())
        if faults:
            raise LeagueError(*map(notice_message, faults))
        return field_team(club, order, self._state.rules, at_home=at_home)


@_errors_in_words()
def open_league(folder: str | Path) -> League:
    """Replays the league in that folder, and compares it with its records."""
    return League(league.open_verified(Path(folder)))


def verify(folder: str | Path, *, strict: bool = False) -> list[str]:
    """Gives what `united verify` would object to, in English; nothing if the league is sound."""
    try:
        verifying.verify(Path(folder), strict=strict)
    except LeagueError as error:
        return [describe(problem, "en") for problem in error.problems]
    return []


@_errors_in_words()
def build(folder: str | Path, out: str | Path) -> list[str]:
    """Renders the site into `out`, and gives the build's warnings."""
    notices = building.build(Path(folder), Path(out))
    gc.collect()  # or a program that builds again and again would keep every site in memory
    return [describe(notice, "en") for notice in notices]
