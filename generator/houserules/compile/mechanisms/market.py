"""Who may buy what: production rules and the frontiers that list them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from houserules.compile.draft import Draft
from houserules.compile.draft.wiring import after, before
from houserules.game import StepKind
from houserules.game.document import children
from houserules.game.parts import Rule

# A technology moves a player to the frontier that has its suffix after the present one's name.
TECHNOLOGY_SUFFIXES = ("IndustrialTechnology", "Shipyards")


class Market:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def rules_for(self, units: Collection[str]) -> list[Rule]:
        rules = self._draft.game.production_rules.values()
        return [rule for rule in rules if any(unit in rule.results for unit in units)]

    def frontiers_with(self, rules: Iterable[str]) -> list[str]:
        wanted = set(rules)
        return [f.name for f in self._draft.game.frontiers.values() if wanted & set(f.rules)]

    def frontiers_selling(self, units: Collection[str]) -> list[str]:
        """From the start, or once one of the base's triggers has put them on sale."""
        rules = {rule.name for rule in self.rules_for(units)}
        added = (
            value.partition(":")
            for trigger in self._draft.base.attachments_of("TriggerAttachment")
            for value in trigger.values("productionRule")
        )
        selling = {*self.frontiers_with(rules), *(name for name, _, rule in added if rule in rules)}
        return [name for name in self._draft.game.frontiers if name in selling]

    def customers(self, frontiers: Collection[str]) -> list[str]:
        """The players who start with one of these frontiers, or can come to have one."""
        return [player for player, reach in self._reach.items() if reach & set(frontiers)]

    def new_rule(
        self,
        stem: str,
        costs: Mapping[str, int],
        results: Mapping[str, int],
        tag: str = "productionRule",
    ) -> str:
        """Adds a production rule, or a `repairRule`, that no frontier lists yet."""
        game = self._draft.game
        name, number = stem, 1
        while name in game.production_rules or name in game.repair_rules:
            number += 1
            name = f"{stem}{number}"
        self._draft.edit.add("production", "rule", tag, name, costs, results)
        return name

    def offer(
        self,
        rule: str,
        frontiers: Sequence[str],
        powers: Collection[str] | None = None,
        conditions: Sequence[str] = (),
    ) -> bool:
        """Puts a rule on sale. True if that took triggers, because others share a frontier."""
        own, shared = self._split(frontiers, powers, always_shared=bool(conditions))
        for name in own:
            frontier = self._draft.game.frontiers[name]
            if rule not in frontier.rules:
                self._draft.edit.add_element(frontier.element, "frontierRules", name=rule)
        return self._while_buying(rule, shared, powers, conditions, on_sale=True)

    def withdraw(self, rule: str, powers: Collection[str] | None = None) -> bool:
        """Takes a rule off sale. True if that took triggers."""
        own, shared = self._split(self.frontiers_with([rule]), powers)
        for name in own:
            for entry in list(children(self._draft.game.frontiers[name].element, "frontierRules")):
                if entry.get("name") == rule:
                    self._draft.edit.remove(entry)
        return self._while_buying(rule, shared, powers, (), on_sale=False)

    def purchase_steps(self, powers: Collection[str]) -> list[str]:
        base = self._draft.base
        return [
            step.name
            for step in base.steps
            if step.player in powers
            and step.kind in (StepKind.PURCHASE, StepKind.BID)
            and "Purchase" in base.delegates[step.delegate].kind
        ]

    def _split(
        self, frontiers: Sequence[str], powers: Collection[str] | None, always_shared: bool = False
    ) -> tuple[list[str], list[str]]:
        """The frontiers that only these powers use, and those that they share with others."""
        if powers is None:
            return ([], list(frontiers)) if always_shared else (list(frontiers), [])
        users = {name: set(self.customers([name])) for name in frontiers}
        used = [name for name in frontiers if users[name] & set(powers)]
        own = [name for name in used if users[name] <= set(powers) and not always_shared]
        return own, [name for name in used if name not in own]

    def _while_buying(
        self,
        rule: str,
        frontiers: list[str],
        powers: Collection[str] | None,
        conditions: Sequence[str],
        *,
        on_sale: bool,
    ) -> bool:
        steps = self.purchase_steps(self.customers(frontiers) if powers is None else powers)
        if not frontiers or not steps:
            return False
        frontiers = frontiers + self._copied_into(rule, frontiers)
        add, remove = ([f"{name}:{sign}{rule}" for name in frontiers] for sign in ("", "-"))
        opening, closing = (add, remove) if on_sale else (remove, add)
        wiring = self._draft.wiring
        wiring.trigger(
            f"{rule} before buying",
            when=before(steps),
            conditions=conditions,
            productionRule=opening,
        )
        wiring.trigger(f"{rule} after buying", when=after(steps), productionRule=closing)
        return True

    def _copied_into(self, rule: str, frontiers: Sequence[str]) -> list[str]:
        """At the start the engine copies all but ships from `production` to the shipyards."""
        game, shipyards = self._draft.game, "productionShipyards"
        units = [name for name in game.production_rules[rule].results if name in game.units]
        copied = (
            "production" in frontiers
            and shipyards in game.frontiers.keys() - frontiers
            and game.is_on("Use Shipyards")
            and not any(self._draft.unit(unit).flag("isSea") for unit in units)
        )
        return [shipyards] if copied else []

    @cached_property
    def _reach(self) -> dict[str, set[str]]:
        base = self._draft.base
        reach = {player: {frontier} for player, frontier in base.player_frontiers.items()}
        for trigger in base.attachments_of("TriggerAttachment"):
            if frontier := trigger.text("frontier"):
                for player in trigger.names("players") or [trigger.target]:
                    reach.setdefault(player, set()).add(frontier)
        for frontiers in reach.values():
            for suffix in TECHNOLOGY_SUFFIXES * 2:
                frontiers |= {name + suffix for name in frontiers} & base.frontiers.keys()
        return reach
