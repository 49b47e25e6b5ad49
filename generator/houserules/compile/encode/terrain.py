"""What terrain does to the units in it."""

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Listed
from houserules.game import Engine
from houserules.rules.standing.terrain import TerrainRule
from houserules.wording import counted, spoken

_LAST_MOVE_ENTERS = "Enter Territories With Higher Movement Costs Then Remaining Moves"


def terrain_rule(effect: TerrainRule, draft: Draft) -> None:
    draft.names.places(effect.terrain)
    units = draft.names.units(effect.units)
    allowed = units if effect.open_to is None else draft.names.units_if_any(effect.open_to)
    key = draft.edit.ensure("TerritoryEffectAttachment", effect.terrain.name)
    draft.edit.extend(key, "unitsNotAllowed", [unit for unit in units if unit not in allowed])
    changes = {"combatOffenseEffect": effect.attack, "combatDefenseEffect": effect.defense}
    if effect.movement_cost and draft.target.engine.at_least(Engine.V2_5):
        changes["movementCostModifier"] = effect.movement_cost
        draft.edit.set_property(_LAST_MOVE_ENTERS, True)
    elif effect.movement_cost:
        draft.account.approximate(
            "no-movement-cost",
            f"TripleA 1.9 has no movement costs, so the {spoken(key.target)} slows nobody. Count "
            f"{counted(effect.movement_cost, 'more space')} for entering it yourselves.",
            better_with="--engine 2.5",
        )
    for option, amount in changes.items():
        if amount:
            for unit in units:
                draft.edit.claim(f"the {option} of {key.target} on {unit}", amount)
            draft.edit.add_options(key, **{option: (Listed(units), amount)})
    draft.account.native("terrain")
