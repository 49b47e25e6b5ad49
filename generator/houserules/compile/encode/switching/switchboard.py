"""Tests the conditions of effects, at the times when their answers can have changed."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple, TypeVar

from houserules import rules
from houserules.compile.conditional import Varying, is_tick_box
from houserules.compile.draft.account import Account
from houserules.compile.encode.scripts.conditions import test_of
from houserules.compile.encode.scripts.context import Context
from houserules.compile.encode.scripts.script import Script, Tools
from houserules.compile.ir import statements as ir
from houserules.compile.ir import tests
from houserules.compile.ir.nodes import PLACE, POWER, Node, T, let, nodes_in, variables_of
from houserules.compile.ir.program import Edge, InTurn, before
from houserules.compile.ir.statements import Body
from houserules.compile.ir.tests import FALSE, Flag, IsSet, Test, all_of, any_of, negated
from houserules.compile.missing import Missing
from houserules.compile.resolve import moments
from houserules.game import Step, StepKind
from houserules.rules import Effect, Moment

Wanted = TypeVar("Wanted", bound=Effect)

_MOST_SWITCHES = 10
_CHANGED_BY: dict[type[Node], tuple[type[Node], ...]] = {
    tests.IsSet: (ir.SetFlag,),
    tests.Has: (ir.Put, ir.Remove, ir.Transfer, ir.Relate),
    tests.Holds: (ir.Transfer, ir.Relate),
    tests.Related: (ir.Relate,),
    tests.HasTechnology: (ir.GrantTechnology,),
}


class Switch(NamedTuple):
    """An effect, and whether it holds: for `POWER`, and perhaps in `PLACE`."""

    account: Account
    effect: Effect
    test: Test

    @property
    def is_by_power(self) -> bool:
        return POWER in self.test.variables


class State(NamedTuple):
    """What is due while a test holds. Of a list of these, exactly one holds at a time."""

    test: Test
    body: Body


class Switchboard:
    def __init__(self, tools: Tools) -> None:
        self.tools = tools
        self.draft = tools.draft
        self._tests: dict[tuple[object, ...], Test] = {}
        self._states: list[tuple[Account, Body, Sequence[Step], bool]] = []

    def varying(self, *kinds: type[Wanted]) -> Iterator[tuple[Account, Wanted]]:
        for account in self.draft.accounts:
            for each in account.effects:
                if isinstance(each, Varying) and isinstance(each.effect, kinds):
                    yield account, each.effect

    def switch(self, account: Account, effect: Effect, places: Sequence[str] = ()) -> Switch:
        """With `places`, the conditions may speak of `HERE`."""
        key = account, effect._while, tuple(places)
        if key not in self._tests:
            self._tests[key] = FALSE
            with self.draft.attempt(account, effect.origin):
                self._tests[key] = self._test(effect, places)
            if self._tests[key] == FALSE:
                self._report_never(account, effect)
        return Switch(account, effect, self._tests[key])

    def report(self, switch: Switch, encoding: str) -> None:
        if switch.test == FALSE:
            return
        switch.account.triggers(encoding)
        asked = [c for c in switch.effect._while if not isinstance(c, rules.Is)]
        if not is_tick_box(asked):
            switch.account.remarks.append("TripleA looks whether it holds as each phase begins.")

    def steps(self, kinds: Collection[StepKind]) -> list[Step]:
        return [step for step in self.draft.game.steps if step.kind in kinds]

    @cached_property
    def first_steps(self) -> list[Step]:
        """Those with which the game can begin."""
        names = {edge.step for edge in moments.edges(self.draft.game, Moment.GAME_START, None)}
        return [step for step in self.draft.game.steps if step.name in names]

    def keep(self, body: Body, steps: Sequence[Step], *, waits: bool = False) -> None:
        """Runs a body from `guarded` before these steps. In it, `POWER` is whose step it is."""
        self._states.append((self.draft.account, body, steps, waits))

    def guarded(
        self, states: Sequence[State], *, remember: bool = False, settled: bool = False
    ) -> Body:
        """One trigger for each change, since those need no calls and so no order.

        The engine skips a change to a number that already has the value, but makes every change to
        a list and writes it in the history. With `remember`, flags tell which state is in force.
        The first state is the one in which the game starts. If the tests are `settled` by then,
        it never has to be brought back.
        """
        if remember:
            keys = tuple(variables_of(tuple(state.body for state in states)) & {PLACE})
            label = f"{self.draft.account.clause.id} is in force"
            flags = [Flag(label, keys, next(self.tools.numbers)) for _ in states[1:]]
            due = [any_of(map(IsSet, flags)), *(negated(IsSet(flag)) for flag in flags)]
            states = [
                State(all_of([test, new]), (*body, *(ir.SetFlag(f, f is own) for f in flags)))
                for (test, body), new, own in zip(states, due, [None, *flags], strict=True)
            ]
        return tuple(
            each
            for test, body in states[settled:]
            for change in body
            for each in ir.branch(test, [change])
        )

    def finish(self) -> None:
        """Where an event of the same moment can change the answer, the test waits for it."""
        draft, changes = self.draft, self._changes()
        for account, body, steps, always_waits in self._states:
            inputs = {kind for node in nodes_in(body) for kind in _CHANGED_BY.get(type(node), ())}
            # Whose turn it is changes at these very moments.
            must_wait = always_waits or any(isinstance(n, tests.TurnOf) for n in nodes_in(body))
            groups: dict[tuple[str | None, bool], list[str]] = defaultdict(list)
            for step in steps:
                waits = must_wait or not inputs.isdisjoint(changes[Edge("before", step.name)])
                if POWER not in variables_of(body):
                    groups[None, waits].append(step.name)
                elif step.player:
                    groups[step.player, waits].append(step.name)
            with draft.booked_to(account):
                for (power, waits), names in groups.items():
                    bound = body if power is None else let(POWER, power, body)
                    times = before(dict.fromkeys(names))
                    draft.on(times, account.clause.id, bound, "late" if waits else "at once")

    def _test(self, effect: Effect, places: Sequence[str]) -> Test:
        draft = self.draft
        script = Script(self.tools, draft.account.clause.id)
        players = tuple(draft.base.players)
        context = Context(script, Moment.TURN_START, {POWER: players}, moves=False)
        if places:
            context = context.ranging(PLACE, places, place=PLACE)
        script.cases = tuple(product(players, places or [""]))
        test = test_of(effect._while, context)
        script.commit()
        return test

    def _report_never(self, account: Account, effect: Effect) -> None:
        account.missing.append(Missing("Its condition can never hold in this game."))
        effects = (each.effect if isinstance(each, Varying) else each for each in account.effects)
        if all(each._while == effect._while for each in effects):
            account.retract()

    def _changes(self) -> dict[Edge, set[type[Node]]]:
        """The kinds of statement that the rules' own events run at each time."""
        game, found = self.draft.game, defaultdict[Edge, set[type[Node]]](set)
        timed: list[tuple[Sequence[Edge | InTurn], Body]] = [
            (handler.times, handler.body) for handler in self.draft.handlers
        ]
        for later in nodes_in(self.draft.program):
            if isinstance(later, ir.Later):
                timed.append(([InTurn(later.moment, p) for p in later.powers], later.body))
        for times, body in timed:
            kinds = {type(node) for node in nodes_in(body)}
            for time in times:
                for edge in (time,) if isinstance(time, Edge) else moments.edges(game, *time):
                    found[edge] |= kinds
        return found


def outcomes(switches: Sequence[Switch], outcome: Callable[[list[int]], T]) -> list[tuple[Test, T]]:
    """What comes of each way in which the switches can stand, given the numbers of those that are
    on. A switch is asked only where it matters, and the first entry is for all of them off."""
    if len(switches) > _MOST_SWITCHES:
        raise switches[-1].effect.error(
            f"is one of {len(switches)} effects that switch the same thing",
            f"Join some with |, so that there are at most {_MOST_SWITCHES}.",
        )

    def split(left: int, on: list[int]) -> list[tuple[Test, T]]:
        if not left:
            return [(tests.TRUE, outcome(on))]
        test = switches[left - 1].test
        without, having = split(left - 1, on), split(left - 1, [left - 1, *on])
        if without == having:
            return without
        sides = (negated(test), without), (test, having)
        return [(all_of([side, rest]), result) for side, found in sides for rest, result in found]

    return split(len(switches), [])
