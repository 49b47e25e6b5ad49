from houserules.proof import HIT, Attack, fight_out, scenario


@scenario("N-1")
def one_tank_for_each_gun_there_and_then(t):
    def tanks(home, target, **dice):
        def play():
            force = {"artillery": 1, "armour": 2}
            t.clear(home, target)
            t.set_owner(home, t.power)
            t.set_owner(target, t.enemy)
            t.put(home, force)
            t.put(target, "infantry")
            t.advance("combat move")
            t.move(force, home, target)
            log = t.fight(target, rounds=2, casualties=["artillery"], **dice)
            return log.attack("armour", round=2)

        return t.imagine(play)

    t.expect(tanks("Archangel", "West Russia"), [3, 3])
    t.advance("end turn")
    t.next_turn()
    t.expect(tanks("Archangel", "West Russia"), [3, 4])
    t.expect(tanks("Archangel", "West Russia", defender={1: HIT}), [3, 3])
    t.expect(tanks("Karelia S.S.R.", "Belorussia"), [3, 3])
    t.play_as("Germans", against="Russians")
    t.expect(tanks("Belorussia", "West Russia"), [3, 3])


@scenario("N-2")
def each_power_has_its_own_support(t):
    seen = []
    for power in ("Russians", "Germans", "British", "Japanese"):
        t.play_as(power, against="Germans" if power in ("Russians", "British") else "British")
        (log,) = fight_out(t, Attack(overland=["artillery", "infantry", "infantry"]), rounds=1)
        seen.append(log.attack("infantry"))
    t.expect(seen, [[1, 2], [2, 2], [1, 1], [1, 2]])


def attacks(t, power, home, target):
    t.put(home, "infantry", power)
    t.advance("combat move", power=power)
    return t.allows(lambda: t.move("infantry", home, target))


@scenario("N-3")
def russia_may_attack_germany_but_not_japan(t):
    t.expect(attacks(t, "Russians", "Buryatia S.S.R.", "Manchuria"), False)
    t.expect(t.allows(lambda: t.move("infantry", "Russia", "West Russia")), True)


@scenario("N-4")
def the_war_ends_in_round_two(t):
    t.clear("Norway")
    t.set_owner("Norway", "Americans")
    t.set_owner("Karelia S.S.R.", "Germans")
    t.clear("Karelia S.S.R.")
    seen = []
    for _ in range(2):
        seen.append(attacks(t, "Germans", "Karelia S.S.R.", "Norway"))
        t.advance("end turn", power="Germans")
    t.expect(seen, [True, False])


@scenario("N-5")
def two_fighters_come_from_a_factory_next_door(t):
    def defenders(home):
        def play():
            t.clear("Germany", "Southern Europe", "Eastern Europe", "5 Sea Zone", "6 Sea Zone")
            t.put(home, {"fighter": 3, "bomber": 1})
            t.put("Germany", "factory")
            t.put("Southern Europe", "factory")
            t.put("5 Sea Zone", "destroyer", "Germans")
            t.put("6 Sea Zone", "destroyer", "Russians")
            t.advance("combat move")
            t.move("destroyer", "6 Sea Zone", "5 Sea Zone")
            log = t.fight("5 Sea Zone", scramble=True)
            return log.defense("fighter") + log.defense("bomber")

        return t.imagine(play)

    too_far, no_base = "Southern Europe", "Eastern Europe"
    t.expect([defenders(home) for home in ("Germany", too_far, no_base)], [[4, 4], [], []])
