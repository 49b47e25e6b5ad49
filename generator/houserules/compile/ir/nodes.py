"""Immutable nodes, the variables in them, and the loop that binds one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeAlias, TypeVar, dataclass_transform

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Var:
    """Stands for a power, a territory, a unit or a count, until a loop gives it a value."""

    _made = 0

    def __init__(self, name: str, *, wide: bool = False) -> None:
        self.name = name
        self.wide = wide
        """It ranges over the map, so anything that is copied for it is copied hundreds of times."""
        self.rank = Var._made = Var._made + 1

    def __repr__(self) -> str:
        return self.name


POWER = Var("power")
SIDE = Var("side")
"""The first of the powers that have the same enemies."""
OTHER = Var("other")
MOVER = Var("mover")
VICTIM = Var("victim")
TARGET = Var("target")
UNIT = Var("unit")
PLACE = Var("place", wide=True)
ORIGIN = Var("origin", wide=True)
SPOT = Var("spot", wide=True)
"""Where a target is: the place, or a sea zone off it."""
NEARBY = Var("nearby", wide=True)
NUMBER = Var("number")
EDGE = Var("step")
GATE = Var("gate")

Case: TypeAlias = Mapping[Var, str]
"""A value for each variable."""


@dataclass_transform(frozen_default=True)
class Node:
    """Declare fields as in a dataclass. Equal nodes become one attachment.

    Dataclasses would hash a whole tree at each look-up, and take long to import.
    """

    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._fields += tuple(name for name in cls.__annotations__ if name not in cls._fields)

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(zip(self._fields[: len(values)], values, strict=True), **named)

    @cached_property
    def values(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self._fields)

    @cached_property
    def variables(self) -> frozenset[Var]:
        """Those that it uses and that no loop inside it binds."""
        return variables_of(self.values)

    def replace(self, **changes: object) -> Self:
        return type(self)(**dict(zip(self._fields, self.values, strict=True)) | changes)

    @cached_property
    def _hash(self) -> int:
        return hash((type(self), self.values))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node) or self._hash != other._hash:
            return False
        return type(self) is type(other) and self.values == other.values

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.values!r}"


class By(Node, Generic[T_co]):
    """A value that follows from others: `By((PLACE,), worth)`."""

    arguments: tuple[Any, ...]
    function: Callable[..., T_co]

    @cached_property
    def _results(self) -> dict[tuple[Any, ...], T_co]:
        return {}

    def at(self, case: Case) -> T_co:
        arguments = tuple([value_of(argument, case) for argument in self.arguments])
        if arguments not in self._results:
            self._results[arguments] = self.function(*arguments)
        return self._results[arguments]


Name: TypeAlias = str | Var | By[str]
Names: TypeAlias = tuple[Name, ...] | By[tuple[str, ...]]
Number: TypeAlias = int | By[int]


class Each(Node, Generic[T_co]):
    """Its body once for each value of a variable. It can stand in any list."""

    var: Var
    among: Names
    body: tuple["T_co | Each[T_co]", ...]
    single: bool = False
    """It has at most one value at a time, and so repeats nothing."""

    @cached_property
    def variables(self) -> frozenset[Var]:
        return variables_of(self.body) - {self.var} | variables_of(self.among)


Items: TypeAlias = tuple[T | Each[T], ...]


class Loop(NamedTuple):
    """The head of an `Each`."""

    var: Var
    among: Names


def by(function: Callable[..., T], *arguments: object) -> T | By[T]:
    """The function's value, at once if no argument has a variable in it."""
    return By(arguments, function) if variables_of(arguments) else function(*arguments)


def let(var: Var, value: Name, body: Iterable[T | Each[T]]) -> Items[T]:
    """The body with a variable bound to one value."""
    return tuple(body) if value is var else (Each(var, (value,), tuple(body), single=True),)


def only_if(holds: By[bool], body: Iterable[T | Each[T]], *, wanted: bool = True) -> Each[T]:
    """The body in the cases where something that is known at build time holds."""
    return Each(GATE, By((holds, wanted), _pass_if_equal), tuple(body), single=True)


def within(loops: Sequence[Loop], item: T | Each[T]) -> T | Each[T]:
    """The item inside those of these loops, outermost first, whose variable it uses."""
    for var, among in reversed(loops):
        if var in variables_of(item):
            item = Each(var, among, (item,))
    return item


def value_of(value: Any, case: Case) -> Any:
    kind = type(value)
    if kind is Var:
        return case[value]
    if kind is By:
        return value.at(case)
    return tuple([value_of(each, case) for each in value]) if kind is tuple else value


def variables_of(value: object) -> frozenset[Var]:
    if isinstance(value, Node):
        return value.variables
    if isinstance(value, tuple):
        return frozenset().union(*(variables_of(v) for v in value if not isinstance(v, str)))
    return frozenset((value,) if isinstance(value, Var) else ())


def in_order(variables: Iterable[Var]) -> tuple[Var, ...]:
    return tuple(sorted(variables, key=lambda var: var.rank))


def inside(loop: Each[Any]) -> tuple[Any, ...]:
    return loop.body


def unrolled(items: Items[T], case: Case) -> Iterator[tuple[T, Case]]:
    """Each item of a list, with the case that its loops put it in."""
    for item in items:
        if isinstance(item, Each):
            for value in value_of(item.among, case):
                yield from unrolled(inside(item), {**case, item.var: value})
        else:
            yield item, case


def mapped(items: Items[T], change: Callable[[T], Iterable[Any]]) -> Items[Any]:
    """The same loops, with each item in them replaced by any number of others."""
    result: list[Any] = []
    for item in items:
        if not isinstance(item, Each):
            result += change(item)
        elif body := mapped(inside(item), change):
            result.append(item.replace(body=body))
    return tuple(result)


def nodes_in(value: object) -> Iterator[Node]:
    """Every node in a tree, parents first."""
    if isinstance(value, Node):
        yield value
        value = value.values
    if isinstance(value, tuple):
        for each in value:
            yield from nodes_in(each)


def _pass_if_equal(holds: bool, wanted: bool) -> tuple[str, ...]:
    return ("",) if holds == wanted else ()
