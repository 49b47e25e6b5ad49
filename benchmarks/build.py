"""How long a build takes, as a multiple of importing the libraries that it cannot do without.

Run: python benchmarks/build.py
"""

import compileall
import sys
import tempfile
from pathlib import Path

from measure import BARE_IMPORTS, HOUSERULES, SHARED, measure, report

import houserules

LIMITS = {
    "classic+sf --xml-only": 3,
    "classic+sf": 6,
    "embedded#classic+sf --xml-only": 3,
    "embedded#classic+sf": 6,
    "global+assault --xml-only": 6,
}


def main() -> int:
    # An installed package has its bytecode, as the libraries of the baseline do.
    compileall.compile_dir(Path(houserules.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        builds = [
            (
                *HOUSERULES,
                "build",
                *case.split(),
                "--maps",
                SHARED / "maps",
                "-o",
                Path(scratch, str(number)),
            )
            for number, case in enumerate(LIMITS)
        ]
        baseline, *costs = measure(BARE_IMPORTS, *builds, runs=11)
    verdicts = [
        report(f"build {case}", cost.seconds, baseline.seconds, limit)
        for (case, limit), cost in zip(LIMITS.items(), costs, strict=True)
    ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
