"""Attack and defence that depend on a condition, on the place, or on numbers."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from houserules import rules
from houserules.compile.conditional import speaks_of_here
from houserules.compile.draft import Draft
from houserules.compile.draft.trial import Setting, Sign
from houserules.compile.encode.combat.supports import DEFENCE, EVERYONE, OFFENCE, Supports
from houserules.compile.encode.switching.options import FIGHTING, SwitchedOptions
from houserules.compile.encode.switching.switchboard import (
    State,
    Switch,
    Switchboard,
)
from houserules.compile.encode.terrain import add_terrain
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import PLACE, POWER, By, Each, Name, by
from houserules.compile.ir.tests import (
    FALSE,
    TRUE,
    Force,
    Has,
    Test,
    all_of,
    any_of,
    known,
    negated,
)
from houserules.game import Engine, StepKind
from houserules.rules import Place

_SIDES = {"attack": OFFENCE, "defense": DEFENCE}
_TERRAIN_OPTIONS = {"attack": "combatOffenseEffect", "defense": "combatDefenseEffect"}
_USUAL_VALUES = "TripleA shows the unit's usual values, and applies the difference in battle."


class _SwitchedShift(NamedTuple):
    """What one effect does to one value of one kind of unit."""

    switch: Switch
    effect: rules.Bonus
    unit: str
    option: str
    number: int
    powers: tuple[str, ...]
    places: tuple[str, ...]
    """With none, it holds everywhere alike."""

    @property
    def is_for_all(self) -> bool:
        return self.effect.powers is None and not self.switch.is_by_power


def encode(board: Switchboard, options: SwitchedOptions) -> None:
    draft, supports = board.draft, Supports(board.draft)
    shifts: list[_SwitchedShift] = []
    for account, effect in board.varying(rules.Bonus):
        with draft.attempt(account, effect.origin):
            shifts += _shifts(effect, board)
    plain: dict[tuple[str, str], list[_SwitchedShift]] = defaultdict(list)
    for shift in shifts:
        with draft.booked_to(shift.switch.account, shift.effect.origin):
            if shift.effect.during != rules.ALWAYS:
                _by_marker(shift, board)
            elif shift.places:
                _by_terrain(shift, board)
            elif isinstance(shift.effect, rules.Strength) and shift.effect.at_least == 1:
                plain[shift.unit, shift.option].append(shift)
                continue
            else:
                _by_support(shift, board, supports, options)
            _report_rivals(shift, shifts, draft)
    for rivals in plain.values():
        _in_place_of_each_other(rivals, board, supports, options)
    for account, support in board.varying(rules.Support):
        with draft.attempt(account, support.origin):
            _local_support(support, board)


def _shifts(effect: rules.Bonus, board: Switchboard) -> list[_SwitchedShift]:
    draft = board.draft
    units, powers = draft.names.units(effect.units), draft.names.powers(effect.powers)
    is_local = speaks_of_here(effect._while)
    # In 2.5 supports stack, but one unit can give the whole stack.
    cannot_count = effect.at_least > 1 and draft.target.engine is not Engine.NEWEST
    found = []
    for unit in units:
        places: list[str] = []
        if effect.territories is not None or is_local or cannot_count:
            places = _battlefields(unit, effect, draft)
            if not places:
                raise effect.error(f"names no place where a {draft.spoken(unit)} can fight")
        switch = board.switch(draft.account, effect, places if is_local else ())
        found += [
            _SwitchedShift(switch, effect, unit, option, number, tuple(powers), tuple(places))
            for option in _SIDES
            if (number := getattr(effect, option)) is not None and switch.test != FALSE
        ]
    return found


def _battlefields(unit: str, effect: rules.Bonus | rules.Support, draft: Draft) -> list[str]:
    options = draft.unit(unit)
    anywhere = [Place.LAND, Place.SEA]
    return [
        name
        for name in draft.names.places(
            anywhere if effect.territories is None else effect.territories
        )
        if options.flag("isAir") or options.flag("isSea") == draft.base.territories[name].water
    ]


def _usual(unit: str, option: str, power: str, draft: Draft) -> int:
    """The value with which a power's unit fights while no condition holds."""
    always = [each for each in draft.effects(rules.Strength) if each.during == rules.ALWAYS]
    for_some = [each for each in draft.effects(rules.ChangeUnit) if each.powers is not None]
    effects: list[rules.Strength | rules.ChangeUnit] = [*always, *for_some]
    for effect in effects:
        value: int | None = getattr(effect, option)
        is_theirs = power in draft.names.powers_if_any(effect.powers or "anyone")
        if value is not None and is_theirs and unit in draft.names.units_if_any(effect.units):
            return value
    return draft.unit(unit).number(option)


