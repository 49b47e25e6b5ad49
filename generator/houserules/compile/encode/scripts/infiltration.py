"""A unit that moves in among enemies and acts there, before the battle that its move set up.

The engine keeps the unit on its lists of cargo even after a trigger has taken it off the board.
"""

from functools import partial

from houserules.compile.encode.combat.supports import ALLIED, ENEMY, EVERYONE, Supports
from houserules.compile.encode.scripts.context import Context
from houserules.compile.encode.scripts.wars import enemy_holds
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import SPOT, Each, Name, Names, by
from houserules.compile.ir.tests import (
    TRUE,
    Force,
    Has,
    Holds,
    Some,
    Steady,
    Test,
    all_of,
    any_of,
    negated,
    possible,
)
from houserules.game import Engine
from houserules.rules import AIRCRAFT, LAND_UNITS, SHIPS, Infiltrated, Moment, NextTo, Place

_SURPRISE = "surprise"
_TRUCE = "no_battle"
_PAST_ANY_STRENGTH = 999


def infiltrated(condition: Infiltrated, context: Context) -> Test:
    draft, script = context.draft, context.script
    context.need("actor", condition)
    if context.moment is not Moment.BEFORE_BATTLE or not context.is_entry:
        raise condition.error(
            "can only stand in the only= of an action between the combat move and the battles",
            "Give the action at=Moment.BEFORE_BATTLE.",
        )
    unit, place = context.actor or "", context.need("place", condition)
    how = (
        f"In the combat move, move the {draft.spoken(unit)} into the enemy's territory, as if "
        "to attack it."
    )
    script.claim(lambda account: account.instructions.append(how))
    script.differs(
        "ordinary-combat-move",
        "A territory with no defenders is captured as the unit enters it, so it can only act "
        "where the enemy has a unit that fights.",
        "It acts before any sea battle, which therefore cannot stop it. The ship that brought it "
        "still fights that battle.",
    )
    planes = script.tools.cargo.planes_for(unit)
    if planes and draft.target.engine is Engine.V1_9:
        _forbid_drop(context)
    if condition.no_battle:
        return all_of([_among_enemies(context, place), _call_off(context, place)])
    _forbid_retreat(context, place)
    if planes and draft.target.engine is not Engine.V1_9:
        _plane_fights(context, place, planes)
    return _among_enemies(context, place)


def _among_enemies(context: Context, place: Name) -> Test:
    """The engine's time to list a power's buttons grows with the square of their conditions.

    Where wars come and go, `enemy_holds` takes two for each possible holder. Land that the unit
    has entered, that no ally holds and in which enemies stand is the same, for two in all.
    """
    if not context.sides.shifting:
        return enemy_holds(context, place)
    own, can_be = (context.power,), by(context.sides.foe_can_hold, context.power, place)
    enemies = Has(own, (place,), (), owner="enemy")
    return all_of([possible(can_be), negated(Holds(own, (place,), allied=True)), enemies])


def _call_off(context: Context, place: Name) -> Test:
    """Leaves a marker where something is left to fight. Gives a further test for the button."""
    draft, script, power = context.draft, context.script, context.power
    ships = _Ships(context)
    if draft.target.engine is Engine.V1_9:
        # It sees no stalemate in a battle without strength, and would fight a landing for ever.
        return ships.cut_loose(place) if ships.can_land else TRUE
    script.calls_off_battle = True
    movers = draft.names.units_if_any([LAND_UNITS, AIRCRAFT])
    others = Force(tuple(unit for unit in movers if unit != context.actor))
    needed: list[Test] = [Has((power,), (place,), (others,))] if others.units else []
    safe: Test = TRUE
    if ships.can_land and draft.target.engine is Engine.NEWEST:
        # While the battle on land is pending, a ship that retreats takes back only who is there.
        needed.append(ships.in_battle_among(ships.zones))
        warning = (
            "TripleA 2.5 stops with an error if a ship retreats whose passenger has acted under "
            f"{draft.account.clause.id}."
        )
        script.defer(lambda: draft.faults_in_2_5.append(warning))
    elif ships.can_land:
        safe = ships.cut_loose(place)
        script.differs(
            "bombardment-offered",
            "If it came by sea and a plane of yours is there too, this TripleA offers shore "
            "bombardment. Say no.",
            better_with="--engine newest",
        )
    marking = ir.Put((power,), place, (script.tools.markers.name(_TRUCE),))
    script.afterwards += ir.branch(any_of(needed), [marking])
    script.defer(partial(_add_truce, context))
    script.cautions.append("A plane of yours there does not fight: its battle is a stalemate.")
    script.remark(
        "If a plane of yours is there, TripleA still opens a battle, in which nobody can hit and "
        "no gun fires. It ends as a stalemate. Fly the plane home in the non-combat move."
    )
    return safe


