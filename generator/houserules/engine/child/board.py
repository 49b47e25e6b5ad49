"""Reading the board, and setting it up as Edit Mode would."""

from houserules.engine.child import java
from houserules.engine.child.adapters.base import changes
from houserules.engine.child.java import Object
from houserules.engine.child.match import Match, by_name, look_up, type_name
from houserules.engine.faults import BadOrder
from houserules.engine.records import Counts, Piece
from houserules.model.seats import computer_box


class LiveBoard:
    def __init__(self, match: Match) -> None:
        self._match = match

    # Reading

    def pieces(self, territory: str | None) -> list[Piece]:
        """The units in one territory, or on the whole board."""
        match = self._match
        places = [match.territory(territory)] if territory else match.data.getMap().getTerritories()
        return [_piece(unit) for place in places for unit in match.adapter.units(place)]

    def in_hand(self, power: str) -> list[Piece]:
        return [_piece(unit) for unit in self._match.adapter.units(self._match.power(power))]

    def owner(self, territory: str) -> str | None:
        owner = self._match.territory(territory).getOwner()
        return None if owner.isNull() else str(owner.getName())

    def money(self, power: str) -> int:
        return int(self._match.power(power).getResources().getQuantity(self._match.money))

    def enemies(self, power: str) -> list[str]:
        tracker, one = self._match.data.getRelationshipTracker(), self._match.power(power)
        return [name for name, other in self._match.powers.items() if tracker.isAtWar(one, other)]

    def allies(self, power: str) -> list[str]:
        tracker, one = self._match.data.getRelationshipTracker(), self._match.power(power)
        powers = self._match.powers.items()
        return [name for name, other in powers if name != power and tracker.isAllied(one, other)]

    def technologies(self) -> list[str]:
        return list(self._advances())

    def research(self, power: str) -> tuple[int, list[str], list[str]]:
        """The price of a die, the technologies on the power's charts, and those that it has."""
        player = self._match.power(power)
        options = player.getAttachment("techAttachment")
        charts = player.getTechnologyFrontierList().getAdvances()
        known = self._match.data.getTechnologyFrontier().getTechs()
        has = [str(each.getProperty()) for each in known if options and each.hasTech(options)]
        price = java.engine("triplea.delegate.TechTracker").getTechCost(player)
        return int(price), [str(each.getProperty()) for each in charts], has

    def winners(self) -> list[str]:
        end_round = java.engine("triplea.delegate.EndRoundDelegate")
        delegates = self._match.adapter.delegates(self._match.data)
        judges = [delegate for delegate in delegates if isinstance(delegate, end_round)]
        return sorted(power.getName() for judge in judges for power in judge.getWinners() or ())

    # Setting up

    def put(self, territory: str, units: Counts, owner: str) -> None:
        match = self._match
        for name, count in units.items():
            made = match.unit_type(name).create(count, match.power(owner))
            match.change(changes().addUnits(match.territory(territory), made))

    def remove(self, territory: str, units: Counts | None, owner: str | None = None) -> None:
        """Takes these units, or all, off a territory."""
        place = self._match.territory(territory)
        there = self._match.adapter.units(place)
        doomed = [unit for unit in there if owner in (None, unit.getOwner().getName())]
        if units is not None:
            doomed = pick(doomed, units, f"in {territory}")
        self._match.change(changes().removeUnits(place, java.array_list(doomed)))

    def set_owner(self, territory: str, power: str) -> None:
        match = self._match
        match.change(changes().changeOwner(match.territory(territory), match.power(power)))

    def set_damage(
        self, territory: str, unit: str, *, damage: int | None, hits: int | None
    ) -> None:
        match, adapter = self._match, self._match.adapter
        place = match.territory(territory)
        [target] = pick(adapter.units(place), {unit: 1}, f"in {territory}")
        if damage is not None:
            match.change(adapter.damage_change(adapter.integer_map([(target, damage)]), place))
        if hits is not None:
            match.change(adapter.hits_change(adapter.integer_map([(target, hits)]), place))

    def set_money(self, power: str, amount: int) -> None:
        match, gain = self._match, amount - self.money(power)
        match.change(changes().changeResourcesChange(match.power(power), match.money, gain))

    def set_property(self, name: str, value: bool | int | str) -> None:
        boxed = java.named("java.lang.Integer")(value) if type(value) is int else value
        properties = self._match.data.getProperties()
        if (editable := by_name(properties.getEditableProperties()).get(name)) is not None:
            editable.setValue(boxed)
        else:
            properties.set(name, boxed)

    def seat_computer(self, power: str) -> None:
        """As its owner would say so: in choosing players and, if the game asks, in Map Options."""
        self._match.power(power).setWhoAmI("AI:Computer")
        self.set_property(computer_box(power), True)

    def set_relationship(self, first: str, second: str, relationship: str | None) -> None:
        """With no relationship named, they go to war: the game's own kind, if it has one."""
        data = self._match.data
        kinds = by_name(data.getRelationshipTypeList().getAllRelationshipTypes())
        if relationship is None:
            wars = [n for n, kind in kinds.items() if kind.getRelationshipTypeAttachment().isWar()]
            built_in = ("default_war_relation", "null_relation")
            relationship = min(wars, key=lambda n: (n in built_in, n != "War", n))
        new = look_up("relationship", relationship, kinds)
        one, other = self._match.power(first), self._match.power(second)
        old = data.getRelationshipTracker().getRelationshipType(one, other)
        self._match.change(changes().relationshipChange(one, other, old, new))

    def give_technology(self, power: str, technology: str) -> None:
        advance = look_up("technology", technology, self._advances())
        tracker = java.engine("triplea.delegate.TechTracker")
        tracker.addAdvance(self._match.power(power), self._match.bridge, advance)

    def _advances(self) -> dict[str, Object]:
        advances = self._match.data.getTechnologyFrontier().getTechs()
        return {**by_name(advances), **{advance.getProperty(): advance for advance in advances}}


def pick(units: list[Object], wanted: Counts, where: str) -> list[Object]:
    """The first units of each wanted type."""
    picked = []
    for name, count in wanted.items():
        of_type = [unit for unit in units if type_name(unit) == name]
        if len(of_type) < count:
            raise BadOrder(f"{count} {name} wanted, but there are {len(of_type)} {where}")
        picked += of_type[:count]
    return picked


def _piece(unit: Object) -> Piece:
    carrier = unit.getTransportedBy()
    return Piece(
        type_name(unit),
        unit.getOwner().getName(),
        int(unit.getHits()),
        int(unit.getUnitDamage()),
        None if carrier is None else type_name(carrier),
    )
