"""How a variant changes the odds of the first round's attacks."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator

from houserules.odds.battle import Battle, NoOddsError
from houserules.odds.fight import BattleEnd
from houserules.odds.results import ChangedAttack
from houserules.odds.setup.muster import Muster, Question
from houserules.odds.setup.theatre import Theatre
from houserules.odds.value.openings import OpeningAttack, openings
from houserules.odds.value.trials import chances
from houserules.odds.value.wording import SAFE_ENOUGH
from houserules.wording import counted

_NOTICEABLE = 0.0005


class FirstRound:
    def __init__(self, base: Theatre, variant: Theatre) -> None:
        self._base, self._variant = base, variant
        self._before, self._after = ({}, {}) if base is variant else map(openings, (base, variant))
        self.attacks = list(self._before | self._after)
        """Each attacker and territory."""
        self._refusals: list[str] = []

    @property
    def refused(self) -> int:
        return len(self._refusals)

    def change(self, attack: tuple[str, str]) -> ChangedAttack | None:
        nothing = OpeningAttack(*attack, Counter(), Counter(), Counter())
        before, after = self._before.get(attack, nothing), self._after.get(attack, nothing)
        try:
            if _battle(self._base, before) == _battle(self._variant, after):
                return None
            # With all that can reach them most attacks are certain, and no rule would show.
            sizes = range(before.attack.total() + before.landed.total() + 1)
            enough = bisect_left(
                sizes, SAFE_ENOUGH, key=lambda n: _wins(self._base, _part(before, n))
            )
            if enough in sizes:
                before, after = _part(before, enough), _part(after, enough)
            base_wins, wins = _wins(self._base, before), _wins(self._variant, after)
        except NoOddsError as error:
            self._refusals.append(error.message)
            return None
        if abs(wins - base_wins) < _NOTICEABLE:
            return None
        return ChangedAttack(
            attacker=after.attacker,
            territory=after.territory,
            attack=dict(after.attack),
            landed=dict(after.landed),
            bombard=dict(after.bombard),
            base_wins=round(base_wins, 6),
            wins=round(wins, 6),
        )

    def notes(self) -> Iterator[str]:
        if self.attacks:
            yield "In the first round: drops, new wars, and what earlier turns do to the board."
        if self._refusals:
            yield f"{counted(self.refused, 'attack')} of the first round, as {self._refusals[0]}."


def _part(opening: OpeningAttack, size: int) -> OpeningAttack:
    """So many of the attackers, with each type in about the same share."""
    units = sorted(
        ((place + 0.5) / number, way, name)
        for way, army in enumerate((opening.attack, opening.landed))
        for name, number in army.items()
        for place in range(number)
    )[:size]
    attack, landed = (Counter(name for _, way, name in units if way == n) for n in (0, 1))
    return opening._replace(
        attack=attack, landed=landed, bombard=opening.bombard if landed else Counter()
    )


def _battle(theatre: Theatre, opening: OpeningAttack) -> Battle | None:
    if not (opening.attack or opening.landed):
        return None
    return Muster(theatre, Question(**opening._asdict())).battle


def _wins(theatre: Theatre, opening: OpeningAttack) -> float:
    battle = _battle(theatre, opening)
    return chances(battle)[BattleEnd.WIN] if battle else 0.0
