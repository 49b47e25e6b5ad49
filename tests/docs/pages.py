"""The manual's pages, and the examples in them."""

import shlex
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page):
    return [token for token in tokens(page) if token.type == "fence"]


def commands(console):
    """Each command of a console block, with the lines of output that the page shows."""
    for entry in console.split("$ houserules ")[1:]:
        command, *shown = entry.splitlines()
        yield shlex.split(command.partition(" #")[0]), shown
