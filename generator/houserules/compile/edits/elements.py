"""Edits of the XML itself, and of the map's other files."""

from copy import deepcopy
from pathlib import Path

from lxml import etree

from houserules.compile.draft import Draft, tree
from houserules.errors import suggestion
from houserules.game import limits, properties_file
from houserules.game.document import Element, tag_of
from houserules.model.map_edits import NOTES
from houserules.rules import edits
from houserules.rules.clause import Effect

SECTIONS = {
    "": "info loader triplea diceSides variableList technology territoryEffectList",
    "map": "territory connection",
    "resourceList": "resource",
    "playerList": "player alliance",
    "unitList": "unit",
    "relationshipTypes": "relationshipType",
    "territoryEffectList": "territoryEffect",
    "variableList": "variable",
    "gamePlay": "delegate offset",
    "gamePlay/sequence": "step",
    "production": "productionRule repairRule productionFrontier repairFrontier playerProduction "
    "playerRepair",
    "technology": "playerTech",
    "technology/technologies": "techname",
    "attachmentList": "attachment",
    "initialize/ownerInitialize": "territoryOwner",
    "initialize/unitInitialize": "unitPlacement heldUnits",
    "initialize/resourceInitialize": "resourceGiven",
    "initialize/relationshipInitialize": "relationship",
    "propertyList": "property",
}
"""What each section holds, in the order in which it must."""
SECTION_OF = {tag: path for path, tags in SECTIONS.items() for tag in tags.split()}

ElementEdit = edits.AddElement | edits.ChangeElement | edits.RemoveElement


class _NoMatch(Exception):
    def __init__(self, pattern: Element) -> None:
        self.pattern = pattern


def edit_element(effect: Effect, draft: Draft, *, last: bool) -> None:
    """In the order written. One that finds nothing waits for what the other rules add."""
    if not isinstance(effect, ElementEdit) or last != (id(effect) in draft.edit.postponed):
        return
    try:
        touched = _edit(effect, draft)
    except _NoMatch as failure:
        if last:
            raise _not_found(effect, failure.pattern, draft) from None
        draft.edit.postponed.add(id(effect))
        return
    if touched & {"attachment", "attachmentlist", "variable", "variablelist", "element"}:
        draft.edit.reread()
    draft.account.native("raw")


def _edit(effect: ElementEdit, draft: Draft) -> set[str]:
    """The tags that it touched."""
    within = _find(effect, effect.inside, [draft.edit.document.root]) if effect.inside else None
    roots = within or [draft.edit.document.root]
    if isinstance(effect, edits.AddElement):
        new = _parsed(effect, effect.xml)
        if beside := effect.before or effect.after:
            for anchor in _find(effect, beside, roots):
                where = {"before" if effect.before else "after": anchor}
                draft.edit.insert(*map(deepcopy, new), **where)
        else:
            for element in new:
                for parent in within or (None,):
                    _append(effect, deepcopy(element), parent, draft)
        return {*map(tag_of, new)}
    found = _find(effect, effect.match, roots)
    for element in found:
        if isinstance(effect, edits.ChangeElement):
            if not isinstance(effect.new, str):
                draft.edit.change(element, **effect.new)
                continue
            draft.edit.insert(*_parsed(effect, effect.new), after=element)
        draft.edit.remove(element)
    return {*map(tag_of, found)}


def _append(effect: Effect, element: Element, parent: Element | None, draft: Draft) -> None:
    tag, document = str(element.tag), draft.edit.document
    if parent is None and tag not in SECTION_OF:
        raise effect.error(
            f"cannot tell where a <{tag}> belongs",
            suggestion(tag, SECTION_OF) or "Say where with inside=, before= or after=.",
        )
    if parent is None:
        parent = tree.section(document, path) if (path := SECTION_OF[tag]) else document.root
    tree.append(parent, element)
    draft.edit.book(element)


def _parsed(effect: Effect, xml: str) -> list[Element]:
    try:
        elements = [element for element in tree.parsed(xml) if tag_of(element)]
    except etree.XMLSyntaxError as error:
        raise effect.error(f"was given XML that cannot be read: {error.msg}") from None
    if not elements:
        raise effect.error(f"needs XML, such as '<unit name=\"tank\"/>', not {xml!r}")
    return elements


def _find(effect: Effect, xml: str, roots: list[Element]) -> list[Element]:
    pattern = _parsed(effect, xml)[0]
    found = [
        element
        for root in roots
        for element in _alike(pattern, root)
        if all(element.get(name) == value for name, value in pattern.items())
    ]
    if not found:
        raise _NoMatch(pattern)
    return found


def _alike(pattern: Element, root: Element) -> list[Element]:
    found = list(root.iterdescendants(str(pattern.tag)))
    return found or [each for each in root.iterdescendants() if tag_of(each) == tag_of(pattern)]


def _not_found(effect: Effect, pattern: Element, draft: Draft) -> Exception:
    alike, hint = _alike(pattern, draft.edit.document.root), None
    for name, value in pattern.items():
        if value not in (known := [each.get(name, "") for each in alike]):
            hint = hint or suggestion(value, dict.fromkeys(filter(None, known)))
    return effect.error(f"finds no {tree.shown(pattern)}", hint)


def set_text(effect: edits.SetText, draft: Draft) -> None:
    draft.edit.claim(f"{effect.key} in {effect.file}", effect.text)
    draft.edit.map_edits.texts.append((effect.file, effect.key, effect.text))
    draft.account.native("text")


def map_files(effect: edits.MapFiles, draft: Draft) -> None:
    folder = Path(effect.origin.path).parent / effect.folder
    if not folder.is_dir():
        raise effect.error(f"finds no folder {folder}")
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if not path.is_file() or any(part.startswith(".") for part in name.split("/")):
            continue
        if name.lower().endswith(".xml") or name.lower().startswith(("games/", "map/", "map.yml")):
            raise effect.error(f"cannot add {name}: the build writes the map's game and its list")
        if name == NOTES:
            notes = properties_file.decode(limits.read_file(path, limits.TEXT_FILE_BYTES))
            draft.edit.set_notes(notes.replace("\r\n", "\n"))
        else:
            draft.edit.map_edits.files.setdefault(name, []).append(path)
    draft.account.native("files")
