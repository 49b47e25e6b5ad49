from houserules.proof import scenario


def paris_falls(t):
    t.put("Syria", "infantry", "British")
    t.clear("France")
    t.set_owner("France", "Germans")
    t.advance("non-combat move", power="Germans")


@scenario("VIC-1")
def only_colonies_without_an_ally_turn(t):
    paris_falls(t)
    owners = [t.owner(place) for place in ("Tunisia", "Syria", "Southern France")]
    t.expect(
        (owners, t.units("Tunisia", "Neutral_Axis")),
        (["Neutral_Axis", "French", "French"], {"infantry": 1}),
    )


@scenario("VIC-2")
def the_british_march_in(t):
    t.clear("French Equatorial Africa")
    paris_falls(t)
    t.play_as("British")
    t.put("Nigeria", "infantry")
    t.advance("combat move")
    t.move("infantry", "Nigeria", "French Equatorial Africa")
    t.advance("non-combat move")
    t.expect([t.owner("French Equatorial Africa"), t.owner("Tunisia")], ["French", "Neutral_Axis"])
