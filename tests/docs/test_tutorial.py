"""Follows the tutorials as a reader would: saves and edits each file, and types each command."""

from pathlib import Path
from zipfile import ZipFile

from tests.cli.sandbox import write
from tests.docs.pages import ROOT, blocks, commands


def follow(page, run):
    for block in blocks(ROOT / "docs" / page):
        if block.info.startswith("diff "):
            edit(Path(block.info.split('"')[1]), block.content.splitlines(keepends=True))
        elif "title=" in block.info:
            write(block.info.split('"')[1], block.content)
        elif block.info == "console":
            for arguments, shown in commands(block.content):
                result = run(*arguments)
                may_differ = arguments[0] in ("diff", "upstream")
                assert result.status <= may_differ, result.out + result.err
                printed = " ".join((result.out + result.err).replace("\\", "/").split())
                assert [n for n in shown if " ".join(n.split()) not in printed] == [], printed


def edit(path, lines):
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_every_step_gives_what_the_page_shows(run, home, installation, monkeypatch):
    monkeypatch.setenv("HOUSERULES_TRIPLEA", str(installation.jar))
    follow("tutorial.md", run)
    assert len(list(home.glob("triplea/downloadedMaps/classic_rangers*/map.yml"))) == 1


def test_the_map_makers_path_ends_in_a_sound_map(run, maps, monkeypatch):
    monkeypatch.setenv("HOUSERULES_MAPS", str(maps))
    follow("keeping-a-variant.md", run)
    published = "output/club_classics-master.zip"
    assert "club_classics-master/map/games/blitz.xml" in ZipFile(published).namelist()
    assert run("diff", published, "blitz", "--game-only").status == 0
    assert run("check", published).status == 0
    assert run("upstream").status == 0
