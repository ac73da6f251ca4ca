"""Seeded leagues in memory, plans for one of their clubs, and a GM and rivals who make a plan come true."""

from collections import defaultdict
from itertools import count
from random import Random

from msgspec import convert
from msgspec.structs import replace

from generator.engine.dice import EntryDice
from generator.engine.season import hand_over, play_next, replay_season
from generator.engine.talents import talent_position
from generator.model.competition import Division
from generator.model.league import (
    CalendarEntry,
    ClubFile,
    Correction,
    Entered,
    Entry,
    NewPlayer,
    PlannedChange,
    PlayerFields,
    Season,
    SeasonFile,
    planned_rules,
)
from generator.model.order import Bid, Deal, Order
from generator.seasons.calendar import league_entries

ME = "mitte"
CLUBS = ("anfang", "berg", ME, "ost", "tal", "west")
SCORES = {"won": (1, 0), "drawn": (1, 1), "lost": (0, 1)}
ABILITIES = {
    "evergreen": {"name": "Evergreen", "later_ageing": 3, "value_percent": 17},
    "header": {"name": "Header", "strength": {"S": 2}, "later_ageing": -2, "value_percent": -35},
}
OPTIONS = [
    {"value": {"by_strength": [150_000, 300_000, 450_000, 650_000, 900_000, 1_200_000, 1_600_000]}},
    {"value": {"rounding": 1, "per_strength": 123_457, "age_percent": {21: 133, 27: 71}, "keeper_delay": 4}},
    {"wages": {"percent": 33, "winter_percent": 37, "least": 41_111, "reset_to_age": 26}},
    {"wages": {"enabled": False}},
    {"contracts": {"automatic": False, "shortest": 2}},
    {"contracts": {"enabled": False}},
    {"income": {"per_home_match": 30_001, "per_win": 70_003, "per_draw": 20_007}},
    {"income": {"by_rank": {1: [900_000, 500_000], 2: [300_000, 200_000, 100_000]}}},
    {"income": {"per_season": 1_500_000}},
    {"income": {"enabled": False}},
    {"account": {"interest_percent": 17, "debt_limit": 300_000, "wages_in_debt": 1_200_000}},
    {"account": {"debt_rule": False}},
    {"auction": {"price": "own-bid", "floor_percent": 33}},
    {"auction": {"enabled": False}},
    {"deals": {"enabled": False}},
    {"training": {"per_match": 250, "steps_per_matchday": 2, "season_limit": 450, "carry_over": 125}},
    {"training": {"cost": 75, "keeper_cost": 225, "win": 125, "learn_cost": 50}},
    {"ageing": {"loss": {25: 1, 29: 3}, "keeper_delay": 5}},
    {"talents": {"least": 2, "strength": 2, "contract": 3, "age": 19, "bribe_step": 70_000}},
    {"talents": {"least": 0}},
    {"players": {"max_squad": 19}},
    {"cup": {"prize": 333_333}},
]


def _some_settings(chance, most):
    settings = defaultdict(dict)
    for option in chance.sample(OPTIONS, chance.randint(0, most)):
        for group, values in option.items():
            settings[group] |= values
    return dict(settings)


def _player(chance, number):
    positions = chance.choice(["T", "V", "V", "M", "M", "S", "VM", "VMS"])
    foreign = [line for line in "VMS" if line not in positions and positions != "T"]
    return NewPlayer(
        number,
        f"Nummer {number}",
        tuple(positions),
        chance.choice([0, 10, *range(11)]),
        chance.randint(18, 34),
        wage=chance.choice([None, chance.randrange(700_000)]),
        contract=chance.randint(1, 4),
        practice={line: chance.randint(8, 10) for line in foreign if chance.random() < 0.2},
        learnable=tuple(line for line in foreign if chance.random() < 0.1),
        ceiling=chance.choice([0, 0, 0, 12]),
        abilities=tuple(name for name in ABILITIES if chance.random() < 0.15),
    )


