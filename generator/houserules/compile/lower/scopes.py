"""Keeps a body from being copied for every place: its triggers are told the place as it starts.

Inside a shared body some variables are *late*. A trigger that needs one is a *slot*, whose options
are filled in by a small setter for each value. The setters are hoisted out to where the value is
known, so the body costs the sum of its variables' ranges, not their product.

After a pick, a marker on the board stands for the place. What needs only that is *found* where it
is needed: a call for each place, of which one passes its guard. The others write no history.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from houserules.compile.ir.nodes import Each, Items, Loop, Var, in_order, variables_of, within
from houserules.compile.lower.attachments import Call, Calls, OptionLine, Rewrite, Trigger


class Frame:
    """One shared body, and the setters that must run before it."""

    def __init__(self, number: int, late: frozenset[Var]) -> None:
        self.number = number
        self.late = late
        """The variables that become late here."""
        self.setters: dict[Call | Each[Call], None] = {}


class Finder(NamedTuple):
    var: Var
    marker: str
    dispatch: Callable[[str, Calls], Calls]
    """Makes calls for the place where the marker is."""
    copies: bool
    """Whether triggers are copied for each place, rather than told it."""


class Scope(NamedTuple):
    label: str
    late: frozenset[Var] = frozenset()
    frame: Frame | None = None
    loops: tuple[Loop, ...] = ()
    """Those that have begun since the frame did."""
    repeats: frozenset[Var] = frozenset()
    """The variables of the loops that pass here more than once in a click or at a moment."""
    looks_afresh: bool = True
    finders: tuple[Finder, ...] = ()
    in_order: bool = True
    """Whether these calls run one after another, as a slot and its setters must."""

    def in_loop(self, loop: Loop, *, single: bool) -> "Scope":
        repeats = self.repeats if single else self.repeats | {loop.var}
        return self._replace(
            late=self.late - {loop.var},
            loops=(*self.loops, loop),
            repeats=repeats,
            finders=tuple(finder for finder in self.finders if finder.var is not loop.var),
        )

    def finder(self, value: object) -> Finder | None:
        """For the only late variable that the value uses."""
        late = variables_of(value) & self.late
        return next((finder for finder in self.finders if late == {finder.var}), None)

    def knowing_all(self) -> "Scope":
        """For a part that is copied for every case, and reached as a whole."""
        return self._replace(late=frozenset(), frame=None, loops=())

    def hoist(self, setter: Call | Each[Call]) -> Calls:
        """The setter, if it can run here. If it needs a late variable, it runs before the frame."""
        if self.frame is None or not setter.variables & self.late:
            return (setter,)
        if finder := self.finder(setter):
            return finder.dispatch(self.label, (setter,))
        self.frame.setters[within(self.loops, setter)] = None
        return ()


class Slots:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._made: dict[object, int] = {}

    def open(self, scope: Scope, late: frozenset[Var]) -> Scope:
        frame = Frame(next(self._numbers), late - scope.late)
        return scope._replace(late=scope.late | late, frame=frame, loops=())

    def close(self, inner: Scope, outer: Scope) -> Iterator[Call | Each[Call]]:
        """The calls that start a shared body."""
        assert inner.frame is not None
        for setter in inner.frame.setters:
            if setter.variables & inner.frame.late:
                yield from self.reach((setter,), outer)
            else:
                yield from outer.hoist(setter)

    def reach(self, calls: Calls, scope: Scope) -> Calls:
        """Calls that may need a late variable, made through a slot that is pointed at them."""
        if not (used := variables_of(calls)) & scope.late:
            return calls
        if finder := scope.finder(calls):
            return finder.dispatch(scope.label, calls)
        slot = self._slot(scope.label, (), calls, scope, used - scope.late)
        scope.hoist(Call(Trigger(f"{slot.label} is set", rewrite=Rewrite(slot, calls=calls))))
        return (Call(slot),)

    def factor(self, trigger: Trigger, scope: Scope) -> Calls:
        """Calls a trigger, with a setter for each group of options if copies would multiply."""
        groups = {variables_of(option) for option in trigger.options} - {frozenset()}
        multiplies = trigger.variables not in groups and any(v.wide for v in trigger.variables)
        if not ((multiplies and scope.in_order) or trigger.variables & scope.late):
            return (Call(trigger),)
        finder = scope.finder(trigger)
        copied = finder and (finder.copies or not multiplies)
        if copied or any(isinstance(option, Each) for option in trigger.options):
            return self.reach((Call(trigger),), scope)
        slot, setters = self.slot_for(trigger, trigger.options, scope)
        return (*setters, Call(slot))

    def slot_for(
        self, trigger: Trigger, options: Items[OptionLine], scope: Scope
    ) -> tuple[Trigger, Calls]:
        """A slot with these of a trigger's options, and the setters that must run just before."""
        groups: dict[frozenset[Var], Items[OptionLine]] = {}
        for option in options:
            groups[option.variables] = (*groups.get(option.variables, ()), option)
        fixed = groups.pop(frozenset(), ())
        hoisted = frozenset().union(*(used for used in groups if used & scope.late))
        where = scope if hoisted else scope.knowing_all()
        slot = self._slot(trigger.label, fixed, (trigger, options), where, hoisted - scope.late)
        setters = (
            Call(Trigger(f"{trigger.label} is set", rewrite=Rewrite(slot, group)))
            for group in groups.values()
        )
        return slot, tuple(call for setter in setters for call in scope.hoist(setter))

    def _slot(
        self,
        label: str,
        fixed: Items[OptionLine],
        purpose: object,
        scope: Scope,
        index: frozenset[Var],
    ) -> Trigger:
        """What is set ahead of time belongs to its frame, so that no other use can disturb it."""
        key = purpose, scope.frame and scope.frame.number
        number = self._made.setdefault(key, len(self._made))
        return Trigger(label, fixed, copy=number, index=in_order(index))