class _Ships:
    """The power's ships that can have landed the unit."""

    def __init__(self, context: Context) -> None:
        draft, self._context = context.draft, context
        self._ships = tuple(draft.names.units_if_any(SHIPS))
        self.carriers = tuple(
            s for s in self._ships if draft.unit(s).number("transportCapacity") > 0
        )
        self.zones = tuple(draft.names.places_if_any(Place.SEA & NextTo(Place.LAND)))
        self.can_land = bool(self.carriers and self.zones)
        carrying = Has((context.power,), (SPOT,), (Force(self.carriers),))
        enemies = carrying.replace(forces=(Force(self._ships),), owner="enemy")
        self._in_battle = Steady(all_of([carrying, enemies]))

    def in_battle_among(self, zones: Names, also: Test = TRUE) -> Test:
        return Steady(Some((Each(SPOT, zones, (all_of([self._in_battle, also]),)),)))

    def cut_loose(self, place: Name) -> Test:
        """1.9 and 2.5 fail when a ship retreats whose passenger is gone, but not with a new ship.

        No trigger can tell one ship from another, so this is safe only for one that is alone.
        """
        context, script = self._context, self._context.script
        base, own = context.draft.base, (context.power,)

        def off_the_coast(place: str) -> tuple[str, ...]:
            return tuple(name for name in base.neighbours[place] if base.territories[name].water)

        def renewed(ship: str) -> ir.Statement:
            there = Steady(Has(own, (SPOT,), (Force((ship,)),)))
            changes = ir.Remove(own, SPOT, (ship,)), ir.Put(own, SPOT, (ship,))
            fresh = ir.Together(f"The {ship} is free to retreat", changes)
            return ir.If(all_of([self._in_battle, there]), (fresh,))

        zones = by(off_the_coast, place)
        renewal = Each(SPOT, zones, tuple(map(renewed, self.carriers)))
        script.afterwards.append(ir.If(self.in_battle_among(self.zones), (renewal,)))
        kinds = context.draft.spoken(*self.carriers, joiner="or")
        script.differs(
            "one-ship-in-battle",
            f"Off the coast, a sea battle may hold only one {kinds} of yours, and it must be "
            "empty: otherwise there is no button, since a retreat would stop this TripleA with "
            "an error. Other troops that this ship has landed stay ashore whatever becomes of it.",
            better_with="--engine newest",
        )
        load = Force((*self.carriers, *context.draft.names.units_if_any(LAND_UNITS)), 2)
        return negated(self.in_battle_among(zones, Has(own, (SPOT,), (load,))))


def _add_truce(context: Context) -> None:
    """A battle in which neither side has any strength ends as a stalemate."""
    draft, markers = context.draft, context.script.tools.markers
    if markers.name(_TRUCE) in draft.new_units:
        return
    made = {name for name, unit in draft.new_units.items() if unit.domain == "marker"}
    units = [u.target for u in draft.game.attachments_of("UnitAttachment") if u.target not in made]
    # As an aircraft it takes no territory. Were it infrastructure, an air transport would be lost.
    description = "Nobody fires here this turn. It goes after the battles."
    marker = markers.add(_TRUCE, description, icon="star", isAir=True, isInfrastructure=None)
    for faction in (ALLIED, ENEMY):
        Supports(draft).add(
            "No battle", {marker: EVERYONE}, units, bonus=-_PAST_ANY_STRENGTH, faction=faction
        )
    _silence(marker, context)


