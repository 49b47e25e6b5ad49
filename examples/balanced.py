"""Balanced Mod 4.1 for Global 1940: every rule that the mod's game file enforces.

The mod is the work of Adam514, Regularkid and the rest of its Mod Squad, on the game by Bung and
Veqryn. The rules are theirs and the wording is ours. docs/balanced.md says where the two differ.
"""

from houserules import rules as r

VICHY, SOUTH, TOULON = "Neutral_Axis", "Southern France", "93 Sea Zone"
MAGHREB = ["Morocco", "Algeria", "Tunisia"]
COLONIES = [*MAGHREB, "Syria", "French Indo China", "French Madagascar", "French Guiana"]
COLONIES += ["French West Africa", "French Central Africa"]
FRIENDS_OF_FRANCE = ["British", "Americans", "Russians", "ANZAC"]
TROOPS = ["infantry", "artillery", "fighter"]
WORKS = ["factory_minor", "harbour"]
FLEET = ["destroyer", "cruiser"]
AIRFIELDS = ["Midway", "Wake Island", "Guam"]
CONVOY_ISLANDS = ["Malta", "Crete", "Cyprus"]
LANES = {"Archangel": 125, "Persia": 80, "Amur": 5}
CAPITALS = {
    "Allies": {"Germans": "Germany", "Italians": "Southern Italy", "Japanese": "Japan"},
    "Axis": {
        "French": "France",
        "British": "United Kingdom",
        "UK_Pacific": "India",
        "Russians": "Russia",
        "ANZAC": "New South Wales",
        "Americans": "Eastern United States",
    },
}


def zones(*spans):
    return [f"{n} Sea Zone" for first, last in spans for n in range(first, last + 1)]


def pays(bonus, power, places=None, *only, at_least=None):
    """An objective for which the land of allies counts."""
    return r.Objective(power, places, bonus=bonus, with_allies=True, only=only, at_least=at_least)


def troops_in(places, whose="own"):
    return r.Present(r.LAND_UNITS, whose=whose, where=places)


def no_submarines(*spans):
    return r.Absent(r.SUBMARINE, whose="enemy", where=zones(*spans))


def units():
    marine = r.LandUnit("marine", cost=5, attack=1, defense=2, icon="anchor")
    yield r.Clause("BM-1", "Strategic bombers cost 14.", r.SetPrice("bomber", 14))
    yield r.Clause(
        "BM-2",
        "In the air battle of a bombing raid, fighters hit on 2 on either side.",
        r.Abilities("fighter", air_attack=2, air_defense=2),
    )
    yield r.Clause(
        "BM-3",
        "All but China can buy marines: cost 5, attack 1, defence 2, no help from artillery.",
        r.AddUnit(marine, to_buyers_of="transport"),
    )
    yield r.Clause(
        "BM-4",
        "A marine that lands from the sea attacks at 2.",
        r.Abilities(marine, landing_bonus=1),
    )
    yield r.Clause(
        "BM-5",
        "A cruiser or a battleship can carry one marine.",
        r.Carry(marine, by=["cruiser", "battleship"]),
    )


def capitals():
    def once(captors, power, capital):
        sacked = r.Flag(f"{capital} has been sacked")
        fall = r.HeldBy(captors, capital) & ~sacked
        return [
            r.Event(f"{capital} falls", sacked.set(), at=r.Moment.AFTER_BATTLE, only=fall),
            r.While(sacked, r.NoPlunder(power)),
        ]

    yield r.Clause(
        "BM-6",
        "A capital yields plunder only once. When it falls again, its treasury is simply lost.",
        [once(captors, *each) for captors, theirs in CAPITALS.items() for each in theirs.items()],
    )


def axis_objectives():
    balkans = ["Romania", "Yugoslavia", "Albania", "Bulgaria", "Greece", "Crete"]
    yield r.Clause(
        "BM-7",
        "Germany gets 2 while its side, pro-Axis neutrals included, has the Balkans: Romania, "
        "Yugoslavia, Albania, Bulgaria, Greece and Crete.",
        pays(2, "Germans", balkans),
    )
    yield r.Clause(
        "BM-8",
        "Germany's 5 for a land unit in Egypt can be earned in the United Kingdom instead.",
        r.RemoveObjective("Germans", "Presence in Egypt"),
        pays(5, "Germans", None, troops_in(["Egypt", "United Kingdom"])),
    )
    yield r.Clause(
        "BM-9",
        "Japan's perimeter is Dutch New Guinea, New Guinea, New Britain and the Solomons.",
        r.ChangeObjective(
            "Japanese",
            "Perimeter",
            add=["Dutch New Guinea", "New Guinea", "New Britain"],
            drop=[*AIRFIELDS, "Gilbert Islands"],
            text="5 IPCs while the Axis has Dutch New Guinea, New Guinea, New Britain and the "
            "Solomons.",
        ),
    )
    yield r.Clause(
        "BM-10",
        "Japan gets 5 while the Axis has Midway, Wake and Guam.",
        pays(5, "Japanese", AIRFIELDS),
    )
    yield r.Clause(
        "BM-11",
        "At war with the USA, Japan gets 3 for keeping both Iwo Jima and Okinawa.",
        r.Objective("Japanese", ["Iwo Jima", "Okinawa"], bonus=3, only=r.AtWar("own", "Americans")),
        option="Objective for Iwo Jima and Okinawa",
    )
    yield r.Clause(
        "BM-12",
        "Italy gets 3 while the Axis has Malta, Crete and Cyprus.",
        pays(3, "Italians", CONVOY_ISLANDS),
    )


