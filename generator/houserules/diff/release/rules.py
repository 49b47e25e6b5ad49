"""Triggers, objectives, actions and supports: each new, changed or gone rule as one sentence."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.matching import unmatched
from houserules.diff.release.entry import LEADS, Bullet
from houserules.diff.rule_changes import RuleChanges, sources
from houserules.diff.side import ComparedGame
from houserules.game import AttachmentKey
from houserules.meaning.condense import Condenser
from houserules.meaning.effects import (
    ChangeRelationship,
    FireTrigger,
    Rewrite,
    SetFlag,
    Tell,
    Then,
    Win,
)
from houserules.meaning.rules import Rule, RuleKind
from houserules.meaning.words.families import fold
from houserules.meaning.words.narrator import Narrator, is_income
from houserules.meaning.words.paragraphs import Paragraph, paragraphs
from houserules.meaning.words.phrase import Noun, Phrase, chain, phrase, text
from houserules.meaning.words.sentence import Sentence
from houserules.meaning.words.speaker import Speaker, spaced, title
from houserules.wording import counted, listed

BONUS, OBJECTIVE, EVENT, ACTION = "combat bonus", "objective", "event", "action"
POLITICS, VICTORY, CONDITION = "political rule", "victory condition", "condition"
IDLE = "idle rule"

_LONGEST_TITLE = 5
_FEW_IDLE_RULES = 2
_FEW_EFFECTS = 3
_FEW_EVENTS = 4
_LOOSE_ENDS = ("the", "by", "of", "in", "to", "with", "and", "or")


class _Told(NamedTuple):
    rule: Rule
    sentence: Sentence
    phrase: Phrase


class _Item(NamedTuple):
    action: str
    phrase: Phrase
    rule: Rule
    attachments: tuple[AttachmentKey, ...]
    is_idle: bool


class RuleNotes:
    def __init__(
        self,
        changes: RuleChanges,
        old: ComparedGame,
        new: ComparedGame,
        speakers: tuple[Speaker, Speaker],
    ) -> None:
        self._changes, self._speakers = changes, speakers
        self._texts = before, after = old.texts(), new.texts()
        self._narrators = Narrator(old.game, before), Narrator(new.game, after.over(before))
        self._bland = {OBJECTIVE} | {
            w.lower() for s in (old, new) for p in s.game.players for w in spaced(p).split()
        }
        self._positions = {
            key: n for side in (old, new) for n, key in enumerate(side.game.attachments)
        }

    def entries(
        self, clause_of: Callable[[AttachmentKey], str], left_out: set[str]
    ) -> dict[str, list[Bullet]]:
        """By the clause that generated them, or the empty string. Some clauses need no telling."""
        changed = {
            key
            for key in sources(self._changes.went + self._changes.came)
            if clause_of(key) not in left_out
        }
        groups: dict[tuple[str, str, str], list[_Item]] = {}
        for item in self._items(changed):
            # One trigger may fire those of several clauses, of which some have not changed.
            keys = sorted(item.attachments, key=lambda key: key not in changed)
            if (clause := next(filter(None, map(clause_of, keys)), "")) in left_out:
                continue
            noun = IDLE if item.is_idle else _noun(item.rule)
            groups.setdefault((clause, noun, item.action), []).append(item)
        found: dict[str, list[Bullet]] = {}
        for (clause, noun, _), items in groups.items():
            items.sort(key=lambda item: self._positions[item.attachments[0]])
            few = noun != IDLE or len(items) <= _FEW_IDLE_RULES
            told = self._folded(items, noun, titled=not clause) if few else [_idle(items)]
            found.setdefault(clause, []).extend(told)
        return found

    def _items(self, changed: set[AttachmentKey]) -> Iterator[_Item]:
        if not changed:
            return
        books = self._changes.old_book, self._changes.new_book
        condensed = unmatched(*(Condenser(book).condensed(book.rules) for book in books))
        # Condensed, a rule has several sources, and a change to one of them is a change to it.
        wider = sources(
            [r for rules in condensed for r in rules if not changed.isdisjoint(r.sources)]
        )
        old, new = ([r for r in rules if not wider.isdisjoint(r.sources)] for rules in condensed)
        yield from self._compared(old, new)
        # Condensing drops detail. A change in nothing else is told from the rules as they stand.
        untold = changed - wider
        as_read = self._changes.went, self._changes.came
        yield from self._compared(
            *([r for r in rules if untold.issuperset(r.sources)] for rules in as_read)
        )

    def _compared(self, went: list[Rule], came: list[Rule]) -> Iterator[_Item]:
        old, new = (
            [_Told(rule, said := narrator.tell(rule), said.phrase) for rule in rules]
            for narrator, rules in zip(self._narrators, (went, came), strict=True)
        )
        for before, after in _pairs(old, new):
            keys = tuple(dict.fromkeys(after.rule.sources + before.rule.sources))
            idle = before.rule.is_idle and after.rule.is_idle
            yield _Item(CHANGED, self._revision(before.rule, after.rule), after.rule, keys, idle)
        for action, told in ((ADDED, new), (REMOVED, old)):
            yield from (
                _Item(action, said, rule, rule.sources, rule.is_idle) for rule, _, said in told
            )

    def _revision(self, old: Rule, new: Rule) -> Phrase:
        """Both are worded with the new game's texts and names, so that only the rule can differ."""
        kept = set(old.effects) & set(new.effects)
        if abridged := len(kept) > _FEW_EFFECTS:
            if kept == set(old.effects) == set(new.effects):
                kept.remove(new.effects[0])
            old, new = (
                rule._replace(effects=tuple(e for e in rule.effects if e not in kept))
                for rule in (old, new)
            )
        before, after = map(self._narrators[1].tell, (old, new))
        if abridged:
            before, after = (
                said._replace(
                    effects=(*(said.effects if rule.effects else ()), phrase("the rest as before"))
                )
                for said, rule in ((before, old), (after, new))
            )
        if new.terms == old.terms and new.terms.offer and new.effects != old.effects:
            # The player knows the action by its button, and its terms are as they were.
            before, after = (self._narrators[1].on_choosing(new, each) for each in (before, after))
        said = after.against(before).phrase
        return chain(said, " (changed in a detail)") if after == before else said

    def _folded(self, items: list[_Item], noun: str, *, titled: bool) -> Iterator[Bullet]:
        action = items[0].action
        for positions, family, words in self._paragraphs(items, noun):
            members = [items[member] for member in sorted(positions)]
            keys = [key for item in members for key in item.attachments]
            heading = self._heading([items[n] for n in sorted(family.members)]) if titled else ""
            lead = (f"{heading} is gone" if heading else "Gone") if action == REMOVED else heading
            words = f"{lead}: {words}" if lead else words
            phrases = [item.phrase for item in members] if members[1:] else []
            if not members[1:] and (own := self._texts[action != REMOVED].objective(keys[0])):
                # A map's text can be out of date, so it never stands in for the sentence.
                if action == ADDED:
                    words += f" (“{own}”)"
                else:
                    phrases.append(phrase("the map's text: “{}”", text(own)))
            names = [heading] if heading and not members[1:] else []
            numbers = (
                slot for slot in family.phrase.slots if slot.noun in (Noun.NUMBER, Noun.FORCE)
            )
            changes_a_number = any(slot.was for slot in numbers)
            is_plain = all(_is_plain(item.rule) for item in members)
            yield Bullet(action, words, noun, names, (), keys, phrases, changes_a_number, is_plain)

    def _paragraphs(self, items: list[_Item], noun: str) -> Iterator[Paragraph]:
        action = items[0].action
        narrator, speaker = self._narrators[action != REMOVED], self._speakers[action != REMOVED]
        families = fold([item.phrase for item in items])
        if noun == EVENT and action != CHANGED and len(families) > _FEW_EVENTS:
            return paragraphs([item.rule for item in items], families, narrator, speaker)
        return (Paragraph(each.members, each, each.text(speaker)) for each in families)

    def _heading(self, members: list[_Item]) -> str:
        """The words that the map maker put in all of their names."""
        terms = members[0].rule.terms
        if terms.kind not in (RuleKind.TRIGGER, RuleKind.OBJECTIVE) or terms.ref:
            return ""
        first, *others = (_words(key.name) for item in members for key in item.rule.sources)
        shared = set(first).intersection(*others)
        runs = (list(run) for is_shared, run in groupby(first, shared.__contains__) if is_shared)
        words = max(runs, key=len, default=[])
        if is_income(members[0].rule):  # The sentence starts with the power.
            own = spaced(terms.power).split()
            words = words[len(own) :] if words[: len(own)] == own else words
        words = words[:-1] if words and words[-1].lower() in _LOOSE_ENDS else words
        telling = [word for word in words if word.lower() not in self._bland and len(word) > 3]
        return " ".join(words) if telling and len(words) <= _LONGEST_TITLE else ""


