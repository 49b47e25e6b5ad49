"""The set-up, income, properties and the low-level option."""

from houserules.compile.draft import Draft
from houserules.compile.mechanisms.options import require_option, require_value
from houserules.errors import suggestion
from houserules.game import MONEY, AttachmentKey, vocabulary
from houserules.rules.edits.setup import (
    GameProperty,
    SetOption,
    StartingMoney,
    StartingUnits,
    TerritoryValue,
)
from houserules.wording import spoken

_STANDARD_ATTACHMENTS = {
    "unitType": ("UnitAttachment",),
    "territory": ("TerritoryAttachment",),
    "player": ("PlayerAttachment", "TechAttachment", "RulesAttachment"),
}


def starting_units(effect: StartingUnits, draft: Draft) -> None:
    power, *others = draft.names.powers(effect.power)
    if others:
        raise effect.error(f"needs one power, and '{effect.power}' is an alliance")
    (territory,) = draft.names.places(effect.territory)
    numbers = {draft.names.units(wanted)[0]: number for wanted, number in effect.units.items()}
    at_sea = draft.base.territories[territory].water
    for unit, number in numbers.items():
        if number < 0:
            _take_away(effect, power, unit, -number, draft)
        elif number > 0:
            if draft.unit(unit).flag("isSea") != at_sea and not draft.unit(unit).flag("isAir"):
                where = "a sea zone" if at_sea else "land"
                raise effect.error(f"cannot put {unit} in {territory}, which is {where}")
            draft.edit.add_element(
                "initialize/unitInitialize",
                "unitPlacement",
                unitType=unit,
                territory=territory,
                quantity=number,
                owner=power,
            )
    draft.account.native("set-up")


def _take_away(effect: StartingUnits, power: str, unit: str, number: int, draft: Draft) -> None:
    wanted = unit, effect.territory, power
    stacks = [p for p in draft.game.placements if (p.unit, p.territory, p.owner) == wanted]
    if (there := sum(stack.quantity for stack in stacks)) < number:
        raise effect.error(
            f"cannot take {number} {unit} from {effect.territory}: {power} start with {there} there"
        )
    for stack in stacks:
        if (taken := min(number, stack.quantity)) == stack.quantity:
            draft.edit.remove(stack.element)
        else:
            draft.edit.change(stack.element, quantity=stack.quantity - taken)
        number -= taken


def starting_money(effect: StartingMoney, draft: Draft) -> None:
    path = "initialize/resourceInitialize"
    for power in draft.names.powers(effect.powers):
        had = draft.game.starting_resources.get((power, MONEY), 0)
        if had + effect.extra < 0:
            raise effect.error(f"cannot take {-effect.extra} IPCs: {power} start with {had}")
        for given in draft.game.document.find_all(f"{path}/resourceGiven"):
            if (given.get("player"), given.get("resource")) == (power, MONEY):
                draft.edit.remove(given)
        draft.edit.add_element(
            path, "resourceGiven", player=power, resource=MONEY, quantity=had + effect.extra
        )
    draft.account.native("set-up")


def territory_value(effect: TerritoryValue, draft: Draft) -> None:
    for territory in draft.names.places(effect.territories):
        key = draft.edit.ensure("TerritoryAttachment", territory)
        now = draft.edit.attachment(key)
        # `production` also sets how many units a factory places, unless the game sets that apart.
        apart = now and any(option.name == "productionOnly" for option in now.options)
        draft.edit.set_options(key, **{"productionOnly" if apart else "production": effect.value})
    draft.account.native("territory-value")


def game_property(effect: GameProperty, draft: Draft) -> None:
    specs = _properties_for(draft)
    if effect.name in specs:
        require_value(effect.origin, specs[effect.name], effect.value, draft.target.engine)
    elif effect.name not in draft.base.properties:
        known = [*specs, *draft.base.properties]
        raise effect.origin.error(
            f"TripleA has no game property '{effect.name}'", suggestion(effect.name, known)
        )
    if effect.name in ("mapName", "notes"):
        raise effect.error(f"cannot set '{effect.name}': the build writes it")
    draft.edit.set_property(effect.name, effect.value)
    draft.account.native("property")


def _properties_for(draft: Draft) -> dict[str, vocabulary.PropertySpec]:
    players = draft.base.players
    alliances = [alliance for player in players.values() for alliance in player.alliances]
    return {
        name.replace("<Player>", who).replace("<Alliance>", who): spec
        for name, spec in vocabulary.properties().items()
        for who in (alliances if "<Alliance>" in name else players)
    }


def set_option(effect: SetOption, draft: Draft) -> None:
    if effect.units is not None:
        target_type, targets = "unitType", draft.names.units(effect.units)
    elif effect.territories is not None:
        target_type, targets = "territory", draft.names.places(effect.territories)
    else:
        target_type, targets = "player", draft.names.powers(effect.powers)
    for target in targets:
        kind, key = _attachment_for(effect, target_type, target, draft)
        require_option(effect.origin, kind, effect.option, effect.value, draft)
        draft.edit.set_options(
            key or draft.edit.ensure(kind, target), **{effect.option: effect.value}
        )
    draft.account.native("option")


def _attachment_for(
    effect: SetOption, target_type: str, target: str, draft: Draft
) -> tuple[str, AttachmentKey | None]:
    if effect.attachment is not None:
        key = AttachmentKey(target_type, target, effect.attachment)
        if found := draft.edit.attachment(key):
            return found.kind, key
        names = [k.name for k in draft.base.attachments if k[:2] == (target_type, target)]
        raise effect.origin.error(
            f"{spoken(target)} has no attachment '{key.name}'", suggestion(key.name, names)
        )
    kinds = _STANDARD_ATTACHMENTS[target_type]
    by_option = {option: kind for kind in kinds[::-1] for option in vocabulary.options()[kind]}
    if effect.option not in by_option:
        raise effect.origin.error(
            f"TripleA has no option '{effect.option}' for {target}",
            suggestion(effect.option, by_option),
        )
    return by_option[effect.option], None
