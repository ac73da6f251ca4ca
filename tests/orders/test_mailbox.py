"""`orders add` with a whole mailbox or a thread: whose messages count, in which order, and for how long."""

import shutil
import tomllib

import pytest
from openpyxl import Workbook

from generator.league import open_league
from generator.model.order import Order
from generator.storage.xlsx import workbook_bytes
from generator.storage.yaml_reader import read_yaml
from tests.fixtures.downloads import ELEVEN, FORMATS, GM, Mail, phpbb, vbulletin_csv, with_managers
from tests.support import edit

FIRST = Mail("Amselwinkel", "2027-03-08 18:42", ELEVEN + "Effort: 4")
CORRECTION = Mail("amselwinkel", "2027-03-11 19:58", "Effort: 6")
OTHER = Mail("Brummbach", "2027-03-09 07:15", ELEVEN + "Effort: 1")
DOUBTFUL = FIRST._replace(text=ELEVEN + "If it rains, effort 8")
PRIVATE = (
    Mail("Trader", "2027-03-09 21:03", "SECRET Effort: 7", "SECRET"),
    Mail(GM, "2027-03-12 08:00", ELEVEN + "SECRET", "SECRET", to="Amselwinkel"),
)


@pytest.fixture
def root(new_league, clock):
    clock("2027-03-12 20:00")
    return with_managers(new_league())


@pytest.fixture
def upload(united):
    def run(root, *mails, flags=(), status=0, write=phpbb):
        return united(root, "orders", "add", "-", *flags, input=write(*mails), status=status).text

    return run


def efforts(root, entry="league-01"):
    files = sorted((root / "inbox/01" / entry).glob("*.yaml"))
    return {file.stem: read_yaml(file.read_text(encoding="utf-8"), "", Order).effort for file in files}


def set_deadline(united, root, when, entry="league-01"):
    united(root, "gm", "dates", "--entry", entry, "--deadline", when, "--yes")


@pytest.mark.parametrize("name", ["phpbb.xml", "vbulletin.xml", "vbulletin.csv"])
def test_the_sample_downloads_give_their_orders_once(name, shared, tmp_path, united, stored):
    folder = shared / "cases/forum"
    root = tmp_path / "league"
    for file in filter(lambda path: path.is_file(), (folder / "league").rglob("*")):
        (copy := root / file.relative_to(folder / "league")).parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes())
    united(root, "orders", "add", folder / name)
    expected = tomllib.loads((folder / "expected.toml").read_text(encoding="utf-8"))["orders"]
    assert {club: stored(root, "league-02", club) for club in efforts(root, "league-02")} == {
        club: read_yaml(text, "", Order) for club, text in expected.items()
    }
    united(root, "play")
    shutil.rmtree(root / "inbox")
    united(root, "orders", "add", folder / name)
    assert not (root / "inbox").exists()


@pytest.mark.parametrize("write", FORMATS)
def test_messages_apply_as_sent_and_nothing_of_other_mail_is_kept(write, root, upload, files, stored):
    text = upload(root, CORRECTION, OTHER, FIRST, *PRIVATE, write=write)
    assert efforts(root) == {"amselwinkel": 6, "brummbach": 1} and stored(root).lineup
    assert "manage no club: Trader." in text and "SECRET" not in text
    assert [name for name, data in files(root).items() if b"SECRET" in data or b"Trader" in data] == []
    before = files(root)
    assert "3 messages were taken in before" in upload(root, FIRST, OTHER, CORRECTION, write=vbulletin_csv)
    assert files(root) == before


def test_a_download_is_neither_moved_nor_shown_nor_read_as_one_message(root, united, files):
    (root / "inbox").mkdir()
    (root / "inbox/pm.xml").write_bytes(phpbb(FIRST, *PRIVATE))
    workbook = Workbook()
    for row in (("Date", "Folder", "Title", "From", "To", "Message"), (FIRST.sent, *["SECRET: 1"] * 5)):
        workbook.active.append(row)
    (root.parent / "pm.xlsx").write_bytes(workbook_bytes(workbook))
    for command in (
        ("orders", "add", "inbox/pm.xml", "--club", "brummbach"),
        ("orders", "add", "../pm.xlsx", "--club", "brummbach"),
        ("check", "inbox/pm.xml"),
    ):
        assert "SECRET" not in united(root, *command, status=1).text
    assert efforts(root) == {}
    assert "pm.xml holds your whole mailbox" in united(root, "orders", "add", "inbox/pm.xml").text
    assert [name for name, data in files(root).items() if b"SECRET" in data] == ["inbox/pm.xml"]


