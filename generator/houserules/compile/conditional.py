"""What becomes of each kind of effect under a condition, and which kinds cannot have one."""

from collections.abc import Sequence

from houserules import rules
from houserules.compile.draft.account import Account
from houserules.game import Game
from houserules.rules import edits
from houserules.rules.clause import Effect, Effects, flattened
from houserules.rules.core.parts import RELATIVE_POWERS, Condition, Guarded, Joined, every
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


SET_UP = (
    *(edits.StartingUnits, edits.ReplaceUnit, edits.StartingMoney),
    *(edits.StartingOwner, edits.StartingRelationship, edits.StartingTechnology),
)
CARGO = (rules.Carry, rules.Capacity)
_BY_THEIR_OPTIONS = (
    *(rules.Bonus, rules.Support, rules.Cap),
    *(rules.FirstStrike, rules.FirstStrikeRounds, rules.AntiAircraftFire, rules.TerrainRule),
    *(rules.PlaceIn, rules.PerTerritory, rules.FactoryOutput),
    *(edits.Abilities, edits.ChangeSupport, edits.RemoveSupport, edits.ChangeObjective),
    *(edits.TerritoryValue, edits.VictoryCity, edits.Impassable, edits.Canal, edits.RemoveCanal),
    *(edits.ResearchPrice, edits.StackLimit, edits.NeedsNoCapital, edits.RemoveObjective),
    *(edits.RemoveTrigger, edits.JoinOnEntry, OptionEdit),
)
"""Their usual encoders run, and the options that those set are switched."""
_ONLY_WORDS = (rules.HouseNote, rules.Remark, rules.Differs, rules.Instruction, edits.SetText)
_BY_TURN = (
    *(edits.Abilities, edits.Impassable, rules.TerrainRule, rules.FirstStrike),
    *(rules.PlaceIn, rules.PerTerritory, rules.FactoryOutput, *CARGO),
)
"""TripleA has these for all powers alike, so `powers=` switches them as the turn passes."""
_NOT_BY_PLACE = {("making", False), ("after", False), ("after", True)}
"""Stances, with or without an arrival, that are about single units and not a whole battle."""
_INSTEAD = {
    edits.RemovePhase: "To keep a power from attacking, use Abilities(..., non_combat_only=True).",
    edits.GameProperty: "Give it editable=True, and it is a tick-box of its own.",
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
    units = {
        effect.unit: effect._while
        for account in accounts
        for effect in account.effects
        if isinstance(effect, rules.AddUnit) and effect._while and is_tick_box(effect._while)
    }
    playing = {step.player for step in base.steps if step.player}
    for account in accounts:
        account.effects = [_idle_for_good(effect, playing) for effect in account.effects]
    scripts = [e for account in accounts for e in account.effects if isinstance(e, Guarded)]
    for account in accounts:
        account.effects = [
            each
            for effect in account.effects
            for each in flattened(on_behalf_of(effect.origin, _sorted, effect, units, scripts))
            if isinstance(each, Effect)
        ]


def _idle_for_good(effect: Effect, playing: set[str]) -> Effect:
    """A power that has no turn does nothing until it is given land or units."""
    is_idle = isinstance(effect, edits.AddPower) and effect.like not in playing
    return effect._with(_while=()) if is_idle else effect


def _sorted(
    effect: Effect, optional_units: dict[Unit, tuple[Condition, ...]], scripts: list[Guarded]
) -> Effects:
    if isinstance(effect, rules.Aim | rules.Repeat) and _comes_with_its_cause(effect, scripts):
        return effect._with(_while=())
    if isinstance(effect, rules.AddUnit) and effect._while:
        unsold = rules.RemoveFromSale(effect.unit)._with(_while=(~every(effect._while),))
        return effect._with(_while=()), Varying(unsold)
    if isinstance(effect, _ONLY_WORDS) or _comes_with_its_unit(effect, optional_units):
        effect = effect._with(_while=())
    if isinstance(effect, edits.Impassable) and not effect.closed and effect.powers is not None:
        admitted = Admitted(effect.territories, effect.powers)._with(_while=effect._while)
        return admitted, _by_turn(effect)
    if isinstance(effect, _BY_TURN) and effect.powers is not None:
        effect = _by_turn(effect)
    if isinstance(effect, rules.Bonus) and effect.during == rules.ALWAYS:
        is_local = effect.territories is not None or effect.at_least > 1
        return Varying(effect) if is_local or effect._while else effect
    if isinstance(effect, rules.Bonus) and (effect.territories or speaks_of_here(effect._while)):
        if (effect.during.stance, effect.during.arrival == "any") in _NOT_BY_PLACE:
            raise effect.error(
                "cannot depend on the place in that situation",
                "It can in first_round(), against(...) and alongside(...).",
            )
        return Varying(effect)
    if isinstance(effect, rules.LimitPurchases) and (effect.each_turn or effect.powers is not None):
        return Varying(effect if effect.powers is None else _by_turn(effect))
    if isinstance(effect, rules.ChangeUnit) and (effect._while or effect.territories is not None):
        return _change_unit(effect)
    if not effect._while:
        return effect
    # Alone, these give some powers a value step by step, which no condition would reach.
    is_landing = isinstance(effect, rules.Bonus) and effect.during.arrival == "landing"
    is_stepwise = isinstance(effect, rules.Cap) or (is_landing and vars(effect).get("attack"))
    if is_stepwise and vars(effect).get("powers") is not None:
        return _by_turn(effect)
    if isinstance(effect, CARGO):
        return effect._with(_while=()), Varying(effect)
    if isinstance(effect, SET_UP) and not is_tick_box(effect._while):
        raise effect.error(
            "is part of the set-up, and so can depend on nothing but an Option",
            "To make it happen later, use an Event.",
        )
    if isinstance(effect, (*SET_UP, rules.SetPrice, rules.RemoveFromSale, rules.LimitPurchases)):
        return Varying(effect)
    if isinstance(effect, edits.RemoveTrigger) and not is_tick_box(effect._while):
        raise effect.error("can depend on nothing but an Option")
    if isinstance(effect, edits.ChangeTrigger) and (effect.times, effect.text) == (None, None):
        return effect
    if isinstance(effect, edits.RemoveTechnology):
        return Varying(effect)
    if isinstance(effect, rules.AntiAircraftFire) and effect.powers is not None:
        raise effect.error("cannot be switched and have powers=: TripleA never takes that back")
    if isinstance(effect, _BY_THEIR_OPTIONS):
        return effect
    what = "a tick-box" if is_tick_box(effect._while) else "switched in play"
    raise effect.error(
        f"cannot be {what}: TripleA settles it as it loads the game",
        _INSTEAD.get(
            type(effect), "Move it to a clause that always holds, or to its own rule set."
        ),
    )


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
    return bool(subjects) and all(
        isinstance(u, Unit) and optional.get(u) == effect._while for u in subjects
    )


def _comes_with_its_cause(effect: rules.Aim | rules.Repeat, scripts: list[Guarded]) -> bool:
    cause = effect.action if isinstance(effect, rules.Aim) else effect.event
    asked = [c for each in scripts if each._written == cause for c in vars(each)["only"]]
    return all(condition in asked for condition in effect._while)
