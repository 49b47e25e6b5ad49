"""Tables of figures."""

from collections.abc import Sequence

import typer


def percent(chance: float) -> str:
    """Never 0% or 100% for what is only nearly certain."""
    if 0 < chance < 0.0005 or 0.9995 <= chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}"


def print_table(rows: Sequence[Sequence[str]], *, header: bool = True, names: int = 1) -> None:
    """The first `names` columns are set to the left, and the figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        cells = (
            cell.ljust(width) if column < names else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        typer.secho(("  " + "  ".join(cells)).rstrip(), dim=(header and not number) or None)
