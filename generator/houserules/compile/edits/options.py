"""Options and attachments by the engine's own names."""

from collections.abc import Collection, Iterator, Sequence

from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.editor import PORTABLE, referred_to
from houserules.compile.draft.options import require_option
from houserules.compile.draft.parts import (
    TARGET_TYPES,
    NewAttachment,
    OptionValue,
    standard_key,
    text_of,
)
from houserules.compile.edits.lists import NameList, asks_for_some, is_plain_list
from houserules.errors import suggestion
from houserules.game import Attachment, AttachmentKey, Game, vocabulary
from houserules.game.vocabulary import OptionSpec
from houserules.rules import edits
from houserules.rules.clause import Effect
from houserules.rules.edits.raw import OptionEdit
from houserules.wording import counted, listed, spoken

STANDARD_ATTACHMENTS = {
    "unitType": ("UnitAttachment",),
    "territory": ("TerritoryAttachment",),
    "player": ("PlayerAttachment", "TechAttachment", "RulesAttachment"),
    "technology": ("TechAbilityAttachment",),
    "relationship": ("RelationshipTypeAttachment",),
    "territoryEffect": ("TerritoryEffectAttachment",),
}
_KINDS_BY_NAME = {
    "condition": "RulesAttachment",
    "objective": "RulesAttachment",
    "support": "UnitSupportAttachment",
}
_NOUNS = {"unitType": "unit", "player": "power", "territoryEffect": "terrain"}
_NOT_NAMES = (
    *("all", "none", "any", "each", "map", "enemy"),
    *("controlled", "controllednowater", "original", "originalnowater"),
)
_KEYED_BY_LAST = ("unit", "territory", "player", "relationshipType", "territoryEffect")
_LEADING_KEY_PARTS = {
    "relationshipChange": 2,
    "relationship": 2,
    "whenCapturedChangesInto": 2,
    "whenHitPointsDamagedChangesInto": 1,
    "whenHitPointsRepairedChangesInto": 1,
    "airborneTargettedByAA": 1,
    "whenCapturedByGoesTo": 1,
    "activateTrigger": 1,
    "changeOwnership": 2,
}


def abilities(effect: edits.Abilities, draft: Draft) -> None:
    for unit in draft.names.units(effect.units):
        draft.set_unit(unit, **effect.options)


def stack_limit(effect: edits.StackLimit, draft: Draft) -> None:
    whose, units = "allied" if effect.with_allies else "owned", draft.names.units(effect.units)
    limit = ":".join([str(effect.limit), whose, *units])
    for power in draft.names.powers(effect.powers):
        key = draft.edit.ensure("PlayerAttachment", power)
        draft.edit.add_options(key, movementLimit=limit, attackingLimit=limit, placementLimit=limit)
    draft.account.native("stack-limit")


def edit_option(effect: OptionEdit, draft: Draft, *, early: bool) -> None:
    """The base's rules are edited early, so that others see them. Units must first be added."""
    if early != (effect.units is None and effect.attachment not in (None, "unitAttachment")):
        return
    for kind, key in list(_attachments(effect, draft)):
        value = getattr(effect, "value", None)
        single = None if isinstance(value, Sequence) and not isinstance(value, str) else value
        require_option(
            effect.origin, kind, PORTABLE.get(effect.option, effect.option), single, draft
        )
        spec = vocabulary.options()[kind][effect.option]
        now = draft.edit.attachment(key)
        values = now.values(effect.option) if now else []
        key = key if now else draft.edit.ensure(kind, key.target)
        if isinstance(effect, edits.SetOption):
            _set(effect, key, spec, values, draft)
        elif isinstance(effect, edits.AddToList | edits.TakeFromList):
            _change_list(effect, key, spec, values, draft)
    if early:
        draft.account.native("option")


