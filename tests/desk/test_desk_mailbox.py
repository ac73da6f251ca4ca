"""The week from one download, and finishing orders in the managers' form, in a browser."""

import re
import shutil
import statistics
import tempfile
import tomllib

import pytest
from msgspec import to_builtins

from generator.league import open_league
from generator.model.order import Order
from generator.storage.yaml_reader import read_yaml
from tests.fixtures.downloads import ELEVEN, GM, Mail, phpbb, vbulletin_xml, with_managers
from tests.orders.test_mailbox import efforts, tool_sheet
from tests.support import write

FINISH = "Store what the form shows"


def hand_in(gm, name, data):
    gm.upload("files", {name: data})
    gm.clicks += 2  # to open the dialog, and to choose the file
    return gm.click("Read it")


class Form:
    """The form in its frame. Opening a list and choosing from it are two clicks."""

    def __init__(self, gm):
        self.gm, self.typed = gm, []
        gm.page.wait_for_selector("#finish button:enabled")
        self.frame = gm.page.locator("iframe").element_handle().content_frame()

    @property
    def order(self):
        return self.frame.evaluate("United.form.current().order")

    def click(self, selector, count=1):
        self.gm.clicks += count
        self.frame.locator(selector).first.click(click_count=count)

    def set(self, name, value):
        field = self.frame.locator(f'[name="{name}"]')
        if not field.is_visible():
            self.click(f'details:not([open]):has([name="{name}"]) > summary')
        kind = field.evaluate("field => field.type")
        if kind == "number":
            change = int(value or 0) - int(field.input_value())
            self.click(f'[data-field="{name}"][data-step="{1 if change > 0 else -1}"]', abs(change))
        elif kind == "checkbox":
            self.click(f'[name="{name}"]')
        elif kind == "select-one":
            self.gm.clicks += 2
            field.select_option(**({"value": value} if value else {"index": 0}))
        else:
            self.gm.clicks += 1
            self.typed.append(value)
            field.fill(value)

    def line_up(self, wanted):
        """Swaps players on the pitch, and moves those for whom no place is free."""
        goal = {int(number): line for line, numbers in wanted.items() for number in numbers}
        if "lineup" not in self.order:
            self.gm.clicks += 1
            self.gm.page.click("#last-eleven")
        for number, line in goal.items():
            now = {player: own for own, players in self.order["lineup"].items() for player in players}
            if now.get(number) == line:
                continue
            misplaced = [other for other in now if now[other] != goal.get(other) and other != number]
            rivals = [other for other in misplaced if now[other] == line]
            if not rivals and number not in now and len(now) == 11:
                self.click(f'[data-key="{number}"]')
                self.click(f'[data-key="{misplaced[0]}"]')
            self.click(f'[data-key="{number}"]')
            self.click(f'[data-key="{rivals[0]}"]' if rivals else f'[data-line="{line}"] [data-move]')

    def bring_to(self, order):
        wanted = to_builtins(order)
        if order.lineup:
            self.line_up(order.lineup)
        fields = "order => United.fieldsOf({ ...order, lineup: {} })"
        goal, now = self.frame.evaluate(fields, wanted), self.frame.evaluate(fields, self.order)
        names = self.frame.evaluate("[...document.forms.order.elements].map(field => field.name)")
        # Points must be taken from one line before they can go to another.
        fewer = [name for name in now if "_points." in name and int(goal.get(name, 0)) < int(now[name])]
        for name in dict.fromkeys([*fewer, *names]):
            if goal.get(name, "") != now.get(name, "") and not self._shows(name, goal.get(name, "")):
                self.set(name, goal.get(name, ""))

    def _shows(self, name, value):
        field = self.frame.locator(f'[name="{name}"]')
        return field.evaluate("field => field.type !== 'checkbox' && field.value") in (value, value or "0")


@pytest.fixture
def root(new_league, clock):
    clock("2027-03-12 20:00")
    return with_managers(new_league())


