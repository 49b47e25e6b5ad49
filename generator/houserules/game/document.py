"""A game file as an lxml tree, so that whatever is not understood is still written back."""

from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Self, TypeAlias

from lxml import etree

from houserules.errors import HouseRulesError
from houserules.game import legacy

Element: TypeAlias = etree._Element


class GameDocument:
    def __init__(self, root: Element, origin: str) -> None:
        self.root = root
        self.origin = origin
        """What messages call this file."""

    @classmethod
    def parse(cls, data: bytes, origin: str) -> Self:
        parser = etree.XMLParser(resolve_entities=False, no_network=True, strip_cdata=False)
        try:
            root = etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            raise HouseRulesError(
                f"not well-formed XML: {error.msg}", path=origin, line=error.lineno
            ) from error
        if tag_of(root) != "game":
            raise HouseRulesError(
                f"not a TripleA game: its root is <{root.tag!s}>, not <game>", path=origin
            )
        return cls(root, origin)

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.parse(path.read_bytes(), str(path))
        except OSError as error:
            raise HouseRulesError(f"cannot be read: {error.strerror}", path=path) from error

    def copy(self) -> Self:
        return type(self)(deepcopy(self.root.getroottree()).getroot(), self.origin)

    def to_bytes(self) -> bytes:
        tree = self.root.getroottree()
        return etree.tostring(tree, xml_declaration=True, encoding="UTF-8") + b"\n"

    def find_all(self, path: str) -> list[Element]:
        """The elements at a path such as `map/territory`."""
        found = [self.root]
        for tag in path.split("/"):
            found = [child for parent in found for child in children(parent, tag)]
        return found

    def find(self, path: str) -> Element | None:
        found = self.find_all(path)
        return found[-1] if found else None


def children(parent: Element, tag: str) -> Iterator[Element]:
    """Child elements by name, forgiving letter case and old spellings as TripleA 2.5 does."""
    wanted = tag.lower()
    return (child for child in parent if tag_of(child) == wanted)


def tag_of(element: Element) -> str:
    """The element's name, folded for comparison; empty for a comment."""
    return _folded(element.tag) if isinstance(element.tag, str) else ""


@cache
def _folded(tag: str) -> str:
    return legacy.respelled(tag.lower())
