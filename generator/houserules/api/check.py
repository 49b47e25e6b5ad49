"""Checks game files, maps and recipes."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from houserules.check import Code, Finding, Severity, added
from houserules.check.inspection import MANIFEST, inspect_game, inspect_map, malformed
from houserules.errors import HouseRulesError, suggestion
from houserules.game import Engine, Game, GameDocument, limits
from houserules.game.parsing import MalformedGameError
from houserules.game.source import MapSource, NotOneMapError
from houserules.model.options import Options
from houserules.model.report import Target

if TYPE_CHECKING:
    from houserules.recipes.planning import Plan


@dataclass(frozen=True, kw_only=True)
class Checked:
    """One game file, map or recipe."""

    name: str
    engine: Engine
    findings: tuple[Finding, ...]
    inherited: int = 0
    """How many of the base game's own findings were left out."""


@dataclass(frozen=True, kw_only=True)
class CheckReport:
    checked: tuple[Checked, ...]

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(finding for each in self.checked for finding in each.findings)

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(each for each in self.findings if each.severity is Severity.ERROR)

    @property
    def warnings(self) -> tuple[Finding, ...]:
        return tuple(each for each in self.findings if each.severity is Severity.WARNING)


def check(
    *targets: str | os.PathLike[str],
    options: Options | None = None,
    all: bool = False,
    ignore: Iterable[str] = (),
) -> CheckReport:
    """Lists the faults of game files, map folders, zips, folders of those, and recipes.

    A recipe gives only what its rules add, unless `all` is set. `ignore` holds codes to leave out.
    """
    options = options or Options()
    ignored = {_code(name) for name in ([ignore] if isinstance(ignore, str) else ignore)}
    if not targets:
        raise HouseRulesError("there is nothing to check", hint="Name a game, a map or a recipe.")
    recipes = [os.fspath(target) for target in targets if not _is_path(target)]
    plans = _plans(recipes, options) if recipes or options.settings else {}
    checked = []
    for target in dict.fromkeys(os.fspath(each) for each in targets):
        if target in plans:
            checked.append(_recipe(target, plans[target], ignored, with_base=all))
        else:
            for path, engine, found in _files(Path(target), options.engine):
                checked.append(
                    Checked(name=str(path), engine=engine, findings=_kept(found, ignored))
                )
    return CheckReport(checked=tuple(checked))


def _plans(recipes: list[str], options: Options) -> "dict[str, Plan]":
    # Importing the compiler would add a third to the time that checking a map takes.
    from houserules.recipes.planning import plan_all

    return dict(zip(recipes, plan_all(recipes, options), strict=True))


def _code(name: str) -> Code:
    try:
        return Code(name.strip().lower().replace("_", "-"))
    except ValueError:
        hint = suggestion(name, list(Code)) or "Each finding shows its code in brackets."
        raise HouseRulesError(f"there is no check code '{name}'", hint=hint) from None


def _kept(findings: Iterable[Finding], ignored: set[Code]) -> tuple[Finding, ...]:
    return tuple(finding for finding in findings if finding.code not in ignored)


def _is_path(target: str | os.PathLike[str]) -> bool:
    if not isinstance(target, str):
        return True
    if not target or not os.path.lexists(target):
        return False
    if not target.isidentifier():
        return True
    from houserules.game.bases import base_names

    return target.lower() not in base_names()


def _files(path: Path, engine: Engine | None) -> Iterator[tuple[Path, Engine, list[Finding]]]:
    if not path.is_dir() and path.suffix.lower() != ".zip":
        yield path, *_game_file(path, engine)
        return
    try:
        source = MapSource.open(path)
    except NotOneMapError:
        if not path.is_dir() or not (members := _members(path)):
            raise
        for member in members:
            yield from _files(member, engine)
        return
    if not source.games():
        raise HouseRulesError("has no game: its games folder holds no XML file", path=path)
    engine = _engine(engine, source)
    yield path, engine, inspect_map(source, engine)


def _members(folder: Path) -> list[Path]:
    """The game files and maps that stand directly in a folder."""
    members = []
    for path in sorted(folder.glob("[!.]*")):
        if path.is_dir():
            with suppress(NotOneMapError):
                MapSource.open(path)
                members.append(path)
        elif path.suffix.lower() in (".xml", ".zip"):
            members.append(path)
    return members


def _game_file(path: Path, engine: Engine | None) -> tuple[Engine, list[Finding]]:
    source = MapSource.around(path) or _map_without_polygons(path)
    engine = _engine(engine, source)
    try:
        game = Game(GameDocument.read(path))
    except MalformedGameError as error:
        return engine, [malformed(error)]
    files = source.games() if source else []
    file = next((name for name in files if name.endswith(f"/{path.name}")), None)
    return engine, inspect_game(game, engine, source, file)


def _map_without_polygons(game_file: Path) -> MapSource | None:
    folder = game_file.parent.parent
    if game_file.parent.name == "games" and (folder / "map.properties").is_file():
        return MapSource.open(folder)
    return None


def _engine(wanted: Engine | None, source: MapSource | None) -> Engine:
    """Unless told otherwise, a map that houserules built is held to the engine it was built for."""
    if wanted is None and source and source.has(MANIFEST):
        from houserules.model.manifest import Manifest

        with suppress(HouseRulesError):
            data = source.read(MANIFEST, limits.TEXT_FILE_BYTES)
            wanted = Manifest.parse(data, source.origin(MANIFEST)).target.engine
    return Engine(wanted or Target().engine)


def _recipe(name: str, plan: "Plan", ignored: set[Code], *, with_base: bool) -> Checked:
    from houserules.api.build import map_files

    base, engine = plan.base, plan.target.engine
    own = _kept(inspect_game(base.game, engine, base.source, base.file), ignored)
    if not plan.rulesets and not base.embedded:
        return Checked(name=name, engine=engine, findings=own)
    files = map_files(plan, plan.compile(), xml_only=not base.has_art)
    found = _kept(inspect_map(MapSource.holding(files, plan.names.map), engine), ignored)
    shown = found if with_base or not plan.rulesets else tuple(added(found, own))
    return Checked(name=name, engine=engine, findings=shown, inherited=len(found) - len(shown))
