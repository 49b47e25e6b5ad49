"""A clause: one numbered sentence of a rule, and the effects that make it true."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from houserules.rules.declaration import Declaration, Origin, caller


class Effect(Declaration):
    """Something that a clause does to the game. The compiler chooses how to encode it."""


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
    """

    id: str
    text: str
    effects: tuple[Effect, ...]
    rulings: tuple[str, ...]
    origin: Origin

    def __init__(
        self, id: str, text: str, *effects: Effects, ruling: str | Sequence[str] = ()
    ) -> None:
        origin = caller()
        rulings = tuple(ruling) if isinstance(ruling, list | tuple) else (ruling,)
        if not isinstance(id, str) or not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", id):
            raise origin.error(
                f"{id!r} cannot be a clause's id", "Use letters, digits and dashes, as in 'RNG-1'."
            )
        if not all(isinstance(words, str) and words.strip() for words in (text, *rulings)):
            raise origin.error(f"{id} needs its wording, and any ruling, as text")
        listed = tuple(flattened(effects))
        for effect in listed:
            if not isinstance(effect, Effect):
                raise origin.error(
                    f"{id} was given {effect!r}, which is not an effect",
                    "After its id and wording a clause takes effects, such as AddUnit(...).",
                )
        vars(self).update(id=id, text=text, effects=listed, rulings=rulings, origin=origin)
