"""Prices, caps, and what is for sale."""

from collections.abc import Sequence

from houserules.compile.draft import Draft, Missing
from houserules.compile.encode.market import TECHNOLOGY_SUFFIXES, Market
from houserules.compile.encode.turn.steps import Turn
from houserules.compile.resolve.names import describe
from houserules.game import MONEY
from houserules.game.parts import SaleRule
from houserules.rules import AddUnit, Cap, PutOnSale, RemoveFromSale, SetPrice, UpgradePrice
from houserules.wording import listed, spoken


def require_money(draft: Draft) -> None:
    if MONEY not in draft.base.resources:
        raise Missing(f"This game has no IPCs (a resource called {MONEY}).")


def sold_by_triggers(draft: Draft, powers: list[str] | None) -> None:
    draft.account.triggers(
        "purchase-triggers",
        f"The purchase panel follows this rule in the turn of {listed(powers or [])} only.",
    )


def put_on_sale(effect: PutOnSale, draft: Draft, market: Market) -> None:
    """For some powers. For all, it is an edit of the purchase lists."""
    if effect.powers is None:
        return
    unit, powers = draft.names.units(effect.unit)[0], draft.names.powers(effect.powers)
    if not (rules := market.rules_for([unit])):
        raise Missing(f"This game has no price for {describe(effect.unit)}.")
    usual = min(rules, key=lambda rule: _after_technology(rule, market))
    selling = market.frontiers_with(rule.name for rule in rules)
    draft.account.native("on-sale")
    if market.offer(usual.name, [f for f in draft.game.frontiers if f not in selling], powers):
        sold_by_triggers(draft, powers)


def set_price(effect: SetPrice, draft: Draft, market: Market) -> None:
    if effect.technology:
        return
    powers = draft.names.powers(effect.powers) if effect.powers else None
    require_money(draft)
    sold = {unit: market.rules_for([unit]) for unit in draft.names.units(effect.units)}
    if not any(sold.values()):
        raise Missing(f"This game sells no {describe(effect.units)}.")
    buyers = market.customers(market.frontiers_selling(sold))
    if powers and buyers and {*buyers}.isdisjoint(powers):
        raise Missing(
            f"{listed(map(spoken, powers))} cannot buy {describe(effect.units)}.",
            "PutOnSale(..., powers=...) lets them.",
        )
    draft.account.native("price")
    for unit, rules in sold.items():
        for power in powers or ["everyone"]:
            draft.edit.claim(f"the price of {unit} for {power}", effect.cost)
        prices = new_prices(effect.cost, rules, market)
        for rule in rules:
            price = prices[rule.name]
            if price != effect.cost and not any(
                other.technology for other in draft.effects(SetPrice)
            ):
                draft.account.remarks.append(
                    f"With a cheaper price from technology, {draft.spoken(unit)} costs {price}."
                )
            if powers is None:
                market.reprice(rule, price)
            elif frontiers := market.frontiers_with([rule.name]):
                costs = {**rule.costs, MONEY: price}
                special = market.new_rule(f"{rule.name}_{powers[0]}", costs, rule.results)
                if market.offer(special, frontiers, powers) | market.withdraw(rule.name, powers):
                    sold_by_triggers(draft, powers)


def new_prices(cost: int, rules: Sequence[SaleRule], market: Market) -> dict[str, int]:
    """By production rule. A technology still takes off what it took off before."""
    discounted = [rule for rule in rules if _after_technology(rule, market)]
    usual = max((r.costs.get(MONEY, 0) for r in rules if r not in discounted), default=0)
    discounts = {rule.name: max(usual - rule.costs.get(MONEY, 0), 0) for rule in discounted}
    return {rule.name: max(cost - discounts.get(rule.name, 0), min(cost, 1)) for rule in rules}


def _after_technology(rule: SaleRule, market: Market) -> bool:
    names = market.frontiers_with([rule.name]) or [rule.name]
    return all(name.endswith(TECHNOLOGY_SUFFIXES) for name in names)


def upgrade_price(effect: UpgradePrice, draft: Draft, market: Market) -> None:
    structures = draft.names.units(effect.structures)
    upgrades = [
        unit.target
        for unit in draft.base.attachments_of("UnitAttachment")
        if unit.counts("consumesUnits").keys() & structures
    ]
    if not upgrades:
        raise Missing(f"This game sells no upgrade for a {describe(effect.structures)}.")
    set_price(SetPrice(upgrades, effect.cost), draft, market)
    draft.account.may_be_so_already = True


def remove_from_sale(effect: RemoveFromSale, draft: Draft, market: Market) -> None:
    units = draft.names.units(effect.units)
    powers = draft.names.powers(effect.powers) if effect.powers else None
    rules = [rule.name for rule in market.rules_for(units)]
    if not rules:
        raise Missing(f"This game sells no {describe(effect.units)}.")
    draft.account.native("off-sale")
    if [rule for rule in rules if market.withdraw(rule, powers)]:
        sold_by_triggers(draft, powers)
    for trigger in draft.base.attachments_of("TriggerAttachment"):
        if set(rules) & set(trigger.names("productionRule")):
            draft.account.approximate(
                "back-on-sale", "One of this game's own events can put it on sale again."
            )


def cap(effect: Cap, draft: Draft, market: Market, turn: Turn) -> None:
    units, powers = draft.names.units(effect.units), draft.names.powers(effect.powers)
    for unit in units:
        if effect.powers is None:
            draft.set_unit(unit, maxBuiltPerPlayer=effect.limit)
            draft.account.native("cap")
            continue
        for power in powers:
            draft.edit.claim(f"the cap on {unit} for {power}", effect.limit)
        steps = market.purchase_steps(powers)
        turn.during(steps, [unit], maxBuiltPerPlayer=effect.limit)
        draft.account.triggers("cap-flip", f"The limit holds while {listed(powers)} buy.")
    for kind in draft.names.kinds(units):
        _report_gaps(kind, powers, draft)


def givers(unit: str, draft: Draft) -> dict[str, list[str]]:
    """The powers that buy a unit only to hand it over, and to whom."""
    adding = (each for each in draft.effects(AddUnit) if each.unit.name == unit)
    buyers = draft.names.powers(next((each.powers for each in adding), None))
    able = draft.unit(unit).names("canBeGivenByTerritoryTo")
    return {
        player.target: takers
        for player in draft.base.attachments_of("PlayerAttachment")
        if player.target in buyers
        if (takers := [name for name in player.names("giveUnitControl") if name in able])
    }


def _report_gaps(unit: str, powers: list[str], draft: Draft) -> None:
    """The engine counts a buyer's own units, so one that hands them over never reaches a cap."""
    for giver, takers in givers(unit, draft).items():
        if capped := [taker for taker in takers if taker in powers]:
            draft.account.approximate(
                "cap-passed-by-gifts",
                f"{spoken(giver)} hands its units to {listed(capped)}, and can buy more although "
                "they have reached the limit.",
            )
    if unit in draft.names.divisions:
        difference = f"The limit holds for each {draft.spoken(unit)} division apart."
        draft.account.approximate("cap-by-division", difference)
