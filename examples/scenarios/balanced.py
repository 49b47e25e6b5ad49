"""These ask nothing of how the game was built, so they can be played on the mod's own file too."""

from functools import partial

from houserules.proof import scenario

VICHY, SOUTH, TOULON = "Neutral_Axis", "Southern France", "93 Sea Zone"
MAGHREB = ("Morocco", "Algeria", "Tunisia")
FLEET = {"destroyer": 1, "cruiser": 1}


def give(t, power, *places):
    t.clear(*places)
    for place in places:
        t.set_owner(place, power)


def bonuses(t, power, *changes):
    """What the power's objectives pay as things stand, and then after each change in turn.

    A change is a function and its arguments.
    """

    def income():
        before = t.ipcs(power)
        t.advance("end turn", power=power)
        t.end_step()
        held = (place for place in t.game.owners if t.value(place) and t.owner(place) == power)
        return t.ipcs(power) - before - sum(map(t.value, held))

    t.advance("place", power=power)
    found = []
    for change, *arguments in changes:
        found.append(t.imagine(income))
        change(*arguments)
    return [*found, income()]


def war(t, power, enemy):
    return t.set_relationship, power, enemy, "War"


def peace(t, power, enemy):
    return t.set_relationship, power, enemy, "Neutrality"


def untick(t, box):
    return t.set_property, box, False


def has_marines(t):
    t.expect(t.price("marine", "Germans"), 5)


# Units


@scenario("BM-1")
def bombers_are_dear(t):
    t.expect([t.price("bomber", power) for power in ("Germans", "Americans")], [14, 14])


@scenario("BM-1")
def shipyards_make_them_no_cheaper(t):
    t.give_technology("Shipyards", "Germans")
    t.advance("purchase", power="Germans")
    t.expect(t.price("bomber", "Germans"), 14)


@scenario("BM-2")
def escorts_and_interceptors_hit_on_two(t):
    t.play_as("Germans")
    t.clear("Holland Belgium")
    t.put("Holland Belgium", {"bomber": 1, "fighter": 1})
    t.advance("combat move")
    t.bomb({"bomber": 1, "fighter": 1}, "Holland Belgium", "110 Sea Zone", "United Kingdom")
    air_battle = t.fight(intercept=True).volleys[:2]
    t.expect([volley.rolled_at for volley in air_battle], [(1, 2), (2, 2, 2)])


@scenario("BM-3")
def marines_fight_without_artillery(t):
    buyers = ("Germans", "Russians", "Japanese", "UK_Pacific", "ANZAC", "Chinese")
    t.expect([t.price("marine", power) for power in buyers], [5, 5, 5, 5, 5, None])
    t.play_as("Germans")
    t.clear("Western Germany", "France")
    t.put("Western Germany", {"marine": 1, "artillery": 1})
    t.put("France", "marine")
    t.advance("combat move")
    t.move({"marine": 1, "artillery": 1}, "Western Germany", "France")
    log = t.fight("France")
    t.expect((log.attack("marine"), log.defense("marine")), ([1], [2]))


@scenario("BM-3")
def india_hands_its_marines_to_britain(t):
    has_marines(t)
    t.play_as("UK_Pacific")
    t.advance("purchase")
    t.buy("marine")
    t.advance("place")
    t.place("India", "marine")
    t.next_turn("Italians")
    t.expect(t.units("India", "British")["marine"], 1)


def embark(t, ships):
    has_marines(t)
    t.play_as("Germans")
    t.clear("110 Sea Zone", "Holland Belgium", "Normandy Bordeaux")
    t.put("110 Sea Zone", ships)
    t.put("Holland Belgium", {"marine": 3, "infantry": 3, "armour": 2})
    t.put("Normandy Bordeaux", "infantry")
    t.advance("combat move")
    return lambda units: t.move(units, "Holland Belgium", "110 Sea Zone")


