"""The arguments and flags that several commands share."""

import inspect
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from houserules.cli.completion import complete_recipe, complete_setting
from houserules.errors import HouseRulesError
from houserules.game import Engine
from houserules.model.options import Options
from houserules.model.report import Fidelity


class Format(StrEnum):
    TERMINAL = "terminal"
    JSON = "json"


FormatFlag = Annotated[Format, typer.Option("--format", help="How to print the result.")]
RecipeArgument = Annotated[
    str,
    typer.Argument(
        metavar="RECIPE",
        help="BASE+RULES+RULES..., or a variant from houserules.toml.",
        autocompletion=complete_recipe,
    ),
]
MapsFlag = Annotated[
    Path | None,
    typer.Option(
        "--maps", metavar="DIR", help="Look here first for base maps (default: HOUSERULES_MAPS)."
    ),
]
ConfigFlag = Annotated[
    Path | None,
    typer.Option(
        "--config",
        metavar="FILE",
        help="The file of variants (default: the nearest houserules.toml, here or above).",
    ),
]
ForceFlag = Annotated[
    bool, typer.Option("--force", help="Replace a map even if it was edited or is not ours.")
]
MapsFolderFlag = Annotated[
    Path | None,
    typer.Option("--to", metavar="DIR", help="TripleA's maps folder, if it is not the usual one."),
]


def recipe_flags(
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="RULES.NAME=VALUE",
            help="Change a parameter, as in sf.cost=7. May be repeated.",
            autocompletion=complete_setting,
        ),
    ] = None,
    engine: Annotated[
        Engine | None,
        typer.Option(
            "--engine",
            case_sensitive=False,
            help="The TripleA to build for (default: newest, the current release; "
            "install and verify: the one found).",
        ),
    ] = None,
    exact: Annotated[
        bool, typer.Option("--exact", help="Enforce each clause as closely as can be, at any cost.")
    ] = False,
    light: Annotated[
        bool, typer.Option("--light", help="Never add a move step, at some cost in accuracy.")
    ] = False,
    roles: Annotated[
        list[str] | None,
        typer.Option(
            "--role",
            metavar="ROLE=UNIT[,UNIT]",
            help="Say which units fill a role, as in infantry=rifleman. May be repeated.",
        ),
    ] = None,
    maps: MapsFlag = None,
    config: ConfigFlag = None,
) -> Options:
    if exact and light:
        raise HouseRulesError("--exact and --light ask for opposite things", hint="Give only one.")
    units: dict[str, list[str]] = {}
    for role, names in _pairs("--role", roles, "infantry=rifleman"):
        units.setdefault(role, []).extend(name.strip() for name in names.split(","))
    return Options(
        settings=parse_settings(settings),
        engine=engine,
        fidelity=Fidelity.EXACT if exact else Fidelity.LIGHT if light else None,
        roles=units,
        maps=maps,
        config=config,
    )


def parse_settings(given: Iterable[str] | None, flag: str = "--set") -> dict[str, str]:
    settings: dict[str, str] = {}
    for name, value in _pairs(flag, given, "sf.cost=7"):
        if settings.setdefault(name, value) != value:
            raise HouseRulesError(f"{flag} gives {name} two values: {settings[name]} and {value}")
    return settings


def with_recipe_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer the flags of `recipe_flags` in place of a command's `options` parameter."""
    own = dict(inspect.signature(command).parameters)
    if own.pop("options", None) is None:
        return command
    shared = inspect.signature(recipe_flags).parameters

    @wraps(command)
    def run(**given: Any) -> None:
        options = recipe_flags(**{name: given.pop(name) for name in shared})
        command(options=options, **given)

    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own.values(), *shared.values())]
    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _pairs(flag: str, given: Iterable[str] | None, example: str) -> Iterable[tuple[str, str]]:
    for text in given or ():
        name, _, value = (part.strip() for part in text.partition("="))
        if not name or not value:
            raise HouseRulesError(
                f"{flag} needs a name and a value, not '{text}'", hint=f"Write {flag} {example}."
            )
        yield name.lower(), value
