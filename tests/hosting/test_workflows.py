"""The workflows' own shell lines, run against a stand-in for the service on loopback."""

import shutil
import tempfile
from pathlib import Path

import pytest
import yaml

from generator.hosting.deployments import last_deployed
from generator.hosting.remote import service_at
from generator.hosting.schedule import GITHUB_PLAY, GITLAB_PLAY
from generator.model.message import LeagueError
from generator.proof import beacon
from tests.support import append, write

GITHUB, GITLAB = "/repos/gm/liga/deployments", "/projects/7/deployments"


def test_failed_and_running_deployments_are_passed_over(service):
    replies, variables = service
    replies[GITHUB] = [{"id": number, "sha": f"{number:040}"} for number in range(120, 0, -1)]
    for number in range(1, 121):
        state = "in_progress" if number == 120 else "failure" if number > 5 else "inactive"
        replies[f"{GITHUB}/{number}/statuses"] = [{"state": state}, {"state": "queued"}]
    assert last_deployed("github", variables) == f"{5:040}"
    replies[f"{GITHUB}/7/statuses"] = 502
    with pytest.raises(LeagueError):
        last_deployed("github", variables)


@pytest.mark.parametrize(
    ("states", "live"),
    [
        ({"3": "IN_PROGRESS", "2": "ACTIVE"}, 2),
        ({"3": "IN_PROGRESS", "2": "FAILURE", "1": "INACTIVE"}, 1),
        ({}, 2),  # no answer; 3 is the job's own
    ],
)
def test_a_deployment_counts_after_its_statuses_have_expired(service, states, live):
    replies, variables = service
    replies[GITHUB] = [{"id": number, "node_id": str(number), "sha": f"{number:040}"} for number in (3, 2, 1)]
    replies |= {f"{GITHUB}/{number}/statuses": [] for number in (1, 2, 3)} | {"states": states}
    assert last_deployed("github", variables | {"GITHUB_SHA": f"{3:040}"}) == f"{live:040}"


@pytest.mark.parametrize("name", ["github", "gitlab"])
@pytest.mark.parametrize("reply", [403, 404, 500, "", "<html>", "{}", '[{"message": "no"}]'])
def test_a_failure_is_no_first_deployment(service, name, reply):
    replies, variables = service
    replies |= {GITHUB: reply, GITLAB: reply}
    with pytest.raises(LeagueError):
        last_deployed(name, variables)


@pytest.mark.parametrize("name", ["github", "gitlab"])
def test_the_workflow_builds_only_what_continues_the_last_deployment(
    united, new_league, remote, git, service, run_workflow, name
):
    league, replies = new_league(clubs=2), service[0]
    github = yaml.safe_load((league / ".github/workflows/pages.yml").read_bytes())["jobs"]["publish"]["steps"]
    gitlab = yaml.safe_load((league / ".gitlab-ci.yml").read_bytes())["publish"]
    assert (github[0]["with"]["fetch-depth"], gitlab["variables"]["GIT_DEPTH"]) == (0, "0")
    out = league / (github[-2]["with"]["path"] if name == "github" else gitlab["artifacts"]["paths"][0])

    def deploys(last):
        reply = [{"id": 1, "sha": last}] if isinstance(last, str) else last
        replies.update({GITHUB: reply, GITLAB: reply, f"{GITHUB}/1/statuses": [{"state": "success"}]})
        shutil.rmtree(out, ignore_errors=True)
        job = run_workflow(league, name, "publish")
        assert job.has_installed and (out / "index.html").exists() == job.has_passed
        return job.has_passed

    united(league, "publish", "--remote", remote)
    first = git(league, "rev-parse", "HEAD").strip()
    assert deploys([])
    assert not deploys(500)
    assert deploys(first)
    shutil.rmtree(league / "seasons/01/matchdays/preseason")
    united(league, "play", "--seed", "luckier")
    assert not deploys(first)


