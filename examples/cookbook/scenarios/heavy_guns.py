from readings import assault, bombardment

from houserules.proof import scenario


@scenario("GUN-1")
def a_destroyer_supports_a_landing(t):
    t.expect(bombardment(t, "destroyer"), [2])


@scenario("GUN-2")
def either_die_hits_but_only_once(t):
    def losses(dice):
        army = {"infantry": 3}
        assault(t, "Germans", "bomber", "Libya", "British", army, "Anglo Egypt", attacker=dice)
        return 3 - t.units("Anglo Egypt")["infantry"]

    t.expect([t.imagine(lambda dice=dice: losses(dice)) for dice in ([6, 1], [1, 1])], [1, 1])
