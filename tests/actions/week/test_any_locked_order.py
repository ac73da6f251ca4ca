"""Typed and sealed orders, keys and locks on two computers, with the GM's commands in any order.

The walk keeps its own list of what the managers sent, and judges by the pushed files and the open cases.
UNITED_WALKS=200 tries more seeds than the suite does.
"""

import os
import random
import re
import secrets
import shutil
from dataclasses import dataclass, field
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from generator.checks.status import status_of
from generator.league import open_league
from generator.locks.keys import pending_keys
from generator.model.lock import full_lock
from generator.model.units import deadline_moment
from generator.orders.cases import open_cases
from tests.fixtures.beacon import ORDER, SealingTable, Table

pytestmark = pytest.mark.slow

MINUTE, HOUR, DAY = 60, 3600, 86400
REFUSED = "A sealed order in the name of"
# How likely each step is while the next entry is open, and while it is locked.
STEPS = {
    "typed": (16, 3),
    "sealed": (14, 4),
    "thread": (2, 2),
    "accept": (3, 1),
    "move": (4, 0),
    "postpone": (5, 7),
    "award": (4, 4),
    "lock": (14, 0),
    "lock_early": (3, 0),
    "withdraw": (2, 14),
    "wait": (1, 2),
    "play": (3, 6),
    "undo": (3, 4),
    "sync": (5, 4),
    "publish": (5, 12),
    "schedule": (1, 4),
    "obey": (3, 5),
}


@dataclass
class Sent:
    """An order as its manager sent it. No two have the same penalty takers."""

    club: str
    entry: str
    mark: str  # the penalty takers, as `words_of` gives them
    is_standing: bool
    milliseconds: int = 0
    sealed: str = field(default="", repr=False)  # the text in the forum
    computers: set = field(default_factory=set, repr=False)  # those that took it in without refusing it


def words_of(text):
    """Gives YAML without its layout, so that a mark is found in any file or patch."""
    return " ".join(re.findall(r"\w+", re.sub("#.*", "", text))) + " "


def has_rolled(played, club):
    return any(side.club == club and side.play for match in played.matches for side in match.sides)


