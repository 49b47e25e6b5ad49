"""Units, territories, powers and all else that has options: new, gone or changed."""

from collections.abc import Iterator, Sequence

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Added, Changed, Difference, Removed, Renamed
from houserules.diff.facts import Field, Fields, SubjectKind, Thing, Value
from houserules.diff.release.entry import Bullet, LoneBullet, entries, entry_of, plural
from houserules.meaning.words import glossary
from houserules.meaning.words.families import Family, tabled
from houserules.meaning.words.phrase import (
    Noun,
    Phrase,
    chain,
    closed,
    joined,
    merged,
    merged_with_members,
    phrase,
    revised,
    slot,
    text,
)
from houserules.meaning.words.speaker import Speaker, spaced, title

_CLASSES = {
    SubjectKind.UNIT: ("UnitAttachment",),
    SubjectKind.SUPPORT: ("UnitSupportAttachment",),
    SubjectKind.TERRITORY: ("TerritoryAttachment",),
    SubjectKind.CANAL: ("CanalAttachment",),
    SubjectKind.TERRITORY_EFFECT: ("TerritoryEffectAttachment",),
    SubjectKind.PLAYER: ("PlayerAttachment", "RulesAttachment", "TechAttachment"),
    SubjectKind.RELATIONSHIP_TYPE: ("RelationshipTypeAttachment",),
    SubjectKind.TECHNOLOGY_EFFECT: ("TechAbilityAttachment",),
    SubjectKind.CONDITION: ("RulesAttachment",),
    SubjectKind.TRIGGER: ("TriggerAttachment",),
    SubjectKind.ACTION: ("UserActionAttachment",),
    SubjectKind.POLITICAL_ACTION: ("PoliticalActionAttachment",),
}
_NOUNS = {
    SubjectKind.PLAYER: "power",
    SubjectKind.TERRITORY_EFFECT: "terrain",
    SubjectKind.RELATIONSHIP_TYPE: "relationship",
    SubjectKind.DELEGATE: "kind of step",
}
_BARE = {
    SubjectKind.UNIT: Noun.UNIT,
    SubjectKind.TERRITORY: Noun.PLACE,
    SubjectKind.PLAYER: Noun.POWER,
}
"""These go by their names alone."""
_FIRST = (
    "water",
    "isSea",
    "isAir",
    "attack",
    "defense",
    "movement",
    "owner",
    "production",
    "alliance",
)
_ALTERNATIVES = ("requiresUnits", "requiresUnitsToMove")
"""Each entry is one way to meet the need."""
_TOLD_WITH_PRICES = (SubjectKind.PURCHASE_LIST, SubjectKind.REPAIR_LIST)
_NO_LIMIT = f"{2**31 - 1}:"
"""What `isAA` sets the stacking limits to."""
_NOTHING_AT_ZERO = ("victoryCity", "isMarine", "blockade", "airAttack", "airDefense")
_UNSET = ("", (), "-1", "default", "none", "as production")


def tell(differences: Sequence[Difference], old: Speaker, new: Speaker) -> Iterator[Bullet]:
    wholes = [each for each in differences if not isinstance(each, Changed)]
    came = [each for each in wholes if not isinstance(each, Removed)]
    units = [each for each in came if each.subject.kind is SubjectKind.UNIT]
    yield from _new_units([_whole(each) for each in units], new)
    yield from entries(
        (_whole(each) for each in came if each.subject.kind is not SubjectKind.UNIT), new
    )
    yield from entries(_changes([each for each in differences if isinstance(each, Changed)]), new)
    yield from entries((_whole(each) for each in wholes if isinstance(each, Removed)), old)


def predicates(kind: SubjectKind, fields: Fields) -> list[Phrase]:
    """All that is set, for something new."""
    phrases = []
    for field in sorted((f for f in fields if f.name not in _TOLD_WITH_PRICES), key=_reading_order):
        if not str(fields[field]).startswith(_NO_LIMIT):
            phrases += _said(
                kind, field, fields[field], "never" if fields[field] == "false" else ""
            )
    return [closed(each) for each in merged(phrases)]


