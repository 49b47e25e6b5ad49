"""Attachments that are yet to be written, and the values that their options take."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from houserules.game import AttachmentKey


class Listed:
    """Several names or numbers as one value. With none, the option is left out."""

    def __init__(self, items: Iterable[str | int]) -> None:
        self.items = tuple(items)


Scalar: TypeAlias = bool | int | str | Listed
Counted: TypeAlias = tuple[Scalar, Scalar]
"""A value and its `count`."""
OptionValue: TypeAlias = (
    Scalar | Counted | list[str] | list[Listed] | list[Counted] | list[Scalar | Counted] | None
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


class NewAttachment:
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

    def add(self, **options: OptionValue) -> "NewAttachment":
        self.options += rows(options)
        return self


def rows(options: Mapping[str, OptionValue]) -> list[Row]:
    return [
        (name, text_of(value[0]), text_of(value[1]))
        if isinstance(value, tuple)
        else (name, text_of(value), None)
        for name, given in options.items()
        for value in (given if isinstance(given, list) else (given,))
        if value is not None and not (isinstance(value, Listed) and not value.items)
    ]


def text_of(value: Scalar) -> str:
    if isinstance(value, Listed):
        return ":".join(map(str, value.items))
    return "true" if value is True else "false" if value is False else str(value)


def standard_key(kind: str, target: str) -> AttachmentKey:
    """The attachment that the engine looks up by its fixed name, such as `unitAttachment`."""
    return AttachmentKey(TARGET_TYPES.get(kind, "player"), target, kind[0].lower() + kind[1:])


class Identifiers:
    """Hands out names that are not yet taken."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = dict.fromkeys(taken, 1)

    def take(self, prefix: str, label: str) -> str:
        stem = name = "_".join([prefix, *words_of(label)])
        while name in self._taken:
            self._taken[stem] += 1
            name = f"{stem}_{self._taken[stem]}"
        self._taken[name] = 1
        return name


def words_of(label: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", label).encode("ascii", "ignore").decode()
    return re.findall("[A-Za-z0-9]+", plain)
