"""Follows the tutorial as a reader would: saves each titled file, and types each command."""

import shlex
from pathlib import Path

from markdown_it import MarkdownIt

from tests.cli.sandbox import write

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"


def sessions(console):
    """Each command of a console block, with the lines of output that the page shows."""
    for session in console.split("$ houserules ")[1:]:
        command, *shown = session.splitlines()
        yield shlex.split(command), shown


def test_every_step_gives_what_the_page_shows(run, home, installation, monkeypatch):
    monkeypatch.setenv("HOUSERULES_TRIPLEA", str(installation.jar))
    for block in MarkdownIt().parse(TUTORIAL.read_text(encoding="utf-8")):
        if "title=" in block.info:
            write(block.info.split('"')[1], block.content)
        elif block.info == "console":
            for arguments, shown in sessions(block.content):
                result = run(*arguments)
                assert result.status == 0, result.out + result.err
                printed = " ".join(result.out.replace("\\", "/").split())
                assert [line for line in shown if " ".join(line.split()) not in printed] == []
    assert len(list(home.glob("triplea/downloadedMaps/classic_rangers*/map.yml"))) == 1
