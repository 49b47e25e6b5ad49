"""Divisions. TripleA knows single units only, so each rule is kept by counting those."""

from typing import NamedTuple

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.account import Account
from houserules.compile.encode.market import Market
from houserules.compile.encode.sales import cap
from houserules.compile.encode.turn.steps import Turn
from houserules.compile.ir.tests import WHOLE_MAP, Force, Has
from houserules.compile.resolve.names import describe
from houserules.compile.resolve.politics import commanders
from houserules.game import MONEY
from houserules.game.parts import Rule
from houserules.rules.pieces import Units
from houserules.rules.standing.divisions import (
    CapDivisions,
    LimitPurchases,
    ReplacementsNeedDivision,
    SellReplacements,
)
from houserules.rules.standing.units import AddUnit, Cap


class _Sale(NamedTuple):
    rule: str
    frontiers: list[str]
    powers: list[str] | None
    account: Account


class Replacements:
    """The production rules for single units, which go on sale once all conditions are known."""

    def __init__(self, draft: Draft, market: Market) -> None:
        self._draft = draft
        self.market = market
        self.sales: dict[str, _Sale] = {}
        self.conditional: set[str] = set()

    def offer_the_rest(self) -> None:
        for unit, (rule, frontiers, powers, account) in self.sales.items():
            if unit not in self.conditional:
                with self._draft.booked_to(account):
                    self.market.offer(rule, frontiers, powers)


def purchases(draft: Draft, market: Market, units: Units) -> dict[str, list[Rule]]:
    sold = {unit: rules for unit in draft.names.units(units) if (rules := market.rules_for([unit]))}
    if not sold:
        raise Missing(f"This game sells no {describe(units)}.")
    return sold


def cap_divisions(effect: CapDivisions, draft: Draft, market: Market, turn: Turn) -> None:
    for unit, rules in purchases(draft, market, effect.units).items():
        size = max(rule.results[unit] for rule in rules)
        cap(Cap(unit, effect.limit * size), draft, market, turn)
        if size > 1:
            draft.account.approximate(
                "unit-cap",
                f"TripleA counts units, not divisions: it stops at {effect.limit * size} "
                f"{draft.spoken(unit)}, so worn divisions leave room for one more.",
            )


def limit_purchases(effect: LimitPurchases, draft: Draft, market: Market) -> None:
    """Each purchase also costs a token, of which a power never gets more."""
    for unit, rules in purchases(draft, market, effect.units).items():
        draft.edit.claim(f"how often {unit} can be bought", effect.limit)
        token = f"{unit}_purchases"
        if token not in draft.game.resources:
            charge_token(token, rules, effect.limit, draft)
    draft.account.native("purchase-tokens")


def charge_token(token: str, rules: list[Rule], at_first: int, draft: Draft) -> None:
    draft.edit.add_element("resourceList", "resource", name=token)
    for rule in rules:
        draft.edit.add_element(rule.element, "cost", resource=token, quantity=1)
    for power in draft.base.players:
        draft.edit.add_element(
            "initialize/resourceInitialize",
            "resourceGiven",
            player=power,
            resource=token,
            quantity=at_first,
        )
    draft.account.remarks.append(
        f"The purchase panel shows how many are left as the resource {token}."
    )


def sell_replacements(effect: SellReplacements, draft: Draft, replacements: Replacements) -> None:
    market = replacements.market
    for unit, rules in purchases(draft, market, effect.units).items():
        draft.edit.claim(f"the price of a replacement {unit}", effect.cost)
        if unit not in replacements.sales:
            rule = market.new_rule(f"{rules[0].name}Replacement", {MONEY: effect.cost}, {unit: 1})
            replacements.sales[unit] = _beside(draft, market, unit, rule, rules)
    draft.account.approximate(
        "single-units", "A replacement is an ordinary unit: nothing ties it to a division."
    )


def _beside(draft: Draft, market: Market, unit: str, rule: str, division: list[Rule]) -> _Sale:
    for added in draft.effects(AddUnit):
        if added.unit.name == unit and added.powers:
            powers = draft.names.powers(added.powers)
            frontiers = [f for f in draft.game.frontiers if set(market.customers([f])) & {*powers}]
            return _Sale(rule, frontiers, powers, draft.account)
    return _Sale(rule, market.frontiers_with(each.name for each in division), None, draft.account)


def offer_to_owners(
    effect: ReplacementsNeedDivision, draft: Draft, replacements: Replacements
) -> None:
    market = replacements.market
    units = [unit for unit in draft.names.units(effect.units) if unit in replacements.sales]
    if not units:
        raise Missing(f"No rule sells replacements for {describe(effect.units)}.")
    for unit in units:
        replacements.conditional.add(unit)
        rule, frontiers, powers, _ = replacements.sales[unit]
        for power in powers or market.customers(frontiers):
            if market.purchase_steps([power]):
                has_one = Has(commanders(draft.base, power), WHOLE_MAP, (Force((unit,)),))
                market.offer(rule, frontiers, [power], has_one)
    draft.account.approximate(
        "sold-to-owners",
        "Replacements are on sale to any power with a unit of that type on the board. TripleA "
        "checks neither that a division needs one, nor the reserve.",
    )
