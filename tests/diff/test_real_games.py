"""Over real games: what the engine ignores is silent, and what it reads is named."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from lxml import etree

from houserules import diff_games
from tests.diff.edits import edits_by_kind
from tests.diff.rewrites import IGNORED, write_out_foreach

SAMPLE = (
    "maps/world_war_ii_classic/map/games/classic.xml",
    "maps/world_war_ii_revised/map/games/lhtr.xml",
    "maps/world_war_ii_global/map/games/ww2global40_2nd_edition.xml",
)
SHARING_FIXTURES = [HealthCheck.function_scoped_fixture, HealthCheck.too_slow]


def read(path):
    return etree.fromstring(path.read_bytes(), etree.XMLParser(resolve_entities=False))


def assert_silent(compare, path, rewrites, seed, encoding="UTF-8"):
    root, random = read(path), Random(seed)
    for rewrite in rewrites:
        rewrite(root, random)
    result = compare(
        path.read_bytes(), etree.tostring(root, encoding=encoding, xml_declaration=True)
    )
    assert result.same, f"{path.name}: {result.to_text()[:2000]}"


def assert_named(compare, root, edit):
    before, old = etree.tostring(root), edit.element.get(edit.attribute)
    words = edit.apply(root)
    result = compare(before, etree.tostring(root))
    what = (
        f"{edit.attribute} of {etree.tostring(edit.element)[:200]}, line {edit.element.sourceline}"
    )
    edit.element.set(edit.attribute, old)
    assert not result.same, what
    assert any(word.lower() in result.to_text().lower() for word in words), (
        f"{what}: {result.to_text()}"
    )


def test_the_embedded_classic_is_the_official_one(shared):
    assert diff_games("embedded#classic", shared / SAMPLE[0]).changes == ()


@pytest.mark.parametrize("game", SAMPLE)
@settings(max_examples=5, suppress_health_check=SHARING_FIXTURES)
@given(
    left_out=st.sets(st.sampled_from(IGNORED)),
    seed=st.integers(0),
    encoding=st.sampled_from(["UTF-8", "UTF-16", "ISO-8859-1"]),
)
def test_a_rewrite_that_the_engine_ignores_is_silent(
    shared, compare, game, left_out, seed, encoding
):
    rewrites = [rewrite for rewrite in IGNORED if rewrite not in left_out]
    assert_silent(compare, shared / game, rewrites, seed, encoding)


def test_foreach_is_the_same_as_its_passes_written_out(corpus, compare):
    looping = [path for path in corpus if b"foreach=" in path.read_bytes()]
    smallest = min(looping, key=lambda path: path.stat().st_size)
    assert_silent(compare, smallest, [write_out_foreach], 0)


@pytest.mark.parametrize("game", SAMPLE)
def test_a_change_of_one_value_is_named(shared, compare, game):
    root, random = read(shared / game), Random(game)
    for edits in random.sample(list(edits_by_kind(root).values()), 12):
        assert_named(compare, root, random.choice(edits))


@pytest.mark.slow
def test_every_rewrite_of_every_corpus_game_is_silent(corpus, compare):
    for path in corpus:
        assert_silent(compare, path, IGNORED, path.name)


@pytest.mark.slow
def test_every_kind_of_value_in_the_corpus_is_named(corpus, compare):
    """Each attribute and option is changed in the smallest game that has it."""
    tried, random = set(), Random(0)
    for path in sorted(corpus, key=lambda path: path.stat().st_size):
        root = read(path)
        if root.find("variableList") is not None:
            if edits_by_kind(root).keys() <= tried:
                continue
            write_out_foreach(root, random)
        for kind, edits in edits_by_kind(root).items():
            if kind not in tried:
                tried.add(kind)
                assert_named(compare, root, random.choice(edits))
    print(f"{len(tried)} kinds of value")
    assert len(tried) > 250
