"""What there is to build with, and what is installed."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from houserules.game import Engine, embedded
from houserules.game.catalogue import games_in
from houserules.game.folders import named_folders, search_path, triplea_maps_folders
from houserules.game.official import OFFICIAL
from houserules.model.options import Options
from houserules.package.installed import installed_maps
from houserules.recipes.library import shipped, shipped_names, shipped_rulesets
from houserules.recipes.variants import read_variants
from houserules.rules import Bundle
from houserules.rules.ruleset import Value


@dataclass(frozen=True, kw_only=True)
class ListedRuleSet:
    name: str
    title: str
    summary: str
    written_for: str | None
    credit: str | None
    needs: tuple[str, ...]
    parameters: Mapping[str, Value]
    """With their defaults."""


@dataclass(frozen=True, kw_only=True)
class ListedBundle:
    name: str
    title: str
    rulesets: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class ListedBase:
    name: str
    """What to write in a recipe."""
    path: Path | None
    """The map that holds it, if one was found."""
    embedded: bool
    """Whether it can be built without that map."""


@dataclass(frozen=True, kw_only=True)
class ListedVariant:
    name: str
    recipe: str
    title: str | None


@dataclass(frozen=True, kw_only=True)
class InstalledMap:
    path: Path
    game_name: str
    recipe: str
    engine: Engine


@dataclass(frozen=True, kw_only=True)
class Inventory:
    rulesets: tuple[ListedRuleSet, ...]
    bundles: tuple[ListedBundle, ...]
    bases: tuple[ListedBase, ...]
    variants: tuple[ListedVariant, ...]
    installed: tuple[InstalledMap, ...]


def inventory(
    options: Options | None = None, *, to: str | PathLike[str] | None = None
) -> Inventory:
    """`to` is TripleA's maps folder, if it is not the usual one. No user's rule file is run."""
    options = options or Options()
    own_folders = triplea_maps_folders() if to is None else [Path(to)]
    ours = installed_maps(own_folders)
    folders = [*named_folders(options.maps), *own_folders, *search_path(options.maps)]
    return Inventory(
        rulesets=tuple(
            ListedRuleSet(
                name=rules.name,
                title=rules.title,
                summary=rules.summary,
                written_for=rules.written_for,
                credit=rules.credit,
                needs=tuple(rules.needs),
                parameters=rules.defaults,
            )
            for rules in shipped_rulesets()
        ),
        bundles=tuple(
            ListedBundle(name=each.name, title=each.title, rulesets=tuple(each.rulesets))
            for each in map(shipped, shipped_names())
            if isinstance(each, Bundle)
        ),
        bases=_bases(list(dict.fromkeys(folders)), set(ours)),
        variants=tuple(
            ListedVariant(name=each.name, recipe=each.recipe, title=each.title)
            for each in read_variants(options.config).values()
        ),
        installed=tuple(
            InstalledMap(
                path=path, game_name=each.names.game, recipe=each.recipe, engine=each.target.engine
            )
            for path, each in ours.items()
        ),
    )


def _bases(folders: list[Path], ours: set[Path]) -> tuple[ListedBase, ...]:
    short_names = {official.game_name: name for name, official in OFFICIAL.items()}
    found: dict[str, Path] = {}
    for folder in folders:
        for game in games_in(folder):
            if game.source.path not in ours:
                found.setdefault(short_names.get(game.title, game.title), game.source.path)
    return tuple(
        ListedBase(name=name, path=found.get(name), embedded=name in embedded.names())
        for name in dict.fromkeys((*OFFICIAL, *embedded.names(), *found))
    )
