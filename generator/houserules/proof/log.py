"""What the engine rolled, showed and asked during a piece of play."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from houserules.engine.records import (
    CasualtyChoice,
    Event,
    FireKind,
    HistoryLine,
    Message,
    RetreatOffer,
    Roll,
    Volley,
)
from houserules.proof.signals import Unmet

Side = Literal["attacker", "defender"]
_ORDINARY: tuple[FireKind, ...] = ("normal", "first strike")
_Kind = TypeVar("_Kind")


class Log:
    def __init__(self, events: Iterable[Event]) -> None:
        self._events = list(events)

    def attack(self, unit: str, round: int = 1) -> list[int]:
        """The strength of each die that attacking units of this type rolled, lowest first."""
        return self._strengths(unit, "attacker", round, _ORDINARY)

    def defense(self, unit: str, round: int = 1) -> list[int]:
        """The strength of each die that defending units of this type rolled, lowest first."""
        return self._strengths(unit, "defender", round, _ORDINARY)

    def first_strike(self, unit: str, by: Side = "attacker", round: int = 1) -> list[int]:
        return self._strengths(unit, by, round, ("first strike",))

    def bombardment(self, unit: str) -> list[int]:
        return self._strengths(unit, "attacker", 1, ("bombardment",))

    def anti_aircraft(self, by: Side = "defender", round: int | None = None) -> list[int]:
        """The strength of each die fired as anti-aircraft guns fire, at fly-overs too."""
        volleys = self._volleys(by, round, ("anti-aircraft",))
        return sorted(strength for volley in volleys for strength in volley.rolled_at)

    def hits(self, by: Side, round: int | None = None, kind: FireKind | None = None) -> int:
        return sum(volley.hits for volley in self._volleys(by, round, (kind,) if kind else None))

    def retreat_offered(self, to: Side = "attacker") -> bool:
        return any(offer.by_attacker == (to == "attacker") for offer in self._all(RetreatOffer))

    @property
    def rounds(self) -> int:
        """How many combat rounds were fought."""
        return max((volley.round for volley in self.volleys), default=0)

    @property
    def volleys(self) -> list[Volley]:
        """Every volley in which something fired, in order."""
        return [v for v in self._all(Volley) if v.strengths or v.rolled_at or v.hits]

    @property
    def choices(self) -> list[CasualtyChoice]:
        """Each time that a player was asked to choose casualties."""
        return self._all(CasualtyChoice)

    @property
    def rolls(self) -> list[Roll]:
        """The dice rolled outside the rounds of a battle."""
        return self._all(Roll)

    @property
    def messages(self) -> list[str]:
        return [message.text for message in self._all(Message)]

    @property
    def history(self) -> list[str]:
        """The entries that were written to the game's history."""
        return [entry.text for entry in self._all(HistoryLine)]

    def said(self, words: str) -> bool:
        """Whether any message holds these words, in any letter case."""
        return any(words.casefold() in text.casefold() for text in self.messages)

    def _strengths(self, unit: str, by: Side, round: int, kinds: tuple[FireKind, ...]) -> list[int]:
        # Otherwise "it did not fire" would be true of a battle that never took place.
        if not 1 <= round <= self.rounds:
            raise Unmet(f"no round {round} was fought")
        volleys = self._volleys(by, round, kinds)
        return sorted(shot for volley in volleys for shot in volley.strengths.get(unit, ()))

    def _volleys(
        self, by: Side, round: int | None, kinds: tuple[FireKind, ...] | None
    ) -> list[Volley]:
        if by not in ("attacker", "defender"):
            raise ValueError(f"a side is 'attacker' or 'defender', not {by!r}")
        return [
            volley
            for volley in self.volleys
            if volley.by_attacker == (by == "attacker")
            and round in (None, volley.round)
            and (kinds is None or volley.kind in kinds)
        ]

    def _all(self, kind: type[_Kind]) -> list[_Kind]:
        return [event for event in self._events if isinstance(event, kind)]
