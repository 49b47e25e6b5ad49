"""Attachments as the engine holds them after parsing."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from houserules.game import legacy, vocabulary
from houserules.game.document import Element, GameDocument, children
from houserules.game.variables import Binding, Variables, uses_empty_element

_AA_MOVEMENT = ("canNotMoveDuringCombatMove",)
_SHORTHANDS = {
    "isFactory": ("canBeDamaged", "isInfrastructure", "canProduceUnits", "isConstruction"),
    "isAAmovement": _AA_MOVEMENT,
    "isAA": (
        "isAAforCombatOnly",
        "isAAforBombingThisUnitOnly",
        "isAAforFlyOverOnly",
        "isRocket",
        "isInfrastructure",
        *_AA_MOVEMENT,
    ),
}
_STACKING_LIMITS = ("movementLimit", "attackingLimit", "placementLimit")
_IMPLIED_BY = {
    "canEvade": ("isSub",),
    "isFirstStrike": ("isSub", "isSuicide"),
    "isSuicideOnAttack": ("isSuicide",),
}
_RIVALS = {
    "unitPlacementRestrictions": "unitPlacementOnlyAllowedIn",
    "unitPlacementOnlyAllowedIn": "unitPlacementRestrictions",
}
"""Two ways of writing one list, so each replaces the other."""
_EMPTIED_BY_A_BOOLEAN = ("canBeGivenByTerritoryTo", "changeUnitOwners")
_CONSTRUCTION_LIMITS = ("constructionsPerTerrPerTypePerTurn", "maxConstructionsPerTypePerTerr")


class WrittenOption(NamedTuple):
    name: str
    """With its first letter lowered and an old spelling mapped."""
    value: str
    """`count:value` where there is a count, with variables filled in."""
    element: Element


class AttachmentKey(NamedTuple):
    """A later attachment with the same key replaces an earlier one whole."""

    target_type: str
    target: str
    name: str


class Attachment:
    def __init__(self, element: Element, binding: Binding, variables: Variables) -> None:
        self.element = element
        self.binding = binding
        self._variables = variables
        name = element.get("name", "")
        target = element.get("attachTo") or element.get("attatchTo", "")
        if binding:
            name, target = variables.bound(name, binding), variables.bound(target, binding)
        self.name = legacy.respelled(name)
        self.target = target
        self.target_type = element.get("type") or "unitType"
        self.kind = legacy.respelled(element.get("javaClass", "").rpartition(".")[2])
        """The class without its package, such as `UnitAttachment`."""

    @property
    def key(self) -> AttachmentKey:
        return AttachmentKey(self.target_type, self.target, self.name)

    @cached_property
    def options(self) -> list[WrittenOption]:
        """Every option that the engine reads, in order, repeats included."""
        found = []
        has_variables, has_blank = bool(self._variables.lists), "" in self.binding.values()
        for element in children(self.element, "option"):
            read = _read(element.get("name"), element.get("value"), element.get("count"))
            if read is None:
                continue
            name, value = read
            if has_variables:
                if has_blank and uses_empty_element(value, self.binding):
                    continue
                if self.binding:
                    value = self._variables.bound(value, self.binding)
                value = legacy.option_value(name, self._variables.substitute(value))
            found.append(WrittenOption(name, value, element))
        return found

    @cached_property
    def settings(self) -> dict[str, list[str]]:
        """What each option ends up as: shorthands spelled out, repeats accumulated or replaced."""
        specs = vocabulary.options().get(self.kind, {})
        settings: dict[str, list[str]] = {}
        for option in self.options:
            for name, value in spelled_out(option):
                if value is None:
                    settings.pop(name, None)
                elif name in specs and specs[name].repeat != "replaces":
                    settings.setdefault(name, []).append(value)
                else:
                    settings[name] = [value]
        return settings

    def values(self, option: str) -> list[str]:
        return self.settings.get(option, [])

    def text(self, option: str) -> str:
        """The option's value, or its default."""
        if values := self.settings.get(option):
            return values[-1]
        spec = vocabulary.options().get(self.kind, {}).get(option)
        return spec.default if spec else ""

    def flag(self, option: str) -> bool:
        """Whether the option is on, by itself or through an older one such as `isSub`."""
        if self.text(option).lower() == "true":
            return True
        return option in _IMPLIED_BY and any(map(self.flag, _IMPLIED_BY[option]))

    def number(self, option: str) -> int:
        """The option as a number; a few, such as `isMarine`, also take true for 1."""
        number = integer(self.text(option))
        return int(self.flag(option)) if number is None else number

    def names(self, option: str) -> list[str]:
        """The parts of a colon-separated list, over all repeats."""
        return [name for value in self.values(option) for name in value.split(":") if name]

    def counts(self, option: str) -> dict[str, int]:
        """An option of the form `count:name:name`, by name. A missing count is 1."""
        spec = vocabulary.options().get(self.kind, {}).get(option)
        adds_up = spec is not None and spec.repeat == "accumulates"
        counts: dict[str, int] = {}
        for value in self.values(option):
            first, *rest = value.split(":")
            has_count = integer(first) is not None
            for name in rest if has_count else (first, *rest):
                earlier = counts.get(name, 0) if adds_up else 0
                counts[name] = earlier + (to_number(first) if has_count else 1)
        return counts


