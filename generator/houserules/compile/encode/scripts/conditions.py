"""Conditions become tests."""

from collections.abc import Callable
from functools import partial

from houserules import rules
from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.encode import notes
from houserules.compile.encode.scripts import infiltration, lasting
from houserules.compile.encode.scripts.context import Context
from houserules.compile.encode.scripts.wars import enemy_holds, meant
from houserules.compile.encode.seats import computer_plays
from houserules.compile.ir import statements as ir
from houserules.compile.ir import tests
from houserules.compile.ir.nodes import (
    OTHER,
    PLACE,
    POWER,
    SIDE,
    Each,
    Name,
    Names,
    Number,
    Var,
    by,
)
from houserules.compile.ir.program import InTurn
from houserules.compile.ir.tests import (
    FALSE,
    NOBODY,
    Flag,
    Force,
    Has,
    IsSet,
    Test,
    all_of,
    any_of,
    known,
    negated,
    possible,
)
from houserules.compile.missing import Missing
from houserules.compile.resolve import moments
from houserules.errors import suggestion
from houserules.game import vocabulary
from houserules.rules import Moment, Token
from houserules.rules.core.parts import Condition, Conditions, Joined, Whose
from houserules.rules.core.switching import Applied
from houserules.rules.declaration import Declaration, several

_MOST_ROUNDS = 100
_ON_OR_OFF = ("true", "false")
_ANY_OF_A_KIND = {"war": "anyWar", "allied": "anyAllied", "neutral": "anyNeutral"}


def test_of(conditions: Conditions, context: Context) -> Test:
    found = []
    for condition in several(conditions):
        with context.draft.booked_to(context.draft.account, condition.origin):
            found.append(_test(condition, context))
        for note in condition._notes:
            context.script.defer(partial(notes.book, note, context.draft))
    return all_of(found)


def _test(condition: Condition, context: Context) -> Test:
    match condition:
        case Joined(how="and"):
            return test_of(condition.conditions, context)
        case Joined(how="or"):
            inner = context._replace(is_entry=False)
            return any_of(test_of(each, inner) for each in condition.conditions)
        case Joined():
            return negated(test_of(condition.conditions, context._replace(is_entry=False)))
        case rules.HeldBy():
            return _held_by(condition, context)
        case rules.Absent():
            return negated(_present(condition, context))
        case rules.Present():
            return _present(condition, context)
        case rules.AtWar():
            others = condition.others or "anyone"
            return _related(condition.powers, others, "anyWar", condition, context)
        case rules.Related():
            kind = condition.relationship
            name = _ANY_OF_A_KIND.get(kind) or relationship(kind, condition, context.draft)
            return _related(condition.powers, condition.others, name, condition, context)
        case rules.HasTechnology():
            return _has_technology(condition, context)
        case rules.Round():
            return _round(condition, context)
        case rules.TurnOf():
            movers = by(partial(_playing, context), context.powers(condition.powers, condition))
            return any_of([Each(OTHER, movers, (tests.TurnOf(OTHER),))])
        case rules.Option():
            context.script.defer(partial(_offer_option, condition, context))
            return tests.Ticked(condition.name)
        case rules.Computer() if condition.whose == "own":
            return computer_plays(context.draft, context.power)
        case rules.Computer():
            powers = context.powers(condition.whose, condition)
            return any_of([Each(OTHER, powers, (computer_plays(context.draft, OTHER),))])
        case rules.Flag():
            flag = context.flag(condition)
            stale = not context.on_button and (
                not context.in_click or flag in context.script.written
            )
            copy = next(context.script.tools.numbers) if stale else 0
            return all_of(context.keyed(flag, (IsSet(flag, copy),), condition))
        case Applied():
            return lasting.in_force(condition, context)
        case rules.Is():
            return _is(condition, context)
        case rules.Somewhere():
            return _somewhere(condition, context)
        case rules.Was():
            return was(condition, context)
        case rules.Attacked():
            return tests.Fought(context.power, context.need("place", condition))
        case rules.Unattacked():
            return _unattacked(condition, context)
        case rules.Infiltrated():
            return infiltration.infiltrated(condition, context)
        case rules.Wrecked():
            return _wrecked(condition, context)
        case rules.Once():
            return _once(condition, context)
    raise condition.error("is not a condition that the compiler knows")


