"""Divisions. A numbered one is a type of unit; of any other, TripleA can only count the units."""

from collections.abc import Sequence
from functools import partial

from houserules.compile.draft import Draft, Missing
from houserules.compile.encode.market import Market
from houserules.compile.encode.owners import Owners
from houserules.compile.encode.sales import cap, givers
from houserules.compile.encode.stock import Stock
from houserules.compile.encode.turn.steps import Turn
from houserules.compile.ir.nodes import POWER, By, Names
from houserules.compile.ir.program import before
from houserules.compile.ir.statements import If, Notify
from houserules.compile.ir.tests import (
    FALSE,
    WHOLE_MAP,
    Force,
    Has,
    Some,
    Test,
    all_of,
    any_of,
    negated,
)
from houserules.compile.missing import Unenforceable
from houserules.compile.resolve.names import describe
from houserules.compile.resolve.politics import commanders
from houserules.game import MONEY, StepKind
from houserules.game.parts import SaleRule
from houserules.rules.pieces import Units
from houserules.rules.standing.divisions import (
    CapDivisions,
    LimitPurchases,
    NumberDivisions,
    ReplacementsNeedDivision,
    SellReplacements,
    StayTogether,
)
from houserules.rules.standing.units import Cap
from houserules.wording import counted, listed, spoken


def number_divisions(effect: NumberDivisions, draft: Draft) -> None:
    for numbers in _numbered(effect.units, draft):
        for number, unit in enumerate(numbers, 1):
            draft.new_units[unit] = draft.new_units[unit]._replace(badge=str(number))
    draft.account.native("numbered")
    draft.account.remarks.append("Each division has its number on its icon.")


def cap_divisions(effect: CapDivisions, draft: Draft, stock: Stock, turn: Turn) -> None:
    sold = purchases(draft, stock.market, effect.units)
    for kind in draft.names.kinds(sold):
        size = _size(kind, sold[kind])
        if kind not in draft.names.divisions:
            _cap_units(kind, size, effect.limit, draft, stock.market, turn)
            continue
        numbers = draft.names.numbered(kind)
        for rank, unit in enumerate(numbers):
            draft.set_unit(unit, maxBuiltPerPlayer=size)
            allowed = numbers[: effect.limit]
            offered = partial(_is_next, unit, allowed, effect.on_sale, draft, _command(draft))
            at_first = rank < min(effect.on_sale, effect.limit)
            for rule in sold.get(unit, ()):
                stock.only_while(rule.name, offered, at_first=at_first)
        _report_numbers(kind, effect, draft)


def limit_purchases(effect: LimitPurchases, draft: Draft, market: Market) -> None:
    """Each purchase also costs a token, of which a power never gets more."""
    for kind, rules in purchases_by_kind(draft, market, effect.units).items():
        draft.edit.claim(f"how often {kind} can be bought", effect.limit)
        token = f"{kind}_purchases"
        if token not in draft.game.resources:
            charge_token(token, rules, effect.limit, draft)
    draft.account.native("purchase-tokens")


def charge_token(token: str, rules: list[SaleRule], at_first: int, draft: Draft) -> None:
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


def sell_replacements(effect: SellReplacements, draft: Draft, market: Market) -> None:
    for unit, rules in purchases(draft, market, effect.units).items():
        draft.edit.claim(f"the price of a replacement {unit}", effect.cost)
        if unit not in market.replacements:
            rule = market.new_rule(f"{rules[0].name}Replacement", {MONEY: effect.cost}, {unit: 1})
            market.replacements[unit] = rule
            market.offer_beside(rule, [each.name for each in rules])
        if _is_numbered(unit, draft):
            draft.set_unit(unit, maxBuiltPerPlayer=_size(unit, rules))
            draft.account.triggers(
                "numbered",
                "Buy the single unit with the division's number. Place it at a factory as usual, "
                "and move it to its division.",
            )
            _report_two_buyers(unit, "more replacements than a division needs", draft)
        else:
            draft.account.approximate(
                "single-units", "A replacement is an ordinary unit: nothing ties it to a division."
            )


def offer_when_needed(effect: ReplacementsNeedDivision, draft: Draft, stock: Stock) -> None:
    sold, replacements = purchases(draft, stock.market, effect.units), stock.market.replacements
    if not sold.keys() & replacements.keys():
        raise Missing(f"No rule sells replacements for {describe(effect.units)}.")
    for unit in filter(replacements.__contains__, sold):
        needed: Test = _has(unit, _command(draft))
        if _is_numbered(unit, draft):
            whole = _has(unit, _command(draft), _size(unit, sold[unit]))
            needed = all_of([needed, negated(whole)])
            draft.account.approximate(
                "numbered",
                "TripleA knows no reserve. A replacement that outlives its division keeps that "
                "number in use, and can be filled up as if it were the division.",
            )
            _report_two_buyers(unit, "more replacements than a division needs", draft)
        else:
            draft.account.approximate(
                "sold-to-owners",
                "Replacements are on sale to any power with a unit of that type on the board. "
                "TripleA checks neither that a division needs one, nor the reserve.",
            )
        stock.only_while(replacements[unit], partial(_for_anyone, needed))


