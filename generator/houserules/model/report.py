"""What the compiler says about a build: the one source of the appendix, `explain` and proofs."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from houserules.game import AttachmentKey, Engine, Game

if TYPE_CHECKING:  # `check` of a map needs `Target`, but not the whole rule language.
    from houserules.model.map_edits import MapEdits
    from houserules.rules.ruleset import Configured


class Status(StrEnum):
    NATIVE = "native"
    TRIGGERS = "triggers"
    APPROXIMATE = "approximate"
    NOTE = "note"
    NOT_APPLICABLE = "not-applicable"

    @property
    def enforced(self) -> bool:
        return self in (Status.NATIVE, Status.TRIGGERS, Status.APPROXIMATE)


class Fidelity(StrEnum):
    """How much a build may cost the players in extra move steps and load time."""

    LIGHT = "light"
    DEFAULT = "default"
    EXACT = "exact"


class Target(NamedTuple):
    """What a build is for."""

    engine: Engine = Engine.NEWEST
    fidelity: Fidelity = Fidelity.DEFAULT
    roles: Mapping[str, tuple[str, ...]] = {}
    """The user's own choice of units for a role."""


class WordedTable(NamedTuple):
    """A dice table, in words."""

    title: str
    rows: tuple[tuple[str, str], ...]
    """The faces, such as `1-3`, and what happens."""


class ClauseReport(NamedTuple):
    id: str
    ruleset: str
    text: str
    rulings: tuple[str, ...]
    status: Status
    encodings: tuple[str, ...]
    """Short names for the ways it was encoded, by which a scenario knows what to expect."""
    differences: tuple[str, ...]
    """Exactly where TripleA departs from the wording."""
    instructions: tuple[str, ...]
    """What the triggers do, and what the player moves or clicks, in order."""
    reasons: tuple[str, ...]
    """Why TripleA does not enforce it, or what this game lacks."""
    by_hand: tuple[str, ...]
    """How players keep it themselves, with the Edit Mode steps, in order."""
    remarks: tuple[str, ...]
    """Other things worth knowing: limits, Low Luck, what happens when rules meet."""
    tables: tuple[WordedTable, ...]
    better_with: str | None
    """The flags, such as `--exact` or `--engine 2.5`, that would enforce it more closely."""
    needs_engine: Engine | None
    """For a house note, the oldest engine that could enforce it."""
    attachments: tuple[AttachmentKey, ...]
    """The attachments that it added."""
    xml: tuple[str, ...]
    """All else that it wrote or changed, as XML. With no attachments either, it changed nothing."""
    options: tuple[str, ...] = ()
    """The entries of Map Options on which it depends, or which it leaves to the players."""


class NewUnit(NamedTuple):
    name: str
    title: str
    domain: str
    """`land`, `sea`, `air`, `structure`, or `marker` for a piece that only triggers handle."""
    icon: str | Path | None
    """An emblem's name or an image file."""
    clause: str
    description: str = ""
    """For a marker, what it means to a player who sees it on the board."""
    model: str | None = None
    """The base's unit that it is sold with, whose picture its icon is drawn from."""
    badge: str | None = None
    """A short text to draw on its icon, such as a division's number."""


class ExtraStep(NamedTuple):
    purpose: str
    """A short key such as `drop`."""
    title: str
    """What the game calls the step."""
    instruction: str
    is_move: bool
    steps: Mapping[str, tuple[str, ...]]
    """The names of the steps added for each power."""
    computer_skips: bool = True
    """Whether the engine's AI passes over it."""


class Demand(StrEnum):
    """How readily the computer buys a unit."""

    OFTEN = "often"
    SOMETIMES = "sometimes"
    SELDOM = "seldom"
    NEVER = "never"

    @property
    def sentence(self) -> str:
        return f"Left to themselves, the Fast and Hard AIs {self} buy it."


ENDLESS_ROUNDS = 999
"""A round limit that no battle reaches. With any limit, TripleA's calculator lists markers."""


class BattleMarker(NamedTuple):
    """A marker that triggers give the attacker before a battle."""

    unit: str
    cause: Literal["battle", "landing", "drop"]
    """It joins every battle, or those in which units have landed or been dropped."""
    counts: tuple[str, ...] = ()
    """The units whose arrival brings it. With none named, any does."""
    limit: int = 1
    """It comes once for each such unit, up to this many."""
    technology: str | None = None
    """What the attacker must have."""
    skips: int = 0
    """So many such units bring none: the first comes with the one after them."""
    copies: int = 1
    """How many come each time."""


class Compilation(NamedTuple):
    base: Game
    game: Game
    """The result, on a copy of the base's document and still under the base's name."""
    target: Target
    rulesets: "tuple[Configured, ...]"
    clauses: tuple[ClauseReport, ...]
    units: tuple[NewUnit, ...]
    steps: tuple[ExtraStep, ...]
    roles: Mapping[str, tuple[str, ...]]
    """The units that fill each role, new ones included. Empty where the game has none."""
    texts: Mapping[str, Mapping[str, str]]
    """Entries to add to the map's `.properties` files, by file name and key. Values are plain
    text. In `objectives.properties` the keys still lack the game's name and its dot."""
    ai_warnings: tuple[str, ...]
    """What TripleA's computer players will get wrong."""
    messages: tuple[str, ...]
    """What the build should tell whoever runs it."""
    battle_markers: tuple[BattleMarker, ...] = ()
    map_edits: "MapEdits | None" = None
    faults_in_2_5: tuple[str, ...] = ()
    """What would go wrong if this build, for the current release, were played in 2.5."""
    demand: Mapping[str, Demand] = {}
    """For each new unit that is for sale."""
