"""Several games in one map: one that houserules writes whole, or one that its owner keeps."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from houserules.api.jobs import BuiltMap, Job
from houserules.errors import HouseRulesError
from houserules.game.catalogue import folded
from houserules.package.contents import require_art, with_manifest
from houserules.package.kept_map import KeptMap
from houserules.package.output import ARCHIVE_SUFFIX, require_apart, write_map
from houserules.package.repository import repository
from houserules.package.sharing import NewGame
from houserules.package.texts import are_alike
from houserules.recipes.planning import Plan
from houserules.recipes.variants import SharedMap


class PublishedMap:
    """A shared map whose games have all compiled."""

    def __init__(self, shared: SharedMap, plans: Sequence[Plan]) -> None:
        for plan in plans:
            require_art(plan.base)
        arts = {plan.base.embedded or _map_path(plan): plan for plan in plans}
        if len(arts) > 1:
            raise shared.error(
                f"the variants are played on different maps: {', '.join(map(str, arts))}",
                "One map has one board. Give each base map a [maps.NAME] of its own.",
            )
        if (source := plans[0].base.source) and folded(source.name) == folded(shared.name):
            raise shared.error(
                "the name is the base map's own, and TripleA would take one for the other",
                "Choose another name, or add the games to that map with --into.",
            )
        self._shared = shared
        self._jobs = _jobs(plans, shared.name)

    def write(self, folder: Path, *, zip: bool = False, force: bool) -> list[BuiltMap]:
        name, edition = self._shared.name, self._shared.edition
        destination = folder / (name + ARCHIVE_SUFFIX * zip)
        require_apart(self._jobs[0].plan.base, destination)
        files, manifest, kept = repository(name, edition, list(map(_new_game, self._jobs)))
        write_map(with_manifest(files, manifest), destination, force=force)
        return _done(self._jobs, destination, kept)


def build_into(path: Path, plans: Sequence[Plan], *, force: bool) -> list[BuiltMap]:
    kept_map = KeptMap(path)
    jobs = _jobs(plans, kept_map.name())
    kept = kept_map.add(list(map(_new_game, jobs)), force=force)
    return _done(jobs, kept_map.path, kept)


def _jobs(plans: Sequence[Plan], map_name: str) -> list[Job]:
    for one, other in combinations(plans, 2):
        if one.stem == other.stem or are_alike(one.names.game, other.names.game):
            raise HouseRulesError(
                f"'{one.names.game}' and '{other.names.game}' cannot be told apart in one map",
                hint="Give each a variant's name and a title of its own.",
            )
    return [Job(plan.in_map(map_name)) for plan in plans]


def _done(jobs: Sequence[Job], path: Path, kept: Sequence[tuple[str, ...]]) -> list[BuiltMap]:
    return [job.done(path, kept=files) for job, files in zip(jobs, kept, strict=True)]


def _new_game(job: Job) -> NewGame:
    return NewGame(
        job.plan.stem, job.plan.base, job.compilation, job.plan.manifest(job.compilation)
    )


def _map_path(plan: Plan) -> Path | None:
    return plan.base.source.path.resolve() if plan.base.source else None
