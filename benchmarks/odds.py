"""`odds` against the current TripleA's calculator, and `odds` and `price` against the imports.

python benchmarks/odds.py PATH/TO/TRIPLEA
"""

import os
import sys
import time
from pathlib import Path

from measure import BARE_IMPORTS, HOUSERULES, SHARED, measure, report

# As the command does. The tests hold the code that drives the engine.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).parents[1]))

from houserules import Options
from houserules.api.theatres import load
from houserules.engine import find_installation
from houserules.odds.fight import BattleEnd, dice
from tests.odds.bouts import exact
from tests.odds.referee import Bout, referee

MAPS = SHARED / "maps"
HALF_A_POINT = 38_416
"""The runs that put an even battle within 0.5 points, 19 times in 20."""
BATTLES = {
    5: ({"infantry": 2, "artillery": 1, "armour": 1, "fighter": 1}, {"infantry": 4, "armour": 1}),
    20: (
        {
            "infantry": 9,
            "artillery": 4,
            "armour": 3,
            "fighter": 2,
            "tactical_bomber": 1,
            "bomber": 1,
        },
        {"infantry": 14, "artillery": 2, "armour": 1, "fighter": 2, "aaGun": 1},
    ),
    80: (
        {
            "infantry": 40,
            "artillery": 15,
            "armour": 12,
            "fighter": 7,
            "tactical_bomber": 4,
            "bomber": 2,
        },
        {"infantry": 58, "artillery": 6, "armour": 6, "fighter": 8, "aaGun": 2},
    ),
}


def against_the_calculator(ask, theatre, size):
    bout = Bout("United Kingdom", "Germans", "British", *BATTLES[size])
    runs = 40_000 // size
    seconds, sampled = ask("time_calculator", bout, runs)
    times = []
    for _ in range(7):
        dice.binomial.cache_clear()
        start = time.process_time()
        wins = exact(theatre, {}, bout)[1].chances[BattleEnd.WIN]
        times.append(time.process_time() - start)
    ours, theirs = sorted(times)[3], seconds / runs * HALF_A_POINT
    verdict = "ok" if theirs / ours >= 500 else "UNDER"
    print(
        f"{size} a side ({wins:.1%}; sampled {sampled:.1%}): {theirs:.1f} s / {ours * 1000:.1f} ms "
        f"= {theirs / ours:,.0f}x (at least 500x) {verdict}"
    )
    return verdict == "ok"


def main(triplea):
    attack, defend = (", ".join(f"{n} {unit}" for unit, n in army.items()) for army in BATTLES[80])
    floor, odds, small, large = measure(
        BARE_IMPORTS,
        (*HOUSERULES, "odds", "global", "--maps", MAPS, "--attack", attack, "--defend", defend),
        (*HOUSERULES, "price", "classic+sf", "--maps", MAPS),
        (*HOUSERULES, "price", "global+assault", "--maps", MAPS),
        runs=5,
    )
    held = [
        report("odds for 80 a side on Global", odds.cpu_seconds, floor.cpu_seconds, 8),
        report("price classic+sf", small.cpu_seconds, floor.cpu_seconds, 25),
        report("price global+assault", large.cpu_seconds, floor.cpu_seconds, 40),
    ]
    theatre = load(["global"], Options(maps=MAPS))[0].theatre
    with referee(find_installation(triplea), optimising=True) as ask:
        ask("load", theatre.game.document.origin)
        held += [against_the_calculator(ask, theatre, size) for size in reversed(BATTLES)]
    return all(held)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:] or [None]))
