"""The cases in which an action or an event can begin, and what is left to test in play."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from houserules import rules
from houserules.compile.draft.account import Account
from houserules.compile.encode.scripts.conditions import test_of
from houserules.compile.encode.scripts.context import Context
from houserules.compile.ir.nodes import PLACE, POWER, By, Case, Each, Items, T, Var, by
from houserules.compile.ir.tests import Credited, Test, all_of, in_play, outcome
from houserules.compile.missing import Missing


class EntryCases(NamedTuple):
    cases: list[Case]
    test: Test

    @property
    def powers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(case[POWER] for case in self.cases))

    def loops(self, variables: Sequence[Var], body: Items[T]) -> Items[T]:
        """Binds these variables, in this order, to the cases of `POWER`."""
        for position in reversed(range(len(variables))):
            outer, var = (POWER, *variables[:position]), variables[position]
            values: dict[tuple[str, ...], dict[str, None]] = {}
            for case in self.cases:
                values.setdefault(tuple(case[each] for each in outer), {})[case[var]] = None
            body = (Each(var, _looked_up(outer, values), body),)
        return body


def entry(
    cause: rules.Action | rules.Event, context: Context, cases: Sequence[Case], also: Test
) -> EntryCases:
    """Prunes the cases by the cause's own conditions, and by those that `Only` adds."""
    script, context = context.script, context._replace(is_entry=True)
    own = all_of([also, test_of(cause.only, context)])
    added: list[tuple[Account, Test]] = []
    for account, only in script.additions(rules.Only, cause):
        with script.adding(account, only, "condition"):
            added.append((account, test_of(only.conditions, context)))
    cases = [case for case in cases if outcome(own, case) is not False]
    answers = [[outcome(test, case) for _, test in added] for case in cases]
    tests = [own]
    for column, (account, test) in enumerate(added):
        alone = sum(asker is account for asker, _ in added) == len(account.effects) == 1
        if alone and all(_where_it_decides(column, answers)) and not context.hosted:
            script.withdraw(account, Missing("It rules out nothing in this game."))
            script.tools.heeded.add(id(account.effects[0]))
        else:
            tests.append(Credited(account.clause.id, test))
    kept = [case for case, row in zip(cases, answers, strict=True) if False not in row]
    script.cases += tuple((case[POWER], case.get(PLACE, "")) for case in kept)
    return EntryCases(kept, in_play(all_of(tests)))


def _where_it_decides(column: int, answers: list[list[bool | None]]) -> Iterator[bool | None]:
    """One condition's answers, in the cases that no other has ruled out."""
    return (row[column] for row in answers if False not in (*row[:column], *row[column + 1 :]))


def _looked_up(
    keys: tuple[Var, ...], values: dict[tuple[str, ...], dict[str, None]]
) -> tuple[str, ...] | By[tuple[str, ...]]:
    lists = {key: tuple(found) for key, found in values.items()}
    if len(keys) == 1 and len(set(lists.values())) == 1:
        return next(iter(lists.values()))
    return by(lambda *key: lists.get(key, ()), *keys)
