"""Which rule sets `all` stands for on a given base."""

from collections.abc import Mapping, Sequence

from houserules.compile.compiler import SLOW_TO_LOAD, encode
from houserules.compile.draft import Draft
from houserules.compile.report import Target
from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.rules.ruleset import Configured


def fitting(
    base: Game, chosen: Sequence[Configured], candidates: Sequence[Configured], target: Target
) -> tuple[list[Configured], dict[str, str]]:
    """The chosen rule sets and every candidate that can join them; and why each other cannot."""
    kept = {each.name: each for each in chosen}
    known = {each.name: each for each in candidates} | kept
    left_out: dict[str, str] = {}
    for name in sorted(known.keys() - kept.keys()):
        needed = _with_needs(name, known)
        try:
            alone = encode(base, list(needed.values()), target)
        except HouseRulesError as error:
            left_out[name] = error.message
            continue
        if (size := max(_size(alone, each) for each in needed)) > SLOW_TO_LOAD:
            left_out[name] = (
                f"Its {size:,} triggers and conditions would make this game too slow to load."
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


def _size(draft: Draft, ruleset: str) -> int:
    return sum(len(a.attachments) for a in draft.accounts if a.configured.name == ruleset)
