"""The base's settings for TripleA's window, where they must make room for what the rules add."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import PurePosixPath

from houserules.game import Game, properties_file
from houserules.game.attachments import to_number
from houserules.model.report import Compilation

MAP_SETTINGS = "map.properties"
UNTOUCHED_ICONS = "units.transform.ignore"

_TABS = "production_tabs"
_TAB_NAME = "House rules"

_Amendment = Callable[[Compilation, Mapping[str, str]], dict[str, str]]


def display_files(
    compilation: Compilation, art: Mapping[str, bytes]
) -> Iterator[tuple[str, bytes]]:
    """Each file that must change. On a map that is already amended, nothing more changes."""
    owners = ("", *(f".{player}" for player in compilation.game.players))
    amendments: dict[str, _Amendment] = {
        f"{_TABS}{owner}.properties": _purchase_tab for owner in owners
    }
    amendments[MAP_SETTINGS] = partial(_keep_icon_colours, art=art)
    for file, amendment in amendments.items():
        if file in art and (
            entries := amendment(compilation, properties_file.read(art[file], file))
        ):
            yield file, properties_file.amended(art[file], entries, file)


def _purchase_tab(compilation: Compilation, settings: Mapping[str, str]) -> dict[str, str]:
    """A purchase panel with the map's own tabs crashes on anything that is on none of them."""
    if settings.get(f"{_TABS}.use_default_tabs", "true").lower() == "true":
        return {}
    tab = to_number(settings.get(f"{_TABS}.number_of_tabs")) + 1
    tabs = {f"{_TABS}.tab_units.{number}" for number in range(1, min(tab, len(settings)))}
    shown = {unit for key in tabs for unit in settings.get(key, "").split(":")}
    added = {unit for _, unit in _for_sale(compilation.game) - _for_sale(compilation.base)} - shown
    if not added:
        return {}
    return {
        f"{_TABS}.number_of_tabs": str(tab),
        f"{_TABS}.tab_name.{tab}": _TAB_NAME,
        f"{_TABS}.tab_units.{tab}": ":".join(sorted(added)),
    }


def _keep_icon_colours(
    compilation: Compilation, settings: Mapping[str, str], art: Mapping[str, bytes]
) -> dict[str, str]:
    """Some maps have TripleA tint and mirror every icon. Ours are already as they should be."""
    if not any(key.startswith("units.transform.") for key in settings):
        return {}
    theirs = {PurePosixPath(file).stem for file in art if file.startswith("units/")}
    ours = [unit.name for unit in compilation.units if unit.icon or unit.name not in theirs]
    if not ours:
        return {}
    units = (*settings.get(UNTOUCHED_ICONS, "").split(","), *ours)
    return {UNTOUCHED_ICONS: ",".join(dict.fromkeys(filter(None, units)))}


def _for_sale(game: Game) -> set[tuple[str, str]]:
    """Each production frontier with each thing that it sells."""
    return {
        (frontier.name, result)
        for frontier in game.frontiers.values()
        for rule in filter(None, map(game.production_rules.get, frontier.rules))
        for result in rule.results
    }
