"""The appendix that tells players how a build plays, in its three forms."""

import re
from base64 import b64encode
from collections.abc import Mapping

from houserules.model.report import Compilation
from houserules.notes.markdown import escaped
from houserules.notes.outline import outline
from houserules.notes.units import base_units
from houserules.templating import render

__all__ = ["appendix_markdown", "game_notes", "picture_name", "reference_sheet"]


def appendix_markdown(compilation: Compilation, title: str) -> str:
    return render("notes/appendix.md.j2", page=outline(compilation, title), md=escaped)


def picture_name(unit: str) -> str:
    """The file under `doc/images/` that shows a new unit in the game's notes."""
    return f"houserules_{re.sub(r'[^A-Za-z0-9_-]', lambda c: f'.{ord(c[0]):x}.', unit)}.png"


def game_notes(compilation: Compilation, title: str, *, pictures: bool = False) -> str:
    """An HTML 3.2 fragment for Swing, in ASCII so that no system's charset can garble it.

    Ask for `pictures` only in a whole map: TripleA 2.5 reports an error for each missing one.
    """
    files = {unit.name: picture_name(unit.name) for unit in compilation.units if pictures}
    html = render("notes/game.html.j2", page=outline(compilation, title), pictures=files)
    return html.encode("ascii", "xmlcharrefreplace").decode("ascii")


def reference_sheet(compilation: Compilation, title: str, icons: Mapping[str, bytes]) -> str:
    """One printable HTML file. `icons` holds PNG images by unit name; any may be missing."""
    return render(
        "notes/sheet.html.j2",
        page=outline(compilation, title),
        base_units=base_units(compilation),
        icons={unit: b64encode(png).decode("ascii") for unit, png in icons.items()},
    )
