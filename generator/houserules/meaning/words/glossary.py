"""What each option of the engine means to a player.

In `options.tsv` a wording is what follows its subject: `attacks at {n}`. An option's value is parts
between colons. `{n}` takes a leading number, `{unit}`, `{power}`, `{place}`, `{name}`, `{title}`
(of an attachment) and `{word}` (of the engine) take the next part, and their plurals the rest.
A row `option=value` is for that value alone.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

from houserules.game import vocabulary
from houserules.game.attachments import integer
from houserules.meaning.words.phrase import Blank, Noun, Phrase, number, phrase, slot, text
from houserules.meaning.words.speaker import spaced, title

RESTRICTION, RESTRICTED_PLACES = "movementRestrictionType", "movementRestrictionTerritories"

_GAP = re.compile(r"\{([a-z]+)(?: (or))?\}")
_NOUNS = {"unit": Noun.UNIT, "power": Noun.POWER, "place": Noun.PLACE, "name": Noun.NAME}
_AUXILIARIES = {"can": "can", "may": "may", "must": "must", "is": "[is|are]"}
_WORDS = {
    "any": "anyone",
    "allied": "the whole side",
    "owned": "one power",
    "total": "all powers together",
    "BY": "by",
    "FROM": "from",
    "canBlitz": "blitz",
    "canBombard": "bombard",
    "canOnlyPlaceInOriginalTerritories": "be placed only in its power's original territories",
    "unitsMayNotLandOnCarrier": "no aircraft can land on it",
    "unitsMayNotLeaveAlliedCarrier": "allied aircraft cannot leave it",
    "true": "yes",
    "false": "no",
    "allowed": "within",
    "disallowed": "out of",
    "2147483647": "the usual number",
}


def predicate(kind: str, option: str, value: str, adverb: str = "") -> Phrase:
    """What the option says of its subject. `adverb` is such as `now`, `no longer` or `never`."""
    wording = _wordings().get((kind, f"{option}={value}")) or _wordings().get((kind, option))
    if wording is None and kind == "TechAttachment":
        return phrase(_verb("knows {}", adverb), text(technology_title(option)))
    if wording is None:
        return phrase(
            _verb("has “{}” set to {}", adverb), text(spaced(option)), text(spaced(value))
        )
    parts = value.split(":") if value else []
    slots = []
    amount = parts.pop(0) if "{n}" in wording and parts and _is_number(parts[0]) else None
    for gap, joiner in _GAP.findall(wording):
        if gap == "n":
            unsaid = parts.pop() if len(parts) == 1 and wording.count("{") == 1 else "1"
            slots.append(number(_WORDS.get(amount or unsaid, amount or unsaid)))
        else:
            size = len(parts) if gap.endswith("s") else 1
            taken, parts = parts[:size], parts[size:]
            slots.append(_slot(gap.removesuffix("s"), taken, joiner or "and"))
    return Phrase(_verb(_GAP.sub("{}", wording), adverb), tuple(slots))


def restriction(how: str, places: Sequence[str]) -> Phrase:
    """What a power's two options on restricted movement say together."""
    if how == "disallowed" and not places:
        return phrase("may now move anywhere")
    if how == "allowed":
        return phrase("may now move only within {}", slot(Noun.PLACE, places))
    return phrase("may no longer enter {}", slot(Noun.PLACE, places, "or"))


def is_switch(kind: str, option: str) -> bool:
    """Whether its wording has no gap, and so says what holds when it is true."""
    wording = _wordings().get((kind, option))
    return kind == "TechAttachment" if wording is None else "{" not in wording


def has_wording(kind: str, option: str) -> bool:
    return (kind, option) in _wordings() or kind == "TechAttachment"


def property_title(name: str) -> str:
    """A game option by its name in Map Options, or in plain words where that name is cryptic."""
    return _wordings().get(("property", name)) or spaced(name)


def technology_title(name: str) -> str:
    known = vocabulary.technologies().get(name)
    return known.display_name if known else spaced(name)


def _slot(gap: str, parts: list[str], joiner: str) -> Blank:
    if gap == "word" or (gap == "power" and parts == ["any"]):
        return slot(Noun.TEXT, (_WORDS.get(part) or spaced(part) for part in parts), joiner)
    if gap == "title":
        return slot(Noun.TEXT, map(title, parts), joiner)
    if gap == "force":  # Each unit is followed by its number.
        return slot(Noun.FORCE, map("{1}:{0}".format, parts[::2], parts[1::2]))
    return slot(_NOUNS[gap], sorted(set(parts)), joiner)


def _is_number(part: str) -> bool:
    return integer(part.replace(".", "", 1)) is not None


@lru_cache(maxsize=2048)
def _verb(wording: str, adverb: str) -> str:
    """Makes the first word agree with its subject, and puts the adverb beside it."""
    verb, _, rest = wording.partition(" ")
    if adverb == "now also":
        rest = rest.replace("only ", "")
    if verb in _AUXILIARIES:
        return " ".join(filter(None, (_AUXILIARIES[verb], adverb, rest)))
    plural = {"has": "have", "carries": "carry", "flies": "fly", "goes": "go", "does": "do"}.get(
        verb
    )
    plural = plural or re.sub(r"(?<=ss|ch|sh)es$|s$", "", verb)
    return " ".join(filter(None, (adverb, f"[{verb}|{plural}]", rest)))


@cache
def _wordings() -> dict[tuple[str, str], str]:
    return {(kind, option): wording for kinds, option, wording in _rows() for kind in _kinds(kinds)}


def _rows() -> Iterator[list[str]]:
    lines = Path(__file__).with_name("options.tsv").read_text(encoding="utf-8").splitlines()
    return csv.reader(lines[1:], delimiter="\t")


def _kinds(cell: str) -> list[str]:
    """`Unit` is short for `UnitAttachment`. A kind in lower case is no attachment."""
    return [kind if kind.islower() else f"{kind}Attachment" for kind in cell.split()]