def test_old_messages_do_not_count_in_a_fresh_clone(root, upload, united, clock, git, remote, tmp_path):
    upload(root, FIRST, CORRECTION, OTHER)
    united(root, "play")
    assert "Left out" not in united(root, "publish", "--remote", remote).text
    git(tmp_path, "clone", "--depth", 1, remote.as_uri(), "clone")
    clock("2027-03-19 20:00")
    for folder in (root, tmp_path / "clone"):
        text = upload(folder, FIRST, CORRECTION, OTHER, OTHER._replace(sent="2027-03-12 20:30"))
        assert efforts(folder, "league-02") == {"brummbach": 1} and "3 messages were sent before" in text
    assert "2027-03-12 20:00" in (root / "mailbox.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        f"For matchday 2:\n{ELEVEN}Effort: 3",
        "for: 01/league-02\nlineup: {T: 1, V: [3, 4, 5, 6], M: [9, 10, 11, 12], S: [15, 16]}\neffort: 4",
    ],
)
def test_an_order_that_waits_on_another_computer_is_named(
    root, upload, united, clock, git, remote, tmp_path, text
):
    ahead = FIRST._replace(sent="2027-03-10 12:00", text=text)
    upload(root, FIRST, ahead, OTHER)
    united(root, "play")
    united(root, "publish", "--remote", remote)
    git(tmp_path, "clone", remote, "clone")
    clock("2027-03-19 20:00")
    assert "does not count" not in upload(root, FIRST, ahead, OTHER)
    told = upload(tmp_path / "clone", FIRST, ahead, OTHER)
    assert "(2027-03-10 12:00) does not count" in told and "2 messages were sent before" in told
    assert efforts(tmp_path / "clone", "league-02") == {}


def test_two_computers_that_both_play_end_with_one_note(root, upload, united, clock, git, remote, tmp_path):
    united(root, "publish", "--remote", remote)
    git(tmp_path, "clone", remote, "other")
    for folder, when in ((root, "2027-03-12 20:00"), (other := tmp_path / "other", "2027-03-12 21:00")):
        clock(when)
        upload(folder, FIRST)
        united(folder, "play")
    united(other, "publish")
    united(root, "sync")
    assert "21:00" in (root / "mailbox.yaml").read_text(encoding="utf-8")
    upload(root, FIRST)
    assert efforts(root, "league-02") == {}


def test_old_messages_stay_old_in_a_new_season(new_league, upload, united, clock):
    clock("2027-03-12 20:00")
    upload(root := with_managers(new_league()), FIRST)
    united(root, "autoplay")
    united(root, "season", "next")
    shutil.rmtree(root / "inbox")
    assert "1 message was sent before" in upload(root, FIRST) and not (root / "inbox").exists()


def test_a_damaged_note_stops_an_upload_but_no_matchday(root, upload, united):
    (root / "mailbox.yaml").write_text("played: {01/preseason: soon}\n", encoding="utf-8")
    assert "mailbox.yaml:1" in upload(root, FIRST, status=1)
    united(root, "play")
    assert "1 message was sent before" in upload(root, FIRST._replace(sent="2027-02-01 10:00"))


def test_a_league_without_downloads_notes_no_time(root, united):
    united(root, "play")
    assert not (root / "mailbox.yaml").exists()


def test_an_order_that_came_between_download_and_play_is_named(root, upload, united):
    upload(root, FIRST)
    united(root, "play")
    text = upload(root, FIRST, CORRECTION, CORRECTION._replace(sent="2027-03-12 10:00", text="Thanks!"))
    assert "(2027-03-11 19:58) does not count" in text and "2 messages were sent before" in text
    assert efforts(root, "league-02") == {}
    upload(root, FIRST, CORRECTION, flags=("--since", "2027-03-11 19:00"))
    assert efforts(root, "league-02") == {"amselwinkel": 6}


def test_after_undo_a_correction_counts_for_the_same_entry(root, upload, united):
    upload(root, FIRST)
    united(root, "play")
    united(root, "undo")
    upload(root, FIRST, CORRECTION)
    assert efforts(root) == {"amselwinkel": 6}


def test_the_first_upload_goes_by_the_last_deadline(root, upload, united):
    set_deadline(united, root, "2027-03-09 20:00")
    united(root, "autoplay", "--matchdays", 1)
    assert "--since" in upload(root, FIRST, OTHER._replace(sent="2027-03-09 20:01"), status=1)  # late?
    upload(root, FIRST, OTHER._replace(sent="2027-03-10 20:01"))
    assert efforts(root, "league-02") == {"brummbach": 1}


def test_the_first_upload_goes_by_the_last_published_record(root, upload, united, git, remote, monkeypatch):
    united(root, "publish", "--remote", remote)
    united(root, "autoplay", "--matchdays", 1)
    monkeypatch.setenv("GIT_AUTHOR_DATE", "2027-03-09T07:00+01:00")
    united(root, "publish")
    upload(root, FIRST, OTHER)
    assert efforts(root, "league-02") == {"brummbach": 1}


