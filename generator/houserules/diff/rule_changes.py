"""How two games' triggers, conditions, actions and supports differ in what they mean."""

from functools import cached_property

from houserules.diff.compare import Changed, differences
from houserules.diff.matching import unmatched
from houserules.diff.reading import read_rule_facts, subject_of
from houserules.diff.renames import renames
from houserules.game import AttachmentKey, Game
from houserules.game.legacy import NAMING_ATTACHMENTS
from houserules.meaning.reading import is_rule, read_rules
from houserules.meaning.rules import Rule, Rulebook

_NO_RULES = Rulebook([], {}, {}, {}, {}, frozenset())


class RuleChanges:
    def __init__(self, old: Game, new: Game) -> None:
        self._games = old, new
        self._settings = before, after = _settings(old), _settings(new)
        self.is_rewritten = before != after
        """Whether the two are written differently at all."""
        self.old_book = read_rules(old) if self.is_rewritten else _NO_RULES
        self.new_book = read_rules(new) if self.is_rewritten else _NO_RULES
        self.went, self.came = unmatched(self.old_book.rules, self.new_book.rules)
        if _with_refs(self.went) & _with_refs(self.came) and (names := renames(old, new)):
            book = read_rules(old, lambda ref: names.get(ref, ref))
            went, came = unmatched(book.rules, self.new_book.rules)
            if len(sources(went + came)) <= len(sources(self.went + self.came)):
                self.old_book, self.went, self.came = book, went, came

    @property
    def same(self) -> bool:
        return not (self.went or self.came or self.idle_edits)

    @cached_property
    def idle_edits(self) -> list[Changed]:
        """Values edited in place that the rule does not use. Someone meant a change by them."""
        before, after = self._settings
        keys = [
            key
            for key, meaning in self.old_book.meanings.items()
            if key in after and before[key] != after[key] and meaning == self.new_book.meanings[key]
        ]
        game = self._games[1]
        written = {subject_of(game.attachments[k], game): before[k].keys() & after[k] for k in keys}
        return [
            each
            for each in differences(*(read_rule_facts(game, keys) for game in self._games))
            if isinstance(each, Changed)
            and each.field.name in written[each.subject] - NAMING_ATTACHMENTS
            and not each.field.name.endswith("AttachmentName")
        ]


def sources(rules: list[Rule]) -> set[AttachmentKey]:
    return {key for rule in rules for key in rule.sources}


def _settings(game: Game) -> dict[AttachmentKey, dict[str, list[str]]]:
    return {key: each.settings for key, each in game.attachments.items() if is_rule(each)}


def _with_refs(rules: list[Rule]) -> set[tuple[str, str]]:
    return {(rule.terms.kind, rule.terms.ref.owner) for rule in rules if rule.terms.ref}
