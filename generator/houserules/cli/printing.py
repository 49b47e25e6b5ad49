"""Results go to standard output and messages to standard error."""

import json
import os
import shutil
import textwrap
from collections.abc import Iterable

import typer

_WIDEST = 100


def tell(*messages: str) -> None:
    for message in messages:
        typer.echo(message, err=True)


def print_json(result: object) -> None:
    typer.echo(json.dumps(result, indent=2, default=os.fspath))


def print_heading(text: str) -> None:
    typer.secho(text, bold=True)


def print_wrapped(text: str, first: str = "", indent: int = 0) -> None:
    """Prints `first`, which may be coloured, in a margin of `indent` columns beside the text."""
    width = max(min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST) - indent, 30)
    lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False) or [""]
    for number, line in enumerate(lines):
        typer.echo(((first if first and not number else " " * indent) + line).rstrip())


def print_columns(rows: Iterable[tuple[str, str]]) -> None:
    """Names in one column, and wrapped text beside them."""
    rows = list(rows)
    width = max((len(name) for name, _ in rows), default=0) + 4
    for name, text in rows:
        print_wrapped(text, typer.style(f"  {name}".ljust(width * bool(text)), fg="cyan"), width)
