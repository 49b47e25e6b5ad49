from readings import assault

from houserules.proof import scenario


@scenario("SUP-1")
def only_american_bombers_are_safe(t):
    def shots(power):
        planes, guns = {"bomber": 2, "fighter": 1}, {"aaGun": 1, "infantry": 1}
        return len(
            assault(t, power, planes, "Anglo Egypt", "Germans", guns, "Libya").anti_aircraft()
        )

    t.expect([shots(power) for power in ("British", "Americans", "Russians")], [3, 1, 3])
