"""Small battles, against a second model that throws every die and counts in fractions."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from houserules.api.theatres import load
from houserules.model.options import Options
from houserules.odds.fight import BattleEnd, Outcome
from houserules.odds.setup.muster import Muster, Question

# Revised's attack and defence, in the order of losses. `hull` is a battleship's first hit point.
LAND = {"infantry": (1, 2), "artillery": (2, 2), "armour": (3, 3), "fighter": (3, 4)}
SEA = {
    "hull": (0, 0),
    "submarine": (2, 2),
    "destroyer": (3, 3),
    "fighter": (3, 4),
    "battleship": (4, 4),
}
VALUES = LAND | SEA


def throws(strengths, low_luck):
    """Each way that the dice can fall: the hits, and its chance."""
    sure = 0
    if low_luck:
        sure, rest = divmod(sum(strengths), 6)
        strengths = [rest]
    for faces in product((True, False), repeat=len(strengths)):
        chance = Fraction(1)
        for hit, strength in zip(faces, strengths, strict=True):
            chance *= Fraction(strength if hit else 6 - strength, 6)
        if chance:
            yield sure + sum(faces), chance


def strengths(army, attacking):
    values = [VALUES[unit][not attacking] for unit in army if unit not in ("hull", "submarine")]
    supported = min(army.count("infantry"), army.count("artillery")) * attacking
    return [value + (place < supported) for place, value in enumerate(values)]


def torpedoed(army, hits):
    ships = [place for place, unit in enumerate(army) if unit != "fighter"][:hits]
    return tuple(unit for place, unit in enumerate(army) if place not in ships)


def one_round(attackers, defenders, low_luck):
    salvos = (throws([2] * army.count("submarine"), low_luck) for army in (attackers, defenders))
    for (ours, first), (theirs, second) in product(*salvos):
        left, right = torpedoed(attackers, theirs), torpedoed(defenders, ours)
        # A destroyer lets its side fire back.
        firing = (
            attackers if "destroyer" in attackers else left,
            defenders if "destroyer" in defenders else right,
        )
        volleys = (throws(strengths(army, n == 0), low_luck) for n, army in enumerate(firing))
        for (hits, third), (answer, fourth) in product(*volleys):
            yield left[answer:], right[hits:], first * second * third * fourth


@cache
def fought(attackers, defenders, low_luck):
    """The chance to win, and the units that the attacker and the defender can expect to keep."""
    if not (attackers and defenders):
        left = (len(army) - army.count("hull") for army in (attackers, defenders))
        return Fraction(bool(attackers)), *left
    totals, idle = [0, 0, 0], 0
    for left, right, chance in one_round(attackers, defenders, low_luck):
        if (left, right) == (attackers, defenders):
            idle += chance
        else:
            after = fought(left, right, low_luck)
            totals = [total + chance * each for total, each in zip(totals, after, strict=True)]
    return tuple(total / (1 - idle) for total in totals)


def armies(units):
    names = st.sampled_from([name for name in units if name != "hull"])
    return st.lists(names, min_size=1, max_size=3).map(
        lambda army: tuple(
            sorted(army + ["hull"] * army.count("battleship"), key=list(units).index)
        )
    )


@pytest.fixture(scope="module")
def revised(maps):
    return load(["revised"], Options(maps=maps))[0].theatre


@pytest.mark.parametrize("units", [LAND, SEA], ids=["land", "sea"])
@given(data=st.data(), low_luck=st.booleans())
def test_small_battles_agree_with_throwing_every_die(revised, units, data, low_luck):
    attackers, defenders = data.draw(armies(units)), data.draw(armies(units))
    attack, defend = (", ".join(u for u in army if u != "hull") for army in (attackers, defenders))
    order = ", ".join(unit for unit in units if unit != "hull")
    question = Question(
        attack, defend, low_luck=low_luck, attacker_losses=order, defender_losses=order
    )
    outcome = Outcome(Muster(revised, question).battle)
    kept = (sum(outcome.survivors(attacking=side).expected.values()) for side in (True, False))
    expected = [float(each) for each in fought(attackers, defenders, low_luck)]
    assert [outcome.chances[BattleEnd.WIN], *kept] == pytest.approx(expected, abs=1e-10)
