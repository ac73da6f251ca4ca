"""Adding, changing and removing a tournament that has not begun (I.5.2, VI)."""

import re
from abc import abstractmethod
from itertools import chain, count, product
from string import ascii_lowercase
from typing import Any

from msgspec.structs import replace

from generator.actions import moments
from generator.actions.action import (
    YES_OR_NO,
    Action,
    Answers,
    Choices,
    Parameter,
    Parameters,
    UsageError,
)
from generator.actions.calendar_changes import inserted, with_calendar
from generator.actions.corrections import season_file
from generator.actions.form import ALL
from generator.actions.lists import read_groups
from generator.actions.parameters import (
    PLACE,
    choice,
    club_names,
    first_place,
    lines,
    place_after,
    places,
    several,
    text,
    whole,
)
from generator.actions.plan import Plan, merged, unplayed
from generator.actions.values import (
    SWITCHES,
)
from generator.i18n.competitions import competition_name
from generator.league import League
from generator.model.competition import (
    CUP,
    PLAYOFF,
    PRESEASON_CUP,
    Tournament,
    competition_of,
)
from generator.model.history import Competition
from generator.model.league import CalendarEntry
from generator.model.message import LeagueError, _
from generator.seasons.calendar import (
    grouped,
    preseason_cup,
    spread,
    tournament_entries,
)
from generator.storage.scalars import slugify
from generator.storage.yaml_writer import to_plain

DRAWN, OTHER, SPREAD = "drawn", "other", "spread"
SWITCH_HELP = {
    "home_points": _("Whether the home club spreads home points."),
    "training_points": _("Whether its matches earn TP, as those of the league do."),
    "prizes": _("Whether each round pays the cup's prize."),
    "traces": _("Whether cards, injuries and statistics outlast a match."),
    "training": _("Whether clubs may spend TP on its dates."),
}


def _not_begun(answers: Answers) -> Choices:
    current, open_ids = answers.league.current, {entry.id for entry in unplayed(answers.league)}
    names = {}
    for competition in current.competitions:
        if (
            competition.kind == "cup"
            and competition.id != PLAYOFF
            and open_ids.issuperset(competition.entries)
        ):
            names[competition.id] = competition_name(competition, current)
    if not names:
        raise LeagueError(_("this season has no tournament that has not begun"))
    return names


WHICH = choice(_("Which tournament?"), _("Such as cup or cup-preseason."), _not_begun).named("tournament")
NAME = text(_("Name of the tournament"), _("As the site shows it."))


def _switch(key: str) -> Parameter[str]:
    def default(answers: "_Format") -> str:
        return "yes" if getattr(answers.base(), key) else "no"

    return choice(SWITCHES[key], SWITCH_HELP[key], YES_OR_NO, metavar="yes|no").by_default(default)


