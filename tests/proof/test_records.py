"""What makes `verify` fail, and what does not."""

import json
import re
import shutil
from hashlib import sha256
from pathlib import Path

import pytest
import yaml

from tests.support import append, edit, entry_folder, files_of, write

# Played by version 1.0.0. Never regenerate it: every later version must verify these very files.
FROZEN = Path(__file__).parent / "frozen_league"
FROZEN_DIGEST = "9f6edebf8f7baae20bc19288be64b2e2e94cfb2d77613ca550a67a80f38888f3"


def test_the_frozen_league_still_verifies(united):
    assert "records agree" in united(FROZEN, "verify", "--strict").out
    last = entry_folder(FROZEN, "league-01", "02") / "results.yaml"
    assert f"digest: {FROZEN_DIGEST}" in last.read_text(encoding="utf-8")


def refusal(united, league):
    text = united(league, "verify", status=1).err
    assert united(league, "build", status=1).err == text
    assert not (league / "site").exists()
    return text


def change(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), count=1)
    assert count
    write(path, text)


@pytest.mark.parametrize(
    ("file", "pattern", "replacement", "difference"),
    [
        ("matchday.yaml", "seed: .*", "seed: another", "and is now “another”"),
        ("matchday.yaml", "seed: .*", "", "its seed or results are gone"),
        (
            "orders/brummbach.yaml",
            "effort: .*",
            "effort: 11",
            "changed since it was played: the order of brummbach",
        ),
        (
            "orders/brummbach.yaml",
            r"\Z",
            "offer: [77]\n",
            "changed since it was played: the order of brummbach",
        ),
        ("results.yaml", "score: .*", "score: '9:9'", "the record has 9:9, the replay gives"),
        ("results.yaml", "inputs: .", "inputs: x", "the record was edited"),
        ("results.yaml", r"\d+ yellow", "77 yellow", "only in the record"),
    ],
)
def test_a_change_to_a_played_matchday_is_named(united, new_league, file, pattern, replacement, difference):
    league = new_league(played=4)
    change(entry_folder(league, "league-01") / file, pattern, replacement)
    lines = refusal(united, league).splitlines()
    assert any("01/league-01: " in line and difference in line for line in lines)


def test_a_change_counts_even_if_every_result_stays(united, new_league):
    league = new_league(played=3)
    before = united(league, "export").out
    append(entry_folder(league, "league-01") / "orders/brummbach.yaml", "max_players: 1\n")
    assert united(league, "export").out == before
    assert "the order of brummbach" in refusal(united, league)


def test_a_statement_never_changes_a_digest(united, new_league):
    league = new_league(played=1)
    folder = entry_folder(league, "league-01")
    write(folder / "matchday.yaml", "seed: s\n")
    write(folder / "orders/brummbach.yaml", "training: [3]\n")
    united(league, "play")
    append(folder / "orders/brummbach.yaml", "statement: Wir gewinnen.\n")
    for alone in ("statement: Wir auch.\n", "# struck\n"):
        write(folder / "orders/dachsgruen.yaml", alone)
        united(league, "verify", "--strict")


def test_a_removed_order_a_squad_and_a_setting(united, new_league):
    league = new_league(played=2)
    (entry_folder(league, "league-01") / "orders/brummbach.yaml").unlink()
    edit(league / "seasons/01/clubs/dachsgruen.yaml", "contract: 4", "contract: 3")
    append(league / "seasons/01/season.yaml", "  points: {win: 2}\n")
    text = refusal(united, league)
    assert "01/league-01: removed since it was played: the order of brummbach" in text
    assert "01/preseason: changed since it was played: the club file of dachsgruen" in text
    assert "01/preseason: changed since it was played: the rules" in text


def test_reformatting_is_no_change(united, new_league):
    league = new_league(played=None)
    before = united(league, "export").json()
    names = {each["number"]: each["name"] for each in before["clubs"]["brummbach"]["players"]}
    for path in league.rglob("*.yaml"):
        data = yaml.safe_load(path.read_text(encoding="utf-8"))
        if path.match("league-01/orders/brummbach.yaml"):
            data["lineup"]["T"] = names[data["lineup"]["T"][0]]
            data |= {"standing": False, "home_points": {"T": 0} | data.get("home_points", {})}
        if path.match("clubs/dachsgruen.yaml"):
            data["name"], data["players"][0]["name"] = "Renamed", "Typo Mended"
            data["players"].reverse()
        for entry in data if path.name == "calendar.yaml" else ():
            entry.get("matches", []).reverse()
        write(path, "\ufeff# tidied\r\n" + yaml.safe_dump(data, sort_keys=True).replace("\n", "\r\n"))
    united(league, "verify", "--strict")


def test_a_records_digest_is_as_documented_and_links_to_the_one_before(new_league):
    league = new_league(played=2)
    first, second = (
        yaml.load((entry_folder(league, entry) / "results.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
        for entry in ("preseason", "league-01")
    )
    digest = second.pop("digest")
    text = json.dumps(second, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    assert (sha256(text.encode()).hexdigest(), second["previous"]) == (digest, first["digest"])


def test_strict_wants_a_record_and_play_writes_it(united, new_league):
    league = new_league()
    write(entry_folder(league, "league-01") / "matchday.yaml", "# typed by hand\nseed: 0123\n")
    united(league, "verify")
    assert "01/league-01 is played but has no record" in united(league, "verify", "--strict", status=1).err
    assert "gets no second" in united(league, "play", "--seed", "other", status=1).err
    united(league, "play")
    united(league, "verify", "--strict")
    assert "seed: '0123'" in (entry_folder(league, "league-01") / "results.yaml").read_text(encoding="utf-8")
    assert not entry_folder(league, "league-02").exists()


def test_play_never_overwrites_a_record(united, new_league):
    league = new_league(played=2)
    (entry_folder(league, "league-01") / "matchday.yaml").unlink()
    before = files_of(league)
    for command in ("play", "autoplay"):
        united(league, command, "--seed", "again", status=1)
    assert files_of(league) == before


def test_a_record_of_a_later_engine_asks_for_an_update(united, tmp_path):
    league = Path(shutil.copytree(FROZEN, tmp_path / "league"))
    edit(entry_folder(league, "league-01") / "results.yaml", "engine: 1", "engine: 99")
    assert "update the tool" in united(league, "verify", status=1).err
