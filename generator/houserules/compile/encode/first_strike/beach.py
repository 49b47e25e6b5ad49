"""Defenders who fire at a landing from behind a structure.

Supports to the number of dice act as gates: a shooter starts with one die and takes some from
itself, so that it fires only where every piece that gives one back is in the battle.
"""

from collections.abc import Mapping
from math import ceil

from houserules.compile.draft import Draft, Missing
from houserules.compile.encode.combat.landings import (
    INSTRUCTION,
    has_landing_step,
    landing_units,
)
from houserules.compile.encode.combat.supports import DEFENCE, ENEMY
from houserules.compile.encode.combat.tools import Combat
from houserules.compile.encode.first_strike.volleys import Volleys, has_own_fire
from houserules.game import Engine
from houserules.model.report import WordedTable
from houserules.rules import Moment, Reminder
from houserules.rules.core.conditions import Present
from houserules.rules.roles import AIRCRAFT, LAND_UNITS, Place
from houserules.rules.standing.first_strike import BeachFire

_ALL = 999


def beach_fire(effect: BeachFire, draft: Draft, volleys: Volleys, combat: Combat) -> None:
    structures = draft.names.units(effect.structures)
    landing_units(draft)
    defences = {
        unit: draft.unit(unit).number("defense") for unit in draft.names.units(effect.defenders)
    }
    strengths = {unit: ceil(value / effect.divisor) for unit, value in defences.items() if value}
    if not strengths:
        raise Missing("None of these units has a defence to fire with.")
    draft.account.tables.append(_table(strengths, draft))
    if not draft.target.engine.at_least(Engine.V2_5):
        _leave_to_players(structures, draft, volleys)
    elif has_landing_step(draft):
        _fire_from_defenders(structures, strengths, combat, volleys)
    else:
        _fire_from_structures(structures, strengths, combat, volleys)


def _table(strengths: Mapping[str, int], draft: Draft) -> WordedTable:
    rows = []
    for strength in sorted(set(strengths.values())):
        units = draft.spoken(*(u for u in strengths if strengths[u] == strength), joiner="or")
        rows.append((f"1-{strength}" if strength > 1 else "1", f"A hit, if rolled for {units}"))
    return WordedTable("Fire at a landing, one die for each defender", tuple(rows))


def _leave_to_players(structures: list[str], draft: Draft, volleys: Volleys) -> None:
    where = draft.spoken(*structures, joiner="or")
    volleys.by_hand.update(structures)
    draft.account.note(
        "TripleA 1.9 cannot make one unit's fire before a battle depend on another unit.",
        "At the end of the combat move, the defender rolls for each landing that faces a working "
        f"{where}.",
        "Turn on Edit Mode, take the casualties off with Remove Selected Units, and turn it off.",
        better_with="--engine 2.5",
        needs_engine=Engine.V2_5,
    )
    reminder = Reminder(
        f"House rule {draft.account.clause.id}: if your troops are landing at a {where}, its "
        "defenders fire first. Roll for them now, and take off the casualties in Edit Mode.",
        at=Moment.BEFORE_BATTLE,
        places=Place.COAST,
        only=[Present(structures, whose="enemy"), Present(LAND_UNITS)],
    )
    draft.account.effects.append(reminder)


def _fire_from_structures(
    structures: list[str], strengths: Mapping[str, int], combat: Combat, volleys: Volleys
) -> None:
    """With no landing step: each defender lends the structure dice that hit on a 1."""
    draft = combat.draft
    for structure in structures:
        volleys.arm(structure, [structure])
        _set_strength(structure, 1, draft)
        _add_dice(structure, [structure], -1, combat)
        for unit, strength in strengths.items():
            label = f"{draft.account.clause.id} {unit} fires"
            combat.supports.add(
                label,
                {unit: 1},
                [structure],
                bonus=strength,
                side=DEFENCE,
                dice="AAroll",
                bonus_type=f"{structure}_{unit}",
                stacks=_ALL,
            )
    where = draft.spoken(*structures, joiner="or")
    differences = [f"A {where} fires at every attack on its territory, by land or air too."]
    if stronger := [unit for unit, strength in strengths.items() if strength > 1]:
        differences.append(
            f"Every die hits on a 1, and a stronger defender ({draft.spoken(*stronger)}) rolls "
            "that many more of them: the same hits on average."
        )
    draft.account.approximate("structure-fires", *differences, better_with="--exact")


def _fire_from_defenders(
    structures: list[str], strengths: Mapping[str, int], combat: Combat, volleys: Volleys
) -> None:
    draft, surf = combat.draft, combat.landings.surf()
    armed = [unit for unit in strengths if has_own_fire(unit, draft)]
    shooters = [unit for unit in strengths if unit not in armed]
    strikers = [unit for unit in shooters if draft.unit(unit).number("offensiveAttackAA")]
    label = f"{draft.account.clause.id} fire"
    for structure in structures:
        volleys.arm(structure, [unit for unit in shooters if unit not in strikers])
        # One bonus type, so that two structures open the gate only once.
        _add_dice(structure, shooters, 1, combat, number=_ALL, bonus_type=f"{label} structure")
    for shooter in shooters:
        _set_strength(shooter, strengths[shooter], draft)
    _hold_fire(shooters, label, combat)
    combat.supports.add(label, {surf: _ALL}, shooters, bonus=1, dice="AAroll", faction=ENEMY)
    draft.account.triggers("defenders-fire", INSTRUCTION)
    if armed:
        draft.account.approximate(
            "own-fire",
            f"A unit with anti-aircraft fire of its own ({draft.spoken(*armed)}) gets no shot.",
        )
    if strikers:
        draft.account.approximate(
            "own-fire",
            f"A unit with a first strike ({draft.spoken(*strikers)}) can hit only land units.",
        )
    draft.ai_warnings.append(
        "TripleA takes land units that can fire at a landing for anti-aircraft guns: its Easy "
        "computer player neither buys them nor attacks with them, and the others misjudge them. "
        "For a game against the computer, build with --light."
    )


def _hold_fire(shooters: list[str], label: str, combat: Combat) -> None:
    """Takes two dice from each shooter.

    One that a first strike has hit still fires, but gives no support, not even to itself. So where
    there are first strikes, it is the attackers who take the dice.
    """
    draft = combat.draft
    fighting = draft.names.units_if_any([LAND_UNITS, AIRCRAFT])
    if any(draft.unit(unit).number("offensiveAttackAA") for unit in fighting):
        attackers = dict.fromkeys(fighting, _ALL)
        combat.supports.add(
            f"{label} held", attackers, shooters, bonus=-2, dice="AAroll", faction=ENEMY
        )
        return
    for shooter in shooters:
        _add_dice(shooter, [shooter], -2, combat)


def _set_strength(unit: str, strength: int, draft: Draft) -> None:
    sides = draft.base.dice_sides
    draft.edit.overwrite(draft.unit(unit).key, attackAA=strength, attackAAmaxDieSides=sides)


def _add_dice(
    giver: str,
    receivers: list[str],
    dice: int,
    combat: Combat,
    number: int = 1,
    bonus_type: str | None = None,
) -> None:
    label = f"{combat.draft.account.clause.id} {giver} gate"
    combat.supports.add(
        label,
        {giver: number},
        receivers,
        bonus=dice,
        side=DEFENCE,
        dice="AAroll",
        bonus_type=bonus_type,
    )
