"""Any two rule sets build and load together, or one of them is refused on its own too."""

from itertools import combinations

import pytest

from houserules.api.build import build
from houserules.compile import Unfit
from houserules.model.options import Options
from houserules.recipes.library import shipped_rulesets
from houserules.recipes.planning import plan

PAIRS = list(combinations([ruleset.name for ruleset in shipped_rulesets()], 2))
CASES = [
    pytest.param(base, pair, id=f"{base}+{'+'.join(pair)}", marks=[pytest.mark.slow] * bool(n % 23))
    for n, (base, pair) in enumerate((b, p) for b in ("classic", "global") for p in PAIRS)
]


def refusal(recipe, options):
    try:
        plan(recipe, options).compile()
    except Unfit as unfit:
        return str(unfit)
    return None


@pytest.mark.parametrize(("base", "pair"), CASES)
def test_a_pair_builds_and_loads(base, pair, engine, maps, tmp_path):
    options = Options(maps=maps, engine=engine.installation.engine)
    recipe = "+".join((base, *pair))
    if reason := refusal(recipe, options):
        assert reason in [refusal(f"{base}+{name}", options) for name in pair]
    else:
        (built,) = build(recipe, options=options, output=tmp_path, xml_only=True)
        (game_file,) = built.path.glob("games/*.xml")
        assert engine.refusal(game_file) is None
