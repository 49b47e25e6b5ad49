"""A map's files as mappings, which read a file only when it is asked for."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from houserules.game.source import MapSource
from houserules.model.manifest import FILE_NAME


class MapArt(Mapping[str, bytes]):
    """A map's files, but for those that describe its own games."""

    def __init__(self, source: MapSource) -> None:
        self._source = source

    def __getitem__(self, name: str) -> bytes:
        if (spelling := self.spelling(name)) is None:
            raise KeyError(name)
        return self._source.read(spelling)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self.spelling(name) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def spelling(self, name: str) -> str | None:
        """On Windows and macOS, TripleA finds `Notifications.properties` by its usual name."""
        if "/" in name:
            return name if name in self._names else None
        found = [each for each in self._top if each.lower() == name.lower()]
        return name if name in found else next(iter(found), None)

    @cached_property
    def _names(self) -> dict[str, None]:
        return dict.fromkeys(filter(_is_art, self._source.files()))

    @cached_property
    def _top(self) -> list[str]:
        return list(filter(_is_art, self._source.top_files()))


class Overlay(Mapping[str, bytes]):
    """Our files over a map's. At the top, ours also hide those that differ only in letter case."""

    def __init__(self, own: Mapping[str, bytes], below: Mapping[str, bytes]) -> None:
        self._own = own
        self._below = below

    def __getitem__(self, name: str) -> bytes:
        return self._own[name] if name in self._own else self._below[name]

    def __contains__(self, name: object) -> bool:
        return name in self._own or name in self._below

    def __iter__(self) -> Iterator[str]:
        hidden = {name.lower() for name in self._own if "/" not in name}
        yield from self._own
        yield from (n for n in self._below if n not in self._own and n.lower() not in hidden)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Moved(Mapping[str, bytes]):
    """The same files, in a folder such as `map/`."""

    def __init__(self, folder: str, files: Mapping[str, bytes]) -> None:
        self._folder = folder
        self._files = files

    def __getitem__(self, name: str) -> bytes:
        if not name.startswith(self._folder):
            raise KeyError(name)
        return self._files[name.removeprefix(self._folder)]

    def __iter__(self) -> Iterator[str]:
        return (self._folder + name for name in self._files)

    def __len__(self) -> int:
        return len(self._files)


def _is_art(name: str) -> bool:
    # 2.5 takes any XML file for a game, and a folder called `map` for the map itself.
    name = name.lower()
    describes_games = name.endswith((".xml", ".notes.html")) or name in (FILE_NAME, "map.yml")
    return not describes_games and not name.startswith(("games/", "map/"))
