"""Every file of a map, in the one flat layout that all versions of TripleA open."""

import json
from collections.abc import Iterator, Mapping
from functools import partial

from houserules.errors import HouseRulesError
from houserules.game import Game, properties_file
from houserules.game.bases import Base
from houserules.game.icons import NEUTRAL, Icon
from houserules.game.source import MapSource
from houserules.model import manifest as manifests
from houserules.model.manifest import Manifest
from houserules.model.report import Compilation
from houserules.notes import appendix_markdown, reference_sheet
from houserules.package.display import MAP_SETTINGS, display_files
from houserules.package.texts import text_files
from houserules.templating import render

APPENDIX = "APPENDIX.md"
REFERENCE_SHEET = "reference-sheet.html"

File = tuple[str, bytes]


def game_file(map_name: str) -> str:
    return f"games/{map_name}.xml"


def require_art(base: Base) -> None:
    if not base.has_art:
        raise HouseRulesError(
            "has no map art beside it, so it cannot be made into a whole map",
            hint="Give --xml-only for just the game file, or name the game inside its map.",
            path=base.game.document.origin,
        )


def contents(
    base: Base, compilation: Compilation, game: Game, manifest: Manifest, *, xml_only: bool = False
) -> Iterator[File]:
    """The base's art is read a file at a time. The manifest comes last."""
    names = manifest.names
    art: Mapping[str, bytes] = _BaseArt(base.source) if base.source else {}
    own = dict(text_files(compilation, art, names.game))
    own[APPENDIX] = appendix_markdown(compilation, names.game).encode()
    if not xml_only:
        require_art(base)
        if base.embedded:
            from houserules.package.art.board import board_files

            art = board_files(base.embedded, game)
        own.update(display_files(compilation, art))
        own |= _pictures(compilation, art, names.game)
        quoted = partial(json.dumps, ensure_ascii=False)
        own["map.yml"] = render("package/map.yml.j2", names=names, quoted=quoted).encode()
    notes = game.setting("notes").encode("ascii", "xmlcharrefreplace")
    own[f"games/{names.map}.notes.html"] = notes
    own[game_file(names.map)] = game.document.to_bytes()

    hashes = {}
    for name in (*(() if xml_only else sorted(name for name in art if name not in own)), *own):
        if not manifests.stays_inside(name):
            raise HouseRulesError(
                f"'{name}' cannot name a file inside a map", path=base.game.document.origin
            )
        data = own[name] if name in own else art[name]
        hashes[name] = manifests.digest(data)
        yield name, data
    yield manifests.FILE_NAME, manifest._replace(files=hashes).to_bytes()


def _pictures(compilation: Compilation, art: Mapping[str, bytes], title: str) -> dict[str, bytes]:
    from houserules.package.icons import IconMaker

    settings = properties_file.read(art.get(MAP_SETTINGS, b""), MAP_SETTINGS)
    files = dict(IconMaker(compilation, art, settings).files())
    player = next(iter(compilation.game.players), NEUTRAL)
    wanted = {unit: Icon(unit, ()).file(player) for unit in compilation.game.units}
    shown = {u: icon for u, file in wanted.items() if (icon := files.get(file) or art.get(file))}
    return files | {REFERENCE_SHEET: reference_sheet(compilation, title, shown).encode()}


class _BaseArt(Mapping[str, bytes]):
    """The base's files, but for those that describe its own games."""

    def __init__(self, source: MapSource) -> None:
        self._source = source

    def __getitem__(self, name: str) -> bytes:
        try:
            return self._source.read(name)
        except HouseRulesError:
            if name in self:
                raise
            raise KeyError(name) from None

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self._is_art(name) and self._source.has(name)

    def __iter__(self) -> Iterator[str]:
        return filter(self._is_art, self._source.files())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @staticmethod
    def _is_art(name: str) -> bool:
        # 2.5 takes any XML file for a game, and a folder called `map` for the map itself.
        name = name.lower()
        describes_games = name.endswith((".xml", ".notes.html")) or name == manifests.FILE_NAME
        return not describes_games and not name.startswith(("games/", "map/"))
