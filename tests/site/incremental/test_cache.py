"""A cache is only ever a shortcut: however the site is built, its bytes are those of the plain way."""

import os
import shutil
from itertools import count
from pathlib import Path

import pytest
from jinja2 import Environment
from msgspec import msgpack

import hatch_build
from generator import league as opening
from generator.actions.workflow import build_push
from generator.i18n import catalogues
from generator.model.message import LeagueError
from generator.site import build, filters
from generator.site.contents import render_site
from generator.site.theme import Theme
from generator.storage import cache, yaml_reader
from generator.storage.loader import load_season, season_ids
from tests.support import append, edit, entry_folder, files_of, write


@pytest.fixture(scope="module")
def three_seasons(united, tmp_path_factory):
    root = tmp_path_factory.mktemp("cache")
    united(root, "init", ".", "--clubs", 4, "--seed", "cache", "--start", "2030-01-05")
    append(root / "league.yaml", "base_url: https://example.org/\n")
    for leaving in (["--leave", "brummbach", "--join", "Neuling"], []):
        united(root, "autoplay")
        united(root, "season", "next", *leaving)
    united(root, "autoplay", "--matchdays", 3)
    return root


@pytest.fixture
def league(united, three_seasons, tmp_path):
    """Built once, so its cache is warm."""
    root = Path(shutil.copytree(three_seasons, tmp_path / "league", ignore=shutil.ignore_patterns(".united")))
    united(root, "build", "--jobs", 1)
    return root


@pytest.fixture
def built(united, league, tmp_path):
    """Builds, compares with rendering every page in turn from a fresh replay, and gives the site."""
    numbers = count()

    def build(jobs=1):
        plain = tmp_path / f"plain-{next(numbers)}"
        plain.mkdir()
        render_site(league, opening.open_league(league, use_cache=False).history, plain)
        united(league, "build", "--jobs", jobs)
        site = files_of(league / "site")
        del site[".united-site"]
        expected = files_of(plain)
        assert [path for path in site | expected if site.get(path) != expected.get(path)] == []
        return site

    return build


@pytest.fixture
def loaded(monkeypatch):
    """The seasons whose files were parsed."""
    seasons, load = [], opening.load_season
    monkeypatch.setattr(opening, "load_season", lambda *args: seasons.append(args[1]) or load(*args))
    return seasons


def test_cold_warm_parallel_and_single_builds_are_identical(league, built):
    site = built()
    for jobs in (2, 1):
        shutil.rmtree(league / ".united")
        assert built(jobs) == site
    assert built(3) == site


def test_a_warm_build_keeps_old_pages_and_replays_only_the_running_season(
    united, league, loaded, monkeypatch
):
    rendered, render = [], Theme.render
    monkeypatch.setattr(
        Theme, "render", lambda *args: rendered.append((args[1], args[2].get("path", ""))) or render(*args)
    )
    for command in (("autoplay", "--matchdays", 1), ("check",), ("status",), ("build", "--jobs", 1)):
        united(league, *command)
    assert {path.split("/")[1] for _template, path in rendered if path.startswith("seasons/")} == {"03"}
    assert set(loaded) == {"03"}


@pytest.mark.afresh
def test_a_warm_build_reads_only_new_files(united, league, monkeypatch):
    united(league, "autoplay", "--matchdays", 1)
    united(league, "build", "--jobs", 1)
    parsed, parse = [], yaml_reader.parse
    monkeypatch.setattr(yaml_reader, "parse", lambda text, file: parsed.append(file) or parse(text, file))
    upcoming = opening.open_league(league).current.upcoming.id
    write(entry_folder(league, upcoming, "03") / "orders/neuling.yaml", "effort: 1")
    united(league, "build", "--jobs", 1)
    assert [file for file in parsed if "/orders/" in file] == [
        f"seasons/03/matchdays/{upcoming}/orders/neuling.yaml"
    ]


@pytest.mark.afresh
def test_a_warm_build_compiles_only_a_template_that_has_changed(united, league, monkeypatch):
    own = league / "themes/default/templates/slots/home/mine.html"
    write(own, "before")
    united(league, "build", "--jobs", 1)
    compiled, compile_anew = [], Environment.compile
    monkeypatch.setattr(Environment, "compile", lambda *args: compiled.append(args[2]) or compile_anew(*args))
    write(own, "afterwards")
    united(league, "build", "--jobs", 1)
    assert compiled == ["slots/home/mine.html"]
    assert b"afterwards" in (league / "site/index.html").read_bytes()


