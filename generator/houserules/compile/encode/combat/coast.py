"""Keeps troops from walking into a coastal territory in some steps, while they can still land.

A passenger pays no movement to go ashore. So the coast becomes a terrain, which in those steps
costs more to enter than any unit can pay.
"""

from collections.abc import Sequence

from houserules.compile.draft import Draft
from houserules.compile.ir.program import after, before
from houserules.compile.ir.statements import SetOptions
from houserules.game import Engine
from houserules.rules.roles import LAND_UNITS, Place

_TERRAIN = "Coast"
_TOO_FAR = 99


def can_close_coast(draft: Draft) -> bool:
    """A map with terrain of its own may draw each kind, and has no picture for a new one."""
    return (
        draft.target.engine.at_least(Engine.V2_5)
        and not draft.game.attachments_of("TerritoryEffectAttachment")
        and not draft.game.is_on(
            "Enter Territories With Higher Movement Costs Then Remaining Movement"
        )
    )


def close_coast(draft: Draft, steps: Sequence[str]) -> None:
    edit = draft.edit
    edit.add_element("territoryEffectList", "territoryEffect", name=_TERRAIN)
    key = edit.ensure("TerritoryEffectAttachment", _TERRAIN)
    for territory in draft.names.places(Place.COAST):
        edit.add_options(edit.ensure("TerritoryAttachment", territory), territoryEffect=_TERRAIN)
    troops = ":".join(draft.names.units(LAND_UNITS))
    for times, state, cost in ((before(steps), "closed", _TOO_FAR), (after(steps), "open", 0)):
        costs = ("movementCostModifier", (f"{cost}:{troops}",))
        change = SetOptions("TerritoryEffectAttachment", key.name, (_TERRAIN,), (costs,))
        draft.on(times, f"The coast is {state}", [change], "at once")