def russia():
    at_war = r.AtWar("own", ["Germans", "Italians"])
    asia = r.OriginalLand(["Japanese", "Chinese", "UK_Pacific"]) - "West India"
    asia |= ["Sumatra", "Java", "Celebes", "French Indo China", "Philippines", *AIRFIELDS]
    asia |= ["Gilbert Islands", "Fiji", "Samoa"]

    def lanes(*also):
        for port, zone in LANES.items():
            holders = ["Russians", "French", *FRIENDS_OF_FRANCE] if port == "Persia" else "own"
            clear = r.Absent(r.SHIPS - r.TRANSPORT, whose="enemy", where=zones((zone, zone)))
            yield pays(
                2, "Russians", None, r.Round(3), at_war, r.HeldBy(holders, port), clear, *also
            )

    guests = r.AnyOf(["Allies"]) - "Russians"
    anything = r.LAND_UNITS | r.AIRCRAFT
    yield r.Clause(
        "BM-13",
        "At war in Europe, Russia gets 3 while no ally has a unit in its original land.",
        pays(
            3,
            "Russians",
            None,
            at_war,
            r.Absent(anything, whose=guests, where=r.OriginalLand("Russians")),
        ),
    )
    overseas = ["Iraq", "Libya", "Tobruk", "Ethiopia", "Italian Somaliland", "Sicily", "Sardinia"]
    yield r.Clause(
        "BM-14",
        "Russia's 3 for each conquest counts on the European mainland only.",
        r.ChangeObjective("Russians", "Communism", drop=overseas),
    )
    yield r.Clause(
        "BM-15",
        "Lend-Lease has three lanes: Archangel by sea zone 125, Persia by 80 and Amur by 5. From "
        "round 3, at war in Europe, Russia gets 2 for each whose port it holds and whose sea has "
        "no enemy warship. Persia may be an ally's.",
        r.RemoveObjective("Russians", "Lend Lease"),
        list(lanes()),
    )
    yield r.Clause(
        "BM-16",
        "If it was Japan that declared war on Russia, each of those lanes pays 2 more.",
        r.ChangePoliticalAction(
            "Russians", "Japanese", then=r.ChangeRelationship("own", "Japanese", "Unprovoked")
        ),
        list(lanes(r.Related("own", "Japanese", "War"))),
        option="More Lend-Lease if Japan attacks",
    )
    yield r.Clause(
        "BM-17", "Russia gets no prize for taking Berlin.", r.RemoveObjective("Russians", "Berlin")
    )
    yield r.Clause(
        "BM-18",
        "Until it is at war with Japan, Russia stays out of China, India east of West India, "
        "South-East Asia, Japan's empire and the islands of the central Pacific.",
        r.While(~r.AtWar("Russians", "Japanese"), r.Impassable(asia, powers="Russians")),
    )


def america():
    at_war = r.AtWar("own", "Axis")
    beaches = ["Normandy Bordeaux", "Holland Belgium", SOUTH]
    yield r.Clause(
        "BM-19",
        "At war with Japan, the USA gets 5 while the Allies have Midway, Wake and Guam.",
        pays(5, "Americans", AIRFIELDS, r.AtWar("own", "Japanese")),
    )
    yield r.Clause(
        "BM-20",
        "The USA gets 5 while the Allies have the Marshalls, Carolines, Marianas and Palau.",
        pays(5, "Americans", ["Marshall Islands", "Caroline Islands", "Marianas", "Paulau Island"]),
        option="Objective for the Carolines",
    )
    yield r.Clause(
        "BM-21",
        "At war, the USA gets 5 while the Allies have two of Normandy, Holland and Southern "
        "France, and an American land unit stands in one of the three.",
        pays(5, "Americans", beaches, at_war, troops_in(beaches), at_least=2),
    )
    yield r.Clause(
        "BM-22",
        "At war, the USA gets 5 while the Allies have Morocco, Algeria and Tunisia, and an "
        "American land unit stands in one of them.",
        pays(5, "Americans", MAGHREB, at_war, troops_in(MAGHREB)),
        option="Objective for North Africa",
    )


