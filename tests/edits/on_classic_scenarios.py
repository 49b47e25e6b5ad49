from houserules.proof import scenario
from tests.edits.measures import borders, can_walk, exists, income, rolls


@scenario("connect")
def infantry_cross_the_new_border(t):
    t.expect(borders(t, "Germans", "Germany", "Ukraine S.S.R."), True)


@scenario("disconnect")
def the_old_border_is_closed(t):
    t.expect(borders(t, "Russians", "Russia", "Karelia S.S.R."), False)


@scenario("territory")
def the_new_territory_is_there_to_take(t):
    t.expect(exists(t, "Siberia"), True)
    t.set_owner("Siberia", "Russians")
    t.expect(can_walk(t, "Russians", "Russia", "Siberia"), True)
    t.expect(income(t, "Russians"), 24 + 4)


@scenario("no-territory")
def madagascar_is_gone(t):
    t.expect(exists(t, "Madagascar"), False)


@scenario("owner")
def spain_is_german(t):
    t.expect(t.owner("Spain"), "Germans")


@scenario("original")
def russia_liberates_it_for_britain(t):
    t.play_as("Russians")
    t.clear("East Europe")
    t.advance("combat move")
    t.move("infantry", "Karelia S.S.R.", "East Europe")
    t.fight()
    t.expect(t.owner("East Europe"), "British")


@scenario("capital")
def its_captor_takes_the_treasury(t):
    t.play_as("Germans")
    t.advance("combat move")
    t.clear("Caucasus")
    t.set_owner("Russia", "Germans")
    t.move("infantry", "Ukraine S.S.R.", "Caucasus")
    t.fight()
    t.expect(t.ipcs("Russians"), 0)


@scenario("impassable")
def nobody_enters(t):
    t.expect(can_walk(t, "Germans", "Algeria", "Libya"), False)


@scenario("exactly")
def nothing_else_is_there(t):
    t.expect(t.units("Germany"), {"infantry": 9})


@scenario("unowned")
def the_neutral_army_defends(t):
    t.expect(t.units("Turkey"), {"infantry": 4})
    t.play_as("Russians")
    t.advance("combat move")
    t.move("infantry", "Caucasus", "Turkey")
    t.expect(t.fight("Turkey").defense("infantry"), [2, 2, 2, 2])


@scenario("aboard")
def the_tank_is_on_the_transport(t):
    t.expect(t.cargo("Baltic Sea Zone"), {"armour": 1})


@scenario("in-hand")
def they_wait_to_be_placed(t):
    t.expect(t.in_hand("Russians"), {"fighter": 2})


@scenario("two-hits")
def a_battleship_survives_a_hit(t):
    t.play_as("Germans", against="British")
    here, there = t.find.path("sea", "sea")
    t.put(here, "carrier")
    t.put(there, "battleship", "British")
    t.advance("combat move")
    t.move("carrier", here, there)
    t.fight(there, attacker=[1])
    t.expect(t.units(there, "British"), {"battleship": 1})


@scenario("destroyers")
def destroyers_are_sold_at_eight(t):
    t.advance("purchase")
    t.expect(t.price("destroyer"), 8)


@scenario("cheap-tanks")
def only_with_the_technology(t):
    t.expect(t.price("armour"), 5)
    t.give_technology("industrialTechnology")
    t.expect(t.price("armour"), 2)


@scenario("artillery")
def artillery_is_sold(t):
    t.expect(t.price("artillery"), 4)


@scenario("money")
def japan_has_forty(t):
    t.expect(t.ipcs("Japanese"), 40)


@scenario("power")
def italy_buys_and_places_on_germanys_side(t):
    t.expect(t.has_step("purchase", "Italians"), True)
    t.play_as("Italians")
    t.set_owner("South Europe", "Italians")
    t.clear("South Europe")
    t.put("South Europe", "factory")
    t.set_ipcs(10)
    t.advance("purchase")
    t.buy({"infantry": 2})
    t.advance("place")
    t.place("South Europe", {"infantry": 2})
    t.expect(t.units(owner="Italians"), {"infantry": 2, "factory": 1})
    t.expect("Germans" in t.allies() and "British" in t.enemies(), True)


@scenario("peace")
def america_is_not_at_war_with_japan(t):
    t.expect("Japanese" in t.enemies("Americans") + t.allies("Americans"), False)


@scenario("bombard")
def carriers_bombard(t):
    home, sea, target = t.find.coast()
    t.put(home, "infantry")
    t.put(sea, {"transport": 1, "carrier": 1})
    t.put(target, "infantry")
    t.advance("combat move")
    t.move("infantry", home, sea)
    t.move("infantry", sea, target)
    t.expect(t.fight(target).bombardment("carrier"), [1])


@scenario("jets")
def japanese_fighters_defend_at_five(t):
    t.expect(rolls(t, "Russians", "infantry", "Japanese", "fighter").defense("fighter"), [5])


@scenario("research")
def a_die_costs_two(t):
    t.expect(t.research_price("Russians"), 2)
    t.expect(t.research_price("Germans"), 5)


@scenario("radar")
def radar_can_be_researched(t):
    t.expect("aARadar" in t.researchable(), True)


@scenario("no-heavies")
def heavy_bombers_cannot(t):
    t.expect({"heavyBomber", "rocket"} & {*t.researchable()}, {"rocket"})


@scenario("placing")
def the_property_that_the_option_needs_is_on(t):
    t.play_as("Russians")
    t.advance("purchase")
    t.buy("bomber")
    t.advance("place")
    t.expect(t.allows(lambda: t.place("Russia", "bomber")), False)


@scenario("raw-objective")
def britain_collects_seven_more(t):
    t.expect(income(t, "British"), 29 + 7)


@scenario("raw-element")
def factories_cost_nine(t):
    t.expect(t.price("factory"), 9)
