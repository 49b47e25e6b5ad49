"""A bonus after a victory: a marker stays where the battle was won, until the next turn's."""

from collections.abc import Sequence

from houserules.compile.draft import Draft
from houserules.compile.draft.parts import Counted
from houserules.compile.draft.wiring import after
from houserules.compile.effects.combat.cues import Unseen, landing_step
from houserules.compile.mechanisms.battle_markers import BattleMarkers
from houserules.compile.mechanisms.drops import Drops, planes_for
from houserules.compile.mechanisms.holders import holders
from houserules.compile.mechanisms.landings import INSTRUCTION
from houserules.compile.mechanisms.markers import Markers
from houserules.rules.combat import Situation
from houserules.rules.roles import Place

_MOST_BY_DEFAULT = 1000


def mark_victories(draft: Draft, situation: Situation, unit: str, powers: Sequence[str]) -> str:
    """The marker that these powers get where they win with this unit in this way."""
    powers = [power for power in holders(draft, unit) if power in powers]
    territories = draft.names.places(Place.COAST if situation.arrival == "landing" else Place.LAND)
    triggers = len(powers) * len(territories)
    if draft.light or (triggers > _MOST_BY_DEFAULT and not draft.exact):
        raise Unseen(
            f"Remembering where a battle was won takes {triggers:,} triggers in this game, which "
            "would slow its loading.",
            "--exact",
        )
    evidence = _evidence(draft, situation, unit)
    name, battles = draft.spoken(unit), draft.shared(BattleMarkers)
    marker = draft.shared(Markers).add(
        f"dug_in_{unit}"
        + {"any": "", "air drop": "_drop", "landing": "_landing"}[situation.arrival],
        f"{name} won here, and defends better until its owner's next turn.",
        icon="shield",
    )
    # The sweep comes before the placements of the same moment, and takes captured markers too.
    battles.sweep_after_battles(marker, draft.names.movers)
    presence: list[Counted] = [(unit, 1), *([(":".join(evidence), 1)] if evidence else [])]
    for power in powers:
        for territory in territories:
            won = draft.wiring.condition(
                f"{power} won {territory}",
                power,
                battle=f"{power}:any:any:currentRound:{territory}",
                directPresenceTerritories=(territory, 1),
                unitPresence=presence,
            )
            draft.wiring.trigger(
                f"Dug in {territory}",
                power,
                when=after(battles.battles(power)),
                conditions=[won],
                placement=(f"{territory}:{marker}", 1),
            )
    draft.account.approximate(
        "victory-marker",
        f"Every {name} unit in that territory has the bonus, however and whenever it came, on top "
        "of any other bonus.",
    )
    return marker


def _evidence(draft: Draft, situation: Situation, unit: str) -> list[str]:
    """Units of which one is still there after a battle that was won in this way."""
    if situation.arrival == "any":
        return []
    if situation.arrival == "landing":
        beachhead = landing_step(draft, one_round=False).surf(one_round=False)
        draft.account.triggers("beach", INSTRUCTION)
        return [beachhead]
    if draft.exact:
        return [draft.shared(Drops).counted(unit)[0]]
    planes = planes_for(draft, unit)
    draft.account.approximate(
        "victory-marker",
        f"A victory counts if one of the {draft.spoken(*planes, joiner='or')} units in the battle "
        "survives, even an empty one.",
        better_with="--exact",
    )
    return planes
