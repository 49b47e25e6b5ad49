"""The base's units, and the questions by which each role is told."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from houserules.game import Attachment, Game

Finder = Callable[["RoleResolver"], list[str]]


class RoleResolver:
    def __init__(
        self, game: Game, finders: Mapping[str, Finder], chosen: Mapping[str, Sequence[str]]
    ) -> None:
        self.game = game
        self.options = {name: unit for name in game.units if (unit := game.unit(name))}
        self._finders = finders
        self._filled = {
            role: [unit for unit in units if unit in self.options] for role, units in chosen.items()
        }

    def units(self, role: str) -> list[str]:
        if role not in self._filled:
            self._filled[role] = self._finders[role](self) if role in self._finders else []
        return self._filled[role]

    def where(
        self,
        test: Callable[[Attachment], object],
        among: str | None = None,
        *,
        but: Iterable[str] = (),
    ) -> list[str]:
        """The units that pass a test: all, or those of one role, `but` not those of some others."""
        taken = {unit for role in but for unit in self.units(role)}
        names = self.options if among is None else self.units(among)
        return [name for name in names if name not in taken and test(self.options[name])]

    @cached_property
    def supported_by(self) -> dict[str, dict[str, int]]:
        """For each giver, the units whose attack it lifts, and how many at a time."""
        old_style = self.where(lambda unit: unit.flag("artillerySupportable"))
        found = {
            gun: dict.fromkeys(old_style, 1) for gun in self.where(lambda u: u.flag("artillery"))
        }
        for support in self.game.attachments_of("UnitSupportAttachment"):
            if (
                "offence" in support.text("side").lower()
                and "allied" in support.text("faction").lower()
                and support.number("bonus") > 0
            ):
                receivers = dict.fromkeys(support.names("unitType"), support.number("number"))
                found.setdefault(support.target, {}).update(receivers)
        return found


def is_land(unit: Attachment) -> bool:
    return not unit.flag("isAir") and not unit.flag("isSea")


def attacks(unit: Attachment) -> bool:
    """Whether it is a fighting unit, rather than equipment or ammunition."""
    return (
        unit.number("attack") > 0
        and unit.number("movement") > 0
        and not unit.flag("isInfrastructure")
        and not unit.flag("isSuicideOnAttack")
    )


def called(unit: Attachment, pattern: str) -> bool:
    """Whether the unit's name matches, once written as lower-case words with spaces between."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", unit.target).lower().strip()
    return re.search(pattern, words) is not None
