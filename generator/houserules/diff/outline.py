"""Arranges changes for reading: by topic, like ones on one line, generated ones folded."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from houserules.diff.builds import CLAUSE
from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Added, Removed
from houserules.diff.comparison import Comparison, Finding
from houserules.diff.facts import Kind
from houserules.diff.phrases import Phrase
from houserules.wording import counted, listed

_TOPICS = {
    "Units": (Kind.UNIT, Kind.SUPPORT),
    "Prices": (Kind.PURCHASE, Kind.PURCHASE_LIST, Kind.REPAIR, Kind.REPAIR_LIST),
    "Board": (Kind.TERRITORY, Kind.CONNECTION, Kind.CANAL, Kind.TERRITORY_EFFECT),
    "Set-up": (Kind.STARTING_UNITS, Kind.STARTING_RESOURCES),
    "Players": (Kind.PLAYER, Kind.RESOURCE, Kind.RELATIONSHIP, Kind.RELATIONSHIP_TYPE),
    "Technology": (Kind.TECHNOLOGY, Kind.TECHNOLOGY_EFFECT),
    "Turn order": (Kind.STEP, Kind.TURN_ORDER, Kind.DELEGATE),
    "Conditions, triggers and actions": (
        *(Kind.CONDITION, Kind.TRIGGER, Kind.ACTION, Kind.POLITICAL_ACTION, Kind.ATTACHMENT),
    ),
    "Game options": (Kind.PROPERTY, Kind.GAME),
}
_TOPIC_OF = {kind: topic for topic, kinds in _TOPICS.items() for kind in kinds}
_WIRING = (Kind.CONDITION, Kind.TRIGGER, Kind.ACTION, Kind.POLITICAL_ACTION)
_ANY_PLAYER = "<player>"
_MARKS = {ADDED: "+", REMOVED: "-", CHANGED: "~"}


class Line(NamedTuple):
    action: str
    text: str
    folded: str = ""
    """A count of what the line's clause generated."""
    children: Sequence["Line"] = ()
    """What was counted, when it is unfolded."""

    @property
    def mark(self) -> str:
        return _MARKS[self.action]


class Section(NamedTuple):
    title: str
    lines: list[Line]


def outline(comparison: Comparison, *, unfold: bool) -> list[Section]:
    generated: dict[str, list[Finding]] = {}
    topics: dict[str, list[Finding]] = {topic: [] for topic in _TOPICS}
    for finding in comparison.findings:
        kind = finding.difference.subject.kind
        if finding.clause and kind in _WIRING:
            generated.setdefault(finding.clause, []).append(finding)
        else:
            topics[_TOPIC_OF[kind]].append(finding)
    sections = [Section("House rules", list(_house_rules(comparison, generated, unfold)))]
    sections += (Section(topic, _lines(findings)) for topic, findings in topics.items())
    return [section for section in sections if section.lines]


def _house_rules(
    comparison: Comparison, generated: dict[str, list[Finding]], unfold: bool
) -> Iterator[Line]:
    def line(action: str, text: str, findings: list[Finding]) -> Line:
        return Line(action, text, _tally(findings), _lines(findings) if unfold else ())

    last_of = {c.name: c for c in comparison.house_rules if c.kind == CLAUSE}
    for change in comparison.house_rules:
        is_last = last_of.get(change.name) is change
        yield line(change.action, change.text, generated.get(change.name, []) if is_last else [])
    for clause, findings in sorted(generated.items()):
        if clause not in last_of:
            yield line(CHANGED, f"{clause} is encoded differently", findings)


def _tally(findings: Iterable[Finding]) -> str:
    """Such as `12 conditions and 30 triggers added; 1 trigger changed`."""
    actions: dict[type, str] = {Added: ADDED, Removed: REMOVED}
    subjects = {(actions.get(type(f.difference), CHANGED), f.difference.subject) for f in findings}
    counts = Counter((action, subject.kind) for action, subject in subjects)
    parts = (
        ([counted(counts[action, kind], kind) for kind in _WIRING if counts[action, kind]], action)
        for action in _MARKS
    )
    return "; ".join(f"{listed(amounts)} {action}" for amounts, action in parts if amounts)


def _lines(findings: Iterable[Finding]) -> list[Line]:
    alike: dict[tuple[Kind, str, str, str], list[Phrase]] = {}
    for difference, phrases, _ in findings:
        kind = difference.subject.kind
        for phrase in phrases:
            after = phrase.item if kind is Kind.TURN_ORDER else _for_any_player(kind, phrase)
            alike.setdefault((kind, phrase.action, phrase.before, after), []).append(phrase)
    return [_line(kind, phrases, after) for (kind, *_, after), phrases in alike.items()]


def _for_any_player(kind: Kind, phrase: Phrase) -> str:
    """Maps repeat a trigger for each player, with only the player's name changed."""
    player = phrase.aside
    if not player or kind not in (*_WIRING, Kind.STEP):
        return phrase.after
    return phrase.after.replace(player, _ANY_PLAYER).replace(player.lower(), _ANY_PLAYER)


def _line(kind: Kind, phrases: list[Phrase], general_after: str) -> Line:
    action, before, _, after, _ = phrases[0]
    asides: dict[str, list[str]] = {}
    for phrase in phrases:
        asides.setdefault(phrase.item, []).extend([phrase.aside] if phrase.aside else [])
        if phrase.after != after:
            after = general_after
    if len(asides) > 1 and before.endswith(f"{kind} "):
        before = f"{before[:-1]}s ".replace("ys ", "ies ")
    items = [f"{item} ({', '.join(each)})" if each else item for item, each in asides.items()]
    return Line(action, before + listed(items) + after)
