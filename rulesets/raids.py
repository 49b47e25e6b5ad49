from houserules.rules import (
    AIR_TRANSPORT,
    BOMBER,
    FACTORY,
    SHIPS,
    TACTICAL_BOMBER,
    Action,
    Aim,
    BaseGame,
    Clause,
    Cue,
    DestroyTarget,
    DiceTable,
    Effect,
    FromGame,
    Infiltrated,
    Lose,
    Moment,
    Only,
    Place,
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
LARGE_BOARD = 120
"""With more territories, a message for each one and each unharmed target would slow the load."""


def raid(button: str, aim: str) -> Action:
    description = f"{aim}\nYour other raiders there can raid too, or withdraw."
    return Action(
        button, at=Moment.BEFORE_BATTLE, by=RAIDER, per_turn=None, description=description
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
) -> list[Clause]:
    """Special Forces blow up a unit or raid a factory, and slip away."""
    if not (sabotage or industrial):
        raise ValueError("with sabotage and industrial both off, there is no raid left to play")
    if not destroys_up_to <= escapes_up_to <= 6:
        raise ValueError("a die has six faces, and destroys_up_to cannot pass escapes_up_to")
    escapes, killed = Cue("The raider escapes"), Cue("The raider is killed")
    withdraws = Cue("The raider withdraws")

    def costs(ipcs: int) -> Result:
        return Result(
            f"Its owner loses {ipcs} IPCs. {GETS_AWAY}", [Lose(ipcs, whose="enemy"), escapes]
        )

    no_effect = Result(f"No effect. {GETS_AWAY}", escapes)
    dead = Result("The raider is killed, to no effect.", killed)

    def sabotage_table(game: BaseGame) -> Effect:
        title, target = "Sabotage of {unit} in {spot}", "target"
        if len(game.places(Place.LAND)) > LARGE_BOARD or game.engine == "1.9":
            title, target = "Sabotage in {spot}", "{unit}"
        destroyed = Result(f"The {target} is destroyed. {GETS_AWAY}", [DestroyTarget(), escapes])
        rows: dict[int | str, Result] = {
            f"1-{destroys_up_to}": destroyed,
            f"{destroys_up_to + 1}-{escapes_up_to}": no_effect,
            f"{escapes_up_to + 1}-6": dead,
        }
        return When(on_units, DiceTable(title, rows))

    industrial_table = DiceTable(
        "Industrial raid on the factory in {place}",
        {
            f"1-{killed_up_to}": dead,
            f"{killed_up_to + 1}-3": no_effect,
            4: costs(small_loss),
            5: costs(medium_loss),
            6: costs(large_loss),
        },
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
                [Tell("A raider that did not strike withdraws, to return next turn."), withdraws],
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
            FromGame(sabotage_table),
        ),
        Clause(
            "RAID-6",
            "Each factory raider rolls one die on the industrial raid table.",
            When(on_factories, industrial_table),
            ruling="A treasury never goes below 0.",
        ),
        Clause(
            "RAID-7",
            "A raider that escapes leaves the board. Its owner places it again, free, in the "
            "placement phase of the next turn, not of this one.",
            When(escapes, [Remove(), Receive(next_turn=True)]),
            When(withdraws, Receive(next_turn=True)),
        ),
        Clause(
            "RAID-8",
            "A raider that is killed is gone. Its owner can buy another next turn.",
            When(killed, Remove()),
        ),
    ]
