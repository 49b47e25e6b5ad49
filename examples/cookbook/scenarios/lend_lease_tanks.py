from houserules.proof import scenario


@scenario("LLT-1")
def tanks_change_hands_and_infantry_does_not(t):
    t.clear("Archangel")
    t.put("Archangel", {"armour": 2, "artillery": 1, "infantry": 1}, "Americans")
    t.advance("purchase", power="Germans")
    t.advance("purchase", power="Russians")
    t.expect(t.units("Archangel", "Russians"), {"armour": 2, "artillery": 1})
    t.expect(t.units("Archangel", "Americans"), {"infantry": 1})
