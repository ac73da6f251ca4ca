"""Tournaments, divisions, friendlies, breaks and pairings that are changed before they are played."""

import shutil
from itertools import pairwise

import pytest
from msgspec.structs import replace

from generator.actions.plan import rules_for_next_season
from generator.league import open_verified

WHY = "--reason why"


def current(league):
    return open_verified(league).current


def ids(league):
    return [entry.id for entry in current(league).calendar]


def play_out(united, league):
    united(league, "autoplay")
    united(league, "verify", "--strict")
    return current(league)


def test_a_league_without_a_cup_gets_one_in_mid_season(united, league, gm, files):
    before = files(league)
    gm("add-tournament --kind preseason")
    assert ids(league)[1:6] == [*(f"cup-preseason-{number}" for number in (1, 2, 3, 4)), "league-01"]
    gm("remove-tournament --tournament cup-preseason")
    assert files(league) == before
    gm("remove-tournament --tournament cup")
    united(league, "autoplay", "--matchdays", 2)
    assert "Cup round 2, in the calendar" in gm("add-tournament --kind cup")
    assert play_out(united, league).cup_winner


def test_a_tournament_of_the_gms_own_is_added_changed_and_played(united, league, gm):
    groups = "'Nord: amselwinkel, brummbach; Süd: dachsgruen, eulenspitz'"
    gm(f"add-tournament --kind other --name 'Hallen-Cup 27' --group-list {groups} --prizes no --after winter")
    assert "Home points: no → yes" in gm(
        "change-tournament --tournament cup-hallencup --legs 2 --advance 1 --home-points yes"
    )
    across = "pairings --entry cup-hallencup-1 --matches 'amselwinkel - dachsgruen'"
    assert "not in one division or group" in gm(across, status=2)
    assert "nothing was changed" in gm("change-tournament --tournament cup-hallencup")
    season = play_out(united, league)
    cup = season.competition("cup-hallencup")
    assert [(table.group, [row.played for row in table.rows]) for table in cup.tables] == [
        ("Nord", [2, 2]),
        ("Süd", [2, 2]),
    ]
    assert len(cup.entries) == 3 and cup.winner in {table.rows[0].club for table in cup.tables}


def test_friendlies_and_breaks_come_move_and_go(united, league, gm):
    gm("add-friendly --matches 'SV Brummbach - dachsgruen' --date 1.8.2027")
    gm("add-friendly --matches - --after winter", input="amselwinkel – eulenspitz\nbrummbach – dachsgruen\n")
    gm("remove-entry --entry winter")
    gm("add-break --break winter --after league-02")
    gm("move-entry --entry friendly-2 --after league-05")
    gm("pairings --entry friendly-1 --matches 'dachsgruen - amselwinkel'")
    order = ids(league)
    assert [order[order.index(each) - 1] for each in ("friendly-1", "winter", "friendly-2")] == [
        "preseason",
        "league-02",
        "league-05",
    ]
    assert play_out(united, league).played[1].fixtures.pairings == (("dachsgruen", "amselwinkel"),)


def test_an_order_stays_with_its_entry_and_is_never_removed_with_it(united, league, gm):
    (league / "inbox").mkdir(exist_ok=True)
    (league / "inbox/brummbach.yaml").write_text("effort: 7\n", encoding="utf-8")
    gm("add-friendly --matches 'brummbach - dachsgruen'")
    assert "would be lost" in gm("remove-entry --entry league-01", status=1)
    united(league, "play", "--seed", "a")
    united(league, "play", "--seed", "b")
    assert [[*entry.orders] for entry in current(league).played[1:]] == [[], ["brummbach"]]


def test_pairings_are_checked(united, league, gm):
    (home, away), (third, fourth) = current(league).upcoming.fixtures.pairings
    shown = gm(f"pairings --matches '{away} - {home}, {third} - {fourth}'")
    assert "twice or never" in shown
    assert "needs 2 matches" in gm(f"pairings --entry cup-1 --matches '{home} - {away}'", status=2)
    united(league, "autoplay", "--matchdays", 2)
    assert "would be drawn again" in gm(f"add-friendly --matches '{home} - {away}'", status=1)
    gm(f"pairings --entry cup-1 --matches '{home} - {third}, {away} - {fourth}'")
    assert play_out(united, league).fixtures["cup-1"].pairings == ((home, third), (away, fourth))


