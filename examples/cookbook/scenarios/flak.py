from readings import assault

from houserules.proof import scenario


@scenario("FLA-1")
def german_guns_and_no_others(t):
    def fire(owner):
        planes, guns = {"fighter": 2, "infantry": 1}, {"aaGun": 1, "infantry": 1}
        t.set_owner("Libya", owner)
        return assault(t, "British", planes, "Anglo Egypt", owner, guns, "Libya").anti_aircraft()

    t.expect((t.imagine(lambda: fire("Germans")), fire("Japanese")), ([2, 2], [1, 1]))


@scenario("FLA-2")
def american_ships_and_no_others(t):
    def fire(owner):
        fleet = {"carrier": 2, "fighter": 3}
        log = assault(t, "Germans", fleet, "12 Sea Zone", owner, "battleship", "8 Sea Zone")
        return log.anti_aircraft()

    t.expect((t.imagine(lambda: fire("Americans")), fire("British")), ([1, 1], []))
