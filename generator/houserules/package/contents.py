"""Every file of a map, in the one flat layout that all versions of TripleA open."""

import json
from collections.abc import Iterator, Mapping
from functools import partial

from houserules.errors import HouseRulesError
from houserules.game import Game, properties_file
from houserules.game.bases import Base
from houserules.game.icons import NEUTRAL, Icon
from houserules.model import manifest as manifests
from houserules.model.manifest import Manifest, Names
from houserules.model.report import Compilation
from houserules.notes import appendix_markdown, reference_sheet
from houserules.package.display import MAP_SETTINGS, display_files
from houserules.package.layers import MapArt, Overlay
from houserules.package.texts import text_files
from houserules.package.tooltips import tooltip_files
from houserules.templating import render

APPENDIX = "APPENDIX.md"
DESCRIPTION = "map.yml"
REFERENCE_SHEET = "reference-sheet.html"

File = tuple[str, bytes]


def game_file(stem: str) -> str:
    return f"games/{stem}.xml"


def require_art(base: Base) -> None:
    if not base.has_art:
        raise HouseRulesError(
            "has no map art beside it, so it cannot be made into a whole map",
            hint="Give --xml-only for just the game file, or name the game inside its map.",
            path=base.game.document.origin,
        )


def contents(
    base: Base, compilation: Compilation, names: Names, *, xml_only: bool = False
) -> Mapping[str, bytes]:
    """All but the manifest, around a finished game. The base's art is read only when asked for."""
    art = base_art(base, compilation, with_board=not xml_only)
    own = dict(text_files(compilation, art, names.game))
    own |= tooltip_files(compilation, Overlay(own, art))
    earlier = [art[APPENDIX]] if APPENDIX in art else []
    if compilation.rulesets or not earlier:
        own[APPENDIX] = b"\n".join([appendix_markdown(compilation, names.game).encode(), *earlier])
    own |= game_files(compilation.game, names.map)
    if xml_only:
        return own
    own |= display_files(compilation, art)
    own |= icon_files(compilation, art)
    if compilation.rulesets or REFERENCE_SHEET not in art:
        own[REFERENCE_SHEET] = sheet(compilation, Overlay(own, art), names.game)
    own[DESCRIPTION] = map_yml(names.map, {names.map: names.game})
    return Overlay(own, art)


def base_art(
    base: Base, compilation: Compilation, *, with_board: bool = True
) -> Mapping[str, bytes]:
    """The base's files, as the rules leave them."""
    edits = compilation.map_edits
    art: Mapping[str, bytes] = MapArt(base.source) if base.source else {}
    if with_board and base.embedded:
        from houserules.package.art.board import board_files

        # The board shows incomes and owners, but can draw only the powers and places that it knows.
        shown = base.game if edits and (edits.powers or edits.territories) else compilation.game
        art = board_files(base.embedded, shown)
    if not edits:
        return art
    from houserules.package.edited_art import edited_art

    return edited_art(art, edits, compilation.base)


def game_files(game: Game, stem: str) -> dict[str, bytes]:
    return {
        f"games/{stem}.notes.html": game.setting("notes").encode("ascii", "xmlcharrefreplace"),
        game_file(stem): game.document.to_bytes(),
    }


def map_yml(map_name: str, games: Mapping[str, str]) -> bytes:
    """`games` holds each game's name by its file's stem."""
    quoted = partial(json.dumps, ensure_ascii=False)
    return render("package/map.yml.j2", name=map_name, games=games, quoted=quoted).encode()


def with_manifest(files: Mapping[str, bytes], manifest: Manifest) -> Iterator[File]:
    """One file at a time, and last the manifest that lists them."""
    hashes = {}
    for name in sorted(files):
        require_inside(name)
        data = files[name]
        hashes[name] = manifests.digest(data)
        yield name, data
    yield manifests.FILE_NAME, manifest._replace(files=hashes).to_bytes()


def require_inside(name: str) -> None:
    if not manifests.stays_inside(name):
        raise HouseRulesError(f"'{name}' cannot name a file inside a map")


def icon_files(compilation: Compilation, art: Mapping[str, bytes]) -> dict[str, bytes]:
    from houserules.package.icons import IconMaker

    settings = properties_file.read(art.get(MAP_SETTINGS, b""), MAP_SETTINGS)
    return dict(IconMaker(compilation, art, settings).files())


def sheet(compilation: Compilation, art: Mapping[str, bytes], title: str) -> bytes:
    player = next(iter(compilation.game.players), NEUTRAL)
    wanted = {unit: Icon(unit, ()).file(player) for unit in compilation.game.units}
    shown = {unit: art[file] for unit, file in wanted.items() if file in art}
    return reference_sheet(compilation, title, shown).encode()
