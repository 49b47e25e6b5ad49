"""Effects that end the game."""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from houserules.rules.clause import Effect
from houserules.rules.declaration import Declaration
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers
from houserules.rules.terrain import Terrain


class Hold(Declaration):
    """A goal: to own all of these territories, or `at_least` some.

    With `garrison`, one of them must also hold `strength` of those units.
    """

    territories: Places | Terrain
    _: KW_ONLY
    at_least: int | None = None
    garrison: Units | None = None
    strength: int = 1

    def validate(self) -> None:
        self.require_at_least(1, "at_least", "strength")


class Victory(Effect):
    """At the end of a round, `powers` win if they meet every goal. If not, the others win."""

    powers: Powers
    goals: Sequence[Hold]
    _: KW_ONLY
    after_round: int

    def validate(self) -> None:
        self.require_at_least(1, "after_round")
        if not self.goals:
            raise self.error("needs at least one goal, such as Hold('Egypt')")
