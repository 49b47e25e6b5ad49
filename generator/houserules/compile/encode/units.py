"""New units, and new values for the old."""

from pathlib import Path

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.options import require_option
from houserules.compile.draft.parts import OptionValue
from houserules.compile.encode.combat.supports import DEFENCE, OFFENCE, Supports
from houserules.compile.encode.general_rules import follow_rules_for
from houserules.compile.encode.market import Market
from houserules.compile.encode.sales import require_money, sold_by_triggers
from houserules.compile.encode.turn.steps import Turn
from houserules.compile.resolve.names import describe
from houserules.game import MONEY, StepKind, vocabulary
from houserules.game.attachments import integer
from houserules.model.report import NewUnit
from houserules.rules import roles
from houserules.rules.pieces import AirUnit, LandUnit, SeaUnit, Structure, Unit, Units
from houserules.rules.standing.units import AddUnit, ChangeUnit
from houserules.wording import listed, spoken

_ANY_UNIT = ("", "all", "any", "none")
_SOLD_WITH: dict[str, Units] = {
    "land": roles.INFANTRY,
    "sea": roles.WARSHIP.or_else(roles.SHIPS),
    "air": roles.FIGHTER.or_else(roles.AIRCRAFT),
    "structure": roles.FACTORY.or_else(roles.INFANTRY),
}


def add_unit(effect: AddUnit, draft: Draft, market: Market) -> None:
    unit = effect.unit
    _require_free_name(unit, draft)
    sold_with = effect.sold_with or _SOLD_WITH[unit.domain]
    # New units are left out: whether one exists yet would depend on the rule sets' names.
    models = [name for name in draft.names.units_if_any(sold_with) if name in draft.base.units]
    frontiers = market.frontiers_selling(models)
    if effect.to_buyers_of is not None:
        frontiers = _for_buyers_of(effect.to_buyers_of, frontiers, draft, market)
    powers = draft.names.powers(effect.powers) if effect.powers else None
    customers = market.customers(frontiers)
    if unit.cost is not None:
        draft.names.units(sold_with)
        require_money(draft)
        if not set(customers) & set(powers or customers):
            nobody = f"{listed(powers)} cannot" if powers else "No power can"
            raise Missing(f"{nobody} buy {describe(sold_with)}.")
    for name, value in unit.options.items():
        require_option(unit.origin, "UnitAttachment", name, value, draft)
        if "unit" in vocabulary.options()["UnitAttachment"][name].type.split():
            with draft.booked_to(draft.account, unit.origin):
                named = (n for n in str(value).split(":") if integer(n) is None)
                draft.names.units_if_any([n for n in named if n.lower() not in _ANY_UNIT])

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
        stem = "buy" + unit.name[0].upper() + unit.name[1:]
        rule = market.new_rule(stem, {MONEY: unit.cost}, {unit.name: effect.quantity})
        if market.offer(rule, frontiers, powers):
            sold_by_triggers(draft, powers)


def _for_buyers_of(wanted: Units, frontiers: list[str], draft: Draft, market: Market) -> list[str]:
    units = [name for name in draft.names.units(wanted) if name in draft.base.units]
    buyers = set(market.customers(market.frontiers_selling(units)))
    if not buyers:
        raise Missing(f"No power can buy {describe(wanted)}.")
    return [name for name in frontiers if buyers.intersection(market.customers([name]))]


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


def change_unit(effect: ChangeUnit, draft: Draft) -> None:
    units = draft.names.units(effect.units)
    if effect.powers is not None:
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


def change_strength_for_powers(effect: ChangeUnit, draft: Draft, supports: Supports) -> None:
    """A unit type has one set of values: strength comes as a support that it gives itself."""
    if effect.powers is None:
        return
    units, powers = draft.names.units(effect.units), draft.names.powers(effect.powers)
    strengths = (("attack", OFFENCE, effect.attack), ("defense", DEFENCE, effect.defense))
    for unit in units:
        for option, side, value in strengths:
            if value is None:
                continue
            for power in powers:
                draft.edit.claim(f"the {option} of {unit} for {power}", value)
            if bonus := value - draft.unit(unit).number(option):
                label = f"{draft.account.clause.id} {option}"
                supports.add(label, {unit: 1}, [unit], bonus=bonus, side=side, players=powers)
            draft.account.native("self-support")
            draft.account.remarks.append(
                "TripleA shows the unit's usual values, and applies the difference in battle."
            )


def change_movement_for_powers(effect: ChangeUnit, draft: Draft, turn: Turn) -> None:
    if effect.powers is None or effect.movement is None:
        return
    units, powers = draft.names.units(effect.units), draft.names.powers(effect.powers)
    for unit in units:
        for power in powers:
            draft.edit.claim(f"the movement of {unit} for {power}", effect.movement)
    # Through the battle and the placement too, where aircraft look for somewhere to land.
    kinds = (StepKind.COMBAT_MOVE, StepKind.BATTLE, StepKind.NON_COMBAT_MOVE, StepKind.PLACE)
    steps = [s.name for s in draft.game.steps if s.player in powers and s.kind in kinds]
    turn.during(steps, units, movement=effect.movement)
    draft.account.triggers(
        "movement-flip", f"The new movement applies from the combat move of {listed(powers)}."
    )
