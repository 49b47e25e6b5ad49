"""Statements become calls of triggers."""

from collections import defaultdict
from collections.abc import Callable
from itertools import count

from houserules.compile.ir import statements as ir
from houserules.compile.ir import tests
from houserules.compile.ir.nodes import (
    POWER,
    Each,
    Items,
    Loop,
    Node,
    Var,
    by,
    mapped,
    nodes_in,
    only_if,
    variables_of,
)
from houserules.compile.ir.program import Edge, Program
from houserules.compile.lower.attachments import (
    ALWAYS,
    Call,
    Calls,
    ConditionAttachment,
    Named,
    OptionLine,
    Rewrite,
    Trigger,
    references,
)
from houserules.compile.lower.calls import LoweredRow, Subroutines, setting
from houserules.compile.lower.changes import trigger_for
from houserules.compile.lower.conditions import Conditions, Recheck, switch
from houserules.compile.lower.scopes import Scope, Slots
from houserules.compile.lower.sides import by_side
from houserules.compile.resolve.moments import edges
from houserules.game import Engine, Game

MenuStatements = Callable[[ir.Choose | ir.SpendTry, Scope], Calls]


class Statements:
    def __init__(self, program: Program, game: Game, engine: Engine) -> None:
        self._game = game
        self.folds_loops = engine is Engine.NEWEST
        nodes = list(nodes_in(program))
        self.clauses: dict[Named, str] = {}
        """Whom each attachment is booked to."""
        self.conditions = Conditions(_changing(nodes), self.credit)
        self.subroutines = Subroutines(calls_are_slow_to_load=engine is Engine.V1_9)
        self.slots = Slots()
        self.waiting: dict[ir.Later, Calls] = {}
        """For each `Later`, the calls that run what has been put off."""
        self.queues: list[Each[Trigger]] = []
        """Lists of what has been put off that the engine runs by itself."""
        self.in_menu: MenuStatements | None = None
        self._routines = {routine.label: routine for routine in program.routines}
        self._looks = count(1)
        self._put_off: dict[ir.Later, tuple[Calls, Calls]] = {}
        self._reused: dict[tuple[ir.Block, Scope], Calls] = {}
        self._copies: dict[tests.Flag, dict[int, None]] = defaultdict(dict)
        for node in nodes:
            if isinstance(node, tests.IsSet):
                self._copies[node.flag][node.copy] = None

    def lower(self, body: ir.Body, scope: Scope) -> Calls:
        return tuple(call for statement in body for call in self._lower(statement, scope))

    def credit(self, value: object, clause: str) -> None:
        """Books what a value refers to, unless it is booked already."""
        for named, _ in references(value):
            if named not in self.clauses:
                self.clauses[named] = clause
                self.credit(named.values, clause)

    def set_flag(self, flag: tests.Flag, on: bool) -> Calls:
        copies = self._copies.get(flag) or (0,)
        return tuple(setting(switch(flag, copy), "switch", on) for copy in copies)

    def _lower(self, statement: ir.Statement | Each[ir.Statement], scope: Scope) -> Calls:
        match statement:
            case Each():
                return self._loop(statement, scope)
            case ir.Change():
                return self.slots.factor(trigger_for(statement), scope)
            case ir.SetFlag():
                return self.slots.reach(self.set_flag(statement.flag, statement.on), scope)
            case ir.Run():
                routine = self._routines[statement.routine]
                calls = self.lower((routine,), Scope(routine.label))
                return self.subroutines.one_call(routine.label, calls)
            case ir.Block():
                return self._block(statement, scope)
            case ir.If():
                return self._if(statement, scope)
            case ir.Chance():
                then = self.lower(statement.then, scope)
                calls = self.subroutines.by_chance(
                    scope.label, statement.hits, statement.sides, then
                )
                return self.slots.reach(calls, scope)
            case ir.Roll():
                return self._roll(statement, scope)
            case ir.Shared():
                inner = self.slots.open(scope, statement.late)
                calls = self.lower(statement.body, inner)
                return (*self.slots.close(inner, scope), *calls)
            case ir.First():
                return self._first(statement, scope)
            case ir.Later():
                return self._later(statement, scope)
            case ir.Choose() | ir.SpendTry() if self.in_menu:
                return self.in_menu(statement, scope)
        raise TypeError(statement)

    def _loop(self, loop: Each[ir.Statement], scope: Scope) -> Calls:
        if variables_of(loop.among) & scope.late:
            return self.slots.reach(self._loop(loop, scope.knowing_all()), scope)
        inner = scope.in_loop(Loop(loop.var, loop.among), single=loop.single)
        body = self.lower(loop.body, inner)
        if scope.in_order:  # Triggers that fire by themselves would do so once for the side.
            body = mapped(body, by_side)
        return (Each(loop.var, loop.among, body),) if body else ()

    def _block(self, block: ir.Block, scope: Scope) -> Calls:
        scope = scope._replace(label=block.label)
        key = block, scope._replace(loops=())
        if not (block.reused and key in self._reused):
            self._reused[key] = self.lower(block.body, scope)
        if block.clause:
            self.credit(self._reused[key], block.clause)
        return self._reused[key]

    def _if(self, statement: ir.If, scope: Scope) -> Calls:
        """The engine remembers the answer, so the second branch sees what the first one saw."""
        test, scope = statement.test, scope._replace(in_order=True)
        for finder in scope.finders:
            test = tests.beside_marker(test, finder.var, finder.marker)
        conditions = self.conditions.listed(test, self._look(scope, scope.repeats))
        then, otherwise = self.lower(statement.then, scope), self.lower(statement.otherwise, scope)
        guarded = self.subroutines.guarded
        calls = (
            *guarded(scope.label, conditions, then),
            *guarded(f"{scope.label} otherwise", conditions, otherwise, invert=True),
        )
        return self.slots.reach(calls, scope)

    def _roll(self, roll: ir.Roll, scope: Scope) -> Calls:
        wide = frozenset(var for var in roll.variables | scope.repeats if var.wide)
        inner = self.slots.open(scope._replace(label=roll.title), wide)
        rows = [LoweredRow(row.faces, self.lower(row.body, inner)) for row in roll.rows]

        def undecided() -> Items[ConditionAttachment]:
            return self.conditions.listed(
                roll.undecided or tests.TRUE, self._look(scope, frozenset())
            )

        rolled = self.subroutines.roll(roll.title, rows, undecided if roll.undecided else None)
        return (*self.slots.close(inner, scope), *rolled)

    def _first(self, first: ir.First, scope: Scope) -> Calls:
        """Each candidate that passes writes itself into one slot. The best one goes last."""
        trigger, own = trigger_for(first.change), {var for var, _ in first.loops}
        chosen = tuple(option for option in trigger.options if option.variables & own)
        others = tuple(option for option in trigger.options if option not in chosen)
        slot, setters = self.slots.slot_for(trigger, others, scope)
        look = self._look(scope, scope.repeats - first.shared_by)
        conditions = self.conditions.listed(tests.in_play(first.test), look)
        rewrite = Rewrite(slot, (*chosen, OptionLine("uses", (-1,))))
        entry: Call | Each[Call] = Call(Trigger(first.label, (), rewrite, conditions=conditions))
        for part in tests.conjuncts(first.test):
            if isinstance(part, tests.Known | tests.Possible):
                entry = only_if(part.holds, [entry])
        for var, among in reversed(first.loops):
            entry = Each(var, by(_backwards, among), (entry,))
        candidates: Calls = (entry,)
        if not entry.variables & scope.late:
            candidates = self.subroutines.one_call(f"{first.label} is looked for", candidates)
        return (
            setting(slot, "uses", 0),
            *setters,
            *self.slots.reach(candidates, scope._replace(label=first.label)),
            Call(slot, tests_uses=True),
        )

    def _later(self, later: ir.Later, scope: Scope) -> Calls:
        """The calls are added to a list, which a saved game keeps."""
        if later not in self._put_off:
            only_gives = all(
                isinstance(node, ir.Give | ir.Block)
                for node in nodes_in(later.body)
                if isinstance(node, ir.Statement)
            )
            self._put_off[later] = (self._own_queue if only_gives else self._queue)(later)
        add, note = self._put_off[later]
        return (*self.slots.reach(add, scope), *note)

    def _own_queue(self, later: ir.Later) -> tuple[Calls, Calls]:
        """Where the order cannot matter, the list fires by itself, and needs no flag."""

        def edge(power: str) -> Edge:
            return edges(self._game, later.moment, power)[0]

        when = ((edge(later.powers[0]).side, by(lambda power: edge(power).step, POWER)),)
        queue = Trigger(later.label, conditions=(ALWAYS,), when=when, copy=next(self._looks))
        self.queues.append(Each(POWER, later.powers, (queue,)))
        body = self.lower(later.body, Scope(later.label))
        due = Trigger(f"{later.label} is due", rewrite=Rewrite(queue, calls=()), calls=body)
        adding = Rewrite(queue, calls=(Call(due),), adding=True)
        add = Call(Trigger(f"{later.label} is put off", rewrite=adding))
        return (add,), ()

    def _queue(self, later: ir.Later) -> tuple[Calls, Calls]:
        alone = Scope(later.label, repeats=later.variables - {POWER})
        shared = self.slots.open(alone, frozenset([POWER] * later.this_turn))
        body = self.lower(later.body, shared)
        start = tuple(self.slots.close(shared, alone))
        keys = () if later.this_turn else (POWER,)
        if variables_of(start) - {POWER}:
            body, start = self.lower(later.body, alone), ()
        number = next(self._looks)
        queue = Trigger(later.label, copy=("queue", number), index=keys)
        due = tests.Flag(f"{later.label} is due", keys, number)
        emptied = Call(Trigger(f"{later.label} is over", rewrite=Rewrite(queue, calls=())))
        run = (*self.set_flag(due, False), *start, Call(queue), emptied)
        self.waiting[later] = self.subroutines.guarded(later.label, (switch(due),), run)
        add = Trigger(f"{later.label} is put off", rewrite=Rewrite(queue, calls=body, adding=True))
        return (Call(add),), self.set_flag(due, True)

    def _look(self, scope: Scope, repeats: frozenset[Var]) -> Recheck | None:
        return Recheck(next(self._looks), repeats) if scope.looks_afresh else None


def _changing(nodes: list[Node]) -> tuple[type[tests.Test], ...]:
    """Other tests keep their answer through a click or a moment, so all can share them."""
    kinds: list[type[tests.Test]] = [tests.Has]
    if any(isinstance(node, ir.Transfer) and node.lasts for node in nodes):
        kinds.append(tests.Holds)
    if any(isinstance(node, ir.Relate) for node in nodes):
        kinds += [tests.Related, tests.Holds]
    if any(isinstance(node, ir.GrantTechnology) for node in nodes):
        kinds.append(tests.HasTechnology)
    return tuple(kinds)


def _backwards(names: tuple[str, ...]) -> tuple[str, ...]:
    return names[::-1]
