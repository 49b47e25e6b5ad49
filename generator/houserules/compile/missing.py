"""The two ways in which an effect can fail without being a mistake."""

from houserules.game import Engine


class Missing(Exception):
    """The game lacks what an effect is about. The text is a sentence for the player."""

    def __init__(self, reason: str, hint: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.hint = hint


class Unenforceable(Exception):
    """This build cannot enforce an effect, which becomes a house note."""

    def __init__(
        self,
        reason: str,
        *by_hand: str,
        better_with: str | None = None,
        needs_engine: Engine | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.by_hand = by_hand
        self.better_with = better_with
        self.needs_engine = needs_engine
