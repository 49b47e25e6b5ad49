"""Cargo on ships and planes, and how the planes that carry it fare."""

from functools import partial

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.wiring import after, before
from houserules.compile.effects import encodes
from houserules.compile.mechanisms.cargo import Cargo
from houserules.compile.mechanisms.cargo.airborne import AIRLIFT
from houserules.compile.mechanisms.features import switch_on
from houserules.compile.mechanisms.flips import Flips
from houserules.compile.mechanisms.steps import ExtraSteps, StepPlan
from houserules.game import StepKind
from houserules.rules import roles
from houserules.rules.clause import Effect
from houserules.rules.pieces import Units
from houserules.rules.transport import (
    Airlift,
    Capacity,
    Carry,
    DeepDrops,
    Defenceless,
    DropOrRaid,
    NoAirlift,
    TravelsApart,
    UnderFire,
)

_RAID_STEP = StepPlan(
    "bombing",
    "Bombing Raids (Combat Move)",
    "Fly strategic raids now. Bombers carry no troops in this step, and cannot raid later.",
    StepKind.COMBAT_MOVE,
    StepKind.COMBAT_MOVE,
    order=-10,
)


@encodes(Carry, Phase.CARGO)
def carry(effect: Carry, draft: Draft) -> None:
    cargo = _of_domain(effect, effect.cargo, draft, "land")
    carriers = _of_domain(effect, effect.by, draft, "air", "sea")
    transports = draft.names.units_if_any(roles.TRANSPORT)
    if ordinary := [carrier for carrier in carriers if carrier in transports]:
        raise effect.error(
            f"is for ships that carry nothing else, and {ordinary[0]} is a transport",
            "To change how much a transport takes, use Capacity.",
        )
    draft.shared(Cargo).carry(cargo, carriers)


@encodes(Airlift, Phase.CARGO)
def airlift(effect: Airlift, draft: Draft) -> None:
    cargo = _of_domain(effect, effect.cargo, draft, "land")
    planes = _of_domain(effect, effect.by, draft, "air")
    draft.shared(Cargo).airlift(cargo, planes)


@encodes(TravelsApart, Phase.CARGO)
def travels_apart(effect: TravelsApart, draft: Draft) -> None:
    units = _of_domain(effect, effect.units, draft, "land")
    draft.names.units(roles.TRANSPORT)
    draft.shared(Cargo).keep_apart(units)


@encodes(Capacity, Phase.CARGO)
def capacity(effect: Capacity, draft: Draft) -> None:
    carriers = _of_domain(effect, effect.carriers, draft, "air", "sea")
    size = max(draft.unit(draft.names.units(roles.INFANTRY)[0]).number("transportCost"), 1)
    for carrier in carriers:
        draft.edit.claim(f"the room on {carrier}", effect.infantry)
    draft.shared(Cargo).make_room(carriers, effect.infantry * size)
    draft.later(Phase.STEPS, partial(_finish_capacity, effect, carriers, size, draft))


