"""From a question to the battle that it asks about."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from houserules.errors import HouseRulesError
from houserules.game.attachments import to_number
from houserules.model.report import BattleMarker
from houserules.odds.battle import Army, Arrival, Battle, Combatant, Loss, Troop
from houserules.odds.setup import airlift, caveats
from houserules.odds.setup.names import UnitCount, Units, entries, look_up
from houserules.odds.setup.powers import NEUTRAL
from houserules.odds.setup.roster import Power
from houserules.odds.setup.theatre import Theatre
from houserules.wording import counted, listed


class Question(NamedTuple):
    attack: Units = ""
    defend: Units | None = None
    landed: Units = ""
    dropped: Units = ""
    bombard: Units = ""
    attacker: str | None = None
    defender: str | None = None
    attacker_technologies: Sequence[str] = ()
    defender_technologies: Sequence[str] = ()
    territory: str | None = None
    low_luck: bool | None = None
    attacker_losses: str = ""
    defender_losses: str = ""
    keep_land_unit: bool = False
    retreat_after: int | None = None


class Muster:
    """`battle` is the answer. Making one raises if the question has none."""

    def __init__(self, theatre: Theatre, question: Question) -> None:
        self._theatre, self._question = theatre, question
        self._roster, game = theatre.roster, theatre.game
        self.notes: list[str] = []
        self.territory = question.territory and look_up(
            "territory", question.territory, game.territories, game
        )
        ways = {
            Arrival.OVERLAND: self._read(question.attack),
            Arrival.LANDED: self._read(question.landed),
            Arrival.DROPPED: self._read(question.dropped),
        }
        defending = None if question.defend is None else self._read(question.defend)
        powers = self._powers([entry for named in ways.values() for entry in named], defending)
        self._roster = theatre.in_battles_of(*powers)
        self.attacker, self.defender = (
            Power(name, known | self._roster.power(name).technologies) for name, known in powers
        )
        self._terrain = self._roster.terrain(self.territory) if self.territory else ()

        attackers = [
            t for way, named in ways.items() for t in self._troops(named, self.attacker, way)
        ]
        defenders = self._troops(defending, self.defender) if defending is not None else None
        self._at_sea = self._is_at_sea([*attackers, *(defenders or ())])
        self._require_possible(attackers, defenders or [])
        defenders = list(self._garrison()) if defenders is None else defenders
        attackers = airlift.boarded(self._roster, attackers, self._unit_of_attacker, self.notes)
        if ways[Arrival.DROPPED] and airlift.TECHNOLOGY not in self.attacker.technologies:
            self.notes.append(
                f"{self.attacker.name} can drop only with the paratroopers technology."
            )
        self.markers = dict(self._markers(attackers, defenders))
        attackers += [Troop(self._unit_of_attacker(name), n) for name, n in self.markers.items()]
        self.battle = self._battle(attackers, defenders)
        caveats.require_modelled(
            theatre, self._roster, self.battle, self.attacker.name, self.territory
        )

    def caveats(self) -> list[str]:
        """What was changed in the question, and what else may bear on the real battle."""
        return [
            *self.notes,
            *caveats.notes(self._theatre, self._roster, self.battle, self.territory),
        ]

    def _read(self, units: Units) -> list[UnitCount]:
        found: Counter[tuple[str, int]] = Counter()
        for unit, number, damage in entries(units, self._theatre.game):
            found[unit, damage] += 1 if number is None else number
        return [
            UnitCount(unit, number, damage) for (unit, damage), number in found.items() if number
        ]

    def _powers(
        self, attacking: list[UnitCount], defending: list[UnitCount] | None
    ) -> tuple[Power, Power]:
        question, powers, game = self._question, self._theatre.powers, self._theatre.game
        if not attacking:
            raise HouseRulesError("nobody attacks", hint='Name units: --attack "3 infantry".')
        if defending is None and not self.territory:
            raise HouseRulesError(
                "nobody defends", hint='Name units, as in --defend "4 infantry", or a --territory.'
            )
        attacker, defender = (
            name and look_up("power", name, powers.all, game)
            for name in (question.attacker, question.defender)
        )
        if not defender and self.territory:
            there: Counter[str] = Counter()
            for placement in self._theatre.garrisons.get(self.territory, ()):
                there[placement.owner or NEUTRAL] += placement.quantity
            holders = [game.owners.get(self.territory), *(name for name, _ in there.most_common())]
            hostile = (h for h in holders if h and not (attacker and powers.allied(attacker, h)))
            defender = next(hostile, None)
        attacker = attacker or powers.likeliest(
            [e.unit for e in attacking], filter(None, [defender])
        )
        defender = defender or powers.likeliest([e.unit for e in defending or ()], [attacker])
        if attacker == defender:
            raise HouseRulesError(f"{attacker} cannot be both the attacker and the defender")
        return (
            self._roster.power(attacker, question.attacker_technologies),
            self._roster.power(defender, question.defender_technologies),
        )

    def _unit_of_attacker(self, name: str) -> Combatant:
        return self._unit(name, self.attacker)

    def _unit(self, name: str, owner: Power) -> Combatant:
        return self._roster.unit(name, owner, self._terrain)

    def _troops(
        self, named: Iterable[UnitCount], power: Power, way: Arrival = Arrival.OVERLAND
    ) -> list[Troop]:
        troops = []
        for name, number, damage in named:
            unit = self._unit(name, power)
            if damage >= unit.hit_points:
                raise HouseRulesError(f"{name} has one hit point, and so cannot be damaged")
            # Planes may be named beside the troops that they come with.
            arrival = Arrival.OVERLAND if unit.domain == "air" else way
            troops.append(Troop(unit, number or 1, arrival, damage))
        return troops

    def _is_at_sea(self, troops: list[Troop]) -> bool:
        if self.territory:
            return self._theatre.game.territories[self.territory].water
        domains = {troop.unit.domain for troop in troops}
        return "sea" in domains and "land" not in domains

    def _require_possible(self, attackers: list[Troop], defenders: list[Troop]) -> None:
        for troop in (*attackers, *defenders):
            name = troop.unit.name
            if self._at_sea and troop.unit.domain == "land":
                raise HouseRulesError(
                    f"{name} cannot fight in {self.territory}, which is a sea zone"
                )
            if not self._at_sea and troop.unit.domain == "sea":
                raise HouseRulesError(
                    f"{name} is a ship, and cannot be in a land battle",
                    hint="Name ships that shell the coast with --bombard. In a sea battle, leave "
                    "out the cargo.",
                )
            if (
                troop.arrival is Arrival.LANDED
                and self._roster.options(name).number("transportCost") < 0
            ):
                raise HouseRulesError(f"{name} cannot board a ship, and so cannot land")
        game = self._theatre.game
        if self.territory and any(troop.arrival is Arrival.LANDED for troop in attackers):
            shores = (game.territories[place] for place in game.neighbours[self.territory])
            if not any(place.water for place in shores):
                raise HouseRulesError(f"nobody can land in {self.territory}, which has no coast")
        if (rounds := self._question.retreat_after) is not None and rounds < 1:
            raise HouseRulesError(
                f"the attacker can retreat after round 1 at the earliest, not {rounds}"
            )

    def _garrison(self) -> Iterator[Troop]:
        """The units in the territory at the start that are not the attacker's or its allies'."""
        found: Counter[tuple[Combatant, int]] = Counter()
        for placement in self._theatre.garrisons.get(self.territory or "", ()):
            owner, powers = placement.owner or NEUTRAL, self._theatre.powers
            if owner == self.defender.name or powers.at_war(self.attacker.name, owner):
                power = self.defender if owner == self.defender.name else self._roster.power(owner)
                unit = self._unit(placement.unit, power)
                damage = to_number(placement.element.get("hitsTaken"))
                bearable = self._roster.options(unit.name).number("maxOperationalDamage")
                is_disabled = 0 <= bearable < to_number(placement.element.get("unitDamage"))
                if unit.domain != ("land" if self._at_sea else "sea") and not is_disabled:
                    found[unit, min(max(damage, 0), unit.hit_points - 1)] += placement.quantity
        return (Troop(unit, number, damage=damage) for (unit, damage), number in found.items())

    def _markers(self, attackers: list[Troop], defenders: list[Troop]) -> Iterable[tuple[str, int]]:
        """One that joins every battle is left out where it would support nobody."""
        named = {troop.unit.name for troop in attackers}
        present = named | {troop.unit.name for troop in defenders}
        placed, served = Counter[str](), self._roster.served
        for marker in self._theatre.markers or ():
            is_idle = marker.cause == "battle" and present.isdisjoint(served.get(marker.unit, ()))
            if marker.technology in (None, *self.attacker.technologies) and not is_idle:
                placed[marker.unit] += _number_of(marker, attackers)
        return ((name, number) for name, number in placed.items() if number and name not in named)

    def _bombarding(self, attackers: list[Troop]) -> Iterator[Troop]:
        ships = self._troops(self._read(self._question.bombard), self.attacker)
        if not ships:
            return
        if self._at_sea:
            raise HouseRulesError("ships bombard only in a land battle")
        for ship in ships:
            if not ship.unit.can_bombard:
                raise HouseRulesError(f"{ship.unit.name} cannot bombard for {self.attacker.name}")
        room = sum(troop.number for troop in attackers if troop.arrival is Arrival.LANDED)
        if not room:
            self.notes.append("In play, ships bombard only beside a landing, and none is named.")
            room = sum(troop.number for troop in attackers if troop.unit.domain == "land")
        if not self._theatre.game.is_on("Shore Bombard Per Ground Unit Restricted"):
            room = sum(ship.number for ship in ships)
        elif room < sum(ship.number for ship in ships):
            self.notes.append(
                f"Only {counted(room, 'ship')} may bombard: one for each unit ashore."
            )
        for ship in sorted(ships, key=lambda ship: -ship.unit.bombard):
            if number := min(ship.number, room):
                room -= number
                yield ship._replace(number=number)

    def _battle(self, attackers: list[Troop], defenders: list[Troop]) -> Battle:
        question, roster = self._question, self._roster
        ships = tuple(self._bombarding(attackers))
        rules = roster.rules(self._at_sea)
        if question.low_luck is not None:
            guns = rules.low_luck_guns and question.low_luck
            rules = rules._replace(low_luck=question.low_luck, low_luck_guns=guns)
        attackers, defenders = (
            [t for t in side if _takes_part(t.unit, side is attackers, other)]
            for side, other in ((attackers, defenders), (defenders, attackers))
        )
        powers = {self.attacker.name, self.defender.name, *(t.unit.power for t in defenders)}
        present = {troop.unit.name for troop in (*attackers, *defenders, *ships)}
        return Battle(
            Army(
                tuple(attackers),
                self._losses(question.attacker_losses, attackers),
                question.keep_land_unit and not self._at_sea,
            ),
            Army(tuple(defenders), self._losses(question.defender_losses, defenders)),
            rules,
            tuple(
                each._replace(receivers=each.receivers & present, powers=each.powers & powers)
                for each in roster.supports
                if each.giver in present and each.receivers & present and each.powers & powers
            ),
            ships,
            self._at_sea,
            question.retreat_after,
        )

    def _losses(self, order: str, troops: list[Troop]) -> tuple[Loss, ...]:
        losses = tuple(Loss(unit, number) for unit, number, _ in entries(order, self._theatre.game))
        if absent := {loss.unit for loss in losses} - {troop.unit.name for troop in troops}:
            self.notes.append(
                f"An order of losses names {listed(sorted(absent))}, which that side lacks."
            )
        return losses


def _number_of(marker: BattleMarker, attackers: list[Troop]) -> int:
    way = {"landing": Arrival.LANDED, "drop": Arrival.DROPPED}.get(marker.cause)
    arrived = sum(
        troop.number
        for troop in attackers
        if way in (None, troop.arrival) and troop.unit.name in (marker.counts or [troop.unit.name])
    )
    return min(max(arrived - marker.skips, 0), marker.limit) * marker.copies


def _takes_part(unit: Combatant, attacking: bool, enemies: list[Troop]) -> bool:
    """A factory does not, unless it fires, supports, silences a gun or can be shot at."""
    stance = unit.stance(attacking)
    if not unit.infrastructure or unit.supporter or stance.strength or stance.gun:
        return True
    guns = (troop.unit.stance(not attacking).gun for troop in enemies)
    return any(gun and unit.name in gun.targets | gun.silenced_by for gun in guns)
