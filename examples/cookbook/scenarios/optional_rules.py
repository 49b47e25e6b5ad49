from readings import assault

from houserules.proof import scenario


@scenario("OPT-1")
def tanks_follow_the_box(t):
    def defence():
        log = assault(t, "Germans", "infantry", "Libya", "British", "armour", "Anglo Sudan Egypt")
        return log.defense("armour")

    ticked = t.imagine(defence)
    t.set_property("Better tanks", False)
    t.expect((ticked, defence()), ([3], [2]))


@scenario("OPT-2")
def the_bid_comes_only_if_ticked(t):
    def in_libya():
        t.advance("purchase")
        return t.units("Libya")["infantry"]

    unticked = t.imagine(in_libya)
    t.set_property("Axis bid", True)
    t.expect((unticked, in_libya()), (1, 3))
