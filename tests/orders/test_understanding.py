"""Understanding, answering and storing, for any interface; and texts with several orders."""

import msgspec
import pytest

from generator.actions.orders import AddingOrders
from generator.cli.console import Console
from generator.i18n.language import say
from generator.league import open_league
from generator.orders.intake import Source, understand
from generator.orders.questions import Decisions
from tests.support import edit, files_of, write


def form(club="amselwinkel", entry="league-01", effort=1):
    keys = f"club: {club}\nfor: 01/{entry}\nlineup: {{T: 1}}\neffort: {effort}\n"
    return f"# --- united order ---\n{keys}# --- end ---\n"


def choose(source, question, label):
    return source.answered(next(each for each in question.choices if say(each.label, "en").startswith(label)))


def test_questions_are_answered_one_by_one_before_anything_is_written(league, stored, message):
    opened, before = open_league(league), files_of(league)
    source = Source("box", (message.replace("Hollerbauer", "Holerbauer") + "Bank: vielleicht 2").encode())
    source = choose(source, understand(opened, source).questions[0], "FC Amselwinkel")
    found = understand(opened, source)
    assert [
        found.lines[line - 1][start:end] for each in found.questions for line, start, end in each.marks
    ] == [
        "Holerbauer",
        "Bank: vielleicht 2",
    ]
    assert [player.number for player in found.orders[0].trial.team.eleven["S"]] == [15, 16]
    source = choose(source, found.questions[0], "Sönke").retyped(found.questions[1], "Bank: 2")
    assert understand(opened, source).is_clear and files_of(league) == before
    decisions = msgspec.json.decode(msgspec.json.encode(source.decisions), type=Decisions)
    AddingOrders((source._replace(decisions=decisions),)).run(league)
    assert (stored(league).lineup["S"], stored(league).bench) == (("15", "16"), ("2",))


def test_on_a_terminal_the_gm_answers_in_place(united, league, stored, message, tmp_path, monkeypatch):
    monkeypatch.setattr(Console, "is_terminal", True)
    doubts = "Einsatz 4 reicht nie.\nTraining: Xaver\n"
    write(file := tmp_path / "amselwinkel.txt", message.replace("Hollerbauer", "Holerbauer") + doubts)
    before = files_of(league / "inbox")
    united(league, "orders", "add", file, input="3\n", status=1)
    assert files_of(league / "inbox") == before
    out = united(league, "orders", "add", file, input="1\n1\n2\nTraining: 3\n").out
    assert "Sturm: Holerbauer, 16\n           ^^^^^^^^^^\n" in out
    assert "line 10: Einsatz 4 reicht nie." in out
    assert (stored(league).lineup["S"], stored(league).training) == (("15", "16"), ("3",))


def test_an_amendment_shows_the_result_and_what_has_changed(league, send, stored, message):
    send(league, message)
    out = send(league, "Noch vergessen: Training: 3. Und Einsatz 5!").out
    assert "Attack: Sönke Hollerbauer (15)" in out
    assert "earlier order:\n  - Effort: 4\n  + Effort: 5\n  + Training: " in out
    assert (stored(league).effort_points, stored(league).training) == ({"T": 1, "S": 5}, ("3",))


@pytest.mark.parametrize(
    "text",
    ["{effort: 3, training: [4]}", "effort: 3\ntraining: [4]", "Hi!\n{effort: 3,\n training: [4]}\nBye"],
)
def test_yaml_replaces_the_stored_order(league, send, stored, message, text):
    send(league, message)
    send(league, text)
    assert (stored(league).lineup, stored(league).effort, stored(league).training) == (None, 3, ("4",))


def test_as_last_week_is_the_last_played_order_without_its_training(united, league, send, stored, message):
    send(league, message + "Bank: 2\nTraining: 3")
    first = stored(league)
    united(league, "play")
    assert "your order for Matchday 1" in send(league, "Wie letzte Woche").out
    assert stored(league, "league-02") == msgspec.structs.replace(first, training=())


def test_one_paste_holds_the_texts_of_several_clubs_and_entries(league, send, stored):
    text = f"Moin\n{form()}und\n{form(entry='cup-1', effort=2)}{form('brummbach', effort=3)}"
    assert send(league, text + form(), club=None).out.count("Reply for the manager") == 2
    assert [
        stored(league).effort,
        stored(league, "cup-1").effort,
        stored(league, club="brummbach").effort,
    ] == [1, 2, 3]


