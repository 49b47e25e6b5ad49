"""The checkout's virtual environment, made on first use. Needs the standard library alone."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Installs the project, editable, with these extras."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what tells an older Python so
        raise SystemExit("houserules needs Python 3.11 or newer.")
    if not PYTHON.exists():
        venv.create(FOLDER, with_pip=True)
    print(f"Installing houserules into {FOLDER} ...", file=sys.stderr)
    pip = ["pip", "install", "--quiet", "--disable-pip-version-check"]
    if status := run(*pip, "--editable", f".[{extras}]"):
        raise SystemExit(status)


def run(module: str, *arguments: str) -> int:
    return subprocess.run([PYTHON, "-m", module, *arguments], cwd=ROOT, check=False).returncode
