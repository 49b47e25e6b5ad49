"""Plays each clause's scenarios on the real build, and on a control build that lacks the clause."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from houserules.compile.report import ClauseReport, Status
from houserules.engine import EngineError, TripleA
from houserules.engine.faults import BadOrder, Crashed, Refused
from houserules.errors import HouseRulesError
from houserules.proof.expectations import Expectations
from houserules.proof.results import ClauseResult, ScenarioResult, Verdict
from houserules.proof.scenario import Scenario
from houserules.proof.signals import CannotStage, Unmet
from houserules.proof.stage import Stage
from houserules.proof.table import Table

ControlBuilder = Callable[[str], Stage | None]
"""The game without a clause's effects, or None if that is the same game."""


class _End(Enum):
    PASSED = auto()
    UNMET = auto()
    NOT_STAGED = auto()
    BROKE = auto()


class _Run(NamedTuple):
    end: _End
    detail: str
    line: int
    has_own_control: bool = False


class Prover:
    def __init__(
        self,
        triplea: TripleA,
        real: Stage,
        start: int,
        without: ControlBuilder,
        scenarios: Sequence[Scenario],
    ) -> None:
        """`start` is the engine's mark of the real game before its first turn."""
        self._triplea = triplea
        self._driver = triplea.driver
        self._real = real
        self._without = without
        self._scenarios = scenarios
        self._start = start

    def prove(self, clause: ClauseReport) -> ClauseResult:
        results: tuple[ScenarioResult, ...] = ()
        if clause.status.enforced:
            results = self._play_all(clause)
        return ClauseResult(
            clause.id, clause.text, clause.status, _verdict(clause, results), results
        )

    def _play_all(self, clause: ClauseReport) -> tuple[ScenarioResult, ...]:
        scenarios = [s for s in self._scenarios if s.applies(clause, self._real.compilation)]
        runs = [self._play(scenario, clause, self._real) for scenario in scenarios]
        control, lack = None, f"{clause.id} changes nothing in this game"
        if any(run.end is _End.PASSED for run in runs):
            try:
                control = self._without(clause.id)
            except HouseRulesError as error:
                lack = f"the game cannot be built without {clause.id} ({error.message})"
        control_runs = [
            self._play(scenario, clause, control) if control and run.end is _End.PASSED else None
            for scenario, run in zip(scenarios, runs, strict=True)
        ]
        # A clause that changes the game must be missed by at least one of its scenarios.
        missed = control is None or any(run and run.end is _End.UNMET for run in control_runs)
        return tuple(
            _judge(scenario, clause, run, control_run, lack, own_control_will_do=missed)
            for scenario, run, control_run in zip(scenarios, runs, control_runs, strict=True)
        )

    def _play(self, scenario: Scenario, clause: ClauseReport, stage: Stage) -> _Run:
        try:
            self._set_up(stage)
        except (Refused, Crashed) as error:
            return _Run(_End.BROKE, f"TripleA does not start the game: {error}", scenario.line)
        expectations = Expectations()
        try:
            scenario.play(Table(self._triplea, self._real, stage, clause, expectations))
        except EngineError:
            raise
        except Exception as error:
            return _Run(*_ending(error), _line(error, scenario))
        if not expectations.met:
            return _Run(_End.BROKE, "it expects nothing", scenario.line)
        return _Run(_End.PASSED, "", scenario.line, bool(expectations.controlled))

    def _set_up(self, stage: Stage) -> None:
        if stage is self._real:
            self._driver.rewind(self._start)
        else:
            self._driver.new_game(stage.game_file, stage.texts)


def _judge(
    scenario: Scenario,
    clause: ClauseReport,
    run: _Run,
    control: _Run | None,
    no_control_because: str,
    *,
    own_control_will_do: bool,
) -> ScenarioResult:
    failed = ScenarioResult(scenario.title, Verdict.FAILED, run.detail, scenario.file, run.line)
    if run.end is not _End.PASSED:
        return replace(failed, verdict=Verdict.NOT_STAGED) if run.end is _End.NOT_STAGED else failed
    if control and control.end is _End.UNMET:
        detail = f"without {clause.id}, line {control.line}: {control.detail}"
        return replace(failed, verdict=Verdict.PROVED, detail=detail)
    if run.has_own_control and own_control_will_do:
        return replace(failed, verdict=Verdict.PROVED, detail="its own control differs")
    if control is None:
        detail = f"it proves nothing: {no_control_because}, so it needs a control= of its own"
        return replace(failed, detail=detail)
    if control.end is _End.PASSED:
        return replace(failed, detail=f"it proves nothing: it passes without {clause.id} too")
    detail = f"without {clause.id} it breaks before it fails an expectation: {control.detail}"
    return replace(failed, detail=detail, line=control.line)


def _verdict(clause: ClauseReport, results: Sequence[ScenarioResult]) -> Verdict:
    if clause.status is Status.NOT_APPLICABLE:
        return Verdict.NOT_APPLICABLE
    if clause.status is Status.NOTE:
        return Verdict.NEEDS_NEWER_ENGINE if clause.needs_engine else Verdict.HOUSE_NOTE
    verdicts = {result.verdict for result in results}
    by_weight = (Verdict.FAILED, Verdict.PROVED, Verdict.NOT_STAGED)
    return next((verdict for verdict in by_weight if verdict in verdicts), Verdict.NO_SCENARIO)


def _ending(error: Exception) -> tuple[_End, str]:
    match error:
        case Unmet():
            return _End.UNMET, str(error)
        case AssertionError():
            return _End.UNMET, f"an assertion failed: {error}".removesuffix(": ")
        case Refused():
            return _End.UNMET, f"TripleA refused: {error}"
        case CannotStage():
            return _End.NOT_STAGED, str(error)
        case Crashed():
            return _End.BROKE, f"TripleA crashed: {error}"
        case BadOrder():
            return _End.BROKE, str(error)
    return _End.BROKE, f"{type(error).__name__}: {error}"


def _line(error: Exception, scenario: Scenario) -> int:
    """The last line of the scenario's own function, rather than of a helper that it called."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code is scenario.play.__code__]
    return lines[-1] if lines else scenario.line
