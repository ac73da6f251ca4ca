"""Times one command, and watches its memory."""

import os
import re
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

Command = Sequence[str | Path]
UNITED = "-m", "generator", "-C"
SAMPLE_SECONDS = 0.02
# As for any user, Python keeps its compiled modules.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def seconds(command: Command, variables: Mapping[str, str] | None = None) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, check=False, capture_output=True, env={**ENVIRONMENT, **(variables or {})})
    if done.returncode:
        raise RuntimeError(f"{command} has failed:\n{(done.stdout + done.stderr).decode('utf-8', 'replace')}")
    return time.perf_counter() - start


def cpu_seconds_so_far() -> float:
    """Gives the CPU time of all commands that have ended, with their helpers. Windows always says 0."""
    times = os.times()
    return times.children_user + times.children_system


def seconds_to_page(command: Command) -> float:
    """From the start of a server on this computer to the page at the address that it prints."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=ENVIRONMENT) as server:
        try:
            printed = (re.search(r"http://127\.0\.0\.1:\S+", line) for line in server.stdout or ())
            build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(next(filter(None, printed))[0]).read()
            return time.perf_counter() - start
        finally:
            server.kill()


def peak_megabytes(command: Command) -> float | None:
    """The most that the command and its children hold at one time; None where there is no /proc."""
    peak = 0
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=ENVIRONMENT
    ) as process:
        while process.poll() is None:
            peak = max(peak, _resident_kilobytes(process.pid))
            time.sleep(SAMPLE_SECONDS)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak / 1024 or None


def _resident_kilobytes(pid: int) -> int:
    total = 0
    with suppress(OSError):  # it has just ended
        lines = Path(f"/proc/{pid}/status").read_text(encoding="utf-8").splitlines()
        total += sum(int(line.split()[1]) for line in lines if line.startswith("VmRSS:"))
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text(encoding="utf-8").split()
        total += sum(_resident_kilobytes(int(child)) for child in children)
    return total
