"""Finds the attachment that a name stands for, and those that others refer to."""

from collections.abc import Callable, Iterator

from houserules.game import Attachment, AttachmentKey, Game
from houserules.meaning.conditions import Ref
from houserules.meaning.rules import RuleKind

CONDITION = "RulesAttachment"
TRIGGER = "TriggerAttachment"
SUPPORT = "UnitSupportAttachment"
KINDS = {
    CONDITION: RuleKind.CONDITION,
    TRIGGER: RuleKind.TRIGGER,
    SUPPORT: RuleKind.SUPPORT,
    "UserActionAttachment": RuleKind.ACTION,
    "PoliticalActionAttachment": RuleKind.POLITICAL_ACTION,
}
_NAMING = {"conditions": CONDITION, "trigger": CONDITION, "activateTrigger": TRIGGER}
_POWERS_OWN = "rulesAttachment"
"""It has a condition's class, but holds a power's rules of movement and placement."""


def is_rule(attachment: Attachment) -> bool:
    """Whether this package reads it. Other attachments hold the options of a unit or the like."""
    kind = attachment.kind
    return _is_rule(kind, attachment.name) and attachment.target_type == _target_type(kind)


def ref_of(attachment: Attachment) -> Ref:
    return Ref(attachment.target, attachment.name)


def powers_of(attachment: Attachment) -> list[str]:
    return attachment.names("players") if "players" in attachment.settings else [attachment.target]


def rewritten_by(trigger: Attachment, family: str) -> tuple[str, list[Ref]]:
    """The class and the names of the rules, if any, that `playerProperty` or the like sets."""
    name, _, kind = trigger.text(f"{family}AttachmentName").partition(":")
    if not _is_rule(kind, name):
        return kind, []
    owners = trigger.names("unitType") if family == "unit" else powers_of(trigger)
    return kind, [Ref(owner, name) for owner in sorted(set(owners))]


class Index:
    def __init__(self, game: Game, rename: Callable[[Ref], Ref]) -> None:
        self._rename = rename
        self._seats = {name: seat for seat, name in enumerate((*game.players, *game.units))}
        self.keys: dict[Attachment, AttachmentKey] = {}
        self._places: dict[Attachment, int] = {}
        self._by_name: dict[tuple[str, str], list[Attachment]] = {}
        for attachment in filter(is_rule, game.written_attachments):
            self._places[attachment] = len(self._places)
            self.keys[attachment] = attachment.key
            self._by_name.setdefault((attachment.kind, attachment.name), []).append(attachment)
        self.attachments = [each for each in game.attachments.values() if each in self._places]
        self.refs_of: dict[AttachmentKey, list[Ref]] = {}
        self.referred_to: set[AttachmentKey] = set()
        self._options_set: dict[Ref, set[str]] = {}
        for attachment in self.attachments:
            if attachment.kind != CONDITION:
                self.referred_to.update(self._references(attachment))

    def condition(self, name: str, user: Attachment) -> Attachment | None:
        """The engine looks while it parses, so it sees only what stands above the user."""
        found = self._by_name.get((CONDITION, name), [])
        if len(found) == 1:
            return found[0]
        return self._first([e for e in found if self._places[e] < self._places[user]] or found)

    def find(self, kind: str, name: str) -> Ref:
        """The trigger or the support of this name."""
        found = self._first(self._by_name.get((kind, name), []))
        return ref_of(found) if found else Ref("", name)

    def mention(self, user: Attachment, ref: Ref) -> Ref:
        self.refs_of.setdefault(user.key, []).append(ref)
        return self._rename(ref)

    def mention_within(self, user: Attachment, option: str, value: str) -> str:
        """The value that a trigger gives to another rule's option, which may name further rules."""
        if option not in _NAMING:
            return value
        refs = (self.find(_NAMING[option], part) for part in value.split(":"))
        return ":".join((self.mention(user, ref) if ref.owner else ref).name for ref in refs)

    def own_ref(self, attachment: Attachment) -> Ref | None:
        return (
            self._rename(ref_of(attachment)) if self.keys[attachment] in self.referred_to else None
        )

    def is_flag(self, condition: Attachment) -> bool:
        return "switch" in self._options_set.get(ref_of(condition), ())

    def is_rewritten(self, condition: Attachment) -> bool:
        options = self._options_set.get(ref_of(condition))
        return options is not None and options != {"switch"}

    def _first(self, found: list[Attachment]) -> Attachment | None:
        """Powers are searched in the order of their list, and each has its latest attachment."""
        return min(reversed(found), key=lambda each: self._seats.get(each.target, 0), default=None)

    def _references(self, user: Attachment) -> Iterator[AttachmentKey]:
        settings = user.settings
        for value in settings.get("activateTrigger", ()):
            yield AttachmentKey("player", *self.find(TRIGGER, value.partition(":")[0]))
        if "support" in settings:
            for name in user.names("support"):
                yield AttachmentKey("unitType", *self.find(SUPPORT, name.removeprefix("-")))
        for family in ("player", "unit"):
            if values := settings.get(f"{family}Property"):
                kind, refs = rewritten_by(user, family)
                for ref in refs:
                    options = self._options_set.setdefault(ref, set())
                    options.update(value.rpartition(":")[2] for value in values)
                    yield AttachmentKey(_target_type(kind), *ref)
                if refs:
                    yield from self._named_in(values)

    def _named_in(self, values: list[str]) -> Iterator[AttachmentKey]:
        """The conditions and triggers that a rewritten rule is made to use."""
        for value in values:
            *parts, option = value.removeprefix("-reset-").removeprefix("-clear-").split(":")
            if kind := _NAMING.get(option):
                yield from (AttachmentKey("player", *self.find(kind, name)) for name in parts)


def _is_rule(kind: str, name: str) -> bool:
    return kind in KINDS and name != _POWERS_OWN


def _target_type(kind: str) -> str:
    return "unitType" if kind == SUPPORT else "player"
