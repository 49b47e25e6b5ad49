"""Effects on which units there are, what they can do and who may buy them."""

from dataclasses import KW_ONLY

from houserules.rules.clause import Effect
from houserules.rules.pieces import Unit, Units
from houserules.rules.roles import Places, Powers


class AddUnit(Effect):
    """Adds a unit, for sale wherever `sold_with` is, before and after any technology.

    The default is infantry, a warship, a fighter or a factory. With `general_rules` it also goes by
    the game's rules for that unit: terrain, bases, what it needs to be placed. One purchase at the
    unit's cost gives `quantity` of it. A unit with no cost is not for sale. With `to_buyers_of`
    it is sold only to powers that can also buy one of those units.
    """

    unit: Unit
    _: KW_ONLY
    sold_with: Units | None = None
    quantity: int = 1
    powers: Powers | None = None
    general_rules: bool = True
    to_buyers_of: Units | None = None

    def validate(self) -> None:
        self.require_at_least(1, "quantity")


class ChangeUnit(Effect):
    """Gives units new values. Hit points cannot differ from power to power.

    Attack and defence can differ in some `territories`.
    """

    units: Units
    _: KW_ONLY
    attack: int | None = None
    defense: int | None = None
    movement: int | None = None
    hit_points: int | None = None
    powers: Powers | None = None
    territories: Places | None = None

    def validate(self) -> None:
        self.require_at_least(0, "attack", "defense", "movement")
        self.require_at_least(1, "hit_points")
        if {self.attack, self.defense, self.movement, self.hit_points} == {None}:
            raise self.error("changes nothing", "Give attack=, defense=, movement= or hit_points=.")
        if self.territories is not None and (self.movement, self.hit_points) != (None, None):
            raise self.error(
                "can change only attack and defence by territory",
                "To slow units down there, use TerrainRule(territories, movement_cost=1).",
            )
        if self.hit_points is not None and self.powers not in (None, "anyone"):
            raise self.error(
                "cannot give hit points to some powers only",
                "Add a unit for them with AddUnit(..., powers=...) instead.",
            )


class SetPrice(Effect):
    """Changes what units cost. A technology still takes off what it took off before.

    With `technology`, it is the price for a power that has that technology.
    """

    units: Units
    cost: int
    _: KW_ONLY
    powers: Powers | None = None
    technology: str | None = None

    def validate(self) -> None:
        self.require_at_least(0, "cost")


class RemoveFromSale(Effect):
    """Units can no longer be bought. Those on the board stay."""

    units: Units
    _: KW_ONLY
    powers: Powers | None = None


class ComputerBuys(Effect):
    """A computer power buys one of each of these units, or one division, whenever it has none.

    TripleA's AI would pass over most new units, but places and uses those that it is given. The
    power must hold its capital, and start the game with an income of 1.5 times the price.
    """

    units: Units


class Cap(Effect):
    """A power cannot buy more of a unit than would give it `limit` on the board."""

    units: Units
    limit: int
    _: KW_ONLY
    powers: Powers | None = None

    def validate(self) -> None:
        self.require_at_least(0, "limit")
