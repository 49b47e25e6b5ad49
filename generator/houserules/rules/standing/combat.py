"""Effects on how strongly units fight, and the situations in which they do."""

from dataclasses import KW_ONLY
from typing import Literal

from houserules.rules.clause import Effect
from houserules.rules.declaration import Declaration, caller
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers


class Situation(Declaration):
    """When an effect holds.

    Start from `ALWAYS`, `AIR_DROP` or `LANDING`. The last two speak of the units that arrive in
    that way; `alongside`, `against`, `after_winning` and `first_round` make the others.

    `first_round(LANDING)` asks for a move step for landings, unless the build is `--light`. The
    other situations of a landing use that step if it is there, and ask for it under `--exact`.
    """

    arrival: Literal["any", "air drop", "landing"] = "any"
    _: KW_ONLY
    stance: Literal["making", "alongside", "against", "after"] = "making"
    first_round: bool = False


ALWAYS = Situation()
AIR_DROP = Situation("air drop")
LANDING = Situation("landing")


def alongside(assault: Situation) -> Situation:
    """Attacking in a battle that has an `AIR_DROP` or a `LANDING`, however the unit came."""
    return _with_stance("alongside", assault, "alongside")


def against(assault: Situation) -> Situation:
    """Defending in a battle that has an `AIR_DROP` or a `LANDING`."""
    return _with_stance("against", assault, "against")


def after_winning(assault: Situation = ALWAYS) -> Situation:
    """Holding land won by `AIR_DROP`, `LANDING` or any attack, until the owner's next turn."""
    return _with_stance("after", assault, "after_winning")


def first_round(situation: Situation = ALWAYS) -> Situation:
    """The first combat round of a situation, or of any battle."""
    if not isinstance(situation, Situation) or situation.stance == "after":
        raise caller().error(
            "first_round takes a situation within one battle",
            "Write first_round(), first_round(LANDING) or first_round(against(AIR_DROP)).",
        )
    return Situation(situation.arrival, stance=situation.stance, first_round=True)


def _with_stance(
    stance: Literal["alongside", "against", "after"], assault: Situation, function: str
) -> Situation:
    if assault not in (AIR_DROP, LANDING) and not (stance == "after" and assault == ALWAYS):
        raise caller().error(
            f"{function} takes AIR_DROP or LANDING",
            f"For one round only, write first_round({function}(...))." * (stance != "after"),
        )
    return Situation(assault.arrival, stance=stance)


class Bonus(Effect):
    """Units fight better in a situation, or with a negative number worse. Bonuses add up.

    It can hold only in some `territories`, or only where `at_least` so many of one kind fight
    together.
    """

    units: Units
    _: KW_ONLY
    attack: int | None = None
    defense: int | None = None
    during: Situation = ALWAYS
    powers: Powers | None = None
    territories: Places | None = None
    at_least: int = 1

    def validate(self) -> None:
        self.require_at_least(1, "at_least")
        if self.during != ALWAYS and self.at_least > 1:
            raise self.error("cannot have during= as well as at_least=")
        if self.attack is None and self.defense is None:
            raise self.error("changes nothing", "Give attack= or defense=.")
        defends = self.during.stance in ("against", "after")
        if defends and self.attack is not None:
            raise self.error("has attack=, but units only defend in that situation")
        if not defends and self.during.arrival != "any" and self.defense is not None:
            raise self.error(
                "has defense=, but units only attack in that situation",
                "For the defenders, write during=against(...).",
            )


class Strength(Bonus):
    """Units fight at this value in a situation, in place of their usual one."""

    def validate(self) -> None:
        super().validate()
        self.require_at_least(0, "attack", "defense")


class AntiAircraftFire(Effect):
    """Before a battle, each of these defenders fires `shots` at aircraft, which hit on `hits_on`.

    No aircraft is fired at twice by one kind of unit. With `shots=None` it fires at each of them.
    One that fires already keeps its number of shots unless you give one. `at` names other targets.
    """

    units: Units
    _: KW_ONLY
    hits_on: int = 1
    shots: int | None = 1
    at: Units | None = None
    powers: Powers | None = None

    _for_some_places = "Give the fire to a new Structure, and put that there with StartingUnits."

    def validate(self) -> None:
        self.require_at_least(1, "hits_on", "shots")


class Support(Effect):
    """Each of these units lifts `each` friendly units in its battle, as artillery lifts infantry.

    A unit takes this support once, on top of any other. `powers` are the supporters' owners.
    Support for an attack can hold only in some `territories`.
    """

    units: Units
    _: KW_ONLY
    to: Units
    attack: int = 0
    defense: int = 0
    each: int = 1
    powers: Powers | None = None
    territories: Places | None = None

    def validate(self) -> None:
        self.require_at_least(1, "each")
        if not self.attack and not self.defense:
            raise self.error("changes nothing", "Give attack= or defense=.")


class SupportedLike(Effect):
    """Units get whatever support the `model` gets: from any unit, or only from those in `by`."""

    units: Units
    model: Units
    _: KW_ONLY
    by: Units | None = None


class GetsNoSupport(Effect):
    """While these units are in an assault, their attack has no support: none, or none `by` some."""

    units: Units
    _: KW_ONLY
    during: Situation
    by: Units | None = None

    def validate(self) -> None:
        _require_assault(self, self.during)


class GivesNoSupport(Effect):
    """While these units are in an assault, they support no attack: none, or none of those `to`."""

    units: Units
    _: KW_ONLY
    during: Situation
    to: Units | None = None

    def validate(self) -> None:
        _require_assault(self, self.during)


class NoTechnology(Effect):
    """While these units are in an assault, technology adds nothing to what they do for it."""

    units: Units
    _: KW_ONLY
    during: Situation

    def validate(self) -> None:
        _require_assault(self, self.during)


def _require_assault(effect: Effect, situation: Situation) -> None:
    if situation.arrival == "any" or situation.stance in ("against", "after"):
        raise effect.error(
            "holds only for the attackers in an air drop or a landing",
            "Write during=AIR_DROP, LANDING, alongside(LANDING) or first_round(LANDING).",
        )
