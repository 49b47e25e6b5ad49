"""The icon files that TripleA asks for when it draws a unit. It never tries a shorter name."""

import math
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from houserules.game import vocabulary
from houserules.game.attachments import to_number
from houserules.game.changes import changes
from houserules.game.engines import Engine
from houserules.game.view import Game

NEUTRAL = "Neutral"
"""The owner of a unit that no player owns."""

BOMBING_DAMAGES_UNITS = "Damage From Bombing Done To Units Instead Of Territories"
_TECHNOLOGY_PLACES = (("_rockets",), ("_r",), ("_lr",), ("_jp", "_hb"), ("_ss",), ("_it",))
_ANTI_AIR = ("isAAforCombatOnly", "isAAforBombingThisUnitOnly", "isAAforFlyOverOnly")


class Icon(NamedTuple):
    unit: str
    suffixes: tuple[str, ...]

    @property
    def stem(self) -> str:
        stem = self.unit + "".join(self.suffixes)
        return stem.replace("aaGun_rockets", "rockets") if self.unit == "aaGun" else stem

    def file(self, player: str) -> str:
        return f"units/{player}/{self.stem}.png"

    def comes_with_engine(self, player: str, engine: Engine | None = None) -> bool:
        """With this version of TripleA, or else with every version."""
        engines = [engine] if engine else Engine
        return all(self.file(player) in vocabulary.assets(each) for each in engines)


class _OptionHistory:
    """Every value that each option of a unit ever has."""

    def __init__(self, settings: Mapping[str, list[str]]) -> None:
        self._values = {option: list(values) for option, values in settings.items()}

    def add(self, option: str, value: str) -> None:
        # An option that was never set starts out empty, and so off.
        self._values.setdefault(option, [""]).append(value)

    def on(self, *names: str) -> bool:
        return any(value.lower() == "true" for name in names for value in self._of(name))

    def off(self, name: str) -> bool:
        return any(value.lower() != "true" for value in self._of(name))

    def numbers(self, name: str, default: int = 0) -> list[int]:
        return [to_number(value, default) for value in self._of(name)]

    def _of(self, name: str) -> list[str]:
        return self._values.get(name) or [""]


def unit_icons(game: Game, *, any_settings: bool = False) -> dict[str, list[Icon]]:
    """Each unit's icons under every technology, and whatever triggers may make of the unit.

    `any_settings` adds those that are less likely: for when players switch bombing damage on or
    edit damage in, or a technology lends strength to a unit that has none.
    """
    options = _unit_options(game)
    bombing = game.is_on(BOMBING_DAMAGES_UNITS) and (
        any(own.on("isStrategicBomber", "isRocket") for own in options.values())
        or any(max(own.numbers("whenCapturedSustainsDamage")) for own in options.values())
        or any(to_number(placed.element.get("unitDamage")) for placed in game.placements)
    )
    icons = {}
    for name, own in options.items():
        damage = ["", *_damage_suffixes(own, bombing, any_settings)]
        rows = product(*_technology_suffixes(name, own, any_settings), damage)
        icons[name] = [Icon(name, tuple(filter(None, row))) for row in rows]
    return icons


def _unit_options(game: Game) -> dict[str, _OptionHistory]:
    units = {name: game.unit(name) for name in game.units}
    options = {name: _OptionHistory(unit.settings if unit else {}) for name, unit in units.items()}
    for trigger in game.attachments_of("TriggerAttachment"):
        for change in changes(trigger) if "unitProperty" in trigger.settings else ():
            for key in change.attachments:
                if key.name == "unitAttachment" and key.target in options:
                    options[key.target].add(change.option, change.value)
    if "battleship" in options and game.is_on("Two hit battleship"):
        options["battleship"].add("hitPoints", "2")
    return options


def _technology_suffixes(
    name: str, unit: _OptionHistory, any_settings: bool
) -> list[tuple[str, ...]]:
    """For each place in the file's name, what may stand there."""
    if name.endswith(("_hit", "_disabled")):
        return []
    fights = any_settings or max(unit.numbers("attack") + unit.numbers("defense")) > 0
    submerges = unit.on("isSub") or (unit.on("isFirstStrike") and unit.on("canEvade"))
    applies = {
        "_rockets": unit.on("isRocket"),
        "_r": unit.on(*_ANTI_AIR),
        "_lr": unit.on("isAir"),
        "_jp": unit.on("isAir") and fights and unit.off("isStrategicBomber"),
        "_hb": unit.on("isAir") and unit.on("isStrategicBomber"),
        "_ss": fights and submerges,
        "_it": unit.on("canProduceUnits") or name == "factory",
    }
    return [("", *filter(applies.__getitem__, place)) for place in _TECHNOLOGY_PLACES]


def _damage_suffixes(unit: _OptionHistory, bombing: bool, any_settings: bool) -> Iterator[str]:
    """A bombed unit is `_hit` up to its `maxOperationalDamage`, and `_disabled` beyond it."""
    limits = unit.numbers("maxOperationalDamage", -1)
    if any_settings:
        hit = unit.on("canBeDamaged")
        disabled = hit and max(limits) >= 0
    else:
        most = _most_damage_survived(unit) if bombing and unit.on("canBeDamaged") else 0
        hit = most > 0 and any(limits)
        disabled = any(0 <= limit < most for limit in limits)
    if hit or max(unit.numbers("hitPoints")) > 1:
        yield "_hit"
    if disabled:
        yield "_disabled"


def _most_damage_survived(unit: _OptionHistory) -> float:
    if unit.on("canProduceUnits") and min(unit.numbers("canProduceXUnits", -1)) < 0:
        return math.inf  # Its maxDamage is multiplied by its territory's production.
    return max(unit.numbers("maxDamage", 2)) - (not unit.off("canDieFromReachingMaxDamage"))
