from readings import assault

from houserules.proof import scenario


@scenario("DIV-1")
def a_defending_fighter_stops_it(t):
    def attack(power, defenders):
        log = assault(
            t, power, "fighter", "Belorussia", "Russians", defenders, "Karelia S.S.R.", rounds=2
        )
        return log.attack("fighter") + log.attack("fighter", round=2)

    cases = [("Germans", "infantry"), ("Germans", "fighter"), ("Japanese", "infantry")]
    seen = [t.imagine(lambda case=case: attack(*case)) for case in cases]
    t.expect(seen, [[5, 3], [3, 3], [3, 3]])
