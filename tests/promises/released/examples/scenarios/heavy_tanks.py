from houserules.proof import HIT, Table, scenario


@scenario("HVY-1")
def it_fights_on_after_one_hit_and_dies_of_the_second(t: Table) -> None:
    t.expect(t.price("heavy_tank"), t.params["cost"])
    home, target = t.find.border()
    t.put(home, t.role("infantry"))
    t.put(target, "heavy_tank")
    t.advance("combat move")
    t.move(t.role("infantry"), home, target)
    battle = t.fight(target, rounds=2, attacker=HIT)
    t.expect(battle.defense("heavy_tank", round=2), [3])
    t.expect(t.units(target)["heavy_tank"], 0)
