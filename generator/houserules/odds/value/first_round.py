"""How a variant changes the odds of the first round's attacks."""

from collections.abc import Iterator, Mapping

from houserules.odds.battle import Battle, NoOddsError
from houserules.odds.fight import Result
from houserules.odds.results import ChangedAttack
from houserules.odds.setup.muster import Muster, Question
from houserules.odds.setup.names import Units
from houserules.odds.setup.theatre import Theatre
from houserules.odds.value.openings import openings
from houserules.odds.value.trials import chances
from houserules.wording import counted

_NOTICEABLE = 0.0005


class FirstRound:
    def __init__(self, base: Theatre, variant: Theatre) -> None:
        games = () if base is variant else (base, variant)
        self._games = [(theatre, openings(theatre)) for theatre in games]
        self.attacks = list(dict.fromkeys(key for _, found in self._games for key in found))
        """Each attacker and territory."""
        self._refusals: list[str] = []

    @property
    def refused(self) -> int:
        return len(self._refusals)

    def change(self, attack: tuple[str, str]) -> ChangedAttack | None:
        try:
            before, after = (_battle(theatre, found.get(attack)) for theatre, found in self._games)
            if before == after:
                return None
            base_wins, wins = (chances(b)[Result.WIN] if b else 0.0 for b in (before, after))
        except NoOddsError as error:
            self._refusals.append(error.message)
            return None
        if abs(wins - base_wins) < _NOTICEABLE:
            return None
        question = self._games[1][1].get(attack, Question())
        return ChangedAttack(
            attacker=attack[0],
            territory=attack[1],
            attack=_plain(question.attack),
            landed=_plain(question.landed),
            bombard=_plain(question.bombard),
            base_wins=round(base_wins, 6),
            wins=round(wins, 6),
        )

    def notes(self) -> Iterator[str]:
        if self._games:
            yield "In the first round: drops, new wars, and what earlier turns do to the board."
        if self._refusals:
            yield f"{counted(self.refused, 'attack')} of the first round, as {self._refusals[0]}."


def _battle(theatre: Theatre, question: Question | None) -> Battle | None:
    return Muster(theatre, question).battle if question else None


def _plain(units: Units) -> dict[str, int]:
    return dict(units) if isinstance(units, Mapping) else {}
