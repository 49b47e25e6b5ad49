"""The language of scenarios: short plays that show a clause at work in the real engine."""

from houserules.engine.records import HIT, MISS
from houserules.proof.attacks import Attack, fight_out, launch
from houserules.proof.log import Log
from houserules.proof.places import Spot
from houserules.proof.scenario import scenario
from houserules.proof.table import Table

__all__ = ["HIT", "MISS", "Attack", "Log", "Spot", "Table", "fight_out", "launch", "scenario"]
