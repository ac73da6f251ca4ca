"""What the GM is shown: missed orders, the actions on offer, and what a decision or a season comes to."""

import pytest

from generator.actions.action import Action
from generator.actions.bookings import Money
from generator.actions.catalogue import ALL_ACTIONS
from generator.actions.drafts import with_mark, without_mark
from generator.actions.form import fill
from generator.actions.offers import offers_for, offers_now
from generator.actions.players import FIELD_HELP
from generator.engine.missed_orders import Missed
from generator.i18n.language import say
from generator.league import FinishedSeason, open_league
from generator.model.league import PLAYER_FIELDS
from generator.model.message import Message
from generator.site.texts import split_front_matter
from tests.support import write


def next_pairings(league):
    return open_league(league).current.upcoming.fixtures.pairings


def test_missed_orders_are_counted_in_a_row_and_by_season(league, gm, united):
    (anna, ben), (carl, vacant) = next_pairings(league)
    for club, manager in ((anna, "Anna"), (ben, "Ben"), (carl, "Carl"), (vacant, "computer")):
        gm(f"manager --club {club} --name {manager} --reason new", status=None)
    assert "Missed orders" not in united(league, "status").out
    write(league / f"inbox/{carl}.yaml", "effort: 0\n")
    united(league, "play")
    for club in (ben, carl):
        write(league / f"inbox/{club}.yaml", "effort: 0\n")
    united(league, "play")
    assert open_league(league).missed == {
        anna: Missed("Anna", 2, 2, 2),
        ben: Missed("Ben", 0, 1, 2),
        carl: Missed("Carl", 0, 0, 2),
    }
    told = united(league, "status").out.partition("Missed orders:\n")[2].splitlines()
    assert told[0].endswith("(Anna): 2 in a row, 2 of 2 this season")
    assert told[1].endswith("(Ben): 0 in a row, 1 of 2 this season") and "Carl" not in told[2]
    assert "manager" in offers_now(open_league(league)).fitting
    gm(f"manager --club {anna} --name Dora --reason silent")
    assert open_league(league).missed[anna] == Missed("Dora")


def test_an_awarded_match_is_no_missed_order(league, gm, united):
    club = next_pairings(league)[0][0]
    gm(f"manager --club {club} --name Anna --reason new")
    gm(f"award --club {club} --score 2:0 --reason agreed")
    united(league, "play")
    assert open_league(league).missed[club] == Missed("Anna")


def test_a_run_goes_on_into_the_next_season_which_unpacks_no_other(new_league, united, monkeypatch):
    league = new_league(played=len(open_league(new_league(name="other")).season.entries) - 1)
    club = next(iter(open_league(league).current.state.clubs))
    united(league, "gm", "manager", "--club", club, "--name", "Anna", "--reason", "new")
    united(league, "play")
    offers = offers_now(open_league(league))
    assert [*offers.fitting] == ["season-next"] and {"book", "money"} <= offers.folded.keys()
    told = united(league, "season", "next", "--start", "4.9.2027", "--preseason-cup").out
    assert "Preseason: 4 Sep 2027" in told and "6 matchdays: " in told
    assert "\nCup, 2 rounds: " in told and "\nPreseason cup, " in told and "Summer break: " in told
    united(league, "play")
    monkeypatch.setattr(FinishedSeason, "history", None)
    assert "(Anna): 2 in a row, 1 of 1 this season" in united(league, "status").out


def test_actions_fit_the_moment_or_are_folded_away(new_league):
    before, running = (offers_now(open_league(new_league(played=count, name=f"{count}"))) for count in (0, 1))
    assert {
        "cup-field",
        "lot",
        "add-tournament",
    } <= before.fitting.keys() and "postpone" not in before.fitting
    assert {"postpone", "award"} <= running.fitting.keys() and "lot" not in running.fitting
    assert {"season-next", "revoke", "accept-key", "playoff", "ability", "divisions"} <= running.folded.keys()
    assert "money" not in running.folded


def test_a_new_action_is_offered_without_being_listed_again(league, monkeypatch):
    words = Message("New")
    monkeypatch.setitem(ALL_ACTIONS, "new", Action("new", words, words, Money, fits=lambda _league: words))
    opened = open_league(league)
    assert offers_now(opened).fitting["new"] == words
    assert ALL_ACTIONS["new"] in offers_for(opened, "club", {"club": next_pairings(league)[0][0]})


