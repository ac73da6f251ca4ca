"""Weeks at the desk, in a browser. A twin of the league gets the commands, and must have the same files."""

import re
import shutil

import pytest

from generator.league import FinishedSeason, open_league
from generator.orders.next_entry import due_next
from tests.fixtures.beacon import ORDER, SealingTable

MESSAGE = "Hello!\nT: 1\nV: 3, 4, 5, 6\nM: 9, 10, 11, 12\nS: 15, 16\nEffort: 2\n"
PLAY, TAKE = "Play the next entry", "Read it"


def managed(root):
    for file in root.glob("seasons/01/clubs/*.yaml"):
        text = re.sub(r"(?m)^manager:.*\n", "", file.read_text(encoding="utf-8"))
        file.write_text(f"{text}manager: Anna\n", encoding="utf-8")
    return root


def names(root):
    due = due_next(open_league(root))
    return {club: due.upcoming.state.clubs[club].name for club in due.clubs}


def seed_of(root):
    return open_league(root).current.played[-1].seed


def play_without_orders(gm, count=1):
    gm.unfold("Go on without the missing orders")
    return gm.click(PLAY, count)


def twin_of(root):
    return shutil.copytree(root, root.with_name("twin"))


@pytest.mark.usefixtures("drand")  # its clock stands still, so both inboxes note the same times
def test_twelve_typed_messages_take_a_paste_and_three_clicks_each(new_league, visit, united, files):
    twin = twin_of(root := managed(new_league(clubs=12)))
    gm = visit(root)
    assert gm.copy("Copy the reminder") == united(twin, "post", "--reminder").out.rstrip("\n")
    for club, name in names(root).items():
        gm.clicks = gm.pastes = 0
        gm.paste(MESSAGE)
        gm.click(name)
        assert gm.page.locator(".pitch li").count() == 11
        gm.click("Store it")
        reply = gm.copy("Copy the reply")
        assert (gm.pastes, gm.clicks) == (1, 3)
        assert reply.startswith(f"Thank you! The order of {name}")
        assert reply in united(twin, "orders", "add", "-", "--club", club, input=MESSAGE).out
    assert "12 of 12" in gm.text
    assert "Played: Matchday 1" in gm.click(PLAY)
    united(twin, "play", "--seed", seed_of(root))
    assert files(root) == files(twin)
    assert gm.copy("Copy the forum post") == united(twin, "post").out.rstrip("\n")


def test_a_sealed_week_of_twelve_takes_a_paste_a_copy_and_five_more_clicks(
    new_league, visit, united, drand, git, remote
):
    table = SealingTable(new_league(clubs=12), united, drand)
    table("publish", "--remote", remote)
    gm = visit(table.root)
    gm.paste("\nGood luck! :-)\n".join(table.text(club) for club in table.clubs))
    assert "12 of 12" in gm.click(TAKE)
    gm.click("Lock the orders")
    assert table.locks()[-1].digest in gm.copy("Copy the lock's text")
    assert "once the beacon's round is out" in gm.click("Publish")
    drand.reach(table.locks()[-1].terms.round)
    gm.open()  # hours later
    gm.click(PLAY)
    gm.click("Publish")
    assert (gm.pastes, gm.copies, gm.clicks) == (1, 1, 6)
    assert table.efforts() == dict.fromkeys(table.clubs, 2)
    assert "league-01/results.yaml" in git(remote, "ls-tree", "-r", "main")
    assert "1 entry has the orders of its lock" in table("verify").out


def test_a_lock_is_copied_later_and_played_with_a_typed_signature(gm, drand, visit):
    posted, (lock,) = gm("lock").out, gm.locks()
    desk = visit(gm.root)
    copied = desk.copy("Copy the lock's text")
    assert lock.digest in copied and copied in posted
    drand.reach(lock.terms.round)
    drand.relays("503")
    assert "No relay gave round" in desk.open().click(PLAY)
    desk.click("Locks, seed and signature")
    desk.fill(signatures=drand.sign(lock.terms.round))
    assert "Played: Matchday 1" in desk.click(PLAY)
    assert not desk.control("Copy the lock's text").count()


