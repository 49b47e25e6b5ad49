"""Consequences that change the game: IPCs, units, owners, relationships, and messages."""

from collections.abc import Callable, Sequence
from functools import partial

from houserules import rules
from houserules.compile.draft import Draft
from houserules.compile.edits.powers import relationship_type
from houserules.compile.encode.scripts.conditions import relationship, token_marker
from houserules.compile.encode.scripts.context import Context, without_blanks
from houserules.compile.encode.scripts.wars import at_war, meant
from houserules.compile.encode.structures.repairs import damageable
from houserules.compile.ir import statements as ir
from houserules.compile.ir import tests
from houserules.compile.ir.nodes import (
    OTHER,
    POWER,
    SIDE,
    UNIT,
    By,
    Each,
    Loop,
    Name,
    Names,
    Var,
    by,
)
from houserules.compile.ir.statements import Body
from houserules.compile.ir.tests import NOBODY, Force, Has, all_of, known, negated
from houserules.compile.missing import Missing
from houserules.compile.resolve import politics
from houserules.game import MONEY, Engine
from houserules.rules import Moment, Token
from houserules.rules.core.parts import Consequence, Whose
from houserules.rules.declaration import Declaration
from houserules.rules.pieces import Units
from houserules.rules.roles import Places

_SHARED_PAST = 1500
"""Lists of candidates with more entries in all than this are shared by allies, unless `--exact`."""


def change_of(change: Consequence, context: Context) -> Body:
    match change:
        case rules.Tell():
            return tell(change, change.text, change.to, context)
        case rules.Gain():
            require_money(context)
            amount = context.number(change.ipcs, change)
            amount = by(int.__neg__, amount) if isinstance(change, rules.Lose) else amount
            return _for_powers(change.whose, change, context, lambda who: ir.Pay(who, amount))
        case rules.Put():
            return _put(change, context)
        case rules.Remove():
            return _remove(change, context)
        case rules.DestroyTarget():
            return _destroy_target(change, context)
        case rules.Receive():
            return _receive(change, context)
        case rules.Damage():
            return _damage(change, context)
        case rules.ChangeOwner():
            return _change_owner(change, context)
        case rules.ChangeRelationship():
            return _change_relationship(change, context)
        case rules.GainTechnology():
            technology = context.draft.names.technology(change.technology)
            return _for_powers(
                change.whose, change, context, lambda who: ir.GrantTechnology(who, technology)
            )
        case rules.Win():
            return _win(change, context)
    raise change.error("is not a consequence that the compiler knows")


def tell(asker: Consequence, text: str, to: Whose, context: Context, label: str = "") -> Body:
    label = label or " ".join(without_blanks(text).partition(":")[0].split()[:8])
    words = context.text(text, asker)
    if to == "enemy" and context.victim is None and context.place is None:
        return _for_all_meant(to, asker, context, lambda who: ir.Notify(who, label, words))
    return _for_powers(to, asker, context, lambda who: ir.Notify(who, label, words))


def require_money(context: Context) -> None:
    if MONEY not in context.draft.base.resources:
        raise Missing("This game has no IPCs to pay or to gain.")


def _for_powers(
    whose: Whose, asker: Consequence, context: Context, make: Callable[[Names], ir.Change]
) -> Body:
    sides = context.sides
    if whose == "enemy" and context.victim is not None:
        return (make((context.victim,)),)
    if whose in ("enemy", "holder"):
        place = context.need("place", asker)
        war = at_war(context, OTHER) if whose == "enemy" else tests.TRUE
        test = all_of([tests.Holds((OTHER,), (place,)), war])
        return (ir.First("Holder", (Loop(OTHER, by(sides.holders, place)),), test, make((OTHER,))),)
    return _for_all_meant(whose, asker, context, make)


def _for_all_meant(
    whose: Whose, asker: Consequence, context: Context, make: Callable[[Names], ir.Change]
) -> Body:
    powers, is_meant = meant(whose, OTHER, asker, context)
    if is_meant != tests.TRUE:
        return (Each(OTHER, powers, (ir.If(is_meant, (make((OTHER,)),)),)),)
    some = known(bool(powers) if isinstance(powers, tuple) else by(bool, powers))
    return ir.branch(some, [make(powers)])


