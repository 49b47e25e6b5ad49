"""Who can fight whom and hold what, and the conditions that ask it during play."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.parts import OptionValue
from houserules.compile.mechanisms.holders import holders
from houserules.compile.mechanisms.routines import Routines
from houserules.compile.mechanisms.switches import Switch
from houserules.rules.consequences import Whose


class Sides:
    """A method that gives a condition gives None for what can never be."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._base = draft.base
        self.foes = cache(self._foes)
        self.holders = cache(self._holders)
        self.fielders = cache(self._fielders)
        self.enemy_holds = cache(self._enemy_holds)
        self.mover_holds = cache(self._mover_holds)
        self.fights_mover = cache(self._fights_mover)
        self._turn_of = cache(self._switch_for_turn)

    # What can be

    @cached_property
    def shifting(self) -> bool:
        """Whether the alliances alone do not say who is at war."""
        base = self._base
        return bool(
            base.starting_relationships
            or base.attachments_of("PoliticalActionAttachment")
            or any(t.values("relationshipChange") for t in base.attachments_of("TriggerAttachment"))
        )

    def _foes(self, power: str) -> tuple[str, ...]:
        players = self._base.players
        own = set(players[power].alliances)
        return tuple(
            p.name for p in players.values() if p.name != power and not own & {*p.alliances}
        )

    def may_enter(self, power: str, place: str) -> bool:
        allowed, listed = self._confinements.get(power, (False, frozenset()))
        return (place in listed) == allowed

    def _holders(self, place: str) -> tuple[str, ...]:
        """The players who can come to own a territory, or to have units in it."""
        active = {step.player for step in self._base.steps}
        return tuple(
            player
            for player in self._base.players
            if (player in active and self.may_enter(player, place))
            or not {(player, place), (player, "all")}.isdisjoint(self._grants)
        )

    def garrisons(self, power: str, place: str) -> list[str]:
        """The power's possible enemies that can have troops there."""
        movers = self._draft.names.movers
        return [
            foe
            for foe in self.foes(power)
            if foe in self.holders(place)
            and (foe in movers or (foe, place) in self._grants or (foe, "all") in self._grants)
        ]

    def original_owner(self, place: str) -> str | None:
        facts = self._base.territory(place)
        return (facts and facts.text("originalOwner")) or self._base.owners.get(place)

    def _fielders(self, unit: str) -> list[str]:
        """The players who can have a unit, those who never move included."""
        movers, own = self._draft.names.movers, holders(self._draft, unit)
        given = any(
            unit in (*trigger.names("placement"), *trigger.names("purchase"))
            for trigger in self._base.attachments_of("TriggerAttachment")
        )
        able = {step.player for step in self._base.steps}
        able |= {placed.owner for placed in self._base.placements if placed.unit == unit}
        return [
            player
            for player in self._base.players
            if (player in own if player in movers else given or player in able)
        ]

    # What is

    def at_war(self, power: str, foe: str) -> list[str]:
        if not self.shifting:
            return []
        first, second = sorted((power, foe))
        return [self.condition(f"{first} fight {second}", relationship=f"{first}:{second}:anyWar")]

    def holds(self, power: str, place: str, *also: str) -> str:
        return self.condition(
            f"{power} hold {place}",
            power,
            conditions=":".join(also) or None,
            directOwnershipTerritories=(place, 1),
        )

    def _enemy_holds(self, power: str, place: str) -> str | None:
        """It is true to its name only in the power's own turn."""
        foes = [foe for foe in self.foes(power) if foe in self.holders(place)]
        label = f"Enemy holds {place}"
        if foes and not self.shifting:
            return self.condition(
                label, players=":".join(foes), directOwnershipTerritories=(place, 1)
            )
        return self.any_of(label, [self.holds(foe, place, self.fights_mover(foe)) for foe in foes])

    def _mover_holds(self, place: str, among: tuple[str, ...]) -> str:
        """The power whose turn it is, one of these, owns the territory."""
        held = [self.holds(p, place, self._turn_of(p)) for p in self.holders(place) if p in among]
        return self.any_of(f"Mover holds {place}", held) or self.condition("Never", switch=False)

    def _fights_mover(self, player: str) -> str:
        """The player is at war with the power whose turn it is."""
        playing = {step.player for step in self._base.steps}
        wars = [
            self.all_of(
                f"{foe} move against {player}", [self._turn_of(foe), *self.at_war(foe, player)]
            )
            for foe in self.foes(player)
            if foe in playing
        ]
        return self.any_of(f"{player} fight mover", wars) or self.condition("Never", switch=False)

    def has(
        self,
        power: str,
        place: str,
        units: Sequence[str],
        at_least: int = 1,
        whose: Whose = "own",
        *,
        invert: bool = False,
    ) -> str:
        """The power, or its enemies together, have at least so many of these units there."""
        options: dict[str, OptionValue] = {"unitPresence": (":".join(units), at_least)}
        options["invert"] = invert or None
        label = f"{'No ' * invert}{units[0] if len(units) == 1 else 'units'} in {place}"
        if whose == "own":
            return self.condition(label, power, directPresenceTerritories=(place, 1), **options)
        if self.shifting or not self.foes(power):
            return self.condition(label, power, enemyPresenceTerritories=(place, 1), **options)
        foes = ":".join(self.foes(power))
        return self.condition(label, players=foes, directPresenceTerritories=(place, 1), **options)

    def condition(self, label: str, owner: str | None = None, /, **options: OptionValue) -> str:
        """One that is about no player in particular goes where `Routines` wants it."""
        owner = owner or self._draft.shared(Routines).last
        return self._draft.wiring.condition(label, owner, **options)

    def any_of(self, label: str, conditions: Sequence[str]) -> str | None:
        if len(conditions) < 2:
            return next(iter(conditions), None)
        return self.condition(label, conditions=":".join(conditions), conditionType="OR")

    def all_of(self, label: str, conditions: Sequence[str]) -> str:
        if len(conditions) == 1:
            return conditions[0]
        return self.condition(label, conditions=":".join(conditions) or None, switch=True)

    def _switch_for_turn(self, power: str) -> str:
        switch = Switch(self._draft, f"Turn of {power}")

        def follow_the_turn() -> None:
            steps = [s for s in self._draft.game.steps if s.player and s.max_run_count is None]
            changes = [(a, b) for a, b in pairwise([steps[-1], *steps]) if a.player != b.player]
            switch.turn_at((f"before:{b.name}" for _, b in changes if b.player == power), True)
            switch.turn_at((f"before:{b.name}" for a, b in changes if a.player == power), False)

        self._draft.later(Phase.FINISH, follow_the_turn)
        return switch.name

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
