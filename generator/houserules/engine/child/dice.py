"""Scripted dice."""

from collections import deque
from collections.abc import Mapping

from houserules.engine.faults import BadOrder
from houserules.engine.records import HIT, MISS, Faces, Orders

_ROUNDS_BEFORE_BOTH_HIT = 10
_ROUNDS_BEFORE_GIVING_UP = 200


class Cup:
    """Gives its faces in order and then misses, or gives one face for ever."""

    def __init__(self, faces: Faces = ()) -> None:
        self.waiting = deque(() if isinstance(faces, int) else faces)
        self._otherwise = faces if isinstance(faces, int) else MISS

    def roll(self, sides: int) -> int:
        face = self.waiting.popleft() if self.waiting else self._otherwise
        if face != MISS and not 1 <= face <= sides:
            raise BadOrder(f"TripleA rolls a die with {sides} sides here, which has no {face}")
        return min(face, sides)


class BattleDice:
    """Both sides' dice in one battle: as ordered, and after the last round so as to end it."""

    def __init__(self, orders: Orders) -> None:
        self.orders = orders
        self._cups: dict[tuple[bool, int | None], Cup] = {}

    def cup(self, by_attacker: bool, combat_round: int) -> Cup:
        overtime = combat_round - self.orders.rounds
        if overtime > _ROUNDS_BEFORE_GIVING_UP:
            raise BadOrder("this battle never ends, whatever the dice")
        if overtime > 0:
            wins = by_attacker == (self.orders.then == "win")
            return Cup(HIT if wins or overtime > _ROUNDS_BEFORE_BOTH_HIT else MISS)
        script = self.orders.attacker if by_attacker else self.orders.defender
        if isinstance(script, Mapping):
            faces = script.get(combat_round, MISS)
            return self._cups.setdefault((by_attacker, combat_round), Cup(faces))
        return self._cups.setdefault((by_attacker, None), Cup(script))
