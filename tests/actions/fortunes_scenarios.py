from fractions import Fraction

from houserules.proof import scenario


@scenario("F-1")
def every_face_of_every_roll_gives_the_odds_of_the_table(t):
    t.advance("beforePurchase")
    t.set_ipcs(10)

    def sell():
        t.act("Sell war bonds")
        return t.ipcs(), t.in_hand()["infantry"]

    in_24 = {(5, 0): 3, (8, 0): 6, (12, 0): 9, (8, 2): 3, (15, 0): 2, (17, 0): 1}
    t.expect(t.odds(sell), {outcome: Fraction(n, 24) for outcome, n in in_24.items()})


@scenario("F-1")
def once_a_turn_for_each_power(t):
    for power in (t.power, t.enemy, t.power):
        t.advance("beforePurchase", power=power)
        t.expect(t.act("Sell war bonds").said(f"War bonds of {power}, a roll of 8"), True)
        t.expect(t.actions(), [])


@scenario("F-2")
def twice_a_turn_over_all_places(t):
    own, other = t.find.capital(), t.find.capital("enemy")
    t.set_owner(other, t.power)
    for _ in range(2):
        t.advance("afterPlacement")
        t.expect(len(t.actions()), 2)
        t.act(own)
        t.act(other)
        t.expect(t.actions(), [])
        t.end_step()
    t.expect([t.units(city, t.power) for city in (own, other)], [{"infantry": 2}] * 2)


@scenario("F-3")
def only_a_capture_counts_and_only_the_first(t):
    city = t.find.capital("enemy")
    home = t.find.beside(city)
    t.put(home, {"infantry": 2})
    tanks = []
    for attacks in (False, True, True):
        t.set_owner(city, t.enemy)
        t.clear(city)
        t.advance("combat move")
        if attacks:
            t.move("infantry", home, city)
        t.advance("place")
        tanks.append(t.units(city, t.power)["armour"])
    t.expect(tanks, [0, 1, 0])
    t.expect(t.log.said(f"{t.power} seize the arsenal of {city} &lt;now&gt; &amp;"), True)


@scenario("F-4")
def the_holder_pays_and_loses_two_different_units(t):
    t.clear("Germany")
    t.set_owner("Germany", "Japanese")
    t.put("Germany", {"fighter": 3, "armour": 2})
    t.put("Germany", "infantry", "Germans")
    before = t.ipcs("Germans"), t.ipcs("Japanese")
    t.advance("place")
    t.expect(t.units("Germany"), {"fighter": 3, "armour": 1})
    t.expect((t.ipcs("Germans"), t.ipcs("Japanese") + 5), before)


@scenario("F-4")
def the_reminder_of_another_clause_shows_only_when_it_is_due(t):
    t.expect(t.advance("place").said("pay for fuel"), False)
    t.put(t.find.capital("enemy"), {"armour": 9})
    due = t.advance("place", power=t.enemy).said(f"{t.enemy}: pay for fuel")
    t.expect(due, True, control=t.advance("place").said("pay for fuel"))
