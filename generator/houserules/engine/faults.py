"""What can go wrong with the engine, and what it can answer instead of a result."""

from collections.abc import Iterable

from houserules.errors import HouseRulesError, suggestion


class EngineError(HouseRulesError):
    """TripleA cannot be found or started, has died, or does not answer."""


class Refused(Exception):
    """TripleA does not allow this: a file, a move, a purchase, a placement or an action."""


class Crashed(Exception):
    """TripleA threw an exception in play."""


class BadOrder(Exception):
    """The order makes no sense in this game: an unknown name, or units that are not there."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    return f"this game has no {what} '{name}'. {suggestion(name, known) or ''}".strip()
