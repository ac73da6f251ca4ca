"""Runs the tests of the week with the lowest stated libraries, and with a league's pin on its Python.

python -m tools.versions

uv takes each Python from this computer, or else fetches it.
"""

import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.hosting.pin import PYTHON, TEMPLATES

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
OLDEST_PYTHON = PROJECT["requires-python"].removeprefix(">=")
PINNED = PYTHON, ("--only-binary", ":all:", "-r", str(TEMPLATES / "libraries.txt"))
SETUPS = {
    "the lowest stated versions": (OLDEST_PYTHON, ("--resolution", "lowest-direct", "-r", "pyproject.toml")),
    "a league's pin": PINNED,
}
WEEK = (
    "tests/cli/test_main.py",
    "tests/desk/test_desk_weeks.py",
    "tests/locks/test_locking.py",
    "tests/locks/test_sealed_week.py",
    "tests/actions/week",
    "tests/orders/test_adding.py",
    "tests/proof/test_beacon.py",
    "tests/releases",
)


def uv(*words: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *words], check=True, cwd=ROOT)


def make_environment(folder: str | Path, python: str, libraries: tuple[str, ...]) -> str:
    """Makes a virtual environment with that Python and these libraries, and gives its interpreter."""
    uv("venv", "--python", python, folder)
    uv("pip", "install", "--python", folder, *libraries)
    return str(Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python"))


def passes(python: str, libraries: tuple[str, ...]) -> bool:
    with TemporaryDirectory() as environment:
        interpreter = make_environment(environment, python, libraries)
        install = "pip", "install", "--python", environment
        uv(*install, *PROJECT["optional-dependencies"]["dev"])  # this leaves the libraries as they are
        uv(*install, "--no-deps", "--editable", ".")
        subprocess.run([interpreter, "-m", "tools.browser"], check=True, cwd=ROOT)
        tests = [interpreter, "-m", "pytest", "--quiet", "-n", "auto", *WEEK]
        return subprocess.run(tests, check=False, cwd=ROOT).returncode == 0


def main() -> None:
    failed = []
    for name, (python, libraries) in SETUPS.items():
        print(f"Python {python} with {name}", flush=True)
        if not passes(python, libraries):
            failed.append(f"Failed on Python {python} with {name}.")
    sys.exit("\n".join(failed) or None)


if __name__ == "__main__":
    main()
