from houserules.proof import Table, scenario


@scenario("GRD-1")
def only_the_soviets_can_buy_them(t: Table) -> None:
    t.advance("purchase", power="Russians")
    t.expect(t.price("guards", "Russians"), t.params["cost"])
    t.advance("purchase", power="British")
    t.expect(t.price("guards", "British"), None)


@scenario("GRD-2")
def one_too_many_is_refused(t: Table) -> None:
    t.play_as("Russians")
    t.put(t.find.land("own"), {"guards": t.params["limit"] - 1})
    t.advance("purchase")
    t.expect(t.allows(lambda: t.buy({"guards": 1})), True)
    t.expect(t.allows(lambda: t.buy({"guards": 2})), False)
