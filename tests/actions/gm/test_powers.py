import pytest

from generator.actions.plan import Plan, tried
from generator.league import open_verified
from generator.model.message import LeagueError
from generator.orders.next_entry import due_next
from generator.storage.transaction import Changes

CLUB = "--club brummbach --reason why"
MATCHDAYS = "seasons/01/matchdays"


def books(league, club="brummbach"):
    return open_verified(league).current.upcoming.state.clubs[club]


def calendar(league):
    return {entry.id: entry for entry in open_verified(league).current.calendar}


@pytest.mark.slow
def test_every_power_leaves_the_records_and_lets_the_season_be_played(united, league, gm, files):
    records = {path: data for path, data in files(league).items() if path.endswith("results.yaml")}
    old = books(league)
    shown = gm(f"money {CLUB} --amount '-100.000 €'")
    assert f"account: €{old.balance:,} → €{old.balance - 100_000:,}" in shown
    assert "TP: 0 → 1.5" in gm(f"tp {CLUB} --amount 1,5")
    assert "points in the table: 0 → -3" in gm(f"points {CLUB} --amount -3")
    gm(f"add-player {CLUB} --name 'Neu Mann' --positions V/M --strength 5 --age 20 --number 50")
    assert "Strength: 5 → 6" in gm(f"set-player {CLUB} --player mann --strength 6 --practice 'S: 3'")
    assert "SV Brummbach → TSV Dachsgrün" in gm(f"move-player {CLUB} --player 50 --to dachsgruen")
    gm(f"retire-player {CLUB} --player 2")
    assert "Winter break, deal" in gm(f"veto {CLUB} --with dachsgruen")
    assert "3 points → 2 points" in gm("setting --name points.win --value 2 --from league-03 --reason why")
    gm("amateur --name 'Thekenelf Süd' --strength 2")
    gm("cup-prize --entry cup-3 --amount 7")
    gm(f"postpone {CLUB} --entry league-02 --after winter")
    gm(f"award {CLUB} --score 9:0")
    gm("base-url --url https://example.org/liga")

    new, moved = books(league), books(league, "dachsgruen").players[-1]
    assert (new.balance, new.training_points) == (old.balance - 100_000, 150)
    assert {p.number for p in old.players} - {p.number for p in new.players} == {2}
    assert (moved.name, moved.strength, moved.practice) == ("Neu Mann", 6, {"S": 3})
    united(league, "autoplay")
    united(league, "verify", "--strict")
    assert records.items() <= files(league).items()
    opened = open_verified(league)
    played = {entry.id: entry for entry in opened.current.played}
    assert opened.file.base_url == "https://example.org/liga/"
    assert (played["league-02"].rules.points.win, played["league-03"].rules.points.win) == (3, 2)
    assert [len(played[entry].matches) for entry in ("league-02", "league-02b", "cup-3")] == [1, 1, 1]
    assert list(played).index("league-02b") == list(played).index("winter") + 1
    assert [(m.home.goals, m.reason) for m in played["league-01"].matches if m.reason] == [(9, "why")]
    assert sum(getattr(event, "amount", 0) == 7 for event in played["cup-3"].events) == 2
    assert opened.current.cup_winner


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("money --club brumbach --amount 1 --reason why", 2, "did you mean “brummbach”"),
        (f"money {CLUB} --amount 1,5", 2, "whole euros"),
        (f"money {CLUB} --amount 0", 2, "changes nothing"),
        ("money --club brummbach --amount 1", 2, "--reason is missing"),
        (f"points {CLUB} --amount 5000", 1, "not between"),
        (f"set-player {CLUB} --player 2 --number 3", 1, "has this number"),
        (f"set-player {CLUB} --player 2", 2, "is missing"),
        (f"retire-player {CLUB} --player Nobody", 2, "Nobody"),
        ("setting --name talents.least --value 9 --from league-04 --reason why", 1, "do not fit together"),
        ("setting --name formations --value 4-4-4 --reason why", 2, "formation"),
        ("setting --name points.win --value 2 --from preseason --reason why", 1, "is played"),
        ("dates --date 1.1.2027 --deadline 2.1.2027", 1, "after the date"),
        ("cup-field --clubs brummbach", 1, "at least two"),
        ("amateur --name 'SV Brummbach'", 1, "already"),
        ("amateur --name Riesen --strength 99", 1, "Nothing was changed"),
        ("revoke", 1, "no decision"),
        (f"money {CLUB} --amount 5 --dry-run", 0, "→"),
        ("setting --name points.win --value 2 --from cup-9 --reason why", 2, "cup-9"),
    ],
)
def test_nothing_is_written(league, gm, files, line, status, cause):
    before = files(league)
    assert cause in gm(line, status=status)
    assert files(league) == before


