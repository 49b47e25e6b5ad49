from readings import assault

from houserules.proof import scenario


@scenario("DUG-1")
def on_an_island_and_not_on_the_mainland(t):
    t.advance("purchase", power="Americans")

    def defence(start, place):
        log = assault(t, "Americans", "fighter", start, "Japanese", "infantry", place)
        return log.defense("infantry")

    on_land = t.imagine(lambda: defence("China", "Kwantung"))
    t.expect((defence("58 Sea Zone", "Okinawa"), on_land), ([3], [2]))


@scenario("DUG-2")
def not_on_conquered_land(t):
    t.set_owner("Manchuria", "British")
    t.clear("Manchuria")
    t.play_as("British")
    t.advance("purchase")
    t.buy("factory")
    t.advance("place")
    seen = [t.allows(lambda p=place: t.place(p, "factory")) for place in ("India", "Manchuria")]
    t.expect(seen, [True, False])
