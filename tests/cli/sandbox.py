"""A user's computer with nothing on it, and the command line run inside it."""

import json
import textwrap
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from houserules.cli import main
from houserules.game import Game, GameDocument, embedded
from houserules.package.art.board import board_files

PRELUDE = "from houserules.rules import *\n"


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def path(self):
        assert self.status == 0, self.err
        return Path(self.out.strip())

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one message of a run that had to end in exit 2."""
        assert (self.status, self.out) == (2, ""), self.err
        assert self.err.startswith("error: ")
        assert self.err.count("error: ") == 1
        assert "Traceback" not in self.err
        return self.err.removeprefix("error: ").strip()


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty home folder, and an empty current folder beside it."""
    for name in ("home", "here"):
        (tmp_path / name).mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("HOUSERULES_MAPS", "HOUSERULES_TRIPLEA", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOUSERULES_DEBUG", "1")
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "home"


@pytest.fixture
def run(home, capsys):
    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Run(stop.value.code, *capsys.readouterr())

    return run


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
    return path


def rule_file(path, effects="", name=None, arguments="", more=""):
    """A rule set of one clause, whose effects stand on line 4."""
    name = name or Path(path).stem
    lines = (
        f"@ruleset({name!r}{more})",
        f"def rules({arguments}):",
        f"    return [Clause('{name.upper()}-1', 'A house rule.', {effects})]",
    )
    return write(path, PRELUDE + "\n".join(lines) + "\n")


def game_named(name):
    return embedded.game_xml("classic").replace(b'"World War II Classic"', f'"{name}"'.encode(), 1)


def small_map(root, games=None):
    """The least that counts as a map, holding the embedded Classic under any names."""
    games = games or {"classic.xml": "World War II Classic"}
    files = {
        "polygons.txt": b"",
        "map.properties": b"color.Germans=9C9C9C\n",
        "baseTiles/0_0.png": b"tile",
        **{f"games/{file}": game_named(name) for file, name in games.items()},
    }
    for name, data in files.items():
        write(Path(root, name), data)
    return Path(root)


def whole_map(root, games=None):
    """A map that TripleA can start: `small_map` on the schematic board."""
    small_map(root, games)
    for name, data in _schematic_board().items():
        if not name.startswith("baseTiles/"):
            write(Path(root, name), data)
    return Path(root)


@cache
def _schematic_board():
    return board_files("classic", Game(GameDocument.parse(embedded.game_xml("classic"), "")))


def snapshot(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def manifest(folder):
    return json.loads(Path(folder, "houserules.json").read_bytes())
