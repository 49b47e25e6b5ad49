from houserules.proof import scenario
from tests.edits.measures import can_walk, rolls


def sails(t, power, start, end):
    t.clear(start, end)
    return can_walk(t, power, start, end, "destroyer")


@scenario("canal")
def only_the_holder_of_turkey_passes(t):
    t.expect(sails(t, "Germans", "14 Sea Zone", "16 Sea Zone"), False)
    t.set_owner("Turkey", "Germans")
    t.next_turn()
    t.expect(sails(t, "Germans", "14 Sea Zone", "16 Sea Zone"), True)


@scenario("no-canal")
def germany_sails_through_suez(t):
    t.expect(sails(t, "Germans", "15 Sea Zone", "34 Sea Zone"), True)


@scenario("open")
def spain_can_be_invaded_and_sweden_not(t):
    t.expect(can_walk(t, "Germans", "Western Europe", "Spain", step="combat move"), True)
    t.expect(can_walk(t, "Germans", "Norway", "Sweden", step="combat move"), False)


@scenario("city")
def the_axis_has_enough_cities_to_win(t):
    t.advance("end round")
    t.expect("Germans" in t.winners(), True)


@scenario("one-hit")
def a_battleship_sinks_at_once(t):
    t.play_as("Germans", against="British")
    here, there = t.find.path("sea", "sea")
    t.put(here, "carrier")
    t.put(there, "battleship", "British")
    t.advance("combat move")
    t.move("carrier", here, there)
    t.fight(there, attacker=[1])
    t.expect(t.units(there, "British"), {})


@scenario("radar")
def british_guns_hit_on_two(t):
    log = rolls(t, "Germans", {"fighter": 1, "infantry": 1}, "British", {"aaGun": 1, "infantry": 1})
    t.expect(log.anti_aircraft(), [2])


@scenario("industry")
def americans_pay_less(t):
    t.expect((t.price("infantry", "Americans"), t.price("infantry", "Germans")), (2, 3))


@scenario("alliance")
def japan_stands_alone(t):
    t.expect("Germans" in t.enemies("Japanese"), True)


@scenario("support")
def one_gun_lifts_two_infantry_by_two(t):
    log = rolls(t, "Russians", {"artillery": 1, "infantry": 3}, "Germans", "infantry")
    t.expect(log.attack("infantry"), [1, 3, 3])


@scenario("order")
def japan_follows_germany(t):
    t.advance("end turn", power="Germans")
    t.end_step()
    t.expect(t.step, "japaneseTech")


@scenario("no-phase")
def britain_goes_from_research_to_combat(t):
    t.advance("britishTechActivation")
    t.end_step()
    t.expect(t.step, "britishCombatMove")


@scenario("phase")
def germany_moves_once_more(t):
    t.play_as("Germans")
    t.advance("place")
    t.end_step()
    t.expect(t.step, "germansNonCombatMove")
    t.advance("germansNonCombatMove")
    t.move("infantry", "Germany", "Balkans")
