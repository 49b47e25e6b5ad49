"""What several of the cookbook's scenarios read off the table."""


def income(t, power):
    """What the power collects at the end of its turn."""
    t.advance("place", power=power)
    before = t.ipcs(power)
    t.advance("end turn", power=power)
    t.end_step()
    return t.ipcs(power) - before


def assault(t, power, units, start, enemy, defenders, target, **dice):
    """The log of one round of battle, in a place that is first emptied."""
    t.play_as(power, against=enemy)
    t.clear(start, target)
    t.put(start, units, power)
    t.put(target, defenders, enemy)
    t.advance("combat move")
    t.move(units, start, target)
    return t.fight(target, **dice)


def bombardment(t, ship):
    """The strength of the ship's shots in support of a landing."""
    home, sea, target = t.find.coast()
    t.put(home, "infantry")
    t.put(sea, {"transport": 1, ship: 1})
    t.put(target, "infantry")
    t.advance("combat move")
    t.move("infantry", home, sea)
    t.move("infantry", sea, target)
    return t.fight(target).bombardment(ship)


def walks(t, power, unit, *path, step="non-combat move"):
    """Whether a new unit of the power's may go along a path."""
    t.play_as(power)
    t.put(path[0], unit, power)
    t.advance(step)
    return t.allows(lambda: t.move(unit, *path))
