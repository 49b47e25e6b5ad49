import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer

from houserules.api.diff import diff
from houserules.cli.completion import complete_recipe, complete_setting
from houserules.cli.options import parse_settings
from houserules.cli.printing import print_heading, print_wrapped, tell
from houserules.errors import HouseRulesError
from houserules.model.options import Options

EXAMPLES = (
    "diff classic classic+sf",
    "diff classic+sf classic+sf --set-new sf.cost=7",
    "diff v0.1.0:classic+sf classic+sf --format markdown",
    "diff HEAD~1:map/games/my_game.xml map/games/my_game.xml",
    "diff old_map.zip new_map --format html > changes.html",
)

_COLOURS = {"+": "green", "-": "red", "~": "yellow"}
_SIDE = "A recipe, a game XML, a map folder or zip, or REV: and one of these."


class DiffFormat(StrEnum):
    TERMINAL = "terminal"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"


def _setting(side: str) -> object:
    return typer.Option(
        f"--set-{side}",
        metavar="RULES.NAME=VALUE",
        help=f"As --set, for {side.upper()} alone.",
        autocompletion=complete_setting,
    )


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Comparing makes no garbage, and searching for some takes a quarter of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_collecting()
def command(
    options: Options,
    old: Annotated[str, typer.Argument(metavar="OLD", help=_SIDE, autocompletion=complete_recipe)],
    new: Annotated[
        str, typer.Argument(metavar="NEW", help="Likewise.", autocompletion=complete_recipe)
    ],
    more: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FROM-GIT", hidden=True, help="With --git, the rest of what git passes."
        ),
    ] = None,
    set_old: Annotated[list[str] | None, _setting("old")] = None,
    set_new: Annotated[list[str] | None, _setting("new")] = None,
    format: Annotated[
        DiffFormat, typer.Option("--format", help="How to print the result.")
    ] = DiffFormat.TERMINAL,
    verbose: Annotated[
        bool, typer.Option("-v", "--verbose", help="Open each line to its details.")
    ] = False,
    full: Annotated[
        bool,
        typer.Option("--full", help="List every difference, by the names in the game file."),
    ] = False,
    game_only: Annotated[
        bool,
        typer.Option("--game-only", help="Compare the games, and not the rule sets behind them."),
    ] = False,
    git: Annotated[
        bool, typer.Option("--git", help="Act as git's external diff: take its arguments, exit 0.")
    ] = False,
) -> None:
    """Say what changed in the rules. Exit 0 if they are the same, and 1 if they differ."""
    labels = None
    if git:
        labels, old, new = _from_git([old, new, *(more or ())])
    elif more:
        raise HouseRulesError(
            f"diff compares two games, and '{more[0]}' is a third",
            hint="Put quotes around a name or a path that has spaces.",
        )
    result = diff(
        old,
        new,
        options=options,
        old_settings=parse_settings(set_old, "--set-old"),
        new_settings=parse_settings(set_new, "--set-new"),
        labels=labels,
        game_only=game_only,
    )
    tell(*result.messages)
    if format is DiffFormat.TERMINAL:
        if labels:
            print_heading(f"houserules diff {labels[0]} {labels[1]}")
        _print_text(result.to_text(verbose=verbose, full=full))
    elif format is DiffFormat.JSON:
        typer.echo(result.to_json(), nl=False)
    else:
        page = result.to_html if format is DiffFormat.HTML else result.to_markdown
        # A file is UTF-8, whatever the console's code page is.
        typer.echo(page(verbose=verbose, full=full).encode(errors="replace"), nl=False)
    raise typer.Exit(0 if result.same or git else 1)


def _from_git(arguments: list[str]) -> tuple[tuple[str, str], str, str]:
    """Git passes the path, then a file, an id and a mode for each side, then any new path."""
    if len(arguments) not in (7, 9):
        raise HouseRulesError(
            "--git takes the arguments that git passes to an external diff",
            hint='Set it up with: git config diff.triplea.command "houserules diff --git --"',
        )
    new_path = arguments[7] if len(arguments) == 9 else arguments[0]
    return (f"a/{arguments[0]}", f"b/{new_path}"), arguments[1], arguments[4]


def _print_text(text: str) -> None:
    """A pipe gets one change a line, for grep; a terminal gets colours and wrapped lines."""
    if not sys.stdout.isatty():
        typer.echo(text, nl=False)
        return
    for line in text.splitlines():
        if not line.startswith(" "):
            print_heading(line)
            continue
        words = line.lstrip()
        margin = " " * (len(line) - len(words))
        if colour := _COLOURS.get(words[0]):
            mark = typer.style(words[:2], fg=colour, bold=True)
            print_wrapped(words[2:], margin + mark, len(margin) + 2)
        else:
            print_wrapped(words, indent=len(margin))