def test_a_league_is_divided_before_its_season_begins(united, league, gm):
    assert "season next --divisions" in gm("divisions --count 2", status=1)
    united(league, "undo")
    assert "Matchday 3, in the calendar: yes → –" in gm("divisions --count 2 --dry-run")
    gm("dates --date 7.8.2027 --weekly")
    assert "in no division" in gm("divisions --lists 'amselwinkel, brummbach'", status=1)
    gm("divisions --lists 'Oben: dachsgruen, brummbach; Unten: amselwinkel, eulenspitz'")
    gm(f"setting --name divisions.exchange --value 0 {WHY}")
    gm(f"playoff --state on {WHY}")
    gm("dates --date 7.8.2027 --weekly")
    season = play_out(united, league)
    assert [(each.name, {*each.clubs}) for each in season.divisions] == [
        ("Oben", {"brummbach", "dachsgruen"}),
        ("Unten", {"amselwinkel", "eulenspitz"}),
    ]
    assert [entry.id for entry in season.played if entry.kind == "league"] == ["league-01", "league-02"]
    assert season.played[-2].id == "cup-playoff-1" and len(season.played[-2].matches) == 1


def test_an_amateur_club_has_its_own_manager_and_squad(united, league, gm):
    squad = "".join(f"Spieler {chr(65 + n)}x, {line}, 2\n" for n, line in enumerate("TVVVVMMMMSSS"))
    gm("amateur --name Theke --manager Uwe --squad -", input=squad)
    assert "Strength: 2 → 4" in gm(
        "amateur-squad --club theke --squad -", input=squad.replace("T, 2", "T, 4")
    )
    united(league, "autoplay", "--matchdays", 2)
    gm("pairings --entry cup-1 --matches 'theke - brummbach'")
    united(
        league,
        "orders",
        "add",
        "-",
        "--club",
        "theke",
        input="lineup: {T: 1, V: [2, 3, 4, 5], M: [6, 7, 8, 9], S: [10, 12]}\neffort: 3\n",
    )
    united(league, "play")
    side = current(league).played[-1].matches[0].home
    assert (side.manager, side.play.effort, side.play.repairs) == ("Uwe", 3, ())


def test_a_withdrawn_club_loses_its_open_matches_and_leaves(united, league, gm):
    united(league, "autoplay", "--matchdays", 1)
    assert "to be rolled → awarded" in gm(f"withdraw --club brummbach {WHY}")
    season = play_out(united, league)
    later = [
        m for entry in season.played[2:] for m in entry.matches if "brummbach" in (m.home.club, m.away.club)
    ]
    assert len(later) == 5 and all(
        match.awarded and match.result_of("brummbach") == "lost" for match in later
    )
    assert season.cup_winner not in (None, "brummbach")
    assert "SV Brummbach leaves" in united(league, "season", "next").out
    assert "brummbach" not in current(league).state.clubs


def test_a_double_forfeit_and_a_cancelled_match(united, league, gm):
    first, second = current(league).upcoming.fixtures.pairings
    assert "a defeat for both" in gm(f"double-forfeit --club {first[0]} {WHY}")
    gm(f"cancel --entry league-02 --club {first[0]} {WHY}")
    gm("revoke --number 2")
    united(league, "play")
    rows = {row.club: (row.lost, row.points) for row in current(league).table}
    assert [rows[club] for club in first] == [(1, 0), (1, 0)]
    gm(f"cancel --club {second[0]} {WHY}")
    united(league, "play")
    away = current(league).upcoming.fixtures.pairings[0][1]
    assert "--goes-on is missing" in gm(f"double-forfeit --club {away} {WHY}", status=2)
    gm(f"double-forfeit --club {away} --goes-on {away} {WHY}")
    season = play_out(united, league)
    assert away in season.fixtures["cup-2"].pairings[0]
    assert sorted(row.played for row in season.table) == [5, 5, 6, 6]


