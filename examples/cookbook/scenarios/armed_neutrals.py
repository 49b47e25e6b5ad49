from houserules.proof import scenario


@scenario("NEU-1")
def spain_fights_back(t):
    t.play_as("Germans")
    t.advance("combat move")
    t.move("infantry", "Western Europe", "Spain")
    t.expect(t.fight("Spain").defense("infantry"), [2, 2, 2, 2])