def _forbid_retreat(context: Context, place: Name) -> None:
    base = context.draft.base

    def caution(place: str) -> str:
        coastal = any(base.territories[name].water for name in base.neighbours[place])
        return "If a ship landed it, that ship must not retreat from a sea battle." * coastal

    context.script.cautions.append(by(caution, place))
    outcome = (
        "put the unit back aboard"
        if context.draft.target.engine is Engine.NEWEST
        else "stop with an error, as it tries to put the unit back aboard"
    )
    context.script.claim(
        lambda account: account.by_hand.append(
            f"Never retreat a ship from its sea battle once a unit that it landed has acted: "
            f"TripleA would {outcome}."
        )
    )


def _forbid_drop(context: Context) -> None:
    context.script.cautions.append("Do not click if it came by air: this TripleA would fail.")
    context.script.claim(
        lambda account: account.note(
            "TripleA 1.9 stops with an error in the battle step if the unit came by air.",
            "To bring one by air, fly the plane over the territory without it. Then choose "
            "Enable Edit Mode in the Game menu, remove the unit where it stood (Remove "
            "Selected Units) and put it in the territory (Add Units).",
            better_with="--engine 2.5",
        )
    )


def _plane_fights(context: Context, place: Name, planes: list[str]) -> None:
    draft, script = context.draft, context.script
    engine = draft.target.engine
    guns = _guns(context)
    if guns and engine is Engine.V2_5:
        script.defer(partial(_add_surprise, context))
        marker = script.tools.markers.name(_SURPRISE)
        script.afterwards.append(ir.Put((context.power,), place, (marker,)))
        script.differs(
            "guns-silenced",
            "The anti-aircraft guns there then fire at no aircraft in that turn's battle, however "
            "the unit came.",
        )
    elif guns:
        warning = (
            f"TripleA 2.5 stops with an error if guns hit a plane whose passenger has acted under "
            f"{draft.account.clause.id}."
        )
        script.defer(lambda: draft.faults_in_2_5.append(warning))
    fire = "do not fire at the plane" if engine is Engine.V2_5 else "fire only afterwards"
    helpless = [plane for plane in planes if draft.unit(plane).flag("isInfrastructure")]
    if len(helpless) < len(planes):
        script.differs(
            "plane-stays",
            f"When it is dropped from the air, the anti-aircraft guns in the territory {fire}. The "
            "plane is then in a battle, and can leave only after one round.",
        )
    if helpless:
        script.differs(
            "plane-is-lost",
            f"The {draft.spoken(*helpless, joiner='or')} that drops it is left alone among "
            "the enemy, and is lost before any gun fires.",
        )


def _add_surprise(context: Context) -> None:
    """2.5 crashes when guns shoot down a plane whose passenger is gone."""
    # As an aircraft it neither takes the territory nor keeps the plane from leaving.
    marker = context.script.tools.markers.add(
        _SURPRISE,
        "The guns here do not fire at the plane that brought a unit. It goes after the battles.",
        icon="star",
        isAir=True,
    )
    _silence(marker, context)


def _silence(marker: str, context: Context) -> None:
    draft = context.draft
    for gun in _guns(context):
        if marker not in draft.unit(gun).names("willNotFireIfPresent"):
            draft.edit.add_options(draft.unit(gun).key, willNotFireIfPresent=marker)
    context.script.tools.markers.sweep_after_battles(marker)


def _guns(context: Context) -> list[str]:
    units = context.draft.game.attachments_of("UnitAttachment")
    return [unit.target for unit in units if unit.flag("isAAforCombatOnly")]
