"""Damage by trigger. No trigger writes damage, but a capture does, on TripleA 2.5 and newer.

So a structure passes to Neutral, and its territory's owner then captures it in place.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial

from houserules.compile.draft import Draft, Phase
from houserules.compile.draft.account import Account
from houserules.compile.draft.parts import OptionValue, Part
from houserules.compile.draft.wiring import call
from houserules.compile.mechanisms.chains import roll
from houserules.compile.mechanisms.flips import Values, assignments, resting
from houserules.compile.mechanisms.routines import Calls
from houserules.compile.mechanisms.sides import Sides
from houserules.game import Engine

NEUTRAL = "Neutral"
DAMAGE_BY_HAND = (
    "Turn on Edit Mode, select the structure, and add to its damage with Change Unit Bombing "
    "Damage."
)
_DAMAGE = "whenCapturedSustainsDamage"
_CAPTURE_RULES: dict[str, Values] = {
    "whenCapturedChangesInto": (),
    "destroyedWhenCapturedBy": (),
    "canBeCapturedOnEnteringBy": (),
    _DAMAGE: ("0",),
}


def can_scorch(draft: Draft) -> bool:
    return draft.target.engine.at_least(Engine.V2_5)


def leave_to_players(account: Account, *steps: str) -> None:
    account.note(
        "In TripleA 1.9 only bombers and rockets can damage a structure.",
        *steps,
        better_with="--engine 2.5",
        needs_engine=Engine.V2_5,
    )


class Scorching:
    """Use it from `Phase.EVENTS` on, when the units have their final values."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._structures = [u for u in self._units() if draft.unit(u).flag("canBeDamaged")]
        self.disarm = self.arm(self._structures, 0)
        self._suspend, self._restore = self._capture_rules()
        self.strike = cache(self._strike)
        self.reclaim = cache(self._reclaim)

    def damage(
        self, structures: Sequence[str], strike: str, markers: int = 0, dice: int = 0
    ) -> Calls:
        """Does damage where `strike` says: it is, or leads to, a call from `Scorching.strike`."""
        calls = [self.arm(structures, markers), strike] if markers else []
        if dice:
            faces = range(1, self._draft.base.dice_sides + 1)
            rows = [(range(face, face + 1), [self.arm(structures, face)]) for face in faces]
            title = f"Damage to {self._draft.spoken(*structures[:2])}"
            calls += [*roll(self._draft, title, rows), strike] * dice
        return self.guarded(calls)

    def guarded(self, calls: Sequence[str]) -> Calls:
        """These calls, with all else that a capture does held off."""
        return [self._suspend, *calls, self._restore]

    def arm(self, structures: Sequence[str], damage: int) -> str:
        """A call after which the next capture does this much damage to these structures."""
        label = f"{self._draft.spoken(*structures[:2])} takes {damage} damage"
        return self._set(label, structures, _DAMAGE, (str(damage),))

    def _strike(self, territory: str) -> str:
        """A call that does the armed damage there, and disarms."""
        # Only the owner's pair does anything: it alone finds the territory Neutral's.
        changes = [
            f"{territory}:{change}"
            for owner in self._owners(territory)
            for change in (f"{owner}:{NEUTRAL}:true", f"{NEUTRAL}:{owner}:false")
        ]
        trigger = self._draft.wiring.trigger(
            f"Fire in {territory}",
            changeOwnership=changes,
            activateTrigger=[self.disarm, self.reclaim(territory)],
        )
        return call(trigger.add(**self._capital(territory, held=False)))

    def _reclaim(self, territory: str) -> str:
        """A call by which a territory's owner captures Neutral's structures there."""
        trigger = self._draft.wiring.trigger(
            f"Structures of {territory} return",
            changeOwnership=[f"{territory}:{p}:{p}:true" for p in self._owners(territory)],
        )
        return call(trigger.add(**self._capital(territory, held=True)))

    def _owners(self, territory: str) -> Sequence[str]:
        return self._draft.shared(Sides).holders(territory)

    def _capital(self, territory: str, *, held: bool) -> dict[str, OptionValue]:
        """A capital is none while Neutral takes it, or Neutral would take the treasury too."""
        facts = self._draft.base.territory(territory)
        if not (facts and facts.values("capital")):
            return {}
        value = facts.text("capital") if held else "-reset-"
        return {"territories": territory, "territoryProperty": ("capital", value)}

    def _capture_rules(self) -> tuple[str, str]:
        draft = self._draft
        suspending, restoring = [self.disarm], [self.disarm]
        for option, off in _CAPTURE_RULES.items():
            alike: dict[Values, list[str]] = defaultdict(list)
            for unit in self._units():
                if (usual := resting(draft, unit, option)) != off:
                    alike[usual].append(unit)
            if changed := [unit for units in alike.values() for unit in units]:
                suspending.append(self._set(f"{option} is held off", changed, option, off))
            restoring += (self._set(f"{option} is back", u, option, v) for v, u in alike.items())
        suspend = draft.wiring.trigger("Capture rules are held off", activateTrigger=suspending)
        restore = draft.wiring.trigger("Capture rules are back", activateTrigger=restoring)
        draft.later(Phase.FINISH, partial(self._spare_bystanders, suspend, restore))
        return call(suspend), call(restore)

    def _spare_bystanders(self, suspend: Part, restore: Part) -> None:
        """Only infrastructure is captured, so markers and air transports stop being that."""
        bystanders = [
            unit
            for unit in self._units()
            if self._draft.unit(unit).flag("isInfrastructure") and unit not in self._structures
        ]
        for trigger, value in ((suspend, False), (restore, True)) if bystanders else ():
            trigger.add(unitType=":".join(bystanders), unitProperty=("isInfrastructure", value))

    def _units(self) -> list[str]:
        return [unit.target for unit in self._draft.game.attachments_of("UnitAttachment")]

    def _set(self, label: str, units: Sequence[str], option: str, values: Values) -> str:
        trigger = self._draft.wiring.trigger(
            label, unitType=":".join(units), unitProperty=assignments(option, values)
        )
        return call(trigger)
