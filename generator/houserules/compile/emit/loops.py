"""Folds the cases of an attachment into `foreach` loops.

A `foreach` crosses two groups of lists, and walks the lists of a group together. So the cases are
split into blocks, in each of which every row of powers and units meets every row of places.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from houserules.compile.draft import tree
from houserules.compile.draft.parts import Identifiers, text_of
from houserules.compile.emit.names import Naming
from houserules.compile.ir.nodes import (
    By,
    Case,
    Each,
    Items,
    T,
    Var,
    in_order,
    inside,
    value_of,
    variables_of,
)
from houserules.compile.lower.attachments import Named, Rewrite
from houserules.game import Game, GameDocument

_FEWEST_FOLDED = 4


class Unfoldable(Exception):
    """A value depends on both groups at once, so no list can hold it."""


class Lists:
    """The game's `<variable>` lists. Equal ones are written once."""

    def __init__(self, game: Game) -> None:
        self._free = Identifiers(name.strip("$") for name in game.variables.lists)
        self._names: dict[tuple[tuple[str, ...], int], str] = {}
        self._used: dict[str, tuple[str, ...]] = {}

    def name(self, label: str, values: tuple[str, ...], group: int) -> str:
        if (values, group) not in self._names:
            self._names[values, group] = self._free.take("hr", label)
        return self._names[values, group]

    def values(self, names: Collection[str], group: int) -> list[tuple[str, ...]]:
        """Of those among these lists that are one group's, the longest first."""
        own = [key[0] for key, name in self._names.items() if name in names and key[1] == group]
        return sorted(own, key=len, reverse=True)

    def use(self, name: str, values: tuple[str, ...]) -> None:
        self._used[name] = values

    @property
    def entries(self) -> int:
        return sum(map(len, self._used.values()))

    def write(self, document: GameDocument) -> None:
        if self._used:
            variables = tree.fragment("variables", self._used)
            tree.append(tree.section(document, "variableList"), *variables)


class Foreach(NamedTuple):
    groups: tuple[Sequence[Case], Sequence[Case]]

    def split(self, group: int, lists: Sequence[Sequence[str]] = ()) -> list["Foreach"]:
        """Parts one group into runs in which a variable walks one of the lists, and lone cases."""
        first, second = self.groups
        runs = _runs(self.groups[group], lists)
        return [Foreach((first, run) if group else (run, second)) for run in runs]


class Writer:
    """Writes values as they stand in one block: in full, or as the mark of a list."""

    def __init__(self, block: Foreach, naming: Naming, lists: Lists) -> None:
        self.naming = naming
        self._lists = lists
        self._groups = block.groups
        self._example = {**block.groups[0][0], **block.groups[1][0]}
        self._looping = [frozenset(group[0] if len(group) > 1 else ()) for group in block.groups]
        self._folded = self._looping[0] | self._looping[1]
        self.columns: tuple[dict[str, tuple[str, ...]], ...] = ({}, {})
        """The lists that each group walks, by name."""
        self._marks: dict[object, str] = {}

    def of(self, value: Any, bound: Case) -> str:
        """`bound` holds what the loops inside the attachment have reached."""
        if isinstance(value, str | int):
            return text_of(value)
        if isinstance(value, Named):
            words = [self._word(var, bound) for var in self.naming.keys(value)]
            return self.naming.joined(value, words)
        if isinstance(value, tuple):
            return ":".join([text for each in value if (text := self.of(each, bound))])
        if not self._folded:
            return self.of(value_of(value, {**self._example, **bound}), {})
        return self._varying(value, bound, self._in_full)

    def unrolled(self, items: Items[T], bound: Case) -> Iterator[tuple[T, Case]]:
        """The loops inside an attachment are the same for all the cases of a block."""
        for item in items:
            if isinstance(item, Each):
                for value in value_of(item.among, {**self._example, **bound}):
                    yield from self.unrolled(inside(item), {**bound, item.var: value})
            else:
                yield item, bound

    def foreach(self) -> str:
        for columns in self.columns:
            for name, values in columns.items():
                self._lists.use(name, values)
        return "^".join(":".join(f"${name}$" for name in each) for each in self.columns if each)

    def _in_full(self, value: Any) -> str:
        return self.of(value, {})

    def _word(self, var: Var, bound: Case) -> str:
        word = self.naming.word
        if var in bound or var not in self._folded:
            return word(bound[var] if var in bound else self._example[var])
        return self._varying(var, bound, word)

    def _varying(self, value: Var | By[Any], bound: Case, text: Callable[[Any], str]) -> str:
        used = variables_of(value)
        looping = used.difference(bound) & self._folded
        if not looping:
            return text(value_of(value, {**self._example, **bound}))
        key = text, value, tuple(bound.get(var) for var in in_order(used))
        if key not in self._marks:
            group = next((n for n, own in enumerate(self._looping) if looping <= own), None)
            if group is None:
                raise Unfoldable
            cases = ({**self._example, **row, **bound} for row in self._groups[group])
            values = tuple(text(value_of(value, case)) for case in cases)
            self._marks[key] = values[0]
            if len(set(values)) > 1:
                label = value.name if isinstance(value, Var) else "value"
                name = self._lists.name(label, values, group)
                self.columns[group][name] = values
                self._marks[key] = f"@{name}@"
        return self._marks[key]


