"""A clause: one numbered sentence of a rule, and the effects that make it true."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from houserules.rules.declaration import Declaration, Origin, caller

if TYPE_CHECKING:
    from houserules.rules.core.conditions import Option
    from houserules.rules.core.parts import Condition


class Effect(Declaration):
    """Something that a clause does to the game. The compiler chooses how to encode it."""

    _while: ClassVar[tuple["Condition", ...]] = ()

    def _under(self, condition: "Condition") -> "Effects":
        """The same, for as long as a condition holds."""
        return self._with(_while=(*self._while, condition))


Effects: TypeAlias = Effect | Sequence["Effects"]


def flattened(effects: object) -> Iterator[object]:
    """A function may return a list of effects, and lists may hold lists."""
    if isinstance(effects, list | tuple):
        for each in effects:
            yield from flattened(each)
    else:
        yield effects


@dataclass(frozen=True, init=False)
class Clause:
    """One sentence of a rule. `ruling` is a choice made where the rule's author is silent.

    It takes effects, and lists of them. With none, it is a house note for the players to keep.
    With `option`, a name or an `Option`, it is a tick-box in TripleA's Map Options. It takes the
    place of the clauses in `overrides`, which are of rule sets that its own `needs`.
    """

    id: str
    text: str
    effects: tuple[Effect, ...]
    rulings: tuple[str, ...]
    option: "Option | None"
    overrides: tuple[str, ...]
    origin: Origin

    def __init__(
        self,
        id: str,
        text: str,
        *effects: Effects,
        ruling: str | Sequence[str] = (),
        option: "str | Option | None" = None,
        overrides: str | Sequence[str] = (),
    ) -> None:
        origin = caller()
        rulings = tuple(ruling) if isinstance(ruling, list | tuple) else (ruling,)
        if not isinstance(id, str) or not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", id):
            raise origin.error(
                f"{id!r} cannot be a clause's id", "Use letters, digits and dashes, as in 'RNG-1'."
            )
        if not all(isinstance(words, str) and words.strip() for words in (text, *rulings)):
            raise origin.error(f"{id} needs its wording, and any ruling, as text")
        others = tuple(overrides) if isinstance(overrides, list | tuple) else (overrides,)
        if not all(isinstance(other, str) for other in others):
            raise origin.error(f"{id} needs overrides= to be the ids of clauses, as in 'RNG-2'")
        listed = tuple(flattened(effects))
        for effect in listed:
            if not isinstance(effect, Effect):
                raise origin.error(
                    f"{id} was given {effect!r}, which is not an effect",
                    "After its id and wording a clause takes effects, such as AddUnit(...).",
                )
        vars(self).update(id=id, text=text, effects=listed, rulings=rulings, origin=origin)
        vars(self).update(option=tick_box(option), overrides=others)

    def _called(self, id: str) -> "Clause":
        renamed = copy(self)
        vars(renamed).update(id=id)
        return renamed


def tick_box(option: "str | Option | None") -> "Option | None":
    from houserules.rules.core.conditions import Option  # Conditions are built on effects.

    if isinstance(option, str):
        return Option(option)
    if option is None or isinstance(option, Option):
        return option
    raise caller().error(
        f"option= takes the name of a tick-box, not {option!r}",
        'Write option="Hard winter". For any other condition, use While(...).',
    )
