"""Edits of the base game: its board, its set-up and its own rules."""

from houserules.rules.edits.setup import (
    GameProperty,
    SetOption,
    StartingMoney,
    StartingUnits,
    TerritoryValue,
)

__all__ = ["GameProperty", "SetOption", "StartingMoney", "StartingUnits", "TerritoryValue"]
