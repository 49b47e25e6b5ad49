from dataclasses import asdict
from typing import Annotated

import typer

from houserules.api.explain import ExplainedClause, explain
from houserules.cli.options import Format, FormatFlag, RecipeArgument
from houserules.cli.printing import print_heading, print_json, print_wrapped, tell
from houserules.model.options import Options
from houserules.model.report import Status

EXAMPLES = (
    "explain classic+sf",
    "explain classic+sf SF-2 --exact",
    "explain global+assault --engine 1.9 --format json",
)

_COLOURS = {
    Status.NATIVE: "green",
    Status.TRIGGERS: "green",
    Status.APPROXIMATE: "yellow",
    Status.NOTE: "red",
    Status.NOT_APPLICABLE: "bright_black",
}


def command(
    recipe: RecipeArgument,
    options: Options,
    clause: Annotated[
        str | None,
        typer.Argument(metavar="CLAUSE", help="One clause, such as SF-2, shown with its XML."),
    ] = None,
    format: FormatFlag = Format.TERMINAL,
) -> None:
    """Say how closely TripleA enforces each clause of a recipe."""
    explanation = explain(recipe, options, clause=clause)
    tell(*explanation.messages)
    if format is Format.JSON:
        print_json(asdict(explanation))
        return
    print_heading(f"{explanation.game_name}, for TripleA {explanation.engine}")
    if not explanation.clauses:
        typer.echo("This recipe has no house rules.")
    for each in explanation.clauses:
        _print_clause(each)
    if explanation.computer:
        typer.secho("\nComputer players", bold=True)
    for line in explanation.computer:
        print_wrapped(line, indent=2)


def _print_clause(clause: ExplainedClause) -> None:
    status = typer.style(clause.status, fg=_COLOURS[clause.status])
    typer.echo(f"\n{typer.style(clause.id, bold=True)}  {status}")
    print_wrapped(clause.text, indent=2)
    details = {
        "Ruling": clause.rulings,
        "Option": clause.options,
        "Differs": clause.differences,
        "Why": clause.reasons,
        "In play": clause.instructions,
        "By hand": clause.by_hand,
        "Also": clause.remarks,
        "Closer": [f"with {clause.better_with}"] if clause.better_with else [],
    }
    for label, lines in details.items():
        for number, line in enumerate(lines):
            print_wrapped(
                line, "" if number else typer.style(f"  {label}:".ljust(11), dim=True), 11
            )
    for title, rows in clause.tables.items():
        print_wrapped(f"{title}:", indent=2)
        for faces, result in rows.items():
            print_wrapped(result, f"    {faces} ".ljust(11), 11)
    if clause.xml is not None:
        typer.echo("\n" + ("\n".join(clause.xml) or "It adds no XML of its own."))
