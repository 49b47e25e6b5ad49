"""How large the largest builds are, and how long the engine takes to start and load them.

python benchmarks/size.py [TRIPLEA]
"""

import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from measure import HOUSERULES, SHARED, measure, report
from verify import engine_load

from houserules.engine import find_installation
from houserules.game import Game, GameDocument


class Limits(NamedTuple):
    megabytes: float | None = None
    attachments: int | None = None
    load: float | None = None
    """As a multiple of the base's."""


LIMITS = {
    "classic+sf+raids": Limits(megabytes=1.2, load=2),
    "global+assault": Limits(megabytes=1.2, load=1.5),
    "global+assault --exact": Limits(megabytes=5, attachments=15_000, load=2),
    "global+spies": Limits(megabytes=9),
    "global+all": Limits(load=4),
}


def main() -> bool:
    installation = find_installation(*sys.argv[1:])
    cases = ["classic", "global", *LIMITS]
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(number)) for number in range(len(cases))]
        flags = ("--maps", SHARED / "maps", "--engine", installation.engine, "--xml-only")
        builds = [
            (*HOUSERULES, "build", *case.split(), *flags, "-o", folder)
            for case, folder in zip(cases, folders, strict=True)
        ]
        built = measure(*builds, runs=1)
        files = [next(folder.rglob("games/*.xml")) for folder in folders]
        loads = measure(*(engine_load(installation, file) for file in files), runs=3)
        sizes = [file.stat().st_size / 1e6 for file in files]
        counts = [len(Game(GameDocument.read(file)).attachments) for file in files]

    print(f"TripleA {installation.version}")
    verdicts = []
    for case, limits in LIMITS.items():
        own, base = cases.index(case), cases.index(case.partition("+")[0])
        print(
            f"{case}: {sizes[own]:.2f} MB, {counts[own]:,} attachments; built in "
            f"{built[own].seconds / loads[base].seconds:.1f} loads of its base, "
            f"with {built[own].megabytes:.0f} MB"
        )
        if limits.megabytes:
            verdicts.append(report("  size", sizes[own], limits.megabytes, 1, "MB"))
        if limits.attachments:
            verdicts.append(report("  attachments", counts[own], limits.attachments, 1, ""))
        if limits.load:
            verdicts.append(report("  load", loads[own].seconds, loads[base].seconds, limits.load))
    return all(verdicts)


if __name__ == "__main__":
    sys.exit(not main())
