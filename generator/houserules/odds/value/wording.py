"""What the terminal and the page both say about prices."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from houserules.odds.results import ChangedAttack, Pricing, UnitPrice, Yardstick
from houserules.odds.value.situations import SITUATIONS, Engagement
from houserules.wording import counted

MOST_ATTACKS = 8
SAFE_ENOUGH = 0.75
"""The chance to win at which a first-round attacker sends no more units."""
METHOD = (
    "A unit's break-even cost is what must be spent on the base game's best troops or surface "
    "ships to help as much in an even battle. A unit is a bargain where that is above its cost."
)
LEFT_OUT = (
    "Movement: speed, range, blitzing and the reach of a drop.",
    "Raids, bombing, bombardment, production and all else outside a battle's rounds.",
    "Cargo: what a ship or plane carries, and the cost of carrying a unit to a landing or a drop.",
    "Terrain, later technologies, Low Luck, round limits, retreats, and costs in other resources.",
    "Prices and units for sale that triggers change.",
    "Other armies: a unit that supports, or fires at aircraft, is worth more in the right company.",
)


class PriceTable(NamedTuple):
    power: str
    situations: list[Engagement]
    prices: list[UnitPrice]
    yardsticks: list[Yardstick]


def tables(pricing: Pricing) -> Iterator[PriceTable]:
    for power in dict.fromkeys(price.power for price in pricing.units):
        prices = [price for price in pricing.units if price.power == power]
        prices.sort(key=lambda price: ("new", "changed", "unchanged").index(price.status))
        shown = [s for s in SITUATIONS if any(s.key in price.break_even for price in prices)]
        if all(p.break_even.get("against_landing") == p.break_even.get("defence") for p in prices):
            shown = [situation for situation in shown if situation.key != "against_landing"]
        yield PriceTable(power, shown, prices, [y for y in pricing.yardsticks if y.power == power])


def cost(ipcs: float | None) -> str:
    return "-" if ipcs is None else f"{round(ipcs, 2):g}"


def figure(ipcs: float | None) -> str:
    return "-" if ipcs is None else f"{ipcs:z.1f}"


def army(units: Mapping[str, int]) -> str:
    return ", ".join(f"{number} {name}" for name, number in units.items())


def yardstick(battle: Yardstick) -> str:
    where = "at sea" if battle.at_sea else "on land"
    return f"The even battle {where} is {army(battle.attack)} against {army(battle.defend)}."


def forces(attack: ChangedAttack) -> str:
    ways = {"": attack.attack, " landing": attack.landed, " bombarding": attack.bombard}
    return "; ".join(army(units) + way for way, units in ways.items() if units) or "nothing"


def change(attack: ChangedAttack) -> str:
    return f"{(attack.wins - attack.base_wins) * 100:+.1f}"


def attacks(pricing: Pricing) -> str:
    compared = counted(pricing.attacks_compared, "attack")
    changed = f"the odds of {len(pricing.attacks) or 'none'}"
    return (
        f"Of {compared} possible on the starting board, the rules change {changed}. Each is made "
        f"with just enough units for a {SAFE_ENOUGH:.0%} chance in the base game, or with all."
    )
