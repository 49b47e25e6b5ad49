"""How a battle ends, by the rules of the current TripleA. Only this package uses NumPy."""

from houserules.odds.fight.outcome import Outcome
from houserules.odds.fight.rounds import Result

__all__ = ["Outcome", "Result"]
