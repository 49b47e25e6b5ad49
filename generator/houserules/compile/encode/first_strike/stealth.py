"""An attacker's first strike, and the flares that take it away."""

from collections.abc import Mapping

from houserules.compile.draft import Draft, Missing
from houserules.compile.encode.first_strike.volleys import Volleys, has_own_fire
from houserules.compile.encode.markers import Markers
from houserules.compile.encode.turn.steps import Turn
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import PLACE, By, Each
from houserules.compile.ir.program import before
from houserules.compile.ir.tests import WHOLE_MAP, Force, Has, all_of
from houserules.game import StepKind
from houserules.rules.pieces import Units
from houserules.rules.roles import AIRCRAFT, LAND_UNITS, Place
from houserules.rules.standing.first_strike import FirstStrike, FirstStrikeRounds, Spotting


def first_strike(effect: FirstStrike, draft: Draft, volleys: Volleys, turn: Turn) -> None:
    units = draft.names.units(effect.units)
    for unit in units:
        options = draft.unit(unit)
        if options.flag("isAir") or options.flag("isSea"):
            raise effect.error(f"is for land units, and {unit} is not one")
        if has_own_fire(unit, draft):
            raise effect.error(f"cannot be given to {unit}, which has anti-aircraft fire")
    for unit in units:
        volleys.arm(unit, [unit])
        draft.edit.overwrite(
            draft.unit(unit).key,
            attackAA=0,
            offensiveAttackAA=draft.unit(unit).number("attack"),
            offensiveAttackAAmaxDieSides=draft.base.dice_sides,
        )
    draft.account.native("first-strike")
    _mind_the_computer(units, draft, turn)
    draft.account.remarks.append("Support and other bonuses do not add to the first strike.")
    if not draft.game.is_on("Choose AA Casualties"):
        draft.account.remarks.append(
            "TripleA picks its casualties at random, unless the game option Choose AA Casualties "
            "is on."
        )


def _mind_the_computer(units: list[str], draft: Draft, turn: Turn) -> None:
    who = draft.spoken(*units)
    if not draft.light:
        draft.ai_warnings.append(
            f"TripleA's Easy computer player takes {who} units for anti-aircraft guns, and neither "
            "buys them nor attacks with them. Use the Fast or Hard one, or build with --light."
        )
        return
    steps = draft.steps(StepKind.PURCHASE) + draft.steps(StepKind.COMBAT_MOVE)
    turn.during(steps, units, isAAforCombatOnly=False)
    draft.account.triggers(
        "hidden-while-moving",
        f"So that the computer will use {who} units, their first strike is hidden while units are "
        "bought and moved. The battle calculator then leaves it out.",
    )


def first_strike_rounds(effect: FirstStrikeRounds, draft: Draft) -> None:
    for unit in _strikers(effect.units, draft):
        draft.set_unit(unit, maxRoundsAA=effect.rounds)
    draft.account.native("first-strike-rounds")


def spotting(effect: Spotting, draft: Draft, markers: Markers, turn: Turn) -> None:
    """A battle's defenders are fixed as it is entered, so flares go up first, and some go out."""
    units = _strikers(effect.units, draft)
    cover = {name for terrain in effect.cover for name in draft.names.places(terrain)}
    movers, who = draft.names.movers, draft.spoken(*units)
    flare = markers.add(
        "flare", f"While it burns, {who} units that attack here do not strike first.", icon="flare"
    )
    for unit in units:
        draft.edit.extend(draft.unit(unit).key, "willNotFireIfPresent", [flare])
    odds = {
        territory: effect.percent_in_cover if territory in cover else effect.percent
        for territory in draft.names.places(Place.LAND)
    }
    for defender in movers:
        _keep_watch(defender, odds, units, flare, draft, turn)
    markers.sweep_after_battles(flare)
    draft.account.approximate(
        "one-roll",
        "One roll serves all the units that attack a territory: either all are spotted or none.",
    )
    draft.account.instructions.append(
        "In the combat move a flare burns over each defended territory. As the battles begin, "
        f"TripleA rolls for each that {who} units attack: a success puts the flare out, and they "
        "are not spotted."
    )


def _keep_watch(
    defender: str, odds: Mapping[str, int], units: list[str], flare: str, draft: Draft, turn: Turn
) -> None:
    attackers = [power for power in draft.names.movers if power != defender]
    first_moves = [turn.moves(StepKind.COMBAT_MOVE, power)[0] for power in attackers]
    # Only over units that bar the way already, since a flare would stop a blitz by itself.
    fighters = [
        unit
        for unit in draft.names.units_if_any([LAND_UNITS, AIRCRAFT])
        if not draft.unit(unit).flag("isInfrastructure")
    ]
    own, stalkers = (defender,), (Force(tuple(units)),)
    defended = Has(own, (PLACE,), (Force(tuple(fighters)),))
    alert, stalked = (Has(own, where, stalkers, "enemy") for where in (WHOLE_MAP, (PLACE,)))
    light = ir.If(all_of([alert, defended]), (ir.Put(own, PLACE, (flare,)),))
    unseen = ir.Chance(
        By((PLACE,), lambda place: 100 - odds[place]), 100, (ir.Remove(own, PLACE, (flare,)),)
    )
    put_out = ir.If(all_of([defended, stalked]), (unseen,))
    battles = draft.steps(StepKind.BATTLE, *attackers)
    draft.on(
        before(first_moves), "A flare goes up", [Each(PLACE, tuple(odds), (light,))], "at once"
    )
    draft.on(
        before(battles), "The attack goes unseen", [Each(PLACE, tuple(odds), (put_out,))], "at once"
    )


def _strikers(wanted: Units, draft: Draft) -> list[str]:
    units = draft.names.units(wanted)
    if found := [unit for unit in units if draft.unit(unit).number("offensiveAttackAA")]:
        return found
    raise Missing(f"No rule lets a {draft.spoken(*units, joiner='or')} strike first.")
