"""A power damages its own structures.

A first click puts a torch in a territory, and a second names a structure. The torch lets one
condition for the whole map stand in for one in each territory.
"""

from collections.abc import Mapping, Sequence

from houserules.compile.draft import Draft, Missing, Phase
from houserules.compile.draft.parts import Counted, standard_key
from houserules.compile.draft.wiring import after, call
from houserules.compile.effects import encodes
from houserules.compile.effects.facilities.damage import damageable
from houserules.compile.mechanisms.agenda import Agenda
from houserules.compile.mechanisms.markers import Markers
from houserules.compile.mechanisms.menus import Menus
from houserules.compile.mechanisms.notices import button
from houserules.compile.mechanisms.routines import Calls, Routines
from houserules.compile.mechanisms.scorch import (
    DAMAGE_BY_HAND,
    Scorching,
    can_scorch,
    leave_to_players,
)
from houserules.compile.mechanisms.sides import Sides
from houserules.compile.mechanisms.switches import Switch
from houserules.model.report import Table
from houserules.rules.events import Moment
from houserules.rules.facilities import Scorch, ScorchTerms
from houserules.rules.roles import AIRCRAFT, LAND_UNITS, Place
from houserules.wording import counted

_ANYWHERE = "map", 1


class _Terms:
    """What the clauses say between them."""

    def __init__(self, draft: Draft) -> None:
        self.structures: list[str] = []
        self.crew = 0
        self.dice: dict[str, int] = {}


@encodes(Scorch, Phase.COMBAT)
def scorch(effect: Scorch, draft: Draft) -> None:
    terms = draft.shared(_Terms)
    structures = damageable(effect.structures, draft)
    is_first = not terms.structures
    terms.structures += (unit for unit in structures if unit not in terms.structures)
    if not can_scorch(draft):
        leave_to_players(
            draft.account,
            "After placing your units, name each structure that you burn and roll for it.",
            DAMAGE_BY_HAND,
        )
        return
    if is_first:
        draft.later(Phase.EVENTS, lambda: _Arson(draft, terms).write())
    instruction = (
        "After placing, click a territory in the list of actions, then each structure to burn "
        "there. Finish one territory before you choose the next."
    )
    draft.account.triggers("any-territory" if draft.exact else "torch", instruction)
    draft.ai_warnings.append("Computer players take no actions, so they never burn anything.")
    if not draft.exact:
        draft.account.approximate(
            "listed-territories",
            "A power can burn only in the territories that it starts with, and in those that start "
            "with such a structure. Elsewhere roll yourself, and add the damage in Edit Mode "
            "with Change Unit Bombing Damage.",
            better_with="--exact",
        )


@encodes(ScorchTerms, Phase.EVENTS)
def scorch_terms(effect: ScorchTerms, draft: Draft) -> None:
    terms, account = draft.shared(_Terms), draft.account
    dice = {
        unit: number
        for wanted, number in effect.dice.items()
        for unit in draft.names.units_if_any(wanted)
        if unit in terms.structures
    }
    if not (terms.structures and (dice or effect.crew)):
        raise Missing("None of these can be scorched in this game.")
    if effect.crew:
        draft.edit.claim("the units needed to scorch", effect.crew)
        terms.crew = effect.crew
        if can_scorch(draft):
            account.triggers("crew", "A structure is offered only while there are units to spare.")
        else:
            leave_to_players(account, "Count your own land and air units there before you roll.")
    if dice:
        for structure, number in dice.items():
            draft.edit.claim(f"the dice for scorching {structure}", number)
        terms.dice |= dice
        account.tables.append(_table(dice, draft))
        if can_scorch(draft):
            account.triggers("dice", "TripleA finds each die by yes-or-no rolls, at the same odds.")
        else:
            leave_to_players(account, "Roll real dice, or use Roll Dice in the Game menu.")


def _table(dice: Mapping[str, int], draft: Draft) -> Table:
    rows = []
    for number in sorted(set(dice.values())):
        structures = draft.spoken(*(u for u in dice if dice[u] == number), joiner="or")
        rows.append((counted(number, "die", "dice"), f"That much damage to the {structures}"))
    return Table("Scorching", tuple(rows))


def _with_commanders(power: str, draft: Draft) -> str | None:
    """A power that hands its units to another to move still has them as crews."""
    options = draft.base.attachments.get(standard_key("PlayerAttachment", power))
    commanders = options.names("giveUnitControl") if options else []
    return ":".join([power, *commanders]) if commanders else None


