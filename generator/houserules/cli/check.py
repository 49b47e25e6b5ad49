from typing import Annotated

import typer

from houserules.api.check import Checked, CheckReport, check
from houserules.check import Finding, Severity
from houserules.cli.completion import complete_recipe
from houserules.cli.options import Format, FormatFlag
from houserules.cli.printing import print_json
from houserules.model.options import Options
from houserules.wording import counted

EXAMPLES = (
    "check my_map/",
    "check game.xml --engine 1.9 --ignore repeated-connection",
    "check classic+sf --all --format json",
)

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow"}


def command(
    targets: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            help="Game files, map folders, zips or recipes.",
            autocompletion=complete_recipe,
        ),
    ],
    options: Options,
    all: Annotated[
        bool, typer.Option("--all", help="For a recipe, also show the base game's own faults.")
    ] = False,
    ignore: Annotated[
        list[str] | None,
        typer.Option("--ignore", metavar="CODE[,CODE]", help="Leave these out. May be repeated."),
    ] = None,
    format: FormatFlag = Format.TERMINAL,
) -> None:
    """List every fault of a game or a map. Exits with 1 if any is an error."""
    codes = [code for given in ignore or () for code in given.split(",") if code.strip()]
    report = check(*targets, options=options, all=all, ignore=codes)
    if format is Format.JSON:
        print_json(_as_json(report))
    else:
        for each in report.checked:
            typer.echo("\n".join([*map(_lines, each.findings), _summary(each)]))
    if report.errors:
        raise typer.Exit(1)


def _lines(finding: Finding) -> str:
    place = finding.path if finding.line is None else f"{finding.path}:{finding.line}"
    severity = typer.style(finding.severity, fg=_COLOURS[finding.severity], bold=True)
    code = typer.style(f"[{finding.code}]", dim=True)
    return f"{place}: {severity}: {finding.message} {code}\n    {finding.fix}"


def _summary(checked: Checked) -> str:
    severities = [finding.severity for finding in checked.findings]
    counts = [counted(severities.count(each), each) for each in Severity if each in severities]
    text = f"{checked.name}: {', '.join(counts) or 'no faults'} for TripleA {checked.engine}"
    if checked.inherited:
        text += f" (--all adds the base game's own {checked.inherited:,})"
    return typer.style(text, bold=True)


def _as_json(report: CheckReport) -> dict[str, object]:
    return {
        "errors": len(report.errors),
        "warnings": len(report.warnings),
        "checked": [
            {"name": each.name, "engine": each.engine, "inherited": each.inherited}
            for each in report.checked
        ],
        "findings": [
            {
                "code": each.code,
                "severity": each.severity,
                "path": each.path,
                "line": each.line,
                "message": each.message,
                "fix": each.fix,
            }
            for each in report.findings
        ],
    }
