from houserules.proof import scenario


@scenario("IND-1")
def they_come_in_round_four_only(t):
    seen = []
    for _ in range(5):
        t.advance("purchase", power="British")
        seen.append(t.units("India")["infantry"])
        t.end_step()
    t.expect(seen, [2, 2, 2, 4, 4])
