"""Buys for a computer power what its AI would pass over. No trigger can read a treasury."""

from houserules.compile.draft import Draft, Missing
from houserules.compile.encode.market import Market
from houserules.compile.encode.sales import givers, require_money
from houserules.compile.encode.seats import computer_plays
from houserules.compile.ir.program import before
from houserules.compile.ir.statements import Give, Pay, branch
from houserules.compile.ir.tests import WHOLE_MAP, Force, Has, Holds, all_of, negated
from houserules.compile.resolve.names import describe
from houserules.game import MONEY, StepKind
from houserules.game.parts import SaleRule
from houserules.rules import ComputerBuys, StartingLand
from houserules.wording import listed, spoken

_INCOME_OVER_PRICE = 1.5


def computer_buys(effect: ComputerBuys, draft: Draft, market: Market) -> None:
    require_money(draft)
    orders = {
        unit: offers
        for unit in draft.names.kinds(draft.names.units(effect.units))
        if (offers := _affordable(unit, draft, market))
    }
    if not orders:
        raise Missing(f"No power has the income to keep buying {describe(effect.units)}.")
    for unit, offers in orders.items():
        for power, rule in offers.items():
            _order(unit, power, rule, draft)
        draft.account.triggers(
            "computer-purchase",
            f"These powers buy {draft.spoken(unit)} when the computer plays them: "
            f"{listed(map(spoken, offers))}. They pay the starting price or, if they have less, "
            "all that they have.",
        )


def _affordable(unit: str, draft: Draft, market: Market) -> dict[str, SaleRule]:
    """For each power that is rich enough, the rule that sells it most at the start."""
    rules = sorted(market.rules_for([unit]), key=lambda rule: -rule.results[unit])
    offers = {}
    for power, frontier in draft.base.player_frontiers.items():
        rule = next((r for r in rules if frontier in market.offering(r.name, power)), None)
        if rule and draft.steps(StepKind.PURCHASE, power) and power not in givers(unit, draft):
            income = sum(map(draft.names.worth, draft.names.places_if_any(StartingLand(power))))
            if income >= _INCOME_OVER_PRICE * rule.costs.get(MONEY, 0):
                offers[power] = rule
    return offers


def _order(unit: str, power: str, rule: SaleRule, draft: Draft) -> None:
    facts = draft.base.attachments_of("TerritoryAttachment")
    capitals = [each.target for each in facts if each.text("capital") == power]
    has_one = Has((power,), WHOLE_MAP, (Force(tuple(draft.names.numbered(unit))),))
    at_home = [Holds((power,), tuple(capitals))] if capitals else []
    wanted = all_of([computer_plays(draft, power), negated(has_one), *at_home])
    buy = Pay((power,), -rule.costs.get(MONEY, 0)), Give((power,), unit, rule.results[unit])
    steps = draft.steps(StepKind.PURCHASE, power)[:1]
    draft.on(before(steps), f"The computer buys {unit}", branch(wanted, buy))