@pytest.mark.parametrize("name", ["github", "gitlab"])
def test_the_schedule_plays_what_is_due_and_the_gm_may_do_so_too(
    sealed_gm, remote, git, service, run_workflow, tmp_path, name
):
    gm, posted = sealed_gm, service[0]["posted"]

    def scheduled():
        clone = Path(tempfile.mkdtemp(dir=tmp_path))
        git(clone, "clone", "--depth=1", remote.as_uri(), ".")
        if name == "gitlab":
            git(clone, "checkout", "--detach")
        job = run_workflow(clone, name, "play")
        assert job.has_passed, job.text
        return job

    gm("upgrade")
    gm("publish", "--remote", remote)
    assert not scheduled().has_installed
    gm("lock")
    gm("publish")
    assert "Nothing is due" in scheduled().text
    assert len(posted) == (name == "gitlab")  # there, the next pipeline waits on
    posted.clear()
    gm.drand.reach(gm.locks()[-1].terms.round)
    assert "Played: Matchday 1" in scheduled().text
    ((path, form),) = posted
    assert path.endswith(("/workflows/pages.yml/dispatches", "/7/trigger/pipeline")) and "main" in form
    head = git(remote, "rev-parse", "main")
    assert not scheduled().has_installed
    gm("play")
    shown = gm("publish").out
    assert "published already" in shown and "Taken back" not in shown
    assert git(remote, "rev-parse", "main") == head == git(gm.root, "rev-parse", "HEAD")


@pytest.mark.parametrize(("name", "job"), [("github", "publish"), ("gitlab", "publish"), ("gitlab", "check")])
@pytest.mark.parametrize("is_early", [False, True])
def test_a_job_passes_with_a_lock_whose_orders_only_the_gm_has(
    gm, remote, git, service, run_workflow, tmp_path, name, job, is_early
):
    service[0].update({GITHUB: [], GITLAB: []})
    gm("lock", *(["--club", gm.clubs[0]] if is_early else []))
    gm("publish", "--remote", remote)
    git(tmp_path, "clone", remote, "job")
    done = run_workflow(tmp_path / "job", name, job)
    assert done.has_passed and "another computer" not in done.text, done.text
    if job == "publish":
        page = (done.site / "seasons/01/league-01/index.html").read_text(encoding="utf-8")
        assert gm.locks()[-1].digest in page


def test_if_due_changes_nothing_without_a_lock_that_it_can_open(gm, git, remote):
    for _step in range(2):
        before = gm.files()
        assert gm("play", "--if-due").out == "Nothing is due.\n" and gm.files() == before
        gm("lock", status=None)
    gm.drand.reach(gm.locks()[-1].terms.round)
    assert "Played: Matchday 1" in gm("play", "--if-due").out


def crons(league):
    triggers = yaml.safe_load((league / GITHUB_PLAY).read_bytes())[True]  # YAML reads "on" so
    return [line["cron"] for line in triggers.get("schedule", ())]


def test_only_a_league_that_seals_has_a_schedule(united, new_league):
    league = new_league()
    for state in ("off", "on", "off"):
        united(league, "gm", "sealing", "--state", state, "--yes")
        assert [(league / path).exists() for path in (GITHUB_PLAY, GITLAB_PLAY)] == [state == "on"] * 2


def test_githubs_schedule_follows_the_deadlines_unless_the_gm_has_edited_it(united, new_league):
    league = new_league()
    united(league, "gm", "sealing", "--state", "on", "--yes")
    assert crons(league) == []
    dates = "gm", "dates", "--yes", "--entry"
    united(league, *dates, "league-01", "--deadline", "2030-01-05 18:00")
    united(league, *dates, "league-02", "--deadline", "2030-07-06 23:30")
    assert crons(league) == ["7 17,18,21 6 1 *", "37 21,22 7 7 *", "37 1 8 7 *"]
    append(league / GITHUB_PLAY, "# mine\n")
    united(league, *dates, "league-02", "--deadline", "2030-01-12 18:00")
    assert crons(league)[1] == "37 21,22 7 7 *"


