from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from houserules.api.build import BuiltMap, build
from houserules.cli.completion import complete_recipe
from houserules.cli.options import ForceFlag
from houserules.cli.printing import tell
from houserules.game import Engine
from houserules.model.options import Options
from houserules.model.report import Status
from houserules.wording import counted

EXAMPLES = (
    "build classic+sf",
    "build classic+sf --set sf.cost=7 --engine 1.9 --zip",
    "build global+assault revised+sf -o maps",
    "build classic+./rangers.py",
    "build my_map+./rangers.py --into my_map",
    "build path/to/game.xml+sf --xml-only",
)


def command(
    options: Options,
    recipes: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="RECIPE",
            help="What to build (default: all that houserules.toml holds).",
            autocompletion=complete_recipe,
        ),
    ] = None,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write maps into.")
    ] = Path("output"),
    zip: Annotated[bool, typer.Option("--zip", help="Write each map as a zip.")] = False,
    xml_only: Annotated[
        bool, typer.Option("--xml-only", help="Write the game and its texts, but no art.")
    ] = False,
    into: Annotated[
        Path | None,
        typer.Option(
            "--into", metavar="MAP", help="Add the games to this map, or update them there."
        ),
    ] = None,
    force: ForceFlag = False,
) -> None:
    """Write a map that TripleA plays, and print its path."""
    games = build(
        *recipes or (),
        options=options,
        output=output,
        zip=zip,
        xml_only=xml_only,
        force=force,
        into=into,
    )
    for path, in_map in groupby(games, lambda built: built.path):
        for built in in_map:
            report(built)
        typer.echo(path)


def report(built: BuiltMap) -> None:
    counts = Counter(built.statuses.values())
    tally = ", ".join(f"{counts[status]} {status}" for status in Status if counts[status])
    clauses = f": {counted(counts.total(), 'clause')} ({tally})" if counts else ""
    name = f'"{built.game_name}"'
    triplea = f"TripleA {built.engine}" + " (the current release)" * (built.engine is Engine.NEWEST)
    done = f"Wrote {name} all the same" if built.faults else f"Built {name} for {triplea}"
    tell(*built.messages, f"{done}{clauses}.")
