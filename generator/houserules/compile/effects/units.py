"""New units, changed units, prices and caps."""

from functools import partial
from pathlib import Path

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.names import describe
from houserules.compile.draft.parts import OptionValue
from houserules.compile.effects import encodes
from houserules.compile.mechanisms.flips import Flips
from houserules.compile.mechanisms.kinship import follow_rules_for
from houserules.compile.mechanisms.market import TECHNOLOGY_SUFFIXES, Market
from houserules.compile.mechanisms.options import require_option
from houserules.game import MONEY, StepKind
from houserules.game.document import children
from houserules.game.parts import Rule
from houserules.model.report import NewUnit
from houserules.rules import roles
from houserules.rules.pieces import AirUnit, LandUnit, SeaUnit, Structure, Unit, Units
from houserules.rules.units import AddUnit, Cap, ChangeUnit, RemoveFromSale, SetPrice
from houserules.wording import listed, spoken

_SOLD_WITH: dict[str, Units] = {
    "land": roles.INFANTRY,
    "sea": roles.WARSHIP.or_else(roles.SHIPS),
    "air": roles.FIGHTER.or_else(roles.AIRCRAFT),
    "structure": roles.FACTORY.or_else(roles.INFANTRY),
}


@encodes(AddUnit, Phase.UNITS)
def add_unit(effect: AddUnit, draft: Draft) -> None:
    unit = effect.unit
    _require_free_name(unit, draft)
    sold_with = effect.sold_with or _SOLD_WITH[unit.domain]
    # New units are left out: whether one exists yet would depend on the rule sets' names.
    models = [name for name in draft.names.units_if_any(sold_with) if name in draft.base.units]
    frontiers = draft.shared(Market).frontiers_selling(models)
    powers = draft.names.powers(effect.powers) if effect.powers else None
    customers = draft.shared(Market).customers(frontiers)
    if unit.cost is not None:
        draft.names.units(sold_with)
        _require_money(draft)
        if not set(customers) & set(powers or customers):
            nobody = f"{listed(powers)} cannot" if powers else "No power can"
            raise Missing(f"{nobody} buy {describe(sold_with)}.")
    for name, value in unit.options.items():
        require_option(unit.origin, "UnitAttachment", name, value, draft)

    draft.edit.add_element("unitList", "unit", name=unit.name)
    key = draft.edit.ensure("UnitAttachment", unit.name)
    draft.edit.overwrite(key, **_options(unit, draft))
    if models and effect.general_rules:
        follow_rules_for(draft, unit.name, models[0])
    draft.edit.overwrite(key, **unit.options)
    title = unit.title or spoken(unit.name)
    clause = draft.account.clause.id
    draft.new_units[unit.name] = NewUnit(
        unit.name, title, unit.domain, _icon(unit), clause, model=next(iter(models), None)
    )
    draft.account.native("new-unit")
    if unit.cost is not None:
        market = draft.shared(Market)
        stem = "buy" + unit.name[0].upper() + unit.name[1:]
        rule = market.new_rule(stem, {MONEY: unit.cost}, {unit.name: effect.quantity})
        if market.offer(rule, frontiers, powers):
            _sold_by_triggers(draft, powers)
        draft.ai_warnings.append("TripleA's stronger computer players seldom buy the new units.")


def _require_free_name(unit: Unit, draft: Draft) -> None:
    """Letter case aside, since icons are files."""
    taken = {name.casefold(): name for name in (*draft.game.units, *draft.base.resources)}
    if (name := taken.get(unit.name.casefold())) is None:
        return
    configured, clause = draft.account.configured, draft.account.clause.id
    owner = draft.new_units[name].clause if name in draft.new_units else draft.base.name
    parameter = next((p for p, value in configured.parameters.items() if value == unit.name), None)
    raise unit.origin.error(
        f"{clause} ({configured.name}) adds a unit '{unit.name}', but {owner} already has '{name}'",
        f"Rename the new one with --set {configured.name}.{parameter}=NAME."
        if parameter
        else "Give the new one another name.",
    )


def _require_money(draft: Draft) -> None:
    if MONEY not in draft.base.resources:
        raise Missing(f"This game has no IPCs (a resource called {MONEY}).")


