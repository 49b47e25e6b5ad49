"""Raw edits for whatever still differs in the attachments."""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import Enum
from typing import Any

from lxml import etree

from houserules import rules
from houserules.compile.draft.parts import TARGET_TYPES, standard_key
from houserules.compile.edits.lists import NameList, asks_for_some, is_plain_list
from houserules.compile.edits.options import kind_of
from houserules.diff.facts import Field, Fields
from houserules.diff.options import read_options
from houserules.extract.findings import Rewriting, Topic, few, grouped, one_or_all, said
from houserules.extract.sentences import rule_wordings
from houserules.game import Attachment, AttachmentKey, Game, vocabulary
from houserules.game.attachments import integer
from houserules.meaning.reading import is_rule
from houserules.meaning.words.speaker import spaced, title
from houserules.rules import Effect
from houserules.wording import spoken

_SAME_FIELD = {"trigger": "conditions", "costPU": "costResources"}
_ORDERED = (
    *("giveUnitControl", "changeUnitOwners", "activateTrigger", "whenCapturedByGoesTo"),
    *("relationshipChange", "changeOwnership"),
)
_NOUNS = {"unitType": "units", "player": "powers", "technology": "technologies"}
_NOUNS |= {"relationship": "relationships", "territoryEffect": "terrain"}
_TARGETS = {"unitType": "units", "territory": "territories", "player": "powers"}
_RULE_NOUNS = {
    "RulesAttachment": "condition",
    "TriggerAttachment": "event",
    "UnitSupportAttachment": "support",
}

Edit = tuple[Callable[..., Effect], str, Any]
"""An effect's class, an option and a value: all but whose option it is."""


class Grain(Enum):
    """What a raw edit writes. Each is tried where the one before did not give the variant."""

    ENTRIES = "what a list gains and loses"
    OPTIONS = "an option, whole"
    ELEMENTS = "an attachment, as XML"


def differing(now: Game, want: Game) -> Iterator[tuple[Attachment | None, Attachment | None]]:
    """Each attachment as it is and as it should be. An empty one counts: a trigger may fill it."""
    stale = _stale(now, want)
    for key in {**want.attachments, **now.attachments}:
        old, new = now.attachments.get(key), want.attachments.get(key)
        if old is None or new is None or key in stale or not _are_alike(old, new):
            yield old, new


def _stale(now: Game, want: Game) -> set[AttachmentKey]:
    """The engine also reads an attachment that a later one replaces, and looks up its names."""
    gone = {*now.players, *now.units} - {*want.players, *want.units}
    return {
        each.key
        for each in (now.written_attachments if gone else ())
        if each is not now.attachments[each.key]
        if any(not gone.isdisjoint(option.value.split(":")) for option in each.options)
    }


def _are_alike(old: Attachment, new: Attachment) -> bool:
    return old.kind == new.kind and (old.settings == new.settings or _fields(old) == _fields(new))


def _can_be_filled_in(attachment: Attachment) -> bool:
    """Setting an option of a power or a territory makes its attachment."""
    is_implied = _is_standard(attachment) and attachment.target_type in ("player", "territory")
    return is_implied and bool(_fields(attachment))


def _is_standard(attachment: Attachment) -> bool:
    is_plural = attachment.kind in ("CanalAttachment", "TriggerAttachment")
    return (
        bool(attachment.kind)
        and not is_plural
        and (attachment.key == standard_key(attachment.kind, attachment.target))
    )


def _fields(attachment: Attachment | None) -> Fields:
    fields = Fields()
    if attachment:
        read_options(attachment, fields)
        # An amount of 0 plays as none does, but the engine keeps it, and so does the rule file.
        for name, values in attachment.settings.items():
            for value in (each for each in values if each.startswith("0:")):
                if " per " in _type_of(attachment.kind, name):
                    fields.put(Field(name, value), "listed")
        # Even a bonus of 0 makes 1.9 refuse a unit that does not bomb.
        has_bonus = attachment.kind == "UnitAttachment" and attachment.values("bombingBonus")
        if has_bonus and not (attachment.flag("isStrategicBomber") or attachment.flag("isRocket")):
            fields.put(Field("bombingBonus", "0"), "listed")
    return fields


