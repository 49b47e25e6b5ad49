"""A map that its owner keeps, into which games are built. Nothing else of it is touched."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from houserules.errors import HouseRulesError
from houserules.game import Game
from houserules.game.catalogue import games_of
from houserules.game.description import describe
from houserules.game.source import MapSource
from houserules.model.manifest import Manifest, digest
from houserules.package.contents import DESCRIPTION, game_file, map_yml
from houserules.package.layers import MapArt, Overlay
from houserules.package.sharing import NewGame, addition
from houserules.package.staging import staged
from houserules.package.texts import are_alike


class KeptMap:
    def __init__(self, path: Path) -> None:
        if not path.is_dir():
            cause = "is not a folder" if path.exists() else "no such folder"
            raise HouseRulesError(cause, hint="--into takes a map's folder, unzipped.", path=path)
        self._source = MapSource.open(path)
        self._art = MapArt(self._source)
        self.path = self._source.path

    def name(self) -> str:
        """The `mapName` by which its games find their art."""
        for file in self._source.games():
            with suppress(HouseRulesError):
                if name := Game(self._source.document(file)).setting("mapName"):
                    return name
        return describe(self._source).map_name or self._source.name

    def add(self, new_games: Sequence[NewGame], *, force: bool) -> list[tuple[str, ...]]:
        """Returns, for each game, the map's own files that were kept in place of its."""
        files: dict[str, bytes] = {}
        kept = []
        for new_game in new_games:
            earlier = self._earlier(new_game)
            added = addition(Overlay(files, self._art), new_game, earlier)
            self._require_room(new_game, added.files, earlier, force=force)
            files |= added.files
            kept.append(added.kept)
        paths = {Path(self._source.origin(self._art.spelling(n) or n)): files[n] for n in files}
        # Each file appears whole, and `map.yml` offers a game only once all of it is there.
        for path, data in [*paths.items(), self._description(new_games)]:
            if not (path.is_file() and path.read_bytes() == data):
                with staged(path) as new:
                    new.write_bytes(data)
        return kept

    def _earlier(self, new_game: NewGame) -> Manifest | None:
        with suppress(HouseRulesError):
            return Manifest.parse(self._source.read(new_game.record), new_game.record)
        return None

    def _require_room(
        self,
        new_game: NewGame,
        files: Mapping[str, bytes],
        earlier: Manifest | None,
        *,
        force: bool,
    ) -> None:
        file, title = game_file(new_game.stem), new_game.compilation.game.name
        path, base = Path(self._source.origin(file)), Path(new_game.base.game.document.origin)
        if path.exists() and base.exists() and path.samefile(base):
            raise HouseRulesError("is the base game, which is never replaced", path=path)
        for other in games_of(self._source):
            if other.file != file and are_alike(other.name, title):
                raise HouseRulesError(
                    f"is also called '{title}', and TripleA could not tell the two apart",
                    hint="Give the new game another title, as a variant in houserules.toml.",
                    path=self._source.origin(other.file),
                )
        for name in files:
            if force or name == new_game.record or not name.startswith("games/"):
                continue
            ours = (digest(files[name]), earlier and earlier.files.get(name))
            if self._source.has(name) and digest(self._source.read(name)) not in ours:
                raise HouseRulesError(
                    "has been edited" if earlier else "exists, and houserules did not write it",
                    hint="Move it away, or give --force to replace it.",
                    path=self._source.origin(name),
                )

    def _description(self, new_games: Sequence[NewGame]) -> tuple[Path, bytes]:
        games = {new_game.stem: new_game.compilation.game.name for new_game in new_games}
        if (found := self._source.description()) is None:
            own = {PurePosixPath(e.file).stem: e.name for e in games_of(self._source) if e.name}
            folder = Path(self._source.origin(""))
            folder = folder.parent if folder.name == "map" else folder
            return folder / DESCRIPTION, map_yml(self.name(), own | games)
        origin, data = found
        try:
            text = data.decode()
            for stem, title in games.items():
                text = _with_game(text, f"{stem}.xml", title)
        except (yaml.YAMLError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise HouseRulesError(
                "has no list of games that one can be added to",
                hint=f"`houserules check {self.path}` says what is wrong with it.",
                path=origin,
            ) from error
        return Path(origin), text.encode()


def _with_game(text: str, file: str, title: str) -> str:
    """Edits `map.yml` as text, so that its comments and its layout stay."""
    games = _fields(yaml.compose(text))["games"]
    quoted = json.dumps(title, ensure_ascii=False)
    for entry in map(_fields, games.value):
        if entry["file_name"].value == file:
            old = entry["game_name"]
            new = text[: old.start_mark.index] + quoted + text[old.end_mark.index :]
            return text if old.value == title else new
    added = f"{{game_name: {quoted}, file_name: {json.dumps(file)}}}"
    if games.flow_style:
        at = games.start_mark.index + len("[")
        return f"{text[:at]}{added}, {text[at:]}"
    last = games.value[-1]
    at = (last if last.flow_style else last.value[-1][1]).end_mark.index
    at += len((text[at:].splitlines() or [""])[0])
    newline = "\r\n" if "\r\n" in text else "\n"
    return f"{text[:at]}{newline}{' ' * games.start_mark.column}- {added}{text[at:]}"


def _fields(node: Any) -> dict[str, Any]:
    return {key.value: value for key, value in node.value}
