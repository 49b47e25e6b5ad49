"""Which triggers, conditions, actions and supports make one clause, and what it says."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from houserules.extract.findings import Topic, grouped
from houserules.game import Attachment, AttachmentKey, Game
from houserules.meaning.condense import Condenser
from houserules.meaning.conditions import OptionOn, conjuncts
from houserules.meaning.reading import read_rules
from houserules.meaning.rules import Rule, RuleKind
from houserules.meaning.words.families import fold
from houserules.meaning.words.narrator import Narrator, is_income
from houserules.meaning.words.speaker import Speaker, spaced, title
from houserules.wording import spoken

_MOST_TOLD = 200
"""A subject with more rules than this is one clause, in which they make long loops."""
_MOST_CLAUSES = 12
_LONGEST_SENTENCE = 450


class Wording(NamedTuple):
    topic: Topic
    sentence: str


class About(NamedTuple):
    topic: Topic
    words: str
    """As in "12 rules …"."""
    keyword: str = ""
    """With no words, what its rules have in their names."""


def rule_wordings(written: Sequence[Attachment], variant: Game) -> dict[AttachmentKey, Wording]:
    """For these attachments of the variant. A condition goes with the first rule that tests it."""
    book, waiting = read_rules(variant), {attachment.key for attachment in written}
    condenser, narrator, speaker = Condenser(book), Narrator(variant), Speaker(variant)
    found: dict[AttachmentKey, Wording] = {}

    def unclaimed(rules: Iterable[Rule]) -> set[AttachmentKey]:
        return waiting & book.attachments(key for rule in rules for key in rule.sources)

    def claim(rules: Iterable[Rule], topic: Topic, sentence: str) -> None:
        found.update(dict.fromkeys(keys := unclaimed(rules), Wording(topic, sentence)))
        waiting.difference_update(keys)

    touched = [rule for rule in book.rules if unclaimed([rule])]
    touched.sort(key=lambda rule: rule.terms.kind in (RuleKind.FLAG, RuleKind.CONDITION))
    powers = {word.casefold() for power in variant.players for word in spaced(power).split()}
    for (topic, words, _), own in grouped((next(_subjects(r, powers)), r) for r in touched).items():
        own = [rule for rule in own if unclaimed([rule])]
        condensed = condenser.condensed(own) if len(own) <= _MOST_TOLD else []
        families = fold([narrator.tell(rule).phrase for rule in condensed])
        for family in families if len(families) <= _MOST_CLAUSES else ():
            if len(sentence := family.text(speaker)) <= _LONGEST_SENTENCE:
                claim((condensed[at] for at in family.members), topic, sentence)
        if rest := [rule for rule in own if unclaimed([rule])]:
            example = f"“{title(rest[0].sources[0].name)}”"
            some = f"{len(rest)} rules {words or 'of its own'}, such as"
            told = f"{some if rest[1:] else 'its own rule'} {example}"
            claim(rest, topic, f"The variant has {told}.")
    return found


def _subjects(rule: Rule, powers: set[str]) -> Iterator[About]:
    """The best first: its kind, the tick-box that it needs, or the first word of its name."""
    kind, whose = rule.terms.kind, f"the {spoken(rule.sources[0].target)}"
    if kind is RuleKind.SUPPORT:
        yield About(Topic.SUPPORTS, f"for the support that {whose} gives")
    if kind is RuleKind.OBJECTIVE or is_income(rule):
        yield About(Topic.OBJECTIVES, f"for the income of {whose}")
    if kind is RuleKind.POLITICAL_ACTION:
        yield About(Topic.POLITICS, f"for the politics of {whose}")
    boxes = (part.name for part in conjuncts(rule.terms.condition) if isinstance(part, OptionOn))
    yield from (About(Topic.EVENTS, f"for the option “{name}”") for name in sorted(boxes))
    for word in title(rule.sources[0].name).split():
        if word.isalpha() and len(word) > 2 and word.casefold() not in powers:
            yield About(Topic.EVENTS, "", word.casefold())
    yield About(Topic.EVENTS, f"for {whose}")
