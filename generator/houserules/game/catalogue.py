"""The maps in a folder and the games in a map, learnt without reading whole game files."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lxml import etree

from houserules.errors import HouseRulesError
from houserules.game import limits
from houserules.game.description import describe
from houserules.game.document import tag_of
from houserules.game.source import MapSource

_CHUNK = 2048


class Listing(NamedTuple):
    """One game of one map."""

    source: MapSource
    file: str
    name: str
    """As the current release lists it. Empty if neither `map.yml` nor the file gives one."""
    own_name: str
    """The one in its `<info>`, which older versions list."""

    @property
    def title(self) -> str:
        return self.name or PurePosixPath(self.file).stem

    def answers_to(self, wanted: str) -> bool:
        path = PurePosixPath(self.file)
        names = filter(None, (self.name, self.own_name, path.stem, path.name))
        return folded(wanted) in map(folded, names)


def folded(name: str) -> str:
    """A name without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", name.casefold())


def map_name(path: Path) -> str:
    return re.sub(r"(-master|-main)?(\.zip)?$", "", path.name, flags=re.IGNORECASE)


def map_paths(folder: Path) -> list[Path]:
    """What may be a map: each folder and zip in a folder, or else the path itself."""
    signs = ("map.yml", "polygons.txt", "map/polygons.txt")
    if any(map(os.path.isfile, (folder, *(folder / sign for sign in signs)))):
        return [folder.resolve() if folder.name in ("", "..") else folder]
    with suppress(OSError):
        return sorted(
            path
            for path in folder.iterdir()
            if not path.name.startswith(".")
            and (os.path.isdir(path) or path.suffix.lower() == ".zip")  # noqa: PTH112
        )
    return []


def games_of(source: MapSource) -> list[Listing]:
    listed = describe(source).games
    own_names = {file: _own_name(source, file) for file in source.games()}
    return [
        Listing(source, file, listed.get(PurePosixPath(file).name) or own, own)
        for file, own in own_names.items()
    ]


def games_in(folder: Path) -> Iterator[Listing]:
    """Somebody else's broken map must not stand in the way of a good one."""
    for path in map_paths(folder):
        with suppress(HouseRulesError):
            yield from games_of(MapSource.open(path))


def _own_name(source: MapSource, file: str) -> str:
    """Parses only as far as `<info>`. A file that breaks before it has no name."""
    data = source.read(file, limits.GAME_BYTES)
    parser = etree.XMLPullParser(("start",), resolve_entities=False, recover=True)
    with suppress(etree.XMLSyntaxError):
        for start in range(0, len(data), _CHUNK):
            parser.feed(data[start : start + _CHUNK])
            for _, element in parser.read_events():
                if tag_of(element) == "info" and (name := element.get("name")):
                    return str(name)
    return ""
