"""The commands, with each dependency at the lowest version that pyproject.toml allows."""

import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        PROJECT["requires-python"] != ">={}.{}".format(*sys.version_info),
        reason="the lowest versions have wheels only for the lowest Python",
    ),
]


def run(*command, **more):
    # With the checkout on its path, the copy in the new environment would not be the one that runs.
    path = str(CHECKOUT / "generator") if command[0] == sys.executable else ""
    environment = {**os.environ, "PYTHONPATH": path}
    done = subprocess.run(command, capture_output=True, text=True, env=environment, **more)
    assert "Traceback" not in done.stderr, done.stderr
    return done


@pytest.fixture(scope="module")
def houserules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lowest")
    declared = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["engine"]]
    assert [each for each in declared if ">=" not in each] == []
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    pins = [each.replace(">=", "==") for each in declared]
    installed = run(programs / "pip", "install", f"{CHECKOUT}[engine]", *pins)
    assert installed.returncode == 0, installed.stderr
    return programs / "houserules"


def test_verify(houserules, installation):
    done = run(houserules, "verify", "embedded#classic+sf", "--triplea", installation.jar)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    "command",
    [
        "--help",
        "build --help",
        "list",
        "new rangers",
        "build embedded#classic+sf+raids",
        "install embedded#classic+sf --to maps",
        "check embedded#classic+sf",
        "explain embedded#classic+sf",
        "diff embedded#classic embedded#classic+sf",
    ],
)
def test_another_command_prints_what_it_does_with_the_latest(houserules, command, tmp_path_factory):
    def outcome(*program):
        folder = tmp_path_factory.mktemp("run")
        done = run(*program, *command.split(), cwd=folder)
        files = sorted(path.relative_to(folder) for path in folder.rglob("*"))
        # Each version of Typer lays its help out differently.
        text = "Usage" in done.stdout if "--help" in command else done.stdout
        return done.returncode, files, str(text).replace(str(folder), "")

    lowest = outcome(houserules)
    assert lowest == outcome(sys.executable, "-m", "houserules")
    assert lowest[0] != 2
