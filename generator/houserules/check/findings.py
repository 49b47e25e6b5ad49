"""What a check reports. docs/check.md describes every code."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from houserules.game.document import Element, line_of
from houserules.wording import listed


class Severity(StrEnum):
    ERROR = "error"
    """TripleA refuses the game, cannot start it, or crashes in play."""
    WARNING = "warning"
    """TripleA loads the game, and something is silently wrong."""


class Code(StrEnum):
    """A kind of fault. A code never changes its meaning."""

    MALFORMED_XML = "malformed-xml"
    SCHEMA = "schema"
    NEEDS_NEWER_ENGINE = "needs-newer-engine"
    UNKNOWN_CLASS = "unknown-class"
    UNKNOWN_OPTION = "unknown-option"
    BAD_VALUE = "bad-value"
    UNKNOWN_NAME = "unknown-name"
    USED_BEFORE_DEFINED = "used-before-defined"
    DUPLICATE_NAME = "duplicate-name"
    BAD_FOREACH = "bad-foreach"
    MISSING_ATTACHMENT = "missing-attachment"
    INVALID_ATTACHMENT = "invalid-attachment"
    BAD_CANAL = "bad-canal"
    BAD_PROPERTY = "bad-property"
    UNLISTED_GAME = "unlisted-game"

    BARE_TERRITORY = "bare-territory"
    STRANDED_UNIT = "stranded-unit"
    MISSING_CAPITAL = "missing-capital"
    MISSING_DEFINITION = "missing-definition"
    BAD_STEP = "bad-step"
    BAD_MAP_NAME = "bad-map-name"
    MISSING_FLAG = "missing-flag"
    MISSING_POLYGON = "missing-polygon"
    MISSING_CENTRE = "missing-centre"
    MISSING_PLACEMENT = "missing-placement"
    BAD_MAP_FILE = "bad-map-file"

    TRIGGER_CRASHES = "trigger-crashes"
    CONDITION_LOOP = "condition-loop"
    BARE_DEFINITION = "bare-definition"
    PURCHASE_CRASHES = "purchase-crashes"
    BADGE_CRASHES = "badge-crashes"

    UNKNOWN_ELEMENT = "unknown-element"
    UNKNOWN_ATTRIBUTE = "unknown-attribute"
    IGNORED_VALUE = "ignored-value"
    IGNORED_ATTACHMENT = "ignored-attachment"
    UNKNOWN_PROPERTY = "unknown-property"
    PROPERTY_TYPE = "property-type"
    REPLACED_ATTACHMENT = "replaced-attachment"
    REPLACED_OPTION = "replaced-option"
    REPLACED_DEFINITION = "replaced-definition"
    REPEATED_CONNECTION = "repeated-connection"
    LATENT_CRASH = "latent-crash"
    TRIGGER_NEVER_FIRES = "trigger-never-fires"
    UNKNOWN_STEP = "unknown-step"
    TRIGGER_DOES_NOTHING = "trigger-does-nothing"
    ACTION_NEVER_OFFERED = "action-never-offered"
    MISSING_STEP = "missing-step"
    MISSING_FRONTIER = "missing-frontier"
    TOO_FEW_CAPITALS = "too-few-capitals"
    UNREACHABLE_TERRITORY = "unreachable-territory"
    UNREACHABLE_UNIT = "unreachable-unit"
    UNSOLD_UNIT = "unsold-unit"
    BROKEN_REPAIR = "broken-repair"
    MISSING_ICON = "missing-icon"
    MISSING_IMAGE = "missing-image"
    MISSING_SOUND = "missing-sound"
    MISSING_TEXT = "missing-text"
    MISSING_POSITION = "missing-position"
    MISSING_COLOUR = "missing-colour"
    IGNORED_ENTRY = "ignored-entry"
    STRAY_FILE = "stray-file"
    MAP_YML = "map-yml"

    @property
    def severity(self) -> Severity:
        return Severity.ERROR if self in _ERRORS else Severity.WARNING


_ORDER = list(Code)
_ERRORS = frozenset(_ORDER[: _ORDER.index(Code.UNKNOWN_ELEMENT)])
REFUSALS = frozenset(_ORDER[: _ORDER.index(Code.BARE_TERRITORY)])
"""The errors for which TripleA does not load the game."""
BLOCKERS = frozenset(_ORDER[: _ORDER.index(Code.TRIGGER_CRASHES)])
"""The errors for which TripleA does not load or does not start it. The others crash it in play."""


_IDENTIFYING = ("t1", "t2", "unitType", "territory", "player", "player1", "player2")
"""The attributes that tell apart elements that have no name."""


@dataclass(frozen=True, slots=True)
class Finding:
    code: Code
    message: str
    """The cause. It holds no line number, so it stays the same when other lines move."""
    fix: str
    path: str
    line: int | None

    @property
    def severity(self) -> Severity:
        return self.code.severity


class Fault(NamedTuple):
    """A finding in a game file, before its file is known."""

    code: Code
    message: str
    fix: str
    element: Element | None = None

    def at(self, element: Element, subject: str = "") -> "Fault":
        message = f"{subject}: {self.message}" if subject else self.message
        return Fault(self.code, message, self.fix, element)

    def found_in(self, path: str) -> Finding:
        line = None if self.element is None else line_of(self.element)
        return Finding(self.code, self.message, self.fix, path, line)


Complaint = tuple[str, str]
"""What is wrong, and the fix."""


def called(element: Element) -> str:
    """An element as its author would look for it: `<result> of <productionRule> 'buyTank'`."""
    tag = f"<{shown(str(element.tag))}>"
    if name := element.get("name"):
        tag += f" {quoted(name)}"
    elif given := [quoted(value) for key in _IDENTIFYING if (value := element.get(key))]:
        tag += f" for {listed(given)}"
    holder = element.getparent()
    return f"{tag} of {called(holder)}" if holder is not None and holder.get("name") else tag


def quoted(text: str) -> str:
    return f"'{shown(text)}'"


def shown(text: str) -> str:
    """Text from a file, cut short and with what is invisible or steers a terminal spelled out."""
    text = text if len(text) <= 120 else f"{text[:117]}..."
    return text if text.isprintable() else "".join(repr(each)[1:-1] for each in text)


def some(names: Collection[str], most: int = 5) -> str:
    """`a, b, c, d, e and 7 more`."""
    rest = [f"{len(names) - most:,} more"] if len(names) > most else []
    return listed([*map(shown, islice(names, most)), *rest])
