"""Finds the cases for which each attachment is needed: those that something reaches.

Nothing else is written, and so the size of a build is known before any of it is.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from houserules.compile.ir.nodes import Loop, Var, in_order, value_of, variables_of
from houserules.compile.lower.attachments import ButtonText, Named, Notice, references
from houserules.compile.lower.program import Lowered

Row = tuple[str, ...]
"""A value for each of a node's variables, in their order."""


class Wiring(NamedTuple):
    rows: Mapping[Named, Collection[Row]]
    """Every attachment and text, after those that it refers to."""
    clauses: Mapping[Named, str]

    def sizes(self) -> Counter[str]:
        """The number of attachments, by clause."""
        sizes = Counter[str]()
        for named, rows in self.rows.items():
            if not isinstance(named, Notice | ButtonText):
                sizes[self.clauses[named]] += len(rows)
        return sizes


class TooLarge(Exception):
    def __init__(self, clause: str) -> None:
        super().__init__(clause)
        self.clause = clause


def reached(lowered: Lowered, most: int) -> Wiring:
    """Stops as soon as one attachment alone has more than `most` cases."""
    rows: dict[Named, dict[Row, None]] = {}

    def visit(value: object) -> None:
        for named, _ in references(value):
            if named not in rows:
                visit(named.values)
                rows[named] = {}

    def spread(value: object, variables: tuple[Var, ...], known: Collection[Row]) -> None:
        for named, loops in references(value):
            rows[named].update(_rows_of(named, loops, variables, known, most, lowered))

    visit(lowered.roots)
    spread(lowered.roots, (), [()])
    for named in reversed(rows):
        if rows[named]:
            spread(named.values, in_order(named.variables), rows[named])
    return Wiring({named: found for named, found in rows.items() if found}, lowered.clauses)


def _rows_of(
    named: Named,
    loops: tuple[Loop, ...],
    variables: tuple[Var, ...],
    rows: Collection[Row],
    most: int,
    lowered: Lowered,
) -> dict[Row, None]:
    """Before each loop, only the variables that are still needed are kept."""
    needed = [named.variables]
    for var, among in reversed(loops):
        needed.append(needed[-1] - {var} | variables_of(among))
    for var, among in loops:
        rows, variables = _only(kept := in_order(needed.pop()), variables, rows), kept
        widened: list[Row] = []
        for row in rows:
            values = value_of(among, dict(zip(variables, row, strict=True)))
            if var not in needed[-1]:
                values = values[:1]
            if len(widened) + len(values) > most:
                raise TooLarge(lowered.clauses[named])
            widened += ((*row, value) for value in values)
        rows, variables = widened, (*variables, var)
    return _only(in_order(needed.pop()), variables, rows)


def _only(
    wanted: tuple[Var, ...], variables: tuple[Var, ...], rows: Collection[Row]
) -> dict[Row, None]:
    if wanted == variables:
        return dict.fromkeys(rows)
    # Where a loop has bound a variable again, the later value counts.
    positions = {var: position for position, var in enumerate(variables)}
    columns = [positions[var] for var in wanted]
    return {tuple([row[column] for column in columns]): None for row in rows}
