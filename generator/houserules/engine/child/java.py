"""Small helpers over JPype."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any

import jpype

Object = Any
"""Any Java object."""


class NoSuchMember(Exception):
    """The engine has no such class, field or method."""


@cache
def named(name: str) -> Object:
    try:
        return jpype.JClass(name)
    except TypeError:
        raise NoSuchMember(name) from None


def engine(name: str) -> Object:
    """One of TripleA's classes, by its name under `games.strategy`."""
    return named(f"games.strategy.{name}")


def array_list(items: Iterable[Object] = ()) -> Object:
    result = named("java.util.ArrayList")()
    for item in items:
        result.add(item)
    return result


def hash_map(pairs: Iterable[tuple[Object, Object]] = ()) -> Object:
    result = named("java.util.HashMap")()
    for key, value in pairs:
        result.put(key, value)
    return result


def int_array(values: list[int]) -> Object:
    return jpype.JInt[:](values)


def implement(interface: Object, **methods: Callable[..., Any]) -> Object:
    """An object of a Java interface. Abstract methods that are left out do nothing."""
    return jpype.JObject(
        jpype.JProxy(interface, dict={**_idle_methods(interface), **methods}), interface
    )


def forward(interface_class: Object, target: Object) -> Object:
    """An object that has just this interface, and passes every call on to `target`."""
    return jpype.JProxy(jpype.JClass(interface_class), inst=target)


def field(owner: Object, name: str) -> Object:
    """The value of a field, private or not."""
    return _field(owner.getClass(), name).get(owner)


def outer(inner: Object) -> Object:
    """The object that an inner class's object was made by."""
    names = (found.getName() for found in inner.getClass().getDeclaredFields())
    return field(inner, next(name for name in names if name.startswith("this$")))


def set_field(owner: Object, name: str, value: Object) -> None:
    _field(owner.getClass(), name).set(owner, value)


def static(owner: Object, name: str) -> Object:
    return _field(owner.class_, name).get(None)


def set_static(owner: Object, name: str, value: Object) -> None:
    _field(owner.class_, name).set(None, value)


def construct(owner: Object, *args: Object) -> Object:
    """Calls the constructor, private or not, that takes this many arguments."""
    constructors = owner.class_.getDeclaredConstructors()
    with _member(owner.class_.getName(), constructors, args) as constructor:
        return constructor.newInstance(*args)


def call(owner: Object, name: str, *args: Object) -> Object:
    """Calls the method, private or not, of this name that takes this many arguments."""
    with _member(name, _methods(owner.getClass(), name), args) as method:
        return method.invoke(owner, *args)


def call_static(owner: Object, name: str, *args: Object) -> Object:
    with _member(name, _methods(owner.class_, name, static=True), args) as method:
        return method.invoke(None, *args)


def describe(error: Object, *, with_place: bool = False) -> str:
    """The messages of an exception and its causes, on one line, each said once."""
    chain = [e for e in _causes(error) if _simple_name(e) != "InvocationTargetException"] or [error]
    words: list[str] = []
    for link in chain:
        text = " ".join((link.getMessage() or _simple_name(link)).split())
        if not any(text in earlier for earlier in words):
            words.append(text)
    if not with_place:
        return ": ".join(words)
    frames = (f for f in chain[-1].getStackTrace() if f.getClassName().startswith("games."))
    frame = next(frames, None)
    place = f" in {frame.getFileName()}:{frame.getLineNumber()}" if frame else ""
    kind = _simple_name(chain[-1])
    return ": ".join([kind + place, *(text for text in words if text != kind)])


def engine_classes_in(error: Object) -> set[str]:
    """Those of TripleA's classes that were running when the exception was thrown."""
    names = {frame.getClassName() for link in _causes(error) for frame in link.getStackTrace()}
    return {name for name in names if name.startswith(("games.", "org.triplea."))}


def is_mismatch(error: Exception) -> bool:
    """Whether the engine's classes are not what the adapter expects, whatever the game."""
    match error:
        case jpype.JException():
            kinds = named("java.lang.LinkageError"), named("java.awt.HeadlessException")
            return any(isinstance(link, kinds) for link in _causes(error))
        case AttributeError():
            return isinstance(error.obj, jpype.JObject | jpype.JClass)
        case TypeError():
            return str(error).startswith("No matching overloads")
    return isinstance(error, NoSuchMember)


def _causes(error: Object) -> Iterator[Object]:
    while error is not None:
        yield error
        error = error.getCause()


def _simple_name(instance: Object) -> str:
    return str(instance.getClass().getSimpleName())


@contextmanager
def _member(name: str, candidates: Iterable[Object], args: tuple[Object, ...]) -> Iterator[Object]:
    member = next((m for m in candidates if m.getParameterCount() == len(args)), None)
    if member is None:
        raise NoSuchMember(f"{name} with {len(args)} parameters")
    member.setAccessible(True)
    try:
        yield member
    except named("java.lang.IllegalArgumentException"):
        # What the member itself throws comes wrapped, so this is about the call.
        raise NoSuchMember(f"{name} with parameters of these types") from None


def _lineage(owner: Object) -> Iterator[Object]:
    while owner is not None:
        yield owner
        owner = owner.getSuperclass()


@cache
def _methods(owner: Object, name: str, *, static: bool = False) -> list[Object]:
    is_static = named("java.lang.reflect.Modifier").isStatic
    methods = (method for kin in _lineage(owner) for method in kin.getDeclaredMethods())
    return [m for m in methods if m.getName() == name and is_static(m.getModifiers()) == static]


@cache
def _field(owner: Object, name: str) -> Object:
    for kin in _lineage(owner):
        for found in kin.getDeclaredFields():
            if found.getName() == name:
                found.setAccessible(True)
                return found
    raise NoSuchMember(name)


@cache
def _idle_methods(interface: Object) -> Mapping[str, Callable[..., Any]]:
    is_abstract = named("java.lang.reflect.Modifier").isAbstract
    return {
        method.getName(): _no if method.getReturnType().getName() == "boolean" else _nothing
        for method in interface.class_.getMethods()
        if is_abstract(method.getModifiers())
    }


def _nothing(*_: object) -> None:
    return None


def _no(*_: object) -> bool:
    return False