def _type_of(kind: str, option: str) -> str:
    return spec.type if (spec := vocabulary.options().get(kind, {}).get(option)) else ""


def raw_attachments(now: Game, want: Game, *, grain: Grain) -> Iterator[Rewriting]:
    pairs, whole = list(differing(now, want)), grain is not Grain.ENTRIES
    written = [new for _, new in pairs if new and is_rule(new)]
    wordings = rule_wordings(written, want) if written else {}
    namesakes = Counter(key.name for key in {**now.attachments, **want.attachments})
    settings: list[tuple[Attachment, list[Edit]]] = []
    stale = _stale(now, want)
    for old, new in pairs:
        either = new or old
        assert either is not None
        on: dict[str, Any] = {"on": either.target} if namesakes[either.name] > 1 else {}
        removal = rules.RemoveAttachment(either.name, **on)
        effects: list[Effect]
        if new is None:
            effects = [removal]
        elif grain is Grain.ELEMENTS or new.key in stale:
            effects = [removal, _as_element(new)] if old else [_as_element(new)]
        elif old is None and not _can_be_filled_in(new):
            effects = [_as_element(new) if whole or not _is_usual(new) else _added(new)]
        elif old and (old.kind != new.kind or not _is_usual(new)):
            effects = [removal, _as_element(new)]
        elif _is_standard(new) and new.target_type in _TARGETS and not is_rule(new):
            settings.append((new, list(_option_edits(old, new, whole))))
            continue
        else:
            where = on | {"attachment": new.name} if old else {"on": new.target}
            effects = [edit(*values, **where) for edit, *values in _option_edits(old, new, whole)]
            if len(effects) > max(len(new.settings) // 2, 1) and not _is_standard(new):
                effects = [_added(new)]
        if wording := wordings.get(either.key):
            yield Rewriting(*wording, effects, part=wording.sentence)
        else:
            yield _finding(either, old, new, effects)
    yield from _settings(settings)


def _settings(edits: list[tuple[Attachment, list[Edit]]]) -> Iterator[Rewriting]:
    """One effect for all the units, territories or powers whose option changes in one way."""
    alike = grouped(
        ((attachment.target_type, option, repr(own)), (attachment.target, own))
        for attachment, every in edits
        for option, own in grouped((edit[1], edit) for edit in every).items()
    )
    # Setting the production sets the unitProduction too.
    for (kind, option, _), members in sorted(alike.items(), key=lambda a: a[0][1] != "production"):
        targets = [target for target, _ in members]
        where = {_TARGETS[kind]: one_or_all(targets)}
        effects = [edit(*values, **where) for edit, *values in members[0][1]]
        about = f"“{spaced(option).lower()}”"
        sentence = f"The setting {about} differs for {said(targets)}."
        yield Rewriting(Topic.SETTINGS, sentence, effects, about, _TARGETS[kind])


def _finding(
    either: Attachment, old: Attachment | None, new: Attachment | None, effects: list[Effect]
) -> Rewriting:
    if is_rule(either) and new is None:
        noun, called = _RULE_NOUNS.get(either.kind, "action"), f"“{title(either.name)}”"
        sentence = f"The {noun} {called} is gone."
        return Rewriting(Topic.REMOVED_RULES, sentence, effects, called, f"{noun}s")
    before, after = _fields(old), _fields(new)
    changed = dict.fromkeys(f.name for f in {**after, **before} if before[f] != after[f])
    about = few(f"“{spaced(name).lower()}”" for name in changed) or f"“{title(either.name)}”"
    sentence = f"The settings of {spoken(either.target)} differ in {about}."
    if new is None:
        sentence = f"The settings “{spaced(either.name)}” of {spoken(either.target)} are gone."
        return Rewriting(Topic.REMOVED_RULES, sentence, effects, spoken(either.target), "settings")
    noun = _NOUNS.get(either.target_type, "territories")
    return Rewriting(
        Topic.DEFINITIONS, sentence, effects, spoken(either.target), f"{noun} have other settings"
    )


def _is_usual(attachment: Attachment) -> bool:
    known = vocabulary.options().get(attachment.kind, {})
    is_in_place = attachment.target_type == TARGET_TYPES.get(attachment.kind, "player")
    return bool(known) and is_in_place and all(each.name in known for each in attachment.options)


def _added(new: Attachment) -> Effect:
    specs = vocabulary.options()[new.kind]
    written = grouped((option.name, option.value) for option in new.options)
    options = {name: _value(values, specs[name]) for name, values in written.items()}
    more: dict[str, Any] = {} if kind_of(new.name) == new.kind else {"kind": new.kind}
    return rules.AddAttachment(new.name, new.target, options, **more)


def _as_element(new: Attachment) -> Effect:
    attributes = {"name": new.name, "attachTo": new.target, "type": new.target_type}
    element = etree.Element("attachment", attributes, javaClass=new.element.get("javaClass", ""))
    for option in new.options:
        etree.SubElement(element, "option", name=option.name, value=option.value)
    return rules.AddElement(etree.tostring(element, encoding="unicode"))


def _value(values: list[str], spec: vocabulary.OptionSpec) -> Any:
    if spec.type == "list of condition":
        return one_or_all(":".join(values).split(":"))
    if spec.repeat != "replaces" and len(values) > 1:
        return values
    text = values[-1]
    if spec.type == "boolean":
        return text.lower() == "true"
    number = {"true": 1, "false": 0}.get(text.lower(), integer(text))
    return number if spec.type == "integer" and number is not None else text


def _option_edits(old: Attachment | None, new: Attachment, whole: bool) -> Iterator[Edit]:
    before, after = _fields(old), _fields(new)
    changed = {field.name for field in {*before, *after} if before[field] != after[field]}
    specs, had = vocabulary.options()[new.kind], old.settings if old else {}
    for option in {**new.settings, **had}:
        was, now, spec = had.get(option, []), new.values(option), specs.get(option)
        if spec is None or _SAME_FIELD.get(option, option) not in changed:
            continue
        if not now:
            yield rules.SetOption, option, None
        elif not whole and (edits := _list_edits(spec, was, now)):
            yield from edits
        elif was != now or option == "unitProduction":
            # As a list, an entry replaces the others, and a name takes on no old count.
            is_one = spec.type in ("boolean", "integer") or (spec.repeat == "replaces" and not was)
            is_one |= spec.type == "list of condition" and len(was) == 1
            yield rules.SetOption, option, _value(now, spec) if is_one else _entries(now, spec)


def _entries(values: list[str], spec: vocabulary.OptionSpec) -> str | list[str]:
    is_plain = spec.repeat == "replaces" and (
        spec.type != "compound" or NameList.of(values[-1]).how_many
    )
    return values[-1] if is_plain else values


def _list_edits(spec: vocabulary.OptionSpec, was: list[str], now: list[str]) -> list[Edit]:
    """What goes and what comes, so that the list keeps what a later base or another rule adds."""
    if spec.name in _ORDERED or spec.name.endswith("Property"):
        return []
    if is_plain_list(spec) or asks_for_some(spec):
        old, new = NameList.of(":".join(was)), NameList.of(":".join(now))
        if old.holding(new.names) != new or len({*old.names}) < len(old.names):
            return []
        was, now = [*old.names], [*new.names]
    elif spec.repeat == "replaces" or len({*was}) < len(was) or len({*now}) < len(now):
        return []
    gone, come = (
        [each for each in was if each not in now],
        [each for each in now if each not in was],
    )
    if len(gone) == len(was):
        return []
    both = (rules.AddToList, come), (rules.TakeFromList, gone)
    return [(edit, spec.name, one_or_all(items)) for edit, items in both if items]
