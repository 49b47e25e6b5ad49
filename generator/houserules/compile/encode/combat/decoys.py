"""Uses up the support of exactly those units that land, with markers that take it and never fire.

They come in pairs, one stronger and one weaker than any real unit, because TripleA 2.5 hands out
support to the weakest first and newer versions to the strongest.
"""

from houserules.compile.draft import Draft
from houserules.compile.encode.combat.battle_markers import BattleMarkers
from houserules.compile.encode.combat.landings import INSTRUCTION, Landings
from houserules.compile.encode.combat.supports import SupportRule, Supports
from houserules.compile.ir.nodes import POWER
from houserules.compile.ir.program import before
from houserules.compile.ir.statements import EVERY_ONE, EVERYWHERE, If, Remove
from houserules.compile.ir.tests import WHOLE_MAP, Force, Has, HasTechnology, all_of, negated

MOST_USED_UP = 4
"""For a unit that supports more than this, the markers would crowd the board."""

DOUBLING = "improvedArtillerySupport"


class Decoys:
    def __init__(
        self, draft: Draft, supports: Supports, landings: Landings, markers: BattleMarkers
    ) -> None:
        self._draft = draft
        self._supports = supports
        self._landings = landings
        self._markers = markers
        self._pairs: dict[tuple[str, int, bool, bool], list[str]] = {}

    def use_up(self, rule: SupportRule, *, one_round: bool, technology: bool = False) -> None:
        """The support itself, or with `technology` what Improved Artillery Support adds to it."""
        key = rule.giver, rule.number, one_round, technology
        is_new = key not in self._pairs
        pair = self._pairs[key] = self._pair(*key)
        if is_new:
            # A marker with no attack joins a battle only if it gives some support.
            self._supports.add("Decoy", {pair[0]: 1}, pair[:1], bonus=0)
            if technology:
                self._remove_without_technology(pair)
        self._supports.extend(rule, pair)
        self._draft.account.triggers("counted-landing", INSTRUCTION)

    def _pair(self, unit: str, copies: int, one_round: bool, technology: bool) -> list[str]:
        stem = "_".join(
            ["idle", unit, *[str(copies)] * (copies > 1), *["tech"] * technology]
            + ["ashore"] * (not one_round)
        )
        return [
            self._landings.counted(
                [unit],
                f"{stem}_{end}",
                one_round=one_round,
                copies=copies,
                technology=DOUBLING if technology else None,
                attack=attack,
                attackRolls=0,
            )
            for end, attack in (("low", 0), ("high", self._draft.base.dice_sides))
        ]

    def _remove_without_technology(self, pair: list[str]) -> None:
        lacks_it = negated(HasTechnology(POWER, self._draft.names.technology(DOUBLING)))
        removal = Remove((POWER,), EVERYWHERE, tuple(pair), EVERY_ONE)
        any_there = Has((POWER,), WHOLE_MAP, (Force(tuple(pair)),))
        body = [If(all_of([any_there, lacks_it]), (removal,))]
        self._draft.on(before(self._markers.battles()), "No Improved Artillery Support", body)
