"""The plain data that passes between the engine's process and ours."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

HIT = 1
MISS = 1000
"""Stands for the highest face of whatever die is rolled."""

Counts = Mapping[str, int]
Faces = int | Sequence[int]
"""One face for every die, or the faces of the first dice in order."""
Script = Faces | Mapping[int, Faces]
"""Faces for a whole battle, or by combat round."""
Ending = Literal["retreat", "win", "lose"]
Ai = Literal["weak", "fast"]
FireKind = Literal["normal", "first strike", "bombardment", "anti-aircraft"]


class Orders(NamedTuple):
    """How battles are to go. Dice that no script covers miss."""

    rounds: int = 1
    then: Ending = "retreat"
    attacker: Script = MISS
    defender: Script = MISS
    casualties: Sequence[str] = ()
    where: str | None = None
    """The one territory that these orders are for."""
    intercept: bool = False
    scramble: bool = False


class Piece(NamedTuple):
    """One unit on the board."""

    type: str
    owner: str
    hits: int
    damage: int
    carried_by: str | None


class PurchaseLine(NamedTuple):
    """One line of the purchase panel."""

    unit: str
    quantity: int
    price: int


class ActionButton(NamedTuple):
    """One button of the actions or politics panel."""

    name: str
    label: str


class Roll(NamedTuple):
    """A die rolled outside the rounds of a battle."""

    sides: int
    face: int
    purpose: str
    succeeds_at: int | None = None
    """For a roll against a `chance`, the highest face that succeeds, as the engine reports it."""


class Message(NamedTuple):
    text: str


class HistoryLine(NamedTuple):
    """A line of the game's history, without the details under it."""

    text: str


class Volley(NamedTuple):
    """One group of units firing once."""

    territory: str | None
    """None for fire at aircraft that fly over."""
    round: int
    by_attacker: bool
    kind: FireKind
    strengths: Mapping[str, tuple[int, ...]]
    """For each unit type, the strength of each of its shots. Empty for anti-aircraft fire."""
    rolled_at: tuple[int, ...]
    """The strength of each die that was really rolled."""
    hits: int


class RetreatOffer(NamedTuple):
    territory: str
    round: int
    by_attacker: bool
    destinations: tuple[str, ...]


class CasualtyChoice(NamedTuple):
    territory: str
    chooser: str
    among: tuple[str, ...]


Event = Roll | Message | HistoryLine | Volley | RetreatOffer | CasualtyChoice


class Played(NamedTuple):
    """What a computer player did in one step."""

    moves: int = 0
    stumble: str | None = None
    """How its own planning broke down, if it did."""


class Position(NamedTuple):
    """Where the game stands in its sequence of steps."""

    round: int
    step: int
    started: bool
