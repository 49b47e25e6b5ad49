"""Tests of who is at war with whom, and of who holds a place."""

from houserules.compile.encode.scripts.context import Context
from houserules.compile.ir.nodes import MOVER, OTHER, SIDE, Each, Name, Names, by
from houserules.compile.ir.tests import (
    TRUE,
    All,
    Holds,
    Related,
    Some,
    Test,
    TurnOf,
    all_of,
    known,
    possible,
)
from houserules.rules.core.parts import Whose
from houserules.rules.declaration import Declaration

WAR = "anyWar"


def meant(whose: Whose, one: Name, asker: Declaration, context: Context) -> tuple[Names, Test]:
    """All the powers that `whose` can come to mean, and the test that it means `one` today."""
    if context.sides.shifting and whose == "enemy":
        return by(context.sides.foes, context.power), Related(context.power, one, WAR)
    if context.sides.shifting and whose == "allied":
        # The engine has each power allied with itself. It comes last, as a change to its own
        # relationships would change who else is meant.
        everyone = by(_ending_with, tuple(context.draft.base.players), context.power)
        return everyone, Related(context.power, one, "anyAllied")
    return context.powers(whose, asker), TRUE


def at_war(context: Context, other: Name) -> Test:
    """The power is at war with another."""
    sides = context.sides
    if sides.shifting and context.moves:
        # Asked of whoever is moving, one test serves all powers.
        return fights_mover(context, other)
    foes = known(by(sides.are_foes, context.power, other))
    return all_of([foes, Related(context.power, other, WAR) if sides.shifting else TRUE])


def fights_mover(context: Context, power: Name) -> Test:
    sides = context.sides
    war = all_of([TurnOf(MOVER), Related(MOVER, power, WAR) if sides.shifting else TRUE])
    return Some((Each(MOVER, by(sides.playing_foes, power), (war,)),))


def enemy_holds(context: Context, place: Name) -> Test:
    if context.hosted and place == context.place:
        return TRUE
    sides = context.sides
    can_be = possible(by(sides.foe_can_hold, context.power, place))
    if not sides.shifting:
        return all_of([can_be, *context.by_side((Holds(by(sides.foes, SIDE), (place,)),))])
    held = All((Holds((OTHER,), (place,)), at_war(context, OTHER)))
    return all_of([can_be, Some((Each(OTHER, by(sides.holders, place), (held,)),))])


def mover_holds(context: Context, place: Name) -> Test:
    def movers(place: str) -> tuple[str, ...]:
        return tuple(p for p in context.sides.holders(place) if context.sides.plays(p))

    held = All((TurnOf(OTHER), Holds((OTHER,), (place,))))
    return Some((Each(OTHER, by(movers, place), (held,)),))


def _ending_with(names: tuple[str, ...], last: str) -> tuple[str, ...]:
    return (*(name for name in names if name != last), last)
