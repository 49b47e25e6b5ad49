"""Uses up the support of exactly those units that land, with markers that take it and never fire.

They come in pairs, one stronger and one weaker than any real unit, because TripleA 2.5 hands out
support to the weakest first and newer versions to the strongest.
"""

from houserules.compile.draft import Draft
from houserules.compile.draft.wiring import before
from houserules.compile.mechanisms import landings
from houserules.compile.mechanisms.battle_markers import BattleMarkers
from houserules.compile.mechanisms.landings import Landings
from houserules.compile.mechanisms.supports import Lift, Supports

MOST_USED_UP = 4
"""For a unit that supports more than this, the markers would crowd the board."""

DOUBLING = "improvedArtillerySupport"


class Decoys:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._pairs: dict[tuple[str, int, bool, bool], list[str]] = {}

    def use_up(self, lift: Lift, *, one_round: bool, technology: bool = False) -> None:
        """The support itself, or with `technology` what Improved Artillery Support adds to it."""
        key = lift.giver, lift.number, one_round, technology
        is_new = key not in self._pairs
        pair = self._pairs[key] = self._pair(*key)
        supports = self._draft.shared(Supports)
        if is_new:
            # A marker with no attack joins a battle only if it gives some support.
            supports.add("Decoy", {pair[0]: 1}, pair[:1], bonus=0)
            if technology:
                self._remove_without_technology(pair)
        supports.extend(lift, pair)
        self._draft.account.triggers("counted-landing", landings.INSTRUCTION)

    def _pair(self, unit: str, copies: int, one_round: bool, technology: bool) -> list[str]:
        step = self._draft.shared(Landings)
        stem = "_".join(
            ["idle", unit, *[str(copies)] * (copies > 1), *["tech"] * technology]
            + ["ashore"] * (not one_round)
        )
        return [
            step.counted(
                unit,
                f"{stem}_{end}",
                one_round=one_round,
                copies=copies,
                attack=attack,
                attackRolls=0,
            )
            for end, attack in (("low", 0), ("high", self._draft.base.dice_sides))
        ]

    def _remove_without_technology(self, pair: list[str]) -> None:
        draft, wiring = self._draft, self._draft.wiring
        for power in draft.names.movers:
            lacks_it = wiring.condition(
                f"{power} lack {DOUBLING}", power, techs=(DOUBLING, 1), invert=True
            )
            wiring.trigger(
                "No Improved Artillery Support",
                power,
                when=before(draft.shared(BattleMarkers).battles(power)),
                conditions=[lacks_it],
                removeUnits=(":".join(["all", *pair]), 9999),
            )
