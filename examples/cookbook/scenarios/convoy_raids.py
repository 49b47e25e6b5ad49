from houserules.proof import scenario


@scenario("CON-1")
def three_submarines_cost_three(t):
    t.put("7 Sea Zone", {"submarine": 2}, "Germans")  # A third starts in sea zone 8.
    before = t.ipcs("British")
    t.advance("purchase", power="British")
    t.expect(before - t.ipcs("British"), 3)
