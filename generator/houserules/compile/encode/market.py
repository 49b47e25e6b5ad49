"""Who may buy what: production rules and the frontiers that list them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from math import inf

from houserules.compile.draft import Draft
from houserules.compile.ir.program import after, before
from houserules.compile.ir.statements import SetOnSale
from houserules.game import MONEY, StepKind
from houserules.game.document import children
from houserules.game.parts import SaleRule

# A technology moves a player to the frontier that has its suffix after the present one's name.
TECHNOLOGY_SUFFIXES = ("IndustrialTechnology", "Shipyards")


class Market:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.replacements: dict[str, str] = {}
        """For each type of division, the rule that sells one unit."""
        self.passing: list[tuple[SetOnSale, list[str]]] = []
        """What is put on sale or taken off in every purchase of some steps."""

    def rules_for(self, units: Collection[str]) -> list[SaleRule]:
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

    def frontiers_of(self, power: str) -> list[str]:
        return [name for name in self._draft.game.frontiers if name in self._reach[power]]

    def on_sale(self, frontier: str, power: str | None = None) -> set[str]:
        """The rules that a frontier lists in play: between purchases, or while this power buys."""
        frontiers = self._draft.game.frontiers
        rules = set(frontiers[frontier].rules)
        for rule in frontiers["production"].rules if "production" in frontiers else ():
            if frontier in self._copied_into(rule, ["production"]):
                rules.add(rule)
        steps = set(self.purchase_steps([power] if power else []))
        for offer, times in self.passing:
            if frontier in offer.frontiers and steps.intersection(times):
                rules = rules | {offer.rule} if offer.on_sale else rules - {offer.rule}
        return rules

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
        self, rule: str, frontiers: Sequence[str], powers: Collection[str] | None = None
    ) -> bool:
        """Puts a rule on sale. True if that took triggers, because others share a frontier."""
        own, shared = self._split(frontiers, powers)
        for name in own:
            frontier = self._draft.game.frontiers[name]
            if rule not in frontier.rules:
                self._draft.edit.add_element(frontier.element, "frontierRules", name=rule)
        return self._while_buying(rule, shared, powers, on_sale=True)

    def offer_beside(self, rule: str, others: Sequence[str]) -> None:
        """Sells a rule to the powers that can buy one of these others."""
        players = self._draft.base.players
        offering = {p: [f for other in others for f in self.offering(other, p)] for p in players}
        frontiers = list(dict.fromkeys(name for found in offering.values() for name in found))
        self.offer(rule, frontiers, [power for power in players if offering[power]])

    def withdraw(self, rule: str, powers: Collection[str] | None = None) -> bool:
        """Takes a rule off sale. True if that took triggers."""
        own, shared = self._split(self.frontiers_with([rule]), powers)
        for name in own:
            for entry in list(children(self._draft.game.frontiers[name].element, "frontierRules")):
                if entry.get("name") == rule:
                    self._draft.edit.remove(entry)
        return self._while_buying(rule, shared, powers, on_sale=False)

    def change(self, rule: str, frontiers: Sequence[str], *, on_sale: bool) -> SetOnSale:
        """What puts a rule on sale during play, or takes it off."""
        return SetOnSale((*frontiers, *self._copied_into(rule, frontiers)), rule, on_sale)

    def offering(self, rule: str, power: str) -> list[str]:
        """The frontiers in which a power finds a rule as it buys."""
        steps = set(self.purchase_steps([power]))
        found = dict.fromkeys(self.frontiers_with([rule]), True)
        for offer, times in self.passing:
            if offer.rule == rule and steps.intersection(times):
                found |= dict.fromkeys(offer.frontiers, offer.on_sale)
        return [name for name in found if found[name] and name in self._reach.get(power, ())]

    def reprice(self, rule: SaleRule, price: int) -> None:
        edit = self._draft.edit
        if costs := [c for c in children(rule.element, "cost") if c.get("resource") == MONEY]:
            edit.change(costs[-1], quantity=price)
        else:
            edit.add_element(rule.element, "cost", resource=MONEY, quantity=price)

    def cheapest_first(self, units: Iterable[str]) -> list[str]:
        """By their prices before technology. What is not for sale comes last."""

        def price(unit: str) -> float:
            sold = [rule for rule in self.rules_for([unit]) if rule.results[unit]]
            return max((r.costs.get(MONEY, 0) / r.results[unit] for r in sold), default=inf)

        return sorted(units, key=price)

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
        self, frontiers: Sequence[str], powers: Collection[str] | None
    ) -> tuple[list[str], list[str]]:
        """The frontiers that only these powers use, and those that they share with others."""
        if powers is None:
            return list(frontiers), []
        users = {name: set(self.customers([name])) for name in frontiers}
        used = [name for name in frontiers if users[name] & set(powers)]
        own = [name for name in used if users[name] <= set(powers)]
        return own, [name for name in used if name not in own]

    def _while_buying(
        self, rule: str, frontiers: list[str], powers: Collection[str] | None, *, on_sale: bool
    ) -> bool:
        steps = self.purchase_steps(powers or ())
        if not frontiers or not steps:
            return False
        offer = self.change(rule, frontiers, on_sale=on_sale)
        self.passing.append((offer, steps))
        self._draft.on(before(steps), rule, [offer], "at once")
        self._draft.on(after(steps), rule, [offer.replace(on_sale=not on_sale)], "at once")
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
