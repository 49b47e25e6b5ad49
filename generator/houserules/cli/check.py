from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Annotated

import typer

from houserules.api.check import Checked, CheckReport, check
from houserules.check import Code, Finding, Severity
from houserules.check.findings import some
from houserules.cli.completion import complete_recipe
from houserules.cli.printing import print_json
from houserules.model.options import Options
from houserules.wording import counted

EXAMPLES = (
    "check my_map/",
    "check game.xml --engine 1.9 --ignore repeated-connection",
    "check classic+sf --all --format json",
    "check . --format github",
)

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow"}
_MOST_UNFOLDED = 5
_SHOWN_OF_A_FOLD = 3


class FindingsFormat(StrEnum):
    TERMINAL = "terminal"
    JSON = "json"
    GITHUB = "github"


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
        bool,
        typer.Option(
            "--all",
            help="List every repeated warning, and for a recipe the base game's own faults.",
        ),
    ] = False,
    ignore: Annotated[
        list[str] | None,
        typer.Option("--ignore", metavar="CODE[,CODE]", help="Leave these out. May be repeated."),
    ] = None,
    format: Annotated[
        FindingsFormat,
        typer.Option("--format", help="How to print the result: github gives annotations."),
    ] = FindingsFormat.TERMINAL,
) -> None:
    """List every fault of a game or a map. Exits with 1 if any is an error."""
    codes = [code for given in ignore or () for code in given.split(",") if code.strip()]
    report = check(*targets, options=options, all=all, ignore=codes)
    if format is FindingsFormat.JSON:
        print_json(_as_json(report))
    else:
        written = _annotation if format is FindingsFormat.GITHUB else _lines
        for each in report.checked:
            findings = each.findings if all else _folded(each.findings)
            typer.echo("\n".join([*map(written, findings), _summary(each)]))
    if report.errors:
        raise typer.Exit(1)


def _folded(findings: Sequence[Finding]) -> Iterator[Finding]:
    """Of many warnings of one code in one file, the first few, and one that counts the rest."""
    alike: dict[tuple[str, Code], list[Finding]] = defaultdict(list)
    for finding in findings:
        alike[finding.path, finding.code].append(finding)
    for finding in findings:
        group = alike[finding.path, finding.code]
        is_folded = finding.severity is Severity.WARNING and len(group) > _MOST_UNFOLDED
        if not is_folded or finding in group[:_SHOWN_OF_A_FOLD]:
            yield finding
        elif finding is group[_SHOWN_OF_A_FOLD]:
            rest = group[_SHOWN_OF_A_FOLD:]
            lines = [str(line) for line in dict.fromkeys(each.line for each in rest) if line]
            message = f"{len(rest):,} more of this kind"
            if lines:
                message += f", on {'lines' if lines[1:] else 'line'} {some(lines)}"
            yield Finding(finding.code, message, "--all lists each.", finding.path, finding.line)


def _lines(finding: Finding) -> str:
    place = finding.path if finding.line is None else f"{finding.path}:{finding.line}"
    severity = typer.style(finding.severity, fg=_COLOURS[finding.severity], bold=True)
    code = typer.style(f"[{finding.code}]", dim=True)
    return f"{place}: {severity}: {finding.message} {code}\n    {finding.fix}"


def _annotation(finding: Finding) -> str:
    """A workflow command of GitHub Actions, which shows the finding at its line."""

    def escaped(text: object, special: str) -> str:
        return str(text).translate({ord(letter): f"%{ord(letter):02X}" for letter in special})

    given = {"file": finding.path.replace("\\", "/"), "line": finding.line, "title": finding.code}
    fields = [key + "=" + escaped(value, "%\r\n:,") for key, value in given.items() if value]
    text = escaped(f"{finding.message}\n{finding.fix}", "%\r\n")
    return f"::{finding.severity} {','.join(fields)}::{text}"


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
