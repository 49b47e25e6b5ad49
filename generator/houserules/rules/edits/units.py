"""What a kind of unit can do, and where it stands in the purchase panel."""

from dataclasses import KW_ONLY

from houserules.rules.edits.edit import Edit
from houserules.rules.pieces import Unit, Units
from houserules.rules.roles import Powers, Role

ABILITIES = {
    "blitz": "canBlitz",
    "bombards": "canBombard",
    "bombards_at": "bombard",
    "bombs": "isStrategicBomber",
    "detects_submarines": "isDestroyer",
    "supports": "artillery",
    "is_supported": "artillerySupportable",
    "landing_bonus": "isMarine",
    "attack_dice": "attackRolls",
    "defense_dice": "defenseRolls",
    "best_die": "chooseBestRoll",
    "non_combat_only": "canNotMoveDuringCombatMove",
    "air_attack": "airAttack",
    "air_defense": "airDefense",
    "air_battles": "canAirBattle",
    "escorts": "canEscort",
    "intercepts": "canIntercept",
    "scrambles": "canScramble",
    "scramble_range": "maxScrambleDistance",
    "air_base": "isAirBase",
    "scramble_limit": "maxScrambleCount",
    "bombing_bonus": "bombingBonus",
    "rides_along": "isLandTransportable",
    "size": "transportCost",
    "hold": "transportCapacity",
    "deck": "carrierCapacity",
    "convoy_damage": "blockade",
    "most_damage": "maxDamage",
}
"""The engine's name for each ability."""


class Abilities(Edit):
    """Gives units an ability, or takes it away. Those used in attack can be for some `powers`.

    `supports` and `is_supported` are artillery's. `size` is the room that a unit takes in a
    transport's `hold`, and `deck` the room on a carrier. A unit that `rides_along` is carried by
    tanks under Mechanized Infantry. `air_battles` are those before a land or sea battle. With
    `best_die`, only the best of a unit's dice counts. One that is `non_combat_only` cannot attack.
    An `air_base` lets `scramble_limit` planes scramble.
    """

    units: Units
    _: KW_ONLY
    blitz: bool | None = None
    bombards: bool | None = None
    bombs: bool | None = None
    detects_submarines: bool | None = None
    supports: bool | None = None
    is_supported: bool | None = None
    landing_bonus: int | None = None
    attack_dice: int | None = None
    defense_dice: int | None = None
    air_attack: int | None = None
    air_defense: int | None = None
    air_battles: bool | None = None
    escorts: bool | None = None
    intercepts: bool | None = None
    scrambles: bool | None = None
    rides_along: bool | None = None
    size: int | None = None
    hold: int | None = None
    deck: int | None = None
    convoy_damage: int | None = None
    most_damage: int | None = None
    bombards_at: int | None = None
    best_die: bool | None = None
    non_combat_only: bool | None = None
    scramble_range: int | None = None
    air_base: bool | None = None
    scramble_limit: int | None = None
    bombing_bonus: int | None = None
    powers: Powers | None = None

    def validate(self) -> None:
        self.require_some(*ABILITIES)

    @property
    def options(self) -> dict[str, bool | int]:
        """By the engine's names."""
        values = {option: getattr(self, ability) for ability, option in ABILITIES.items()}
        return {option: value for option, value in values.items() if value is not None}


class StackLimit(Edit):
    """A power may not move or place more of these units, in all, than `limit` in one place.

    With `with_allies`, those of its allies there count too.
    """

    units: Units
    limit: int
    _: KW_ONLY
    with_allies: bool = False
    powers: Powers | None = None

    _for_some_places = "TripleA has one limit for all places. A TerrainRule can keep units out."

    def validate(self) -> None:
        self.require_at_least(0, "limit")


class PutOnSale(Edit):
    """Every power, or some, can buy a unit that has a price. `after` is its place in the panel."""

    unit: str | Role | Unit
    _: KW_ONLY
    after: str | Role | Unit | None = None
    powers: Powers | None = None

    def validate(self) -> None:
        if self.after is not None and self.powers is not None:
            raise self.error("takes after= or powers=, but not both: powers share the panel")
