from houserules.proof import scenario


def attack(t, units, start, target):
    t.put(start, units, t.power)
    t.advance("combat move")
    t.move(units, start, target)
    return t.fight(target)


@scenario("EXILE")
def a_power_without_its_capital_keeps_its_money(t):
    t.clear("Germany")
    attack(t, "infantry", "Russia", "Germany")
    t.expect((t.owner("Germany"), t.ipcs("Germans")), ("Russians", 30))


@scenario("STACK")
def a_third_tank_cannot_come(t):
    t.put("Russia", {"armour": 2})
    t.put("Karelia", "armour")
    t.advance("non-combat move")
    moves = [t.allows(lambda n=n: t.move({"armour": n}, "Russia", "Karelia")) for n in (1, 2)]
    t.expect(moves, [True, False])


@scenario("FLAK")
def german_guns_hit_on_two(t):
    t.put("Norway", "aaGun")
    t.expect(attack(t, {"fighter": 1, "infantry": 1}, "Karelia", "Norway").anti_aircraft(), [2])


@scenario("PACK")
def it_takes_three_guns(t):
    def fire(guns):
        return attack(t, {"artillery": guns}, "Karelia", "Norway").attack("artillery")

    t.expect([t.imagine(lambda n=n: fire(n)) for n in (2, 3)], [[2, 2], [3, 3, 3]])


@scenario("RUSH")
def tanks_open_harder_only_in_norway(t):
    def fire(target):
        return attack(t, "armour", "Karelia", target).attack("armour")

    t.expect([t.imagine(lambda p=p: fire(p)) for p in ("Norway", "Germany")], [[4], [3]])


@scenario("OPEN")
def germans_may_enter_america(t):
    t.play_as("Germans", against="Americans")
    t.clear("Russia")
    t.set_owner("Russia", "Germans")
    attack(t, "infantry", "Russia", "America")
    t.expect(t.owner("America"), "Germans")


@scenario("JOIN")
def a_garrison_that_does_not_fight_changes_sides(t):
    t.play_as("Germans", against="Russians")
    attack(t, "armour", "Germany", "Karelia")
    t.expect(t.units("Karelia", "Germans")["infantry"], 3)
