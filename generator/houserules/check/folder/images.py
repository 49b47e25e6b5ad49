"""The pictures that TripleA plays on without: tiles, decorations, markers, and those in texts."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from posixpath import normpath

from houserules.check.findings import Code, Finding, quoted
from houserules.check.folder import board, settings
from houserules.check.folder.files import CheckedFolder, in_game
from houserules.check.subject import Subject
from houserules.check.supply import supply_of
from houserules.game import Engine
from houserules.game.attachments import to_number

_TILE = 256
_MOST_TILES = 100_000
_LINK = re.compile(r"""<img[^>]{0,999}?src\s*=\s*(?:"([^"]+)"|'([^']+)')""", re.IGNORECASE)
_POINT = re.compile(rb"\((\d{1,9}),(\d{1,9})\)")
_TEXTS_WITH_IMAGES = ("notifications", "tooltips", "actionstext", "politicstext")


def findings(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    for check in (_tiles, _decorations, _resources, _effects, _notes, _texts):
        yield from check(subject, files)


def _tiles(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    width, height = (
        -(-to_number(settings.value(files, key).strip()) // _TILE)
        for key in ("map.width", "map.height")
    )
    if min(width, height) <= 0 or width * height > _MOST_TILES:
        return
    tiles = [f"baseTiles/{x}_{y}.png" for x in range(width) for y in range(height)]
    missing = [tile for tile in tiles if not files.finds(tile)]
    if missing and any(files.finds(_relief(tile)) for tile in missing):
        # TripleA fills in the land itself, so maps leave out the tiles that hold no sea.
        wet = _tiles_with_sea(subject, files)
        missing = [tile for tile in missing if tile in wet or not files.finds(_relief(tile))]
    if missing:
        message = (
            f"the map lacks {len(missing)} of its {len(tiles)} tiles, so its sea is blank there"
        )
        yield files.finding(Code.MISSING_IMAGE, message, files.how_to_add(*missing), "baseTiles")


def _relief(tile: str) -> str:
    return tile.replace("baseTiles", "reliefTiles")


def _tiles_with_sea(subject: Subject, files: CheckedFolder) -> set[str]:
    """Those that a sea zone's outline runs through."""
    if "polygons.txt" not in files.names:
        return set()
    seas = {name for name, territory in subject.game.territories.items() if territory.water}
    outlines = (line.partition(b"<") for line in files.read("polygons.txt").splitlines())
    return {
        f"baseTiles/{int(x) // _TILE}_{int(y) // _TILE}.png"
        for name, _, outline in outlines
        if name.decode(errors="replace").strip() in seas
        for x, y in _POINT.findall(outline)
    }


def _decorations(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    lines = board.read(files, board.DECORATIONS)[0] if board.DECORATIONS in files.names else None
    for name, line in (lines or {}).items():
        if not files.finds(image := normpath(f"misc/{name}")):
            message = f"the decoration {quoted(name)} has no picture, so TripleA leaves it out"
            fix = files.how_to_add(image)
            yield files.finding(Code.MISSING_IMAGE, message, fix, board.DECORATIONS, line)
        yield from files.spoilt(image)


def _resources(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    """Elsewhere a resource without an icon is shown by its name, which is no fault."""
    game = subject.game
    offered = {rule for rules in supply_of(subject).rules.values() for rule in rules}
    sold = {result for rule in offered for result in game.production_rules[rule].results}
    for name, element in game.resources.items():
        image = f"resources/{name}_large.png"
        if name in sold and name not in game.units and not files.finds(image):
            if subject.engine is Engine.NEWEST:
                code, outcome = Code.MISSING_IMAGE, "shows a placeholder"
            else:
                code, outcome = Code.PURCHASE_CRASHES, "crashes"
            message = f"the resource {quoted(name)} has no picture, so the purchase panel {outcome}"
            yield in_game(subject, code, message, files.how_to_add(image), element)


def _effects(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    if not settings.is_on(files, "map.useTerritoryEffectMarkers"):
        return
    used = subject.effects_in_use
    for name, element in subject.game.territory_effects.items():
        image = f"territoryEffects/{name}.png"
        large = () if subject.is_1_9 else (f"territoryEffects/{name}_large.png",)
        if name in used and not files.finds(image, *large):
            message = f"the territory effect {quoted(name)} has no marker to draw on the board"
            yield in_game(subject, Code.MISSING_IMAGE, message, files.how_to_add(image), element)


def _notes(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    """The current release shows the file beside the game, and the others the property."""
    name = PurePosixPath(subject.game.document.origin.replace("\\", "/")).stem + ".notes.html"
    beside = (each for each in files.names if each.endswith(f"/{name}"))
    in_file: dict[str, int] = {}
    reader = subject.engine
    if reader is Engine.NEWEST and (file := min(beside, default=None)):
        text = files.read(file).decode(errors="replace")
        in_file, reader = _missing_in(text, files, reader), Engine.V2_5
        for image, start in in_file.items():
            line = text.count("\n", 0, start) + 1
            message = f"the notes show {quoted(image)}, which the map lacks"
            yield files.finding(Code.MISSING_IMAGE, message, files.how_to_add(image), file, line)
    if notes := subject.game.properties.get("notes"):
        for image in _missing_in(notes.value, files, reader):
            if image not in in_file:
                message = f"the property 'notes' shows {quoted(image)}, which the map lacks"
                fix = files.how_to_add(image)
                yield in_game(subject, Code.MISSING_IMAGE, message, fix, notes.element)


def _texts(subject: Subject, files: CheckedFolder) -> Iterator[Finding]:
    for file in (f"{name}.properties" for name in _TEXTS_WITH_IMAGES):
        told = set()
        for key, text, line, _ in files.entries(file).values():
            for image in _missing_in(text, files, subject.engine):
                if image not in told:
                    told.add(image)
                    message = f"{quoted(key)} shows {quoted(image)}, which the map lacks"
                    fix = files.how_to_add(image)
                    yield files.finding(Code.MISSING_IMAGE, message, fix, file, line)


def _missing_in(html: str, files: CheckedFolder, engine: Engine) -> dict[str, int]:
    """Each picture that a text lacks, and where it is first shown."""
    missing: dict[str, int] = {}
    for match in _LINK.finditer(html):
        link = match[1] or match[2]
        if engine is not Engine.NEWEST:
            link = link.rpartition("/")[2]  # These drop the folders, and the host of a URL.
        elif link.startswith("http"):
            continue
        if not files.finds(image := normpath(f"doc/images/{link}")):
            missing.setdefault(image, match.start())
    return missing
