"""Gathers the rules that work together, so that what they share is said once."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from houserules.meaning.conditions import (
    ALWAYS,
    NEVER,
    Condition,
    Flag,
    Holds,
    Not,
    Places,
    Present,
    all_of,
    conjuncts,
)
from houserules.meaning.effects import SetFlag
from houserules.meaning.rules import Rule, RuleKind
from houserules.meaning.words.families import Family, fold
from houserules.meaning.words.narrator import Narrator
from houserules.meaning.words.speaker import Speaker

_LONG_TERMS = 3
"""Fewer conditions than this are as quickly repeated as referred to."""
_MOST_FAMILIES = 12


class Paragraph(NamedTuple):
    members: list[int]
    """The positions of its rules. Those of its first sentence come first."""
    opening: Family
    text: str


def paragraphs(
    rules: Sequence[Rule], families: Sequence[Family], narrator: Narrator, speaker: Speaker
) -> Iterator[Paragraph]:
    """`families` are the folded sentences of `rules`."""
    followers = _followers(rules, families)
    following = {each for some in followers.values() for each in some}
    leaders = [n for n in range(len(families)) if n not in following]
    links = {
        n: [
            link
            for own in (n, *followers.get(n, ()))
            for member in families[own].members
            for link in _links(rules[member])
        ]
        for n in leaders
    }
    for group in _connected(links):
        # What a switch is for comes before what works it.
        group.sort(key=lambda n: (_only_switches(rules[families[n].members[0]]), n))
        members, sentences = [], []
        for n in group:
            rest = [member for each in followers.get(n, ()) for member in families[each].members]
            members += [*families[n].members, *rest]
            sentences.append(families[n].text(speaker))
            leader = rules[families[n].members[0]]
            sentences += _on_the_same_terms(leader, [rules[m] for m in rest], narrator, speaker)
        yield Paragraph(members, families[group[0]], " ".join(sentences))


def _followers(rules: Sequence[Rule], families: Sequence[Family]) -> dict[int, list[int]]:
    """For a lone rule, the families that happen with it and ask all that it asks."""
    shared = [
        frozenset.intersection(*(_demands(rules[member]) for member in family.members))
        for family in families
    ]
    asking: dict[Hashable, list[int]] = {}
    for n, demands in enumerate(shared):
        for demand in demands:
            asking.setdefault(demand, []).append(n)
    found: dict[int, list[int]] = {}
    taken = set[int]()
    for n in sorted(range(len(families)), key=lambda n: len(shared[n])):
        first, *others = families[n].members
        if n in taken or others or not _can_lead(rules[first]):
            continue
        candidates = min((asking[demand] for demand in shared[n]), key=len)
        taken.add(n)
        found[n] = [m for m in candidates if m not in taken and shared[n] <= shared[m]]
        taken.update(found[n])
    return found


def _can_lead(rule: Rule) -> bool:
    terms = rule.terms
    plain = not (terms.chance or terms.per or terms.ref or terms.offer)
    return plain and len(conjuncts(terms.condition)) >= _LONG_TERMS


def _demands(rule: Rule) -> frozenset[Hashable]:
    return frozenset((rule.terms._replace(condition=ALWAYS), *_tests(rule.terms.condition)))


def _tests(condition: Condition) -> Iterator[Condition]:
    """All that must hold, place by place."""
    for part in conjuncts(condition):
        match part:
            case Holds(places=places) | Present(places=places) if places.is_every:
                yield from (replace(part, places=Places((name,))) for name in places.names)
            case Not(Holds(places=places) | Present(places=places) as test) if places.is_any:
                yield from (Not(replace(test, places=Places((name,)))) for name in places.names)
            case _:
                yield part


def _on_the_same_terms(
    leader: Rule, rules: list[Rule], narrator: Narrator, speaker: Speaker
) -> list[str]:
    if not rules:
        return []
    said, asked = narrator.tell(leader).opening, set(_tests(leader.terms.condition))
    phrases = []
    for rule in rules:
        rest = all_of(test for test in _tests(rule.terms.condition) if test not in asked)
        sentence = narrator.tell(rule._replace(terms=rule.terms._replace(condition=rest)))
        opening = tuple(part for part in sentence.opening if part not in said)
        phrases.append(sentence._replace(opening=opening).phrase)
    return [family.text(speaker, lead="On the same terms, ") for family in fold(phrases)]


def _links(rule: Rule) -> Iterator[Hashable]:
    """Rules belong together if they ask the same, or share a switch."""
    terms = rule.terms
    if terms.kind is RuleKind.FLAG:
        yield terms.ref
        return
    if terms.condition not in (ALWAYS, NEVER):
        yield terms.condition
    yield from (effect.flag for effect in rule.effects if isinstance(effect, SetFlag))
    for part in conjuncts(terms.condition):
        if isinstance(test := part.part if isinstance(part, Not) else part, Flag):
            yield test.ref


def _only_switches(rule: Rule) -> tuple[bool, bool]:
    return all(isinstance(effect, SetFlag) for effect in rule.effects), bool(rule.effects)


def _connected(links: dict[int, list[Hashable]]) -> Iterator[list[int]]:
    """The groups that links join. One that is too large to read as a whole stays apart."""
    users: dict[Hashable, list[int]] = {}
    for n, own in links.items():
        for link in own:
            users.setdefault(link, []).append(n)
    seen = set[int]()
    for start in links:
        if start in seen:
            continue
        group = [start]
        seen.add(start)
        for n in group:
            for link in links[n]:
                group += (fresh := sorted(set(users.pop(link, ())) - seen))
                seen.update(fresh)
        yield from [group] if len(group) <= _MOST_FAMILIES else ([n] for n in sorted(group))
