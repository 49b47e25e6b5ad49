"""What every check is given: the game, the engine, and the names that the game defines."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from enum import StrEnum
from functools import cached_property

from houserules.check.doctype import as_1_9_reads
from houserules.check.edit_distance import closest, shares_only_ends
from houserules.check.findings import Code, Fault, quoted, shown
from houserules.check.rewritten import shapes_changes, variants
from houserules.errors import nearest
from houserules.game import Attachment, AttachmentKey, Engine, Game, Step
from houserules.game.changes import OptionChange, changes

NEUTRAL = "Neutral"
ARTILLERY_SUPPORT = "supportAttachmentArtyOld"
"""How the name of the support starts that the engine makes for an `artillery` unit."""
_BUILT_IN_RELATIONSHIPS = (
    "self_relation",
    "null_relation",
    "default_allied_relation",
    "default_war_relation",
)
_COMPARISONS = 200_000
"""Looking for a nearest name is slow, so a file with very many wrong ones gets fewer hints."""


class Referent(StrEnum):
    """What a name can refer to."""

    UNIT = "unit"
    TERRITORY = "territory"
    PLAYER = "player"
    RESOURCE = "resource"
    TECHNOLOGY = "technology"
    RELATIONSHIP = "relationship type"
    TERRITORY_EFFECT = "territory effect"
    DELEGATE = "delegate"
    PRODUCTION_RULE = "production rule"
    REPAIR_RULE = "repair rule"
    FRONTIER = "production frontier"
    REPAIR_FRONTIER = "repair frontier"
    CONDITION = "condition"
    TRIGGER = "trigger"
    SUPPORT = "support attachment"


ATTACHMENT_KINDS = {
    "RulesAttachment": Referent.CONDITION,
    "TriggerAttachment": Referent.TRIGGER,
    "UnitSupportAttachment": Referent.SUPPORT,
}
"""The attachments that an option can name."""

TARGET_KINDS = {
    "unitType": Referent.UNIT,
    "territory": Referent.TERRITORY,
    "player": Referent.PLAYER,
    "resource": Referent.RESOURCE,
    "technology": Referent.TECHNOLOGY,
    "relationship": Referent.RELATIONSHIP,
    "territoryEffect": Referent.TERRITORY_EFFECT,
}
"""What an attachment is attached to, by its `type`."""


class Subject:
    def __init__(self, game: Game, engine: Engine) -> None:
        self.engine = engine
        self.is_1_9 = engine is Engine.V1_9
        self.game = as_1_9_reads(game) if self.is_1_9 else game
        self._comparisons = 0

    @cached_property
    def names(self) -> dict[Referent, Collection[str]]:
        game = self.game
        named: dict[Referent, dict[str, None]] = {kind: {} for kind in ATTACHMENT_KINDS.values()}
        for attachment in game.written_attachments:
            if kind := defines(attachment):
                named[kind][attachment.name] = None
            elif attachment.kind == "UnitAttachment" and attachment.flag("artillery"):
                named[Referent.SUPPORT][ARTILLERY_SUPPORT + attachment.target] = None
        return {
            Referent.UNIT: game.units,
            Referent.TERRITORY: game.territories,
            Referent.PLAYER: dict.fromkeys([*game.players, NEUTRAL]),
            Referent.RESOURCE: game.resources,
            Referent.TECHNOLOGY: dict.fromkeys([*game.advances, *game.advances.values()]),
            Referent.RELATIONSHIP: dict.fromkeys(
                [*game.relationship_types, *_BUILT_IN_RELATIONSHIPS]
            ),
            Referent.TERRITORY_EFFECT: game.territory_effects,
            Referent.DELEGATE: game.delegates,
            Referent.PRODUCTION_RULE: game.production_rules,
            Referent.REPAIR_RULE: game.repair_rules,
            Referent.FRONTIER: game.frontiers,
            Referent.REPAIR_FRONTIER: game.repair_frontiers,
            **named,
        }

    @cached_property
    def changes(self) -> list[tuple[Attachment, OptionChange]]:
        """Each trigger's changes to other attachments."""
        triggers = self.game.attachments_of("TriggerAttachment")
        return [(trigger, change) for trigger in triggers for change in changes(trigger)]

    @cached_property
    def _later_values(self) -> dict[AttachmentKey, dict[str, list[str]]]:
        """By attachment and option, the values that triggers set in play."""
        found: dict[AttachmentKey, dict[str, list[str]]] = {}

        def note(change: OptionChange) -> None:
            for key in change.attachments:
                found.setdefault(key, {}).setdefault(change.option, []).append(change.value)

        for _, change in self.changes:
            note(change)
        for trigger in self.game.attachments_of("TriggerAttachment"):
            later = found.get(trigger.key, {})
            if later := {name: later[name][:] for name in filter(shapes_changes, later)}:
                for variant in variants(trigger, later):
                    for change in changes(variant):
                        note(change)
        return found

    @cached_property
    def effects_in_use(self) -> set[str]:
        territories = self.game.attachments_of("TerritoryAttachment")
        return {name for each in territories for name in self.named_in(each, "territoryEffect")}

    @cached_property
    def _conditions(self) -> dict[str, Attachment]:
        return {each.name: each for each in self.game.attachments_of("RulesAttachment")}

    def conditions_of(self, attachment: Attachment) -> list[Attachment]:
        names = attachment.names("conditions") + attachment.names("trigger")
        return [self._conditions[name] for name in names if name in self._conditions]

    @cached_property
    def capitals(self) -> dict[str, list[str]]:
        """By player, the territories that are its capitals at the start or become so."""
        found: dict[str, list[str]] = defaultdict(list)
        for territory in self.game.attachments_of("TerritoryAttachment"):
            for player in self.ever(territory, "capital"):
                found[player].append(territory.target)
        return found

    def delegate_of(self, step: Step) -> str:
        """Its class, such as `MoveDelegate`; empty if the step names no delegate."""
        delegate = self.game.delegates.get(step.delegate)
        return delegate.kind if delegate else ""

    def is_always_off(self, name: str) -> bool:
        """Whether a game property is off, and players cannot switch it on."""
        given = self.game.properties.get(name)
        return not self.game.is_on(name) and not (given and given.editable)

    def is_changed(self, attachment: Attachment, *options: str) -> bool:
        """Whether some trigger sets one of these options in play."""
        return not self._later_values.get(attachment.key, {}).keys().isdisjoint(options)

    def is_retargeted(self, trigger: Attachment) -> bool:
        """Whether another trigger sets which attachments this one changes."""
        later = self._later_values.get(trigger.key, ())
        return any(shapes_changes(name) and not name.endswith("Property") for name in later)

    def ever(self, attachment: Attachment, option: str) -> list[str]:
        """The values that an option starts with, and those that triggers give it."""
        if (later := self._later_values.get(attachment.key)) is None or option not in later:
            return attachment.values(option)
        return [*attachment.values(option), *filter(None, later[option])]

    def is_ever_on(self, attachment: Attachment, option: str) -> bool:
        return any(value.lower() == "true" for value in self.ever(attachment, option))

    def players_of(self, trigger: Attachment) -> list[str]:
        """Whom a trigger acts on."""
        named = self.named_in(trigger, "players")
        return named if "players" in trigger.settings else [trigger.target, *named]

    def named_in(self, attachment: Attachment, option: str) -> list[str]:
        """Every part of every value that an option ever has."""
        return [part for value in self.ever(attachment, option) for part in value.split(":")]

    def unknown(self, name: str, *kinds: Referent) -> Fault | None:
        """The fault, unless the name is of one of these kinds."""
        for kind in kinds:
            if name in self.names[kind]:
                return None
        wanted = " or ".join(kinds)
        message = f"there is no {wanted} {quoted(name)}"
        if other := next((kind for kind in Referent if name in self.names[kind]), None):
            return Fault(Code.UNKNOWN_NAME, message, f"That is a {other}; name a {wanted} here.")
        if whole := self._with_colon(name, kinds):
            fix = f"Rename {quoted(whole)}: TripleA splits an option's value at every colon."
            return Fault(Code.UNKNOWN_NAME, message, fix)
        otherwise = f"Define that {wanted}, or name one that exists."
        if not name:
            otherwise = "Look for a stray ':' or an empty value."
        hints = (self.did_you_mean(name, self.names[kind]) for kind in kinds)
        return Fault(Code.UNKNOWN_NAME, message, next(filter(None, hints), otherwise))

    def _with_colon(self, part: str, kinds: Iterable[Referent]) -> str | None:
        names = (name for kind in kinds for name in self._names_with_colons[kind])
        return next((name for name in names if part in name.split(":")), None)

    @cached_property
    def _names_with_colons(self) -> dict[Referent, list[str]]:
        return {kind: [n for n in names if ":" in n] for kind, names in self.names.items()}

    def nearest(self, name: str, known: Collection[str]) -> str | None:
        if self._comparisons > _COMPARISONS or len(name) > 200:
            return None
        self._comparisons += len(known) * (1 + len(name) // 4)
        match = nearest(name, known)
        return match if match and not shares_only_ends(name, match) else None

    def misspelling_of(self, name: str, known: Iterable[str]) -> str | None:
        """The known name that differs from this one only in case, or in a letter or two."""
        if self._comparisons > _COMPARISONS:
            return None
        candidates = list(known)
        self._comparisons += len(candidates) // 10
        return closest(name, candidates)

    def did_you_mean(self, name: str, known: Collection[str]) -> str | None:
        if (match := self.nearest(name, known)) is None:
            return None
        only_spacing = match.split() == name.split()
        return f"Did you mean {quoted(match)}?" + " Only the spaces differ." * only_spacing


def defines(attachment: Attachment) -> Referent | None:
    """The kind of name by which options can refer to this attachment."""
    kind = ATTACHMENT_KINDS.get(attachment.kind)
    looked_for_on = "unitType" if kind is Referent.SUPPORT else "player"
    return kind if attachment.target_type == looked_for_on else None


def described(attachment: Attachment) -> str:
    return f"{shown(attachment.name)} of {shown(attachment.target)}"
