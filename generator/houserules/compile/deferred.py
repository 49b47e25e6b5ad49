"""Most builds use few kinds of effect, and importing every encoder takes longer than they do."""

from collections.abc import Callable
from importlib import import_module


class Deferred:
    """A module's functions. It is imported when one is called, not when it is only named."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, function: str) -> Callable[..., object]:
        def call(*values: object, **named: object) -> object:
            return getattr(import_module(self._module), function)(*values, **named)

        return call


def deferred(package: str, modules: str) -> list[Deferred]:
    return [Deferred(f"{package}.{name}") for name in modules.split()]
