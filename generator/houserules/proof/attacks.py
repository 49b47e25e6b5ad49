"""Several attacks fought side by side in one turn, for scenarios that compare them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from houserules.proof.log import Log
from houserules.proof.places import Spot
from houserules.proof.table import Table

_USUAL_STEP = "combat move"

_Moves = dict[str, list[Callable[[], object]]]


@dataclass(frozen=True, kw_only=True)
class Attack:
    """Who attacks, and how they come. Name a unit twice for two. Ships and planes are added."""

    overland: Sequence[str] = ()
    """Aircraft too."""
    landed: Sequence[str] = ()
    dropped: Sequence[str] = ()
    defenders: Sequence[str] = ()
    """By default, one of the enemy's infantry."""
    coastal: bool | None = None


def launch(t: Table, *attacks: Attack) -> list[str]:
    """Finds a place for each attack and makes its moves, each in its step. Returns the targets."""
    moves: _Moves = defaultdict(list)
    targets = [_stage(t, attack, moves) for attack in attacks]
    for step in ("landing", "drop", _USUAL_STEP):
        for move in moves[step]:
            t.advance(step)
            move()
    return targets


def fight_out(t: Table, *attacks: Attack, rounds: int = 2) -> list[Log]:
    """Launches the attacks and fights them, every die missing. Returns the fire in each."""
    targets = launch(t, *attacks)
    volleys = t.fight(rounds=rounds).volleys
    return [Log(volley for volley in volleys if volley.territory == target) for target in targets]


def _stage(t: Table, attack: Attack, moves: _Moves) -> str:
    def in_step(purpose: str) -> list[Callable[[], object]]:
        return moves[purpose if t.has_step(purpose) else _USUAL_STEP]

    if attack.landed:
        home, target, sea, port = t.find.path("own", "enemy", "sea", "own")
        t.put(port, troops := Counter(attack.landed))
        t.put(sea, {t.role("transport"): len(attack.landed)})
        in_step("landing").extend(
            partial(t.move, troops, *leg) for leg in ((port, sea), (sea, target))
        )
    else:
        home, target = t.find.path("own", Spot("enemy", coastal=attack.coastal))
    for unit, number in Counter(attack.dropped).items():
        planes = {t.role("air-transport" if t.roles("air-transport") else "bomber"): number}
        t.put(home, {unit: number, **planes})
        in_step("drop").append(partial(t.airlift, planes, {unit: number}, home, target))
    for unit, number in Counter(attack.overland).items():
        t.put(home, {unit: number})
        moves[_USUAL_STEP].append(partial(t.move, {unit: number}, home, target))
    t.put(target, Counter(attack.defenders or [t.role("infantry", t.enemy)]))
    return target
