"""What can be asked of the game during play.

`whose` takes powers by name, or a word: `"own"` is the power of the action or event, `"enemy"`
those at war with it, `"allied"` itself and its allies, `"anyone"` all, and `"command"` itself and
the power that moves its units. In a list, `"enemy"` and `"allied"` go by the game's alliances,
whatever the politics of the day. `where` is by default the place of the action or event.
"""

from dataclasses import KW_ONLY

from houserules.rules.core.moments import Moment
from houserules.rules.core.parts import Condition, Conditions, Whose, Worth
from houserules.rules.core.tokens import Token
from houserules.rules.pieces import Units
from houserules.rules.roles import HERE, Places, Powers, Relative


class HeldBy(Condition):
    """These powers own all of the places between them, or `at_least` some."""

    whose: Whose
    where: Places = HERE
    _: KW_ONLY
    at_least: int | None = None

    def validate(self) -> None:
        self.require_at_least(1, "at_least")


class Present(Condition):
    """At least this many of these units, or of the power's token, stand together.

    Of several places one will do, or as many as `in_places`.
    """

    units: Units | Token
    at_least: int | Worth = 1
    _: KW_ONLY
    whose: Whose = "own"
    where: Places = HERE
    in_places: int = 1

    def validate(self) -> None:
        self.require_at_least(1, "at_least", "in_places")
        if self.whose != "own" and isinstance(self.units, Token):
            raise self.error("can only look for the power's own token")


class Absent(Present):
    """The opposite of `Present`."""


class AtWar(Condition):
    """One of these powers is at war with one of the `others`; with none named, with anyone."""

    powers: Whose = "own"
    others: Whose | None = None


class Related(Condition):
    """One of these powers has a relationship with one of the `others`.

    It is `"allied"`, `"neutral"`, `"war"`, or one of the game's own by name.
    """

    powers: Whose
    others: Whose
    relationship: str


class HasTechnology(Condition):
    """One of these powers has the technology."""

    technology: str
    whose: Whose = "own"


class Round(Condition):
    """It is this round or a later one, up to `last`; or only `every` second or third of those."""

    first: int
    last: int | None = None
    _: KW_ONLY
    every: int = 1

    def validate(self) -> None:
        self.require_at_least(1, "first", "every")
        self.require_at_least(self.first, "last")


class TurnOf(Condition):
    """It is the turn of one of these powers."""

    powers: Whose


class Option(Condition):
    """A box is ticked in TripleA's Map Options. If the game has no such option, it is added.

    `ticked` is how players find it.
    """

    name: str
    _: KW_ONLY
    ticked: bool = True

    def validate(self) -> None:
        if not self.name or self.name != self.name.strip() or not self.name.isprintable():
            raise self.error(f"cannot be called {self.name!r}", "Leave out spaces at either end.")


class Computer(Condition):
    """TripleA's AI plays one of these powers.

    Only the current release can tell. In 1.9 and 2.5 each power gets a box in Map Options.
    """

    whose: Whose = "own"


class Is(Condition):
    """`HERE`, `ORIGIN`, `ACTOR` or `TARGET` is one of these; or, for `"own"`, the power is."""

    what: Relative | str
    among: Places | Units | Powers

    def validate(self) -> None:
        if isinstance(self.what, str) and self.what != "own":
            raise self.error('asks about HERE, ORIGIN, ACTOR, TARGET or "own"')


class Somewhere(Condition):
    """The conditions hold, with each of these places as `HERE`, in `at_least` so many."""

    places: Places
    only: Conditions
    _: KW_ONLY
    at_least: int = 1

    def validate(self) -> None:
        self.require_at_least(1, "at_least")


class Was(Condition):
    """The conditions held at this moment of the power's latest turn; with `ever`, of any turn."""

    only: Conditions
    at: Moment
    _: KW_ONLY
    ever: bool = False

    def validate(self) -> None:
        if self.at is Moment.CAPTURE:
            raise self.error("cannot look back to a capture", "Set a Flag in an Event instead.")


class Attacked(Condition):
    """The power has fought for the place, or marched into it, in this round."""


class Unattacked(Condition):
    """The power does not attack the place this turn. The `ACTOR` and `but` may be there.

    If an action in a place `HeldBy("enemy")` removes the unit that acts, the rest of its kind there
    would attack. They are lost, unless a `Withdraw` says what becomes of them.
    """

    _: KW_ONLY
    but: Units = ()


class Infiltrated(Condition):
    """An enemy holds the place, and the unit that acts has entered it in the combat move.

    Unlike `HeldBy("enemy")`, it tells players how to get there, and guards the battle that the
    move has set up against the unit leaving it. With `no_battle` the action calls that battle
    off: the plane that dropped the unit neither fires nor is fired on. That needs TripleA 2.5.
    """

    _: KW_ONLY
    no_battle: bool = False


class Wrecked(Condition):
    """Raids or rockets have just left one of these structures in the place at its damage limit."""

    structures: Units


class Once(Condition):
    """It has not yet happened for this power, in this place, in this game."""