def test_twelve_messages_take_one_upload_and_few_clicks(new_league, clock, visit, files, git, remote, united):
    clock("2027-03-12 20:00")
    root = with_managers(new_league(clubs=12))
    united(root, "publish", "--remote", remote)
    clubs = open_league(root).current.state.clubs
    texts = dict.fromkeys(clubs, f"Hello!\n{ELEVEN}Effort: 2")
    misspelt, chatty = [*clubs][3], [*clubs][8]
    striker = next(player for player in clubs[misspelt].players if player.number == 16)
    texts[misspelt] = texts[misspelt].replace("16", striker.name.split()[-1] + "x")
    texts[chatty] = (
        f"{ELEVEN}Effort 6... no wait, rather 2, and whatever that buys should help the lads up front"
    )
    mails = [
        Mail(club.capitalize(), f"2027-03-10 {8 + at:02}:00", texts[club]) for at, club in enumerate(clubs)
    ]
    mails += [
        Mail("Trader", "2027-03-11 09:00", "SECRET"),
        Mail(GM, "2027-03-11 10:00", "SECRET", to="Trader"),
    ]

    gm = visit(root)
    listed = hand_in(gm, "messages.xml", vbulletin_xml(*mails))
    assert "Trader" in listed and "SECRET" not in gm.page.content()
    gm.click("Store the clear orders (10)")
    gm.click("Go through the doubtful ones (2)")
    gm.click(striker.label)
    gm.click("Store it")
    form = Form(gm)
    form.set("effort", "2")
    form.set("effort_points.S", "3")
    gm.click(FINISH)
    assert gm.page.locator(".messages [data-copy]").count() == 12
    assert "12 of 12" in gm.click("On to this week")
    gm.click("Play the next entry")
    gm.click("Publish")
    assert gm.copy("Copy the forum post") == united(root, "post").out.rstrip("\n")
    assert (gm.clicks, gm.pastes, form.typed) == (17, 0, [])

    played = open_league(root).current.played[-1].orders
    assert {order.effort for order in played.values()} == {2} and len(played) == 12
    assert played[chatty].effort_points == {"S": 3} and striker.id in played[misspelt].lineup["S"]
    assert not any(b"SECRET" in data or b"Trader" in data for data in files(root).values())

    clock("2027-03-19 20:00")
    before = files(root)
    assert "There is no new message" in hand_in(gm.open(), "messages.xml", vbulletin_xml(*mails))
    assert gm.page.locator("main form button:visible").count() == 0
    assert {name: data for name, data in files(root).items() if not name.startswith(".git/")} == {
        name: data for name, data in before.items() if not name.startswith(".git/")
    }


def writable_copy(folder, target):
    for file in filter(lambda path: path.is_file(), folder.rglob("*")):
        (copy := target / file.relative_to(folder)).parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes().replace(b"language: de", b"language: en"))


@pytest.mark.slow
def test_each_doubtful_sample_is_finished_without_typing_a_sentence(shared, tmp_path, visit, send, stored):
    """Counts from the click on the club's name to the one that stores. `-s` prints the counts."""
    folder, desks, clicks = shared / "cases/messages", {}, {}
    for league in ("matchday", "preseason"):
        writable_copy(folder / league, tmp_path / league)
    # The form takes bids only for lots that exist, and the sample's league has none.
    lot = "- {reason: Sale, lot: {number: 30, name: Lot %s, positions: [M], strength: 3, age: 20}}\n"
    write(
        tmp_path / "preseason/seasons/01/matchdays/preseason/matchday.yaml",
        f"corrections:\n{lot % 'A'}{lot % 'B'}",
    )
    for case in tomllib.loads((folder / "more.toml").read_text(encoding="utf-8"))["case"]:
        if case["outcome"] != "reads or asks":
            continue
        league = case.get("league", "matchday")
        if league not in desks:
            desks[league] = visit(tmp_path / league)
        gm, root, ((entry, text),) = desks[league], tmp_path / league, case["orders"].items()
        shutil.rmtree(root / "inbox", ignore_errors=True)
        if "before" in case:
            send(root, case["before"], club="nebelhorst")
        wanted, gm.clicks = read_yaml(text, "", Order), 0
        gm.paste(case["text"])
        gm.click("FC Nebelhorst")
        if gm.control("Store it").count():
            gm.click("Store it")
        else:
            form = Form(gm)
            form.bring_to(wanted)
            assert all(len(typed.split()) <= 2 for typed in form.typed)  # a sum, a number or a new name
            gm.click(FINISH)
        assert lines_sorted(stored(root, entry, "nebelhorst"), root) == lines_sorted(wanted, root), case[
            "name"
        ]
        clicks[case["name"]] = gm.clicks
    print(clicks, statistics.median(clicks.values()))
    assert len(clicks) >= 16 and statistics.median(clicks.values()) <= 10


def lines_sorted(order, root):
    """With lots by their numbers, and each line in any sequence."""
    lots = {lot.player.id: str(lot.number) for lot in open_league(root).current.upcoming.lots}
    plain = to_builtins(order)
    plain["bids"] = [bid | {"lot": lots.get(bid["lot"], bid["lot"])} for bid in plain.get("bids", ())]
    return plain | {"lineup": {line: sorted(players) for line, players in (order.lineup or {}).items()}}


