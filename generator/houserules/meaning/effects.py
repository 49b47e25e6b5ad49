"""What a rule can do."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from houserules.meaning.conditions import Condition, Names, Ref, Unknown

EVERY = "all"
"""Stands for every territory, or every type of unit."""
ANY = "any"
"""Stands for whichever power or relationship there is."""


class Chance(NamedTuple):
    hits: int
    sides: int
    gain_on_failure: int = 0
    loss_on_success: int = 0


@dataclass(frozen=True, slots=True)
class Pay:
    powers: Names
    resource: str
    amount: int
    """Negative for a loss."""


@dataclass(frozen=True, slots=True)
class Put:
    powers: Names
    place: str
    unit: str
    amount: int


@dataclass(frozen=True, slots=True)
class Take:
    powers: Names
    place: str
    unit: str
    amount: int


@dataclass(frozen=True, slots=True)
class Give:
    """Units to place, as if they were bought."""

    powers: Names
    unit: str
    amount: int


@dataclass(frozen=True, slots=True)
class Defect:
    """Units change owner. No trigger can do that: it is a `Take` and a `Put`, condensed."""

    old: str
    new: str
    place: str
    unit: str
    amount: int


@dataclass(frozen=True, slots=True)
class ChangeOwner:
    place: str
    old: str
    new: str
    captured: bool


@dataclass(frozen=True, slots=True)
class ChangeRelationship:
    first: str
    second: str
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Learn:
    powers: Names
    technology: str


@dataclass(frozen=True, slots=True)
class OfferTechnology:
    powers: Names
    category: str
    technology: str
    offered: bool


@dataclass(frozen=True, slots=True)
class UsePurchaseList:
    powers: Names
    purchase_list: str


@dataclass(frozen=True, slots=True)
class OfferPurchase:
    purchase_list: str
    purchase: str
    offered: bool


@dataclass(frozen=True, slots=True)
class SwitchSupport:
    powers: Names
    support: Ref
    on: bool


@dataclass(frozen=True, slots=True)
class SetOption:
    """Sets an option of units, territories, powers and the like."""

    targets: Names
    kind: str
    """The attachment's class, such as `UnitAttachment`."""
    attachment: str
    option: str
    value: str
    resets: bool
    """Whether what the option held is first cleared."""


@dataclass(frozen=True, slots=True)
class SetFlag:
    flag: Ref
    on: bool


@dataclass(frozen=True, slots=True)
class Rewrite:
    """Sets an option of another rule."""

    rule: Ref
    kind: str
    option: str
    value: str
    resets: bool


@dataclass(frozen=True, slots=True)
class FireTrigger:
    trigger: Ref
    times: int
    spends_use: bool
    needs_use: bool
    needs_condition: bool
    rolls: bool


@dataclass(frozen=True, slots=True)
class Then:
    """A `FireTrigger`, condensed: the other trigger's effects, and the limits on them."""

    effects: tuple["Effect", ...]
    condition: Condition
    chance: Chance | None
    uses: int | None
    times: int


@dataclass(frozen=True, slots=True)
class Tell:
    powers: Names
    message: str
    """A key of `notifications.properties`."""


@dataclass(frozen=True, slots=True)
class Win:
    winners: Names
    message: str


@dataclass(frozen=True, slots=True)
class Support:
    """Each giver changes the dice of so many receivers in its battle."""

    powers: Names
    giver: str
    receivers: Names
    number: int
    bonus: int
    dice: Names
    """`strength`, `roll`, `AAstrength` or `AAroll`."""
    sides: Names
    """`offence` or `defence`: what the giver is doing."""
    factions: Names
    """`allied` or `enemy`."""
    bonus_type: str
    stacks: int
    """How many bonuses of that type one unit can have; negative for any number."""
    doubled_by_technology: bool


Effect = (
    Pay | Put | Take | Give | Defect | ChangeOwner | ChangeRelationship | Learn | OfferTechnology
    | UsePurchaseList | OfferPurchase | SwitchSupport | SetOption | SetFlag | Rewrite | FireTrigger
    | Then | Tell | Win | Support | Unknown
)  # fmt: skip
ForEachPower = (
    Pay | Put | Take | Give | Learn | OfferTechnology | UsePurchaseList | SwitchSupport | Tell
)
Counted = Pay | Put | Take | Give | Defect


def summed(effects: Iterable[Effect]) -> list[Effect]:
    """Two payments of 2 are one of 4. Gains and losses stay apart: a treasury stops at nothing."""
    result: list[Effect] = []
    positions: dict[object, tuple[int, Counted]] = {}
    for effect in effects:
        if isinstance(effect, Counted):
            key = without_amount(effect)
            if key in positions:
                position, earlier = positions[key]
                result[position] = total = replace(earlier, amount=earlier.amount + effect.amount)
                positions[key] = position, total
                continue
            positions[key] = len(result), effect
        result.append(effect)
    return result


def without_amount(effect: Counted) -> tuple[object, ...]:
    """Equal for effects whose amounts add up."""
    rest = (getattr(effect, field) for field in effect.__slots__ if field != "amount")
    return type(effect), effect.amount < 0, *rest
