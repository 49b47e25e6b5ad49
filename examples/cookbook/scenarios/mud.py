from readings import walks

from houserules.proof import scenario


@scenario("MUD-1")
def a_storm_lasts_one_round(t):
    def flies():
        path = "Western Europe", "Germany", "Balkans", "Ukraine S.S.R."
        return walks(t, "Germans", "fighter", *path)

    t.next_turn()
    t.dice(1)
    in_the_storm = flies()
    t.next_turn()
    t.expect((in_the_storm, flies()), (False, True))


@scenario("MUD-2")
def through_egypt_but_not_karelia(t):
    def blitzes(*path):
        t.clear(*path[1:])
        return walks(t, "Germans", "armour", *path, step="combat move")

    north = blitzes("Eastern Europe", "Karelia S.S.R.", "Archangel")
    t.expect((north, blitzes("Libya", "Anglo Egypt", "Trans-Jordan")), (False, True))
