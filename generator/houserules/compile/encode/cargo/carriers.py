"""Cargo on ships and planes, and how the planes that carry it fare."""

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.features import switch_on
from houserules.compile.draft.parts import Listed
from houserules.compile.encode.cargo.airborne import AIRLIFT
from houserules.compile.encode.cargo.holds import Cargo
from houserules.compile.encode.general_rules import domain_of
from houserules.compile.encode.seats import person_plays
from houserules.compile.encode.turn.steps import StepPlan, Turn
from houserules.compile.ir.nodes import POWER
from houserules.compile.ir.program import after, before
from houserules.compile.ir.statements import If, SetUnitOption
from houserules.compile.ir.tests import WHOLE_MAP, Force, Has, HasTechnology
from houserules.game import StepKind
from houserules.rules import roles
from houserules.rules.clause import Effect
from houserules.rules.pieces import Units
from houserules.rules.standing.transport import (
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


def carry(effect: Carry, draft: Draft, cargo: Cargo) -> None:
    troops = _of_domain(effect, effect.cargo, draft, "land")
    carriers = _of_domain(effect, effect.by, draft, "air", "sea")
    transports = draft.names.units_if_any(roles.TRANSPORT)
    if ordinary := [carrier for carrier in carriers if carrier in transports]:
        raise effect.error(
            f"is for ships that carry nothing else, and {ordinary[0]} is a transport",
            "To change how much a transport takes, use Capacity.",
        )
    cargo.carry(troops, carriers)


def airlift(effect: Airlift, draft: Draft, cargo: Cargo) -> None:
    troops = _of_domain(effect, effect.cargo, draft, "land")
    planes = _of_domain(effect, effect.by, draft, "air")
    cargo.airlift(troops, planes)


def travels_apart(effect: TravelsApart, draft: Draft, cargo: Cargo) -> None:
    units = _of_domain(effect, effect.units, draft, "land")
    draft.names.units(roles.TRANSPORT)
    cargo.keep_apart(units, gives_way=effect.gives_way)


def capacity(effect: Capacity, draft: Draft, cargo: Cargo) -> None:
    carriers = _of_domain(effect, effect.carriers, draft, "air", "sea")
    size = max(draft.unit(draft.names.units(roles.INFANTRY)[0]).number("transportCost"), 1)
    for carrier in carriers:
        draft.edit.claim(f"the room on {carrier}", effect.infantry)
    cargo.make_room(carriers, effect.infantry * size)


def finish_capacity(effect: Capacity, draft: Draft, cargo: Cargo, turn: Turn) -> None:
    carriers = _of_domain(effect, effect.carriers, draft, "air", "sea")
    draft.names.units(roles.INFANTRY)
    infantry = cargo.room(carriers[0]) // effect.infantry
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
        loads = effect.infantry * infantry, effect.long_range * infantry
        _with_long_range(carriers, *loads, draft, turn)


def _with_long_range(
    carriers: list[str], usual: int, greater: int, draft: Draft, turn: Turn
) -> None:
    """A unit type has one capacity, so it is raised for the turn of a power that has the range."""
    has_it = HasTechnology(POWER, draft.names.technology("longRangeAir"))
    moves = turn.moves(StepKind.COMBAT_MOVE, *draft.names.movers)
    more = SetUnitOption(tuple(carriers), "transportCapacity", (str(greater),))
    draft.on(before(moves), "Greater loads", [If(has_it, (more,))])
    draft.on(after(moves), "Usual loads", [more.replace(settings=(str(usual),))], "at once")
    draft.account.triggers(
        "long-range-capacity", "The larger load applies by itself once you have the technology."
    )


def deep_drops(effect: DeepDrops, draft: Draft, cargo: Cargo) -> None:
    planes = _droppers(effect, effect.planes, draft, cargo)
    draft.edit.set_property("Paratroopers Can Attack Deep Into Enemy Territory", True)
    draft.account.native("deep-drops")
    for plane in planes:
        cargo.report_loads(plane, cargo.cargo_of(plane))
    if effect.scattered:
        draft.account.approximate(
            "one-drop-zone",
            f"Each {draft.spoken(*planes, joiner='or')} drops its whole load in one territory, "
            "however deep. To split a load, move the others on with Edit Mode.",
        )


def drop_or_raid(effect: DropOrRaid, draft: Draft, cargo: Cargo, turn: Turn) -> None:
    planes = _droppers(effect, effect.planes, draft, cargo)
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
    turn.during(_raid_steps(planes, turn), planes, isAirTransport=False)
    draft.account.triggers(
        "raid-step", "Fly strategic raids in the Bombing Raids step, and drop troops after it."
    )


def close_other_moves(effect: DropOrRaid, draft: Draft, cargo: Cargo, turn: Turn) -> None:
    if draft.exact:
        planes = _droppers(effect, effect.planes, draft, cargo)
        raids = _raid_steps(planes, turn)
        others = [name for name in turn.moves(StepKind.COMBAT_MOVE) if name not in raids]
        turn.during(others, planes, only=person_plays(draft), isStrategicBomber=False)


def _raid_steps(planes: list[str], turn: Turn) -> list[str]:
    plan = _RAID_STEP._replace(needs=Has((POWER,), WHOLE_MAP, (Force(tuple(planes)),)))
    return [name for names in turn.add(plan).values() for name in names]


def no_airlift(effect: NoAirlift, draft: Draft, cargo: Cargo) -> None:
    _droppers(effect, effect.planes, draft, cargo)
    if cargo.has_airlift:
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
            home = "Guns fire in the combat move, not on the way home."
            draft.account.approximate("not-on-the-way-home", home)
    else:
        draft.account.note(
            "This game's guns do not fire at planes that pass over, and TripleA could make them "
            "do so only for all aircraft.",
            "Roll one die for each territory with an enemy gun that the plane passes over.",
            "On a hit, switch on Edit Mode and remove the plane and its passengers.",
        )


def defenceless(effect: Defenceless, draft: Draft) -> None:
    units = draft.names.units(effect.units)
    feature = "Units Can Be Destroyed Instead Of Captured"
    switch_on(draft, feature, "destroyedWhenCapturedBy")
    everyone = Listed(draft.base.players)
    for unit in units:
        draft.set_unit(unit, isInfrastructure=True, destroyedWhenCapturedBy=everyone)
    draft.account.approximate(
        "infrastructure",
        "It is destroyed when its territory falls or when it attacks alone, but also when its side "
        "retreats, or dies together with the last defender. It survives an attack made only by "
        "aircraft.",
    )
    if any(draft.unit(unit).flag("isAir") for unit in units):
        draft.account.approximate(
            "infrastructure",
            "It picks up a passenger only where it starts the turn.",
            "It can be taken as a casualty of anti-aircraft fire, in place of a dearer aircraft.",
        )
    if draft.game.is_on("WW2V2") or draft.game.is_on("Blitz Through Factories And AA Restricted"):
        draft.account.approximate("stops-blitz", "Even alone, it stops a blitz.")


def _droppers(effect: Effect, wanted: Units, draft: Draft, cargo: Cargo) -> list[str]:
    planes = _of_domain(effect, wanted, draft, "air")
    if droppers := [plane for plane in planes if cargo.cargo_of(plane)]:
        return droppers
    raise Missing(f"No rule in this game gives the {draft.spoken(*planes)} troops to drop.")


def _of_domain(effect: Effect, wanted: Units, draft: Draft, *domains: str) -> list[str]:
    units = draft.names.units(wanted)
    for name in units:
        if domain_of(draft.unit(name)).replace("structure", "land") not in domains:
            raise effect.error(f"needs {' or '.join(domains)} units there, and {name} is not one")
    return units
