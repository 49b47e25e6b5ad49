"""Events that each pay their own digit of a number in base 4, wherever a random condition holds."""

from random import Random

from houserules.rules import ChangeRelationship, Clause, Event, Gain, Moment, Round, ruleset
from tests.generated.conditions import PLACES, draw, some

EVENTS = 12


def drawn(seed):
    """Each event's places, if it has any, and its condition."""
    rng = Random(seed)
    for _ in range(EVENTS):
        places = rng.choice([None, some(rng, PLACES)])
        yield places, draw(rng, placed=bool(places))


@ruleset("payouts")
def payouts(seed: int = 0):
    events = [
        Event(f"Digit {n}", Gain(4**n), at=Moment.BEFORE_COMBAT_MOVE, places=where, only=only)
        for n, (where, (only, _)) in enumerate(drawn(seed))
    ]
    # In every other game the sides change, so that "enemy" is not known before play.
    peace = ChangeRelationship("Russians", "Japanese", "allied")
    war = ChangeRelationship("Russians", "British", "war")
    treaty = Event("Treaty", [peace, war], at=Moment.ROUND_END, only=Round(1))
    return [Clause("PAY-1", "Each condition pays its own sum.", events, [treaty] * (seed % 2))]
