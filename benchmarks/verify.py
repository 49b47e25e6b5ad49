"""`verify classic+sf` against the engine's own start-up and load of the same game.

python benchmarks/verify.py [TRIPLEA]
"""

import sys
import tempfile
from pathlib import Path

from measure import HOUSERULES, SHARED, Command, measure, report

from houserules.engine import Installation, find_installation
from houserules.model.options import Options
from houserules.recipes.planning import plan

_LOAD = """
import sys
from houserules.engine import TripleA, find_installation
with TripleA(find_installation(sys.argv[1])) as triplea:
    assert (refusal := triplea.refusal(sys.argv[2])) is None, refusal
"""


def engine_load(installation: Installation, game_file: Path) -> Command:
    """A process that starts the engine, has it load and validate one game, and ends."""
    return (sys.executable, "-c", _LOAD, installation.jar, game_file)


def main() -> bool:
    installation = find_installation(*sys.argv[1:])
    maps = SHARED / "maps"
    planned = plan("classic+sf", Options(maps=maps, engine=installation.engine))
    with tempfile.TemporaryDirectory() as folder:
        game_file = Path(folder, "game.xml")
        game_file.write_bytes(planned.game_xml(planned.compile()))
        flags = ("--maps", maps, "--triplea", installation.jar, "--rounds", "0")
        verify, load = measure(
            (*HOUSERULES, "verify", "classic+sf", *flags),
            engine_load(installation, game_file),
            runs=5,
        )
    return report(f"verify classic+sf in {installation.version}", verify.seconds, load.seconds, 10)


if __name__ == "__main__":
    sys.exit(not main())
