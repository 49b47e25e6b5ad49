from readings import assault

from houserules.proof import scenario


@scenario("ENT-1")
def moscow_is_stronger_once_paid_for(t):
    def defence():
        log = assault(t, "Germans", "armour", "Caucasus", "Russians", "infantry", "Russia")
        return log.defense("infantry")

    t.set_owner("Caucasus", "Germans")
    t.advance("beforeCombatMove")
    before = t.imagine(defence)
    t.act("Entrench")
    t.expect((before, defence()), ([2], [3]))
