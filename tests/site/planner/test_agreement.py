"""The planner's forecast is what the engine plays, wherever its assumptions come true.

PLANNER_SEEDS=1000 tries more leagues.
"""

import json
import os
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from generator.engine.strength import strength_in
from generator.engine.training import file_plan, train
from generator.i18n.language import say
from generator.model.events import Move, Payment, TpMove
from generator.model.history import History
from generator.model.league import LeagueFile
from generator.model.message import Message
from generator.model.player import Player
from generator.model.rules import Rules, changed
from generator.site.context import Frame, Site
from generator.site.pages import assets, plan
from generator.site.plan_course import player_data
from generator.site.plan_words import REMINDERS
from tests.site.planner.random_leagues import ABILITIES, ME, League, random_plan

SEEDS = range(int(os.environ.get("PLANNER_SEEDS", "60")))
FIELDS = ("age", "strength", "wage", "contract", "frozen", "positions")
# The forecast as plain data, with what the rivals have to know of it.
FORESEE = """text => {
  const [data, plan, market] = JSON.parse(text);
  const { seasons, faults, assumed } = United.foresee(data, plan, market);
  const entries = seasons.flatMap(season => season.entries);
  const wishes = (plan.wishes ?? []).filter(wish => !faults.has(wish));
  const isAuction = entry => ["preseason", "winter"].includes(entry.date.id);
  entries.forEach((entry, index) => {
    const auction = entry.date.takes_offers && entries.slice(index + 1).find(isAuction);
    entry.bidsToCome = (auction?.order?.bids ?? []).map(bid => bid.lot);
    const sales = wishes.filter(wish => wish.kind === "sell" && wish.way === "auction");
    const here = sales.filter(wish => `${wish.season}/${wish.entry}` === entry.id);
    entry.auctioned = here.map(wish => [wish.player, wish.price]);
  });
  const { training_points: inHand, training_plan: trainees } = data.club;
  return JSON.stringify({
    assumed,
    came: wishes.map(wish => `${wish.kind} ${wish.way ?? ""}`),
    faults: [...faults.values()],
    reminders: United.reminders(data, seasons[0], inHand, trainees.length > 0),
    seasons: seasons.map(season => {
      const spells = [...season.spells.values()];
      const talents = spells.filter(spell => spell.way === "talent").map(spell => spell.player.positions[0]);
      return { ...season, spells, talents };
    }),
  }, (key, value) => key === "rules" ? undefined : value);
}"""


@pytest.fixture
def frame(tmp_path):
    return Frame(tmp_path, LeagueFile(1, "Test", "en"))


@pytest.fixture
def scripts(phone, frame):
    """A tab with the planner's rules."""
    site = Site(frame, History(frame.league, League(0).histories))
    pages = {page.path: page for page in assets.league_pages(site)}
    for name in ("seasons", "eleven"):
        phone.add_script_tag(content=pages[f"static/rules-squad-{name}.js"].render().decode("utf-8"))
    return phone


def published(frame, league):
    """Gives the club's prospect, its page's data, and the data that all planners share."""
    site = Site(frame, History(frame.league, tuple(league.histories)))
    script = next(page for page in plan.league_pages(site) if page.path.endswith(".js")).render()
    prospect = site.prospects.of(ME)
    return prospect, json.loads(json.dumps(prospect.data())), json.loads(script[script.index("{") : -2])


def foresee(tab, data, wishes, market):
    return json.loads(tab.evaluate(FORESEE, json.dumps([data, wishes, market])))


def shown(player):
    record = player_data(player) if isinstance(player, Player) else player
    return [list(record[field]) if field == "positions" else record[field] for field in FIELDS]


def by_reason(payments):
    sums = Counter()
    for reason, amount in payments:
        sums[{"extra": "correction"}.get(reason, reason)] += amount
    return {reason: amount for reason, amount in sums.items() if amount}


