"""Reads a game's attachments into rules."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache

from houserules.game import MONEY, Attachment, AttachmentKey, Game, vocabulary
from houserules.game.attachments import to_number
from houserules.meaning.conditions import (
    ALWAYS,
    NEVER,
    Condition,
    Flag,
    NamedCondition,
    Ref,
    Unknown,
    all_of,
    any_of,
    between,
    names,
    negated,
)
from houserules.meaning.effects import Chance, Effect, Pay
from houserules.meaning.reading.effects import effects_of, support_of
from houserules.meaning.reading.index import CONDITION, KINDS, Index, is_rule, ref_of
from houserules.meaning.reading.predicates import repeats, tests_of
from houserules.meaning.rules import ActionTerms, Rule, Rulebook, RuleKind, Terms, Timing

__all__ = ["is_rule", "read_rules"]

_LARGEST_CONDITION = 150
"""Conditions that share parts could double in size at each level, so large ones stay named."""
_DEEPEST_CONDITION = 40
_PREFIXES = {
    RuleKind.ACTION: "userActionAttachment",
    RuleKind.POLITICAL_ACTION: "politicalActionAttachment",
    RuleKind.SUPPORT: "supportAttachment",
}
_PROGRESS = ("usedThisRound", "attemptsLeftThisTurn")
"""Options that the engine keeps for itself during a turn, but that a game file can set."""


def read_rules(game: Game, rename: Callable[[Ref], Ref] = lambda ref: ref) -> Rulebook:
    """`rename` gives the name by which each flag, called trigger and the like is known."""
    return _Reader(game, rename).read()


class _Reader:
    def __init__(self, game: Game, rename: Callable[[Ref], Ref]) -> None:
        self._game = game
        self._index = Index(game, rename)
        self._conditions: dict[Attachment, Condition] = {}
        self._used_as: dict[Attachment, Condition] = {}
        self._sizes: dict[Attachment | str, int] = {}
        self._repeats: dict[Attachment | str, frozenset[Condition]] = {}
        self._open: set[Attachment] = set()
        self._conditions_of: dict[AttachmentKey, list[AttachmentKey]] = {}
        self._meanings: dict[AttachmentKey, Hashable] = {}

    def read(self) -> Rulebook:
        attachments = self._index.attachments
        for attachment in attachments:
            if attachment.kind == CONDITION:
                self._condition(attachment)
        others = {each: self._rule(each) for each in attachments if each.kind != CONDITION}
        used = {key for keys in self._conditions_of.values() for key in keys}
        rules: list[Rule] = []
        for attachment in attachments:
            if attachment in others:
                rules.append(others[attachment])
            else:
                rules += self._rules_of_condition(attachment, used)
        by_ref = {r.terms.ref: r for r in rules if r.terms.ref}
        steps = frozenset(step.name for step in self._game.steps)
        return Rulebook(
            rules, by_ref, self._meanings, self._conditions_of, self._index.refs_of, steps
        )

    def _rule(self, attachment: Attachment) -> Rule:
        kind, power, settings = KINDS[attachment.kind], attachment.target, attachment.settings
        ref = self._index.own_ref(attachment)
        ignored = not attachment.name.startswith(_PREFIXES.get(kind, ""))
        if kind is RuleKind.SUPPORT:
            terms = Terms(kind, ref=ref, ignored=ignored)
            effects: list[Effect] = [support_of(attachment)]
        else:
            parts = self._parts(attachment)
            # The engine offers an action that names no condition, but never fires such a trigger.
            asks = parts or kind is RuleKind.TRIGGER
            condition = _inverted(attachment, self._joined(attachment, parts)) if asks else ALWAYS
            moments = _moments(*settings.get("when", ()))
            terms = Terms(
                kind,
                "" if moments else power,
                moments,
                condition,
                frozenset(test for part in parts for test in self._repeats.get(part, ())),
                _uses(attachment),
                _chance(attachment),
                None if kind is RuleKind.TRIGGER else _offer(attachment),
                ref,
                ignored,
            )
            effects = effects_of(attachment, self._index)
            effects += (Unknown(name, settings[name][-1]) for name in _PROGRESS if name in settings)
        key = self._index.keys[attachment]
        rule = Rule(terms, (*effects, *_unknown(attachment)), (key,))
        self._meanings[key] = rule[:2]
        return rule

    def _rules_of_condition(
        self, attachment: Attachment, used: set[AttachmentKey]
    ) -> Iterator[Rule]:
        key = self._index.keys[attachment]
        condition, source = self._conditions[attachment], (key,)
        rewritten, ref = self._index.is_rewritten(attachment), self._index.own_ref(attachment)
        pays = (
            attachment.name.startswith("objectiveAttachment")
            and "objectiveValue" in attachment.settings
        )
        amount = attachment.number("objectiveValue") if pays else 0
        start = NEVER if _starts_off(attachment) else ALWAYS
        self._meanings[key] = condition, amount, start, amount and _uses(attachment)
        if ref and not rewritten and self._index.is_flag(attachment):
            yield Rule(Terms(RuleKind.FLAG, condition=start, ref=ref), (), source)
        elif ref and not amount:
            yield Rule(Terms(RuleKind.CONDITION, condition=condition, ref=ref), (), source)
            return
        if amount:
            power = attachment.target
            per, uses = self._repeats[attachment], _uses(attachment)
            ref = None if self._index.is_flag(attachment) and not rewritten else ref
            terms = Terms(RuleKind.OBJECTIVE, power, (), condition, per, uses, ref=ref)
            yield Rule(terms, (Pay((power,), MONEY, amount),), source)
        elif key not in used and not (ref and condition == Flag(ref)):
            yield Rule(Terms(RuleKind.CONDITION, condition=condition), (), source)

    def _condition(self, attachment: Attachment) -> Condition:
        """What it stands for where another attachment names it."""
        if (known := self._used_as.get(attachment)) is not None:
            return known
        if attachment in self._open or len(self._open) > _DEEPEST_CONDITION:
            return self._named(attachment)
        self._open.add(attachment)
        parts = self._parts(attachment)
        tests = tests_of(attachment)
        self._repeats[attachment] = frozenset(filter(repeats, tests))
        rewritten = self._index.is_rewritten(attachment)
        if self._index.is_flag(attachment) and not rewritten:
            tests.append(Flag(self._index.mention(attachment, ref_of(attachment))))
        elif _starts_off(attachment):
            tests.append(NEVER)
        if parts:
            tests.append(self._joined(attachment, parts))
        tests += _unknown(attachment)
        condition = _inverted(attachment, tests[0] if len(tests) == 1 else all_of(tests))
        self._open.remove(attachment)
        self._conditions[attachment] = condition
        size = 1 + sum(self._sizes.get(part, 1) for part in parts)
        if rewritten or size > _LARGEST_CONDITION:
            condition, size = self._named(attachment), 1
        self._used_as[attachment], self._sizes[attachment] = condition, size
        return condition

    def _named(self, attachment: Attachment) -> NamedCondition:
        self._index.referred_to.add(attachment.key)
        return NamedCondition(self._index.mention(attachment, ref_of(attachment)))

    def _parts(self, attachment: Attachment) -> list[Attachment | str]:
        """The conditions that it names, or the bare name of one that the game lacks."""
        settings = attachment.settings
        values = (*settings.get("conditions", ()), *settings.get("trigger", ()))
        if not values:
            return []
        named = filter(None, ":".join(values).split(":"))
        parts = [self._index.condition(name, attachment) or name for name in named]
        keys = self._index.keys
        self._conditions_of[keys[attachment]] = [keys[p] for p in parts if not isinstance(p, str)]
        return parts

    def _joined(self, attachment: Attachment, parts: list[Attachment | str]) -> Condition:
        conditions = [
            Unknown("conditions", part) if isinstance(part, str) else self._condition(part)
            for part in parts
        ]
        if not conditions:
            return NEVER
        how = attachment.settings.get("conditionType", ["AND"])[-1].upper()
        if how in ("AND", "OR"):
            join = all_of if how == "AND" else any_of
            return conditions[0] if len(conditions) == 1 else join(conditions)
        least, _, most = how.partition("-")
        if not (least + most).isdecimal():
            return all_of((*conditions, Unknown("conditionType", attachment.text("conditionType"))))
        return between(to_number(least), to_number(most or least), conditions)


def _starts_off(condition: Attachment) -> bool:
    return "switch" in condition.settings and not condition.flag("switch")


def _inverted(attachment: Attachment, condition: Condition) -> Condition:
    inverts = "invert" in attachment.settings and attachment.flag("invert")
    return negated(condition) if inverts else condition


@lru_cache(maxsize=4096)
def _moments(*values: str) -> tuple[Timing, ...]:
    return tuple(Timing(*value.partition(":")[::2]) for value in names(values))


def _uses(attachment: Attachment) -> int | None:
    uses = attachment.number("uses") if "uses" in attachment.settings else -1
    return None if uses < 0 else uses


def _chance(attachment: Attachment) -> Chance | None:
    options = "chance", "chanceIncrementOnFailure", "chanceDecrementOnSuccess"
    if attachment.settings.keys().isdisjoint(options):
        return None
    hits, _, sides = attachment.text("chance").partition(":")
    chance = Chance(to_number(hits), to_number(sides), *map(attachment.number, options[1:]))
    return None if chance == Chance(1, 1) else chance


def _offer(attachment: Attachment) -> ActionTerms:
    costs = attachment.counts("costResources")
    if "costPU" in attachment.settings:
        costs[MONEY] = attachment.number("costPU")
    return ActionTerms(
        attachment.text("text"),
        tuple(sorted(cost for cost in costs.items() if cost[1])),
        attachment.number("attemptsPerTurn"),
        names(attachment.names("actionAccept")),
    )


def _unknown(attachment: Attachment) -> list[Unknown]:
    settings = attachment.settings
    unknown = settings.keys() - vocabulary.options()[attachment.kind].keys()
    return [Unknown(name, settings[name][-1]) for name in sorted(unknown)] if unknown else []
