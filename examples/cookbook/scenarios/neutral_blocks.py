from houserules.proof import scenario


@scenario("BLK-1")
def turkey_falls_alone_and_arabia_joins_britain(t):
    t.play_as("Germans")
    t.advance("beforeCombatMove")
    t.act("Near East")
    t.expect(
        [p in t.enemies() for p in ("Near_East", "South_America", "Neutral_True")],
        [True, False, False],
    )
    t.set_owner("Greece", "Germans")
    t.clear("Greece")
    t.put("Greece", "infantry")
    t.advance("combat move")
    t.move("infantry", "Greece", "Turkey")
    t.expect(t.fight("Turkey").defense("infantry"), [2] * 8)
    t.play_as("British")
    t.put("Trans-Jordan", "infantry")
    t.advance("non-combat move")
    t.move("infantry", "Trans-Jordan", "Saudi Arabia")
    t.expect(
        (t.owner("Saudi Arabia"), t.units("Saudi Arabia", "British")), ("British", {"infantry": 3})
    )
