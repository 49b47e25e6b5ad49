"""Random events and actions on Classic, made of the whole core language."""

from houserules.rules import (
    Action,
    ChangeOwner,
    Choose,
    DestroyTarget,
    DiceTable,
    Event,
    Flag,
    ForEach,
    Gain,
    GainTechnology,
    If,
    Later,
    Lose,
    Moment,
    Put,
    Receive,
    Remove,
    Result,
    Tally,
    Tell,
    Times,
)
from tests.generated import conditions
from tests.generated.conditions import PLACES, POWERS, TECHNOLOGIES, UNITS, some

STEPS = [Moment.BEFORE_PURCHASE, Moment.BEFORE_COMBAT_MOVE, Moment.AFTER_BATTLE]
IN_A_TURN = [*STEPS, Moment.TURN_START, Moment.AFTER_PLACEMENT, Moment.TURN_END]


def effect(rng, name):
    """`name` keeps its buttons and flags apart from those of other effects."""
    places = rng.choice([None, some(rng, PLACES)])
    powers = rng.choice([None, "Axis", some(rng, POWERS)])
    clicked = rng.random() < 0.4
    drawing = _Drawing(rng, name)
    then = [Gain(1), *drawing.consequences(bool(places), 2, may_choose=clicked)]
    only = drawing.condition(bool(places))
    if not clicked:
        at = rng.choice([*IN_A_TURN, Moment.ROUND_END, *[Moment.CAPTURE] * bool(places)])
        return Event(name, then, at=at, places=places, powers=powers, only=only)
    return Action(
        f"{name} in {{place}}" if places else name,
        then,
        at=rng.choice(STEPS),
        cost=rng.randint(0, 3),
        per_turn=rng.choice([None, 1, 2]),
        by=rng.choice([None, "infantry"]) if places else None,
        places=places,
        powers=powers,
        only=only,
    )


class _Drawing:
    def __init__(self, rng, name):
        self.rng, self.name = rng, name

    def condition(self, placed):
        drawn = conditions.draw(self.rng, placed=placed, depth=2).condition
        return self.rng.choice([drawn, drawn, drawn | self._flag(placed)])

    def consequences(self, placed, depth, *, may_choose=False):
        kinds = [self._change] * 2 + [self._control] * 2 * bool(depth)
        drawn = [self.rng.choice(kinds)(placed, depth) for _ in range(self.rng.randint(1, 2))]
        return [*drawn, self._choice(placed)] if may_choose and self.rng.random() < 0.5 else drawn

    def _flag(self, placed):
        per = self.rng.choice([(), "power", *[("power", "place")] * placed])
        return Flag(f"{self.name} {per}", per=per)

    def _change(self, placed, depth):
        rng = self.rng
        where = {} if placed and rng.random() < 0.7 else {"where": some(rng, PLACES, 2)}
        whose = rng.choice(["own", rng.choice(POWERS)])
        return rng.choice(
            [
                Gain(rng.randint(1, 9), whose=whose),
                Lose(rng.randint(1, 9), whose=whose),
                Tell("{power} is told." if rng.random() < 0.5 else "It is done."),
                Put(rng.choice(UNITS), rng.randint(1, 2), whose=whose, **where),
                Remove(some(rng, UNITS), rng.choice([1, 2, None]), whose=whose, **where),
                Receive(rng.choice(UNITS), next_turn=rng.random() < 0.5),
                ChangeOwner(whose, **where),
                GainTechnology(rng.choice(TECHNOLOGIES), whose),
                self._flag(placed).set(),
                self._flag(placed).clear(),
                Tally(f"{self.name} count", up_to=3).add(),
            ]
        )

    def _control(self, placed, depth):
        rng = self.rng

        def inner(placed=placed):
            return self.consequences(placed, depth - 1)

        split = rng.randint(1, 5)
        return rng.choice(
            [
                lambda: If(self.condition(placed), inner(), rng.choice([(), inner()])),
                lambda: Times(rng.randint(2, 3), inner()),
                lambda: ForEach(inner(True), places=some(rng, PLACES, 2)),
                lambda: Later(inner(), at=rng.choice(IN_A_TURN), turns=rng.randint(1, 2)),
                lambda: DiceTable(
                    self.name,
                    {f"1-{split}": Result("Low.", inner()), f"{split + 1}-6": "High."},
                ),
            ]
        )()

    def _choice(self, placed):
        plain = {f"{self.name} {word}": self.consequences(placed, 0) for word in ("yes", "no")}
        spot = f"{self.name} at {{place}}"
        choices = [Choose(plain), Choose(spot, self.consequences(True, 0), places=PLACES[:3])]
        if placed:
            choices.append(Choose(f"{self.name} {{unit}}", DestroyTarget(), units=UNITS))
        return self.rng.choice(choices)
