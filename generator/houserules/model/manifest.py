"""`houserules.json`: what a map was built from, and which files are ours."""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from lxml import etree

from houserules.errors import HouseRulesError
from houserules.game import AttachmentKey, Engine
from houserules.game.bases import Base
from houserules.model.report import Compilation, Fidelity, Status, Target
from houserules.rules.ruleset import Value
from houserules.version import __version__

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
            tuple(
                ClauseRecord(*(getattr(clause, field) for field in ClauseRecord._fields))
                for clause in compilation.clauses
            ),
        )

    @classmethod
    def parse(cls, data: bytes, origin: str) -> Self:
        """Keys that it does not know are passed over, so that a later release may add some."""
        try:
            record = json.loads(data)
            if record["format"] != FORMAT:
                raise HouseRulesError(
                    f"has format {record['format']}, and this houserules reads format {FORMAT}",
                    hint="A map of a later format needs a newer houserules.",
                    path=origin,
                )
            manifest = cls._from_record(record)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
            raise HouseRulesError(
                f"is not a manifest that houserules wrote: {cause}", path=origin
            ) from error
        for name in manifest.files:
            if not stays_inside(name):
                raise HouseRulesError(f"lists '{name}', which is outside its map", path=origin)
        return manifest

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

    @classmethod
    def _from_record(cls, record: Mapping[str, Any]) -> Self:
        base, roles = record["base"], record["roles"]
        return cls(
            _text(record["version"]),
            Names(*(_text(record[field]) for field in Names._fields)),
            _text(record["recipe"]),
            BaseRecord(_text(base["game"]), bool(base["embedded"]), _text(base["fingerprint"])),
            Target(
                Engine(record["engine"]),
                Fidelity(record["fidelity"]),
                {role: tuple(map(_text, units)) for role, units in roles.items()},
            ),
            tuple(
                RuleSetRecord(_text(each["name"]), _text(each["title"]), dict(each["parameters"]))
                for each in record["rulesets"]
            ),
            tuple(map(_clause, record["clauses"])),
            {name: _text(hashed) for name, hashed in record["files"].items()},
        )


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def stays_inside(name: str) -> bool:
    """Whether a file's name keeps it within its map, on any system."""
    return not re.search(r"[\0\\]|^.:|(^|/)\.{0,2}(/|$)", name)


def _grouped(keys: tuple[AttachmentKey, ...]) -> dict[str, dict[str, list[str]]]:
    """Names by the kind and the name of what they are attached to: there may be thousands."""
    groups: dict[str, dict[str, list[str]]] = {}
    for key in keys:
        groups.setdefault(key.target_type, {}).setdefault(key.target, []).append(key.name)
    return groups


def _clause(record: Mapping[str, Any]) -> ClauseRecord:
    return ClauseRecord(
        _text(record["id"]),
        _text(record["ruleset"]),
        _text(record["text"]),
        Status(record["status"]),
        tuple(map(_text, record["rulings"])),
        tuple(map(_text, record["differences"])),
        tuple(
            AttachmentKey(kind, target, _text(name))
            for kind, targets in record["attachments"].items()
            for target, names in targets.items()
            for name in names
        ),
    )


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{value!r} stands where text should")
    return value