@scenario("BM-4")
def marines_storm_the_beach(t):
    load = embark(t, "transport")
    loads = [{"marine": 1, "armour": 1}, {"armour": 2}, {"marine": 3}]
    t.expect([t.allows(partial(load, each)) for each in loads], [True, False, False])
    load({"marine": 1, "infantry": 1})
    t.move({"marine": 1, "infantry": 1}, "110 Sea Zone", "Normandy Bordeaux")
    log = t.fight("Normandy Bordeaux")
    t.expect((log.attack("marine"), log.attack("infantry")), ([2], [1]))


@scenario("BM-5")
def a_warship_lands_one_marine_and_nothing_else(t):
    load = embark(t, {"cruiser": 1, "battleship": 1})
    t.expect([t.allows(partial(load, each)) for each in ("infantry", {"marine": 3})], [False] * 2)
    load({"marine": 2})
    t.move({"marine": 2}, "110 Sea Zone", "Normandy Bordeaux")
    t.expect(len(t.fight("Normandy Bordeaux").attack("marine")), 2)


@scenario("BM-6")
def paris_is_plundered_once(t):
    def plunder():
        give(t, "French", "France")
        t.put("Western Germany", "infantry")
        t.set_ipcs(20, "French")
        t.advance("combat move")
        before = t.ipcs()
        t.move("infantry", "Western Germany", "France")
        t.advance("non-combat move")
        return t.ipcs() - before, t.ipcs("French")

    t.play_as("Germans")
    first = plunder()
    t.next_turn()
    t.expect([first, plunder()], [(20, 0), (0, 0)])


# The objectives of the Axis. At peace with Russia, Germany starts with 10 from the base's own.


@scenario("BM-7")
def the_balkans(t):
    taken = give, t, "Italians", "Yugoslavia", "Greece"
    t.expect(bonuses(t, "Germans", taken, (give, t, "Germans", "Crete")), [10, 10, 12])


@scenario("BM-8")
def london_or_cairo_but_not_both(t):
    landed = [(t.put, place, "infantry", "Germans") for place in ("United Kingdom", "Egypt")]
    t.expect(bonuses(t, "Germans", *landed), [10, 15, 15])


@scenario("BM-9")
def the_perimeter(t):
    three = give, t, "Japanese", "Dutch New Guinea", "New Guinea", "Solomon Islands"
    t.expect(bonuses(t, "Japanese", three, (give, t, "Japanese", "New Britain")), [10, 10, 15])


@scenario("BM-10")
def japans_airfields(t):
    two = give, t, "Japanese", "Midway", "Guam"
    t.expect(bonuses(t, "Japanese", two, (give, t, "Germans", "Wake Island")), [10, 10, 15])


@scenario("BM-11")
def the_home_islands(t):
    lost, back = ((give, t, power, "Okinawa") for power in ("Americans", "Japanese"))
    box = untick(t, "Objective for Iwo Jima and Okinawa")
    found = bonuses(t, "Japanese", war(t, "Japanese", "Americans"), lost, back, box)
    t.expect(found, [10, 3, 0, 3, 0])


@scenario("BM-12")
def italys_convoy_lanes(t):
    two = give, t, "Italians", "Malta", "Cyprus"
    t.expect(bonuses(t, "Italians", two, (give, t, "Germans", "Crete")), [0, 0, 3])


# Russia


def ally_in_russia(t):
    t.set_relationship("Russians", "British", "Allied")
    t.put("Novosibirsk", "infantry", "British")


@scenario("BM-13")
def russia_fights_alone(t):
    t.expect(bonuses(t, "Russians", war(t, "Russians", "Italians"), (ally_in_russia, t)), [0, 3, 0])


@scenario("BM-14")
def only_the_mainland_pays(t):
    overseas = give, t, "Russians", "Iraq", "Libya", "Sicily", "Ethiopia"
    t.expect(bonuses(t, "Russians", overseas, (give, t, "Russians", "Finland")), [0, 0, 3])


def in_round_three(t):
    """With an ally in Russia, so that nothing but Lend-Lease pays."""
    ally_in_russia(t)
    for _ in range(2):
        t.advance("end turn", power="Russians")
        t.end_step()


