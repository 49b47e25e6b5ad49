"""Readings that the scenarios of several games share."""

from houserules.engine.faults import BadOrder


def exists(t, territory):
    try:
        t.owner(territory)
    except BadOrder:
        return False
    return True


def can_walk(t, power, start, end, unit="infantry", step="non-combat move"):
    t.play_as(power)
    t.put(start, unit, power)
    t.advance(step)
    return t.allows(lambda: t.move(unit, start, end))


def borders(t, power, start, end):
    """An order along a route that the engine's map lacks is not even put to it."""
    try:
        return can_walk(t, power, start, end)
    except BadOrder as error:
        if "does not border" not in str(error):
            raise
        return False


def income(t, power):
    t.advance("place", power=power)
    before = t.ipcs(power)
    t.advance("end turn", power=power)
    t.end_step()
    return t.ipcs(power) - before


def rolls(t, attacker, attackers, defender, defenders):
    t.play_as(attacker, against=defender)
    home, target = t.find.border()
    t.put(home, attackers)
    t.put(target, defenders)
    t.advance("combat move")
    t.move(attackers, home, target)
    return t.fight(target)


def steps(t, count):
    """The names of the next steps, as the engine takes them."""
    names = []
    for _ in range(count):
        names.append(t.step)
        t.end_step()
    return names
