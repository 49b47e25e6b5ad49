"""What `houserules.toml` holds: the variants that a group plays, and the maps that gather them."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from houserules.errors import HouseRulesError
from houserules.model.options import Edition, Options

FILE_NAME = "houserules.toml"


class Variant(NamedTuple):
    """With all that it inherits filled in."""

    name: str
    recipe: str
    title: str | None
    options: Options
    edition: Edition
    path: Path
    line: int | None

    def options_with(self, given: Options) -> Options:
        """This variant's options, wherever `given` is silent."""
        return replace(
            given,
            settings={**self.options.settings, **given.settings},
            engine=given.engine or self.options.engine,
            fidelity=given.fidelity or self.options.fidelity,
            roles={**self.options.roles, **given.roles},
        )

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Gives this variant's line to an error that has no place of its own."""
        try:
            yield
        except HouseRulesError as error:
            if error.path is None:
                error.path, error.line = str(self.path), self.line
                error.message = f"in the variant '{self.name}', {error.message}"
            raise


class SharedMap(NamedTuple):
    """Variants that are published as one map."""

    name: str
    variants: tuple[str, ...]
    edition: Edition
    path: Path
    line: int | None

    def error(self, message: str, hint: str | None = None) -> HouseRulesError:
        message = f"in the map '{self.name}', {message}"
        return HouseRulesError(message, hint=hint, path=self.path, line=self.line)


class Project(NamedTuple):
    """All names are in lower case."""

    variants: Mapping[str, Variant] = {}
    maps: Mapping[str, SharedMap] = {}

    def everything(self) -> list[str]:
        """Every map, and every variant that is in none."""
        gathered = {name for each in self.maps.values() for name in each.variants}
        return [*self.maps, *(name for name in self.variants if name not in gathered)]


def read_project(path: Path | None) -> Project:
    """From this file, or from the nearest `houserules.toml`."""
    if (path := path or _nearest_file()) is None:
        return Project()
    from houserules.recipes.project_file import ProjectFile

    return ProjectFile(Path(path)).project()


def read_variants(path: Path | None) -> Mapping[str, Variant]:
    return read_project(path).variants


def _nearest_file() -> Path | None:
    for depth in range(len(Path.cwd().parts)):
        if os.path.isfile(path := Path(*[".."] * depth, FILE_NAME)):  # noqa: PTH113
            return path
    return None
