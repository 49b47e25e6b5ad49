"""Which of a game's triggers bear on battles, and which of those do the same in every game."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

from houserules.game import Attachment, AttachmentKey, Game, StepKind
from houserules.game.changes import OptionChange, changes

Setting = tuple[AttachmentKey, str]
"""An attachment, and one of its options."""

SUPPORT = "UnitSupportAttachment"

_EFFECTS = ("support", "tech", "unitProperty", "territoryProperty", "territoryEffectProperty")
_COMBAT_OPTION = re.compile(
    r"(attack|defense)(Rolls)?|hitPoints|isTwoHit|isMarine|bombard|canBombard|chooseBestRoll"
    r"|artillery.*|unitSupportCount|isSub|isFirstStrike|isDestroyer|canEvade|isSuicide.*"
    r"|isInfrastructure|isCombatTransport|canNot(Target|BeTargetedBy)|canAirBattle"
    r"|.*AA|.*AA(attacks|maxDieSides|forCombatOnly)|willNotFireIfPresent"
    r"|territoryEffect|combat(Offense|Defense)Effect"
)
_LOGIC = {"conditions", "conditionType", "invert", "switch", "players"}


class Triggers:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.changes = cache(lambda trigger: list(changes(trigger)))

    def is_ever_on(self, unit: Attachment, option: str) -> bool:
        """Whether a flag is on at the start, or a trigger turns it on before some combat move."""
        return unit.flag(option) or any(
            f"true:{option}" in trigger.values("unitProperty")
            and unit.target in trigger.names("unitType")
            and not all(map(self._starts_non_combat_move, trigger.values("when") or [""]))
            for trigger in self._with_effects
        )

    @cached_property
    def bearing(self) -> list[Attachment]:
        """Those that change a battle, and all that call or switch one of them, in file order."""
        pending = [t for t in self._with_effects if t.values("tech") or any(self._settings(t))]
        found: set[Attachment] = set()
        while pending:
            if (each := pending.pop()) not in found:
                found.add(each)
                pending += (*self.conditions_of(each), *self._masters.get(each.key, ()))
        return [each for each in self._game.attachments_of("TriggerAttachment") if each in found]

    @cached_property
    def unsettled(self) -> frozenset[Setting]:
        """What triggers change in battles, depending on more than technologies."""
        uncertain = (trigger for trigger in self.bearing if not self._is_certain(trigger))
        return frozenset(setting for trigger in uncertain for setting in self._settings(trigger))

    def named(self, kind: str, name: str) -> Attachment | None:
        return self._by_name.get((kind, name))

    def called(self, call: str) -> Attachment | None:
        """The trigger that a value of `activateTrigger` names."""
        return self.named("TriggerAttachment", call.partition(":")[0])

    def conditions_of(self, user: Attachment) -> list[Attachment]:
        names = user.names("conditions") or user.names("trigger")
        return [found for name in names if (found := self.named("RulesAttachment", name))]

    def technologies_asked(self, trigger: Attachment) -> set[tuple[str, str]] | None:
        """Each with its power. None if the trigger depends on anything else."""
        asked, advances = set(), self._game.advances
        pending, seen = [trigger], {trigger}
        while pending:
            each = pending.pop()
            tested = {"chance"} if each is trigger else each.settings.keys() - _LOGIC - {"techs"}
            if tested & each.settings.keys() or each.key in self._masters:
                return None
            asked |= {(each.target, advances.get(name, name)) for name in each.names("techs")}
            pending += (parts := set(self.conditions_of(each)) - seen)
            seen |= parts
        return asked

    def _is_certain(self, trigger: Attachment) -> bool:
        asked = self.technologies_asked(trigger)
        return asked is not None and (bool(asked) or trigger.number("uses") < 2)

    def _settings(self, trigger: Attachment) -> Iterator[Setting]:
        for change in filter(bears_on_battles, self.changes(trigger)):
            yield from ((key, change.option) for key in change.attachments)
        for name in trigger.names("support"):
            if support := self.named(SUPPORT, name.removeprefix("-")):
                yield support.key, "players"

    @cached_property
    def _masters(self) -> dict[AttachmentKey, list[Attachment]]:
        """For a condition or a trigger, the triggers and actions that rewrite it or call it."""
        masters = defaultdict(list)
        for each in self._having("playerProperty"):
            for change in self.changes(each):
                for key in change.attachments:
                    masters[key].append(each)
                # A file can name only what stands above, so some calls are added as the game runs.
                if change.option == "activateTrigger" and (called := self.called(change.value)):
                    callers = filter(None, map(self._game.attachments.get, change.attachments))
                    masters[called.key] += callers
        for each in self._having("activateTrigger"):
            for call in each.values("activateTrigger"):
                if called := self.called(call):
                    masters[called.key].append(each)
        return dict(masters)

    @cached_property
    def _with_effects(self) -> list[Attachment]:
        return self._having(*_EFFECTS) if self._game.is_on("Use Triggers") else []

    def _having(self, *options: str) -> list[Attachment]:
        # A build has thousands of triggers, and XPath finds these few without reading the rest.
        wanted = " or ".join(f"@name='{name}'" for name in options)
        elements = set(self._game.document.root.xpath(f"*/*/*[{wanted}]/.."))
        return [each for each in self._game.attachments.values() if each.element in elements]

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], Attachment]:
        """The engine takes that of the first power to have one."""
        seats = {power: seat for seat, power in enumerate(self._game.players)}
        attachments = sorted(self._game.attachments.values(), key=lambda a: -seats.get(a.target, 0))
        return {(each.kind, each.name): each for each in attachments}

    def _starts_non_combat_move(self, when: str) -> bool:
        steps = self._game.steps
        return any(when == f"before:{s.name}" for s in steps if s.kind is StepKind.NON_COMBAT_MOVE)


def bears_on_battles(change: OptionChange) -> bool:
    return change.kind == SUPPORT or bool(_COMBAT_OPTION.fullmatch(change.option))
