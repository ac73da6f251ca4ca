"""An honest GM's week with a lock."""

import shlex
import shutil
from datetime import UTC, datetime
from hashlib import sha256

import pytest
from msgspec import msgpack

from generator.i18n.language import say
from generator.league import open_verified
from generator.model.lock import SeasonProof
from generator.model.message import LeagueError, Step
from generator.model.order import Order
from generator.orders import receipts as intake
from generator.proof import beacon
from generator.proof.locks import commitment, read_locks
from generator.storage.transaction import commit, exclusive
from generator.storage.yaml_reader import read_yaml


def test_the_lock_names_the_first_round_after_deadline_and_delay(gm):
    text = gm("lock").out
    (lock,) = gm.locks()
    assert beacon.moment_of(lock.terms.round) == datetime(2030, 1, 6, 17, 0, 3, tzinfo=UTC)
    assert sorted(lock.terms.orders) == sorted(gm.clubs[:3]) and lock.terms.absent == (gm.clubs[3],)
    assert lock.digest in text and str(lock.terms.round) in text
    before = gm.files()
    assert gm("lock").out == text and gm.files() == before


def test_the_delay_is_a_setting(gm):
    gm.change(
        gm.path("matchday"), corrections=[{"reason": "faster", "rules": {"beacon": {"delay_hours": 2}}}]
    )
    gm.lock_and_play()
    assert beacon.moment_of(gm.locks()[0].terms.round) == datetime(2030, 1, 5, 19, 0, 3, tzinfo=UTC)
    gm("verify", "--strict")


def test_without_a_deadline_the_round_is_ten_minutes_away_and_marked(gm, drand):
    gm.deadline("league-01", "")
    assert "GM chose the moment" in gm("lock").out
    assert beacon.time_of(gm.locks()[0].terms.round) - drand.time == 603
    assert "GM chose the round" in gm("verify").out and "GM chose the moment" in gm.page()


def test_a_round_that_is_out_is_refused(gm, drand):
    drand.time += 23 * 3600 + 3
    before = gm.files()
    assert "has been out since" in gm("lock", status=1).err
    assert gm.files() == before


def test_until_play_neither_git_nor_the_site_has_an_order_or_a_salt(gm, drand):
    gm("lock", "--club", gm.clubs[0])
    text = gm("lock").text + gm("lock", "--withdraw", "oops").text + gm("lock").text
    gm("build")
    gm.commit()
    salts = [path.read_text(encoding="utf-8").strip() for path in gm.root.glob("inbox/01/league-01/salts/*")]
    text += gm.git("grep", "-h", "", "HEAD", "--", "seasons/01/matchdays/league-01") + gm.page(build=False)
    assert "inbox" not in gm.git("ls-files") and "lineup:" not in text and "effort:" not in text
    assert len(set(salts)) == 3 and not any(salt in text for salt in salts)
    assert len(set(gm.locks()[-1].terms.orders.values())) == 3
    drand.reach(gm.locks()[-1].terms.round)
    gm("play")
    assert sorted(gm.locks()[-1].salts.values()) == sorted(salts)
    assert [path.name for path in (gm.root / "inbox").rglob("*") if path.is_file()] == [".gitignore"]


def test_a_receipt_is_found_in_the_lock_and_can_be_recomputed(gm):
    club, text = gm.clubs[0], "lineup: {T: \"O'Neill\", V: [Jörg, '$(x)']}\n"
    gm.write(f"inbox/01/league-01/{club}.yaml", text)
    league, order = open_verified(gm.root), read_yaml(text, "order", Order)
    receipt = intake.receipt(league, "league-01", club, order)
    with exclusive(gm.root):
        commit(gm.root, "test", receipt.changes)
    assert intake.receipt(league, "league-01", club, order).salt == receipt.salt
    assert intake.receipt(league, "league-01", club, Order(effort=1)).salt != receipt.salt
    words = shlex.split(say(receipt.lines[-1], "en"))
    assert words[:2] + words[3:] == ["printf", "%s", "|", "sha256sum"]
    assert club not in gm("lock").err
    assert sha256(words[2].encode("ascii")).hexdigest() == gm.locks()[0].terms.orders[club]


def test_the_form_of_a_commitment_never_changes():
    order = Order(lineup={"T": ("1",), "V": ("Jörg",)}, effort=2)
    text = b'00/01/league-01/a/{"effort":2,"lineup":{"T":["1"],"V":["J\\u00f6rg"]}}'
    assert commitment("00", "01/league-01", "a", order) == sha256(text).hexdigest()


def test_the_basis_of_a_lock_never_changes(united, demo, drand, tmp_path):
    root = shutil.copytree(demo / "tests/proof/frozen_league", tmp_path / "frozen")
    drand.time = beacon.GENESIS
    united(root, "lock")
    league = open_verified(root)
    (lock,) = read_locks(root, league.season.id, league.current.upcoming.id)
    assert lock.terms.basis == "425f3d2d3260297ea5a20f722e4197bf7ffb4a903dd5c25626da3c35c1f33bef"


def test_orders_add_gives_a_receipt_and_refuses_after_the_lock(gm):
    message = "Tor: 1\nAbwehr: 3 4 5 6\nMittelfeld: 9 10 11 12\nSturm: 15 16\n"
    reply = gm("orders", "add", "-", "--receipt", "--club", gm.clubs[3], input=message).text
    gm("lock")
    assert gm.locks()[0].terms.orders[gm.clubs[3]] in reply
    assert "is locked" in gm("orders", "add", "-", "--club", gm.clubs[3], input=message, status=1).text


