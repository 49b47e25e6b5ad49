from pathlib import Path

import pytest

from houserules.recipes.library import load

FOLDER = Path(__file__).parents[2] / "examples"
EXAMPLES = sorted({*FOLDER.glob("*.py")} - {FOLDER / "balanced.py"})
"""The whole mod has tests of its own."""


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_short_and_is_proved(example, prove, maps):
    lines = example.read_text(encoding="utf-8").splitlines()
    assert len(lines) < 25
    imports = [line for line in lines if line.startswith(("import ", "from "))]
    assert all(line.startswith("from houserules.rules import ") for line in imports)
    (rules,) = load(example)
    verdicts = prove(f"{rules.written_for}+{example}", maps=maps)
    assert set(verdicts.values()) == {"proved"}
