import pytest

from tests.cli.sandbox import home, run
from tests.odds.referee import referee

__all__ = ["home", "run"]


@pytest.fixture(scope="module")
def ask(installation):
    """Calls a method of the referee, in each TripleA on this machine."""
    with referee(installation) as ask:
        yield ask
