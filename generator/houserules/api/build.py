"""The flow from a recipe to a map on disk."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from houserules.check import require_valid
from houserules.errors import HouseRulesError
from houserules.game import Engine
from houserules.model.options import Options
from houserules.model.report import Compilation, Status
from houserules.package.contents import File, contents, require_art
from houserules.package.game_file import finished_game
from houserules.package.output import write_map
from houserules.recipes.planning import Plan, plan_all
from houserules.recipes.variants import FILE_NAME, read_variants


@dataclass(frozen=True, kw_only=True)
class BuiltMap:
    path: Path
    """The folder or the zip."""
    game_name: str
    """What to pick in TripleA's game chooser."""
    engine: Engine
    statuses: Mapping[str, Status]
    """By clause id."""
    messages: tuple[str, ...]
    """Which base was used, what was added or left out, and what the rules warn of."""


def build(
    *recipes: str,
    options: Options | None = None,
    output: str | PathLike[str] = "output",
    zip: bool = False,
    xml_only: bool = False,
    force: bool = False,
) -> list[BuiltMap]:
    """Writes a map for each recipe, or with none, for each variant in `houserules.toml`.

    Nothing is written until every recipe has compiled and passed its checks. Without `force`,
    nothing is replaced but a map that houserules wrote and nobody has changed.
    """
    options = options or Options()
    plans = _distinct(plan_all(recipes or _all_variants(options), options))
    jobs = [Job(plan, xml_only=xml_only) for plan in plans]
    suffix = ".zip" if zip else ""
    return [job.write(Path(output, job.plan.names.map + suffix), force=force) for job in jobs]


class Job:
    """A plan that has compiled to a valid game, and is ready to be written."""

    def __init__(self, plan: Plan, *, xml_only: bool = False) -> None:
        if not xml_only:
            require_art(plan.base)
        self.plan = plan
        self._compilation = plan.compile()
        require_valid(plan.base.game, self._compilation.game, plan.target.engine)
        self._files = _contents(plan, self._compilation, xml_only)

    def write(self, destination: Path, *, force: bool) -> BuiltMap:
        source = self.plan.base.source
        base_path = source.path if source else Path(self.plan.base.game.document.origin)
        if base_path.resolve().is_relative_to(destination.resolve()):
            raise HouseRulesError("holds the base game, which is never replaced", path=destination)
        if source and destination.resolve().is_relative_to(base_path.resolve()):
            raise HouseRulesError(
                "lies inside the base map, which is only ever read",
                hint="Name a folder outside it with -o.",
                path=destination,
            )
        write_map(self._files, destination, force=force)
        return BuiltMap(
            path=destination,
            game_name=self.plan.names.game,
            engine=self.plan.target.engine,
            statuses={clause.id: clause.status for clause in self._compilation.clauses},
            messages=(*self.plan.messages, *self._compilation.messages),
        )


def map_files(plan: Plan, compilation: Compilation, xml_only: bool = False) -> dict[str, bytes]:
    """The whole map in memory, unchecked."""
    return dict(_contents(plan, compilation, xml_only))


def _contents(plan: Plan, compilation: Compilation, xml_only: bool) -> Iterator[File]:
    """Uses the compilation up: a copy of a large game would cost a tenth of its build."""
    game = finished_game(plan.base, compilation, plan.names, copy=False)
    manifest = plan.manifest(compilation)
    return contents(plan.base, compilation, game, manifest, xml_only=xml_only)


def _all_variants(options: Options) -> list[str]:
    if variants := read_variants(options.config):
        return list(variants)
    raise HouseRulesError(
        "there is nothing to build",
        hint=f"Give a recipe, such as classic+sf, or name variants in {FILE_NAME}.",
    )


def _distinct(plans: Sequence[Plan]) -> list[Plan]:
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
    files = [Path(rules.ruleset.origin.path).resolve() for rules in plan.rulesets]
    return plan.names, plan.base.game.document.origin, files
