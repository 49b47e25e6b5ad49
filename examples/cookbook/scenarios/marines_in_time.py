from houserules.proof import Attack, fight_out, scenario


@scenario("USM-1")
def not_before_round_two_and_not_for_britain(t):
    def attack(power):
        t.play_as(power)
        (log,) = fight_out(t, Attack(landed=["infantry"]), rounds=1)
        return log.attack("infantry")

    t.expect([attack(power) for power in ("Americans", "British", "Americans")], [[1], [1], [2]])
