"""Building `global+all` against the engine's own start-up and load of the result.

python benchmarks/everything.py [TRIPLEA]
"""

import sys
import tempfile
from pathlib import Path

from measure import HOUSERULES, SHARED, measure, report
from verify import engine_load

from houserules.engine import find_installation


def main() -> bool:
    installation = find_installation(*sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--maps", SHARED / "maps", "--xml-only", "-o", folder)
        engine = ("--engine", installation.engine)
        build = (*HOUSERULES, "build", "global+all", *flags, *engine)
        measure(build, runs=1)
        game_file = next(Path(folder).rglob("games/*.xml"))
        built, loaded = measure(build, engine_load(installation, game_file), runs=5)
    quick = report(
        f"build global+all, against {installation.version} starting and loading it",
        built.seconds,
        loaded.seconds,
        1,
    )
    return report("its peak memory", built.megabytes, 1024, 1, "MB") and quick


if __name__ == "__main__":
    sys.exit(not main())
