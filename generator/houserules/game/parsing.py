"""Turns bytes from anywhere into a game's tree, or says why not."""

import codecs
import re

from lxml import etree

from houserules.errors import HouseRulesError
from houserules.game import limits

_PLACE = re.compile(r",? line \d+, column \d+$")


class MalformedGameError(HouseRulesError):
    """A file that TripleA cannot read either, as against one that is past our own limits."""


class NotAGameError(HouseRulesError):
    """Well-formed XML of some other kind."""


def parse_game(data: bytes, origin: str) -> etree._Element:
    if len(data) > limits.GAME_BYTES:
        raise limits.too_large(origin, limits.GAME_BYTES)
    if data.count(b"<") + data.count(b"=") > limits.MARKUP:
        message = f"holds more than the limit of {limits.MARKUP:,} tags and attributes"
        raise HouseRulesError(message, path=origin)
    parser = etree.XMLParser(resolve_entities=False, no_network=True, strip_cdata=False)
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise _explained(error, data, origin) from error
    declarations = root.getroottree().docinfo.internalDTD
    if declarations is not None and declarations.entities():
        raise _entities_refused(origin)
    if str(root.tag).lower() != "game":
        message = f"not a TripleA game: its root is <{root.tag!s}>, not <game>"
        raise NotAGameError(message, path=origin)
    return root


def _explained(error: etree.XMLSyntaxError, data: bytes, origin: str) -> HouseRulesError:
    cause = " ".join(_PLACE.sub("", error.msg).split())
    if b"<!ENTITY" in data.replace(b"\0", b""):
        return _entities_refused(origin)
    if "Excessive depth" in cause:
        message = f"nests elements deeper than the limit of {limits.DEPTH}"
        return HouseRulesError(message, path=origin, line=error.lineno)
    if "XML_PARSE_HUGE" in cause or "too long" in cause or "huge" in cause:
        message = "holds one name, value or text that is longer than the limit"
        return HouseRulesError(message, path=origin, line=error.lineno)
    if not data.strip():
        return MalformedGameError("the file is empty", hint="Restore it from a copy.", path=origin)
    return _wrong_encoding(data, origin) or _malformed(cause, origin, error.lineno)


def _wrong_encoding(data: bytes, origin: str) -> MalformedGameError | None:
    declared = re.search(rb"<\?xml[^>]*encoding\s*=\s*[\"']([^\"']*)", data[:200])
    if declared and declared[1].upper() not in (b"UTF-8", b"UTF8"):
        return None
    if not data.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<") or b"\0" in data[:4]:
        return None
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)
    except UnicodeDecodeError as error:
        byte = data[error.start : error.start + 1]
        return MalformedGameError(
            f"byte 0x{byte.hex().upper()} ({byte.decode('latin-1')!r} in Latin-1) is not UTF-8, "
            "and the file declares no other encoding, so TripleA refuses it",
            hint="Save the file as UTF-8, or make its first line "
            '<?xml version="1.0" encoding="ISO-8859-1"?>.',
            path=origin,
            line=data.count(b"\n", 0, error.start) + 1,
        )
    return None


def _malformed(cause: str, origin: str, line: int | None) -> MalformedGameError:
    if "ntity" in cause:
        hint = "Write & as &amp;, or put the text inside <![CDATA[ ]]>."
    elif "Premature end" in cause or "Couldn't find end" in cause:
        hint = "If the file was cut short, download or save it again."
    elif "encoding" in cause.lower():
        hint = 'Save the file as UTF-8, with encoding="UTF-8" in its first line.'
    else:
        hint = "Mend the XML at or just before this line."
    return MalformedGameError(f"not well-formed XML: {cause}", hint=hint, path=origin, line=line)


def _entities_refused(origin: str) -> HouseRulesError:
    return HouseRulesError(
        "declares an XML entity, and entities are never fetched or expanded",
        hint="Remove each <!ENTITY> and write its text where it is used.",
        path=origin,
    )
