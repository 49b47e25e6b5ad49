"""Writes the wiring into the game: as `foreach` loops where the engine reads them fast."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple

from houserules.compile.draft import tree
from houserules.compile.draft.parts import Part
from houserules.compile.emit.loops import Block, Lists, Unfoldable, blocks
from houserules.compile.emit.names import Naming
from houserules.compile.emit.options import kind_of, lines_of
from houserules.compile.ir.nodes import Case, in_order, value_of
from houserules.compile.lower.attachments import ButtonText, Named, Notice
from houserules.compile.lower.cases import Wiring
from houserules.game import AttachmentKey, Engine, Game
from houserules.game.document import Element


class Emitted(NamedTuple):
    attachments: Mapping[str, list[AttachmentKey]]
    """By clause."""
    texts: Mapping[str, Mapping[str, str]]
    """By file and key."""
    list_entries: int


def emit(wiring: Wiring, game: Game, engine: Engine) -> Emitted:
    """Adds to the game's document.

    1.9 has no `foreach`. 2.5 joins every variable anew for each option that it reads, and so loads
    a game faster with its loops written out.
    """
    naming, lists = Naming(wiring, game, engine), Lists(game)
    parts: list[tuple[Part, str]] = []
    keys: dict[str, list[AttachmentKey]] = {}
    texts: dict[str, dict[str, str]] = {}
    for named, rows in wiring.rows.items():
        cases = [dict(zip(in_order(named.variables), row, strict=True)) for row in rows]
        if isinstance(named, Notice | ButtonText):
            for case in cases:
                for file, key, text in _entries(named, naming.name(named, case), case):
                    texts.setdefault(file, {})[key] = text
            continue
        keys.setdefault(wiring.clauses[named], []).extend(
            AttachmentKey("player", value_of(naming.owner(named), case), naming.name(named, case))
            for case in cases
        )
        for block in blocks(named, cases, folding=engine is Engine.NEWEST):
            parts += _parts(named, block, naming, lists)
    elements = tree.attachments(part for part, _ in parts)
    for element, (_, foreach) in zip(elements, parts, strict=True):
        if foreach:
            _put_first(element, "foreach", foreach)
    tree.append(tree.section(game.document, "attachmentList"), *elements)
    lists.write(game.document)
    return Emitted(keys, texts, lists.entries)


def _parts(named: Named, block: Block, naming: Naming, lists: Lists) -> list[tuple[Part, str]]:
    text = block.renderer(naming, lists)
    try:
        part = Part(kind_of(named), text.of(naming.owner(named), {}), text.of(named, {}))
        part.options = list(lines_of(named, text))
    except Unfoldable:
        return [each for less in block.split() for each in _parts(named, less, naming, lists)]
    return [(part, text.foreach())]


def _put_first(element: Element, name: str, value: str) -> None:
    others = dict(element.items())
    element.attrib.clear()
    element.attrib.update({name: value, **others})


def _entries(named: Notice | ButtonText, key: str, case: Case) -> Iterator[tuple[str, str, str]]:
    text = value_of(named.text, case)
    if isinstance(named, Notice):
        yield "notifications.properties", key, escape(text, quote=False)
        return
    # The engine shows no message that reads NONE.
    entries = {
        "BUTTON": text,
        "DESCRIPTION": value_of(named.description, case),
        "NOTIFICATION_SUCCESS": "NONE",
        "OTHER_NOTIFICATION_SUCCESS": text if named.announced else "NONE",
    }
    for name, words in entries.items():
        yield "actionstext.properties", f"{key}.{name}", _for_swing(words)


def _for_swing(text: str) -> str:
    """Swing reads a text as HTML if it starts with that tag, and only then breaks its lines."""
    if "\n" not in text and not text.startswith("<"):
        return text
    return "<html>" + "<br>".join(escape(line, quote=False) for line in text.split("\n"))
