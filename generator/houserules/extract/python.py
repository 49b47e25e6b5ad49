"""Python expressions, laid out as ruff would. Every name and text goes in as a quoted literal."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

WIDTH = 100
_STEP = 4
_NEEDS_NO_ESCAPE = re.compile(r"[ !#-\[\]-~]*")
_BREAKS = (r"[^:>]*[:>]|[^:>]+", r"\S*\s|\S+", r"[^_]*_|[^_]+", ".")


class Identifier(NamedTuple):
    """An identifier of ours, or a literal that is not text."""

    code: str


class String(NamedTuple):
    """A string, or an f-string where some parts are variables."""

    parts: tuple[str | Identifier, ...]


class Bracket(NamedTuple):
    """A call or a collection. Each item has what stands before it, such as `key=`."""

    opening: str
    items: tuple[tuple[str, "Node"], ...]
    closing: str


class Comprehension(NamedTuple):
    """`*(body for variables in rows ...)`"""

    body: "Node"
    loops: tuple[tuple[str, "Node"], ...]


Node: TypeAlias = Identifier | String | Bracket | Comprehension


def literal(value: object) -> Node:
    if isinstance(value, str):
        return String((value,))
    if isinstance(value, Mapping):
        return Bracket(
            "{", tuple((f"{flat(literal(k))}: ", literal(v)) for k, v in value.items()), "}"
        )
    if isinstance(value, list | tuple):
        return sequence([*map(literal, value)])
    assert value is None or isinstance(value, int)
    return Identifier(repr(value))


def joined(pieces: Iterable[str | Identifier]) -> String | Identifier:
    """A lone variable needs no quotes around it."""
    parts: list[str | Identifier] = []
    for piece in filter(None, pieces):
        follows_text = isinstance(piece, str) and parts and isinstance(parts[-1], str)
        parts.append(f"{parts.pop()}{piece}" if follows_text else piece)
    return (
        parts[0] if len(parts) == 1 and isinstance(parts[0], Identifier) else String(tuple(parts))
    )


def sequence(items: Sequence[Node], brackets: str = "[]") -> Bracket:
    return Bracket(brackets[0], tuple(("", item) for item in items), brackets[1])


def flat(node: Node) -> str:
    match node:
        case Identifier(code):
            return code.replace("'", '"')
        case String(parts):
            return _quoted(parts)
        case Bracket(opening, _, closing):
            return opening + _inside(node) + closing
        case Comprehension():
            return f"*({_inside(node)})"


def _inside(node: Bracket | Comprehension) -> str:
    if isinstance(node, Comprehension):
        return " ".join([flat(node.body), *(f"for {v} in {flat(rows)}" for v, rows in node.loops)])
    return ", ".join(before + flat(item) for before, item in node.items)


def lines(node: Node, indent: int, before: str = "", after: str = "") -> Iterator[str]:
    margin, inner = " " * indent, indent + _STEP
    if _fits(line := f"{margin}{before}{flat(node)}{after}") or isinstance(node, Identifier):
        yield line
    elif isinstance(node, String):
        yield from _long_text(node, indent, before, after)
    else:
        opening, closing = (
            ("*(", ")") if isinstance(node, Comprehension) else (node.opening, node.closing)
        )
        yield margin + before + opening
        is_call = len(opening) > 1
        if is_call and _fits(line := " " * inner + _inside(node)):
            yield line
        elif isinstance(node, Comprehension):
            yield from lines(node.body, inner)
            for variables, rows in node.loops:
                yield from lines(rows, inner, f"for {variables} in ")
        else:
            for label, item in node.items:
                yield from lines(item, inner, label, ",")
        yield margin + closing + after


def _fits(line: str) -> bool:
    return len(line) <= WIDTH


def _long_text(text: String, indent: int, before: str, after: str) -> Iterator[str]:
    """In pieces that end after a space, a colon or a tag."""
    inner = indent + _STEP * bool(before)
    room = WIDTH - inner - len(after) * (not before)
    pieces: list[list[str | Identifier]] = [[]]
    for part in text.parts:
        for word in [part] if isinstance(part, Identifier) else _words(part, room):
            if pieces[-1] and len(_quoted([*pieces[-1], word])) > room:
                pieces.append([])
            pieces[-1].append(word)
    quoted = [" " * inner + _quoted(piece) for piece in pieces]
    if before:
        yield from (f"{' ' * indent}{before}(", *quoted, f"{' ' * indent}){after}")
    else:
        yield from (*quoted[:-1], quoted[-1] + after)


def _words(text: str, room: int, breaks: Sequence[str] = ()) -> Iterator[str]:
    """The text in bits that fit, cut at the best kind of place that will do."""
    is_code = re.search(r":\S|><", text)
    first, *others = breaks or _BREAKS[0 if is_code else 1 :]
    for word in re.findall(first, text, re.DOTALL):
        fits = len(_quoted([word, Identifier("")])) <= room
        yield from [word] if fits or not others else _words(word, room, others)


def _quoted(parts: Sequence[str | Identifier]) -> str:
    if len(parts) == 1 and isinstance(parts[0], str) and _NEEDS_NO_ESCAPE.fullmatch(parts[0]):
        return f'"{parts[0]}"'
    plain = "".join(part for part in parts if isinstance(part, str))
    quote = "'" if plain.count('"') > plain.count("'") else '"'
    has_variables = any(isinstance(part, Identifier) for part in parts)
    body = "".join(
        f"{{{_apart(part.code, quote)}}}"
        if isinstance(part, Identifier)
        else _escaped(part, quote, has_variables)
        for part in parts
    )
    return f"{'f' * has_variables}{quote}{body}{quote}"


def _apart(code: str, quote: str) -> str:
    """Before Python 3.12, code in an f-string cannot use that string's own quotes."""
    return code.replace("'", '"') if quote == "'" else code


def _escaped(text: str, quote: str, has_variables: bool) -> str:
    """Escapes all that could be a control, or look like another character."""
    text = re.sub(r"[^ -\[\]-~À-ÖØ-öø-ÿ“”]", lambda match: ascii(match[0])[1:-1], text)
    text = text.replace(quote, "\\" + quote)
    return text.replace("{", "{{").replace("}", "}}") if has_variables else text
