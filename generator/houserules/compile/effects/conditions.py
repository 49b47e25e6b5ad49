"""Tests of the board, for actions and events."""

from functools import cache

from houserules.compile.draft import Missing
from houserules.compile.effects.tokens import Tokens
from houserules.compile.mechanisms.agenda import Agenda
from houserules.compile.mechanisms.intruders import arrive, clear_stragglers, intruder
from houserules.compile.mechanisms.routines import Routines
from houserules.compile.mechanisms.scenes import Case, Scene, Test, tests
from houserules.compile.mechanisms.sides import Sides
from houserules.compile.mechanisms.switches import Switch
from houserules.rules import roles
from houserules.rules.conditions import (
    Absent,
    Captured,
    HeldBy,
    Homeland,
    KeepsGarrison,
    Once,
    Present,
    Unattacked,
)
from houserules.rules.events import Moment
from houserules.rules.tokens import Token


@tests(HeldBy)
def held_by(condition: HeldBy, scene: Scene) -> Test:
    scene.require_place(condition)
    sides = scene.draft.shared(Sides)
    if condition.whose == "enemy" and (unit := intruder(scene)):
        arrive(scene, unit)

    def test(case: Case) -> list[str] | None:
        if condition.whose == "own":
            possible = not case.hosted and case.power in sides.holders(case.place)
            return [sides.holds(case.power, case.place)] if possible else None
        if case.hosted:
            return []
        held = sides.enemy_holds(case.power, case.place)
        return [held] if held else None

    return test


@tests(Absent)
@tests(Present)
def present(condition: Present, scene: Scene) -> Test:
    scene.require_place(condition)
    draft, wanted, invert = scene.draft, condition.units, isinstance(condition, Absent)
    if isinstance(wanted, Token):
        tokens = draft.shared(Tokens)
        if not invert:
            scene.guards.append(lambda power: tokens.lies_anywhere(wanted, power))
        return lambda case: [
            tokens.lies_in(wanted, case.power, case.place, condition.at_least, invert=invert)
        ]
    try:
        units = draft.names.units(wanted)
    except Missing as missing:
        if invert:
            raise
        draft.account.missing.append(missing)
        return lambda case: None
    sides, whose = draft.shared(Sides), condition.whose
    return lambda case: [
        sides.has(case.power, case.place, units, condition.at_least, whose, invert=invert)
    ]


@tests(KeepsGarrison)
def keeps_garrison(condition: KeepsGarrison, scene: Scene) -> Test:
    draft, unit = scene.draft, scene.require_unit(condition)
    scene.differs(
        "counted-at-the-click",
        f"The {draft.spoken(unit)} left behind are counted as you click. Nothing stops them from "
        "moving away later in the turn.",
    )

    def test(case: Case) -> list[str]:
        facts = draft.base.territory(case.origin)
        value = facts.number("production") if facts else 0
        return [draft.shared(Sides).has(case.power, case.origin, [unit], value + 1)]

    return test


@tests(Unattacked)
def unattacked(condition: Unattacked, scene: Scene) -> Test:
    scene.require_place(condition)
    if scene.cause.at is not Moment.BEFORE_BATTLE:
        raise condition.error("can only be told once all have moved", "Use Moment.BEFORE_BATTLE.")
    draft, sides = scene.draft, scene.draft.shared(Sides)
    allowed = draft.names.units_if_any(condition.but)
    movers = draft.names.units([roles.LAND_UNITS, roles.AIRCRAFT, roles.SHIPS])
    attackers = [unit for unit in movers if unit not in allowed and unit != scene.unit]
    if allowed:
        scene.differs(
            "some-may-attack",
            f"TripleA cannot tell what a {draft.spoken(*allowed, joiner='or')} has come for, and "
            "so allows one even if it attacks.",
        )
    if acting := intruder(scene):
        clear_stragglers(scene, acting)
    on_land = [unit for unit in attackers if not draft.unit(unit).flag("isSea")]

    def test(case: Case) -> list[str]:
        water = draft.base.territories[case.place].water
        units = attackers if water else on_land
        return [sides.has(case.power, case.place, units, invert=True)] if units else []

    return test


@tests(Homeland)
def homeland(condition: Homeland, scene: Scene) -> Test:
    scene.require_place(condition)
    original_owner = scene.draft.shared(Sides).original_owner
    scene.cases = [case for case in scene.cases if original_owner(case.place) == case.power]
    return lambda case: []


@tests(Captured)
def captured(condition: Captured, scene: Scene) -> Test:
    scene.require_place(condition)
    draft, sides = scene.draft, scene.draft.shared(Sides)

    def starts_occupied(power: str, place: str) -> bool:
        return draft.base.owners.get(place) in sides.foes(power)

    if not any(starts_occupied(case.power, case.place) for case in scene.cases):
        raise Missing("None of these places starts the game occupied.")

    @cache
    def freed(power: str, place: str) -> str:
        switch, agenda = Switch(draft, f"{place} was freed"), draft.shared(Agenda)
        friends = [player for player in draft.base.players if player not in sides.foes(power)]
        held = draft.wiring.condition(
            f"{place} is free", players=":".join(friends), directOwnershipTerritories=(place, 1)
        )
        calls = draft.shared(Routines).of(f"{place} is freed", [switch.turn(True)], [held])
        # A territory can only be lost to a combat move.
        for mover in agenda.powers(Moment.BEFORE_COMBAT_MOVE):
            agenda.at(Moment.BEFORE_COMBAT_MOVE, mover, calls, first=True)
        return switch.name

    return lambda case: (
        [freed(case.power, case.place)] if starts_occupied(case.power, case.place) else []
    )


@tests(Once)
def once(_: Once, scene: Scene) -> Test:
    @cache
    def unspent(power: str, place: str) -> Switch:
        return Switch(scene.draft, f"{scene.label} is due {place or power}", on=True)

    scene.afterwards.append(
        scene.late.choose("Once", lambda power, place: [unspent(power, place).turn(False)])
    )
    return lambda case: [unspent(case.power, case.place).name]
