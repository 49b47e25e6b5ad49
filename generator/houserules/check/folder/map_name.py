"""The property `mapName`, by which TripleA 1.9 and 2.5 look for a game's board."""

import re
from collections.abc import Iterator

from houserules.check.findings import Code, Fault, quoted
from houserules.check.subject import Subject
from houserules.game import Engine
from houserules.game.attachments import integer
from houserules.game.source import MapSource


def faults(
    subject: Subject, source: MapSource | None = None, listed_as: str | None = None
) -> Iterator[Fault]:
    """`source` is a map with a board, and `listed_as` the map_name in its `map.yml`."""
    game = subject.game
    given = game.properties.get("mapName")
    right = _normalised(listed_as) if listed_as else source.name if source else "NAME"
    if source and _finds(source.name, source):
        right = source.name if _is_installed(source) else right
    fix = f"Make it {quoted(right)}, the name of the map's folder or zip."
    if subject.engine is Engine.NEWEST:
        if given and listed_as and folded(given.value) != folded(listed_as):
            message = f"the game's mapName is {quoted(given.value)}, not {quoted(listed_as)}"
            fix = "Make it the map_name of map.yml: TripleA 1.9 and 2.5 find the art by it."
            yield Fault(Code.MAP_YML, message, fix, given.element)
        return
    outcome = f"so TripleA {subject.engine} cannot find its board"
    if given is None or not given.value.strip():
        element = given.element if given else game.document.find("propertyList")
        fix = f'Add <property name="mapName" value="{right}"/>, with the name of the map\'s folder.'
        yield Fault(Code.BAD_MAP_NAME, f"the game has no mapName, {outcome}", fix, element)
    elif not subject.is_1_9 and _is_not_text(given.value):
        message = f"the mapName {quoted(given.value)} is read as a number or a flag, {outcome}"
        yield Fault(Code.BAD_MAP_NAME, message, "Rename the map, with a letter.", given.element)
    elif source and not _finds(given.value, source):
        # A working copy may have any name. What counts is the name that it is installed under.
        if not _is_installed(source) and listed_as and _will_find(given.value, listed_as):
            return
        code = Code.BAD_MAP_NAME if listed_as or _is_installed(source) else Code.MAP_YML
        message = f"the game's mapName is {quoted(given.value)}, {outcome}"
        yield Fault(code, message, fix, given.element)


def folded(map_name: str) -> str:
    """As the current release compares the names of maps."""
    return re.sub("[_ -]", "", map_name.lower())


def _is_not_text(value: str) -> bool:
    return integer(value) is not None or value.lower() in ("true", "false")


def _is_installed(source: MapSource) -> bool:
    return source.path.absolute().parent.name == "downloadedMaps"


def _finds(map_name: str, source: MapSource) -> bool:
    name, plain = source.path.absolute().name, _normalised(map_name)
    if name.endswith("-master.zip"):
        return map_name == plain == source.name  # The folder inside is looked for as written.
    return name in (f"{plain}-master", f"{plain}.zip") or map_name == source.name


def _will_find(map_name: str, listed_as: str) -> bool:
    is_plain = map_name == _normalised(map_name)
    return map_name == listed_as or (is_plain and folded(map_name) == folded(listed_as))


def _normalised(map_name: str) -> str:
    """`Big World` and `BigWorld` are downloaded as `big_world`."""
    return re.sub("(?<=[a-z])(?=[A-Z])", "_", map_name.replace(" ", "_")).lower()
