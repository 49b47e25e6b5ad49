"""The scenarios, in each TripleA on this machine."""

import pytest

from houserules.compile import Fidelity

LIGHT, DEFAULT, EXACT = Fidelity
slow = pytest.mark.slow


def test_rail_yards_on_classic(prove):
    assert set(prove("classic+rail-yards").values()) == {"proved"}


def test_a_clause_on_global(prove, maps):
    assert prove("global+factory-damage", maps=maps, only="FD-6") == {"FD-6": "proved"}


def test_the_bridge_can_be_won_by_either_side(prove):
    assert prove("bridge+gurkhas", rounds=5)["GUR-4"] == "proved"


def test_house_notes_load(prove, engine, maps):
    """Later engines enforce some of these, and the slow suite proves them."""
    recipe = "global+scorched-earth+collateral-damage+organized-retreat"
    assert set(prove(recipe, maps=maps, only=["CD-3", "OR-1"]).values()) == {"house note"}


@slow
@pytest.mark.parametrize(
    "name",
    [
        "factory-damage",
        "rail-yards",
        "coastal-forts",
        "scorched-earth",
        "collateral-damage",
        "gurkhas",
    ],
)
def test_each_rule_set_alone_on_global(prove, maps, name):
    prove(f"global+{name}", maps=maps)


@slow
@pytest.mark.parametrize("fidelity", Fidelity)
def test_the_bundle(prove, maps, fidelity):
    prove("global+facilities", maps=maps, fidelity=fidelity, rounds=5)


@slow
def test_the_bundle_meets_the_assault_rules(prove, maps):
    only = ["coastal-forts", "SE-1", "RY-1", "CD-1"]
    prove("global+facilities+assault+gurkhas", maps=maps, only=only, rounds=5)


@slow
@pytest.mark.parametrize("fidelity", Fidelity)
@pytest.mark.parametrize("base", ["classic", "revised"])
def test_other_bases(prove, maps, base, fidelity):
    prove(
        f"{base}+coastal-forts+rail-yards+gurkhas+organized-retreat", maps=maps, fidelity=fidelity
    )


@slow
def test_other_numbers(prove, maps):
    numbers = {"attack": 3, "tanks": 3, "far_bank": 3, "turns": 5, "spotted_moving": 90}
    prove("bridge+gurkhas", settings={f"gurkhas.{name}": n for name, n in numbers.items()})
    settings = {
        "coastal-forts.divisor": 1,
        "coastal-forts.per_territory": 2,
        "rail-yards.spaces": 2,
    }
    prove("classic+coastal-forts+rail-yards", maps=maps, settings=settings, fidelity=EXACT)


@slow
def test_an_upgrade_that_the_game_has_no_trigger_for(prove, maps):
    settings = {"factory-damage.power": "Russians"}
    prove("global+factory-damage", maps=maps, only="FD-6", settings=settings)
