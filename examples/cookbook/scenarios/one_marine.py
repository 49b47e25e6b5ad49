from houserules.proof import scenario


@scenario("MRN-1")
def marines_are_for_sale(t):
    t.advance("purchase")
    t.expect(t.price("marine"), 5)


@scenario("MRN-2")
def an_unused_purchase_is_not_kept(t):
    def can_buy():
        t.advance("purchase")
        return [t.allows(lambda n=n: t.buy({"marine": n})) for n in (1, 2)]

    first = can_buy()
    t.next_turn()
    t.expect((first, can_buy()), ([True, False], [True, False]))
