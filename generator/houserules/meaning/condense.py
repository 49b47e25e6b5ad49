"""Undoes the idioms that the engine forces on map makers, so that rules read as players know them.

This loses detail, such as the moment of a trigger that only others fire. Compare rules as they
were read; condense them to tell them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from houserules.meaning.conditions import (
    ALWAYS,
    NEVER,
    Condition,
    Force,
    Present,
    Ref,
    Whose,
    all_of,
    conjuncts,
)
from houserules.meaning.effects import (
    Defect,
    Effect,
    FireTrigger,
    ForEachPower,
    Put,
    Rewrite,
    Take,
    Then,
)
from houserules.meaning.rules import Rule, Rulebook, RuleKind

_MOST_EFFECTS = 40
_DEEPEST_CALL = 3
_CHOSEN = ("the power chosen",)


class Condenser:
    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._callers: dict[Ref, list[Rule]] = {}
        self._rewritten: dict[Ref, set[str]] = {}
        for rule in book.rules:
            for effect in rule.effects:
                if isinstance(effect, FireTrigger):
                    self._callers.setdefault(effect.trigger, []).append(rule)
                elif isinstance(effect, Rewrite):
                    self._rewritten.setdefault(effect.rule, set()).add(effect.option)
        self._sizes: dict[tuple[Ref, int], int] = {}

    def condensed(self, rules: Iterable[Rule]) -> list[Rule]:
        """Calls are written out, and a trigger that only others fire is left out."""
        return _ladders([_lifted(self._inlined(r)) for r in rules if not self._only_called(r)])

    def _only_called(self, rule: Rule) -> bool:
        ref = rule.terms.ref
        called = ref is not None and ref in self._callers and self._is_inlined(ref)
        steps = [moment.step for moment in rule.terms.moments]
        untimely = bool(steps) and self._book.steps.isdisjoint(steps)
        return called and (untimely or NEVER in conjuncts(rule.terms.condition))

    def _is_inlined(self, ref: Ref) -> bool:
        return self._size(ref, _DEEPEST_CALL) <= _MOST_EFFECTS

    def _size(self, ref: Ref, depth: int) -> int:
        """How many effects it comes to; too many for a loop or a long chain."""
        rule = self._book.by_ref.get(ref)
        if rule is None or depth == 0 or ref in self._rewritten:
            return _MOST_EFFECTS + 1
        if (ref, depth) not in self._sizes:
            self._sizes[ref, depth] = sum(
                self._size(effect.trigger, depth - 1) if isinstance(effect, FireTrigger) else 1
                for effect in rule.effects
            )
        return self._sizes[ref, depth]

    def _inlined(self, rule: Rule) -> Rule:
        if not (rule.terms.ref or {FireTrigger, Take}.intersection(map(type, rule.effects))):
            return rule
        terms, sources = rule.terms, list(rule.sources)
        effects: list[Effect] = []
        for effect in rule.effects:
            if isinstance(effect, FireTrigger) and self._is_inlined(effect.trigger):
                called = self._inlined(self._book.by_ref[effect.trigger])
                sources += called.sources
                effects += self._call(effect, called, rule)
            else:
                effects.append(effect)
        if terms.ref and "players" in self._rewritten.get(terms.ref, ()):
            effects = [
                replace(e, powers=_CHOSEN) if isinstance(e, ForEachPower) else e for e in effects
            ]
        if terms.kind is RuleKind.TRIGGER and terms.ref and self._is_inlined(terms.ref):
            terms = terms._replace(ref=None)
        return Rule(terms, _with_defections(effects), tuple(sources))

    def _call(self, fire: FireTrigger, called: Rule, caller: Rule) -> tuple[Effect, ...]:
        condition = called.terms.condition if fire.needs_condition else ALWAYS
        chance = called.terms.chance if fire.rolls else None
        uses = called.terms.uses if fire.needs_use and fire.spends_use else None
        if uses is not None and uses == caller.terms.uses and len(self._callers[fire.trigger]) == 1:
            uses = None
        if (condition, chance, uses, fire.times) == (ALWAYS, None, None, 1):
            return called.effects
        return (Then(called.effects, condition, chance, uses, fire.times),)


def _lifted(rule: Rule) -> Rule:
    """A trigger that only fires another is that other, at its own moment."""
    terms = rule.terms
    match rule.effects:
        case [Then(effects, condition, chance, None, 1)] if not (
            terms.offer or terms.chance or terms.per or terms.uses is not None
        ):
            terms = terms._replace(condition=all_of((terms.condition, condition)), chance=chance)
            return _lifted(Rule(terms, effects, rule.sources))
    return rule


def _with_defections(effects: list[Effect]) -> tuple[Effect, ...]:
    if len(effects) < 2:
        return tuple(effects)
    taken = {(e.place, e.unit, e.amount): e for e in effects if isinstance(e, Take)}
    for put in [effect for effect in effects if isinstance(effect, Put)] if taken else ():
        take = taken.get(key := (put.place, put.unit, put.amount))
        if take and len(take.powers) == len(put.powers) == 1 and take.powers != put.powers:
            effects[effects.index(put)] = Defect(take.powers[0], put.powers[0], *key)
            effects.remove(taken.pop(key))
    return tuple(effects)


def _thresholds(rule: Rule) -> Iterator[Present]:
    """Tests for so many units of one kind in one place."""
    if rule.terms.kind is RuleKind.TRIGGER and not rule.terms.per:
        for part in conjuncts(rule.terms.condition):
            if isinstance(part, Present) and len(part.forces) == len(part.places.names) == 1:
                yield part


def _ladders(rules: list[Rule]) -> list[Rule]:
    """The engine cannot count units, so a map repeats a trigger for one, for two, for three."""
    ladders: dict[tuple[object, Present], dict[int, int]] = {}
    repeats = Counter(rule.effects for rule in rules)
    for position, rule in enumerate(rules):
        repeated = repeats[rule.effects] > 1 or Defect in map(type, rule.effects)
        for test in _thresholds(rule) if repeated else ():
            units, number = test.forces[0]
            rest = conjuncts(rule.terms.condition) - {test}
            alike = rule.terms._replace(condition=ALWAYS), rest, rule.effects
            first = replace(test, forces=(Force(units, 1),))
            ladders.setdefault((alike, first), {}).setdefault(number, position)
    result: dict[int, Rule | None] = dict(enumerate(rules))
    for (_, test), rungs in sorted(ladders.items(), key=lambda ladder: -len(ladder[1])):
        untouched = all(result[position] is rules[position] for position in rungs.values())
        whole = untouched and rungs.keys() == set(range(1, len(rungs) + 1))
        if whole and (joined := _ladder([rules[rungs[n]] for n in sorted(rungs)], test)):
            result |= dict.fromkeys(rungs.values())
            result[rungs[1]] = joined
    return [rule for rule in result.values() if rule]


def _ladder(rungs: list[Rule], test: Present) -> Rule | None:
    terms, effects, _ = rungs[0]
    rest: Condition = all_of(conjuncts(terms.condition) - {test})
    sources = tuple(dict.fromkeys(source for rung in rungs for source in rung.sources))
    match effects:
        case [Defect(old, _, place, unit, 1) as defect] if test == Present(
            (old,), Whose.OWN, test.places._replace(names=(place,)), (Force((unit,), 1),)
        ):
            effects = (replace(defect, amount=len(rungs)),)
            return Rule(terms._replace(condition=rest), effects, sources)
    if len(rungs) == 1:
        return None
    each = replace(test, forces=(test.forces[0]._replace(number=len(rungs)),))
    return Rule(terms._replace(condition=rest, per=frozenset((each,))), effects, sources)
