"""All that the rules do during play: at moments, at a click, and as income."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from houserules.compile.ir.nodes import Items
from houserules.compile.ir.statements import Block, Body, Button
from houserules.compile.ir.tests import TRUE, Holds, Test
from houserules.rules.core.moments import Moment


class Edge(NamedTuple):
    """The start or the end of a step."""

    side: Literal["before", "after"]
    step: str


class InTurn(NamedTuple):
    """A moment, whose step is known only once all extra steps are. None is for nobody's turn."""

    moment: Moment
    power: str | None


class Handler(NamedTuple):
    """Runs its body at some times. In it, `POWER` is the player whose step that is."""

    clause: str
    label: str
    times: tuple[Edge | InTurn, ...]
    body: Body
    order: Literal["at once", "early", "usual", "late"] = "usual"
    """What runs `at once` is tested together as the time comes, before anything has changed, and
    runs in the engine's own order. It costs no call, but cannot use `POWER`."""


class Menu(NamedTuple):
    """The buttons of one action."""

    clause: str
    label: str
    steps: Mapping[str, tuple[str, ...]]
    """The steps in which they are offered, by power."""
    buttons: Items[Button]
    per_turn: int | None
    wanted: Test = TRUE
    """Where this fails for `POWER` as the step starts, it has no button."""


class Income(NamedTuple):
    """A national objective."""

    clause: str
    name: str
    power: str
    amount: int
    test: Test
    each: Holds | None = None
    """The territories for each of which it pays."""


class Permit(NamedTuple):
    """A condition of a power's political actions, which know it by this name."""

    clause: str
    name: str
    power: str
    test: Test


class Program(NamedTuple):
    handlers: tuple[Handler, ...] = ()
    menus: tuple[Menu, ...] = ()
    incomes: tuple[Income, ...] = ()
    routines: tuple[Block, ...] = ()
    permits: tuple[Permit, ...] = ()

    @property
    def triggered(self) -> list[str]:
        """The clauses that need triggers."""
        return [*(each.clause for each in self.handlers), *(each.clause for each in self.menus)]


def before(steps: Iterable[str]) -> tuple[Edge, ...]:
    return tuple(Edge("before", step) for step in steps)


def after(steps: Iterable[str]) -> tuple[Edge, ...]:
    return tuple(Edge("after", step) for step in steps)
