"""Arranges changes for reading: by topic, like ones on one line, generated ones folded."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from houserules.diff.builds import CLAUSE
from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Added, Removed
from houserules.diff.comparison import Comparison, WordedDifference
from houserules.diff.facts import SubjectKind
from houserules.diff.lines import MARKS, Chapter, Line
from houserules.diff.listing.phrases import ListPhrase
from houserules.wording import counted, listed

_TOPICS = {
    "Units": (SubjectKind.UNIT, SubjectKind.SUPPORT),
    "Prices": (
        SubjectKind.PURCHASE,
        SubjectKind.PURCHASE_LIST,
        SubjectKind.REPAIR,
        SubjectKind.REPAIR_LIST,
    ),
    "Board": (
        SubjectKind.TERRITORY,
        SubjectKind.CONNECTION,
        SubjectKind.CANAL,
        SubjectKind.TERRITORY_EFFECT,
    ),
    "Set-up": (SubjectKind.STARTING_UNITS, SubjectKind.STARTING_RESOURCES),
    "Players": (
        SubjectKind.PLAYER,
        SubjectKind.RESOURCE,
        SubjectKind.RELATIONSHIP,
        SubjectKind.RELATIONSHIP_TYPE,
    ),
    "Technology": (SubjectKind.TECHNOLOGY, SubjectKind.TECHNOLOGY_EFFECT),
    "Turn order": (SubjectKind.STEP, SubjectKind.TURN_ORDER, SubjectKind.DELEGATE),
    "Conditions, triggers and actions": (
        *(
            SubjectKind.CONDITION,
            SubjectKind.TRIGGER,
            SubjectKind.ACTION,
            SubjectKind.POLITICAL_ACTION,
            SubjectKind.ATTACHMENT,
        ),
    ),
    "Game options": (SubjectKind.PROPERTY, SubjectKind.GAME),
}
_TOPIC_OF = {kind: topic for topic, kinds in _TOPICS.items() for kind in kinds}
_RULES = (
    SubjectKind.CONDITION,
    SubjectKind.TRIGGER,
    SubjectKind.ACTION,
    SubjectKind.POLITICAL_ACTION,
)
_GENERATED = (SubjectKind.SUPPORT, *_RULES)
FEW_SUPPORTS = 3
"""Up to so many generated supports are shown as bonuses. More are counted with their clause."""
_SHORT_CHANGE = 60
_ANY_PLAYER = "<player>"


def listing(comparison: Comparison, *, unfold: bool) -> list[Chapter]:
    generated: dict[str, list[WordedDifference]] = {}
    topics: dict[str, list[WordedDifference]] = {topic: [] for topic in _TOPICS}
    supports = [f for f in comparison.findings if f.difference.subject.kind is SubjectKind.SUPPORT]
    folded = _RULES if sum(bool(f.clause) for f in supports) <= FEW_SUPPORTS else _GENERATED
    for finding in comparison.findings:
        kind = finding.difference.subject.kind
        if finding.clause and kind in folded:
            generated.setdefault(finding.clause, []).append(finding)
        else:
            topics[_TOPIC_OF[kind]].append(finding)
    sections = [Chapter("House rules", list(_house_rules(comparison, generated, unfold)))]
    sections += (
        Chapter(topic, listed_lines(findings, unfold)) for topic, findings in topics.items()
    )
    return [section for section in sections if section.lines]


def _house_rules(
    comparison: Comparison, generated: dict[str, list[WordedDifference]], unfold: bool
) -> Iterator[Line]:
    def line(action: str, text: str, findings: list[WordedDifference]) -> Line:
        return Line(action, text, tally(findings), listed_lines(findings, True) if unfold else ())

    last_of = {c.name: c for c in comparison.house_rules if c.kind == CLAUSE}
    for change in comparison.house_rules:
        is_last = last_of.get(change.name) is change
        yield line(change.action, change.text, generated.get(change.name, []) if is_last else [])
    for clause, findings in sorted(generated.items()):
        if clause not in last_of:
            yield line(CHANGED, f"{clause} is encoded differently", findings)


def tally(findings: Iterable[WordedDifference]) -> str:
    """Such as `12 conditions and 30 triggers added; 1 trigger changed`."""
    actions: dict[type, str] = {Added: ADDED, Removed: REMOVED}
    subjects = {(actions.get(type(f.difference), CHANGED), f.difference.subject) for f in findings}
    counts = Counter((action, subject.kind) for action, subject in subjects)
    parts = (
        (
            [counted(counts[action, kind], kind) for kind in _GENERATED if counts[action, kind]],
            action,
        )
        for action in MARKS
    )
    return "; ".join(f"{listed(amounts)} {action}" for amounts, action in parts if amounts)


def listed_lines(findings: Iterable[WordedDifference], whole: bool) -> list[Line]:
    """First the things that changed alike share a line, then the short changes to those things."""
    alike: dict[tuple[SubjectKind, str, str, str], list[ListPhrase]] = {}
    for difference, phrases, _ in findings:
        kind = difference.subject.kind
        for phrase in phrases:
            after = phrase.item if kind is SubjectKind.TURN_ORDER else _for_any_player(kind, phrase)
            alike.setdefault((kind, phrase.action, phrase.before, after), []).append(phrase)
    lines: dict[tuple[str, str, str], list[str]] = {}
    for (kind, action, _, general), phrases in alike.items():
        first = phrases[0]
        after = first.after if all(p.after == first.after for p in phrases) else general
        if first.brief and not whole and after == first.after:
            after = first.brief
        shares = action == CHANGED and after.startswith(": ") and len(after) <= _SHORT_CHANGE
        lines.setdefault((action, _subjects(kind, phrases), "" if shares else after), []).append(
            after
        )
    return [
        Line(action, subjects + (_together(afters) if afters[1:] else afters[0]))
        for (action, subjects, _), afters in lines.items()
    ]


def _for_any_player(kind: SubjectKind, phrase: ListPhrase) -> str:
    """Maps repeat a trigger for each player, with only the player's name changed."""
    player = phrase.aside
    if not player or kind not in (*_RULES, SubjectKind.STEP):
        return phrase.after
    return phrase.after.replace(player, _ANY_PLAYER).replace(player.lower(), _ANY_PLAYER)


def _subjects(kind: SubjectKind, phrases: list[ListPhrase]) -> str:
    before = phrases[0].before
    asides: dict[str, list[str]] = {}
    for phrase in phrases:
        asides.setdefault(phrase.item, []).extend([phrase.aside] if phrase.aside else [])
    if len(asides) > 1 and before.endswith(f"{kind} "):
        before = f"{before[:-1]}s ".replace("ys ", "ies ")
    return before + listed(f"{i} ({', '.join(each)})" if each else i for i, each in asides.items())


def _together(afters: list[str]) -> str:
    """`a[x] 0 -> 1` and `a[y] 0 -> 1` become `a[x, y] 0 -> 1`."""
    keys: dict[tuple[str, str], list[str]] = {}
    for after in afters:
        keyed = re.fullmatch(r": (\w+)\[(.*?)\] (.+)", after)
        field, key, change = keyed.groups() if keyed else (after.removeprefix(": "), "", "")
        keys.setdefault((field, change), []).append(key)
    parts = (f"{f}[{', '.join(k)}] {change}" if change else f for (f, change), k in keys.items())
    return ": " + "; ".join(parts)
