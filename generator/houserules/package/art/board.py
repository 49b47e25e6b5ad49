"""The files of an embedded game's schematic board."""

from houserules.game import embedded
from houserules.game.embedded import Layout, Line
from houserules.game.view import Game
from houserules.package.art import backdrop, labels, scenery
from houserules.package.art.icons import draw_icon
from houserules.package.art.pen import png, rgb
from houserules.package.art.regions import Survey, survey
from houserules.package.art.slots import unit_slots
from houserules.templating import render

_ICON = 48


def board_files(name: str, game: Game) -> dict[str, bytes]:
    """Every file of the board, by its path in the map folder. `game` gives the incomes."""
    layout = embedded.layout(name)
    board = survey(layout)
    outlines = {territory: region.outline for territory, region in board.regions.items()}
    land = {
        territory.name: rgb(layout.colours[game.owners.get(territory.name, "Neutral")])
        for territory in game.territories.values()
        if not territory.water
    }
    tiles = backdrop.tiles(backdrop.sea(layout.size, board))
    return {
        "map.properties": render("board/map.properties.j2", layout=layout).encode(),
        "polygons.txt": _point_file(outlines, polygons=True),
        "centers.txt": _point_file({territory: [at] for territory, at in layout.labels.items()}),
        "smallMap.jpeg": backdrop.small_map(layout.size, board, land),
        **{f"baseTiles/{column}_{row}.png": tile for (column, row), tile in tiles.items()},
        **_labels_and_slots(layout, board, game),
        **_decorations(layout, list(outlines.values())),
        **_icons(layout),
    }


def _labels_and_slots(layout: Layout, board: Survey, game: Game) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    names, coins, cities, slots = {}, {}, {}, {}
    side = round(_ICON * float(layout.unit_scale))
    for name, (x, y) in layout.labels.items():
        facts = game.territory(name)
        income = facts.number("production") if facts else 0
        capital = bool(facts and facts.text("capital"))
        plate = labels.name_plate(name, water=game.territories[name].water, capital=capital)
        files[f"territoryNames/{name}.png"] = png(plate)
        indent = labels.COIN + 2 if income else 0
        left = x - (plate.width + indent) / 2
        names[name] = [(left + indent, y - plate.height / 2)]
        coins[name] = [(left, y - labels.COIN / 2)]
        slots[name] = unit_slots(board.regions[name], (x, y), plate.height, side)
        if income and f"PUs/{income}.png" not in files:
            files[f"PUs/{income}.png"] = png(labels.coin(income))
        if facts and facts.number("victoryCity"):
            # The same star as a capital's, and in the same place, so that only one shows.
            files["misc/vc.png"] = png(labels.star())
            right = left + indent + plate.width
            cities[name] = [(right - labels.COIN * capital, y - labels.COIN / 2)]
    points = {"name_place.txt": names, "pu_place.txt": coins, "vc.txt": cities, "place.txt": slots}
    return files | {path: _point_file(places) for path, places in points.items() if places}


def _decorations(layout: Layout, outlines: list[Line]) -> dict[str, bytes]:
    pictures = {
        f"link_{number}.png": scenery.link_arrow(line) for number, line in enumerate(layout.links)
    }
    if layout.scenery:
        pictures["scenery.png"] = (0, 0), scenery.landscape(layout.size, layout.scenery, outlines)
    return {
        "decorations.txt": _point_file({name: [at] for name, (at, _) in pictures.items()}),
        **{f"misc/{name}": png(picture) for name, (_, picture) in pictures.items()},
    }


def _icons(layout: Layout) -> dict[str, bytes]:
    return {
        f"units/{player}/{unit}.png": draw_icon(
            name=unit, domain="land", emblem=emblem, colour=colour
        )
        for player, colour in layout.colours.items()
        for unit, emblem in layout.emblems.items()
    }


def _point_file(places: dict[str, Line], *, polygons: bool = False) -> bytes:
    whole = {name: [(round(x), round(y)) for x, y in line] for name, line in places.items()}
    return render("board/points.txt.j2", places=whole, polygons=polygons).encode()
