"""Statements: changes to the game, and the control around them."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, TypeAlias

from houserules.compile.ir.nodes import (
    By,
    Each,
    Items,
    Loop,
    Name,
    Names,
    Node,
    Number,
    Var,
    nodes_in,
    only_if,
    variables_of,
)
from houserules.compile.ir.tests import (
    FALSE,
    TRUE,
    Flag,
    Known,
    Possible,
    Test,
    conjuncts,
    in_play,
)
from houserules.rules.core.moments import Moment

EVERYWHERE = "all"
EVERY_ONE = 9999
"""As a number of units to remove."""


class Statement(Node):
    """Something that the engine does."""


Body: TypeAlias = Items[Statement]


class Change(Statement):
    """What one trigger can do."""


class Pay(Change):
    """Adds IPCs, or takes them for a negative amount. A treasury stops at 0."""

    powers: Names
    amount: Number
    resource: str | None = None
    """Another resource in place of IPCs."""


class Put(Change):
    powers: Names
    place: Name
    units: Names
    count: Number = 1


class Remove(Change):
    """Each of the powers loses up to this many of each of the units."""

    powers: Names
    place: Name
    units: Names
    count: Number = 1


class Give(Change):
    """Units to place with those that were bought."""

    powers: Names
    unit: Name
    count: Number = 1


class Notify(Change):
    powers: Names
    label: str
    text: Name


class Win(Change):
    powers: Names
    text: Name


class Transfer(Change):
    """A territory of `old`, which may be `any`, passes to `new`: by capture, or as it stands."""

    place: Name
    old: Name
    new: Name
    captured: bool
    lasts: bool = True
    """False where it is back with its owner before anything else is tested."""


class Relate(Change):
    first: Name
    second: Name
    relationship: str


class GrantTechnology(Change):
    powers: Names
    technology: str


class SetOnSale(Change):
    """Puts a production rule on sale, or takes it off."""

    frontiers: tuple[str, ...]
    rule: str
    on_sale: bool


class SetUnitOption(Change):
    units: Names
    option: str
    settings: tuple[Name, ...]
    """Several repeat the option, and none clears it."""


class SetTerritoryOption(Change):
    place: Name
    option: str
    settings: tuple[Name, ...]


class SetOptions(Change):
    """Options of the attachments of one class and name, on units, places, terrains or powers."""

    kind: str
    attachment: str
    targets: Names
    options: tuple[tuple[str, tuple[Name, ...]], ...]


class SetResearch(Change):
    """A technology is put on one of a power's charts, or taken off."""

    power: str
    chart: str
    technology: str
    on: bool


class SetSupport(Change):
    """The powers' units give these supports, or cease to."""

    powers: Names
    supports: tuple[str, ...]
    on: bool


class Together(Change):
    """Changes of different kinds, or for the same powers, in one trigger and the engine's order."""

    label: str
    changes: Items[Change]


class SetFlag(Statement):
    flag: Flag
    on: bool


class Block(Statement):
    """Names the triggers of its body, and books them to a clause."""

    label: str
    body: Body
    clause: str | None = None
    reused: bool = False
    """It stands in several places, of which a moment reaches only one, so one copy serves all."""


class If(Statement):
    test: Test
    then: Body
    otherwise: Body = ()


class Chance(Statement):
    """One yes-or-no roll."""

    hits: Number
    sides: int
    then: Body


class DiceRow(NamedTuple):
    faces: range
    body: Body


class Roll(Statement):
    """One die. The rows come in the order of their faces, from the end that counts as success."""

    title: str
    rows: tuple[DiceRow, ...]
    undecided: Test | None = None
    """Holds until a row has run. With it, no trigger is needed to pass over the others."""


class First(Statement):
    """Makes a change for the first pass of the loops in which the test holds, if there is one."""

    label: str
    loops: tuple[Loop, ...]
    test: Test
    change: Change
    shared_by: frozenset[Var] = frozenset()
    """Passes of these outer loops share one look at the board, which keeps the game small."""

    @cached_property
    def variables(self) -> frozenset[Var]:
        return variables_of((self.loops, self.test, self.change)) - {var for var, _ in self.loops}


class Shared(Statement):
    """Its body is written once for all values of these variables, and told them as it starts."""

    late: frozenset[Var]
    body: Body


class Later(Statement):
    """Its body waits until this moment next comes in the turn of `POWER`, one of these."""

    label: str
    moment: Moment
    powers: tuple[str, ...]
    body: Body
    this_turn: bool
    """The moment is still to come in this turn, so all powers can share one list."""


class Run(Statement):
    """One of the program's routines, whose body is settled after all that runs it."""

    routine: str


class Button(Node):
    label: str
    text: Name
    description: Name
    test: Test
    body: Body
    cost: int = 0
    announced: bool = True
    """Whether the other players must hear of a click."""
    attempts: int | None = None
    """How often this one button can be clicked in a step."""

    @property
    def needs_notice(self) -> bool:
        """A roll tells everyone its result, and a notice after that would only repeat less."""
        return self.announced and not any(isinstance(node, Roll) for node in nodes_in(self.body))


class Pointer(NamedTuple):
    """A marker that shows where a player is choosing, and stands for a variable meanwhile."""

    marker: str
    place: Var
    among: tuple[str, ...]


class Choose(Statement):
    """Offers further buttons, and ends the click."""

    label: str
    buttons: Items[Button]
    pointers: tuple[Pointer, ...]
    way_out: Button | None
    """With none, the choice stays open beside the other buttons until the next one is."""
    is_small: bool = False
    """Its picks are so few, over all places and powers, that each can have its own triggers."""


class SpendTry(Statement):
    """Uses up one of the times that the menu's action can be taken this turn."""


def branch(
    test: Test,
    then: Iterable[Statement | Each[Statement]],
    otherwise: Iterable[Statement | Each[Statement]] = (),
) -> Body:
    """An `If`, less whatever the build can already tell."""
    then, otherwise, asked = tuple(then), tuple(otherwise), in_play(test)
    if asked == FALSE:
        return otherwise
    body: Body = then if asked == TRUE else (If(asked, then, otherwise),)
    if not (then or otherwise):
        return ()
    for part in conjuncts(test):
        if isinstance(part, Known) or (isinstance(part, Possible) and not otherwise):
            holds: By[bool] = part.holds
            body = (only_if(holds, body),)
            if otherwise:
                body += (only_if(holds, otherwise, wanted=False),)
    return body
