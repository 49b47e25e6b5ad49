"""Attachments as the engine holds them after parsing."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from houserules.game import legacy, vocabulary
from houserules.game.document import Element, GameDocument, children
from houserules.game.variables import Binding, Variables, bound, uses_empty_element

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
_CONSTRUCTION_LIMITS = ("constructionsPerTerrPerTypePerTurn", "maxConstructionsPerTypePerTerr")


class Option(NamedTuple):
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
        self.name = legacy.respelled(bound(element.get("name", ""), binding))
        self.target = bound(element.get("attachTo") or element.get("attatchTo", ""), binding)
        self.target_type = element.get("type", "unitType")
        self.kind = legacy.respelled(element.get("javaClass", "").rpartition(".")[2])
        """The class without its package, such as `UnitAttachment`."""

    @property
    def key(self) -> AttachmentKey:
        return AttachmentKey(self.target_type, self.target, self.name)

    @cached_property
    def options(self) -> list[Option]:
        """Every option that the engine reads, in order, repeats included."""
        found = []
        for element in children(self.element, "option"):
            written, value = element.get("name"), element.get("value")
            if written is None or value is None:
                continue
            name = legacy.option_name(written)
            if legacy.is_ignored(name, value):
                continue
            if count := element.get("count"):
                value = f"{count}:{value}"
            if self.binding:
                if uses_empty_element(value, self.binding):
                    continue
                value = bound(value, self.binding)
            value = legacy.option_value(name, self._variables.substitute(value))
            found.append(Option(name, value, element))
        return found

    @cached_property
    def settings(self) -> dict[str, list[str]]:
        """What each option ends up as: shorthands spelled out, repeats accumulated or replaced."""
        specs = vocabulary.options().get(self.kind, {})
        settings: dict[str, list[str]] = {}
        for option in self.options:
            for name, value in _spelled_out(option):
                if name in specs and specs[name].repeat != "replaces":
                    settings.setdefault(name, []).append(value)
                else:
                    settings[name] = [value]
        return settings

    def values(self, option: str) -> list[str]:
        return self.settings.get(option, [])

    def text(self, option: str) -> str:
        """The option's value, or its default."""
        if values := self.values(option):
            return values[-1]
        spec = vocabulary.options().get(self.kind, {}).get(option)
        return spec.default if spec else ""

    def flag(self, option: str) -> bool:
        return self.text(option).lower() == "true"

    def number(self, option: str) -> int:
        """The option as a number; a few, such as `isMarine`, also take true for 1."""
        return to_number(self.text(option), int(self.flag(option)))

    def names(self, option: str) -> list[str]:
        """The parts of a colon-separated list, over all repeats."""
        return [name for value in self.values(option) for name in value.split(":") if name]

    def counts(self, option: str) -> dict[str, int]:
        """An option of the form `count:name:name`, by name. A missing count is 1."""
        counts = {}
        for value in self.values(option):
            first, *rest = value.split(":")
            has_count = first.lstrip("-").isdecimal()
            for name in rest if has_count else (first, *rest):
                counts[name] = to_number(first) if has_count else 1
        return counts


def read_attachments(document: GameDocument) -> list[Attachment]:
    variables = Variables(document)
    return [
        Attachment(element, binding, variables)
        for element in document.find_all("attachmentList/attachment")
        for binding in variables.bindings(element)
    ]


def to_number(text: str | None, default: int = 0) -> int:
    """Reading forgives a bad number, so that `check` can report it along with all else."""
    try:
        return int(text or "")
    except ValueError:
        return default


def _spelled_out(option: Option) -> Iterator[tuple[str, str]]:
    name, value, _ = option
    on = value.lower() == "true"
    if name == "isTwoHit":
        yield "hitPoints", "2" if on else "1"
    elif name in _SHORTHANDS:
        yield from ((implied, value) for implied in _SHORTHANDS[name])
        if name == "isFactory":
            yield "constructionType", "factory" if on else "none"
            yield from ((limit, "1" if on else "-1") for limit in _CONSTRUCTION_LIMITS)
        elif on:
            limits = ("movementLimit", "attackingLimit", "placementLimit")
            yield from ((limit, f"{2**31 - 1}:allied") for limit in limits)
    elif name == "production":
        yield from (("production", value), ("unitProduction", value))
    elif name == "productionOnly":
        yield "production", value
    else:
        yield name, value
