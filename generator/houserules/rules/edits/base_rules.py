"""The base game's own objectives, triggers and supports.

`about` finds a rule by a territory, power or unit that it names, or by words from its name. With
a list, it must be about them all.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from houserules.rules.edits.edit import Edit
from houserules.rules.pieces import Units
from houserules.rules.roles import Places, Powers

About = str | Sequence[str]


class ChangeObjective(Edit):
    """One of a power's objectives pays another `bonus`, or gains or loses territories.

    Its line in the Objectives tab follows, unless you give the whole `text`.
    """

    power: str
    about: About
    _: KW_ONLY
    bonus: int | None = None
    add: Places | None = None
    drop: Places | None = None
    at_least: int | None = None
    text: str | None = None

    def validate(self) -> None:
        self.require_some("bonus", "add", "drop", "at_least", "text")
        self.require_at_least(1, "at_least")


class RemoveObjective(Edit):
    """An objective goes, with its line in the Objectives tab. With no `about`, all of them do."""

    powers: Powers
    about: About | None = None


class ChangeTrigger(Edit):
    """One of the game's own events, or `every` one that matches, happens on other terms.

    It pays `gain`, happens at most `times`, only on a roll of `chance` or less, or tells `text`.
    """

    about: About
    _: KW_ONLY
    powers: Powers | None = None
    every: bool = False
    gain: int | None = None
    times: int | None = None
    chance: int | None = None
    text: str | None = None

    def validate(self) -> None:
        self.require_some("gain", "times", "chance", "text")
        self.require_at_least(0, "times", "chance")


class RemoveTrigger(Edit):
    """One of the game's own events, or `every` one that matches, no longer happens."""

    about: About
    _: KW_ONLY
    powers: Powers | None = None
    every: bool = False


class ChangeSupport(Edit):
    """The support that units give, or the one that they give `to` others, changes.

    Each gives `bonus` to `number` units. `add` and `drop` change which kinds can have it. A
    support that counts only in attack can change for some `powers`.
    """

    units: Units
    _: KW_ONLY
    to: Units | None = None
    bonus: int | None = None
    number: int | None = None
    add: Units | None = None
    drop: Units | None = None
    powers: Powers | None = None

    _for_some_places = "Support(..., territories=...) adds a support that holds only there."

    def validate(self) -> None:
        self.require_some("bonus", "number", "add", "drop")
        self.require_at_least(1, "number")


class RemoveSupport(Edit):
    """Units give no support, or none `to` these others.

    A support that counts only in attack can be taken from some `powers`.
    """

    units: Units
    _: KW_ONLY
    to: Units | None = None
    powers: Powers | None = None
