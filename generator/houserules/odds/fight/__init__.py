"""How a battle ends, by the rules of the current TripleA. Only this package uses NumPy."""

from houserules.odds.fight.outcome import Outcome, lasting, orders_of_losses
from houserules.odds.fight.rounds import BattleEnd

__all__ = ["BattleEnd", "Outcome", "lasting", "orders_of_losses"]
