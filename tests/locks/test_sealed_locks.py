import re
import shutil
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from msgspec.structs import replace

from generator.league import open_league
from generator.locks.readiness import is_due
from generator.proof import beacon, timelock
from generator.proof.locks import opened_digest
from tests.fixtures.beacon import ORDER

BOMB = "a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


def elsewhere(gm, tmp_path):
    """The league as a fresh clone has it."""
    twin = gm.copy(tmp_path / "elsewhere")
    shutil.rmtree(twin.root / "inbox")
    return twin


def league_files(gm):
    return {path.relative_to(gm.root): data for path, data in gm.files().items() if "inbox" not in path.parts}


@pytest.mark.slow
def test_a_lock_needs_no_inbox_and_plays_the_same_anywhere(sealed_gm, tmp_path):
    gm, (a, b, c, d) = sealed_gm, sealed_gm.clubs
    gm.paste(gm.text(a, 1))
    gm.send(b, 7)
    gm.change(f"seasons/01/clubs/{c}.yaml", manager="computer")
    assert "only a lock opens them" in gm("play", "--seed", "x", status=1).err
    gm("lock")
    terms = gm.locks()[0].terms
    assert (terms.version, terms.posted, terms.computer, terms.absent) == (2, [a], (c,), (d,))
    twin = elsewhere(gm, tmp_path)
    assert not is_due(open_league(twin.root))
    twin("check")
    gm.drand.reach(terms.round)
    twin("play", "--if-due")
    gm("play")
    assert league_files(twin) == league_files(gm)
    assert gm.efforts().items() > {a: 1, b: 7}.items()
    assert gm.read(gm.path("matchday"))["seed"] == beacon.randomness(gm.drand.sign(terms.round))
    said = twin("verify", "--strict", terms.orders[b], terms.sealed[a]).out
    assert said.count("The commitment is that of") == 2
    assert "sealed by its manager" in gm.page()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ("rival", "names another club"),
        ("huge", "far more than"),
        ("bomb", "no order"),
        ("bytes", "no order"),
        ("twice", "cannot be played"),
    ],
)
def test_nonsense_counts_as_none_with_a_notice(sealed_gm, kind, cause):
    gm, (a, b, *_others) = sealed_gm, sealed_gm.clubs
    good = gm.envelope(a, 3)
    name = open_league(gm.root).current.state.clubs[b].players[0]
    nonsense = {
        "rival": {"box": good.box},
        "huge": {"box": timelock.seal(zlib.compress(b"#" * 10_000_000, 9), gm.round())},
        "bomb": {"order": BOMB},
        "bytes": {"box": timelock.seal(b"\xff\x00", gm.round())},
        "twice": {"order": f"learn: {{{name.number}: V, {name.id}: M}}\n"},
    }
    said = gm.paste(good.text(), gm.text(b, **nonsense[kind]))
    assert ("the same ciphertext" in said) == (kind == "rival")
    assert re.search(f"counts as none: .*{cause}", gm.lock_and_play().text)
    assert gm.efforts() == {a: 3}
    gm("verify")
    assert cause in gm.page()


def test_an_order_swapped_after_the_lock_is_refused(sealed_gm):
    gm, (a, b, *_others) = sealed_gm, sealed_gm.clubs
    gm.paste(gm.text(a, 1), gm.text(b, 1))
    gm("lock")
    assert "locked or played without it" in gm.paste(gm.text(a, 9))
    gm.drand.reach(gm.round())
    gm.send(a, 9)
    (lock,) = gm.locks()
    gm.forge(replace(lock, sealed=lock.sealed | {a: lock.sealed[b]}))
    assert "the lock was edited" in gm("play", status=1).err
    gm.forge(lock)
    gm("play")
    assert gm.efforts() == {a: 1, b: 1}
    gm.write(gm.path(f"orders/{a}"), ORDER % 9)
    gm.rewrite_records()
    assert "not the one that was sealed" in gm("build", status=1).err
    (lock,) = gm.locks()
    swapped = open_league(gm.root).season.entries[1].orders[a]
    gm.forge(replace(lock, opened=lock.opened | {a: opened_digest(lock.terms, a, swapped)}))
    assert f"the order of {a} is not the one that was sealed" in gm("verify", status=1).err


@pytest.mark.parametrize("cause", ["unreadable", "unplayable"])
def test_verify_catches_a_good_order_that_was_called_nonsense(sealed_gm, cause):
    gm, club = sealed_gm, sealed_gm.clubs[0]
    gm.paste(gm.text(club))
    gm.lock_and_play()
    (gm.root / gm.path(f"orders/{club}")).unlink()
    gm.forge(replace(gm.locks()[0], opened={}, void={club: cause}))
    gm.rewrite_records()
    assert "not the one that was sealed" in gm("verify", status=1).err


def test_verify_catches_a_key_that_the_site_never_showed(sealed_gm):
    gm, club = sealed_gm, sealed_gm.clubs[0]
    honest = gm.read("sealing.yaml")["keys"]
    gm.change("sealing.yaml", keys=[honest[0] | {"key": gm.public("gm").hex()}, *honest[1:]])
    gm.paste(gm.text(club, owner="gm"))
    gm("lock")
    gm.change("sealing.yaml", keys=honest)
    assert "not signed with the club's key" in gm("verify", status=1).err


