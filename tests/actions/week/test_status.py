"""`united status`."""

from datetime import UTC, datetime

import pytest

from generator.checks.status import play_doubts, status_of
from generator.i18n.language import say
from generator.league import open_league
from generator.orders.next_entry import due_next
from tests.support import edit, entry_folder, write


def test_it_says_who_has_sent_and_what_the_others_play(united, league, send, message):
    send(league, message + "Dauerauftrag: ja")
    united(league, "play", "--seed", "x")
    write(
        entry_folder(league, "league-02") / "matchday.yaml",
        "corrections: [{club: eulenspitz, manager: computer, reason: x}]",
    )
    send(league, "Tor: 3", club="brummbach")
    assert united(league, "status").out.splitlines() == [
        "Next: Matchday 2 (01/league-02)",
        "No deadline is set.",
        "Sent (1 of 4): SV Brummbach",
        "Not sent:",
        "  FC Amselwinkel: its standing order is played",
        "  TSV Dachsgrün: its last starters play, with effort 0",
        "  Eintracht Eulenspitz: the computer writes its order",
        "Missed orders:",
        "  SV Brummbach: 1 in a row, 1 of 2 this season",
        "  TSV Dachsgrün: 1 in a row, 1 of 2 this season",
        "Breaks a rule and will be repaired: SV Brummbach",
        "To remind them: united post --reminder. To go on without them: united play",
        "Run next: united orders add FILE",
    ]


def test_it_is_the_same_for_any_two_illegal_orders(united, league, send, message):
    send(league, message.replace("3, 4", "2, 4"))
    first = united(league, "status").out
    send(league, "Tor: 9\nEinsatz: 14", "--replace")
    assert united(league, "status").out == first


def test_an_unanswered_deal_is_not_illegal(united, new_league, send):
    league = new_league(played=5)
    send(league, "Tausch: mit Brummbach, gebe 9, erhalte 100.000")
    out = united(league, "status").out
    assert "Sent (1 of 4)" in out
    assert "repaired" not in out


def test_it_skips_clubs_without_a_match(united, new_league):
    out = united(new_league(played=8), "status").out
    assert "Sent (0 of 2)" in out
    assert out.count("last starters") + out.count("standing order") == 2


@pytest.mark.parametrize(("day", "command"), [("2001-02-03", "play"), ("2901-02-03", "orders add FILE")])
def test_after_the_deadline_it_is_time_to_play(united, league, day, command):
    edit(
        league / "seasons/01/calendar.yaml",
        "- id: league-01\n",
        f"- id: league-01\n  deadline: {day} 18:00\n",
    )
    out = united(league, "status").out
    assert f"3 February {day[:4]}, 18:00" in out
    assert out.endswith(f"Run next: united {command}\n")


@pytest.mark.parametrize("folder", ["inbox", "inbox/01/league-01", "seasons/01/matchdays/league-01/orders"])
def test_a_broken_order_is_named_but_not_quoted(united, league, folder):
    write(league / folder / "brummbach.yaml", "effort: Geheim\n")
    run = united(league, "status", status=1)
    assert f"Must be mended before play: {folder}/brummbach.yaml\nRun next: united check" in run.out
    assert "Geheim" not in run.text
    assert "SV Brummbach: the rules" not in run.out


def test_a_missing_record_comes_first(united, league):
    write(entry_folder(league, "league-01") / "matchday.yaml", "seed: x")
    assert united(league, "status").out == "Matchday 1 has no record yet.\nRun next: united play\n"


def test_after_the_season(united, new_league):
    assert (
        united(new_league(played=None), "status").out == "Season 01 is over.\nRun next: united season next\n"
    )


def test_it_is_data_too(league, send, message):
    edit(league / "seasons/01/clubs/brummbach.yaml", "name:", "manager: Anna\nname:")
    send(league, message.replace("3, 4", "2, 4"))
    status = status_of(league, datetime.now(UTC))
    assert (status.step, status.week.entry, status.week.closing) == ("orders", "league-01", "play")
    assert status.week.sent == {"amselwinkel": "FC Amselwinkel"}
    assert status.week.awaited["brummbach"] == "SV Brummbach"
    assert [say(each, "en") for each in status.warnings] == [
        "Breaks a rule and will be repaired: FC Amselwinkel"
    ]


def test_status_and_play_warn_of_a_deal_whose_sides_differ(united, new_league, send):
    league = new_league(played=5)
    send(league, "Tausch: mit Brummbach, bekomme 9, zahle 100.000")
    send(league, "Tausch: mit Amselwinkel, gebe 9, erhalte 100.000", club="brummbach")
    assert not status_of(league, datetime.now(UTC)).warnings
    send(league, "Tausch: mit Amselwinkel, gebe 9, erhalte 150.000", "--replace", club="brummbach")
    warnings = [say(each, "en") for each in status_of(league, datetime.now(UTC)).warnings]
    assert any("deal" in each and "SV Brummbach" in each for each in warnings)
    for command in ("status", "play"):
        shown = united(league, command).out
        assert all(each in shown for each in warnings) and "150" not in shown


def test_status_and_play_warn_of_a_club_that_will_lose_players_to_its_debt(united, new_league):
    league = new_league(played=10)
    assert not status_of(league, datetime.now(UTC)).warnings
    united(league, "gm", "money", "--club", "brummbach", "--amount", -50_000_000, "--reason", "x", "--yes")
    united(
        league,
        "gm",
        "setting",
        "--name",
        "account.wages_in_debt",
        "--value",
        500_000,
        "--reason",
        "x",
        "--yes",
    )
    (warning,) = (say(each, "en") for each in status_of(league, datetime.now(UTC)).warnings)
    assert "SV Brummbach" in warning and "Summer break" in united(league, "status").out
    assert warning in united(league, "status").out and warning in united(league, "play").out
    assert any(
        getattr(event, "reason", "") == "shed" for event in open_league(league).current.played[-1].events
    )


def test_a_lock_whose_secrets_are_gone_leads_to_its_withdrawal(gm, remote, git):
    gm("lock")
    gm("publish", "--remote", remote)
    assert status_of(gm.root, datetime.now(UTC)).step == "wait"
    git(gm.root, "clean", "-xdf", "inbox")
    assert "lock.yaml" in gm("check", status=1).out
    assert gm("status").out.endswith("Run next: united lock --withdraw REASON\n")
    gm("lock", "--withdraw", "The inbox is lost")
    gm("check")


def test_a_league_without_squads_is_led_to_them_before_anything_is_rolled(united, tmp_path):
    rows = "Matchday,Home,Away,Result\n1,Alpha,Beta,1:0\n2,Beta,Alpha,2:2\n"
    write(tmp_path / "results.csv", rows)
    league = tmp_path / "league"
    united(league, "import", "results", tmp_path / "results.csv", "--language", "en")
    for _step in range(4):
        command = united(league, "status").out.rpartition("Run next: united ")[2].split()
        if command[0] == "import":
            break
        united(league, *command)
    assert command == ["import", "squads", "FILE"]
    for refused in ("play", "autoplay", "lock"):
        assert "united import squads" in united(league, refused, status=1).err
    assert "A squad is missing: Alpha, Beta" in united(league, "check").out


def test_the_doubts_before_play_are_those_that_play_has(united, league):
    edit(league / "seasons/01/clubs/brummbach.yaml", "name:", "manager: computer\nname:")
    opened = open_league(league)
    (doubt,) = (say(each, "en") for each in play_doubts(opened, due_next(opened)))
    assert "Brummbach" not in doubt and united(league, "play").out.startswith(f"{doubt}\n")
