"""Checking Global against the engine's own start-up and load of it, and how checking scales.

python benchmarks/check.py [TRIPLEA]
"""

import compileall
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from pathlib import Path

from measure import HOUSERULES, SHARED, measure, report
from verify import engine_load

import houserules
from houserules.engine import find_installation
from houserules.game import Game, GameDocument

GLOBAL = SHARED / "maps/world_war_ii_global/map/games/ww2global40_2nd_edition.xml"
_PER_TERRITORY = (
    "map/territory",
    "map/connection",
    "attachmentList/attachment",
    "initialize/ownerInitialize/territoryOwner",
    "initialize/unitInitialize/unitPlacement",
)


def enlarged(folder: Path, times: int) -> Path:
    """Global with its board, set-up, conditions and triggers repeated under new names."""
    document = GameDocument.read(GLOBAL)
    game = Game(document)
    scripts = ("RulesAttachment", "TriggerAttachment", "PoliticalActionAttachment")
    names = {*game.territories, *(a.name for kind in scripts for a in game.attachments_of(kind))}
    names |= {canal.text("canalName") for canal in game.attachments_of("CanalAttachment")}
    names -= {"rulesAttachment", *game.players}
    originals = [element for path in _PER_TERRITORY for element in document.find_all(path)]
    for number in range(1, times):
        for original in originals:
            if names.isdisjoint(original.values()):
                continue
            copy = deepcopy(original)
            for element in copy.iter("*"):
                for key, value in element.items():
                    parts = (f"{p}_{number}" if p in names else p for p in value.split(":"))
                    element.set(key, ":".join(parts))
            original.getparent().append(copy)
    (path := folder / f"global_{times}.xml").write_bytes(document.to_bytes())
    return path


def main() -> bool:
    compileall.compile_dir(Path(houserules.__file__).parent, quiet=1)
    installation = find_installation(*sys.argv[1:])
    check, load = measure((*HOUSERULES, "check", GLOBAL), engine_load(installation, GLOBAL), runs=5)
    what = f"check Global / start and load in {installation.version}"
    holds = [
        report(what, check.seconds, load.seconds, 0.25),
        report(f"{what}, in CPU time", check.cpu_seconds, load.cpu_seconds, 0.25),
    ]
    with tempfile.TemporaryDirectory() as folder:
        # In another process, since a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as pool:
            files = list(pool.map(partial(enlarged, Path(folder)), (1, 13, 135)))
        costs = measure(*((*HOUSERULES, "check", file) for file in files), runs=3)
        sizes = [file.stat().st_size / 2**20 for file in files]
    for small, large in ((0, 1), (1, 2)):
        what = f"check {sizes[large]:.1f} MB / {sizes[small]:.1f} MB"
        holds += (
            report(what, costs[large].seconds, costs[small].seconds, 12),
            report(what, costs[large].megabytes, costs[small].megabytes, 12, "MB"),
        )
    return all(holds)


if __name__ == "__main__":
    sys.exit(not main())
