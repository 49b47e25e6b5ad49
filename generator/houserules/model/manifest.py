"""`houserules.json`: what a map was built from, and which files are ours."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from lxml import etree

from houserules.errors import HouseRulesError
from houserules.game import AttachmentKey
from houserules.game.bases import Base, record_of
from houserules.game.source import MapSource
from houserules.game.storage import Folder
from houserules.model.report import Compilation, Status, Target
from houserules.rules.ruleset import Value
from houserules.version import __version__

if TYPE_CHECKING:
    from houserules.model.stored import StoredClause

FILE_NAME = "houserules.json"
FORMAT = 1


class Names(NamedTuple):
    map: str
    game: str
    key: str
    """Equal for builds that differ in nothing but their engine."""


class BaseRecord(NamedTuple):
    game: str
    embedded: bool
    fingerprint: str


class RuleSetRecord(NamedTuple):
    name: str
    title: str
    parameters: Mapping[str, Value]


class ClauseRecord(NamedTuple):
    id: str
    ruleset: str
    text: str
    status: Status
    rulings: tuple[str, ...]
    differences: tuple[str, ...]
    attachments: tuple[AttachmentKey, ...]
    arguments: Mapping[str, tuple[str, ...]] = {}
    """The values that it is written with, if it added attachments. Early builds have none."""


class Manifest(NamedTuple):
    version: str
    """Of the houserules that built the map."""
    names: Names
    recipe: str
    base: BaseRecord
    target: Target
    rulesets: tuple[RuleSetRecord, ...]
    clauses: tuple[ClauseRecord, ...]
    files: Mapping[str, str] = {}
    """The SHA-256 of every file but the manifest itself."""

    @classmethod
    def of(cls, recipe: str, names: Names, base: Base, compilation: Compilation) -> Self:
        # The tree is hashed, not the file, so that encoding and line ends make no difference.
        fingerprint = digest(etree.tostring(base.game.document.root))
        return cls(
            __version__,
            names,
            recipe,
            BaseRecord(base.game.name, base.embedded is not None, fingerprint),
            compilation.target,
            tuple(
                RuleSetRecord(r.name, r.ruleset.title, r.parameters) for r in compilation.rulesets
            ),
            tuple(_clause_records(compilation)),
        )

    @classmethod
    def parse(cls, data: bytes, origin: str) -> Self:
        """Keys that it does not know are passed over, so that a later release may add some."""
        from houserules.model import stored

        record = stored.read(data, origin, FORMAT)
        for name in record["files"]:
            if not stays_inside(name):
                raise HouseRulesError(f"lists '{name}', which is outside its map", path=origin)
        return cls(
            record["version"],
            Names(record["map"], record["game"], record["key"]),
            record["recipe"],
            BaseRecord(**record["base"]),
            Target(record["engine"], record["fidelity"], record["roles"]),
            tuple(RuleSetRecord(**each) for each in record["rulesets"]),
            tuple(map(_clause, record["clauses"])),
            record["files"],
        )

    def to_bytes(self) -> bytes:
        record = {
            "format": FORMAT,
            "version": self.version,
            **self.names._asdict(),
            "recipe": self.recipe,
            "base": self.base._asdict(),
            **self.target._asdict(),
            "rulesets": [each._asdict() for each in self.rulesets],
            "clauses": [
                {**each._asdict(), "attachments": _grouped(each.attachments)}
                for each in self.clauses
            ],
            "files": dict(sorted(self.files.items())),
        }
        return json.dumps(record, indent=2).encode("ascii") + b"\n"


def manifest_of(base: Base) -> Manifest | None:
    """The record of a game that houserules built."""
    path = Path(base.game.document.origin)
    source, file = base.source, base.file
    if not (source and file):
        if base.embedded or path.absolute().parent.name != "games":
            return None
        # A map without art is not found around its game.
        folder = path.absolute().parents[1]
        source, file = MapSource(folder, Folder(folder), ""), f"games/{path.name}"
    for name in filter(source.has, (record_of(file), FILE_NAME)):
        manifest = Manifest.parse(source.read(name), source.origin(name))
        # Someone may have put another game into a map of ours.
        if file in manifest.files or manifest.names.game == base.game.name:
            return manifest
    return None


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def stays_inside(name: str) -> bool:
    """Whether a file's name keeps it within its map, on any system."""
    return not re.search(r"[\0\\]|^.:|(^|/)\.{0,2}(/|$)", name)


def _clause_records(compilation: Compilation) -> Iterator[ClauseRecord]:
    from houserules.model.arguments import arguments_of

    written = {(r.name, clause.id): clause for r in compilation.rulesets for clause in r.clauses}
    for report in compilation.clauses:
        clause = written.get((report.ruleset, report.id)) if report.attachments else None
        fields = {
            name: getattr(report, name) for name in ClauseRecord._fields if name != "arguments"
        }
        yield ClauseRecord(**fields, arguments=arguments_of(clause) if clause else {})


def _grouped(keys: tuple[AttachmentKey, ...]) -> dict[str, dict[str, list[str]]]:
    """Names by the kind and the name of what they are attached to: there may be thousands."""
    groups: dict[str, dict[str, list[str]]] = {}
    for key in keys:
        groups.setdefault(key.target_type, {}).setdefault(key.target, []).append(key.name)
    return groups


def _clause(record: "StoredClause") -> ClauseRecord:
    attachments = tuple(
        AttachmentKey(kind, target, name)
        for kind, targets in record["attachments"].items()
        for target, names in targets.items()
        for name in names
    )
    fields: dict[str, Any] = {**record, "attachments": attachments}
    return ClauseRecord(**fields)
