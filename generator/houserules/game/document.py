"""A game file as an lxml tree, so that whatever is not understood is still written back."""

from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import Self, TypeAlias

from lxml import etree

from houserules.game import legacy, limits
from houserules.game.parsing import parse_game

Element: TypeAlias = etree._Element

_LAST_EXACT_LINE = 65_535
_SECTIONS = frozenset(
    tag.lower()
    for tag in (
        *("map", "resourceList", "playerList", "unitList", "relationshipTypes", "variableList"),
        *("territoryEffectList", "gamePlay", "sequence", "production", "technology"),
        *("technologies", "attachmentList", "propertyList", "initialize", "ownerInitialize"),
        *("unitInitialize", "resourceInitialize", "relationshipInitialize"),
    )
)


class GameDocument:
    def __init__(self, root: Element, origin: str, head: bytes = b"") -> None:
        self.root = root
        self.origin = origin
        """What messages call this file."""
        self.head = head
        """The file's first bytes, which tell how it was saved. A copy has none."""

    @classmethod
    def parse(cls, data: bytes, origin: str) -> Self:
        return cls(parse_game(data, origin), origin, data[:400])

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.parse(limits.read_file(path, limits.GAME_BYTES), str(path))

    def copy(self) -> Self:
        return type(self)(deepcopy(self.root.getroottree()).getroot(), self.origin)

    def to_bytes(self) -> bytes:
        tree = self.root.getroottree()
        return etree.tostring(tree, xml_declaration=True, encoding="UTF-8") + b"\n"

    def find_all(self, path: str) -> list[Element]:
        """The elements at a path such as `map/territory`. Of two sections, the later counts."""
        found = [self.root]
        for tag in path.split("/"):
            found = [child for parent in found for child in children(parent, tag)]
            if tag.lower() in _SECTIONS:
                found = found[-1:]
        return found

    def find(self, path: str) -> Element | None:
        found = self.find_all(path)
        return found[-1] if found else None


def children(parent: Element, tag: str) -> Iterator[Element]:
    """Child elements by name, forgiving letter case and old spellings as TripleA 2.5 does."""
    wanted = tag.lower()
    return iter([child for child in parent[:] if child.tag == tag or tag_of(child) == wanted])


def line_of(element: Element) -> int | None:
    """The line on which the element's opening tag ends."""
    line = element.sourceline
    if line is None or line < _LAST_EXACT_LINE:
        return line
    # Further down, libxml2 gives the line on which the text after that tag ends.
    after = element.text if element.text or len(element) else element.tail
    return line - (after or "").count("\n")


def tag_of(element: Element) -> str:
    """The element's name, folded for comparison; empty for a comment."""
    return _folded(element.tag) if isinstance(element.tag, str) else ""


@lru_cache(maxsize=1024)
def _folded(tag: str) -> str:
    return legacy.respelled(tag.lower())
