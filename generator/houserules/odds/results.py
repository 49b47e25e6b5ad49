"""What `odds` gives."""

from dataclasses import dataclass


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
