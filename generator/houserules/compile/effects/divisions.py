"""Divisions. TripleA knows single units only, so each rule is kept by counting those."""

from functools import partial
from typing import NamedTuple

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.names import describe
from houserules.compile.effects import encodes
from houserules.compile.effects.units import cap
from houserules.compile.mechanisms.market import Market
from houserules.game import MONEY
from houserules.game.parts import Rule
from houserules.rules.divisions import (
    CapDivisions,
    LimitPurchases,
    ReplacementsNeedDivision,
    SellReplacements,
)
from houserules.rules.pieces import Units
from houserules.rules.units import AddUnit, Cap


class Offer(NamedTuple):
    rule: str
    frontiers: list[str]
    powers: list[str] | None


class Replacements:
    """The production rules for single units, which go on sale once all conditions are known."""

    def __init__(self, draft: Draft) -> None:
        self.offers: dict[str, Offer] = {}
        self.conditional: set[str] = set()


def _purchases(draft: Draft, units: Units) -> dict[str, list[Rule]]:
    """The rules that sell each of these units, replacements aside."""
    singles = {offer.rule for offer in draft.shared(Replacements).offers.values()}
    market = draft.shared(Market)
    sold = {
        unit: rules
        for unit in draft.names.units(units)
        if (rules := [rule for rule in market.rules_for([unit]) if rule.name not in singles])
    }
    if not sold:
        raise Missing(f"This game sells no {describe(units)}.")
    return sold


@encodes(CapDivisions, Phase.SALES)
def cap_divisions(effect: CapDivisions, draft: Draft) -> None:
    for unit, rules in _purchases(draft, effect.units).items():
        size = max(rule.results[unit] for rule in rules)
        cap(Cap(unit, effect.limit * size), draft)
        if size > 1:
            draft.account.approximate(
                "unit-cap",
                f"TripleA counts units, not divisions: it stops at {effect.limit * size} "
                f"{draft.spoken(unit)}, so worn divisions leave room for one more.",
            )


@encodes(LimitPurchases, Phase.SALES)
def limit_purchases(effect: LimitPurchases, draft: Draft) -> None:
    """Each purchase also costs a token, of which a power never gets more."""
    for unit, rules in _purchases(draft, effect.units).items():
        draft.edit.claim(f"how often {unit} can be bought", effect.limit)
        token = f"{unit}_purchases"
        if token in draft.game.resources:
            continue
        draft.edit.add_element("resourceList", "resource", name=token)
        for rule in rules:
            draft.edit.add_element(rule.element, "cost", resource=token, quantity=1)
        for power in draft.base.players:
            draft.edit.add_element(
                "initialize/resourceInitialize",
                "resourceGiven",
                player=power,
                resource=token,
                quantity=effect.limit,
            )
        draft.account.remarks.append(
            f"The purchase panel shows how many are left as the resource {token}."
        )
    draft.account.native("purchase-tokens")


@encodes(SellReplacements, Phase.SALES)
def sell_replacements(effect: SellReplacements, draft: Draft) -> None:
    market = draft.shared(Market)
    for unit, rules in _purchases(draft, effect.units).items():
        draft.edit.claim(f"the price of a replacement {unit}", effect.cost)
        rule = market.new_rule(f"{rules[0].name}Replacement", {MONEY: effect.cost}, {unit: 1})
        offer = _beside(draft, unit, rule, rules)
        if draft.shared(Replacements).offers.setdefault(unit, offer) is offer:
            draft.later(Phase.CARGO, partial(_offer_freely, draft, unit))
    draft.account.approximate(
        "single-units", "A replacement is an ordinary unit: nothing ties it to a division."
    )


def _beside(draft: Draft, unit: str, rule: str, division: list[Rule]) -> Offer:
    market = draft.shared(Market)
    for added in draft.effects(AddUnit):
        if added.unit.name == unit and added.powers:
            powers = draft.names.powers(added.powers)
            frontiers = [f for f in draft.game.frontiers if set(market.customers([f])) & {*powers}]
            return Offer(rule, frontiers, powers)
    return Offer(rule, market.frontiers_with(each.name for each in division), None)


def _offer_freely(draft: Draft, unit: str) -> None:
    replacements = draft.shared(Replacements)
    if unit not in replacements.conditional:
        draft.shared(Market).offer(*replacements.offers[unit])


@encodes(ReplacementsNeedDivision, Phase.SALES)
def replacements_need_division(effect: ReplacementsNeedDivision, draft: Draft) -> None:
    # After every `SellReplacements`.
    draft.later(Phase.SALES, partial(_offer_to_owners, effect, draft))


def _offer_to_owners(effect: ReplacementsNeedDivision, draft: Draft) -> None:
    replacements, market = draft.shared(Replacements), draft.shared(Market)
    units = [unit for unit in draft.names.units(effect.units) if unit in replacements.offers]
    if not units:
        raise Missing(f"No rule sells replacements for {describe(effect.units)}.")
    takers = {
        player.target: player.names("giveUnitControl")
        for player in draft.base.attachments_of("PlayerAttachment")
    }
    for unit in units:
        replacements.conditional.add(unit)
        rule, frontiers, powers = replacements.offers[unit]
        for power in powers or market.customers(frontiers):
            if market.purchase_steps([power]):
                has_one = draft.wiring.condition(
                    f"{power} have {unit}",
                    power,
                    players=":".join([power, *takers.get(power, ())]),
                    directPresenceTerritories=("map", 1),
                    unitPresence=(unit, 1),
                )
                market.offer(rule, frontiers, [power], [has_one])
    draft.account.approximate(
        "sold-to-owners",
        "Replacements are on sale to any power with a unit of that type on the board. TripleA "
        "checks neither that a division needs one, nor the reserve.",
    )
