"""Points in a turn or a round."""

from enum import Enum


class Moment(Enum):
    """A point in a power's turn. The last three come for all powers at once."""

    TURN_START = "at the start of the turn"
    BEFORE_PURCHASE = "before the purchase"
    AFTER_PURCHASE = "after the purchase"
    BEFORE_COMBAT_MOVE = "before the combat move"
    BEFORE_BATTLE = "between the combat move and the battles"
    AFTER_BATTLE = "after the battles"
    CAPTURE = "after the battles, where the place was captured this turn"
    BEFORE_NON_COMBAT_MOVE = "before the non-combat move"
    BEFORE_PLACEMENT = "before the placement"
    AFTER_PLACEMENT = "after the placement"
    TURN_END = "at the end of the turn, once income is collected"
    ROUND_END = "at the end of the round"
    DECLARATION = "right after each step in which war can be declared"
    GAME_START = "once, as the game starts"


IN_NO_TURN = (Moment.ROUND_END, Moment.DECLARATION, Moment.GAME_START)
