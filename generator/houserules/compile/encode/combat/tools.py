"""The parts that encoders of combat effects work with."""

from houserules.compile.draft import Draft
from houserules.compile.encode.cargo.holds import Cargo
from houserules.compile.encode.combat.battle_markers import BattleMarkers
from houserules.compile.encode.combat.decoys import Decoys
from houserules.compile.encode.combat.drops import Drops
from houserules.compile.encode.combat.landings import Landings
from houserules.compile.encode.combat.opening import Opening
from houserules.compile.encode.combat.support_blocking import SupportBlocking
from houserules.compile.encode.combat.supports import SupportRule, Supports
from houserules.compile.encode.markers import Markers
from houserules.compile.encode.owners import Owners
from houserules.compile.encode.turn.steps import Turn
from houserules.rules import Situation


class Combat:
    """None of them changes the game until it is asked for something."""

    def __init__(
        self, draft: Draft, turn: Turn, markers: Markers, cargo: Cargo, owners: Owners
    ) -> None:
        self.draft = draft
        self.turn = turn
        self.markers = markers
        self.cargo = cargo
        self.owners = owners
        self.supports = Supports(draft)
        self.battle_markers = BattleMarkers(draft, markers)
        self.drops = Drops(draft, turn, self.battle_markers, cargo, owners)
        self.landings = Landings(draft, turn, self.battle_markers, cargo)
        self.opening = Opening(draft, self.battle_markers)
        self.decoys = Decoys(draft, self.supports, self.landings, self.battle_markers)
        self.blocking = SupportBlocking(draft, self.supports)
        self.bonuses: dict[tuple[str, Situation], list[SupportRule]] = {}
        """The supports that give a unit its bonus in a situation, for every power."""
        self.ashore: dict[tuple[str, str], int] = {}
        """What a unit of one power has for landing, beyond what that unit has for all."""

    def finish(self) -> None:
        self.drops.finish()
        self.landings.finish()
        self.blocking.finish([rule for rules in self.bonuses.values() for rule in rules])
        self.opening.finish()
        self.battle_markers.finish(at_sea=self.opening.at_sea)
