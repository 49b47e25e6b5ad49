"""An attacker's first strike, and the flares that take it away."""

from collections.abc import Mapping

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.wiring import after, before
from houserules.compile.effects import encodes
from houserules.compile.effects.first_strike.volleys import Volleys, has_own_fire
from houserules.compile.mechanisms.flips import Flips
from houserules.compile.mechanisms.markers import Markers
from houserules.compile.mechanisms.steps import ExtraSteps
from houserules.compile.mechanisms.terrain import territories_of
from houserules.game import StepKind
from houserules.rules.first_strike import FirstStrike, FirstStrikeRounds, Spotting
from houserules.rules.pieces import Units
from houserules.rules.roles import AIRCRAFT, LAND_UNITS, Place


@encodes(FirstStrike, Phase.COMBAT)
def first_strike(effect: FirstStrike, draft: Draft) -> None:
    units = draft.names.units(effect.units)
    for unit in units:
        options = draft.unit(unit)
        if options.flag("isAir") or options.flag("isSea"):
            raise effect.error(f"is for land units, and {unit} is not one")
        if has_own_fire(unit, draft):
            raise effect.error(f"cannot be given to {unit}, which has anti-aircraft fire")
    for unit in units:
        draft.shared(Volleys).arm(unit, [unit])
        draft.edit.overwrite(
            draft.unit(unit).key,
            attackAA=0,
            offensiveAttackAA=draft.unit(unit).number("attack"),
            offensiveAttackAAmaxDieSides=draft.base.dice_sides,
        )
    draft.account.native("first-strike")
    _mind_the_computer(units, draft)
    draft.account.remarks.append("Support and other bonuses do not add to the first strike.")
    if not draft.game.is_on("Choose AA Casualties"):
        draft.account.remarks.append(
            "TripleA picks its casualties at random, unless the game option Choose AA Casualties "
            "is on."
        )


def _mind_the_computer(units: list[str], draft: Draft) -> None:
    who = draft.spoken(*units)
    if not draft.light:
        draft.ai_warnings.append(
            f"TripleA's Easy computer player takes {who} units for anti-aircraft guns, and neither "
            "buys them nor attacks with them. Use the Fast or Hard one, or build with --light."
        )
        return
    steps = draft.steps(StepKind.PURCHASE) + draft.steps(StepKind.COMBAT_MOVE)
    draft.shared(Flips).during(steps, units, isAAforCombatOnly=False)
    draft.account.triggers(
        "hidden-while-moving",
        f"So that the computer will use {who} units, their first strike is hidden while units are "
        "bought and moved. The battle calculator then leaves it out.",
    )


@encodes(FirstStrikeRounds, Phase.EVENTS)
def first_strike_rounds(effect: FirstStrikeRounds, draft: Draft) -> None:
    for unit in _strikers(effect.units, draft):
        draft.set_unit(unit, maxRoundsAA=effect.rounds)
    draft.account.native("first-strike-rounds")


@encodes(Spotting, Phase.STEPS)
def spotting(effect: Spotting, draft: Draft) -> None:
    """A battle's defenders are fixed as it is entered, so flares go up first, and some go out."""
    units = _strikers(effect.units, draft)
    cover = {name for terrain in effect.cover for name in territories_of(terrain, draft)}
    markers, movers, who = draft.shared(Markers), draft.names.movers, draft.spoken(*units)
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
        _keep_watch(defender, odds, units, flare, draft)
    markers.sweep(flare, movers, after(draft.steps(StepKind.BATTLE)))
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
    defender: str, odds: Mapping[str, int], units: list[str], flare: str, draft: Draft
) -> None:
    wiring, attackers = draft.wiring, [power for power in draft.names.movers if power != defender]
    extra_steps = draft.shared(ExtraSteps)
    first_moves = [extra_steps.moves(StepKind.COMBAT_MOVE, power)[0] for power in attackers]
    battles = draft.steps(StepKind.BATTLE, *attackers)
    stalkers = ":".join(units), 1
    # Only over units that bar the way already, since a flare would stop a blitz by itself.
    fighters = [
        unit
        for unit in draft.names.units_if_any([LAND_UNITS, AIRCRAFT])
        if not draft.unit(unit).flag("isInfrastructure")
    ]
    alert = wiring.condition(
        "Stalkers are about", defender, enemyPresenceTerritories=("map", 1), unitPresence=stalkers
    )
    for territory, percent in odds.items():
        here = territory, 1
        defended = wiring.condition(
            f"{territory} is defended",
            defender,
            directPresenceTerritories=here,
            unitPresence=(":".join(fighters), 1),
        )
        stalked = wiring.condition(
            f"{territory} is stalked",
            defender,
            enemyPresenceTerritories=here,
            unitPresence=stalkers,
        )
        wiring.trigger(
            f"A flare goes up over {territory}",
            defender,
            when=before(first_moves),
            conditions=[alert, defended],
            placement=f"{territory}:{flare}",
        )
        wiring.trigger(
            f"The attack on {territory} goes unseen",
            defender,
            when=before(battles),
            conditions=[defended, stalked],
            chance=f"{100 - percent}:100",
            removeUnits=f"{territory}:{flare}",
        )


def _strikers(wanted: Units, draft: Draft) -> list[str]:
    units = draft.names.units(wanted)
    if found := [unit for unit in units if draft.unit(unit).number("offensiveAttackAA")]:
        return found
    raise Missing(f"No rule lets a {draft.spoken(*units, joiner='or')} strike first.")
