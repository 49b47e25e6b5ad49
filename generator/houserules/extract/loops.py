"""Finds calls that differ only by a power, a territory or a unit, and writes one loop for them.

A map maker copies a trigger for each power and each place, and spells the name in several ways:
`French Indo China` in an option, and `French_Indo_China` in the attachment's name.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from houserules.extract.findings import grouped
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
)

_SPELLINGS: dict[str, Callable[[str], str]] = {
    "": str,
    ".replace(' ', '_')": lambda name: name.replace(" ", "_"),
    ".replace(' ', '')": lambda name: name.replace(" ", ""),
    ".lower()": str.lower,
    ".capitalize()": str.capitalize,
}
"""By the code that follows the variable."""
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_FEWEST_SHORT_CALLS = 4


class Mention(NamedTuple):
    noun: str
    name: str
    text: str


Cell = Mention | Identifier
Loops = tuple[tuple[str, tuple[str, ...]], ...]


class Instance(NamedTuple):
    """A call of some shape: the names in it, and the loops around it."""

    position: int
    cells: tuple[Cell, ...]
    loops: Loops = ()


class LoopFinder:
    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        """`names` are the game's, by what a variable for them is called."""
        self._ranks: dict[str, int] = {}
        known: dict[str, Mention] = {}
        for spell in _SPELLINGS.values():
            for noun, own in names.items():
                for name in own:
                    self._ranks.setdefault(name, len(self._ranks))
                    known.setdefault(spell(name), Mention(noun, name, spell(name)))
        longest_first = sorted(known.values(), key=lambda mention: -len(mention.text))
        self._by_first_word = grouped(
            (word[0], each) for each in longest_first if (word := _WORD.match(each.text))
        )
        self._pieces: dict[str, list[str | Mention]] = {}

    def fold(self, calls: Sequence[Bracket]) -> list[tuple[int, Bracket | Comprehension]]:
        """Each loop, and each call that is in none, with the position of its first call."""
        shapes: dict[Node, list[Instance]] = {}
        for position, call in enumerate(calls):
            cells: list[Cell] = []
            shapes.setdefault(self._shape(call, cells), []).append(Instance(position, tuple(cells)))
        found: dict[int, Bracket | Comprehension] = {}
        for shape, rows in shapes.items():
            fewest = 2 if len(flat(calls[rows[0].position])) > WIDTH else _FEWEST_SHORT_CALLS
            while len(rows) > 1 and len(fewer := self._merged(rows, fewest)) < len(rows):
                rows = fewer
            for position, own, loops in rows:
                heads = tuple((variable, literal(names)) for variable, names in loops)
                found[position] = (
                    Comprehension(_filled(shape, iter(own)), heads) if loops else calls[position]
                )
        return sorted(found.items())

    def _shape(self, node: Node, cells: list[Cell]) -> Node:
        """With a noun in the place of each name. The names go to `cells`."""
        if isinstance(node, Bracket):
            return node._replace(items=tuple((k, self._shape(v, cells)) for k, v in node.items))
        if not isinstance(node, String):
            return node
        if (text := str(node.parts[0])) not in self._pieces:
            self._pieces[text] = list(self._split(text))
        cells += (piece for piece in self._pieces[text] if isinstance(piece, Mention))
        return String(
            tuple(p if isinstance(p, str) else Identifier(p.noun) for p in self._pieces[text])
        )

    def _split(self, text: str) -> Iterator[str | Mention]:
        words, done = list(_WORD.finditer(text)), 0
        inside = {at for word in words for at in range(word.start() + 1, word.end())}
        for word in words:
            start = word.start()
            for mention in self._by_first_word.get(word[0], ()) if start >= done else ():
                end = start + len(mention.text)
                if end not in inside and text.startswith(mention.text, start):
                    yield from (text[done:start], mention)
                    done = end
                    break
        yield text[done:]

    def _merged(self, rows: list[Instance], fewest: int) -> list[Instance]:
        """With one more loop, over the cells for which that saves most."""
        choices = (self._looped(rows, at, fewest) for at in _places_of_names(rows))
        shortest = min(choices, key=len, default=rows)
        return sorted(shortest, key=lambda row: row.position)

    def _looped(self, rows: list[Instance], places: tuple[int, ...], fewest: int) -> list[Instance]:
        alike: dict[object, dict[str, Instance]] = {}
        for row in rows:
            names = {c.name if isinstance(c := row.cells[at], Mention) else "" for at in places}
            if len(names) == 1 and (name := names.pop()):
                rest = tuple(cell for at, cell in enumerate(row.cells) if at not in places)
                alike.setdefault((rest, row.loops), {})[name] = row
        left = {row.position: row for row in rows}
        for members in (each for each in alike.values() if len(each) > 1):
            spellings, members = _spelt_alike(members, places)
            if len(members) >= (2 if members and next(iter(members.values())).loops else fewest):
                first, *_ = (left.pop(row.position) for row in members.values())
                variable = first.cells[places[0]][0]
                while variable in dict(first.loops):
                    variable = f"other_{variable}"
                cells = (
                    Identifier(variable + spellings[at]) if at in places else cell
                    for at, cell in enumerate(first.cells)
                )
                loop = variable, tuple(sorted(members, key=self._ranks.__getitem__))
                left[first.position] = Instance(first.position, tuple(cells), (loop, *first.loops))
        return list(left.values())


def _places_of_names(rows: list[Instance]) -> dict[tuple[int, ...], None]:
    """Each set of cells in which some row has one name, but for those that never vary."""
    columns = zip(*(row.cells for row in rows), strict=True)
    varying = [at for at, column in enumerate(columns) if len({*column}) > 1]
    found: dict[tuple[int, ...], None] = {}
    for row in rows:
        cells = ((row.cells[at], at) for at in varying)
        places = grouped((cell[:2], at) for cell, at in cells if isinstance(cell, Mention))
        found |= dict.fromkeys(map(tuple, places.values()))
    return found


def _spelt_alike(
    members: dict[str, Instance], places: tuple[int, ...]
) -> tuple[dict[int, str], dict[str, Instance]]:
    """The usual spelling in each cell, and the rows that keep to them all."""
    spellings = {}
    for at in places:
        keeping = {
            code: {name: row for name, row in members.items() if spell(name) == row.cells[at][-1]}
            for code, spell in _SPELLINGS.items()
        }
        spellings[at], members = max(keeping.items(), key=lambda item: len(item[1]))
    return spellings, members


def _filled(shape: Node, cells: Iterator[Cell]) -> Node:
    if isinstance(shape, Bracket):
        return shape._replace(items=tuple((k, _filled(v, cells)) for k, v in shape.items))
    if not isinstance(shape, String):
        return shape
    pieces = (next(cells) if isinstance(part, Identifier) else part for part in shape.parts)
    return joined(piece.text if isinstance(piece, Mention) else piece for piece in pieces)