def test_a_league_that_is_founded_sealed_has_its_schedule(united, tmp_path):
    united(tmp_path, "init", "liga", "--clubs", 2, "--sealed", "--start", "2030-01-05")
    calendar = yaml.safe_load((tmp_path / "liga/seasons/01/calendar.yaml").read_bytes())
    assert len(calendar) <= len(founded := crons(tmp_path / "liga")) <= 2 * len(calendar)
    united(tmp_path / "liga", "upgrade")
    assert crons(tmp_path / "liga") == founded


def test_a_late_lock_gets_its_own_round_into_the_schedule(sealed_gm):
    gm = sealed_gm
    gm.drand.time += 3 * 24 * 3600
    gm("lock", "--late", "--yes")
    out = beacon.moment_of(gm.locks()[-1].terms.round)
    assert (out.day, out.hour, out.minute) == (8, 16, 10)
    assert crons(gm.root) == ["17 16,17,20 8 1 *"]


def test_on_gitlab_one_job_waits_for_the_round(sealed_gm, remote, run_workflow):
    gm = sealed_gm

    def planned():
        assert run_workflow(gm.root, "gitlab", "schedule").has_passed
        pipeline = yaml.safe_load((gm.root / "play-later.yml").read_bytes())
        assert pipeline["play"].pop("extends") in gm.read(pipeline["include"][0]["local"])
        return pipeline["play"]

    gm("upgrade")
    gm("publish", "--remote", remote)
    assert planned() == {"when": "manual"}
    gm("lock")
    wait = beacon.time_of(gm.locks()[-1].terms.round) - gm.drand.time
    assert planned() == {"when": "delayed", "start_in": f"{wait + 120:.0f} seconds"}
    gm.drand.time -= 30 * 24 * 3600
    assert planned()["start_in"] == "604800 seconds"


@pytest.mark.parametrize(
    ("address", "site"),
    [
        ("https://github.com/Anna/liga.git", "https://anna.github.io/liga/"),
        ("git@github.com:anna/anna.github.io.git", "https://anna.github.io/"),
        ("https://gitlab.com/anna/forum/liga", None),
    ],
)
def test_the_sites_address_follows_from_the_repositorys(address, site):
    assert service_at(address).site_url == site
    assert service_at(address.replace(".com", ".com.example.org")) is None


@pytest.mark.slow
def test_seasons_that_were_only_pushed_deploy_and_keep_their_results(
    united, new_league, remote, git, service, run_workflow, tmp_path
):
    """They have entries enough for the build to start a helper."""
    league, replies = new_league(played=0), service[0]
    replies.update({GITHUB: [], f"{GITHUB}/1/statuses": [{"state": "success"}]})
    united(league, "publish", "--remote", remote)

    def pushed():
        git(league, "add", "-A")
        git(league, "commit", "-m", "Seeds")
        git(league, "push", "origin", "HEAD")
        clone = Path(tempfile.mkdtemp(dir=tmp_path))
        git(clone, "clone", remote, ".")
        return run_workflow(clone, "github", "publish")

    for season in ("01", "02", "03"):
        if season != "01":
            united(league, "season", "next")
        for entry in yaml.safe_load((league / f"seasons/{season}/calendar.yaml").read_bytes()):
            write(league / f"seasons/{season}/matchdays/{entry['id']}/matchday.yaml", "seed: mine\n")
    job = pushed()
    assert job.has_passed and (job.site / "seasons/03/league-06/index.html").exists(), job.text
    replies[GITHUB] = [{"id": 1, "sha": git(league, "rev-parse", "HEAD").strip()}]
    write(league / "seasons/03/matchdays/league-06/matchday.yaml", "seed: luckier\n")
    job = pushed()
    assert not job.has_passed and "luckier" in job.text and not job.site.exists()