class Walk:
    def __init__(self, seed, computers, workflow, git):
        self.random, self.computers, self.workflow, self.git = random.Random(seed), computers, workflow, git
        self.drand, self.seals = workflow.drand, isinstance(workflow, SealingTable)
        self.clubs = self.random.sample(workflow.clubs, 2)  # few, so that their orders meet
        self.owners = {club: [club] for club in self.clubs}  # of each club's keys
        self.sent, self.pushed = [], {}  # `pushed` has the entry that first showed each mark
        self.checked = git(workflow.root, "rev-parse", "HEAD").strip()
        self.zone = ZoneInfo(open_league(workflow.root).file.timezone)

    def run(self, gm, *words, text=None, status=None):
        self.drand.time += MINUTE
        print("\n$", gm.root.name, self.when(self.drand.time), *words)
        result = gm(*words, input=text, status=status)
        print("->", result.status, result.text)
        if words[0] == "publish" and result.status == 0:
            self.check_remote()
        return result

    def when(self, seconds):
        return datetime.fromtimestamp(seconds, self.zone).strftime("%Y-%m-%d %H:%M")

    def step(self, gm):
        league = open_league(gm.root)
        is_locked = full_lock(league.locks.get(league.unplayed[0].id, ())) is not None
        weights = [pair[is_locked] for pair in STEPS.values()]
        getattr(self, self.random.choices([*STEPS], weights)[0])(gm)

    def coming(self, gm):
        """Gives the next matchday, or now and then the one after it."""
        league = open_league(gm.root)
        entries = [entry for entry in league.unplayed if league.season.stage(entry.id).form != "break"]
        return league, self.random.choice([entries[0]] * 3 + entries[1:2])

    # What the managers do

    def written(self, gm):
        league, entry = self.coming(gm)
        club = self.random.choice(self.clubs)
        ids = {player.number: player.id for player in league.current.state.clubs[club].players}
        while True:
            takers = [ids[number] for number in self.random.sample([3, 4, 5, 6, 9, 10, 11, 12, 15, 16], 4)]
            line = f"penalties: [{', '.join(takers)}]\n"
            if all(sent.mark != words_of(line) for sent in self.sent):
                break
        sent = Sent(club, entry.id, words_of(line), is_standing=self.random.random() < 0.35)
        self.sent.append(sent)
        more = "standing: true\n" * sent.is_standing + self.random.choice(["", "training: [3]\n"])
        print("\nwritten:", sent, more)
        return sent, ORDER % 2 + line + more

    def typed(self, gm):
        sent, text = self.written(gm)
        flags = ["--club", sent.club, "--for", sent.entry]
        if self.run(gm, "orders", "add", "-", *flags, text=text).status == 0:
            sent.computers.add(gm)
        sent.milliseconds = round(self.drand.time * 1000)

    def sealed(self, gm):
        """Posts an order, which the GM may paste at once, whole or cut short."""
        if not self.seals:
            self.typed(gm)
            return
        sent, text = self.written(gm)
        owners = self.owners[sent.club]
        if self.random.random() < 0.25:
            owners.append(f"{sent.club} {len(owners)}")
        owner = self.random.choice([owners[-1]] * 4 + owners[-2:])
        self.drand.time += MINUTE
        sent.sealed = gm.text(sent.club, entry=sent.entry, order=text, owner=owner)
        sent.milliseconds = gm.counter
        print("sealed by", owner)
        if (chance := self.random.random()) < 0.7:
            self.paste(gm, [sent], length=400 if chance < 0.15 else None)
        if chance > 0.4:
            self.accept(gm)

    # What the GM does

    def paste(self, gm, orders, length=None):
        text = "\nGood luck!\n".join(sent.sealed[:length] for sent in orders)
        said = self.run(gm, "orders", "add", "-", text=text).text
        league = open_league(gm.root)
        for sent in orders:
            name = league.current.state.clubs[sent.club].name
            if length or f"{REFUSED} {name} for 01/{sent.entry} " not in said:
                sent.computers.add(gm)

    def thread(self, gm):
        if posted := [sent for sent in self.sent if sent.sealed]:
            self.paste(gm, self.random.sample(posted, len(posted)))

    def accept(self, gm):
        if pending := pending_keys(open_league(gm.root)):
            self.run(gm, "gm", "accept-key", "--key", self.random.choice(pending).code, "--yes")

    def move(self, gm):
        _league, entry = self.coming(gm)
        self.set_deadline(gm, entry.id, self.random.choice([HOUR, DAY, 2 * DAY]))

    def set_deadline(self, gm, entry, seconds):
        later = self.when(self.drand.time + seconds)
        self.run(gm, "gm", "dates", "--entry", entry, "--date", later, "--deadline", later, "--yes")

    def postpone(self, gm):
        later = self.when(self.drand.time + 3 * DAY)
        self.decide(gm, "postpone", "--date", later, "--deadline", later)

    def award(self, gm):
        self.decide(gm, "award", "--score", "2:0")

    def decide(self, gm, action, *flags):
        match = "--entry", self.coming(gm)[1].id, "--club", self.random.choice(self.clubs)
        self.run(gm, "gm", action, *match, *flags, "--reason", "snow", "--yes")

    def lock(self, gm):
        self.run(gm, "lock", "--yes")

    def lock_early(self, gm):
        self.run(gm, "lock", "--club", self.random.choice(self.clubs), "--yes")

    def withdraw(self, gm):
        league = open_league(gm.root)
        if locks := [lock for lock in league.locks.get(league.unplayed[0].id, ()) if lock.stands]:
            early = ["--club", *locks[-1].terms.orders] if locks[-1].is_early else []
            self.run(gm, "lock", "--withdraw", "snow", *early, "--yes", status=0)

    def wait(self, gm):
        """Until the lock's round is out, or else until the deadline has passed."""
        league = open_league(gm.root)
        entry = league.unplayed[0]
        if lock := full_lock(league.locks.get(entry.id, ())):
            before = self.drand.time
            self.drand.reach(lock.terms.round)
            self.drand.time = max(before, self.drand.time)
        elif entry.calendar.deadline:
            passed = deadline_moment(entry.calendar.deadline, league.file.timezone).timestamp() + HOUR
            self.drand.time = max(self.drand.time, passed)

    def play(self, gm):
        self.wait(gm)
        self.run(gm, "play", "--yes")

    def undo(self, gm):
        self.run(gm, "undo")

    def sync(self, gm):
        self.run(gm, "sync", status=0)

    def publish(self, gm):
        self.run(gm, "publish")

    def schedule(self, _gm):
        self.wait(self.workflow)
        self.run(self.workflow, "play", "--if-due", status=0)
        if self.git(self.workflow.root, "status", "--porcelain"):
            self.run(self.workflow, "publish", status=0)

    def obey(self, gm):
        """Does the one thing that `status` says, and gives its name."""
        status = status_of(gm.root, datetime.fromtimestamp(self.drand.time, UTC))
        step = status.step
        print("\nstatus:", step)
        if step == "orders":
            self.wait(gm)
            self.thread(gm)
            step = status.week.closing
        if step == "wait":
            self.wait(gm)
        elif step == "sync" and not self.git(gm.root, "rev-list", "HEAD..origin/main"):
            return "elsewhere"
        else:
            assert step in ("lock", "play", "sync", "publish"), (step, self.run(gm, "status").text)
            flags = ["--yes"] if step in ("lock", "play") else []
            if step == "lock" and "--late" in gm("status").out:
                flags.append("--late")
            result = self.run(gm, step, *flags)
            if "publish a later deadline first" in result.err:
                self.set_deadline(gm, status.week.entry, HOUR)
            elif result.status:
                assert "united sync" in result.err, result.text
                self.sync(gm)
        return step

    def follow(self, gm):
        """Doing as `status` says plays and publishes a matchday, here or on the computer that it names."""
        steps = []
        for _step in range(16):
            steps.append(step := self.obey(gm))
            if step == "publish" and "play" in steps:
                return
            if step == "elsewhere":
                other = next(computer for computer in self.computers if computer is not gm)
                self.sync(other)
                self.play(other)
                self.run(other, "publish", status=0)
                self.sync(gm)
        pytest.fail("status leads to no matchday")

    # What must hold

    def check_remote(self):
        """The league verifies, and no commit shows a lineup that may still be played."""
        root = self.workflow.root
        self.git(root, "pull", "--ff-only")
        self.workflow("verify", "--since", self.checked)
        patch = self.git(root, "log", "--patch", "--reverse", f"{self.checked}..HEAD")
        self.checked = self.git(root, "rev-parse", "HEAD").strip()
        league = open_league(root)
        for change in patch.split("diff --git a/")[1:]:
            path, added = change.split()[0], words_of("\n".join(re.findall(r"(?m)^\+.*", change)))
            for sent in self.sent:
                if sent.mark in added:
                    self.check_shown(league, sent, path)

    def check_shown(self, league, sent, path):
        entry = path.split("/")[3]
        ids = [played.id for played in league.current.played]
        assert entry in ids, f"{path} shows {sent} before its entry is played"
        first = self.pushed.setdefault(sent.mark, entry)
        if "/orders/" in path:
            assert first == entry, f"{sent} was pushed with {first}, and played in {entry}"
        since = league.current.played[ids.index(entry) :]
        if any(has_rolled(played, sent.club) for played in (since[:1] if "/orders/" in path else since)):
            return
        was_locked = any(sent.club in lock.terms.clubs for lock in league.locks.get(entry, ()))
        awarded = [side.club for played in since for match in played.matches for side in match.sides]
        assert was_locked and sent.club in awarded, f"{path} shows {sent}, which no match has played"

    def fate(self, sent, gm, league, cases):
        """Gives what became of an order that this computer took in, or None if it was lost."""
        rivals = [other for other in self.sent if other.club == sent.club]
        newer = [o for o in rivals if o.entry == sent.entry and o.milliseconds > sent.milliseconds]
        if self.is_played(sent):
            return "played"
        if any(gm in other.computers or self.is_played(other) for other in newer):
            return "replaced"
        times = [other.milliseconds for other in rivals]
        for case in cases:
            if case.sent and case.sent.milliseconds in times:
                is_this = case.sent.milliseconds == sent.milliseconds
            else:  # a sealed lock keeps no typed order's time
                is_this = case.entry.startswith(f"01/{sent.entry}") or (sent.is_standing and not case.sent)
            if case.club == sent.club and is_this and case.reason != "late":
                return "reported"
        for entry in league.unplayed:
            path = gm.root / f"inbox/01/{entry.id}/{sent.club}.yaml"
            if entry.id == sent.entry or (path.exists() and sent.mark in words_of(path.read_text("utf-8"))):
                return "waiting"
        # An order for the new date of a postponed match goes before the lineup for the old one.
        for entry in league.season.entries:
            dates = [m.to for m in entry.matchday.postponed if sent.club in (m.home, m.away)]
            if entry.id.startswith(sent.entry) and any(o.entry in dates and o.computers for o in rivals):
                return "replaced"
        return None

    def is_played(self, sent):
        filed = self.workflow.root.glob(f"seasons/01/matchdays/*/orders/{sent.club}.yaml")
        return any(sent.mark in words_of(path.read_text("utf-8")) for path in filed)

    def check_orders(self):
        for gm in self.computers:
            league = open_league(gm.root)
            cases = open_cases(league)
            for sent in self.sent:
                if gm in sent.computers:
                    fate = self.fate(sent, gm, league, cases)
                    print("fate:", fate)
                    assert fate, (
                        f"{gm.root.name} has lost {sent.mark}of {sent.club} for {sent.entry}: {cases}"
                    )


