"""A GM who has nothing but git: he pushes orders and a seed, and the workflow plays and deploys them."""

import re
import subprocess
import tempfile
from pathlib import Path

import pytest
import yaml

from generator.league import open_league
from generator.model.league import REVISION
from generator.storage.loader import PIN
from tests.support import append, edit, entry_folder, write

ORDER = (
    "lineup: {T: [1], V: [3, 4, 5, 6], M: [9, 10, 11, 12], S: [15, 16]}\neffort: 4\neffort_points: {S: 6}\n"
)
DEPLOYMENTS = "/repos/gm/liga/deployments"
FIRST = "seasons/01/matchdays/league-01"
both_hosts = pytest.mark.parametrize("host", ["github", "gitlab"], indirect=True)


class Host:
    """A new league's folder, its repository, and the runs that each push starts in a fresh clone."""

    def __init__(self, name, root, remote, git, replies, run_workflow):
        self.name, self.root, self.remote, self.git = name, root, remote, git
        self.replies, self.run_workflow = replies, run_workflow
        self.deployments = replies[DEPLOYMENTS] = replies["/projects/7/deployments"] = []
        self.visibility = "public"
        git(root, "init", "--initial-branch=main")
        git(root, "remote", "add", "origin", remote)

    def add(self, entry, seed, *clubs):
        for club in clubs:
            write(entry_folder(self.root, entry) / f"orders/{club}.yaml", ORDER)
        if seed:
            write(entry_folder(self.root, entry) / "matchday.yaml", f"# by hand\nseed: {seed}\n")

    def push(self, branch="main"):
        self.git(self.root, "add", "--all")
        self.git(self.root, "commit", "--message=A matchday")
        self.git(self.root, "push", "origin", f"HEAD:refs/heads/{branch}")

    def run(self, job="publish", branch="main"):
        clone = Path(tempfile.mkdtemp(dir=self.root.parent))
        self.git(clone, "clone", "--branch", branch, self.remote, ".")
        self.replies["/repos/gm/liga"] = {"private": self.visibility == "private"}
        done = self.run_workflow(clone, self.name, job, CI_PROJECT_VISIBILITY=self.visibility)
        assert done.site.exists() == (done.has_passed and job == "publish"), done.text
        if done.site.exists():
            self.deployed()
        return done

    def deployed(self):
        number = len(self.deployments) + 1
        self.deployments.insert(0, {"id": number, "sha": self.git(self.remote, "rev-parse", "main").strip()})
        self.replies[f"{DEPLOYMENTS}/{number}/statuses"] = [{"state": "success"}]

    def first_matchday(self):
        """Without its run, which takes time."""
        self.add("preseason", "eins")
        self.add("league-01", "zwei", "amselwinkel", "brummbach")
        self.push()
        self.deployed()


@pytest.fixture
def host(request, united, tmp_path, remote, git, service, run_workflow):
    united(tmp_path, "init", "liga", "--clubs", 4, "--seed", "test", "--language", "en")
    return Host(getattr(request, "param", "github"), tmp_path / "liga", remote, git, service[0], run_workflow)


def scores(text):
    return re.findall(r"^  \S.+ – .+  \d+:\d+$", text, re.M)


def test_the_readmes_lines_publish_a_matchday(host, united, demo):
    blocks = re.findall("```sh\n(.*?)```", (demo / "README.md").read_text(encoding="utf-8"), re.S)
    (lines,) = [block for block in blocks if "git push" in block]
    united(host.root, "publish")
    subprocess.run(["sh", "-ec", lines], cwd=host.root, check=True)
    assert "Played: Matchday 1" in host.run().summary


