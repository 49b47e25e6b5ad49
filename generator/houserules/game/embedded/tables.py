"""The format of the embedded games: named tables, with `|` between the cells."""

from collections import defaultdict
from itertools import zip_longest
from pathlib import Path

Row = dict[str, str]


def read_tables(file_name: str) -> defaultdict[str, list[Row]]:
    """Each `[table]` as rows keyed by its first line. An indented line continues the one above."""
    text = Path(__file__).with_name(file_name).read_text(encoding="utf-8")
    tables: defaultdict[str, list[Row]] = defaultdict(list)
    for section in f"\n{text}".replace("\n ", " ").split("\n[")[1:]:
        title, header, *lines = (line for line in section.splitlines() if line[:1] not in "#")
        columns = _cells(header)
        tables[title.removesuffix("]")] = [
            dict(zip_longest(columns, _cells(line), fillvalue="")) for line in lines
        ]
    return tables


def items(cell: str, separator: str = ",") -> list[str]:
    return [item.strip() for item in cell.split(separator)] if cell else []


def _cells(line: str) -> list[str]:
    return [" ".join(cell.split()) for cell in line.split("|")]