def test_three_seasons_come_out_as_foreseen(scripts, frame):
    seen = Counter()
    for seed in SEEDS:
        league = League(seed)
        _prospect, data, market = published(frame, league)
        wishes = random_plan(league, data, market)
        forecast = foresee(scripts, data, wishes, market)
        seen.update([*forecast["came"], *forecast["faults"], *["announced"] * (len(data["rules"]) > 1)])
        for season in forecast["seasons"][:3]:
            upcoming = league.current.upcoming
            known = len(upcoming.state.events) if upcoming else 0  # today's books have these already
            played = league.fulfil(season, wishes, forecast["assumed"])
            entries = [entry for entry in season["entries"] if entry["date"]["id"] != "end"]
            events = [event for entry in played.played[-len(entries) :] for event in entry.events][known:]
            own = [event for event in events if getattr(event, "club", None) == ME]
            where = f"seed {seed}, season {season['id']}"

            payments = by_reason((event.reason, event.amount) for event in own if isinstance(event, Payment))
            assert by_reason((line["reason"], line["amount"]) for line in season["payments"]) == payments, (
                where
            )
            assert season["closing"] == played.state.clubs[ME].balance, where
            assert {player["id"]: shown(player) for player in season["squad"]} == last_squad(played), where
            moves = [event for event in events if isinstance(event, Move) and event.source == ME]
            left = {
                move.player.id: {"auction": "sold", "deal": "sold"}.get(move.reason, move.reason)
                for move in moves
            }
            fates = {spell["player"]["id"]: spell["fate"] for spell in season["spells"]}
            gone = {player: fate for player, fate in fates.items() if fate not in ("", "frozen")}
            assert gone.keys() == left.keys(), where
            assert all(fate in (left[player], "correction") for player, fate in gone.items()), where
            if played.before_summer:
                cuts = [event.amount for event in own if isinstance(event, TpMove) and event.reason == "cut"]
                assert season["lapsing"] == -sum(cuts), where
            seen.update(fates.values())
    wishes = (
        "train ",
        "learn ",
        "contract ",
        "talents ",
        "buy auction",
        "buy deal",
        "sell auction",
        "sell deal",
    )
    for case in (
        *wishes,
        "announced",
        "shed",
        "released",
        "retired",
        "frozen",
        "contract-in-debt",
        "unaffordable",
    ):
        assert seen[case] >= 10, case


def last_squad(history):
    """Gives the squad after its last training, and before it ages."""
    if history.before_summer is None:
        return {player.id: shown(player) for player in history.state.clubs[ME].players}
    order = history.played[-1].orders[ME]
    trained = train(file_plan(history.before_summer, ME, order), ME, order)
    return {player.id: shown(player) for player in trained.clubs[ME].players}


def test_the_tables_without_a_script_are_those_of_an_empty_plan(scripts, frame):
    codes = Counter()
    for seed in SEEDS:
        prospect, data, market = published(frame, League(seed))
        forecast = foresee(scripts, data, {}, market)
        for course, season in zip(prospect.courses, forecast["seasons"], strict=True):
            money = Counter()
            for line in season["payments"]:
                money[line["inBreak"], line["reason"]] += line["amount"]
            assert (course.closing, course.lapsing) == (season["closing"], season["lapsing"]), seed
            assert course.money == money and set(money) <= set(map(tuple, market["ledger"])), seed
            assert {
                key: (shown(player), start, fate) for key, (player, start, fate) in course.spells.items()
            } == {
                spell["player"]["id"]: (shown(spell["player"]), spell["start"], spell["fate"])
                for spell in season["spells"]
            }, seed
        said = []
        for reminder in forecast["reminders"]:
            label = "{name} ({number})".format(**reminder["player"]) if "player" in reminder else ""
            said.append(say(Message(REMINDERS[reminder["code"]].text, reminder | {"player": label}), "en"))
            codes[reminder["code"]] += 1
        assert sorted(said) == sorted(say(reminder.text, "en") for reminder in prospect.reminders), seed
    assert codes.keys() == REMINDERS.keys()


def test_no_eleven_is_stronger_than_the_strongest(scripts):
    """With small formations, every way to fill them can be tried."""
    chance, formations = Random(1), {"2-1-1": "VVMS", "1-1-2": "VMSS"}
    rules = changed(Rules(), {"abilities": ABILITIES})
    settings = {"formations": [*formations], "abilities": ABILITIES}
    settings["players"] = {"foreign_line_loss": 2, "youth_strength": 0}
    for _ in range(40):
        field = [
            Player(
                "",
                "",
                0,
                tuple(chance.choice(["V", "M", "S", "VM", "MS"])),
                chance.randrange(11),
                20,
                abilities=("header",) * chance.randrange(2),
            )
            for _ in range(6)
        ]
        best = max(
            sum(strength_in(player, line, rules) for player, line in zip(picked, lines, strict=True))
            for lines in formations.values()
            for picked in permutations(field, 4)
        )
        squad = [*field, *(Player("", "", 0, ("T",), strength, 20) for strength in (3, 7))]
        eleven = scripts.evaluate(
            "([squad, rules]) => United.strongestEleven(squad, rules)",
            [[*map(player_data, squad)], settings],
        )
        assert eleven["total"] == sum(eleven["lines"].values()) == best + 7