def has_units(
    context: Context,
    whose: Whose,
    places: Names,
    forces: tuple[Force, ...],
    asker: Declaration,
    in_places: int = 1,
) -> Test:
    sides = context.sides

    def has(powers: Names) -> Has:
        return Has(powers, places, forces, in_places=in_places)

    some = all_of([_some(places), *(_some(force.units) for force in forces)])
    if whose in ("enemy", "allied") and sides.shifting:
        return all_of([some, has((context.power,)).replace(owner=whose)])
    if whose in ("enemy", "allied"):
        theirs = by(sides.foes if whose == "enemy" else sides.friends, SIDE)
        foes = known(by(bool, by(sides.foes, context.power))) if whose == "enemy" else tests.TRUE
        return all_of([some, _if_ever_false(foes, context), *context.by_side((has(theirs),))])
    if whose == "anyone":
        return all_of([some, has((*context.draft.base.players, NOBODY))])
    if whose == "holder":
        place = context.need("place", asker)
        held = all_of([tests.Holds((OTHER,), (place,)), has((OTHER,))])
        return all_of([some, any_of([Each(OTHER, by(sides.holders, place), (held,))])])
    powers = context.powers(whose, asker)
    return all_of([some, _some(powers), has(powers)])


def relationship(name: str, asker: Declaration, draft: Draft) -> str:
    known_names = draft.base.relationship_types
    if name not in known_names:
        hint = suggestion(name, [*_ANY_OF_A_KIND, *known_names])
        raise asker.origin.error(f"this game has no relationship '{name}'", hint)
    return name


def was(condition: rules.Was, context: Context, *, same_turn: bool = False) -> Test:
    """A flag that follows the conditions at that moment. It changes only when they do."""
    draft, script = context.draft, context.script
    movers = moments.powers_with(draft.base, condition.at)
    if not movers:
        raise Missing(f"Nothing happens {condition.at.value} in this game.")
    own_turn = not condition.ever and condition.at not in moments.IN_NO_TURN
    then = context._replace(moves=own_turn, hosted=False, is_entry=False, in_click=False)
    then = then._replace(power=POWER, on_button=False, origin=None, target=None, victim=None)
    if context.place is not None:
        then = then.ranging(PLACE, context.union((context.place,)), place=PLACE)
    test = test_of(condition.only, then.ranging(POWER, powers := context.union((context.power,))))
    keys = (*[POWER] * (not same_turn), *[PLACE] * (context.place is not None))
    flag = Flag(f"{script.label} remembers", keys, next(script.tools.numbers))
    is_set = IsSet(flag, copy=1)

    def follow() -> None:
        has_places = all(place for _, place in script.cases)
        is_entry = has_places and context.place is PLACE and context.power is POWER

        def places(power: str) -> tuple[str, ...]:
            ever = (place for each, place in script.cases if each == power)
            return tuple(dict.fromkeys(ever)) if is_entry else tuple(then.ranges[PLACE])

        changes = (
            ir.branch(all_of([test, negated(is_set)]), [ir.SetFlag(flag, True)])
            if condition.ever
            else ir.branch(
                test,
                ir.branch(negated(is_set), [ir.SetFlag(flag, True)]),
                ir.branch(is_set, [ir.SetFlag(flag, False)]),
            )
        )
        if PLACE in keys:
            changes = (Each(PLACE, by(places, POWER), changes),)
        if own_turn:
            times = [InTurn(condition.at, power) for power in powers if power in movers]
        else:
            changes = (Each(POWER, powers, changes),)
            times = [InTurn(condition.at, power) for power in movers]
        draft.on(times, flag.label, changes, "early")

    script.defer(follow)
    return all_of(context.keyed(flag, (IsSet(flag),), condition))