def _set(
    effect: edits.SetOption, key: AttachmentKey, spec: OptionSpec, old: list[str], draft: Draft
) -> None:
    value, name = effect.value, spec.name
    if value is None or not isinstance(value, str | int):
        entries = [_counted(entry, effect.count) for entry in value or ()]
        if spec.repeat == "replaces" and len(entries) > 1:  # Then they are the names of one list.
            entries = [_with_count(":".join(value or ()), effect, spec, old)]
        _require_names(effect, spec, entries, draft)
        draft.edit.set_options(key, **{name: entries})
        return
    entry = _with_count(text_of(value), effect, spec, old)
    _require_names(effect, spec, [entry], draft)
    if spec.repeat == "replaces" or not old:
        draft.edit.set_options(key, **{name: _written(entry, spec)})
    elif (others := _other_entries(entry, spec, old)) is not None:
        about = _about(entry, spec) or listed(NameList.of(entry).names)
        draft.edit.claim(f"the {name} of {key.target} in {key.name} for {about}", entry)
        draft.edit.options_set.setdefault((key, name), draft.account)
        draft.edit.overwrite(key, **{name: [*others, entry]})
    elif len(old) == 1:
        draft.edit.set_options(key, **{name: entry})
    else:
        raise effect.error(
            f"would wipe {counted(len(old), 'entry', 'entries')} of {name} for {key.target}",
            "Give a list to replace them all, or use AddToList or TakeFromList.",
        )


def _counted(text: str, count: int | str | None) -> str:
    return text if count is None else f"{count}:{text}"


def _written(entry: str, spec: OptionSpec) -> OptionValue:
    return NameList.of(entry).value if asks_for_some(spec) else entry


def _with_count(text: str, effect: edits.SetOption, spec: OptionSpec, old: list[str]) -> str:
    """A value without a count keeps the one that the option has."""
    new = NameList.of(text)
    if effect.count is not None or new.how_many or not old:
        return _counted(text, effect.count)
    if asks_for_some(spec):
        return _counted(text, NameList.of(old[-1]).holding(new.names).how_many)
    if spec.repeat == "replaces" and spec.type == "compound":
        return _counted(text, NameList.of(old[-1]).how_many)
    if " per " in spec.type:
        alike = [each for each in map(NameList.of, old) if {*each.names} & {*new.names}]
        return _counted(text, alike[-1].how_many if alike else None)
    return text


def _other_entries(entry: str, spec: OptionSpec, old: list[str]) -> list[str] | None:
    """What is left of the old entries beside a new one. None if entries have no subject."""
    if " per " in spec.type:
        names = {*NameList.of(entry).names}
        if spec.name == "unitPresence":  # Its names are one class of units, not an amount each.
            return [value for value in old if names.isdisjoint(NameList.of(value).names)]
        left = ((e.how_many, [n for n in e.names if n not in names]) for e in map(NameList.of, old))
        return [_counted(":".join(kept), count) for count, kept in left if kept]
    if (about := _about(entry, spec)) is None:
        return None
    return [value for value in old if _about(value, spec) != about]


def _about(entry: str, spec: OptionSpec) -> str | None:
    parts = entry.split(":")
    if spec.name.removesuffix("Property") in _KEYED_BY_LAST and spec.name.endswith("Property"):
        return parts[-1]
    if spec.name in _LEADING_KEY_PARTS:
        return ":".join(parts[: _LEADING_KEY_PARTS[spec.name]])
    return ":".join(NameList.of(entry).names) if spec.name in ("placement", "removeUnits") else None


