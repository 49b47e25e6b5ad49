"""Proves a recipe in a real TripleA."""

import os
import tempfile
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from houserules.compile.layers import answers_to, qualified
from houserules.engine import DEFAULT_TIME_LIMIT, TripleA, find_installation
from houserules.engine.faults import Crashed, Refused
from houserules.errors import HouseRulesError, suggestion
from houserules.game import Engine, Game, properties_file
from houserules.game.bases import EMBEDDED, GAME_MARK, Base
from houserules.model.manifest import Manifest, manifest_of
from houserules.model.options import Options
from houserules.model.report import ClauseReport, Compilation
from houserules.proof.builds import Builds
from houserules.proof.computer import play_rounds
from houserules.proof.results import ClauseResult, ComputerPlay, Verdict
from houserules.proof.runner import Prover
from houserules.proof.scenario import Scenario
from houserules.proof.stage import Stage
from houserules.recipes import library
from houserules.recipes.authors import run_file
from houserules.recipes.planning import Plan, plan
from houserules.recipes.recipe import parse
from houserules.rules.ruleset import RuleSet

DEFAULT_ROUNDS = 3
_TEXT_FILES = ("notifications.properties", "actionstext.properties", "politicstext.properties")

Progress = Callable[[int, int, str], None]
"""Is told how many tasks are done, of how many, and what the next one is."""


@dataclass(frozen=True)
class Verification:
    game: str
    engine: Engine
    version: str
    """The version of the TripleA that played."""
    refusal: str | None = None
    """Why TripleA does not load the game, in which case nothing was played."""
    clauses: tuple[ClauseResult, ...] = ()
    computer: ComputerPlay | None = None
    """None when no rounds were asked for."""
    messages: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return (
            self.refusal is None
            and all(clause.verdict is not Verdict.FAILED for clause in self.clauses)
            and (self.computer is None or self.computer.failure is None)
        )


class _Verified(NamedTuple):
    """What is verified: a game file, and the rules that it is held to, if any are known."""

    game: Game
    xml: bytes
    plan: Plan
    compilation: Compilation | None
    messages: tuple[str, ...]


def verify(
    recipe: str,
    options: Options | None = None,
    *,
    triplea: str | os.PathLike[str] | None = None,
    rounds: int = DEFAULT_ROUNDS,
    ai: Literal["weak", "fast"] = "weak",
    clauses: Collection[str] = (),
    time_limit: float = DEFAULT_TIME_LIMIT,
    progress: Progress | None = None,
) -> Verification:
    """Builds for the TripleA found, plays each clause's scenarios, then `rounds` rounds of AI.

    `clauses` narrows it to some clause ids or rule sets. A map that houserules built is held to
    its clauses as it now stands, and any other game is only loaded and played.
    """
    with TripleA(find_installation(triplea, to_drive=True), time_limit) as running:
        return verify_in(
            running, recipe, options, rounds=rounds, ai=ai, clauses=clauses, progress=progress
        )


def verify_in(
    triplea: TripleA,
    recipe: str,
    options: Options | None = None,
    *,
    rounds: int = DEFAULT_ROUNDS,
    ai: Literal["weak", "fast"] = "weak",
    clauses: Collection[str] = (),
    progress: Progress | None = None,
) -> Verification:
    """As `verify`, in an engine that is already running."""
    if ai not in ("weak", "fast"):
        raise HouseRulesError(f"the AI is 'weak' or 'fast', not {ai!r}")
    engine, version = triplea.installation.engine, triplea.installation.version
    subject = _subject(recipe, options or Options(), engine)
    compilation = subject.compilation
    wanted = _wanted(compilation.clauses if compilation else (), clauses)
    scenarios = _scenarios(compilation) if compilation else []
    result = Verification(subject.game.name, engine, version, messages=subject.messages)
    tell, tasks = progress or (lambda *_: None), 1 + len(wanted) + rounds
    with tempfile.TemporaryDirectory(prefix="houserules-") as scratch:
        folder = Path(scratch)
        tell(0, tasks, "Loading the game")
        write = partial(_write, subject.plan.base)
        files = write(folder / "real", subject.xml, compilation)
        try:
            triplea.driver.new_game(*files)
        except (Refused, Crashed) as refusal:
            return replace(result, refusal=str(refusal))
        if compilation:
            prover = Prover(triplea, Builds(Stage(compilation, *files), folder, write), scenarios)
            for done, clause in enumerate(wanted, 1):
                tell(done, tasks, f"Proving {clause.id}")
                result = replace(result, clauses=(*result.clauses, prover.prove(clause)))
            prover.close()
        if rounds > 0:
            computer = play_rounds(
                triplea,
                subject.game,
                compilation,
                ai,
                rounds,
                lambda number: tell(len(wanted) + number, tasks, f"The AI plays round {number}"),
            )
            result = replace(result, computer=computer)
    return result


