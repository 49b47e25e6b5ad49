"""A map's files as one version of TripleA finds them."""

import codecs
from collections.abc import Collection, Iterator
from functools import cached_property

from houserules.check.findings import Code, Complaint, Finding, quoted, some
from houserules.check.subject import Referent, Subject
from houserules.errors import HouseRulesError
from houserules.game import Engine, Game, limits, properties_file, vocabulary
from houserules.game.document import Element, line_of
from houserules.game.properties_file import KeyLine
from houserules.game.source import MapSource

SAVE_AGAIN = "Save the picture again, or fetch it if it is kept in Git LFS."

_BOARD_FILES = ("polygons.txt", "centers.txt", "place.txt", "map.properties", "smallMap.jpeg")
_BOM = codecs.BOM_UTF8.decode("latin-1")
_IMAGE_SIGNATURES = (b"\x89PNG", b"GIF8", b"\xff\xd8", b"BM")


class CheckedFolder:
    def __init__(
        self, source: MapSource, engine: Engine, all_games: Collection[Subject] = ()
    ) -> None:
        """`all_games` is empty unless it holds every game that the files were written for."""
        self.source = source
        self.engine = engine
        self.all_games = all_games
        self.titles: dict[Game, str] = {}
        """The names that `map.yml` gives games, where the engine goes by those."""
        self.faults: list[Finding] = []
        """Of the files that were asked for: those that cannot be read, or have the wrong case."""
        self._entries: dict[str, dict[str, KeyLine]] = {}
        self._images: dict[str, bool] = {}

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(self.source.files())

    @property
    def has_art(self) -> bool:
        """A folder of games alone is played on another map's board."""
        borrows = self.engine is Engine.V1_9 and "dependencies.txt" in self.names
        return not borrows and not self.names.isdisjoint(_BOARD_FILES)

    def finds(self, *names: str) -> bool:
        """Whether the map, or else the engine, has one of these."""
        assets = vocabulary.assets(self.engine)
        return any(name in self.names or name in assets for name in names)

    def has_optional(self, name: str) -> bool:
        if name not in self.names and (other := self._in_other_case(name)):
            message = f"TripleA looks for {quoted(name)}, and misses this file on Linux or in a zip"
            self.faults.append(self.finding(Code.STRAY_FILE, message, "Rename it.", other))
        return name in self.names

    def read(self, name: str) -> bytes:
        return self.source.read(name, limits.TEXT_FILE_BYTES)

    def is_image(self, name: str) -> bool:
        """False for such files as an empty one, or the pointer that Git LFS leaves."""
        if name in self.names and name not in self._images:
            self._images[name] = self.source.head(name).startswith(_IMAGE_SIGNATURES)
        return self._images.get(name, True)

    def spoilt(self, name: str) -> Iterator[Finding]:
        """The fault of a picture that TripleA plays on without, if its file holds none."""
        if not self.is_image(name):
            message = f"{quoted(name)} is no picture, so TripleA cannot draw it"
            yield self.finding(Code.MISSING_IMAGE, message, SAVE_AGAIN, name)

    def entries(self, name: str) -> dict[str, KeyLine]:
        """A `.properties` file's entries by key; none if it is missing or unreadable."""
        if name not in self._entries:
            self._entries[name] = self._read_entries(name) if self.has_optional(name) else {}
        return self._entries[name]

    def title(self, game: Game) -> str:
        return self.titles.get(game, game.name)

    def finding(
        self, code: Code, message: str, fix: str, name: str, line: int | None = None
    ) -> Finding:
        return Finding(code, message, fix, self.source.origin(name), line)

    def how_to_add(self, *names: str) -> str:
        for name in names:
            if other := self._in_other_case(name):
                return f"Rename {quoted(other)} to {quoted(name)}: letter case counts."
        return f"Add {some(names, 3)}."

    def wrong_name(
        self, subject: Subject, name: str, kind: Referent, taken: Collection[str] = ()
    ) -> Complaint | None:
        """The cause and the fix, if a file that games share names something that does not exist.

        It may be meant for a game that is not at hand. Then only a misspelling counts, and not
        one of a name that is `taken` by another entry.
        """
        known = [each.names[kind] for each in self.all_games or [subject]]
        if any(name in names for names in known):
            return None
        cause = f"there is no {kind} {quoted(name)}"
        free = {other: None for names in known for other in names if other not in taken}
        if meant := subject.misspelling_of(name, free):
            return cause, f"Did you mean {quoted(meant)}?"
        return (cause, "Correct the name, or remove it.") if self.all_games else None

    def _read_entries(self, name: str) -> dict[str, KeyLine]:
        data = self.read(name)
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            message = "this file is UTF-16, so TripleA finds none of its keys"
            fix = "Save it as ASCII, with \\uXXXX for other letters."
            self.faults.append(self.finding(Code.MISSING_TEXT, message, fix, name, 1))
            return {}
        if data.startswith(codecs.BOM_UTF8) and data[3:4] not in b"#!\r\n":
            message = "this file starts with a byte order mark, which spoils its first key"
            fix = "Save it without a BOM, or start it with a blank line."
            self.faults.append(self.finding(Code.IGNORED_ENTRY, message, fix, name, 1))
        try:
            entries = properties_file.entries(data, name)
            return {entry.key: entry for entry in entries if not entry.key.startswith(_BOM)}
        except HouseRulesError as error:
            fault = self.finding(
                Code.BAD_MAP_FILE, error.message, error.hint or "", name, error.line
            )
            self.faults.append(fault)
            return {}

    def is_unreadable(self, name: str) -> bool:
        """Whether a `.properties` file has a fault that explains all its missing keys."""
        origin = self.source.origin(name)
        return not self.entries(name) and any(fault.path == origin for fault in self.faults)

    def _in_other_case(self, name: str) -> str | None:
        return self._by_folded_name.get(name.casefold())

    @cached_property
    def _by_folded_name(self) -> dict[str, str]:
        return {name.casefold(): name for name in sorted(self.names)}


def in_game(subject: Subject, code: Code, message: str, fix: str, element: Element) -> Finding:
    """A finding that is shown at the part of the game that needs the file."""
    return Finding(code, message, fix, subject.game.document.origin, line_of(element))