def test_an_edit_to_the_running_season_is_seen_even_with_the_files_old_times(united, league):
    for name in ("orders/dachsgruen.yaml", "results.yaml"):
        file = entry_folder(league, "league-01", "03") / name
        clean, status = file.read_bytes(), file.stat()
        file.write_bytes(clean.replace(b"T: [", b"T: [77, ").replace(b"score: '", b"score: '1"))
        os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
        assert "results.yaml" in united(league, "build", status=1).err
        file.write_bytes(clean)
        united(league, "build")


def test_every_order_of_the_demo_comes_back_from_the_cache_as_it_was_read(demo, tmp_path):
    for season in season_ids(demo, []):
        load_season(demo, season, memo := cache.Memo(cache.Cache(tmp_path), "files"))
        memo.keep()
        assert load_season(demo, season, cache.Memo(cache.Cache(tmp_path), "files")) == load_season(
            demo, season
        )


def test_the_shortcuts_of_the_builtin_templates_change_no_page(league, built):
    site = built()
    write(league / "themes/default/templates/unused.html", "With an own template, all is plain Jinja.")
    assert built() == site


def test_rebuilds_follow_the_gms_decisions_to_the_seasons_end(united, league, built):
    shutil.rmtree(league)
    league.mkdir()
    united(league, "init", ".", "--clubs", 8, "--divisions", 2, "--seed", "kept", "--start", "2030-01-05")
    united(league, "autoplay", "--matchdays", 4)
    built()
    for decision in (
        ("postpone", "--entry", "league-05", "--club", "brummbach", "--after", "league-06"),
        ("points", "--club", "dachsgruen", "--amount", "-9"),
        ("rename-club", "--club", "dachsgruen", "--name", "Anders"),
        ("withdraw", "--club", "amselwinkel"),
    ):
        united(league, "gm", *decision, "--reason", "x", "--yes")
        built()
        united(league, "autoplay", "--matchdays", 1)
        built()
    while opening.open_league(league).current.upcoming:
        united(league, "autoplay", "--matchdays", 1)
        built()


def test_each_further_entry_and_the_next_season(united, league, built):
    write(
        entry_folder(league, "league-04", "03") / "matchday.yaml",
        "corrections: {club: neuling, player: 3, set: {name: Neu}, move_to: dachsgruen, reason: x}",
    )
    while opening.open_league(league).current.upcoming:
        united(league, "autoplay", "--matchdays", 1)
        built()
    united(league, "season", "next")
    built(2)


def without_records(league):
    for record in league.glob("seasons/*/matchdays/*/results.yaml"):
        record.unlink()


@pytest.mark.parametrize(
    "change",
    [
        lambda league: edit(entry_folder(league, "league-02") / "orders/dachsgruen.yaml", "T: [", "T: [77, "),
        lambda league: append(league / "seasons/02/season.yaml", "rules: {points: {win: 2}}\n"),
    ],
    ids=["old order", "setting"],
)
def test_an_edit_to_an_old_season_is_seen_even_with_the_files_old_times(united, league, built, change):
    before, stamps = built(), {path: path.stat() for path in league.glob("seasons/**/*.yaml")}
    change(league)
    for path, status in stamps.items():
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert "results.yaml" in united(league, "build", status=1).err
    without_records(league)
    assert built(2) != before


