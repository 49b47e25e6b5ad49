"""What is on sale, at what price and how often, where that depends on a condition."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from houserules import rules
from houserules.compile.conditional import Withheld
from houserules.compile.draft import Missing
from houserules.compile.draft.account import Account
from houserules.compile.edits.sales import price_list_of, rules_for
from houserules.compile.encode.divisions import charge_token, purchases, purchases_by_kind
from houserules.compile.encode.market import Market
from houserules.compile.encode.sales import new_prices, require_money
from houserules.compile.encode.switching.switchboard import State, Switch, Switchboard, outcomes
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import POWER
from houserules.compile.ir.program import after
from houserules.compile.ir.tests import FALSE, Flag, IsSet, Test, negated
from houserules.game import MONEY, Game, Step

_NO_LIMIT = 999

_Offers = tuple[ir.SetOnSale, ...]


class _Term(NamedTuple):
    """One effect on the sale of one unit."""

    switch: Switch
    powers: list[str]
    repriced: Mapping[str, str] | None
    """The production rule that takes the place of each. With None, the unit is off sale."""
    price_list: str = ""
    """The end of the names of the only frontiers that it is about."""


def encode(board: Switchboard) -> None:
    draft, market = board.draft, board.tools.owners.market
    for account, limit in board.varying(rules.LimitPurchases):
        with draft.attempt(account, limit.origin):
            _limit(limit, board, market)
    usual = {unit: {r.name for r in market.rules_for([unit])} for unit in draft.game.units}
    terms: dict[str, list[_Term]] = defaultdict(list)
    effects: list[tuple[Account, rules.SetPrice | rules.RemoveFromSale]] = [
        *board.varying(rules.SetPrice),
        *board.varying(rules.RemoveFromSale),
    ]
    for account, effect in effects:
        with draft.attempt(account, effect.origin):
            powers = draft.names.powers(effect.powers)
            units = [unit for unit in draft.names.units(effect.units) if usual[unit]]
            if not units and isinstance(effect.units, rules.Unit):
                continue  # A new unit with no price comes only from events.
            for unit in purchases(draft, market, effect.units):
                had = _first_buyers(unit, draft.base) if isinstance(effect, Withheld) else ()
                others = [power for power in powers if power not in had]
                terms[unit] += _terms(effect, unit, usual[unit], others, board)
    for unit, found in terms.items():
        # Last of all comes whether it is sold, and before that a technology's own price.
        found.sort(key=lambda term: (term.repriced is None, bool(term.price_list)))
        if found:
            with draft.booked_to(found[-1].switch.account):
                _sell(usual[unit], found, board, market)


def _first_buyers(unit: str, base: Game) -> list[str]:
    sales = {rule.name for rule in rules_for(unit, base)}
    lists = base.player_frontiers.items()
    return [power for power, name in lists if sales.intersection(base.frontiers[name].rules)]


def _terms(
    effect: rules.SetPrice | rules.RemoveFromSale,
    unit: str,
    usual: set[str],
    powers: list[str],
    board: Switchboard,
) -> list[_Term]:
    draft, market = board.draft, board.tools.owners.market
    switch = board.switch(draft.account, effect)
    if switch.test == FALSE:
        return []
    term = _Term(switch, powers, None)
    if isinstance(effect, rules.SetPrice):
        require_money(draft)
        sold = [rule for rule in market.rules_for([unit]) if rule.name in usual]
        prices = new_prices(effect.cost, sold, market)
        if effect.technology:
            term = term._replace(price_list=price_list_of(effect, draft))
            prices = dict.fromkeys(prices, effect.cost)
        repriced = {
            rule.name: market.new_rule(
                f"{rule.name}_{draft.account.clause.id}",
                {**rule.costs, MONEY: prices[rule.name]},
                rule.results,
            )
            for rule in sold
        }
        term = term._replace(repriced=repriced)
    board.report(switch, "switched-sale")
    if unit in draft.names.divisions:
        draft.account.approximate(
            "first-divisions",
            f"It reaches only the {draft.spoken(unit)} divisions that are on sale at the start.",
        )
    for trigger in draft.base.attachments_of("TriggerAttachment"):
        if usual & {name.removeprefix("-") for name in trigger.names("productionRule")}:
            draft.account.approximate(
                "back-on-sale",
                f"Where one of this game's own events puts {draft.spoken(unit)} on sale or takes "
                "it off, this does not follow.",
            )
    return [term]


def _sell(usual: set[str], terms: Sequence[_Term], board: Switchboard, market: Market) -> None:
    """Powers share purchase lists, so each list is changed for one purchase and then put back."""
    draft = board.draft
    alike: dict[tuple[tuple[Test, _Offers], ...], list[str]] = defaultdict(list)
    for power in market.customers(draft.game.frontiers):
        own = [term for term in terms if power in term.powers]
        lists = {name: market.on_sale(name, power) & usual for name in market.frontiers_of(power)}
        found = outcomes([term.switch for term in own], partial(_offers, lists, own))
        if cases := tuple((test, offers) for test, offers in found if offers):
            alike[cases].append(power)
    for cases, powers in alike.items():
        steps = _purchase_steps(powers, board, market)
        states = [State(test, (ir.Together("Prices", offers),)) for test, offers in cases]
        put_back = dict.fromkeys(
            offer.replace(on_sale=offer.rule in market.on_sale(offer.frontiers[0]))
            for _, offers in cases
            for offer in offers
        )
        # After any sale that is for some powers only, which TripleA would make in no set order.
        board.keep(board.guarded(states), steps, waits=bool(market.passing))
        times, usual_prices = (
            after(s.name for s in steps),
            ir.Together("Usual prices", (*put_back,)),
        )
        draft.on(times, "Usual prices", [usual_prices], "late" if market.passing else "at once")


def _offers(lists: Mapping[str, set[str]], terms: Sequence[_Term], on: list[int]) -> _Offers:
    offers = []
    for frontier, listed in lists.items():
        for rule in sorted(listed):
            now: str | None = rule
            for term in (terms[number] for number in on):
                if frontier.endswith(term.price_list):
                    now = None if term.repriced is None else term.repriced[rule]
            if now != rule:
                offers.append(ir.SetOnSale((frontier,), rule, on_sale=False))
                offers += [ir.SetOnSale((frontier,), now, on_sale=True)] if now else []
    return tuple(offers)


def _limit(effect: rules.LimitPurchases, board: Switchboard, market: Market) -> None:
    """Each purchase costs a token. A power that is free of the limit is lent more than it needs."""
    draft = board.draft
    sold = purchases_by_kind(draft, market, effect.units)
    switch = board.switch(draft.account, effect)
    if switch.test == FALSE:
        raise Missing("Its condition can never hold in this game.")
    steps = _purchase_steps(list(draft.base.players), board, market)
    for unit, sales in sold.items():
        token = f"{unit}_{'this_turn' if effect.each_turn else 'purchases'}"
        if token in draft.game.resources:
            raise effect.error(f"is the second limit of its kind on {draft.spoken(unit)}")
        charge_token(token, sales, 0 if effect.each_turn else effect.limit, draft)
        lent = Flag(f"{token} is lent", (), next(board.tools.numbers))
        more = ir.Pay((POWER,), _NO_LIMIT, token)
        states = [State(negated(switch.test), (more, ir.SetFlag(lent, True)))]
        back = ir.branch(IsSet(lent), [more.replace(amount=-_NO_LIMIT), ir.SetFlag(lent, False)])
        if effect.each_turn:
            states = [
                State(negated(switch.test), (more,)),
                State(switch.test, (more.replace(amount=effect.limit),) * bool(effect.limit)),
            ]
            back = (more.replace(amount=-_NO_LIMIT - effect.limit),)
        board.keep(board.guarded(states), steps)
        draft.on(after(step.name for step in steps), token, back)
    board.report(switch, "purchase-tokens")


def _purchase_steps(powers: Sequence[str], board: Switchboard, market: Market) -> list[Step]:
    names = market.purchase_steps(powers)
    return [step for step in board.draft.game.steps if step.name in names]
