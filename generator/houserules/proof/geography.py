"""Which territories of a game are plain enough to stage a scenario on."""

from functools import cached_property

from houserules.game import Game

# Each makes a territory behave in some way of its own.
_SPECIAL_OPTIONS = (
    "changeUnitOwners",
    "captureUnitOnEnteringBy",
    "whenCapturedByGoesTo",
    "convoyRoute",
    "kamikazeZone",
    "originalOwner",
)


class Geography:
    def __init__(self, game: Game) -> None:
        self.game = game

    def is_sea(self, name: str) -> bool:
        return self.game.territories[name].water

    def is_coastal(self, name: str) -> bool:
        return not self.is_sea(name) and any(map(self.is_sea, self.game.neighbours[name]))

    def value(self, name: str) -> int:
        facts = self.game.territory(name)
        return facts.number("production") if facts else 0

    def capital_of(self, name: str) -> str | None:
        facts = self.game.territory(name)
        return (facts.text("capital") or None) if facts and facts.values("capital") else None

    def is_victory_city(self, name: str) -> bool:
        facts = self.game.territory(name)
        return bool(facts and facts.number("victoryCity"))

    def is_special(self, name: str) -> bool:
        facts = self.game.territory(name)
        if facts is None:
            return False
        has_terrain = not self._terrain.isdisjoint(facts.names("territoryEffect"))
        return has_terrain or any(facts.values(option) for option in _SPECIAL_OPTIONS)

    def is_open_to(self, power: str, name: str) -> bool:
        """Whether the power may enter it, whoever owns it and the land around it."""
        facts = self.game.territory(name)
        if facts and facts.flag("isImpassable"):
            return False
        allowed, listed = self._restrictions.get(power, (False, frozenset()))
        return (name in listed) == allowed

    def is_confined(self, power: str) -> bool:
        """Whether the power may enter only the territories on a list."""
        return power in self._restrictions and self._restrictions[power][0]

    def is_canal(self, first: str, second: str) -> bool:
        return any({first, second} <= ends for ends in self._canals)

    @cached_property
    def _terrain(self) -> set[str]:
        """The kinds that do something."""
        kinds = self.game.attachments_of("TerritoryEffectAttachment")
        return {kind.target for kind in kinds if kind.options}

    @cached_property
    def _canals(self) -> list[set[str]]:
        ends: dict[str, set[str]] = {}
        for canal in self.game.attachments_of("CanalAttachment"):
            ends.setdefault(canal.text("canalName"), set()).add(canal.target)
        return list(ends.values())

    @cached_property
    def _restrictions(self) -> dict[str, tuple[bool, frozenset[str]]]:
        """By power: whether its list is of the only territories allowed, and the list."""
        if not self.game.is_on("Movement By Territory Restricted"):
            return {}
        return {
            rules.target: (
                rules.text("movementRestrictionType") == "allowed",
                frozenset(rules.names("movementRestrictionTerritories")),
            )
            for rules in self.game.attachments_of("RulesAttachment")
            if rules.name == "rulesAttachment" and rules.values("movementRestrictionTerritories")
        }
