import pytest

from houserules.errors import HouseRulesError
from houserules.game import embedded
from houserules.game.document import GameDocument
from houserules.game.view import Game


def tree(element):
    return element.tag, dict(element.attrib), [tree(child) for child in element.findall("*")]


def in_order(path):
    return lambda game: [tree(element) for element in game.document.find_all(path)]


FACTS = {
    "header": in_order("info"),
    "territories": lambda game: [(t.name, t.water) for t in game.territories.values()],
    "connections": lambda game: {name: set(near) for name, near in game.neighbours.items()},
    "players": lambda game: [player[:3] for player in game.players.values()],
    "resources": lambda game: list(game.resources),
    "units": lambda game: list(game.units),
    "delegates and steps": in_order("gamePlay"),
    "prices": in_order("production/productionRule"),
    "frontiers": in_order("production/productionFrontier"),
    "frontier of each player": lambda game: game.player_frontiers,
    "attachments": lambda game: {key: tree(a.element) for key, a in game.attachments.items()},
    "owners": lambda game: game.owners,
    "set-up": lambda game: sorted(placement[:4] for placement in game.placements),
    "money": lambda game: game.starting_resources,
    "properties": lambda game: [
        tree(p.element) for p in game.properties.values() if p.name not in ("notes", "mapName")
    ],
}


@pytest.fixture(scope="module")
def real_classic(maps):
    return Game(GameDocument.read(maps / "world_war_ii_classic/map/games/classic.xml"))


@pytest.mark.parametrize("fact", FACTS)
def test_classic_has_the_facts_of_the_real_map(fact, games, real_classic):
    assert FACTS[fact](games["classic"]) == FACTS[fact](real_classic) != []


def test_each_power_starts_classic_with_one_turn_of_income(games):
    game = games["classic"]
    income = dict.fromkeys(game.players, 0)
    for territory, owner in game.owners.items():
        income[owner] += game.territory(territory).number("production")
    assert list(income.values()) == [24, 32, 30, 25, 36]
    assert income == {player: game.starting_resources[player, "PUs"] for player in game.players}


def with_terrain(game, terrain):
    return {
        name
        for name in game.territories
        if terrain in game.territory(name).names("territoryEffect")
    }


def reach(game, start, avoiding):
    seen, frontier = set(), {start}
    while frontier:
        seen |= frontier
        frontier = {near for name in frontier for near in game.neighbours[name]} - seen - avoiding
    return seen


def test_ten_british_squads_start_the_bridge_in_cover(games):
    game = games["bridge"]
    squads = [p for p in game.placements if (p.owner, p.unit) == ("British", "infantry")]
    assert sum(squad.quantity for squad in squads) == 10
    assert {squad.territory for squad in squads} == with_terrain(game, "cover")


def test_the_far_bank_is_reached_only_by_the_stream_or_either_bridge(games):
    game = games["bridge"]
    stream, bridges, far_bank = (with_terrain(game, t) for t in ("stream", "bridge", "far_bank"))
    assert len(bridges) == 2
    assert not far_bank & reach(game, "British HQ", avoiding=stream | bridges)
    assert far_bank < reach(game, "British HQ", avoiding=bridges)
    for closed in bridges:
        assert far_bank < reach(game, "British HQ", avoiding=stream | {closed})


@pytest.mark.parametrize("read", [embedded.game_xml, embedded.layout])
def test_a_misspelt_game_gets_the_nearest_name(read):
    with pytest.raises(HouseRulesError, match="Did you mean 'classic'"):
        read("clasic")
