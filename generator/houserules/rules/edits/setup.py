"""Effects on the set-up, on income and on the engine's own settings."""

from collections.abc import Mapping
from dataclasses import KW_ONLY

from houserules.rules.clause import Effect
from houserules.rules.pieces import Unit, Units
from houserules.rules.roles import Places, Powers, Role


class StartingUnits(Effect):
    """A power starts with more units in a territory, or with fewer for a negative number."""

    power: str
    territory: str
    units: Mapping[str | Role | Unit, int]


class StartingMoney(Effect):
    """Powers start with this many more IPCs, or fewer for a negative number."""

    powers: Powers
    extra: int


class TerritoryValue(Effect):
    """Territories are worth this many IPCs a turn."""

    territories: Places
    value: int

    def validate(self) -> None:
        self.require_at_least(0, "value")


class GameProperty(Effect):
    """Sets a game property, such as `Low Luck`. Players can no longer change it."""

    name: str
    value: bool | int | str


class SetOption(Effect):
    """Sets any engine option by name, on units, territories or powers. None removes it.

    `attachment` names the attachment to change where the option's name does not settle it, as for
    one of the game's supports or triggers.
    """

    option: str
    value: bool | int | str | None
    _: KW_ONLY
    units: Units | None = None
    territories: Places | None = None
    powers: Powers | None = None
    attachment: str | None = None

    def validate(self) -> None:
        if sum(on is not None for on in (self.units, self.territories, self.powers)) != 1:
            raise self.error("needs exactly one of units=, territories= and powers=")
