"""Over real games: what the engine ignores is silent, and what it reads is named."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from lxml import etree

from houserules import diff_games
from tests.diff.edits import edits_by_kind
from tests.diff.games import said
from tests.diff.rewrites import IGNORED, SAME_MEANING, write_out_foreach
from tests.diff.variants import engine_names, game_file, pairs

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
    return result


def assert_named(compare, root, edit):
    before, old = etree.tostring(root), edit.element.get(edit.attribute)
    words = edit.apply(root)
    result = compare(before, etree.tostring(root))
    what = (
        f"{edit.attribute} of {etree.tostring(edit.element)[:200]}, line {edit.element.sourceline}"
    )
    edit.element.set(edit.attribute, old)
    assert not result.same, what
    assert said(result), what
    opened = result.to_text(verbose=True)
    assert any(word.lower() in opened.lower() for word in words), f"{what}: {opened}"


def assert_shows_among_rewrites(compare, path, seed):
    root, random = read(path), Random(seed)
    options = root.xpath("//attachment[contains(@javaClass, 'Trigger')]/option")
    numbers = ("resourceCount", "uses", "placement", "removeUnits")
    option = random.choice([each for each in options if each.get("name") in numbers])
    option.set("value" if option.get("value").isdecimal() else "count", "37")
    for rewrite in SAME_MEANING:
        rewrite(root, random)
    lines = said(compare(path.read_bytes(), etree.tostring(root)))
    assert 0 < len(lines) < 8, f"seed {seed}, line {option.sourceline}: {lines[:9]}"


def test_renamed_and_split_triggers_are_no_change(shared, compare):
    result = assert_silent(compare, game_file(shared, "ww2global40_balanced"), SAME_MEANING, 0)
    assert len(result.changes) > 1000


def test_a_renamed_condition_that_a_trigger_hands_to_another_is_no_change(shared, compare):
    assert_silent(compare, game_file(shared, "ww2pac40"), SAME_MEANING, 0)


def test_an_edit_shows_among_rewrites(shared, compare):
    assert_shows_among_rewrites(compare, shared / SAMPLE[2], 0)


def test_balanced_mod_reads_as_its_printed_rules(shared):
    world = shared / "maps/world_war_ii_global"
    notes = diff_games(
        f"{world}#ww2global40_2nd_edition", f"{world}#ww2global40_balanced"
    ).to_text()
    assert len(notes.split()) <= 2500
    assert not engine_names(notes)
    assert notes.startswith("Summary\n")
    for words in (
        ("fighter attacks at 2 (was 1) in air battles",),
        ("bomber costs 14 PUs (was 12 PUs)",),
        ("battleship and cruiser now hold 1 marine",),
        ("Americans collect 5 PUs", "at war", "holds Algeria, Morocco and Tunisia", "land units"),
        ("Chinese collect 3 PUs (was 6 PUs)",),
        ("gone", "Russians collect 10 PUs"),
        ("Kansu", "Yunnan", "get 1 infantry there"),
        ("no plunder when the capital falls",),
        ("93 Sea Zone", "Syria", "3 infantry there switch from French", "Vichy” goes off"),
        ("Russians may no longer enter", "Burma"),
        ("Revised Victory Conditions, in the notes", "7 (rather than 6)"),
    ):
        assert any(all(each in line for each in words) for line in notes.splitlines()), words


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
    assert assert_silent(compare, shared / game, rewrites, seed, encoding).changes == ()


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
        assert assert_silent(compare, path, IGNORED, path.name).changes == ()


@pytest.mark.slow
def test_every_corpus_game_means_the_same_with_its_triggers_renamed_and_split(corpus, compare):
    for path in corpus:
        assert_silent(compare, path, SAME_MEANING, path.name)


@pytest.mark.slow
def test_an_edit_shows_among_renamed_and_split_triggers(shared, compare):
    for seed in range(40):
        assert_shows_among_rewrites(compare, game_file(shared, "ww2global40_balanced"), seed)


@pytest.mark.slow
def test_real_variants_are_told_without_the_engines_names(shared):
    lines = [line for pair in pairs(shared) for line in diff_games(*pair).to_text().splitlines()]
    assert [line for line in lines if engine_names(line)] == []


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
