"""Gives a compiled game a name of its own and its notes."""

import re

from lxml import etree

from houserules.game import Engine, Game, limits, properties_file
from houserules.game.bases import Base
from houserules.game.document import Element, GameDocument
from houserules.model.manifest import Names
from houserules.model.options import VERSION_FORM, Edition
from houserules.model.report import Compilation
from houserules.notes import game_notes
from houserules.templating import render

_NOT_IN_XML = dict.fromkeys({*range(0x20), 0xFFFE, 0xFFFF} - set(b"\t\n\r"))


def finished_game(
    base: Base,
    compilation: Compilation,
    names: Names,
    edition: Edition,
    *,
    pictures: bool = False,
    appendix: bool = True,
) -> Game:
    """A copy of the compiled game, under its own name and with its notes."""
    notes = render("package/edition.html.j2", edition=edition)
    if appendix:
        notes += game_notes(compilation, names.game, pictures=pictures)
    notes += _base_notes(base, compilation)
    version = edition.version or base.game.version
    version = version if re.fullmatch(VERSION_FORM, version) else "1.0"
    fragment = render(
        "package/identity.xml.j2", names=names, version=version, notes=notes.translate(_NOT_IN_XML)
    )
    info, properties = etree.fromstring(fragment)
    document = compilation.game.document.copy()

    if (old_info := document.find("info")) is None:
        document.root.insert(0, info)
    else:
        old_info.attrib.update(info.attrib)
    for value in properties.iter("value"):
        value.text = etree.CDATA(text) if "]]>" not in (text := value.text or "") else text
    for element in list(properties):
        _set_property(document, element)
    return Game(document)


def _base_notes(base: Base, compilation: Compilation) -> str:
    """The current release shows the file beside a game, and older versions its property."""
    notes = compilation.game.setting("notes")
    file = f"{(base.file or '').rpartition('.')[0]}.notes.html"
    if base.source is None or not base.source.has(file) or notes != base.game.setting("notes"):
        return notes
    if notes.strip() and compilation.target.engine is not Engine.NEWEST:
        return notes
    text = properties_file.decode(base.source.read(file, limits.TEXT_FILE_BYTES))
    return text.replace("\r\n", "\n")


def _set_property(document: GameDocument, new: Element) -> None:
    properties = document.find("propertyList")
    if properties is None:
        properties = etree.SubElement(document.root, "propertyList")
    old = [each for each in properties if each.get("name") == new.get("name")]
    if old:
        new.tail = old[-1].tail
        old[-1].addprevious(new)
    else:
        properties.append(new)
    for element in old:
        properties.remove(element)
