from houserules.proof import scenario


@scenario("CRU-1")
def destroyers_take_their_place(t):
    t.play_as("Germans", against="British")
    t.advance("purchase")
    t.expect(
        (t.units()["cruiser"], t.units(owner="Germans")["destroyer"], t.price("cruiser")),
        (0, 1, None),
    )
    home, sea, target = t.find.coast()
    t.put(home, "infantry")
    t.put(sea, {"transport": 1, "destroyer": 1})
    t.put(target, "infantry")
    t.advance("combat move")
    t.move("infantry", home, sea)
    t.move("infantry", sea, target)
    t.expect(t.fight(target).bombardment("destroyer"), [2])