@both_hosts
def test_two_pushed_matchdays_are_deployed_and_stand_through_an_upgrade_and_a_week_at_the_desk(host, united):
    root = host.root
    edit(root / PIN, f"# engine: {REVISION}", "# engine: 1")  # as if an older release were pinned
    host.add("preseason", "eins")
    host.add("league-01", "zwei", "amselwinkel", "brummbach")
    host.push()
    first = host.run()
    assert first.has_passed and len(scores(first.summary)) == 2 and "[b][u]" in first.summary
    assert "no earlier deployment" in first.summary
    assert "No order from: TSV Dachsgrün, Eintracht Eulenspitz" in first.summary

    host.add("league-02", "drei", "dachsgruen")
    host.push()
    second = host.run()
    assert second.has_passed and "Played: Matchday 2" in second.summary
    assert "Played: Matchday 1" not in second.summary and "has changed" in second.summary
    assert (second.site / "seasons/01/league-02/index.html").exists()
    digests = open_league(root).history.digests
    assert digests["01/league-02"] in second.summary

    host.add("league-01", "luckier")
    host.push()
    third = host.run()
    assert not third.has_passed and f"{FIRST}/matchday.yaml:2: " in third.summary
    assert "the seed was “zwei” and is now “luckier”" in third.summary and not scores(third.summary)
    host.add("league-01", "zwei")
    host.push()

    assert "3 played entries got their records" in united(root, "upgrade").out
    assert yaml.safe_load((root / FIRST / "results.yaml").read_bytes())["engine"] == 1
    host.push()
    assert host.run().has_passed

    united(root, "orders", "add", "-", "--club", "brummbach", input="Effort: 2\n")
    assert "Played: Cup" in united(root, "play").out
    united(root, "publish")
    assert host.run().has_passed
    assert digests.items() < open_league(root).history.digests.items()
    assert open_league(root).current.played[-1].revision == REVISION

    host.add("league-03", "vier", "brummbach")
    host.push()
    assert "Played: Matchday 3" in host.run().summary


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        (f"{FIRST}/orders/brummbach.yaml", "penalties: [9]\n", "changed since it was played"),
        (f"{FIRST}/orders/dachsgruen.yaml", ORDER, "added since it was played"),
        ("seasons/01/season.yaml", "  points: {win: 2}\n", "since"),
    ],
)
def test_a_change_to_a_deployed_entry_is_annotated_on_its_file(host, file, text, cause):
    host.first_matchday()
    append(host.root / file, text)
    host.push()
    done = host.run()
    assert not done.has_passed and re.search(rf"^::error file={file},line=\d+::.*{cause}", done.text, re.M)


def test_moving_the_pin_without_records_fails_and_says_how_to_go_on(host):
    edit(host.root / PIN, f"# engine: {REVISION}", "# engine: 1")
    host.first_matchday()
    edit(host.root / PIN, "# engine: 1", f"# engine: {REVISION}")
    host.push()
    assert "run united upgrade again" in host.run().text


def test_upgrade_waits_for_what_was_pushed_from_elsewhere(host, united, git, tmp_path):
    host.first_matchday()
    git(tmp_path, "clone", host.remote, "other")
    host.add("league-02", "drei")
    host.push()
    assert "then upgrade" in united(tmp_path / "other", "upgrade", status=1).err


def test_an_older_tool_does_not_play_a_newer_pins_seeds(host, united):
    edit(host.root / PIN, f"# engine: {REVISION}", "# engine: 99")
    host.add("preseason", "eins")
    assert "update the tool" in united(host.root, "play", status=1).err


def test_each_problem_is_an_annotation_and_users_text_stays_text(host):
    host.first_matchday()
    folder = "seasons/01/matchdays/league-02/orders"
    write(host.root / folder / "brummbach.yaml", "training: [3]\neffort: 100%```\n")
    write(host.root / folder / "a,b.txt", "")
    host.push()
    done = host.run()
    assert re.search(rf"^::error file={folder}/brummbach.yaml,line=2::.*100%25```", done.text, re.M)
    assert f"::error file={folder}/a%2Cb.txt,line=1::" in done.text
    assert "\n``````text\n" in done.summary and "Nothing is deployed" in done.summary


@both_hosts
def test_the_run_says_when_orders_have_no_seed(host):
    host.first_matchday()
    host.add("league-02", None, "brummbach")
    host.push()
    done = host.run()
    assert done.has_passed and "Matchday 2 has orders but no seed" in done.summary
    assert ("::warning file=seasons/01/matchdays/league-02/orders/brummbach.yaml" in done.text) == (
        host.name == "github"
    )


@pytest.mark.parametrize("name", ["seed.txt", "Seed", "matchday.txt", "brummbach.txt"])
def test_a_seed_or_an_order_in_the_wrong_file_is_named_and_stops_play(host, united, name):
    write(host.root / (path := f"seasons/01/matchdays/preseason/{name}"), "anpfiff\n")
    for command in ("status", "check", "play"):
        assert f"{path}: is not read" in united(host.root, command, status=1).text
    if name == "seed.txt":
        host.push()
        assert f"::error file={path},line=1::is not read: a seed belongs in matchday.yaml" in host.run().text


def test_any_other_file_there_is_only_named(host, united):
    write(entry_folder(host.root, "preseason") / "notes.txt", "")
    assert "notes.txt: is not read" in united(host.root, "check").out
    united(host.root, "play")


