import os
from pathlib import Path

import pytest

from tests.cli.sandbox import manifest, rule_file, snapshot, write

FILE = """\
format = 1

[variants.friday]
recipe = "classic+sf"
title = "Freitag für 5"
engine = 1.9
fidelity = "light"
set = { sf.cost = 7 }
roles = { infantry = "infantry" }

[variants.Mine]
recipe = "classic+rules/mine.py"
"""


@pytest.fixture
def variants(home):
    rule_file("rules/mine.py")
    return write("houserules.toml", FILE)


def test_build_alone_builds_every_variant_as_it_is_written(run, variants):
    friday, mine = map(manifest, run("build", "--xml-only").out.splitlines())
    assert (friday["game"], friday["engine"], friday["fidelity"]) == (
        "Freitag für 5",
        "1.9",
        "light",
    )
    assert friday["rulesets"][0]["parameters"]["cost"] == 7
    assert friday["roles"] == {"infantry": ["infantry"]}
    assert (mine["game"], mine["recipe"]) == ("Mine", "classic+mine")


def test_a_variant_works_from_below_and_from_elsewhere(run, variants, home):
    config = variants.resolve()
    os.chdir("rules")
    assert run("explain", "MINE", "--format", "json").json["recipe"] == "classic+mine"
    os.chdir(home)
    assert (
        run("explain", "mine+sf", "--config", config, "--format", "json").json["recipe"]
        == "classic+mine+sf"
    )


def test_a_flag_wins_and_makes_another_map(run, variants):
    plain = run("build", "friday", "--xml-only").path
    assert run("build", "friday", "--set", "sf.cost=7", "--xml-only").path == plain
    changed = run("build", "friday", "--set", "sf.cost=8", "--xml-only").path
    assert changed != plain
    assert manifest(changed)["game"] == "Freitag für 5 (sf.cost 8)"
    assert manifest(changed)["rulesets"][0]["parameters"]["cost"] == 8


def test_list_shows_variants_without_running_their_files(run, variants):
    write("rules/mine.py", "raise SystemExit")
    assert [each["name"] for each in run("list", "--format", "json").json["variants"]] == [
        "friday",
        "Mine",
    ]


def test_a_misspelt_variant_is_suggested(run, variants):
    assert "Did you mean the variant 'friday'?" in run("build", "fridy").refusal


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_the_file_as_windows_saves_it_gives_the_same_bytes(run, variants, encoding):
    clean = snapshot(run("build", "friday", "--xml-only").path)
    write(variants, FILE.replace("\n", "\r\n").encode(encoding))
    assert snapshot(run("build", "friday", "--xml-only").path) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "", " does not say its format"),
        ("format = 1", "format = 2", "1: has format 2"),
        (
            "[variants.Mine]",
            "[variant.Mine]",
            "11: unknown key 'variant'\nDid you mean 'variants'?",
        ),
        (
            'recipe = "classic+r',
            'recipie = "classic+r',
            "12: unknown key 'recipie'\nDid you mean 'recipe'?",
        ),
        ("engine = 1.9", "engine = 1.8", "6: engine must be one of 1.9, 2.5, newest, not 1.8"),
        ("engine = 1.9", "version = 1.10", "6: version must be up to four numbers"),
        ("engine = 1.9", 'version = "1-beta"', "6: version must be up to four numbers"),
        ('= "infantry" }', "= 3 }", "9: roles must be a table that gives a unit"),
        ('recipe = "classic+r', 'extends = "fridy+r', "12: there is no variant 'fridy'\nDid you"),
        ('recipe = "classic+r', 'extends = "mine+r', "12: variants extend each other: Mine"),
        ("engine = 1.9", 'extends = "mine"', "3: 'friday' has both a recipe and extends"),
        ("[variants.Mine]", "[maps.friday]\n[variants.Mine]", "11: 'friday' cannot name a map"),
        ("[variants.Mine]", "[maps.m]\n[variants.Mine]", "11: 'm' has no variants"),
        (
            "[variants.Mine]",
            "[maps.m]\nvariants = ['x']\n[variants.Mine]",
            "12: there is no variant",
        ),
        ("engine = 1.9", "engine =", "6: not valid TOML"),
        ('"Freitag für 5"', "5", "5: title must be one line of text"),
        ("cost = 7", "cost = 7.5", "8: sf.cost must be a whole number"),
        ("cost = 7", "cots = 7", "3: in the variant 'friday', 'sf' has no parameter 'cots'"),
        ("cost = 7", "cost = -1", "3: in the variant 'friday', sf.cost must be from 0"),
        ("classic+sf", "classic+sff", "3: in the variant 'friday', there is no rule set 'sff'"),
        ("variants.Mine", "variants.classic", "11: 'classic' cannot name a variant"),
        ("variants.Mine", "variants.FRIDAY", "11: has two variants called 'friday'"),
        (
            "Freitag für 5",
            "World War II Classic",
            "3: in the variant 'friday', the title is the base game's own name",
        ),
    ],
)
def test_a_mistake_is_named_with_its_line(run, variants, old, new, message):
    write(variants, FILE.replace(old, new))
    assert run("build").refusal.startswith(f"houserules.toml:{message}")
    assert not Path("output").exists()


def test_a_variant_may_be_named_after_a_rule_set(run):
    write("houserules.toml", 'format = 1\nvariants.sf = { recipe = "classic+sf", title = "Ours" }')
    assert manifest(run("build", "--xml-only").path)["game"] == "Ours"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('title =\N{NO-BREAK SPACE}"x"', "no-break space"),
        ("title = \N{LEFT DOUBLE QUOTATION MARK}x", "curly quotes"),
        (r'recipe = "C:\maps\x.xml"', "single quotes"),
    ],
)
def test_a_slip_that_is_hard_to_see_is_pointed_out(run, line, words):
    write("houserules.toml", f"format = 1\n[variants.x]\n{line}\n")
    assert words in run("build").refusal


def test_a_variant_extends_another_wherever_it_is_silent(run, variants):
    more = """
        [variants.late]
        extends = "later"
        version = "2.1"

        [variants.later]
        extends = "Friday+rules/mine.py"
        engine = "2.5"
        set = { sf.attack = 2 }
    """
    write(variants, f'version = "2"\n{FILE}{more}')
    built = run("build", "late", "--xml-only").path
    record = manifest(built)
    assert (record["game"], record["recipe"]) == ("late", "classic+mine+sf")
    assert (record["engine"], record["fidelity"]) == ("2.5", "light")
    assert record["rulesets"][1]["parameters"].items() >= {"cost": 7, "attack": 2}.items()
    assert b'version="2.1"' in snapshot(built)["games/classic_late.xml"]
    assert (
        b'version="2"'
        in snapshot(run("build", "later", "--xml-only").path)["games/classic_later.xml"]
    )
