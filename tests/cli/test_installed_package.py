"""The package as users get it: installed outside the checkout, with nothing of the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")


def call(*command, **more):
    result = subprocess.run(command, capture_output=True, text=True, **more)
    assert result.returncode == 0, result.stderr
    return result


def from_wheel(source):
    call(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


def from_git_url(source):
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        call(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("requirement", [from_wheel, from_git_url])
def test_it_builds_anywhere_with_an_empty_home(home, tmp_path, requirement):
    source, target = tmp_path / "source", tmp_path / "installed"
    for name in ("generator", "templates", "rulesets"):
        shutil.copytree(
            CHECKOUT / name, source / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(CHECKOUT / name, source)
    call(*PIP, "install", *OFFLINE, "--no-compile", "--target", target, requirement(source))
    source.rename(tmp_path / "gone")

    # Under -S no .pth file is read, so an editable install of the checkout is out of reach.
    libraries = os.pathsep.join((str(target), sysconfig.get_path("purelib")))
    script = next(target.glob("bin/houserules*"))
    result = call(
        sys.executable,
        "-S",
        script,
        "build",
        "classic+sf",
        env=os.environ | {"PYTHONPATH": libraries},
    )

    assert "schematic board" in result.stderr
    for name in ("games/classic_sf.xml", "polygons.txt", "units/Germans/special_forces.png"):
        assert Path("output/classic_sf", name).is_file()
