"""lxml's verdict on the schema, against xmlschema's."""

import pytest
import xmlschema

from houserules import Options
from houserules.check.loading.schema import SCHEMA_FILE, is_valid
from houserules.game import GameDocument
from houserules.recipes.planning import plan
from tests.check.cases import LOADED, REFUSED


@pytest.fixture(scope="module")
def second_opinion():
    return xmlschema.XMLSchema(SCHEMA_FILE)


def test_both_validators_agree_on_what_is_invalid(second_opinion):
    about_the_schema = ("schema", "unknown-element", "unknown-attribute")
    for case in (each for each in REFUSED + LOADED if each.code in about_the_schema):
        document = GameDocument.parse(case.text.encode(), "game.xml")
        assert not is_valid(document), case.mention
        assert not second_opinion.is_valid(document.root), case.mention


@pytest.mark.parametrize("recipe", ["classic+sf", "revised+sf", "global+sf", "bridge"])
def test_a_built_game_is_valid_for_both(second_opinion, maps, recipe):
    planned = plan(recipe, Options(maps=maps))
    document = GameDocument.parse(planned.game_xml(planned.compile()), recipe)
    assert is_valid(document)
    second_opinion.validate(document.root)


def test_every_real_game_fits_the_schema_but_for_one_with_nameless_properties(corpus):
    unfit = [path.name for path in corpus if not is_valid(GameDocument.read(path))]
    assert unfit == ["A_Song_of_Ice_and_Fire.xml"]
