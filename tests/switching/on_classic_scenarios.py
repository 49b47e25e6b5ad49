from houserules.proof import HIT, Attack, fight_out, scenario
from tests.edits.measures import income


def next_round(t):
    t.advance("end turn")
    t.next_turn()


@scenario("S-1")
def the_last_value_that_holds_counts(t):
    seen = []
    for _ in range(3):
        seen += fight_out(t, Attack(overland=["fighter"]), rounds=1)[0].attack("fighter")
        next_round(t)
    t.expect(seen, [3, 4, 5])


@scenario("S-2")
def it_follows_the_holder_and_replaces_a_standing_value(t):
    def defence(holder):
        t.set_owner("Anglo Sudan Egypt", holder)
        (log,) = fight_out(t, Attack(overland=["infantry"], defenders=["bomber"]), rounds=1)
        next_round(t)
        return log.defense("bomber")

    t.play_as("Russians", against="Germans")
    t.expect([defence(each) for each in ("Japanese", "Germans", "British")], [[2], [3], [2]])


@scenario("S-3")
def prices_follow_the_holder_and_are_put_back(t):
    def prices(power):
        t.advance("purchase", power=power)
        return t.price("armour", power), t.price("bomber", power)

    t.expect([prices(p) for p in ("Germans", "British", "Japanese")], [(4, 15), (3, None), (5, 15)])
    t.set_owner("Anglo Sudan Egypt", "Germans")
    t.expect([prices(p) for p in ("Germans", "British")], [(3, None), (5, 15)])


@scenario("S-4")
def only_those_with_the_technology_can_buy_it(t):
    t.give_technology("jetPower", "Germans")
    prices = []
    for power in ("Russians", "Germans", "British"):
        t.advance("purchase", power=power)
        prices.append(t.price("jet", power))
    t.expect(prices, [None, 12, None])


@scenario("S-5")
def it_hits_only_enemies_and_runs_out_after_a_saved_game(t):
    def drives(power):
        t.play_as(power)
        t.advance("non-combat move")

        def drive():
            path = t.find.chain(3)
            t.put(path[0], "armour")
            t.move("armour", *path)

        return t.allows(drive)

    t.advance("beforePurchase", power="Russians")
    t.act("Mud")
    t.save_and_reload()
    seen = [drives(power) for _ in range(3) for power in ("Germans", "British")]
    t.expect(seen, [False, True, False, True, True, True])


@scenario("S-6")
def only_where_the_condition_holds(t):
    home, works, field = "Karelia S.S.R.", "Ukraine S.S.R.", "East Europe"
    t.clear(works, field)
    t.put(works, {"factory": 1, "infantry": 1})
    t.put(field, "infantry")
    t.advance("combat move")
    for target in (works, field):
        t.move("infantry", home, target)
    there = t.imagine(lambda: t.fight(works).defense("infantry"))
    t.expect((there, t.fight(field).defense("infantry")), ([3], [2]))


@scenario("S-7")
def an_event_at_the_same_moment_is_seen_at_once(t):
    prices = []
    for _ in range(3):
        t.advance("purchase")
        prices.append(t.price("transport"))
        next_round(t)
    t.expect(prices, [8, 2, 8])


@scenario("S-8")
def the_set_up_changes_once_and_only_if_ticked(t):
    def start():
        t.advance("purchase", power="Germans")
        return (
            t.units("Libya")["infantry"],
            dict(t.units("Algeria")),
            t.units("Turkey")["infantry"],
            t.ipcs("Japanese"),
            t.owner("Sweden"),
            t.units(owner="Japanese")["submarine"],
            t.units(owner="Japanese")["battleship"],
        )

    t.expect(t.imagine(start), (1, {"infantry": 1}, 0, 25, None, 1, 2))
    t.set_property("Bid", True)
    t.expect(start(), (3, {"armour": 1}, 3, 40, "Germans", 0, 3))
    t.play_as("Germans")
    home, sea = t.find.path("sea", "sea")
    t.put(home, "submarine", "Germans")
    t.put(sea, "transport", t.enemy)
    t.advance("combat move")
    t.move("submarine", home, sea)
    t.expect(t.fight(sea).attack("submarine"), [3])
    next_round(t)
    t.expect(t.units("Libya")["infantry"], 3)


@scenario("S-9")
def the_board_is_as_it_was_with_the_box_unticked(t):
    def board():
        t.set_owner("Persia", "Russians")
        earned = income(t, "Russians")
        t.play_as("Germans")
        t.clear("East Mediteranean Sea Zone", "Red Sea Zone")
        t.put("East Mediteranean Sea Zone", "battleship", "Germans")
        t.advance("non-combat move")
        sails = t.allows(lambda: t.move("battleship", "East Mediteranean Sea Zone", "Red Sea Zone"))
        return earned, sails, t.allows(lambda: t.move("armour", "Libya", "Algeria"))

    t.expect(t.imagine(board), (24 + 5, True, False))
    t.set_property("Desert", False)
    t.expect(board(), (24 + 1, False, True))


@scenario("S-10")
def a_support_and_a_value_that_the_engine_resets(t):
    def battle():
        home, sea = t.find.path("sea", "sea")
        t.put(home, {"carrier": 1, "battleship": 1}, t.power)
        t.put(sea, "battleship", t.enemy)
        t.advance("combat move")
        t.move({"carrier": 1, "battleship": 1}, home, sea)
        log = t.fight(sea, attacker=[HIT, 6])
        return log.attack("battleship"), t.units(sea, t.enemy)["battleship"]

    def later_and_unticked():
        t.set_property("Armour", False)
        next_round(t)
        return battle()

    t.expect((t.imagine(battle), later_and_unticked()), (([4], 1), ([5], 0)))
