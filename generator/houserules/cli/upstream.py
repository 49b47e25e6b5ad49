from dataclasses import asdict
from typing import Annotated

import typer

from houserules.api.upstream import Upstream, upstream
from houserules.cli.options import Format, FormatFlag
from houserules.cli.printing import print_columns, print_heading, print_json, tell
from houserules.model.options import Options

EXAMPLES = ("upstream", "upstream friday --maps path/to/newer/maps", "upstream friday --accept")


def command(
    options: Options,
    variants: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="VARIANT", help="Which to look at (default: all in houserules.toml)."
        ),
    ] = None,
    accept: Annotated[
        bool, typer.Option("--accept", help="Record today's base, to compare with from now on.")
    ] = False,
    format: FormatFlag = Format.TERMINAL,
) -> None:
    """Show how a variant's base has changed, and what that does to its rules.

    The exit status is 1 if a base has changed and is not accepted.
    """
    results = upstream(*variants or (), options=options, accept=accept)
    if format is Format.JSON:
        print_json({"variants": list(map(_record, results))})
    else:
        for result in results:
            if result.recorded or not accept:
                _print(result)
    if accept:
        tell("Recorded today's base.")
    elif any(result.diff for result in results):
        tell("When the rules suit the new base, run this again with --accept.")
        raise typer.Exit(1)


def _print(result: Upstream) -> None:
    if result.diff is None:
        state = "has not changed" if result.recorded else "was not recorded: `build` records it"
        typer.echo(f"{result.variant}: the base {state}.")
        return
    print_heading(f"{result.variant}: the base has changed\n")
    typer.echo(result.diff.to_text())
    sections = {
        "Rules that now do nothing, or less": result.idle,
        "Rules that conflict": result.conflicts,
    }
    for heading, clauses in sections.items():
        print_heading(heading)
        print_columns([(each.id or "-", each.reason) for each in clauses] or [("none", "")])
        typer.echo()


def _record(result: Upstream) -> dict[str, object]:
    return {
        "variant": result.variant,
        "recorded": result.recorded,
        "changed": result.diff is not None,
        "changes": [each._asdict() for each in result.diff.changes] if result.diff else [],
        "idle": list(map(asdict, result.idle)),
        "conflicts": list(map(asdict, result.conflicts)),
    }
