"""The engine's weak AI in every seat."""

import random

import jpype

from houserules.engine.child import java
from houserules.engine.child.java import Object
from houserules.engine.child.match import Match


class ComputerPlayers:
    def __init__(self, match: Match) -> None:
        self.display = java.implement(java.named(match.adapter.display_interface))
        self.history = java.implement(java.engine("engine.history.IDelegateHistoryWriter"))
        self.stumble: str | None = None
        self._match = match
        self._dice = random.Random(0)
        self._seats: dict[str, Object] = {}
        bridge = match.adapter.player_bridge(match.data, match.step)
        for name, power in match.powers.items():
            self._seats[name] = match.adapter.weak_ai(name)
            self._seats[name].initialize(bridge, power)

    def seat(self, power: Object) -> Object:
        return self._seats[power.getName()]

    def roll(self, sides: int, count: int, power: Object, kind: str, purpose: str) -> list[int]:
        return [self._dice.randint(1, sides) for _ in range(count)]

    def play_step(self) -> None:
        step = self._match.step()
        power = step.getPlayerId()
        if power is None or not step.getDelegate().delegateCurrentlyRequiresUserInput():
            return
        try:
            self.seat(power).start(step.getName())
        except jpype.JException as error:
            # With no delegate running, the AI broke while it planned, and the game is still whole.
            in_rules = any(name.endswith("Delegate") for name in java.engine_classes_in(error))
            if in_rules or java.is_mismatch(error):
                raise
            self.stumble = java.describe(error, with_place=True)
