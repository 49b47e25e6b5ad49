"""Who can ever fight whom and hold what, so that nothing is written for what cannot be."""

from functools import cache, cached_property
from itertools import product

from houserules.compile.draft import Draft
from houserules.compile.ir.tests import NOBODY
from houserules.compile.resolve import politics
from houserules.compile.resolve.names import Here
from houserules.rules import ChangeOwner, ChangeRelationship, Put, StartingRelationship
from houserules.rules.core.parts import Whose
from houserules.rules.declaration import parts_of


class Sides:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._base = draft.base
        self._parts = [part for account in draft.accounts for part in parts_of(account.effects)]
        self._relationship_changes = [
            part
            for part in self._parts
            if isinstance(part, ChangeRelationship | StartingRelationship)
        ]
        self.foes = cache(self._foes)
        self.holders = cache(self._holders)

    @cached_property
    def shifting(self) -> bool:
        """Whether the alliances alone do not say who is at war."""
        base = self._base
        return bool(
            base.starting_relationships
            or base.attachments_of("PoliticalActionAttachment")
            or any(t.values("relationshipChange") for t in base.attachments_of("TriggerAttachment"))
            or self._relationship_changes
        )

    def friends(self, power: str) -> tuple[str, ...]:
        return politics.friends(self._base, power)

    def side(self, power: str) -> str:
        """The first of the players who have the same enemies."""
        return next(other for other in self._base.players if self.foes(other) == self.foes(power))

    def are_foes(self, power: str, other: str) -> bool:
        return other in self.foes(power)

    def plays(self, power: str) -> bool:
        return power in self._playing

    def playing_foes(self, power: str) -> tuple[str, ...]:
        return tuple(foe for foe in self.foes(power) if foe in self._playing)

    def may_enter(self, power: str, place: str) -> bool:
        allowed, listed = self._confinements.get(power, (False, frozenset()))
        return (place in listed) == allowed

    def foe_can_hold(self, power: str, place: str) -> bool:
        return not set(self.foes(power)).isdisjoint(self.holders(place))

    def can_hold(self, powers: tuple[str, ...], place: str) -> bool:
        return not set(powers).isdisjoint(self.holders(place))

    def holders_or_nobody(self, place: str) -> tuple[str, ...]:
        return self.holders(place) + (NOBODY,) * (place not in self._base.owners)

    def garrisons(self, place: str) -> tuple[str, ...]:
        """The players who can have troops there."""
        movers = self._draft.names.movers
        return tuple(p for p in self.holders(place) if p in movers or self._is_given(p, place))

    def _foes(self, power: str) -> tuple[str, ...]:
        """The other side, and any ally that the base or a rule can put at war with the power."""
        others = politics.foes(self._base, power)
        return tuple(p for p in self._base.players if p in others or {p, power} in self._quarrels)

    @cached_property
    def _quarrels(self) -> list[set[str]]:
        base, names = self._base, self._draft.names
        wars = {"war", politics.STANDARD["war"], *politics.relationships(base, "war")}
        pairs = [set(pair) for pair, kind in base.starting_relationships.items() if kind in wars]
        for kind in ("PoliticalActionAttachment", "TriggerAttachment"):
            changes = (c for a in base.attachments_of(kind) for c in a.values("relationshipChange"))
            pairs += ({*f[:2]} for change in changes if (f := change.split(":"))[-1] in wars)

        def ever(whose: Whose) -> list[str]:
            return [p for own in base.players for p in names.powers_if_any(whose, Here(own))]

        for part in self._relationship_changes:
            if part.relationship in wars:
                pairs += map(set, product({*ever(part.powers)}, {*ever(part.others)}))
        return [pair for pair in pairs if len(pair) == 2]

    def _holders(self, place: str) -> tuple[str, ...]:
        """The players who can come to own a territory, or to have units in it."""
        return tuple(
            player
            for player in self._base.players
            if (player in self._playing and self.may_enter(player, place))
            or self._is_given(player, place)
        )

    def _is_given(self, player: str, place: str) -> bool:
        return (player, place) in self._grants or (player, "all") in self._grants

    @cached_property
    def _playing(self) -> set[str | None]:
        return {step.player for step in self._base.steps}

    @cached_property
    def _grants(self) -> set[tuple[str, str]]:
        """Players and the territories that they can have without moving there."""
        base = self._base
        grants = {(owner, place) for place, owner in base.owners.items()}
        grants |= {(placed.owner, placed.territory) for placed in base.placements if placed.owner}
        for facts in base.attachments_of("TerritoryAttachment"):
            heirs = (*facts.names("originalOwner"), *facts.names("whenCapturedByGoesTo"))
            grants |= {(heir, facts.target) for heir in heirs}
        handovers = [
            change.split(":")
            for trigger in base.attachments_of("TriggerAttachment")
            for change in trigger.values("changeOwnership")
        ]
        for place, old, new, *_ in (parts for parts in handovers * 2 if len(parts) > 2):
            if place.lower() != "all":
                grants.add((new, place))
            elif old.lower() == "any" or old in self._draft.names.movers:
                grants.add((new, "all"))
            else:
                grants |= {(new, held) for holder, held in grants if holder == old}
        for part in self._parts:
            heir = (
                part.to if isinstance(part, ChangeOwner) else isinstance(part, Put) and part.whose
            )
            if isinstance(part, ChangeOwner) and heir == "own":
                grants |= {(player, "all") for player in base.players if player in self._playing}
            elif isinstance(heir, str) and heir in base.players:
                grants.add((heir, "all"))
        return grants

    @cached_property
    def _confinements(self) -> dict[str, tuple[bool, frozenset[str]]]:
        """By power, for lists that never change: whether only these are open, and the list."""
        freed = {
            player
            for trigger in self._base.attachments_of("TriggerAttachment")
            if any("movementRestriction" in change for change in trigger.values("playerProperty"))
            for player in trigger.names("players") or [trigger.target]
        }
        return {
            rules.target: (rules.text("movementRestrictionType") == "allowed", frozenset(listed))
            for rules in self._base.attachments_of("RulesAttachment")
            if rules.name == "rulesAttachment" and rules.target not in freed
            if (listed := rules.names("movementRestrictionTerritories"))
            and set(listed) <= self._base.territories.keys()
        }
