"""Two computers and one repository, with the GM's commands in any order.

UNITED_WALKS=20 tries more seeds than the suite does.
"""

import os
import random
import re
import secrets
from collections import Counter
from datetime import UTC, datetime
from typing import NamedTuple

import pytest
import yaml
from PIL import Image

from generator.actions.action import Attachment
from generator.actions.catalogue import ACTIONS
from generator.actions.form import fill
from generator.checks.status import status_of
from generator.hosting.own_files import is_game
from generator.league import open_league
from generator.model.events import Sale
from generator.model.message import LeagueError
from generator.orders.cases import open_cases
from generator.orders.inbox import unfiled_orders
from tests.support import write

pytestmark = pytest.mark.slow

SECRET = "NOT FOR THE REPOSITORY"
BAD_NEWS = "content/news/2031-21-09-news.md"
# By a parameter's name, or else by its kind.
VALUES = {
    "age": ["20", "30"],
    "number": ["30", "31", "32"],
    "colours": ["#113355 #ffcc00"],
    "whole": ["1", "2", "3"],
    "money": ["1000", "250000"],
    "tp": ["1"],
    "when": ["2031-03-01", "2031-03-01 18:00"],
    "score": ["2:0", "0:3"],
    "url": ["https://example.org/liga/"],
    "colour": ["#113355", "#ffcc00"],
    "switch": ["yes"],
}
# What the commands say of an order that is kept, but not played.
REPORTS = ("is not played; tell its manager", "will not be played", "no unplayed entry takes this order")


class Sent(NamedTuple):
    """An order that was accepted. No two have the same penalty takers."""

    clone: object
    key: str
    club: str
    takers: dict  # their names by id; they are its midfield too

    def is_in(self, path):
        return (yaml.safe_load(path.read_bytes()) or {}).get("penalties") == [*self.takers]


def game_of(root):
    """All files that the replay reads."""
    found = {
        path.relative_to(root).as_posix(): path for path in [*root.glob("*"), *root.glob("seasons/**/*")]
    }
    return {name: path.read_bytes() for name, path in found.items() if is_game(name) and path.is_file()}


