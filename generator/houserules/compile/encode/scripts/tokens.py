"""Tokens. TripleA's piece belongs to whoever holds its territory, so that it starts no battle."""

from collections.abc import Iterable

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Identifiers
from houserules.compile.encode.markers import Markers
from houserules.rules import Token
from houserules.wording import spoken

_NO_BLITZ_PAST_STRUCTURES = ("WW2V2", "Blitz Through Factories And AA Restricted")


class Tokens:
    def __init__(self, draft: Draft, markers: Markers) -> None:
        self._draft = draft
        self._markers = markers
        free = Identifiers(())
        self._suffixes = {power: free.take("of", power) for power in draft.base.players}

    def marker(self, token: str, power: str) -> str:
        """The unit that stands for one power's token."""
        return self._markers.name(f"{token}_{self._suffixes[power]}")

    def add(self, token: Token, powers: Iterable[str]) -> None:
        for power in powers:
            description = (
                f"{token.description} It shows in the colours of whoever holds the territory, but "
                f"belongs to {spoken(power)}."
            )
            self._markers.add(f"{token.name}_{self._suffixes[power]}", description, icon=token.icon)

    def report_blocking(self, token: Token) -> None:
        """For the clause that puts it down."""
        if any(map(self._draft.game.is_on, _NO_BLITZ_PAST_STRUCTURES)):
            self._draft.account.approximate(
                "token-stops-blitz",
                f"A territory that holds nothing but a {spoken(token.name)} stops a blitz, as one "
                "with a factory does.",
            )