def test_a_match_a_club_and_a_player_have_the_actions_that_they_allow(league, gm):
    def offered(subject, **answers):
        return [action.name for action in offers_for(open_league(league), subject, answers)]

    club = next_pairings(league)[0][0]
    assert offered("match", entry="league-01", club=club) == ["award", "double-forfeit", "postpone", "cancel"]
    assert offered("player", club=club, player="1") == ["move-player", "retire-player", "set-player"]
    assert {"manager", "money", "points", "add-player", "withdraw"} <= {*offered("club", club=club)}
    gm(f"withdraw --club {club} --reason gone")
    assert "withdraw" not in offered("club", club=club)
    assert offered("match", entry="league-01", club=club) == []


def test_decisions_to_take_back_show_what_they_come_to(league, gm):
    club = open_league(league).current.state.clubs[next_pairings(league)[0][0]]
    gm(f"award --club {club.id} --score 2:0 --reason absent")
    gm(f"money --club {club.id} --amount -5000 --reason fine")
    gm(f"set-player --club {club.id} --player 1 --injured 2 --reason slip")
    gm("setting --name points.win --value 2 --from next-season --reason vote")
    choices = fill(ALL_ACTIONS["revoke"], open_league(league), {}).fields[0].choices
    money, player, award, setting = (say(label, "en") for label in choices.values())
    assert money == f"Matchday 1: {club.name}: -€5,000 booked to the account. (fine)".replace("-€", "−€")
    assert club.players[0].name in player and "2 matches" in player
    assert award.endswith("awarded 2:0 (absent)")
    assert setting.startswith("Next season: ") and "2 points instead of 3 points" in setting


def test_each_field_of_a_player_has_its_own_help():
    assert FIELD_HELP.keys() == PLAYER_FIELDS.keys()
    assert len({help.text for help in FIELD_HELP.values()}) == len(PLAYER_FIELDS)


@pytest.mark.parametrize(
    ("text", "shown", "is_draft"),
    [
        ("---\ndraft: true\n---\n# A\n", "# A\n", True),
        ("---\ntitel: B\nEntwurf: ja\n---\nText", "---\ntitel: B\n---\nText", True),
        ("---\ndraft: no\n---\nText", "Text", False),
        ("# A\n\ndraft: true\n", "# A\n\ndraft: true\n", False),
    ],
)
def test_a_drafts_mark_comes_off_and_goes_on(text, shown, is_draft):
    assert without_mark(text) == (shown, is_draft)
    assert split_front_matter(with_mark(text), "")[0].draft
    assert without_mark(with_mark(shown)) == (shown, True)


@pytest.fixture
def dated(league, gm):
    """Matchday 1 is on 4 September 2027. Gives a club that plays in it."""
    gm("dates --date '4.9.2027 18:00' --deadline '3.9.2027 20:00' --weekly")
    return next_pairings(league)[0][0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--date 8.9.2026", "2026-09-08 is before 2027-09-04"),
        ("--date 8.9.2027 --deadline 7.9.2026", "2026-09-07 is before 2027-09-03"),
        ("--date 8.9.2027 --deadline 9.9.2027", "the deadline would be after the date"),
        ("--date 8.9.2028", "is before 2028-09-08"),
        ("--date 8.9.2027 --after league-02", "2027-09-08 is before 2027-09-11"),
        ("--deadline 20.9.2027 --after league-01", "2027-09-11 is before 2027-09-21"),
    ],
)
def test_a_postponed_match_needs_days_that_suit_its_place(gm, dated, options, cause):
    assert cause in gm(f"postpone --club {dated} {options} --reason rain", status=1)


def test_a_deadline_alone_places_a_postponed_match(league, gm, dated):
    gm(f"postpone --club {dated} --deadline 12.9.2027 --reason rain")
    ids = [entry.id for entry in open_league(league).unplayed]
    assert ids[:3] == ["league-01", "league-02", "league-01b"]


def test_other_days_a_year_back_are_refused_or_named(league, gm, dated):
    match = " - ".join(next_pairings(league)[0])
    assert "is before" in gm(f"add-friendly --matches '{match}' --after league-01 --date 8.9.2026", status=1)
    assert "2026-09-11 is before 2027-09-04" in gm("dates --entry league-02 --date 11.9.2026 --dry-run")
