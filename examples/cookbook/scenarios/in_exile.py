from readings import assault, income

from houserules.proof import HIT, scenario


@scenario("EXI-1")
def russia_keeps_its_money_and_collects(t):
    t.advance("purchase", power="Germans")
    before = t.ipcs("Russians")
    t.set_owner("Caucasus", "Germans")
    assault(t, "Germans", "armour", "Caucasus", "Russians", "infantry", "Russia", attacker=HIT)
    t.expect((t.owner("Russia"), t.ipcs("Russians")), ("Germans", before))
    t.expect(income(t, "Russians"), 24 - 8 - 3)
