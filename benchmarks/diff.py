"""`diff` against a process that only parses both files, and at ten times the size."""

import sys
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

from lxml import etree
from measure import HOUSERULES, SHARED, measure, report

PARSE_ONLY = "import sys, lxml.etree as e; trees = [e.parse(name) for name in sys.argv[1:]]"
LISTS = (
    *("map", "unitList", "production", "attachmentList", "propertyList", "gamePlay/sequence"),
    *("initialize/ownerInitialize", "initialize/unitInitialize"),
)
NAMES = ("name", "t1", "t2", "territory")


def enlarged(path: Path, times: int, destination: Path) -> Path:
    """The game with each territory, unit, rule, step and attachment repeated under new names."""
    tree = etree.parse(path)
    for parent in (parent for name in LISTS for parent in tree.findall(name)):
        originals = list(parent.iterchildren(etree.Element))
        for number in range(1, times):
            for copy in map(deepcopy, originals):
                for name in filter(copy.get, NAMES):
                    copy.set(name, f"{copy.get(name)}_{number}")
                parent.append(copy)
    tree.write(destination, encoding="UTF-8")
    return destination


def main() -> bool:
    by_size = sorted((SHARED / "corpus").glob("*.xml"), key=lambda path: -path.stat().st_size)
    holds = []
    variant = (
        SHARED / "maps/world_war_ii_global/map/games/ww2global40_2nd_edition.xml",
        SHARED / "corpus/Global_40_House_Rules.xml",
    )
    for pair in (variant, by_size[:2], by_size[2:4], by_size[:1] * 2):
        ours, bare = measure(
            (*HOUSERULES, "diff", *pair), (sys.executable, "-c", PARSE_ONLY, *pair)
        )
        names = " and ".join(path.stem for path in pair)
        holds.append(report(f"{names}, against parsing", ours.seconds, bare.seconds, 10))
    with TemporaryDirectory() as folder:
        small, large = measure(
            *(
                (
                    *HOUSERULES,
                    "diff",
                    *(
                        enlarged(path, times, Path(folder, f"{times}{path.name}"))
                        for path in by_size[1:3]
                    ),
                )
                for times in (1, 10)
            ),
            runs=3,
        )
    holds.append(report("ten times the size, time", large.seconds, small.seconds, 12))
    holds.append(report("ten times the size, memory", large.megabytes, small.megabytes, 12, "MB"))
    return all(holds)


if __name__ == "__main__":
    sys.exit(not main())
