from functools import reduce
from operator import or_
from typing import Literal

from houserules.rules import (
    BOMBER,
    INFANTRY,
    Absent,
    Action,
    BaseGame,
    Clause,
    Cue,
    DiceTable,
    Differs,
    Effect,
    Event,
    Flag,
    FromGame,
    HasTechnology,
    HeldBy,
    HouseNote,
    If,
    KeepsGarrison,
    Moment,
    Only,
    Place,
    Present,
    Put,
    Recover,
    Remove,
    Result,
    Tally,
    Token,
    UnderFire,
    When,
    ruleset,
)

SPY = Token("spy", "A spy, who rolls for its life in each combat move.", icon="eye")
LARGE_BOARD = 120
"""With more territories, three more buttons for each power in each would slow the load."""
MOST_ABOARD = 50
"""As far as a `Tally` counts."""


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


def by_bomber(game: BaseGame, room: int, long_range: int) -> Effect | list[Effect]:
    """TripleA counts the spies who are in the air. No trigger can see where they fly."""
    game.require(game.units(BOMBER), "This game has no bomber.")
    game.require(room or long_range, "A bomber has no room for spies.")
    is_countable = max(room, long_range) <= MOST_ABOARD
    if not is_countable or (len(game.places(Place.LAND)) > LARGE_BOARD and not game.exact):
        return HouseNote(
            "On a board of this size the buttons for it would make the game slow to load. Build "
            "with --exact to have them."
            if is_countable
            else f"TripleA would need too many triggers to count over {MOST_ABOARD} spies aboard.",
            steps=[
                "In the combat move, say which infantry board the bomber, and fly it without them.",
                "Choose Enable Edit Mode in the Game menu, select those infantry and click Remove "
                "Selected Units.",
                "For each spy that is dropped, click Add Units, pick the territory, pick its "
                "holder as the owner, and add your own spy marker. TripleA rolls for it from then "
                "on.",
                "Once the bomber has landed, add the rest there as your infantry.",
            ],
        )
    aboard, dropped = Tally("Spies aboard", up_to=max(room, long_range)), Flag("A spy has jumped")
    farther = HasTechnology("longRangeAir")
    loads = ((farther, long_range), (~farther, room))
    has_room = reduce(or_, (known & ~aboard.at_least(most) for known, most in loads if most))
    return [
        Action(
            "Put a spy aboard the bomber in {place}",
            [Remove(), aboard.add()],
            by=INFANTRY,
            only=[Present(BOMBER), has_room, KeepsGarrison()],
            per_turn=None,
            description="One infantry leaves the board. Then fly the bomber by itself.",
        ),
        Action(
            "Drop a spy in {place}",
            [Put(SPY), aboard.add(-1), dropped.set()],
            at=Moment.BEFORE_BATTLE,
            places=Place.LAND,
            only=[aboard.at_least(1), HeldBy("enemy"), Absent(SPY)],
            per_turn=None,
            description="Only where the bomber has passed.",
        ),
        Action(
            "Set a spy down in {place}",
            [Put(INFANTRY), aboard.add(-1)],
            at=Moment.BEFORE_PLACEMENT,
            places=Place.LAND,
            only=[aboard.at_least(1), dropped, Present(BOMBER)],
            per_turn=None,
            description="It is infantry again. Those that you leave aboard are lost.",
        ),
        Event(
            "Spies left aboard", [aboard.reset(), If(dropped, dropped.clear())], at=Moment.TURN_END
        ),
        Differs(
            "TripleA cannot see a bomber's path or which one has the spies. It offers every enemy "
            "territory, and each place where a bomber of yours has landed: click only where yours "
            "has been. One load serves all your bombers in a turn, and a dropped spy's first roll "
            "is in its host's turn.",
            encoding="path-on-trust",
        ),
    ]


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
            FromGame(lambda game: by_bomber(game, per_bomber, long_range)),
            ruling="A bomber that carries spies carries nothing else that turn.",
        ),
        Clause(
            "SPY-9",
            "Each anti-aircraft gun that the bomber passes fires at it.",
            UnderFire(BOMBER, in_passing=True),
            ruling="The spies still aboard die with it.",
        ),
    ]