def test_the_next_season_repeats_the_tournaments_of_all_clubs(united, league, gm):
    gm("add-tournament --kind other --name Indoor --groups 1 --legs 2 --advance 0 --traces no --after winter")
    gm("add-tournament --kind other --name Shield")
    gm("add-tournament --kind other --name Supercup --clubs amselwinkel,brummbach")
    gm("change-tournament --tournament cup --home-points yes")
    last = play_out(united, league)
    told = united(league, "season", "next", "--join", "Newtown", "--start", "4.9.2027").out
    assert "Indoor, 10 rounds" in told and "Shield, 3 rounds" in told and "Cup, 3 rounds" in told
    assert told.count("is not repeated") == 1 and "Supercup is not repeated" in told
    season = play_out(united, league)
    assert season.file.tournaments == (
        replace(last.file.tournament("cup-indoor"), group_rounds=10),
        last.file.tournament("cup-shield"),
        last.file.tournament("cup"),
    )
    winter = ids(league).index("winter")
    indoor = [place for place, entry in enumerate(ids(league)) if entry.startswith("cup-indoor")]
    assert indoor == [*range(indoor[0], indoor[0] + 10)] and 0 < indoor[0] - winter <= 3
    assert [row.played for row in season.competition("cup-indoor").tables[0].rows] == [8] * 5
    days = [entry.date[:10] for entry in season.calendar]
    assert days == sorted({*days})


@pytest.mark.parametrize("change", ["--legs 2 --home-points yes", "--advance 0"])
def test_a_changed_preseason_cup_stays_as_it_is(united, league, gm, change):
    gm("add-tournament --kind preseason")
    gm(f"change-tournament --tournament cup-preseason {change}")
    last = play_out(united, league)
    without = shutil.copytree(league, league.with_name("without"))
    assert "not repeated" not in united(league, "season", "next").out
    assert current(league).file.tournaments == last.file.tournaments
    rounds = last.competition("cup-preseason").entries
    assert ids(league)[: len(rounds) + 2] == ["preseason", *rounds, "league-01"]
    assert "not repeated" not in united(without, "season", "next", "--no-preseason-cup").out
    assert current(without).file.tournaments == ()


def test_the_usual_preseason_cup_follows_the_number_of_clubs(united, league, gm):
    gm("add-tournament --kind preseason")
    assert play_out(united, league).file.tournament("cup-preseason").draw_groups == 1
    united(league, "season", "next", "--join", "Newtown", "--join", "Oldtown")
    assert current(league).file.tournament("cup-preseason").draw_groups == 2


def test_a_tournament_whose_groups_would_be_too_small_is_named(united, league, gm):
    gm("add-tournament --kind other --name Indoor --groups 2")
    play_out(united, league)
    assert "Indoor is not repeated" in united(league, "season", "next", "--leave", "brummbach").out
    assert current(league).file.tournaments == ()


def test_a_lot_parts_only_clubs_that_end_level_without_dice(united, league, gm):
    gm("remove-tournament --tournament cup")
    assert "no clubs share a rank" in gm("tie-break --winner brummbach", status=1).lower()
    for entry in current(league).calendar[1:]:
        for home, _away in entry.matches:
            gm(f"award --entry {entry.id} --club {home} --score 1:1 {WHY}")
    while not current(league).tables[0].finished:
        united(league, "play")
    assert [row.rank for row in current(league).tables[0].rows] == [1, 1, 1, 1]
    assert "Enter the lot before you go on: united gm tie-break" in united(league, "status").out
    late = shutil.copytree(league, league.with_name("late"))
    play_out(united, late)
    assert "stays as it is" in united(late, "gm", "tie-break", "--winner", "brummbach", status=1).err
    assert "tie-break" not in united(late, "status").out
    for club in ("eulenspitz", "brummbach", "dachsgruen"):
        assert "goes before" in gm(f"tie-break --winner {club}")
    assert current(league).tables[0].clubs == ["eulenspitz", "brummbach", "dachsgruen", "amselwinkel"]
    gm("tie-break --winner amselwinkel", status=1)
    assert "tie-break" not in united(league, "status").out
    assert play_out(united, league).tables[0].clubs[0] == "eulenspitz"


def test_an_older_league_takes_the_steep_values_next_season(united, old_league, new_league):
    league, steep = old_league("1.0/played"), current(new_league()).state.rules.value.by_strength
    united(league, "gm", "steep-values", "--reason", "Stars")
    assert current(league).state.rules.value.by_strength == ()
    assert rules_for_next_season(open_verified(league)).value.by_strength == steep != ()


def test_a_spread_tournament_keeps_clear_of_the_cup(united, new_league):
    league = new_league(clubs=8, name="large")
    united(league, "gm", "add-tournament", "--kind", "other", "--name", "Shield")
    kinds = [entry.kind for entry in current(league).calendar]
    assert kinds.count("cup") == 6 and ("cup", "cup") not in pairwise(kinds)
