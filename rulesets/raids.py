from houserules.rules import (
    AIR_TRANSPORT,
    AIRCRAFT,
    BOMBER,
    FACTORY,
    HERE,
    SHIPS,
    TACTICAL_BOMBER,
    TANK,
    Action,
    Aim,
    BaseGame,
    Clause,
    Computer,
    Cue,
    DestroyTarget,
    DiceTable,
    Differs,
    Effect,
    Event,
    FromGame,
    HeldBy,
    Infiltrated,
    Lose,
    Moment,
    NextTo,
    Only,
    Place,
    Present,
    Receive,
    Remark,
    Remove,
    Result,
    Role,
    Tell,
    Unattacked,
    When,
    Withdraw,
    ruleset,
)

RAIDER = Role("commando")
GETS_AWAY = "The raider escapes, to return next turn."
KILLED = "The raider is killed, to no effect."
PREY = [TANK, AIRCRAFT]
LARGE_BOARD = 120
"""With more territories, a message for each target in each of them would slow the load."""


def raid(button: str, aim: str) -> Action:
    description = f"{aim} The others then raid too, or withdraw.\nIf none raids, they attack."
    return Action(
        button, at=Moment.BEFORE_BATTLE, by=RAIDER, per_turn=None, description=description
    )


def by_computer(target: Role | list[Role], table: DiceTable) -> Event:
    """No AI clicks a button, so its raider strikes from where it stands."""
    near = NextTo(HERE) & Place.LAND
    return Event(
        "A computer power raids",
        [Remove(RAIDER, where=near), table],
        places=Place.LAND,
        at=Moment.BEFORE_COMBAT_MOVE,
        only=[
            Computer(),
            Present(RAIDER, where=near),
            HeldBy("enemy"),
            Present(target, whose="enemy"),
        ],
    )


