"""What becomes of each kind of effect under a condition, and which kinds cannot have one."""

from collections.abc import Sequence

from houserules import rules
from houserules.compile.draft.account import Account
from houserules.game import Game
from houserules.rules import edits
from houserules.rules.clause import Effect, Effects, flattened
from houserules.rules.core.parts import (
    RELATIVE_POWERS,
    Condition,
    Conditions,
    Guarded,
    Joined,
    every,
)
from houserules.rules.core.switching import Applied
from houserules.rules.declaration import on_behalf_of, parts_of, several
from houserules.rules.edits.edit import Edit
from houserules.rules.edits.raw import OptionEdit, RawEdit
from houserules.rules.pieces import Unit
from houserules.rules.roles import Places, Powers


class Varying(Effect):
    """An effect that the encoders of `switching` take over from its usual one."""

    effect: Effect


class Admitted(Edit):
    """Powers may enter places that the game's own rules for them have closed."""

    territories: Places
    powers: Powers


class Withheld(rules.RemoveFromSale):
    """Only from the powers to whom the base does not sell it."""


class SwitchedPolitics(Edit):
    """A change to the base's political actions, which holds only under these conditions."""

    effect: edits.ChangePoliticalAction | edits.RemovePoliticalAction
    conditions: Conditions


SET_UP = (
    *(edits.StartingUnits, edits.ReplaceUnit, edits.StartingMoney),
    *(edits.StartingOwner, edits.StartingRelationship, edits.StartingTechnology),
)
_BY_THEIR_OWN_ENCODERS = (
    *SET_UP,
    *(rules.SetPrice, rules.RemoveFromSale, rules.LimitPurchases, edits.RemoveTechnology),
)
_BY_THEIR_OPTIONS = (
    *(rules.Bonus, rules.Support, rules.Cap),
    *(rules.FirstStrike, rules.FirstStrikeRounds, rules.AntiAircraftFire, rules.TerrainRule),
    *(rules.PlaceIn, rules.PerTerritory, rules.FactoryOutput),
    *(edits.Abilities, edits.ChangeSupport, edits.RemoveSupport, edits.ChangeObjective),
    *(edits.TerritoryValue, edits.VictoryCity, edits.Impassable, edits.Canal, edits.RemoveCanal),
    *(edits.ResearchPrice, edits.StackLimit, edits.NeedsNoCapital, edits.RemoveObjective),
    *(edits.JoinOnEntry, edits.NoPlunder, OptionEdit),
)
"""Their usual encoders run, and the options that those set are switched."""
_ONLY_WORDS = (rules.HouseNote, rules.Remark, rules.Differs, rules.Instruction, edits.SetText)
_BY_TURN = (
    *(edits.Abilities, edits.Impassable, rules.TerrainRule, rules.FirstStrike),
    *(rules.PlaceIn, rules.PerTerritory, rules.FactoryOutput, rules.Carry, rules.Capacity),
    *(edits.ChangeSupport, edits.RemoveSupport),
)
"""TripleA has these for all powers alike, so `powers=` switches them as the turn passes."""
_ADDITIONS = (rules.Aim, rules.Only, rules.Repeat, rules.Withdraw)
_NOT_BY_PLACE = {("making", False), ("after", False), ("after", True)}
"""Stances, with or without an arrival, that are about single units and not a whole battle."""
_INSTEAD = {
    edits.RemovePhase: "To keep a power from attacking, use Abilities(..., non_combat_only=True).",
    edits.GameProperty: "Give it editable=True, and it is a tick-box of its own.",
    edits.RemoveTrigger: "It can be a tick-box.",
    edits.AddTechnology: "Add it for good, and switch a RemoveTechnology.",
    edits.Connect: "A Canal between two sea zones can be switched.",
    edits.Disconnect: "A Canal between two sea zones can be switched.",
}


def under(conditions: Sequence[Condition], effect: Effect) -> list[Effect]:
    found = [effect]
    for condition in conditions:
        results = flattened([on_behalf_of(e.origin, e._under, condition) for e in found])
        found = [each for each in results if isinstance(each, Effect)]
    return found


