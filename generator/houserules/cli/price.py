import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from houserules.cli.options import Format, FormatFlag, RecipeArgument
from houserules.cli.printing import print_heading, print_json, print_wrapped, tell
from houserules.cli.tables import percent, print_table
from houserules.model.options import Options
from houserules.odds.results import Pricing
from houserules.odds.value import wording

EXAMPLES = (
    "price classic+sf",
    "price global+assault marine --html marine.html",
    "price classic+sf --set sf.cost=5 --format json",
)


def command(
    recipe: RecipeArgument,
    options: Options,
    unit: Annotated[
        str | None,
        typer.Argument(metavar="UNIT", help="One unit (default: each that is new or changed)."),
    ] = None,
    power: Annotated[
        str | None,
        typer.Option("--power", metavar="POWER", help="Whose units (default: who can buy them)."),
    ] = None,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Also write a page with plots.")
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace that file even if it is not such a page.")
    ] = False,
    format: FormatFlag = Format.TERMINAL,
) -> None:
    """Say what units are worth in battle, and which opening attacks the rules change."""
    from houserules.api.price import price

    with _progress_bar() as progress:
        pricing = price(
            recipe, options, unit=unit, power=power, html=html, force=force, progress=progress
        )
    tell(*pricing.messages, *([f"Wrote {html}."] if html else ()))
    if format is Format.JSON:
        print_json(asdict(pricing))
        return
    for table in wording.tables(pricing):
        print_heading(f"{pricing.game_name}: break-even costs for {table.power}, in IPCs")
        print_table(list(_rows(table)), names=2)
        typer.echo()
        print_wrapped(" ".join(map(wording.yardstick, table.yardsticks)))
        typer.echo()
    print_wrapped(wording.METHOD)
    if pricing.attacks_compared:
        _print_attacks(pricing)
    print_heading("\nLeft out")
    for line in pricing.left_out:
        print_wrapped(line, "  - ", 4)


def _rows(table: wording.PriceTable) -> Iterator[list[str]]:
    def figures(break_even: Mapping[str, float]) -> Iterator[str]:
        return (wording.figure(break_even.get(situation.key)) for situation in table.situations)

    yield ["Unit", "", "Cost", *(situation.title for situation in table.situations)]
    for each in table.prices:
        status = "" if each.status == "unchanged" else each.status
        yield [each.unit, status, wording.cost(each.cost), *figures(each.break_even)]
        if each.status == "changed":
            yield ["", "before", wording.cost(each.base_cost), *figures(each.base_break_even)]


def _print_attacks(pricing: Pricing) -> None:
    print_heading("\nThe first round")
    print_wrapped(wording.attacks(pricing))
    rows = [
        [a.attacker, a.territory, percent(a.base_wins), percent(a.wins), wording.change(a)]
        for a in pricing.attacks[: wording.MOST_ATTACKS]
    ]
    if rows:
        print_table([["Attacker", "Territory", "Won before", "Wins now", "Change"], *rows], names=2)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Fighting", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