def change_of(change: Changed) -> list[Phrase]:
    """What follows the subject."""
    (kind, _, _), field, old, new = change
    if glossary.is_switch(_class(kind, field), field.name):
        adverb = {"true": "now", "false": "no longer"}.get(str(new))
        return _said(kind, field, new, adverb) if adverb else [_as_usual(kind, field, new)]
    if _is_unset(field, old) or _is_unset(field, new):
        came = _is_unset(field, old)
        return _said(kind, field, new if came else old, "now" if came else "no longer")
    if isinstance(old, tuple) and isinstance(new, tuple) and set(old) & set(new):
        came_, went = tuple(i for i in new if i not in old), tuple(i for i in old if i not in new)
        if not (came_ or went):
            return [chain(joined(_said(kind, field, new), ", "), ", in another order")]
        return _said(kind, field, came_, "now also") + _said(kind, field, went, "no longer")
    before, after = _said(kind, field, old), _said(kind, field, new)
    if len(before) == len(after) == 1 and (marked := revised(before[0], after[0])):
        return [marked]
    return _said(kind, field, new, "now") + _said(kind, field, old, "no longer")


def _new_units(remarks: list[LoneBullet], speaker: Speaker) -> Iterator[Bullet]:
    """Maps give each power its own copy of a unit, which names that power's other units."""
    copies: dict[Phrase, list[Family]] = {}
    for said, members in merged_with_members([remark.phrase for remark in remarks]):
        figures = (s for s in said.slots if s.noun not in (Noun.UNIT, Noun.POWER))
        copies.setdefault(phrase(said.template, *figures), []).append(Family(said, members))
    for family in (family for group in copies.values() for family in tabled(group)):
        yield entry_of(family.text(speaker), [remarks[member] for member in family.members])


def _whole(difference: Added | Removed | Renamed) -> LoneBullet:
    subject = _subject(difference.subject, always_with_noun=True)
    if isinstance(difference, Added):
        described = joined(predicates(difference.subject.kind, difference.fields), "; ")
        action, said = ADDED, chain("new ", subject, ": " if described.template else "", described)
    elif isinstance(difference, Removed):
        action, said = REMOVED, chain("the ", subject, " [is|are] gone")
    else:
        was = phrase(" [was|were] called “{}”", text(title(difference.old_name)))
        action, said = CHANGED, chain("the ", subject, was)
    kind = difference.subject.kind
    remark = LoneBullet(action, said, _noun(kind), [difference], _name(difference.subject))
    if (
        kind is SubjectKind.CANAL and action == REMOVED
    ):  # Some maps have one for each stretch of railway.
        item = Phrase("“{}” at {}", subject.slots)
        return remark._replace(as_item=(phrase("canals that are gone:"), item))
    return remark


def _changes(changes: list[Changed]) -> Iterator[LoneBullet]:
    """First the things that changed alike share a line, then the changes to those things."""
    by_subject: dict[Thing, list[Changed]] = {}
    for change in sorted(changes, key=lambda change: _reading_order(change.field)):
        by_subject.setdefault(change.subject, []).append(change)
    alike: dict[tuple[SubjectKind, Phrase], dict[Thing, list[Changed]]] = {}
    for subject, own in by_subject.items():
        by_option: dict[str, list[Changed]] = {}
        for change in own:
            by_option.setdefault(change.field.name, []).append(change)
        if both := _restriction(by_option) or _conquest(by_option):
            alike.setdefault((subject.kind, both[0]), {})[subject] = both[1]
        for group in by_option.values():
            for said in merged([each for change in group for each in change_of(change)]):
                alike.setdefault((subject.kind, closed(said)), {})[subject] = group
    lines: dict[tuple[Thing, ...], tuple[list[Phrase], list[Changed]]] = {}
    for (_, said), subjects in alike.items():
        phrases, covered = lines.setdefault(tuple(sorted(subjects)), ([], []))
        phrases.append(said)
        covered += (change for group in subjects.values() for change in group)
    for together, (phrases, covered) in sorted(lines.items(), key=lambda line: line[0]):
        kind = together[0].kind
        for each in together:
            said = chain(
                "" if kind in _BARE else "the ", _subject(each), " ", joined(phrases, "; ")
            )
            own = [change for change in covered if change.subject == each]
            yield LoneBullet(CHANGED, said, _noun(kind), own, _name(each))


