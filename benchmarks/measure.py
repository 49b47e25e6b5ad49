"""Times whole processes against each other within one run, and prints the ratios."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]

SHARED = Path(__file__).resolve().parents[2] / "shared"
HOUSERULES = (sys.executable, "-m", "houserules")
BARE_IMPORTS = (sys.executable, "-c", "import lxml.etree, jinja2, typer")


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float


def measure(*commands: Command, runs: int = 7) -> list[Cost]:
    """The median cost of each command. They take turns, so that drift touches all alike."""
    for command in commands:
        _run(command)
    rounds = [[_run(command) for command in commands] for _ in range(runs)]
    return [
        Cost(*map(statistics.median, zip(*costs, strict=True)))
        for costs in zip(*rounds, strict=True)
    ]


def report(what: str, value: float, baseline: float, limit: float, unit: str = "s") -> bool:
    """Prints one ratio against its limit, and says whether it holds."""
    ratio = value / baseline
    verdict = "ok" if ratio <= limit else "OVER"
    print(
        f"{what}: {value:.2f} / {baseline:.2f} {unit} = {ratio:.2f}x (limit {limit:g}x) {verdict}"
    )
    return ratio <= limit


def _run(command: Command) -> Cost:
    """Exit 1 is an answer (different, faulty), not a failure. Needs a Unix, for peak memory."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        assert process.stderr is not None
        errors = process.stderr.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.perf_counter() - start
    if process.returncode not in (0, 1) or "Traceback" in errors:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{errors}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, megabytes, usage.ru_utime + usage.ru_stime)
