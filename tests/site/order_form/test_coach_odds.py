"""The coach's mathematics in the browser, against the engine, the reports and `united odds`."""

from random import Random
from statistics import fmean

import numpy as np
import pytest

from generator.engine.match import after_match
from generator.league import open_league
from generator.odds.habits import GUESSES
from generator.odds.match import quick_odds
from generator.odds.outlook import previews
from generator.site.contents import open_site
from generator.site.pages import odds, order_form
from tests.site.order_form.random_orders import Writer
from tests.site.order_form.stages import order_of, stage_of, write, write_league
from tools.odds_form import open_form, verdicts
from tools.odds_pairs import Pair, rolled

ODDS = """([order, opponent]) => [
  United.orderText(coach.data, order), coach.matchup.odds(United.review(coach.data, order), order, opponent),
]"""
IMPROVE = """async (order) => {
  const proposal = await coach.matchup.improve(order);
  return proposal && { ...proposal, text: United.orderText(coach.data, proposal.order) };
}"""
# The opponent as a manager may set it, and the order that says the same for its club.
AS_ORDER = """(opponent) => {
  const [team] = coach.matchup.rivalTeams(opponent), custom = coach.matchup.custom(opponent);
  const lineup = United.match.byLine((line) => team.eleven[line].map((player) => player.number));
  return [lineup, custom];
}"""
# Each is an entry, a club whose opponent is away or has no home points, that opponent, and the settings.
MATCHES = [
    ("league-02", "adler", "dachs", False),
    ("league-02", "adler", "dachs", True),
    ("league-02", "biber", "elch", "options"),
    ("cup-1", "hobby", "adler", False),
    ("cup-1", "adler", "hobby", "options"),
]


def rival_of(phone, now, rival, opponent):
    lineup, custom = phone.evaluate(AS_ORDER, opponent)
    text = f"lineup: {lineup}\neffort: {custom['effort']}\neffort_points: {custom['points']}"
    notices, team = now.review(rival, order_of(text))
    assert not notices
    return team


@pytest.mark.slow
@pytest.mark.parametrize("all_options", [False, True])
def test_odds_and_proposals_hold_against_the_full_method(tmp_path, phone, all_options):
    """`python -m tools.odds_study form` runs 200 pairings in place of these 16."""
    found = list(verdicts(tmp_path, phone, 4, 2, all_options=all_options))
    assert len(found) == 8
    for verdict in found:
        assert verdict.from_full <= 1.5
        assert verdict.from_report < 1e-4
        assert (verdict.repairs, verdict.added_effort) == (0, 0)
        assert verdict.gain >= 0
        assert abs(verdict.ahead_of_command) <= 0.03
    assert any(verdict.gain > 0.03 for verdict in found)


@pytest.mark.parametrize(("entry", "club", "rival", "settings"), MATCHES)
def test_any_order_has_the_odds_that_its_report_will_give(stage, phone, entry, club, rival, settings):
    now, chance = stage(entry, settings), Random(f"{entry} {club} {settings}")
    open_form(phone, now.site, club)
    data, upcoming = phone.evaluate("coach.data"), now.league.current.upcoming
    side = int((rival, club) in upcoming.fixtures.pairings)
    for _ in range(12):
        opponent = {
            "kind": "custom",
            "formation": chance.choice(now.rules.formations),
            "effort": chance.randint(-1, 12),
            "points": {line: chance.randint(-1, 7) for line in "TVMS"},
        }
        text, shown = phone.evaluate(ODDS, [Writer(data, chance).order(), opponent])
        team = now.review(club, order_of(text))[1]
        if shown is None:
            assert team.source != "sent"
            continue
        teams = (team, rival_of(phone, now, rival, opponent))[:: -1 if side else 1]
        (report,) = quick_odds([teams], now.rules, knockout=upcoming.stage.knockout)
        said = [shown[key] for key in ("win", "draw", "loss", "worth")] + shown["goals"]
        goals = report.goals[:: -1 if side else 1]
        assert said == pytest.approx([*report.of(side), report.worth(side, now.rules), *goals], abs=1e-6), (
            text
        )
        from_lines = np.sum([line["chances"] for line in shown["lines"]], axis=0)
        assert shown["chances"] == pytest.approx(from_lines + shown["extra"])


