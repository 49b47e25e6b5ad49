from readings import income

from houserules.proof import scenario


@scenario("INC-1")
def moscow_and_leningrad_bring_four(t):
    t.expect(income(t, "Russians"), 24 + 4)
