from houserules.proof import scenario


@scenario("STK-1")
def the_eleventh_can_neither_come_nor_be_placed(t):
    t.clear("Caucasus")
    t.put("Caucasus", {"infantry": 5, "armour": 4})
    t.put("Russia", {"infantry": 3})
    t.advance("purchase")
    t.buy({"infantry": 2})
    t.advance("non-combat move")
    moves = [t.allows(lambda n=n: t.move({"infantry": n}, "Russia", "Caucasus")) for n in (1, 2)]
    t.advance("place")
    placed = [t.allows(lambda n=n: t.place("Russia", {"infantry": n})) for n in (1, 2)]
    t.expect((moves, placed), ([True, False], [True, False]))
