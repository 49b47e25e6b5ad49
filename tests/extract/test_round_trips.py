"""`BASE+FILE.py` is the variant: by `diff`, and by the engine's own parse of both."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from houserules import Options, build, diff_games, extract_rules
from houserules.game import embedded
from tests.cli.sandbox import write
from tests.diff.variants import game_file, pairs
from tests.docs.pages import ROOT
from tests.extract.engine_reading import differences, readings
from tests.extract.random_edits import edited

CLASSIC = embedded.game_xml("classic")
SAMPLE = ("iron_blitz", "lhtr", "PactOfSteelChina", "ww2global40_balanced")
FAR_APART = (
    ("iron_blitz", "classic"),
    ("WW2v5_1942_2nd", "WW2v6_1941"),
    ("minimap", "capture_the_flag"),
    ("pact_of_steel", "ww2v2"),
    ("classic", "ww2v2"),
    ("ww2v2", "WW2v3-1941"),
    ("classic", "270BC"),
    ("Steampunk_1915", "Steampunk_Advanced"),
    ("Global_War", "Global_War_v3"),
    ("ww2global40_2nd_edition", "ww2pac40"),
    ("ww2global40_balanced", "ww2global40_2nd_edition"),
)
"""Variants the wrong way round, other editions, and games that have nothing in common."""


def taken_over(base, variant, folder):
    result = extract_rules(base, variant, Path(folder, "rules", f"{variant.stem}.py"))
    left = diff_games(f"{base}+{result.path}", variant, game_only=True)
    assert left.same, left.to_text(full=True)
    return result


def random_variant(seed, folder):
    """A base and a variant. Every other pair is turned round, so that things go as well as come."""
    random = Random(seed)
    base = write(Path(folder, f"base{seed}.xml"), edited(CLASSIC, random, seed % 3 * 4))
    while True:
        xml = edited(base.read_bytes(), random, random.randint(1, 15))
        variant = write(Path(folder, f"variant{seed}.xml"), xml)
        if not diff_games(base, variant).same:
            return (variant, base) if seed % 2 else (base, variant)


def assert_alike_in(installation, compared, folder):
    """The number of variants that the engine loads. It reads what is made of each alike."""
    theirs = readings(installation, [variant for _, variant, _ in compared])
    loaded = [(*row, r) for row, r in zip(compared, theirs, strict=True) if isinstance(r, dict)]
    options, games = Options(engine=installation.engine), []
    for base, _, rule_file, _ in loaded:
        (built,) = build(f"{base}+{rule_file}", options=options, output=folder, xml_only=True)
        games.append(next(built.path.rglob("*.xml")))
    left = []
    for (_, variant, _, reading), ours in zip(loaded, readings(installation, games), strict=True):
        assert isinstance(ours, dict), f"{variant.stem}: {ours}"
        assert len(reading) > 2000
        left.append((variant.stem, differences(ours, reading)))
    assert [each for each in left if each[1]] == []
    return len(loaded)


def assert_ruff_passes(folder):
    for command in (["check"], ["format", "--diff"]):
        settings = ["--no-cache", "--config", ROOT / "pyproject.toml", folder]
        done = subprocess.run(
            [sys.executable, "-m", "ruff", *command, *settings], capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_random_edits_come_back(tmp_path_factory, seed):
    folder = tmp_path_factory.mktemp("random")
    taken_over(*random_variant(seed, folder), folder)
    assert_ruff_passes(folder)


@pytest.mark.parametrize("count", [6, pytest.param(150, marks=pytest.mark.slow)])
def test_the_engine_reads_random_edits_and_what_is_made_of_them_alike(
    count, installation, tmp_path
):
    games = [random_variant(seed, tmp_path) for seed in range(count)]
    compared = [(*pair, taken_over(*pair, tmp_path).path) for pair in games]
    # 1.9 refuses a few edits that later engines take, such as a kamikaze submarine.
    least = count * 0.9 if installation.engine == "1.9" else count
    assert assert_alike_in(installation, compared, tmp_path) >= least


@pytest.fixture(
    scope="module",
    params=[SAMPLE, pytest.param(None, marks=pytest.mark.slow)],
    ids=["sample", "all"],
)
def real(request, shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("real")
    chosen = [pair for pair in pairs(shared) if request.param is None or pair[1].stem in SAMPLE]
    return {pair: taken_over(*pair, folder) for pair in chosen}


def test_real_variants_pass_ruff_and_many_need_no_raw_edit(real):
    assert_ruff_passes(next(iter(real.values())).path.parent)
    plain = [variant.stem for (_, variant), result in real.items() if result.raw_edits == 0]
    assert len(plain) >= (3 if len(real) == len(SAMPLE) else 8), plain


def test_the_engine_reads_real_variants_and_what_is_made_of_them_alike(
    real, installation, tmp_path
):
    compared = [(*pair, result.path) for pair, result in real.items()]
    loaded = assert_alike_in(installation, compared, tmp_path)
    assert loaded == len(real) or (installation.engine != "newest" and loaded)


@pytest.mark.parametrize(
    "chosen",
    [FAR_APART[:2], pytest.param(FAR_APART[2:], marks=pytest.mark.slow)],
    ids=["two", "more"],
)
def test_any_game_can_be_made_of_any_other(chosen, shared, installation, tmp_path):
    games = [[game_file(shared, name) for name in pair] for pair in chosen]
    compared = [(a, b, taken_over(a, b, tmp_path / a.stem).path) for a, b in games]
    loaded = assert_alike_in(installation, compared, tmp_path)
    assert loaded == len(chosen) or (installation.engine != "newest" and loaded)


@pytest.mark.slow
def test_balanced_mods_file_combines_with_special_forces(shared, maps, prove, tmp_path):
    base, variant = (game_file(shared, f"ww2global40_{n}") for n in ("2nd_edition", "balanced"))
    recipe = f"global+{taken_over(base, variant, tmp_path).path}+sf"
    assert build(recipe, options=Options(maps=maps), output=tmp_path)[0].faults == ()
    assert "proved" in prove(recipe, only="sf", maps=maps).values()


def test_a_unit_that_stops_bombing_loses_even_a_bonus_of_0_for_1_9(tmp_path):
    bombs = b'<option name="isStrategicBomber" value="true"/>'
    with_bonus = CLASSIC.replace(bombs, bombs + b'<option name="bombingBonus" value="0"/>')
    base = write(tmp_path / "base.xml", with_bonus)
    variant = write(tmp_path / "variant.xml", CLASSIC.replace(bombs, b""))
    recipe = f"{base}+{taken_over(base, variant, tmp_path).path}"
    (built,) = build(recipe, options=Options(engine="1.9"), output=tmp_path, xml_only=True)
    assert 'name="bombingBonus"' not in next(built.path.rglob("*.xml")).read_text("utf-8")


def test_the_reading_sees_every_edit_that_diff_sees(installation, tmp_path):
    games = [game for seed in range(4) for game in random_variant(seed, tmp_path)]
    found = readings(installation, games)
    assert all(map(differences, found[::2], found[1::2]))
