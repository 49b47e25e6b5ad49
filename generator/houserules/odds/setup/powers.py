"""Who is at war with whom at the start, and whose units are whose."""

from collections.abc import Collection, Iterable
from functools import cache

from houserules.game import AttachmentKey, Game, StepKind
from houserules.odds.setup import costs

NEUTRAL = "Neutral"
"""The owner of units that no player owns."""


class Powers:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.fighting = list(
            dict.fromkeys(s.player for s in game.steps if s.player and s.kind is StepKind.BATTLE)
        )
        """Those that have a battle step, in turn order."""
        self.all = list(dict.fromkeys([*self.fighting, *game.players, NEUTRAL]))
        self.relation = cache(self._relation)
        self.units = cache(self._units)

    def at_war(self, one: str, other: str) -> bool:
        return self.relation(one, other) == "war"

    def allied(self, one: str, other: str) -> bool:
        return self.relation(one, other) == "allied"

    def likeliest(self, units: Collection[str], against: Iterable[str] = ()) -> str:
        """The first power that has most of these units, and is the enemy of those others."""
        others = list(against)
        return max(
            (power for power in self.all if power not in others),
            key=lambda power: (
                not any(self.allied(power, other) for other in others),
                len(self.units(power).intersection(units)),
                all(self.at_war(power, other) for other in others),
            ),
        )

    def _units(self, power: str) -> set[str]:
        placed = {p.unit for p in self._game.placements if (p.owner or NEUTRAL) == power}
        return placed | costs.on_sale(self._game, power).keys()

    def _relation(self, one: str, other: str) -> str:
        game = self._game
        if one == other:
            return "allied"
        if one not in game.players or other not in game.players:
            return "war"
        if (kind := game.starting_relationships.get(frozenset((one, other)))) is None:
            shared = set(game.players[one].alliances) & set(game.players[other].alliances)
            return "allied" if shared else "war"
        options = game.attachments.get(
            AttachmentKey("relationship", kind, "relationshipTypeAttachment")
        )
        return options.text("archeType").lower() if options else "war"