def test_one_club_s_fault_holds_back_no_other(league, send, stored):
    run = send(league, form() + form(effort=2) + form("brummbach"), club=None, status=1)
    assert ":7: a second order starts here" in run.err
    assert [path.name for path in league.glob("inbox/01/*/*.yaml")] == ["brummbach.yaml"]


@pytest.mark.parametrize(
    "text",
    [
        f"Hallo!\n[code]{form().strip()}[/code]\nGruß",
        form().replace("---", "—"),
        form().replace("\n", "\n\n"),
        form().replace("\n", " "),
        "Für den 1. Spieltag, mit Einsatz 1:\n" + form(),
    ],
)
def test_the_form_s_text_survives_its_way(league, text):
    found = understand(open_league(league), Source("pm", text.encode()))
    assert found.is_clear and [each.order.effort for each in found.orders] == [1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (form() + "Einsatz: 6", ":7: “Einsatz: 6” stands outside"),
        (
            form() + "Falls Kauzgraf fit ist, spielt er.",
            ":7: “Falls Kauzgraf fit ist, spielt er” has a condition",
        ),
        (form().replace("# --- end ---", "") + form("brummbach"), ":1: the form's text is cut off"),
        ("\n" + form().replace("effort", "efort"), ":6: unknown key “efort”"),
        ("Hallo, wie geht's?", "holds no order"),
    ],
)
def test_what_stands_around_the_form_s_text_is_not_lost(league, send, text, cause):
    assert cause in send(league, text, status=1).err


def test_a_heading_and_the_form_s_text_that_disagree_are_a_choice(league):
    opened, source = open_league(league), Source("pm", ("Für den Pokal:\n" + form()).encode())
    (question,) = understand(opened, source).questions
    chosen = [understand(opened, source.answered(choice)) for choice in question.choices]
    assert [(each.is_clear, each.orders[0].entry.id) for each in chosen] == [
        (True, "league-01"),
        (True, "cup-1"),
    ]


def test_the_receipt_comes_once_a_league_has_locked(united, league, send, message):
    assert "Salt" not in send(league, message).out
    assert "Salt" in send(league, message, "--receipt").out
    united(league, "lock", "--yes")
    assert "Salt" in send(league, message, "--for", "league-02").out


def test_a_tournament_is_named_and_a_club_outside_it_orders_for_its_next_match(
    new_league, send, stored, message
):
    league = new_league()
    with (league / "seasons/01/season.yaml").open("a", encoding="utf-8") as file:
        file.write("tournaments: [{id: cup-harbour, name: Hafenturnier, clubs: [brummbach, dachsgruen]}]\n")
    edit(
        league / "seasons/01/calendar.yaml",
        "- id: league-01",
        "- {id: cup-harbour-1, matches: [[brummbach, dachsgruen]]}\n- id: league-01",
    )
    assert "this lineup is kept for Matchday 1" in send(league, message).out
    send(league, "Für das Hafenturnier:\nTor: 2\nFür den Pokal:\nTor: 1", club="brummbach")
    assert [stored(league, each, "brummbach").lineup["T"] for each in ("cup-harbour-1", "cup-1")] == [
        ("2",),
        ("1",),
    ]


def test_a_built_squad_is_taken_within_its_budget_only(new_league, send, stored):
    league = new_league(played=0)
    with (league / "seasons/01/season.yaml").open("a", encoding="utf-8") as file:
        file.write("  building: {enabled: true}\n")

    def squad(strength):
        rows = (
            f"{{name: Al {'abcdefghijklmnopqr'[at].upper()}berg, position: {line}, strength: {strength}}}"
            for at, line in enumerate("TTVVVVVVMMMMMMSSSS")
        )
        return f"squad: [{', '.join(rows)}]"

    assert "82" in send(league, squad(5), status=1).err
    assert not [*league.glob("inbox/01/*/*.yaml")]
    assert "18 Al Rberg, S 4" in send(league, squad(4)).out
    assert len(stored(league, "preseason").squad) == 18


def test_a_typed_value_meets_the_limits_of_a_file(new_league, send):
    err = send(new_league(played=5), "Training: 3\nBudget: 999.999.999.999.999", status=1).err
    assert ":2: " in err


def test_words_before_a_heading_join_the_order_for_its_entry(new_league, send, stored):
    league = new_league(played=5)
    send(league, "Gebot: Los 1, 900.000\nWinterpause:\nTraining: 3")
    assert (stored(league, "winter").bids[0].amount, stored(league, "winter").training) == (900_000, ("3",))
