"""The second click of an action: picking an option, a unit or a place.

The first click puts a marker where the player is choosing. One condition for each owner and kind of
unit then asks whether such a unit stands with the marker, wherever on the map that is.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from houserules import rules
from houserules.compile.draft.parts import words_of
from houserules.compile.encode.scripts.context import Context, without_blanks
from houserules.compile.encode.scripts.wars import meant
from houserules.compile.ir import statements as ir
from houserules.compile.ir import tests
from houserules.compile.ir.nodes import (
    POWER,
    TARGET,
    VICTIM,
    Each,
    Items,
    Var,
    by,
    mapped,
    unrolled,
    variables_of,
)
from houserules.compile.ir.statements import Body, Button
from houserules.compile.ir.tests import NOBODY, Force, Has, Test, all_of, known
from houserules.compile.missing import Missing
from houserules.rules.core.parts import Consequences

_SMALL = 10_000
"""The most places times powers times picks for which each may have its own triggers."""


class Price(NamedTuple):
    """What an action costs, where its first click is free and the pick pays."""

    cost: int = 0
    then: Body = ()
    is_due: bool = False


class _Picks:
    def __init__(
        self,
        choose: rules.Choose,
        context: Context,
        test: Callable[[Context], Test],
        body: Callable[[Consequences, Context], Body],
        price: Price,
    ) -> None:
        self._choose, self._context, self._price = choose, context, price
        self._test, self._body = test, body
        self.label = (
            without_blanks(choose.among) if isinstance(choose.among, str) else context.script.label
        )
        self.place = context.spot or context.place
        self.pointers: list[ir.Pointer] = []
        if isinstance(self.place, Var):
            self._point_at(self.place, "target", "where you are choosing", "crosshair")
            if isinstance(context.origin, Var) and context.origin is not self.place:
                self._point_at(context.origin, "origin", "which of your units is acting", "star")

    def _point_at(self, place: Var, word: str, shows: str, icon: str) -> None:
        """Each choice has markers of its own, which so tell that it is the one that is open."""
        script = self._context.script
        name = script.tools.pointers.take("_".join(words_of(self.label)[:3]).lower() or "a", word)
        description = f"Shows {shows}. It goes once you have chosen."
        script.defer(partial(script.tools.markers.add, name, description, icon=icon))
        among = self._context.union((place,))
        self.pointers.append(ir.Pointer(script.tools.markers.name(name), place, among))

    def options(self, options: Mapping[str, Consequences]) -> Items[Button]:
        return tuple(self._button(text, self._context, then=then) for text, then in options.items())

    def units(self, text: str, kinds: Sequence[str]) -> Items[Button]:
        context, whose = self._context, self._choose.whose
        owners = context.script.tools.owners
        place = context.spot or context.need("place", self._choose)
        picked = context.ranging(TARGET, kinds, target=TARGET, spot=place)
        force = (Force((TARGET,)),)
        if whose in ("own", "command"):
            there = Has(context.powers(whose, self._choose), (place,), force)
            button = self._button(text, picked._replace(victim=context.power), there)
            return (Each(TARGET, tuple(kinds), (button,)),)

        def victims(among: Sequence[str], unit: str) -> tuple[str, ...]:
            return tuple(power for power in among if power in owners.of(unit))

        among, is_meant = meant(
            "anyone" if whose == "holder" else whose, VICTIM, self._choose, context
        )
        needs: list[Test] = [Has((VICTIM,), (place,), force), is_meant]
        if whose == "holder":
            needs.append(tests.Holds((VICTIM,), (place,)))
        picked = picked.ranging(VICTIM, context.union(among), victim=VICTIM)
        button = self._button(text, picked, all_of(needs))
        return (Each(TARGET, tuple(kinds), (Each(VICTIM, by(victims, among, TARGET), (button,)),)),)

    def places(self, text: str) -> Items[Button]:
        assert self._choose.places is not None
        context, var = self._context, Var("place", wide=True)
        among = context.places(self._choose.places, self._choose)
        if not (places := context.union(among)):
            raise Missing(f'This game has no place for "{self.label}".')
        picked = context.ranging(var, places, place=var, origin=context.place, spot=None)
        offered = known(picked.simplest(by(tuple.__contains__, among, var)))
        return (Each(var, places, (self._button(text, picked, offered, own={var}),)),)

    def _button(
        self,
        text: str,
        picked: Context,
        there: Test = tests.TRUE,
        then: Consequences = (),
        own: frozenset[Var] | set[Var] = frozenset(),
    ) -> Button:
        choose, price = self._choose, self._price
        test = self._at_pointer(all_of([there, self._test(picked._replace(on_button=True))]))
        words = picked.text(text, choose), picked.text(choose.description, choose)
        if variables_of((test, words)) - {POWER, TARGET, VICTIM, *own}:
            raise choose.error(
                "cannot show or test on its buttons where the first click was made",
                "Leave {place} and ORIGIN out of its text and its only=.",
            )
        picked.script.written.clear()
        body = (*price.then, *self._body(then, picked))
        return Button(without_blanks(text), *words, test, body, price.cost)

    def _at_pointer(self, test: Test) -> Test:
        """The test, with the place of the first click found by its marker."""
        place = self.place
        if not isinstance(place, Var) or place not in test.variables:
            return test
        marker = self.pointers[0].marker
        if place not in (test := tests.beside_marker(test, place, marker)).variables:
            return test
        match test:
            case tests.Credited() | tests.Not():
                return test.replace(test=self._at_pointer(test.test))
            case tests.All() | tests.Some() if all(isinstance(part, Test) for part in test.tests):
                return test.replace(tests=mapped(test.tests, lambda t: [self._at_pointer(t)]))
            case tests.Possible():
                return tests.TRUE
        marked = Has((NOBODY,), (place,), (Force((marker,)),))
        among = self._context.union((place,))
        return tests.Some((Each(place, among, (all_of([marked, test]),)),))


def offer(
    choose: rules.Choose,
    context: Context,
    test: Callable[[Context], Test],
    body: Callable[[Consequences, Context], Body],
    price: Price,
) -> Body:
    picks = _Picks(choose, context, test, body, price)
    if not isinstance(choose.among, str):
        buttons = picks.options(choose.among)
    elif choose.units is None:
        buttons = picks.places(choose.among)
    else:
        buttons = picks.units(choose.among, context.union(context.units(choose.units, choose)))
    text = "Go back" if price.is_due else "Choose nothing"
    way_out = Button(text, text, "Nothing more happens.", tests.TRUE, (), announced=False)
    powers = context.union((context.power,))
    offered = sum(1 for power in powers for _ in unrolled(buttons, {POWER: power}))
    is_small = offered * sum(len(pointer.among) for pointer in picks.pointers) <= _SMALL
    closes = None if choose.again else way_out
    return (ir.Choose(picks.label, buttons, tuple(picks.pointers), closes, is_small),)
