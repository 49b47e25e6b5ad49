"""Production rules that the purchase screen shows only while a test holds."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.encode.market import Market
from houserules.compile.ir.program import after, before
from houserules.compile.ir.statements import SetOnSale, Together, branch
from houserules.compile.ir.tests import Test


class _Limit(NamedTuple):
    test: Callable[[str], Test]
    at_first: bool
    account: Account


class Stock:
    """Sell the rules as any others. Call `finish` once it is settled who may buy what."""

    def __init__(self, draft: Draft, market: Market) -> None:
        self._draft = draft
        self.market = market
        self._limits: dict[str, _Limit] = {}

    def only_while(self, rule: str, test: Callable[[str], Test], *, at_first: bool = False) -> None:
        """`test` is given a buyer. `at_first` is whether it holds as the game starts."""
        self._limits.setdefault(rule, _Limit(test, at_first, self._draft.account))

    def finish(self) -> None:
        """Each rule is put back as it was at first, so a power that has no use for it logs none."""
        draft, resets = self._draft, []
        for rule, limit in self._limits.items():
            with draft.booked_to(limit.account):
                resets += self._limit(rule, limit)
        if resets:
            buyers = self.market.customers([name for reset in resets for name in reset.frontiers])
            steps, title = self.market.purchase_steps(buyers), "The usual purchases"
            with draft.booked_to(next(iter(self._limits.values())).account):
                draft.on(after(steps), title, [Together(title, tuple(resets))])

    def _limit(self, rule: str, limit: _Limit) -> list[SetOnSale]:
        draft, market = self._draft, self.market
        listing = market.frontiers_with([rule])
        alike: dict[tuple[Test, tuple[str, ...]], list[str]] = defaultdict(list)
        for power in draft.base.players:
            if frontiers := market.offering(rule, power):
                alike[limit.test(power), tuple(frontiers)].append(power)
        for (test, offering), powers in alike.items():
            # Where it is not listed, a trigger has just put it on sale.
            off = [name for name in offering if limit.at_first or name not in listing]
            on = [name for name in offering if name not in off]
            body = branch(
                test,
                [market.change(rule, on, on_sale=True)] if on else [],
                [market.change(rule, off, on_sale=False)] if off else [],
            )
            draft.on(before(market.purchase_steps(powers)), rule, body, "late")
        if not limit.at_first:
            market.withdraw(rule)
        return [market.change(rule, listing, on_sale=limit.at_first)] if listing else []
