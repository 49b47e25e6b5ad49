"""For each situation, the units whose presence in a battle stands for it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from houserules.compile.draft import Draft, Missing
from houserules.compile.encode.combat import drops, landings
from houserules.compile.encode.combat.battle_markers import has_one_round_markers
from houserules.compile.encode.combat.landings import Landings, has_landing_step, landing_units
from houserules.compile.encode.combat.supports import EVERYONE, Givers
from houserules.compile.encode.combat.tools import Combat
from houserules.compile.missing import Unenforceable
from houserules.game import Engine
from houserules.rules.roles import LAND_UNITS
from houserules.rules.standing.combat import Situation

_DROP_STEP = "Make every drop in the Air Drops step, which comes before the combat move."


def able(combat: Combat, situation: Situation, units: Sequence[str]) -> list[str]:
    """Those of the units that can be in the situation; at least one can."""
    draft = combat.draft
    arrives_itself = situation.stance in ("making", "after")
    if situation.arrival == "air drop":
        jumpers = combat.drops.require_planes(
            [*units] if arrives_itself else draft.names.units(LAND_UNITS)
        )
        return list(jumpers if arrives_itself else units)
    if situation.arrival == "landing":
        troops = landing_units(draft)
        if arrives_itself:
            if not set(units) & set(troops):
                raise Missing(f"No ship in this game carries {draft.spoken(*units, joiner='or')}.")
            return [unit for unit in units if unit in troops]
    return list(units)


def find(combat: Combat, situation: Situation, unit: str) -> Givers:
    """The best givers for one unit in an assault. It books how close that comes to the rule."""
    draft = combat.draft
    if situation.arrival == "landing":
        return _landing(combat, situation, unit)
    one_round = situation.first_round and has_one_round_markers(draft)
    if situation.stance == "making":
        givers = _counted_drop(combat, unit, one_round) if draft.exact else _own_plane(combat, unit)
    else:
        givers = _any_drop(combat, one_round) if draft.exact else _any_plane(combat)
    return givers._replace(lasts=situation.first_round and not (draft.exact and one_round))


def flags_for_first_round(draft: Draft) -> str:
    """What this build lacks to tell the first round of an assault exactly."""
    lacking = {"--engine 2.5": not has_one_round_markers(draft), "--exact": not draft.exact}
    return " ".join(flag for flag, lacks in lacking.items() if lacks)


def landing_step(combat: Combat, *, one_round: bool) -> Landings:
    draft = combat.draft
    if has_landing_step(draft, one_round=one_round):
        return combat.landings
    if one_round and not has_one_round_markers(draft):
        raise no_first_round(flags_for_first_round(draft))
    raise Unenforceable(
        "Without an extra move step for landings, TripleA cannot tell a landing from another "
        "attack when it hands out supports and bonuses.",
        better_with="--exact",
    )


def no_first_round(better_with: str = "--engine 2.5") -> Unenforceable:
    reason = "TripleA 1.9 cannot make the first combat round differ from the later ones."
    return Unenforceable(reason, better_with=better_with, needs_engine=Engine.V2_5)


def report_every_round(draft: Draft) -> None:
    draft.account.approximate(
        "every-round",
        "It holds in every round of that battle, not only in the first.",
        better_with=flags_for_first_round(draft),
    )


def _landing(combat: Combat, situation: Situation, unit: str) -> Givers:
    draft = combat.draft
    one_round = situation.first_round
    step = landing_step(combat, one_round=one_round)
    if situation.stance == "making" and draft.exact:
        name = f"landing_{unit}" if one_round else f"landed_{unit}"
        draft.account.triggers("counted-landing", landings.INSTRUCTION)
        return Givers({step.counted(draft.names.numbered(unit), name, one_round=one_round): 1})
    draft.account.triggers("beach", landings.INSTRUCTION)
    if situation.stance == "making":
        draft.account.approximate(
            "beach",
            "In a battle with a landing, this also holds for units that attack overland.",
            better_with="--exact",
        )
    return Givers({step.surf(one_round=one_round): EVERYONE})


def _counted_drop(combat: Combat, unit: str, one_round: bool) -> Givers:
    draft = combat.draft
    each, many = combat.drops.counted(unit, one_round=one_round)
    name = draft.spoken(unit)
    draft.account.triggers("counted-drop", _DROP_STEP)
    draft.account.approximate(
        "counted-drop",
        f"TripleA counts up to {drops.MOST_COUNTED} dropped {name} units in one battle; with "
        f"more, all {name} units there count as dropped.",
        "Drops are counted before the battle. One that came overland takes the place of a "
        "passenger that is shot down, and one that landed from the sea takes an empty seat in a "
        "plane that flew there in the Air Drops step.",
    )
    return Givers({each: 1, many: EVERYONE})


def _own_plane(combat: Combat, unit: str) -> Givers:
    draft = combat.draft
    seats, name = combat.drops.seats(unit), draft.spoken(unit)
    draft.account.approximate(
        "plane-support",
        f"It goes by the planes in the battle: each {draft.spoken(*seats, joiner='or')} counts "
        f"as a drop even if the {name} came overland, and stops counting if it is lost.",
        *(
            f"Each {draft.spoken(plane)} counts for as many as it could carry: {number}."
            for plane, number in seats.items()
            if number > 1
        ),
        better_with="--exact",
    )
    return Givers(seats)


def _any_drop(combat: Combat, one_round: bool) -> Givers:
    draft = combat.draft
    jumpers = list(combat.drops.require_planes(draft.names.units(LAND_UNITS)))
    # The game's own troops keep jumping in the usual step, unless they are all that can jump.
    watched = [unit for unit in jumpers if unit in draft.new_units] or jumpers
    draft.account.triggers("drop-marker", _DROP_STEP)
    draft.account.approximate(
        "drop-marker",
        "A drop is noted before the battle, and still counts if all its planes are shot down.",
    )
    if others := [unit for unit in jumpers if unit not in watched]:
        draft.account.approximate(
            "some-drops", f"A drop of nothing but {draft.spoken(*others)} does not count."
        )
    return Givers({combat.drops.sign(watched, one_round=one_round): EVERYONE})


def _any_plane(combat: Combat) -> Givers:
    draft = combat.draft
    by_unit = combat.drops.require_planes(draft.names.units(LAND_UNITS))
    planes = list(dict.fromkeys(plane for each in by_unit.values() for plane in each))
    draft.account.approximate(
        "plane-present",
        f"It holds whenever the attacker has {draft.spoken(*planes, joiner='or')} units in the "
        "battle, even empty ones.",
        better_with="--exact",
    )
    return Givers(dict.fromkeys(planes, EVERYONE))


@contextmanager
def or_by_hand(draft: Draft, outcome: str, *by_hand: str) -> Iterator[None]:
    """If this build cannot tell the situation, says what TripleA does and how players mend it."""
    try:
        yield
    except Unenforceable as why:
        why.reason, why.by_hand = f"{why.reason} {outcome}", by_hand
        draft.account.give_up(why)
