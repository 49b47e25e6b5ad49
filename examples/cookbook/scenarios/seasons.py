from readings import assault

from houserules.proof import scenario


@scenario("SEA-1")
def winter_comes_and_goes(t):
    def attack():
        log = assault(t, "Germans", "armour", "Ukraine S.S.R.", "Russians", "infantry", "Caucasus")
        t.next_turn()
        return log.attack("armour")

    t.expect([attack() for _ in range(4)], [[3], [2], [3], [2]])
