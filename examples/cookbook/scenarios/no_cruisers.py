from readings import bombardment

from houserules.proof import scenario


@scenario("CRU-1")
def destroyers_take_their_place(t):
    t.play_as("Germans", against="British")
    t.advance("purchase")
    t.expect(
        (t.units()["cruiser"], t.units(owner="Germans")["destroyer"], t.price("cruiser")),
        (0, 1, None),
    )
    t.expect(bombardment(t, "destroyer"), [2])
