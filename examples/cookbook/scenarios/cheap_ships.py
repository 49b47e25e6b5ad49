from houserules.proof import scenario


@scenario("SHP-1")
def both_lists_change(t):
    ships = ("cruiser", "carrier", "battleship")
    t.advance("purchase")
    usual = [t.price(ship) for ship in ships]
    t.next_turn()
    t.give_technology("shipyards")
    t.advance("purchase")
    t.expect((usual, [t.price(ship) for ship in ships]), ([10, 14, 17], [8, 12, 14]))
