"""Writes effects as calls, and those that are alike as one call over a table."""

import keyword
import re
from collections.abc import Iterator, Sequence
from itertools import count, groupby, takewhile
from math import prod
from typing import TypeGuard

from houserules import rules
from houserules.extract.findings import grouped
from houserules.extract.loops import LoopFinder
from houserules.extract.python import (
    WIDTH,
    Bracket,
    Comprehension,
    Identifier,
    Node,
    String,
    flat,
    joined,
    literal,
    sequence,
)
from houserules.rules.declaration import Declaration

_FEWEST_ROWS = 4
_FEWEST_SHORT_ROWS = 7
"""Of calls that take a line each, a table saves no line until there are many."""
_SHORTEST_PART = 3
_ATTRIBUTE = re.compile('(?<==")([^"]*)(?=")')
_LONGEST_CALL = WIDTH - 13
_LONGEST_ROW = WIDTH - 22
_TAKEN = ("r", "l", "ruleset")
_ORDER_COUNTS = (
    *(rules.AddElement, rules.ChangeElement, rules.RemoveElement),
    *(rules.TurnOrder, rules.PhaseOrder, rules.AddPhase, rules.PutOnSale, rules.AddTechnology),
    *(rules.SetOption, rules.AddToList, rules.TakeFromList, rules.AddUnit, rules.AddPower),
)

Column = tuple[Node, ...]


def calls(effects: Sequence[Declaration], module: str, finder: LoopFinder) -> Iterator[Node]:
    """`module` goes before each class's name."""
    for is_ordered, run in groupby(effects, lambda effect: isinstance(effect, _ORDER_COUNTS)):
        own = list(run)
        written = dict(enumerate(_call(effect, module) for effect in own))
        is_copied = all(isinstance(effect, rules.AddAttachment) for effect in own)
        nodes = finder.fold([*written.values()]) if is_copied else written.items()
        keyed = [
            (at if isinstance(node, Comprehension) else _shape(node), (at, node))
            for at, node in nodes
        ]
        runs = ([each for _, each in same] for _, same in groupby(keyed, lambda pair: pair[0]))
        for group in runs if is_ordered else grouped(keyed).values():
            first, node = group[0]
            if isinstance(node, Comprehension):
                yield node
            else:
                alike = [written[at] for at, _ in group]
                yield from _shortest(alike, [*_labels(own[first])], is_ordered)


def _given(effect: Declaration) -> Iterator[tuple[str, bool, object]]:
    """Each value that was given, with its name and whether that must be written."""
    names = [name for name in effect._fields if name in vars(effect)]
    leading = list(takewhile(names.__contains__, effect._positional))
    for name in (*leading, *(name for name in names if name not in leading)):
        yield name, name not in leading, getattr(effect, name)


def _call(effect: Declaration, module: str) -> Bracket:
    def node(name: str, value: object) -> Node:
        if isinstance(value, Declaration):
            return _call(value, module)
        if name == "between" and isinstance(value, tuple):
            return sequence([*map(literal, value)], "()")
        return literal(value)

    items = tuple((f"{name}=" * is_named, node(name, v)) for name, is_named, v in _given(effect))
    return Bracket(f"{module}{type(effect).__name__}(", items, ")")


def _is_opened(node: Node, parent: Bracket) -> bool:
    """Whether a table may vary what is inside it: a new unit, or an attachment's options."""
    return isinstance(node, Bracket) and (
        len(node.opening) > 1 or (node.opening == "{" and parent.opening.endswith("Attachment("))
    )


def _shape(call: Bracket) -> object:
    inner = (
        _shape(n) if isinstance(n, Bracket) and _is_opened(n, call) else None for _, n in call.items
    )
    tags = (_ATTRIBUTE.sub("", str(n.parts[0])) for _, n in call.items if _is_xml(n))
    return call.opening, tuple(label for label, _ in call.items), tuple(inner), tuple(tags)


