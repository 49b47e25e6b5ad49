"""The second click of an action: picking an option, a unit or a place.

The first click puts a marker where the player is choosing. One condition for each owner and kind of
unit then asks whether such a unit stands with the marker, wherever on the map that is.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from houserules import rules
from houserules.compile.draft import Draft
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
    Names,
    Var,
    by,
    mapped,
    variables_of,
)
from houserules.compile.ir.statements import Body, Button
from houserules.compile.ir.tests import NOBODY, WHOLE_MAP, Force, Has, Test, all_of, known
from houserules.compile.missing import Missing
from houserules.rules.core.parts import Consequences

_POINTER = "target"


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
        self.marker = context.script.tools.markers.name(_POINTER)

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
        match test:
            case Has(owner="direct", in_places=1) if test.places == (place,) and (
                place not in variables_of((test.powers, test.forces))
            ):
                owners = by(lambda powers: (*powers, NOBODY), test.powers)
                return Has(owners, WHOLE_MAP, (Force((self.marker,)), *test.forces))
            case tests.Credited() | tests.Not():
                return test.replace(test=self._at_pointer(test.test))
            case tests.All() | tests.Some() if all(isinstance(part, Test) for part in test.tests):
                return test.replace(tests=mapped(test.tests, lambda t: [self._at_pointer(t)]))
            case tests.Possible():
                return tests.TRUE
        marked = Has((NOBODY,), (place,), (Force((self.marker,)),))
        among = self._context.union((place,))
        return tests.Some((Each(place, among, (all_of([marked, test]),)),))


def offer(
    choose: rules.Choose,
    context: Context,
    test: Callable[[Context], Test],
    body: Callable[[Consequences, Context], Body],
    price: Price,
) -> Body:
    picks, script = _Picks(choose, context, test, body, price), context.script
    if not isinstance(choose.among, str):
        buttons = picks.options(choose.among)
    elif choose.units is None:
        buttons = picks.places(choose.among)
    else:
        buttons = picks.units(choose.among, context.union(context.units(choose.units, choose)))
    pointer = None
    if isinstance(picks.place, Var):
        among: Names = context.union((picks.place,))
        if choose.units is not None:
            among = by(partial(_where_it_can_be, context.draft), among, TARGET)
        pointer = ir.Pointer(picks.marker, picks.place, among)
        description = "Shows where you are choosing. It goes once you have."
        script.defer(partial(script.tools.markers.add, _POINTER, description, icon="crosshair"))
    text = "Go back" if price.is_due else "Choose nothing"
    way_out = Button(text, text, "Nothing more happens.", tests.TRUE, (), announced=False)
    return (ir.Choose(picks.label, buttons, pointer, None if choose.again else way_out),)


def _where_it_can_be(draft: Draft, places: Sequence[str], unit: str) -> tuple[str, ...]:
    on_land_too = not draft.unit(unit).flag("isSea")
    return tuple(name for name in places if on_land_too or draft.base.territories[name].water)
