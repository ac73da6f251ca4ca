"""The project as a whole: translations, generated docs, and the installed tool."""

import os
import re
import string
import subprocess
import sys
import venv

import pytest

from generator.i18n.notices import WORDING
from tools import reference
from tools.catalogue import catalogue, source_texts

# Values of the model that the engine names, and that are no notice.
OTHER_HYPHENATED = {
    "club-left",
    "fair-play",
    "head-to-head",
    "playoff-up",
    "playoff-decides",
    "playoff-down",
    "own-bid",
    "home-match",
}


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_every_text_is_translated_with_its_placeholders_and_none_is_left_over():
    texts = {forms[0]: forms for _path, forms in source_texts()}
    german = catalogue("de")
    assert german.keys() == texts.keys()
    for english, forms in texts.items():
        assert len(german[english]) == len(forms), english
        assert all(german[english]), english
        assert placeholders(german[english][-1]) == placeholders(forms[-1]), english


def test_every_notice_of_the_engine_has_words(demo):
    source = "".join(path.read_text(encoding="utf-8") for path in (demo / "generator/engine").rglob("*.py"))
    hyphenated = set(re.findall(r'"([a-z]+(?:-[a-z]+)+)"', source))
    assert hyphenated - OTHER_HYPHENATED <= WORDING.keys()
    assert all(f'"{code}"' in source or code == "settings-conflict" for code in WORDING)


@pytest.mark.parametrize("name", reference.PAGES)
def test_the_generated_docs_are_current(name):
    assert (reference.DOCS / name).read_text(encoding="utf-8") == reference.PAGES[name](), "run: make docs"


@pytest.mark.installs
def test_installed_from_a_wheel_and_from_git_it_runs_in_an_empty_folder(demo, tmp_path):
    """The one test that needs a package index, since only a real install shows a missing dependency."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command, cwd=tmp_path):
        done = subprocess.run(
            command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist", cwd=demo)
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    install = (
        sys.executable,
        "-m",
        "pip",
        "--python",
        tmp_path / "venv",
        "install",
        "--no-compile",
        "-c",
        demo / "constraints.txt",
    )
    sources = {
        "wheel": [*(tmp_path / "dist").glob("*.whl")],
        "git": ["--force-reinstall", "--no-deps", f"git+{demo.as_uri()}"],
    }
    for name, source in sources.items():
        run(*install, *source)
        league = tmp_path / name
        league.mkdir()
        for command in ("init . --clubs 3 --language en", "autoplay", "build"):
            run(programs / "united", *command.split(), cwd=league)
        assert "11 records agree" in run(programs / "united", "verify", "--strict", cwd=league)
        assert (league / "site/index.html").stat().st_size > 1000