def china():
    inland = ["Anhwe", "Chahar", "Hopei", "Hunan", "Kansu", "Kweichow", "Shensi", "Sikang"]
    inland += ["Suiyuyan", "Szechwan", "Tsinghai", "Yunnan"]
    unguarded = r.HeldBy("Axis") & r.Absent(r.LAND_UNITS - r.ANTI_AIRCRAFT, whose="Axis")
    yield r.Clause(
        "BM-23", "The Burma Road pays China 3.", r.ChangeObjective("Chinese", "Burma", bonus=3)
    )
    yield r.Clause(
        "BM-24",
        "Before China moves, one guerrilla infantry rises in each inland province that the Axis "
        "holds with no land unit but anti-aircraft guns.",
        r.Event(
            "Guerrillas",
            r.Put("infantry"),
            at=r.Moment.BEFORE_COMBAT_MOVE,
            powers="Chinese",
            places=inland,
            only=unguarded,
        ),
        option="Guerrillas in China",
    )


def commonwealth():
    against_japan = r.AtWar("own", "Japanese")
    underbelly = ["Sicily", "Sardinia", "Greece", "Southern Italy"]
    atlantic = no_submarines((67, 70), (82, 91), (101, 111), (116, 124))
    a_port = r.HeldBy("allied", ["Egypt", "Union of South Africa"], at_least=1)
    supply_line = ["Solomon Islands", "Gilbert Islands", "Fiji", "Samoa"]
    for id, text, power, about in [
        ("BM-25", "Britain's objective for its original land", "British", "Original"),
        ("BM-26", "India's objective for Kwangtung and Malaya", "UK_Pacific", "Kwangtung"),
        ("BM-27", "ANZAC's objective for the islands to its north", "ANZAC", "Strategic Islands"),
        ("BM-28", "ANZAC's objective for its own land and Malaya", "ANZAC", "Malaya"),
    ]:
        yield r.Clause(id, f"{text} pays 3.", r.ChangeObjective(power, about, bonus=3))
    yield r.Clause(
        "BM-29",
        "Britain gets 3 while the Allies have two of Sicily, Sardinia, Greece and Southern Italy, "
        "and a land unit of theirs stands in one of the four.",
        pays(3, "British", underbelly, troops_in(underbelly, "allied"), at_least=2),
        option="Objective for Southern Europe",
    )
    yield r.Clause(
        "BM-30",
        "Britain gets 3 while no enemy submarine is in the Atlantic: sea zones 67-70, 82-91, "
        "101-111 and 116-124.",
        pays(3, "British", None, atlantic),
    )
    yield r.Clause(
        "BM-31",
        "Britain gets 3 while its side, pro-Allied neutrals included, has Malta, Crete and Cyprus.",
        pays(3, "British", CONVOY_ISLANDS),
    )
    yield r.Clause(
        "BM-32",
        "At war with Japan, India gets 3 while the Allies have West India and one of Egypt and "
        "South Africa, and no enemy submarine is in sea zones 71-81.",
        pays(3, "UK_Pacific", "West India", against_japan, a_port, no_submarines((71, 81))),
    )
    yield r.Clause(
        "BM-33",
        "At war with Japan, ANZAC gets 3 while the Allies have the Solomons, the Gilberts, Fiji "
        "and Samoa.",
        pays(3, "ANZAC", supply_line, against_japan),
    )


def hand_over(giver, taker, units=TROOPS):
    """The place changes hands, with the troops there."""
    swap = r.Convert(units, whose=giver, to=taker, up_to=3)
    return r.If(r.HeldBy(giver), [swap, r.ChangeOwner(taker, captured=True)])


def fleet(giver, taker):
    return r.ForEach(r.Convert(FLEET, whose=giver, to=taker, up_to=2), places=TOULON)


