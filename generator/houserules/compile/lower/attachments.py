"""The engine's own building blocks. Each node stands for one attachment for each of its cases."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from houserules.compile.ir.nodes import Each, Items, Loop, Name, Node, Var


class Named(Node):
    """What others refer to by name."""

    label: str


class OptionLine(Node):
    """One line of an attachment. Its fields are names, numbers, lists of those, or a `Named`."""

    name: str
    fields: tuple[Any, ...]
    count: Any = None


class ConditionAttachment(Named):
    options: tuple[OptionLine, ...] = ()
    parts: Items["ConditionAttachment"] = ()
    needed: int | None = None
    """How many of its parts must hold. None is all."""
    invert: bool = False
    owner: Name | None = None
    copy: object = None
    """The engine tests a condition once in a click or at a moment. Copies are tested afresh."""
    index: tuple[Var, ...] = ()
    """Variables for whose values there are copies, although the test does not use them."""


class ObjectiveAttachment(ConditionAttachment):
    """Its label is its whole name, by which the Objectives tab or a political action knows it."""


class Call(Node):
    trigger: "Trigger"
    tests_uses: bool = False
    """It does nothing while the trigger has no uses left, which is never remembered."""
    spends_use: bool = False


Calls: TypeAlias = Items[Call]


class Rewrite(Node):
    """Changes the options or the calls of another attachment."""

    target: "Trigger | ConditionAttachment"
    options: Items[OptionLine] = ()
    calls: Calls | None = None
    adding: bool = False


class Trigger(Named):
    """The engine rewrites first, then applies the options, and makes the calls last."""

    options: Items[OptionLine] = ()
    rewrite: Rewrite | None = None
    calls: Calls = ()
    conditions: Items[ConditionAttachment] = ()
    needed: int | None = None
    invert: bool = False
    chance: OptionLine | None = None
    when: tuple[tuple[str, Name], ...] = ()
    """Each is `before` or `after`, and a step. With none, it fires only when it is called."""
    owner: Name | None = None
    copy: object = None
    index: tuple[Var, ...] = ()

    @property
    def is_plain(self) -> bool:
        """Whether it does the same whenever it is called, so that its caller could do it."""
        return not (self.conditions or self.chance or self.when or self.copy is not None)


class Notice(Named):
    """An entry of `notifications.properties`."""

    text: Name


class ButtonText(Named):
    """The entries of `actionstext.properties` for one button."""

    text: Name
    description: Name
    announced: bool


class UserAction(Named):
    owner: Name
    text: ButtonText
    conditions: Items[ConditionAttachment]
    calls: Calls
    cost: int
    attempts: int


ALWAYS = ConditionAttachment("Always", (OptionLine("switch", (True,)),))
NEVER = ConditionAttachment("Never", (OptionLine("switch", (False,)),))


def references(
    value: object, loops: tuple[Loop, ...] = ()
) -> Iterator[tuple[Named, tuple[Loop, ...]]]:
    """What a value refers to directly, each with the loops that the reference stands in."""
    if isinstance(value, Named):
        yield value, loops
    elif isinstance(value, Each):
        yield from references(value.body, (*loops, Loop(value.var, value.among)))
    elif isinstance(value, OptionLine | Call | Rewrite):
        yield from references(value.values, loops)
    elif isinstance(value, tuple):
        for each in value:
            if not isinstance(each, str):
                yield from references(each, loops)
