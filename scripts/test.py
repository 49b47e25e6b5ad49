"""Installs what the tests need, and runs them. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import environment

DEBIAN_TRIPLEA = Path("/usr/share/games/triplea/bin/triplea.jar")
PACKAGES = ("default-jre", "triplea")


def install_engine() -> None:
    if DEBIAN_TRIPLEA.exists() and shutil.which("java"):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--yes", "--no-install-recommends", *PACKAGES]):
            subprocess.run(["apt-get", "-qq", *command], env=quiet, check=True)
    else:
        print(
            "TripleA 1.9 is not installed, so the tests that need it will be skipped and listed.\n"
            f"On Debian or Ubuntu, get it with: sudo apt-get install {' '.join(PACKAGES)}\n"
            "To test with a newer TripleA, name its folder in HOUSERULES_TRIPLEA.",
            file=sys.stderr,
        )


environment.install("dev")
install_engine()
raise SystemExit(
    environment.run(
        "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", *sys.argv[1:]
    )
)
