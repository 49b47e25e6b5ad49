"""One of the two games that are compared, with the map around it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from houserules.errors import HouseRulesError
from houserules.game import Game, limits, properties_file
from houserules.game.bases import Base
from houserules.meaning.words import texts
from houserules.meaning.words.texts import Texts

if TYPE_CHECKING:
    from houserules.model.manifest import Manifest

Outlines = Mapping[str, list[list[tuple[float, float]]]]
"""The polygons of each territory."""


class ComparedGame(NamedTuple):
    label: str
    """What the user called it."""
    game: Game
    base: Base
    """Where its texts and art are: for a recipe, in the map that it builds on."""
    manifest: "Manifest | None" = None
    messages: tuple[str, ...] = ()
    is_whole_map: bool = False
    """Whether the user named a map rather than a game file or a recipe."""
    added_texts: Mapping[str, Mapping[str, str]] = {}
    """What a recipe's rules add to the map's `.properties` files."""
    outlines: Callable[[], Outlines] = dict

    def entries(self, file: str) -> dict[str, str]:
        """Of one of the map's `.properties` files; of the objectives, only this game's."""
        source, found = self.base.source, {}
        if source and source.has(file):
            data = source.read(file, limits.TEXT_FILE_BYTES)
            found = properties_file.read(data, source.origin(file))
        if file == texts.OBJECTIVES:
            found = texts.own_objectives(found, self.base.game.name)
        return found | dict(self.added_texts.get(file, {}))

    def texts(self) -> Texts:
        """They only help with the wording, so a file that cannot be read is done without."""
        files = {}
        for file in texts.FILES:
            with suppress(HouseRulesError):
                files[file] = self.entries(file)
        return Texts(files)
