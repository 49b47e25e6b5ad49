"""A rule: when it applies, what it asks and what it does."""

from collections.abc import Hashable, Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from houserules.game import AttachmentKey
from houserules.meaning.conditions import ALWAYS, Condition, Names, Ref, can_hold
from houserules.meaning.effects import Chance, Effect


class RuleKind(StrEnum):
    TRIGGER = "trigger"
    OBJECTIVE = "objective"
    ACTION = "action"
    POLITICAL_ACTION = "political action"
    SUPPORT = "support"
    FLAG = "flag"
    """Its condition is how it starts: `ALWAYS` for on, `NEVER` for off."""
    CONDITION = "condition"
    """With a `ref`, what a `Named` condition stands for. Without, one that nothing uses."""


class Timing(NamedTuple):
    timing: str
    """`before` or `after`."""
    step: str


class ActionTerms(NamedTuple):
    """The terms on which a player can take an action."""

    text: str
    """A key of `actionstext.properties` or `politicstext.properties`."""
    costs: tuple[tuple[str, int], ...]
    attempts: int
    accepted_by: Names


class Terms(NamedTuple):
    """All of a rule but its effects."""

    kind: RuleKind
    power: str = ""
    """In whose turn it applies. Empty where that makes no difference."""
    moments: tuple[Timing, ...] = ()
    """Without any, each effect happens at its usual point in the power's turn."""
    condition: Condition = ALWAYS
    per: frozenset[Condition] = frozenset()
    """The effects repeat for each place in which these hold. A `Present` that is not for each
    place repeats them for each unit, up to its number."""
    uses: int | None = None
    chance: Chance | None = None
    offer: ActionTerms | None = None
    ref: Ref | None = None
    """How other rules know it, if they do."""
    ignored: bool = False
    """The engine finds actions and supports by how their names begin, and this one's is wrong."""


class Rule(NamedTuple):
    """Two rules with the same terms and effects play alike."""

    terms: Terms
    effects: tuple[Effect, ...]
    sources: tuple[AttachmentKey, ...]
    """The attachments that it was read from, without the conditions that they name."""

    @property
    def is_idle(self) -> bool:
        """Whether it plainly has no effect in play."""
        terms = self.terms
        if terms.ref:
            return False
        return terms.ignored or not self.effects or not can_hold(terms.condition)


class Rulebook(NamedTuple):
    rules: list[Rule]
    """In file order."""
    by_ref: Mapping[Ref, Rule]
    meanings: Mapping[AttachmentKey, Hashable]
    """What each attachment says by itself, to be compared for equality."""
    conditions_of: Mapping[AttachmentKey, list[AttachmentKey]]
    """The conditions that each attachment names."""
    refs_of: Mapping[AttachmentKey, list[Ref]]
    """The references in each attachment's own options."""
    steps: frozenset[str]
    """The game's. A trigger for a step that it lacks runs only when another fires it."""

    def attachments(self, sources: Iterable[AttachmentKey]) -> set[AttachmentKey]:
        """These attachments, and every condition that they rest on."""
        found, pending = set[AttachmentKey](), list(sources)
        while pending:
            if (key := pending.pop()) not in found:
                found.add(key)
                pending += self.conditions_of.get(key, ())
        return found
