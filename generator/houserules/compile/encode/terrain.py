"""What terrain does to the units in it."""

from collections.abc import Sequence

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Listed
from houserules.game import AttachmentKey, Engine
from houserules.rules.roles import Terrain
from houserules.rules.standing.terrain import TerrainRule
from houserules.wording import counted, spoken

_LAST_MOVE_ENTERS = "Enter Territories With Higher Movement Costs Then Remaining Moves"


def terrain_rule(effect: TerrainRule, draft: Draft) -> None:
    places = draft.names.places(effect.terrain)
    units = draft.names.units(effect.units)
    allowed = units if effect.open_to is None else draft.names.units_if_any(effect.open_to)
    if isinstance(effect.terrain, Terrain):
        key = draft.edit.ensure("TerritoryEffectAttachment", effect.terrain.name)
    else:
        key = add_terrain(draft, places)
    draft.edit.extend(key, "unitsNotAllowed", [unit for unit in units if unit not in allowed])
    draft.edit.extend(key, "noBlitz", () if effect.blitz else units)
    changes = {"combatOffenseEffect": effect.attack, "combatDefenseEffect": effect.defense}
    if effect.movement_cost and draft.target.engine.at_least(Engine.V2_5):
        changes["movementCostModifier"] = effect.movement_cost
        draft.edit.set_property(_LAST_MOVE_ENTERS, True)
    elif effect.movement_cost:
        name = spoken(key.target) if isinstance(effect.terrain, Terrain) else "terrain"
        draft.account.approximate(
            "no-movement-cost",
            f"TripleA 1.9 has no movement costs, so the {name} slows nobody. Count "
            f"{counted(effect.movement_cost, 'more space')} for entering it yourselves.",
            better_with="--engine 2.5",
        )
    for option, amount in changes.items():
        if amount:
            for unit in units:
                draft.edit.claim(f"the {option} of {key.target} on {unit}", amount)
            draft.edit.add_options(key, **{option: (Listed(units), amount)})
    draft.account.native("terrain")


def add_terrain(draft: Draft, places: Sequence[str]) -> AttachmentKey:
    """A new terrain in these places, named after the clause. So far it does nothing."""
    edit, stem = draft.edit, f"Rule_{draft.account.clause.id}"
    name = draft.free.take(stem, places[0] if len(places) == 1 else "")
    with edit.for_good():
        edit.add_element("territoryEffectList", "territoryEffect", name=name)
        for place in places:
            edit.add_options(edit.ensure("TerritoryAttachment", place), territoryEffect=name)
        return edit.ensure("TerritoryEffectAttachment", name)
