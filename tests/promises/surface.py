"""Describes all that a program can call. `released/surface.json` is its output for 0.1.0.

Run, with the release on the path: python tests/promises/surface.py > surface.json
"""

import dataclasses
import inspect
import json
import typing
from enum import Enum, EnumType
from importlib import import_module
from inspect import Parameter

import typer

from houserules.cli.application import application

MODULES = ("houserules", "houserules.rules", "houserules.proof")
COMPILER_ONLY = ("validate", "origin", "error", "require_at_least", "results", "configure")
"""Members of the rule classes that no page of the docs offered to authors."""


def names():
    return {
        f"{module}.{name}": getattr(import_module(module), name)
        for module in MODULES
        for name in import_module(module).__all__
        if name != "__version__"
    }


def described(thing):
    if isinstance(thing, EnumType):
        values = {each.name: each.value if isinstance(each, str) else None for each in thing}
        return {"values": values, "members": members(thing)}
    if inspect.isclass(thing):
        return {"parameters": parameters(thing), "members": members(thing)}
    if callable(thing):
        return {"parameters": parameters(thing)}
    return {"constant": thing if isinstance(thing, int) else None}


def parameters(function):
    """Each one's name, kind and, if it has one, default."""
    fields = dataclasses.fields(function) if dataclasses.is_dataclass(function) else ()
    made = {f.name: f.default_factory() for f in fields if callable(f.default_factory)}
    return [
        [each.name, each.kind.name]
        + ([] if each.default is each.empty else [spelled(made.get(each.name, each.default))])
        for each in _signature(function)
    ]


def _signature(function):
    """A class of the rule language takes `*values, **named`, and binds them to its fields."""
    if not hasattr(function, "_positional"):
        return inspect.signature(function).parameters.values()
    by_place = function._positional
    return [
        Parameter(
            name,
            Parameter.POSITIONAL_OR_KEYWORD if name in by_place else Parameter.KEYWORD_ONLY,
            default=getattr(function, name, Parameter.empty),
        )
        for name in dict.fromkeys((*by_place, *function._fields))
    ]


def members(kind):
    """Each method's parameters, and None for each field or property."""
    ours = [each for each in kind.__mro__ if each.__module__.startswith("houserules")]
    found = {name for each in ours for name in (*vars(each), *inspect.get_annotations(each))}
    hidden = COMPILER_ONLY if kind.__module__.startswith("houserules.rules") else ()
    return {
        name: parameters(member) if inspect.isfunction(member) else None
        for name in sorted(found - {*hidden, *getattr(kind, "__members__", ())})
        if not name.startswith("_")
        for member in [getattr(kind, name, None)]
    }


def spelled(value):
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if type(value).__module__.startswith("houserules"):
        constants = (name for name, each in names().items() if type(each) is type(value))
        return next((name for name in constants if names()[name] == value), repr(value))
    return "nothing" if type(value) is object else repr(value)


def flags():
    """By command. An argument goes by its place, and an option by each of its spellings."""
    root = typer.main.get_command(application())
    return {
        name: {
            spelling: {
                "required": each.required,
                "takes a value": not getattr(each, "is_flag", False),
                "repeats": each.multiple or each.nargs == -1,
                "default": None if each.default is None else str(each.default),
                "choices": _choices(typing.get_type_hints(command.callback).get(each.name)),
            }
            for each in command.params
            for spelling in _spellings(each, command)
        }
        for name, command in {"": root, **root.commands}.items()
    }


def _choices(hint):
    if isinstance(hint, EnumType):
        return [each.value for each in hint]
    return [choice for part in typing.get_args(hint) for choice in _choices(part)]


def _spellings(parameter, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    if parameter in arguments:
        return [f"argument {arguments.index(parameter) + 1}"]
    return [*parameter.opts, *parameter.secondary_opts]


if __name__ == "__main__":
    surface = {name: described(thing) for name, thing in names().items()} | {
        f"$ {command}": given for command, given in flags().items()
    }
    lines = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in surface.items())
    print("{\n" + ",\n".join(lines) + "\n}")