def _amounts(shift: _SwitchedShift, draft: Draft) -> dict[int, tuple[str, ...]]:
    """What it adds, and for which powers."""
    found: dict[int, tuple[str, ...]] = defaultdict(tuple)
    for power in shift.powers:
        replaces = isinstance(shift.effect, rules.Strength)
        found[shift.number - replaces * _usual(shift.unit, shift.option, power, draft)] += (power,)
    return found


def _in_place_of_each_other(
    shifts: Sequence[_SwitchedShift],
    board: Switchboard,
    supports: Supports,
    options: SwitchedOptions,
) -> None:
    """Strengths for one value, of which the last that holds counts."""
    draft, unit, option = board.draft, shifts[0].unit, shifts[0].option
    own = draft.unit(unit)
    is_fixed = any(
        getattr(each, option) is not None and unit in draft.names.units_if_any(each.units)
        for each in draft.effects(rules.Strength)
    )
    usual = {_usual(unit, option, power, draft) for power in draft.base.players}
    if all(s.is_for_all for s in shifts) and usual == {own.number(option)} and not is_fixed:
        for switch, effect, _, _, number, *_ in shifts:
            before, after = tuple(own.values(option)), (str(number),)
            draft.switches.settings.append(
                Setting(switch.account, effect, own.key, option, before, after)
            )
            switch.account.native("unit-options")
        return
    bonus_type = None
    for position, shift in enumerate(shifts, 1):
        overruled = any_of(
            all_of([_among(s.powers, draft), s.switch.test]) for s in shifts[position:]
        )
        test = all_of([shift.switch.test, negated(overruled)])
        with draft.booked_to(shift.switch.account, shift.effect.origin):
            for amount, powers in _amounts(shift, draft).items():
                if amount:
                    (rule,) = supports.add(
                        f"{draft.account.clause.id} {unit}",
                        {unit: 1},
                        [unit],
                        bonus=amount,
                        side=_SIDES[option],
                        bonus_type=bonus_type,
                        players=[],
                    )
                    assert rule.source is not None
                    bonus_type = rule.bonus_type
                    options.lend([rule.source.name], powers, test)
            board.report(shift.switch, "switched-support")
            draft.account.remarks.append(_USUAL_VALUES)


def _by_support(
    shift: _SwitchedShift, board: Switchboard, supports: Supports, options: SwitchedOptions
) -> None:
    """For a threshold of N, each unit takes a bonus from up to N of its kind, and an equal penalty
    from up to one fewer. That leaves the bonus once if there are N, and otherwise nothing."""
    draft, unit, needed = board.draft, shift.unit, shift.effect.at_least
    is_switched = shift.switch.test != TRUE
    for amount, powers in _amounts(shift, draft).items():
        parts = [(amount, None)] if needed == 1 else [(amount, needed), (-amount, needed - 1)]
        added = [
            rule.source.name
            for bonus, stacks in parts
            if bonus
            for rule in supports.add(
                f"{draft.account.clause.id} {unit}",
                {unit: 1 if needed == 1 else EVERYONE},
                [unit],
                bonus=bonus,
                side=_SIDES[shift.option],
                players=[] if is_switched else powers,
                stacks=stacks,
            )
            if rule.source
        ]
        if is_switched and added:
            options.lend(added, powers, shift.switch.test)
    draft.account.native("self-support" if needed == 1 else "threshold")
    draft.account.remarks.append(_USUAL_VALUES)
    if is_switched:
        board.report(shift.switch, "switched-support")
    if needed > 1:
        _report_allies(shift, draft)
        draft.faults_in_2_5.append(
            f"TripleA 2.5 applies {draft.account.clause.id} however few the units are."
        )


def _by_terrain(shift: _SwitchedShift, board: Switchboard) -> None:
    """A terrain helps every owner's units, so it is on only when and where the right ones fight."""
    draft, unit, needed = board.draft, shift.unit, shift.effect.at_least
    amounts = _amounts(shift, draft)
    for amount, powers in amounts.items():
        test = _in_battle(shift, powers, board, is_for_all=shift.is_for_all and len(amounts) == 1)
        if amount:
            _lay_terrain(shift, f"{amount}:{unit}", test, board)
    draft.account.native("terrain")
    draft.account.remarks.append(_USUAL_VALUES)
    _report_allies(shift, draft)
    if needed > 1:
        draft.account.approximate(
            "counted-once",
            f"TripleA counts the {draft.spoken(unit)} units as the battles begin. It holds for the "
            f"whole battle, even once fewer than {needed} are left.",
            better_with=None if draft.target.engine is Engine.NEWEST else "--engine newest",
        )


def _by_marker(shift: _SwitchedShift, board: Switchboard) -> None:
    sign = board.draft.switches.signs.get((id(shift.effect), shift.unit, shift.option))
    if sign is None:
        return
    test = _in_battle(shift, shift.powers, board, is_for_all=shift.is_for_all)
    _put_down(sign, test, shift.places, board)
    _report_allies(shift, board.draft)