@pytest.mark.parametrize("has_record", [True, False])
def test_a_change_to_a_played_entry_fails_its_trial(league, has_record):
    if not has_record:
        (league / MATCHDAYS / "preseason/results.yaml").unlink()
    changes: Changes = {f"{MATCHDAYS}/preseason/matchday.yaml": "seed: another\n"}
    with pytest.raises(LeagueError, match="Nothing was changed"):
        tried(open_verified(league), Plan(changes))


def test_dates_follow_weekly_with_the_cup_in_midweek(league, gm):
    gm("dates --date '20.3.2027 18:00' --deadline '19.3.2027 20:00' --weekly")
    entries = calendar(league)
    assert entries["preseason"].date is None
    assert [entries[each].date for each in ("league-02", "cup-1", "league-03")] == [
        "2027-03-27T18:00",
        "2027-03-30T18:00",
        "2027-04-03T18:00",
    ]
    assert "deadline: 2027-03-26 20:00 → 2027-03-27 20:00" in gm("dates --entry league-02 --date 28.3.2027")
    assert calendar(league)["league-03"] == entries["league-03"]
    gm(f"postpone {CLUB} --date 5.4.2027")
    assert list(calendar(league))[4:6] == ["league-03", "league-01b"]


def test_the_cup_has_as_many_rounds_as_its_field_needs_until_it_is_drawn(united, league, gm):
    gm("cup-field --clubs brummbach,dachsgruen")
    assert [entry for entry in calendar(league) if "cup" in entry] == ["cup-1"]
    gm("cup-field --clubs all")
    assert [entry for entry in calendar(league) if "cup" in entry] == ["cup-1", "cup-2"]
    united(league, "autoplay", "--matchdays", 2)
    assert "is drawn" in gm("cup-field --clubs brummbach,dachsgruen", status=1)
    assert "is drawn" in gm("amateur --name Late", status=1)
    home = open_verified(league).current.upcoming.fixtures.pairings[0][0]
    assert "--shootout is missing" in gm(f"award --club {home} --score 1:1 --reason why", status=2)
    gm(f"postpone --club {home} --reason why")
    united(league, "autoplay")
    assert open_verified(league).current.cup_winner


@pytest.mark.parametrize("place", ["sent", "inbox", f"{MATCHDAYS}/league-01/orders"])
def test_a_new_manager_leaves_the_waiting_list_and_the_old_order_lapses(united, league, gm, place):
    if place == "sent":
        united(league, "orders", "add", "-", "--club", "brummbach", input="training: [7]\n")
    else:
        (league / place).mkdir(parents=True, exist_ok=True)
        (league / place / "brummbach.yaml").write_text("training: [7]\n", encoding="utf-8")
    gm("waiting-list --add Anna --add 0123")
    assert "1 waiting order lapses" in gm(f"manager {CLUB} --name anna")
    opened = open_verified(league)
    due = due_next(opened)
    assert (books(league).manager, opened.file.waiting_list) == ("Anna", ("0123",))
    named = "01-brummbach-7" if place == "sent" else "7"
    assert not due.orders and dict(due.passed)["brummbach"].order.training == (named,)


