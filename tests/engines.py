"""A pytest plugin: the `engine` fixture, once for each TripleA on this machine.

Debian's 1.9 is used where it is installed, along with every installation named in
HOUSERULES_TEST_ENGINES (separated as in PATH) or HOUSERULES_TRIPLEA.
"""

import os

import pytest

from houserules.engine import EngineError, TripleA, find_installation
from houserules.engine.installation import DEBIAN


def installations():
    named = os.environ.get("HOUSERULES_TEST_ENGINES", "").split(os.pathsep)
    named.append(os.environ.get("HOUSERULES_TRIPLEA"))
    places = [*([DEBIAN] if DEBIAN.is_dir() else []), *filter(None, named)]
    return list(dict.fromkeys(map(find_installation, places)))


def _lacking(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(
    scope="session",
    params=installations() or [None],
    ids=lambda found: found.engine.value if found else "no-triplea",
)
def installation(request):
    if request.param is None:
        _lacking("needs TripleA: apt-get install triplea, or set HOUSERULES_TEST_ENGINES")
    return request.param


@pytest.fixture(scope="session")
def _started(installation):
    started = []
    yield started
    for triplea in started:
        triplea.close()


@pytest.fixture
def engine(installation, _started):
    """A running `TripleA`, shared by all tests. `engine.installation.engine` is its version."""
    if not (_started and _started[-1].running):
        try:
            _started.append(TripleA(installation))
        except EngineError as error:
            _lacking(str(error))
    return _started[-1]


@pytest.fixture
def prove(engine):
    """`prove("classic+sf", maps=maps)` asserts that every enforced clause is proved.

    `only` narrows it to some clauses or rule sets, `rounds` adds AI play, and the other keywords
    are those of `Options`. It returns the verdicts by clause id.
    """
    from houserules.api.verify import verify_in
    from houserules.model.options import Options

    def prove(recipe, *, only=(), rounds=0, ai="weak", **options):
        only = [only] if isinstance(only, str) else only
        result = verify_in(engine, recipe, Options(**options), rounds=rounds, ai=ai, clauses=only)
        faults = [result.refusal, result.computer and result.computer.failure]
        for clause in result.clauses:
            if clause.status.enforced and clause.verdict != "proved":
                faults.append(f"{clause.id}: {clause.verdict}")
                faults += [f"  {s.file}:{s.line}: {s.detail}" for s in clause.scenarios]
        assert not any(faults), "\n".join(filter(None, faults))
        return {clause.id: clause.verdict for clause in result.clauses}

    return prove
