from readings import income

from houserules.proof import scenario


def gain_from(t, power, change):
    t.advance("non-combat move", power=power)
    return t.imagine(lambda: (change(), income(t, power))[1]) - income(t, power)


@scenario("AIM-1")
def peace_with_russia_is_worth_three(t):
    t.expect(gain_from(t, "Germans", lambda: t.set_relationship("Germans", "Russians")), -3)


@scenario("AIM-2")
def the_objective_waits_for_egypt(t):
    for territory in ("Morocco", "Algeria", "Tunisia", "Alexandria", "Egypt"):
        t.clear(territory)
        t.set_owner(territory, "Germans")
    t.expect(gain_from(t, "Italians", lambda: t.set_owner("Egypt", "British")), -5)


@scenario("AIM-3")
def peace_with_america_is_worth_nothing(t):
    t.expect(gain_from(t, "Japanese", lambda: t.set_relationship("Japanese", "Americans")), 0)
