"""The unit icons that a build needs and its base does not have."""

import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from houserules.check.subject import Subject
from houserules.check.supply import Supply
from houserules.errors import HouseRulesError
from houserules.game import Engine, Game
from houserules.game.attachments import to_number
from houserules.game.icons import NEUTRAL, Icon, unit_icons
from houserules.model.report import Compilation, NewUnit
from houserules.notes import picture_name
from houserules.package.art.remembered import Remembered
from houserules.package.art.tint import Tint
from houserules.package.display import UNTOUCHED_ICONS

if TYPE_CHECKING:
    from houserules.package.art import icons as painter
else:
    painter = Remembered("icons")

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
        self._supply = _supply(compilation.game, compilation)
        self._icons = unit_icons(compilation.game)

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Any player may come to own a new unit: by capture, by a trigger or in Edit Mode."""
        game = self._compilation.game
        if self._compilation.units:
            icons = unit_icons(game, any_settings=True)
            for unit in self._compilation.units:
                for player in self._players:
                    for icon in icons[unit.name]:
                        if not self._is_the_engines(unit, icon, player):
                            yield icon.file(player), self._new_icon(unit, icon, player)
                buyers = (p for p in self._players if p in self._supply.sold[unit.name])
                shown = self._new_icon(unit, Icon(unit.name, ()), next(buyers, self._players[0]))
                yield f"doc/images/{picture_name(unit.name)}", shown
        for player, icon in dict.fromkeys((*self._newly_needed(), *self._captured())):
            if (picture := self._base_icon(icon, player)) is not None:
                yield icon.file(player), picture

    def _is_the_engines(self, unit: NewUnit, icon: Icon, player: str) -> bool:
        """A unit such as the marine has a picture in TripleA itself, which ours would hide."""
        is_left_open = unit.icon is None and unit.badge is None and not self._nearest(icon, player)
        return is_left_open and icon.comes_with_engine(player)

    def _newly_needed(self) -> Iterator[tuple[str, Icon]]:
        """The base's units in a state, or with an owner, that only the rules make possible."""
        base = self._compilation.base
        before, after = unit_icons(base), self._icons
        earlier = _supply(base, self._compilation)
        for unit, icons in before.items():
            gained = self._supply.owners(unit) - earlier.owners(unit)
            for player in self._players:
                known = () if player in gained else icons
                yield from ((player, icon) for icon in after.get(unit, ()) if icon not in known)

    def _captured(self) -> Iterator[tuple[str, Icon]]:
        """What a player can capture, in each state that the map has a picture of for anyone."""
        supply, icons = self._supply, self._icons
        for unit in self._compilation.base.units:
            if owners := supply.captured[unit] | supply.made[unit]:
                for icon in icons.get(unit, ()):
                    if not icon.suffixes or any(icon.file(p) in self._art for p in self._players):
                        yield from ((player, icon) for player in self._players if player in owners)

    def _new_icon(self, unit: NewUnit, icon: Icon, player: str) -> bytes:
        colour = self._colour(player)
        try:
            if isinstance(unit.icon, Path):
                return painter.fit_icon(
                    _own_picture(unit.icon),
                    origin=str(unit.icon),
                    colour=colour,
                    domain=unit.domain,
                    suffixes=icon.suffixes,
                    size=self._size,
                    badge=unit.badge,
                )
            if unit.icon is None and (found := self._nearest(icon, player)):
                file, suffixes = found
                own = self._art[file]
                return painter.badge_icon(own, suffixes, origin=file) if suffixes else own
            model = self._model(unit)
            if model and (found := self._nearest(Icon(model, icon.suffixes), player)):
                file, suffixes = found
                return painter.derive_icon(
                    self._art[file],
                    origin=file,
                    name=unit.name,
                    emblem=unit.icon,
                    look=self._look(model, player),
                    suffixes=suffixes,
                    badge=unit.badge,
                )
            return self._drawn(icon, unit.domain, unit.icon, player, unit.badge)
        except HouseRulesError as error:
            clauses = (c for rules in self._compilation.rulesets for c in rules.clauses)
            origin = next(clause.origin for clause in clauses if clause.id == unit.clause)
            message = f"{error.path}: {error.message}" if error.path else error.message
            raise origin.error(message, error.hint) from error

    def _model(self, unit: NewUnit) -> str | None:
        """Structures are too unlike each other: a fort drawn as a factory would mislead."""
        alike = unit.model and _domain(self._compilation.game, unit.model) == unit.domain
        return unit.model if alike and unit.domain != "structure" else None

    def _base_icon(self, icon: Icon, player: str) -> bytes | None:
        """The map's own nearest picture with a badge on it, unless there already is one."""
        if icon.file(player) in self._art:
            return None
        if found := self._nearest(icon, player):
            file, suffixes = found
            if not suffixes and self._compilation.target.engine is not Engine.V1_9:
                return None  # later versions find a picture that all players share
            return painter.badge_icon(self._art[file], suffixes, origin=file)
        if icon.comes_with_engine(player):
            return None
        for other in self._players:
            if found := self._nearest(icon, other):
                file, suffixes = found
                colour = self._colour(player)
                return painter.badge_icon(self._art[file], suffixes, origin=file, colour=colour)
        return self._drawn(icon, _domain(self._compilation.game, icon.unit), None, player)

    def _nearest(self, icon: Icon, player: str) -> tuple[str, tuple[str, ...]] | None:
        """The map's file that shows most of this state, and the suffixes that it leaves out."""
        for kept in range(len(icon.suffixes), -1, -1):
            plainer = Icon(icon.unit, icon.suffixes[:kept])
            for file in (plainer.file(player), f"units/{plainer.stem}.png"):
                if file in self._art:
                    return file, icon.suffixes[kept:]
        return None

    def _look(self, model: str, player: str) -> Tint:
        """What TripleA does to the model's picture. It would mirror our badges too."""
        if model in self._settings.get(UNTOUCHED_ICONS, "").split(","):
            return Tint()
        colour, brightness, mirrored = (
            self._settings.get(f"units.transform.{change}.{player}", "")
            for change in ("color", "brightness", "flip")
        )
        return Tint(_hexadecimal(colour), to_number(brightness), mirrored.lower() == "true")

    def _drawn(
        self, icon: Icon, domain: str, emblem: str | None, player: str, badge: str | None = None
    ) -> bytes:
        return painter.draw_icon(
            name=icon.unit,
            domain=domain,
            emblem=emblem,
            colour=self._colour(player),
            suffixes=icon.suffixes,
            size=self._size,
            badge=badge,
        )

    def _colour(self, player: str) -> str:
        given = _hexadecimal(self._settings.get(f"color.{player}", ""))
        return given or f"{zlib.crc32(player.encode()) & 0xFFFFFF:06X}"

    def _side(self, key: str) -> int:
        side = to_number(self._settings.get(key))
        return side if 0 < side <= _LARGEST_SIDE else _USUAL_SIDE


def _own_picture(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise HouseRulesError(f"Cannot read this icon: {error.strerror}.", path=path) from None


def _hexadecimal(colour: str) -> str | None:
    given = re.match("#?([0-9A-Fa-f]{6})", colour)
    return given[1] if given else None


def _supply(game: Game, compilation: Compilation) -> Supply:
    return Supply(Subject(game, compilation.target.engine))


def _domain(game: Game, unit: str) -> str:
    attachment = game.unit(unit)
    domains = {"isSea": "sea", "isAir": "air", "isConstruction": "structure"}
    return next((d for flag, d in domains.items() if attachment and attachment.flag(flag)), "land")
