"""Actions that a player chooses, and the effects by which other clauses add to one."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Literal

from houserules.rules.clause import Effect
from houserules.rules.core.changes import Cue
from houserules.rules.core.control import Choose, If
from houserules.rules.core.events import Event
from houserules.rules.core.moments import Moment
from houserules.rules.core.parts import Condition, Conditions, Consequences, Guarded
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers

_NO_STEP_FITS = (
    Moment.GAME_START,
    Moment.TURN_START,
    Moment.CAPTURE,
    Moment.ROUND_END,
    Moment.DECLARATION,
)


class Action(Guarded):
    """A button that a player may click, in a step of its own at a moment of the turn.

    With `places` or `by` there is a button for each place, named by `{place}` in its text. `by`
    is the unit that acts. It stands in the place; or, as `reach` says, in a territory next to it
    or on a ship off its coast, named by `{origin}`. `per_turn=None` sets no limit, and
    `per_button` one for each button. A `cue` stands for it in `When` and `Only`.
    """

    button: str
    then: Consequences = ()
    _: KW_ONLY
    at: Moment = Moment.BEFORE_COMBAT_MOVE
    cost: int = 0
    per_turn: int | None = 1
    by: Units | None = None
    reach: Literal["here", "overland", "ashore"] = "here"
    places: Places | None = None
    powers: Powers | None = None
    only: Conditions = ()
    description: str = ""
    per_button: int | None = None
    cue: Cue | None = None

    def validate(self) -> None:
        self.require_at_least(0, "cost")
        self.require_at_least(1, "per_turn", "per_button")
        if self.at in _NO_STEP_FITS:
            raise self.error(f"cannot be offered at {self.at}", "Try Moment.BEFORE_PURCHASE.")
        if self.reach != "here" and self.by is None:
            raise self.error(f"needs by=, the unit that goes {self.reach}")
        wanted = {
            "{place}": self.places is not None or self.by is not None,
            "{origin}": self.reach != "here",
        }
        for blank, needed in wanted.items():
            if needed and blank not in self.button:
                raise self.error(f"needs {blank} in its text, to tell its buttons apart")


class Aim(Effect):
    """After clicking an action, the player picks its target with a second click.

    It is an enemy unit in the place, one of `units` if they are given, or one of `offshore` in a
    sea zone next to it; `but` never one of these.
    """

    action: Action
    units: Units | None = None
    _: KW_ONLY
    offshore: Units = ()
    but: Units = ()


class Withdraw(Effect):
    """Where a unit has taken one of these actions, the rest of its kind leave before the battles.

    `then` happens once for each of them, and cannot speak of their place. It is for actions at
    `Moment.BEFORE_BATTLE` that take the unit that acts off the board.
    """

    cause: Action | Sequence[Action]
    then: Consequences = ()


Cause = Action | Event | Choose | Cue


class When(Effect):
    """What follows from an action, an event or a cue that another clause sets up.

    With an empty list of causes, the clause is not applicable: a parameter has switched it off.
    """

    cause: Cause | Sequence[Cause]
    then: Consequences

    def _under(self, condition: Condition) -> Effect:
        return self._with(then=If(condition, self.then))


class Only(Effect):
    """Further conditions for an action, an event or a choice that another clause sets up."""

    cause: Cause | Sequence[Cause]
    conditions: Conditions
