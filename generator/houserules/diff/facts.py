"""A game reduced to what the engine reads, in one spelling, so that equal rules compare equal."""

from enum import StrEnum
from typing import NamedTuple

Value = str | tuple[str, ...]
"""A tuple is sorted, unless its order has an effect."""


class SubjectKind(StrEnum):
    """What a change is to, in the order in which changes are told."""

    UNIT = "unit"
    SUPPORT = "support"
    PURCHASE = "purchase"
    PURCHASE_LIST = "purchase list"
    REPAIR = "repair"
    REPAIR_LIST = "repair list"
    TERRITORY = "territory"
    CONNECTION = "connection"
    CANAL = "canal"
    TERRITORY_EFFECT = "territory effect"
    STARTING_UNITS = "starting units"
    STARTING_RESOURCES = "starting resources"
    PLAYER = "player"
    RESOURCE = "resource"
    RELATIONSHIP = "relationship"
    RELATIONSHIP_TYPE = "relationship type"
    TECHNOLOGY = "technology"
    TECHNOLOGY_EFFECT = "technology effect"
    STEP = "step"
    TURN_ORDER = "turn order"
    DELEGATE = "delegate"
    CONDITION = "condition"
    TRIGGER = "trigger"
    ACTION = "action"
    POLITICAL_ACTION = "political action"
    ATTACHMENT = "attachment"
    PROPERTY = "property"
    GAME = "game"


ALWAYS_THERE = frozenset(
    (
        SubjectKind.STARTING_UNITS,
        SubjectKind.STARTING_RESOURCES,
        SubjectKind.RELATIONSHIP,
        SubjectKind.TURN_ORDER,
        SubjectKind.PROPERTY,
        SubjectKind.GAME,
    )
)
"""Left unwritten, these have their defaults: they change, but are never added or removed."""

NOBODY = "nobody"
OFF_THE_BOARD = "hand"


class Thing(NamedTuple):
    kind: SubjectKind
    name: str
    owner: str = ""
    """What it is attached to, or the other half of a pair."""


class Field(NamedTuple):
    name: str
    key: str = ""
    """Which entry, where the field holds one for each unit, resource or the like."""
    default: Value = ""


class Fields(dict[Field, Value]):
    """Holds only what differs from its default."""

    __slots__ = ()

    def put(self, field: Field, value: Value) -> None:
        if value == field.default:
            self.pop(field, None)
        else:
            self[field] = value

    def __missing__(self, field: Field) -> Value:
        return field.default


class Facts(dict[Thing, Fields]):
    def of(self, kind: SubjectKind, name: str, owner: str = "") -> Fields:
        """The fields of a subject, which exists from now on."""
        return self.setdefault(Thing(kind, name, owner), Fields())
