"""Says where a game leaves the schema, and what the engine makes of it.

A validator stops at an element's first unexpected child, but TripleA skips what it does not know
and reads on. So this walks the whole tree with xmlschema's declarations in hand.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import xmlschema

from houserules.check.findings import Code, Fault, called, quoted, shown
from houserules.check.loading.forms import LARGEST, is_too_large
from houserules.check.subject import Subject
from houserules.game import Engine, legacy
from houserules.game.document import Element, tag_of

_ALL_ENGINES = frozenset(Engine)
_ONLY_1_9 = frozenset({Engine.V1_9})
_AFTER_1_9 = _ALL_ENGINES - _ONLY_1_9
_LOADS_WITHOUT = {
    "info name": _ALL_ENGINES,
    "variable name": _ALL_ENGINES,
    "alliance alliance": _ONLY_1_9,
    "step name": _ALL_ENGINES,
    "category name": _ALL_ENGINES,
    "property name": _ALL_ENGINES,
    "stepProperty name": _ONLY_1_9,
    "stepProperty value": _ONLY_1_9,
    "attachment name": _ONLY_1_9,
    "option name": _AFTER_1_9,
    "offset round": _AFTER_1_9,
    "cost quantity": _AFTER_1_9,
    "result quantity": _AFTER_1_9,
    "unitPlacement quantity": _AFTER_1_9,
    "heldUnits quantity": _AFTER_1_9,
    "resourceGiven quantity": _AFTER_1_9,
    "relationship roundValue": _AFTER_1_9,
}
"""Required attributes, and the engines that load a game without them."""
_NEEDED = frozenset(
    {
        *("info", "loader", "map", "territory", "playerList", "player", "unitList", "unit"),
        *("resourceList", "resource", "relationshipTypes", "relationshipType", "gamePlay"),
        *("territoryEffectList", "territoryEffect", "delegate", "sequence", "cost", "result"),
        *("productionRule", "productionFrontier", "repairRule", "repairFrontier"),
        *("technologies", "techname", "attachmentList", "attachment"),
    }
)
"""Elements that the engine demands or others refer to. If one is skipped, loading fails."""


class _Child(NamedTuple):
    tag: str
    required: bool
    single: bool


class _ElementType(NamedTuple):
    attributes: Mapping[str, Any]
    children: Mapping[str, _Child]
    """By folded tag."""


def explain(subject: Subject, schema_file: Path) -> Iterator[Fault]:
    declarations = _declarations(schema_file)
    root = subject.game.document.root
    pending = [(root, "game")]
    while pending:
        element, tag = pending.pop()
        declaration = declarations[tag]
        yield from _attribute_faults(subject, element, tag, declaration)
        seen: dict[str, Element] = {}
        for child in element.iterchildren("*"):
            if (known := declaration.children.get(tag_of(child))) is None:
                yield _unknown_element(subject, child, tag, declarations)
                continue
            if subject.is_1_9 and child.tag != known.tag:
                yield _misspelt_for_1_9(child, known.tag)
            if known.single and known.tag in seen:
                yield _repeated(subject, child, tag)
            seen[known.tag] = child
            pending.append((child, known.tag))
        for known in declaration.children.values():
            if known.required and known.tag not in seen:
                message = f"{called(element)} has no <{known.tag}>"
                yield Fault(Code.SCHEMA, message, f"Add a <{known.tag}> to it.", element)


def _attribute_faults(
    subject: Subject, element: Element, tag: str, declaration: _ElementType
) -> Iterator[Fault]:
    given = {str(name): str(value) for name, value in element.items()}
    if not subject.is_1_9 and "attatchTo" in given:
        given["attachTo"] = given.pop("attatchTo")
    for name, value in given.items():
        if (attribute := declaration.attributes.get(name)) is None:
            if not name.startswith("{"):
                hint = subject.did_you_mean(name, declaration.attributes) or "Remove it."
                message = (
                    f"{called(element)} has the attribute {quoted(name)}, which TripleA ignores"
                )
                yield Fault(Code.UNKNOWN_ATTRIBUTE, message, hint, element)
        elif not _is_valid(attribute.type, value):
            wanted = str(attribute.type.annotation)
            is_loaded = _loads_with_bad(subject, tag, name, attribute.type.name)
            cause, fix = f"{name}={quoted(value)}, which must be {wanted}", f"Make {name} {wanted}."
            if attribute.type.name == "name":
                cause, fix = f"an empty '{name}'", "Fill it in, or remove the element."
            elif attribute.type.name == "integer" and is_too_large(value):
                cause, fix = f"{name}={quoted(value)}, which is too large", LARGEST
            code = Code.IGNORED_VALUE if is_loaded else Code.SCHEMA
            yield Fault(code, f"{called(element)} has {cause}", fix, element)
    for name, attribute in declaration.attributes.items():
        if attribute.use == "required" and name not in given:
            code = Code.IGNORED_VALUE if _loads_without(subject, tag, name) else Code.SCHEMA
            yield Fault(
                code, f"{called(element)} has no '{name}' attribute", f'Add {name}="...".', element
            )


def _loads_without(subject: Subject, tag: str, attribute: str) -> bool:
    return subject.engine in _LOADS_WITHOUT.get(f"{tag} {attribute}", ())


def _loads_with_bad(subject: Subject, tag: str, attribute: str, type_name: str) -> bool:
    if type_name == "name":
        return _loads_without(subject, tag, attribute)
    # 1.9 reads a range only where the property is editable, and that has its own check.
    return subject.is_1_9 and (type_name == "flag" or attribute in ("min", "max"))


def _unknown_element(
    subject: Subject, element: Element, parent: str, declarations: Mapping[str, _ElementType]
) -> Fault:
    tag = shown(str(element.tag))
    parents = [f"<{name}>" for name, known in declarations.items() if tag.lower() in known.children]
    expected = [child.tag for child in declarations[parent].children.values()]
    if parents:
        hint = f"Move it into {' or '.join(parents)}."
    else:
        hint = subject.did_you_mean(tag, expected) or "Remove it."
    message = f"{called(element)} does not belong in <{parent}>, so TripleA skips it"
    return Fault(Code.UNKNOWN_ELEMENT, message, hint, element)


def _misspelt_for_1_9(element: Element, tag: str) -> Fault:
    code = Code.NEEDS_NEWER_ENGINE if tag in _NEEDED else Code.UNKNOWN_ELEMENT
    old = legacy.respelled(str(element.tag)) != element.tag
    message = f"TripleA 1.9 skips <{element.tag!s}>, for its {'old spelling' if old else 'case'}"
    return Fault(code, message, f"Write <{tag}>.", element)


def _repeated(subject: Subject, element: Element, parent: str) -> Fault:
    refused = subject.is_1_9 and parent != "property"
    outcome = "TripleA 1.9 refuses" if refused else "replaces the first"
    message = f"<{parent}> has a second <{element.tag!s}>, which {outcome}"
    code = Code.SCHEMA if refused else Code.REPLACED_DEFINITION
    return Fault(code, message, "Merge the two into one.", element)


@lru_cache(maxsize=4096)
def _is_valid(simple_type: Any, value: str) -> bool:
    if simple_type.name == "name":
        return bool(value)  # Names are most of a file, and xmlschema takes its time over each.
    return simple_type.annotation is None or not simple_type.facets or simple_type.is_valid(value)


@cache
def _declarations(schema_file: Path) -> dict[str, _ElementType]:
    schema = xmlschema.XMLSchema(schema_file.read_text(encoding="utf-8"))
    found = {}
    for tag, element in schema.elements.items():
        group: Any = getattr(element.type, "content", None)
        free = group is None or group.max_occurs is None
        children = {
            child.name.lower(): _Child(
                child.name, not free and child.min_occurs > 0, not free and child.max_occurs == 1
            )
            for child in group or ()
        }
        attributes = {str(name): attribute for name, attribute in element.attributes.items()}
        found[tag] = _ElementType(attributes, children)
    return found
