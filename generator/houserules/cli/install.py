from pathlib import Path
from typing import Annotated

import typer

from houserules.api.install import install
from houserules.cli.build import report
from houserules.cli.options import ForceFlag, MapsFolderFlag, RecipeArgument
from houserules.cli.printing import tell
from houserules.game import Engine
from houserules.model.options import Options

EXAMPLES = (
    "install classic+sf",
    "install global+assault --light",
    "install classic+sf --set sf.cost=7 --to path/to/downloadedMaps",
)


def command(
    recipe: RecipeArgument,
    options: Options,
    to: MapsFolderFlag = None,
    triplea: Annotated[
        Path | None,
        typer.Option(
            "--triplea",
            metavar="PATH",
            help="The TripleA to build for (default: HOUSERULES_TRIPLEA, or the usual places).",
        ),
    ] = None,
    force: ForceFlag = False,
) -> None:
    """Build a map into TripleA's maps folder."""
    built = install(recipe, options, to=to, triplea=triplea, force=force)
    report(built)
    typer.echo(built.path)
    button = "Select Game" if built.engine is Engine.NEWEST else "Select Map"
    if not built.faults:
        tell(f'Start TripleA, click {button} and pick "{built.game_name}".')
