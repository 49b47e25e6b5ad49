"""The variant's own pictures, texts and notes."""

from collections.abc import Iterator, Mapping

from houserules.diff.side import ComparedGame
from houserules.game import limits, properties_file
from houserules.meaning.words import texts
from houserules.model.map_edits import NOTES, OBJECTIVES
from houserules.package.layers import MapArt

_NOT_ART = ("map.yml", "APPENDIX.md", "reference-sheet.html")
"""The build writes these."""


def own_files(base: ComparedGame, variant: ComparedGame) -> dict[str, bytes]:
    """What `MapFiles` must add to the base's map, by name."""
    files = dict(_art(base, variant))
    for name in texts.FILES if variant.base.source or variant.added_texts else ():
        old, new = base.entries(name), variant.entries(name)
        if name == OBJECTIVES and variant.added_texts.get(name):
            continue  # The rows of a recipe's objectives come with its clauses.
        changed = {key: text for key, text in new.items() if old.get(key) != text}
        if name == OBJECTIVES and new and new != old:
            files[name] = properties_file.write(new)
        elif changed:
            files[name] = properties_file.write(changed)
    if variant.manifest is None and (notes := _notes(variant)).split() not in (
        [],
        _notes(base).split(),
    ):
        files[NOTES] = notes.encode()
    return files


def _art(base: ComparedGame, variant: ComparedGame) -> Iterator[tuple[str, bytes]]:
    ours, theirs = base.base.source, variant.base.source
    if theirs is None or (ours and ours.origin("") == theirs.origin("")):
        return
    old: Mapping[str, bytes] = MapArt(ours) if ours else {}
    new = MapArt(theirs)
    for name in new:
        if name in (*_NOT_ART, *texts.FILES) or not (
            ours or _is_for_a_newcomer(name, base, variant)
        ):
            continue
        data = new[name]
        if name.endswith(".properties"):
            was = properties_file.read(old.get(name, b""), name)
            entries = properties_file.read(data, theirs.origin(name)).items()
            if changed := {key: text for key, text in entries if was.get(key) != text}:
                yield name, properties_file.write(changed)
        elif (before := old.get(name)) is None or not _is_same(name, before, data):
            yield name, data


def _is_same(name: str, old: bytes, new: bytes) -> bool:
    """Git on Windows changes the line ends of text."""
    return old == new or (name.endswith(".txt") and old.splitlines() == new.splitlines())


def _is_for_a_newcomer(name: str, base: ComparedGame, variant: ComparedGame) -> bool:
    """With no map to compare, only the icons and flags of new units and powers are its own."""
    folder, *rest = name.removesuffix(".png").split("/")
    new = [each for each in variant.game.players if each not in base.game.players]
    new += [each for each in variant.game.units if each not in base.game.units]
    is_new = any(part == each or part.startswith(f"{each}_") for part in rest for each in new)
    return folder in ("units", "flags") and is_new


def _notes(side: ComparedGame) -> str:
    """Older maps keep their notes in the game, and newer ones only in a file beside it."""
    source, file = side.base.source, f"{(side.base.file or '').rpartition('.')[0]}.notes.html"
    if source and source.has(file):
        return properties_file.decode(source.read(file, limits.TEXT_FILE_BYTES))
    return side.game.setting("notes")
