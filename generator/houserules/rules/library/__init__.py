"""Ready-made rules. Each is a plain function in the public language, as an author's would be."""

from houserules.rules.library.conversion import Convert
from houserules.rules.library.places import Captured, Homeland, KeepsGarrison
from houserules.rules.library.reminders import Reminder
from houserules.rules.library.scope import OnlyIn
from houserules.rules.library.scorching import Scorch, ScorchTerms
from houserules.rules.library.structures import CollateralDamage, UpgradeAtWar
from houserules.rules.library.tally import Tally
from houserules.rules.library.tokens import Recover
from houserules.rules.library.victory import Hold, Victory

__all__ = [
    "Captured",
    "CollateralDamage",
    "Convert",
    "Hold",
    "Homeland",
    "KeepsGarrison",
    "OnlyIn",
    "Recover",
    "Reminder",
    "Scorch",
    "ScorchTerms",
    "Tally",
    "UpgradeAtWar",
    "Victory",
]
