from houserules.proof import scenario
from tests.edits.measures import income, rolls, steps


def gain_from(t, power, change):
    def changed():
        change()
        return income(t, power)

    return t.imagine(changed) - t.imagine(lambda: income(t, power))


@scenario("bonus")
def peace_with_russia_is_worth_three(t):
    t.expect(gain_from(t, "Germans", lambda: t.set_relationship("Germans", "Russians")), -3)


@scenario("wider")
def north_africa_runs_from_tunisia_to_egypt(t):
    t.clear("Tunisia", "Alexandria", "Egypt")
    for territory in ("Tunisia", "Alexandria"):
        t.set_owner(territory, "Germans")
    t.expect(gain_from(t, "Italians", lambda: t.set_owner("Egypt", "Germans")), 5)


@scenario("no-objective")
def peace_with_america_is_worth_nothing(t):
    t.expect(gain_from(t, "Japanese", lambda: t.set_relationship("Japanese", "Americans")), 0)


@scenario("keeps-each")
def each_of_the_two_pays_and_finland_does_not(t):
    def take():
        for territory in ("Poland", "Romania", "Finland"):
            t.set_owner(territory, "Russians")

    t.expect(gain_from(t, "Russians", take), 2 + 3 + 2 + 2 * 3)


@scenario("politics")
def war_on_russia_costs_ten(t):
    t.play_as("Germans")
    t.advance("politics")
    before = t.ipcs()
    t.act("Russians")
    t.expect((before - t.ipcs(), "Russians" in t.enemies()), (10, True))


@scenario("pact")
def japan_cannot_declare_war_on_russia(t):
    t.play_as("Japanese")
    t.advance("politics")
    t.expect([a for a in t.actions() if "Russians" in a], [])


@scenario("trigger")
def americans_in_france_bring_nine(t):
    t.clear("France")
    t.set_relationship("Americans", "Germans")
    t.set_relationship("Americans", "French", "Allied")
    t.expect(gain_from(t, "Americans", lambda: t.put("France", "infantry", "Americans")), 9)


@scenario("no-trigger")
def china_keeps_its_artillery_without_the_burma_road(t):
    t.clear("Burma")
    t.set_owner("Burma", "Japanese")
    t.advance("purchase", power="Chinese")
    t.expect(t.price("artillery", "Chinese"), 4)


@scenario("no-support")
def fighters_do_not_help_tactical_bombers(t):
    attackers = {"fighter": 1, "tactical_bomber": 1, "infantry": 1}
    t.expect(rolls(t, "Germans", attackers, "French", "infantry").attack("tactical_bomber"), [3])


@scenario("no-cruisers")
def the_german_cruiser_is_a_destroyer(t):
    t.expect((t.units()["cruiser"], t.units(owner="Germans")["destroyer"]), (0, 1))


@scenario("damaged")
def the_harbour_starts_damaged(t):
    t.expect(t.damage("French Indo China", "harbour"), 2)


@scenario("hit")
def the_battleship_starts_damaged(t):
    t.expect(t.hits("80 Sea Zone", "battleship"), 1)


@scenario("shipyards")
def battleships_cost_twelve_with_shipyards(t):
    t.expect(t.price("battleship"), 20)
    t.give_technology("shipyards")
    t.expect(t.price("battleship"), 12)


@scenario("move-first")
def politics_and_both_moves_come_before_the_purchase(t):
    t.advance("politics", power="Germans")
    phases = [name.removeprefix("germans") for name in steps(t, 4)]
    t.expect(phases, ["Politics", "CombatMove", "AirborneCombatMove", "Purchase"])


@scenario("own-technology")
def germany_has_it_from_the_first_turn(t):
    t.advance("purchase", power="Germans")
    t.expect(t.technologies_of("Germans"), ["Improved_Mech_Inf"])
