"""Factories, bases and other structures. Importing a module registers its encoders."""

from houserules.compile.effects.facilities import (
    building,
    collateral,
    damage,
    movement,
    scorching,
    upgrades,
)

__all__ = ["building", "collateral", "damage", "movement", "scorching", "upgrades"]