@pytest.mark.slow
def test_a_missed_round_is_played_with_later_dice_and_marked(sealed_gm):
    gm, (a, b, *_others) = sealed_gm, sealed_gm.clubs
    missed, punctual = gm.round(), gm.text(a, 4)
    gm.drand.reach(missed + 1000)
    gm.paste(punctual)
    gm.send(b, 5)
    assert "united lock --late" in gm("status").out
    assert "united lock --late" in gm("lock", status=1).err
    assert "Unproven" in gm("lock", "--late").out
    terms = gm.locks()[0].terms
    assert terms.missed == missed
    assert not beacon.is_out(terms.round)
    gm.drand.reach(terms.round)
    gm("play")
    assert gm.efforts() == {a: 4, b: 5}
    assert "01/league-01: unproven: the sealed orders could be read" in gm("verify").out
    assert "which the GM missed" in gm.page()


@pytest.mark.slow
def test_a_withdrawn_lock_gives_its_orders_back_and_shows_its_results(sealed_gm, tmp_path):
    gm, (a, b, *_others) = sealed_gm, sealed_gm.clubs
    gm.paste(gm.text(a, 1))
    gm.send(b, 7)
    gm("lock")
    twin = elsewhere(gm, tmp_path)
    assert f"lacks the typed orders of {b}" in twin("lock", "--withdraw", "A slip").err
    twin("lock")
    assert twin.locks()[1].terms.clubs == [a]
    gm("lock", "--withdraw", "A slip")
    gm.paste(gm.text(a, 3))
    gm.lock_and_play()
    assert gm.efforts() == {a: 3, b: 7}
    assert {club: order.effort for club, order in gm.locks()[0].orders.items()} == {a: 1, b: 7}
    assert "This lock would have given" in gm.page()
    gm("verify")


def test_an_early_lock_holds_under_a_sealed_one(sealed_gm, tmp_path):
    gm, (a, b, *_others) = sealed_gm, sealed_gm.clubs
    gm.send(a, 6)
    gm("lock", "--club", a)
    assert "locked or played without it" in gm.paste(gm.text(a, 1), gm.text(b, 2))
    gm("lock", "--yes")
    twin = elsewhere(gm, tmp_path)
    gm.drand.reach(gm.round())
    twin("play", "--if-due")
    assert twin.efforts() == {a: 6, b: 2}
    twin("verify")


@pytest.mark.slow
def test_results_only_gives_away_neither_an_order_nor_a_die(sealed_gm, tmp_path, united):
    gm, (a, b, *absent) = sealed_gm, sealed_gm.clubs
    gm.keep_secrets()
    thread, number = gm.text(a, 7), gm.round()
    gm.paste(thread)
    gm.send(b, 5)
    posted = gm("lock").out + gm("post").out
    gm.drand.reach(number)
    gm("play")
    gm("verify")
    gm("build")
    (lock,), signature = gm.locks(), gm.drand.sign(number)
    seed = gm.read(gm.path("matchday"))["seed"]
    assert gm.efforts() == {a: 7, b: 5}
    assert seed != beacon.randomness(signature)
    files = [path for path in (gm.root / "site").rglob("*") if path.is_file()]
    public = b"".join(path.read_bytes() for path in files) + (posted + gm("post").out).encode()
    key = (gm.root / "league-key.txt").read_text("utf-8").split()[-1]
    for secret in (seed, lock.secret, lock.terms.secret, key, "No order from"):
        assert secret.encode() not in public
    view = open_league(gm.root).current.proof.entries["league-01"].lock
    assert (view.terms.clubs, view.terms.absent, len(view.fingerprints)) == ([], (), 2 + len(absent))
    assert lock.terms.sealed[a] in view.fingerprints
    outsider = united(tmp_path, "unseal", "-", "--signature", signature, input=thread, status=1)
    assert not outsider.out
    assert "only the league's key opens" in outsider.err
    assert "effort: 7" in gm("unseal", "-", "--signature", signature, input=thread).out


def test_without_the_leagues_key_no_order_is_called_nonsense(sealed_gm):
    gm = sealed_gm
    gm.keep_secrets()
    gm.paste(gm.text(gm.clubs[0]))
    gm("lock")
    (gm.root / "league-key.txt").unlink()
    gm.drand.reach(gm.round())
    for command in ("check", "play"):
        assert "restore this file from git" in gm(command, status=1).text


def test_check_and_status_know_that_a_locks_secrets_are_gone(gm):
    gm("lock")
    gm.commit()
    gm.git("clean", "-xdf")
    gm.drand.reach(gm.locks()[0].terms.round)
    assert "united lock --withdraw" in gm("check", status=1).out
    said = gm("status", status=None).out
    assert "united lock --withdraw" in said
    assert "united play" not in said
    gm("play", "--if-due")
    gm("lock", "--withdraw", "The inbox is lost")
    gm("play")
    gm("verify")


@pytest.mark.slow
def test_verify_compares_the_served_form_with_the_tools_own(sealed_gm):
    gm = sealed_gm
    gm("build")
    handler = partial(SimpleHTTPRequestHandler, directory=gm.root / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        said = gm("verify", "--form", f"http://127.0.0.1:{server.server_port}/", status=None).text
        server.shutdown()
    assert "are the tool's own" in said
    for name in ("static/order.js", "clubs/odds-data.js", f"clubs/{gm.clubs[0]}/order.html"):
        with (gm.root / "site" / name).open("a", encoding="utf-8") as file:
            file.write("// changed")
    assert gm("verify", "--form", "site", status=1).err.count("is not what this tool makes") == 3
    gm.write("themes/default/static/order.js", "// changed")
    assert "could change the order form: themes/default/static/order.js" in gm("verify").out
    assert "own theme" in gm("verify", "--form", "site", status=1).err