@pytest.mark.parametrize(
    "change",
    [
        lambda league: write(
            league / "themes/default/templates/parts/proof_links.html", "{{ season.state.ranks }}"
        ),
        lambda league: write(league / "themes/default/static/custom.css", "b {}"),
        lambda league: write(league / "content/news/2030-01-01-hello.md", "# Hello\n\nText"),
        lambda league: write(league / "content/rulebook/de.md", "## IV Das Spiel\n\nKurz."),
        lambda league: edit(league / "league.yaml", "language: de", "language: en"),
        lambda league: edit(league / "league.yaml", "disclosure: full", "disclosure: results"),
        lambda league: edit(league / "seasons/01/clubs/dachsgruen.yaml", "TSV Dachsgrün", "TSV Anders"),
        lambda league: write(league / "seasons/03/clubs/dachsgruen.yaml", "name: Umbenannt"),
        lambda league: edit(league / "seasons/03/calendar.yaml", "date: 2030-05-18", "date: 2030-05-19"),
    ],
    ids=[
        "template",
        "stylesheet",
        "news",
        "rulebook",
        "language",
        "disclosure",
        "old name",
        "new name",
        "date",
    ],
)
def test_an_edit_reaches_every_page_that_shows_it(united, league, built, change):
    before = files_of(league / "site/seasons")
    change(league)
    built()
    assert files_of(league / "site/seasons") != before
    united(league, "autoplay", "--matchdays", 1)
    built()


@pytest.mark.afresh
def test_a_changed_translation(league, built, tmp_path, monkeypatch):
    """The package's folder is stood in for by a copy of its catalogues."""
    package = tmp_path / "package"
    shutil.copytree(catalogues.LOCALE, package / "locale")
    monkeypatch.setattr(cache, "PACKAGE", package)
    monkeypatch.setattr(catalogues, "LOCALE", package / "locale")
    remembered = (cache.tool_key, catalogues.translations, filters._pieces, filters._entry)
    try:
        cache.tool_key.cache_clear()
        built()
        edit(package / "locale/de/messages.po", "{number}. Spieltag", "{number}. Runde")
        hatch_build.compile_catalogues(package / "locale")
        for function in remembered:
            function.cache_clear()
        assert b"1. Runde" in built()["seasons/01/index.html"]
    finally:
        for function in remembered:
            function.cache_clear()


def test_a_damaged_cache_or_site_changes_nothing(league, built):
    site, kept = built(), sorted((league / ".united/cache").glob("[!o]*"))
    assert len(kept) >= 6
    for number, damage in enumerate(
        (lambda data: data[:-9], lambda data: data[:40] + b"?" + data[41:], lambda _: b"")
    ):
        for path in kept[number::3]:
            path.write_bytes(damage(path.read_bytes()))
        append(league / "site/seasons/01/table.html", "scribble")
        (league / "site/seasons/02/table.html").unlink()
        assert built() == site


def test_a_disk_without_hard_links(united, league, built, monkeypatch):
    def refuse(*_paths):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    assert built() == built()
    rendered, render = [], Theme.render
    monkeypatch.setattr(Theme, "render", lambda *args: rendered.append(args[2].get("path")) or render(*args))
    united(league, "build", "--jobs", 1)
    assert "seasons/03/index.html" in rendered and "seasons/01/index.html" not in rendered


def test_two_processes_need_no_cache_to_agree(league, built):
    site = built()
    shutil.rmtree(league / ".united/cache")
    (league / ".united/cache").touch()  # in the folder's way
    assert built(2) == site


@pytest.mark.parametrize("season", ["01", "02", "03"])
def test_two_processes_name_an_edited_order_as_one_does(united, league, season):
    site = files_of(league / "site")
    edit(entry_folder(league, "league-02", season) / "orders/dachsgruen.yaml", "T: [", "T: [77, ")
    errors = [united(league, "build", "--jobs", jobs, status=1).err for jobs in (1, 2)]
    assert f"seasons/{season}/matchdays/league-02/results.yaml" in errors[0] and errors[0] == errors[1]
    assert files_of(league / "site") == site


@pytest.mark.parametrize(
    ("file", "line"), [("league.yaml", "post_length: 5000"), ("seasons/03/season.yaml", "# edited")]
)
def test_an_edit_during_the_build_keeps_the_old_site(league, file, line):
    site = files_of(league / "site")

    def edit_at_the_end(done, total):
        if done == total:
            append(league / file, line)

    with pytest.raises(LeagueError, match="changed while it was read"):
        build.build(league, league / "site", 2, edit_at_the_end)
    assert files_of(league / "site") == site


def test_verify_never_reads_the_cache(united, league, loaded, monkeypatch):
    monkeypatch.setattr(cache.Cache, "get", None)
    united(league, "verify", "--strict")
    assert loaded == ["01", "02", "03"]


