from houserules.proof import Table, scenario


@scenario("BID-1")
def the_bid_stands_on_the_board(t: Table) -> None:
    t.expect(t.units("Libya", "Germans")["infantry"], 1 + 3)
    t.expect(t.units("Manchuria", "Japanese")["infantry"], 3 + 1)
