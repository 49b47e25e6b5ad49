from readings import assault

from houserules.proof import scenario


@scenario("GUN-1")
def a_destroyer_supports_a_landing(t):
    home, sea, target = t.find.coast()
    t.put(home, "infantry")
    t.put(sea, {"transport": 1, "destroyer": 1})
    t.put(target, "infantry")
    t.advance("combat move")
    t.move("infantry", home, sea)
    t.move("infantry", sea, target)
    t.expect(t.fight(target).bombardment("destroyer"), [2])


@scenario("GUN-2")
def either_die_hits_but_only_once(t):
    def losses(dice):
        army = {"infantry": 3}
        assault(t, "Germans", "bomber", "Libya", "British", army, "Anglo Egypt", attacker=dice)
        return 3 - t.units("Anglo Egypt")["infantry"]

    t.expect([t.imagine(lambda dice=dice: losses(dice)) for dice in ([6, 1], [1, 1])], [1, 1])
