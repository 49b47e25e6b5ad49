"""Putting the units that are dropped aboard their planes, with which they may be shot down."""

from collections import Counter
from collections.abc import Callable

from houserules.errors import HouseRulesError
from houserules.odds.battle import Arrival, Combatant, Troop
from houserules.odds.setup.roster import Power, Roster

TECHNOLOGY = "paratroopers"


def planes_for(roster: Roster, unit: str) -> list[str]:
    """Those that can drop a unit, the smallest first."""
    if not roster.triggers.is_ever_on(roster.options(unit), "isAirTransportable"):
        return []
    size = roster.options(unit).number("transportCost")
    room = {
        plane.target: plane.number("transportCapacity")
        for plane in roster.game.attachments_of("UnitAttachment")
        if plane.flag("isAir") and roster.triggers.is_ever_on(plane, "isAirTransport")
    }
    return sorted((plane for plane in room if room[plane] >= size >= 0), key=room.__getitem__)


def can_drop(roster: Roster, power: Power, unit: str) -> bool:
    return TECHNOLOGY in power.technologies and bool(planes_for(roster, unit))


def boarded(
    roster: Roster, troops: list[Troop], unit_named: Callable[[str], Combatant], notes: list[str]
) -> list[Troop]:
    """The same attackers with their planes loaded, and with more planes if those are too few."""
    passengers = [
        t.unit.name for t in troops if t.arrival is Arrival.DROPPED for _ in range(t.number)
    ]
    if not passengers:
        return troops
    planes = {name: planes_for(roster, name) for name in passengers}
    for name, able in planes.items():
        if not able:
            raise HouseRulesError(f"no plane of {roster.game.name} can drop {name}")

    def size(name: str) -> int:
        return roster.options(name).number("transportCost")

    idle = Counter(
        {t.unit.name: t.number for t in troops if not t.damage and t.unit.domain == "air"}
    )
    added: Counter[str] = Counter()
    loads: list[tuple[str, list[str]]] = []
    for name in sorted(passengers, key=size, reverse=True):
        for plane, load in loads:
            room = roster.options(plane).number("transportCapacity") - sum(map(size, load))
            if plane in planes[name] and room >= size(name):
                load.append(name)
                break
        else:
            plane = max(planes[name], key=lambda each: idle[each] > 0)
            if idle[plane]:
                idle[plane] -= 1
            else:
                added[plane] += 1
            loads.append((plane, [name]))
    notes += [f"Added {number} {plane} to carry the drop." for plane, number in added.items()]
    flights = Counter((plane, tuple(load)) for plane, load in loads)
    rest = [t if t.damage else t._replace(number=idle.get(t.unit.name, t.number)) for t in troops]
    return [troop for troop in rest if troop.number] + [
        Troop(unit_named(plane), number, passengers=load)
        for (plane, load), number in flights.items()
    ]
