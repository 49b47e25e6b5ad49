from houserules.proof import scenario


@scenario("WAR-1")
def the_buttons_come_in_round_four(t):
    def may_declare(power, other):
        t.advance("politics", power=power)
        return any(f"War_With_{other}" in label for label in t.actions())

    rounds = [
        (may_declare("Russians", "Japanese"), may_declare("Japanese", "Russians")) for _ in range(4)
    ]
    t.expect(rounds, [(False, False)] * 3 + [(True, True)])


@scenario("WAR-2")
def peace_has_its_price(t):
    t.play_as("Russians", against="Japanese")
    t.advance("politics")
    t.set_owner("Amur", "Japanese")
    t.expect(t.allows(lambda: t.act("Offer Japan peace")), False)
    t.set_owner("Amur", "Russians")
    t.set_ipcs(7)
    t.act("Offer Japan peace")
    t.expect(("Japanese" in t.enemies(), t.ipcs()), (False, 2))
