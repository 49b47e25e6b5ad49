"""Chooses the lists that are worth having.

The engine searches every option of the game for every list, so a list must save more time in
reading the file than that takes.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

_SEARCHES_PER_ELEMENT = 150
"""To read one element takes the engine about as long as to search so many options for a list."""


class Folded(NamedTuple):
    """One attachment as it is written, with both of its groups as loops."""

    elements: int
    passes: Sequence[int]
    """For each group."""
    lists: Sequence[Collection[str]]
    """For each group."""


def lists_worth_having(attachments: Sequence[Folded]) -> set[str]:
    """A list is worth more once others have gone, so the least useful go first."""
    price = sum(a.elements * a.passes[0] * a.passes[1] for a in attachments) / _SEARCHES_PER_ELEMENT
    kept = {name for each in attachments for names in each.lists for name in names}
    while savings := _savings(attachments, kept):
        if (least := min(savings.values())) >= price:
            break
        kept = {name for name, saved in savings.items() if saved >= min(price, 1.5 * least)}
    return set(savings)


def _savings(attachments: Sequence[Folded], kept: set[str]) -> dict[str, float]:
    """The elements that each list saves. Those that are walked together share the credit."""
    savings = defaultdict[str, float](float)
    for elements, passes, lists in attachments:
        folded = [kept.issuperset(names) for names in lists]
        for group, other in ((0, 1), (1, 0)):
            copies = (passes[group] - 1) * (1 if folded[other] else passes[other])
            for name in lists[group] if folded[group] else ():
                savings[name] += elements * copies / len(lists[group])
    return savings
