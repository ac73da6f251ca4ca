"""Bookings, rules and a club's identity, and the forms that are made from every action."""

import io

import pytest
from PIL import Image

from generator.actions.catalogue import ACTIONS
from generator.actions.form import fill
from generator.actions.next_season import NEXT_SEASON
from generator.actions.preview import perform, preview
from generator.league import open_verified
from generator.model.message import LeagueError

WHY = "--reason why"


def state(league):
    return open_verified(league).current.upcoming.state


def balances(league):
    return [club.balance for club in state(league).clubs.values()]


def test_one_command_books_a_sum_for_all_or_a_list(league, gm, tmp_path):
    old, player = balances(league), state(league).clubs["brummbach"].players[4]
    gm(f"book --amount 1.000 {WHY}")
    (file := tmp_path / "list.csv").write_text("amselwinkel;-1000\n", encoding="utf-8")
    gm(f"book --file '{file}' {WHY}")
    gm(f"book --list - {WHY}", input=f"brummbach; {player.name}; dachsgruen; 500\n")
    assert [now - was for was, now in zip(old, balances(league), strict=True)] == [0, 1500, 500, 1000]
    assert state(league).owner(player.id).id == "dachsgruen"
    assert "only one of" in gm(f"book --amount 1 --list x {WHY}", status=2)


def test_a_lot_of_the_gms_own_is_sold(united, league, gm):
    assert "Winter break, Kai Neu at auction" in gm(
        f"lot --name 'Kai Neu' --positions S --strength 3 --age 22 {WHY}"
    )
    united(league, "autoplay", "--matchdays", 4)
    united(
        league, "orders", "add", "-", "--club", "brummbach", input="bids: [{lot: Kai Neu, amount: 500000}]\n"
    )
    united(league, "play")
    assert "Kai Neu" in [player.name for player in state(league).clubs["brummbach"].players]


def test_rules_by_label_by_ranges_and_for_next_season(united, league, gm):
    assert "3 points → 2 points" in gm(f"setting --name 'points for a win' --value '2 points' {WHY}")
    shown = gm(f"table --name tables.red --rows '0-9: 1-19 = 0, 20 = 1' {WHY}")
    assert "→ 1-19 = 0, 20 = 1" in shown and "stay as they are: 10" in shown
    gm(f"table --name injuries.lengths --rows - {WHY}", input="1-5 | 1\n6 | 4\n")
    for value in ("7", "2"):
        assert "next season" in gm(f"setting --name points.draw --value {value} --from next-season {WHY}")
    gm("revoke --number 5")
    assert "do not fit" in gm(f"setting --name talents.least --value 9 --from next-season {WHY}", status=1)
    rules = state(league).rules
    assert (rules.points.draw, rules.tables.red[9], rules.injuries.lengths) == (1, "0" * 19 + "1", "111114")
    united(league, "autoplay")
    gm(f"setting --name points.loss --value 1 {WHY}")
    united(league, "season", "next")
    points = state(league).rules.points
    assert (points.win, points.draw, points.loss) == (2, 7, 1)
    united(league, "verify", "--strict")


def test_abilities_and_ceilings(league, gm):
    player = f"set-player --club brummbach --player 15 {WHY}"
    assert "united gm ability" in gm(f"{player} --abilities Knipser", status=2)
    gm(f"ability --name 'Kühler Kopf' --penalties 2 --strength 'S: 1' {WHY}")
    gm(f"{player} --abilities 'kühler kopf' --ceiling 12 --strength 11")
    found = next(each for each in state(league).clubs["brummbach"].players if each.number == 15)
    assert (found.abilities, found.ceiling, found.strength) == (("kuehler-kopf",), 12, 11)
    assert state(league).rules.abilities["kuehler-kopf"].strength == {"S": 1}


def test_goals_in_the_table(united, league, gm):
    assert "goals in the table: 0:0 → 50:1" in gm(f"goals --club brummbach --for 50 --against 1 {WHY}")
    united(league, "play")
    assert next(row for row in open_verified(league).current.table if row.club == "brummbach").goals_for >= 50


