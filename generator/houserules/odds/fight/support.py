"""Who supports whom, and the strength and number of dice that each unit then has."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from houserules.odds.battle import UNLIMITED, Support
from houserules.odds.fight.forces import Counts, Side


class Rollers(NamedTuple):
    """Units of one slot that roll alike. Neither value is yet held within its bounds."""

    slot: int
    number: int
    strength: int
    rolls: int


class SupportInBattle(NamedTuple):
    """A support as it can be given in this battle."""

    support: Support
    from_enemy: bool
    adds_rolls: bool
    givers: tuple[tuple[int, int], ...]
    """Each slot that gives it, and how many units one giver serves."""
    receivers: int

    def giver(self, counts: Counts, place: int) -> tuple[int, int]:
        """The slot, and the unit in it, from which this place in the supply comes."""
        for slot, each in self.givers:
            if place < counts[slot] * each:
                return slot, place // each
            place -= counts[slot] * each
        raise IndexError(place)


class Supported(NamedTuple):
    """The units `start` to `stop` of a run get an offer, from `place` onwards in its supply."""

    offer: SupportInBattle
    run: int
    start: int
    stop: int
    place: int


class Backing:
    """The supports that one side gets, for ordinary fire or for guns."""

    def __init__(
        self, supports: Sequence[Support], receivers: Side, friends: Side, enemies: Side, guns: bool
    ) -> None:
        by_type: dict[tuple[bool, bool, str], list[SupportInBattle]] = {}
        dice = ("aastrength", "aaroll") if guns else ("strength", "roll")
        for support in supports:
            for from_enemy, side in enumerate((friends, enemies)):
                if not (support.to_enemies if from_enemy else support.to_friends):
                    continue
                givers = _givers(support, side)
                if givers and (served := receivers.named(support.receivers)):
                    for adds_rolls in (n == 1 for n in (0, 1) if dice[n] in support.dice):
                        offer = SupportInBattle(
                            support, bool(from_enemy), adds_rolls, givers, served
                        )
                        key = offer.from_enemy, adds_rolls, support.bonus_type
                        by_type.setdefault(key, []).append(offer)
        self._types = [sorted(offers, key=_precedence) for offers in by_type.values()]
        hostile = (offer for offers in self._types for offer in offers if offer.from_enemy)
        self.enemy_slots = sorted({slot for offer in hostile for slot, _ in offer.givers})
        """The only enemies whose number matters."""

    def grants(
        self, runs: Sequence[Rollers], friends: Counts, enemies: Counts
    ) -> Iterator[Supported]:
        """Units are served in the order of the runs."""
        for offers in self._types:
            counts = enemies if offers[0].from_enemy else friends
            stacks = any(offer.support.stack != 1 for offer in offers)
            yield from (_stacked if stacks else _one_each)(offers, runs, counts)

    def supported(self, runs: Sequence[Rollers], friends: Counts, enemies: Counts) -> list[Rollers]:
        by_run: dict[int, list[Supported]] = {}
        for grant in self.grants(runs, friends, enemies):
            by_run.setdefault(grant.run, []).append(grant)
        result = []
        for index, run in enumerate(runs):
            if (grants := by_run.get(index)) is None:
                result.append(run)
                continue
            cuts = {0, run.number, *(g.start for g in grants), *(g.stop for g in grants)}
            for start, stop in pairwise(sorted(cuts)):
                values = [run.strength, run.rolls]
                for grant in grants:
                    if grant.start <= start < grant.stop:
                        values[grant.offer.adds_rolls] += grant.offer.support.bonus
                result.append(Rollers(run.slot, stop - start, *values))
        return result


def _givers(support: Support, side: Side) -> tuple[tuple[int, int], ...]:
    if not (support.on_attack if side.attacking else support.on_defense):
        return ()
    # The engine drops a giver when its count falls to exactly 0, which one below 1 never does.
    each = support.number if support.number > 0 else UNLIMITED
    return tuple(
        (index, each * (2 if support.doubled_by_technology and slot.unit.doubles_support else 1))
        for index, slot in enumerate(side.slots)
        if slot.unit.name == support.giver and slot.unit.power in support.powers
    )


def _precedence(offer: SupportInBattle) -> tuple[int, int]:
    """Of one bonus type, a friend's best support comes first, and an enemy's worst."""
    support = offer.support
    bonus = support.bonus if offer.from_enemy else -support.bonus
    return bonus * ("roll" in support.dice), bonus * ("strength" in support.dice)


def _one_each(
    offers: list[SupportInBattle], runs: Sequence[Rollers], counts: Counts
) -> Iterator[Supported]:
    served = [0] * len(runs)
    for offer in offers:
        supply, used = sum(counts[slot] * each for slot, each in offer.givers), 0
        for index, run in enumerate(runs):
            if used == supply:
                break
            if offer.receivers >> run.slot & 1 and (start := served[index]) < run.number:
                served[index] = stop = min(run.number, start + supply - used)
                yield Supported(offer, index, start, stop, used)
                used += stop - start


def _stacked(
    offers: list[SupportInBattle], runs: Sequence[Rollers], counts: Counts
) -> Iterator[Supported]:
    """A unit may take several supports of the type, each from another giver."""
    pools: list[list[range]] = []
    for offer in offers:
        pools.append([])
        place = 0
        for slot, each in offer.givers:
            for _ in range(counts[slot]):
                pools[-1].append(range(place, place := place + each))
    present = [(offer, pool) for offer, pool in zip(offers, pools, strict=True) if pool]
    for index, run in enumerate(runs if present else ()):
        for unit in range(run.number):
            room = present[0][0].support.stack
            for offer, pool in present:
                if room <= 0 or not offer.receivers >> run.slot & 1:
                    continue
                taken = min(offer.support.stack, len(pool))
                room -= taken
                for turn in range(taken):
                    giver = min(turn, len(pool) - 1)
                    yield Supported(offer, index, unit, unit + 1, pool[giver].start)
                    pool[giver] = pool[giver][1:]
                    if not pool[giver]:
                        del pool[giver]
