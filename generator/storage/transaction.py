"""Changing several files at once: all of them or none, whenever the process dies.

New contents are first written to a staging folder. Renaming the plan into place is the point of no
return; from then on any command that finds the plan carries it out before it reads the league.
"""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

import msgspec

from generator.model.message import LeagueError, Problem, Step, _

# From a path relative to the league to its new content; None removes the file.
Changes = Mapping[str, str | bytes | None]
NewFiles = dict[str, str | bytes | None]

WORK = ".united"
PLAN = f"{WORK}/plan.json"
STAGING = f"{WORK}/staging"
WAIT_SECONDS = 30
PATIENCE_SECONDS = 3.0
IGNORE_ALL = "*\n"


class _Plan(msgspec.Struct):
    job: str
    write: list[str]
    remove: list[str]


def work_folder(root: Path) -> Path:
    """Makes the tool's own folder, which hides itself from git, since orders pass through it."""
    folder = root / WORK
    marker = folder / ".gitignore"
    if not marker.exists() or not marker.stat().st_size:
        folder.mkdir(parents=True, exist_ok=True)
        marker.write_bytes(IGNORE_ALL.encode("ascii"))
    return folder


@contextmanager
def exclusive(root: Path) -> Iterator[str | None]:
    """Keeps other commands from changing the league. Gives the job that it had to finish first, if any."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(work_folder(root) / "busy", timeout=WAIT_SECONDS, is_singleton=True):
            yield _carry_out(root) if (root / PLAN).exists() else None
    except Timeout:
        raise LeagueError(
            _("another united command is still changing this league; try again when it is done")
        ) from None


def finish_interrupted(root: Path) -> str | None:
    """Finishes an interrupted change, so that a command that only reads never sees half of one."""
    if not (root / PLAN).exists():
        return None
    with exclusive(root) as job:
        return job


def commit(root: Path, job: str, changes: Changes, *, durable: bool = True) -> None:
    """Makes all the changes, inside `exclusive`. Only `durable` ones also outlast a power cut."""
    staging = root / STAGING
    shutil.rmtree(staging, ignore_errors=True)
    written = {path: content for path, content in changes.items() if content is not None}
    plan = _Plan(job, [*written], [path for path in changes if path not in written])
    try:
        staging.mkdir()
        for path in written:
            _check_target(root, path)
        for path in changes:
            if (root / path).is_file():
                # Windows refuses even this while a program holds the file, and nothing has changed yet.
                _patiently(path, (root / path).replace, root / path)
        for number, content in enumerate(written.values()):
            _write(staging / str(number), content, durable)
        _write(staging / "plan", msgspec.json.encode(plan), durable)
        _patiently(PLAN, (staging / "plan").replace, root / PLAN)
    except (OSError, LeagueError):
        shutil.rmtree(staging, ignore_errors=True)
        raise
    _carry_out(root)


def _check_target(root: Path, path: str) -> None:
    """Finds now what would stop the plan half way."""
    target = root / path
    nearest = next(folder for folder in target.parents if folder.exists())
    if target.is_dir() or not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise LeagueError(
            _("{path} cannot be written: something is in its way, or the folder is read-only", path=path)
        )


def _write(path: Path, content: str | bytes, durable: bool) -> None:
    data = content.encode("utf-8") if isinstance(content, str) else content
    with path.open("wb") as file:
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())
    if data.startswith(b"#!/"):
        path.chmod(0o755)


def _patiently(shown_as: str, change: Callable[..., object], *args: object) -> None:
    """Tries a change for a while, since virus scanners and OneDrive hold a file for a moment."""
    with suppress(PermissionError):
        change(*args)
        return
    # Only now, since it is slow to load.
    from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

    is_held = retry_if_exception_type(PermissionError)
    retrying = Retrying(
        retry=is_held, stop=stop_after_delay(PATIENCE_SECONDS), wait=wait_fixed(0.1), reraise=True
    )
    try:
        retrying(change, *args)
    except PermissionError:
        message = _("is open in another program, or read-only; close it there, and run the command again")
        raise LeagueError(Problem(message, shown_as)) from None


def _carry_out(root: Path) -> str | None:
    """Carries the plan out, which is safe to repeat, and gives its job.

    Removals come last, so that a moved order is never only in the staging folder.
    """
    try:
        plan = msgspec.json.decode((root / PLAN).read_bytes(), type=_Plan)
    except (msgspec.DecodeError, UnicodeDecodeError):
        _give_up(root)
        return None
    for number, path in enumerate(plan.write):
        if (staged := root / STAGING / str(number)).exists():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            _patiently(path, staged.replace, root / path)
    for path in plan.remove:
        _patiently(path, (root / path).unlink, True)
        for folder in Path(path).parents[:-2]:
            with suppress(OSError):  # it is not empty
                (root / folder).rmdir()
    shutil.rmtree(root / STAGING, ignore_errors=True)
    _patiently(PLAN, (root / PLAN).unlink)
    return plan.job


def _give_up(root: Path) -> None:
    """Drops a plan that a power cut has damaged. What it had not yet put in place is kept for the GM."""
    if not any((root / STAGING).glob("*")):
        (root / PLAN).unlink()
        return
    kept = Path(mkdtemp(prefix="unfinished-", dir=root / WORK))
    (root / STAGING).replace(kept / "staging")
    (root / PLAN).unlink()
    message = _(
        "was damaged, so an interrupted command could not be finished; what it had not yet written "
        "is in {folder}. Run {step}, then that command again",
        folder=Path(WORK, kept.name).as_posix(),
        step=Step("check"),
    )
    raise LeagueError(Problem(message, PLAN))
