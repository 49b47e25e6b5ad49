"""Every edge value of every shipped parameter builds, or is refused with the range that does."""

import re

import pytest

from houserules import HouseRulesError, Options, build
from houserules.recipes.library import shipped_rulesets
from houserules.recipes.planning import plan
from houserules.rules.ruleset import LARGEST_NUMBER

EDGES = (0, 1, 6, 7, LARGEST_NUMBER)
LIMIT_OF_THE_GAME = r"(too large to load|of only \d+ territories)"
QUICKER_ON_CLASSIC = (
    *("air-transports", "airborne", "coastal-forts", "landings", "marines"),
    *("organized-retreat", "rail-yards"),
)
PARAMETERS = [
    pytest.param(rules, name, id=f"{rules.name}.{name}")
    for rules in shipped_rulesets()
    for name, default in rules.defaults.items()
    if not isinstance(default, str)
]


def recipe_for(rules):
    if rules.name == "divisions":
        return "classic+marines"
    return f"{'classic' if rules.name in QUICKER_ON_CLASSIC else rules.written_for}+{rules.name}"


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "name"), PARAMETERS)
def test_an_edge_value_builds_or_is_told_the_range(rules, name, maps, tmp_path):
    key, default = f"{rules.name}.{name}", rules.defaults[name]
    values = [not default] if isinstance(default, bool) else list(EDGES)
    for value in values:
        try:
            options = Options(maps=maps, settings={key: value})
            build(recipe_for(rules), options=options, output=tmp_path, xml_only=True)
        except HouseRulesError as error:
            if re.match(f"with {key}={value}, .* {LIMIT_OF_THE_GAME}", str(error)):
                continue
            told = re.match(
                rf"{key} must be (?:(\d+) or more|from (\d+) to (\d+)), not", str(error)
            )
            ends = {int(end) for end in told.groups() if end} if told else set()
            assert ends - {value}, error  # noqa: PT017
            assert value not in ends
            values += sorted(ends - set(values))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"spies.killed_up_to": 7}, "spies.killed_up_to must be from 0 to 6, not 7"),
        ({"paratroopers.tank_size": 0}, "paratroopers.tank_size must be 1 or more, not 0"),
        ({"partisans.attacks": 999, "partisans.hit_on": 2}, "attacks must be from . to 50, not"),
        ({"raids.destroys_up_to": 6}, "must be from 0 to 5, not 6: .* cannot pass escapes_up_to"),
        ({"raids.destroys_up_to": 3, "raids.escapes_up_to": 2}, "escapes_up_to must be 3 or more"),
        ({"sf.unit": "bomber"}, "^with sf.unit=bomber, .* already has 'bomber'"),
        ({"raids.sabotage": False, "raids.industrial": False}, "=False, with sabotage and"),
    ],
)
def test_a_refusal_speaks_of_the_parameter(settings, words):
    name = next(iter(settings)).partition(".")[0]
    with pytest.raises(HouseRulesError, match=words):
        plan(f"classic+{name}", Options(settings=settings)).compile()


@pytest.mark.parametrize(
    ("usual", "long_range", "status"),
    [(0, 8, "approximate"), (6, 0, "approximate"), (0, 0, "not-applicable"), (6, 99, "note")],
)
def test_a_bomber_may_have_any_room_for_spies(usual, long_range, status):
    settings = {"spies.per_bomber": usual, "spies.long_range": long_range}
    clauses = plan("classic+spies", Options(settings=settings)).compile().clauses
    assert {each.id: each.status for each in clauses}["SPY-8"] == status


def test_a_row_that_a_parameter_empties_takes_its_sequel_with_it():
    clauses = plan("classic+spies", Options(settings={"spies.killed_up_to": 6})).compile().clauses
    assert [each.id for each in clauses if each.status == "not-applicable"] == ["SPY-5"]