def armistice(signed):
    occupied = r.Flag("The Axis has held Southern France")
    signing = r.Event(
        "The armistice",
        [signed.set(), r.ForEach(hand_over("French", VICHY), places=SOUTH)],
        at=r.Moment.BEFORE_COMBAT_MOVE,
        powers="French",
        only=[r.HeldBy("Axis", ["France", "Normandy Bordeaux"]), r.Once()],
    )
    left_alone = r.Absent(r.LAND_UNITS, whose=FRIENDS_OF_FRANCE)
    yield r.Clause(
        "BM-34",
        "If the Axis holds France and Normandy when France is to move, there is an armistice, "
        "once a game. Southern France turns Vichy: a pro-Axis neutral, with up to three each of "
        "the infantry, artillery and fighters there.",
        signing,
        option="Vichy France",
    )
    yield r.Clause(
        "BM-35",
        "A land unit of another Ally in Southern France puts the armistice off.",
        r.Only(signing, ~troops_in(SOUTH, FRIENDS_OF_FRANCE)),
    )
    yield r.Clause(
        "BM-36",
        "Once the Axis has held Southern France, there can be no armistice.",
        r.Event(
            "Southern France is occupied",
            occupied.set(),
            at=r.Moment.BEFORE_NON_COMBAT_MOVE,
            powers="Axis",
            only=r.HeldBy("own", SOUTH) & ~occupied,
        ),
        r.Only(signing, ~occupied),
    )
    yield r.Clause(
        "BM-37",
        "The French colonies turn Vichy too, with their troops. Equatorial Africa and the New "
        "Hebrides stay free, as does any with a land unit of another Ally.",
        r.When(signing, r.ForEach(r.If(left_alone, hand_over("French", VICHY)), places=COLONIES)),
    )
    yield r.Clause(
        "BM-38",
        "So does the fleet at Toulon: up to two destroyers and two cruisers in sea zone 93.",
        r.When(signing, fleet("French", VICHY)),
    )


def under_vichy(signed):
    def event(title, then, at, powers, *only):
        return r.Event(title, then, at=at, powers=powers, places=SOUTH, only=[signed, *only])

    ours, after_battle = r.HeldBy("own"), r.Moment.AFTER_BATTLE
    scuttle = r.Remove(FLEET, None, whose=VICHY, where=TOULON)
    disband = r.Remove(TROOPS, None, whose=VICHY, where=[SOUTH, *COLONIES])
    works = r.Convert(WORKS, whose=VICHY, up_to=1)
    rally = [r.ForEach(hand_over(VICHY, "French"), places=[SOUTH, *COLONIES]), signed.clear()]
    north_africa = [*MAGHREB, "Libya", "Tobruk", "Alexandria"]
    yield r.Clause(
        "BM-39",
        "An Axis power that walks into a Vichy colony takes over its troops and facilities.",
        r.JoinOnEntry(COLONIES, to="Axis", whose=VICHY, units=[*TROOPS, *WORKS, "airfield"]),
    )
    yield r.Clause(
        "BM-40",
        "If the Axis occupies Southern France, the fleet is scuttled and Vichy's troops disband.",
        event("Vichy is occupied", [scuttle, disband], r.Moment.BEFORE_PLACEMENT, "Axis", ours),
    )
    yield r.Clause(
        "BM-41",
        "The occupier gets the factory and the harbour there once it has placed its units.",
        event("The works are taken over", works, r.Moment.AFTER_PLACEMENT, "Axis", ours),
    )
    yield r.Clause(
        "BM-42",
        "The fleet is scuttled too if an Ally other than France takes Southern France.",
        event("The fleet is scuttled", scuttle, after_battle, FRIENDS_OF_FRANCE, ours),
    )
    yield r.Clause(
        "BM-43",
        "When French land units march into Southern France, it rejoins them without a fight, with "
        "its troops and the fleet.",
        event(
            "The Free French return",
            [hand_over(VICHY, "French"), fleet(VICHY, "French")],
            r.Moment.BEFORE_BATTLE,
            "French",
            r.Present(r.LAND_UNITS),
        ),
    )
    yield r.Clause(
        "BM-44",
        "When Paris is liberated, all that is still Vichy's is French again.",
        event(
            "Vichy ends",
            [fleet(VICHY, "French"), rally],
            after_battle,
            "Allies",
            r.HeldBy("French", "France"),
        ),
    )
    yield r.Clause(
        "BM-45",
        "Italy gets 5 while the Axis has North Africa from Morocco to Alexandria. Vichy's land "
        "does not count.",
        r.RemoveObjective("Italians", "North Africa"),
        pays(5, "Italians", north_africa, ~r.HeldBy(VICHY, MAGHREB, at_least=1)),
    )


@r.ruleset("balanced", written_for="global")
def balanced():
    """The Mod Squad's Balanced Mod 4.1: new objectives, marines, guerrillas and Vichy France."""
    signed = r.Flag("The armistice is in force")
    parts = [units(), capitals(), axis_objectives(), russia(), america(), china(), commonwealth()]
    return [clause for part in [*parts, armistice(signed), under_vichy(signed)] for clause in part]
