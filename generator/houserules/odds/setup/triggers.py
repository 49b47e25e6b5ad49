"""What a game's triggers do to battles. Only those that do not depend on the board are played."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property

from houserules.game import Attachment, Game, StepKind
from houserules.game.attachments import to_number
from houserules.odds.setup.timetable import Timetable

_EFFECTS = ("support", "unitProperty", "territoryEffectProperty")
_UNCERTAIN = {"invert", "chance", "conditionType"}
_COMBAT_OPTION = re.compile(
    r"(attack|defense)(Rolls)?|hitPoints|isTwoHit|isMarine|bombard|chooseBestRoll|artillery.*"
    r"|unitSupportCount|isSub|isFirstStrike|isDestroyer|isSuicide.*|canNot(Target|BeTargetedBy)"
    r"|.*AA|.*AAattacks|isAAforCombatOnly|combat(Offense|Defense)Effect"
)


class Triggers:
    def __init__(self, game: Game) -> None:
        self._game = game

    def supports_gained(self, power: str, technologies: Collection[str]) -> Iterator[str]:
        """The names of the supports that the power gains, and with a dash of those it loses."""
        for trigger in self._bearing if technologies else ():
            needs = self._technologies_needed(trigger)
            if needs is None or power not in (trigger.names("players") or [trigger.target]):
                continue
            if all(len(set(among) & set(technologies)) >= count for count, among in needs):
                yield from trigger.names("support")

    def is_ever_on(self, unit: Attachment, option: str) -> bool:
        """Whether a flag is on at the start, or a trigger turns it on before some combat move."""
        return unit.flag(option) or any(
            f"true:{option}" in trigger.values("unitProperty")
            and unit.target in trigger.names("unitType")
            and not all(map(self._starts_non_combat_move, trigger.values("when") or [""]))
            for trigger in self._bearing
        )

    @cached_property
    def timetable(self) -> Timetable:
        return Timetable(self._game, self._bearing, self._is_certain)

    @cached_property
    def changing_supports(self) -> frozenset[str]:
        """The names of the supports that other triggers give or take."""
        return frozenset(
            name.removeprefix("-")
            for trigger in self._bearing
            if trigger.values("support") and self._technologies_needed(trigger) is None
            for name in trigger.names("support")
        ) | frozenset(
            value.partition(":")[2]
            for trigger in self._bearing
            for value in trigger.values("unitAttachmentName")
            if value.startswith("UnitSupportAttachment:")
        )

    @cached_property
    def changing_options(self) -> dict[str, set[str]]:
        """For each unit and terrain, the combat options that triggers may or may not rewrite."""
        changing: dict[str, set[str]] = {}
        for trigger in self._bearing:
            for owners, effect in (
                ("unitType", "unitProperty"),
                ("territoryEffects", "territoryEffectProperty"),
            ):
                written = (value.rpartition(":")[2] for value in trigger.values(effect))
                options = set(filter(_COMBAT_OPTION.fullmatch, written))
                for owner in trigger.names(owners) if options else ():
                    if unsure := {o for o in options if (owner, o) not in self.timetable.changes}:
                        changing.setdefault(owner, set()).update(unsure)
        return changing

    @cached_property
    def _bearing(self) -> list[Attachment]:
        return self._having(*_EFFECTS) if self._game.is_on("Use Triggers") else []

    def _is_certain(self, trigger: Attachment) -> bool:
        """Whether it changes its units' own options each time that its steps come."""
        names = trigger.names("conditions") or trigger.names("trigger")
        return not trigger.settings.keys() & {*_UNCERTAIN, "uses", "unitAttachmentName"} and all(
            condition is not None
            and condition.settings == {"switch": ["true"]}
            and condition.name not in self._switched
            for condition in map(self._conditions.get, names)
        )

    @cached_property
    def _switched(self) -> set[str]:
        """The conditions that triggers rewrite."""
        triggers = self._having("playerAttachmentName")
        return {name for trigger in triggers for name in trigger.names("playerAttachmentName")}

    def _having(self, *options: str) -> list[Attachment]:
        # A build has thousands of triggers, and XPath finds these few without reading the rest.
        wanted = " or ".join(f"@name='{name}'" for name in options)
        elements = set(self._game.document.root.xpath(f"*/*/*[{wanted}]/.."))
        triggers = self._game.attachments_of("TriggerAttachment")
        return [trigger for trigger in triggers if trigger.element in elements]

    def _technologies_needed(self, trigger: Attachment) -> list[tuple[int, list[str]]] | None:
        """How many of which, for each condition. None if the trigger depends on anything else."""
        conditions = trigger.names("conditions") or trigger.names("trigger")
        if not conditions or trigger.settings.keys() & _UNCERTAIN:
            return None
        needs, advances = [], self._game.advances
        for condition in map(self._conditions.get, conditions):
            if condition is None or condition.settings.keys() != {"techs"}:
                return None
            count, *names = condition.text("techs").split(":")
            if to_number(count) < 1:
                return None
            needs.append((to_number(count), [advances.get(name, name) for name in names]))
        return needs

    def _starts_non_combat_move(self, when: str) -> bool:
        steps = self._game.steps
        return any(when == f"before:{s.name}" for s in steps if s.kind is StepKind.NON_COMBAT_MOVE)

    @cached_property
    def _conditions(self) -> dict[str, Attachment]:
        return {each.name: each for each in self._game.attachments_of("RulesAttachment")}
