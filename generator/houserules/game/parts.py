"""The plain records that a game is made of. Each keeps the element that it was read from."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from houserules.game.document import Element

MONEY = "PUs"


class Territory(NamedTuple):
    name: str
    water: bool
    element: Element


class Player(NamedTuple):
    name: str
    optional: bool
    alliances: tuple[str, ...]
    element: Element


class Delegate(NamedTuple):
    name: str
    kind: str
    """The class without its package, such as `MoveDelegate`."""
    element: Element


class StepKind(StrEnum):
    BID = "bid"
    TECHNOLOGY = "technology"
    POLITICS = "politics"
    ACTIONS = "actions"
    PURCHASE = "purchase"
    COMBAT_MOVE = "combat move"
    BATTLE = "battle"
    NON_COMBAT_MOVE = "non-combat move"
    PLACE = "place"
    END_TURN = "end turn"
    END_ROUND = "end round"
    OTHER = "other"


class Step(NamedTuple):
    name: str
    delegate: str
    player: str | None
    kind: StepKind
    max_run_count: int | None
    properties: Mapping[str, str]
    element: Element


class SaleRule(NamedTuple):
    """A production rule or a repair rule."""

    name: str
    costs: Mapping[str, int]
    results: Mapping[str, int]
    element: Element


class Frontier(NamedTuple):
    """A list of production rules or repair rules that a player may be given."""

    name: str
    rules: tuple[str, ...]
    element: Element


class Placement(NamedTuple):
    unit: str
    territory: str
    quantity: int
    owner: str | None
    element: Element


class Property(NamedTuple):
    name: str
    value: str
    editable: bool
    element: Element
