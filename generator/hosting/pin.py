"""What a league's launchers and workflows install: one Python, the tool, and every library, with hashes.

The tool is on no package index, so its bare name must never be installed: that could be a stranger's.
The league carries it as a wheel, which needs neither git nor npm.
"""

import io
import re
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator import __version__
from generator.model.league import REVISION
from generator.storage.folders import is_stray
from generator.storage.loader import PIN
from generator.storage.package import PACKAGE, builtin

if TYPE_CHECKING:
    from importlib.metadata import Distribution

NAME = "si-united"
FOLDER = "tool"
# The newest for which every library has wheels.
PYTHON = "3.14"
TEMPLATES = Path(__file__).parent / "templates"
HEAD = (
    "# SI-United and its libraries, as the launchers and workflows install them. `united upgrade` moves it.\n"
)
WHEEL_LINE = re.compile(rf"^\./({FOLDER}/si_united-[\w.+-]+\.whl)(?: |$)", re.M)
WHEEL_FILE = "Wheel-Version: 1.0\nGenerator: si-united\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
LEFT_OUT = (".pyc", ".po")  # the tool reads only the compiled catalogues
UNIX, READABLE = 3, 0o100644 << 16


def pin_files() -> dict[str, str | bytes]:
    """Gives the files of the folder `tool` that pin this very release."""
    from importlib.metadata import distribution

    installed = distribution(NAME)
    stem = f"si_united-{installed.version}"
    path = f"{FOLDER}/{stem}-py3-none-any.whl"
    wheel = _zipped(_wheel_members(installed, f"{stem}.dist-info"))
    release = f"# version: {__version__}\n# engine: {REVISION}\n"
    tool = f"{release}./{path} --hash=sha256:{sha256(wheel).hexdigest()}\n"
    return {
        PIN: HEAD + tool + template("libraries.txt"),
        path: wheel,
        f"{FOLDER}/python-version.txt": f"{PYTHON}\n",
        f"{FOLDER}/uv.txt": template("uv.txt"),
    }


def template(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8").replace("PYTHON_VERSION", PYTHON)


def _wheel_members(installed: "Distribution", info: str) -> dict[str, bytes]:
    """Gives the wheel's files, which are the same from a checkout as from an installed wheel."""
    sources = {"generator": PACKAGE} | {
        f"generator/builtin/{part}": builtin(part) for part in ("themes", "content/rulebook")
    }
    found = {}
    for target, folder in sources.items():
        for path in folder.rglob("*"):
            inside = path.relative_to(folder)
            if path.suffix not in LEFT_OUT and not any(map(is_stray, inside.parts)) and path.is_file():
                found[f"{target}/{inside.as_posix()}"] = path
    members = {name: found[name].read_bytes() for name in sorted(found)}
    for name in ("METADATA", "entry_points.txt"):
        members[f"{info}/{name}"] = (installed.read_text(name) or "").encode("utf-8")
    members[f"{info}/WHEEL"] = WHEEL_FILE.encode("ascii")
    record = ""
    for name, data in members.items():
        digest = urlsafe_b64encode(sha256(data).digest()).decode("ascii").rstrip("=")
        record += f"{name},sha256={digest},{len(data)}\n"
    return members | {f"{info}/RECORD": f"{record}{info}/RECORD,,\n".encode()}


def _zipped(members: dict[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with ZipFile(stream, "w") as wheel:
        for name, data in members.items():
            member = ZipInfo(name)  # dated 1980, whatever the clock says
            member.create_system, member.external_attr = UNIX, READABLE
            wheel.writestr(member, data, ZIP_DEFLATED)
    return stream.getvalue()