def test_a_club_gets_a_new_name_colours_and_a_crest(united, league, gm, tmp_path):
    shown = gm(f"rename-club --club brummbach --name 'Sturm Brummbach' --from league-02 {WHY}")
    assert shown.count("→") == 1 and "SV Brummbach → Sturm Brummbach" in shown
    assert "already" in gm(f"rename-club --club dachsgruen --name 'fc amselwinkel' {WHY}", status=2)
    gm(f"colours --club brummbach --colours '#f00 000000' {WHY}")
    Image.new("RGB", (600, 600), "blue").save(tmp_path / "logo.jpg")
    gm(f"crest --club brummbach --picture '{tmp_path / 'logo.jpg'}' {WHY}")
    crest = league / state(league).clubs["brummbach"].crest
    assert Image.open(io.BytesIO(crest.read_bytes())).size == (256, 256)
    gm("revoke --number 2")
    assert not crest.exists()
    united(league, "autoplay", "--matchdays", 2)
    current = open_verified(league).current
    assert [current.club_name("brummbach", entry) for entry in ("league-01", "league-02")] == [
        "SV Brummbach",
        "Sturm Brummbach",
    ]
    assert current.state.clubs["brummbach"].colours == ("#ff0000", "#000000")


def test_the_leagues_own_keys(league, gm):
    gm("league --title 'Liga #1' --gm Anna --timezone europe/vienna")
    gm("league --forum-url 'https://example.org/board.php?id=3'")
    gm("league --gm -")
    assert "past matches too" not in gm("league --disclosure results")
    file = open_verified(league).file
    assert (file.title, file.gm, file.timezone, file.disclosure) == (
        "Liga #1",
        None,
        "Europe/Vienna",
        "results",
    )
    assert file.forum_url == "https://example.org/board.php?id=3"
    gm("league --theme mine", status=2)
    (league / "themes/mine").mkdir(parents=True)
    assert "– → mine" in gm("league --theme mine") and "mine → –" in gm("league --theme -")
    assert "not a time zone" in gm("league --timezone Mars", status=2)


@pytest.mark.parametrize(
    "line",
    [
        f"retire-player --club brummbach --player 15 {WHY}",
        f"move-player --club brummbach --player 15 --to dachsgruen {WHY}",
        f"set-player --club brummbach --player 15 --injured 2 {WHY}",
        f"postpone --club brummbach {WHY}",
        f"award --club brummbach --score 2:0 {WHY}",
        f"withdraw --club brummbach {WHY}",
    ],
)
def test_a_command_names_the_clubs_whose_orders_it_affects_and_shows_none(united, league, gm, line):
    order = "lineup: {T: 1, V: [3, 4, 5, 6], M: [9, 10, 11, 12], S: [15, 16]}\neffort: 7\n"
    quiet = gm(f"{line} --dry-run").splitlines()
    united(league, "orders", "add", "-", "--club", "brummbach", input=order)
    (note,) = (each for each in gm(f"{line} --dry-run").splitlines() if each not in quiet)
    assert "SV Brummbach" in note and "7" not in note and "16" not in note
    assert "order" not in gm(f"money --club dachsgruen --amount 5 {WHY}")


def test_a_changed_squad_names_the_club_whose_order_is_sealed(sealed_gm):
    sealed_gm.paste(sealed_gm.text("brummbach"), flags=["--accept-keys"])
    for club, is_named in (("brummbach", True), ("dachsgruen", False)):
        shown = sealed_gm("gm", "retire-player", "--club", club, "--player", "7", "--reason", "why").text
        assert ("sealed orders of: SV Brummbach" in shown) == is_named


def test_nothing_is_written_that_would_stop_the_league_weeks_later(league, gm, files):
    gm(f"lot --name Jung --positions M --strength 2 --age 18 {WHY}")
    gm(f"retire-player --club brummbach --player 7 {WHY}")
    before = files(league)
    for line in (
        f"lot --name Kind --positions M --strength 2 --age 2 {WHY}",
        f"setting --name players.max_strength --value 1 --from league-02 {WHY}",
        "move-entry --entry winter --after now",
    ):
        gm(line, status=1)
    assert files(league) == before


