"""Whether a build has earned its golden file."""

import re
import tempfile
from pathlib import Path

from houserules.api.verify import verify_in
from houserules.proof.results import Verdict
from tests.golden.builds import TINY
from tests.golden.roomy import roomy

_NO_PLACE = re.compile(r"this game has no (free place|\w+ of the )")


def faults_of(build, triplea):
    """None, if the AI gets through a round and every enforced clause is proved.

    What the tiny board has no room for is played on a larger board, and a clause that needs more
    than the tiny game has, on the base that its rule set was written for.
    """
    case = build.case

    def play(base, **how):
        return verify_in(triplea, f"{base}+{case.rules}", build.options, **how)

    result = play(case.base, rounds=1)
    if crash := result.refusal or result.computer.failure:
        return [crash]
    clauses = {clause.id: clause for clause in result.clauses if clause.status.enforced}
    with tempfile.TemporaryDirectory() as scratch:
        larger = Path(scratch, "roomy.xml")
        larger.write_bytes(roomy(TINY))
        resorts = {larger: _is_cramped, case.written_for: _is_unstaged} if case.base == TINY else {}
        for base, needs_it in resorts.items():
            again = [clause.id for clause in clauses.values() if needs_it(clause)]
            if base and again:
                result = play(base, rounds=0, clauses=again)
                if result.refusal:
                    return [result.refusal]
                clauses |= {each.id: each for each in result.clauses if each.status.enforced}
    return [line for clause in clauses.values() for line in _told(clause)]


def _lacks(clause):
    """Why some of its scenarios were not played. Nothing, if another found a fault in this game."""
    failures = (each.detail for each in clause.scenarios if each.verdict is Verdict.FAILED)
    # A scenario may rely on one that was not played to tell the game from its control.
    if not all(detail.startswith("it proves nothing") for detail in failures):
        return []
    return [each.detail for each in clause.scenarios if each.verdict is Verdict.NOT_STAGED]


def _is_cramped(clause):
    """A larger board is slow to play, and no help to a scenario that wants, say, rockets."""
    return any(map(_NO_PLACE.match, _lacks(clause)))


def _is_unstaged(clause):
    return clause.verdict is not Verdict.PROVED and bool(_lacks(clause))


def _told(clause):
    if clause.verdict is not Verdict.PROVED:
        yield f"{clause.id}: {clause.verdict}"
        for scenario in clause.scenarios:
            if scenario.verdict is not Verdict.PROVED:
                yield f"  {scenario.file}:{scenario.line}: {scenario.detail}"
