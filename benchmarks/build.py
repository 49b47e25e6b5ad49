"""How long a build takes, as a multiple of importing the libraries that it cannot do without.

It is also held against the first release, which is taken from this clone's history.

Run: python benchmarks/build.py
"""

import compileall
import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from measure import BARE_IMPORTS, HOUSERULES, SHARED, Command, measure, report

import houserules

LIMITS = {
    "classic+sf --xml-only": 3,
    "classic+sf": 6,
    "embedded#classic+sf --xml-only": 3,
    "embedded#classic+sf": 6,
    "global+assault --xml-only": 6,
}
FIRST_RELEASE = "9b17144"


def build(case: str, output: Path) -> Command:
    return (*HOUSERULES, "build", *case.split(), "--maps", SHARED / "maps", "-o", output)


def first_release(folder: Path) -> Command:
    """What to put before a command so that it runs that release."""
    git = ("git", "-C", Path(__file__).parents[1], "archive", FIRST_RELEASE)
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(git))) as archive:
        archive.extractall(folder, filter="data")
    compileall.compile_dir(folder / "generator", quiet=1)
    return ("env", f"PYTHONPATH={folder / 'generator'}")


def main() -> int:
    # An installed package has its bytecode, as the libraries of the baseline do.
    compileall.compile_dir(Path(houserules.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        builds = [build(case, Path(scratch, str(number))) for number, case in enumerate(LIMITS)]
        baseline, *costs = measure(BARE_IMPORTS, *builds, runs=11)
        now, then = measure(
            ("env", *build("classic+sf", Path(scratch, "now"))),
            (*first_release(Path(scratch, "release")), *build("classic+sf", Path(scratch, "then"))),
            runs=41,
        )
    verdicts = [
        report(f"build {case}", cost.seconds, baseline.seconds, limit)
        for (case, limit), cost in zip(LIMITS.items(), costs, strict=True)
    ]
    verdicts.append(
        report(f"build classic+sf against {FIRST_RELEASE}", now.seconds, then.seconds, 1)
    )
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