class Walk:
    def __init__(self, seed, clones, observer, united, git, drand):
        self.random, self.clones, self.observer = random.Random(seed), clones, observer
        self.united, self.git, self.drand = united, git, drand
        self.sent, self.used, self.said, self.done = [], set(), [], Counter()
        # Two walks in a row have every `gm` command between them.
        self.deck = random.Random(seed // 2).sample([*ACTIONS], len(ACTIONS))[seed % 2 :: 2]
        self.count, self.published = 0, game_of(observer)
        self.bids = {}  # from the amount, which no two share, to the player who was meant
        # The games that each computer has had. One command leads from each to the next, or a takeover.
        self.games = {root: [game_of(root)] for root in clones}

    def run(self, root, *words, text=None, status=None):
        self.published = game_of(self.observer)
        result = self.united(root, *words, input=text, status=status)
        print(root.name, *words, "->", result.status, result.text)
        self.said += [(root, line) for line in result.text.splitlines()]
        self.done[" ".join(map(str, words[: 1 + (words[0] == "gm")]))] += result.status == 0
        if words[0] in ("sync", "publish"):
            self.check_takeover(root, is_complete=result.status == 0)
        self.games[root].append(game_of(root))
        if words[0] == "publish" and result.status == 0:
            self.check_remote()
        return result

    def unique(self, stem):
        self.count += 1
        return f"{stem} {chr(97 + self.count // 26 % 26)}{chr(97 + self.count % 26)}".title()

    # The steps

    def order(self, root):
        league = open_league(root)
        if not league.unplayed:
            return
        club = self.random.choice(league.current.upcoming.state.league_clubs())
        dates = [entry.id for entry in league.unplayed if league.season.stage(entry.id).form != "break"]
        entry = self.random.choice(dates[:3] or [league.unplayed[0].id])
        eleven = self.random.sample(club.players, 11)
        takers = {player.id: player.name for player in eleven[5:9]}
        if tuple(takers) in self.used:
            return
        lines = {"Tor": eleven[:1], "Abwehr": eleven[1:5], "Mittelfeld": eleven[5:9], "Sturm": eleven[9:]}
        lines["Elfmeter"] = lines["Mittelfeld"]
        text = "".join(f"{key}: {', '.join(str(p.number) for p in line)}\n" for key, line in lines.items())
        if (
            self.run(
                root, "orders", "add", "-", "--club", club.id, "--for", entry, "--replace", text=text
            ).status
            == 0
        ):
            self.used.add(tuple(takers))
            self.sent.append(Sent(root, f"{league.season.id}/{entry}", club.id, takers))

    def gm(self, root, name=None):
        """Each command in turn, with values that its own description offers."""
        if not open_league(root).unplayed:
            self.season(root)
        action, league = ACTIONS[name or self.deck.pop()], open_league(root)
        for attempt in range(4):
            words = self.filled(action, league, extras=attempt)
            if self.run(root, "gm", action.name, *words, "--yes").status == 0:
                return

    def filled(self, action, league, extras):
        typed, words = {}, []
        for _field in range(30):
            try:
                fields = fill(action, league, typed).fields
            except LeagueError:
                break
            # A player's name stays, so that it shows who he is.
            fields = [each for each in fields if (action.name, each.parameter.name) != ("set-player", "name")]
            wanted = [each for each in fields if each.is_missing or each.error]
            rest = [
                each for each in fields if each.parameter.need in ("optional", "extra") and not each.waits
            ]
            if not wanted and extras and rest:
                wanted, extras = [self.random.choice(rest)], extras - 1
            if not wanted:
                break
            is_alternative = wanted[0].parameter.need in ("any", "one")
            field = self.random.choice(wanted) if is_alternative and not wanted[0].error else wanted[0]
            typed[field.parameter.name] = [self.value(field, league)]
        for field in fill(action, league, typed).fields if typed else ():
            for value in typed.get(field.parameter.name, ()):
                if isinstance(value, Attachment):
                    value = self.observer.with_name(value.name)
                words += [f"--{field.parameter.name}", *([] if field.parameter.kind == "switch" else [value])]
        return words

    def value(self, field, league):
        kind = field.parameter.kind
        if field.choices and kind != "name":
            keys = [*field.choices]
            count = self.random.randint(min(2, len(keys)), len(keys)) if kind == "choices" else 1
            return ", ".join(self.random.sample(keys, count))
        if kind == "file":
            Image.new("RGB", (32, 32), "red").save(picture := self.observer.with_name("crest.png"))
            return Attachment(picture.name, picture.read_bytes())
        clubs = [*league.current.state.clubs]
        others = [self.unique("Name"), "2", "M", f"{clubs[0]} 1000", " - ".join(self.random.sample(clubs, 2))]
        return self.random.choice(
            VALUES.get(field.parameter.name) or VALUES.get(kind) or others[: None if field.error else 1]
        )

    def play(self, root):
        self.run(root, "play")

    def rule(self, root):
        rule = "--name", "points.win", "--value", self.random.randint(3, 9), "--reason", self.unique("Rule")
        self.run(root, "gm", "setting", "--from", "next-season", *rule, "--yes")

    def bid(self, root):
        league = open_league(root)
        upcoming = league.current.upcoming
        if not (upcoming and upcoming.lots):
            return
        lot, club = self.random.choice(upcoming.lots), self.random.choice(upcoming.state.league_clubs())
        path = root / f"inbox/{league.season.id}/{upcoming.id}/{club.id}.yaml"
        if not path.exists():
            amount = 900_001 + 10 * len(self.bids)  # no computer club bids such an amount
            self.bids[amount] = lot.player.name
            named = self.random.choice([lot.player.id, lot.number])
            write(path, f"bids: [{{lot: {named}, amount: {amount}}}]\n")

    def undo(self, root):
        self.run(root, "undo")

    def season(self, root):
        self.run(root, "season", "next")

    def sync(self, root):
        self.run(root, "sync", status=0)

    def publish(self, root):
        self.run(root, "publish")

    def by_hand(self, root):
        """As a GM does who knows a little git."""
        write(root / "message.txt", f"{SECRET} {self.unique('')}\n")
        self.git(root, "add", "-A")
        self.git(root, "commit", "-m", "By hand")

    def news(self, root):
        write(root / self.random.choice([BAD_NEWS, "content/news/2031-09-21-news.md"]), self.unique("News"))
        self.check(root)
        (root / BAD_NEWS).unlink(missing_ok=True)

    def check(self, root):
        if self.run(root, "check").status == 0:
            self.run(root, "build", status=0)

    def follow(self, root):
        """Doing as `status` says plays a matchday."""
        for _step in range(40):
            status = status_of(root, datetime.now(UTC))
            step = status.week.closing if status.step == "orders" else status.step
            self.run(root, "status")
            if step == "pairings":
                self.gm(root, step)
            elif step == "sealing":
                self.run(root, "gm", "sealing", "--state", "on", "--yes", status=0)
            elif step == "wait":
                self.drand.reach(open_league(root).locks[status.week.entry][-1].terms.round)
            elif step == "withdraw":
                self.run(root, "lock", "--withdraw", "Lost", status=0)
            else:
                assert step in ("play", "lock", "sync", "publish", "season"), self.run(root, "check").text
                words = [step, "next"] if step == "season" else [step]
                if step == "lock" and "--late" in self.run(root, "status").out:
                    words.append("--late")
                result = self.run(root, *words)
                assert result.status == 0 or "Run: united sync" in result.err, result.text
                league = open_league(root)
                if step == "play" and league.current.played[-1].matches and not any(unfiled_orders(league)):
                    return
        pytest.fail("status leads to no matchday")

    # What must hold

    def check_takeover(self, root, is_complete):
        """The game is the published one, or one that this computer has itself made from the published one.

        So, by induction, commands on a single computer lead to it, and to every game that is published.
        """
        game, earlier = game_of(root), self.games[root]
        is_own_work = game == earlier[-1] and (self.published in earlier or not is_complete)
        assert game == self.published or is_own_work

    def check_bids(self):
        """Each was for the player who was meant, or it is still on the computer that took it."""
        amounts = set()
        for season in open_league(self.observer).history.seasons:
            for played in season.played:
                lots = [event.lot for event in played.events if isinstance(event, Sale)]
                names = {ref: lot.player.name for lot in lots for ref in (lot.player.id, str(lot.number))}
                for path in self.observer.glob(f"seasons/{season.id}/matchdays/{played.id}/orders/*.yaml"):
                    for bid in (yaml.safe_load(path.read_bytes()) or {}).get("bids", ()):
                        if meant := self.bids.get(bid["amount"]):
                            assert names.get(str(bid["lot"]), meant) == meant
                            amounts.add(bid["amount"])
        kept = "".join(p.read_text("utf-8") for root in self.clones for p in root.glob("inbox/**/*.yaml"))
        assert all(str(amount) in kept for amount in self.bids.keys() - amounts)

    def check_remote(self):
        before = self.git(self.observer, "rev-parse", "HEAD").strip()
        self.git(self.observer, "pull", "--ff-only")
        self.united(self.observer, "verify", "--strict", "--since", before)
        played = open_league(self.observer).history.digests
        log = self.git(self.observer, "log", "--patch", f"{before}..HEAD")
        assert SECRET not in log and " b/inbox/" not in log
        for key in re.findall(r" b/seasons/(\w+)/matchdays/([\w-]+)/orders/", log):
            assert "/".join(key) in played

    def check_orders(self):
        seasons = {season.id: season for season in open_league(self.observer).history.seasons}
        fates = Counter()
        for place, sent in enumerate(self.sent):
            filed = self.observer.glob(f"seasons/*/matchdays/*/orders/{sent.club}.yaml")
            kept = [path for path in sent.clone.glob(f"inbox/**/{sent.club}*.yaml") if sent.is_in(path)]
            fate = self.fate(sent, kept, self.sent[place + 1 :])
            for path in filter(sent.is_in, filed):
                season, entry = path.parts[-5], path.parts[-3]
                assert f"{season}/{entry}".rstrip("bcd") == sent.key.rstrip("bcd"), sent
                played = next(each for each in seasons[season].played if each.id == entry)
                teams = [side.play.team for m in played.matches for side in m.sides if side.play]
                for team in (team for team in teams if team.club == sent.club):
                    names = {p.id: p.name for line in (*team.eleven.values(), team.reserves) for p in line}
                    named = {each for each, name in sent.takers.items() if names.get(each, name) == name}
                    assert team.source == "sent" and {*team.takers} <= named, sent
                    assert team.repairs or {player.id for player in team.eleven["M"]} == {*sent.takers}, sent
                    fates["fielded"] += bool(team.takers)
                fate = "played"
            assert fate, (sent, kept)
            fates[fate] += 1
        return fates

    def fate(self, sent, kept, later):
        said = [line for root, line in self.said if root == sent.clone]
        reports = [line for line in said if any(words in line for words in REPORTS)]
        league = open_league(sent.clone)
        unplayed = {f"{league.season.id}/{entry.id}" for entry in league.unplayed}
        for path in (each.relative_to(sent.clone).as_posix() for each in kept):
            if any(path in line for line in reports):
                return "reported"
            if path.endswith("-lapsed.yaml") and any("lapse" in line.lower() for line in said):
                return "reported"
            if path.removeprefix("inbox/").rpartition("/")[0] in unplayed or "/locked/" in path:
                return "waiting"
        if kept and any((case.entry, case.club) == (sent.key, sent.club) for case in open_cases(league)):
            return "reported"
        is_resent = any(each[:3] == sent[:3] or each.key == sent.key + "b" for each in later)
        return "replaced" if kept and is_resent else None


STEPS = {
    "order": 14,
    "gm": 22,
    "play": 9,
    "undo": 3,
    "season": 1,
    "rule": 1,
    "bid": 3,
    "sync": 5,
    "publish": 7,
    "follow": 5,
    "by_hand": 2,
    "news": 1,
    "check": 1,
}


@pytest.mark.parametrize("seed", range(int(os.environ.get("UNITED_WALKS", "2"))))
def test_no_order_of_commands_breaks_the_league(
    united, new_league, remote, git, drand, tmp_path, monkeypatch, seed
):
    """Every second walk starts near a season's end."""
    dice = random.Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda size: dice.randbytes(size).hex())
    first = new_league(played=9 if seed % 2 else 1, name="first")
    united(first, "publish", "--remote", remote)
    for name in ("second", "observer"):
        git(tmp_path, "clone", remote, name)
    walk = Walk(seed, [first, tmp_path / "second"], tmp_path / "observer", united, git, drand)
    root, commands = first, [*walk.deck]
    while walk.deck:
        root = walk.random.choice(walk.clones) if walk.random.random() < 0.25 else root
        getattr(walk, walk.random.choices([*STEPS], [*STEPS.values()])[0])(root)
    for root in walk.clones:
        walk.sync(root)
        walk.follow(root)
        walk.run(root, "publish", status=0)
    for step in ("order", "order", "order", "play", "play", "play", "follow", "publish"):  # it still goes on
        getattr(walk, step)(root)
    for root in walk.clones:
        walk.sync(root)
        walk.run(root, "status")
    walk.check_bids()
    fates = walk.check_orders()
    print(walk.done, fates)
    assert sum(bool(walk.done[f"gm {name}"]) for name in commands) > len(commands) / 2 and fates["fielded"]