class League:
    """Somewhere in its first two seasons, with decisions announced for what is left of that season."""

    def __init__(self, seed):
        chance = self.chance = Random(seed)
        self.divisions = (Division(CLUBS[3:]), Division(CLUBS[:3])) if chance.random() < 0.3 else ()
        is_odd = not self.divisions and chance.random() < 0.3
        self.clubs = [club for club in CLUBS if not (is_odd and club == "berg")]
        self.histories = []
        files = {club: self._club(club) for club in self.clubs}
        rules = _some_settings(chance, 5) | {"abilities": ABILITIES}
        calendar = self._calendar(is_usual=False)
        moved_in = calendar[-3].id if chance.random() < 0.15 else None  # after the winter
        self._open("01", rules, files, calendar, moved_in)
        self._play_until(len(calendar) - 2 if moved_in else 0)
        if chance.random() < 0.4:
            self._play_until(len(calendar))
            self._open("02", {}, {}, self._calendar(is_usual=False))
        entries = [entry.id for entry in self.season.entries]
        stops = [0, len(entries), len(entries) - 1, chance.randrange(len(entries))]
        stops += [entries.index("winter")] * 2 if "winter" in entries else []
        self._play_until(chance.choice(stops))
        self._announce()

    @property
    def current(self):
        return self.histories[-1]

    def _club(self, club):
        chance = self.chance
        return ClubFile(
            club.title(),
            "somebody",
            balance=chance.randint(-3_000_000, 6_000_000) if club == ME else 500_000_000,
            training_points=25 * chance.randrange(24),
            wages_paid=chance.choice([0, 0, chance.randrange(2_000_000)]),
            players=tuple(_player(chance, number) for number in range(1, 19 if club == ME else 9)),
        )

    def _calendar(self, is_usual):
        days, half = league_entries([division.clubs for division in self.divisions] or [self.clubs])
        entries = [CalendarEntry("preseason"), *days[:half], CalendarEntry("winter"), *days[half:]]
        entries.append(CalendarEntry("summer"))
        if is_usual:
            return entries
        pairing = ((ME, "ost"),)
        entries.insert(2, CalendarEntry("cup-1", field=pairing[0], matches=pairing))
        entries.insert(half + 2, CalendarEntry("friendly-1", matches=pairing))
        missing = self.chance.choice(["", "", "", "", "winter", "summer"])
        return [entry for entry in entries if entry.id != missing]

    def _open(self, season_id, rules, files, calendar, moved_in=None):
        file = SeasonFile(season_id, season_id, rules, squads_as_of=moved_in, divisions=self.divisions)
        self.season = Season(season_id, file, files, tuple(map(Entry, calendar)))
        self.handover = hand_over(self.current) if self.histories else None
        self.histories.append(replay_season(self.handover, self.season))

    def _change(self, entry_id, orders=None, corrections=(), **matchday):
        entries = list(self.season.entries)
        index = self.season.index_of(entry_id)
        old = entries[index]
        typed = replace(old.matchday, corrections=(*old.matchday.corrections, *corrections), **matchday)
        entries[index] = replace(old, matchday=typed, orders=orders or {})
        self.season = replace(self.season, entries=tuple(entries))

    def _play(self, orders, outcome, seed="seed"):
        upcoming = self.current.upcoming
        entered = {
            (result.home, result.away): result
            for result in self.season.entries[len(self.current.played)].matchday.entered
        }
        for home, away in upcoming.fixtures.pairings:
            score = SCORES[outcome or "won"][:: -1 if away == ME else 1]
            entered.setdefault((home, away), Entered(home, away, score, "assumed"))
        self._change(upcoming.id, orders, seed=seed, entered=tuple(entered.values()))
        self.histories[-1] = play_next(self.current, self.season)
        assert self.current.played[-1].id == upcoming.id, self.current.upcoming.faults

    def _play_until(self, entries):
        """Everybody trains by a plan now and then, and offers a player."""
        while len(self.current.played) < entries:
            upcoming, orders = self.current.upcoming, {}
            for club in upcoming.state.clubs.values():
                ids = [player.id for player in club.players]
                plan = self.chance.sample(ids, min(3, len(ids))) if self.chance.random() < 0.2 else ()
                orders[club.id] = Order(training_plan=tuple(plan), offer=tuple(ids[1:2]))
            self._play(orders, self.chance.choice([*SCORES]) if upcoming.stage.form == "table" else None)

    def _announce(self):
        chance, mine = self.chance, self.current.state.clubs[ME].players
        rest = self.season.entries[len(self.current.played) :]
        one, other = self.corrected = [player.id for player in chance.sample(mine, 2)]
        decisions = [
            Correction("", rules=_some_settings(chance, 3)),
            Correction("", rules=_some_settings(chance, 3)),
            Correction("", club=ME, money=chance.randint(-900_000, 900_000), training_points=150),
            Correction("", club=ME, add=replace(_player(chance, 77), name="Zugang")),
            Correction("", club=ME, player=one, set=PlayerFields(wage=1_234_567, age=35)),
            Correction("", club=ME, player=other, retire=True),
            Correction("", club=ME, manager="another"),
        ]
        early = [entry for entry in rest if entry.id != "preseason"]
        for correction in chance.sample(decisions, chance.randint(0, 4)) if early else ():
            self._change(chance.choice(early).id, corrections=[correction])
        for entry in rest[1:]:
            own = [pairing for pairing in entry.calendar.matches if ME in pairing and entry.kind == "league"]
            if own and chance.random() < 0.1 and len(entry.calendar.matches) > 1:
                self._change(entry.id, entered=(Entered(*own[0], (3, 0), "awarded", awarded=True),))
        planned = (PlannedChange("", _some_settings(chance, 3)),)
        self.season = replace(self.season, file=replace(self.season.file, next_season=planned))
        self.histories[-1] = replay_season(self.handover, self.season)

    # Making a forecast come true

    def fulfil(self, forecast, plan, assumed):
        """Plays a season of the forecast by the planner's own orders, and gives its history."""
        if self.current.upcoming is None:
            self._open(forecast["id"], planned_rules(self.season.file), {}, self._calendar(is_usual=True))
        entries = [entry for entry in forecast["entries"] if entry["date"]["id"] != "end"]
        self._fix_rank(entries[0]["date"]["id"], assumed["rank"])
        self._change(entries[-1]["date"]["id"], corrections=[Correction("", club=ME, money=assumed["extra"])])
        self.histories[-1] = replay_season(self.handover, self.season)
        for entry in entries:
            assert self.current.upcoming.id == entry["date"]["id"]
            orders = self._orders(entry, plan)
            self._play(orders, entry.get("outcome"), self._seed(entry, forecast, orders[ME]))
        return self.current

    def _fix_rank(self, entry_id, rank):
        rivals = [club for club in self.current.division_of(ME).clubs if club != ME]
        points = {ME: 100} | dict.fromkeys(rivals[: rank - 1], 200)
        self._change(
            entry_id, corrections=[Correction("", club=club, points=n) for club, n in points.items()]
        )

    def _orders(self, entry, plan):
        """Gives the planner's order with the rivals' orders that it needs."""
        state = self.current.upcoming.state
        mine, orders = convert(entry["order"], Order), defaultdict(lambda: defaultdict(tuple))
        if "trainingPlan" in plan:
            trainees = tuple(filter(state.clubs[ME].player, plan["trainingPlan"]))
            mine = replace(mine, training_plan=trainees, end_training_plan=True)
        for deal in mine.deals:
            orders[deal.partner]["deals"] += (Deal(ME, deal.take, deal.give, deal.receive, deal.pay),)
        for wanted in entry["bidsToCome"]:
            orders[state.owner(wanted).id]["offer"] += (wanted,)

        sellers = {lot.player.id: lot.seller for lot in self.current.upcoming.lots}
        bids = []
        for bid in mine.bids:
            if state.rules.auction.price == "next-bid":  # a rival sets the price
                rival = next(club for club in self.clubs if club not in (ME, sellers[bid.lot]))
                orders[rival]["bids"] += (Bid(bid.lot, bid.amount),)
                bid = replace(bid, amount=bid.amount + 1)
            bids.append(bid)
        for player, price in entry["auctioned"]:
            for rival in CLUBS[-2:]:
                orders[rival]["bids"] += (Bid(player, price),)
        rivals = {club: Order(**orders[club], end_training_plan=True) for club in self.clubs}  # no training
        return rivals | {ME: replace(mine, bids=tuple(bids))}

    def _seed(self, entry, forecast, order):
        """Finds dice that give each talent the position that the planner shows."""
        talents = forecast["talents"] if entry["date"]["id"] == "preseason" else []
        rules = self.current.upcoming.state.rules
        wishes = [(wish.wishes, wish.bribe) for wish in order.talents] or [((), 0)] * len(talents)

        def rolled(seed):
            dice = EntryDice(seed, forecast["id"], "preseason").of(ME)
            return [talent_position(*wish, f"talent/{n}", dice, rules) for n, wish in enumerate(wishes, 1)]

        return next(seed for seed in map(str, count()) if rolled(seed) == talents)


