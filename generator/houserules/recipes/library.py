"""The rule sets that a recipe asks for: shipped ones and users' files, loaded alike."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from houserules.errors import HouseRulesError, suggestion
from houserules.recipes.authors import run_file
from houserules.resources import RULESETS
from houserules.rules import Bundle, RuleSet

ALL = "all"
_Own = dict[str, RuleSet | Bundle]


class ChosenRules(NamedTuple):
    words: tuple[str, ...]
    """What the recipe asked for by name, sorted, with a file standing for what it defines."""
    chosen: dict[str, RuleSet]
    candidates: dict[str, RuleSet]
    """What `all` adds wherever it fits."""
    messages: tuple[str, ...]


@cache
def shipped_names() -> tuple[str, ...]:
    """Rule sets and bundles. Nothing is run to find them."""
    stems = (path.stem for path in RULESETS.glob("*.py") if not path.name.startswith("_"))
    return tuple(sorted(stem.replace("_", "-") for stem in stems))


@cache
def shipped(name: str) -> RuleSet | Bundle:
    (definition,) = load(RULESETS / f"{name.replace('-', '_')}.py")
    return definition


def shipped_rulesets() -> list[RuleSet]:
    return [each for each in map(shipped, shipped_names()) if isinstance(each, RuleSet)]


def is_shipped(definition: RuleSet | Bundle) -> bool:
    return Path(definition.origin.path).parent == RULESETS


def load(path: Path) -> list[RuleSet | Bundle]:
    """The rule sets and bundles that a file defines, leaving out those it only imports."""
    found = {id(v): v for v in run_file(path).values() if isinstance(v, RuleSet | Bundle)}
    own = [each for each in found.values() if each.origin.path == str(path)]
    if not found:
        raise HouseRulesError(
            "defines no rule set",
            hint='Put @ruleset("name") above a function that returns a list of clauses. '
            "`houserules new NAME` writes one to start from.",
            path=path,
        )
    return own or list(found.values())


def select(rules: Iterable[str | Path]) -> ChosenRules:
    """Opens bundles and pulls in what each rule set needs."""
    rules = list(rules)
    own = _own_definitions(rule for rule in rules if isinstance(rule, Path))
    words = sorted({*own, *(rule for rule in rules if isinstance(rule, str))})
    chosen: dict[str, RuleSet] = {}
    seen = {ALL}

    def add(name: str, asker: RuleSet | Bundle | None) -> None:
        if name in seen:
            return
        seen.add(name)
        definition = own.get(name) or _shipped_or_refuse(name, asker, own)
        if isinstance(definition, RuleSet):
            chosen[name] = definition
        else:
            for member in _found(definition.rulesets, definition, own):
                add(member, definition)

    def opened(name: str) -> list[str]:
        definition = chosen.get(name) or own.get(name) or shipped(name)
        if isinstance(definition, RuleSet):
            return [name]
        return _found(definition.rulesets, definition, own)

    for word in words:
        add(word, None)
    messages = []
    settled: set[str] = set()
    while asker := next((r for r in chosen.values() if r.name not in settled), None):
        settled.add(asker.name)
        needs = _found(asker.needs, asker, own)
        for name in (name for name in needs if name not in seen):
            add(name, asker)
            messages.append(f"Added {name}, which {asker.name} needs.")
        members = tuple(member for name in needs if name != ALL for member in opened(name))
        if members != tuple(asker.needs):
            chosen[asker.name] = asker._with(needs=members)
    candidates = (
        {r.name: r for r in shipped_rulesets() if r.name not in seen} if ALL in words else {}
    )
    return ChosenRules(tuple(words), chosen, candidates, tuple(messages))


def _own_definitions(paths: Iterable[Path]) -> _Own:
    own: _Own = {}
    for path in {os.path.realpath(path): path for path in paths}.values():
        _take_in(path, own)
    return own


def _take_in(path: Path, own: _Own) -> list[str]:
    """Adds what a file defines, unless it was read already, and gives the names."""
    real = os.path.realpath(path)
    if known := [name for name, each in own.items() if os.path.realpath(each.origin.path) == real]:
        return known
    definitions = load(path)
    for definition in definitions:
        first = own.setdefault(definition.name, definition)
        if first is not definition:
            raise definition.origin.error(
                f"the name '{definition.name}' is already taken by "
                f"{first.origin.path}:{first.origin.line}",
                "Rename one of the two.",
            )
    return [definition.name for definition in definitions]


def _found(wanted: Iterable[str], asker: RuleSet | Bundle, own: _Own) -> list[str]:
    """Names, with a file beside the asker's standing for what it defines."""
    folder, names = Path(asker.origin.path).parent, []
    for name in wanted:
        files = [folder / f"{stem}.py" for stem in (name, name.replace("-", "_"))]
        if name.endswith(".py"):
            if not os.path.isfile(folder / name):  # noqa: PTH113 - false for a name too long
                raise asker.origin.error(
                    f"'{asker.name}' needs {folder / name}, which is not there"
                )
            names += _take_in(folder / name, own)
        elif name in (*own, *shipped_names()) or not (files := [*filter(os.path.isfile, files)]):
            names.append(name)
        else:
            defined = _take_in(files[0], own)
            names += [name] if name in defined else defined
    return names


def _shipped_or_refuse(
    name: str, asker: RuleSet | Bundle | None, own: Iterable[str]
) -> RuleSet | Bundle:
    if name in shipped_names():
        return shipped(name)
    hint = suggestion(name, (*shipped_names(), *own, ALL))
    if asker:
        raise asker.origin.error(
            f"'{asker.name}' needs '{name}', which is neither shipped, nor in the recipe, nor "
            "a file beside it",
            hint,
        )
    for stem in (name, name.replace("-", "_")):
        if os.path.exists(f"{stem}.py"):  # noqa: PTH110
            hint = f"To use the rule file of that name, write +./{stem}.py"
    raise HouseRulesError(f"there is no rule set '{name}'", hint=hint)
