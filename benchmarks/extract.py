"""`extract` against `diff`, on each real variant and its base."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from measure import HOUSERULES, SHARED, measure, report

from tests.diff.variants import pairs


def main() -> bool:
    holds = []
    with TemporaryDirectory() as folder:
        for pair in pairs(SHARED):
            ours, diff = measure(
                (*HOUSERULES, "extract", *pair, "-o", Path(folder, "variant.py"), "--force"),
                (*HOUSERULES, "diff", *pair),
                runs=1,
            )
            holds.append(report(pair[1].stem, ours.cpu_seconds, diff.cpu_seconds, 10))
    return all(holds)


if __name__ == "__main__":
    sys.exit(not main())
