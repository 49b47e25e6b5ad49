from fractions import Fraction

from houserules.proof import scenario


def offered(t, words):
    return sum(words in label.replace("_", " ") for label in t.actions())


@scenario("truce")
def a_truce_costs_and_can_fail(t):
    def seek():
        t.act("Seek a truce")
        return "Japanese" in t.enemies(), t.ipcs(), offered(t, "Seek a truce")

    t.play_as("Russians")
    t.advance("politics")
    t.set_ipcs(10)
    t.expect(t.odds(seek), {(False, 7, 0): Fraction(1, 3), (True, 7, 0): Fraction(2, 3)})
    t.set_relationship("Russians", "Japanese", "Neutral")
    t.expect(offered(t, "Seek a truce"), 0)


@scenario("terms")
def every_condition_counts(t):
    t.play_as("Japanese")
    t.advance("politics")
    t.set_owner("United Kingdom", "Germans")
    with_garrison = offered(t, "Change sides")
    t.clear("Manchuria")
    without = offered(t, "Change sides")
    t.set_owner("United Kingdom", "British")
    t.expect([with_garrison, without, offered(t, "Change sides")], [0, 1, 0])
    t.next_turn()
    t.advance("politics")
    log = t.act("Change sides")
    t.expect((t.enemies(), log.said("Change sides")), (["Germans", "Free_City"], True))


@scenario("flag")
def a_flag_opens_it(t):
    t.play_as("British")
    t.advance("politics")
    at_first = offered(t, "Stand aside")
    t.next_turn()
    t.advance("politics")
    t.expect([at_first, offered(t, "Stand aside")], [0, 1])


@scenario("plunder")
def the_treasury_burns(t):
    t.play_as("Germans", against="Russians")
    t.advance("combat move")
    t.clear("Russia", "Caucasus")
    t.set_owner("Caucasus", "Germans")
    t.put("Caucasus", "infantry")
    t.set_ipcs(0)
    t.move("infantry", "Caucasus", "Russia")
    t.advance("non-combat move")
    t.expect((t.owner("Russia"), t.ipcs(), t.ipcs("Russians")), ("Germans", 0, 0))


@scenario("puppet")
def a_power_with_no_turn_gives_back_what_it_was_given(t):
    def tanks():
        t.advance("end turn", power="Russians")
        t.end_step()
        return t.units("Gibraltar")["armour"], t.units("Gibraltar", "British")["armour"]

    t.put("Gibraltar", "armour", "British")
    t.expect([tanks(), tanks()], [(1, 0), (1, 1)])


@scenario("dear")
def the_price_follows_the_condition(t):
    def price():
        t.set_ipcs(10)
        t.act("War with Russians")
        return 10 - t.ipcs()

    t.play_as("Germans")
    t.advance("politics")
    at_first = t.imagine(price)
    t.set_owner("United Kingdom", "Germans")
    t.expect([at_first, price(), "Russians" in t.enemies("Italians")], [0, 7, True])


@scenario("late")
def the_button_goes(t):
    t.advance("politics", power="Germans")
    at_first = offered(t, "War With Americans")
    t.set_owner("United Kingdom", "Germans")
    t.expect([at_first, offered(t, "War With Americans")], [1, 0])


@scenario("box")
def only_a_ticked_box_asks(t):
    t.advance("politics", power="Germans")
    ticked = offered(t, "War With Chinese")
    t.set_property("Pact", False)
    t.expect([ticked, offered(t, "War With Chinese")], [0, 1])


@scenario("wider")
def italy_is_drawn_in(t):
    t.advance("politics", power="Germans")
    t.act("War with Russians")
    t.expect({"Germans", "Italians"} - {*t.enemies("Russians")}, set())
