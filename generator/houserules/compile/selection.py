"""Which rule sets `all` stands for on a given base."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from houserules.compile.compiler import compile_game, encode
from houserules.compile.draft.wiring import OverBudget
from houserules.compile.report import Compilation, Fidelity, Target
from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.rules.actions import Action
from houserules.rules.ruleset import Configured

_BUDGET = 12_000
"""Attachments that one rule set may add."""


class Fit(NamedTuple):
    rulesets: list[Configured]
    left_out: dict[str, str]
    """The reason, by name."""
    compilation: Compilation | None = None
    """Of those rule sets, where finding them has already made it."""


def fitting(
    base: Game, chosen: Sequence[Configured], candidates: Sequence[Configured], target: Target
) -> Fit:
    """The chosen rule sets, and every candidate that can join them."""
    if target.fidelity is Fidelity.EXACT:
        # What --exact adds was asked for at any cost, so it counts against no rule set.
        return _sift(base, chosen, candidates, target._replace(fidelity=Fidelity.DEFAULT))
    # Trying each alone costs more than the build. So first hope that only buttons overflow.
    trusted = [each.name for each in candidates if not _has_buttons(each)]
    hoped = _sift(base, chosen, candidates, target, trusted)
    with suppress(HouseRulesError):
        compilation = compile_game(base, hoped.rulesets, target)
        sizes = Counter(c.ruleset for c in compilation.clauses for _ in c.attachments)
        if all(sizes[name] <= _BUDGET for name in trusted):
            return hoped._replace(compilation=compilation)
    return _sift(base, chosen, candidates, target)


def _sift(
    base: Game,
    chosen: Sequence[Configured],
    candidates: Sequence[Configured],
    target: Target,
    trusted: Collection[str] = (),
) -> Fit:
    kept = {each.name: each for each in chosen}
    known = {each.name: each for each in candidates} | kept
    left_out: dict[str, str] = {}
    for name in sorted(known.keys() - kept.keys()):
        needed = _with_needs(name, known)
        try:
            if not all(each in trusted for each in needed):
                encode(base, list(needed.values()), target, budget=_BUDGET)
        except HouseRulesError as error:
            left_out[name] = error.message
        except OverBudget:
            left_out[name] = (
                f"it needs over {_BUDGET:,} triggers and conditions here, which would make the "
                f"game too slow to load. To have it all the same, add +{name}."
            )
        else:
            kept |= needed
    # One that applies to nothing by itself may still have come with another that needs it.
    return Fit(list(kept.values()), {n: why for n, why in left_out.items() if n not in kept})


def _has_buttons(configured: Configured) -> bool:
    return any(isinstance(e, Action) for clause in configured.clauses for e in clause.effects)


def _with_needs(name: str, known: Mapping[str, Configured]) -> dict[str, Configured]:
    found: dict[str, Configured] = {}
    pending = [name]
    while pending:
        if (each := pending.pop()) in known and each not in found:
            found[each] = known[each]
            pending += known[each].ruleset.needs
    return found
