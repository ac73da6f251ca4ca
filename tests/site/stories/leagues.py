"""Small leagues, replayed in memory."""

import random

from msgspec.structs import replace

from generator.engine.season import hand_over, replay_season
from generator.model.history import History
from generator.model.league import (
    CalendarEntry,
    ClubFile,
    Correction,
    Entered,
    Entry,
    LeagueFile,
    MatchdayFile,
    Mention,
    NewPlayer,
    Season,
    SeasonFile,
)
from generator.model.names import FIRST_NAMES, SURNAME_ENDS, SURNAME_STARTS
from generator.model.order import Order

CLUBS = {
    "aue": "FC Auental",
    "berg": "Sportfreunde Bergheide",
    "dorn": "Eintracht Dornum",
    "elb": "Kickers Elbmarsch",
    "fel": "SV Felsenau",
    "gru": "Rot-Weiß Grünhain",
    "hag": "TuS Hagedorn",
    "ilm": "Dynamo Ilmrode",
}
POSITIONS = "TVVVVMMMMSSTVMS"


def squad(chance):
    return tuple(
        NewPlayer(
            number,
            f"{chance.choice(FIRST_NAMES)} {chance.choice(SURNAME_STARTS)}{chance.choice(SURNAME_ENDS)}",
            (line,),
            chance.randint(2, 8),
            22,
        )
        for number, line in enumerate(POSITIONS, 1)
    )


def history_of(*seasons, language="en", disclosure="full"):
    replayed = []
    for season in seasons:
        replayed.append(replay_season(hand_over(replayed[-1]) if replayed else None, season))
        upcoming = replayed[-1].upcoming
        assert not (upcoming and upcoming.faults), upcoming.faults
    return History(LeagueFile(1, "Liga", language, disclosure=disclosure), tuple(replayed))


def rounds(clubs):
    """Everyone against everyone, at home and away."""
    ring, first_half = list(clubs), []
    for turn in range(len(ring) - 1):
        pairs = [(ring[i], ring[-1 - i]) for i in range(len(ring) // 2)]
        first_half.append(tuple(pair[::-1] if turn % 2 else pair for pair in pairs))
        ring.insert(1, ring.pop())
    return first_half + [tuple(pair[::-1] for pair in pairs) for pairs in first_half]


def rolled_season(seed, names=CLUBS):
    """A friendly, the league, and a cup with two amateur clubs. Small squads bring in youth players."""
    chance = random.Random(seed)
    clubs = {club: ClubFile(name, players=squad(chance)) for club, name in names.items()}
    for club, name in {"post": "Post SV Zell", "wald": "Waldecker Füchse"}.items():
        clubs[club] = ClubFile(name, amateur=True, players=squad(chance))
    days = rounds(names)
    calendar = [
        CalendarEntry("preseason"),
        CalendarEntry("friendly-1", matches=days[1]),
        *(CalendarEntry(f"league-{number:02}", matches=day) for number, day in enumerate(days, 1)),
    ]
    for number in range(1, (len(clubs) - 1).bit_length() + 1):
        calendar.insert(2 + 3 * number, CalendarEntry(f"cup-{number}"))

    def order():
        lineup = {"T": ("1",), "V": ("2", "3", "4", "5"), "M": ("6", "7", "8", "9"), "S": ("10", "11")}
        effort = chance.randint(0, 10)
        return Order(lineup, effort, {"S": effort}, {"S": 5, "M": 5})

    entries = [
        Entry(day, MatchdayFile(seed=f"{seed}/{day.id}"), {club: order() for club in clubs})
        for day in calendar
    ]
    return Season("01", SeasonFile("Season"), clubs, tuple(entries))


# Plural names, names that start with a figure, and managers whose names are no help.
RIVALS = {
    "aue": ("1. FC Auental", "Flankenfee"),
    "berg": ("Die Cardinals", "4711"),
    "dorn": ("1860 Dornum", "der_lange"),
    "elb": ("Die Roten Teufel", "Kim"),
    "fel": ("Felsenauer Moorwölfe", "computer"),
    "gru": ("Die Macht vom Grünhain", None),
}
PLURALS = {
    "Sportfreunde Bergheide",
    "Kickers Elbmarsch",
    "Die Cardinals",
    "Die Roten Teufel",
    "Felsenauer Moorwölfe",
    "Waldecker Füchse",
}


def seasons_of_rivals(seed):
    """Three seasons with bets of all kinds, forgotten orders, and managers and players who change clubs."""
    chance, seasons = random.Random(seed), []
    first = rolled_season(seed, {club: name for club, (name, _manager) in RIVALS.items()})
    files = {club: replace(first.clubs[club], manager=manager) for club, (_name, manager) in RIVALS.items()}
    changes = {
        ("01", "league-06"): [
            Correction("swap", club="aue", manager="Kim"),
            Correction("swap", club="elb", manager="Robin"),
        ],
        ("02", "league-03"): [Correction("sold", club="berg", player="10", move_to="dorn")],
        ("03", "league-02"): [Correction("back", club="fel", manager="Flankenfee")],
    }

    def order():
        effort = chance.randint(0, 10)
        sizes = chance.choice([(4, 4, 2), (4, 4, 2), (3, 5, 2), (4, 3, 3)])
        numbers = {"V": ["2", "3", "4", "5"], "M": ["6", "7", "8", "9", "14"], "S": ["10", "11", "15"]}
        lineup = {line: tuple(numbers[line][:size]) for line, size in zip("VMS", sizes, strict=True)}
        lineup["S"] = (*lineup["S"][:-1], chance.choice([lineup["S"][-1], "16", "12"]))
        line = chance.choice("VMSS")
        home = chance.choice([{line: 10}, {line: 10}, {"V": 5, "M": 5}, {}])
        return Order({"T": ("1",), **lineup}, effort, {line: effort * 3 // 2}, home)

    for season in ("01", "02", "03"):
        entries = [
            Entry(
                day,
                MatchdayFile(
                    f"{seed}/{season}/{day.id}", corrections=tuple(changes.get((season, day.id), ()))
                ),
                {club: order() for club in first.clubs if chance.random() < 0.93},
            )
            for day in (*first.calendar, CalendarEntry("summer"))
        ]
        amateurs = {club: file for club, file in first.clubs.items() if file.amateur}
        clubs = amateurs | (files if season == "01" else {})
        seasons.append(Season(season, SeasonFile("Season"), clubs, tuple(entries)))
    return seasons


def result(home, away, home_goals=(), away_goals=(), **more):
    """An entered result; a goal is (player, minute)."""
    scorers = [tuple(Mention(*goal) for goal in goals) for goals in (home_goals, away_goals)]
    score = len(home_goals), len(away_goals)
    return Entered(home, away, score, "by hand", home_scorers=scorers[0], away_scorers=scorers[1], **more)


def entered_season(days, clubs=None, unplayed=()):
    """`days` maps each entry to its results; `unplayed` are the pairings of further matchdays."""
    entries = [
        Entry(
            CalendarEntry(entry, matches=tuple((each.home, each.away) for each in results)),
            MatchdayFile(entered=tuple(results)),
        )
        for entry, results in days.items()
    ]
    entries += [Entry(CalendarEntry(f"league-{50 + i}", matches=day)) for i, day in enumerate(unplayed)]
    ids = sorted({club for entry in entries for pairing in entry.calendar.matches for club in pairing})
    files = {club: ClubFile(CLUBS.get(club, club)) for club in ids} | (clubs or {})
    return Season("01", SeasonFile("Season"), files, tuple(entries))
