"""A beacon of the tests' own: its key, its clock, and relays on loopback. No test can reach drand."""

import json
import shutil
import subprocess
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml
from py_arkworks_bls12381 import G1Point, G2Point, Scalar

from generator.files import beacon, beacon_relays
from generator.files.locks import lock_changes, read_locks, terms_digest
from generator.files.records import record_text
from generator.office.league import open_league

SECRET = Scalar(20261224)
ORDER = "lineup: {T: 1, V: [3, 4, 5, 6], M: [9, 10, 11, 12], S: [15, 16]}\neffort: %d\n"


class Drand:
    """`relays("hang", "good")` sets how each relay in turn behaves."""

    def __init__(self, monkeypatch, server):
        self.monkeypatch, self.port, self.asked = monkeypatch, server.server_port, []
        self.time = datetime(2030, 1, 5, 18, tzinfo=UTC).timestamp()
        self.released = threading.Event()
        server.drand = self
        monkeypatch.setattr(beacon, "PUBLIC_KEY", bytes((G2Point() * SECRET).to_compressed_bytes()).hex())
        monkeypatch.setattr(beacon, "now", lambda: self.time)
        self.relays("good")

    def relays(self, *kinds):
        addresses = tuple(f"http://127.0.0.1:{self.port}/{kind}" for kind in kinds)
        self.monkeypatch.setattr(beacon_relays, "RELAYS", addresses)

    @staticmethod
    def sign(number):
        point = G1Point.hash_to_curve(beacon.message_of(number), beacon.DOMAIN)
        return bytes((point * SECRET).to_compressed_bytes()).hex()

    def reach(self, number):
        self.time = beacon.time_of(number)


class Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        drand = self.server.drand
        drand.asked.append(self.path)
        kind, number = self.path.split("/")[1], int(self.path.split("/")[-1])
        if kind == "hang":
            drand.released.wait(20)
        if kind in ("hang", "hang-up"):
            return
        signature = drand.sign(number + (kind == "wrong"))
        reply = {"round": number, "randomness": "00" * 32, "signature": signature}
        body = {"garbage": b"<html>\xff", "other-json": b'{"signature": 5}'}.get(
            kind, json.dumps(reply).encode()
        )
        self.send_response(int(kind) if kind.isdecimal() else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if kind == "trickle":
            while not drand.released.wait(0.05):
                self.wfile.write(b" ")
        else:
            self.wfile.write(body)

    def log_message(self, *args):
        pass


class Table:
    """A league whose first matchday is next, with a deadline and three of its four orders."""

    def __init__(self, root, united, drand):
        self.root, self.united, self.drand = root, united, drand
        calendar = self.read("seasons/01/calendar.yaml")
        self.matches = next(entry["matches"] for entry in calendar if entry["id"] == "league-01")
        self.clubs = [club for pair in self.matches for club in pair]
        self.deadline("league-01", "2030-01-05 18:00")
        for club in self.clubs:
            self.change(f"seasons/01/clubs/{club}.yaml", manager="Anna")
        for club in self.clubs[:3]:
            self.send(club)

    def __call__(self, *args, **options):
        return self.united(self.root, *args, **options)

    def path(self, name, entry="league-01"):
        return f"seasons/01/matchdays/{entry}/{name}.yaml"

    def read(self, path):
        return yaml.load((self.root / path).read_text(encoding="utf-8"), yaml.CBaseLoader)

    def write(self, path, content):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False)
        (self.root / path).write_text(text, encoding="utf-8")

    def change(self, path, **keys):
        self.write(path, ((self.root / path).exists() and self.read(path)) or {})
        self.write(path, {key: value for key, value in (self.read(path) | keys).items() if value is not None})

    def calendar(self, change):
        calendar = self.read("seasons/01/calendar.yaml")
        change(calendar)
        self.write("seasons/01/calendar.yaml", calendar)

    def deadline(self, entry_id, when):
        self.calendar(lambda entries: next(e for e in entries if e["id"] == entry_id).update(deadline=when))

    def send(self, club, effort=2, entry="league-01"):
        self.write(f"inbox/01/{entry}/{club}.yaml", ORDER % effort)

    def locks(self, entry="league-01"):
        return read_locks(self.root, "01", entry)

    def lock_and_play(self, entry="league-01"):
        self("lock")
        self.drand.reach(self.locks(entry)[-1].terms.round)
        return self("play")

    def forge(self, *locks, entry="league-01"):
        """Write locks as a cheat would, each with the digest that fits it."""
        from msgspec.structs import replace

        forged = tuple(replace(lock, digest=terms_digest(lock.terms)) for lock in locks)
        for path, text in lock_changes(self.root, "01", entry, forged).items():
            self.write(path, text)

    def rewrite_records(self):
        """As a cheat would, so that they match the files again."""
        for record in self.root.glob("seasons/*/matchdays/*/results.yaml"):
            record.unlink()
        for key, record in open_league(self.root).unrecorded.items():
            self.write(f"seasons/{key.replace('/', '/matchdays/')}/results.yaml", record_text(record))

    def files(self):
        found = (path for path in self.root.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in found if not {".git", ".united"} & set(path.parts)}

    def git(self, *args):
        options = ["-c", "user.name=GM", "-c", "user.email=gm@example.org", "-c", "commit.gpgsign=false"]
        done = subprocess.run(["git", *options, *args], cwd=self.root, capture_output=True, check=True)
        return done.stdout.decode("utf-8").strip()

    def commit(self):
        if not any((folder / ".git").exists() for folder in (self.root, self.root.parent)):
            self.git("init", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "--allow-empty", "-m", "A week")
        return self.git("rev-parse", "HEAD")

    def page(self, address="seasons/01/league-01/index.html", build=True):
        if build:
            self("build")
        return (self.root / "site" / address).read_text(encoding="utf-8")

    def copy(self, folder):
        twin = object.__new__(Table)
        twin.__dict__ = self.__dict__ | {"root": shutil.copytree(self.root, folder)}
        return twin


@pytest.fixture(scope="session")
def _server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        server.handle_error = lambda *args: None  # a client that has given up
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def drand(monkeypatch, _server, _no_real_relays):
    own = Drand(monkeypatch, _server)
    yield own
    own.released.set()


@pytest.fixture
def gm(new_league, united, drand):
    return Table(new_league(), united, drand)
