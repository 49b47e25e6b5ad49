"""The TripleA versions that a game can be built for."""

from enum import StrEnum


class Engine(StrEnum):
    V1_9 = "1.9"
    V2_5 = "2.5"
    NEWEST = "newest"

    def at_least(self, other: "Engine") -> bool:
        order = list(Engine)
        return order.index(self) >= order.index(other)
