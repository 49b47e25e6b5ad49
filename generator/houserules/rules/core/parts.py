"""What conditions and consequences have in common."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import ClassVar, Literal, Self, TypeAlias

from houserules.rules.clause import Effect
from houserules.rules.declaration import Declaration, several
from houserules.rules.roles import HERE, Places, Powers

Whose: TypeAlias = Powers
"""Powers by name, or one of the words in `RELATIVE_POWERS`."""

RELATIVE_POWERS = ("own", "enemy", "allied", "holder", "anyone", "command")


class Part(Declaration):
    _notes: ClassVar[tuple[Effect, ...]] = ()

    def noting(self, *notes: Effect) -> Self:
        """The same, with a `Differs`, `Instruction` or `Remark` for whichever clause uses it."""
        return self._with(_notes=(*self._notes, *notes))


class Consequence(Part):
    """Something that happens during play, when a die is rolled or an action is taken."""


Consequences: TypeAlias = Consequence | Sequence[Consequence | Sequence["Consequences"]]


class Condition(Part):
    """Something that is true or false during play. Join them with `&`, `|` and `~`."""

    def __and__(self, other: "Condition") -> "Condition":
        return Joined("and", (self, other))

    def __or__(self, other: "Condition") -> "Condition":
        return Joined("or", (self, other))

    def __invert__(self) -> "Condition":
        return Joined("not", (self,))

    def __bool__(self) -> bool:
        raise self.error(
            "is only known during play",
            "Join conditions with &, | and ~, not with and, or and not. To branch, use If(...).",
        )


Conditions: TypeAlias = Condition | Sequence[Condition]


class Joined(Condition):
    how: Literal["and", "or", "not"]
    conditions: Sequence[Condition]


def every(conditions: Conditions) -> Condition:
    return conditions if isinstance(conditions, Condition) else Joined("and", conditions)


class Guarded(Effect):
    """An effect with conditions of its own, in `only`."""

    _written: ClassVar[Effect | None] = None
    """As its author made it, which is how `When` and `Only` know it."""

    def _under(self, condition: Condition) -> Self:
        own = several(vars(self).get("only", ()))
        return self._with(only=(condition, *own), _written=self._written or self)


class Worth(Declaration):
    """A number: the IPC value of a territory as the game starts, `times` one and `plus` another."""

    where: Places = HERE
    _: KW_ONLY
    times: int = 1
    plus: int = 0
