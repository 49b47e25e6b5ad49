"""Sides taken from git, and houserules as git's own diff."""

import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from houserules import diff_games
from houserules.errors import HouseRulesError
from houserules.model.options import Options

CHECKOUT = Path(__file__).resolve().parents[2]
GAME = "map/games/my game.xml"
RENAMED = ["new unit zeppelin"]
RULE_FILE = """
from houserules.rules import Clause, ruleset

@ruleset("manners")
def manners(minutes: int = {}):
    return [Clause("M-1", f"A turn takes at most {{minutes}} minutes.")]
"""


def git(*arguments):
    who = ("-c", "user.name=A", "-c", "user.email=a@example.org")
    done = subprocess.run(("git", *who, *arguments), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def commit(tag):
    git("add", "--all")
    git("commit", "--message", tag)
    git("tag", tag)


def texts(result):
    return [change.text for change in result.changes]


@pytest.fixture
def repository(tmp_path, monkeypatch):
    (folder := tmp_path / "my_map").mkdir()
    monkeypatch.chdir(folder)
    git("init")
    return folder


@pytest.fixture
def map_repository(repository, classic_xml):
    """Since `v1`, the game has gained a unit."""
    Path(GAME).parent.mkdir(parents=True)
    Path("map/polygons.txt").touch()
    Path(GAME).write_bytes(classic_xml)
    shutil.make_archive("packed", "zip", ".", "map")
    commit("v1")
    Path(GAME).write_bytes(classic_xml.replace(b"<unitList>", b'<unitList><unit name="zeppelin"/>'))
    return repository


@pytest.mark.parametrize(
    "old",
    [
        f"v1:{GAME}",
        f"HEAD@{{0}}:./{GAME}",
        "v1:map",
        "v1:.",
        "v1:",
        "v1:map#my game",
        "v1:packed.zip",
    ],
)
def test_a_file_a_folder_or_a_zip_at_a_revision(map_repository, old):
    assert texts(diff_games(old, GAME)) == RENAMED


def test_a_path_is_found_from_any_folder(map_repository, monkeypatch):
    monkeypatch.chdir("map/games")
    for old in (f"v1:{GAME}", "v1:my game.xml", "v1:../games/my game.xml"):
        assert texts(diff_games(old, "my game.xml")) == RENAMED
    monkeypatch.chdir(map_repository.parent)
    for path in (f"my_map/{GAME}", map_repository / GAME):
        assert texts(diff_games(f"v1:{path}", path)) == RENAMED


def test_a_bare_repository(map_repository, monkeypatch):
    commit("v2")
    git("clone", "--bare", ".", "../bare.git")
    monkeypatch.chdir("../bare.git")
    for path in (GAME, "map", "."):
        assert texts(diff_games(f"v1:{path}", f"v2:{path}")) == RENAMED
    monkeypatch.chdir("..")
    assert texts(diff_games(f"v1:bare.git/{GAME}", f"v2:bare.git/{GAME}")) == RENAMED


def test_art_is_compared_with_a_revision_and_its_copy_is_removed(map_repository, monkeypatch):
    (scratch := map_repository.parent / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    for name in ("kept.png", "redrawn.png"):
        Path("map", name).write_bytes(b"old")
    commit("v2")
    Path("map/redrawn.png").write_bytes(b"new")
    assert [change.text for change in diff_games("v2:map", "map").about] == ["redrawn.png changed"]
    gc.collect()
    assert not list(scratch.iterdir())


def test_a_file_that_has_since_been_deleted(map_repository):
    shutil.rmtree("map")
    assert diff_games(f"v1:{GAME}", "classic").same


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no colon in a name")
def test_a_path_that_exists_is_never_a_revision(map_repository):
    shutil.copy(GAME, "v1:packed.zip.xml")
    shutil.copy(GAME, r"C:\maps\x.xml")
    shutil.copytree("map", "v1:map")
    for path in ("v1:packed.zip.xml", r"C:\maps\x.xml", "v1:map", "v1:map#my game"):
        assert diff_games(path, GAME).same


@pytest.mark.parametrize(
    ("old", "said"),
    [
        (f"v11:{GAME}", "has no revision 'v11'\nDid you mean 'v1'?"),
        ("v1:map/games/my gaem.xml", f"Did you mean '{GAME}'?"),
        ("v1:map/polygons.txt", "v1:map/polygons.txt: "),
        ("v1:classic+sf", "holds nothing of 'classic+sf'"),
        (r"D:\maps\missing.xml", "no such file"),
    ],
)
def test_a_side_that_is_not_there_is_explained(map_repository, old, said):
    with pytest.raises(HouseRulesError) as refusal:
        diff_games(old, GAME)
    assert said in str(refusal.value)


def test_a_revision_needs_a_repository():
    with pytest.raises(HouseRulesError, match="not in a git repository"):
        diff_games("v1:game.xml", "classic")


def test_a_rule_file_is_taken_as_it_was(repository):
    Path("manners.py").write_text(RULE_FILE.format(30))
    commit("v1")
    Path("manners.py").write_text(RULE_FILE.format(20))
    assert texts(diff_games("v1:classic+manners.py", "classic+manners.py")) == [
        "manners.minutes: 30 -> 20",
        "M-1 reworded: A turn takes at most 20 minutes. (was: A turn takes at most 30 minutes.)",
    ]


def test_a_recipe_is_built_by_the_rule_sets_and_generator_of_its_release(repository):
    for folder in ("generator", "templates", "rulesets"):
        shutil.copytree(CHECKOUT / folder, folder, ignore=shutil.ignore_patterns("__pycache__"))
    Path("generator/houserules/version.py").write_text('__version__ = "0.0.1"\n')
    rules = Path("rulesets/sf.py")
    rules.write_text(rules.read_text("utf-8").replace("cost: int = 8", "cost: int = 9"), "utf-8")
    commit("v0.0.1")
    rules.write_text("Work in progress")
    state = git("status", "--porcelain", "--ignored"), git("worktree", "list")

    options = Options(settings={"sf.attack": 2})
    result = diff_games("v0.0.1:classic+sf", "classic+sf", options=options)
    assert {"sf.cost: 9 -> 8", "special_forces: cost 9 -> 8"} <= set(texts(result))
    assert not any("attack" in text for text in texts(result) if not text.startswith("SF-"))
    assert "0.0.1" in [change.old for change in result.about]
    assert (git("status", "--porcelain", "--ignored"), git("worktree", "list")) == state
    assert rules.read_text() == "Work in progress"


def test_as_an_external_diff_and_as_a_difftool(map_repository):
    command = f'"{Path(sys.executable).as_posix()}" -m houserules diff'
    git("config", "difftool.houserules.cmd", f'{command} "$LOCAL" "$REMOTE"')
    assert git("difftool", "-y", "-t", "houserules") == "Units\n  + New unit zeppelin.\n"
    Path(".gitattributes").write_text("map/games/*.xml diff=triplea\n")
    git("config", "diff.triplea.command", f"{command} --git --")
    assert git("diff") == f"houserules diff a/{GAME} b/{GAME}\nUnits\n  + New unit zeppelin.\n"
    assert "New unit infantry" in git("show", "--ext-diff", "v1", "--", GAME)
