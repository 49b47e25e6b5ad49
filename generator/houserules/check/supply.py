"""Who can come to own which units, and how."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from houserules.check.subject import NEUTRAL, Subject
from houserules.game import Attachment, StepKind
from houserules.game.attachments import to_number
from houserules.game.icons import Icon, unit_icons

_TECHNOLOGY_FRONTIERS = ("productionIndustrialTechnology", "productionShipyards")
_OPTIONAL_RULES = ("buyArtillery", "buyDestroyer")
"""What the property `Use Destroyers and Artillery` puts on sale."""
_BECOMES = (
    "createsUnitsList",
    "whenHitPointsDamagedChangesInto",
    "whenHitPointsRepairedChangesInto",
)
_SUFFIX_TECHNOLOGIES = {
    "_rockets": {"rocket"},
    "_r": {"aARadar"},
    "_lr": {"longRangeAir"},
    "_jp": {"jetPower"},
    "_hb": {"heavyBomber"},
    "_ss": {"superSub"},
    "_it": {"industrialTechnology", "increasedFactoryProduction"},
}
"""The technologies that make the engine ask for each suffix of an icon's name."""

Owners = dict[str, set[str]]
"""Players by unit."""


@lru_cache(maxsize=1)
def supply_of(subject: Subject) -> "Supply":
    """Several checks of one game ask for it."""
    return Supply(subject)


