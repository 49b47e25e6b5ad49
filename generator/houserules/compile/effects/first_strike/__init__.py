"""Fire before the first round. Importing a module registers its encoders."""

from houserules.compile.effects.first_strike import beach, stealth, volleys

__all__ = ["beach", "stealth", "volleys"]