@pytest.mark.parametrize(("disclosure", "own_habits"), [("full", 1), ("results", 0)])
def test_the_guess_is_the_preview_s(stage, phone, disclosure, own_habits):
    """The preview is the mean of what the form says of each order that the preview guesses for the club."""
    now = stage("league-02", disclosure=disclosure)
    open_form(phone, now.site, "adler")
    seen = phone.evaluate("""() => {
      const { data, matchup } = coach;
      const guessed = United.matchupFor({ ...data, club: "dachs" }).rivalTeams();
      return [guessed.map((team) => matchup.oddsOf(team)), matchup.ownHabits, matchup.published.length];
    }""")
    public = open_site(now.league.root, now.league.history).history.current
    preview = previews(public, "league-02")["adler", "dachs"]
    assert len(seen[0]) == GUESSES
    said = [fmean(shown[key] for shown in seen[0]) for key in ("win", "draw", "loss")]
    assert said == pytest.approx(preview.of(0), abs=1e-6)
    assert seen[1:] == [own_habits, own_habits]


def test_in_a_cup_the_preview_gives_the_forms_chance_of_going_through(stage, phone):
    now = stage("cup-1", "options")
    public = open_site(now.league.root, now.league.history).history.current
    (home, away), preview = next(iter(previews(public, "cup-1").items()))
    open_form(phone, now.site, home)
    seen = phone.evaluate(
        """(club) => United.matchupFor({ ...coach.data, club }).rivalTeams()
          .map((team) => coach.matchup.oddsOf(team).through)""",
        away,
    )
    assert fmean(seen) == pytest.approx(preview.through, abs=0.002)
    assert abs(fmean(seen) - preview.through) < abs(fmean(seen) - preview.win - preview.draw / 2)


@pytest.mark.parametrize(
    ("entry", "club", "settings"), [("league-02", "dachs", False), ("cup-1", "adler", "options")]
)
def test_a_proposal_is_legal_whatever_it_starts_from(stage, phone, entry, club, settings):
    now, chance = stage(entry, settings), Random(club)
    open_form(phone, now.site, club)
    data = phone.evaluate("coach.data")
    orders = [{}, *({"effort": 3} | Writer(data, chance).match() for _ in range(4))]
    for order in orders:
        proposal = phone.evaluate(IMPROVE, order)
        notices, team = now.review(club, order_of(proposal["text"]))
        assert not notices, proposal["text"]
        assert team.effort == max(0, min(order.get("effort", 0), now.rules.effort.max))
        assert proposal["after"]["worth"] - proposal["before"]["worth"] == proposal["gain"] > 0
        changes = proposal["changes"]
        assert len(changes["comes"]) == len(changes["goes"])
        for change in changes["points"]:
            assert change["to"] == team.effort_points[change["line"]] + team.home_points[change["line"]]
        for change in (*changes["comes"], *changes["moves"]):
            line = team.eleven[change.get("line") or change["to"]]
            assert change["player"]["number"] in [player.number for player in line]


@pytest.mark.slow
def test_the_price_of_effort_is_what_the_engine_charges(tmp_path, phone):
    abilities = {key: {"name": key, "shorter_injuries": 2} for key in ("cat", "header")}
    settings = {"cards": {"yellows_per_ban": 2, "yellow_ban": 2}, "abilities": abilities}
    root = write_league(tmp_path, "league-02", settings=settings)
    now = stage_of(root)
    open_form(phone, now.site, "adler")
    club = now.league.current.upcoming.state.clubs["adler"]
    booked = {player.number for player in club.players if player.yellow % 2}
    assert booked
    assert set(phone.evaluate("[...coach.matchup.booked]")) == booked

    opponent = {"kind": "custom", "formation": "4-4-2", "effort": 4}
    order = {"lineup": phone.evaluate("coach.data.suggestion"), "effort": 9}
    text, shown = phone.evaluate(ODDS, [order, opponent])
    teams = now.review("adler", order_of(text))[1], rival_of(phone, now, "dachs", opponent)
    fit = {player.id for player in club.players if player.is_fit}
    seen = []
    for match in rolled(Pair("price", teams, now.rules, False), 3000):
        players = [
            player for player in after_match(club, match.home, now.rules)[0].players if player.id in fit
        ]
        penalties = [attempt for attempt in match.away.play.attempts if attempt.kind == "penalty"]
        seen.append(
            [
                match.home.yellow_count,
                match.home.red_count,
                len(match.home.injured),
                len(penalties),
                sum(goal.penalty for goal in match.away.scorers),
                sum(player.banned for player in players),
                sum(player.injured for player in players),
            ]
        )
    price = shown["price"]
    said = [price[key] for key in ("yellows", "reds", "injuries", "penalties", "penaltyGoals")]
    said += [price["missed"]["bans"], price["missed"]["injuries"]]
    assert said == pytest.approx(np.mean(seen, axis=0), rel=0.08)


