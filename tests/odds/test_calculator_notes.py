"""What a build does for TripleA's own battle calculator."""

import pytest

from houserules import Engine, Fidelity, Options
from houserules.notes import appendix_markdown
from houserules.recipes.planning import plan


@pytest.fixture
def compiled(maps):
    return lambda recipe, **options: plan(recipe, Options(maps=maps, **options)).compile()


def test_the_notes_say_how_many_of_each_marker_to_add(compiled):
    compilation = compiled("revised+landings", fidelity=Fidelity.EXACT)
    notes = appendix_markdown(compilation, "Landings")
    assert "Add 1 for each of the first 6 armour units that land." in notes
    assert compilation.game.setting("Land Battle Rounds") == "999"


def test_the_oldest_calculator_is_called_wrong_and_the_game_is_left_alone(compiled):
    compilation = compiled("classic+sf", engine=Engine.V1_9, fidelity=Fidelity.EXACT)
    notes = appendix_markdown(compilation, "Special Forces")
    assert "calculator is wrong wherever a marker changes a battle." in notes
    assert "Add 1" not in notes
    assert "Land Battle Rounds" not in compilation.game.properties


def test_a_build_without_markers_says_and_changes_nothing(compiled):
    compilation = compiled("classic+sf")
    assert "battle calculator" not in appendix_markdown(compilation, "Special Forces")
    assert "Land Battle Rounds" not in compilation.game.properties