def _in_places(
    where: Places, asker: Consequence, context: Context, make: Callable[[Context], Body]
) -> Body:
    """`make` is given the context in which each of the places is the place."""
    places = context.places(where, asker)
    if isinstance(places, tuple) and len(places) == 1:
        return make(context._replace(place=places[0], hosted=False))
    var = Var("place", wide=True)
    inner = context.ranging(var, context.union(places), place=var, hosted=False)
    return (Each(var, places, make(inner)),) if inner.ranges[var] else ()


def _kind(wanted: Units, powers: Names, asker: Consequence, context: Context) -> Name:
    """Where several units fill a role, the powers get the first that one of them can have."""
    owners = context.script.tools.owners

    def first(units: Sequence[str], powers: Sequence[str]) -> str:
        return next((unit for unit in units if set(powers) & set(owners.of(unit))), units[0])

    units = context.units(wanted, asker)
    if not all(context.each(units)):
        raise asker.error("names no unit in some of its cases")
    if isinstance(units, tuple) and len(units) == 1:
        return units[0]
    everyone = context.ranging(OTHER, tuple(context.draft.base.players))
    return everyone.simplest(by(first, units, powers))


def _put(put: rules.Put, context: Context) -> Body:
    draft, territories = context.draft, context.draft.base.territories

    def token(here: Context) -> Body:
        assert isinstance(put.unit, Token)
        place = here.need("place", put)
        if sea := [name for name in here.union((place,)) if territories[name].water]:
            raise put.unit.error(f"can only lie on land, not in {sea[0]}")
        here.script.defer(partial(here.script.tools.tokens.report_blocking, put.unit))
        change = ir.Put((OTHER,), place, (token_marker(put.unit, here),), put.count)
        holders = Loop(OTHER, by(here.sides.holders_or_nobody, place))
        return (ir.First("Holder", (holders,), tests.Holds((OTHER,), (place,)), change),)

    def units(here: Context) -> Body:
        assert not isinstance(put.unit, Token)
        wanted, place = put.unit, here.need("place", put)

        def placing(powers: Names) -> ir.Change:
            kind = _kind(wanted, powers, put, here)
            for unit in here.ranging(OTHER, tuple(draft.base.players)).union((kind,)):
                options = draft.unit(unit)
                for name in () if options.flag("isAir") else here.union((place,)):
                    if options.flag("isSea") != territories[name].water:
                        raise put.error(f"would put {unit} in {name}, where it cannot be")
            return ir.Put(powers, place, (kind,), put.count)

        return _for_powers(put.whose, put, here, placing)

    return _in_places(put.where, put, context, token if isinstance(put.unit, Token) else units)


def _remove(remove: rules.Remove, context: Context) -> Body:
    count = ir.EVERY_ONE if remove.count is None else remove.count
    if remove.units is None:
        context.need("place", remove)
        actor, origin = context.need("actor", remove), context.need("origin", remove)
        return (ir.Remove((context.power,), origin, (actor,), count),) if count else ()
    places = context.places(remove.where, remove)
    if isinstance(remove.units, Token):
        everyone = (*context.draft.base.players, NOBODY)
        marker = token_marker(remove.units, context)
        return _in_places(
            remove.where,
            remove,
            context,
            lambda here: (ir.Remove(everyone, here.need("place", remove), (marker,), count),),
        )
    units = context.units(remove.units, remove)
    single = all(isinstance(each, tuple) and len(each) == 1 for each in (units, places))
    if not count:
        return ()
    if remove.count is not None and not (single and remove.whose == "own"):
        once = _take_cheapest(remove, units, places, context)
        number = Var("number")
        return once if count == 1 else (Each(number, By((count,), _counting), once),)

    def all_there(here: Context) -> Body:
        place = here.need("place", remove)
        if remove.whose != "enemy":
            return _for_powers(
                remove.whose, remove, here, lambda w: ir.Remove(w, place, units, count)
            )
        taking = ir.branch(at_war(here, OTHER), [ir.Remove((OTHER,), place, units, count)])
        return (Each(OTHER, by(here.sides.garrisons, place), taking),)

    return _in_places(remove.where, remove, context, all_there)


