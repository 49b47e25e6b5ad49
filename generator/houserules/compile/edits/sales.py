"""What is on sale, in what order, and at what price under a technology."""

from houserules.compile.draft import Draft, Missing
from houserules.compile.edits.technology import require_known
from houserules.compile.resolve.names import describe
from houserules.game import MONEY, Game
from houserules.game.document import Element, children
from houserules.game.parts import Frontier, SaleRule
from houserules.rules import SetPrice, edits

PRICE_LISTS = {"industrialTechnology": "IndustrialTechnology", "shipyards": "Shipyards"}
"""A technology moves a power to the purchase list whose name has this after its present one's."""


def put_on_sale(effect: edits.PutOnSale, draft: Draft) -> None:
    if effect.powers is not None:
        return
    unit = draft.names.units(effect.unit)[0]
    after = draft.names.units(effect.after)[0] if effect.after else None
    if not rules_for(unit, draft.game):
        raise Missing(f"This game has no price for {describe(effect.unit)}.")
    if after and not any(_entries(after, f, draft.game) for f in draft.game.frontiers.values()):
        raise Missing(f"This game sells no {after}.")
    offer(unit, draft, after)
    draft.account.native("on-sale")


def offer(unit: str, draft: Draft, after: str | None = None) -> None:
    game = draft.game
    for frontier in game.frontiers.values():
        entries, anchors = _entries(unit, frontier, game), _entries(after or "", frontier, game)
        if after and not anchors:
            continue
        if not entries and not _gets_copy(unit, frontier, game):
            rule = max(rules_for(unit, game), key=lambda r: _suffix(r) == _suffix(frontier))
            entries = [draft.edit.add_element(frontier.element, "frontierRules", name=rule.name)]
        if anchors and unit != after:
            draft.edit.insert(*entries, after=anchors[-1])


def price_list_of(effect: SetPrice, draft: Draft) -> str:
    """How the names of the purchase lists end that the effect's technology brings."""
    (key,) = require_known(effect, effect.technology or "", draft.game)
    if key not in PRICE_LISTS or effect.powers is not None:
        raise effect.error(
            "takes technology= only for Shipyards or Industrial Technology, and for every power",
            "For any other, put the price inside While(HasTechnology(...), ...).",
        )
    if not any(_suffix(each) == PRICE_LISTS[key] for each in draft.game.frontiers.values()):
        raise Missing(f"This game has no prices for {effect.technology}.")
    return PRICE_LISTS[key]


def price_with_technology(effect: SetPrice, draft: Draft) -> None:
    if (technology := effect.technology) is None:
        return
    (key,) = require_known(effect, technology, draft.game)
    units, suffix, game = draft.names.units(effect.units), price_list_of(effect, draft), draft.game
    frontiers = [frontier for frontier in game.frontiers.values() if _suffix(frontier) == suffix]
    if not (sold := [unit for unit in units if rules_for(unit, game)]):
        raise Missing(f"This game sells no {describe(effect.units)}.")
    for unit in sold:
        draft.edit.claim(f"the price of {unit} with {key}", effect.cost)
        for name in (frontier.name for frontier in frontiers):
            _reprice(unit, name, effect.cost, draft)
    if key not in draft.game.advances.values():
        draft.account.note(f"No power can have {technology} in this game.")
    elif key == "shipyards" and not game.is_on("Use Shipyards"):
        draft.account.note("The game option Use Shipyards is off, so these prices never apply.")
    else:
        draft.account.native("price")


def _reprice(unit: str, name: str, cost: int, draft: Draft) -> None:
    game = draft.game
    frontier = game.frontiers[name]
    suffix, entries = _suffix(frontier), _entries(unit, frontier, game)
    if _gets_copy(unit, frontier, game):
        usual = _entries(unit, game.frontiers["production"], game)
        if any(game.production_rules[e.get("name", "")].costs.get(MONEY, 0) < cost for e in usual):
            draft.account.approximate(
                "price", f"{draft.spoken(unit)} is also sold at its old price."
            )
        entries = entries or [
            draft.edit.add_element(frontier.element, "frontierRules", name=entry.get("name"))
            for entry in usual
        ]
    for entry in entries:
        rules = draft.game.production_rules
        rule = rules[entry.get("name", "")]
        others = [f for f in game.frontiers.values() if _suffix(f) != suffix]
        if any(rule.name in other.rules for other in others):
            if (own := rule.name + suffix) not in rules:
                draft.edit.add(
                    "production", "rule", "productionRule", own, rule.costs, rule.results
                )
            draft.edit.change(entry, name=own)
            rule = draft.game.production_rules[own]
        if money := [e for e in children(rule.element, "cost") if e.get("resource") == MONEY]:
            draft.edit.change(money[-1], quantity=cost)
        else:
            draft.edit.add_element(rule.element, "cost", resource=MONEY, quantity=cost)


def rules_for(unit: str, game: Game) -> list[SaleRule]:
    return [rule for rule in game.production_rules.values() if unit in rule.results]


def _entries(unit: str, frontier: Frontier, game: Game) -> list[Element]:
    names = {rule.name for rule in rules_for(unit, game)}
    return [e for e in children(frontier.element, "frontierRules") if e.get("name") in names]


def _suffix(named: SaleRule | Frontier) -> str:
    return next((end for end in PRICE_LISTS.values() if named.name.endswith(end)), "")


def _gets_copy(unit: str, frontier: Frontier, game: Game) -> bool:
    """At the start the engine copies all but ships from `production` to the shipyards' list."""
    options = game.unit(unit)
    copies = frontier.name == "productionShipyards" and "production" in game.frontiers
    return copies and game.is_on("Use Shipyards") and not (options and options.flag("isSea"))