class _Format(Answers):
    """A tournament's clubs, groups and rules. Each answer is by default as in its `base`."""

    @abstractmethod
    def base(self) -> Tournament:
        """Gives the tournament that is changed, or the usual one of the kind that is added."""

    def running(self) -> Competition | None:
        """Gives the tournament as the season has it, unless it is new."""
        return None

    def _groups_now(self) -> str:
        return "; ".join(f"{name}: {', '.join(clubs)}" for name, clubs in self.base().groups.items())

    def _read_groups(self, typed: str) -> list[tuple[str | None, tuple[str, ...]]] | None:
        return None if typed.strip() == DRAWN else read_groups(typed, self.state.clubs)

    def _is_drawn(self) -> bool:
        return not self.group_list

    def _has_groups(self) -> bool:
        return bool(self.group_list or self.groups)

    def _usual_clubs(self) -> list[str]:
        is_cup = self.base().id == CUP
        return [club.id for club in self.state.clubs.values() if is_cup or not club.amateur]

    def _clubs_now(self) -> str:
        running = self.running()
        clubs = running.clubs if running else self._usual_clubs()
        return ALL.text if {*clubs} == {*self.state.clubs} else ", ".join(clubs)

    def _group_count_now(self) -> str:
        return str(self.base().draw_groups or len(self.base().groups))

    def _legs_now(self) -> str:
        base, running = self.base(), self.running()
        return (
            "2" if running and base.group_rounds > grouped(base, len(running.clubs), 1).group_rounds else "1"
        )

    def _advance_now(self) -> str:
        base, running = self.base(), self.running()
        has_groups_alone = running and base.group_rounds and len(running.entries) == base.group_rounds
        return "0" if has_groups_alone else str(base.advance)

    which = WHICH
    name = NAME.optional()
    group_list = (
        lines(
            _("The groups, if they are not drawn"),
            _("One in each line or with semicolons between them, as: A: club, club. Or: drawn."),
        )
        .read_by(_read_groups)
        .optional()
        .by_default(_groups_now)
    )
    clubs = (
        several(
            _("Which clubs?"),
            _("Ids with commas between them, or all."),
            lambda answers: club_names(answers.state.clubs.values()),
        )
        .by_default(_clubs_now)
        .only_if(_is_drawn)
    )
    groups = (
        whole(_("Number of groups"), _("How many groups are drawn; 0 for a knock-out alone."))
        .by_default(_group_count_now)
        .only_if(_is_drawn)
    )
    legs = (
        choice(
            _("How often do the clubs of a group meet?"),
            _("How often the clubs of a group meet."),
            {"1": _("once"), "2": _("twice")},
            metavar="1|2",
        )
        .by_default(_legs_now)
        .only_if(_has_groups)
    )
    advance = (
        whole(
            _("Clubs that advance from each group"),
            _("How many of each group reach the knock-out; 0 for groups alone."),
        )
        .by_default(_advance_now)
        .only_if(_has_groups)
    )
    switches = Parameters[str]({key: _switch(key) for key in SWITCHES})

    def wanted(self, tournament_id: str) -> tuple[Tournament, list[CalendarEntry]]:
        """Gives the tournament that the answers mean, and its entries."""
        base, drawn, advance = self.base(), self.groups or 0, self.advance
        groups = {name or str(number): clubs for number, (name, clubs) in enumerate(self.group_list or (), 1)}
        clubs = sorted({*chain(*groups.values())} or {*(self.clubs or ())})
        smallest = min(map(len, groups.values())) if groups else len(clubs) // max(1, drawn)
        if smallest < 2 or drawn < 0:
            raise UsageError(_("a tournament, and each of its groups, needs at least two clubs"))
        if advance and not (0 < advance <= smallest and advance * max(len(groups), drawn) > 1):
            raise UsageError(_("at least two clubs must advance, and from no group more than it has"))
        switches: dict[str, Any] = {key: answer == "yes" for key, answer in self.switches.items()}
        tournament = replace(
            base,
            id=tournament_id,
            name=self.name or base.name,
            clubs=() if groups or clubs == sorted(self._usual_clubs()) else tuple(clubs),
            groups=groups,
            draw_groups=drawn,
            advance=advance or PRESEASON_CUP.advance,
            **switches,
        )
        tournament = grouped(tournament, len(clubs), int(self.legs or 1))
        return tournament, tournament_entries(tournament, len(clubs), has_knockout=advance != 0)


def _is_other(answers: "NewTournament") -> bool:
    return answers.which == OTHER


