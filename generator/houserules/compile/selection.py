"""Which rule sets `all` stands for on a given base."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from houserules.compile.fitness import Oversized, Unfit
from houserules.compile.layers import with_needs
from houserules.compile.pipeline import compile_game, encoded
from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.model.report import Compilation, Target
from houserules.rules.ruleset import Configured


class Fit(NamedTuple):
    rulesets: list[Configured]
    left_out: dict[str, str]
    """The reason, by name."""
    compilation: Compilation


def fitting(
    base: Game, chosen: Sequence[Configured], candidates: Sequence[Configured], target: Target
) -> Fit:
    """The chosen rule sets and every candidate that the base can take, compiled."""
    kept = {each.name: each for each in (*candidates, *chosen)}
    optional = kept.keys() - {each.name for each in chosen}
    left_out: dict[str, str] = {}
    while True:
        try:
            return Fit(list(kept.values()), left_out, compile_game(base, [*kept.values()], target))
        except Unfit as unfit:
            reasons = {name: why for name, why in unfit.reasons.items() if name in optional}
            if not reasons:
                raise
        except Oversized as oversized:
            if oversized.ruleset not in optional:
                raise
            reasons = {oversized.ruleset: "with it, the game would be too large to load."}
        except HouseRulesError:
            reasons = _mistaken(base, kept, sorted(optional & kept.keys()), target)
            if not reasons:
                raise
        for name in sorted(optional & kept.keys()):
            if lacking := [need for need in with_needs(name, kept) if need in reasons]:
                left_out[name] = reasons[lacking[0]]
        kept = {name: each for name, each in kept.items() if name not in left_out}


def _mistaken(
    base: Game, known: Mapping[str, Configured], names: Sequence[str], target: Target
) -> dict[str, str]:
    """Those that fail even alone, as when the base already has a unit of the same name."""
    reasons = {}
    for name in names:
        try:
            encoded(base, list(with_needs(name, known).values()), target)
        except Unfit:
            continue
        except HouseRulesError as error:
            reasons[name] = error.message
    return reasons
