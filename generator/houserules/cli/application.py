"""The commands, and how an error ends one.

Each name in `COMMANDS` is a module here with a function `command`, whose docstring is its help,
and a tuple `EXAMPLES`. A parameter `options: Options` stands for all the flags that go with a
recipe. Only the module of the command being run is imported.
"""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from houserules.cli.options import with_recipe_flags
from houserules.errors import HouseRulesError
from houserules.version import __version__

COMMANDS = (
    "build",
    "install",
    "uninstall",
    "fetch",
    "list",
    "explain",
    "new",
    "check",
    "verify",
    "diff",
    "extract",
    "upstream",
    "odds",
    "price",
)
EXAMPLES = ("build classic+sf", "install global+assault", "explain classic+sf SF-2", "new rangers")

_UNUSABLE_INPUT = 2
_OUR_FAULT = 70


def run(arguments: Sequence[str]) -> None:
    try:
        names = arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS
        typer.main.get_command(application(names)).main(arguments, prog_name="houserules")
    except HouseRulesError as error:
        _stop(str(error), _UNUSABLE_INPUT)
    except OSError as error:
        _stop(
            str(HouseRulesError(error.strerror or str(error), path=error.filename)), _UNUSABLE_INPUT
        )
    except Exception as error:
        if os.environ.get("HOUSERULES_DEBUG"):
            raise
        _stop(
            f"houserules has a fault of its own: {type(error).__name__}: {error}\n"
            "Please report it, with what the same command prints when HOUSERULES_DEBUG=1 is set.",
            _OUR_FAULT,
        )


def application(names: Sequence[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(epilog=_epilog(EXAMPLES))(_root)
    for name in names:
        module = import_module(f"houserules.cli.{name}")
        summary = (module.command.__doc__ or "").partition("\n")[0]
        register = app.command(name, short_help=summary, epilog=_epilog(module.EXAMPLES))
        register(with_recipe_flags(module.command))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"houserules {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Compile Axis & Allies house rules into maps that TripleA plays.

    A recipe is BASE+RULES+RULES..., such as classic+sf. `houserules list` shows what there is.
    """


def _epilog(examples: Sequence[str]) -> str:
    # A paragraph that starts with \b keeps its line breaks.
    return "\b\nExamples:\n" + "\n".join(f"  houserules {example}" for example in examples)


def _stop(message: str, status: int) -> None:
    typer.echo(f"{typer.style('error:', fg='red', bold=True)} {message}", err=True)
    sys.exit(status)
