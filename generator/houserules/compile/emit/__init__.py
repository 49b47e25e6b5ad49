"""Writes the wiring into the game: as `foreach` loops where the engine reads them fast."""

from collections import Counter
from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple

from houserules.compile.draft import tree
from houserules.compile.draft.parts import NewAttachment
from houserules.compile.emit.loops import Foreach, Lists, Unfoldable, Writer, blocks
from houserules.compile.emit.names import Naming
from houserules.compile.emit.options import kind_of, lines_of
from houserules.compile.ir.nodes import Case, in_order, value_of
from houserules.compile.lower.attachments import ButtonText, Named, Notice
from houserules.compile.lower.cases import Wiring
from houserules.game import AttachmentKey, Engine, Game
from houserules.game.document import Element

_ATTACHMENTS_PER_LIST = 400
"""A list is kept if it saves writing out one in so many of the build's attachments."""
_LARGE_BUILD, _PER_LIST_IF_LARGE = 10_000, 45
"""With so many attachments, the time to load matters more than the size of the file."""
_USUAL_OPTIONS = 5
"""A longer attachment counts as several."""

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
    total = sum(map(len, keys.values()))
    worthwhile = total // (_ATTACHMENTS_PER_LIST if total < _LARGE_BUILD else _PER_LIST_IF_LARGE)
    for group in (0, 1):
        written = list(_with_fewer_lists(written, group, worthwhile, naming, lists))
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


def _with_fewer_lists(
    written: list[_Written], group: int, worthwhile: int, naming: Naming, lists: Lists
) -> Iterator[_Written]:
    """The engine searches each option of the game for each list, so one must earn its place."""
    saved = Counter[str]()
    for each in written:
        copies = len(each.block.groups[group]) - 1
        weight = max(len(each.part.options) // _USUAL_OPTIONS, 1)
        saved.update(dict.fromkeys(each.text.columns[group], copies * weight))
    for each in written:
        if all(saved[name] >= worthwhile for name in each.text.columns[group]):
            yield each
        else:
            for less in each.block.split(group):
                yield from _write(each.named, less, naming, lists)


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
