"""One of the engine's AIs in every seat."""

import random

import jpype

from houserules.engine.child import java
from houserules.engine.child.java import Object
from houserules.engine.child.match import Match
from houserules.engine.records import Ai, Played


class ComputerPlayers:
    def __init__(self, match: Match, ai: Ai) -> None:
        self.display = java.implement(java.named(match.adapter.display_interface))
        self.history = java.implement(java.engine("engine.history.IDelegateHistoryWriter"))
        self.played = Played()
        self._match = match
        self._dice = random.Random(0)
        self._seats: dict[str, Object] = {}
        bridge = match.adapter.player_bridge(match.data, match.step)
        for name, power in match.powers.items():
            self._seats[name] = match.adapter.computer(ai, name)
            self._seats[name].initialize(bridge, power)

    def seat(self, power: Object) -> Object:
        return self._seats[power.getName()]

    def roll(self, sides: int, count: int, power: Object, kind: str, purpose: str) -> list[int]:
        return [self._dice.randint(1, sides) for _ in range(count)]

    def play_step(self) -> None:
        step, self.played = self._match.step(), Played()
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
            self.played = Played(stumble=java.describe(error, with_place=True))
        if isinstance(step.getDelegate(), java.engine("triplea.delegate.AbstractMoveDelegate")):
            self.played = self.played._replace(moves=len(step.getDelegate().getMovesMade()))
