"""A battle as plain values, with all that decides it and nothing else. Equal ones end alike."""

from enum import StrEnum
from typing import Literal, NamedTuple

from houserules.errors import HouseRulesError

UNLIMITED = 10**6


class NoOddsError(HouseRulesError):
    """The battle is a fair question, but too large, or uses an option that is not modelled."""


class Arrival(StrEnum):
    OVERLAND = "overland"
    LANDED = "landed"
    DROPPED = "dropped"


class Gun(NamedTuple):
    """Fire before a round, in the style of anti-aircraft guns."""

    kind: str
    """Guns of one kind fire together."""
    strength: int
    sides: int
    shots: int
    """-1 for one at each target."""
    rounds: int
    targets: frozenset[str]
    overstacks: bool
    """Whether it may fire more shots than there are targets."""
    damages: bool
    """Whether a hit takes one hit point, not the whole unit."""
    silenced_by: frozenset[str]


class Stance(NamedTuple):
    """What a unit does on one side of a battle."""

    strength: int
    rolls: int
    terrain: int
    first_strike: bool
    suicide: bool
    gun: Gun | None


class Combatant(NamedTuple):
    """A type of unit in the hands of one power, with its technologies, on one terrain."""

    name: str
    power: str
    domain: Literal["land", "sea", "air"]
    cost: int
    movement: int
    hit_points: int
    attack: Stance
    defense: Stance
    marine: int
    bombard: int
    can_bombard: bool
    best_roll: bool
    """Whether only the best of its dice counts."""
    infrastructure: bool
    supporter: bool
    doubles_support: bool
    destroyer: bool
    evades: bool
    carrier: bool
    transport: bool
    combat_transport: bool
    cannot_target: frozenset[str]
    hidden_from: frozenset[str]
    """The units that can hit it only beside a destroyer."""

    def stance(self, attacking: bool) -> Stance:
        return self.attack if attacking else self.defense


class Support(NamedTuple):
    giver: str
    receivers: frozenset[str]
    powers: frozenset[str]
    """Whose units give it."""
    on_attack: bool
    on_defense: bool
    to_friends: bool
    to_enemies: bool
    dice: frozenset[str]
    """Among `strength`, `roll`, `aastrength` and `aaroll`."""
    bonus: int
    number: int
    bonus_type: str
    stack: int
    """How many of this bonus type one unit can get."""
    doubled_by_technology: bool


class Rules(NamedTuple):
    """The game's properties that bear on a battle."""

    dice_sides: int = 6
    low_luck: bool = False
    low_luck_guns: bool = False
    choose_gun_casualties: bool = False
    round_limit: int | None = None
    second_edition: bool = False
    """`WW2V2`: first strikers always fire first, and a destroyer only lets the hit fire back."""
    defenders_strike_first: bool = False
    bombarded_fire_back: bool = False
    defenceless_transports: bool = False
    partial_retreat: bool = False
    planes_leave_landings: bool = False
    hit_points_are_repaired: bool = False


class Troop(NamedTuple):
    """Some units that are alike."""

    unit: Combatant
    number: int
    arrival: Arrival = Arrival.OVERLAND
    damage: int = 0
    passengers: tuple[str, ...] = ()
    """What each of these planes drops."""


class Loss(NamedTuple):
    """One entry in an order of losses."""

    unit: str
    number: int | None = None


class Army(NamedTuple):
    troops: tuple[Troop, ...]
    losses: tuple[Loss, ...] = ()
    """Those that go first. The rest follow in TripleA's own order."""
    keeps_land_unit: bool = False


class Battle(NamedTuple):
    attacker: Army
    defender: Army
    rules: Rules
    supports: tuple[Support, ...] = ()
    """In the order in which the engine offers them."""
    bombarding: tuple[Troop, ...] = ()
    at_sea: bool = False
    retreat_after: int | None = None
