"""Which rule sets `all` stands for on a given base."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from houserules.compile.compiler import compile_game, encode
from houserules.compile.draft.wiring import OverBudget
from houserules.errors import HouseRulesError
from houserules.game import Game, StepKind
from houserules.model.report import Compilation, Fidelity, Target
from houserules.rules.actions import Action
from houserules.rules.ruleset import Configured

_BUDGET = 12_000
"""Attachments that one rule set may add."""
_PER_BUTTON = 5
"""About the fewest that a button takes, with its conditions and the triggers that it calls."""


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
    trusted = [each.name for each in candidates if not _buttons(base, each)]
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
            if sum(_buttons(base, each) for each in needed.values()) * _PER_BUTTON > _BUDGET:
                raise OverBudget
            if not all(each in trusted for each in needed):
                encode(base, list(needed.values()), target, budget=_BUDGET)
        except HouseRulesError as error:
            left_out[name] = error.message
        except OverBudget:
            left_out[name] = (
                "it needs so many triggers and conditions here that the game would be too slow "
                f"to load. To have it all the same, add +{name}."
            )
        else:
            kept |= needed
    # One that applies to nothing by itself may still have come with another that needs it.
    return Fit(list(kept.values()), {n: why for n, why in left_out.items() if n not in kept})


def _buttons(base: Game, configured: Configured) -> int:
    """Roughly: an action that a unit takes wherever it is has one for each power and territory."""
    effects = (effect for clause in configured.clauses for effect in clause.effects)
    actions = [effect for effect in effects if isinstance(effect, Action)]
    anywhere = [a for a in actions if a.by is not None and a.places is None and a.powers is None]
    powers = {step.player for step in base.steps if step.kind is StepKind.COMBAT_MOVE}
    land = [territory for territory in base.territories.values() if not territory.water]
    return len(actions) + len(anywhere) * len(powers) * len(land)


def _with_needs(name: str, known: Mapping[str, Configured]) -> dict[str, Configured]:
    found: dict[str, Configured] = {}
    pending = [name]
    while pending:
        if (each := pending.pop()) in known and each not in found:
            found[each] = known[each]
            pending += known[each].ruleset.needs
    return found