@scenario("BM-15")
def three_lanes(t):
    in_round_three(t)
    changes = [
        war(t, "Russians", "Germans"),
        (give, t, "British", "Persia"),
        (t.put, "125 Sea Zone", "submarine", "Germans"),
        (give, t, "Japanese", "Amur"),
    ]
    t.expect(bonuses(t, "Russians", *changes), [0, 4, 6, 4, 2])


@scenario("BM-15")
def no_lane_is_open_in_round_two(t):
    t.set_relationship("Russians", "Germans", "War")
    t.advance("end turn", power="Russians")
    t.end_step()
    t.expect(bonuses(t, "Russians"), [3])


@scenario("BM-16")
def it_matters_who_strikes_first(t):
    def declares(power, enemy):
        t.advance("politics", power=power)
        t.act(f"War with {enemy}")
        t.expect("Japanese" in t.enemies("Russians"), True)
        return bonuses(t, "Russians", untick(t, "More Lend-Lease if Japan attacks"))

    in_round_three(t)
    t.set_relationship("Russians", "Germans", "War")
    by_russia = t.imagine(lambda: declares("Russians", "Japanese"))
    t.expect([by_russia, declares("Japanese", "Russians")], [[4, 4], [8, 4]])


@scenario("BM-17")
def berlin_pays_as_any_conquest(t):
    t.advance("place", power="Russians")
    give(t, "Russians", "Germany")
    t.expect(bonuses(t, "Russians"), [3])


@scenario("BM-18")
def russia_keeps_out_of_asia(t):
    def enters(*path):
        t.put(path[0], "infantry", "Russians")
        return t.allows(lambda: t.move("infantry", *path))

    t.play_as("Russians")
    t.set_relationship("Russians", "UK_Pacific", "Allied")
    give(t, "UK_Pacific", "Eastern Persia")
    t.advance("non-combat move")
    at_peace = enters("West India", "India"), enters("Eastern Persia", "West India")
    t.put("5 Sea Zone", "destroyer")
    t.move("destroyer", "5 Sea Zone", "6 Sea Zone")
    t.set_relationship("Russians", "Japanese", "War")
    t.next_turn()
    t.advance("non-combat move")
    t.expect((at_peace, enters("West India", "India")), ((False, True), True))


# The USA. At war it starts with 25 from the base's own objectives.


@scenario("BM-19")
def americas_airfields(t):
    changes = war(t, "Americans", "Germans"), war(t, "Americans", "Japanese")
    t.expect(bonuses(t, "Americans", *changes, (give, t, "Japanese", "Guam")), [0, 25, 30, 25])


@scenario("BM-20")
def forward_bases(t):
    t.set_relationship("Americans", "ANZAC", "Allied")
    three = give, t, "Americans", "Marshall Islands", "Caroline Islands", "Marianas"
    changes = three, (give, t, "ANZAC", "Paulau Island"), untick(t, "Objective for the Carolines")
    t.expect(bonuses(t, "Americans", *changes), [0, 0, 5, 0])


@scenario("BM-21")
def a_beachhead_in_europe(t):
    t.set_relationship("Americans", "French", "Allied")
    ashore = t.put, "Normandy Bordeaux", "infantry", "Americans"
    changes = war(t, "Americans", "Germans"), ashore, (give, t, "Germans", SOUTH)
    t.expect(bonuses(t, "Americans", *changes), [0, 25, 30, 25])


@scenario("BM-22")
def a_beachhead_in_africa(t):
    t.set_relationship("Americans", "French", "Allied")
    t.put("Morocco", "infantry", "Americans")
    lost, back = ((give, t, power, "Tunisia") for power in ("Italians", "French"))
    changes = war(t, "Americans", "Germans"), lost, back, untick(t, "Objective for North Africa")
    t.expect(bonuses(t, "Americans", *changes), [0, 30, 25, 30, 25])


