"""Plays each clause's scenarios on the real build, and on a control build that lacks the clause."""

import traceback
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from houserules.engine import EngineError, TripleA
from houserules.engine.faults import BadOrder, Crashed, Refused
from houserules.errors import HouseRulesError
from houserules.model.report import ClauseReport, Status
from houserules.proof.builds import Builds
from houserules.proof.expectations import Expectations
from houserules.proof.results import ClauseResult, ScenarioResult, Verdict
from houserules.proof.scenario import Scenario
from houserules.proof.signals import CannotStage, Unmet
from houserules.proof.stage import Stage
from houserules.proof.table import Table


class _End(Enum):
    PASSED = auto()
    UNMET = auto()
    NOT_STAGED = auto()
    BROKE = auto()


class _Playing(NamedTuple):
    end: _End
    detail: str
    line: int
    has_own_control: bool = False


class Prover:
    def __init__(self, triplea: TripleA, builds: Builds, scenarios: Sequence[Scenario]) -> None:
        """The engine must have just loaded the real build."""
        self._triplea = triplea
        self._driver = triplea.driver
        self._builds = builds
        self._real = builds.real
        self._scenarios = scenarios
        self._start = self._driver.mark()
        self._part: Prover | None = None

    def prove(self, clause: ClauseReport) -> ClauseResult:
        applicable = [s for s in self._scenarios if s.applies(clause, self._real.compilation)]
        results = self._play_all(clause, applicable if clause.status.enforced else [])
        verdict = _verdict(clause, results)
        return ClauseResult(clause.id, clause.text, clause.status, verdict, tuple(results))

    def close(self) -> None:
        """Leaves the real build in the engine, at its start."""
        self._driver.rewind(self._start)
        self._driver.forget(self._start)

    def _play_all(self, clause: ClauseReport, scenarios: list[Scenario]) -> list[ScenarioResult]:
        runs = {s: self._play(s, clause, self._real, self._start) for s in scenarios}
        passed = {scenario: run for scenario, run in runs.items() if run.end is _End.PASSED}
        controlled = self._controlled(clause, passed) if passed else {}
        return [controlled.get(s) or _unpassed(s, run) for s, run in runs.items()]

    def _controlled(
        self, clause: ClauseReport, passed: dict[Scenario, _Playing]
    ) -> dict[Scenario, ScenarioResult]:
        rulesets = {clause.ruleset, *(name for s in passed for name in s.needs)}
        if self._builds.is_small_part(rulesets):
            in_part = self._control_in_part(clause, list(passed), rulesets)
            return in_part or self._control(clause, passed)
        results = self._control(clause, passed)
        if all(result.verdict is Verdict.PROVED for result in results.values()):
            return results
        # Another rule set may give the same ability, and so hide the lack of this clause.
        return self._control_in_part(clause, list(passed), rulesets) or results

    def _control_in_part(
        self, clause: ClauseReport, scenarios: list[Scenario], rulesets: set[str]
    ) -> dict[Scenario, ScenarioResult] | None:
        """Shows in a smaller game that the scenarios need the clause. None if that does not."""
        builds = self._builds.part(rulesets)
        if builds is None:
            return None
        alone = next(c for c in builds.real.compilation.clauses if c.id == clause.id)
        if (alone.status, alone.encodings) != (clause.status, clause.encodings):
            return None
        if self._part is None or self._part._builds is not builds:
            if self._part is not None:
                self._part.close()
            self._driver.new_game(builds.real.game_file, builds.real.texts)
            self._part = Prover(self._triplea, builds, self._scenarios)
        results = self._part._play_all(alone, scenarios)
        if any(result.verdict is not Verdict.PROVED for result in results):
            return None
        return dict(zip(scenarios, results, strict=True))

    def _control(
        self, clause: ClauseReport, passed: dict[Scenario, _Playing]
    ) -> dict[Scenario, ScenarioResult]:
        control_runs: dict[Scenario, _Playing] = {}
        lack = f"{clause.id} changes nothing in this game"
        try:
            if control := self._builds.without(clause.id):
                self._driver.new_game(control.game_file, control.texts)
        except (Refused, Crashed) as error:
            control, lack = None, f"TripleA does not start the game without {clause.id} ({error})"
        except EngineError:
            raise
        except HouseRulesError as error:
            control, lack = None, f"the game cannot be built without {clause.id} ({error.message})"
        if control:
            start = self._driver.mark() if len(passed) > 1 else None
            control_runs = {s: self._play(s, clause, control, start) for s in passed}
            if start is not None:
                self._driver.forget(start)
        # A clause that changes the game must be missed by at least one of its scenarios.
        missed = not control or any(run.end is _End.UNMET for run in control_runs.values())
        return {
            s: _judge(s, clause, run, control_runs.get(s), lack, own_control_will_do=missed)
            for s, run in passed.items()
        }

    def _play(
        self, scenario: Scenario, clause: ClauseReport, stage: Stage, start: int | None
    ) -> _Playing:
        """`start` is the engine's mark of the stage before its first turn, unless just loaded."""
        if start is not None:
            self._driver.rewind(start)
        expectations = Expectations()
        try:
            scenario.play(Table(self._triplea, self._real, stage, clause, expectations))
        except EngineError:
            raise
        except Exception as error:
            return _Playing(*_ending(error), _line(error, scenario))
        if not expectations.met:
            return _Playing(_End.BROKE, "it expects nothing", scenario.line)
        return _Playing(_End.PASSED, "", scenario.line, bool(expectations.controlled))


def _unpassed(scenario: Scenario, run: _Playing) -> ScenarioResult:
    verdict = Verdict.NOT_STAGED if run.end is _End.NOT_STAGED else Verdict.FAILED
    return ScenarioResult(scenario.title, verdict, run.detail, scenario.file, run.line)


def _judge(
    scenario: Scenario,
    clause: ClauseReport,
    run: _Playing,
    control: _Playing | None,
    no_control_because: str,
    *,
    own_control_will_do: bool,
) -> ScenarioResult:
    failed = _unpassed(scenario, run)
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
