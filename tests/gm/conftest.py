"""A terminal, a repository to push to, and a view of a league's files."""

import os
import subprocess

import pytest

from generator.cli.console import Console


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(Console, "is_terminal", True)


@pytest.fixture(scope="session")
def files():
    def read(root):
        found = (path for path in root.rglob("*") if path.is_file())
        names = {path.relative_to(root).as_posix(): path for path in found}
        return {name: path.read_bytes() for name, path in names.items() if not name.startswith(".united/")}

    return read


@pytest.fixture
def git(monkeypatch, tmp_path):
    """Git with an author, and without this machine's settings."""
    config = tmp_path / "gitconfig"
    config.write_text("[user]\nname = GM\nemail = gm@example.org\n", encoding="utf-8")
    for name in [name for name in os.environ if name.startswith(("GIT_AUTHOR", "GIT_COMMITTER"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(config))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")

    def run(folder, *args):
        done = subprocess.run(["git", *map(str, args)], cwd=folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def remote(git, tmp_path):
    git(tmp_path, "init", "--bare", "--initial-branch=main", "remote.git")
    return tmp_path / "remote.git"
