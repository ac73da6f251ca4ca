"""The week's commands take shortcuts through the cache, and say just what they would say without them."""

import os
import shutil

import pytest

from generator.checks.posts import post_parts
from generator.engine import season as engine
from generator.league import open_league
from generator.model.league import Correction
from generator.storage.cache import Cache, folder_key, packed_without_loss
from generator.storage.loader import load_season, season_ids
from tests.support import append, edit, entry_folder, write


@pytest.fixture
def played(monkeypatch):
    """The entries that the engine has played."""
    entries, play = [], engine.play_entry
    monkeypatch.setattr(engine, "play_entry", lambda *args: entries.append(args[1].id) or play(*args))
    return entries


def assert_as_without_the_cache(root):
    plain = open_league(root, use_cache=False)
    assert open_league(root) == plain  # from the old checkpoint
    assert open_league(root) == plain  # from the new one


def test_a_command_replays_only_the_last_entry(united, new_league, played):
    league = new_league(played=4)
    last = open_league(league).current.played[-1].id
    played.clear()
    united(league, "gm", "money", "--club", "brummbach", "--amount", 1000, "--reason", "x", "--yes")
    assert set(played) == {last}
    united(league, "play", "--seed", "next")
    played.clear()
    assert played == [entry.id for entry in open_league(league).current.played[-2:]]


def test_the_checkpoint_follows_the_gms_decisions_to_the_seasons_end(united, tmp_path):
    united(tmp_path, "init", ".", "--clubs", 8, "--divisions", 2, "--seed", "kept", "--start", "2030-01-05")
    united(tmp_path, "autoplay", "--matchdays", 3)
    for decision in (
        ("money", "--club", "dachsgruen", "--amount", "1000"),
        ("postpone", "--entry", "league-05", "--club", "brummbach", "--after", "league-06"),
        ("points", "--club", "dachsgruen", "--amount", "-9"),
        ("withdraw", "--club", "amselwinkel"),
    ):
        united(tmp_path, "gm", *decision, "--reason", "x", "--yes")
        assert_as_without_the_cache(tmp_path)
        united(tmp_path, "autoplay", "--matchdays", 1)
        assert_as_without_the_cache(tmp_path)
    united(tmp_path, "undo")
    while open_league(tmp_path).current.upcoming:
        assert_as_without_the_cache(tmp_path)
        united(tmp_path, "autoplay", "--matchdays", 1)
    united(tmp_path, "season", "next")
    assert_as_without_the_cache(tmp_path)


def test_every_checkpoint_of_the_demo_follows_from_the_settled_part_and_can_be_kept(demo):
    handover = None
    for season_id in season_ids(demo, []):
        season = load_season(demo, season_id).season
        checkpoint = engine.season_start(handover, season)
        whole = engine.replay_season(handover, season)
        for count in (0, len(whole.played) // 3, len(whole.played) - 2):
            stop, settled = season.entries[count + 1].id, engine.settled_part(season, count)
            checkpoint = engine.replay_from(checkpoint, season, stop)[0]
            assert len(checkpoint.played) == count
            assert engine.replay_from(engine.season_start(handover, settled), settled, stop)[0] == checkpoint
        assert packed_without_loss(checkpoint, type(checkpoint))
        assert engine.replay_from(checkpoint, season)[1] == whole
        handover = engine.hand_over(whole)


def test_a_trial_sees_its_change_to_a_finished_season(united, new_league):
    root = new_league(played=None)
    united(root, "season", "next")
    league, file = open_league(root), "seasons/01/season.yaml"
    changes = {file: (root / file).read_text(encoding="utf-8").replace("title: ", "title: Other ")}
    assert league.with_changes({}) == league
    assert league.with_changes(changes) == open_league(root, changes=changes, use_cache=False) != league


@pytest.mark.parametrize("place", [0, 1023, 1024, 70_000, 199_999])
def test_a_folders_key_sees_any_byte_whatever_the_files_time_says(tmp_path, place):
    data, file = bytearray(200_000), tmp_path / "results.yaml"
    file.write_bytes(data)
    before, status = folder_key(tmp_path), file.stat()
    data[place] = 1
    file.write_bytes(data)
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert folder_key(tmp_path) != before


def test_what_would_come_back_changed_is_not_kept():
    assert packed_without_loss(Correction(reason="x", rules={"row": [1, 2]}), Correction)
    assert packed_without_loss(Correction(reason="x", rules={"row": (1, 2)}), Correction) is None


@pytest.mark.parametrize("disclosure", ["full", "results"])
def test_the_post_recalls_finished_seasons_from_their_excerpts(united, new_league, disclosure):
    league = new_league(played=None)
    edit(league / "league.yaml", "disclosure: full", f"disclosure: {disclosure}")
    united(league, "season", "next")
    united(league, "autoplay")
    plain = open_league(league, use_cache=False)
    for key in plain.history.digests:
        assert post_parts(open_league(league), "bbcode", key) == post_parts(plain, "bbcode", key)
    assert (league / ".united/cache/01.remembered_part").exists()


def test_check_sees_each_change_to_what_the_site_reads(united, new_league):
    league = new_league()
    clean = united(league, "check").out
    write(league / "content/news/2000-01-01-a.md", "# A\n\n[B](../../seasons/02/table.html)\n")
    dead = united(league, "check").out
    assert "leads to no page" in dead and united(league, "check").out == dead
    write(league / "themes/default/templates/player.html", "{{ nonsense }}")
    assert "player.html:1" in united(league, "check", status=1).out
    shutil.rmtree(league / "themes")
    assert united(league, "check").out == dead != clean
    united(league, "autoplay")
    united(league, "season", "next")
    assert "leads to no page" not in united(league, "check").out


def test_the_language_and_the_encoding_follow_the_file(united, new_league):
    league = new_league()
    append(league / "league.yaml", "# Grüße\n")
    assert united(league, "status").out.startswith("Next")
    assert united(league, "--help").out.startswith("Usage")
    text = (league / "league.yaml").read_text(encoding="utf-8").replace("language: en", "language: de")
    for encoding in ("utf-16-le", "cp1252", "utf-8"):
        (league / "league.yaml").write_bytes(text.encode(encoding))
        assert united(league, "--help").out.startswith("Aufruf")
        assert united(league, "status").out.startswith("Nächster")


def test_the_cache_holds_nothing_of_a_waiting_order(united, new_league):
    league = new_league()
    write(league / "inbox/brummbach.yaml", "statement: Unverwechselbar\n")
    write(entry_folder(league, "league-01") / "orders/amselwinkel.yaml", "effort: 1\n")
    for command in ("check", "status"):
        united(league, command)
    kept = b"".join(path.read_bytes() for path in Cache(league).folder.iterdir())
    assert b"amselwinkel" in kept and b"Unverwechselbar" not in kept
