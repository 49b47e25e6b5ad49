"""How a battle ends, by the rules of the current TripleA. Only this package uses NumPy."""

from houserules.odds.fight.outcome import Outcome, lasting, orders_of_losses
from houserules.odds.fight.rounds import Result

__all__ = ["Outcome", "Result", "lasting", "orders_of_losses"]
