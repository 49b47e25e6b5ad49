"""A name and an owner for each attachment."""

import re

from houserules.compile.draft.parts import Identifiers, words_of
from houserules.compile.ir.nodes import Case, Name, Var, in_order
from houserules.compile.lower.attachments import (
    ButtonText,
    ConditionAttachment,
    Named,
    Notice,
    ObjectiveAttachment,
    Trigger,
    UserAction,
    references,
)
from houserules.compile.lower.cases import Wiring
from houserules.game import Engine, Game

_PREFIXES = {
    ConditionAttachment: "conditionAttachment",
    Trigger: "triggerAttachment",
    UserAction: "userActionAttachment",
    Notice: "HR",
    ButtonText: "HR",
}
CASE_MARK = "__"
"""Stands between a stem, which never has it, and the values of one case."""
_PLAIN = re.compile(r"[A-Za-z0-9]+((\. |[ ._-])[A-Za-z0-9]+)*\.?")
"""The engine reads a trigger's name as a pattern. These match themselves."""


class Naming:
    def __init__(self, wiring: Wiring, game: Game, engine: Engine) -> None:
        # The engine finds a condition or a trigger by its name alone, whoever owns it.
        written = game.written_attachments
        speaking = (
            *game.attachments_of("TriggerAttachment"),
            *game.attachments_of("UserActionAttachment"),
        )
        keys = (a.text(option) for a in speaking for option in ("notification", "victory", "text"))
        taken = (name.partition(CASE_MARK)[0] for name in (*(a.name for a in written), *keys))
        free = Identifiers(taken)
        self._stems = {
            named: named.label
            if isinstance(named, ObjectiveAttachment)
            else free.take(_PREFIXES[type(named)], named.label)
            for named in wiring.rows
        }
        self._orders = {named: in_order(named.variables) for named in wiring.rows}
        self._words: dict[str, str] = {}
        # In a loop, a name that has its values as they are spelt needs no second list of them.
        self._spells = engine is Engine.NEWEST
        self._used_words = (
            {*game.players, *game.territories, *game.units} if self._spells else set()
        )
        players = list(game.players)
        self.first = self._usual_owner = players[0]
        self._owners: dict[Named, str] = {}
        if engine is Engine.V1_9:
            # 1.9 finds a trigger by listing all of each player's, until it reaches the owner.
            self._usual_owner = players[-1]
            self._owners = dict.fromkeys(_called_each_turn(wiring), players[:2][-1])
            self._owners |= dict.fromkeys(_looked_up(wiring), self.first)

    def keys(self, named: Named) -> tuple[Var, ...]:
        return self._orders[named]

    def name(self, named: Named, case: Case) -> str:
        return self.joined(named, [self.word(case[var]) for var in self._orders[named]])

    def joined(self, named: Named, words: list[str]) -> str:
        stem, between = self._stems[named], CASE_MARK if self._spells else "_"
        return f"{stem}{CASE_MARK}{between.join(words)}" if words else stem

    def word(self, value: str) -> str:
        """What stands for a value in a name."""
        if value not in self._words:
            is_plain = self._spells and _PLAIN.fullmatch(value)
            self._words[value] = value if is_plain else self._letters_for(value)
        return self._words[value]

    def owner(self, named: Named) -> Name:
        if (
            isinstance(named, ConditionAttachment | Trigger | UserAction)
            and named.owner is not None
        ):
            return named.owner
        return self._owners.get(named, self._usual_owner)

    def _letters_for(self, value: str) -> str:
        stem = word = "".join(each[0].upper() + each[1:] for each in words_of(value)) or "X"
        while word in self._used_words:
            word = f"{stem}N{len(self._used_words)}" if word == stem else f"{word}0"
        self._used_words.add(word)
        return word


def _looked_up(wiring: Wiring) -> set[Named]:
    """What 1.9 searches for as it loads."""
    near: set[Named] = set()
    for named in wiring.rows:
        if isinstance(named, Trigger | UserAction):
            near.update(called for called, _ in references(named.calls))
        if isinstance(named, Trigger) and named.rewrite:
            near.add(named.rewrite.target)
    return near


def _called_each_turn(wiring: Wiring) -> set[Named]:
    """The triggers that a moment of the turn calls before any condition can stop it."""
    pending = [named for named in wiring.rows if isinstance(named, Trigger) and named.when]
    found: set[Named] = set()
    while pending:
        caller = pending.pop()
        for called, _ in references((caller.calls, caller.rewrite and caller.rewrite.calls)):
            if isinstance(called, Trigger) and called not in found:
                found.add(called)
                pending += [] if called.conditions else [called]
    return found