def _take_cheapest(remove: rules.Remove, units: Names, places: Names, context: Context) -> Body:
    draft, sides, owners = context.draft, context.sides, context.script.tools.owners
    loops = [Loop(UNIT, by(lambda kinds: tuple(owners.market.cheapest_first(kinds)), units))]
    if isinstance(places, tuple) and len(places) == 1:
        place = places[0]
    else:
        place = Var("place", wide=True)
        loops.append(Loop(place, by(partial(_fitting, context=context), places, UNIT)))

    def candidates(among: Sequence[str], unit: str, place: str) -> tuple[str, ...]:
        return tuple(p for p in sides.garrisons(place) if p in among and p in owners.of(unit))

    def first(among: Names, also: tests.Test = tests.TRUE) -> ir.First:
        there = all_of([Has((OTHER,), (place,), (Force((UNIT,)),)), also])
        everyone = (*loops, Loop(OTHER, by(candidates, among, UNIT, place)))
        return ir.First("Cheapest", everyone, there, ir.Remove((OTHER,), place, (UNIT,)))

    everyone = tuple(draft.base.players)
    if remove.whose == "own":
        there = Has((context.power,), (place,), (Force((UNIT,)),))
        change = ir.Remove((context.power,), place, (UNIT,))
        return (ir.First("Cheapest", tuple(loops), there, change),)
    if remove.whose == "holder":
        return (first(everyone, tests.Holds((OTHER,), (context.need("place", remove),))),)
    if remove.whose != "enemy":
        return (first(*meant(remove.whose, OTHER, remove, context)),)
    theirs = by(sides.foes, SIDE)
    if context.moves:
        war = at_war(context, OTHER) if sides.shifting else tests.TRUE
        return context.by_side((first(theirs, war),))
    powers, sites = context.union((context.power,)), context.union(places)
    entries = sum(len({*sides.foes(p)} & {*sides.garrisons(s)}) for p in powers for s in sites)
    if draft.exact or entries * len(context.union(units)) <= _SHARED_PAST:
        return (first(by(sides.foes, context.power), at_war(context, OTHER)),)
    _report_sharing(context)
    return context.by_side((first(theirs).replace(shared_by=frozenset([POWER])),))


def _fitting(places: Sequence[str], unit: str, context: Context) -> tuple[str, ...]:
    """Ships are at sea, and other units on land if any of the places is."""
    territories, at_sea = context.draft.base.territories, context.draft.unit(unit).flag("isSea")
    fitting = tuple(name for name in places if territories[name].water == at_sea)
    return fitting if fitting or at_sea else tuple(places)


def _report_sharing(context: Context) -> None:
    context.script.differs(
        "shared-pick-list",
        "Where this happens for two powers in one place at the same moment, both take from the "
        "same enemy. If the first took its last such unit, the second takes none, even if another "
        "enemy has one there.",
        better_with="--exact",
    )
    if context.sides.shifting:
        context.script.differs(
            "shared-pick-list",
            "The unit can be taken from any power outside your alliance that has one there, even "
            "if you are not yet at war with it.",
            better_with="--exact",
        )


def _destroy_target(destroy: rules.DestroyTarget, context: Context) -> Body:
    draft = context.draft
    if context.target is None and draft.is_control:
        raise Missing("A clause that it depends on was left out.")
    target = context.need("target", destroy)
    if context.victim is None or context.spot is None:
        raise destroy.error("has no target on the board", "Use Remove(TARGET) instead.")
    removal = ir.Remove((context.victim,), context.spot, (target,))
    return removal, *_cargo_sinks(target, context.victim, context.spot, context)


def _cargo_sinks(ship: Name, owner: Name, sea: Name, context: Context) -> Body:
    """No trigger can tell which ship a unit is on, only that none is left for it to be on."""
    draft, targets = context.draft, context.union((ship,))
    ships = {name: draft.unit(name) for name in draft.names.units_if_any(rules.SHIPS)}
    holds = tuple(name for name, unit in ships.items() if unit.number("transportCapacity") > 0)
    decks = (name for name, unit in ships.items() if unit.number("carrierCapacity") > 0)
    if not set(targets).isdisjoint(decks):
        context.script.differs(
            "planes-stay-aloft",
            "The aircraft of a carrier that is destroyed stay where they are until their owner's "
            "next turn.",
        )
    troops = tuple(draft.names.units_if_any(rules.LAND_UNITS))
    if set(targets).isdisjoint(holds) or not troops:
        return ()
    context.script.claim(
        lambda account: account.note(
            f"Cargo goes down only with its side's last {draft.spoken(*holds, joiner='or')} in the "
            "sea zone. With another left there, TripleA picks which one sinks, and leaves its "
            "cargo afloat.",
            "If cargo is left afloat, choose Enable Edit Mode in the Game menu, select it and "
            "click Remove Selected Units.",
        )
    )
    side = by(context.sides.friends, owner)
    afloat, carried = (Has(side, (sea,), (Force(units),)) for units in (troops, holds))
    stranded = all_of([known(by(holds.__contains__, ship)), afloat, negated(carried)])
    return ir.branch(stranded, [ir.Remove(side, sea, troops, ir.EVERY_ONE)])