def read_attachments(document: GameDocument, variables: Variables) -> list[Attachment]:
    elements = document.find_all("attachmentList/attachment")
    variables.require_room_for(elements)
    return [
        Attachment(element, binding, variables)
        for element in elements
        for binding in variables.bindings(element)
    ]


@lru_cache(maxsize=16_384)
def _read(written: str | None, value: str | None, count: str | None) -> tuple[str, str] | None:
    """An option's name and value, or None if the engine skips it. Most options repeat."""
    if not written or not value or legacy.is_ignored(name := legacy.option_name(written), value):
        return None
    return name, legacy.option_value(name, f"{count}:{value}" if count else value)


def integer(text: str) -> int | None:
    """The number, if Java reads one here: 32 bits, and no spaces or underscores."""
    digits = text[1:] if text.startswith(("-", "+")) else text
    if not digits.isdecimal() or len(digits) > 100:
        return None
    return number if -(2**31) <= (number := int(text)) < 2**31 else None


def to_number(text: str | None, default: int = 0) -> int:
    """Reading forgives a bad number, so that `check` can report it along with all else."""
    number = integer(text or "")
    return default if number is None else number


def spelled_out(option: WrittenOption) -> Iterator[tuple[str, str | None]]:
    """What an option sets, with None for what it clears."""
    name, value, _ = option
    on = value.lower() == "true"
    if name == "isTwoHit":
        yield "hitPoints", "2" if on else "1"
    elif name in _SHORTHANDS:
        yield from ((implied, value) for implied in _SHORTHANDS[name])
        if name == "isFactory":
            yield "constructionType", "factory" if on else "none"
            yield from ((limit, "1" if on else "-1") for limit in _CONSTRUCTION_LIMITS)
        else:
            yield from (
                (limit, f"{2**31 - 1}:allied" if on else None) for limit in _STACKING_LIMITS
            )
    elif name == "production":
        yield from (("production", value), ("unitProduction", value))
    elif name == "productionOnly":
        yield "production", value
    elif name == "destroyedWhenCapturedFrom":
        whose = "" if value.startswith(("BY:", "FROM:")) else "FROM:"
        yield "destroyedWhenCapturedBy", whose + value
    elif name in _RIVALS:
        yield from ((_RIVALS[name], None), (name, value))
    elif name in _EMPTIED_BY_A_BOOLEAN and value.lower() in ("true", "false"):
        yield name, None
    else:
        yield name, value
