"""A game, with all that is known of it beyond its file."""

from collections.abc import Sequence
from functools import cached_property

from houserules.game import Game
from houserules.game.parts import Placement
from houserules.model.report import BattleMarker
from houserules.odds.setup.powers import Powers
from houserules.odds.setup.roster import Roster


class Theatre:
    def __init__(self, game: Game, markers: Sequence[BattleMarker] | None = ()) -> None:
        self.game = game
        self.markers = markers
        """What triggers add to battles. None for a finished game whose recipe is not at hand."""
        self.roster = Roster(game)
        self.powers = Powers(game)

    @cached_property
    def garrisons(self) -> dict[str, list[Placement]]:
        """The units in each territory at the start."""
        garrisons: dict[str, list[Placement]] = {}
        for placement in self.game.placements:
            if placement.quantity > 0:
                garrisons.setdefault(placement.territory, []).append(placement)
        return garrisons

    @cached_property
    def unsold(self) -> frozenset[str]:
        """Infrastructure that only a trigger can put on the board."""
        known = {unit for rule in self.game.production_rules.values() for unit in rule.results}
        known |= {placement.unit for placement in self.game.placements}
        units = self.game.attachments_of("UnitAttachment")
        return frozenset(u.target for u in units if u.flag("isInfrastructure")) - known

    @cached_property
    def hovering(self) -> frozenset[str]:
        """Unsold aircraft that cannot move, as are the markers that our builds add to attacks."""
        units = map(self.roster.options, self.unsold)
        return frozenset(u.target for u in units if u.flag("isAir") and not u.number("movement"))