@both_hosts
def test_a_pull_request_is_checked_without_a_result(host, git):
    host.first_matchday()
    host.add("league-02", "drei", "brummbach")
    append(entry_folder(host.root, "league-02") / "orders/brummbach.yaml", "home_points: {T: 1}\n")
    host.push("request")
    sound = host.run("check", "request")
    assert sound.has_passed and "plays 01/league-02" in sound.summary and "brummbach.yaml:4" in sound.summary
    host.add("league-01", "luckier")
    host.push("request")
    unsound = host.run("check", "request")
    assert not unsound.has_passed and "the seed was" in unsound.summary
    for done in (sound, unsound):
        assert not re.search(r"\b\d+:\d+\b", done.text + done.summary)


@both_hosts
def test_hidden_lineups_need_a_private_repository(host):
    edit(host.root / "league.yaml", "disclosure: full", "disclosure: results")
    host.first_matchday()
    for host.visibility in ("public", "internal"):
        done = host.run()
        assert not done.has_passed and "league.yaml:4: " in done.summary and not scores(done.summary)
    host.visibility = "private"
    assert host.run().has_passed


def test_status_knows_this_way(host, united):
    host.first_matchday()
    shown = united(host.root, "status").out
    assert "Next: Matchday 2" in shown and "seasons/01/matchdays/league-02/matchday.yaml" in shown
    assert shown.endswith("Run next: git push\n") and "no record" not in shown
    host.add("league-02", "drei", "brummbach")
    shown = united(host.root, "status").out
    assert "Matchday 2 has its seed. Commit it and push" in shown and shown.endswith("Run next: git push\n")
    host.push()
    united(host.root, "orders", "add", "-", "--club", "brummbach", input="Effort: 2\n")
    assert united(host.root, "status").out.endswith("Run next: united orders add FILE\n")


def test_the_desk_never_files_an_order_into_a_pushed_entry(host, united):
    host.add("preseason", "eins")
    host.push()
    before = open_league(host.root).history.digests
    write(host.root / "inbox/01/preseason/brummbach.yaml", "talents: 3\n")
    write(host.root / "inbox/brummbach.yaml", ORDER)
    assert "inbox/01/preseason/brummbach.yaml" in united(host.root, "status").out
    assert "Played: Matchday 1" in united(host.root, "play").out
    assert before.items() < open_league(host.root).history.digests.items()
    assert (host.root / FIRST / "orders/brummbach.yaml").exists()


@pytest.mark.parametrize("bad", ["luckier", "[unclosed"])
def test_the_desk_can_mend_a_push_that_the_workflow_refused(host, united, bad):
    host.first_matchday()
    host.add("league-01", bad)
    host.push()
    host.add("league-01", "a third")
    united(host.root, "publish", status=1)
    host.add("league-01", "zwei")
    united(host.root, "publish")
    assert host.run().has_passed


@pytest.mark.parametrize(
    "path",
    ["matchday.yaml", "matchdays/league-02/Matchday.yml", "seasons/matchday.yaml", "orders/brummbach.yaml"],
)
def test_a_seed_or_an_order_that_is_pushed_to_the_wrong_folder_stops_the_job(host, path):
    host.first_matchday()
    write(host.root / path, "seed: drei\n" if "matchday" in path.lower() else ORDER)
    host.push()
    done = host.run()
    assert not done.has_passed
    assert f"::error file={path},line=1::is not read here" in done.text
    assert "seasons/01/matchdays/league-02/" in done.text


def test_no_entry_is_deployed_without_an_order_that_was_pushed_beside_it(host):
    host.first_matchday()
    host.add("league-02", "drei")
    write(host.root / "brummbach.yaml", ORDER)
    host.push()
    place = "seasons/01/matchdays/league-02/orders/brummbach.yaml"
    assert f"such as {place}" in host.run().text
    write(host.root / place, ORDER)
    (host.root / "brummbach.yaml").unlink()
    host.push()
    assert host.run().has_passed


def test_a_copy_of_a_league_and_a_stray_file_of_an_earlier_deployment_stop_nothing(host):
    write(host.root / "notes/matchday.yaml", "seed: old\n")
    host.first_matchday()
    write(host.root / "backup/league.yaml", "title: Copy\n")
    write(host.root / f"backup/{FIRST}/matchday.yaml", "seed: zwei\n")
    host.push()
    assert host.run().has_passed