def scenarios_of(ruleset: RuleSet) -> list[Scenario]:
    """Those in `scenarios/NAME.py` and `NAME_scenarios.py` beside the rule file `NAME.py`."""
    file = Path(ruleset.origin.path)
    places = (file.parent / "scenarios" / file.name, file.with_name(f"{file.stem}_scenarios.py"))
    defined = (value for path in places if path.is_file() for value in run_file(path).values())
    return list(dict.fromkeys(value for value in defined if isinstance(value, Scenario)))


def _scenarios(compilation: Compilation) -> list[Scenario]:
    """Any rule set's file may hold scenarios for the clauses of another that it meets."""
    by_file = {each.ruleset.origin.path: each.ruleset for each in compilation.rulesets}
    return [
        found._replace(clauses=_in_this_build(found.clauses, file, compilation))
        for file, ruleset in by_file.items()
        for found in scenarios_of(ruleset)
    ]


def _in_this_build(ids: Sequence[str], file: str, compilation: Compilation) -> tuple[str, ...]:
    """An id that several rule sets use means the clause in the scenario's own rule file."""
    own = [each.name for each in compilation.rulesets if each.ruleset.origin.path == file]
    return (*ids, *(qualified(name, id) for name in own for id in ids))


def _subject(recipe: str, options: Options, engine: Engine) -> _Verified:
    planned = plan(recipe, options, engine=engine)
    if not engine.at_least(planned.target.engine):
        raise HouseRulesError(
            f"the game is to be built for TripleA {planned.target.engine}, "
            f"and the one found is {engine}",
            hint="Leave out --engine, or name a newer TripleA with --triplea.",
        )
    if planned.rulesets:
        compilation = planned.compile()
        game = planned.game(compilation)
        messages = (*planned.messages, *compilation.messages)
        return _Verified(game, game.document.to_bytes(), planned, compilation, messages)
    base = planned.base
    subject = _Verified(base.game, _bytes_of(base), planned, None, ())
    if (record := manifest_of(base)) is None:
        return subject
    try:
        again, compilation = _rebuilt(record, options)
    except HouseRulesError as error:
        why = (
            f"Its clauses are not proved, because {error.message}. To prove them, give its recipe."
        )
        return subject._replace(messages=(why,))
    return subject._replace(plan=again, compilation=compilation)


def _rebuilt(record: Manifest, options: Options) -> tuple[Plan, Compilation]:
    """The build that a manifest records. A map is data, so it cannot bring in a rule file."""
    names = [each.name for each in record.rulesets]
    if own := [name for name in names if name not in library.shipped_names()]:
        raise HouseRulesError(f"'{own[0]}' is not a shipped rule set")
    base = parse(record.recipe).base
    recipe = "+".join([f"{EMBEDDED}{GAME_MARK}{base}" if record.base.embedded else base, *names])
    settings = {f"{r.name}.{key}": v for r in record.rulesets for key, v in r.parameters.items()}
    target = record.target._asdict()
    again = plan(recipe, replace(options, settings=settings, **target))
    compilation = again.compile()
    fresh = again.manifest(compilation)
    if fresh.base != record.base:
        raise HouseRulesError(f"the {record.base.game} found here is not the one it was built on")
    if [(c.id, c.text) for c in fresh.clauses] != [(c.id, c.text) for c in record.clauses]:
        raise HouseRulesError("its rules are worded differently from those shipped now")
    return again, compilation


def _bytes_of(base: Base) -> bytes:
    """The file as it is on disk: our own reader forgives some things that TripleA does not."""
    if base.source and base.file:
        return base.source.read(base.file)
    if base.embedded:
        return base.game.document.to_bytes()
    return Path(base.game.document.origin).read_bytes()


def _wanted(clauses: Sequence[ClauseReport], names: Collection[str]) -> list[ClauseReport]:
    def is_named(clause: ClauseReport, name: str) -> bool:
        return answers_to(clause, name) or clause.ruleset == name.casefold()

    for name in names:
        if not any(is_named(clause, name) for clause in clauses):
            known = dict.fromkeys(each for c in clauses for each in (c.id, c.ruleset))
            raise HouseRulesError(
                f"the recipe has no clause or rule set '{name}'", hint=suggestion(name, known)
            )
    return [c for c in clauses if not names or any(is_named(c, name) for name in names)]


def _write(
    base: Base, folder: Path, xml: bytes, compilation: Compilation | None
) -> tuple[Path, Path]:
    """Just what the engine reads when it has no window: the game file, and the texts' folder."""
    folder.mkdir(exist_ok=True)
    added: Mapping[str, Mapping[str, str]] = compilation.texts if compilation else {}
    for name in _TEXT_FILES:
        own = base.source.read(name) if base.source and base.source.has(name) else b""
        (folder / name).write_bytes(own + b"\n" + properties_file.write(added.get(name, {})))
    game_file = folder / "game.xml"
    game_file.write_bytes(xml)
    return game_file, folder
