"""Gives every handler its time, and collects the attachments that nothing else refers to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from houserules.compile.ir import tests
from houserules.compile.ir.nodes import (
    EDGE,
    MOVER,
    POWER,
    Each,
    Items,
    let,
    mapped,
    nodes_in,
    variables_of,
)
from houserules.compile.ir.program import Edge, Income, InTurn, Program
from houserules.compile.lower.attachments import (
    ALWAYS,
    Call,
    Calls,
    Named,
    ObjectiveAttachment,
    OptionLine,
    Trigger,
)
from houserules.compile.lower.conditions import TURN
from houserules.compile.lower.menus import Menus
from houserules.compile.lower.scopes import Scope
from houserules.compile.lower.statements import Statements
from houserules.compile.resolve.moments import edges
from houserules.game import Engine, Game

_ORDERS = ("early", "usual", "late")


class Lowered(NamedTuple):
    roots: Items[Named]
    clauses: Mapping[Named, str]
    """Whom each attachment is booked to."""


def lower(program: Program, game: Game, engine: Engine) -> Lowered:
    """`game` has its final sequence of steps."""
    statements = Statements(program, game, engine)
    menus = Menus(statements, program.menus, game)
    roots: list[Named | Each[Named]] = []
    agenda: dict[str, list[tuple[Iterable[Edge], Calls]]] = {order: [] for order in _ORDERS}

    def add(clause: str, found: Iterable[Named | Each[Named]]) -> None:
        statements.credit(found := tuple(found), clause)
        roots.extend(found)

    for handler in program.handlers:
        at_once, times = handler.order == "at once", _edges(handler.times, game)
        scope = Scope(handler.label, looks_afresh=not at_once, in_order=not at_once)
        calls = statements.lower(handler.body, scope)
        if at_once and times:
            add(handler.clause, _fired_at(times, calls))
        elif times:
            statements.credit(calls, handler.clause)
            agenda[handler.order].append((times, calls))
    for menu in program.menus:
        menus.lower(menu)
    roots += menus.actions
    for income in program.incomes:
        add(income.clause, [_objective(income, statements)])
    for clause, name, power, test in program.permits:
        permit = ObjectiveAttachment(name, parts=(statements.conditions.one(test),), owner=power)
        add(clause, [Each(POWER, (power,), (permit,))])
    owner = next(iter(program.triggered), "")
    waiting = [
        (_edges([InTurn(later.moment, power) for power in later.powers], game), calls)
        for later, calls in statements.waiting.items()
    ]
    timed = [*waiting, *menus.timed, *(entry for order in _ORDERS for entry in agenda[order])]
    add(owner, statements.queues)
    add(owner, _agenda(timed, game, statements))
    if any(isinstance(node, tests.TurnOf) for node in nodes_in(program)):
        add(owner, _turn_switches(game, statements))
    return Lowered(tuple(roots), statements.clauses)


def _edges(times: Iterable[Edge | InTurn], game: Game) -> tuple[Edge, ...]:
    found = ((time,) if isinstance(time, Edge) else edges(game, *time) for time in times)
    return tuple(dict.fromkeys(edge for each in found for edge in each))


def _fired_at(times: tuple[Edge, ...], calls: Calls) -> Items[Trigger]:
    def fired(call: Call) -> list[Trigger]:
        # With a `when` and no conditions, a trigger never fires.
        return [call.trigger.replace(when=times, conditions=call.trigger.conditions or (ALWAYS,))]

    return mapped(calls, fired)


def _agenda(
    timed: Iterable[tuple[Iterable[Edge], Calls]], game: Game, statements: Statements
) -> Iterator[Trigger | Each[Trigger]]:
    """The engine fires the triggers of one moment in no set order, so one makes all the calls."""
    calls_at: dict[Edge, Calls] = defaultdict(tuple)
    for times, calls in dict.fromkeys((tuple(times), calls) for times, calls in timed):
        for edge in times:
            calls_at[edge] += calls
    alike: dict[Calls, list[Edge]] = defaultdict(list)
    for edge, calls in calls_at.items():
        alike[calls].append(edge)
    players = {step.name: step.player for step in game.steps}
    for calls, same in alike.items():
        if not calls:
            continue
        # Inlined, the first call would run among the base's own triggers of that moment.
        caller = statements.subroutines.caller("House rules", calls).replace(conditions=(ALWAYS,))
        if POWER not in variables_of(calls):
            yield caller.replace(when=tuple(same))
            continue
        for side, step in same:
            trigger = caller.replace(when=((side, EDGE),))
            yield from let(EDGE, step, let(POWER, players[step] or "", [trigger]))


def _objective(income: Income, statements: Statements) -> Each[ObjectiveAttachment]:
    test = statements.conditions.one(income.test)
    worth = OptionLine("objectiveValue", (income.amount,))
    objective = ObjectiveAttachment(income.name, (worth,), parts=(test,), owner=income.power)
    if each := income.each:
        option = f"{'allied' if each.allied else 'direct'}OwnershipTerritories"
        objective = objective.replace(options=(worth, OptionLine(option, (each.places,), "each")))
    elif test.owner is None and not any(option.name == "switch" for option in test.options):
        # The engine asks about an attachment's own power unless it is told otherwise.
        own = OptionLine("players", ((income.power,),))
        inner = worth, *(option for option in test.options if option != own)
        objective = ObjectiveAttachment(
            income.name, inner, test.parts, test.needed, test.invert, income.power
        )
    return Each(POWER, (income.power,), (objective,))


def _turn_switches(game: Game, statements: Statements) -> Iterator[Trigger | Each[Trigger]]:
    steps = [step for step in game.steps if step.player and step.max_run_count is None]
    changes = [(a, b) for a, b in pairwise([steps[-1], *steps]) if a.player != b.player]
    for power in dict.fromkeys(step.player or "" for step in steps):
        begins = tuple(Edge("before", b.name) for _, b in changes if b.player == power)
        ends = tuple(Edge("before", b.name) for a, b in changes if a.player == power)
        for times, on in ((begins or (Edge("before", steps[0].name),), True), (ends, False)):
            if times:
                yield from let(MOVER, power, _fired_at(times, statements.set_flag(TURN, on)))
