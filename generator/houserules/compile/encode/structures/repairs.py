"""Damage markers, and what they cost to remove."""

from collections.abc import Mapping, Sequence

from houserules.compile.draft import Draft, Missing
from houserules.compile.encode.market import Market
from houserules.game import MONEY
from houserules.game.icons import BOMBING_DAMAGES_UNITS
from houserules.game.parts import SaleRule
from houserules.rules.pieces import Units
from houserules.rules.standing.structures import Damageable, FactoryOutput, RepairCost


def require_damage_markers(draft: Draft) -> None:
    if not draft.game.is_on(BOMBING_DAMAGES_UNITS):
        raise Missing(
            "This game has no damage markers: bombing takes IPCs, and harms no structure."
        )


def damageable(wanted: Units, draft: Draft) -> list[str]:
    """Those of these structures that take damage markers; at least one."""
    require_damage_markers(draft)
    units = draft.names.units(wanted)
    if found := [unit for unit in units if draft.unit(unit).flag("canBeDamaged")]:
        return found
    raise Missing(f"In this game a {draft.spoken(*units, joiner='or')} takes no damage.")


def factory_output(effect: FactoryOutput, draft: Draft) -> None:
    # Without markers the engine goes by the territory's value, whatever the factory says.
    factories = damageable(effect.factories, draft)
    for factory in factories:
        draft.set_unit(factory, canProduceXUnits=effect.units)
    draft.account.native("capacity")
    draft.account.may_be_so_already = True
    for ability in draft.base.attachments_of("TechAbilityAttachment"):
        if ability.counts("productionBonus").keys() & factories:
            draft.account.remarks.append("Technology still adds to a factory's capacity.")


def make_damageable(effect: Damageable, draft: Draft) -> None:
    require_damage_markers(draft)
    structures = draft.names.units(effect.structures)
    for structure in structures:
        draft.set_unit(structure, canBeDamaged=True, maxDamage=effect.limit)
        if effect.fails_at is not None:
            draft.set_unit(structure, maxOperationalDamage=effect.fails_at - 1)
    add_to_targets(structures, draft.names.units_if_any(effect.bombed_by), draft)
    draft.account.native("damage-limit")
    draft.account.may_be_so_already = True


def add_to_targets(structures: Sequence[str], bombers: Sequence[str], draft: Draft) -> None:
    """A bomber with no list of targets can bomb anything already."""
    for bomber in map(draft.unit, bombers):
        if bomber.names("bombingTargets"):
            draft.edit.extend(bomber.key, "bombingTargets", structures)


def report_multiples(effect: Damageable, draft: Draft) -> None:
    for unit in map(draft.unit, damageable(effect.structures, draft)):
        if unit.flag("canProduceUnits") and unit.number("canProduceXUnits") < 0:
            draft.account.approximate(
                "limit-by-territory",
                f"A {draft.spoken(unit.target)} places as many units as its territory is worth, "
                "so TripleA multiplies its damage limit by that value too.",
            )


def repair_cost(effect: RepairCost, draft: Draft, market: Market) -> None:
    structures = damageable(effect.structures, draft)
    frontiers = list(draft.game.repair_frontiers)
    if not frontiers:
        raise Missing("Nothing is ever repaired in this game.")
    for structure in structures:
        draft.edit.claim(f"the repair cost of {structure}", effect.cost)
        rules = repair_rules(structure, draft)
        for rule in rules:
            market.reprice(rule, effect.cost)
        if not rules:
            offer_repair(structure, {MONEY: effect.cost}, 1, frontiers, draft, market)
    draft.account.native("repair-cost")
    draft.account.may_be_so_already = True
    if any(a.values("repairDiscount") for a in draft.base.attachments_of("TechAbilityAttachment")):
        draft.account.remarks.append("Technology still makes repairs cheaper.")


def repair_rules(structure: str, draft: Draft) -> list[SaleRule]:
    return [rule for rule in draft.game.repair_rules.values() if structure in rule.results]


def offer_repair(
    structure: str,
    costs: Mapping[str, int],
    markers: int,
    frontiers: Sequence[str],
    draft: Draft,
    market: Market,
) -> None:
    stem = "repair" + structure[0].upper() + structure[1:]
    rule = market.new_rule(stem, costs, {structure: markers}, "repairRule")
    for name in frontiers:
        draft.edit.add_element(draft.game.repair_frontiers[name].element, "repairRules", name=rule)