@scenario("BM-3")
def a_marine_in_paris_counts_as_a_land_unit(t):
    has_marines(t)
    t.set_relationship("Americans", "Germans", "War")
    t.expect(bonuses(t, "Americans", (t.put, "France", "marine", "Americans")), [25, 30])


# China


@scenario("BM-23")
def the_burma_road(t):
    t.expect(bonuses(t, "Chinese", (give, t, "Japanese", "Yunnan")), [3, 0])


@scenario("BM-24")
def guerrillas_rise_where_no_garrison_is(t):
    provinces = "Chahar", "Anhwe", "Hunan", "Kiangsi"
    give(t, "Japanese", *provinces)
    t.put("Anhwe", "infantry")
    t.put("Hunan", "aaGun")
    t.advance("combat move", power="Chinese")
    t.expect([t.units(each, "Chinese")["infantry"] for each in provinces], [1, 0, 1, 0])
    t.advance("non-combat move", power="Chinese")
    t.expect(t.owner("Chahar"), "Chinese")


@scenario("BM-24")
def guerrillas_are_a_tick_box(t):
    def rising(ticked):
        t.set_property("Guerrillas in China", ticked)
        t.advance("combat move", power="Chinese")
        return t.units("Chahar")

    give(t, "Japanese", "Chahar")
    t.expect([t.imagine(lambda: rising(False)), rising(True)], [{}, {"infantry": 1}])


# The Commonwealth. Britain starts with 3 for its own land and 3 for the convoy lanes.


@scenario("BM-25")
def britains_own_land(t):
    t.expect(bonuses(t, "British", (give, t, "Italians", "Kenya")), [6, 3])


@scenario("BM-26")
def kwangtung_and_malaya(t):
    t.put("75 Sea Zone", "submarine", "Germans")
    changes = war(t, "UK_Pacific", "Japanese"), (give, t, "Japanese", "Kwangtung")
    t.expect(bonuses(t, "UK_Pacific", *changes), [0, 3, 0])


def anzac_at_war(t):
    t.set_relationship("ANZAC", "Japanese", "War")
    give(t, "Japanese", "Fiji", "Malaya")


@scenario("BM-27")
def the_islands_north_of_australia(t):
    anzac_at_war(t)
    t.expect(bonuses(t, "ANZAC", (give, t, "ANZAC", "Dutch New Guinea")), [0, 3])


@scenario("BM-28")
def australia_and_malaya(t):
    anzac_at_war(t)
    t.expect(bonuses(t, "ANZAC", (give, t, "UK_Pacific", "Malaya")), [0, 3])


@scenario("BM-29")
def the_soft_underbelly(t):
    taken = give, t, "Americans", "Sicily", "Sardinia"
    t.clear("Greece")
    t.set_owner("Greece", "Germans")
    ashore = t.put, "Sicily", "infantry", "Americans"
    t.set_relationship("British", "Americans", "Allied")
    box = untick(t, "Objective for Southern Europe")
    t.expect(bonuses(t, "British", taken, ashore, box), [6, 6, 9, 6])


@scenario("BM-30")
def the_atlantic_is_clear(t):
    sunk = t.clear, *(f"{n} Sea Zone" for n in (103, 108, 117, 118, 124))
    north, south = ((t.put, f"{n} Sea Zone", "submarine", "Italians") for n in (125, 68))
    t.expect(bonuses(t, "British", sunk, north, south), [6, 9, 9, 6])


@scenario("BM-31")
def britains_convoy_lanes(t):
    t.set_owner("Crete", "Italians")
    t.expect(bonuses(t, "British", (t.set_owner, "Crete", "Neutral_Allies")), [3, 6])


@scenario("BM-32")
def the_indian_ocean_is_clear(t):
    give(t, "Japanese", "Kwangtung")
    changes = [
        war(t, "UK_Pacific", "Japanese"),
        (give, t, "Italians", "Egypt"),
        (t.put, "81 Sea Zone", "submarine", "Italians"),
    ]
    t.expect(bonuses(t, "UK_Pacific", *changes), [0, 3, 3, 0])


