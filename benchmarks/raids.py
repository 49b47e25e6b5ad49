"""What `classic+sf+raids` costs to load and to build, and how a build grows with its output.

python benchmarks/raids.py [TRIPLEA]
"""

import sys
import tempfile
from pathlib import Path

from measure import HOUSERULES, SHARED, Command, measure, report
from verify import engine_load

from houserules.engine import find_installation
from houserules.game import Engine

SMALL, LARGE = "classic+sf+raids", "global+sf+raids"


def build(recipe: str, folder: Path, engine: Engine) -> Command:
    flags = ("--maps", SHARED / "maps", "--engine", engine, "--xml-only", "--force")
    return (*HOUSERULES, "build", recipe, *flags, "-o", folder / recipe)


def main() -> bool:
    installation = find_installation(*sys.argv[1:])
    recipes = ("classic", SMALL, "global", LARGE)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        builds = [build(recipe, folder, installation.engine) for recipe in recipes]
        costs = dict(zip(recipes, measure(*builds, runs=3), strict=True))
        games = {recipe: next((folder / recipe).rglob("games/*.xml")) for recipe in recipes}
        plain, loaded, built = measure(
            engine_load(installation, games["classic"]),
            engine_load(installation, games[SMALL]),
            builds[1],
            runs=5,
        )
        sizes = {recipe: game.stat().st_size / 2**20 for recipe, game in games.items()}

    def per_megabyte(recipe: str, cost: str) -> float:
        """What the rules add to a build's cost, for each megabyte that they add to its game."""
        base = recipe.partition("+")[0]
        more = getattr(costs[recipe], cost) - getattr(costs[base], cost)
        return float(more / (sizes[recipe] - sizes[base]))

    print(
        f"TripleA {installation.version}; {SMALL} is {sizes[SMALL]:.1f} MB, {LARGE} "
        f"{sizes[LARGE]:.1f} MB"
    )
    verdicts = [
        report(f"start and load {SMALL}, against plain Classic", loaded.seconds, plain.seconds, 2),
        report(
            f"build {SMALL}, against starting and loading plain Classic",
            built.seconds,
            plain.seconds,
            1,
        ),
        *(
            report(
                f"build {cost} for each MB written, {LARGE} against {SMALL}",
                per_megabyte(LARGE, cost),
                per_megabyte(SMALL, cost),
                1.5,
                unit,
            )
            for cost, unit in (("seconds", "s"), ("megabytes", "MB"))
        ),
    ]
    return all(verdicts)


if __name__ == "__main__":
    sys.exit(not main())
