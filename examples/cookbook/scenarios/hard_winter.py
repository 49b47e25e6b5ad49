from readings import assault

from houserules.proof import scenario


@scenario("WIN-1")
def it_lasts_a_round_and_comes_once(t):
    def defence():
        log = assault(
            t, "Germans", "armour", "Belorussia", "Russians", "infantry", "Karelia S.S.R."
        )
        return log.defense("infantry")

    t.advance("beforeCombatMove", power="Russians")
    t.act("hard winter")
    in_winter = defence()
    t.advance("beforeCombatMove", power="Russians")
    t.expect((in_winter, t.actions(), defence()), ([3], [], [2]))
