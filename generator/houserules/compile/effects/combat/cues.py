"""For each situation, the units whose presence in a battle stands for it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from houserules.compile.draft import Draft, Missing
from houserules.compile.mechanisms import drops, landings
from houserules.compile.mechanisms.battle_markers import has_one_round_markers
from houserules.compile.mechanisms.drops import Drops, planes_for, require_planes
from houserules.compile.mechanisms.landings import Landings, has_landing_step, landing_units
from houserules.compile.mechanisms.supports import EVERYONE
from houserules.game import Engine
from houserules.rules.combat import Situation
from houserules.rules.roles import LAND_UNITS

_DROP_STEP = "Make every drop in the Air Drops step, which comes before the combat move."


class Cue(NamedTuple):
    """Givers on the attacker's side, each with the number of units that it stands for."""

    givers: Mapping[str, int]
    lasts: bool = False
    """Whether they stay past the first round, although the situation does not."""


class Unseen(Exception):
    """This build cannot tell the situation from others. The text is a sentence for the player."""

    def __init__(self, reason: str, better_with: str | None, needs: Engine | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.better_with = better_with
        self.needs = needs

    def leave_to_players(self, draft: Draft, outcome: str, *by_hand: str) -> None:
        draft.account.note(
            f"{self.reason} {outcome}",
            *by_hand,
            better_with=self.better_with,
            needs_engine=self.needs,
        )


def able(draft: Draft, situation: Situation, units: Sequence[str]) -> list[str]:
    """Those of the units that can be in the situation; at least one can."""
    arrives_itself = situation.stance in ("making", "after")
    if situation.arrival == "air drop":
        jumpers = require_planes(
            draft, [*units] if arrives_itself else draft.names.units(LAND_UNITS)
        )
        return list(jumpers if arrives_itself else units)
    if situation.arrival == "landing":
        troops = landing_units(draft)
        if arrives_itself:
            if not set(units) & set(troops):
                raise Missing(f"No ship in this game carries {draft.spoken(*units, joiner='or')}.")
            return [unit for unit in units if unit in troops]
    return list(units)


def find(draft: Draft, situation: Situation, unit: str) -> Cue:
    """The best cue for one unit in an assault. It books how close that comes to the rule."""
    if situation.arrival == "landing":
        return _landing(draft, situation, unit)
    one_round = situation.first_round and has_one_round_markers(draft)
    if situation.stance == "making":
        cue = _counted_drop(draft, unit, one_round) if draft.exact else _own_plane(draft, unit)
    else:
        cue = _any_drop(draft, one_round) if draft.exact else _any_plane(draft)
    return cue._replace(lasts=situation.first_round and not (draft.exact and one_round))


def flags_for_first_round(draft: Draft) -> str:
    """What this build lacks to tell the first round of an assault exactly."""
    lacking = {"--engine 2.5": not has_one_round_markers(draft), "--exact": not draft.exact}
    return " ".join(flag for flag, lacks in lacking.items() if lacks)


def landing_step(draft: Draft, *, one_round: bool) -> Landings:
    if has_landing_step(draft, one_round=one_round):
        return draft.shared(Landings)
    if one_round and not has_one_round_markers(draft):
        raise no_first_round(flags_for_first_round(draft))
    raise Unseen(
        "Without an extra move step for landings, TripleA cannot tell a landing from another "
        "attack when it hands out supports and bonuses.",
        "--exact",
    )


def no_first_round(better_with: str = "--engine 2.5") -> Unseen:
    reason = "TripleA 1.9 cannot make the first combat round differ from the later ones."
    return Unseen(reason, better_with, Engine.V2_5)


def own_up_to_every_round(draft: Draft) -> None:
    draft.account.approximate(
        "every-round",
        "It holds in every round of that battle, not only in the first.",
        better_with=flags_for_first_round(draft),
    )


def _landing(draft: Draft, situation: Situation, unit: str) -> Cue:
    one_round = situation.first_round
    step = landing_step(draft, one_round=one_round)
    if situation.stance == "making" and draft.exact:
        name = f"landing_{unit}" if one_round else f"landed_{unit}"
        draft.account.triggers("counted-landing", landings.INSTRUCTION)
        return Cue({step.counted(unit, name, one_round=one_round): 1})
    draft.account.triggers("beach", landings.INSTRUCTION)
    if situation.stance == "making":
        draft.account.approximate(
            "beach",
            "In a battle with a landing, this also holds for units that attack overland.",
            better_with="--exact",
        )
    return Cue({step.surf(one_round=one_round): EVERYONE})


def _counted_drop(draft: Draft, unit: str, one_round: bool) -> Cue:
    each, many = draft.shared(Drops).counted(unit, one_round=one_round)
    name = draft.spoken(unit)
    draft.account.triggers("counted-drop", _DROP_STEP)
    draft.account.remarks += [
        f"TripleA counts up to {drops.MOST_COUNTED} dropped {name} units in one battle; with "
        f"more, all {name} units there count as dropped.",
        "Drops are counted before the battle. If a passenger is then shot down, and another of "
        "its type came overland, remove one marker in Edit Mode.",
    ]
    return Cue({each: 1, many: EVERYONE})


def _own_plane(draft: Draft, unit: str) -> Cue:
    planes, name = planes_for(draft, unit), draft.spoken(unit)
    seats = {plane: _seats(draft, plane, unit) for plane in planes}
    draft.account.approximate(
        "plane-support",
        f"It goes by the planes in the battle: each {draft.spoken(*planes, joiner='or')} counts "
        f"as a drop even if the {name} came overland, and stops counting if it is lost.",
        *(
            f"Each {draft.spoken(plane)} counts for as many as it could carry: {number}."
            for plane, number in seats.items()
            if number > 1
        ),
        better_with="--exact",
    )
    return Cue(seats)


def _seats(draft: Draft, plane: str, unit: str) -> int:
    size = draft.unit(unit).number("transportCost")
    return max(draft.unit(plane).number("transportCapacity") // max(size, 1), 1)


def _any_drop(draft: Draft, one_round: bool) -> Cue:
    jumpers = list(require_planes(draft, draft.names.units(LAND_UNITS)))
    # The game's own troops keep jumping in the usual step, unless they are all that can jump.
    watched = [unit for unit in jumpers if unit in draft.new_units] or jumpers
    draft.account.triggers("drop-marker", _DROP_STEP)
    if others := [unit for unit in jumpers if unit not in watched]:
        draft.account.approximate(
            "some-drops", f"A drop of nothing but {draft.spoken(*others)} does not count."
        )
    return Cue({draft.shared(Drops).sign(watched, one_round=one_round): EVERYONE})


def _any_plane(draft: Draft) -> Cue:
    by_unit = require_planes(draft, draft.names.units(LAND_UNITS))
    planes = list(dict.fromkeys(plane for each in by_unit.values() for plane in each))
    draft.account.approximate(
        "plane-present",
        f"It holds whenever the attacker has {draft.spoken(*planes, joiner='or')} units in the "
        "battle, even empty ones.",
        better_with="--exact",
    )
    return Cue(dict.fromkeys(planes, EVERYONE))