def test_the_form_mixes_no_drafts_has_no_coach_and_runs_no_script_of_the_league(root, visit, stored):
    (script := root / "themes/default/static/order.js").parent.mkdir(parents=True)
    script.write_text("throw new Error('the league')", encoding="utf-8")
    (page := root / "themes/default/templates/order_match.html").parent.mkdir()
    page.write_text("{{ 1 / 0 }}", encoding="utf-8")
    gm = visit(root)
    mails = [Mail("Amselwinkel", "2027-03-08 10:00", f"{ELEVEN}Bench: 77\nIf it rains, effort 8")]
    mails.append(Mail("Brummbach", "2027-03-09 10:00", "I'll ring you tonight."))
    hand_in(gm, "pm.xml", phpbb(*mails))
    gm.click("Go through the doubtful ones (1)")
    form = Form(gm)
    form.set("effort", "5")
    assert "Bench: 77" in gm.page.inner_text("#unplaced")
    assert form.frame.locator("[data-coach], [data-odds]:visible").count() == 0
    assert gm.page.evaluate("localStorage.length") == 0
    gm.page.reload()
    assert "effort" not in Form(gm).order
    gm.click("Back to the list")
    gm.page.locator(".is-chat a").click()
    form = Form(gm)
    assert form.order == {}
    form.set("effort", "3")
    gm.click(FINISH, 2)
    assert efforts(root) == {"brummbach": 3} and "1 order is stored" in gm.text


def test_a_sender_is_tied_the_first_message_chosen_and_one_left_out(root, visit, united):
    mails = [
        Mail("Amselwinkel", "2027-01-08 10:00", f"{ELEVEN}Effort: 8"),
        Mail("Amselwinkel", "2027-03-08 10:00", "If it rains, effort 8"),
        Mail("Amselwinkel", "2027-03-08 11:00", "Effort: 1"),
        Mail("<b>Bee", "2027-03-09 10:00", f"{ELEVEN}Effort: 2"),
    ]
    gm = visit(root)
    assert "Which is the first message" in hand_in(gm, "pm.xml", phpbb(*mails))
    address = gm.page.url
    assert "Effort: 2" not in gm.open(f"{address.removeprefix(gm.address)}/3").page.content()
    gm.click(gm.page.locator(".starts button", has_text="8 Mar 2027, 10:00").inner_text())
    gm.unfold("Tie the sender to a club")
    gm.click(open_league(root).current.state.clubs["brummbach"].name)
    assert "<b>Bee" in gm.click("Store the clear orders (1)")
    assert "its message is not clear" in united(root, "status").text
    gm.click("Go through the doubtful ones (1)")
    gm.click("Leave this message out")
    gm.click("Store the clear orders (1)")
    assert efforts(root) == {"amselwinkel": 1, "brummbach": 2}
    assert "not clear" not in united(root, "status").text
    assert "3 messages were taken in before" in hand_in(gm.open(), "pm.xml", phpbb(*mails))


def test_all_questions_are_answered_at_once(root, visit, stored):
    players = {
        player.number: player for player in open_league(root).current.state.clubs["amselwinkel"].players
    }
    first, second = (players[number].name.split()[-1] + "x" for number in (15, 16))
    gm = visit(root)
    gm.paste(ELEVEN.replace("15, 16", f"{first}, {second}") + "If it rains, effort 8")
    gm.click("FC Amselwinkel")
    Form(gm)
    for label in (players[15].label, players[16].label, "Ignore it"):
        gm.page.get_by_label(label).check()
    assert gm.control(FINISH).is_disabled()
    gm.click("Use these answers")
    gm.click("Store it")
    assert stored(root).lineup["S"] == ("15", "16") and "If it rains" in gm.copy("Copy the reply")


def test_a_message_for_two_entries_is_finished_in_a_league_that_seals_and_hides(sealed_gm, visit, stored):
    sealed_gm.keep_secrets()
    gm, club = visit(sealed_gm.root), "amselwinkel"
    gm.paste(f"Matchday 1:\n{ELEVEN}Effort: 1\nMatchday 2:\n{ELEVEN}Effort: 2\nIf it rains, effort 8")
    gm.click("FC Amselwinkel")
    Form(gm).set("effort", "4")
    assert "For: Matchday 1, Matchday 2" in gm.text
    gm.click(FINISH)
    orders = [stored(sealed_gm.root, entry, club) for entry in ("league-01", "league-02")]
    assert [(order.effort, len(order.lineup)) for order in orders] == [(4, 4), (2, 4)]


def test_a_sheet_of_another_tool_and_a_stored_order_are_changed_in_the_form(root, visit, stored):
    gm = visit(root)
    hand_in(gm, "amselwinkel.xlsx", tool_sheet("Trial"))
    gm.click("Sheet")
    gm.click("Store it")
    gm.open("orders/stored/league-01/amselwinkel").click("Change it in the form")
    Form(gm).set("effort", "1")
    gm.click(FINISH)
    assert stored(root).effort == 1 and len(stored(root).lineup["V"]) == 4
    assert "+ Effort: 1" in gm.copy("Copy the reply")


def test_a_large_download_passes_through_no_temporary_file(root, visit, monkeypatch):
    gm = visit(root)
    for name in ("TemporaryFile", "NamedTemporaryFile", "SpooledTemporaryFile"):
        monkeypatch.setattr(tempfile, name, None)
    mails = [Mail(f"Trader {number % 3}", "2027-03-09 10:00", "SECRET " * 500) for number in range(400)]
    assert len(re.findall(r"Trader \d\n", hand_in(gm, "pm.xml", phpbb(*mails)))) >= 3
