"""What a map needs in order to hold one more game, without a change to those that it has."""

from collections.abc import Mapping
from typing import NamedTuple

from houserules.game import properties_file
from houserules.game.bases import Base, record_of
from houserules.model.manifest import Manifest, digest
from houserules.model.report import Compilation
from houserules.package.contents import base_art, game_file, game_files, icon_files, require_inside
from houserules.package.display import display_files
from houserules.package.edited_art import edited_art
from houserules.package.layers import Overlay
from houserules.package.shared_texts import TEXT_FILES, shared_texts
from houserules.package.texts import text_files

_GROWING = ("map.height", "units.transform.ignore", "production_tabs.number_of_tabs")
"""Settings that a game only adds to: room for its territories, its units and its purchase tab."""


class NewGame(NamedTuple):
    """A finished game that is to join a map."""

    stem: str
    """Of its file's name."""
    base: Base
    compilation: Compilation
    manifest: Manifest

    @property
    def record(self) -> str:
        """Where its manifest goes."""
        return record_of(game_file(self.stem))


class Addition(NamedTuple):
    files: dict[str, bytes]
    """The new and the changed ones. A game comes after all that it needs."""
    kept: tuple[str, ...]
    """The map's own files that stay, though the game would have them otherwise."""


def addition(
    existing: Mapping[str, bytes], new_game: NewGame, earlier: Manifest | None = None
) -> Addition:
    """`earlier` is the manifest of the build that this one replaces."""
    compilation, title = new_game.compilation, new_game.manifest.names.game
    owned = dict(earlier.files if earlier else {})
    art = base_art(new_game.base, compilation, with_board=False)
    texts = dict(text_files(compilation, art, title))
    files, kept = {}, []
    for name, data in (_art_wanted(existing, compilation) | texts).items():
        require_inside(name)
        if name in TEXT_FILES or (old := existing.get(name)) == data:
            continue
        if old is None or digest(old) == owned.get(name):
            files[name] = data
            if "/" in name:
                owned[name] = digest(data)
            continue
        merged, is_whole = _merged(name, old, data)
        files |= {name: merged} if merged != old else {}
        kept += [] if is_whole else [name]

    old_title = earlier.names.game if earlier else ""
    files |= shared_texts(compilation.game, new_game.stem, old_title, Overlay(texts, art), existing)
    games = game_files(compilation.game, new_game.stem)
    owned |= {name: digest(data) for name, data in games.items()}
    record = new_game.manifest._replace(files=owned).to_bytes()
    return Addition({**files, **games, new_game.record: record}, tuple(kept))


def _art_wanted(existing: Mapping[str, bytes], compilation: Compilation) -> dict[str, bytes]:
    """The files that would differ from the map's, if the game had the map to itself."""
    art, edited = existing, {}
    if edits := compilation.map_edits:
        art = edited_art(existing, edits, compilation.base)
        edited = {name: data for name, data in art.items() if data != existing.get(name)}
    return edited | dict(display_files(compilation, art)) | icon_files(compilation, art)


def _merged(name: str, old: bytes, new: bytes) -> tuple[bytes, bool]:
    """The map's file with what can be added to it harmlessly, and whether that is all."""
    if name.endswith(".properties"):
        there, wanted = (properties_file.read(data, name) for data in (old, new))
        taken = {key: text for key, text in wanted.items() if key not in there or key in _GROWING}
        is_whole = wanted.items() <= (there | taken).items()
        return properties_file.amended(old, taken, name), is_whole
    if name.endswith(".txt") and (lines := {b"", *old.splitlines()}) <= {b"", *new.splitlines()}:
        # TripleA passes over a territory that the game in play does not have.
        newline = b"\r\n" if b"\r\n" in old else b"\n"
        more = b"".join(line + newline for line in new.splitlines() if line not in lines)
        return (old.rstrip(b"\r\n") + newline + more if more else old), True
    return old, False