def _is_xml(node: Node) -> TypeGuard[String]:
    return isinstance(node, String) and str(node.parts[0]).startswith("<")


def _leaves(call: Bracket) -> Iterator[Node]:
    for _, node in call.items:
        if isinstance(node, Bracket) and _is_opened(node, call):
            yield from _leaves(node)
        else:
            yield node


def _with_leaves(call: Bracket, leaves: Iterator[Node]) -> Bracket:
    items = tuple(
        (
            label,
            _with_leaves(n, leaves)
            if isinstance(n, Bracket) and _is_opened(n, call)
            else next(leaves),
        )
        for label, n in call.items
    )
    return call._replace(items=items)


def _labels(effect: Declaration) -> Iterator[str]:
    """What to call a variable for each leaf."""
    for name, _, value in _given(effect):
        if isinstance(value, Declaration):
            yield from _labels(value)
        elif isinstance(effect, rules.AddAttachment) and name == "options":
            yield from map(_snake_case, effect.options)
        else:
            yield name


def _snake_case(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()


def _shortest(alike: list[Bracket], labels: list[str], is_ordered: bool) -> list[Node]:
    """The calls as they are, as one table, or split by a value that many of them share."""
    is_short = all(len(flat(call)) < _LONGEST_CALL for call in alike)
    if len(alike) < (_FEWEST_SHORT_ROWS if is_short else _FEWEST_ROWS):
        return [*alike]
    columns = list(zip(*map(_leaves, alike), strict=True))
    if all(len({*column}) == 1 for column in columns):
        return [*alike]
    choices: list[list[Node]] = [[*alike], [_table(alike[0], columns, labels, is_ordered)]]
    shared = [column for column in columns if 1 < len({*column}) <= len(alike) // 2]
    if shared and not is_ordered:
        parts = grouped(zip(min(shared, key=lambda column: len({*column})), alike, strict=True))
        few = [call for part in parts.values() if len(part) < _FEWEST_ROWS for call in part]
        if len(few) < len(alike):
            many = [part for part in parts.values() if len(part) >= _FEWEST_ROWS]
            choices.append([node for p in (*many, few) for node in _shortest(p, labels, False)])
    return min(choices, key=_length)


def _length(nodes: list[Node]) -> int:
    """A row that runs over several lines is harder to read than a call, which names its parts."""
    tables = [rows for node in nodes if isinstance(node, Comprehension) for _, rows in node.loops]
    rows = [row for table in tables if isinstance(table, Bracket) for _, row in table.items]
    broken = [len(flat(row)) for row in rows if isinstance(row, Bracket) and row.opening == "("]
    penalty = sum(length for length in broken if length > _LONGEST_ROW)
    return penalty + sum(len(flat(node)) + 12 for node in nodes)


def _table(
    model: Bracket, columns: list[Column], labels: list[str], is_ordered: bool
) -> Comprehension:
    variables: dict[str, Column] = {}
    leaves: list[Node] = [column[0] for column in columns]
    varying = [at for at, column in enumerate(columns) if len({*column}) > 1]
    places: dict[str, int] = {}
    # Short values first, since the long ones are often made of them.
    for at in sorted(varying, key=lambda at: sum(len(flat(node)) for node in columns[at])):
        leaves[at] = _in_terms_of(columns[at], variables, labels[at])
        places |= {name: at for name in variables if name not in places}
    names = sorted(variables, key=places.__getitem__)
    body, rows = (
        _with_leaves(model, iter(leaves)),
        list(zip(*(variables[name] for name in names), strict=True)),
    )
    distinct = {name: list(dict.fromkeys(variables[name])) for name in names}
    is_grid = len({*rows}) == len(rows) == prod(map(len, distinct.values()))
    if len(names) == 1:
        return Comprehension(body, ((names[0], sequence(variables[names[0]])),))
    if is_grid and not is_ordered:
        return Comprehension(
            body, tuple((name, sequence(values)) for name, values in distinct.items())
        )
    first = [flat(node) for node in distinct[names[0]]]
    are_keys = len(first) == len(rows) and _texts(variables[names[0]]) and max(map(len, first)) < 50
    if len(names) == 2 and are_keys:
        table = Bracket("{", tuple((f"{flat(k)}: ", v) for k, v in rows), "}.items()")
    else:
        table = sequence([sequence(row, "()") for row in rows])
    return Comprehension(body, ((", ".join(names), table),))


def _in_terms_of(column: Column, variables: dict[str, Column], label: str) -> Node:
    """An expression that gives each row's value. It adds a variable for what no other gives."""

    def variable(values: Column) -> Identifier:
        name = next((name for name, known in variables.items() if known == values), None)
        if name is None:
            word = "_".join(re.findall("[a-z]+", label)) or "value"
            names = (f"{word}_{n}" if n > 1 else word for n in count(1))
            name = next(n for n in names if n not in (*variables, *keyword.kwlist, *_TAKEN))
            variables[name] = values
        return Identifier(name)

    texts = _texts(column)
    if texts is None or column in variables.values() or any("\0" in text for text in texts):
        return variable(column)
    if all(map(_is_xml, column)):
        cells = list(zip(*map(_ATTRIBUTE.split, texts), strict=True))
        pieces: list[str | Identifier] = []
        for at, cell in enumerate(cells):
            if len({*cell}) == 1:
                pieces.append(cell[0])
                continue
            attribute = _snake_case(cells[at - 1][0].rpartition(" ")[2].removesuffix('="'))
            value = _in_terms_of(tuple(String((each,)) for each in cell), variables, attribute)
            pieces += value.parts if isinstance(value, String) else [Identifier(flat(value))]
        return joined(pieces)
    marked = texts
    for name, values in sorted(variables.items(), key=lambda item: -len(flat(item[1][0]))):
        parts = _texts(values) or [""] * len(texts)
        pairs = list(zip(marked, parts, strict=True))
        if all(
            len(part) >= _SHORTEST_PART and any(part in p for p in m.split("\0")[::2])
            for m, part in pairs
        ):
            marked = [_marked(text, part, name) for text, part in pairs]
    for attempt in (marked, texts):
        start, end = _shared_ends(attempt)
        middles = [text[len(start) : len(text) - len(end)] for text in attempt]
        if not any("\0" in middle for middle in middles):
            break
    if len(start + end) < 2 * _SHORTEST_PART and "\0" not in start + end:
        return variable(column)
    middle = [variable(tuple(String((each,)) for each in middles))] if any(middles) else []
    return String((*_parts(start), *middle, *_parts(end)))


def _texts(column: Column) -> list[str] | None:
    texts = [str(node.parts[0]) for node in column if isinstance(node, String)]
    return texts if len(texts) == len(column) else None


def _marked(text: str, part: str, name: str) -> str:
    """With a variable's name between two zero bytes, where its value stood."""
    pieces = text.split("\0")
    pieces[::2] = [piece.replace(part, f"\0{name}\0") for piece in pieces[::2]]
    return "\0".join(pieces)


def _parts(marked: str) -> list[str | Identifier]:
    return [Identifier(p) if at % 2 else p for at, p in enumerate(marked.split("\0")) if p]


def _shared_ends(texts: list[str]) -> tuple[str, str]:
    """The words with which all start and end. Spaces part no words, so that names stay whole."""
    rows = [
        re.findall(r"\0[^\0]*\0|[A-Za-z]?[a-z0-9]+(?: [A-Za-z0-9]+)*|[^\0]", text) for text in texts
    ]
    start = _common_start(rows)
    end = _common_start([row[len(start) :][::-1] for row in rows])
    return "".join(start), "".join(end[::-1])


def _common_start(rows: list[list[str]]) -> list[str]:
    columns = takewhile(lambda column: len({*column}) == 1, zip(*rows, strict=False))
    return [column[0] for column in columns]
