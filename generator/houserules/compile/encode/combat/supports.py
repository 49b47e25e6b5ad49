"""Every support in the game, the base's and the rules', in one form.

Within one bonus type a unit takes a single support: the highest from its friends, and the lowest
from its enemies. Different types add up.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Listed
from houserules.game import Attachment, AttachmentKey, Engine

EVERYONE = 999
"""As a support's `number`."""
OFFENCE, DEFENCE = "offence", "defence"
ALLIED, ENEMY = "allied", "enemy"

_OLD_ARTILLERY = "ArtyOld"
"""The bonus type of the support that the engine makes of the `artillery` option."""


@dataclass(eq=False)
class SupportRule:
    """One support. Its `sides` are the giver's."""

    giver: str
    receivers: list[str]
    bonus: int
    number: int
    bonus_type: str
    players: Sequence[str]
    sides: Sequence[str] = (OFFENCE,)
    factions: Sequence[str] = (ALLIED,)
    dice: Sequence[str] = ("strength",)
    doubles: bool = False
    """Whether Improved Artillery Support doubles its `number`."""
    source: AttachmentKey | None = None
    """None for the support of an old-style `artillery` unit."""

    @property
    def helps_attack(self) -> bool:
        return OFFENCE in self.sides and ALLIED in self.factions and self.bonus > 0


class Givers(NamedTuple):
    """Units on the attacker's side that stand for a situation, each for so many other units."""

    units: Mapping[str, int]
    lasts: bool = False
    """Whether they stay past the first round, although the situation does not."""


class Supports:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._own: set[AttachmentKey] = set()

    @cached_property
    def rules(self) -> list[SupportRule]:
        """The base's, and those that stand in a rule as supports."""
        written = self._draft.game.attachments_of("UnitSupportAttachment")
        return [*(_read(s) for s in written if s.key not in self._own), *self._old_style()]

    def add(
        self,
        label: str,
        givers: Mapping[str, int],
        receivers: Sequence[str],
        /,
        *,
        bonus: int,
        side: str = OFFENCE,
        faction: str = ALLIED,
        bonus_type: str | None = None,
        players: Sequence[str] | None = None,
        doubles: bool = False,
        dice: str = "strength",
        stacks: int | None = None,
    ) -> list[SupportRule]:
        """Each giver supports its number of receivers, who take one such support, or `stacks`.

        `side` is the giver's. By default it has a bonus type of its own, and so adds to all others.
        """
        draft, added = self._draft, []
        players = list(draft.base.players) if players is None else players
        for giver, number in givers.items():
            name = draft.free.take("supportAttachment", label)
            bonus_type = bonus_type or name.partition("_")[2] or name
            key = draft.attach(
                "UnitSupportAttachment",
                name,
                giver,
                unitType=Listed(receivers),
                side=side,
                bonus=bonus,
                number=number,
                faction=faction,
                dice=dice,
                bonusType=bonus_type if stacks is None else (bonus_type, stacks),
                players=Listed(players),
                impArtTech=doubles or None,
            )
            self._own.add(key)
            aims = [side], [faction], [dice]
            rule = SupportRule(
                giver, [*receivers], bonus, number, bonus_type, players, *aims, doubles, key
            )
            added.append(rule)
            if faction == ALLIED and dice == "strength":
                self._report_separate_volleys(rule)
        return added

    def extend(self, rule: SupportRule, units: Iterable[str]) -> None:
        """Lets more units receive a support."""
        draft = self._draft
        new = [unit for unit in units if unit not in rule.receivers]
        rule.receivers += new
        if rule.source:
            draft.edit.extend(rule.source, "unitType", new)
        else:
            for unit in new:
                draft.edit.overwrite(draft.unit(unit).key, artillerySupportable=True)

    def retype(self, rule: SupportRule, bonus_type: str) -> None:
        """Makes a rule's own support take the place of others of this type."""
        assert rule.source
        rule.bonus_type = bonus_type
        self._draft.edit.overwrite(rule.source, bonusType=bonus_type)

    def switches(self, rule: SupportRule) -> list[Attachment]:
        """The base's triggers that give this support to a player, or take it away."""
        if rule.source is None:
            return []
        names = {rule.source.name, f"-{rule.source.name}"}
        triggers = self._draft.base.attachments_of("TriggerAttachment")
        return [trigger for trigger in triggers if names.intersection(trigger.names("support"))]

    def _old_style(self) -> list[SupportRule]:
        units = self._draft.game.attachments_of("UnitAttachment")
        # The engine keeps one list of receivers for all of them.
        receivers = [unit.target for unit in units if unit.flag("artillerySupportable")]
        players = list(self._draft.base.players)
        return [
            SupportRule(unit.target, receivers, 1, number, _OLD_ARTILLERY, players, doubles=True)
            for unit in units
            if unit.flag("artillery") and (number := max(unit.number("unitSupportCount"), 1))
        ]

    def _report_separate_volleys(self, rule: SupportRule) -> None:
        draft = self._draft
        if draft.target.engine is not Engine.V1_9:
            return
        strikes_first = draft.unit(rule.giver).flag("isSub")
        if apart := [u for u in rule.receivers if draft.unit(u).flag("isSub") != strikes_first]:
            draft.account.approximate(
                "separate-volleys",
                f"TripleA 1.9 does not give this to {draft.spoken(*apart)}: it supports only "
                "units that fire at the same time.",
                better_with="--engine 2.5",
            )


def _read(support: Attachment) -> SupportRule:
    def words(option: str) -> list[str]:
        return [word.lower() for word in support.names(option)]

    return SupportRule(
        giver=support.target,
        receivers=support.names("unitType"),
        bonus=support.number("bonus"),
        number=support.number("number"),
        bonus_type=support.text("bonusType"),
        players=support.names("players"),
        sides=words("side"),
        factions=words("faction"),
        dice=words("dice"),
        doubles=support.flag("impArtTech"),
        source=support.key,
    )
