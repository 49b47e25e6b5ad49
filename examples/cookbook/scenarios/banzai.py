from readings import assault

from houserules.proof import scenario


@scenario("BAN-1")
def a_tank_spoils_it(t):
    def attack(units):
        log = assault(t, "Japanese", units, "Kwantung", "Americans", "infantry", "China")
        return log.attack("infantry")

    mixed = t.imagine(lambda: attack({"infantry": 1, "armour": 1}))
    t.expect((mixed, attack({"infantry": 2})), ([1], [2, 2]))