def _receive(receive: rules.Receive, context: Context) -> Body:
    wanted = rules.ACTOR if receive.unit is None else receive.unit
    kept = context.draft.game.is_on("Unplaced units live when not placed")
    context.script.differs(
        "placed-at-factories",
        "The free units are placed as bought ones are: at a factory, where they use up its "
        f"capacity. Any that you do not place {'wait for a later turn' if kept else 'are lost'}.",
    )
    if receive.next_turn:
        context.script.remark(
            "They wait among your units to place from the start of your next turn."
        )

    def giving(powers: Names) -> ir.Change:
        return ir.Give(powers, _kind(wanted, powers, receive, context), receive.count)

    return _for_powers(receive.whose, receive, context, giving)


def _damage(damage: rules.Damage, context: Context) -> Body:
    draft, damaging = context.draft, context.script.tools.damaging
    place = context.spot or context.need("place", damage)
    if context.moment is Moment.BEFORE_BATTLE:
        raise damage.error(
            "cannot be done while battles wait: a bombing raid there would stop TripleA",
            "Use Moment.BEFORE_COMBAT_MOVE or Moment.AFTER_BATTLE.",
        )
    structures = context.units(damage.structures, damage)
    damageable(context.union(structures), draft)
    if not damaging.is_possible:
        context.script.claim(
            lambda account: account.note(
                "In TripleA 1.9 only bombers and rockets can damage a structure.",
                "Turn on Edit Mode, select the structure, and add to its damage with Change Unit "
                "Bombing Damage.",
                better_with="--engine 2.5",
                needs_engine=Engine.V2_5,
            )
        )
        return ()
    context.script.defer(damaging.use)
    land = {name for name in draft.names.places(rules.Place.LAND) if draft.base.territory(name)}
    on_land = known(context.simplest(by(land.__contains__, place)))
    return ir.branch(on_land, damaging.damage(structures, place, damage.markers, damage.dice))


def _change_owner(change: rules.ChangeOwner, context: Context) -> Body:
    heirs = context.powers(change.to, change)
    if any(len(each) != 1 for each in context.each(heirs)):
        raise change.error(f"needs one power to give the territory to, not {change.to!r}")
    heir = heirs[0] if isinstance(heirs, tuple) else by(min, heirs)

    def transfer(here: Context) -> Body:
        return (ir.Transfer(here.need("place", change), "any", heir, change.captured),)

    return _in_places(change.where, change, context, transfer)


def relationship_called(kind: str, asker: Declaration, draft: Draft) -> str:
    if kind not in ("war", "allied", "neutral"):
        return relationship(kind, asker, draft)
    own = politics.relationships(draft.base, kind)
    plain = [name for name in own if name.casefold() in (kind, "neutrality")]
    name = next(iter(plain or own), politics.STANDARD.get(kind))
    return name or relationship_type(asker, kind, draft)


def _change_relationship(change: rules.ChangeRelationship, context: Context) -> Body:
    name = relationship_called(change.relationship, change, context.draft)
    one, other = Var("one"), Var("other")
    firsts, is_first = meant(change.powers, one, change, context)
    seconds, is_second = meant(change.others, other, change, context)
    others, relate = by(_all_but, seconds, one), ir.Relate(one, other, name)
    if (are_meant := all_of([is_first, is_second])) == tests.TRUE:
        return (ir.Together(name, (Each(one, firsts, (Each(other, others, (relate,)),)),)),)
    return (Each(one, firsts, (Each(other, others, (ir.If(are_meant, (relate,)),)),)),)


def _win(win: rules.Win, context: Context) -> Body:
    draft = context.draft
    # The engine announces a victory through the delegate of this very name.
    if "endRound" not in draft.base.delegates:
        raise Missing("This game has no end of round at which to declare a winner.")
    warning = "Computer players do not know the new victory conditions."
    context.script.defer(lambda: draft.ai_warnings.append(warning))
    text = context.text(win.text, win)
    return _for_powers(win.whose, win, context, lambda who: ir.Win(who, text))


def _all_but(names: Sequence[str], one: str) -> tuple[str, ...]:
    return tuple(name for name in names if name != one)


def _counting(count: int) -> tuple[str, ...]:
    return tuple(map(str, range(count)))
