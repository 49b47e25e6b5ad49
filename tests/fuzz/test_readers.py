"""No input gives anything but a result or a HouseRulesError. The slow suite tries many more."""

import io
import os
import random
import subprocess
import sys
import zipfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from houserules import HouseRulesError, Options, build, check_games
from houserules.check.inspection import inspect_game, inspect_map
from houserules.game import Engine, Game, GameDocument, embedded, properties_file, vocabulary
from houserules.game.source import MapSource
from houserules.odds.setup.names import entries
from houserules.recipes.planning import plan
from tests.check.cases import added, looped
from tests.check.mutations import mutants
from tests.check.valley import FILES, GAME, attachment, edited, write

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "60"))
fuzz = settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
CLASSIC = Game(GameDocument.parse(embedded.game_xml("classic"), "classic.xml"))
engines = st.sampled_from(Engine)


def made_of(*pieces, most=8):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


@st.composite
def damaged(draw, data):
    """The data with a few runs of bytes replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.randoms(use_true_random=True)).randrange(len(data) + 1)
        syntax = made_of(*"<>()[]{},:=&*#\\\n\"'- ", "\\u", "!!", "9" * 30, most=3).map(str.encode)
        new = draw(st.binary(max_size=4) | syntax)
        data = data[:start] + new + data[start + draw(st.sampled_from([0, 1, 4, 40, 10**6])) :]
    return data


def inspect(data, engine):
    with suppress(HouseRulesError):
        for finding in inspect_game(Game(GameDocument.parse(data, "game.xml")), engine):
            assert (finding.message + finding.fix).isprintable(), finding


PARTS = (
    *("", " ", "0", "1", "-1", "+", "-", "2-+", "²", "٣", "9" * 5000, "true", "any", "all", "each"),
    *("pike", "Hill", "Reds", "PUs", "owned", "default", "percentage", "-reset-", "&#10;", "$U$"),
    *("conditionAttachmentDry", "triggerAttachmentHire", "RulesAttachment", "switch", "before"),
)


@pytest.mark.parametrize("kind", vocabulary.options())
def test_option_values(kind):
    chance = random.Random(kind)
    target = ("pike", "unitType") if kind.startswith("Unit") else ("Reds", "player")
    name = kind[0].lower() + kind[1:]
    for _ in range(EXAMPLES // 3):
        options = {
            option: ":".join(chance.choices(PARTS, k=chance.randint(1, 6)))
            for option in vocabulary.options()[kind]
        }
        fuzzed = attachment(kind.removesuffix("Attachment"), name, *target, **options)
        inspect(edited(*added(fuzzed)).encode(), chance.choice(list(Engine)))


@fuzz
@given(
    made_of("$U$", "$V$", "$", "^", ":", " ", "@U@"),
    st.dictionaries(st.sampled_from("UV$@"), st.lists(made_of("pike", "$U$", "@V@", "@"))),
    engines,
)
def test_foreach(foreach, variables, engine):
    inspect(edited(*looped(foreach, variables)).encode(), engine)


@fuzz
@given(damaged(GAME.encode()) | damaged(GAME.replace("UTF-8", "UTF-16").encode("utf-16")), engines)
def test_damaged_game_files(data, engine):
    inspect(data, engine)


def test_games_with_many_edits(tmp_path):
    path = tmp_path / "game.xml"
    for seed in range(EXAMPLES * 2):
        if seed % 12 == 0:
            write(path, GAME)
        ((_, data),) = mutants([path], 1, seed)
        write(path, data)
        files = {name: text.encode() for name, text in FILES.items()} | {"games/valley.xml": data}
        inspect_map(MapSource.holding(files, "valley"), list(Engine)[seed % 3])


@pytest.mark.parametrize(
    "name",
    [
        "polygons.txt",
        "centers.txt",
        "place.txt",
        "actionstext.properties",
        "map.properties",
        "map.yml",
    ],
)
@fuzz
@given(st.data())
def test_a_map_s_own_files(name, data):
    files = {each: text.encode() for each, text in FILES.items()}
    files[name] = data.draw(damaged(files[name]))
    for finding in inspect_map(MapSource.holding(files, "valley"), Engine.V2_5):
        assert (finding.message + finding.fix).isprintable(), finding


def _zip():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in ("games/valley.xml", "polygons.txt", "map.yml"):
            archive.writestr(zipfile.ZipInfo(name), FILES[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


@fuzz
@given(st.lists(st.tuples(st.integers(-400, 100), st.integers(0, 255)), min_size=1, max_size=4))
def test_damaged_zips(tmp_path, edits):
    data = bytearray(_zip())
    for place, byte in edits:
        data[place] = byte
    with suppress(HouseRulesError):
        check_games(write(tmp_path / "valley.zip", bytes(data)))


@fuzz
@given(
    made_of(
        *("classic", "SF", "valley", "valley#", "+", "+", "#", " ", "~", "/", "\\", ".", ".py"),
        *("\0", "é", "x" * 300),
    )
)
def test_recipes(tmp_path, monkeypatch, recipe):
    # The leading letter keeps every path inside the scratch folder.
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "valley/games/valley.xml", GAME)
    with suppress(HouseRulesError):
        plan("+".join(f"a{p}" if p.strip()[:1] in "~/\\." and p else p for p in recipe.split("+")))


@fuzz
@given(
    made_of(
        *("infantry", "Fighters", "battleship", "damaged ", "3", "0", "-1", "1.5", "²", "٣", "x"),
        *("9" * 5000, " ", " ", ",", ";", "\n", "*", "\0", "é"),
    )
)
def test_unit_lists(units):
    with suppress(HouseRulesError):
        for unit, number, _ in entries(units, CLASSIC):
            assert unit in CLASSIC.units
            assert number is None or number >= 0


VARIANTS = """format = 1
[variants.tonight]
recipe = "classic+sf"
title = "Soirée"
set = {"sf.cost" = 7}
[variants.later]
extends = "tonight+marines"
version = "1.2"
description = "Late"
engine = 2.5
roles = {infantry = ["infantry"]}
[maps.ours]
variants = ["tonight", "later"]
"""


@fuzz
@given(damaged(VARIANTS.encode()))
def test_variants_files(tmp_path, data):
    with suppress(HouseRulesError):
        plan("later", Options(config=write(tmp_path / "houserules.toml", data)))


@fuzz
@given(
    damaged(b"a=b\\\n c\n#d\ne : \\u00e9\r\nf"), st.dictionaries(made_of("a", "e", " "), st.text())
)
def test_properties(data, changes):
    with suppress(HouseRulesError):
        expected = properties_file.read(data, "") | changes
        assert properties_file.read(properties_file.amended(data, changes, ""), "") == expected


@pytest.mark.parametrize(
    "name", ["map.yml", "actionstext.properties", "games/ours.houserules.json"]
)
@settings(fuzz, max_examples=EXAMPLES // 10)
@given(st.data())
def test_the_files_of_a_map_that_is_built_into(tmp_path_factory, name, data):
    folder = tmp_path_factory.mktemp("project")
    config = write(folder / "houserules.toml", 'format = 1\nvariants.ours.recipe = "valley"')
    for each, content in FILES.items():
        write(folder / "valley" / each, content)
    build(options=Options(config=config), into=folder / "valley")
    file = folder / "valley" / name
    write(file, data.draw(damaged(file.read_bytes())))
    with suppress(HouseRulesError):
        build(options=Options(config=config), into=folder / "valley")


@pytest.mark.slow
def test_all_of_these_at_length():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__]
    result = subprocess.run(
        command, env=os.environ | {"FUZZ_EXAMPLES": "1000"}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout
