"""Puts maps where TripleA finds them, and takes them out again."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from houserules.api.build import BuiltMap, MapPlan, StrPath, plan_maps, searching
from houserules.errors import HouseRulesError, suggestion
from houserules.game import Engine
from houserules.game.catalogue import folded, games_in, map_name, map_paths
from houserules.game.folders import triplea_maps_folder, triplea_maps_folders
from houserules.model.manifest import Manifest
from houserules.model.options import Options
from houserules.package.installed import installed_maps, remove_map
from houserules.package.staging import recover
from houserules.recipes.planning import plan
from houserules.recipes.recipe import parse


@dataclass(frozen=True, kw_only=True)
class RemovedMap:
    path: Path
    game_name: str
    kept: tuple[str, ...]
    """The files that someone else put in the map's folder. They are still there."""


def install(
    recipe: str,
    options: Options | None = None,
    *,
    to: StrPath | None = None,
    triplea: StrPath | None = None,
    force: bool = False,
) -> BuiltMap:
    """Builds a map into TripleA's maps folder, for the TripleA that is installed.

    For a map of several games, the result is that of the first.
    """
    found, about_triplea = _installed_engine(triplea)
    (planned,) = plan_maps([recipe], searching(options, to), engine=found, plain_names=True)
    played = _played(found, planned.plans[0].target.engine, named=_is_named(triplea))
    folder = triplea_maps_folder(played) if to is None else Path(to)
    recover(folder)
    if not force:
        _require_own_names(planned, folder)
    built, *others = planned.compiled().write(folder, force=force)
    messages = [message for each in (built, *others) for message in each.messages]
    messages += (f'The map also holds "{each.game_name}".' for each in others)
    if found and not found.at_least(built.engine):
        about_triplea += f" It may refuse this map, which is built for {built.engine}."
    return replace(built, messages=(about_triplea, *dict.fromkeys(messages)))


def uninstall(
    recipe: str, options: Options | None = None, *, to: StrPath | None = None, force: bool = False
) -> list[RemovedMap]:
    """Removes the files that `install` wrote. A map's or a game's name will do for a recipe.

    Without `force` it leaves a map alone if any of those files has been edited.
    """
    folders = triplea_maps_folders() if to is None else [Path(to)]
    for folder in folders:
        recover(folder)
    ours = installed_maps(folders)
    matches = _matching(recipe, searching(options, to), ours)
    if not matches:
        hint = suggestion(recipe, (path.name for path in ours))
        raise HouseRulesError(
            f"holds no '{recipe}' that houserules installed", hint=hint, path=folders[0]
        )
    return [
        RemovedMap(path=path, game_name=ours[path].names.game, kept=remove_map(path, force=force))
        for path in matches
    ]


def _played(found: Engine | None, built_for: Engine, *, named: bool) -> Engine:
    """The version whose maps folder gets the map: the one found, unless it is a left-over."""
    return found if found and (named or found.at_least(built_for)) else built_for


def _is_named(triplea: StrPath | None) -> bool:
    return bool(triplea or os.environ.get("HOUSERULES_TRIPLEA"))


def _installed_engine(triplea: StrPath | None) -> tuple[Engine | None, str]:
    from houserules.engine.installation import find_installation

    try:
        found = find_installation(triplea)
    except HouseRulesError as error:
        if _is_named(triplea):
            raise
        return None, f"{error.message}. To say which version you play, give --engine."
    return found.engine, f"Found TripleA {found.version} in {found.folder}."


def _require_own_names(planned: MapPlan, folder: Path) -> None:
    """TripleA mixes up two maps, or two games, whose names differ only in their spelling."""
    titles = [each.names.game for each in planned.plans]
    twins = [path for path in map_paths(folder) if folded(map_name(path)) == folded(planned.name)]
    twins += (
        each.source.path for each in games_in(folder) if {each.name, each.own_name} & {*titles}
    )
    if other := next((path for path in twins if path != folder / planned.name), None):
        raise HouseRulesError(
            f"TripleA could not tell this map from the new one, '{titles[0]}' in {planned.name}",
            hint="Remove it, or give the new one another name as a variant in houserules.toml.",
            path=other,
        )


def _matching(recipe: str, options: Options, ours: dict[Path, Manifest]) -> list[Path]:
    if options.engine:
        ours = {path: each for path, each in ours.items() if each.target.engine == options.engine}
    has_flags = bool(options.settings or options.roles or options.fidelity)
    name = recipe.strip().casefold()
    called = [p for p, each in ours.items() if name in (p.name.lower(), each.names.game.casefold())]
    try:
        key = plan(recipe, options).names.key
    except HouseRulesError:
        # It may be no recipe, or its base map or rule file may be gone by now.
        if has_flags:
            raise
        return called or _made_from(recipe, ours)
    built = [path for path, each in ours.items() if each.names.key == key]
    return built if built or has_flags else called


def _made_from(text: str, ours: dict[Path, Manifest]) -> list[Path]:
    """The maps of this recipe, as long as they do not differ in their flags."""
    recipe = parse(text)
    words = sorted(rule.stem if isinstance(rule, Path) else rule for rule in recipe.rules)
    wanted = folded(recipe.base + "".join(words))
    paths = [path for path, each in ours.items() if folded(each.recipe) == wanted]
    return paths if len({ours[path].names.key for path in paths}) == 1 else []