def _local_support(effect: rules.Support, board: Switchboard) -> None:
    draft = board.draft
    sign = draft.switches.signs.get((id(effect), "", "attack"))
    if sign is None:
        return
    takers = draft.names.units(effect.to)
    places = tuple({place: None for u in takers for place in _battlefields(u, effect, draft)})
    if not places:
        raise effect.error(f"names no place where {draft.spoken(*takers)} can fight")
    switch = board.switch(draft.account, effect, places if speaks_of_here(effect._while) else ())
    if switch.test == FALSE:
        return
    theirs = _among(draft.names.powers(effect.powers), draft)
    _put_down(sign, all_of([theirs, switch.test]), places, board)
    draft.account.remarks.append(
        "A marker joins each battle where it holds. The battle calculator counts the support only "
        "with that marker."
    )
    if any(map(draft.effects, (rules.GetsNoSupport, rules.GivesNoSupport, rules.SupportedLike))):
        draft.account.approximate(
            "rule-marker", "Rules that suspend or share other supports leave this one as it is."
        )


def _put_down(sign: Sign, test: Test, places: tuple[str, ...], board: Switchboard) -> None:
    if sign.beside:
        test = all_of([Has((POWER,), (PLACE,), (Force(sign.beside),)), test])
    put = ir.branch(test, [ir.Put((POWER,), PLACE, (sign.marker,))])
    board.keep((Each(PLACE, places, put),), board.steps([StepKind.BATTLE]))
    board.draft.account.triggers("rule-marker")


def _in_battle(
    shift: _SwitchedShift, powers: tuple[str, ...], board: Switchboard, *, is_for_all: bool
) -> Test:
    """Whether it holds for one of these powers, in a battle that `POWER` starts in `PLACE`."""
    test, needed = shift.switch.test, shift.effect.at_least
    there = Has((POWER,), (PLACE,), (Force((shift.unit,), needed),))
    if shift.option == "attack":
        return all_of([_among(powers, board.draft), test, there if needed > 1 else TRUE])
    if not is_for_all:
        able = by(partial(_defenders, powers, shift.unit, board), PLACE)
        return any_of([Each(POWER, able, (all_of([there, test]),))])
    return all_of([there.replace(powers=powers), test]) if needed > 1 else test


def _defenders(powers: Sequence[str], unit: str, board: Switchboard, place: str) -> tuple[str, ...]:
    there, owners = board.tools.sides.garrisons(place), board.tools.owners.of(unit)
    return tuple(power for power in powers if power in there and power in owners)


def _lay_terrain(shift: _SwitchedShift, entry: str, test: Test, board: Switchboard) -> None:
    """A battle keeps the terrains that it began with, so it is their values that are switched."""
    draft, option = board.draft, _TERRAIN_OPTIONS[shift.option]
    terrain: Name
    if PLACE in test.variables:
        names = {place: add_terrain(draft, [place]).target for place in shift.places}
        terrain = By((PLACE,), names.__getitem__)
    else:
        key = add_terrain(draft, shift.places)
        terrain = key.target
        if test == TRUE:
            draft.edit.overwrite(key, **{option: entry})
            return
    off = ir.SetOptions(
        "TerritoryEffectAttachment", "territoryEffectAttachment", (terrain,), ((option, ()),)
    )
    states = (
        State(negated(test), (off,)),
        State(test, (off.replace(options=((option, (entry,)),)),)),
    )
    body = board.guarded(states, remember=True)
    if PLACE in test.variables:
        body = (Each(PLACE, shift.places, body),)
    board.keep(body, board.steps(FIGHTING))
    board.report(shift.switch, "switched-terrain")


def _among(powers: Sequence[str], draft: Draft) -> Test:
    is_everyone = len(powers) == len(draft.base.players)
    return known(is_everyone or By((POWER,), frozenset(powers).__contains__))


def _report_allies(shift: _SwitchedShift, draft: Draft) -> None:
    if shift.option == "defense" and not shift.is_for_all:
        name = draft.spoken(shift.unit)
        draft.account.approximate(
            "allies-too", f"An ally's {name} that defends beside one that has this gets it too."
        )


def _report_rivals(shift: _SwitchedShift, shifts: Sequence[_SwitchedShift], draft: Draft) -> None:
    """It is encoded as a difference from the usual value, which another may have replaced."""
    for other in shifts if isinstance(shift.effect, rules.Strength) else ():
        is_apart = shift.places and other.places and {*shift.places}.isdisjoint(other.places)
        if (
            other is not shift
            and isinstance(other.effect, rules.Strength)
            and (other.unit, other.option) == (shift.unit, shift.option)
            and not (is_apart or {*shift.powers}.isdisjoint(other.powers))
        ):
            draft.account.approximate(
                "differences-add-up",
                f"Where this and another value of {other.switch.account.clause.id} both hold, "
                "their differences from the usual value add up.",
            )
