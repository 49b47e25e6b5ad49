"""A manifest as JSON holds it."""

import json
from typing import NotRequired, TypedDict

import msgspec

from houserules.errors import HouseRulesError
from houserules.game import Engine
from houserules.model.report import Fidelity, Status
from houserules.rules.ruleset import Value


class _StoredBase(TypedDict):
    game: str
    embedded: bool
    fingerprint: str


class _StoredRuleSet(TypedDict):
    name: str
    title: str
    parameters: dict[str, Value]


class StoredClause(TypedDict):
    id: str
    ruleset: str
    text: str
    status: Status
    rulings: tuple[str, ...]
    differences: tuple[str, ...]
    attachments: dict[str, dict[str, list[str]]]
    arguments: NotRequired[dict[str, tuple[str, ...]]]


class _FormatNumber(TypedDict):
    format: object


class StoredManifest(TypedDict):
    version: str
    map: str
    game: str
    key: str
    recipe: str
    base: _StoredBase
    engine: Engine
    fidelity: Fidelity
    roles: dict[str, tuple[str, ...]]
    rulesets: tuple[_StoredRuleSet, ...]
    clauses: list[StoredClause]
    files: dict[str, str]


def read(data: bytes, origin: str, known_format: int) -> StoredManifest:
    try:
        record = json.loads(data)
        if (found := msgspec.convert(record, _FormatNumber)["format"]) != known_format:
            raise HouseRulesError(
                f"has format {found}, and this houserules reads format {known_format}",
                hint="A map of a later format needs a newer houserules.",
                path=origin,
            )
        return msgspec.convert(record, StoredManifest)
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise HouseRulesError(
            f"is not a manifest that houserules wrote: {error}", path=origin
        ) from error