def stay_together(effect: StayTogether, draft: Draft, owners: Owners) -> None:
    for numbers in _numbered(effect.units, draft):
        name, own = draft.spoken(numbers[0]), (POWER,)
        split = any_of(_has(unit, own).replace(in_places=2) for unit in numbers)
        text = (
            f"One of your {name} divisions is in more than one territory. Bring the units with the "
            "same number together in this move, as far as you can."
        )
        reminder = If(split, (Notify(own, f"{name} division is split", text),))
        steps = draft.steps(StepKind.NON_COMBAT_MOVE, *owners.moving(numbers[0]))
        draft.on(before(steps), f"{name} division is split", [reminder])
    draft.account.approximate(
        "split-reminder",
        "TripleA cannot forbid a move that splits a division. It reminds the owner of a split one "
        "as each non-combat move starts.",
    )
    draft.account.by_hand.append("Move the units with one number together. No edit is needed.")
    if not draft.game.is_on("Unplaced units live when not placed"):
        draft.account.approximate(
            "split-reminder", "In this game, units that are not placed at once are lost."
        )


def purchases(draft: Draft, market: Market, units: Units) -> dict[str, list[SaleRule]]:
    """The rules that sell each unit, replacements aside."""
    single = set(market.replacements.values())
    sold = {
        unit: rules
        for unit in draft.names.units(units)
        if (rules := [rule for rule in market.rules_for([unit]) if rule.name not in single])
    }
    if not sold:
        raise Missing(f"This game sells no {describe(units)}.")
    return sold


def purchases_by_kind(draft: Draft, market: Market, units: Units) -> dict[str, list[SaleRule]]:
    """The same, with those of all numbered divisions under the first."""
    sold, names = purchases(draft, market, units), draft.names
    return {
        kind: [rule for unit in names.numbered(kind) for rule in sold.get(unit, ())]
        for kind in names.kinds(sold)
    }


def _numbered(wanted: Units, draft: Draft) -> list[tuple[str, ...]]:
    kinds = draft.names.kinds(draft.names.units(wanted))
    if plain := [kind for kind in kinds if kind not in draft.names.divisions]:
        raise Unenforceable(
            f"TripleA cannot tell which division a {draft.spoken(*plain, joiner='or')} belongs to: "
            "only a new unit that is for sale can have numbered divisions.",
            "Keep a roster on paper: each division, where it stands and how many units it has.",
        )
    return [draft.names.divisions[kind] for kind in kinds if kind in draft.new_units]


def _is_numbered(unit: str, draft: Draft) -> bool:
    return any(unit in numbers for numbers in draft.names.divisions.values())


def _size(unit: str, rules: Sequence[SaleRule]) -> int:
    return max(rule.results[unit] for rule in rules)


def _command(draft: Draft) -> Names:
    return By((draft.base, POWER), commanders)


def _has(unit: str, powers: Names, together: int = 1) -> Has:
    return Has(powers, WHOLE_MAP, (Force((unit,), together),), steady=True)


def _for_anyone(test: Test, buyer: str) -> Test:
    return test


def _is_next(
    unit: str, numbers: Sequence[str], on_sale: int, draft: Draft, powers: Names, buyer: str
) -> Test:
    """Whether a number is among the first that are free.

    No trigger sees what has just been bought, so a power that buys for another takes the last.
    """
    if unit not in numbers:
        return FALSE
    numbers = numbers[::-1] if buyer in givers(unit, draft) else numbers
    *earlier, free = (negated(_has(each, powers)) for each in numbers[: numbers.index(unit) + 1])
    crowded_out = Some(tuple(earlier), on_sale) if len(earlier) >= on_sale else FALSE
    return all_of([free, negated(crowded_out)])


def _cap_units(unit: str, size: int, limit: int, draft: Draft, market: Market, turn: Turn) -> None:
    cap(Cap(unit, limit * size), draft, market, turn)
    if size > 1:
        draft.account.approximate(
            "unit-cap",
            f"TripleA counts units, not divisions: it stops at {limit * size} "
            f"{draft.spoken(unit)}, so worn divisions leave room for one more.",
        )


def _report_numbers(kind: str, effect: CapDivisions, draft: Draft) -> None:
    numbers = len(draft.names.numbered(kind))
    draft.account.triggers("numbered")
    if effect.on_sale < min(effect.limit, numbers):
        draft.account.instructions.append(
            f"The purchase screen shows {counted(effect.on_sale, 'free number')} of each type, so "
            "you raise no more than that in a turn. Buy each number once."
        )
    if numbers < effect.limit:
        draft.account.approximate("numbered", f"There are only {numbers} numbers.")
    _report_two_buyers(kind, "the same division, if few numbers are free", draft)


def _report_two_buyers(unit: str, what: str, draft: Draft) -> None:
    for giver, takers in givers(unit, draft).items():
        draft.account.approximate(
            "two-buyers",
            f"{spoken(giver)} hands its units to {listed(takers)}, and between them they can buy "
            f"{what}.",
        )
