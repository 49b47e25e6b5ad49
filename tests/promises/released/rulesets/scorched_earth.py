from houserules.rules import (
    AIR_BASE,
    FACTORY,
    MAJOR_FACTORY,
    MINOR_FACTORY,
    NAVAL_BASE,
    Clause,
    Role,
    Scorch,
    ScorchTerms,
    ruleset,
)

RAIL_YARD, COASTAL_FORT = Role("rail-yard"), Role("coastal-fort")
SMALL = [MINOR_FACTORY.or_else(FACTORY), RAIL_YARD, AIR_BASE, NAVAL_BASE]
LARGE = [MAJOR_FACTORY, COASTAL_FORT]


@ruleset("scorched-earth", written_for="global")
def scorched_earth(units: int = 1, small_dice: int = 1, large_dice: int = 2) -> list[Clause]:
    """Burn your own factories and bases before the enemy can take them."""
    return [
        Clause(
            "SE-1",
            "In its placement phase a power may set fire to any of its own facilities.",
            Scorch([FACTORY, AIR_BASE, NAVAL_BASE, RAIL_YARD, COASTAL_FORT]),
            ruling="It does so after placing its units, and to each facility once a turn.",
        ),
        Clause(
            "SE-2",
            f"For each facility that it burns it needs {units} of its units in that territory.",
            ScorchTerms(crew=units),
            ruling="Any land or air unit of its own will do, and comes to no harm. The two "
            "British economies of Global 1940 share their units.",
        ),
        Clause(
            "SE-3",
            f"Dice for the damage: {small_dice} for a minor factory, rail yard, air base or naval "
            f"base, and {large_dice} for a major factory or coastal fort.",
            ScorchTerms(
                dice={**dict.fromkeys(SMALL, small_dice), **dict.fromkeys(LARGE, large_dice)}
            ),
            ruling="The roll is the number of damage markers added, up to the facility's limit. "
            "Where factories come in one size, they count as minor.",
        ),
    ]
