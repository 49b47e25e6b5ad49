"""What a player does through the window's panels: buy, repair, place and take actions."""

from houserules.engine.child import java
from houserules.engine.child.board import pick
from houserules.engine.child.java import Object
from houserules.engine.child.match import Match, by_name, require_accepted
from houserules.engine.faults import Refused
from houserules.engine.records import ActionButton, Counts, PurchaseLine


class Panels:
    def __init__(self, match: Match) -> None:
        self._match = match

    def offers(self, power: str) -> list[PurchaseLine]:
        return [offer for offer, _ in self._for_sale(self._match.power(power))]

    def buy(self, units: Counts) -> None:
        """Buys each type in the largest lots that add up to the number wanted."""
        delegate = self._match.delegate("IPurchaseDelegate", "buy")
        for_sale = self._for_sale(self._match.step().getPlayerId())
        for_sale.sort(key=lambda line: (-line[0].quantity, line[0].price))
        order = []
        for name, wanted in units.items():
            left = wanted
            for offer, rule in for_sale:
                if offer.unit == name and left >= offer.quantity:
                    lots, left = divmod(left, offer.quantity)
                    order.append((rule, lots))
            if left:
                raise Refused(f"{name} is not for sale in lots that make {wanted}")
        require_accepted(delegate.purchase(self._match.adapter.integer_map(order)))

    def repair(self, territory: str, unit: str, amount: int) -> None:
        match = self._match
        delegate = match.delegate("IPurchaseDelegate", "repair")
        there = match.adapter.units(match.territory(territory))
        there.sort(key=lambda candidate: -candidate.getUnitDamage())
        [damaged] = pick(there, {unit: 1}, f"in {territory}")
        if amount > damaged.getUnitDamage():
            raise Refused(f"the {unit} has only {damaged.getUnitDamage()} damage")
        for rule in _rules(match.step().getPlayerId().getRepairFrontier()):
            if unit in by_name(rule.getResults().keySet()):
                order = java.hash_map([(damaged, match.adapter.integer_map([(rule, amount)]))])
                return require_accepted(delegate.purchaseRepair(order))
        raise Refused(f"no repair of {unit} is for sale")

    def place(self, territory: str, units: Counts) -> None:
        match = self._match
        delegate = match.delegate("IAbstractPlaceDelegate", "place units")
        held = pick(match.adapter.units(match.step().getPlayerId()), units, "waiting to be placed")
        require_accepted(delegate.placeUnits(java.array_list(held), match.territory(territory)))

    def actions(self) -> list[ActionButton]:
        return [action for action, _ in self._valid_actions()]

    def act(self, name: str) -> None:
        for action, attachment in self._valid_actions():
            if action.name == name:
                self._match.step().getDelegate().attemptAction(attachment)
                return
        raise Refused(f"the action {name} is not offered")

    def _for_sale(self, power: Object) -> list[tuple[PurchaseLine, Object]]:
        lines = []
        for rule in _rules(power.getProductionFrontier()):
            price, results = int(rule.getCosts().getInt(self._match.money)), rule.getResults()
            for name, result in by_name(results.keySet()).items():
                lines.append((PurchaseLine(name, int(results.getInt(result)), price), rule))
        return lines

    def _valid_actions(self) -> list[tuple[ActionButton, Object]]:
        step = self._match.step()
        delegate = step.getDelegate()
        if not self._match.started or not hasattr(delegate, "getValidActions"):
            return []
        valid = list(delegate.getValidActions())
        if isinstance(delegate, java.engine("triplea.delegate.PoliticsDelegate")):
            labels = [attachment.getName() for attachment in valid]
        elif step.getName().endswith("UserActions"):
            texts = self._match.adapter.action_texts()
            labels = [
                str(java.call(texts, "getButtonText", java.call(a, "getText"))) for a in valid
            ]
        else:
            # The window opens its actions panel only in steps with that name.
            return []
        lines = [
            (ActionButton(a.getName(), label), a) for a, label in zip(valid, labels, strict=True)
        ]
        return sorted(lines, key=lambda line: line[0])


def _rules(frontier: Object) -> list[Object]:
    return [] if frontier is None else list(frontier.getRules())