def _restriction(by_option: dict[str, list[Changed]]) -> tuple[Phrase, list[Changed]] | None:
    """Takes out the two options that say where a power may move, if it was free or now is."""
    options = glossary.RESTRICTION, glossary.RESTRICTED_PLACES
    match [change for option in options for change in by_option.get(option, ())]:
        case [how, where] if how.field != where.field and not (where.old and where.new):
            for option in options:
                del by_option[option]
            rule = str(how.new) if where.new else "disallowed"
            return glossary.restriction(rule, where.new), [how, where]
    return None


def _conquest(by_option: dict[str, list[Changed]]) -> tuple[Phrase, list[Changed]] | None:
    """Takes out a new owner, if the old one is now named only so as to stay the original one."""
    match by_option.get("owner"), by_option.get("originalOwner"):
        case [owner], [original] if not original.old and original.new == owner.old:
            del by_option["owner"], by_option["originalOwner"]
            powers = (slot(Noun.POWER, str(each)) for each in (owner.new, owner.old))
            return phrase("[starts|start] under {}, taken from {}", *powers), [owner, original]
    return None


def _said(kind: SubjectKind, field: Field, value: Value, adverb: str = "") -> list[Phrase]:
    """The glossary takes a value as the game file spells it."""
    if value == ():
        return []
    option, where = field.name, _class(kind, field)
    if field.key == "count":
        return [glossary.predicate(where, f"{option} count", str(value), adverb)]
    if isinstance(value, str):
        said = glossary.predicate(
            where, option, f"{value}:{field.key}" if field.key else value, adverb
        )
        slots = (s._replace(open=s.items == (field.key,)) for s in said.slots)
        return [said._replace(slots=tuple(slots))]
    if option in _ALTERNATIVES and glossary.has_wording(where, option):
        said = glossary.predicate(where, option, "", adverb)
        return [
            phrase(said.template, slot(Noun.UNIT, (v.replace(":", " with ") for v in value), "or"))
        ]
    values = value if any(":" in each for each in value) else [":".join(value)]
    key = f"{field.key}:" if field.key else ""
    phrases = [glossary.predicate(where, option, key + each, adverb) for each in values]
    if option == "destroyedWhenCapturedBy":
        phrases = [phrase(t, how, who._replace(open=True)) for t, (how, who) in phrases]
    return phrases


def _as_usual(kind: SubjectKind, field: Field, value: Value) -> Phrase:
    said = glossary.predicate(_class(kind, field), field.name, "")
    if value in _UNSET:
        return chain(said, " only where that is usual")
    return chain(said, phrase(" ({})", text(str(value))))


def _is_unset(field: Field, value: Value) -> bool:
    unset = value in _UNSET or bool(field.key) or field.name in _NOTHING_AT_ZERO
    return value == field.default and unset


def _class(kind: SubjectKind, field: Field) -> str:
    classes = _CLASSES.get(kind, (str(kind),))
    return next((each for each in classes if glossary.has_wording(each, field.name)), classes[0])


def _noun(kind: SubjectKind) -> str:
    return _NOUNS.get(kind, str(kind))


def _subject(subject: Thing, *, always_with_noun: bool = False) -> Phrase:
    kind, name, owner = subject
    noun = f"[{_noun(kind)}|{plural(_noun(kind))}]"
    if kind in _BARE:
        if always_with_noun:
            return phrase(f"{noun} {{!}}", slot(_BARE[kind], name, "named", True))
        return phrase("{!}", slot(_BARE[kind], name, open=True))
    if kind is SubjectKind.TECHNOLOGY_EFFECT:
        return phrase("[effect|effects] of {!}", slot(Noun.NAME, owner, open=True))
    if kind is SubjectKind.CANAL:
        return phrase("canal “{!}” at {}", text(title(name)), slot(Noun.PLACE, owner, open=True))
    whose = f" ({spaced(owner)})" if owner else ""
    return phrase(f"{noun} {{!}}", slot(Noun.TEXT, f"“{title(name)}”{whose}", open=True))


def _name(subject: Thing) -> str:
    if subject.kind is SubjectKind.TECHNOLOGY_EFFECT:
        return spaced(subject.owner)
    return spaced(subject.name) if subject.kind in _BARE else title(subject.name)


def _reading_order(field: Field) -> tuple[int, bool, str, str]:
    """The many options of anti-aircraft fire stand together, at the end."""
    rank = _FIRST.index(field.name) if field.name in _FIRST else len(_FIRST)
    return rank, "AA" in field.name, *field[:2]
