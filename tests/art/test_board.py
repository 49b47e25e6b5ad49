"""The boards as TripleA reads them: from the files alone, without the code that drew them."""

import re
from collections import Counter
from io import BytesIO
from itertools import combinations, pairwise, product
from math import ceil, dist

import pytest
from PIL import Image, ImageDraw

from houserules.game import embedded
from houserules.package.art.board import board_files


class Board:
    def __init__(self, name, game):
        self.name, self.game = name, game
        self.files = board_files(name, game)
        self.properties = dict(line.split("=") for line in self.lines("map.properties"))
        self.size = int(self.properties["map.width"]), int(self.properties["map.height"])
        self.polygons = self.points("polygons.txt")
        self.side = round(48 * float(self.properties["units.scale"]))
        self._hits = Image.new("L", self.size, 255)
        self._names = sorted(self.polygons, key=lambda name: not game.territories[name].water)
        for index, name in enumerate(self._names):
            ImageDraw.Draw(self._hits).polygon(self.polygons[name], index)

    def lines(self, path):
        return self.files[path].decode("ascii").splitlines()

    def points(self, path):
        return {
            line.partition("  ")[0]: [
                (int(x), int(y)) for x, y in re.findall(r"\((\d+),(\d+)\)", line)
            ]
            for line in self.lines(path)
        }

    def image(self, path):
        return Image.open(BytesIO(self.files[path]))

    def at(self, x, y):
        """The territory that a click finds."""
        if self.properties["map.scrollWrapX"] == "true":
            x %= self.size[0]
        if not (0 <= x < self.size[0] and 0 <= y < self.size[1]):
            return None
        index = self._hits.getpixel((int(x), int(y)))
        return None if index == 255 else self._names[index]

    def borders(self):
        """How many pixels of border each pair shares, by looking to both sides of every edge."""
        lengths = Counter()
        for name, polygon in self.polygons.items():
            shared = Counter()
            for (ax, ay), (bx, by) in pairwise([*polygon, polygon[0]]):
                length = dist((ax, ay), (bx, by))
                for step in range(2, int(length), 4):
                    dx, dy = (bx - ax) / length, (by - ay) / length
                    x, y = ax + dx * step, ay + dy * step
                    sides = {self.at(x + 2 * dy, y - 2 * dx), self.at(x - 2 * dy, y + 2 * dx)}
                    if name in sides and len(sides - {None}) == 2:
                        shared[frozenset(sides)] += 4
            lengths |= shared
        return lengths


@pytest.fixture(scope="module", params=embedded.names())
def board(request, games):
    return Board(request.param, games[request.param])


def test_borders_and_arrows_show_exactly_the_connections(board):
    connections = {frozenset((a, b)) for a, near in board.game.neighbours.items() for b in near}
    arrows = {
        frozenset((board.at(*line[0]), board.at(*line[-1])))
        for line in embedded.layout(board.name).links
    }
    borders = board.borders()
    touching = {pair for pair, length in borders.items() if length > 4}
    plain_to_see = {pair for pair, length in borders.items() if length >= 32}
    assert touching | arrows == connections
    assert plain_to_see == touching


def test_each_arrow_is_drawn_between_its_ends(board):
    for number, line in enumerate(embedded.layout(board.name).links):
        [(left, top)] = board.points("decorations.txt")[f"link_{number}.png"]
        arrow = board.image(f"misc/link_{number}.png")
        assert [arrow.getpixel((x - left, y - top))[3] for x, y in line] == [255, 255]


@pytest.mark.parametrize("path", ["polygons.txt", "centers.txt", "place.txt", "name_place.txt"])
def test_every_territory_is_listed(board, path):
    assert board.points(path).keys() == board.game.territories.keys()


def test_an_island_is_smaller_than_its_sea_zone_as_the_newest_engine_needs(board):
    def box(name):
        xs, ys = zip(*board.polygons[name], strict=True)
        return (max(xs) - min(xs)) * (max(ys) - min(ys))

    for name, near in board.game.neighbours.items():
        if len(near) == 1:
            assert box(name) < box(near[0])


def test_every_label_lies_within_its_territory(board):
    coins = board.points("pu_place.txt")
    strays = set()
    for name, [(left, top)] in board.points("name_place.txt").items():
        x0, y0, x1, y1 = board.image(f"territoryNames/{name}.png").getbbox()
        corners = product((coins[name][0][0] + x0, left + x1), (top + y0, top + y1))
        strays |= {name for corner in corners if board.at(*corner) != name}
    assert not strays


def test_every_territory_has_room_for_its_forces_and_more(board):
    stacks = Counter(placement.territory for placement in board.game.placements)
    cramped = {
        name: len(slots)
        for name, slots in board.points("place.txt").items()
        if len(slots) < max(stacks[name] + 2, 6 if board.game.territories[name].water else 3)
    }
    assert not cramped


def test_stacks_stand_in_their_territory_and_apart(board):
    near, far = board.side * 0.2, board.side * 0.8
    for name, slots in board.points("place.txt").items():
        for (x, y), (dx, dy) in product(slots, product((near, far), repeat=2)):
            assert board.at(x + dx, y + dy) == name
        for (ax, ay), (bx, by) in combinations(slots, 2):
            assert max(abs(ax - bx), abs(ay - by)) >= board.side - 1


def test_tiles_cover_the_board(board):
    for column, row in product(*(range(ceil(length / 256)) for length in board.size)):
        assert board.image(f"baseTiles/{column}_{row}.png").size == (256, 256)


def test_the_small_map_shows_each_power_where_it_starts(board):
    small = board.image("smallMap.jpeg")
    scale = small.width / board.size[0]
    for name, [(x, y)] in board.points("centers.txt").items():
        if (facts := board.game.territory(name)) and facts.text("capital"):
            colour = bytes.fromhex(board.properties[f"color.{facts.text('capital')}"])
            assert dist(small.getpixel((x * scale, y * scale)), colour) < 25


def test_every_player_and_the_neutrals_have_a_colour_of_their_own(board):
    owners = [*board.game.players, "Neutral"]
    assert len({board.properties[f"color.{owner}"] for owner in owners}) == len(owners)


def test_units_that_triplea_has_no_picture_of_get_icons(games):
    files = board_files("bridge", games["bridge"])
    for player in ("British", "Germans"):
        assert files[f"units/{player}/churchill.png"] != files[f"units/{player}/crocodile.png"]


def test_a_board_is_the_same_every_time(board):
    assert board_files(board.name, board.game) == board.files
