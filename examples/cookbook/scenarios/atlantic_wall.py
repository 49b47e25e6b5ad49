from houserules.proof import scenario


@scenario("WAL-1")
def only_there_only_against_a_landing_and_for_one_round(t):
    def defence(target, *, landed):
        t.clear("6 Sea Zone", target)
        t.put(target, "infantry", "Germans")
        t.put("6 Sea Zone", "transport")
        t.advance("landing", "combat move")
        if landed:
            t.move("infantry", "United Kingdom", "6 Sea Zone")
            t.move("infantry", "6 Sea Zone", target)
        else:
            t.advance("combat move")
            t.move("bomber", "United Kingdom", "6 Sea Zone", target)
        log = t.fight(target, rounds=2)
        return log.defense("infantry") + log.defense("infantry", round=2)

    t.play_as("British")
    t.advance("purchase")
    cases = [("Western Europe", True), ("Western Europe", False), ("Norway", True)]
    seen = [t.imagine(lambda p=place, how=how: defence(p, landed=how)) for place, how in cases]
    t.expect(seen, [[3, 2], [2, 2], [2, 2]])
