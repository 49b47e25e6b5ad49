"""Validates a game against game.xsd. A valid game never pays for importing xmlschema."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, cast

from lxml import etree

from houserules.check.findings import Fault
from houserules.check.subject import Subject
from houserules.game import GameDocument

SCHEMA_FILE = Path(__file__).with_name("game.xsd")
_CHUNK = 2**16


def faults(subject: Subject) -> Iterator[Fault]:
    if not is_valid(subject.game.document):
        from houserules.check.loading.schema_faults import explain

        yield from explain(subject, SCHEMA_FILE)


def is_valid(document: GameDocument) -> bool:
    # Streamed, so as to stop at the first error. On a tree, lxml finds every error and works out
    # a path for each, which takes quadratic time in a file full of them.
    parser = etree.XMLParser(
        schema=_schema(), resolve_entities=False, target=cast("Any", _NoTree())
    )
    data = etree.tostring(document.root)
    try:
        for start in range(0, len(data), _CHUNK):
            parser.feed(data[start : start + _CHUNK])
            if parser.feed_error_log:
                return False
        parser.close()
    except etree.XMLSyntaxError:
        return False
    return not parser.feed_error_log


class _NoTree:
    def close(self) -> None:
        pass


@cache
def _schema() -> etree.XMLSchema:
    return etree.XMLSchema(etree.fromstring(SCHEMA_FILE.read_bytes()))
