"""Writes the reference part of docs/commands.md from the command line itself.

Run: python -m tests.cli.reference
"""

import inspect
import typing
from enum import EnumType
from pathlib import Path

import typer

from houserules.cli.application import application
from houserules.cli.options import recipe_flags

PAGE = Path(__file__).resolve().parents[2] / "docs" / "commands.md"
MARK = "<!-- The rest is generated: python -m tests.cli.reference -->\n"


def page():
    commands = typer.main.get_command(application()).commands
    shared = set(inspect.signature(recipe_flags).parameters)
    parts = ["## Recipe flags", table(commands["build"], shared)]
    for name, command in commands.items():
        names = {parameter.name for parameter in command.params}
        examples = "\n".join(line.strip() for line in command.epilog.splitlines()[2:])
        parts += [f"## {name}", command.help, f"```sh\n{examples}\n```"]
        if shared <= names:
            parts += [
                table(command, names - shared),
                "It also takes the [recipe flags](#recipe-flags).",
            ]
        else:
            parts.append(table(command, names))
    return PAGE.read_text("utf-8").partition(MARK)[0] + MARK + "\n" + "\n\n".join(parts) + "\n"


def table(command, names):
    kinds = typing.get_type_hints(command.callback)
    rows = (row(each, kinds[each.name]) for each in command.params if each.name in names)
    return "\n".join(("| Argument | Meaning |", "|---|---|", *rows))


def row(parameter, kind):
    enums = [each for each in (kind, *typing.get_args(kind)) if isinstance(each, EnumType)]
    flags = ", ".join(each for each in parameter.opts if each.startswith("-"))
    value = parameter.metavar or "\\|".join(enums[0] if enums else ())
    has_default = parameter.default is not None and parameter.default is not False
    default = f" Default: `{parameter.default}`." if has_default else ""
    return f"| `{f'{flags} {value}'.strip()}` | {parameter.help}{default} |"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
