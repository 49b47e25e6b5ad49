from houserules.proof import Attack, fight_out, scenario
from tests.edits.measures import income


def fought(t, **attack):
    return fight_out(t, Attack(**attack), rounds=1)[0]


def buys_fighter(t):
    t.advance("purchase")
    return t.price("fighter") is not None and t.allows(lambda: t.buy("fighter"))


def research_price(t):
    t.advance("technology")
    return t.research_price("Russians")


def heavy_bombers(t):
    t.advance("technology")
    return "heavyBomber" in t.researchable()


def tank_prices(t):
    prices = []
    for power in ("Germans", "Chinese"):
        t.advance("purchase", power=power)
        prices.append(t.price("armour", power))
    return prices


def raid(t):
    t.put("Karelia S.S.R.", "bomber")
    t.advance("combat move")
    t.bomb("bomber", "Karelia S.S.R.", "Eastern Europe", "Germany")
    before = t.ipcs("Germans")
    t.remove("Germany", "aaGun")
    t.dice(1)
    t.fight()
    return before - t.ipcs("Germans")


def moves(t, units, *path):
    t.advance("non-combat move")
    return t.allows(lambda: t.move(units, *path))


def loads_three(t):
    t.put("4 Sea Zone", "transport", "Russians")
    return moves(t, {"infantry": 3}, "Archangel", "4 Sea Zone")


def places_two(t):
    t.advance("purchase")
    t.buy({"infantry": 2})
    t.advance("place")
    return t.allows(
        lambda: t.place("Caucasus" if t.power == "Russians" else "Germany", {"infantry": 2})
    )


def places_a_second_base(t):
    t.advance("purchase")
    t.buy("airfield")
    t.advance("place")
    return t.allows(lambda: t.place("Western Germany", "airfield"))


def without_moscow(t):
    t.clear("Russia")
    t.set_owner("Russia", "Germans")
    return income(t, "Russians")


def first_strike(t):
    return fought(t, overland=["artillery"]).anti_aircraft(by="attacker")


def with_artillery(unit):
    return lambda t: fought(t, overland=["artillery", unit]).attack(unit)


READINGS = {
    "first-strike": (first_strike, [], [2]),
    "change-support": (with_artillery("infantry"), [2], [3]),
    "remove-support": (with_artillery("infantry"), [2], [1]),
    "landing": (lambda t: fought(t, landed=["infantry"]).attack("infantry"), [1], [2]),
    "terrain": (lambda t: fought(t, overland=["armour"]).attack("armour"), [3], [4]),
    "flak": (lambda t: fought(t, overland=["infantry", "fighter"]).anti_aircraft(), [], [2]),
    "cap": (buys_fighter, True, False),
    "cap-for-all": (buys_fighter, True, False),
    "purchases": (buys_fighter, True, False),
    "off-sale": (buys_fighter, True, False),
    "research": (research_price, 5, 2),
    "technology": (heavy_bombers, True, False),
    "bombing": (raid, 1, 3),
    "capacity": (loads_three, False, True),
    "place-in": (places_two, True, False),
    "output": (places_two, True, False),
    "per-territory": (places_a_second_base, False, True),
    "objective": (lambda t: income(t, "Germans"), 40, 38),
    "no-objective": (lambda t: income(t, "Germans"), 40, 35),
    "trigger": (lambda t: income(t, "Germans"), 40, 44),
    "no-capital": (without_moscow, 0, 16),
    "only": (lambda t: income(t, "Russians"), 27, 24),
    "when": (lambda t: income(t, "Russians"), 27, 29),
    "on-sale": (tank_prices, [6, None], [6, 6]),
    "stack": (lambda t: moves(t, {"infantry": 2}, "Russia", "Archangel"), True, False),
    "value": (lambda t: income(t, "Russians"), 24, 26),
    "canal": (lambda t: moves(t, "submarine", "4 Sea Zone", "3 Sea Zone"), True, False),
    "closed": (lambda t: moves(t, "infantry", "Russia", "Archangel"), True, False),
    "option": (
        lambda t: moves(t, "infantry", "Russia", "Archangel", "Karelia S.S.R."),
        False,
        True,
    ),
}


@scenario(*READINGS)
def it_is_off_and_on_and_off_again(t):
    read, off, on = READINGS[t.clause.id]
    seen = []
    for _ in range(3):
        seen.append(t.imagine(lambda: read(t)))
        t.next_turn()
    t.expect(seen, [off, on, off])