def _words(name: str) -> list[str]:
    """Without the numbers by which maps tell their attachments apart."""
    return [word for each in title(name).split() if (word := each.rstrip("0123456789"))]


def _idle(items: list[_Item]) -> Bullet:
    action, keys = items[0].action, [key for item in items for key in item.attachments]
    unused = sum(item.rule.terms.kind is RuleKind.CONDITION for item in items)
    counts = (
        (unused, "condition", "that no rule uses"),
        (len(items) - unused, "rule", "that can never apply, or do nothing"),
    )
    said = listed(f"{counted(count, noun)} {which}" for count, noun, which in counts if count)
    lead = LEADS[action]
    return Bullet(
        action,
        f"{lead}, with no effect in play: {said}.",
        IDLE,
        (),
        (),
        keys,
        [i.phrase for i in items],
    )


def _is_plain(rule: Rule) -> bool:
    machinery = any(
        isinstance(each, FireTrigger | Rewrite | SetFlag | Then) for each in rule.effects
    )
    return not (machinery or rule.terms.ref)


def _noun(rule: Rule) -> str:
    kind, kinds = rule.terms.kind, set(map(type, rule.effects)) - {Tell}
    if kind is RuleKind.SUPPORT:
        return BONUS
    if kind is RuleKind.CONDITION:
        return CONDITION
    if Win in kinds:
        return VICTORY
    if kind is RuleKind.POLITICAL_ACTION or kinds == {ChangeRelationship}:
        return POLITICS
    return ACTION if kind is RuleKind.ACTION else OBJECTIVE if is_income(rule) else EVENT


