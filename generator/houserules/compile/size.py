"""How large the wiring may grow. It is counted before any of it is written."""

from collections.abc import Iterator, Sequence

from houserules.compile.draft.account import Account
from houserules.compile.fitness import Oversized
from houserules.compile.lower.cases import TooLarge, Wiring, reached
from houserules.compile.lower.program import Lowered

_SLOW_TO_LOAD = 20_000
_SLOW_IN_2_5 = 5_000_000
"""Attachments times list entries, which is what 2.5's time to read a `foreach` grows with."""


def within_limit(lowered: Lowered, accounts: Sequence[Account], limit: int) -> Wiring:
    try:
        wiring = reached(lowered, limit)
        sizes = wiring.sizes()
        if sizes.total() <= limit:
            return wiring
        clause, size = sizes.most_common(1)[0]
        need = f"{size:,} of the build's {sizes.total():,}"
    except TooLarge as large:
        clause, need = large.clause, "more than that by itself"
    account = next(account for account in accounts if account.clause.id == clause)
    raise Oversized(account, limit, need)


def report_size(wiring: Wiring) -> Iterator[str]:
    total = wiring.sizes().total()
    if total > _SLOW_TO_LOAD:
        yield f"The rules add {total:,} triggers and conditions, so this game is slow to load."


def report_load_in_2_5(wiring: Wiring, list_entries: int) -> Iterator[str]:
    if wiring.sizes().total() * list_entries > _SLOW_IN_2_5:
        yield "TripleA 2.5 would take very long to load this game."
