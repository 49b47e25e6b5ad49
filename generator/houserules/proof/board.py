"""The still half of the scenario language: who plays, setting the board, and reading it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from houserules.compile.layers import qualified
from houserules.engine import TripleA
from houserules.engine.faults import BadOrder, unknown
from houserules.engine.records import Counts, Piece
from houserules.game import Attachment, Engine, Game, StepKind
from houserules.model.report import ClauseReport
from houserules.proof.places import PlaceFinder
from houserules.proof.signals import CannotStage
from houserules.proof.stage import Stage

Units = str | Counts
"""One unit by its type, or numbers by type."""

_FULL_TURN = (StepKind.PURCHASE, StepKind.COMBAT_MOVE, StepKind.BATTLE, StepKind.PLACE)


class Board:
    """Whatever it says of the rules is of the real build, also while a control is played."""

    def __init__(self, triplea: TripleA, real: Stage, clause: ClauseReport) -> None:
        self.clause = clause
        """How the clause was compiled: its `status`, `encodings` and `differences`."""
        self.find = PlaceFinder(self, real.geography)
        self.engine: Engine = triplea.installation.engine
        """The TripleA that is playing."""
        self._driver = triplea.driver
        self._real = real
        self._power: str | None = None
        self._enemy: str | None = None

    # The rules

    @property
    def game(self) -> Game:
        return self._real.compilation.game

    @property
    def params(self) -> Mapping[str, Any]:
        """The parameters of the clause's rule set, with `--set` applied."""
        return self.params_of(self.clause.ruleset)

    def params_of(self, ruleset: str) -> Mapping[str, Any]:
        for configured in self._real.compilation.rulesets:
            if configured.name == ruleset:
                return configured.parameters
        raise CannotStage(f"the recipe does not have the rule set {ruleset}")

    def clause_of(self, clause: str) -> ClauseReport | None:
        """How another clause was compiled, if the recipe has it."""
        ids = clause, qualified(self.clause.ruleset, clause)
        return next((c for c in self._real.compilation.clauses if c.id in ids), None)

    def stats(self, unit: str) -> Attachment:
        """A unit's options as built, as in `t.stats("armour").number("defense")`."""
        if (options := self.game.unit(unit)) is None:
            raise BadOrder(unknown("unit", unit, self.game.units))
        return options

    def roles(self, role: str) -> tuple[str, ...]:
        """All the units that fill a role."""
        roles = self._real.compilation.roles
        if role not in roles:
            raise BadOrder(unknown("role", role, roles))
        return roles[role]

    def role(self, role: str, power: str | None = None) -> str:
        """The unit that fills a role: of several, one that the power buys, and the roomiest."""
        units = self.roles(role)
        if not units:
            raise CannotStage(f"this game has no {role}")
        bought = self._buys(power or self.power)
        return max(units, key=lambda u: (u in bought, self.stats(u).number("transportCapacity")))

    # The sides

    @property
    def powers(self) -> list[str]:
        """Those who have a turn, in order of play."""
        return self._real.turns.powers

    @property
    def power(self) -> str:
        """Who acts. At first, the earliest in turn order to have a full turn and an enemy."""
        if self._power is None:
            fighters = self._fighters()
            if not fighters:
                raise CannotStage("no power in this game buys, moves, fights and places")
            self._power = next((power for power in fighters if self._foes(power)), fighters[0])
        return self._power

    @property
    def enemy(self) -> str:
        """Whom the acting power fights: one that it is at war with, or is now put at war with."""
        if self._enemy is None:
            friends = {self.power, *self.allies()}
            foes = self._foes(self.power) or [p for p in self._fighters() if p not in friends]
            if not foes:
                raise CannotStage(f"the {self.power} have nobody to fight")
            self.play_as(self.power, against=foes[0])
            return foes[0]
        return self._enemy

    def play_as(self, power: str, against: str | None = None) -> None:
        """Chooses who acts from now on, and their enemy, with whom they are put at war."""
        self._power, self._enemy = power, against
        if against is not None and against not in self.enemies():
            self.set_relationship(power, against)

    def enemies(self, power: str | None = None) -> list[str]:
        return self._driver.board.enemies(power or self.power)

    def allies(self, power: str | None = None) -> list[str]:
        return self._driver.board.allies(power or self.power)

    # Setting the board

    def put(self, territory: str, units: Units, owner: str | None = None) -> None:
        """Puts units down: by default those of the land's owner, and at sea the acting power's."""
        if owner is None and not self._real.geography.is_sea(territory):
            owner = self.owner(territory)
        self._driver.board.put(territory, counts(units), owner or self.power)

    def remove(self, territory: str, units: Units, owner: str | None = None) -> None:
        self._driver.board.remove(territory, counts(units), owner)

    def clear(self, *territories: str) -> None:
        for territory in territories:
            self._driver.board.remove(territory, None)

    def set_owner(self, territory: str, power: str) -> None:
        self._driver.board.set_owner(territory, power)

    def set_damage(self, territory: str, unit: str, damage: int) -> None:
        """Sets the bombing damage of a unit of this type."""
        self._driver.board.set_damage(territory, unit, damage=damage, hits=None)

    def set_hits(self, territory: str, unit: str, hits: int) -> None:
        """Sets the hits that a unit with several hit points has taken."""
        self._driver.board.set_damage(territory, unit, damage=None, hits=hits)

    def set_ipcs(self, amount: int, power: str | None = None) -> None:
        self._driver.board.set_money(power or self.power, amount)

    def set_property(self, name: str, value: bool | int | str) -> None:
        self._driver.board.set_property(name, value)

    def seat_computer(self, power: str | None = None) -> None:
        """Has the game take the power for the computer's. The scenario still gives its orders."""
        self._driver.board.seat_computer(power or self.power)

    def set_relationship(self, first: str, second: str, relationship: str | None = None) -> None:
        """With no relationship named, the two are put at war."""
        self._driver.board.set_relationship(first, second, relationship)

    def give_technology(self, technology: str, power: str | None = None) -> None:
        self._driver.board.give_technology(power or self.power, technology)

    # Reading it

    def units(self, territory: str | None = None, owner: str | None = None) -> Counter[str]:
        """Numbers by type, in a territory or on the whole board."""
        return _tally(p for p in self._driver.board.pieces(territory) if owner in (None, p.owner))

    def cargo(self, territory: str, aboard: str | None = None) -> Counter[str]:
        """The units there that are being carried, by this type of unit or by any."""
        carried = (piece for piece in self._driver.board.pieces(territory) if piece.carried_by)
        return _tally(piece for piece in carried if aboard in (None, piece.carried_by))

    def in_hand(self, power: str | None = None) -> Counter[str]:
        """The units waiting to be placed."""
        return _tally(self._driver.board.in_hand(power or self.power))

    def damage(self, territory: str, unit: str) -> int:
        """The bombing damage on all units of this type there."""
        return sum(p.damage for p in self._driver.board.pieces(territory) if p.type == unit)

    def hits(self, territory: str, unit: str) -> int:
        return sum(p.hits for p in self._driver.board.pieces(territory) if p.type == unit)

    def owner(self, territory: str) -> str | None:
        return self._driver.board.owner(territory)

    def value(self, territory: str) -> int:
        """A territory's IPC value at the start of the game."""
        return self._real.geography.value(territory)

    def ipcs(self, power: str | None = None) -> int:
        return self._driver.board.money(power or self.power)

    def for_sale(self, power: str | None = None) -> set[str]:
        return {offer.unit for offer in self._driver.panels.offers(power or self.power)}

    def price(self, unit: str, power: str | None = None, *, lot: int = 1) -> int | None:
        """What a lot of this many costs now, or None if it is not for sale."""
        offers = self._driver.panels.offers(power or self.power)
        return min((o.price for o in offers if (o.unit, o.quantity) == (unit, lot)), default=None)

    def technologies(self) -> list[str]:
        """The names that `give_technology` takes in this game."""
        return self._driver.board.technologies()

    def research_price(self, power: str | None = None) -> int:
        return self._driver.board.research(power or self.power)[0]

    def researchable(self, power: str | None = None) -> list[str]:
        """The technologies on the power's research charts."""
        return self._driver.board.research(power or self.power)[1]

    def technologies_of(self, power: str | None = None) -> list[str]:
        return self._driver.board.research(power or self.power)[2]

    def winners(self) -> list[str]:
        return self._driver.board.winners()

    def _fighters(self) -> list[str]:
        """The powers with a full turn, those free to move anywhere first."""
        full = [power for power in self.powers if self._real.turns.has(power, _FULL_TURN)]
        return sorted(full, key=self._real.geography.is_confined)

    def _foes(self, power: str) -> list[str]:
        at_war = self.enemies(power)
        return [other for other in self._fighters() if other in at_war]

    def _buys(self, power: str) -> set[str]:
        game = self.game
        frontier = game.frontiers.get(game.player_frontiers.get(power, ""))
        rules = frontier.rules if frontier else ()
        return {unit for rule in rules for unit in game.production_rules[rule].results}


def counts(units: Units) -> dict[str, int]:
    return {units: 1} if isinstance(units, str) else dict(units)


def _tally(pieces: Iterable[Piece]) -> Counter[str]:
    return Counter(piece.type for piece in pieces)
