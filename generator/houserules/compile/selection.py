"""Which rule sets `all` stands for on a given base."""

from collections.abc import Mapping, Sequence

from houserules.compile.compiler import encode
from houserules.compile.draft.wiring import OverBudget
from houserules.compile.report import Fidelity, Target
from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.rules.ruleset import Configured

_BUDGET = 12_000
"""Attachments that one rule set may add."""


def fitting(
    base: Game, chosen: Sequence[Configured], candidates: Sequence[Configured], target: Target
) -> tuple[list[Configured], dict[str, str]]:
    """The chosen rule sets and every candidate that can join them; and why each other cannot."""
    kept = {each.name: each for each in chosen}
    known = {each.name: each for each in candidates} | kept
    left_out: dict[str, str] = {}
    # What --exact adds was asked for at any cost, so it counts against no rule set.
    trial = (
        target._replace(fidelity=Fidelity.DEFAULT) if target.fidelity is Fidelity.EXACT else target
    )
    for name in sorted(known.keys() - kept.keys()):
        needed = _with_needs(name, known)
        try:
            encode(base, list(needed.values()), trial, budget=_BUDGET)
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
    return list(kept.values()), {name: why for name, why in left_out.items() if name not in kept}


def _with_needs(name: str, known: Mapping[str, Configured]) -> dict[str, Configured]:
    found: dict[str, Configured] = {}
    pending = [name]
    while pending:
        if (each := pending.pop()) in known and each not in found:
            found[each] = known[each]
            pending += known[each].ruleset.needs
    return found
