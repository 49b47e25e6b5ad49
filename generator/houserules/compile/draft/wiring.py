"""Conditions, triggers, actions and supports. They are written last, in the order made."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import OptionValue, Part, Row, rows, text_of
from houserules.game import Game

NEVER = "before:never"
"""Keeps a called trigger that has conditions from also firing by itself."""

_WORD = re.compile("[A-Za-z0-9]+")


class OverBudget(Exception):
    """More attachments were asked for than `Wiring.budget` allows."""


class Wiring:
    def __init__(self, base: Game, current: Callable[[], Account]) -> None:
        self.parts: list[Part] = []
        self.budget: int | None = None
        self._current = current
        self._players = list(base.players)
        # The engine finds a condition or trigger by its name alone, whoever owns it.
        self._taken = {attachment.name: 1 for attachment in base.written_attachments}
        self._conditions: dict[tuple[str, tuple[Row, ...]], str] = {}

    def condition(self, label: str, owner: str | None = None, /, **options: OptionValue) -> str:
        """A condition's name. Asking twice for the same test gives the same condition."""
        tests = rows(options)
        key = owner or self._players[0], tuple(tests)
        if key not in self._conditions:
            part = self.part("RulesAttachment", "conditionAttachment", label, owner)
            part.options = tests
            self._conditions[key] = part.name
        return self._conditions[key]

    def fresh_condition(
        self, label: str, owner: str | None = None, /, **options: OptionValue
    ) -> str:
        """A condition of its own: a switch, or a copy that is tested after something changed."""
        return self.part("RulesAttachment", "conditionAttachment", label, owner).add(**options).name

    def trigger(
        self,
        label: str,
        owner: str | None = None,
        /,
        *,
        when: Iterable[str] = (),
        conditions: Sequence[str] = (),
        **options: OptionValue,
    ) -> Part:
        """A trigger that fires at `when`, or with no `when` one that is only ever called."""
        moments = list(dict.fromkeys(when))
        if moments and not conditions:
            conditions = [self.condition("Always", switch=True)]
        elif conditions and not moments:
            moments = [NEVER]
        part = self.part("TriggerAttachment", "triggerAttachment", label, owner)
        return part.add(conditions=":".join(conditions) or None, when=moments, **options)

    def action(self, label: str, owner: str, /, **options: OptionValue) -> Part:
        part = self.part("UserActionAttachment", "userActionAttachment", label, owner)
        return part.add(**options)

    def support(
        self,
        label: str,
        giver: str,
        receivers: Iterable[str],
        /,
        *,
        bonus: int,
        side: str,
        number: int = 1,
        **options: OptionValue,
    ) -> Part:
        """A support to allies' strength, from any player's units, unless `options` say otherwise.

        `side` is the giver's. By default it has a bonus type of its own, and so adds to all others.
        """
        part = self.part("UnitSupportAttachment", "supportAttachment", label, giver)
        defaults: dict[str, OptionValue] = {
            "faction": "allied",
            "dice": "strength",
            "bonusType": part.name.partition("_")[2] or part.name,
            "players": ":".join(self._players),
        }
        part.add(unitType=":".join(receivers), side=side, bonus=bonus, number=number)
        return part.add(**defaults | options)

    def part(self, kind: str, prefix: str, label: str, owner: str | None) -> Part:
        """An empty attachment under a free name. Players see a trigger's label when it rolls."""
        if len(self.parts) == self.budget:
            raise OverBudget
        plain = unicodedata.normalize("NFKD", label).encode("ascii", "ignore").decode()
        stem = name = "_".join([prefix, *_WORD.findall(plain)])
        while name in self._taken:
            self._taken[stem] += 1
            name = f"{stem}_{self._taken[stem]}"
        self._taken[name] = 1
        part = Part(kind, owner or self._players[0], name)
        self.parts.append(part)
        self._current().attachments.append(part.key)
        return part


def call(trigger: Part, *, test_conditions: bool = False, test_chance: bool = False) -> str:
    """The `activateTrigger` value that fires a trigger once."""
    return f"{trigger.name}:1:false:false:{text_of(test_conditions)}:{text_of(test_chance)}"


def before(steps: Iterable[str]) -> list[str]:
    return [f"before:{step}" for step in steps]


def after(steps: Iterable[str]) -> list[str]:
    return [f"after:{step}" for step in steps]