def _change_list(
    effect: edits.AddToList | edits.TakeFromList,
    key: AttachmentKey,
    spec: OptionSpec,
    old: list[str],
    draft: Draft,
) -> None:
    items = [effect.items] if isinstance(effect.items, str) else list(effect.items)
    is_adding = isinstance(effect, edits.AddToList)
    if is_adding:
        _require_names(effect, spec, items, draft)
    new: OptionValue
    if is_plain_list(spec) or asks_for_some(spec):
        items = [name for item in items for name in item.split(":")]
        listing = NameList.of(":".join(old))
        present: Collection[str] = listing.names
        changed = listing.holding([*present, *items]) if is_adding else listing.without(items)
        new = changed.value
    elif spec.repeat == "replaces":
        raise effect.error(f"needs a list, and {spec.name} holds one value", "Use SetOption.")
    elif is_adding:
        present, new = old, [*old, *(item for item in items if item not in old)]
    else:
        present, kept = old, [value for value in old if value not in items]
        if " per " in spec.type:  # A bare name takes that unit or resource out of its entry.
            present = [*old, *(name for value in old for name in NameList.of(value).names)]
            rows = (
                (e.how_many, [n for n in e.names if n not in items]) for e in map(NameList.of, kept)
            )
            kept = [_counted(":".join(names), count) for count, names in rows if names]
        new = kept
    if not is_adding and (stray := next((item for item in items if item not in present), None)):
        raise effect.error(
            f"finds no '{stray}' in the {spec.name} of {key.target}", suggestion(stray, present)
        )
    draft.edit.options_set.setdefault((key, spec.name), draft.account)
    draft.edit.overwrite(key, **{spec.name: new})


def _require_names(effect: Effect, spec: OptionSpec, entries: Sequence[str], draft: Draft) -> None:
    """The names in a plain list. The build's own check reads all the other forms."""
    names = [name for entry in entries for name in NameList.of(entry).names]
    if spec.type.endswith((" of unit", " per unit")):
        names = [name for name in names if name[0] != "-" and not name.isdecimal()]
        draft.names.units_if_any([name for name in names if name.lower() not in _NOT_NAMES])
    elif spec.type == "list of territory" or (asks_for_some(spec) and "Territories" in spec.name):
        known = {*draft.base.territories, *draft.base.territory_effects}
        for name in names:
            if name not in known and name.lower() not in _NOT_NAMES:
                draft.names.places(name)


def _attachments(effect: OptionEdit, draft: Draft) -> Iterator[tuple[str, AttachmentKey]]:
    if effect.units is not None:
        targets = [("unitType", name) for name in draft.names.units(effect.units)]
    elif effect.territories is not None:
        targets = [("territory", name) for name in draft.names.places(effect.territories)]
    elif effect.powers is not None:
        targets = [("player", name) for name in draft.names.powers(effect.powers)]
    elif effect.attachment is not None:
        key = _named(effect, effect.attachment, effect.on, draft)
        if key is None:
            raise _no_attachment(effect, effect.attachment, effect.on, draft)
        targets = [key[:2]]
    else:
        targets = [_anything(effect, effect.on or "", effect.option, draft.game)]
    for target_type, target in targets:
        if effect.attachment is not None:
            key = AttachmentKey(target_type, target, effect.attachment)
            if (found := draft.edit.attachment(key)) is None:
                raise _no_attachment(effect, key.name, target, draft)
            yield found.kind, key
            continue
        by_option = _options_for(target_type)
        if effect.option not in by_option:
            raise effect.origin.error(
                f"TripleA has no option '{effect.option}' for {target}",
                suggestion(effect.option, by_option),
            )
        yield by_option[effect.option], standard_key(by_option[effect.option], target)


def _options_for(target_type: str) -> dict[str, str]:
    kinds = STANDARD_ATTACHMENTS[target_type]
    return {option: kind for kind in kinds[::-1] for option in vocabulary.options()[kind]}


def _things(game: Game) -> dict[str, Collection[str]]:
    return {
        "unitType": game.units,
        "territory": game.territories,
        "player": game.players,
        "technology": [*game.advances, *game.advances.values()],
        "relationship": game.relationship_types,
        "territoryEffect": game.territory_effects,
    }


def _anything(effect: Effect, name: str, option: str, game: Game) -> tuple[str, str]:
    things = _things(game)
    if types := [target_type for target_type, names in things.items() if name in names]:
        return max(types, key=lambda target_type: option in _options_for(target_type)), name
    known = [each for names in things.values() for each in names]
    raise effect.origin.error(f"this game has nothing called '{name}'", suggestion(name, known))


