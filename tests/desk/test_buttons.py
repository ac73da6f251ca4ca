"""Every step and option that a message names is a real command or flag, and the desk has words for it."""

import ast
import re
from pathlib import Path

import click
import pytest
from flask import Flask

import generator
from generator.actions.bookings import PASTED_LIST
from generator.actions.catalogue import OPERATIONS
from generator.checks.status import STEPS
from generator.cli.main import COMMANDS, united
from generator.desk import application
from generator.desk.buttons import BUTTONS, at_the_desk, buttons_for, described, reworded
from generator.i18n.catalogues import languages
from generator.i18n.language import listed, say
from generator.model.message import Option, Problem, Step, _
from tools.catalogue import catalogue

SOURCE = Path(generator.__file__).parent
TERMINAL = re.compile(rf"\bunited ({'|'.join(COMMANDS)})\b|(?<![\w-])--[a-z]")
# These are about a terminal, or are said only where there is no desk.
ABOUT_A_TERMINAL = (
    "a process of the build has died",
    "GitHub refuses the league's workflow files",
    "git needs you to sign in",
    "the sign-in was refused",
    "there is no league in {folder}",
    "port {port} is not free",
    "{folder} holds files that united build did not make",
    "The computer writes its clubs' orders only at the desk",  # in a workflow's log
    "Fill in the sheets, and save the file",  # in the workbook
    "With sealed orders. Without --start",  # a flag's help
)
ONLY_IN_COMMANDS = (Option("against"),)  # the desk has no odds


def calls(*names):
    """Yields each such call in the source, with whether the desk can meet it."""
    for path in sorted(SOURCE.rglob("*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in names:
                yield node, path.parent.name != "cli"


def as_value(node):
    """What is only known at run time becomes a calendar id."""
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Tuple):
        return tuple(map(as_value, node.elts))
    kind = isinstance(node, ast.Call) and {"Step": Step, "Option": Option}.get(getattr(node.func, "id", ""))
    if not kind:
        return "cup-1"
    assert isinstance(node.args[0], ast.Constant), ast.unparse(node)
    return kind(*map(as_value, node.args), **{word.arg: as_value(word.value) for word in node.keywords})


def command_of(name):
    command = united
    for word in name.split():
        command = command.get_command(click.Context(command), word)
        assert command, name
    return command


def flags_of(command):
    return {flag[2:]: option for option in command.params for flag in option.opts if flag.startswith("--")}


@pytest.fixture(scope="module")
def named():
    """The steps, and the options that stand alone, each with whether the desk can meet it."""
    found = [*calls("Step", "Option")]
    inner = {id(child) for node, _reaches in found for child in ast.walk(node) if child is not node}
    assert len(found) > 100
    return [(as_value(node), reaches) for node, reaches in found if id(node) not in inner]


def test_every_step_is_a_command_and_every_option_a_flag(named):
    all_flags = set()
    for name in (*COMMANDS, *BUTTONS):
        all_flags.update(flags_of(command_of(name.partition(" --")[0])))
    for step, _reaches in named:
        if isinstance(step, Option):
            assert step.name in all_flags
        else:
            assert {option.name for option in step.options} <= {*flags_of(command_of(step.name))}, step


@pytest.mark.parametrize("language", languages())
def test_the_desk_words_every_step_and_option(named, language):
    its_own = [operation.step for operation in OPERATIONS if operation.step]
    in_messages = [step for step, reaches in named if reaches and step not in (*ONLY_IN_COMMANDS, *its_own)]
    with_buttons = [step for step in its_own if step.name not in ("init", "autoplay", "orders done")]
    for step in (*in_messages, *with_buttons, *(week.command for week in STEPS.values())):
        assert not TERMINAL.search(say(listed([at_the_desk(step)]), language)), step


def test_no_message_spells_a_command_out():
    german = catalogue("de")
    for node, reaches in calls("_", "ngettext"):
        text = as_value(node.args[0])
        if reaches and not text.startswith(ABOUT_A_TERMINAL):
            assert not TERMINAL.search(" ".join([text, *german.get(text, ())])), text


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (Step("publish"), "“Publish”"),
        (Step("lock", (Option("late"),)), "“Lock late”"),
        (Step("lock", (Option("withdraw", _("REASON")),)), "“Withdraw the lock”"),
        (Option("money", "off"), "“no” under “House rules on money”"),
        (Option("for", "cup-2"), "“Cup round 2” under “Which entry?”"),
        (Option("for", "ENTRY"), "“Which entry?”"),
        (
            Step("gm sealing", (Option("state", "on"),)),
            "“Switch sealed orders on or off” with “on” under “On or off?”",
        ),
        (Step("gm league", (Option("disclosure", "results"),)), "“results only” under"),
    ],
)
def test_a_step_goes_by_its_button_and_an_option_by_its_field(step, words):
    assert words in say(_("It reaches the site with: {step}", step=step), "en", at_the_desk)


def test_a_stored_text_is_reworded():
    stored = "Make it again with: united upgrade. Its copy is united sync-old.txt"
    assert (
        reworded(stored, "en")
        == "Make it again with: “Renew the launchers and workflows”. Its copy is united sync-old.txt"
    )


def test_a_problem_in_a_pasted_list_names_its_field():
    problem = Problem(_("a value is missing here"), PASTED_LIST, 2)
    assert described(problem, "en") == "A pasted list:2: a value is missing here"


def test_only_a_step_puts_a_button_on_a_page():
    app = Flask(__name__)
    for views in (*application.IN_A_LEAGUE, *application.ANYWHERE):
        app.register_blueprint(views.pages)
    nested = _(
        "{club} leaves the league.",
        club=listed([_("It reaches the site with: {step}", step=Step("gm dates"))]),
    )
    with app.test_request_context():
        assert all(button.address for button in BUTTONS.values())
        assert [button.address for button in buttons_for([Problem(nested), nested])] == ["/actions/dates"]
        assert buttons_for(["united publish", _("{club} leaves the league.", club="united publish")]) == []
