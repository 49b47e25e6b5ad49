from houserules.rules import (
    AIRCRAFT,
    LAND_UNITS,
    Captured,
    Clause,
    Cue,
    DiceTable,
    Event,
    HeldBy,
    Homeland,
    Once,
    Only,
    Place,
    Remove,
    Repeat,
    Result,
    When,
    ruleset,
)


@ruleset("partisans", written_for="global", requires=LAND_UNITS)
def partisans(hit_on: int = 1, attacks: int = 3) -> list[Clause]:
    """A captured city strikes back at its occupiers."""
    hit = Cue("Partisans hit")
    attack = DiceTable(
        "Partisans in {place}",
        {
            f"1-{hit_on}": Result(
                "They hit. The occupiers lose a land unit, if they have one.", hit
            ),
            f"{hit_on + 1}-6": "They miss.",
        },
    )
    rising = Event(
        "Partisan rising",
        attack,
        places=[Place.VICTORY_CITIES, Place.CAPITALS],
        only=HeldBy("enemy"),
    )
    return [
        Clause(
            "PAR-1",
            "When a victory city or a capital is captured, partisans attack the occupiers. Each "
            f"attack hits on {'a 1' if hit_on == 1 else f'{hit_on} or less'}.",
            rising,
        ),
        Clause(
            "PAR-2",
            "They make one attack for each occupying unit, whatever its value, and at most "
            f"{attacks}.",
            Repeat(rising, per=[LAND_UNITS, AIRCRAFT], whose="enemy", at_most=attacks),
            When(hit, Remove(LAND_UNITS, whose="enemy")),
            ruling="The occupier loses its cheapest land units. Aircraft draw attacks, and come to "
            "no harm.",
        ),
        Clause(
            "PAR-3",
            "They rise once, in the conquered power's next turn.",
            Only(rising, Once()),
            ruling="Once for each city in a game.",
        ),
        Clause(
            "PAR-4",
            "Only the original owner has partisans. None rise against that owner or its allies "
            "when they retake the city.",
            Only(rising, Homeland()),
        ),
        Clause(
            "PAR-5",
            "None rise when an Allied power takes Shanghai, which is Chinese by origin.",
            Only(rising, Captured()),
            ruling="A city that starts the game occupied rises only once it has been freed and "
            "taken again.",
        ),
    ]
