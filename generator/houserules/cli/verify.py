"""`houserules verify`."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from houserules.api.verify import DEFAULT_ROUNDS, Progress, Verification, verify
from houserules.cli.options import Format, FormatFlag, RecipeArgument
from houserules.cli.printing import print_heading, print_json, print_wrapped, tell
from houserules.engine import DEFAULT_TIME_LIMIT
from houserules.model.options import Options
from houserules.proof.results import ClauseResult, ComputerPlay, Verdict
from houserules.wording import counted

EXAMPLES = (
    "verify classic+sf",
    "verify global+assault --triplea ~/TripleA --rounds 5",
    "verify classic+./rangers.py --only RNG-2 --rounds 0",
    "verify classic+assault --ai fast --rounds 1",
    "verify my_map.zip",
)

_COLOURS = {Verdict.PROVED: "green", Verdict.FAILED: "red"}


def command(
    recipe: RecipeArgument,
    options: Options,
    triplea: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="TripleA's folder or jar (default: HOUSERULES_TRIPLEA, else the usual places).",
        ),
    ] = None,
    rounds: Annotated[
        int, typer.Option(min=0, metavar="N", help="Full rounds for TripleA's AI to play.")
    ] = DEFAULT_ROUNDS,
    ai: Annotated[
        Literal["weak", "fast"],
        typer.Option(help="Which AI plays them. Fast takes a minute or two for a round of Global."),
    ] = "weak",
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="CLAUSE", help="Prove just this clause or rule set. May be repeated."),
    ] = None,
    time_limit: Annotated[
        float,
        typer.Option(
            min=0.001,
            max=1_000_000,
            metavar="SECONDS",
            help="How long TripleA may take over a load, an order or a step.",
        ),
    ] = DEFAULT_TIME_LIMIT,
    format: FormatFlag = Format.TERMINAL,
) -> None:
    """Prove each clause in a real TripleA, then let its AI play. Exits 1 on a failure."""
    clauses = [name.strip() for names in only or () for name in names.split(",")]
    with _progress_bar() as progress:
        result = verify(
            recipe,
            options,
            triplea=triplea,
            rounds=rounds,
            ai=ai,
            clauses=clauses,
            time_limit=time_limit,
            progress=progress,
        )
    tell(*result.messages)
    if format is Format.JSON:
        print_json({"passed": result.passed, **asdict(result)})
    else:
        _print(result)
    if not result.passed:
        raise typer.Exit(1)


@contextmanager
def _progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting TripleA", total=None)
        yield lambda done, of, doing: bar.update(task, completed=done, total=of, description=doing)


def _print(result: Verification) -> None:
    print_heading(f"{result.game}, in TripleA {result.version}")
    if result.refusal is not None:
        print_wrapped(f"TripleA does not load it: {result.refusal}")
        return
    id_width = max((len(clause.id) for clause in result.clauses), default=0) + 2
    verdict_width = max((len(clause.verdict) for clause in result.clauses), default=0) + 2
    for clause in result.clauses:
        _print_clause(clause, id_width, verdict_width)
    tally = Counter(clause.verdict for clause in result.clauses)
    counts = ", ".join(f"{verdict}: {tally[verdict]}" for verdict in Verdict if tally[verdict])
    typer.echo(f"\n{counts.capitalize()}." if counts else "It loads.")
    if result.computer:
        _print_computer(result.computer)


def _print_computer(play: ComputerPlay) -> None:
    if play.failure:
        print_wrapped(f"The AI's game failed {play.failure}")
    else:
        typer.echo(f"The AI played {counted(play.rounds, 'full round')}.")
    for stumble in play.stumbles:
        print_wrapped(f"The AI's own planning broke down {stumble}")


def _print_clause(clause: ClauseResult, id_width: int, verdict_width: int) -> None:
    verdict = typer.style(clause.verdict.ljust(verdict_width), fg=_COLOURS.get(clause.verdict))
    margin = id_width + verdict_width
    print_wrapped(clause.text, clause.id.ljust(id_width) + verdict, margin)
    for scenario in clause.scenarios:
        if scenario.verdict is not Verdict.PROVED:
            typer.echo(f"{' ' * id_width}{scenario.file}:{scenario.line}: {scenario.title}")
            print_wrapped(f"{scenario.verdict}: {scenario.detail}", indent=id_width + 2)
