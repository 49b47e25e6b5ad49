import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from houserules.api.extract import extract
from houserules.cli.completion import complete_recipe
from houserules.cli.options import Format, FormatFlag
from houserules.cli.printing import tell
from houserules.model.options import Options
from houserules.wording import counted

EXAMPLES = (
    "extract classic classic#iron_blitz -o iron_blitz.py",
    "extract global my_map/map/games/my_game.xml -o my_game.py",
)

_SIDE = "A recipe, a game XML, a map folder or zip, or REV: and one of these."


def command(
    options: Options,
    base: Annotated[
        str, typer.Argument(metavar="BASE", help=_SIDE, autocompletion=complete_recipe)
    ],
    variant: Annotated[
        str, typer.Argument(metavar="VARIANT", help="Likewise.", autocompletion=complete_recipe)
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE.py", help="The rule file to write.")
    ],
    force: Annotated[
        bool, typer.Option("--force", help="Replace the file, and the folder FILE_files beside it.")
    ] = False,
    format: FormatFlag = Format.TERMINAL,
) -> None:
    """Write a rule file that turns a base game into an existing variant of it."""
    result = extract(base, variant, output, options=options, force=force)
    tell(*result.messages)
    if format is Format.JSON:
        typer.echo(json.dumps(asdict(result), default=str, indent=2))
        return
    tell(f"{counted(result.clauses, 'clause')}, with {counted(result.raw_edits, 'raw edit')}.")
    if result.folder:
        tell(f"The variant's own icons, texts and notes are in {result.folder}.")
    typer.echo(result.path)