def _round(condition: rules.Round, context: Context) -> Test:
    first, last, every = condition.first, condition.last, condition.every
    if every > 1 and (last is None or last > first + _MOST_ROUNDS):
        last = first + _MOST_ROUNDS
        context.script.remark(f"TripleA counts these rounds up to round {last}.")
    return tests.InRounds(first, last, every)


def _held_by(condition: rules.HeldBy, context: Context) -> Test:
    sides, whose = context.sides, condition.whose
    places = context.places(condition.where, condition)
    if isinstance(places, tuple) and (condition.at_least or 0) > len(places):
        raise condition.error(f"asks for {condition.at_least} of only {len(places)} territories")
    needed: Number = condition.at_least or (
        len(places) if isinstance(places, tuple) else by(len, places)
    )
    only = places[0] if isinstance(places, tuple) and len(places) == 1 else None
    if whose == "enemy" and only is not None:
        return enemy_holds(context, only)
    if whose == "enemy":
        place = Var("place", wide=True)
        each = (Each(place, places, (enemy_holds(context, place),)),)
        held = tests.Some(each, condition.at_least) if condition.at_least else tests.All(each)
        return all_of([_some(places), held])
    if whose == "holder":
        raise condition.error('cannot ask whether the "holder" holds a place', 'Try "anyone".')
    if whose == "allied":
        return all_of([_some(places), tests.Holds((context.power,), places, needed, allied=True)])
    if whose == "own" and context.hosted and only == context.place:
        return FALSE
    powers = context.powers(whose, condition)
    can_be = tests.TRUE if only is None else possible(by(sides.can_hold, powers, only))
    return all_of([_some(places), _some(powers), can_be, tests.Holds(powers, places, needed)])


def _present(condition: rules.Present, context: Context) -> Test:
    places = context.places(condition.where, condition)
    at_least = context.number(condition.at_least, condition)
    if isinstance(condition.units, Token):
        marker = token_marker(condition.units, context)
        everyone = (*context.draft.base.players, NOBODY)
        lies = Has(everyone, places, (Force((marker,), at_least),), in_places=condition.in_places)
        return all_of([_some(places), lies])
    try:
        units = context.units(condition.units, condition)
    except Missing as missing:
        context.draft.account.missing.append(missing)
        return FALSE
    forces = (Force(units, at_least),)
    there = has_units(context, condition.whose, places, forces, condition, condition.in_places)
    # The engine finds no number of units, not even 0, in an empty place.
    return any_of([_if_ever_true(known(by(_is_nothing, at_least)), context), there])


def token_marker(token: Token, context: Context) -> Name:
    tokens = context.script.tools.tokens
    context.script.defer(partial(tokens.add, token, context.union((context.power,))))
    return by(tokens.marker, token.name, context.power)


def _related(first: Whose, second: Whose, name: str, asker: Declaration, context: Context) -> Test:
    one, other = Var("one"), Var("other")

    def others(power: str, among: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for each in among if each != power)

    firsts, is_first = meant(first, one, asker, context)
    seconds, is_second = meant(second, other, asker, context)
    related = all_of([is_first, is_second, tests.Related(one, other, name)])
    return any_of([Each(one, firsts, (Each(other, by(others, one, seconds), (related,)),))])


def _has_technology(condition: rules.HasTechnology, context: Context) -> Test:
    try:
        technology = context.draft.names.technology(condition.technology)
    except Missing as missing:
        context.draft.account.missing.append(missing)
        return FALSE
    if condition.whose == "own":
        return tests.HasTechnology(context.power, technology)
    powers, is_meant = meant(condition.whose, OTHER, condition, context)
    knows = all_of([is_meant, tests.HasTechnology(OTHER, technology)])
    return any_of([Each(OTHER, powers, (knows,))])


