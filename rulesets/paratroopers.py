from houserules.rules import (
    BOMBER,
    INFANTRY,
    TANK,
    Capacity,
    Carry,
    Clause,
    DeepDrops,
    DiceTable,
    Differs,
    DropOrRaid,
    FromGame,
    HouseNote,
    NoAirlift,
    Role,
    UnderFire,
    ruleset,
)

LONE_GUN = Differs(
    "A gun with no other defender beside it does not fire at a bomber that drops there.",
    encoding="lone-gun-is-silent",
)


@ruleset(
    "paratroopers",
    title="Bomber Paratroopers",
    written_for="classic",
    credit="baiamare",
    requires=[BOMBER, INFANTRY],
)
def paratroopers(
    infantry: int = 6, long_range: int = 8, tank_size: int = 2, jump_on: int = 3
) -> list[Clause]:
    """Bombers drop whole armies, tanks included, behind the lines."""
    troops = [INFANTRY, TANK, Role("commando"), Role("paratrooper")]
    return [
        Clause(
            "PARA-1",
            "In the combat move a bomber can drop land units in enemy territory. It only flies "
            "over, and makes no strategic raid that turn.",
            Carry(troops, by=BOMBER),
            DropOrRaid(BOMBER),
        ),
        Clause(
            "PARA-2",
            f"A bomber has room for {infantry} infantry, or {long_range} with Long Range Aircraft. "
            f"A tank counts as {tank_size}, and loads can be mixed.",
            Capacity(BOMBER, infantry, long_range=long_range, counts_as={TANK: tank_size}),
            ruling="Special Forces and Airborne count as infantry here, despite SF-3 and AT-2.",
        ),
        Clause(
            "PARA-3",
            "A bomber can drop troops in any number of territories along its path.",
            DeepDrops(BOMBER, scattered=True),
        ),
        Clause(
            "PARA-4",
            "Each anti-aircraft gun that the bomber passes fires at it.",
            UnderFire(BOMBER, in_passing=True),
            FromGame(lambda game: [] if game.is_on("AA Territory Restricted") else LONE_GUN),
        ),
        Clause(
            "PARA-5",
            "When a loaded bomber is shot down, its owner rolls to see if the troops got out.",
            HouseNote(
                "In TripleA passengers always die with their plane, and no trigger can tell that "
                "it happened.",
                steps=[
                    "Roll one die on the table.",
                    "If the troops jumped, switch on Edit Mode, choose Add Units, and put them in "
                    "the territory where the bomber was hit.",
                ],
                table=DiceTable(
                    "A loaded bomber is shot down",
                    {
                        f"1-{jump_on}": "The troops jumped in time, and land.",
                        f"{jump_on + 1}-6": "Everyone aboard dies.",
                    },
                ),
            ),
        ),
        Clause(
            "PARA-6",
            "Dropped troops cannot retreat, and nor can any aircraft in their battle.",
            HouseNote(
                "TripleA offers a retreat to the friendly territory last flown over, and has no "
                "way to forbid it for one battle.",
                steps="When TripleA asks whether to retreat, choose Remain. No edit is needed.",
            ),
        ),
        Clause(
            "PARA-7",
            "Everyone aboard is dropped in enemy territory before the bomber lands.",
            NoAirlift(BOMBER),
        ),
    ]
