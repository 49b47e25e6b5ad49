"""Whether TripleA's Fast and Hard computer players, left to themselves, buy a new unit.

They fill each need by a lottery among the offers that suit it. An offer's tickets are its worth
for its price, raised to the 30th power, so one that is a tenth worse gets a twentieth as many.
Aircraft are bought with spare money, and only the best of them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from houserules.game import MONEY, Attachment, Game
from houserules.game.parts import SaleRule
from houserules.model.report import Demand, NewUnit

_POWER = 30
_FRONTS = (1, 2, 3, 4)
"""How far from a factory the enemy usually stands. Speed is worth more the farther it is."""
_GARRISONS = (0, 10)
"""How many units nearby could use a support."""


class _Purchase(NamedTuple):
    """A production rule, with strengths for all that it buys, as on a six-sided die."""

    unit: Attachment
    cost: float
    quantity: int
    hit_points: int
    attack: float
    defence: float
    movement: int


_Lottery = dict[_Purchase, float]


def computer_demand(game: Game, units: Sequence[NewUnit]) -> dict[str, Demand]:
    """For each new unit that is for sale, by the need that it suits best."""
    shops = [
        [game.production_rules[n] for n in game.frontiers[name].rules if n in game.production_rules]
        for name in dict.fromkeys(game.player_frontiers.values())
        if name in game.frontiers
    ]
    return {
        unit.name: _demand(max(_shares(unit, own, shops, game, units), default=0))
        for unit in units
        if (own := [rule for rule in game.production_rules.values() if unit.name in rule.results])
    }


def _demand(share: float) -> Demand:
    if share >= 0.02:
        return Demand.OFTEN if share >= 0.25 else Demand.SOMETIMES
    return Demand.SELDOM if share else Demand.NEVER


def _shares(
    unit: NewUnit,
    own: list[SaleRule],
    shops: list[list[SaleRule]],
    game: Game,
    units: Sequence[NewUnit],
) -> Iterator[float]:
    """Its chance in each lottery. What triggers put on sale is taken to be beside its model."""
    numbered = {other.name for other in units if other.badge and unit.badge}
    selling = [shop for shop in shops if any(rule in own for rule in shop)]
    beside = [shop for shop in shops if any(unit.model in rule.results for rule in shop)]
    for shop in selling or beside or shops:
        rivals = [rule for rule in shop if rule not in own and not numbered & rule.results.keys()]
        offers = list(_offers([*own, *rivals], game))
        for lottery in _lotteries(offers, game):
            if total := sum(lottery.values()):
                yield sum(n for o, n in lottery.items() if o.unit.target == unit.name) / total


def _offers(rules: Sequence[SaleRule], game: Game) -> Iterator[_Purchase]:
    for rule in rules:
        unit, quantity = game.unit(next(iter(rule.results), "")), sum(rule.results.values())
        if unit is None or quantity < 1 or _dies_in_use(unit):
            continue
        hit_points = 0 if unit.flag("isInfrastructure") else unit.number("hitPoints") * quantity
        scale = quantity * 6 / max(game.dice_sides, 1)
        attack, defence = (unit.number(option) * scale for option in ("attack", "defense"))
        # What is free beats all else, without a division by zero.
        cost = max(rule.costs.get(MONEY, 0), 0.01)
        yield _Purchase(unit, cost, quantity, hit_points, attack, defence, unit.number("movement"))


def _dies_in_use(unit: Attachment) -> bool:
    attacks_once = unit.flag("isSuicideOnAttack") and unit.number("movement") > 0
    return attacks_once or unit.flag("isSuicideOnDefense") or unit.flag("isSuicideOnHit")


def _lotteries(offers: list[_Purchase], game: Game) -> Iterator[_Lottery]:
    def having(*options: str) -> list[_Purchase]:
        return [offer for offer in offers if all(map(offer.unit.flag, options))]

    air, sea = having("isAir"), having("isSea")
    factories = having("canProduceUnits", "isInfrastructure")
    land = [offer for offer in offers if offer not in (*air, *sea, *factories)]
    for garrison in _GARRISONS:
        yield from _land_lotteries([_with_support(offer, garrison, game) for offer in land])
    yield from _sea_lotteries(sea)
    yield _contest(air, lambda o: _striking_power(o) * o.movement / o.quantity)
    yield _contest(air, lambda o: _striking_power(o) * o.movement * o.cost / o.quantity)
    yield _contest(air, lambda o: _striking_power(o) * _staying_power(o) * o.cost / o.quantity)
    yield _contest(factories, lambda o: 0 if o.movement else o.cost)


def _land_lotteries(land: list[_Purchase]) -> Iterator[_Lottery]:
    mobile = [offer for offer in land if offer.movement > 0]
    needs = {
        # The weights of attack, defence and speed for fodder, for attackers and for defenders.
        (0.25, 0.25, 0.5): [o for o in mobile if o.hit_points],
        (1.25, 0.75, 1.0): [o for o in mobile if o.attack >= o.defence or o.movement > 1],
        (0.75, 1.25, 1.0): [o for o in land if o.defence >= o.attack or o.movement != 1],
    }
    for (attack, defence, haste), suited in needs.items():
        yield _averaged(
            {o: _tickets(o, attack, defence, _reach(o, front) ** haste) for o in suited}
            for front in _FRONTS
        )
    yield {o: _landing_tickets(o) for o in mobile if o.unit.number("transportCost") > 0}


def _sea_lotteries(sea: list[_Purchase]) -> Iterator[_Lottery]:
    afloat = [offer for offer in sea if not offer.unit.flag("canEvade")]
    for hunting, deck_wanted in product((False, True), repeat=2):
        urgency = {o: 8 for o in afloat if hunting and o.unit.flag("isDestroyer")}
        urgency |= {o: 4 for o in afloat if deck_wanted and o.unit.number("carrierCapacity") > 0}
        yield {o: _tickets(o, 0.75, 1, o.movement * urgency.get(o, 1)) for o in afloat}
    room = {o: o.unit.number("transportCapacity") for o in sea}
    yield {o: _raised(size / o.cost) / o.quantity for o, size in room.items() if size > 0}


def _averaged(lotteries: Iterable[_Lottery]) -> _Lottery:
    chances: _Lottery = defaultdict(float)
    for lottery in lotteries:
        total = sum(lottery.values()) or 1
        for offer, tickets in lottery.items():
            chances[offer] += tickets / total
    return chances


def _contest(offers: list[_Purchase], score: Callable[[_Purchase], float]) -> _Lottery:
    """The best wins, unless it is too dear just then: that leaves the others a slight chance."""
    best = max(map(score, offers), default=0)
    return {o: 1 if score(o) == best else 0.001 for o in offers if score(o) > 0}


def _tickets(offer: _Purchase, attack: float, defence: float, factor: float) -> float:
    worth = 2 * offer.hit_points + attack * offer.attack + defence * offer.defence
    toughness = 3 + offer.hit_points / offer.quantity
    return _raised(worth * toughness * factor / offer.cost) / offer.quantity


def _landing_tickets(offer: _Purchase) -> float:
    attack = offer.attack + offer.unit.number("isMarine") * offer.quantity / 2
    size = offer.unit.number("transportCost") * offer.quantity
    return _tickets(offer._replace(attack=attack), 1, 1, size**-0.2)


def _raised(efficiency: float) -> float:
    return min(efficiency, 1e9) ** _POWER


def _reach(offer: _Purchase, front: int) -> float:
    if offer.movement <= 0:
        return 0.1
    speed = 3 - 4 * 0.5 ** (offer.movement + offer.unit.flag("isLandTransport"))
    return float(speed ** (max(0, front - 1.5) / 5))


def _striking_power(offer: _Purchase) -> float:
    values = offer.hit_points + offer.attack + offer.defence / 2
    return (1 + offer.hit_points) * values / offer.cost


def _staying_power(offer: _Purchase) -> float:
    return _striking_power(offer._replace(attack=offer.defence, defence=offer.attack))


def _with_support(offer: _Purchase, garrison: int, game: Game) -> _Purchase:
    """The support that a unit gives counts as its own strength, as far as there are takers."""
    given = [("offence", 1, 1)] if offer.unit.flag("artillery") else []
    given += [
        (side.lower(), support.number("bonus"), support.number("number"))
        for support in game.attachments_of("UnitSupportAttachment")
        if support.target == offer.unit.target and support.names("players")
        if "allied" in support.text("faction").lower()
        for side in support.names("side")
    ]
    gain = {"offence": 0.0, "defence": 0.0}
    for side, bonus, number in given:
        if side in gain and number > 0:
            used = min(1, 2 * garrison / (garrison + number))
            gain[side] += (0.9 * number) ** 0.9 * bonus * used * offer.quantity
    scale = 6 / max(game.dice_sides, 1)
    return offer._replace(
        attack=offer.attack + gain["offence"] * scale,
        defence=offer.defence + gain["defence"] * scale,
    )
