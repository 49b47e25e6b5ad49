"""The base of all that a rule author writes: frozen, type-checked, and aware of its own line."""

import sys
import types
import typing
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, dataclass_transform

from houserules.errors import HouseRulesError, suggestion

T = TypeVar("T")

LARGEST_VALUE = 2**31 - 1
"""What TripleA can read."""

_TYPE_WORDS = {int: "a whole number", str: "text", bool: "True or False", types.NoneType: "None"}


class Origin(NamedTuple):
    """A line of a rule file."""

    path: str
    line: int

    def error(self, message: str, hint: str | None = None) -> HouseRulesError:
        return HouseRulesError(message, hint=hint, path=self.path, line=self.line)


def caller() -> Origin:
    """The innermost line outside the generator that led here."""
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("houserules."):
        if frame.f_code is on_behalf_of.__code__:
            return typing.cast(Origin, frame.f_locals["origin"])
        frame = frame.f_back
    return Origin(frame.f_code.co_filename, frame.f_lineno)


def on_behalf_of(origin: Origin, function: Callable[..., T], *arguments: object) -> T:
    """Calls a function of the library long after an author's line did, as if from that line."""
    return function(*arguments)


@dataclass_transform(frozen_default=True)
class Declaration:
    """Declare fields as in a dataclass, `_: KW_ONLY` included.

    A dataclass would not check types, and compiling its methods for each of some sixty classes
    would take a fifth of a build's time.
    """

    _fields: ClassVar[dict[str, Any]] = {}
    _positional: ClassVar[tuple[str, ...]] = ()
    _origin: ClassVar[Origin]
    _for_some_places: ClassVar[str | None] = None
    """What to write in place of the `territories=` that TripleA cannot give it."""

    def __init_subclass__(cls) -> None:
        own = {n: kind for n, kind in cls.__annotations__.items() if not _is_class_variable(kind)}
        names = list(own)
        leading = names[: names.index("_")] if "_" in own else names
        cls._positional += tuple(name for name in leading if name not in cls._fields)
        cls._fields = {**cls._fields, **{n: kind for n, kind in own.items() if n != "_"}}

    def __init__(self, *values: object, **named: object) -> None:
        vars(self)["_origin"] = caller()
        if len(values) > len(self._positional):
            by_name = ", ".join(f"{n}=" for n in self._fields if n not in self._positional)
            raise self.error(
                f"takes at most {len(self._positional)} values without a name",
                f"Name the others: {by_name}" if by_name else None,
            )
        given = dict(zip(self._positional, values, strict=False))
        for name in named:
            if name not in self._fields:
                instead = self._for_some_places if name == "territories" else None
                raise self.error(f"has no '{name}'", instead or suggestion(name, self._fields))
            if name in given:
                raise self.error(f"was given '{name}' twice")
        given |= named
        for name, kind in self._fields.items():
            if name in given:
                vars(self)[name] = self._checked(name, given[name], kind)
            elif not hasattr(type(self), name):
                raise self.error(f"needs '{name}'")
        self.validate()

    def validate(self) -> None:
        """Raises `self.error` for values that have the right types and still make no sense."""

    @property
    def origin(self) -> Origin:
        return self._origin

    def error(self, message: str, hint: str | None = None) -> HouseRulesError:
        return self.origin.error(f"{type(self).__name__} {message}", hint)

    def require_at_least(self, least: int, *fields: str) -> None:
        for name in fields:
            value = getattr(self, name)
            if isinstance(value, int) and value < least:
                raise self.error(f"needs {name} to be {least} or more, not {value}")

    def _checked(self, name: str, value: object, kind: Any) -> object:
        if not fits(value, kind):
            raise self.error(f"needs {name} to be {describe(kind)}, not {value!r}")
        if type(value) is int and abs(value) > LARGEST_VALUE:
            raise self.error(f"needs {name} to be at most {LARGEST_VALUE:,}, not {value:,}")
        if isinstance(value, Mapping):
            return types.MappingProxyType(dict(value))
        return tuple(value) if isinstance(value, list) else value

    def _with(self, **changes: object) -> Self:
        """A copy from the same line, with some values changed and unchecked."""
        changed = copy(self)
        vars(changed).update(changes)
        return changed

    def _values(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._fields}

    def __setattr__(self, name: str, value: object) -> None:
        raise self.error(f"cannot be changed once made; give {name}= when you make it")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        given = (f"{name}={value!r}" for name, value in vars(self).items() if name in self._fields)
        return f"{type(self).__name__}({', '.join(given)})"


def several(items: T | Sequence[T]) -> Sequence[T]:
    return items if isinstance(items, list | tuple) else [typing.cast(T, items)]


def parts_of(value: object) -> Iterator[Declaration]:
    """Every declaration in a value, outermost first."""
    if isinstance(value, Declaration):
        yield value
        value = value._values()
    if isinstance(value, Mapping):
        value = (*value, *value.values())
    if isinstance(value, list | tuple):
        for each in value:
            yield from parts_of(each)


def fits(value: object, kind: Any) -> bool:
    """Whether a value has an annotated type. A name in quotes, as in recursion, is not checked."""
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if isinstance(kind, str | typing.ForwardRef):
        return True
    if origin in (types.UnionType, typing.Union):
        return any(fits(value, part) for part in parts)
    if origin is typing.Literal:
        return value in parts
    if origin is Mapping:
        return isinstance(value, Mapping) and all(
            fits(key, parts[0]) and fits(item, parts[1]) for key, item in value.items()
        )
    if origin in (Sequence, tuple):
        if not isinstance(value, list | tuple):
            return False
        kinds = parts if origin is tuple and ... not in parts else parts[:1] * len(value)
        return len(kinds) == len(value) and all(map(fits, value, kinds))
    return isinstance(value, origin or kind) and not (kind is int and isinstance(value, bool))


def describe(kind: Any) -> str:
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return " or ".join(dict.fromkeys(map(describe, parts)))
    if origin is typing.Literal:
        return " or ".join(map(repr, parts))
    if origin is Callable:
        return "a function"
    if origin is Mapping:
        return f"a dict from {describe(parts[0])} to {describe(parts[1])}"
    if origin in (Sequence, tuple):
        return f"a list of ({describe(parts[0])})"
    return _TYPE_WORDS.get(kind) or f"a {getattr(kind, '__name__', kind)}"


def _is_class_variable(kind: Any) -> bool:
    return typing.get_origin(kind) is ClassVar
