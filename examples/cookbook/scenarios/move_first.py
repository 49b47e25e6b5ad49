from houserules.proof import scenario


@scenario("ORD-1")
def the_purchase_is_still_to_come(t):
    t.advance("combat move")
    t.advance("purchase")
    t.expect(t.round, 1)


@scenario("ORD-2")
def russia_follows_italy(t):
    t.advance("purchase", power="Italians")
    t.advance("purchase", power="Russians")
    t.expect(t.round, 1)
