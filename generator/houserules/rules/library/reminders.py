"""Messages beside a house note."""

from houserules.rules.clause import Effect
from houserules.rules.core.changes import Tell
from houserules.rules.core.conditions import Somewhere
from houserules.rules.core.events import Event
from houserules.rules.core.moments import Moment
from houserules.rules.core.parts import Conditions
from houserules.rules.declaration import caller
from houserules.rules.roles import Places, Powers


def Reminder(
    text: str,
    *,
    at: Moment = Moment.TURN_START,
    places: Places | None = None,
    powers: Powers | None = None,
    only: Conditions = (),
) -> Effect:
    """Shows a power a message at a moment of its turn. It enforces nothing.

    With `places`, it is shown once if any of them passes `only`.
    """
    if at is Moment.CAPTURE:
        raise caller().error("Reminder cannot wait for a capture", "Use an Event with Tell(...).")
    if "{place}" in text:
        raise caller().error("Reminder is shown once for all its places, and so cannot name one")
    due = only if places is None else Somewhere(places, only)
    return Event("Reminder", Tell(text, to="own"), at=at, powers=powers, only=due, enforces=False)
