"""Safe output, the same bytes anywhere, and the preview."""

import gc
import multiprocessing
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit
from weakref import WeakSet

import pytest

import generator
from generator.model.message import LeagueError
from generator.site import folder, writer
from generator.site.helpers import started_helpers
from generator.site.preview import SitePreview
from tests.support import entry_folder, files_of, write


def run(league, *args, **environment):
    command = [sys.executable, "-m", "generator", "-C", league, *args]
    return subprocess.run(command, env=os.environ | environment, check=True, capture_output=True).stdout


@pytest.mark.slow
def test_builds_are_byte_identical_under_any_hash_seed_zone_and_language(demo, tmp_path):
    settings = (
        {"PYTHONHASHSEED": "1", "TZ": "Pacific/Auckland", "LANG": "de_DE.UTF-8", "LC_ALL": "de_DE.UTF-8"},
        {
            "PYTHONHASHSEED": "2",
            "TZ": "America/Lima",
            "LANG": "C",
            "LC_ALL": "C",
            "PYTHONUTF8": "0",
            "PYTHONCOERCECLOCALE": "0",
        },
    )
    results = []
    for number, environment in enumerate(settings):
        league = copy_of_demo(demo, tmp_path / str(number))
        run(league, "build", **environment)
        results.append((files_of(league / "site"), run(league, "export", **environment)))
    assert len(results[0][0]) > 300
    assert results[0] == results[1]


def copy_of_demo(demo, folder):
    for name in ("seasons", "content"):
        shutil.copytree(demo / name, folder / name)
    shutil.copy(demo / "league.yaml", folder)
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("can_exchange", [True, False])
def test_old_pages_go_away_and_a_failed_build_leaves_the_site_whole(
    united, new_league, monkeypatch, can_exchange
):
    if not can_exchange:
        monkeypatch.setattr(folder, "_exchange", lambda *_: False)
    league = new_league(clubs=2, played=2)
    write(league / "content/news/2026-01-01-gone.md", "# Soon gone\n")
    united(league, "build")
    write(league / "site/stale/index.html", "old")
    (league / "content/news/2026-01-01-gone.md").unlink()
    united(league, "build")
    site = files_of(league / "site")
    assert not any("stale" in path or b"Soon gone" in data for path, data in site.items())
    write(league / "themes/default/templates/player.html", "{{ nonsense }}")
    assert "player.html:1" in united(league, "build", status=1).err
    assert files_of(league / "site") == site
    assert not list(league.glob(".site*"))


@pytest.mark.slow
def test_a_killed_build_leaves_the_site_whole(united, new_league):
    league = new_league(played=6)
    united(league, "build")
    site = files_of(league / "site")
    united(league, "autoplay")
    build = subprocess.Popen([sys.executable, "-m", "generator", "-C", league, "build"])
    while not any(league.glob(".site.new/*")):
        assert build.poll() is None
        time.sleep(0.002)
    build.kill()
    build.wait()
    assert files_of(league / "site") == site
    united(league, "build")
    assert files_of(league / "site") != site
    assert not list(league.glob(".site*"))


@pytest.mark.skipif(sys.platform == "win32", reason="a signal cannot be sent to one process")
def test_ctrl_c_does_not_reach_a_helper_that_is_still_starting():
    others = set(multiprocessing.active_children())
    with started_helpers(1) as helpers:
        answer = helpers.offer(os.getpid)
        while not (started := set(multiprocessing.active_children()) - others):
            time.sleep(0.001)
        [helper] = started
        os.kill(helper.pid, signal.SIGINT)
        assert answer.result() == helper.pid


def test_rebuilds_keep_no_earlier_site_in_memory(united, new_league, tmp_path, monkeypatch):
    league = new_league(clubs=2, played=None)
    united(league, "season", "next")
    alive, make_site = WeakSet(), writer.Site
    monkeypatch.setattr(writer, "Site", lambda *args: alive.add(site := make_site(*args)) or site)
    generator.build(league, tmp_path / "site")
    assert not alive
    with closing(SitePreview(league)) as preview:
        preview.renew()
        assert not alive
        write(league / "themes/default/templates/match.html", "{{ nonsense }}")
        for _attempt in range(3):
            with suppress(LeagueError):
                preview.renew()
        assert len(alive) <= 1 and gc.get_freeze_count() == 0


def test_out_refuses_a_folder_that_it_did_not_make(united, new_league, tmp_path):
    league = new_league(clubs=2)
    write(tmp_path / "mine/letter.txt", "precious")
    before = files_of(tmp_path)
    for out in (tmp_path / "mine", tmp_path / "mine/letter.txt", ".", "..", "seasons/site"):
        assert "choose a" in united(league, "build", "--out", out, status=1).err
    assert files_of(tmp_path) == before
    (tmp_path / "empty").mkdir()
    for _ in range(2):
        united(league, "build", "--out", tmp_path / "empty")
    assert (tmp_path / "empty/index.html").exists()


def test_serve_reloads_shows_a_problem_and_keeps_running(new_league, browser):
    league = new_league(clubs=2)
    day = entry_folder(league, "league-01")
    write(day / "matchday.yaml", "seed: preview\n")
    write(day / "orders/brummbach.yaml", "lineup: {T: 1}\n")
    command = [sys.executable, "-u", "-m", "generator", "-C", league, "serve", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as server,
        browser.new_page() as page,
    ):
        try:
            page.goto(re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0])
            page.locator("a[href*='league-01/'][href*='brummbach']:visible").first.click()
            for text, shown in (
                ("lineup: {T: Ölgötz}\n", "Ölgötz is not in the squad"),
                ("efort: <b>\n", "brummbach.yaml:1: unknown key “efort”"),
                ("lineup: {T: Zweiter}\n", "Zweiter is not in the squad"),
            ):
                write(day / "orders/brummbach.yaml", text)
                page.get_by_text(shown).first.wait_for(state="attached", timeout=60_000)
            for name in ("Dritter", "Vierter"):
                write(day / "orders/brummbach.yaml", f"lineup: {{T: {name}}}\n")
                time.sleep(0.5)
            page.get_by_text("Vierter is not in the squad").first.wait_for(state="attached", timeout=60_000)
            assert "set it with: united gm base-url" in server.stderr.readline()
            assert server.poll() is None
        finally:
            server.kill()


def test_the_preview_answers_only_under_its_own_name_and_frees_its_port(united, new_league):
    league = new_league(clubs=2)

    def status(path, **headers):
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", path, headers=headers)
            return connection.getresponse().status

    with closing(SitePreview(league)) as preview:
        preview.renew()
        port = urlsplit(preview.address).port
        assert [status(path) for path in ("/", "/livereload.js", "/gone.html")] == [200, 200, 404]
        for path in ("/", "/livereload.js", "/livereload"):
            assert status(path, Host=f"stranger.example:{port}") == 403
            assert status(path, **{"Service-Worker": "script"}) == 403
        upgrade = {"Upgrade": "websocket", "Connection": "Upgrade"}
        assert status("/livereload", Origin="http://stranger.example", **upgrade) == 403
        assert "is not free" in united(league, "serve", "--port", port, status=1).err
    with closing(SitePreview(league)) as preview:
        preview.listen(port)
