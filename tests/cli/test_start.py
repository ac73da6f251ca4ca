"""A command answers at once, since it loads only what it uses."""

import subprocess
import sys

import pytest

from tests.support import write

LISTING = """
import sys
from generator.cli.main import united
united(sys.argv[1:], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""
SITE = {"jinja2", "markdown", "numpy", "PIL", "openpyxl"}
GRAMMAR = {"rapidfuzz", "generator.orders.messages"}
NEVER = {"flask", "rich", "tenacity", "babel.messages", "generator.importer", "generator.actions.catalogue"}


@pytest.mark.parametrize(
    ("words", "unused"),
    [
        ("--help", {*SITE, *GRAMMAR, "bytesense", "chardet", "yaml", "babel", "generator.engine"}),
        ("status", {*SITE, *GRAMMAR, "bytesense", "chardet", "ruamel.yaml", "filelock"}),
        ("check", {*SITE, *GRAMMAR, "bytesense", "chardet", "ruamel.yaml"}),
        ("orders add message.txt --club brummbach", {*SITE, "ruamel.yaml"}),
        ("gm money --club brummbach --amount 1000 --reason Bonus --yes", {*SITE, *GRAMMAR}),
        ("post", {*GRAMMAR, "jinja2", "markdown", "ruamel.yaml", "filelock"}),
        ("play --seed quick", {*SITE, *GRAMMAR}),
    ],
)
def test_what_a_command_leaves_unloaded(united, new_league, demo, words, unused):
    league = new_league(language="de")
    write(league / "message.txt", "Einsatz: 2\n")
    united(league, "orders", "add", "message.txt", "--club", "amselwinkel")
    for command in ("check", "status"):
        united(league, command)
    command = [sys.executable, "-c", LISTING, "-C", league, *words.split()]
    run = subprocess.run(command, cwd=demo, capture_output=True, check=True)
    loaded = {*run.stderr.decode("utf-8").split()}
    assert "click" in loaded
    assert loaded & (unused | NEVER) == set()