def test_decisions_can_be_taken_back_without_a_trace(league, gm, files):
    before = files(league)
    gm(f"money {CLUB} --amount 5")
    gm(f"postpone {CLUB}")
    other = open_verified(league).current.upcoming.fixtures.pairings[0][0]
    assert "united play writes its record" in gm(f"award --club {other} --score 2:0 --reason why")
    assert "awarded 2:0 → to be rolled" in gm("revoke --number 2")
    gm("revoke --number 2")
    gm("revoke --number 1")
    assert files(league) == before


def test_a_finished_season_takes_no_correction_but_a_waiting_list(united, new_league):
    league = new_league(played=None)
    assert "season next" in united(league, "gm", "money", status=1).text
    assert "– → Bo" in united(league, "gm", "waiting-list", "--add", "Bo").text


def test_who_joins_with_a_new_club_leaves_the_waiting_list(united, new_league):
    league = new_league(played=None)
    united(league, "gm", "waiting-list", "--add", "Anna", "--add", "Bo")
    assert "Anna leaves the waiting list." in united(league, "season", "next", "--join", "Neuling; anna").out
    assert open_verified(league).file.waiting_list == ("Bo",)


def test_a_postponed_final_is_played_on_its_new_date(united, league, gm):
    gm("cup-field --clubs brummbach,dachsgruen")
    united(league, "autoplay", "--matchdays", 2)
    gm(f"postpone {CLUB} --after winter")
    gm(f"postpone {CLUB} --entry cup-1b")
    united(league, "autoplay")
    current = open_verified(league).current
    assert [entry.id for entry in current.played if entry.kind == "cup" and entry.matches] == ["cup-1c"]
    assert current.cup_winner


def test_a_locked_entry_takes_only_awards_and_postponements(united, league, gm):
    united(league, "lock")
    for line in (f"money {CLUB} --amount 5", "dates --deadline 1.1.2030", "amateur --name X"):
        assert "is locked" in gm(line, status=1)
    gm("setting --name points.win --value 2 --from league-02 --reason why")
    gm(f"postpone {CLUB}")
    other = open_verified(league).current.upcoming.fixtures.pairings[0][0]
    gm(f"award --club {other} --score 2:0 --reason why")


def test_a_terminal_asks_in_the_leagues_language(united, new_league, terminal, files):
    league = new_league(language="de")
    before, balance = files(league), books(league).balance
    answers = "9\n2\nviel\n-1.000\nStrafe\n"
    shown = united(league, "gm", "money", input=answers + "\n").text
    assert "Gib eine Zahl von 1 bis 4 ein." in shown and "So eintragen? [j/N]" in shown
    assert files(league) == before
    united(league, "gm", "money", input=answers + "j\n")
    assert books(league).balance == balance - 1000


@pytest.mark.parametrize(
    ("command", "answers", "effect"),
    [
        ("dates", "|1.5.2027|30.4.2027|y", "Summer break, date"),
        ("manager", "1|2|Bo||why", "manager: – → Bo"),
        ("manager", "1|1||why", "manager: – → computer"),
        ("waiting-list", "Bo", "– → Bo"),
        ("cup-field", "1, 2", "Cup round 2, in the calendar"),
        ("cup-prize", "|5", "€100,000 → €5"),
        ("amateur", "???|Die Elf|", "strength 3"),
        ("award", "|1|2:0|why", "awarded 2:0"),
        ("postpone", "|1||||why", "postponed to Matchday 1"),
        ("setting", "|1|1|2|why", "3 points → 2 points"),
        ("add-player", "1||Bo|S|4|20|why", "Bo, club"),
        ("set-player", "1|1|2|Bo|n|why", "→ Bo"),
        ("move-player", "1|2|1|why", "→ SV Brummbach"),
        ("veto", "1|1|why", "vetoed"),
    ],
)
def test_questions_alone_are_enough(gm, terminal, command, answers, effect):
    shown = gm(command, input=answers.replace("|", "\n") + "\ny\n")
    assert effect in shown and "Written" in shown
