"""New kinds of unit, and the ways in which a rule can name units."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from pathlib import Path
from typing import ClassVar

from houserules.rules.declaration import Declaration
from houserules.rules.roles import Role, Selection, Selector


class Unit(Declaration, Selection):
    """What all new units have.

    `icon` is the name of an emblem, or an image file beside the rule file. `roles` are the roles
    by which other rules find it. `options` sets any other engine option by name.
    """

    domain: ClassVar[str]

    name: str
    _: KW_ONLY
    cost: int | None = None
    attack: int = 0
    defense: int = 0
    movement: int = 0
    hit_points: int = 1
    title: str | None = None
    icon: str | Path | None = None
    roles: Sequence[Role] = ()
    options: Mapping[str, bool | int | str] = {}

    def validate(self) -> None:
        # The name becomes a file name, and a part of the engine's colon-separated lists.
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,63}", self.name):
            raise self.origin.error(
                f"'{self.name}' cannot name a unit",
                "Use ASCII letters, digits, '_' and '-', and start with a letter. "
                "Its title= can be any text.",
            )
        self.require_at_least(0, "cost", "attack", "defense", "movement")
        self.require_at_least(1, "hit_points")


class LandUnit(Unit):
    """A land unit. On a transport it takes as much room as the unit that it is sold with."""

    domain: ClassVar[str] = "land"

    _: KW_ONLY
    movement: int = 1
    blitz: bool = False


class SeaUnit(Unit):
    """A ship. `carries` counts infantry, and `aircraft` counts fighters on its deck."""

    domain: ClassVar[str] = "sea"

    _: KW_ONLY
    movement: int = 2
    bombards: bool = False
    carries: int = 0
    aircraft: int = 0


class AirUnit(Unit):
    """An aircraft. `bombs` lets it make strategic bombing raids."""

    domain: ClassVar[str] = "air"

    _: KW_ONLY
    movement: int = 4
    lands_on_carriers: bool = False
    bombs: bool = False


class Structure(Unit):
    """A building. It needs no factory to be placed, and is captured with its territory."""

    domain: ClassVar[str] = "structure"

    _: KW_ONLY
    per_territory: int = 1

    def validate(self) -> None:
        super().validate()
        self.require_at_least(1, "per_territory")


Units = str | Selector | Unit | Sequence[str | Selector | Unit]
"""Units by the game's own names, by role, or new ones."""
