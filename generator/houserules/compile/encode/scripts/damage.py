"""Damage by trigger. No trigger writes damage, but a capture does, on TripleA 2.5 and newer.

So a structure passes to Neutral, and its territory's owner then captures it in place.

No condition reads damage either. To see a wreck, the structure is made to die at its limit in
battle steps. A trigger notices that it is gone, and puts it back fully damaged.
"""

from collections import defaultdict
from collections.abc import Sequence

from houserules.compile.draft import Draft
from houserules.compile.draft.account import Account
from houserules.compile.encode.scripts.sides import Sides
from houserules.compile.encode.structures.repairs import damageable
from houserules.compile.encode.turn.step_options import Values, resting
from houserules.compile.encode.turn.steps import Turn
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import OTHER, PLACE, By, Each, Items, Name, Names, by, only_if
from houserules.compile.ir.program import after, before
from houserules.compile.ir.tests import NOBODY, Flag, Force, Has, IsSet, Test, all_of, negated
from houserules.compile.missing import Unenforceable
from houserules.game import Engine, StepKind
from houserules.rules.pieces import Units

_DAMAGE = "whenCapturedSustainsDamage"
_CAPTURE_RULES: dict[str, Values] = {
    "whenCapturedChangesInto": (),
    "destroyedWhenCapturedBy": (),
    "canBeCapturedOnEnteringBy": (),
    _DAMAGE: ("0",),
}
_VANISHES = ("canDieFromReachingMaxDamage", "destroyedWhenCapturedBy", "whenCapturedChangesInto")
_PAST_ANY_LIMIT = 9999
_SUSPEND, _RESTORE = ir.Run("Capture rules are held off"), ir.Run("Capture rules are back")
_DISARM = ir.Run("A capture does no damage")