@ruleset(
    "raids",
    title="Special Forces Raids",
    written_for="classic",
    credit="Midnight_Reaper",
    needs="sf",
    requires=RAIDER,
    warning="The author warns that raids can wreck the game's balance. Agree on them before play.",
)
def raids(
    sabotage: bool = True,
    industrial: bool = True,
    destroys_up_to: int = 3,
    escapes_up_to: int = 5,
    killed_up_to: int = 1,
    small_loss: int = 4,
    medium_loss: int = 6,
    large_loss: int = 8,
    computer_raids: bool = False,
) -> list[Clause]:
    """Special Forces blow up a unit or raid a factory, and slip away."""
    if not (sabotage or industrial):
        raise ValueError("with sabotage and industrial both off, there is no raid left to play")
    if not destroys_up_to <= escapes_up_to <= 6:
        raise ValueError("a die has six faces, and destroys_up_to cannot pass escapes_up_to")
    escapes, killed = Cue("The raider escapes"), Cue("The raider is killed")
    returns = Cue("The raider returns")

    def sabotage_table(title: str, hit: Result, away: Cue, dead: list[Cue]) -> DiceTable:
        return DiceTable(
            title,
            {
                f"1-{destroys_up_to}": Result(f"{hit.text} {GETS_AWAY}", [hit.then, away]),
                f"{destroys_up_to + 1}-{escapes_up_to}": Result(f"No effect. {GETS_AWAY}", away),
                f"{escapes_up_to + 1}-6": Result(KILLED, dead),
            },
        )

    def industrial_table(away: Cue, dead: list[Cue]) -> DiceTable:
        def costs(ipcs: int) -> Result:
            text = f"Its owner loses {ipcs} IPCs. {GETS_AWAY}"
            return Result(text, [Lose(ipcs, whose="enemy"), away])

        return DiceTable(
            "Industrial raid on the factory in {place}",
            {
                f"1-{killed_up_to}": Result(KILLED, dead),
                f"{killed_up_to + 1}-3": Result(f"No effect. {GETS_AWAY}", away),
                4: costs(small_loss),
                5: costs(medium_loss),
                6: costs(large_loss),
            },
            best="high",
        )

    def strike(game: BaseGame) -> Effect:
        apart = len(game.places(Place.LAND)) > LARGE_BOARD or game.engine == "1.9"
        title = "Sabotage in {spot}" if apart else "Sabotage of {unit} in {spot}"
        named = [Tell("Lost to sabotage: one {unit}.")] * apart
        hit = Result("The target is destroyed.", [DestroyTarget(), *named])
        return When(on_units, sabotage_table(title, hit, escapes, [killed]))

    lost = Result("The cheapest tank or aircraft there is destroyed.", Remove(PREY, whose="enemy"))
    policy = [
        *[by_computer(PREY, sabotage_table("Sabotage in {place}", lost, returns, []))] * sabotage,
        *[by_computer(FACTORY, industrial_table(returns, []))] * industrial,
    ]
    for_the_computer = Clause(
        "RAID-AI",
        "Before its combat move, a computer power sends Special Forces to raid enemy territories "
        "next to them: first to sabotage where there is a tank or an aircraft, then against "
        "factories.",
        *policy,
        Differs("It may attack the same territory afterwards, which RAID-2 forbids a person."),
        ruling="One raid of each kind in a territory, by land only. Sabotage takes the cheapest "
        "tank or aircraft.",
    )
    on_units = [raid("Sabotage in {place}", "One raider tries to destroy one unit.")] * sabotage
    on_factories = [
        raid("Industrial raid in {place}", "One raider tries to cost the enemy IPCs.")
    ] * industrial
    either = on_units + on_factories
    return [
        Clause(
            "RAID-1",
            "A Special Forces unit can spend its turn on one raid: sabotage, or an industrial "
            "raid.",
            *either,
            Withdraw(
                either,
                [Tell("A raider that did not strike withdraws, to return next turn."), returns],
            ),
            ruling="Once one has raided a territory, any other there that does not strike "
            "withdraws, as one that escapes.",
        ),
        Clause(
            "RAID-2",
            "A territory cannot be raided in a turn in which you also attack it. Strategic "
            "bombing there is allowed.",
            Only(either, Unattacked(but=[BOMBER, TACTICAL_BOMBER, AIR_TRANSPORT])),
            Remark(
                "Any other troops that walk, land or are dropped in beside the raider, a "
                "bomber's paratroopers too, make it an attack. A spy does not."
            ),
        ),
        Clause(
            "RAID-3",
            "The raider enters the enemy's territory over land, from a submarine or a transport, "
            "or by air drop.",
            Only(either, Infiltrated(no_battle=True)),
            ruling="The plane that drops it does not fight.",
        ),
        Clause(
            "RAID-4",
            "The raider's owner picks the target. An industrial raid hits the territory's factory; "
            "sabotage hits any one unit in the territory, or any enemy ship off its coast.",
            *(Aim(action, offshore=SHIPS, but=FACTORY) for action in on_units),
            *(Aim(action, FACTORY) for action in on_factories),
            ruling="Sabotage cannot pick a factory, and each raider picks for itself.",
        ),
        Clause(
            "RAID-5",
            "Each saboteur rolls one die on the sabotage table.",
            FromGame(strike),
        ),
        Clause(
            "RAID-6",
            "Each factory raider rolls one die on the industrial raid table.",
            When(on_factories, industrial_table(escapes, [killed])),
            ruling="A treasury never goes below 0.",
        ),
        Clause(
            "RAID-7",
            "A raider that escapes leaves the board. Its owner places it again, free, in the "
            "placement phase of the next turn, not of this one.",
            When(escapes, [Remove(), returns]),
            When(returns, Receive(RAIDER, next_turn=True)),
        ),
        Clause(
            "RAID-8",
            "A raider that is killed is gone. Its owner can buy another next turn.",
            When(killed, Remove()),
        ),
        *[for_the_computer] * computer_raids,
    ]
