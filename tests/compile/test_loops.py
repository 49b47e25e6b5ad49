"""Loops make a build smaller, and never another game."""

import re

from houserules.compile import compile_game
from houserules.compile.emit import savings
from houserules.recipes.library import shipped
from houserules.rules import INFANTRY, Event, Place, Present, Remove


def test_a_game_is_the_same_whichever_lists_are_kept(classic, monkeypatch):
    rulesets = [shipped(name).configure() for name in ("sf", "raids", "spies", "partisans")]
    lists, games = set(), []
    for searches_per_element in (0.01, 20, 150, 1e9):
        monkeypatch.setattr(savings, "_SEARCHES_PER_ELEMENT", searches_per_element)
        game = compile_game(classic, rulesets).game
        lists.add(len(game.variables.lists))
        games.append(
            {k: [(o.name, o.value) for o in a.options] for k, a in game.attachments.items()}
        )
    assert len(lists) == 4
    assert 0 in lists
    assert all(game == games[0] for game in games)


def test_allies_share_a_trigger_that_concerns_only_the_enemy(apply):
    loss = Remove([INFANTRY, "armour"], whose="enemy")
    fever = Event("Fever", loss, places=Place.LAND, only=Present("factory", whose="anyone"))
    names = [key.name for key in apply(fever).game.attachments]
    in_persia = [name.split("__")[1] for name in names if re.search("_Fever.*__Persia$", name)]
    assert sorted(in_persia) == ["Germans", "Russians"]
