"""Defenders that fire at aircraft before a battle."""

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Listed
from houserules.compile.edits.technology import grant, introduce
from houserules.compile.encode.first_strike.volleys import Volleys, has_own_fire
from houserules.rules import AIRCRAFT, AntiAircraftFire
from houserules.wording import spoken

_EVERY_PLANE = -1


def anti_aircraft_fire(effect: AntiAircraftFire, draft: Draft, volleys: Volleys) -> None:
    units = draft.names.units(effect.units)
    powers = [] if effect.powers is None else draft.names.powers(effect.powers)
    targets = Listed(draft.names.units(effect.at or AIRCRAFT))
    if effect.hits_on > draft.base.dice_sides:
        raise effect.error(f"cannot hit on {effect.hits_on} with this game's dice")
    for unit in units:
        if any(unit in shooters for shooters in volleys.shooters.values()):
            raise effect.error(
                f"cannot be given to {unit}, which fires first by another rule",
                "TripleA gives a unit one kind of fire before the first round.",
            )
        is_new, is_recounted = not has_own_fire(unit, draft), "shots" in vars(effect)
        if effect.powers is not None and not is_new and (is_recounted or effect.at is not None):
            raise effect.error(f"can change only hits_on= for some powers' {draft.spoken(unit)}")
        if effect.powers is None:
            draft.set_unit(unit, isAAforCombatOnly=True, attackAA=effect.hits_on)
        elif is_new:
            draft.set_unit(unit, isAAforCombatOnly=True, attackAA=0)
        if is_new or is_recounted:
            draft.set_unit(unit, maxAAattacks=effect.shots or _EVERY_PLANE)
        if effect.at is not None or is_new:
            draft.set_unit(unit, targetsAA=targets)
        if is_new:
            draft.set_unit(unit, typeAA=f"{spoken(unit).capitalize()} AA", damageableAA=True)
    if powers:
        _by_technology(effect, units, powers, draft)
    draft.account.native("anti-aircraft")
    draft.account.remarks.append(
        "These shots come once, before the first round, and only in defence."
    )


def _by_technology(
    effect: AntiAircraftFire, units: list[str], powers: list[str], draft: Draft
) -> None:
    """Only a technology, as Radar is, makes this fire differ from power to power."""
    key = draft.free.take("Flak", draft.account.clause.id)
    introduce(key, draft)
    bonuses = [f"{effect.hits_on - draft.unit(unit).number('attackAA')}:{unit}" for unit in units]
    draft.edit.overwrite(draft.edit.ensure("TechAbilityAttachment", key), radarBonus=bonuses)
    grant(key, powers, draft)
    if "aARadar" in draft.game.advances.values() and not all(has_own_fire(u, draft) for u in units):
        draft.account.approximate(
            "anti-aircraft", "Any other power that has Radar gets these shots too, and hits on 1."
        )
