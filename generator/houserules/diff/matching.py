"""Sets two lists of rules against each other by what they do, however they are cut up."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from houserules.game import AttachmentKey
from houserules.meaning import effects as do
from houserules.meaning.effects import Effect
from houserules.meaning.rules import Rule, RuleKind, Terms, Timing

_Moments = tuple[Timing, ...]
_Lane = list[tuple[list[Effect], Rule]]
"""Effects that bear on one thing: each rule's own in their order, with the rule."""


def unmatched(old: Sequence[Rule], new: Sequence[Rule]) -> tuple[list[Rule], list[Rule]]:
    """What each side does that the other does not, with what happens together as one rule."""
    before, after = _by_terms(_without(old, new)), _by_terms(_without(new, old))
    left: tuple[list[Rule], list[Rule]] = [], []
    for key in before | after:
        sides = before.get(key, []), after.get(key, [])
        terms, divisible, _ = key
        if not divisible:
            rests = _unmatched_wholes(*sides) if all(sides) else sides
        elif all(sides):
            rests = _unmatched_effects(terms, *sides)
        else:
            rests = _together(sides[0]), _together(sides[1])
        for rules, rest in zip(left, rests, strict=True):
            rules += rest
    return left


def _without(rules: Sequence[Rule], others: Sequence[Rule]) -> list[Rule]:
    """Those that have no twin. Of several alike, the twin is the one with the same name."""
    named = {rule.sources: rule for rule in others}
    rest = [rule for rule in rules if named.get(rule.sources) != rule]
    kept = {rule.sources for rule in rules}.difference(rule.sources for rule in rest)
    twins = Counter(rule[:2] for rule in others if rule.sources not in kept)
    result = []
    for rule in rest:
        if twins.get(meaning := rule[:2]):
            twins[meaning] -= 1
        else:
            result.append(rule)
    return result


def _by_terms(rules: list[Rule]) -> dict[tuple[Terms, bool, Hashable], list[Rule]]:
    """Rules under one key can trade effects without a change in play, if the key says so."""
    groups: dict[tuple[Terms, bool, Hashable], list[Rule]] = {}
    for rule in rules:
        terms, kinds = rule.terms, None
        # One roll for two effects is not a roll for each, and a call reaches only one trigger.
        divisible = terms.kind in (RuleKind.TRIGGER, RuleKind.OBJECTIVE) and bool(rule.effects)
        divisible = divisible and terms.chance is None and terms.ref is None
        if divisible and terms.uses is None:
            terms = terms._replace(moments=())
        elif divisible and not terms.moments:
            # Each kind of effect has its own point in the turn, and the first one spends the use.
            kinds = frozenset(map(type, rule.effects))
        groups.setdefault((terms, divisible, kinds), []).append(rule)
    return groups


def _together(rules: list[Rule]) -> list[Rule]:
    groups: dict[_Moments, list[Rule]] = {}
    for rule in rules:
        groups.setdefault(rule.terms.moments, []).append(rule)
    return [
        Rule(group[0].terms, tuple(e for rule in group for e in rule.effects), _sources(group))
        if group[1:]
        else group[0]
        for group in groups.values()
    ]


def _unmatched_wholes(old: list[Rule], new: list[Rule]) -> tuple[list[Rule], list[Rule]]:
    """These match only as a whole, though the order of unrelated effects has no say."""

    def outcome(rule: Rule) -> Hashable:
        return frozenset((key, _outcome(lane)) for key, lane in _lanes([rule]).items())

    waiting: dict[Hashable, list[Rule]] = {}
    for rule in old:
        waiting.setdefault(outcome(rule), []).append(rule)
    came = [rule for rule in new if not ((twins := waiting.get(outcome(rule))) and twins.pop())]
    return [rule for rules in waiting.values() for rule in rules], came


