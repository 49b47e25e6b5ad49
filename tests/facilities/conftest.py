import textwrap

import pytest

from houserules.model.options import Options
from houserules.recipes.planning import plan


@pytest.fixture
def build(maps):
    """`build("global+rail-yards", engine=...)` gives the compilation."""
    return lambda recipe, **options: plan(recipe, Options(maps=maps, **options)).compile()


@pytest.fixture
def rule_file(tmp_path):
    """Writes a user's rule set of one clause, MY-1, with these effects and scenarios."""

    def write(effects, scenarios=None):
        path = tmp_path / "mine.py"
        path.write_text(
            "from houserules.rules import *\n"
            '@ruleset("mine")\n'
            "def mine():\n"
            f'    return [Clause("MY-1", "My rule.", {effects})]\n',
            encoding="utf-8",
        )
        if scenarios:
            text = "from houserules.proof import *\n" + textwrap.dedent(scenarios)
            (tmp_path / "mine_scenarios.py").write_text(text, encoding="utf-8")
        return path

    return write