def test_the_workflow_replays_once_and_trusts_no_cache(league, loaded, service, monkeypatch):
    replies, variables = service
    replies["/projects/7/deployments"] = []
    site = files_of(league / "site")
    monkeypatch.setattr(build, "MOST_PROCESSES", 1)
    asked, get = set(), cache.Cache.get
    monkeypatch.setattr(cache.Cache, "get", lambda own, *args: asked.add(own.root) or get(own, *args))
    assert not build_push(league, "gitlab", variables, league / "site").has_failed
    assert loaded == ["01", "02", "03"]
    assert league not in asked and not any(root.exists() for root in asked)
    assert files_of(league / "site") == site


def test_the_workflow_reports_the_sites_problems_and_keeps_the_old_site(league, service):
    replies, variables = service
    replies["/projects/7/deployments"] = []
    write(league / "content/news/2030-01-01-hello.md", "# Hello\n\n[Nowhere](nowhere.html)")
    report = build_push(league, "gitlab", variables, league / "site")
    hinted = [problem.file for problem in report.problems if "content" in (problem.file or "")]
    assert (report.has_failed, hinted) == (False, ["content/news/2030-01-01-hello.md"])
    site = files_of(league / "site")
    write(league / "themes/default/templates/match.html", "\n{% if %}")
    report = build_push(league, "gitlab", variables, league / "site")
    fatal = [(problem.file, problem.line) for problem in report.problems if problem.fatal]
    assert fatal == [("themes/default/templates/match.html", 2)]
    assert files_of(league / "site") == site


def test_a_cache_is_data_and_holds_only_in_its_own_folder(united, league, loaded, tmp_path):
    assert (
        msgpack.decode((league / ".united/cache/01.history").read_bytes()[cache.SEAL_BYTES :])["id"] == "01"
    )
    assert (league / ".united/.gitignore").read_text(encoding="utf-8") == "*\n"
    united(shutil.copytree(league, tmp_path / "clone"), "check")
    assert loaded == ["01", "02", "03"]


@pytest.mark.parametrize("template", ["match.html", "order.html"])
def test_a_broken_template_is_named_whichever_process_meets_it(united, league, template):
    site = files_of(league / "site")
    write(league / "themes/default/templates" / template, "\n{% if %}")
    assert f"{template}:2: " in united(league, "build", "--jobs", 2, status=1).err
    assert files_of(league / "site") == site


def test_verify_builds_the_form_without_the_cache(united, league, loaded, monkeypatch):
    asked, get = set(), cache.Cache.get
    monkeypatch.setattr(cache.Cache, "get", lambda own, *args: asked.add(own.root) or get(own, *args))
    united(league, "verify", "--form", league / "site")
    assert league not in asked and not any(root.exists() for root in asked)
    assert loaded == ["01", "02", "03"] * 2


@pytest.mark.afresh
def test_a_time_that_is_compiled_into_a_template_follows_the_leagues_zone(united, league):
    write(league / "themes/default/templates/slots/home/mine.html", '{{ "2030-01-05T12:34:00+00:00"|date }}')
    for zone, shown in (("Europe/Berlin", b"13:34"), ("Europe/London", b"12:34")):
        edit(league / "league.yaml", "Europe/Berlin", zone)
        united(league, "build", "--jobs", 1)
        assert shown in (league / "site/index.html").read_bytes()


def test_a_template_in_a_new_place_takes_the_place_of_its_old_code(united, league, tmp_path):
    write(league / "themes/default/templates/slots/home/mine.html", "Mine")
    united(league, "build", "--jobs", 1)
    kept = {path.name for path in league.glob(".united/cache/*.template")}
    moved = league.rename(tmp_path / "moved")
    united(moved, "build", "--jobs", 1)
    assert {path.name for path in moved.glob(".united/cache/*.template")} == kept


@pytest.mark.parametrize("change", ["added", "removed"])
def test_a_process_that_finds_other_seasons_stops_the_build(league, monkeypatch, change):
    site, start = files_of(league / "site"), build.started_helpers

    def start_late(count):
        if change == "added":
            shutil.copytree(league / "seasons/03", league / "seasons/04")
        else:
            shutil.rmtree(league / "seasons/03")
        return start(count)

    monkeypatch.setattr(build, "started_helpers", start_late)
    with pytest.raises(LeagueError, match="changed while it was read"):
        build.build(league, league / "site")
    assert files_of(league / "site") == site