def _offer_option(option: rules.Option, context: Context) -> None:
    draft = context.draft
    name, engines = option.name, vocabulary.properties().get(option.name)
    given = draft.game.properties.get(name)
    if (given.value if given else engines.default if engines else "true").lower() not in _ON_OR_OFF:
        raise option.error(f"needs a tick-box, and '{name}' is a number or a text in this game")
    # One of the game's or TripleA's own stands as it did, unless the rule says how.
    is_new = name not in draft.base.properties and engines is None
    ticked = option.ticked if is_new or "ticked" in vars(option) else draft.game.is_on(name)
    if given and given.editable and "ticked" not in vars(option):
        ticked = draft.game.is_on(name)
    elif not is_new and draft.edit.has_set_property(name) and not (given and given.editable):
        hint = "Give that GameProperty editable=True."
        raise option.error(f"cannot be a tick-box, since another rule fixes '{name}'", hint)
    else:
        draft.edit.set_property(name, ticked, editable=True)
    draft.account.options[name] = None


def _is(condition: rules.Is, context: Context) -> Test:
    select: Callable[..., Names] = context.powers
    if not isinstance(condition.what, str):
        select = context.places if condition.what.name in ("HERE", "ORIGIN") else context.units
    try:
        among = select(condition.among, condition)
    except Missing:
        return FALSE
    return known(by(_all_among, select(condition.what, condition), among))


def _somewhere(condition: rules.Somewhere, context: Context) -> Test:
    places = context.places(condition.places, condition)
    var = PLACE if context.place is None else Var("place", wide=True)
    inner = context.ranging(var, context.union(places), place=var, hosted=False, is_entry=False)
    return tests.Some((Each(var, places, (test_of(condition.only, inner),)),), condition.at_least)


def _unattacked(condition: rules.Unattacked, context: Context) -> Test:
    place, draft = context.need("place", condition), context.draft
    if context.moment is not Moment.BEFORE_BATTLE:
        raise condition.error("can only be told once all have moved", "Use Moment.BEFORE_BATTLE.")
    if allowed := draft.names.units_if_any(condition.but):
        script, kinds = context.script, draft.spoken(*allowed, joiner="or")
        text = f"TripleA cannot tell what a {kinds} has come for, and so allows one that attacks."

        def report(account: Account) -> None:
            if not script.calls_off_battle:
                account.approximate("some-may-attack", text)

        script.claim(report)
    at_sea = any(draft.base.territories[name].water for name in context.union((place,)))
    movers = draft.names.units([rules.LAND_UNITS, rules.AIRCRAFT, *[rules.SHIPS] * at_sea])
    attackers = tuple(unit for unit in movers if unit not in allowed and unit != context.actor)
    return negated(has_units(context, "own", (place,), (Force(attackers),), condition))


def _wrecked(condition: rules.Wrecked, context: Context) -> Test:
    place, damaging = context.need("place", condition), context.script.tools.damaging
    if context.moment is not Moment.AFTER_BATTLE:
        raise condition.error("can only be told after the battles", "Use Moment.AFTER_BATTLE.")
    structures = damaging.watchable(condition.structures)
    context.script.defer(partial(damaging.watch, structures, context.union((place,))))
    wrecks = any_of(map(damaging.wrecked, structures))
    return all_of(context.keyed(damaging.stood(structures[0]), (wrecks,), condition))


def _once(condition: rules.Once, context: Context) -> Test:
    if not context.is_entry:
        raise condition.error(
            "can only stand in the only= of an action or an event, and not under | or ~",
            "Elsewhere, use a Flag.",
        )
    script = context.script
    keys = (POWER, *[PLACE] * (context.place is not None))
    done = Flag(f"{script.label} is done", keys, next(script.tools.numbers))
    script.once.append(done)
    script.afterwards.append(ir.SetFlag(done, True))
    return negated(IsSet(done))


def _some(names: Names) -> Test:
    """The engine skips an option whose list is empty, and the condition would then hold."""
    return known(bool(names) if isinstance(names, tuple) else by(bool, names))


def _if_ever_true(test: Test, context: Context) -> Test:
    return test if not isinstance(test, tests.Known) or any(context.each(test.holds)) else FALSE


def _if_ever_false(test: Test, context: Context) -> Test:
    return negated(_if_ever_true(negated(test), context))


def _playing(context: Context, powers: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(context.sides.plays, powers))


def _is_nothing(number: int) -> bool:
    return number <= 0


def _all_among(names: tuple[str, ...], among: tuple[str, ...]) -> bool:
    return all(name in among for name in names)
