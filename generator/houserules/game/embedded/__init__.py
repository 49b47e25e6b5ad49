"""The games that need no download: `NAME.txt` holds the rules, `NAME.board.txt` the board."""

from typing import NamedTuple

from houserules.errors import HouseRulesError, suggestion
from houserules.game.embedded.tables import Row, items, read_tables
from houserules.templating import render

Point = tuple[float, float]
Line = list[Point]

_GRID = 10
"""Pixels to one step of a board's coordinates."""


class Layout(NamedTuple):
    """A board in pixels. Its lines cut the plane into regions, and a label claims its region."""

    size: tuple[int, int]
    wraps: bool
    unit_scale: str
    colours: dict[str, str]
    labels: dict[str, Point]
    coasts: list[Line]
    borders: list[Line]
    sea_borders: list[Line]
    links: list[Line]
    """Arrows for connections that no shared border can show."""
    scenery: list[tuple[str, Line]]
    emblems: dict[str, str]
    """For the land units that TripleA has no icon for."""


def names() -> tuple[str, ...]:
    return ("classic", "bridge")


def game_xml(name: str) -> bytes:
    tables = read_tables(f"{_known(name)}.txt")
    return render(
        "embedded/game.xml.j2",
        tables=tables,
        map_name=f"houserules_{name}",
        terrain=list(dict.fromkeys(t for row in tables["land"] for t in _terrain(row))),
        attachments=_attachments(tables),
        notes=render(f"embedded/{name}.html.j2"),
        items=items,
    ).encode()


def layout(name: str) -> Layout:
    tables = read_tables(f"{_known(name)}.board.txt")
    [board] = tables["board"]

    def lines(table: str) -> list[Line]:
        return [_line(row["points"]) for row in tables[table]]

    return Layout(
        size=(int(board["width"]) * _GRID, int(board["height"]) * _GRID),
        wraps=board["wraps"] == "yes",
        unit_scale=board["unit_scale"],
        colours={row["player"]: row["colour"] for row in tables["colours"]},
        labels={row["territory"]: _line(row["at"])[0] for row in tables["labels"]},
        coasts=lines("coasts"),
        borders=lines("borders"),
        sea_borders=lines("sea borders"),
        links=lines("links"),
        scenery=[(row["kind"], _line(row["points"])) for row in tables["scenery"]],
        emblems={row["unit"]: row["emblem"] for row in tables["emblems"]},
    )


def _known(name: str) -> str:
    if name not in names():
        raise HouseRulesError(f"No game '{name}' is embedded.", hint=suggestion(name, names()))
    return name


def _line(cell: str) -> Line:
    pairs = (word.split(",") for word in cell.split())
    return [(float(x) * _GRID, float(y) * _GRID) for x, y in pairs]


def _terrain(land: Row) -> list[str]:
    return items(land.get("terrain", ""))


def _attachments(tables: dict[str, list[Row]]) -> list[tuple[object, ...]]:
    """The name, class, target type, target and options of every attachment."""
    found = [
        ("unitAttachment", "UnitAttachment", "unitType", unit["name"], unit["options"])
        for unit in tables["units"]
    ]
    for land in tables["land"]:
        effects = "".join(f"territoryEffect={terrain};" for terrain in _terrain(land))
        options = f"production={land['production']};{effects}{land['options']}"
        found.append(
            ("territoryAttachment", "TerritoryAttachment", "territory", land["name"], options)
        )
    found += [
        (row["name"], row["kind"], row["target_type"], target, row["options"])
        for row in tables["attachments"]
        for target in items(row["targets"])
    ]
    return [(*head, _options(options)) for *head, options in found]


def _options(cell: str) -> list[tuple[str, str, str]]:
    """`name=value; name=value@count` as triples."""
    pairs = (item.split("=") for item in items(cell, ";") if item)
    return [(name, *value.partition("@")[::2]) for name, value in pairs]
