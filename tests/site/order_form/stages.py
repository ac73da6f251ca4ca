"""A small league with awkward squads, stopped before each kind of entry, and its order pages."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple

from generator.engine.entry import review_orders
from generator.engine.strength import keeper_strength, strength_in
from generator.league import League, open_league
from generator.model.order import Deal, Order
from generator.site.contents import open_site, write_pages
from generator.site.context import Page
from generator.site.pages import assets, odds, order_form
from generator.site.pages import rulebook as rules
from generator.storage.yaml_reader import convert, parse

HOSTILE = ["</script><script>alert(1)</script>", "=1+1", '<img src=x onerror="alert(1)">', "{player} $& *?"]
CLUBS = ("adler", "biber", "dachs", "elch", "fuchs")
CALENDAR = [
    {"id": "league-01", "matches": [["adler", "biber"], ["dachs", "elch"]]},
    {"id": "friendly-1", "matches": [["biber", "adler"], ["dachs", "hobby"]]},
    {"id": "cup-1", "field": ["adler", "hobby"], "matches": [["adler", "hobby"]]},
    {"id": "league-02", "matches": [["adler", "dachs"], ["biber", "elch"]], "deadline": "2030-10-01 20:00"},
    {"id": "winter"},
    {"id": "league-03", "matches": [["fuchs", "adler"], ["elch", "dachs"]]},
    {"id": "summer"},
]
ENTRIES = [entry["id"] for entry in CALENDAR]
OTHER_RULES = {
    "formations": ["2-5-3", "4-4-2", "6-3-1"],
    "effort": {"max": 6, "points_percent": 200, "keeper_points": 3, "home_points": 7},
    "players": {"foreign_line_loss": 1, "first_youth_number": 70, "last_youth_number": 85, "max_squad": 19},
    "training": {"cost": 0.5, "steps_per_matchday": 2},
    "talents": {"least": 0, "most": 2, "bribe_step": 250_000},
    "contracts": {"longest": 3, "automatic": False},
    "account": {"debt_limit": 200_000},
}
# With these, `write_league` gives some players abilities and ceilings.
OPTIONS = {
    "abilities": {
        "cat": {"name": "Cat", "strength": {"T": 2}},
        "header": {"name": "<Header>", "strength": {"S": 3, "V": -4}, "later_ageing": 4},
    },
    "account": {"debt_rule": False},
    "auction": {"price": "own-bid"},
}
GIFTS = {
    1: {"abilities": ["cat"]},
    2: {"strength": 11, "ceiling": 12},
    7: {"abilities": ["header"]},
    8: {"ceiling": 11},
    14: {"abilities": ["header"]},
    18: {"abilities": ["header"]},
}


class Stage(NamedTuple):
    league: League
    site: Path  # with all but the workbooks, which take longer
    pages: dict[str, Page]

    @property
    def rules(self):
        return self.league.current.upcoming.state.rules

    def url(self, club, name="order"):
        return (self.site / "clubs" / club / f"{name}.html").as_uri()

    def workbook(self, club, name="order"):
        return self.pages[f"clubs/{club}/{name}.xlsx"].render()

    def review(self, club, order):
        """What `check` sees, if every partner of a deal sends the same terms."""
        season, upcoming = self.league.season, self.league.current.upcoming
        replies = {}
        for deal in order.deals:
            if deal.partner in upcoming.state.clubs and deal.partner != club:
                reply = Deal(club, deal.take, deal.give, deal.receive, deal.pay)
                replies[deal.partner] = Order(deals=(*replies.get(deal.partner, Order()).deals, reply))
        entry = season.entries[season.index_of(upcoming.id)]
        review = review_orders(season, entry, upcoming, {club: order, **replies})
        team = review.teams.get(club)
        stand_ins = team.repairs if team and team.source != "sent" else ()
        return [each for each in review.notices if each.club == club and each not in stand_ins], team


def line_strengths(team, rules):
    own = {
        line: sum(strength_in(each, line, rules) for each in eleven) for line, eleven in team.eleven.items()
    }
    points = {line: team.effort_points[line] + team.home_points[line] for line in own}
    keeper = keeper_strength(own["T"], points["T"], team.eleven["T"][0].ceiling, rules)
    return {line: own[line] + points[line] for line in own} | {"T": keeper}


def order_of(sent):
    """The order in the form's text or the workbook's tree."""
    tree = parse(sent, "order") if isinstance(sent, str) else sent
    head = ("club", "for", "players")
    order, faults = convert({key: value for key, value in tree.items() if key not in head}, Order)
    assert not faults
    return order


def write(root, name, value):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_text(json.dumps(value), encoding="utf-8")


def squad(club):
    strengths = [9, 4, 6, 5, 5, 4, 3, 10, 7, 5, 5, 4, 2, 0, 6, 5, 3, 1]
    players = [
        {"number": number, "name": f"{club.title()} Nummer{number}", "positions": line, "strength": strength}
        | {"age": 17 + number, "contract": 1 + number % 2 * 2}
        for number, (line, strength) in enumerate(zip("TTVVVVVVMMMMMMSSSS", strengths, strict=True), 1)
    ]
    players[3] |= {"injured": 9}
    players[4] |= {"positions": "V/M", "received": 2.5}
    players[9] |= {"banned": 9}
    players[10] |= {"practice": {"S": 9}, "learnable": ["V"]}
    players[12] |= {"strength": 0, "frozen": True}
    return players


def club_files():
    files = {club: {"name": f"FC {club}", "training_points": 2.5, "players": squad(club)} for club in CLUBS}
    files["adler"] |= {"generated_names": True, "balance": 3_000_000}
    files["biber"] |= {"name": HOSTILE[0], "balance": -3_000_000}
    for player, name in zip(files["biber"]["players"][4:], HOSTILE, strict=False):
        player["name"] = name
    del files["dachs"]["players"][:6]  # no keeper, and too few outfielders once a few are out
    files["dachs"]["players"][0]["injured"] = files["dachs"]["players"][1]["injured"] = 9
    return files | {"hobby": {"name": "Hobby", "amateur": True, "players": squad("hobby")}}


def write_league(root, before, *, language="en", disclosure="full", settings=None):
    """`before` is an entry of the first season, `preseason` for the second, or None for the season's end."""
    write(root, "league.yaml", {"format": 1, "title": "Test", "language": language, "disclosure": disclosure})
    write(root, "seasons/01/season.yaml", {"title": "One", "rules": settings or {}})
    write(root, "seasons/01/calendar.yaml", CALENDAR)
    for club, file in club_files().items():
        for player in file["players"] if "abilities" in (settings or {}) else ():
            player |= GIFTS.get(player["number"], {})
        write(root, f"seasons/01/clubs/{club}.yaml", file)
    for entry in ENTRIES[: ENTRIES.index(before) if before in ENTRIES else None]:
        write(root, f"seasons/01/matchdays/{entry}/matchday.yaml", {"seed": entry})
        for club in ("adler", "biber") if entry in ("league-02", "summer") else ():
            write(root, f"seasons/01/matchdays/{entry}/orders/{club}.yaml", {"offer": [3, 15]})
    if before == "winter":
        veto = {"reason": "unfair", "veto": ["adler", "elch"]}
        write(root, "seasons/01/matchdays/winter/matchday.yaml", {"corrections": [veto]})
    if before == "preseason":
        write(root, "seasons/02/season.yaml", {"title": "Two", "rules": settings or {}})
        write(root, "seasons/02/calendar.yaml", [{"id": "preseason"}, CALENDAR[0]])
    return root


def stage_of(root):
    league = open_league(root)
    site = open_site(root, league.history)
    pages = [page for module in (order_form, odds, assets, rules) for page in module.league_pages(site)]
    shutil.rmtree(root / "pages", ignore_errors=True)
    write_pages((page for page in pages if not page.path.endswith(".xlsx")), root / "pages")
    return Stage(league, root / "pages", {page.path: page for page in pages})
