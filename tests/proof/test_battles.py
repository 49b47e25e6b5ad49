import re

import pytest

from houserules.game.bases import find_base
from houserules.proof import HIT
from houserules.proof.signals import Unmet

CLASSIC = find_base("embedded#classic").game.document.to_bytes()


def attack(t, attackers, defenders):
    home, target = t.find.border()
    t.put(home, attackers)
    t.put(target, defenders)
    t.advance("combat move")
    t.move(attackers, home, target)
    return home, target


def test_strengths_are_read_by_type_and_round(g):
    home, target = attack(g, {"infantry": 2, "artillery": 1}, {"infantry": 1, "armour": 1})
    battle = g.fight(target, rounds=2, defender={1: [1]}, casualties="artillery")
    assert (battle.attack("infantry"), battle.attack("artillery")) == ([1, 2], [2])
    assert (battle.attack("infantry", 2), battle.attack("artillery", 2)) == ([1, 1], [])
    assert (battle.defense("infantry"), battle.defense("armour")) == ([2], [3])
    assert [choice.chooser for choice in battle.choices] == [g.power]
    assert battle.retreat_offered()
    assert g.units(home) == {"infantry": 2}
    with pytest.raises(Unmet, match="no round 3"):
        battle.attack("infantry", 3)


@pytest.mark.parametrize(("then", "holder"), [("win", "Russians"), ("lose", "Germans")])
def test_a_battle_ends_as_ordered(t, then, holder):
    _, target = attack(t, "armour", "infantry")
    t.fight(then=then)
    assert t.owner(target) == holder
    assert sum(t.units(target).values()) == 1


def test_a_landing_is_bombarded_and_has_no_retreat(t):
    home, sea, target = t.find.coast()
    t.put(home, "infantry")
    t.put(sea, {"transport": 1, "battleship": 1})
    t.put(target, "infantry")
    t.advance("combat move")
    t.move("infantry", home, sea)
    t.move("infantry", sea, target)
    battle = t.fight(target)
    assert (battle.bombardment("battleship"), battle.attack("battleship")) == ([4], [])
    assert not battle.retreat_offered()
    assert t.units(target, t.power) == {}


def test_submarines_strike_first(g):
    home, there = g.find.path("sea", "sea")
    g.put(home, "submarine")
    g.put(there, "cruiser", g.enemy)
    g.advance("combat move")
    g.move("submarine", home, there)
    battle = g.fight(there, attacker=HIT)
    assert (battle.first_strike("submarine"), battle.defense("cruiser")) == ([2], [])


def test_guns_fire_in_battle_and_at_fly_overs(t):
    home, passed, target = t.find.path("own", "enemy", "enemy")
    t.put(home, {"bomber": 3})
    t.put(passed, "aaGun")
    t.put(target, {"aaGun": 1, "infantry": 1})
    t.advance("combat move")
    t.dice(HIT)
    assert t.move({"bomber": 3}, home, passed, target).anti_aircraft() == [1, 1, 1]
    battle = t.fight(target, defender=[HIT])
    assert (battle.anti_aircraft(), battle.attack("bomber")) == ([1, 1], [4])


def test_fire_in_that_style_may_be_the_attackers(sit_down):
    options = {"isAAforCombatOnly": "true", "offensiveAttackAA": 2, "targetsAA": "infantry"}
    tank = re.search(r'<attachment [^>]*attachTo="armour"[^>]*>', CLASSIC.decode())[0]
    gun = "".join(f'<option name="{name}" value="{value}"/>' for name, value in options.items())
    t = sit_down(edits=[(tank, tank + gun)])
    _, target = attack(t, "armour", "infantry")
    battle = t.fight(target)
    assert (battle.anti_aircraft("attacker"), battle.anti_aircraft("defender")) == ([2], [])


def test_low_luck_pools_the_dice(t):
    t.set_property("Low Luck", True)
    _, target = attack(t, {"armour": 2}, {"infantry": 3})
    battle = t.fight(target)
    assert (battle.attack("armour"), battle.hits("attacker")) == ([3, 3], 1)


def test_orders_are_for_the_battle_named(t):
    (_, first), (_, second) = attack(t, "armour", "infantry"), attack(t, "armour", "infantry")
    assert t.fight(second, attacker=HIT).attack("armour") == [3]
    assert (t.owner(first), t.owner(second)) == (t.enemy, t.power)
