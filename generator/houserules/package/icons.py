"""The unit icons that a build needs and its base does not have."""

import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.game.attachments import to_number
from houserules.game.icons import NEUTRAL, Icon, unit_icons
from houserules.model.report import Compilation, NewUnit
from houserules.package.art.icons import badge_icon, draw_icon, fit_icon
from houserules.package.display import for_sale

_USUAL_SIDE = 48
_LARGEST_SIDE = 512


class IconMaker:
    def __init__(
        self, compilation: Compilation, art: Mapping[str, bytes], settings: Mapping[str, str]
    ) -> None:
        """`art` is the base's files, and `settings` its `map.properties`."""
        self._compilation = compilation
        self._art = art
        self._settings = settings
        self._players = list(dict.fromkeys((*compilation.game.players, NEUTRAL)))
        self._size = self._side("units.width"), self._side("units.height")

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Any player may come to own a new unit: by capture, by a trigger or in Edit Mode."""
        if self._compilation.units:
            icons = unit_icons(self._compilation.game, any_settings=True)
            for unit in self._compilation.units:
                for player in self._players:
                    for icon in icons[unit.name]:
                        yield icon.file(player), self._new_icon(unit, icon, player)
        for player, icon in self._newly_needed():
            if (picture := self._base_icon(icon, player)) is not None:
                yield icon.file(player), picture

    def _newly_needed(self) -> Iterator[tuple[str, Icon]]:
        """The base's units in a state, or with an owner, that only the rules make possible."""
        base, game = self._compilation.base, self._compilation.game
        before, after = unit_icons(base), unit_icons(game)
        gained = _holdings(game) - _holdings(base)
        for unit, icons in before.items():
            for player in self._players:
                known = () if (player, unit) in gained else icons
                yield from ((player, icon) for icon in after.get(unit, ()) if icon not in known)

    def _new_icon(self, unit: NewUnit, icon: Icon, player: str) -> bytes:
        colour = self._colour(player)
        try:
            if isinstance(unit.icon, Path):
                return fit_icon(
                    unit.icon,
                    colour=colour,
                    domain=unit.domain,
                    suffixes=icon.suffixes,
                    size=self._size,
                )
            return self._drawn(icon, unit.domain, unit.icon, player)
        except HouseRulesError as error:
            clauses = (c for rules in self._compilation.rulesets for c in rules.clauses)
            origin = next(clause.origin for clause in clauses if clause.id == unit.clause)
            message = f"{error.path}: {error.message}" if error.path else error.message
            raise origin.error(message, error.hint) from error

    def _base_icon(self, icon: Icon, player: str) -> bytes | None:
        """The map's own nearest picture with a badge on it, unless there already is one."""
        if icon.file(player) in self._art:
            return None
        for kept in range(len(icon.suffixes), -1, -1):
            plainer = Icon(icon.unit, icon.suffixes[:kept])
            for file in (plainer.file(player), f"units/{plainer.stem}.png"):
                if file in self._art:
                    return badge_icon(self._art[file], icon.suffixes[kept:], origin=file)
        if icon.comes_with_engine(player):
            return None
        return self._drawn(icon, _domain(self._compilation.game, icon.unit), None, player)

    def _drawn(self, icon: Icon, domain: str, emblem: str | None, player: str) -> bytes:
        return draw_icon(
            name=icon.unit,
            domain=domain,
            emblem=emblem,
            colour=self._colour(player),
            suffixes=icon.suffixes,
            size=self._size,
        )

    def _colour(self, player: str) -> str:
        given = re.match("#?([0-9A-Fa-f]{6})", self._settings.get(f"color.{player}", ""))
        return given[1] if given else f"{zlib.crc32(player.encode()) & 0xFFFFFF:06X}"

    def _side(self, key: str) -> int:
        side = to_number(self._settings.get(key))
        return side if 0 < side <= _LARGEST_SIDE else _USUAL_SIDE


def _holdings(game: Game) -> set[tuple[str, str]]:
    """The units that each player starts with or can buy."""
    held = {(placed.owner or NEUTRAL, placed.unit) for placed in game.placements}
    sold, frontiers = for_sale(game), game.player_frontiers.items()
    return held | {(player, unit) for player, own in frontiers for at, unit in sold if at == own}


def _domain(game: Game, unit: str) -> str:
    attachment = game.unit(unit)
    domains = {"isSea": "sea", "isAir": "air", "isConstruction": "structure"}
    return next((d for flag, d in domains.items() if attachment and attachment.flag(flag)), "land")
