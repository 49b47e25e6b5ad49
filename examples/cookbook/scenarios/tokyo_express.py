from houserules.proof import HIT, scenario


@scenario("TOK-1")
def only_japans_destroyers_carry_and_only_one(t):
    def boards(power, infantry):
        t.play_as(power)
        home, sea, _ = t.find.coast()
        t.put(home, {"infantry": infantry})
        t.put(sea, "destroyer")
        t.advance("non-combat move")
        return t.allows(lambda: t.move({"infantry": infantry}, home, sea))

    tries = [("British", 1), ("Japanese", 1), ("Japanese", 2), ("Americans", 1)]
    t.expect([boards(*each) for each in tries], [False, True, False, False])


@scenario("TOK-1")
def the_infantry_lands_in_a_later_turn(t):
    t.play_as("Japanese")
    home, sea, target = t.find.coast()
    t.put(home, "infantry")
    t.put(sea, "destroyer")
    t.advance("non-combat move")
    t.move("infantry", home, sea)
    t.next_turn()
    t.advance("combat move")
    t.move("infantry", sea, target)
    t.fight()
    t.expect(t.units(target, "Japanese"), {"infantry": 1})


@scenario("TOK-1")
def it_goes_down_with_the_ship_in_an_enemys_turn(t):
    t.play_as("Japanese")
    t.clear("60 Sea Zone")
    t.put("60 Sea Zone", "destroyer", "Japanese")
    t.advance("non-combat move")
    t.move("infantry", "Japan", "60 Sea Zone")
    t.play_as("Americans")
    t.put("57 Sea Zone", "battleship", "Americans")
    t.advance("combat move")
    t.move("battleship", "57 Sea Zone", "60 Sea Zone")
    t.fight("60 Sea Zone", attacker=HIT)
    t.expect(t.units("60 Sea Zone", "Japanese"), {})
