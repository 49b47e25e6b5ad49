from houserules.proof import scenario


@scenario("COR-1")
def russia_attacks_ukraine_directly(t):
    t.expect("Ukraine S.S.R." in t.neighbours("Russia"), True)
    t.advance("combat move", power="Russians")
    t.move("infantry", "Russia", "Ukraine S.S.R.")
