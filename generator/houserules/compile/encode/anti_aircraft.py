"""Defenders that fire at aircraft before a battle."""

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Listed
from houserules.compile.encode.first_strike.volleys import Volleys, has_own_fire
from houserules.rules import AIRCRAFT, AntiAircraftFire
from houserules.wording import spoken

_EVERY_PLANE = -1


def anti_aircraft_fire(effect: AntiAircraftFire, draft: Draft, volleys: Volleys) -> None:
    units = draft.names.units(effect.units)
    targets = Listed(draft.names.units(effect.at or AIRCRAFT))
    if effect.hits_on > draft.base.dice_sides:
        raise effect.error(f"cannot hit on {effect.hits_on} with this game's dice")
    for unit in units:
        if any(unit in shooters for shooters in volleys.shooters.values()):
            raise effect.error(
                f"cannot be given to {unit}, which fires first by another rule",
                "TripleA gives a unit one kind of fire before the first round.",
            )
        shots = effect.shots or _EVERY_PLANE
        draft.set_unit(unit, isAAforCombatOnly=True, attackAA=effect.hits_on, maxAAattacks=shots)
        if effect.at is not None or not has_own_fire(unit, draft):
            draft.set_unit(unit, targetsAA=targets)
        if not has_own_fire(unit, draft):
            draft.set_unit(unit, typeAA=f"{spoken(unit).capitalize()} AA", damageableAA=True)
    draft.account.native("anti-aircraft")
    draft.account.remarks.append(
        "These shots come once, before the first round, and only in defence."
    )
