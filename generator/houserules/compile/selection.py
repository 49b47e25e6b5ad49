"""Which rule sets `all` stands for on a given base."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from houserules.compile.fitness import Oversized, Unfit
from houserules.compile.layers import with_needs
from houserules.compile.pipeline import MOST_ATTACHMENTS, compile_game, encoded
from houserules.errors import HouseRulesError
from houserules.game import Engine, Game
from houserules.model.report import Compilation, Target
from houserules.rules.ruleset import Configured

_MOST_FOR_1_9 = 25_000
"""Past so many attachments, TripleA 1.9 takes minutes to load a game."""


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
    limit = _MOST_FOR_1_9 if target.engine is Engine.V1_9 else MOST_ATTACHMENTS
    while True:
        rulesets = list(kept.values())
        try:
            return Fit(rulesets, left_out, compile_game(base, rulesets, target, limit=limit))
        except Unfit as unfit:
            reasons = {name: why for name, why in unfit.reasons.items() if name in optional}
            if not reasons:
                raise
        except Oversized as oversized:
            if (name := oversized.ruleset) in optional:
                why = f"the game would be too slow to load. To try it all the same, add +{name}."
                reasons = {name: why}
            elif limit < MOST_ATTACHMENTS:
                limit, reasons = MOST_ATTACHMENTS, {}
            else:
                raise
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