def blocks(named: Named, cases: Sequence[Case], *, folding: bool) -> Iterator[Foreach]:
    if not folding or len(cases) < _FEWEST_FOLDED:
        yield from (Foreach(([case], [{}])) for case in cases)
        return
    variables = in_order(named.variables)
    narrow, wide = ([var for var in variables if var.wide == each] for each in (False, True))
    places: dict[tuple[object, tuple[str, ...]], list[tuple[str, ...]]] = defaultdict(list)
    shape = _shapes(named)
    for case in cases:
        places[shape(case), tuple([case[v] for v in narrow])].append(tuple([case[v] for v in wide]))
    alike: dict[tuple[object, tuple[tuple[str, ...], ...]], list[tuple[str, ...]]] = {}
    for (form, row), rows in places.items():
        alike.setdefault((form, tuple(sorted(rows))), []).append(row)
    for (_, wide_rows), narrow_rows in alike.items():
        first, second = _cases(narrow, sorted(narrow_rows)), _cases(wide, wide_rows)
        if len(first) * len(second) >= _FEWEST_FOLDED:
            yield Foreach((first, second))
        else:
            yield from (Foreach(([one], [other])) for one in first for other in second)


def _runs(cases: Sequence[Case], lists: Sequence[Sequence[str]]) -> Iterator[list[Case]]:
    for values, var in product(lists, cases[0]):
        alike: dict[tuple[str, ...], dict[str, Case]] = defaultdict(dict)
        for case in cases:
            alike[tuple([case[other] for other in case if other is not var])][case[var]] = case
        for by_value in alike.values():
            if len(set(values) & by_value.keys()) == len(values):
                yield [by_value.pop(value) for value in values]
        cases = [case for by_value in alike.values() for case in by_value.values()]
    yield from ([case] for case in cases)


def _cases(variables: Sequence[Var], rows: Sequence[tuple[str, ...]]) -> list[Case]:
    return [dict(zip(variables, row, strict=True)) for row in rows]


def _shapes(named: Named) -> Callable[[Case], object]:
    """Two cases have one shape if the loops inside the attachment run alike in both."""
    loops = tuple(_loops_in(named.values))
    deciding = in_order(_deciding(loops))
    known: dict[tuple[str, ...], int] = {}
    numbers: dict[object, int] = {}

    def passes(loops: Sequence[Each[Any]], case: Case) -> object:
        found = []
        for loop in loops:
            values, inner = value_of(loop.among, case), tuple(_loops_in(loop.body))
            found.append((values, *(passes(inner, {**case, loop.var: v}) for v in values if inner)))
        return tuple(found)

    def shape(case: Case) -> int:
        key = tuple([case[var] for var in deciding])
        if key not in known:
            known[key] = numbers.setdefault(passes(loops, case), len(numbers))
        return known[key]

    return shape


def _loops_in(value: object) -> Iterator[Each[Any]]:
    if isinstance(value, Each):
        yield value
    elif isinstance(value, Rewrite):
        yield from _loops_in((value.options, value.calls))
    elif isinstance(value, tuple):
        for each in value:
            yield from _loops_in(each)


def _deciding(loops: Sequence[Each[Any]]) -> frozenset[Var]:
    found = frozenset[Var]()
    for loop in loops:
        found |= variables_of(loop.among) | _deciding(tuple(_loops_in(loop.body))) - {loop.var}
    return found