class Damaging:
    def __init__(self, draft: Draft, turn: Turn, sides: Sides) -> None:
        self._draft = draft
        self._turn = turn
        self._sides = sides
        self._user: Account | None = None
        self._watched: dict[str, tuple[Account, dict[str, None]]] = {}

    @property
    def is_possible(self) -> bool:
        return self._draft.target.engine.at_least(Engine.V2_5)

    def use(self) -> None:
        """Says that some of its statements are in the program."""
        self._user = self._user or self._draft.account

    def damage(self, structures: Names, place: Name, markers: int, dice: int) -> ir.Body:
        def arm(damage: int) -> ir.Body:
            return (ir.SetUnitOption(structures, _DAMAGE, (str(damage),)),)

        def row(face: int) -> ir.DiceRow:
            def words(units: Sequence[str]) -> str:
                what = draft.spoken(*units, joiner="or")
                return f"Damage to the {what}, a roll of {face}: it takes {face}, up to its limit."

            told = ir.Notify(tuple(draft.base.players), f"Damage {face}", by(words, structures))
            return ir.DiceRow(range(face, face + 1), (*arm(face), told))

        draft = self._draft
        roll = ir.Roll("Damage", tuple(map(row, range(1, draft.base.dice_sides + 1))))
        strike = self._strike(place)
        fixed = (*arm(markers), *strike) if markers else ()
        return (_SUSPEND, *fixed, *(roll, *strike) * dice, _RESTORE)

    def watchable(self, wanted: Units) -> list[str]:
        draft = self._draft
        structures = damageable(wanted, draft)
        by_hand = (
            "After the raid, the defender picks the unit that is hit.",
            "Turn on Edit Mode, and use Remove Selected Units, or Change Unit Hit Damage for a "
            "unit that can take another hit.",
        )
        if not self.is_possible:
            why = "TripleA 1.9 has no way to tell how much damage a structure has taken."
            raise Unenforceable(why, *by_hand, better_with="--engine 2.5", needs_engine=Engine.V2_5)
        if any(draft.unit(u).text(o) not in ("", "false") for u in structures for o in _VANISHES):
            what = draft.spoken(*structures, joiner="or")
            why = (
                f"This game can destroy the {what}, and TripleA cannot tell that from full damage."
            )
            raise Unenforceable(why, *by_hand)
        return structures

    def stood(self, structure: str) -> Flag:
        return Flag(f"There was a {structure}", (PLACE,))

    def wrecked(self, structure: str) -> Test:
        return all_of([IsSet(self.stood(structure)), negated(self._stands(structure))])

    def watch(self, structures: Sequence[str], places: Sequence[str]) -> None:
        draft = self._draft
        self.use()
        for structure in structures:
            watched = self._watched.setdefault(structure, (draft.account, {}))[1]
            watched.update(dict.fromkeys(filter(draft.base.territory, places)))
        what = draft.spoken(*structures, joiner="or")
        draft.account.approximate(
            "any-raid-to-the-limit",
            f"It counts whenever a raid or a rocket leaves the {what} at its limit, even if some "
            "of the damage was there before. Until that turn's battles are over, it is off the "
            "board.",
        )

    def finish(self) -> None:
        """Once all markers are added."""
        draft = self._draft
        for structure, (account, places) in self._watched.items():
            with draft.booked_to(account):
                self._put_back(structure, tuple(places))
        if self._user:
            draft.routines += self._routines(self._user.clause.id)

    def _put_back(self, structure: str, places: tuple[str, ...]) -> None:
        draft, stood, stands = self._draft, self.stood(structure), self._stands(structure)
        battles = draft.steps(StepKind.BATTLE)
        self._turn.during(battles, [structure], canDieFromReachingMaxDamage=True)
        noted = ir.If(all_of([stands, negated(IsSet(stood))]), (ir.SetFlag(stood, True),))
        forgotten = ir.If(self.wrecked(structure), (ir.SetFlag(stood, False),))
        draft.on(before(battles), "Note", [Each(PLACE, places, (noted, forgotten))], "at once")
        wreck = (
            ir.Put((NOBODY,), PLACE, (structure,)),
            _SUSPEND,
            ir.SetUnitOption((structure,), _DAMAGE, (str(_PAST_ANY_LIMIT),)),
            self._reclaim(PLACE),
            _RESTORE,
        )
        body = [Each(PLACE, places, (ir.If(self.wrecked(structure), wreck),))]
        draft.on(after(battles), f"The {structure} is wrecked", body, "late")

    def _stands(self, structure: str) -> Test:
        return Has(tuple(self._draft.base.players), (PLACE,), (Force((structure,)),))

    def _strike(self, place: Name) -> ir.Body:
        """Only the owner's pair of changes does anything: it alone finds the place Neutral's."""
        there_and_back = (
            ir.Transfer(place, OTHER, NOBODY, captured=True, lasts=False),
            ir.Transfer(place, NOBODY, OTHER, captured=False, lasts=False),
        )
        owners = Each(OTHER, by(self._sides.holders, place), there_and_back)
        fire = ir.Together("Fire", (*self._capital(place, held=False), owners))
        return fire, _DISARM, self._reclaim(place)

    def _reclaim(self, place: Name) -> ir.Change:
        """The territory's owner captures Neutral's structures there."""
        capture = ir.Transfer(place, OTHER, OTHER, captured=True, lasts=False)
        owners = Each(OTHER, by(self._sides.holders, place), (capture,))
        return ir.Together("The structures return", (*self._capital(place, held=True), owners))

    def _capital(self, place: Name, *, held: bool) -> Items[ir.Change]:
        """A capital is none while Neutral takes it, or Neutral would take the treasury too."""
        capital = By((place,), self._capital_of)
        change = ir.SetTerritoryOption(place, "capital", (capital,) if held else ())
        return (only_if(By((capital,), bool), [change]),)

    def _capital_of(self, place: str) -> str:
        facts = self._draft.base.territory(place)
        return facts.text("capital") if facts and facts.values("capital") else ""

    def _routines(self, clause: str) -> list[ir.Block]:
        draft = self._draft
        units = draft.game.attachments_of("UnitAttachment")
        structures = tuple(unit.target for unit in units if unit.flag("canBeDamaged"))
        suspend: list[ir.Statement] = [_DISARM]
        restore: list[ir.Statement] = [_DISARM]
        for option, off in _CAPTURE_RULES.items():
            alike: dict[Values, tuple[str, ...]] = defaultdict(tuple)
            for unit in units:
                if (usual := resting(draft, unit.target, option)) != off:
                    alike[usual] += (unit.target,)
            if alike:
                suspend.append(ir.SetUnitOption(sum(alike.values(), ()), option, off))
            restore += (ir.SetUnitOption(names, option, usual) for usual, names in alike.items())
        # Only infrastructure is captured, so markers and air transports stop being that.
        others = (unit.target for unit in units if unit.flag("isInfrastructure"))
        if bystanders := tuple(name for name in others if name not in structures):
            suspend.append(ir.SetUnitOption(bystanders, "isInfrastructure", ("false",)))
            restore.append(ir.SetUnitOption(bystanders, "isInfrastructure", ("true",)))
        disarm = [ir.SetUnitOption(structures, _DAMAGE, ("0",))]
        bodies: dict[ir.Run, Sequence[ir.Statement]] = {
            _SUSPEND: suspend,
            _RESTORE: restore,
            _DISARM: disarm,
        }
        return [ir.Block(run.routine, tuple(body), clause) for run, body in bodies.items()]
