"""The flow from a recipe to a map on disk."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from houserules.check import Finding, added, blockers, map_blockers, require_valid
from houserules.check.findings import REFUSALS
from houserules.errors import HouseRulesError
from houserules.game import Engine
from houserules.game.source import MapSource
from houserules.model.options import Options
from houserules.model.report import Compilation, Status
from houserules.package.contents import contents, require_art, with_manifest
from houserules.package.output import require_apart, write_map
from houserules.recipes.planning import Plan, plan_all
from houserules.recipes.variants import FILE_NAME, read_variants

_SHOWN = 5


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
    faults: tuple[Finding, ...] = ()
    """Faults of the base for which this engine refuses the game, or cannot start it."""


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
        self.compilation = plan.finished(plan.compile())
        self._xml_only = xml_only
        self._faults = require_valid(plan.base.game, self.compilation.game, plan.target.engine)

    def write(self, destination: Path, *, force: bool) -> BuiltMap:
        plan = self.plan
        require_apart(plan.base, destination)
        files = contents(plan.base, self.compilation, plan.names, xml_only=self._xml_only)
        write_map(with_manifest(files, plan.manifest(self.compilation)), destination, force=force)
        return self.written(destination)

    def written(self, path: Path) -> BuiltMap:
        """What there is to say of the game, now that it is in this map."""
        game, engine = self.compilation.game, self.plan.target.engine
        source = None if self._xml_only else MapSource.open(path)
        faults = [*self._faults, *(map_blockers(game, engine, source) if source else ())]
        messages = [*self.plan.messages, *self.compilation.messages]
        if faults:
            messages.append(_warning(engine, faults))
        elif not self.plan.engine_chosen and (older := blockers(game, Engine.V2_5, source)):
            messages.append(f"{_warning(Engine.V2_5, older)}\n{self._advice_for_2_5(older)}")
        return BuiltMap(
            path=path,
            game_name=self.plan.names.game,
            engine=engine,
            statuses={clause.id: clause.status for clause in self.compilation.clauses},
            messages=tuple(messages),
            faults=tuple(faults),
        )

    def _advice_for_2_5(self, faults: Sequence[Finding]) -> str:
        base = self.plan.base
        if added(faults, blockers(base.game, Engine.V2_5, base.source)):
            return "To play in 2.5, build with --engine 2.5."
        return "The base has the same fault, so mend that before you build with --engine 2.5."


def _warning(engine: Engine, faults: Sequence[Finding]) -> str:
    verb = "refuses" if any(fault.code in REFUSALS for fault in faults) else "cannot start"
    lines = [f"  {fault.message} [{fault.code}]\n    {fault.fix}" for fault in faults[:_SHOWN]]
    if len(faults) > _SHOWN:
        lines.append(f"  and {len(faults) - _SHOWN:,} more, which `houserules check` lists")
    return "\n".join((f"warning: TripleA {engine} {verb} this game:", *lines))


def map_files(plan: Plan, compilation: Compilation, xml_only: bool = False) -> dict[str, bytes]:
    """The whole map in memory, unchecked."""
    files = contents(plan.base, plan.finished(compilation), plan.names, xml_only=xml_only)
    return dict(with_manifest(files, plan.manifest(compilation)))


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
    files = [os.path.realpath(rules.ruleset.origin.path) for rules in plan.rulesets]
    return plan.names, plan.base.game.document.origin, files
