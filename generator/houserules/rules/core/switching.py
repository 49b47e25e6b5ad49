"""Effects that hold only some of the time."""

from dataclasses import KW_ONLY

from houserules.rules.clause import Effect, Effects, flattened
from houserules.rules.core.control import MOST_TIMES
from houserules.rules.core.moments import Moment
from houserules.rules.core.parts import Condition, Conditions, Consequence, Whose
from houserules.rules.declaration import Declaration


class While(Effect):
    """The effects hold only while the conditions do.

    `"own"` is the power whose units, prices or turn they are about. For a `Bonus`, a `Strength`
    or a `Support`, `HERE` is the place of the battle.
    """

    conditions: Conditions
    effects: Effects

    def __init__(self, conditions: Conditions, *effects: Effects) -> None:
        super().__init__(conditions, tuple(flattened(effects)))

    def validate(self) -> None:
        _require_effects(self, self.effects)


class Apply(Consequence):
    """Effects hold from now on: for good, or `until` a moment has come round so many `turns`.

    One that takes `powers=` and names none is for the power that this happens to.
    """

    effects: Effects
    _: KW_ONLY
    until: Moment | None = None
    turns: int = 1

    def validate(self) -> None:
        _require_effects(self, self.effects)
        self.require_at_least(1, "turns")
        if self.turns > MOST_TIMES:
            raise self.error(f"can last at most {MOST_TIMES} turns, not {self.turns}")
        if self.until is None and self.turns != 1:
            raise self.error("needs until= to count its turns", "Try until=Moment.TURN_START.")
        if self.until in (Moment.CAPTURE, Moment.DECLARATION, Moment.GAME_START):
            raise self.error(f"cannot wait for {self.until}", "Put the effects in a While(...).")


class Applied(Condition):
    """An `Apply` is in force, for `whose` as the power that it happened to sees them."""

    apply: Apply
    whose: Whose


def _require_effects(asker: Declaration, effects: object) -> None:
    found = list(flattened(effects))
    if not found:
        raise asker.error("needs an effect to switch, such as Bonus(TANK, attack=1)")
    for each in found:
        if isinstance(each, Consequence):
            raise asker.error(
                f"takes effects that last, and {type(each).__name__} happens once",
                "Put it in an Event or an Action.",
            )
        if not isinstance(each, Effect):
            hint = "Join conditions with &." if isinstance(each, Condition) else None
            raise asker.error(f"was given {each!r}, which is not an effect", hint)