def _options(unit: Unit, draft: Draft) -> dict[str, OptionValue]:
    options: dict[str, OptionValue] = {
        "movement": unit.movement,
        "attack": unit.attack,
        "defense": unit.defense,
        "hitPoints": unit.hit_points,
    }
    match unit:
        case LandUnit():
            options["canBlitz"] = unit.blitz
        case SeaUnit():
            options |= {"isSea": True, "canBombard": unit.bombards}
            if unit.carries:
                room = unit.carries * _size(draft, roles.INFANTRY, "transportCost")
                armed = unit.attack + unit.defense > 0
                options |= {"transportCapacity": room, "isCombatTransport": armed}
            if unit.aircraft:
                options["carrierCapacity"] = unit.aircraft * _size(
                    draft, roles.FIGHTER, "carrierCost"
                )
        case AirUnit():
            options |= {"isAir": True, "isStrategicBomber": unit.bombs}
            if unit.lands_on_carriers:
                options["carrierCost"] = _size(draft, roles.FIGHTER, "carrierCost")
        case Structure():
            options |= {
                "isInfrastructure": True,
                "isConstruction": True,
                "constructionType": unit.name,
                "constructionsPerTerrPerTypePerTurn": unit.per_territory,
                "maxConstructionsPerTypePerTerr": unit.per_territory,
            }
    return options


def _size(draft: Draft, role: roles.Role, option: str) -> int:
    units = (draft.base.unit(name) for name in draft.names.units_if_any(role))
    return next((unit.number(option) for unit in units if unit and unit.number(option) > 0), 1)


def _icon(unit: Unit) -> str | Path | None:
    if unit.icon is None or (isinstance(unit.icon, str) and "." not in unit.icon):
        return unit.icon
    path = Path(unit.origin.path).parent / unit.icon
    if not path.is_file():
        raise unit.origin.error(f"the icon of '{unit.name}' is not there: {path}")
    return path


def _sold_by_triggers(draft: Draft, powers: list[str] | None) -> None:
    draft.account.triggers(
        "purchase-triggers",
        f"The purchase panel follows this rule in the turn of {listed(powers or [])} only.",
    )


@encodes(ChangeUnit, Phase.VALUES)
def change_unit(effect: ChangeUnit, draft: Draft) -> None:
    units = draft.names.units(effect.units)
    if effect.powers is not None:
        powers = draft.names.powers(effect.powers)
        draft.later(Phase.COMBAT, partial(_change_for, powers, units, effect, draft))
        return
    values = {
        "attack": effect.attack,
        "defense": effect.defense,
        "movement": effect.movement,
        "hitPoints": effect.hit_points,
    }
    for unit in units:
        draft.set_unit(unit, **{name: value for name, value in values.items() if value is not None})
    draft.account.native("unit-options")


def _change_for(powers: list[str], units: list[str], effect: ChangeUnit, draft: Draft) -> None:
    """A unit type has one set of values: strength comes as a support that it gives itself."""
    strengths = (("attack", "offence", effect.attack), ("defense", "defence", effect.defense))
    for unit in units:
        for option, side, value in strengths:
            if value is None:
                continue
            for power in powers:
                draft.edit.claim(f"the {option} of {unit} for {power}", value)
            if bonus := value - draft.unit(unit).number(option):
                label, players = f"{draft.account.clause.id} {option}", ":".join(powers)
                draft.wiring.support(label, unit, [unit], bonus=bonus, side=side, players=players)
            draft.account.native("self-support")
            draft.account.remarks.append(
                "TripleA shows the unit's usual values, and applies the difference in battle."
            )
        if effect.movement is not None:
            for power in powers:
                draft.edit.claim(f"the movement of {unit} for {power}", effect.movement)
            draft.later(Phase.STEPS, partial(_move_for, powers, unit, effect.movement, draft))
            draft.account.triggers(
                "movement-flip",
                f"The new movement applies from the combat move of {listed(powers)}.",
            )


def _move_for(powers: list[str], unit: str, movement: int, draft: Draft) -> None:
    # Through the battle and the placement too, where aircraft look for somewhere to land.
    kinds = (StepKind.COMBAT_MOVE, StepKind.BATTLE, StepKind.NON_COMBAT_MOVE, StepKind.PLACE)
    steps = [s.name for s in draft.game.steps if s.player in powers and s.kind in kinds]
    draft.shared(Flips).during(steps, [unit], movement=movement)


