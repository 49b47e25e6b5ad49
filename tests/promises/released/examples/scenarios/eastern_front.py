from houserules.proof import Table, scenario


@scenario("EF-1")
def the_third_territory_brings_the_bonus(t: Table) -> None:
    def income() -> int:
        t.advance("place")
        before = t.ipcs()
        t.next_turn()
        return t.ipcs() - before

    t.play_as("Germans")
    t.clear("Karelia S.S.R.", "Caucasus")
    t.set_owner("Karelia S.S.R.", "Germans")
    with_two = t.imagine(income)
    t.set_owner("Caucasus", "Germans")
    t.expect(income() - with_two, t.value("Caucasus") + t.params["bonus"])
