"""One rule in words, in parts that can be set against those of an earlier version."""

import re
from typing import NamedTuple

from houserules.meaning.words.phrase import Noun, Phrase, chain, joined, revised

_BRACKETED = re.compile(r"\((.*, or .*)(?<!\(new)\)")


class Sentence(NamedTuple):
    opening: tuple[Phrase, ...]
    """Under which option, when and how often."""
    conditions: tuple[Phrase, ...]
    effects: tuple[Phrase, ...]
    fine_print: tuple[Phrase, ...] = ()
    """Is told only where it changes."""
    ending: tuple[Phrase, ...] = ()
    is_choice: bool = False
    """Whether the opening offers an action, so that the conditions belong to it."""

    @property
    def phrase(self) -> Phrase:
        asked = joined(self.conditions, ", and ")
        if len(self.conditions) == 1 and (alternatives := _BRACKETED.fullmatch(asked.template)):
            asked = Phrase(alternatives[1], asked.slots)
        done = joined(self.effects, "; ")
        if len(self.effects) == 1 and not self.is_choice:
            whole = joined((*self.opening, done), ", ")
            whole = chain(whole, " if ", asked) if self.conditions else whole
        else:
            lead = (*self.opening, *([chain("if ", asked)] if self.conditions else []))
            whole = joined([each for each in (joined(lead, ", "), done) if each.template], ": ")
        return joined((whole, *self.ending), ". ")

    def against(self, old: "Sentence") -> "Sentence":
        """This sentence, marked with what is new in it and what it said before."""
        # One condition seldom stands in for another, as one moment or one effect does.
        replaces = True, False, True, False
        opening, conditions, effects, fine_print = map(_compared, old[:4], self[:4], replaces)
        if old.conditions and conditions.is_all_new and effects.is_all_new:
            return self._replace(fine_print=(), ending=(chain("Before: ", old.phrase),))
        dropped = [*opening.dropped, *(chain("if ", each) for each in conditions.dropped)]
        dropped += effects.dropped
        added = [each for each in fine_print.marked if each not in self.fine_print]
        if self.effects != old.effects and not (self.fine_print and old.fine_print):
            added = []  # It came or went with an effect, which is told.
        elif not added:
            dropped += fine_print.dropped
        ending = [chain("Also, ", each) for each in added]
        ending += [chain("No longer: ", joined(dropped, "; "))] if dropped else []
        return Sentence(
            opening.marked, conditions.marked, effects.marked, (), tuple(ending), self.is_choice
        )


class _Compared(NamedTuple):
    marked: tuple[Phrase, ...]
    dropped: list[Phrase]
    is_all_new: bool


def _compared(old: tuple[Phrase, ...], new: tuple[Phrase, ...], replaces: bool) -> _Compared:
    dropped = [each for each in old if each not in new]
    marked, came = [], []
    for each in new:
        if each in old:
            marked.append(each)
        elif versions := [
            (was, now) for was in dropped if (now := revised(was, each)) and _is_alike(now)
        ]:
            was, now = min(versions, key=lambda pair: sum(s.was is not None for s in pair[1].slots))
            dropped.remove(was)
            marked.append(now)
        else:
            came.append(len(marked))
            marked.append(each)
    is_all_new = len(dropped) == len(old)
    is_swap = replaces and len(came) == len(dropped) == 1
    mark = chain(" (before: ", dropped.pop(), ")") if is_swap else " (new)"
    for position in came:
        marked[position] = chain(marked[position], mark)
    return _Compared(tuple(marked), dropped, is_all_new)


def _is_alike(marked: Phrase) -> bool:
    """With two names replaced outright, it is another phrase rather than a new version."""
    replaced = (
        slot.was is not None and set(slot.was).isdisjoint(slot.items)
        for slot in marked.slots
        if slot.noun not in (Noun.NUMBER, Noun.FORCE)
    )
    return sum(replaced) < 2
