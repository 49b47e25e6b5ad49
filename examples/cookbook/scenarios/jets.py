from houserules.proof import scenario


@scenario("JET-1")
def a_die_costs_four(t):
    t.advance("technology")
    t.expect(t.research_price("Germans"), 4)


@scenario("JET-2")
def only_those_with_the_technology_buy_jets(t):
    t.give_technology("jetPower", "Germans")
    prices = []
    for power in ("Germans", "Russians"):
        t.advance("purchase", power=power)
        prices.append(t.price("jet", power))
    t.expect(prices, [12, None])
