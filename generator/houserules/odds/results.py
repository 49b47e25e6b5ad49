"""What `odds` and `price` give."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class SideOdds:
    power: str
    technologies: tuple[str, ...]
    units: dict[str, int]
    """At the start, with the markers that triggers add."""
    order_of_losses: tuple[tuple[str, int], ...]
    """Units and how many of them, under fire that can hit them all."""
    survivors: dict[str, float]
    """The expected number of each unit."""
    units_left: tuple[float, ...]
    """The chance that none survives, that one does, and so on. Infrastructure is not counted."""
    ipc_lost: float


@dataclass(frozen=True, kw_only=True)
class Odds:
    """`attacker_wins`, `draw` and `defender_wins` add up to 1."""

    recipe: str
    game_name: str
    territory: str | None
    at_sea: bool
    low_luck: bool
    attacker_wins: float
    """The attacker has units left in the battle, and the defender none."""
    draw: float
    defender_wins: float
    takes_territory: float
    """The attacker wins on land, with a land unit left."""
    stalemate: float
    """The part of `draw` in which both sides have units left."""
    retreats: float
    """The part of `defender_wins` in which the attacker withdraws."""
    ipc_swing: float
    """What the defender can expect to lose, less what the attacker can."""
    attacker: SideOdds
    defender: SideOdds
    markers: dict[str, int]
    """Those of the attacker's units that triggers add."""
    notes: tuple[str, ...]
    """What was changed in the question, and what else may bear on the real battle."""
    messages: tuple[str, ...]
    """Which base was used, and which rule sets were added or left out."""


@dataclass(frozen=True, kw_only=True)
class UnitPrice:
    unit: str
    power: str
    status: Literal["new", "changed", "unchanged"]
    cost: float | None
    """In IPCs. None if it is never on sale."""
    break_even: dict[str, float]
    """By situation: `attack`, `defence`, `landing`, `drop`, `against_landing`, `sea_attack` and
    `sea_defence`. Those that it cannot be in are left out."""
    base_cost: float | None
    base_break_even: dict[str, float]
    """The same in the base game."""


@dataclass(frozen=True, kw_only=True)
class Yardstick:
    """The even battle to which each unit is added."""

    power: str
    at_sea: bool
    attack: dict[str, int]
    defend: dict[str, int]


@dataclass(frozen=True, kw_only=True)
class ChangedAttack:
    attacker: str
    territory: str
    attack: dict[str, int]
    landed: dict[str, int]
    bombard: dict[str, int]
    base_wins: float
    """The attacker's chance in the base game, with as many units."""
    wins: float


@dataclass(frozen=True, kw_only=True)
class Pricing:
    recipe: str
    game_name: str
    units: tuple[UnitPrice, ...]
    yardsticks: tuple[Yardstick, ...]
    attacks: tuple[ChangedAttack, ...]
    """Those of the first round's possible attacks whose odds change, the greatest change first."""
    attacks_compared: int
    left_out: tuple[str, ...]
    """What the figures take no account of."""
    messages: tuple[str, ...]
