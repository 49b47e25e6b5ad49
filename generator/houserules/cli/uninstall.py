from typing import Annotated

import typer

from houserules.api.install import uninstall
from houserules.cli.options import MapsFolderFlag, RecipeArgument
from houserules.cli.printing import tell
from houserules.model.options import Options
from houserules.package.ownership import some_files

EXAMPLES = ("uninstall classic+sf", "uninstall classic+sf --set sf.cost=7", "uninstall classic_sf")


def command(
    recipe: RecipeArgument,
    options: Options,
    to: MapsFolderFlag = None,
    force: Annotated[
        bool, typer.Option("--force", help="Remove the map's files even if they were edited.")
    ] = False,
) -> None:
    """Take an installed map out of TripleA's maps folder.

    Name it by the recipe and flags that installed it, or by a name that `list` shows.
    """
    for removed in uninstall(recipe, options, to=to, force=force):
        tell(f'Removed "{removed.game_name}".')
        if removed.kept:
            tell(f"Left what houserules did not put there: {some_files(removed.kept)}.")
        typer.echo(removed.path)