def _pairs(old: list[_Told], new: list[_Told]) -> Iterator[tuple[_Told, _Told]]:
    """Takes out of both lists the rules that are versions of each other, the surest first."""
    for likenesses in (_name_and_shape, _shape, _names, _title, _effects_and_a_condition):
        if not (old and new):
            return
        waiting: dict[Hashable, list[int]] = {}
        for position, told in reversed(list(enumerate(old))):
            for likeness in likenesses(told):
                waiting.setdefault(likeness, []).append(position)
        left: Mapping[int, _Told] = dict(enumerate(old))
        taken, unpaired = set[int](), []
        for told in new:
            partners = (_next_free(waiting.get(each, []), taken) for each in likenesses(told))
            if (partner := next((p for p in partners if p is not None), None)) is None:
                unpaired.append(told)
            else:
                taken.add(partner)
                yield left[partner], told
        old[:], new[:] = [told for n, told in left.items() if n not in taken], unpaired


def _next_free(positions: list[int], taken: set[int]) -> int | None:
    while positions and positions[-1] in taken:
        positions.pop()
    return positions[-1] if positions else None


def _shape(told: _Told) -> list[Hashable]:
    """The sentence without its numbers."""
    template, slots = told.phrase
    words = (
        tuple(item.partition(":")[2] for item in slot.items)
        if slot.noun is Noun.FORCE
        else slot.items
        for slot in slots
        if slot.noun is not Noun.NUMBER
    )
    return [(template, *words)]


def _names(told: _Told) -> list[Hashable]:
    return [(key, told.rule.terms.kind) for key in told.rule.sources]


def _title(told: _Told) -> list[Hashable]:
    """Maps number their objectives, and renumber them."""
    terms, effects, sources = told.rule
    words = _words(sources[0].name)
    return [(terms.kind, terms.power, effects, *words)] if words[1:] else []


def _name_and_shape(told: _Told) -> list[Hashable]:
    return [(told.rule.sources[0], *_shape(told))]


def _effects_and_a_condition(told: _Told) -> list[Hashable]:
    opening, conditions, effects, *_ = told.sentence
    return [(opening, effects, each) for each in conditions] + [(conditions, effects)]