def _finish_capacity(effect: Capacity, carriers: list[str], size: int, draft: Draft) -> None:
    cargo = draft.shared(Cargo)
    infantry = size * cargo.stowage.scale
    weights = {u: n for who, n in effect.counts_as.items() for u in draft.names.units_if_any(who)}
    draft.account.native("capacity")
    for carrier in carriers:
        if draft.unit(carrier).flag("isSea") and not cargo.cargo_of(carrier):
            armed = draft.unit(carrier).number("attack") > 0
            if armed or carrier not in draft.names.units_if_any(roles.TRANSPORT):
                draft.edit.overwrite(draft.unit(carrier).key, isCombatTransport=True)
        for unit in cargo.cargo_of(carrier) or weights:
            fit = effect.infantry * infantry // max(cargo.stowage.sizes.get(unit, infantry), 1)
            if fit != (meant := effect.infantry // weights.get(unit, 1)):
                draft.account.approximate(
                    "other-sizes",
                    f"A {draft.spoken(carrier)} takes {fit} {draft.spoken(unit)}, not {meant}: "
                    "TripleA gives a unit the same size on a plane as on a ship.",
                )
    if effect.long_range is not None:
        _with_long_range(carriers, effect.infantry * infantry, effect.long_range * infantry, draft)


def _with_long_range(carriers: list[str], usual: int, greater: int, draft: Draft) -> None:
    """A unit type has one capacity, so it is raised for the turn of a power that has the range."""
    listed = draft.base.technologies
    names = [n for n, e in listed.items() if "longRangeAir" in (n, e.get("tech"))]
    if listed and not names:
        raise Missing("This game has no Long Range Aircraft technology.")
    wiring, types = draft.wiring, ":".join(carriers)
    last_moves = []
    for power in draft.names.movers:
        moves = draft.shared(ExtraSteps).moves(StepKind.COMBAT_MOVE, power)
        last_moves += moves
        has_it = wiring.condition(
            f"{power} have long range", power, techs=(names[0] if names else "longRangeAir", 1)
        )
        wiring.trigger(
            f"{power} carry more",
            power,
            when=before(moves),
            conditions=[has_it],
            unitType=types,
            unitProperty=("transportCapacity", greater),
        )
    wiring.trigger(
        "Usual loads again",
        when=after(last_moves),
        unitType=types,
        unitProperty=("transportCapacity", usual),
    )
    draft.account.triggers(
        "long-range-capacity", "The larger load applies by itself once you have the technology."
    )


@encodes(DeepDrops, Phase.COMBAT)
def deep_drops(effect: DeepDrops, draft: Draft) -> None:
    planes = _droppers(effect, effect.planes, draft)
    draft.edit.set_property("Paratroopers Can Attack Deep Into Enemy Territory", True)
    draft.account.native("deep-drops")
    cargo = draft.shared(Cargo)
    for plane in planes:
        cargo.own_up_to_loads(plane, cargo.cargo_of(plane))
    if effect.scattered:
        draft.account.approximate(
            "one-drop-zone",
            f"Each {draft.spoken(*planes, joiner='or')} drops its whole load in one territory, "
            "however deep. To split a load, move the others on with Edit Mode.",
        )


@encodes(DropOrRaid, Phase.COMBAT)
def drop_or_raid(effect: DropOrRaid, draft: Draft) -> None:
    planes = _droppers(effect, effect.planes, draft)
    plane = draft.spoken(*planes, joiner="or")
    draft.account.approximate(
        "joins-battle", f"A {plane} that drops into a battle cannot fly on, and fights there too."
    )
    if not draft.exact:
        draft.account.approximate(
            "may-raid-after",
            f"A loaded {plane} cannot raid, but one that drops in an undefended territory can fly "
            "on to a raid.",
            better_with="--exact",
        )
        return
    steps, flips = draft.shared(ExtraSteps), draft.shared(Flips)
    raids = [name for names in steps.add(_RAID_STEP).values() for name in names]
    flips.during(raids, planes, isAirTransport=False)

    def close_other_moves() -> None:
        others = [name for name in steps.moves(StepKind.COMBAT_MOVE) if name not in raids]
        flips.during(others, planes, isStrategicBomber=False)

    draft.later(Phase.STEPS, close_other_moves)
    draft.account.triggers(
        "raid-step", "Fly strategic raids in the Bombing Raids step, and drop troops after it."
    )


@encodes(NoAirlift, Phase.COMBAT)
def no_airlift(effect: NoAirlift, draft: Draft) -> None:
    _droppers(effect, effect.planes, draft)
    if draft.shared(Cargo).has_airlift:
        draft.account.triggers(
            "no-airlift-flip", "These planes take no passengers in the non-combat move."
        )
        return
    if draft.game.is_on(AIRLIFT):
        draft.edit.set_property(AIRLIFT, False)
    draft.account.native("no-airlift")
    draft.account.remarks.append(
        "In the non-combat move, move such planes and the troops that they could carry apart: "
        "TripleA refuses to move them together."
    )


@encodes(UnderFire, Phase.COMBAT)
def under_fire(effect: UnderFire, draft: Draft) -> None:
    planes = _of_domain(effect, effect.planes, draft, "air")
    guns = [draft.unit(name) for name in draft.names.units(roles.ANTI_AIRCRAFT)]
    for gun in guns:
        if gun.values("targetsAA"):
            draft.edit.extend(gun.key, "targetsAA", planes)
    fire_in_passing = all(gun.flag("isAAforFlyOverOnly") for gun in guns)
    if not effect.in_passing:
        draft.account.native("under-fire")
    elif fire_in_passing and not draft.game.is_on("AA Territory Restricted"):
        draft.account.native("fly-over-fire")
        if not draft.game.is_on("Always on AA"):
            draft.account.remarks.append("Guns fire in the combat move, not on the way home.")
    else:
        draft.account.note(
            "This game's guns do not fire at planes that pass over, and TripleA could make them "
            "do so only for all aircraft.",
            "Roll one die for each territory with an enemy gun that the plane passes over.",
            "On a hit, switch on Edit Mode and remove the plane and its passengers.",
        )


@encodes(Defenceless, Phase.VALUES)
def defenceless(effect: Defenceless, draft: Draft) -> None:
    units = draft.names.units(effect.units)
    feature = "Units Can Be Destroyed Instead Of Captured"
    switch_on(draft, feature, "destroyedWhenCapturedBy")
    everyone = ":".join(draft.base.players)
    for unit in units:
        draft.set_unit(unit, isInfrastructure=True, destroyedWhenCapturedBy=everyone)
    draft.account.approximate(
        "infrastructure",
        "It is destroyed when its territory falls or when it attacks alone, but also when its side "
        "retreats; and it survives an attack made only by aircraft.",
    )
    if any(draft.unit(unit).flag("isAir") for unit in units):
        draft.account.approximate(
            "infrastructure", "It picks up a passenger only where it starts the turn."
        )


def _droppers(effect: Effect, wanted: Units, draft: Draft) -> list[str]:
    planes = _of_domain(effect, wanted, draft, "air")
    if droppers := [plane for plane in planes if draft.shared(Cargo).cargo_of(plane)]:
        return droppers
    raise Missing(f"No rule in this game gives the {draft.spoken(*planes)} troops to drop.")


def _of_domain(effect: Effect, wanted: Units, draft: Draft, *domains: str) -> list[str]:
    units = draft.names.units(wanted)
    for name in units:
        unit = draft.unit(name)
        domain = "air" if unit.flag("isAir") else "sea" if unit.flag("isSea") else "land"
        if domain not in domains:
            raise effect.error(f"needs {' or '.join(domains)} units there, and {name} is not one")
    return units
