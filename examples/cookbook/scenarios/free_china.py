from readings import walks

from houserules.proof import scenario


@scenario("CHI-1")
def china_pays_seven_and_germany_six(t):
    prices = []
    for power in ("Germans", "Chinese"):
        t.advance("purchase", power=power)
        prices.append(t.price("armour", power))
    t.expect(prices, [6, 7])


@scenario("CHI-2")
def korea_but_not_amur(t):
    t.clear("Manchuria")
    t.set_owner("Manchuria", "Chinese")
    t.set_owner("Amur", "Japanese")
    seen = [
        t.imagine(
            lambda p=place: walks(t, "Chinese", "infantry", "Manchuria", p, step="combat move")
        )
        for place in ("Korea", "Amur")
    ]
    t.expect(seen, [True, False])
