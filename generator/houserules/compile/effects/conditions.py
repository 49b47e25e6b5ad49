"""Tests of the board, for actions and events."""

from functools import cache

from houserules.compile.draft import Missing
from houserules.compile.draft.wiring import call
from houserules.compile.effects.tokens import Tokens
from houserules.compile.mechanisms.agenda import Agenda
from houserules.compile.mechanisms.routines import Routines
from houserules.compile.mechanisms.scenes import Case, Scene, Test, tests
from houserules.compile.mechanisms.sides import Sides
from houserules.compile.mechanisms.switches import Switch
from houserules.rules import roles
from houserules.rules.actions import Action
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

_ALL = 999


@tests(HeldBy)
def held_by(condition: HeldBy, scene: Scene) -> Test:
    scene.require_place(condition)
    sides = scene.draft.shared(Sides)
    if condition.whose == "enemy" and _acts_among_enemies(scene):
        _own_up_to_arrival(scene)

    def test(case: Case) -> list[str] | None:
        if condition.whose == "own":
            possible = not case.hosted and case.power in sides.holders(case.place)
            return [sides.holds(case.power, case.place)] if possible else None
        if case.hosted:
            return []
        held = sides.enemy_holds(case.power, case.place)
        return [held] if held else None

    return test


def _acts_among_enemies(scene: Scene) -> bool:
    cause = scene.cause
    return isinstance(cause, Action) and cause.by is not None and cause.reach == "here"


def _own_up_to_arrival(scene: Scene) -> None:
    unit = scene.draft.spoken(scene.unit or "")
    scene.claim(
        lambda account: account.instructions.append(
            f"In the combat move, move the {unit} into the enemy's territory in any way that "
            "TripleA allows, as if to attack it."
        )
    )
    scene.differs(
        "ordinary-combat-move",
        "A territory with no defenders is captured as the unit enters it, so it can only act "
        "where the enemy has a unit that fights.",
        "It acts before any sea battle or anti-aircraft fire over the territory, which therefore "
        "cannot stop it. A ship that brought it still fights its sea battle, and a plane that "
        "stays over the territory must fight one round.",
    )


@tests(Absent)
@tests(Present)
def present(condition: Present, scene: Scene) -> Test:
    scene.require_place(condition)
    draft, wanted, invert = scene.draft, condition.units, isinstance(condition, Absent)
    if isinstance(wanted, Token):
        tokens = draft.shared(Tokens)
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
    if _acts_among_enemies(scene):
        _clear_stragglers(scene)

    def test(case: Case) -> list[str]:
        water = draft.base.territories[case.place].water
        units = attackers if water else on_land
        return [sides.has(case.power, case.place, units, invert=True)] if units else []

    on_land = [unit for unit in attackers if not draft.unit(unit).flag("isSea")]
    return test


def _clear_stragglers(scene: Scene) -> None:
    """Others of the kind that acted would stay to attack, so they go as the step ends."""
    routines, unit = scene.draft.shared(Routines), scene.unit or ""
    sweep = scene.late.trigger(f"Idle {unit} are lost", players=lambda power: power)
    scene.afterwards.append(
        scene.late.choose(
            "No attack",
            lambda place: [
                routines.rewrite(
                    f"No attack on {place}",
                    sweep,
                    adding=True,
                    removeUnits=f"{_ALL}:{place}:{unit}",
                )
            ],
        )
    )
    scene.closing += [call(sweep), routines.rewrite("None are idle", sweep, removeUnits=[])]
    scene.differs(
        "stragglers-are-lost",
        f"Once one has acted in a territory, any other {scene.draft.spoken(unit)} of yours still "
        "there when you end the step is lost, so that it cannot attack. Have them all act.",
    )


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
