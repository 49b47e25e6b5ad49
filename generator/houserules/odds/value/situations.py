"""The situations in which a unit is priced."""

from typing import NamedTuple

from houserules.odds.battle import Arrival


class Situation(NamedTuple):
    key: str
    title: str
    attacking: bool
    at_sea: bool = False
    army_lands: bool = False
    """Whether the attacking army comes from ships."""
    arrival: Arrival = Arrival.OVERLAND
    """How the unit itself comes."""


ATTACK = Situation("attack", "Attack", attacking=True)
SITUATIONS = (
    ATTACK,
    Situation("defence", "Defence", attacking=False),
    Situation("landing", "Landing", attacking=True, army_lands=True, arrival=Arrival.LANDED),
    Situation("drop", "Drop", attacking=True, arrival=Arrival.DROPPED),
    Situation("against_landing", "Against landing", attacking=False, army_lands=True),
    Situation("sea_attack", "Sea attack", attacking=True, at_sea=True),
    Situation("sea_defence", "Sea defence", attacking=False, at_sea=True),
)
