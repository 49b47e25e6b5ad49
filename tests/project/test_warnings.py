"""`build` never calls a game built that its TripleA refuses or cannot start."""

import re

import pytest

import houserules
from tests.cli.sandbox import game_named, rule_file, whole_map, write


@pytest.fixture
def edit(home):
    def edit(file, pattern, replacement):
        path = whole_map("base") / file
        write(path, re.sub(pattern, replacement, path.read_bytes(), count=1))

    return edit


def test_a_sound_build_has_no_warning(run):
    result = run("build", "classic+sf")
    assert 'Built "Classic + sf" for TripleA newest' in result.err
    assert "warning" not in result.err
    assert "2.5" not in result.err


@pytest.mark.parametrize(
    ("fault", "flags", "words"),
    [
        (("games/classic.xml", rb'owner="Germans"', b'owner="Gremans"'), [], "refuses.*Gremans"),
        (("games/classic.xml", rb'owner="Germans"', b'owner="G"'), ["--xml-only"], "refuses.*'G'"),
        (("centers.txt", rb"Eire.*\n", b""), [], "cannot start.*Eire"),
        (("centers.txt", rb"Eire.*\n", b""), ["--zip"], "cannot start.*Eire"),
        (
            ("games/classic.xml", rb'minimumVersion="[^"]*"', b'minimumVersion="2.7"'),
            ["--engine", "2.5"],
            r"2\.5 refuses.*2\.7",
        ),
    ],
)
def test_a_fault_of_the_base_is_told_with_its_cause(run, edit, fault, flags, words):
    edit(*fault)
    result = run("build", "base+sf", *flags)
    assert result.path.exists()
    assert re.search(f"warning: TripleA .*{words}", result.err, re.DOTALL)
    assert "Built" not in result.err


def test_install_does_not_send_anyone_to_a_game_that_cannot_start(run, edit):
    edit("centers.txt", rb"Eire.*\n", b"")
    assert "Start TripleA" not in run("install", "base+sf", "--to", "maps").err
    (fault,) = houserules.build("base+sf")[0].faults
    assert "Eire" in fault.message


def test_a_default_build_that_2_5_refuses_says_so(run, edit):
    edit("games/classic.xml", rb'minimumVersion="[^"]*"', b'minimumVersion="2.7"')
    said = run("build", "base+sf").err
    assert all(words in said for words in ("2.5 refuses", "--engine 2.5", "for TripleA newest"))
    assert "2.5" not in run("build", "base+sf", "--engine", "newest").err


def test_a_colon_in_a_name_is_named_as_the_cause(run):
    write("base.xml", game_named("Base").replace(b'"Eire"', b'"Eire: South"'))
    rule_file("mine.py", "Objective('British', bonus=3, territories=['Eire: South', 'India'])")
    refusal = run("build", "base.xml+mine.py", "--xml-only").refusal
    assert re.match(r"base.xml:\d+: .*'Eire: South'.*colon", refusal)


def test_a_rule_that_only_the_current_release_loads_names_the_flag_for_2_5(run):
    rule_file("mine.py", "AddAttachment('conditionAttachmentAI', 'Germans', {'isAI': True})")
    said = run("build", "classic+mine.py", "--xml-only").err
    assert re.search("2.5 refuses.*isAI.*To play in 2.5, build with --engine 2.5", said, re.DOTALL)


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ("classic+sf+raids", "if a ship retreats.*very long to load"),
        ("classic+sf+mine.py", "if guns hit a plane"),
        ("classic+pack.py", "PACK-1 however few"),
    ],
)
def test_what_2_5_would_misplay_is_told_unless_an_engine_was_chosen(run, recipe, words):
    raid = "'{place}', Gain(1), at=Moment.BEFORE_BATTLE, by='special_forces', only=Infiltrated()"
    rule_file("mine.py", f"Action({raid})")
    rule_file("pack.py", "Strength(SUBMARINE, attack=3, at_least=3)")
    said = run("build", recipe, "--xml-only").err
    assert re.search(f"TripleA 2.5 .*{words}.*build with --engine 2.5", said, re.DOTALL)
    assert "2.5" not in run("build", recipe, "--xml-only", "--engine", "newest").err
