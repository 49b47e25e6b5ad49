"""Buttons become user actions, and a choice becomes a second list of them.

The engine offers all of a power's actions in each of its action steps, whenever their conditions
hold. So a switch says which step it is, and its marker on the board that a choice is open.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import count

from houserules.compile.ir import statements as ir
from houserules.compile.ir import tests
from houserules.compile.ir.nodes import (
    POWER,
    TARGET,
    Each,
    Items,
    Loop,
    mapped,
    nodes_in,
)
from houserules.compile.ir.program import Edge, Menu, after, before
from houserules.compile.lower.attachments import (
    ALWAYS,
    ButtonText,
    Call,
    Calls,
    ConditionAttachment,
    Trigger,
    UserAction,
)
from houserules.compile.lower.calls import setting
from houserules.compile.lower.conditions import switch
from houserules.compile.lower.scopes import Finder, Scope
from houserules.compile.lower.statements import Statements
from houserules.game import Game, StepKind

NEVER_FIRES = Edge("before", "never")
_UNLIMITED = 999


class Menus:
    def __init__(self, statements: Statements, menus: tuple[Menu, ...], game: Game) -> None:
        self._statements = statements
        self._subroutines = statements.subroutines
        self._steps = Counter(s.player for s in game.steps if s.kind is StepKind.ACTIONS)
        choices = [node for node in nodes_in(menus) if isinstance(node, ir.Choose)]
        self._flags = {
            choice: tests.Flag(f"{choice.label} is chosen", (), number)
            for number, choice in enumerate(dict.fromkeys(choices))
        }
        """For those that have no marker."""
        modal = tests.any_of(self._is_open(choice) for choice in self._flags if choice.way_out)
        self._free = () if modal == tests.FALSE else statements.conditions.listed(tests.Not(modal))
        self._windows: dict[tuple[frozenset[str], tests.Test], tests.Flag] = {}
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
        needs = (*window, *left, *self._free)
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

    def _action(
        self, button: ir.Button, needs: Items[ConditionAttachment], calls: Calls
    ) -> UserAction:
        conditions = (*needs, *self._statements.conditions.listed(button.test))
        if needs:
            conditions = tuple(each for each in conditions if each != ALWAYS)
        text = ButtonText(button.label, button.text, button.description, button.needs_notice)
        attempts = button.attempts or _UNLIMITED
        calls = self._subroutines.sharing_runs(button.label, calls, button.variables | {POWER})
        return UserAction(button.label, POWER, text, conditions, calls, button.cost, attempts)

    def _window(self, menu: Menu, steps: list[str]) -> Items[ConditionAttachment]:
        """A switch that is on during these steps, if a power has other action steps too."""
        if all(self._steps[power] == len(own) for power, own in menu.steps.items()):
            return ()
        statements, key = self._statements, (frozenset(steps), menu.wanted)
        if key not in self._windows:
            flag = self._windows[key] = tests.Flag("Action step", (), len(self._windows))
            for edges, test, on in (
                (before(steps), menu.wanted, True),
                (after(steps), tests.IsSet(flag), False),
            ):
                body = ir.branch(test, [ir.SetFlag(flag, on)])
                self.timed.append((edges, statements.lower(body, Scope(flag.label))))
        return (switch(self._windows[key]),)

    def _tries(self, menu: Menu, steps: list[str]) -> tuple[Items[ConditionAttachment], Calls]:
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
        finders = tuple(self._finder(choice, pointer) for pointer in choice.pointers)
        first_click = first_click._replace(label=choice.label, repeats=frozenset(), finders=finders)
        needs = statements.conditions.listed(self._is_open(choice))
        needs += () if choice.way_out else self._free
        buttons = (*choice.buttons, *filter(None, [choice.way_out]))
        actions = tuple(self._options(buttons, choice, needs, first_click))
        self.actions.append(Each(POWER, powers, actions))
        marks = tuple(ir.Put((tests.NOBODY,), p.place, (p.marker,)) for p in choice.pointers)
        opening = statements.lower(marks or (ir.SetFlag(self._flags[choice], True),), scope)
        # The marker of another choice may be what finds the place for this one.
        others = (other for other in self._flags if not other.way_out and other != choice)
        return (
            *slots.close(first_click, scope),
            *(() if choice.way_out else self._close(choice)),
            *opening,
            *(call for other in others for call in self._close(other)),
        )

    def _options(
        self,
        buttons: Items[ir.Button],
        choice: ir.Choose,
        needs: Items[ConditionAttachment],
        scope: Scope,
    ) -> Iterator[UserAction | Each[UserAction]]:
        for button in buttons:
            if isinstance(button, Each):
                inner = scope.in_loop(Loop(button.var, button.among), single=True)
                picks = tuple(self._options(button.body, choice, needs, inner))
                yield Each(button.var, button.among, picks)
                continue
            picked = frozenset(var for var, _ in scope.loops)
            if scope.finders:
                # A setter for both the place and the kind of unit would run for every row.
                picked = frozenset() if scope.finders[0].copies else picked - {TARGET}
            inner = self._statements.slots.open(scope, picked)
            body = self._closed(button.body, choice) if choice.way_out else button.body
            calls = self._statements.lower(body, inner)
            yield self._action(button, needs, (*self._statements.slots.close(inner, scope), *calls))

    def _finder(self, choice: ir.Choose, pointer: ir.Pointer) -> Finder:
        copies = choice.is_small and self._statements.folds_loops
        return Finder(pointer.place, pointer.marker, partial(self._found, pointer, copies), copies)

    def _found(self, pointer: ir.Pointer, copies: bool, label: str, calls: Calls) -> Calls:
        """With `copies` the list stands in each caller, which saves a call and its history."""
        there = tests.Has((tests.NOBODY,), (pointer.place,), (tests.Force((pointer.marker,)),))
        guarded = self._subroutines.guarded(label, self._statements.conditions.listed(there), calls)
        search = (Each(pointer.place, pointer.among, guarded),)
        return search if copies else self._subroutines.one_call(f"{label} finds its place", search)

    def _is_open(self, choice: ir.Choose) -> tests.Test:
        if not choice.pointers:
            return tests.IsSet(self._flags[choice])
        marker = tests.Force((choice.pointers[0].marker,))
        return tests.Has((tests.NOBODY,), tests.WHOLE_MAP, (marker,))

    def _closing(self, choice: ir.Choose) -> ir.Statement:
        if markers := tuple(pointer.marker for pointer in choice.pointers):
            return ir.Remove((tests.NOBODY,), ir.EVERYWHERE, markers)
        return ir.SetFlag(self._flags[choice], False)

    def _closed(self, body: ir.Body, choice: ir.Choose) -> ir.Body:
        """The body, and then the end of the choice. Each row of a last roll ends it by itself."""
        body = tuple(each for each in body if not isinstance(each, ir.Block) or each.body)
        match body[-1] if body and choice.pointers else None:
            case ir.Block() as block:
                return (*body[:-1], block.replace(body=self._closed(block.body, choice)))
            case ir.Roll() as roll:
                rows = tuple(row._replace(body=self._closed(row.body, choice)) for row in roll.rows)
                return (*body[:-1], roll.replace(rows=rows, undecided=self._is_open(choice)))
        return (*body, self._closing(choice))

    def _close(self, choice: ir.Choose) -> Calls:
        """Closes a choice if it is open."""
        body = (ir.If(self._is_open(choice), (self._closing(choice),)),)
        return self._statements.lower(body, Scope(f"{choice.label} ends", looks_afresh=False))
