from typing import Annotated

import typer

from houserules.api.new import new
from houserules.cli.printing import tell

EXAMPLES = ("new rangers", "new rules/heavy-tank")


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to call the rule set.")],
) -> None:
    """Write a commented rule file, and scenarios for it, to start from."""
    rule, scenarios = new(name)
    typer.echo(f"{rule}\n{scenarios}")
    place = rule.as_posix() if rule.is_absolute() else f"./{rule.as_posix()}"
    tell(f"Edit {rule}, then run: houserules build classic+{place}")
