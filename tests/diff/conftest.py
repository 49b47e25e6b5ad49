import subprocess
import sys

import pytest
from lxml import etree

from houserules import diff_games
from houserules.game.bases import find_base


@pytest.fixture(scope="session")
def classic_xml():
    return find_base("embedded#classic").game.document.to_bytes()


@pytest.fixture(scope="session")
def compare(tmp_path_factory):
    """Compares two games given as bytes."""
    folder = tmp_path_factory.mktemp("games")

    def run(old, new):
        (folder / "old.xml").write_bytes(old)
        (folder / "new.xml").write_bytes(new)
        return diff_games(folder / "old.xml", folder / "new.xml", labels=("old", "new"))

    return run


@pytest.fixture(autouse=True)
def nothing_installed(tmp_path, monkeypatch):
    """No map, variant or git setting of whoever runs the tests has a say."""
    for variable in ("HOME", "USERPROFILE", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.delenv("HOUSERULES_MAPS", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def cli():
    def run(*arguments):
        command = (sys.executable, "-m", "houserules", *map(str, arguments))
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    return run


@pytest.fixture
def changed(classic_xml, compare):
    def edited(edits):
        root = etree.fromstring(classic_xml)
        for edit in edits:
            edit(root)
        return etree.tostring(root)

    return lambda *edits, before=(): compare(edited(before), edited(edits))
