"""The engine's start and load of `global+assault`, against that of plain Global.

python benchmarks/assault.py [TRIPLEA]
"""

import sys
import tempfile

from measure import SHARED, measure, report
from verify import engine_load

import houserules
from houserules.engine import find_installation


def main() -> bool:
    installation = find_installation(*sys.argv[1:])
    options = houserules.Options(maps=SHARED / "maps", engine=installation.engine)
    with tempfile.TemporaryDirectory() as folder:
        built = houserules.build(
            "global+assault", "global", options=options, output=folder, xml_only=True
        )
        loads = (engine_load(installation, next(each.path.rglob("*.xml"))) for each in built)
        assault, plain = measure(*loads, runs=5)
    return report(f"load in {installation.version}", assault.seconds, plain.seconds, 1.5)


if __name__ == "__main__":
    sys.exit(not main())
