import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.engines"]

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of real maps and community games that stands beside the checkout."""
    if not (SHARED / "corpus").is_dir():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs the real maps and the corpus in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def maps(shared):
    """What to give as `--maps` for the real Classic, Revised and Global."""
    return shared / "maps"


@pytest.fixture(scope="session")
def corpus(shared):
    return sorted((shared / "corpus").glob("*.xml"))