def test_an_order_never_means_the_player_who_is_added_in_place_of_a_revoked_one(united, league, gm):
    add = f"add-player --club brummbach --number 50 --positions S --strength 9 --age 20 {WHY}"
    gm(f"{add} --name 'Erik Erster'")
    order = "lineup: {T: 1, V: [3, 4, 5, 6], M: [9, 10, 11, 12], S: [15, 50]}\n"
    united(league, "orders", "add", "-", "--club", "brummbach", input=order)
    assert "from: SV Brummbach" in gm("revoke --number 1")
    gm(f"{add} --name 'Zeno Zweiter' --strength 0")
    gm(f"{add} --name 'Zeno Zweiter' --strength 0 --number 51")
    added = [player.id for player in state(league).clubs["brummbach"].players if player.number in (50, 51)]
    assert added == ["01-league-01-c-zeno-zweiter", "01-league-01-c-zeno-zweiter-2"]
    united(league, "play")
    sides = (side for match in open_verified(league).current.played[-1].matches for side in match.sides)
    play = next(side.play for side in sides if side.club == "brummbach")
    assert "unknown-in-lineup" in [repair.code for repair in play.repairs]
    assert [player.number for player in play.team.eleven["S"]] == [15, 16]


def test_a_moved_date_is_counted(league, gm):
    for day in (1, 2, 3):
        gm(f"dates --date {day}.8.2027")
    assert open_verified(league).current.entry("league-01").moved == 2


def test_every_action_gives_a_form_or_says_why_not(league):
    opened, refused = open_verified(league), set()
    for action in (*ACTIONS.values(), NEXT_SEASON):
        try:
            form = fill(action, opened, {})
        except LeagueError:
            refused.add(action.name)
            continue
        assert form.fields and not any(field.error for field in form.fields), action.name
        assert len({each.name for each in action.parameters}) == len(action.parameters)
    assert refused == {
        "tie-break",
        "accept-key",
        "add-break",
        "amateur-squad",
        "divisions",
        "revoke",
        "season-next",
        "strike",
    }


def test_a_form_waits_for_earlier_answers_and_books_once(league):
    opened, old = open_verified(league), balances(league)
    fields = {
        field.parameter.name: field for field in fill(ACTIONS["move-player"], opened, {"club": ["x"]}).fields
    }
    assert fields["club"].error and fields["player"].waits and fields["reason"].is_missing
    action, typed = ACTIONS["money"], {"club": ["amselwinkel"], "amount": ["5"], "reason": ["why"]}
    token = preview(opened, fill(action, opened, typed).answers.plan()).token
    with pytest.raises(LeagueError):
        perform(league, action, {**typed, "amount": ["6"]}, token)
    perform(league, action, typed, token)
    with pytest.raises(LeagueError):
        perform(league, action, typed, token)
    assert balances(league) == [old[0] + 5, *old[1:]]


@pytest.mark.parametrize(
    ("command", "answers", "effect"),
    [
        ("book", "2|brummbach; 5|.|why", "SV Brummbach, account"),
        ("table", "|4|1-10 = 2|.|why", "→ 1-10 = 2"),
        ("add-friendly", "brummbach - dachsgruen|.|||", "Friendly 1"),
        ("add-tournament", "2|Hallencup" + "|" * 9, "Hallencup, clubs"),
        ("change-tournament", "1||||2" + "|" * 7, "groups to be drawn: – → 2"),
        ("league", "7|Anna|n", "– → Anna"),
        ("ability", "|Flink|2|1|n|why", "Flink"),
        ("goals", "1|2||why", "0:0 → 2:0"),
    ],
)
def test_questions_alone_are_enough(gm, terminal, command, answers, effect):
    shown = gm(command, input=answers.replace("|", "\n") + "\ny\n")
    assert effect in shown and "Written" in shown


def test_a_club_is_found_by_a_word_of_its_name_and_never_taken_for_another(league):
    opened = open_verified(league)
    first, second, *_others = opened.current.state.clubs.values()
    word, other_word = (max(club.name.split(), key=len).upper() for club in (first, second))
    deal = fill(ACTIONS["veto"], opened, {"club": [word], "with": [other_word], "reason": ["x"]})
    assert (deal.answers.club, deal.answers.partner) == (first.id, second.id)
    assert not fill(ACTIONS["veto"], opened, {"club": [word], "with": [word], "reason": ["x"]}).is_complete
