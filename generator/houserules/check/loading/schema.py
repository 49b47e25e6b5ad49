"""Validates a game against game.xsd. A valid game never pays for importing xmlschema."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lxml import etree

from houserules.check.findings import Fault
from houserules.check.subject import Subject
from houserules.game import GameDocument

SCHEMA_FILE = Path(__file__).with_name("game.xsd")


def faults(subject: Subject) -> Iterator[Fault]:
    if not is_valid(subject.game.document):
        from houserules.check.loading.schema_faults import explain

        yield from explain(subject, SCHEMA_FILE)


def is_valid(document: GameDocument) -> bool:
    # On a tree, lxml works out a path for each error, which is quadratic in a file full of them.
    parser = etree.XMLParser(schema=_schema(), resolve_entities=False)
    try:
        etree.fromstring(etree.tostring(document.root), parser)
    except etree.XMLSyntaxError:
        return False
    return True


@cache
def _schema() -> etree.XMLSchema:
    return etree.XMLSchema(etree.fromstring(SCHEMA_FILE.read_bytes()))
