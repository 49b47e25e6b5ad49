"""Several games in one map, laid out as a repository of the triplea-maps organisation is."""

import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from PIL import Image

from houserules.game import properties_file
from houserules.model.manifest import Manifest, Names, digest
from houserules.model.map_edits import OBJECTIVES
from houserules.model.options import Edition
from houserules.notes import appendix_markdown
from houserules.notes.markdown import escaped
from houserules.package.contents import DESCRIPTION, base_art, map_yml, sheet
from houserules.package.layers import Moved, Overlay
from houserules.package.sharing import NewGame, addition
from houserules.package.tooltips import TOOLTIPS, tooltip_files
from houserules.templating import render


class Repository(NamedTuple):
    files: Mapping[str, bytes]
    manifest: Manifest
    """Of the map as a whole. Each game's own stands beside the game."""
    kept: Sequence[tuple[str, ...]]
    """For each game, the shared files that stay, though it would have them otherwise."""


def repository(name: str, edition: Edition, new_games: Sequence[NewGame]) -> Repository:
    first = new_games[0]
    # What one game does to the art must not show in another.
    neutral = first.compilation._replace(game=first.base.game, map_edits=None)
    art = base_art(first.base, first.compilation if len(new_games) == 1 else neutral)
    own = {OBJECTIVES: b""} if OBJECTIVES in art else {}
    top, kept = {}, []
    for new_game in new_games:
        added = addition(Overlay(own, art), new_game)
        own |= added.files
        kept.append(added.kept)
        title = new_game.compilation.game.name
        top[f"rules/{new_game.stem}.md"] = appendix_markdown(new_game.compilation, title).encode()
        top[f"rules/{new_game.stem}.html"] = sheet(new_game.compilation, Overlay(own, art), title)

    own |= _common_tooltips(new_games, Overlay(own, art))
    games = {new_game.stem: new_game.compilation.game.name for new_game in new_games}
    page = {"name": name, "edition": edition, "games": games, "base": first.base.game.name}
    top[DESCRIPTION] = map_yml(name, games)
    top["README.md"] = render("package/README.md.j2", **page, md=escaped).encode()
    html = render("package/description.html.j2", **page)
    top["description.html"] = html.encode("ascii", "xmlcharrefreplace")
    if preview := _preview(art):
        top["preview.png"] = preview
    names = Names(name, ", ".join(games.values()), digest(name.encode())[:16])
    manifest = first.manifest._replace(names=names, recipe=name, rulesets=(), clauses=())
    return Repository(Overlay(top, Moved("map/", Overlay(own, art))), manifest, kept)


def _common_tooltips(new_games: Sequence[NewGame], files: Mapping[str, bytes]) -> dict[str, bytes]:
    """One file serves every game, so it says only what is true in all."""
    first, *others = (
        properties_file.read(
            tooltip_files(new_game.compilation, files).get(TOOLTIPS, b""), TOOLTIPS
        )
        for new_game in new_games
    )
    common = {key: tip for key, tip in first.items() if all(o.get(key) == tip for o in others)}
    data = properties_file.amended(files.get(TOOLTIPS, b""), common, TOOLTIPS)
    return {TOOLTIPS: data} if data else {}


def _preview(art: Mapping[str, bytes]) -> bytes | None:
    """The picture in TripleA's list of maps to download: the board's own small map."""
    for name in ("smallMap.png", "smallMap.jpeg", "smallMap.jpg"):
        with suppress(KeyError, OSError, Image.DecompressionBombError):
            picture, png = Image.open(io.BytesIO(art[name])), io.BytesIO()
            picture.convert("RGB").save(png, "PNG")
            return png.getvalue()
    return None