class Supply:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._game = game = subject.game
        self._triggers = game.attachments_of("TriggerAttachment")
        self.rules: dict[str, set[str]] = defaultdict(set)
        """By player, the production rules that are ever on offer."""
        self.sold: Owners = defaultdict(set)
        self.placed: Owners = defaultdict(set)
        """At the start."""
        self.granted: Owners = defaultdict(set)
        """By a trigger or a rule."""
        self.made: Owners = defaultdict(set)
        """By another unit, or out of one."""
        self.captured: Owners = defaultdict(set)
        self._put_in: dict[str, set[str]] = defaultdict(set)
        """By unit, the territories in which the set-up or a trigger puts it."""
        self._sell()
        self._place()
        self._grant()
        self._derive()

    def owners(self, unit: str) -> set[str]:
        ways = (self.sold, self.placed, self.granted, self.made, self.captured)
        return {player for way in ways for player in way[unit]}

    def icons(self) -> Iterator[tuple[str, Icon]]:
        """Each icon that play can make TripleA draw, with its player."""
        for unit, icons in unit_icons(self._game).items():
            owners = sorted(self.owners(unit))
            for icon in icons:
                needs = list(filter(None, map(_SUFFIX_TECHNOLOGIES.get, icon.suffixes)))
                for owner in owners:
                    if all(need & self._technologies[owner] for need in needs):
                        yield owner, icon

    @cached_property
    def _technologies(self) -> dict[str, set[str]]:
        """What each player starts with, is given or can research."""
        game, subject = self._game, self._subject
        won: dict[str, set[str]] = defaultdict(set)
        for step in () if subject.is_always_off("Tech Development") else game.steps:
            if step.kind is StepKind.TECHNOLOGY and step.player:
                won[step.player].update(game.advances.values())
        for held in game.attachments_of("TechAttachment"):
            won[held.target].update(filter(held.flag, held.settings))
        for trigger in self._triggers:
            if given := subject.named_in(trigger, "tech"):
                for player in subject.players_of(trigger):
                    won[player].update(game.advances.get(name, name) for name in given)
        return won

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
                buyers[frontier].update(subject.players_of(trigger))
            for value in subject.ever(trigger, "productionRule"):
                frontier, _, rule = value.partition(":")
                rules.setdefault(frontier, set()).add(rule)
        for frontier, names in rules.items():
            for name in names & game.production_rules.keys():
                self._add(self.sold, game.production_rules[name].results, buyers[frontier])
                for player in buyers[frontier]:
                    self.rules[player].add(name)

    def _place(self) -> None:
        for placement in self._game.placements:
            owner = placement.owner if placement.owner in self._game.players else NEUTRAL
            self.placed[placement.unit].add(owner)
            self._put_in[placement.unit].add(placement.territory)
        for held in self._game.document.find_all("initialize/unitInitialize/heldUnits"):
            self._add(self.granted, [held.get("unitType", "")], [held.get("player", "")])

    def _grant(self) -> None:
        subject = self._subject
        for trigger in self._triggers:
            for value in subject.ever(trigger, "placement"):
                parts = value.split(":")
                self._add(self.granted, parts, subject.players_of(trigger))
                for unit in self._game.units.keys() & parts:
                    self._put_in[unit].update(self._game.territories.keys() & parts)
            if units := subject.named_in(trigger, "purchase"):
                self._add(self.granted, units, subject.players_of(trigger))
        for rules in self._game.attachments_of("RulesAttachment"):
            for value in subject.ever(rules, "productionPerXTerritories"):
                territories, _, unit = value.partition(":")
                # Maps switch this off with a number of territories that nobody can reach.
                if to_number(territories) <= len(self._game.territories):
                    self._add(self.granted, [unit or "infantry"], [rules.target])

    def _derive(self) -> None:
        game, subject = self._game, self._subject
        pending = list(game.units)
        while pending:
            if (unit := game.unit(name := pending.pop())) is None or not self.owners(name):
                continue
            owners = self.owners(name)
            made = [(part, owners) for o in _BECOMES for part in subject.named_in(unit, o)]
            for captor, becomes in self._captures(unit, owners):
                if becomes is not None:
                    made += [(part, {captor}) for part in becomes]
                elif captor not in self.captured[name]:
                    self.captured[name].add(captor)
                    pending.append(name)
            for other, players in made:
                if other in game.units and not players <= self.made[other]:
                    self.made[other] |= players
                    pending.append(other)

    def _captures(
        self, unit: Attachment, owners: set[str]
    ) -> Iterator[tuple[str, list[str] | None]]:
        """Who can capture this unit from its owners, and what it then becomes if it changes."""
        subject = self._subject
        if not unit.flag("isInfrastructure") or self._is_out_of_reach(unit):
            return
        destroyed: dict[str, set[str]] = {"BY": set(), "FROM": set()}
        if self._game.is_on("Units Can Be Destroyed Instead Of Captured"):
            for value in unit.values("destroyedWhenCapturedBy"):
                destroyed["FROM" if value.startswith("FROM:") else "BY"].update(value.split(":"))
        changes = [value.split(":") for value in subject.ever(unit, "whenCapturedChangesInto")]
        for owner in owners - destroyed["FROM"]:
            for captor in self._attackers - destroyed["BY"] - {owner}:
                if self._can_fight(owner, captor):
                    fitting = (
                        parts[2:]
                        for parts in changes
                        if parts[2:] and parts[0] in ("any", owner) and parts[1] in ("any", captor)
                    )
                    yield captor, next(fitting, None)

    @cached_property
    def _attackers(self) -> set[str]:
        steps = self._game.steps
        return {step.player for step in steps if step.kind is StepKind.COMBAT_MOVE and step.player}

    def _can_fight(self, one: str, other: str) -> bool:
        """Allies stay allies in a game without relationship types."""
        players = self._game.players
        if self._game.relationship_types or one not in players or other not in players:
            return True
        return set(players[one].alliances).isdisjoint(players[other].alliances)

    def _is_out_of_reach(self, unit: Attachment) -> bool:
        """As the markers are that maps keep in a box beside the board."""
        name, allowed = unit.target, unit.names("unitPlacementOnlyAllowedIn")
        goes_anywhere = (self.sold[name] or not self._put_in[name]) and not allowed
        if goes_anywhere or self.made[name] or unit.number("movement"):
            return False
        return all(map(self._is_shut_in, self._put_in[name].union(allowed)))

    def _is_shut_in(self, name: str) -> bool:
        neighbours = self._game.neighbours.get(name)
        return neighbours is not None and (
            self._is_impassable(name) or all(map(self._is_impassable, neighbours))
        )

    def _is_impassable(self, name: str) -> bool:
        territory = self._game.territory(name)
        if territory is None or self._subject.is_changed(territory, "isImpassable"):
            return False
        return territory.flag("isImpassable")

    def _add(self, owners: Owners, units: Iterable[str], players: Iterable[str]) -> None:
        for unit in units:
            if unit in self._game.units:
                owners[unit].update(players)
