from houserules.proof import Table, scenario


@scenario("CRU-1")
def a_cruiser_takes_its_new_price_from_the_treasury(t: Table) -> None:
    t.set_ipcs(30)
    t.advance("purchase")
    t.buy("cruiser")
    t.expect(t.ipcs(), 30 - t.params["cost"])