def _named(effect: Effect, name: str, on: str | None, draft: Draft) -> AttachmentKey | None:
    if on is None:
        keys = [key for key in draft.edit.keys() if key.name == name]  # noqa: SIM118
    else:
        keys = [AttachmentKey(each, on, name) for each in (*STANDARD_ATTACHMENTS, "resource")]
        keys = [key for key in keys if draft.edit.attachment(key)]
    if len(keys) > 1 and on is None:
        owners = listed(key.target for key in keys[:6])
        raise effect.error(f"finds '{name}' on {owners}", "Say which with on=.")
    return keys[0] if keys else None


def _no_attachment(effect: Effect, name: str, on: str | None, draft: Draft) -> Exception:
    names = [key.name for key in draft.edit.keys() if on in (None, key.target)]  # noqa: SIM118
    whose = "this game" if on is None else spoken(on)
    return effect.origin.error(f"{whose} has no attachment '{name}'", suggestion(name, names))


def kind_of(name: str) -> str | None:
    """An attachment's class, by the start of its name."""
    start = name.partition("Attachment")[0]
    kind = _KINDS_BY_NAME.get(start, f"{start[:1].upper()}{start[1:]}Attachment")
    return kind if kind in vocabulary.options() else None


def add_attachment(effect: edits.AddAttachment, draft: Draft, base: Game) -> None:
    kind = effect.kind or kind_of(effect.name)
    if kind is None:
        raise effect.error(f"cannot tell what '{effect.name}' is", "Give its class as kind=.")
    if kind not in vocabulary.options():
        raise effect.error(f"knows no class '{kind}'", suggestion(kind, vocabulary.options()))
    target_type = TARGET_TYPES.get(kind, "player")
    if effect.on not in (known := _things(base)[target_type]):
        if target_type != "unitType":
            raise effect.origin.error(
                f"this game has no {_NOUNS.get(target_type, target_type)} '{effect.on}'",
                suggestion(effect.on, known),
            )
        draft.names.units(effect.on)
    part = NewAttachment(kind, effect.on, effect.name)
    for name, value in effect.options.items():
        name = PORTABLE.get(name, name)
        require_option(effect.origin, kind, name, None, draft)
        if not isinstance(value, str | int) and name in ("conditions", "trigger"):
            value = ":".join(value) or ()
        part.add(**{name: value if isinstance(value, str | int) else list(value)})
    draft.edit.claim(f"{effect.name} of {effect.on}", dict(effect.options))
    if draft.edit.attachment(part.key):
        draft.edit.remove_attachment(part.key)
    draft.edit.write([part])
    draft.account.attachments.append(part.key)
    if kind == "TriggerAttachment":
        draft.account.triggers("raw")
    else:
        draft.account.native("raw")


def remove_attachment(effect: edits.RemoveAttachment, draft: Draft) -> None:
    if (key := _named(effect, effect.name, effect.on, draft)) is None:
        raise Missing(f"This game has no attachment {effect.name}.")
    draft.edit.remove_attachment(key)
    draft.account.native("raw")


def require_defined(effect: Effect, draft: Draft, lacking: dict[str, Attachment]) -> None:
    """`lacking` has the names that nothing defines, each with an attachment that needs it."""
    if isinstance(effect, edits.RemoveAttachment) and (user := lacking.get(effect.name)):
        raise effect.error(f"cannot remove {effect.name}: {user.name} needs it")
    if isinstance(effect, edits.AddAttachment | OptionEdit):
        edited = effect.name if isinstance(effect, edits.AddAttachment) else effect.attachment
        for name, user in lacking.items():
            if user.name == edited:
                raise _no_attachment(effect, name, None, draft)


def undefined(game: Game) -> dict[str, Attachment]:
    defined = {key.name for key in game.attachments}
    needs = ((name, each) for each in game.attachments.values() for name in referred_to(each))
    return {name: each for name, each in needs if name not in defined}