@pytest.mark.parametrize("seed", range(2 * int(os.environ.get("UNITED_WALKS", "2"))))
def test_work_around_an_auction_and_a_new_season_is_never_mixed(
    united, new_league, remote, git, drand, tmp_path, monkeypatch, seed
):
    """Both computers work before either looks. Every second walk starts at a season's end."""
    dice = random.Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda size: dice.randbytes(size).hex())
    first = new_league(played=None if seed % 2 else 1, name="first")
    while not seed % 2 and open_league(first).unplayed[1].id != "winter":
        united(first, "play")
    united(first, "publish", "--remote", remote)
    for name in ("second", "observer"):
        git(tmp_path, "clone", remote, name)
    walk = Walk(seed, [first, tmp_path / "second"], tmp_path / "observer", united, git, drand)
    for _round in range(3):
        for root in walk.clones:
            for step, chance in (("rule", 0.5), ("season", 0.7), ("bid", 1), ("play", 0.8), ("bid", 1)):
                if walk.random.random() < chance:
                    getattr(walk, step)(root)
        for root in walk.random.sample(walk.clones, 2):
            walk.publish(root)
            walk.sync(root)
    for root in walk.clones:
        walk.sync(root)
        walk.follow(root)
        walk.run(root, "publish", status=0)
    walk.check_bids()
    assert walk.bids and any("Taken back" in line for _root, line in walk.said)
