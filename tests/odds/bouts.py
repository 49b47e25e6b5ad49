"""Random battles, and how far a sample from the engine lies from their exact odds."""

from math import sqrt

from houserules import build
from houserules.api.theatres import load
from houserules.odds.fight import BattleEnd, Outcome
from houserules.odds.setup.muster import Muster, Question
from tests.odds.referee import Bout

MOST_DEVIATION = 4.5
"""In standard errors. A right figure is further off once in 150,000 times."""


def theatre_of(recipe, options):
    return load([str(recipe)], options)[0].theatre


def game_file(recipe, options, folder):
    [built] = build(recipe, options=options, output=folder, xml_only=True)
    return next(built.path.rglob("*.xml"))


def battle_step(theatre, power):
    return [(step.player, step.kind) for step in theatre.game.steps].index((power, "battle"))


def worst(outcome, sample):
    return max(map(abs, deviations(outcome, sample)))


def random_powers(theatre, random):
    """Two enemies, each with some of the game's standard technologies."""
    powers = theatre.powers
    armed = [power for power in theatre.game.players if powers.units(power)]
    pairs = [(a, d) for a in armed for d in armed if powers.at_war(a, d) and a in powers.fighting]
    if not pairs:
        return None
    known = sorted(set(theatre.game.advances.values()) - _set_off_triggers(theatre))
    able = {attachment.target for attachment in theatre.game.attachments_of("TechAttachment")}
    return {
        power: [key for key in known if power in able and random.random() < 0.2]
        for power in random.choice(pairs)
    }


def random_bout(theatre, powers, random, *, at_sea, retreats=True):
    """None if these powers have nothing for such a battle."""
    game, roster = theatre.game, theatre.roster
    places = [name for name, place in game.territories.items() if place.water == at_sea]
    domain, armies, ships = "sea" if at_sea else "land", [], []
    for name, technologies in powers.items():
        power = roster.power(name, technologies)
        units = [roster.unit(unit, power) for unit in sorted(theatre.powers.units(name))]
        core = [unit.name for unit in units if unit.domain == domain and not unit.infrastructure]
        if not (core and places):
            return None
        pool = [u.name for u in units if u.domain in (domain, "air") and (armies or u.movement)]
        chosen = [random.choice(core), *random.sample(pool, min(len(pool), random.randint(1, 4)))]
        armies.append({unit: random.randint(1, 4) for unit in chosen})
        ships.append([unit.name for unit in units if unit.can_bombard and unit.domain == "sea"])
    attack, defend = armies
    landed, bombard = {}, {}
    place = random.choice(places)
    is_coast = any(game.territories[other].water for other in game.neighbours[place])
    if not at_sea and is_coast and random.random() < 0.5:
        for unit in list(attack):
            options = roster.options(unit)
            if options.number("transportCost") >= 0 and not options.flag("isAir"):
                landed[unit] = attack.pop(unit)
        if landed and ships[0]:
            bombard = {random.choice(ships[0]): min(random.randint(1, 3), sum(landed.values()))}
    # The calculator's defender takes the attacker's order to retreat for its own submarines.
    may_retreat = retreats and not any(roster.options(unit).flag("canEvade") for unit in defend)
    return Bout(
        place,
        *powers,
        attack,
        defend,
        landed,
        bombard,
        low_luck=random.choice([None, None, False, True]),
        retreat_after=random.choice([None] * 5 + [1, 2]) if may_retreat else None,
    )


def evened(theatre, powers, bout):
    """With more of a unit for the weaker side, since a foregone battle proves little."""
    for _ in range(8):
        survivors = exact(theatre, powers, bout._replace(retreat_after=None))[1].survivors
        lead = survivors(attacking=False).by_number[0] - survivors(attacking=True).by_number[0]
        if abs(lead) < 0.6:
            break
        side = "defend" if lead > 0 else "attack" if bout.attack else "landed"
        army = getattr(bout, side)
        bout = bout._replace(**{side: army | {(first := next(iter(army))): army[first] + 2}})
    return bout


def exact(theatre, powers, bout, **more):
    """The bout with the markers that triggers would add to it, and its outcome."""
    losses = (", ".join(f"{number} {name}" for name, number in order) for order in bout.losses)
    question = Question(
        **{field: getattr(bout, field) for field in Bout._fields if field != "losses"},
        **dict(zip(("attacker_losses", "defender_losses"), losses, strict=True)),
        attacker_technologies=powers.get(bout.attacker, ()),
        defender_technologies=powers.get(bout.defender, ()),
    )
    muster = Muster(theatre, question._replace(**more))
    return bout._replace(attack=bout.attack | muster.markers), Outcome(muster.battle)


def deviations(outcome, sample):
    """The z-scores of the wins, and of the mean number of units that each side has left."""
    wins = outcome.chances[BattleEnd.WIN]
    exactly = [1 - wins, wins], *(outcome.survivors(attacking=a).by_number for a in (True, False))
    runs, scores = sample.total(), []
    for column, chances in enumerate(exactly):
        mean = sum(value * chance for value, chance in enumerate(chances))
        variance = sum((value - mean) ** 2 * chance for value, chance in enumerate(chances))
        seen = sum(ending[column] * count for ending, count in sample.items())
        # The 1 keeps a single run with a rare ending from counting as many standard errors.
        scores.append((seen - mean * runs) / sqrt(variance * runs + 1))
    return scores


def _set_off_triggers(theatre):
    """A sampled battle is in the first round, before such a trigger has had its turn."""
    conditions = theatre.game.attachments_of("RulesAttachment")
    names = {name for condition in conditions for name in condition.names("techs")}
    return {theatre.game.advances.get(name, name) for name in names}
