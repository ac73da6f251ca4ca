"""Statements and training plans in typed messages. The cases are made up and model-labelled."""

import pytest
from msgspec.structs import replace

from tests.orders.messages.squad import ELEVEN, STATE, meant, order, orders, read

LINES = "Tor: 1\nAbwehr: 2 3 4 5\nMittelfeld: 6 7 8 10\nSturm: 9 11\n"
ON_PLAN = STATE.with_club(replace(STATE.clubs["own"], training_plan=("own-5",)))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Statement: Brummbach kann einpacken!", "Brummbach kann einpacken!"),
        ("[b]Statement:[/b] Wenn Dorn trifft, gibt es Freibier :)", "Wenn Dorn trifft, gibt es Freibier :)"),
        ("**Kampfansage:** „Einsatz 10, und Brandt statt Dorn.“", "Einsatz 10, und Brandt statt Dorn."),
        ("Statement:\nWir kommen, um zu siegen.\nGruß Karl", "Wir kommen, um zu siegen."),
        ('Statement: "Angst" kennen wir nicht', '"Angst" kennen wir nicht'),
        (
            "statement: Der Trainer sagte: <b>nie</b> & ~nimmer~ =1+1",
            "Der Trainer sagte: nie & ~nimmer~ =1+1",
        ),
        ("Statement: " + "ä" * 280, "ä" * 280),
        ("Statement:\nGruß Karl", ""),
        ("Statement: -", ""),
        ("[quote]Statement: Ihr verliert[/quote]", ""),
    ],
)
def test_a_statement_is_taken_to_the_letter(text, words):
    assert order(LINES + text) == replace(meant(ELEVEN), statement=words)


def test_an_order_goes_on_after_a_statement_in_quotation_marks_or_a_bare_label():
    assert order(f'Statement: "Auf geht es". Einsatz 3\n{LINES}') == meant(
        f"{ELEVEN}, effort: 3, statement: Auf geht es"
    )
    assert order(f"{LINES}Statement:\nEinsatz: 3") == meant(f"{ELEVEN}, effort: 3")


def test_an_order_inside_a_statement_is_asked_about():
    text = f"{LINES}Statement: Wir gewinnen. Einsatz 3"
    (question,) = read(text).questions
    accepted = question.choices[0].decisions.accepted
    assert order(text, accepted=accepted).statement == "Wir gewinnen. Einsatz 3"


@pytest.mark.parametrize("text", ["Statement: " + "x" * 281, "Statement: Hallo\nStatement: Servus"])
def test_one_that_is_too_long_or_a_second_one_is_asked_about(text):
    assert len(read(LINES + text).questions) == 1


def test_a_statement_belongs_to_the_entry_above_it_and_is_not_copied_from_last_week():
    found = orders(f"Liga:\n{LINES}Pokal:\n{LINES}Statement: Der Pokal gehört uns")
    assert {entry: sent.statement for entry, sent in found.items()} == {
        "league-02": "",
        "cup-1": "Der Pokal gehört uns",
    }


@pytest.mark.parametrize(
    ("text", "yaml"),
    [
        ("Trainingsplan: Hecht, 14, Vogt", "training_plan: [1, 14, 18]"),
        ("Training plan: 2, 14, 18\nTraining: 9", "training_plan: [2, 14, 18], training: [9]"),
        ("Trainingsplan beenden", "end_training_plan: true"),
        ("Bitte den Trainingsplan löschen.", "end_training_plan: true"),
        ("End the training plan", "end_training_plan: true"),
    ],
)
def test_a_training_plan(text, yaml):
    assert order(text) == meant(yaml)


def test_no_plan_may_end_the_running_one_or_leave_it():
    (question,) = read("Trainingsplan: -", state=ON_PLAN).questions
    assert order(question.choices[0].decisions.lines[1], state=ON_PLAN) == meant("end_training_plan: true")


def test_a_player_may_be_added_to_the_running_plan():
    text = "Trainingsplan: auch Vogt"
    (question,) = read(text, state=ON_PLAN).questions
    accepted = question.choices[0].decisions.accepted
    assert order(text, state=ON_PLAN, accepted=accepted) == meant("training_plan: [5, 18]")
