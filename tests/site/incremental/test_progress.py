"""A build shows how far it is on a terminal and at the desk, and says nothing of it in a pipe."""

import io
import sys
from threading import Event

import pytest

from generator.cli.main import united as command
from generator.site import preview
from generator.site.build import build
from generator.site.writer import PARTS


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("processes", [1, 2])
def test_the_steps_rise_to_their_total_in_a_cold_build_and_in_a_rebuild(united, new_league, processes):
    root = new_league(played=None)
    united(root, "season", "next")
    last = 1 + (1 + len(PARTS)) + 1  # a finished season, the running one, and the league
    for _build in ("cold", "warm"):
        steps = []
        build(root, root / "site", processes, lambda *step, steps=steps: steps.append(step))
        assert steps == sorted(steps) and {total for _done, total in steps} == {last}
        assert steps[-2] < steps[-1] == (last, last)
        assert processes > 1 or {done for done, _total in steps} == {*range(1, last + 1)}


def test_a_terminal_shows_a_bar_and_a_pipe_does_not(united, new_league, monkeypatch):
    root = new_league()
    piped = united(root, "build")
    assert "Building" not in piped.out + piped.err

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    command.main(["-C", str(root), "build"], standalone_mode=False)
    assert "Building the site" in terminal.getvalue() and "100%" in terminal.getvalue()


def test_the_desk_shows_how_far_the_preview_is(new_league, visit, monkeypatch):
    is_halfway, was_seen = Event(), Event()

    def held_halfway(root, out, processes, progress):
        def report(done, total):
            progress(done, total)
            if done == 2:
                is_halfway.set()
                was_seen.wait(120)

        return build(root, out, processes, report)

    monkeypatch.setattr(preview, "build", held_halfway)
    gm = visit(new_league())
    try:
        with gm.page.expect_request("**/tasks/*") as task:
            gm.control("Preview the site").click(no_wait_after=True)
        assert is_halfway.wait(120)
        assert f'value="2" max="{len(PARTS) + 2}"></progress>' in gm.page.request.get(task.value.url).text()
    finally:
        was_seen.set()
    gm.page.wait_for_selector("body:not(:has(#progress)) footer")
    assert gm.page.url.partition("?")[0].endswith("/preview")
