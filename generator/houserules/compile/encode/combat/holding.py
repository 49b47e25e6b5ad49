"""A bonus after a victory: a marker stays where the battle was won, until the next turn's."""

from collections.abc import Sequence

from houserules.compile.encode.combat.arrivals import Alliances
from houserules.compile.encode.combat.landings import INSTRUCTION
from houserules.compile.encode.combat.situations import landing_step
from houserules.compile.encode.combat.tools import Combat
from houserules.compile.ir import statements as ir
from houserules.compile.ir.nodes import PLACE, POWER, SIDE, Each
from houserules.compile.ir.program import after
from houserules.compile.ir.tests import TRUE, WHOLE_MAP, Force, Fought, Has, all_of
from houserules.compile.missing import Missing, Unenforceable
from houserules.rules.roles import Place
from houserules.rules.standing.combat import Situation


def mark_victories(combat: Combat, situation: Situation, unit: str, powers: Sequence[str]) -> str:
    """The marker that these powers get where they win with this unit in this way."""
    draft = combat.draft
    powers = [power for power in combat.owners.moving(unit) if power in powers]
    territories = draft.names.places(Place.COAST if situation.arrival == "landing" else Place.LAND)
    if not powers:
        raise Missing(f"None of these powers can have {draft.spoken(unit)}.")
    if draft.light:
        raise Unenforceable(
            "Remembering where a battle was won takes triggers for every territory, which slow "
            "the game's loading.",
            better_with="--exact",
        )
    evidence, name = _evidence(combat, situation, unit), draft.spoken(unit)
    marker = combat.markers.add(
        f"dug_in_{unit}"
        + {"any": "", "air drop": "_drop", "landing": "_landing"}[situation.arrival],
        f"{name} won here, and defends better until its owner's next turn.",
        icon="shield",
    )
    # A marker of this turn's assault shows by itself that there was a battle, and whose.
    marked = situation.arrival == "landing" or (situation.arrival == "air drop" and draft.exact)
    alliances = Alliances(draft, powers, pooled=marked)
    winners = Force(tuple(draft.names.numbered(unit)))
    forces = (winners, *([Force(tuple(evidence))] if evidence else []))
    won = all_of(
        [Has(alliances.members, (PLACE,), forces), TRUE if marked else Fought(SIDE, PLACE)]
    )
    dig_in = ir.If(won, (ir.Put((POWER,), PLACE, (marker,)),))
    everywhere = ir.Shared(frozenset([POWER]), (Each(PLACE, tuple(territories), (dig_in,)),))
    has_some = Has((POWER,), WHOLE_MAP, forces)
    battles = combat.battle_markers.battles
    # The sweep takes captured markers too.
    sweep = ir.Remove((POWER,), ir.EVERYWHERE, (marker,), ir.EVERY_ONE)
    any_left = Has((POWER,), WHOLE_MAP, (Force((marker,)),))
    draft.on(after(battles()), "No longer dug in", [ir.If(any_left, (sweep,))], "early")
    draft.on(after(battles(*powers)), "Dug in", [ir.If(has_some, alliances.each((everywhere,)))])
    draft.account.approximate(
        "victory-marker",
        f"Every {name} unit in that territory has the bonus, however and whenever it came, on top "
        "of any other bonus.",
    )
    return marker


def _evidence(combat: Combat, situation: Situation, unit: str) -> list[str]:
    """Units of which one is still there after a battle that was won in this way."""
    draft = combat.draft
    if situation.arrival == "any":
        return []
    if situation.arrival == "landing":
        beachhead = landing_step(combat, one_round=False).surf(one_round=False)
        draft.account.triggers("beach", INSTRUCTION)
        return [beachhead]
    if draft.exact:
        return [combat.drops.counted(unit)[0]]
    planes = combat.drops.planes_for(unit)
    draft.account.approximate(
        "victory-marker",
        f"A victory counts if one of the {draft.spoken(*planes, joiner='or')} units in the battle "
        "survives, even an empty one.",
        better_with="--exact",
    )
    return planes