def test_first_keys_are_asked_about_and_a_lock_can_be_withdrawn(sealed_gm, visit):
    sealed_gm.change("sealing.yaml", keys=[])
    gm = visit(sealed_gm.root)
    gm.paste("\n".join(map(sealed_gm.text, sealed_gm.clubs)))
    shown = gm.click(TAKE)
    assert "0 of 4" in shown and shown.count("sends its first key") == 4 and "not the club's" not in shown
    assert gm.open().page.locator("li.hint:visible").count() == 4
    assert "1 of 4" in gm.click("Accept this key")
    assert "4 of 4" in gm.click("Accept all first keys")
    gm.click("Lock the orders")
    stale = visit(gm.address).open("locks")
    for each in (gm.open("locks"), stale):
        each.page.get_by_label("Reason").fill("A wrong deadline")
    gm.click("Withdraw the lock")
    gm.click("Lock the orders")
    assert "has changed since" in stale.click("Withdraw the lock")
    assert [lock.withdrawn for lock in sealed_gm.locks()] == ["A wrong deadline", None]


@pytest.mark.usefixtures("drand")
def test_a_break_with_a_dropped_file(new_league, visit, united, files, tmp_path):
    united(tmp_path, "init", "league", "--clubs", 4, "--seed", "test", "--language", "en")
    twin = twin_of(root := managed(tmp_path / "league"))
    club, order = next(iter(names(root))), "talents: [{wishes: [S, V]}]\n"
    gm = visit(root)
    dropped = gm.page.evaluate_handle(
        "([name, text]) => { const d = new DataTransfer(); d.items.add(new File([text], name)); return d }",
        [f"{club}.yaml", order],
    )
    gm.page.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    assert "PRESEASON" in gm.click(TAKE)
    gm.click("Store it")
    gm.unfold("Go on without the missing orders")
    assert "No order from:" in gm.text
    assert "Played: Preseason" in gm.click(PLAY)
    united(twin, "orders", "add", "-", "--club", club, input=order)
    united(twin, "play", "--seed", seed_of(root))
    assert files(root) == files(twin)


def test_doubtful_words_are_marked_and_asked_about_and_a_message_stays_text(new_league, visit):
    root = managed(new_league())
    club, name = next(iter(names(root).items()))
    player = next(p for p in open_league(root).current.state.clubs[club].players if p.number == 16)
    misspelt = player.name.split()[-1] + "x"
    gm = visit(root)
    gm.paste(MESSAGE.replace("16", misspelt).replace("Hello!", "Hello <img src=x onerror=alert()>"))
    assert "Whose order is it?" in gm.click(TAKE)
    gm.click(name)
    assert misspelt in gm.page.locator("mark").all_inner_texts()
    assert "<img src=x" in gm.text and gm.page.locator("main img").count() == 0
    assert not gm.control("Store it").count() and not (root / "inbox/01/league-01").exists()
    gm.click(player.label)
    gm.click("Store it")
    assert player.id in (root / f"inbox/01/league-01/{club}.yaml").read_text(encoding="utf-8")

    assert player.name not in gm.text and player.name not in gm.open().page.content()
    gm.paste("Effort: 3")
    assert player.name not in gm.click(name)
    assert player.name in gm.open().click(f"Show the order : {name}")


def test_a_stale_order_is_stored_neither_over_a_newer_one_nor_for_the_next_entry(
    new_league, visit, united, files
):
    root = managed(new_league())
    club, name = next(iter(names(root).items()))
    gm = visit(root)
    for command in (("orders", "add", "-", "--club", club), ("play",)):
        gm.open().paste(MESSAGE)
        gm.click(name)
        united(root, *command, input=MESSAGE.replace("Effort: 2", "Effort: 4"))
        before = files(root)
        assert "has changed since" in gm.click("Store it")
        assert files(root) == before


@pytest.mark.parametrize("meanwhile", ["double click", "reload", "stale tab", "command"])
def test_nothing_is_played_twice(meanwhile, new_league, visit, united):
    root = new_league()
    gm = visit(root)
    if meanwhile == "stale tab":
        play_without_orders(visit(gm.address))
    if meanwhile == "command":
        united(root, "play")
    text = play_without_orders(gm, count=1 + (meanwhile == "double click"))
    gm.page.reload()
    assert ("Played: Matchday 1" if meanwhile in ("double click", "reload") else "not the next entry") in text
    assert len(open_league(root).current.played) == 2


