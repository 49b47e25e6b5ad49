from houserules.rules import (
    INFANTRY,
    TANK,
    AddUnit,
    AnyOf,
    Cap,
    Clause,
    FirstStrike,
    FirstStrikeRounds,
    Hold,
    HouseNote,
    LandUnit,
    OnlyIn,
    Spotting,
    StartingUnits,
    Terrain,
    TerrainRule,
    Victory,
    ruleset,
)

GAME = "The Bridge"
WOODS, BANKS, STREAM = Terrain("cover"), Terrain("bank"), Terrain("stream")
CHURCHILLS = ["churchill", "crocodile"]


@ruleset(
    "gurkhas",
    title="Gurkha Commandos",
    written_for="bridge",
    warning="These rules are an adaptation throughout. Their source is a night action for "
    "miniatures, measured in inches and rolled on percentile dice, and its combat table is lost.",
)
def gurkhas(
    cost: int = 5,
    attack: int = 2,
    defense: int = 2,
    movement: int = 1,
    limit: int = 10,
    squads: int = 10,
    turns: int = 6,
    tanks: int = 2,
    far_bank: int = 2,
    spotted_frozen: int = 40,
    spotted_moving: int = 70,
    stream_cost: int = 1,
    bank_defense: int = 1,
    sight: int = 2,
    power: str = "British",
    unit: str = "gurkha",
) -> list[Clause]:
    """British commandos who strike first, and their night crossing in the game `bridge`."""
    gurkha = LandUnit(
        unit,
        title="Gurkha",
        cost=cost,
        attack=attack,
        defense=defense,
        movement=movement,
        icon="curved_knife",
    )
    flank = squads // 3
    start = [
        StartingUnits("British", "North Wood", {INFANTRY: -3, gurkha: flank}),
        StartingUnits("British", "Orchard", {INFANTRY: -4, gurkha: squads - 2 * flank}),
        StartingUnits("British", "South Wood", {INFANTRY: -3, gurkha: flank}),
    ]
    goals = [
        Hold(Terrain("bridge"), at_least=1),
        Hold(Terrain("far_bank"), at_least=far_bank, garrison=[TANK, *CHURCHILLS], strength=tanks),
    ]
    ground = [
        TerrainRule(STREAM, movement_cost=stream_cost, open_to=[INFANTRY, gurkha, *CHURCHILLS]),
        TerrainRule(BANKS, defense=bank_defense),
    ]
    flares = Spotting(
        gurkha, percent=spotted_moving, cover=[WOODS, BANKS], percent_in_cover=spotted_frozen
    )
    no_darkness = HouseNote(
        "TripleA shows the whole board to every player.",
        steps="Play with an umpire, who alone sees the screen, enters both sides' moves and tells "
        "each player what their units can see. Edit Mode is not needed.",
    )
    no_secrets = HouseNote(
        "TripleA shows every battle to all players, and writes it into the game's history.",
        steps="The umpire fights each such battle alone, and tells its result at the end of round "
        f"{turns}, or when another unit comes next to the survivors.",
    )
    return [
        Clause(
            "GUR-1",
            f"Gurkhas are a new commando unit that only the {power} can buy.",
            AddUnit(gurkha, sold_with=INFANTRY, powers=AnyOf([power])),
            Cap(gurkha, limit),
            ruling=f"Cost {cost}, attack {attack}, defence {defense}, move {movement}, and at most "
            f"{limit} on the board.",
        ),
        Clause(
            "GUR-2",
            "Unless they are spotted, Gurkhas strike first, and what they kill does not fire back.",
            FirstStrike(gurkha),
            ruling="Only when they attack: one die each at their attack, against land units.",
        ),
        Clause(
            "GUR-3",
            "If the first strike does not settle it, the fight goes on as an ordinary battle.",
            FirstStrikeRounds(gurkha, 1),
            ruling="The Gurkhas fight in its first round too.",
        ),
        Clause(
            "GUR-4",
            f"{squads} Gurkha squads start in cover west of the stream. In {turns} turns they must "
            "take a bridge, get the tanks across and hold the far bank.",
            OnlyIn(GAME, [*start, Victory("British", goals, after_round=turns)]),
            ruling=f"The British win if, at the end of round {turns}, they own a bridge and "
            f"{far_bank} of the far bank's territories, with {tanks} tanks of any kind together in "
            "one of them. Otherwise the Germans win.",
        ),
        Clause(
            "GUR-5",
            f"A squad caught under a flare is spotted {spotted_frozen}% of the time if it freezes "
            f"and {spotted_moving}% if it moves on. Once spotted it does not strike first.",
            OnlyIn(GAME, flares),
            ruling="A flare goes up over every attack by Gurkhas. They freeze where there is "
            "cover, in the woods and on the banks, and must move on everywhere else.",
        ),
        Clause(
            "GUR-6",
            "The stream slows those who do not cross it at the double, and its banks give cover. "
            "Away from the bridges only infantry and Churchills, the Crocodile among them, can "
            "cross.",
            OnlyIn(GAME, ground),
            ruling=f"The stream costs {stream_cost} more movement, and the banks add "
            f"{bank_defense} to defence. A unit may always spend the last of its move to enter the "
            "stream: that is crossing at the double.",
        ),
        Clause(
            "GUR-7",
            f"Gurkhas see {sight} inches farther in the dark than other troops.",
            OnlyIn(GAME, no_darkness),
            ruling="Other troops see only their own territory, and Gurkhas the next ones too.",
        ),
        Clause(
            "GUR-8",
            "Neither player learns how an unseen melee ended until daylight, or until another unit "
            "sees the survivors.",
            OnlyIn(GAME, no_secrets),
        ),
    ]
