"""The situations in which a unit is priced."""

from typing import NamedTuple

from houserules.odds.battle import Arrival


class Engagement(NamedTuple):
    key: str
    title: str
    attacking: bool
    at_sea: bool = False
    army_lands: bool = False
    """Whether the attacking army comes from ships."""
    arrival: Arrival = Arrival.OVERLAND
    """How the unit itself comes."""


ATTACK = Engagement("attack", "Attack", attacking=True)
SITUATIONS = (
    ATTACK,
    Engagement("defence", "Defence", attacking=False),
    Engagement("landing", "Landing", attacking=True, army_lands=True, arrival=Arrival.LANDED),
    Engagement("drop", "Drop", attacking=True, arrival=Arrival.DROPPED),
    Engagement("against_landing", "Against landing", attacking=False, army_lands=True),
    Engagement("sea_attack", "Sea attack", attacking=True, at_sea=True),
    Engagement("sea_defence", "Sea defence", attacking=False, at_sea=True),
)