def test_an_early_lock_binds_one_order_and_the_full_lock_includes_it(gm):
    own = gm.clubs[0]
    gm("lock", "--club", own)
    league = open_verified(gm.root)
    intake.refuse_if_locked(league, "league-01", gm.clubs[1])
    intake.refuse_changes(league, "league-01")
    assert intake.next_step(league) == Step("lock")
    with pytest.raises(LeagueError):
        intake.refuse_if_locked(league, "league-01", own)
    gm.send(own, effort=5)
    for command in ("lock", "play"):
        assert f"order of {own}, or its salt, was changed" in gm(command, status=1).err
    gm.send(own)
    gm.lock_and_play()
    early, full = gm.locks()
    assert full.terms.orders[own] == early.terms.orders[own] and full.terms.follows == early.digest
    assert "unproven" not in gm("verify", "--strict").out
    assert "has no order to lock" in gm("lock", "--club", own, status=1).err


def test_a_locked_entry_refuses_all_that_would_change_it(gm, drand):
    gm("lock")
    drand.reach(gm.locks()[0].terms.round)
    before = gm.files()
    assert "without --seed" in gm("play", "--seed", "mine", status=1).err
    assert "has a lock" in gm("autoplay", status=1).err
    assert "has a lock" in gm("undo", status=1).err
    with pytest.raises(LeagueError):
        intake.refuse_changes(open_verified(gm.root), "league-01")
    assert gm.files() == before
    gm.send(gm.clubs[0], effort=3)
    (gm.root / f"inbox/01/league-01/{gm.clubs[1]}.yaml").unlink()
    gm.send(gm.clubs[3])
    refusal = gm("play", status=1).err
    assert all(word in refusal for word in ("was changed", "was dropped", "copy it back"))
    assert "locked or played without it" in gm("status").out
    assert not drand.asked


def test_computer_orders_are_written_before_the_lock(gm):
    gm.change(f"seasons/01/clubs/{gm.clubs[3]}.yaml", manager="computer")
    gm.lock_and_play()
    terms = gm.locks()[0].terms
    assert terms.computer == (gm.clubs[3],) and not terms.absent and len(terms.orders) == 4
    gm("verify", "--strict")


def test_a_kept_seed_allows_no_lock(gm):
    gm("play")
    gm("undo")
    assert "second roll" in gm("lock", status=1).err


def test_a_missing_record_is_written_again_without_the_network(gm, drand):
    gm.lock_and_play()
    before = gm.files()
    (gm.root / gm.path("results")).unlink()
    drand.relays()
    gm("verify", "--strict", status=1)
    gm("play")
    assert gm.files() == before


def test_names_and_later_entries_may_change_under_a_lock(gm):
    gm("lock")
    gm.change(f"seasons/01/clubs/{gm.clubs[0]}.yaml", name="Another Name")
    gm.change("league.yaml", timezone="Asia/Tokyo")
    gm.deadline("league-01", "2030-01-05 18:00+01:00")
    gm.deadline("league-02", "2031-01-01")
    gm.lock_and_play()
    gm("verify", "--strict")


def test_a_new_time_zone_keeps_the_moments_of_locked_deadlines(gm):
    gm.lock_and_play()
    gm.deadline("league-02", "2031-01-01")
    gm("lock")
    before = gm.commit()
    gm("gm", "league", "--timezone", "Asia/Tokyo")
    league = open_verified(gm.root)
    deadlines = {entry.id: entry.deadline for entry in league.current.calendar}
    assert league.file.timezone == "Asia/Tokyo"
    assert deadlines["league-01"] == "2030-01-05T18:00+01:00"
    assert deadlines["league-02"] == "2031-01-01T23:59+01:00"
    gm.drand.reach(gm.locks("league-02")[-1].terms.round)
    gm("play")
    gm("verify", "--strict", "--since", before)


def test_a_manager_checks_a_matchday_in_a_fresh_clone(gm, united, drand, tmp_path):
    gm.lock_and_play()
    gm.commit()
    gm.git("clone", "-c", "core.autocrlf=true", ".", str(tmp_path / "clone"))
    drand.relays()
    (lock,) = gm.locks()
    said = united(
        tmp_path / "clone", "verify", lock.digest, lock.terms.orders[gm.clubs[1]], "--since", "HEAD"
    ).out
    assert "a lock of 01/league-01, which was kept" in said and f"commitment is that of {gm.clubs[1]}" in said
    united(tmp_path / "clone", "verify", lock.digest, "ab" * 32, status=1)


@pytest.mark.slow
def test_a_whole_season_of_locks_and_the_next_one(gm):
    for club in gm.clubs:
        gm.change(f"seasons/01/clubs/{club}.yaml", manager="computer")
    gm.calendar(lambda entries: [entry.pop("deadline", None) for entry in entries])
    while upcoming := open_verified(gm.root).current.upcoming:
        gm.lock_and_play(upcoming.id)
    gm("season", "next")
    assert "unproven" in gm("play").out
    first, second = (season.proof for season in open_verified(gm.root).history.seasons)
    sources = [proof.source for proof in first.entries.values()]
    assert sources[0] == "gm" and set(sources[1:]) == {"beacon"}
    assert first.entries["cup-1"].draw_proven and first.entries["cup-2"].draw_proven
    assert second.entries["preseason"].source == "unlocked"
    assert msgpack.decode(msgpack.encode(first), type=SeasonProof) == first
    assert "02/preseason: unproven: played without a lock" in gm("verify", "--strict").out
