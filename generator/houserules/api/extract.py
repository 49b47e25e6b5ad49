"""Writes a rule file that turns one game into another."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from houserules.api.diff import read_side
from houserules.check import require_valid
from houserules.compile import compile_game
from houserules.diff.comparison import Comparison
from houserules.diff.git import split_revision
from houserules.diff.side import ComparedGame
from houserules.errors import HouseRulesError
from houserules.extract import find_effects
from houserules.extract.files import own_files
from houserules.extract.findings import Rewriting, Topic
from houserules.extract.rounds import Compiler
from houserules.extract.rule_file import Heading, raw_edits, rule_file, sections
from houserules.game import Engine, Game
from houserules.model.map_edits import OBJECTIVES
from houserules.model.options import Options
from houserules.model.report import Target
from houserules.package.staging import staged
from houserules.recipes.library import ALL, shipped_names, shipped_rulesets
from houserules.recipes.planning import plan
from houserules.recipes.recipe import parse
from houserules.rules import Clause, MapFiles, ruleset
from houserules.rules.ruleset import Configured

_LEFT_SHOWN = 5


@dataclass(frozen=True, kw_only=True)
class Extraction:
    path: Path
    """The rule file."""
    folder: Path | None
    """Beside it, the variant's own icons, texts and notes, if it has any."""
    clauses: int
    raw_edits: int
    """The effects that name an option, attachment or element of the engine's."""
    messages: tuple[str, ...]


def extract(
    base: str | PathLike[str],
    variant: str | PathLike[str],
    output: str | PathLike[str],
    *,
    options: Options | None = None,
    force: bool = False,
) -> Extraction:
    """Writes the rule file `output`, so that `base+output` is the same game as `variant`.

    Both games are anything that `diff` takes. Without `force`, nothing is replaced.
    """
    options, path = options or Options(), Path(output)
    name, folder = _name_for(path), path.with_name(f"{path.stem}_files")
    for each in (path, folder):
        if os.path.lexists(each) and not force:
            raise HouseRulesError("already exists", hint="Give --force to replace it.", path=each)
    old, new = (read_side(os.fspath(side), options) for side in (base, variant))
    lines = new.entries(OBJECTIVES).items() if new.base.source else ()
    tab = {key.partition(";")[2]: text for key, text in lines}
    compile_ = _compiler(os.fspath(base), old, name, options)
    search = find_effects(old.game, new.game, compile_, tab)
    if not search.findings:
        _require_same(old, new)
        raise HouseRulesError(
            f"{variant} has the same rules as {base}: there is nothing to extract"
        )
    findings = list(search.findings)
    if files := own_files(old, new):
        findings.append(Rewriting(Topic.FILES, Topic.FILES.value, [MapFiles(folder.name)]))
    clauses = sections(findings)
    title = new.game.name if new.game.name != old.game.name else None
    heading = Heading(name, _id_prefix(name), title, old.base.short_name)
    source = rule_file(clauses, heading, new.game)
    made = compile_(_rules_in(source, path))
    _require_same(old._replace(game=made), new)
    if files:
        _write_folder(files, folder)
    with staged(path) as draft:
        draft.write_text(source, encoding="utf-8", newline="\n")
    return Extraction(
        path=path,
        folder=folder if files else None,
        clauses=len(clauses),
        raw_edits=raw_edits(clauses),
        messages=(*old.messages, *new.messages, *_warnings(old.game, made, options)),
    )


def _name_for(path: Path) -> str:
    if path.suffix != ".py" or "+" in path.name:
        raise HouseRulesError("a rule file's name ends in .py, and has no +", path=path)
    name = re.sub("[^a-z0-9]+", "-", path.stem.lower()).strip("-")
    is_free = re.match("[a-z]", name) and name != ALL and name not in shipped_names()
    return name if is_free else f"variant-{name}".rstrip("-")


def _id_prefix(name: str) -> str:
    """`iron-blitz-2` gives IB2. Clause ids must be unique in a recipe, as rule sets' names are."""
    words = name.upper().split("-")
    letters = re.sub("[^A-Z]", "", "".join(word[0] for word in words) if words[1:] else words[0])
    prefix = letters[: 3 if not words[1:] else None] + "".join(re.findall("[0-9]+$", name))
    clauses = (clause for each in shipped_rulesets() for clause in each.configure().clauses)
    is_taken = any(clause.id.startswith(f"{prefix}-") for clause in clauses)
    return f"{prefix}X" if is_taken else prefix


def _rules_in(source: str, path: Path) -> list[Clause]:
    """What the file's text gives, but for its folder, which is not yet there."""
    defined: dict[str, Any] = {}
    exec(compile(source, path, "exec"), defined)
    clauses = defined["variant"].configure().clauses
    return [clause for clause in clauses if not isinstance(clause.effects[0], MapFiles)]


def _compiler(text: str, side: ComparedGame, name: str, options: Options) -> Compiler:
    """Compiles as `text+FILE.py` will: together with a recipe's own rule sets."""
    base, target = side.game, Target(Engine(options.engine or Target().engine))
    others: tuple[Configured, ...] = ()
    if split_revision(text) is None and side.manifest and parse(text).rules:
        planned = plan(text, options)
        base, others, target = planned.base.game, planned.rulesets, planned.target

    def compile_(clauses: Sequence[Clause]) -> Game:
        return compile_game(
            base, [*others, ruleset(name)(lambda: clauses).configure()], target
        ).game

    return compile_


def _require_same(made: ComparedGame, variant: ComparedGame) -> None:
    if not (comparison := Comparison(made, variant, game_only=True)).same:
        left = [f"  {change.text}" for change in comparison.changes[:_LEFT_SHOWN]]
        raise HouseRulesError("\n".join(["no rule file can make all of this variant:", *left]))


def _warnings(base: Game, made: Game, options: Options) -> list[str]:
    try:
        require_valid(base, made, Engine(options.engine or Target().engine))
    except HouseRulesError as error:
        faults = error.message.partition("\n")[2]
        return [f"warning: the variant has faults, and builds only once they are mended:\n{faults}"]
    return []


def _write_folder(files: dict[str, bytes], folder: Path) -> None:
    with staged(folder) as draft:
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
