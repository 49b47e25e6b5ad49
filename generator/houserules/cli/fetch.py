import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from houserules.cli.completion import complete_base
from houserules.cli.printing import tell

EXAMPLES = ("fetch classic", "fetch global --timeout 120")


def command(
    base: Annotated[
        str,
        typer.Argument(
            metavar="BASE", help="classic, revised or global.", autocompletion=complete_base
        ),
    ],
    url: Annotated[
        str | None,
        typer.Option("--from", metavar="URL", help="Download the map's zip from here, not GitHub."),
    ] = None,
    timeout: Annotated[
        float,
        typer.Option(
            min=0.1, max=86400, metavar="SECONDS", help="How long to wait for the server."
        ),
    ] = 30,
    retries: Annotated[
        int,
        typer.Option(min=0, max=10, metavar="N", help="How often to try again after a failure."),
    ] = 3,
) -> None:
    """Download an official base map into the cache.

    This is the only command that uses the network.
    """
    from houserules.api.fetch import fetch

    with _progress_bar(base) as progress:
        path = fetch(base, url=url, timeout=timeout, retries=retries, progress=progress)
    tell(f"Fetched {base.lower()}. Recipes can now use it.")
    typer.echo(path)


@contextmanager
def _progress_bar(name: str) -> Iterator[Callable[[int, int | None], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TransferSpeedColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        DownloadColumn(),
        TransferSpeedColumn(),
    )
    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    with Progress(*columns, console=console, transient=True, disable=hidden) as bar:
        task = bar.add_task(name, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