def waiting_for(apply: rules.Apply, effect: Effect) -> list[Effect]:
    """One of the effects of an `Apply`, as it stands all game."""
    if rules.HERE in parts_of([vars(effect).get(field) for field in ("territories", "terrain")]):
        raise apply.error(
            "cannot remember a place",
            'Set a Flag(..., per="place") instead, and put the Bonus in While(that flag, ...).',
        )
    whose = "anyone"
    if "powers" in effect._fields and not isinstance(effect, RawEdit):
        powers = vars(effect).get("powers") or "own"
        if powers in RELATIVE_POWERS:
            whose, effect = powers, effect._with(powers=None)
    return under([on_behalf_of(apply.origin, Applied, apply, whose)], effect)


def is_tick_box(conditions: Sequence[Condition]) -> bool:
    """Whether the conditions are settled before the game starts."""
    return all(isinstance(part, rules.Option | Joined) for part in parts_of(conditions))


def speaks_of_here(value: object) -> bool:
    """Whether a condition needs a place, as `Present(FACTORY)` does."""
    bound = [
        id(part)
        for s in parts_of(value)
        if isinstance(s, rules.Somewhere)
        for part in parts_of(s.only)
    ]
    loose = (
        part
        for part in parts_of(value)
        if id(part) not in bound and isinstance(part, rules.Condition)
    )
    return any(_needs_place(part) for part in loose)


def _needs_place(condition: rules.Condition) -> bool:
    if isinstance(condition, rules.Flag):
        return "place" in condition.per
    own = (getattr(condition, name, None) for name in ("where", "places", "what"))
    return isinstance(condition, rules.Attacked) or rules.HERE in parts_of(tuple(own))


def sort_out(accounts: Sequence[Account], base: Game) -> None:
    """Hands each effect that has a condition to the encoders that can switch it."""
    effects = [effect for account in accounts for effect in account.effects]
    units = {e.unit: e._while for e in effects if isinstance(e, rules.AddUnit)}
    units = {unit: boxes for unit, boxes in units.items() if is_tick_box(boxes)}
    scripts = [effect for effect in effects if isinstance(effect, Guarded)]
    playing = {step.player for step in base.steps if step.player}

    def needs_no_switch(effect: Effect) -> bool:
        if isinstance(effect, edits.AddPower):
            return effect.like not in playing  # It does nothing until it is given something.
        if isinstance(effect, _ADDITIONS):
            return _comes_with_its_cause(effect, scripts)
        return isinstance(effect, _ONLY_WORDS) or _comes_with_its_unit(effect, units)

    def sorted_out(effect: Effect) -> Effects:
        if effect._while and needs_no_switch(effect):
            effect = effect._with(_while=())
        return _sorted(effect)

    for account in accounts:
        found = flattened([on_behalf_of(e.origin, sorted_out, e) for e in account.effects])
        account.effects = [each for each in found if isinstance(each, Effect)]


def _sorted(effect: Effect) -> Effects:
    """Some effects need switches for their powers or places, even with no condition."""
    match effect:
        case edits.Impassable(closed=False) if effect.powers is not None:
            admitted = Admitted(effect.territories, effect.powers)._with(_while=effect._while)
            return admitted, _by_turn(effect)
        case rules.Bonus() if _is_local(effect):
            if (effect.during.stance, effect.during.arrival == "any") in _NOT_BY_PLACE:
                raise effect.error(
                    "cannot depend on the place in that situation",
                    "It can in first_round(), against(...) and alongside(...).",
                )
            return Varying(effect)
        case rules.Support() if effect.territories is not None or speaks_of_here(effect._while):
            if effect.defense or effect.attack < 0:
                raise effect.error(
                    "can depend on the place only where it helps an attack",
                    "While(Present(ARTILLERY), Bonus(INFANTRY, defense=1, territories=...)) "
                    "comes close.",
                )
            return Varying(effect)
        case rules.LimitPurchases() if effect.each_turn or effect.powers is not None:
            return Varying(effect if effect.powers is None else _by_turn(effect))
        case rules.ChangeUnit() if effect._while or effect.territories is not None:
            return _change_unit(effect)
    if isinstance(effect, _BY_TURN) and effect.powers is not None:
        effect = _by_turn(effect)
    return _switched(effect) if effect._while else effect