class NewTournament(_Format):
    def _kinds(self) -> Choices:
        kinds = {CUP: _("The cup"), PRESEASON_CUP.id: _("A preseason cup"), OTHER: _("Another tournament")}
        taken = _ids(self.league)
        return {key.removeprefix("cup-"): label for key, label in kinds.items() if key not in taken}

    def _places(self) -> Choices:
        return {SPREAD: _("Spread over the season"), **places(self)}

    def _usual_place(self) -> str:
        return first_place(self) if self.which == "preseason" else SPREAD

    which = choice(_("What kind of tournament?"), _("One of cup, preseason and other."), _kinds).named("kind")
    name = NAME.only_if(_is_other)
    switches = Parameters[str]({key: _switch(key).only_if(_is_other) for key in SWITCHES})
    after = choice(
        PLACE.label,
        _("Its rounds follow this entry one after the other; spread puts them between the matchdays."),
        _places,
    ).by_default(_usual_place)

    def base(self) -> Tournament:
        if self.which == "preseason":
            return preseason_cup(len(self.state.league_clubs()))
        return Tournament(CUP if self.which == CUP else "")

    def plan(self) -> Plan:
        league, calendar = self.league, self.league.current.calendar
        tournament, rounds = self.wanted(self.base().id or _new_id(league, self.name or ""))
        if self.after == SPREAD:
            entries = spread(calendar, rounds, len(league.current.played))
        else:
            entries = inserted(calendar, rounds, place_after(league, self.after))
        return _written(league, tournament.id, tournament, entries)


ADD = Action(
    "add-tournament",
    _("Add a tournament"),
    _("Add the cup, a preseason cup or another tournament, with groups, a knock-out or both."),
    NewTournament,
    fits=moments.before_the_season,
)


class ChangedTournament(_Format):
    def base(self) -> Tournament:
        described = {tournament.id: tournament for tournament in self.league.season.file.tournaments}
        return described.get(self.which, Tournament(self.which))

    def running(self) -> Competition:
        return self.league.current.competition(self.which)

    def plan(self) -> Plan:
        """Changes the tournament. Its rounds keep their places and dates, and more follow the last."""
        old, (new, rounds) = self.base(), self.wanted(self.which)
        has_same_groups = (new.groups, new.group_rounds) == (old.groups, old.group_rounds)
        keeps_pairings = has_same_groups and set(self.clubs or new.named_clubs) == set(self.running().clubs)
        ids, entries = [entry.id for entry in rounds], []
        for entry in self.league.current.calendar:
            if entry.id in ids:
                entries.append(replace(entry, field=(), matches=entry.matches if keeps_pairings else ()))
            elif competition_of(entry.id) != new.id:
                entries.append(entry)
        kept = [place for place, entry in enumerate(entries) if entry.id in ids]
        return _written(self.league, new.id, new, inserted(entries, rounds[len(kept) :], kept[-1] + 1))


CHANGE = Action(
    "change-tournament",
    _("Change a tournament"),
    _("Change a tournament that has not begun. What is not given stays."),
    ChangedTournament,
)


class RemovedTournament(Answers):
    which = WHICH

    def plan(self) -> Plan:
        entries = [entry for entry in self.league.current.calendar if competition_of(entry.id) != self.which]
        return _written(self.league, self.which, None, entries)


REMOVE = Action(
    "remove-tournament",
    _("Remove a tournament"),
    _("Remove a tournament that has not begun."),
    RemovedTournament,
)


def _ids(league: League) -> set[str]:
    return {competition_of(entry.id) for entry in league.current.calendar}


def _new_id(league: League, name: str) -> str:
    """Makes a free id from the name. It has only letters, since the number behind it is the round."""
    stem = "cup-" + (re.sub("[^a-z]", "", slugify(name))[:20] or OTHER)
    taken = {*_ids(league), PLAYOFF, PRESEASON_CUP.id}
    endings = chain.from_iterable(product(ascii_lowercase, repeat=size) for size in count())
    return next(new for letters in endings if (new := stem + "".join(letters)) not in taken)


def _written(
    league: League, tournament_id: str, new: Tournament | None, entries: list[CalendarEntry]
) -> Plan:
    """Plans the season's file with that tournament, or without it, and the calendar."""
    old = league.season.file.tournaments
    items = {tournament.id: tournament for tournament in old} | {tournament_id: new}
    kept = tuple(
        item for item in items.values() if item and item != Tournament(CUP)
    )  # the usual cup needs none
    document = season_file(league)
    document.set("tournaments", [*map(to_plain, kept)] or None)
    return merged(Plan({} if kept == old else document.change()), with_calendar(league, entries))
