from random import Random

from houserules.proof import scenario
from tests.generated.conditions import PLACES, POWERS, TECHNOLOGIES, UNITS, Position, View, some
from tests.generated.payouts import drawn


def shuffle(t, rng):
    t.clear(*PLACES)
    for place in PLACES:
        t.set_owner(place, rng.choice(POWERS))
        for power in some(rng, POWERS):
            t.put(place, {unit: rng.randint(1, 2) for unit in some(rng, UNITS, 2)}, power)
    if rng.random() < 0.2:
        t.give_technology(rng.choice(TECHNOLOGIES), rng.choice(POWERS))
    return Position(
        round=t.round,
        owners={place: t.owner(place) for place in PLACES},
        units={(place, power): t.units(place, power) for place in PLACES for power in POWERS},
        enemies={power: t.enemies(power) for power in POWERS},
        allies={power: t.allies(power) for power in POWERS},
        technologies={power: t.technologies_of(power) for power in POWERS},
    )


@scenario("PAY-1")
def a_condition_pays_exactly_where_its_plain_reading_is_true(t):
    rng, events = Random(t.params["seed"]), list(drawn(t.params["seed"]))
    for turn, power in enumerate(POWERS * 3):
        if turn:
            t.next_turn(power)
        at_turn_start = shuffle(t, rng)
        t.advance("purchase", power=power)
        now = shuffle(t, rng)
        t.set_ipcs(0, power)
        t.advance("combat move", power=power)
        for digit, (places, (condition, holds)) in enumerate(events):
            due = sum(holds(View(now, at_turn_start, power, place)) for place in places or [None])
            what = f"{power} in round {now.round}, in {places}: {condition}"
            t.expect((t.ipcs(power) // 4**digit % 4, what), (due, what))
        t.clear(*PLACES)
