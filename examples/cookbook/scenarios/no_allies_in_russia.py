from readings import walks

from houserules.proof import scenario


@scenario("RED-1")
def only_the_western_allies_are_kept_out(t):
    powers = ("Russians", "British", "Americans", "Russians")
    seen = [walks(t, power, "infantry", "Persia", "Caucasus") for power in powers]
    t.expect(seen, [True, False, False, True])