def _unmatched_effects(
    terms: Terms, old: list[Rule], new: list[Rule]
) -> tuple[list[Rule], list[Rule]]:
    before, after = _lanes(old), _lanes(new)
    differing = [
        key for key in before | after if not _same(before.get(key, []), after.get(key, []))
    ]

    def rest(lanes: dict[tuple[_Moments, Hashable], _Lane]) -> list[Rule]:
        by_moment: dict[_Moments, _Lane] = {}
        for key in differing:
            if key in lanes:
                by_moment.setdefault(key[0], []).extend(lanes[key])
        by_effects: dict[tuple[Effect, ...], tuple[list[Timing], list[Rule]]] = {}
        for moments, lane in by_moment.items():
            effects = tuple(effect for effects, _ in lane for effect in effects)
            all_moments, rules = by_effects.setdefault(effects, ([], []))
            all_moments += moments
            rules += (rule for _, rule in lane)
        return [
            Rule(terms._replace(moments=tuple(sorted(moments))), effects, _sources(rules))
            for effects, (moments, rules) in by_effects.items()
        ]

    return rest(before), rest(after)


def _lanes(rules: list[Rule]) -> dict[tuple[_Moments, Hashable], _Lane]:
    lanes: dict[tuple[_Moments, Hashable], _Lane] = {}
    for rule in rules:
        whole_board = any(
            isinstance(e, do.ChangeOwner) and e.place == do.EVERY for e in rule.effects
        )
        own: dict[Hashable, list[Effect]] = {}
        for piece in (piece for effect in rule.effects for piece in _pieces(effect)):
            own.setdefault(_lane_of(piece, whole_board), []).append(piece)
        moments = rule.terms.moments
        occasions = [(m,) for m in moments] if moments and rule.terms.uses is None else [moments]
        for occasion in occasions:
            for key, effects in own.items():
                lanes.setdefault((occasion, key), []).append((effects, rule))
    return lanes


def _pieces(effect: Effect) -> Iterator[Effect]:
    """The effect for each power or target by itself."""
    if isinstance(effect, do.SetOption) and effect.targets[1:]:
        yield from (replace(effect, targets=(target,)) for target in effect.targets)
    elif isinstance(effect, do.ForEachPower) and effect.powers[1:]:
        yield from (replace(effect, powers=(power,)) for power in effect.powers)
    else:
        yield effect


def _lane_of(effect: Effect, whole_board: bool) -> Hashable:
    """Equal for effects that add up, or whose order counts."""
    match effect:
        case do.Pay() | do.Put() | do.Take() | do.Give() | do.Defect():
            return do.without_amount(effect)
        case do.ChangeOwner(place):
            return do.ChangeOwner, whole_board or place
        case do.ChangeRelationship(first, second):
            return frozenset((first, second))
        case do.SetOption(targets, kind, attachment, option):
            return targets, kind, attachment, option
        case do.Rewrite(rule, _, option):
            return rule, option
        case do.SetFlag(flag):
            return flag
        case do.OfferTechnology(powers, category):
            return powers, category
        case do.OfferPurchase(purchase_list):
            return purchase_list
        case do.FireTrigger() | do.Then():
            return do.FireTrigger
    return effect


def _outcome(lane: _Lane) -> Hashable:
    effects = [effect for effects, _ in lane for effect in effects]
    amounts = [effect.amount for effect in effects if isinstance(effect, do.Counted)]
    if amounts:
        return sum(amounts)
    return frozenset(Counter(tuple(effects) for effects, _ in lane).items())


def _same(old: _Lane, new: _Lane) -> bool:
    if not (old and new):
        return False
    if _outcome(old) == _outcome(new):
        return True
    # Split over triggers, additions to a list still all happen, unless one undoes another.
    before, after = ([effect for effects, _ in lane for effect in effects] for lane in (old, new))
    offers = [e for e in before if isinstance(e, do.OfferPurchase | do.OfferTechnology)]
    distinct = len({replace(offer, offered=True) for offer in offers}) == len(before)
    return distinct and len(old) != len(new) and Counter(before) == Counter(after)


def _sources(rules: list[Rule]) -> tuple[AttachmentKey, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(rule.sources for rule in rules)))
