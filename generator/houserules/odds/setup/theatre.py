"""A game, with all that is known of it beyond its file."""

from collections.abc import Sequence
from functools import cache, cached_property

from houserules.game import Game
from houserules.game.parts import Placement
from houserules.model.report import BattleMarker
from houserules.odds.setup.dry_run import DryRun, StateAtBattle
from houserules.odds.setup.powers import Powers
from houserules.odds.setup.roster import Power, Roster
from houserules.odds.setup.start import StartingBoard
from houserules.odds.setup.triggers import Triggers


class Theatre:
    def __init__(self, game: Game, markers: Sequence[BattleMarker] | None = ()) -> None:
        self.game = game
        self.markers = markers
        """What triggers add to battles. None for a finished game whose recipe is not at hand."""
        self.roster = Roster(game, Triggers(game))
        """As the file has it."""
        self.powers = Powers(game)
        self._board = StartingBoard(game, self.powers)
        self._states = cache(self._dry_run)
        self._rosters = cache(self._roster_in_battles)

    def in_battles_of(self, attacker: Power, *others: Power) -> Roster:
        """As triggers have left it by this attacker's first battles."""
        learned = frozenset(
            (name, technology)
            for name, technologies in (attacker, *others)
            for technology in technologies - self.roster.power(name).technologies
        )
        return (
            self._rosters(attacker.name, learned) if self.roster.triggers.bearing else self.roster
        )

    def _dry_run(self, learned: frozenset[tuple[str, str]]) -> dict[str, StateAtBattle]:
        return DryRun(self.game, self.roster.triggers, self._board, learned).states()

    def _roster_in_battles(self, attacker: str, learned: frozenset[tuple[str, str]]) -> Roster:
        states = self._states(learned)
        state = states.get(attacker) or next(iter(states.values()), None)
        return Roster(self.game, self.roster.triggers, state)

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
