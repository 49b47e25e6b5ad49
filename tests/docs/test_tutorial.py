"""Follows the tutorial as a reader would: saves each titled file, and types each command."""

from tests.cli.sandbox import write
from tests.docs.pages import ROOT, blocks, commands


def test_every_step_gives_what_the_page_shows(run, home, installation, monkeypatch):
    monkeypatch.setenv("HOUSERULES_TRIPLEA", str(installation.jar))
    for block in blocks(ROOT / "docs/tutorial.md"):
        if "title=" in block.info:
            write(block.info.split('"')[1], block.content)
        elif block.info == "console":
            for arguments, shown in commands(block.content):
                result = run(*arguments)
                assert result.status == 0, result.out + result.err
                printed = " ".join(result.out.replace("\\", "/").split())
                assert [line for line in shown if " ".join(line.split()) not in printed] == []
    assert len(list(home.glob("triplea/downloadedMaps/classic_rangers*/map.yml"))) == 1