class _Arson:
    def __init__(self, draft: Draft, terms: _Terms) -> None:
        self._draft = draft
        self._terms = terms
        self._wiring = draft.wiring
        moment = Moment.AFTER_PLACEMENT
        self._menu = draft.shared(Menus).at(moment, draft.shared(Agenda).powers(moment))
        markers = draft.shared(Markers)
        self._torch = markers.add(
            "torch", "The structures here are about to be burned.", icon="flame"
        )
        markers.sweep(self._torch, self._menu.steps, after(self._menu.names))
        troops = draft.names.units_if_any([LAND_UNITS, AIRCRAFT])
        self._crew = ":".join(troops)
        self._partners = {power: _with_commanders(power, draft) for power in self._menu.steps}

    def write(self) -> None:
        draft, structures = self._draft, self._terms.structures
        unburnt = {unit: Switch(draft, f"{unit} is not yet burnt") for unit in structures}
        strike = self._wiring.trigger("The fire takes hold")
        put_out = self._wiring.trigger(
            "The torch moves on",
            players=":".join(self._menu.steps),
            removeUnits=(f"all:{self._torch}", 1),
            activateTrigger=[switch.turn(True) for switch in unburnt.values()],
        )
        for territory, powers in self._sites().items():
            fire = [draft.shared(Scorching).strike(territory)]
            aim = draft.shared(Routines).rewrite(
                f"Aim at {territory}", strike, activateTrigger=fire
            )
            for power in powers:
                self._offer_territory(power, territory, [call(put_out), aim])
        burns = {u: [*self._burn(u, call(strike)), unburnt[u].turn(False)] for u in structures}
        for power in self._menu.steps:
            spare = self._crew_to_spare(power, [switch.name for switch in unburnt.values()])
            for unit in structures:
                self._offer_structure(power, unit, [unburnt[unit].name, *spare], burns[unit])

    def _sites(self) -> Mapping[str, Sequence[str]]:
        draft, base = self._draft, self._draft.base
        built_up = {p.territory for p in base.placements if p.unit in self._terms.structures}
        sites = {
            territory: [
                power
                for power in draft.shared(Sides).holders(territory)
                if power in self._menu.steps
                and (draft.exact or territory in built_up or base.owners.get(territory) == power)
            ]
            for territory in draft.names.places(Place.LAND)
            if base.territory(territory)
        }
        return {territory: powers for territory, powers in sites.items() if powers}

    def _offer_territory(self, power: str, territory: str, calls: Calls) -> None:
        present: list[Counted] = [(":".join(self._terms.structures), 1)]
        if self._terms.crew:
            present.append((self._crew, self._terms.crew))
        needed, partners = [self._menu.open.name], self._partners[power]
        if partners:
            needed.append(self._draft.shared(Sides).holds(power, territory))
        ready = self._wiring.condition(
            f"{power} can burn {territory}",
            power,
            players=partners,
            conditions=":".join(needed),
            directOwnershipTerritories=(territory, 1),
            directPresenceTerritories=(territory, 1),
            unitPresence=present,
        )
        torch = self._wiring.trigger(
            f"{power} torch in {territory}", power, placement=f"{territory}:{self._torch}"
        )
        text = button(
            self._draft,
            f"Scorch {territory}",
            "Then choose what to burn there. This burns nothing.",
        )
        self._wiring.action(
            f"Scorch {territory}",
            power,
            text=text,
            attemptsPerTurn=1,
            conditions=ready,
            activateTrigger=[*calls, call(torch)],
        )

    def _offer_structure(self, power: str, unit: str, conditions: list[str], calls: Calls) -> None:
        draft, dice = self._draft, counted(self._terms.dice.get(unit, 1), "die", "dice")
        text = button(
            draft,
            f"Burn the {draft.spoken(unit)}",
            f"Does {dice} of damage in the territory with the torch. It cannot be undone.",
        )
        wanted = [self._menu.open.name, self._by_the_torch(power, unit, 1), *conditions]
        draft.shared(Menus).offer(power, f"Burn {unit}", text, wanted, calls)

    def _burn(self, unit: str, strike: str) -> Calls:
        dice = self._terms.dice.get(unit, 1)
        calls = self._draft.shared(Scorching).damage([unit], strike, dice=dice)
        return self._draft.shared(Routines).of(f"The {unit} burns", calls)

    def _crew_to_spare(self, power: str, unburnt: list[str]) -> list[str]:
        """For some number, no more than that have burnt and there is a crew for one more."""
        if not self._terms.crew:
            return []
        sides, kinds, cases = self._draft.shared(Sides), len(unburnt), []
        for burnt in range(kinds):
            few_burnt = self._wiring.condition(
                f"At most {burnt} burnt",
                conditions=":".join(unburnt),
                conditionType=f"{kinds - burnt}-{kinds}" if burnt else None,
            )
            crew = self._by_the_torch(power, self._crew, (burnt + 1) * self._terms.crew)
            cases.append(sides.all_of(f"{power} can light fire {burnt + 1}", [few_burnt, crew]))
        return list(filter(None, [sides.any_of(f"{power} can light a fire", cases)]))

    def _by_the_torch(self, power: str, units: str, number: int) -> str:
        together: list[Counted] = [(self._torch, 1), (units, number)]
        return self._wiring.condition(
            f"{power} have {number} by the torch",
            power,
            players=self._partners[power],
            directPresenceTerritories=_ANYWHERE,
            unitPresence=together,
        )