def test_a_friendly_costs_no_later_match(stage, phone):
    open_form(phone, stage("friendly-1").site, "biber")
    order = {"lineup": phone.evaluate("coach.data.suggestion"), "effort": 9}
    price = phone.evaluate(ODDS, [order, None])[1]["price"]
    assert price["reds"] > 0
    assert price["missed"] == {"bans": 0, "injuries": 0}


def test_every_date_with_a_match_has_an_opponent(stage, phone):
    now = stage("league-01")
    open_form(phone, now.site, "adler")
    rivals = phone.evaluate("""() => {
      const page = JSON.parse(document.getElementById("order-data").textContent);
      return page.dates.map((date) => United.matchupFor(United.dataFor(page, date)).rival.name);
    }""")
    clubs = now.league.current.state.clubs
    assert rivals == [clubs[club].name for club in ("biber", "biber", "hobby", "dachs", "fuchs")]
    assert phone.evaluate("United.matchupFor({ ...coach.data, for: '00/league-01' })") is None


def test_a_league_switches_proposals_off_without_changing_a_record(new_league, united):
    root = new_league(played=2)
    before = open_league(root).history
    united(root, "gm", "league", "--proposals", "no")
    after = open_league(root).history
    assert after.digests == before.digests
    united(root, "verify", "--strict")
    assert '"proposals":true' in forms(root, before)["clubs/odds-data.js"]
    assert '"proposals":false' in forms(root, after)["clubs/odds-data.js"]


# Hidden orders

# Under these settings every match ends 0:0 without a card or an injury, whatever the orders.
QUIET = {
    "shots": {"base": 0},
    "penalties": {"award_die": 1_000_000},
    "training": {"learn_matches": 1},
    "tables": {
        "yellow": dict.fromkeys(range(11), "0" * 20),
        "red": dict.fromkeys(range(11), "0" * 20),
        "injuries": dict.fromkeys(range(21), "0" * 20),
    },
}
HIDDEN_ORDERS = [
    {"lineup": {"T": [1], "V": [3, 5, 6, 8], "M": [9, 11, 12, 13], "S": [15, 16]}, "effort": 1},
    {
        "lineup": {"T": [2], "V": [15, 16, 17], "M": [3, 5, 6, 7], "S": [9, 11, 4]},
        "effort": 10,
        "effort_points": {"T": 2, "S": 13},
        "penalties": [7],
        "bench": [18],
        "standing": True,
    },
]


def forms(root, history):
    site = open_site(root, history)
    pages = [page for module in (order_form, odds) for page in module.league_pages(site)]
    return {page.path: page.render() for page in pages if not page.path.endswith(".xlsx")}


@pytest.mark.parametrize(("disclosure", "is_same"), [("results", True), ("full", False)])
def test_the_form_tells_nothing_of_hidden_orders(tmp_path, disclosure, is_same):
    """Two leagues differ in lineups, efforts, standing orders, practice and dice, but in no result."""
    built = []
    for number, order in enumerate(HIDDEN_ORDERS):
        root = write_league(tmp_path / str(number), "cup-1", disclosure=disclosure, settings=QUIET)
        for entry in ("league-01", "friendly-1"):
            write(root, f"seasons/01/matchdays/{entry}/matchday.yaml", {"seed": f"{entry} {number}"})
        for club in ("biber", "elch"):
            write(root, f"seasons/01/matchdays/league-01/orders/{club}.yaml", order)
        history = open_league(root).history
        assert history.current.played[0].matches[0].away.play.team.effort == order["effort"]
        built.append(forms(root, history))
    assert len(built[0]) > 6
    assert (built[0] == built[1]) == is_same
    assert (built[0]["clubs/odds-data.js"] == built[1]["clubs/odds-data.js"]) == is_same