def test_a_doubt_that_the_page_did_not_show_stops_the_play(new_league, visit, united):
    gm = visit(root := new_league())
    united(root, "gm", "dates", "--entry", "league-01", "--deadline", "2099-01-01 18:00")
    assert "still to come" in play_without_orders(gm)
    assert len(open_league(root).current.played) == 1


def test_undo_and_the_next_season(new_league, visit, united, files):
    twin = twin_of(root := new_league(played=None))
    gm = visit(root)
    assert "Which club leaves the league?" in gm.click("Open the next season")
    gm.fill(join="SV Neustadt; Ben\nFC Altstadt")
    assert "Season 02 begins." in gm.click("Show the effect")
    assert files(root) == files(twin)
    gm.click("Write it")
    united(twin, "season", "next", "--join", "SV Neustadt; Ben", "--join", "FC Altstadt")
    assert files(root) == files(twin)
    stale = visit(gm.address).open("undo")
    gm.open("undo").click("Take back: Season 2")
    assert "has moved on" in stale.click("Take back: Season 2")
    assert open_league(root).season.id == "01" and open_league(root).current.upcoming is None


def test_a_message_that_names_a_command_has_its_button(new_league, visit, united, git, remote, tmp_path):
    united(root := new_league(), "publish", "--remote", remote)
    git(tmp_path, "clone", remote, "other")
    united(root, "play", "--seed", "here")
    gm = visit(root)
    united(tmp_path / "other", "play", "--seed", "there")
    united(tmp_path / "other", "publish")
    refusal = gm.click("Publish")
    assert "Run: “Fetch what is new from the repository”" in refusal and "united sync" not in refusal
    assert "This folder is up to date." in gm.click("Fetch what is new from the repository")
    assert seed_of(root) == "there"
    assert "It was also played elsewhere" in gm.click("Settings")
    assert "It was also played elsewhere" not in gm.click("I have read this")


def test_what_the_workflow_has_played_is_fetched_and_not_played_again(
    new_league, visit, united, git, remote, tmp_path
):
    united(root := new_league(), "publish", "--remote", remote)
    gm = visit(root)
    git(tmp_path, "clone", remote, "other")
    united(tmp_path / "other", "play", "--seed", "there")
    united(tmp_path / "other", "publish")
    assert "Matchday 2" in play_without_orders(gm)
    assert seed_of(root) == "there"


def test_the_first_page_unpacks_no_finished_season(new_league, united, visit, git, remote, monkeypatch):
    united(root := new_league(played=None), "season", "next")
    united(root, "publish", "--remote", remote)
    united(root, "autoplay", "--matchdays", 2)
    unpacked, unpack = [], FinishedSeason.history.fget
    monkeypatch.setattr(FinishedSeason, "history", property(lambda self: unpacked.append(1) or unpack(self)))
    gm = visit(root)
    assert gm.control("Publish").count() and not unpacked
    assert gm.copy("Copy the forum post") == united(root, "post").out.rstrip("\n")


def test_a_club_of_the_computer_stops_neither_a_break_nor_a_lock(tmp_path, visit, united, drand):
    clubs = [
        word for club in ("SV Nord; Anna", "FC Süd; computer", "TSV West; Ben") for word in ("--club", club)
    ]
    united(tmp_path, "init", "league", "--language", "en", "--seed", "test", *clubs)
    gm = visit(tmp_path / "league")
    assert "Played: Preseason" in play_without_orders(gm)
    gm.open("locks").click("Lock the orders")
    assert "is locked" in gm.copy("Copy the lock's text")


@pytest.mark.parametrize("is_online", [False, True])
def test_a_statement_stands_once_right_after_playing(gm, visit, git, remote, is_online):
    if is_online:
        gm("publish", "--remote", remote)
    gm.write(f"inbox/01/league-01/{gm.clubs[3]}.yaml", ORDER % 2 + "statement: We are ready\n")
    desk = visit(gm.root)
    shown = desk.click(PLAY)
    assert shown.count("We are ready") == 1
    assert desk.page.get_by_role("link", name="Strike a statement").count() == 1