@encodes(SetPrice, Phase.SALES)
def set_price(effect: SetPrice, draft: Draft) -> None:
    if effect.technology:
        return
    market = draft.shared(Market)
    powers = draft.names.powers(effect.powers) if effect.powers else None
    _require_money(draft)
    sold = {unit: market.rules_for([unit]) for unit in draft.names.units(effect.units)}
    if not any(sold.values()):
        raise Missing(f"This game sells no {describe(effect.units)}.")
    draft.account.native("price")
    for unit, rules in sold.items():
        for power in powers or ["everyone"]:
            draft.edit.claim(f"the price of {unit} for {power}", effect.cost)
        discounted = [rule for rule in rules if _after_technology(rule, market)]
        usual = max((r.costs.get(MONEY, 0) for r in rules if r not in discounted), default=0)
        for rule in rules:
            discount = max(usual - rule.costs.get(MONEY, 0), 0) if rule in discounted else 0
            price = max(effect.cost - discount, min(effect.cost, 1))
            if discount:
                draft.account.remarks.append(
                    f"With a cheaper price from technology, {draft.spoken(unit)} costs {price}."
                )
            if powers is None:
                _reprice(rule, price, draft)
            elif frontiers := market.frontiers_with([rule.name]):
                costs = {**rule.costs, MONEY: price}
                special = market.new_rule(f"{rule.name}_{powers[0]}", costs, rule.results)
                if market.offer(special, frontiers, powers) | market.withdraw(rule.name, powers):
                    _sold_by_triggers(draft, powers)


def _after_technology(rule: Rule, market: Market) -> bool:
    names = market.frontiers_with([rule.name]) or [rule.name]
    return all(name.endswith(TECHNOLOGY_SUFFIXES) for name in names)


def _reprice(rule: Rule, price: int, draft: Draft) -> None:
    costs = [cost for cost in children(rule.element, "cost") if cost.get("resource") == MONEY]
    if costs:
        draft.edit.change(costs[-1], quantity=price)
    else:
        draft.edit.add_element(rule.element, "cost", resource=MONEY, quantity=price)


@encodes(RemoveFromSale, Phase.SALES)
def remove_from_sale(effect: RemoveFromSale, draft: Draft) -> None:
    units = draft.names.units(effect.units)
    powers = draft.names.powers(effect.powers) if effect.powers else None

    def withdraw() -> None:
        market = draft.shared(Market)
        rules = [rule.name for rule in market.rules_for(units)]
        if not rules:
            raise Missing(f"This game sells no {describe(effect.units)}.")
        draft.account.native("off-sale")
        if [rule for rule in rules if market.withdraw(rule, powers)]:
            _sold_by_triggers(draft, powers)
        for trigger in draft.base.attachments_of("TriggerAttachment"):
            if set(rules) & set(trigger.names("productionRule")):
                draft.account.approximate(
                    "back-on-sale", "One of this game's own events can put it on sale again."
                )

    # After every new price, so that those rules go too.
    draft.later(Phase.SALES, withdraw)


@encodes(Cap, Phase.SALES)
def cap(effect: Cap, draft: Draft) -> None:
    units, powers = draft.names.units(effect.units), draft.names.powers(effect.powers)
    for unit in units:
        if effect.powers is None:
            draft.set_unit(unit, maxBuiltPerPlayer=effect.limit)
            draft.account.native("cap")
            continue
        for power in powers:
            draft.edit.claim(f"the cap on {unit} for {power}", effect.limit)
        steps = draft.shared(Market).purchase_steps(powers)
        draft.shared(Flips).during(steps, [unit], maxBuiltPerPlayer=effect.limit)
        draft.account.triggers("cap-flip", f"The limit holds while {listed(powers)} buy.")
    _own_up_to_gifts(units, powers, draft)


def _own_up_to_gifts(units: list[str], powers: list[str], draft: Draft) -> None:
    """The engine counts a buyer's own units, so one that hands them over never reaches a cap."""
    sellers = {e.unit.name: draft.names.powers(e.powers) for e in draft.effects(AddUnit)}
    for player in draft.base.attachments_of("PlayerAttachment"):
        takers = [name for name in player.names("giveUnitControl") if name in powers]
        given = [
            unit
            for unit in units
            if player.target in sellers.get(unit, [player.target])
            and set(takers) & set(draft.unit(unit).names("canBeGivenByTerritoryTo"))
        ]
        if given:
            draft.account.approximate(
                "cap-passed-by-gifts",
                f"{spoken(player.target)} hands its units to {listed(takers)}, and can buy more "
                "although they have reached the limit.",
            )
