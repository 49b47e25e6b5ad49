from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "base", ["classic", "revised", pytest.param("global", marks=pytest.mark.slow)]
)
def test_every_edit_does_what_it_says(prove, maps, base):
    rules = Path(__file__).with_name(f"on_{base}.py")
    assert set(prove(f"{base}+{rules}", maps=maps).values()) == {"proved"}
