"""Writes the wiring into the game: as `foreach` loops where the engine reads them fast."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple

from houserules.compile.draft import tree
from houserules.compile.draft.parts import NewAttachment
from houserules.compile.emit.loops import Foreach, Lists, Unfoldable, Writer, blocks
from houserules.compile.emit.names import Naming
from houserules.compile.emit.options import kind_of, lines_of
from houserules.compile.emit.savings import Folded, lists_worth_having
from houserules.compile.ir.nodes import Case, in_order, value_of
from houserules.compile.lower.attachments import ButtonText, Named, Notice
from houserules.compile.lower.cases import Wiring
from houserules.game import AttachmentKey, Engine, Game
from houserules.game.document import Element

_LONGEST_LINE = 100
_WRAPPED = '<p style="width: 400px">{}</p>'


class Emitted(NamedTuple):
    attachments: Mapping[str, list[AttachmentKey]]
    """By clause."""
    texts: Mapping[str, Mapping[str, str]]
    """By file and key."""
    list_entries: int


class _Written(NamedTuple):
    named: Named
    block: Foreach
    text: Writer
    part: NewAttachment

    def folded(self) -> Folded:
        passes = [len(group) for group in self.block.groups]
        return Folded(1 + len(self.part.options), passes, self.text.columns)


def emit(wiring: Wiring, game: Game, engine: Engine) -> Emitted:
    """Adds to the game's document.

    1.9 has no `foreach`. 2.5 joins every variable anew for each option that it reads, and so loads
    a game faster with its loops written out.
    """
    naming, lists = Naming(wiring, game, engine), Lists(game)
    written: list[_Written] = []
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
            written += _write(named, block, naming, lists)
    kept = lists_worth_having([each.folded() for each in written])
    written = [less for each in written for less in _with_only(kept, each, naming, lists)]
    elements = tree.attachments(each.part for each in written)
    for element, each in zip(elements, written, strict=True):
        if foreach := each.text.foreach():
            _put_first(element, "foreach", foreach)
    tree.append(tree.section(game.document, "attachmentList"), *elements)
    lists.write(game.document)
    return Emitted(keys, texts, lists.entries)


def _write(named: Named, block: Foreach, naming: Naming, lists: Lists) -> list[_Written]:
    text = Writer(block, naming, lists)
    try:
        part = NewAttachment(kind_of(named), text.of(naming.owner(named), {}), text.of(named, {}))
        part.options = list(lines_of(named, text))
    except Unfoldable:
        return [each for less in block.split(0) for each in _write(named, less, naming, lists)]
    return [_Written(named, block, text, part)]


def _with_only(kept: set[str], each: _Written, naming: Naming, lists: Lists) -> Iterator[_Written]:
    """A loop that needs another list walks these where it can, and the rest is written out."""
    group = next((n for n, names in enumerate(each.text.columns) if not kept >= names.keys()), None)
    if group is None:
        yield each
        return
    blocks = each.block.split(group, lists.values(kept, group))
    if blocks == [each.block]:  # It walks a kept list already, and another beside it.
        blocks = each.block.split(group)
    for block in blocks:
        for less in _write(each.named, block, naming, lists):
            yield from _with_only(kept, less, naming, lists)


def _put_first(element: Element, name: str, value: str) -> None:
    others = dict(element.items())
    element.attrib.clear()
    element.attrib.update({name: value, **others})


def _entries(named: Notice | ButtonText, key: str, case: Case) -> Iterator[tuple[str, str, str]]:
    text = value_of(named.text, case)
    if isinstance(named, Notice):
        html = escape(text, quote=False)
        # The engine shows a message on one line, however far that runs off the screen.
        is_long = len(text) > _LONGEST_LINE
        yield "notifications.properties", key, _WRAPPED.format(html) if is_long else html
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
