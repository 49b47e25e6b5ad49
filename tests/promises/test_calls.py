"""Every call and command line that release 0.1.0 took still means the same."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.promises import surface

RELEASED = json.loads(Path(__file__).with_name("released").joinpath("surface.json").read_bytes())
NAMES = [name for name in RELEASED if not name.startswith("$")]
COMMANDS = [name.removeprefix("$ ") for name in RELEASED if name.startswith("$")]
BY_PLACE = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD", "VAR_POSITIONAL")


def broken_calls(old, new):
    """What a caller of `old` would trip over. Parameters may be added, and may gain defaults."""
    by_name = {name: rest for name, *rest in new}
    for place, (name, kind, *default) in enumerate(old):
        if kind == "VAR_POSITIONAL":
            if [each[1] for each in new[place : place + 1]] != [kind]:
                yield f"*{name} has moved or gone"
        elif kind == "VAR_KEYWORD":
            if kind not in [each[1] for each in new]:
                yield f"**{name} has gone"
        elif name not in by_name:
            yield f"{name} has gone"
        elif kind in BY_PLACE and [name] != [e[0] for e in new if e[1] in BY_PLACE][place:][:1]:
            yield f"{name} has moved"
        elif by_name[name][0] not in (kind, "POSITIONAL_OR_KEYWORD"):
            yield f"{name} cannot be given as before"
        elif default and by_name[name][1:] != default:
            yield f"{name} has another default"
    for name, kind, *default in new:
        if not (default or kind.startswith("VAR_") or name in [each[0] for each in old]):
            yield f"{name} is new and has no default"


@pytest.mark.parametrize(
    ("new", "faults"),
    [
        (lambda a, b=1, *, c=2, d=3: 0, []),
        (lambda a=0, b=1, c=2: 0, []),
        (lambda a, d=3, b=1, *, c=2: 0, ["b has moved"]),
        (lambda a, *, b=1, c=2: 0, ["b has moved"]),
        (lambda a, /, b=1, *, c=2: 0, ["a cannot be given as before"]),
        (
            lambda a, b=5, *, d: 0,
            ["b has another default", "c has gone", "d is new and has no default"],
        ),
    ],
)
def test_the_comparison_tells_a_break_from_a_widening(new, faults):
    old = surface.parameters(lambda a, b=1, *, c=2: 0)
    assert list(broken_calls(old, surface.parameters(new))) == faults


@pytest.mark.parametrize("name", NAMES)
def test_a_public_name_is_called_as_before(name):
    module, _, member = name.rpartition(".")
    assert member in import_module(module).__all__
    thing, old = getattr(import_module(module), member), RELEASED[name]
    new = surface.described(thing)
    assert old.get("constant") in (None, new.get("constant"))
    assert old.get("values", {}).items() <= new.get("values", {}).items()
    assert list(broken_calls(old.get("parameters", []), new.get("parameters", []))) == []
    # A class of the rule language may become a function that takes the same arguments.
    if inspect.isclass(thing) or module != "houserules.rules":
        assert old.get("members", {}).keys() <= new.get("members", {}).keys()
        for method, given in old.get("members", {}).items():
            assert list(broken_calls(given or [], new["members"][method] or [])) == [], method


@pytest.fixture(scope="module")
def flags():
    return surface.flags()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_takes_its_flags_as_before(flags, command):
    old, new = RELEASED[f"$ {command}"], flags[command]
    assert old.keys() <= new.keys()
    for spelling, now in new.items():
        before = old.get(spelling, now | {"required": False})
        assert now["required"] <= before["required"], spelling
        assert now["repeats"] >= before["repeats"], spelling
        assert set(now["choices"]) >= set(before["choices"]) or not now["choices"], spelling
        assert (now["takes a value"], now["default"]) == (
            before["takes a value"],
            before["default"],
        )