def test_the_first_upload_asks_where_the_league_cannot_tell(root, upload, united, terminal, monkeypatch):
    mails = FIRST._replace(sent="2027-02-01 10:00"), OTHER
    (root.parent / "pm.xml").write_bytes(phpbb(*mails))
    assert "Brummbach" in united(root, "orders", "add", "../pm.xml", input="2\n").text
    assert efforts(root) == {"brummbach": 1}
    upload(root, *mails, CORRECTION)  # it is not asked again
    assert efforts(root) == {"amselwinkel": 6, "brummbach": 1}


def test_the_first_upload_stores_nothing_if_it_holds_an_order_that_was_played(root, upload, send, united):
    send(root, FIRST.text)
    united(root, "play")
    assert "--since" in upload(root, FIRST, OTHER, status=1)
    assert efforts(root, "league-02") == {}


def test_the_time_of_sending_tells_a_late_order(root, upload, united):
    set_deadline(united, root, "2027-03-09 07:15")
    text = upload(root, FIRST, OTHER, CORRECTION)
    assert text.count("it came after the deadline") == 1 and "11 Mar 2027, 19:58" in text


def test_an_amendment_waits_for_a_doubtful_message_which_stays_a_case(root, upload, united):
    text = upload(root, DOUBTFUL, CORRECTION, OTHER, status=1)
    assert efforts(root) == {"brummbach": 1} and "an earlier message of its club is not clear" in text
    assert "its message is not clear" in united(root, "status").text
    upload(root, DOUBTFUL, FIRST._replace(sent="2027-03-12 10:00"), status=1)
    assert efforts(root)["amselwinkel"] == 4 and "not clear" not in united(root, "status").text


def test_a_message_that_was_left_in_doubt_is_named_after_the_play(root, upload, united):
    upload(root, DOUBTFUL, OTHER, status=1)
    united(root, "play")
    assert "(2027-03-08 18:42) does not count" in upload(root, DOUBTFUL, OTHER)
    assert efforts(root, "league-02") == {}


def test_a_terminal_settles_a_doubt_and_ties_a_sender(root, united, terminal):
    (root.parent / "pm.xml").write_bytes(phpbb(DOUBTFUL, CORRECTION, OTHER._replace(sender="Bee")))
    united(root, "orders", "add", "../pm.xml", input="3\n1\n")
    assert efforts(root) == {"amselwinkel": 6, "brummbach": 1}


def test_an_older_message_does_not_replace_a_newer_order_unasked(root, upload, send):
    upload(root, CORRECTION)
    send(root, ELEVEN + "Effort: 3", club="brummbach")
    assert upload(root, FIRST, OTHER, status=1).count("which may be newer") == 2
    assert efforts(root) == {"amselwinkel": 6, "brummbach": 3}


def test_a_tie_is_made_once_publishes_nothing_and_ends_with_the_manager(root, upload, united, files):
    alias = OTHER._replace(sender="Bee Keeper")
    before = {name: data for name, data in files(root).items() if not name.startswith("inbox/")}
    united(root, "orders", "sender", "bee keeper", "brummbach")
    upload(root, alias)
    assert efforts(root) == {"brummbach": 1}
    assert {name: data for name, data in files(root).items() if not name.startswith("inbox/")} == before
    united(root, "gm", "manager", "--club", "brummbach", "--name", "New", "--reason", "Left", "--yes")
    assert "manage no club: Bee Keeper" in upload(root, alias._replace(sent="2027-03-10 10:00"))
    assert "no longer tied" in united(root, "orders", "sender", "Bee Keeper").text


def test_nobody_orders_for_another_club_or_under_a_similar_name(root, upload):
    name = open_league(root).current.state.clubs["amselwinkel"].name
    mails = OTHER._replace(text=f"Club: {name}\n{ELEVEN}"), FIRST._replace(sender="Ämselwinkel")
    assert "the sender's name says" in upload(root, *mails, status=1)
    assert efforts(root) == {}


@pytest.mark.parametrize(
    ("subject", "question"),
    [
        ("Cup", "names another entry"),
        ("Matchday 2", "names another entry"),
        ("Training: 3", "may be a part of the order"),
        ("Matchday 1", None),
        ("Effort 4", None),
        ("Re: Training: 3", None),
        ("My lineup for Saturday's big game", None),
    ],
)
def test_a_subject_that_changes_the_order_is_asked_about(subject, question, root, upload):
    text = upload(root, FIRST._replace(subject=subject), status=1 if question else 0)
    assert (question or "stored as") in text and efforts(root) == ({} if question else {"amselwinkel": 4})