@scenario("BM-33")
def the_supply_line(t):
    anzac_at_war(t)
    found = bonuses(t, "ANZAC", (give, t, "British", "Fiji"), peace(t, "ANZAC", "Japanese"))
    t.expect(found, [0, 3, 0])


# Vichy


def france_falls(t):
    """Plays on to France's combat move."""
    give(t, "Germans", "France", "Normandy Bordeaux")
    t.advance("combat move", power="French")


def walk_in(t, power, start, place, step="non-combat move"):
    t.play_as(power)
    t.advance(step)
    t.put(start, "infantry", power)
    t.move("infantry", start, place)


@scenario("BM-34")
def the_south_turns_vichy(t):
    france_falls(t)
    troops = {"infantry": 1, "artillery": 1, "factory_minor": 1, "harbour": 1}
    t.expect((t.owner(SOUTH), t.units(SOUTH, VICHY), t.units(SOUTH, "French")), (VICHY, troops, {}))


@scenario("BM-34")
def it_waits_for_normandy(t):
    give(t, "Germans", "France")
    t.advance("end turn", power="French")
    before = t.owner(SOUTH)
    france_falls(t)
    t.expect([before, t.owner(SOUTH)], ["French", VICHY])


@scenario("BM-34")
def vichy_is_a_tick_box(t):
    def owners(ticked):
        t.set_property("Vichy France", ticked)
        france_falls(t)
        return {t.owner(SOUTH), t.owner("Tunisia")}

    t.expect([t.imagine(lambda: owners(False)), owners(True)], [{"French"}, {VICHY}])


@scenario("BM-34")
def a_second_gun_turns_too(t):
    t.put(SOUTH, "artillery")
    france_falls(t)
    t.expect(t.units(SOUTH, VICHY)["artillery"], 2)


@scenario("BM-35")
def the_british_hold_the_south(t):
    t.put(SOUTH, "infantry", "British")
    france_falls(t)
    t.expect([t.owner(SOUTH), t.owner("Tunisia")], ["French"] * 2)


@scenario("BM-36")
def the_south_was_once_occupied(t):
    give(t, "Germans", SOUTH)
    t.advance("place", power="Germans")
    give(t, "French", SOUTH)
    france_falls(t)
    t.expect([t.owner(SOUTH), t.owner("Tunisia")], ["French"] * 2)


@scenario("BM-37")
def the_colonies_follow(t):
    t.put("Syria", "infantry", "British")
    t.put("Algeria", "fighter", "British")
    france_falls(t)
    turned = {place for place in t.game.owners if t.game.owners[place] == "French"}
    free = {place for place in turned if t.owner(place) == "French"}
    t.expect(free, {"Syria", "French Equatorial Africa", "New Hebrides"})
    t.expect([t.units(place, VICHY) for place in MAGHREB], [{"infantry": 1}] * 3)


@scenario("BM-37")
def a_colony_with_a_guest_stays_free_for_good(t):
    t.put("Syria", "infantry", "British")
    france_falls(t)
    t.remove("Syria", "infantry", "British")
    t.end_step()
    t.advance("combat move", power="French")
    t.expect([t.owner("Syria"), t.owner("Tunisia")], ["French", VICHY])


@scenario("BM-38")
def the_fleet_follows(t):
    france_falls(t)
    t.expect((t.units(TOULON, VICHY), t.units(TOULON, "French")), (FLEET, {}))


@scenario("BM-39")
def italy_takes_over_tunisia(t):
    t.put("Tunisia", {"artillery": 1, "airfield": 1})
    france_falls(t)
    walk_in(t, "Italians", "Libya", "Tunisia")
    found = t.owner("Tunisia"), t.units("Tunisia", "Italians")
    t.expect(found, ("Italians", {"infantry": 2, "artillery": 1, "airfield": 1}))


def germany_occupies_the_south(t):
    france_falls(t)
    walk_in(t, "Germans", "France", SOUTH)
    t.advance("place")


