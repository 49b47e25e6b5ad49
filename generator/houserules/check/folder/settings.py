"""`map.properties`: the board's size, the players' colours, and how things are drawn."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from houserules.check.findings import Code, Finding, quoted, shown
from houserules.check.folder.files import CheckedFolder, in_game
from houserules.check.subject import NEUTRAL, Referent, Subject
from houserules.game.attachments import integer

FILE = "map.properties"


class _Type(NamedTuple):
    wanted: str
    fits: Callable[[str], object]
    is_fatal: bool = True
    """Whether TripleA fails on another value, or goes on with a default."""


_SIZE = _Type("a whole number above 0", lambda text: (integer(text.strip()) or 0) > 0)
_WHOLE = _Type("a whole number", lambda text: integer(text) is not None)
_DECIMAL = _Type("a number", re.compile(r"\s*[+-]?(\d+\.?\d*|\.\d+)[fFdD]?\s*").fullmatch)
_COLOUR = _Type("six hex digits", re.compile("[0-9a-fA-F]{6}").fullmatch)
_BRIGHTNESS = _Type("from -100 to 100", lambda text: integer(text) in range(-100, 101))
_FLAG = _Type("true or false", re.compile(r"(?i)true|false\s*").fullmatch, is_fatal=False)
_TEXT = _Type("text", lambda _: True)


def _each(prefix: str, names: str, kind: _Type) -> dict[str, _Type]:
    return {prefix + name: kind for name in names.split()}


_KEYS = {
    **_each("map.", "width height", _SIZE),
    **_each("map.", "scrollWrapX scrollWrapY hasRelief mapBlends showCapitolMarkers", _FLAG),
    **_each("map.", "useTerritoryEffectMarkers showTerritoryNames showResources", _FLAG),
    **_each("map.", "showComments showSeaZoneNames drawNamesFromTopLeft", _FLAG),
    **_each("map.cursor.hotspot.", "x y", _WHOLE._replace(is_fatal=False)),
    **_each("units.", "width height", _WHOLE._replace(is_fatal=False)),
    **_each("units.counter.offset.", "width height", _WHOLE._replace(is_fatal=False)),
    **_each("smallMap.", "territory.saturation viewer.fillAlpha", _DECIMAL),
    **_each("smallMap.viewer.", "borderColor fillColor", _COLOUR),
    **_each("", "units.stack.size smallMap.unit.size", _WHOLE),
    **_each("", "dont_draw_units dont_draw_territory_names units.transform.ignore", _TEXT),
    "map.useNation_convoyFlags": _FLAG,
    "map.mapBlendMode": _TEXT,
    "map.mapBlendAlpha": _DECIMAL._replace(is_fatal=False),
    "units.scale": _DECIMAL._replace(is_fatal=False),
    "color.Impassable": _COLOUR,
}
_PLAYER_KEYS = {
    "color.": _COLOUR,
    "units.transform.color.": _COLOUR,
    "units.transform.brightness.": _BRIGHTNESS,
    "units.transform.flip.": _FLAG,
}
_LISTS = {
    "dont_draw_units": Referent.UNIT,
    "units.transform.ignore": Referent.UNIT,
    "dont_draw_territory_names": Referent.TERRITORY,
}


def value(files: CheckedFolder, key: str, default: str = "") -> str:
    entry = files.entries(FILE).get(key)
    return entry.value if entry else default


def is_on(files: CheckedFolder, key: str, *, default: bool = False) -> bool:
    return value(files, key, str(default)).lower() == "true"


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    if FILE not in files.names:
        message = f"the map has no {FILE}, so TripleA cannot draw the board"
        fix = f"{files.how_to_add(FILE)} It needs map.width and map.height, in pixels."
        yield files.finding(Code.BAD_MAP_FILE, message, fix, FILE)
        return
    entries = files.entries(FILE)
    if lacking := [key for key in ("map.width", "map.height") if key not in entries]:
        message = f"{FILE} gives no {' or '.join(lacking)}, so TripleA cannot draw the board"
        yield files.finding(Code.BAD_MAP_FILE, message, "Add the board's size in pixels.", FILE)
    players = (*subject.game.players, NEUTRAL)
    known = _KEYS | {p + name: kind for p, kind in _PLAYER_KEYS.items() for name in players}
    unused = [key for key in known if key not in entries and key not in lacking]
    for key, (_, text, line, _) in entries.items():
        if kind := known.get(key):
            if not kind.fits(text):
                code = Code.BAD_MAP_FILE if kind.is_fatal else Code.IGNORED_ENTRY
                outcome = (
                    "fails to draw the board" if kind.is_fatal else "does not take it as meant"
                )
                is_padded = kind.fits(text.strip())
                fix = "Remove the space after it." if is_padded else f"Make it {kind.wanted}."
                message = f"{shown(key)} is {quoted(text)}, so TripleA {outcome}"
                yield files.finding(code, message, fix, FILE, line)
        elif meant := subject.misspelling_of(key, unused):
            message = f"TripleA does not read the key {quoted(key)}"
            fix = f"Did you mean {quoted(meant)}?"
            yield files.finding(Code.IGNORED_ENTRY, message, fix, FILE, line)
    yield from _lists(subject, files)
    for name, player in subject.game.players.items() if subject.is_1_9 else ():
        if f"color.{name}" not in entries:
            message = f"the player {quoted(name)} has no colour, which TripleA 1.9 fails on"
            fix = f"Add a line such as {quoted(f'color.{name}=996600')} to {FILE}."
            yield in_game(subject, Code.MISSING_COLOUR, message, fix, player.element)


def _lists(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    """Maps hand these lists down to each other, so only a misspelling is reported."""
    for key, kind in _LISTS.items():
        names = dict.fromkeys(value(files, key).split(","))
        unlisted = [name for name in subject.names[kind] if name not in names]
        for name in filter(None, names):
            if files.wrong_name(subject, name, kind, names) and (
                meant := subject.misspelling_of(name, unlisted)
            ):
                message = f"{key} names {quoted(name)}, which is no {kind}"
                line = files.entries(FILE)[key].line
                fix = f"Did you mean {quoted(meant)}?"
                yield files.finding(Code.IGNORED_ENTRY, message, fix, FILE, line)