def at(gm, root):
    """Gives the same GM at another computer, to which he has copied the league's key."""
    twin = object.__new__(type(gm))
    twin.__dict__ = gm.__dict__ | {"root": root}
    if (key := gm.root / "league-key.txt").exists():
        shutil.copy(key, root)
    return twin


@pytest.mark.parametrize("seed", range(int(os.environ.get("UNITED_WALKS", "3"))))
def test_each_newest_order_is_played_or_reported_and_none_is_pushed_early(
    united, new_league, remote, git, drand, tmp_path, monkeypatch, seed
):
    """Two of three leagues seal, and every second discloses only results."""
    dice = random.Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda size: dice.randbytes(size).hex())
    # Rendering the site before each push would take a third of the time, and the other walk does it.
    for module in ("site.inspection", "actions.publish"):
        monkeypatch.setattr(f"generator.{module}.site_problems", lambda _league: [])
    seals = seed % 3 != 2
    first = (SealingTable if seals else Table)(new_league(name="first"), united, drand)
    shutil.rmtree(first.root / "inbox", ignore_errors=True)
    drand.time -= DAY
    if seed % 2 and seals:
        first.keep_secrets()
    elif seed % 2:
        first.change("league.yaml", disclosure="results")
    first("gm", "dates", "--date", "2030-01-06", "--deadline", "2030-01-05 18:00", "--weekly", "--yes")
    first("publish", "--remote", remote)
    for name in ("second", "workflow"):
        git(tmp_path, "clone", remote, name)
    computers = [first, at(first, tmp_path / "second")]
    walk, gm = Walk(seed, computers, at(first, tmp_path / "workflow"), git), first
    walk.typed(gm)
    walk.sealed(gm)
    for _step in range(18):
        gm = walk.random.choice(computers) if walk.random.random() < 0.3 else gm
        walk.step(gm)
    for gm in walk.random.sample(computers, 2):
        walk.sync(gm)
        walk.follow(gm)
    for gm in computers:
        walk.sync(gm)
    walk.check_orders()
