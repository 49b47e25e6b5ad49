"""Effects that let units fire before a battle's first round."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Literal

from houserules.rules.clause import Effect
from houserules.rules.pieces import Units
from houserules.rules.roles import Powers, Terrain


class FirstStrike(Effect):
    """Attacking land units fire once at their own attack before the first round.

    What they kill does not fire back. They then fight in the first round as well.
    """

    units: Units
    _: KW_ONLY
    powers: Powers | None = None

    _for_some_places = "Bonus(..., during=first_round(), territories=...) comes closest."


class FirstStrikeRounds(Effect):
    """A `FirstStrike` is made before each of this many rounds. Later rounds are ordinary."""

    units: Units
    rounds: int

    def validate(self) -> None:
        self.require_at_least(1, "rounds")


class Spotting(Effect):
    """Defenders spot attackers this often, who then lose their `FirstStrike`.

    In `cover` they are spotted `percent_in_cover` of the time instead.
    """

    units: Units
    _: KW_ONLY
    percent: int
    cover: Sequence[Terrain] = ()
    percent_in_cover: int = 0

    def validate(self) -> None:
        for name in ("percent", "percent_in_cover"):
            if not 0 <= getattr(self, name) <= 100:
                raise self.error(f"needs {name} to be from 0 to 100, not {getattr(self, name)}")


class BeachFire(Effect):
    """Where a working structure stands, defenders fire once at a landing before its first round.

    Each fires at its defence divided by `divisor`, rounded up.
    """

    structures: Units
    defenders: Units
    _: KW_ONLY
    divisor: int = 1

    def validate(self) -> None:
        self.require_at_least(1, "divisor")


class EarlyCasualties(Effect):
    """Units hit by the `FirstStrike` or `BeachFire` of `source` are removed before they fire.

    They are taken from `among`, by default land units, by the side that is hit or that fires.
    """

    source: Units
    _: KW_ONLY
    among: Units | None = None
    chosen_by: Literal["owner", "firer"] = "owner"
