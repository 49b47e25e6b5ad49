"""Who can come to own which units, and how."""

from collections import defaultdict
from collections.abc import Iterable

from houserules.check.subject import NEUTRAL, Subject
from houserules.game import StepKind

_TECHNOLOGY_FRONTIERS = ("productionIndustrialTechnology", "productionShipyards")
_OPTIONAL_RULES = ("buyArtillery", "buyDestroyer")
"""What the property `Use Destroyers and Artillery` puts on sale."""
_BECOMES = (
    "createsUnitsList",
    "whenHitPointsDamagedChangesInto",
    "whenHitPointsRepairedChangesInto",
)

Owners = dict[str, set[str]]
"""Players by unit."""


class Supply:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._game = game = subject.game
        self._triggers = game.attachments_of("TriggerAttachment")
        self.sold: Owners = defaultdict(set)
        self.placed: Owners = defaultdict(set)
        """At the start."""
        self.granted: Owners = defaultdict(set)
        """By a trigger or a rule."""
        self.made: Owners = defaultdict(set)
        """By another unit, or out of one."""
        self.captured: Owners = defaultdict(set)
        self._sell()
        self._place()
        self._grant()
        self._derive()

    def owners(self, unit: str) -> set[str]:
        ways = (self.sold, self.placed, self.granted, self.made, self.captured)
        return {player for way in ways for player in way[unit]}

    def _sell(self) -> None:
        game, subject = self._game, self._subject
        buyers: dict[str, set[str]] = defaultdict(set)
        for player, frontier in game.player_frontiers.items():
            buyers[frontier].add(player)
            for improved in _TECHNOLOGY_FRONTIERS if frontier == "production" else ():
                buyers[improved].add(player)
        rules = {name: set(frontier.rules) for name, frontier in game.frontiers.items()}
        if "production" in rules and not subject.is_always_off("Use Destroyers and Artillery"):
            rules["production"].update(_OPTIONAL_RULES)
        for trigger in self._triggers:
            for frontier in subject.ever(trigger, "frontier"):
                buyers[frontier].update(subject.named_in(trigger, "players") or [trigger.target])
            for frontier, _, rule in (
                v.partition(":") for v in subject.ever(trigger, "productionRule")
            ):
                rules.setdefault(frontier, set()).add(rule)
        for frontier, names in rules.items():
            for name in names & game.production_rules.keys():
                self._add(self.sold, game.production_rules[name].results, buyers[frontier])

    def _place(self) -> None:
        for placement in self._game.placements:
            owner = placement.owner if placement.owner in self._game.players else NEUTRAL
            self.placed[placement.unit].add(owner)
        for held in self._game.document.find_all("initialize/unitInitialize/heldUnits"):
            self.placed[held.get("unitType", "")].add(held.get("player", ""))

    def _grant(self) -> None:
        subject = self._subject
        for trigger in self._triggers:
            units = subject.named_in(trigger, "placement") + subject.named_in(trigger, "purchase")
            if units:
                self._add(
                    self.granted, units, subject.named_in(trigger, "players") or [trigger.target]
                )
        for rules in self._game.attachments_of("RulesAttachment"):
            for value in subject.ever(rules, "productionPerXTerritories"):
                self._add(self.granted, [value.partition(":")[2] or "infantry"], [rules.target])

    def _derive(self) -> None:
        game, subject = self._game, self._subject
        captors = {s.player for s in game.steps if s.kind is StepKind.COMBAT_MOVE and s.player}
        pending = list(game.units)
        while pending:
            if (unit := game.unit(name := pending.pop())) is None or not self.owners(name):
                continue
            made = [
                (part, self.owners(name)) for o in _BECOMES for part in subject.named_in(unit, o)
            ]
            changed = subject.ever(unit, "whenCapturedChangesInto")
            keepers = captors - set(subject.named_in(unit, "destroyedWhenCapturedBy"))
            for _, captor, *rest in (value.split(":") for value in changed if ":" in value):
                takers = captors if captor == "any" else {captor}
                made += [(part, takers) for part in rest]
                keepers = keepers - takers
            if unit.flag("isInfrastructure") and not keepers <= self.captured[name]:
                self.captured[name] |= keepers
                pending.append(name)
            for other, players in made:
                if other in game.units and not players <= self.made[other]:
                    self.made[other] |= players
                    pending.append(other)

    def _add(self, owners: Owners, units: Iterable[str], players: Iterable[str]) -> None:
        for unit in units:
            if unit in self._game.units:
                owners[unit].update(players)