def random_plan(league, data, market):
    """Wishes of every kind for three seasons, many of which cannot come true."""
    chance = league.chance
    seasons = [season["id"] for season in data["seasons"][:3]]
    mine = [player["id"] for player in data["players"]]
    foreign = [player for player in market["players"] if player.get("club") != ME]
    wanted = chance.sample(foreign, 3) + [player for player in foreign if "lot" in player][:2]
    anyone = [*mine, *(player["id"] for player in wanted), *(f"{season}-{ME}-t1" for season in seasons)]

    def transfer(player, is_now):
        is_now = is_now and data["dates"][0][0]["id"] in ("preseason", "winter")
        return {
            "player": player,
            "season": seasons[0] if is_now else chance.choice(seasons),
            "entry": data["dates"][0][0]["id"] if is_now else chance.choice(["preseason", "winter"]),
            "way": "auction" if is_now else chance.choice(["auction", "deal"]),
            "price": chance.randrange(2_000_000),
        }

    wishes = []
    for player in {player["id"]: player for player in wanted}.values():
        wishes.append(
            {"kind": "buy", "length": chance.randint(1, 4)} | transfer(player["id"], "lot" in player)
        )
    lots = [player["id"] for player in market["players"] if "lot" in player]
    for player in dict.fromkeys([*chance.sample(anyone, 4), *(own for own in mine if own in lots)]):
        if player in league.corrected:  # the GM could not play that entry without him
            continue
        terms = transfer(player, player in lots)
        partner = {"partner": chance.choice(["anfang", "ost"])} if terms["way"] == "deal" else {}
        wishes.append({"kind": "sell"} | terms | partner)
    for season in seasons:
        for player in chance.sample(anyone, 5):
            wishes.append(
                {"kind": "train", "season": season, "player": player, "strength": chance.randint(1, 12)}
            )
        for player in dict.fromkeys(chance.sample(anyone, 10)):
            length = chance.choice([1, 2, 3, 4, 5, "release"])
            wishes.append({"kind": "contract", "season": season, "player": player, "length": length})
        talents = [
            {"position": chance.choice("TVMS"), "bribe": chance.choice([0, 250_000, 900_000])}
            for _ in range(chance.randint(0, 3))
        ]
        wishes += [{"kind": "talents", "season": season, "talents": talents}] if talents else []
    for player in data["players"]:
        for line in [*player["practice"], *player["learnable"]][:1]:
            wishes.append(
                {"kind": "learn", "season": chance.choice(seasons), "player": player["id"], "line": line}
            )
    won = chance.randint(0, 10)
    assumed = {"won": won, "drawn": chance.randint(0, 10 - won), "rank": chance.randint(1, data["rivals"])}
    plan = {"wishes": wishes, "assumed": assumed | {"extra": chance.choice([0, 250_001])}}
    return plan | ({"trainingPlan": chance.sample(anyone, 6)} if chance.random() < 0.6 else {})
