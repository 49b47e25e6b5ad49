"""Renders fragments and splices them into the base's tree, indented like their neighbours."""

import re
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import cache
from itertools import starmap
from typing import cast

from lxml import etree

from houserules.compile.draft.parts import NewAttachment
from houserules.errors import HouseRulesError
from houserules.game import GameDocument, vocabulary
from houserules.game.document import Element, tag_of
from houserules.templating import environment

_INDENT = "  "


def fragment(macro: str, *arguments: object) -> list[Element]:
    """The elements that one macro of the fragments template gives."""
    return parsed(_macro(macro)(*arguments))


def parsed(xml: str) -> list[Element]:
    """Inside a root of ours, XML can declare no entity."""
    try:
        return list(
            etree.fromstring(f"<fragment>{xml}</fragment>", etree.XMLParser(huge_tree=True))
        )
    except (etree.XMLSyntaxError, UnicodeError):
        writable(xml)
        raise


def writable(text: str) -> str:
    if unwritable := re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", text):
        raise HouseRulesError(f"a game file cannot hold the character {unwritable[0]!a}")
    return text


def attachments(parts: Iterable[NewAttachment]) -> list[Element]:
    """Thousands of triggers repeat the same few owners and options, so each is rendered once."""
    option, owner = cache(_macro("option")), cache(_macro("owner"))
    rendered = (
        (
            part.name,
            owner(part.target, vocabulary.ATTACHMENT_PACKAGE + part.kind, part.target_type),
            "".join(starmap(option, part.options)),
        )
        for part in parts
    )
    return fragment("attachments", rendered)


def section(document: GameDocument, path: str) -> Element:
    """The element at a path, made if the game has none."""
    found = document.find(path)
    if found is not None:
        return found
    above, _, tag = path.rpartition("/")
    (made,) = fragment("element", tag, {})
    append(section(document, above) if above else document.root, made)
    return made


def append(parent: Element, *elements: Element) -> None:
    """Adds elements after the last of their kind, or else at the end."""
    if not elements:
        return
    if (last := next(reversed(parent), None)) is not None:
        tag = tag_of(elements[0])
        insert_after(next((e for e in reversed(parent) if tag_of(e) == tag), last), *elements)
        return
    margin = _margin(parent)
    parent.text = margin + _INDENT
    parent.append(elements[0])
    elements[0].tail = margin
    _indent(elements[0], parent.text)
    insert_after(elements[0], *elements[1:])


def insert_after(anchor: Element, *elements: Element) -> None:
    margin = _margin(anchor)
    for element in elements:
        _indent(element, margin)
        element.tail, anchor.tail = anchor.tail, margin
        anchor.addnext(element)
        anchor = element


def insert_before(anchor: Element, element: Element) -> None:
    element.tail = _margin(anchor)
    _indent(element, element.tail)
    anchor.addprevious(element)


def mark(element: Element) -> Element:
    """A placeholder before an element, for the caller to remove."""
    insert_before(element, placeholder := etree.Element("mark"))
    return placeholder


def remove(element: Element) -> None:
    parent, previous = element.getparent(), element.getprevious()
    assert parent is not None
    if previous is None:
        parent.text = element.tail
    else:
        previous.tail = element.tail
    parent.remove(element)


def shown(element: Element) -> str:
    """The element as `explain` shows it."""
    alone = deepcopy(element)
    etree.indent(alone, _INDENT)
    return etree.tostring(alone, encoding="unicode", with_tail=False)


def _macro(name: str) -> Callable[..., str]:
    macros = environment().get_template("xml/fragments.xml.j2").module
    return cast(Callable[..., str], getattr(macros, name))


def _margin(element: Element) -> str:
    """The line break and indentation that stand before an element."""
    previous, parent = element.getprevious(), element.getparent()
    before = previous.tail if previous is not None else None if parent is None else parent.text
    indentation = (before or "").rpartition("\n")[2]
    return "\n" + (indentation if indentation.isspace() else "")


def _indent(element: Element, margin: str) -> None:
    if len(element):
        # Most additions stand two levels deep, which tells how wide the file's own levels are.
        indentation = margin[1:]
        step = indentation[: len(indentation) // 2] or indentation or _INDENT
        etree.indent(element, step, level=len(indentation) // len(step))
