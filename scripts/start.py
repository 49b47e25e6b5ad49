"""Installs houserules into .venv and builds Classic with Special Forces."""

import os

import environment

environment.install("engine")
status = environment.run("houserules", "build", "classic+sf")
activate = r".venv\Scripts\activate" if os.name == "nt" else "source .venv/bin/activate"
print(f"To use the houserules command in this shell, run: {activate}")
raise SystemExit(status)
