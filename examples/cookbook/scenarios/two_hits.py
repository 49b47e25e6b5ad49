from readings import assault

from houserules.proof import HIT, scenario


@scenario("TWO-1")
def one_hit_sinks_no_battleship(t):
    here, there = t.find.path("sea", "sea")
    assault(t, "Germans", "battleship", here, "British", "battleship", there, attacker=HIT)
    t.expect(t.units(there, "British"), {"battleship": 1})