def _switched(effect: Effect) -> Effects:
    always, is_box = effect._with(_while=()), is_tick_box(effect._while)
    match effect:
        case rules.AddUnit() | edits.PutOnSale():
            unsold = Withheld(effect.unit, powers=effect.powers)
            return always, Varying(unsold._with(_while=(~every(effect._while),)))
        case rules.Only():
            return always._with(conditions=~every(effect._while) | every(effect.conditions))
        case rules.Carry() | rules.Capacity():
            return always, Varying(effect)
        case rules.Bonus(during=rules.ALWAYS):
            return Varying(effect)
        case rules.Cap() | rules.Bonus(attack=int()) if effect.powers is not None:
            # Alone, these may give the powers a value step by step, which no condition reaches.
            return _by_turn(effect)
        case edits.ChangePoliticalAction() | edits.RemovePoliticalAction():
            return SwitchedPolitics(effect._with(_while=()), effect._while)
        case edits.ChangeTrigger(times=None, text=None):
            return effect
        case edits.RemoveTrigger() if is_box:
            return effect
        case rules.AntiAircraftFire() if effect.powers is not None:
            raise effect.error("cannot be switched and have powers=: TripleA never takes that back")
    if isinstance(effect, SET_UP) and not is_box:
        raise effect.error(
            "is part of the set-up, and so can depend on nothing but an Option",
            "To make it happen later, use an Event.",
        )
    if isinstance(effect, _BY_THEIR_OWN_ENCODERS):
        return Varying(effect)
    if isinstance(effect, _BY_THEIR_OPTIONS):
        return effect
    what = "a tick-box" if is_box else "switched in play"
    usual = "Move it to a clause that always holds, or to its own rule set."
    raise effect.error(
        f"cannot be {what}: it is settled as the game is built", _INSTEAD.get(type(effect), usual)
    )


def _is_local(bonus: rules.Bonus) -> bool:
    return bonus.territories is not None or bonus.at_least > 1 or speaks_of_here(bonus._while)


def _by_turn(effect: Effect) -> Effect:
    whose = rules.Is("own", vars(effect)["powers"])
    return effect._with(powers=None, _while=(*effect._while, whose))


def _change_unit(effect: rules.ChangeUnit) -> Effects:
    parts: list[Effect] = []
    if (effect.attack, effect.defense) != (None, None):
        values = {name: getattr(effect, name) for name in ("attack", "defense", "territories")}
        strength = rules.Strength(effect.units, powers=effect.powers, **values)
        parts.append(Varying(strength._with(_while=effect._while)))
    if (effect.movement, effect.hit_points) != (None, None):
        rest = effect._with(attack=None, defense=None)
        parts.append(rest if effect.powers is None else _by_turn(rest))
    return parts


def _comes_with_its_unit(effect: Effect, optional: dict[Unit, tuple[Condition, ...]]) -> bool:
    """With a box unticked its new units are never sold, so rules about them need no switch."""
    subjects = several(getattr(effect, effect._positional[0])) if effect._positional else ()
    theirs = [isinstance(u, Unit) and optional.get(u) == effect._while for u in subjects]
    return bool(theirs) and all(theirs) and not isinstance(effect, rules.AddUnit)


def _comes_with_its_cause(effect: Effect, scripts: list[Guarded]) -> bool:
    """An addition to what happens only under its own conditions needs them no more."""
    for cause in several(getattr(effect, effect._positional[0])):
        makers = [each for each in scripts if cause in (each._written, *parts_of(each))]
        asked = [several(vars(each).get("only", ())) for each in makers]
        if not (asked and all(condition in own for own in asked for condition in effect._while)):
            return False
    return True
