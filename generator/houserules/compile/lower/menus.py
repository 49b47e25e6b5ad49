"""Buttons become user actions, and a choice becomes a second list of them.

The engine offers all of a power's actions in each of its action steps, whenever their conditions
hold. So switches say which step it is, and which choice is open.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from houserules.compile.ir import statements as ir
from houserules.compile.ir import tests
from houserules.compile.ir.nodes import (
    POWER,
    Each,
    Items,
    Loop,
    Var,
    mapped,
    nodes_in,
    variables_of,
)
from houserules.compile.ir.program import Edge, Menu, after, before
from houserules.compile.lower.attachments import (
    ALWAYS,
    ButtonText,
    Call,
    Calls,
    Condition,
    Trigger,
    UserAction,
)
from houserules.compile.lower.calls import setting
from houserules.compile.lower.conditions import switch
from houserules.compile.lower.scopes import Scope
from houserules.compile.lower.statements import Statements
from houserules.game import Game, StepKind

NEVER_FIRES = Edge("before", "never")
_UNLIMITED = 999
_CHOOSING = tests.Flag("A choice waits")


class Menus:
    def __init__(self, statements: Statements, menus: tuple[Menu, ...], game: Game) -> None:
        self._statements = statements
        self._subroutines = statements.subroutines
        self._steps = Counter(s.player for s in game.steps if s.kind is StepKind.ACTIONS)
        choices = [node for node in nodes_in(menus) if isinstance(node, ir.Choose)]
        self._open = {
            choice: tests.Flag(f"{choice.label} is chosen", (), number)
            for number, choice in enumerate(dict.fromkeys(choices))
        }
        self._modal = any(choice.way_out for choice in choices)
        self._windows: dict[frozenset[str], tests.Flag] = {}
        self._numbers = count()
        self.actions: list[UserAction | Each[UserAction]] = []
        self.timed: list[tuple[tuple[Edge, ...], Calls]] = []
        """Calls for the start or the end of action steps."""

    def lower(self, menu: Menu) -> None:
        steps = [step for names in menu.steps.values() for step in names]
        known = len(self.actions), len(self.timed)
        left, spend = self._tries(menu, steps)
        window = self._window(menu, steps)

        def in_menu(statement: ir.Choose | ir.SpendTry, scope: Scope) -> Calls:
            if isinstance(statement, ir.SpendTry):
                return spend
            self.timed.append((after(steps), self._close(statement)))
            return self._choice(statement, scope, tuple(menu.steps))

        self._statements.in_menu = in_menu
        free = self._statements.conditions.listed(tests.Not(tests.IsSet(_CHOOSING)))
        needs = (*window, *left, *(free if self._modal else ()))
        scope = Scope(menu.label)
        self.actions += mapped(
            menu.buttons,
            lambda button: [
                self._action(button, needs, self._statements.lower(button.body, scope))
            ],
        )
        self._statements.in_menu = None
        added = tuple(self.actions[known[0] :]), tuple(self.timed[known[1] :])
        self._statements.credit(added, menu.clause)

    def _action(self, button: ir.Button, needs: Items[Condition], calls: Calls) -> UserAction:
        conditions = (*needs, *self._statements.conditions.listed(button.test))
        if needs:
            conditions = tuple(each for each in conditions if each != ALWAYS)
        text = ButtonText(button.label, button.text, button.description, button.announced)
        attempts = button.attempts or _UNLIMITED
        return UserAction(button.label, POWER, text, conditions, calls, button.cost, attempts)

    def _window(self, menu: Menu, steps: list[str]) -> Items[Condition]:
        """A switch that is on during these steps, if a power has other action steps too."""
        if all(self._steps[power] == len(own) for power, own in menu.steps.items()):
            return ()
        key = frozenset(steps)
        if key not in self._windows:
            flag = self._windows[key] = tests.Flag("Action step", (), len(self._windows))
            for edges, on in ((before(steps), True), (after(steps), False)):
                self.timed.append((edges, self._statements.set_flag(flag, on)))
        return (switch(self._windows[key]),)

    def _tries(self, menu: Menu, steps: list[str]) -> tuple[Items[Condition], Calls]:
        """The condition that the action can still be taken this turn, and the calls that count."""
        if menu.per_turn is None:
            return (), ()
        number, set_flag = next(self._numbers), self._statements.set_flag
        spent = tests.Flag(f"{menu.label} is spent", (), number)
        spend, refill = set_flag(spent, True), set_flag(spent, False)
        if menu.per_turn == 1:
            refill = self._subroutines.guarded(menu.label, (switch(spent),), refill)
        else:
            # Only a trigger with a `when` loses a use at once.
            again = Trigger(f"{menu.label} again", calls=refill, when=(NEVER_FIRES,), copy=number)
            spend += (Call(again, tests_uses=True, spends_use=True),)
            refill += (setting(again, "uses", menu.per_turn - 1),)
        self.timed.append((before(steps), refill))
        return self._statements.conditions.listed(tests.Not(tests.IsSet(spent))), spend

    def _choice(self, choice: ir.Choose, scope: Scope, powers: tuple[str, ...]) -> Calls:
        """The second click knows only its own button, so all else about the first is late."""
        statements, slots = self._statements, self._statements.slots
        first_click = slots.open(scope, choice.variables - {POWER})
        first_click = first_click._replace(label=choice.label, repeats=frozenset())
        needs: Items[Condition] = (switch(self._open[choice]),)
        if self._modal and not choice.way_out:
            needs += statements.conditions.listed(tests.Not(tests.IsSet(_CHOOSING)))
        buttons = (*choice.buttons, *filter(None, [choice.way_out]))
        actions = tuple(self._picks(buttons, choice, needs, first_click))
        self.actions.append(Each(POWER, powers, actions))
        opening = [call for other in self._open if not other.way_out for call in self._close(other)]
        opening += statements.set_flag(self._open[choice], True)
        if choice.way_out:
            opening += statements.set_flag(_CHOOSING, True)
        if choice.pointer:
            marker, place, _ = choice.pointer
            opening += statements.lower((ir.Place((tests.NOBODY,), place, (marker,)),), scope)
        return (*slots.close(first_click, scope), *opening)

    def _picks(
        self, buttons: Items[ir.Button], choice: ir.Choose, needs: Items[Condition], scope: Scope
    ) -> Iterator[UserAction | Each[UserAction]]:
        for button in buttons:
            if isinstance(button, Each):
                inner = scope.in_loop(Loop(button.var, button.among), single=True)
                picks = tuple(self._picks(button.body, choice, needs, inner))
                yield Each(button.var, button.among, picks)
                continue
            picked = frozenset(var for var, _ in scope.loops)
            inner = self._statements.slots.open(scope, picked)
            body = self._statements.lower(button.body, inner)
            closing = self._closing(choice) if choice.way_out else ()
            calls = (*self._find_pointer(inner, choice, scope), *closing, *body)
            yield self._action(button, needs, calls)

    def _find_pointer(self, inner: Scope, choice: ir.Choose, scope: Scope) -> Calls:
        """A setter that needs both the pick and its place finds the place by the pointer.

        Otherwise the first click would have to prepare for every pick, and fill the history.
        """
        assert inner.frame is not None
        found: list[Call | Each[Call]] = []
        if choice.pointer and isinstance(place := choice.pointer.place, Var):
            there = tests.Has((tests.NOBODY,), (place,), (tests.Force((choice.pointer.marker,)),))
            for setter in list(inner.frame.setters):
                used = variables_of(setter)
                if used & inner.frame.late and used & scope.late == {place}:
                    del inner.frame.setters[setter]
                    conditions = self._statements.conditions.listed(there)
                    guarded = self._subroutines.guarded(choice.label, conditions, (setter,))
                    found.append(Each(place, choice.pointer.among, guarded))
        search = self._subroutines.one_call(f"{choice.label} finds its place", tuple(found))
        return (*search, *self._statements.slots.close(inner, scope))

    def _closing(self, choice: ir.Choose) -> Calls:
        calls = self._statements.set_flag(self._open[choice], False)
        if choice.way_out:
            calls += self._statements.set_flag(_CHOOSING, False)
        if choice.pointer:
            lift = ir.Remove((tests.NOBODY,), ir.EVERYWHERE, (choice.pointer.marker,))
            calls += self._statements.lower((lift,), Scope(choice.label))
        return calls

    def _close(self, choice: ir.Choose) -> Calls:
        """Closes a choice if it is open."""
        is_open = (switch(self._open[choice]),)
        return self._subroutines.guarded(f"{choice.label} ends", is_open, self._closing(choice))