def test_a_thread_is_split_and_its_posts_do_not_count_twice(root, send, united):
    thread = "".join(
        f"{mail.sender} schrieb:\n{mail.text}\n\n" for mail in (FIRST, OTHER, PRIVATE[0], CORRECTION)
    )
    assert "SECRET" not in send(root, thread, club=None).text
    assert efforts(root) == {"amselwinkel": 6, "brummbach": 1}
    united(root, "play")
    text = send(root, thread + "Brummbach schrieb:\nEffort: 5", club=None).text
    assert efforts(root, "league-02") == {"brummbach": 5} and text.count("does not count") == 3


@pytest.mark.parametrize("write", FORMATS)
def test_sealed_texts_in_a_download_count_but_not_a_strangers(write, sealed_gm, upload):
    first, second, *_others = sealed_gm.clubs
    mails = [Mail("Anna", "2030-01-05 10:00", f"Here:\n[code]{sealed_gm.text(first)}[/code]")]
    mails.append(Mail("Trader", "2030-01-05 10:05", sealed_gm.text(second)))
    assert upload(sealed_gm.root, *mails, write=write).count("sealed order for Matchday 1 taken in") == 1
    assert [file.name.rpartition("-")[0] for file in sealed_gm.root.glob("inbox/01/*/sealed/*")] == [first]


def test_a_thread_may_mix_sealed_and_typed_orders(sealed_gm, send):
    first, second, *_others = sealed_gm.clubs
    posts = [("Anna", f"Club: {first}\n{ELEVEN}"), ("Somebody", sealed_gm.text(first))]
    posts.append(("Anna", f"Club: {second}\n{ELEVEN}Effort: 3"))
    thread = "".join(f"{name} wrote:\n{text}\n" for name, text in posts)
    text = send(sealed_gm.root, thread, club=None, status=1).text
    assert "which may be newer" in text and "sealed order for Matchday 1 taken in" in text
    assert efforts(sealed_gm.root) == {second: 3}


def test_a_locked_entry_ends_with_its_round(gm, upload, drand):
    gm.lock_and_play()
    club = gm.clubs[0]
    mails = [Mail("Anna", "2030-01-05 12:00", f"Club: {club}\n{ELEVEN}Effort: 7")]
    mails.append(Mail("Anna", "2030-01-08 12:00", f"Club: {gm.clubs[1]}\n{ELEVEN}Effort: 1"))
    upload(gm.root, *mails)
    assert efforts(gm.root, "league-02") == {gm.clubs[1]: 1} and not (gm.root / "mailbox.yaml").exists()


def tool_sheet(*more_sheets):
    workbook = Workbook()
    rows = [("T", 1), *(("V", n) for n in (3, 4, 5, 6)), *(("M", n) for n in (9, 10, 11, 12))]
    for row in (("Pos", "Nr"), *rows, ("S", 15), ("S", 16.0), (), ("Effort", 4)):
        workbook.active.append((None, *row))
    for title in more_sheets:
        workbook.create_sheet(title).append(("Effort", 8))
    return workbook_bytes(workbook)


@pytest.mark.parametrize(
    ("head", "cell", "outcome"),
    [("Status", "checked", "line 3: checked"), ("Training", "x", "“Training” may be an instruction")],
)
def test_the_columns_of_a_sheet_may_be_any(head, cell, outcome, root, send, stored):
    players = {
        player.number: player for player in open_league(root).current.state.clubs["amselwinkel"].players
    }
    lines = {"T": [1], "V": [3, 4, 5, 6], "M": [9, 10, 11, 12], "S": [15, 16]}
    rows = ["\t".join((head, "Strength", "Name", "No.", "Pos"))]
    for line, numbers in lines.items():
        rows += [f"{cell * (n == 3)}\t{players[n].strength}\t{players[n].name}\t{n}\t{line}" for n in numbers]
    assert outcome in send(root, "\n".join(rows), status=int(head == "Training")).text
    assert head == "Training" or stored(root).lineup == {
        line: tuple(map(str, own)) for line, own in lines.items()
    }


def test_a_sheet_of_any_tool_is_read_like_a_pasted_range(root, send, stored):
    assert "which holds the order?" in send(root, tool_sheet("Trial"), status=1).text
    send(root, tool_sheet())
    assert stored(root) == read_yaml(
        "{lineup: {T: 1, V: [3, 4, 5, 6], M: [9, 10, 11, 12], S: [15, 16]}, effort: 4}", "", Order
    )


@pytest.mark.parametrize("typed", ["computer", "Computer"])
def test_a_forum_member_called_computer_orders_for_no_vacant_club(typed, root, upload):
    edit(root / "seasons/01/clubs/brummbach.yaml", "manager: Brummbach", f"manager: {typed}")
    text = upload(root, FIRST, OTHER._replace(sender="Computer"))
    assert efforts(root) == {"amselwinkel": 4} and "manage no club: Computer." in text
