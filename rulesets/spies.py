from typing import Literal

from houserules.rules import (
    INFANTRY,
    Absent,
    Action,
    Clause,
    Cue,
    DiceTable,
    Event,
    HeldBy,
    HouseNote,
    KeepsGarrison,
    Moment,
    Only,
    Place,
    Present,
    Put,
    Recover,
    Remark,
    Remove,
    Result,
    Token,
    When,
    ruleset,
)

SPY = Token("spy", "A spy, who rolls for its life in each combat move.", icon="eye")


def go_under_cover(button: str, at: Moment, reach: Literal["overland", "ashore"]) -> Action:
    return Action(
        button,
        [Remove(), Put(SPY)],
        at=at,
        by=INFANTRY,
        reach=reach,
        only=HeldBy("enemy"),
        per_turn=None,
        description="One infantry becomes a spy there.",
    )


@ruleset("spies", written_for="classic", credit="baiamare", requires=INFANTRY)
def spies(
    killed_up_to: int = 3,
    victims: int = 1,
    per_transport: int = 2,
    per_bomber: int = 6,
    long_range: int = 8,
) -> list[Clause]:
    """Infantry slip across the border and pick off the enemy's, until they are caught."""
    send = go_under_cover(
        "Send a spy from {origin} into {place}", Moment.BEFORE_COMBAT_MOVE, "overland"
    )
    land = go_under_cover("Land a spy from {origin} in {place}", Moment.BEFORE_BATTLE, "ashore")
    survives = Cue("The spy survives")
    hunt = DiceTable(
        "Spy in {place}",
        {
            f"1-{killed_up_to}": Result("The spy is caught and killed.", Remove(SPY)),
            f"{killed_up_to + 1}-6": Result(
                "The spy survives, and strikes at the infantry.", survives
            ),
        },
    )
    return [
        Clause(
            "SPY-1",
            "In the combat move a power can send an infantry into an enemy territory as a spy.",
            send,
        ),
        Clause(
            "SPY-2",
            "A territory holds at most one spy.",
            Only([send, land], Absent(SPY)),
            ruling="The limit is for each power.",
        ),
        Clause(
            "SPY-3",
            "The territory that a spy leaves must keep at least as many infantry as its IPC value: "
            "with 5 infantry, a territory worth 3 can send 2.",
            Only(send, KeepsGarrison()),
        ),
        Clause(
            "SPY-4",
            "In the combat move of the spy's owner, and again in that of its host, the host "
            f"rolls a die. On {killed_up_to} or less the spy is killed, with no shot back.",
            Event(
                "The hunt for spies",
                hunt,
                at=Moment.BEFORE_COMBAT_MOVE,
                places=Place.LAND,
                only=[HeldBy("enemy"), Present(SPY)],
                turn="both",
            ),
        ),
        Clause(
            "SPY-5",
            f"Each time that it survives the roll, the spy removes {victims} enemy infantry "
            "there: never a tank, an aircraft or a ship.",
            When(survives, Remove(INFANTRY, victims, whose="enemy")),
        ),
        Clause(
            "SPY-6",
            "A spy stays, even if the enemy leaves, until it is killed or its owner takes the "
            "territory. Then it is infantry again.",
            Recover(SPY, INFANTRY, up_to=1),
        ),
        Clause(
            "SPY-7",
            f"A transport carries up to {per_transport} spies, and can land them in different "
            "territories. If it gets into a naval battle, it is lost with them.",
            land,
            HouseNote(
                "Until they land, spies are ordinary infantry to TripleA: a transport takes as "
                "many as fit, SPY-3 is not checked as they board, and its sea battles are fought "
                "as usual. A landed spy's first roll is in its host's turn.",
                steps=[
                    "Say which infantry are spies as they board, and keep to SPY-3 yourself.",
                    "If their transport gets into a naval battle, choose Enable Edit Mode in the "
                    "Game menu before the battle, select it and the spies, and click Remove "
                    "Selected Units.",
                ],
            ),
        ),
        Clause(
            "SPY-8",
            f"On a strategic raid or a flyover, a bomber carries up to {per_bomber} spies, or "
            f"{long_range} with Long Range Aircraft. It can drop one in each enemy territory that "
            "it passes, and must drop at least one. The rest land with it, and are infantry "
            "again.",
            HouseNote(
                "In TripleA a plane unloads in one territory only, and no trigger can see its "
                "path.",
                steps=[
                    "In the combat move, say which infantry board the bomber, and fly it without "
                    "them.",
                    "Choose Enable Edit Mode in the Game menu, select those infantry and click "
                    "Remove Selected Units.",
                    "For each spy that is dropped, click Add Units, pick the territory, pick its "
                    "holder as the owner, and add your own spy marker. TripleA rolls for it from "
                    "then on.",
                    "Once the bomber has landed, add the rest there as your infantry.",
                ],
            ),
            Remark(
                "A bomber that carries spies carries nothing else that turn: no Special Forces and "
                "no paratroopers. TripleA does not know of the spies, so see to that yourself."
            ),
        ),
        Clause(
            "SPY-9",
            "Each anti-aircraft gun that the bomber passes fires at it.",
            HouseNote(
                "TripleA does not know which bombers carry spies, and fires its guns by the "
                "game's usual rules.",
                steps=[
                    "For each gun on the way out or home that TripleA did not fire, roll a die "
                    "(Game menu, Roll Dice).",
                    "On a hit, switch on Edit Mode, select the bomber and click Remove Selected "
                    "Units. The spies still aboard die with it.",
                ],
            ),
        ),
    ]
