"""Every support in the game, the base's and the rules', in one form.

Within one bonus type a unit takes a single support: the highest from its friends, and the lowest
from its enemies. Different types add up.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import OptionValue, Part
from houserules.game import Attachment, AttachmentKey, Engine

EVERYONE = 999
"""As a support's `number`."""
OFFENCE, DEFENCE = "offence", "defence"
ALLIED, ENEMY = "allied", "enemy"

_OLD_ARTILLERY = "ArtyOld"
"""The bonus type of the support that the engine makes of the `artillery` option."""


@dataclass(eq=False)
class Lift:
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
    source: AttachmentKey | Part | None = None
    """None for the support of an old-style `artillery` unit."""

    @property
    def helps_attack(self) -> bool:
        return OFFENCE in self.sides and ALLIED in self.factions and self.bonus > 0


class Supports:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        written = draft.game.attachments_of("UnitSupportAttachment")
        self.lifts = [*map(_read, written), *self._old_style()]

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
    ) -> list[Lift]:
        """Each giver lifts its number of receivers, who take one such support at most."""
        players = list(self._draft.base.players) if players is None else players
        added = []
        for giver, number in givers.items():
            options: dict[str, OptionValue] = {
                "faction": faction,
                "players": ":".join(players) or None,
                "impArtTech": doubles or None,
            }
            if bonus_type:
                options["bonusType"] = bonus_type
            part = self._draft.wiring.support(
                label, giver, receivers, bonus=bonus, side=side, number=number, **options
            )
            bonus_type = next(value for name, value, _ in part.options if name == "bonusType")
            lift = Lift(
                giver, list(receivers), bonus, number, bonus_type, players, [side], [faction]
            )
            lift.doubles, lift.source = doubles, part
            added.append(lift)
            if faction == ALLIED:
                self._own_up_to_separate_volleys(lift)
        return added

    def extend(self, lift: Lift, units: Iterable[str]) -> None:
        """Lets more units receive a support."""
        draft = self._draft
        new = [unit for unit in units if unit not in lift.receivers]
        lift.receivers += new
        if isinstance(lift.source, Part):
            _replace(lift.source, "unitType", ":".join(lift.receivers))
        elif lift.source:
            draft.edit.extend(lift.source, "unitType", new)
        else:
            for unit in new:
                draft.edit.overwrite(draft.unit(unit).key, artillerySupportable=True)

    def retype(self, lift: Lift, bonus_type: str) -> None:
        """Makes a rule's own support take the place of others of this type."""
        assert isinstance(lift.source, Part)
        lift.bonus_type = bonus_type
        _replace(lift.source, "bonusType", bonus_type)

    def switches(self, lift: Lift) -> list[Attachment]:
        """The base's triggers that give this support to a player, or take it away."""
        if not isinstance(lift.source, AttachmentKey):
            return []
        names = {lift.source.name, f"-{lift.source.name}"}
        triggers = self._draft.base.attachments_of("TriggerAttachment")
        return [trigger for trigger in triggers if names.intersection(trigger.names("support"))]

    def _old_style(self) -> list[Lift]:
        units = self._draft.game.attachments_of("UnitAttachment")
        # The engine keeps one list of receivers for all of them.
        receivers = [unit.target for unit in units if unit.flag("artillerySupportable")]
        players = list(self._draft.base.players)
        return [
            Lift(unit.target, receivers, 1, number, _OLD_ARTILLERY, players, doubles=True)
            for unit in units
            if unit.flag("artillery") and (number := max(unit.number("unitSupportCount"), 1))
        ]

    def _own_up_to_separate_volleys(self, lift: Lift) -> None:
        draft = self._draft
        if draft.target.engine is not Engine.V1_9:
            return
        strikes_first = draft.unit(lift.giver).flag("isSub")
        if apart := [u for u in lift.receivers if draft.unit(u).flag("isSub") != strikes_first]:
            draft.account.approximate(
                "separate-volleys",
                f"TripleA 1.9 does not give this to {draft.spoken(*apart)}: it supports only "
                "units that fire at the same time.",
                better_with="--engine 2.5",
            )


def _read(support: Attachment) -> Lift:
    def words(option: str) -> list[str]:
        return [word.lower() for word in support.names(option)]

    return Lift(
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


def _replace(part: Part, option: str, value: str) -> None:
    part.options = [(name, value if name == option else old, n) for name, old, n in part.options]
