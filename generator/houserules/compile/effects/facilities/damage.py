"""Damage markers, and what they cost to remove."""

from collections.abc import Mapping, Sequence

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.effects import encodes
from houserules.compile.mechanisms.market import Market
from houserules.compile.mechanisms.routines import Calls
from houserules.compile.mechanisms.scenes import Scene, carries_out
from houserules.compile.mechanisms.scorch import (
    DAMAGE_BY_HAND,
    Scorching,
    can_scorch,
    leave_to_players,
)
from houserules.game import MONEY
from houserules.game.document import children
from houserules.game.parts import Rule
from houserules.rules.events import Moment
from houserules.rules.facilities import Damage, Damageable, FactoryOutput, RepairCost
from houserules.rules.pieces import Units
from houserules.rules.roles import Place

DAMAGE_MARKERS = "Damage From Bombing Done To Units Instead Of Territories"


def require_damage_markers(draft: Draft) -> None:
    if not draft.game.is_on(DAMAGE_MARKERS):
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


def say_if_unchanged(draft: Draft) -> None:
    """Tells the players when the game follows the current clause as it is."""

    def say() -> None:
        account = draft.account
        if account.status.enforced and not (account.xml or account.attachments):
            account.remarks.insert(0, "This game already plays this way, so nothing was changed.")

    draft.later(Phase.FINISH, say)


@encodes(FactoryOutput, Phase.VALUES)
def factory_output(effect: FactoryOutput, draft: Draft) -> None:
    # Without markers the engine goes by the territory's value, whatever the factory says.
    factories = damageable(effect.factories, draft)
    for factory in factories:
        draft.set_unit(factory, canProduceXUnits=effect.units)
    draft.account.native("capacity")
    say_if_unchanged(draft)
    for ability in draft.base.attachments_of("TechAbilityAttachment"):
        if ability.counts("productionBonus").keys() & factories:
            draft.account.remarks.append("Technology still adds to a factory's capacity.")


@encodes(Damageable, Phase.VALUES)
def make_damageable(effect: Damageable, draft: Draft) -> None:
    require_damage_markers(draft)
    structures = draft.names.units(effect.structures)
    for structure in structures:
        draft.set_unit(structure, canBeDamaged=True, maxDamage=effect.limit)
        if effect.fails_at is not None:
            draft.set_unit(structure, maxOperationalDamage=effect.fails_at - 1)
    add_to_targets(structures, draft.names.units_if_any(effect.bombed_by), draft)
    draft.account.native("damage-limit")
    say_if_unchanged(draft)
    draft.later(Phase.SALES, lambda: _own_up_to_multiples(structures, draft))


def add_to_targets(structures: Sequence[str], bombers: Sequence[str], draft: Draft) -> None:
    """A bomber with no list of targets can bomb anything already."""
    for bomber in map(draft.unit, bombers):
        if bomber.names("bombingTargets"):
            draft.edit.extend(bomber.key, "bombingTargets", structures)


def _own_up_to_multiples(structures: Sequence[str], draft: Draft) -> None:
    for unit in map(draft.unit, structures):
        if unit.flag("canProduceUnits") and unit.number("canProduceXUnits") < 0:
            draft.account.approximate(
                "limit-by-territory",
                f"A {draft.spoken(unit.target)} places as many units as its territory is worth, "
                "so TripleA multiplies its damage limit by that value too.",
            )


@carries_out(Damage)
def do_damage(consequence: Damage, scene: Scene) -> Calls:
    draft = scene.draft
    scene.require_place(consequence)
    if scene.cause.at is Moment.BEFORE_BATTLE:
        raise consequence.error(
            "cannot be done while battles wait: a bombing raid there would stop TripleA",
            "Use Moment.BEFORE_COMBAT_MOVE or Moment.AFTER_BATTLE.",
        )
    structures = damageable(consequence.structures, draft)
    if not can_scorch(draft):
        scene.claim(lambda account: leave_to_players(account, DAMAGE_BY_HAND))
        return []
    scorching, land = draft.shared(Scorching), set(draft.names.places(Place.LAND))
    strike = scene.late.choose(
        "The damage is done", lambda place: [scorching.strike(place)] if place in land else []
    )
    return scorching.damage(structures, strike, consequence.markers, consequence.dice)


@encodes(RepairCost, Phase.SALES)
def repair_cost(effect: RepairCost, draft: Draft) -> None:
    structures = damageable(effect.structures, draft)
    frontiers = list(draft.game.repair_frontiers)
    if not frontiers:
        raise Missing("Nothing is ever repaired in this game.")
    for structure in structures:
        draft.edit.claim(f"the repair cost of {structure}", effect.cost)
        rules = repair_rules(structure, draft)
        for rule in rules:
            _reprice(rule, effect.cost, draft)
        if not rules:
            offer_repair(structure, {MONEY: effect.cost}, 1, frontiers, draft)
    draft.account.native("repair-cost")
    say_if_unchanged(draft)
    if any(a.values("repairDiscount") for a in draft.base.attachments_of("TechAbilityAttachment")):
        draft.account.remarks.append("Technology still makes repairs cheaper.")


def repair_rules(structure: str, draft: Draft) -> list[Rule]:
    return [rule for rule in draft.game.repair_rules.values() if structure in rule.results]


def offer_repair(
    structure: str, costs: Mapping[str, int], markers: int, frontiers: Sequence[str], draft: Draft
) -> None:
    stem = "repair" + structure[0].upper() + structure[1:]
    rule = draft.shared(Market).new_rule(stem, costs, {structure: markers}, "repairRule")
    for name in frontiers:
        draft.edit.add_element(draft.game.repair_frontiers[name].element, "repairRules", name=rule)


def _reprice(rule: Rule, price: int, draft: Draft) -> None:
    if costs := [c for c in children(rule.element, "cost") if c.get("resource") == MONEY]:
        draft.edit.change(costs[-1], quantity=price)
    else:
        draft.edit.add_element(rule.element, "cost", resource=MONEY, quantity=price)