@scenario("BM-40")
def the_fleet_and_the_army_go(t):
    germany_occupies_the_south(t)
    left = t.units(owner=VICHY)
    found = [t.units(place, VICHY)["infantry"] for place in (SOUTH, *MAGHREB, "Syria", "Finland")]
    t.expect((left["cruiser"], left["destroyer"], found), (0, 0, [0, 0, 0, 0, 0, 4]))


@scenario("BM-40")
def no_colony_keeps_its_troops(t):
    colonies = "French Central Africa", "French Guiana", "French Indo China"
    for place in colonies:
        t.put(place, "infantry")
    germany_occupies_the_south(t)
    t.expect([t.units(place) for place in colonies], [{}] * 3)


@scenario("BM-41")
def the_factory_changes_hands(t):
    germany_occupies_the_south(t)
    before = t.units(SOUTH, "Germans")
    t.advance("end turn")
    works = {"infantry": 1, "factory_minor": 1, "harbour": 1}
    t.expect([before, t.units(SOUTH, "Germans"), t.units(SOUTH)], [{"infantry": 1}, works, works])


@scenario("BM-41")
def japan_takes_the_factory_at_once(t):
    france_falls(t)
    give(t, "Japanese", "Normandy Bordeaux")
    walk_in(t, "Japanese", "Normandy Bordeaux", SOUTH)
    t.advance("end turn")
    t.expect((t.units(SOUTH, "Japanese")["harbour"], t.units(SOUTH, VICHY)), (1, {}))


@scenario("BM-42")
def the_british_take_the_south(t):
    france_falls(t)
    t.remove(SOUTH, {"infantry": 1, "artillery": 1})
    give(t, "British", "Normandy Bordeaux")
    walk_in(t, "British", "Normandy Bordeaux", SOUTH, "combat move")
    before = t.units(TOULON)
    t.advance("non-combat move")
    t.expect([t.owner(SOUTH), before, t.units(TOULON)], ["British", FLEET, {}])


@scenario("BM-43")
def the_free_french_march_south(t):
    france_falls(t)
    t.end_step()
    give(t, "British", "Normandy Bordeaux")
    walk_in(t, "French", "Normandy Bordeaux", SOUTH, "combat move")
    log = t.fight()
    found = t.owner(SOUTH), t.units(SOUTH, "French")["infantry"], t.units(TOULON, "French")
    t.expect((log.rounds, *found, t.owner("Tunisia")), (0, "French", 2, FLEET, VICHY))


def britain_frees_paris(t):
    t.next_turn("British")
    give(t, "British", "Normandy Bordeaux")
    walk_in(t, "British", "Normandy Bordeaux", "France", "combat move")
    t.advance("non-combat move")


@scenario("BM-44")
def paris_is_liberated(t):
    france_falls(t)
    britain_frees_paris(t)
    owners = {t.owner(place) for place in ("France", SOUTH, *MAGHREB, "French Guiana")}
    found = owners, t.units(TOULON, "French"), t.units("Tunisia", "French")
    t.expect(found, ({"French"}, FLEET, {"infantry": 1}))
    t.expect([t.units(place, VICHY) for place in (SOUTH, TOULON)], [{}, {}])


@scenario("BM-44")
def there_is_no_second_armistice(t):
    france_falls(t)
    britain_frees_paris(t)
    france_falls(t)
    t.expect([t.owner(SOUTH), t.owner("Tunisia")], ["French"] * 2)


@scenario("BM-44")
def vichy_ends_at_a_second_liberation_too(t):
    give(t, "Germans", "France")
    britain_frees_paris(t)
    t.advance("end turn", power="French")
    france_falls(t)
    before = t.owner(SOUTH)
    britain_frees_paris(t)
    t.expect([before, t.owner(SOUTH)], [VICHY, "French"])


@scenario("BM-45")
def vichy_africa_is_not_italys(t):
    give(t, "Italians", "Alexandria", "Morocco", "Algeria")
    changes = [(give, t, power, "Tunisia") for power in (VICHY, "Germans")]
    t.expect(bonuses(t, "Italians", *changes), [0, 0, 5])
