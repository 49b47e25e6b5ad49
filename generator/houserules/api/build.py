"""The flow from a recipe to a map on disk."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Protocol

from houserules.api.jobs import BuiltMap, Job
from houserules.errors import HouseRulesError
from houserules.game import Engine
from houserules.game.folders import named_folders
from houserules.model.options import Options
from houserules.model.report import Compilation
from houserules.package.contents import contents, require_art, with_manifest
from houserules.package.output import require_apart, write_map
from houserules.recipes.planning import Plan, plan_all
from houserules.recipes.variants import FILE_NAME, SharedMap, read_project

__all__ = ["BuiltMap", "MapPlan", "build", "map_files", "plan_maps", "searching"]

StrPath = str | PathLike[str]


def build(
    *recipes: str,
    options: Options | None = None,
    output: StrPath = "output",
    zip: bool = False,
    xml_only: bool = False,
    force: bool = False,
    into: StrPath | None = None,
) -> list[BuiltMap]:
    """Builds each recipe, variant or map, or with none named, all that `houserules.toml` holds.

    It gives one result for each game. With `into`, the games are added to that map's folder.
    Nothing is written until every game has compiled and passed its checks. Without `force`,
    nothing is replaced but what houserules wrote and nobody has changed.
    """
    wanted = plan_maps(recipes, searching(options, into))
    if into is None:
        ready = [each.compiled(xml_only=xml_only) for each in wanted]
        return [built for each in ready for built in each.write(Path(output), zip=zip, force=force)]
    if zip or xml_only or Path(output) != Path("output"):
        raise HouseRulesError("--into cannot go with --zip, --xml-only or -o")
    from houserules.api.publishing import build_into

    return build_into(Path(into), _distinct(p for each in wanted for p in each.plans), force=force)


class Writable(Protocol):
    def write(self, folder: Path, *, zip: bool = False, force: bool) -> list[BuiltMap]: ...


class MapPlan(NamedTuple):
    """One map to be built: a recipe's, or one that several variants share."""

    plans: Sequence[Plan]
    shared: SharedMap | None = None

    @property
    def name(self) -> str:
        return self.shared.name if self.shared else self.plans[0].names.map

    def compiled(self, *, xml_only: bool = False) -> Writable:
        if self.shared is None:
            return _SingleMap(self.plans[0], xml_only)
        if xml_only:
            raise self.shared.error(
                "the games share their art, so --xml-only cannot build it", "Name its variants."
            )
        from houserules.api.publishing import PublishedMap

        return PublishedMap(self.shared, self.plans)


class _SingleMap:
    def __init__(self, plan: Plan, xml_only: bool) -> None:
        if not xml_only:
            require_art(plan.base)
        self._job, self._xml_only = Job(plan, pictures=not xml_only), xml_only

    def write(self, folder: Path, *, zip: bool = False, force: bool) -> list[BuiltMap]:
        plan, compilation = self._job.plan, self._job.compilation
        destination = folder / (plan.names.map + ".zip" * zip)
        require_apart(plan.base, destination)
        files = contents(plan.base, compilation, plan.names, xml_only=self._xml_only)
        write_map(with_manifest(files, plan.manifest(compilation)), destination, force=force)
        return [self._job.done(destination, has_art=not self._xml_only)]


def plan_maps(
    names: Sequence[str],
    options: Options,
    *,
    engine: Engine | None = None,
    plain_names: bool = False,
) -> list[MapPlan]:
    """The keywords are those of `plan`."""
    project = read_project(options.config)
    if not (names := names or project.everything()):
        raise HouseRulesError(
            "there is nothing to build",
            hint=f"Give a recipe, such as classic+sf, or name variants in {FILE_NAME}.",
        )
    maps = {name: project.maps.get(name.strip().lower()) for name in names}
    recipes = [r for name, each in maps.items() for r in (each.variants if each else [name])]
    planned = plan_all(recipes, options, engine=engine, plain_names=plain_names)
    plans = dict(zip(recipes, planned, strict=True))
    singles = _distinct(plans[name] for name, each in maps.items() if each is None)
    shared_maps = {each.name: each for each in maps.values() if each}
    for plan in singles:
        if clash := shared_maps.get(plan.names.map):
            raise clash.error(f"the name is also that of the map of '{plan.names.game}'")
    return [
        *(
            MapPlan(_distinct(plans[v] for v in each.variants), each)
            for each in shared_maps.values()
        ),
        *(MapPlan([plan]) for plan in singles),
    ]


def searching(options: Options | None, folder: StrPath | None) -> Options:
    """Base maps are also looked for in the folder that is written to."""
    options = options or Options()
    if folder is None or not os.path.isdir(folder):  # noqa: PTH112
        return options
    return replace(options, maps=[*named_folders(options.maps), Path(folder)])


def map_files(plan: Plan, compilation: Compilation, xml_only: bool = False) -> dict[str, bytes]:
    """The whole map in memory, unchecked."""
    finished = plan.finished(compilation, pictures=not xml_only)
    files = contents(plan.base, finished, plan.names, xml_only=xml_only)
    return dict(with_manifest(files, plan.manifest(compilation)))


def _distinct(plans: Iterable[Plan]) -> list[Plan]:
    """The same recipe twice is built once. Two others must not overwrite each other."""
    by_map: dict[str, Plan] = {}
    for plan in plans:
        first = by_map.setdefault(plan.names.map, plan)
        if _sources(first) != _sources(plan):
            raise HouseRulesError(
                f"two different recipes would both be written as '{plan.names.map}'",
                hint=f"Build them into separate folders, or name them as variants in {FILE_NAME}.",
            )
    return list(by_map.values())


def _sources(plan: Plan) -> tuple[object, ...]:
    files = [os.path.realpath(rules.ruleset.origin.path) for rules in plan.rulesets]
    return plan.names, plan.base.game.document.origin, files
