from houserules.proof import Attack, Log, fight_out, launch, scenario


def attack(fight, unit):
    return [fight.attack(unit, 1), fight.attack(unit, 2)]


def defense(fight, unit):
    return [fight.defense(unit, 1), fight.defense(unit, 2)]


def both_sides(t, **attack):
    """The same attack by the Russians, and then on them."""
    (first,) = fight_out(t, Attack(**attack))
    t.play_as(t.enemy, against=t.power)
    return first, *fight_out(t, Attack(**attack))


def defence_of_conquests(t, unit, *attacks):
    won = launch(t, *attacks)
    bases = [t.find.beside(target, "enemy") for target in won]
    t.fight(then="win")
    t.play_as(t.enemy, against=t.power)
    t.advance("combat move")
    for base, target in zip(bases, won, strict=True):
        t.put(base, "infantry")
        t.move("infantry", base, target)
    volleys = t.fight().volleys
    return [Log(v for v in volleys if v.territory == target).defense(unit) for target in won]


@scenario("UNITS")
def they_are_for_sale(t):
    t.expect(t.price("ranger"), 4)


@scenario("POWERS")
def only_russian_tanks_are_better(t):
    russian, german = both_sides(t, overland=["armour"], defenders=["armour"])
    t.expect([russian.attack("armour"), russian.defense("armour")], [[4], [2]])
    t.expect([german.attack("armour"), german.defense("armour")], [[3], [4]])


@scenario("OPENING")
def the_first_round_differs_on_both_sides(t):
    (fight,) = fight_out(t, Attack(overland=["ranger"], defenders=["ranger"]))
    t.expect([attack(fight, "ranger"), defense(fight, "ranger")], [[[3], [1]], [[1], [2]]])


@scenario("AT-SEA")
def ships_have_a_first_round_too(t):
    home, target = t.find.path("sea", "sea")
    t.put(home, "battleship")
    t.put(target, "battleship", t.enemy)
    t.advance("combat move")
    t.move("battleship", home, target)
    t.expect(attack(t.fight(target, rounds=2), "battleship"), [[2], [4]])


@scenario("SUPPORT")
def an_officer_lifts_two(t):
    troops = ["officer", "guard", "guard", "guard"]
    (fight,) = fight_out(t, Attack(overland=troops, defenders=troops))
    t.expect([fight.attack("guard"), fight.defense("guard")], [[1, 2, 2], [2, 4, 4]])


@scenario("ASHORE")
def only_russians_land_harder(t):
    russian, german = both_sides(t, landed=["raider"], overland=["raider"])
    t.expect([attack(russian, "raider"), german.attack("raider")], [[[1, 3], [1, 3]], [1, 1]])


@scenario("COVER")
def fighters_cover_a_landing_in_every_round(t):
    landing, overland = fight_out(
        t,
        Attack(landed=["infantry"], overland=["fighter"]),
        Attack(overland=["infantry", "fighter"], coastal=True),
    )
    t.expect([attack(landing, "fighter"), overland.attack("fighter")], [[[4], [4]], [3]])


@scenario("SURPRISE")
def a_drop_surprises_for_one_round(t):
    (fight,) = fight_out(t, Attack(dropped=["jumper"], overland=["jumper"]))
    later = [1, 3] if "every-round" in t.clause.encodings else [1, 1]
    t.expect(attack(fight, "jumper"), [[1, 3], later])


@scenario("VICTORY")
def any_victory_counts(t):
    t.expect(defence_of_conquests(t, "veteran", Attack(overland=["veteran"])), [[3]])


@scenario("BEACHHEAD")
def only_a_landing_makes_a_beachhead(t):
    attacks = Attack(landed=["raider"]), Attack(overland=["raider"], coastal=True)
    t.expect(defence_of_conquests(t, "raider", *attacks), [[4], [2]])


@scenario("UNAIDED")
def guns_lift_only_the_infantry_that_walked(t):
    (fight,) = fight_out(t, Attack(landed=["infantry"], overland=["infantry", *["artillery"] * 2]))
    t.expect(attack(fight, "infantry"), [[1, 2], [1, 2]])


@scenario("SILENT")
def guns_hold_their_fire_over_a_drop(t):
    troops = ["infantry", "artillery"]
    fights = fight_out(t, Attack(dropped=["jumper"], overland=troops), Attack(overland=troops))
    t.expect([attack(fight, "infantry") for fight in fights], [[[1], [1]], [[2], [2]]])


@scenario("SEASICK")
def only_the_officer_who_walked_leads(t):
    (fight,) = fight_out(t, Attack(landed=["officer"], overland=["officer", *["guard"] * 3]))
    t.expect(attack(fight, "guard"), [[1, 2, 2], [1, 2, 2]])
