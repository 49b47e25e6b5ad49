"""Attachments that are yet to be written, and the values that their options take."""

from collections.abc import Mapping
from typing import TypeAlias

from houserules.game import AttachmentKey

Scalar: TypeAlias = bool | int | str
Counted: TypeAlias = tuple[Scalar, Scalar]
"""A value and its `count`."""
OptionValue: TypeAlias = (
    Scalar | Counted | list[str] | list[Counted] | list[Scalar | Counted] | None
)
"""A list repeats the option, and None leaves it out."""
Row: TypeAlias = tuple[str, str, str | None]

TARGET_TYPES = {
    "UnitAttachment": "unitType",
    "UnitSupportAttachment": "unitType",
    "TerritoryAttachment": "territory",
    "CanalAttachment": "territory",
    "TerritoryEffectAttachment": "territoryEffect",
    "TechAbilityAttachment": "technology",
    "RelationshipTypeAttachment": "relationship",
}


class Part:
    __slots__ = ("kind", "name", "options", "target", "target_type")

    def __init__(self, kind: str, target: str, name: str) -> None:
        self.kind = kind
        self.target = target
        self.target_type = TARGET_TYPES.get(kind, "player")
        self.name = name
        self.options: list[Row] = []

    @property
    def key(self) -> AttachmentKey:
        return AttachmentKey(self.target_type, self.target, self.name)

    def add(self, **options: OptionValue) -> "Part":
        self.options += rows(options)
        return self


def rows(options: Mapping[str, OptionValue]) -> list[Row]:
    return [
        (name, text_of(value[0]), text_of(value[1]))
        if isinstance(value, tuple)
        else (name, text_of(value), None)
        for name, given in options.items()
        for value in (given if isinstance(given, list) else (given,))
        if value is not None
    ]


def text_of(value: Scalar) -> str:
    return "true" if value is True else "false" if value is False else str(value)


def standard_key(kind: str, target: str) -> AttachmentKey:
    """The attachment that the engine looks up by its fixed name, such as `unitAttachment`."""
    return AttachmentKey(TARGET_TYPES.get(kind, "player"), target, kind[0].lower() + kind[1:])
