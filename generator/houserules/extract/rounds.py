"""The order in which differences are read, and the compilations between the rounds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import chain

from houserules import rules
from houserules.compile.edits.setup import properties_of, tested_properties
from houserules.compile.fitness import Unfit
from houserules.errors import HouseRulesError
from houserules.extract import base_rules, board, elements, powers, setup, turns, units
from houserules.extract.attachments import Grain, differing, raw_attachments
from houserules.extract.findings import Reader, Rewriting, Topic, in_clause_order
from houserules.game import Game
from houserules.rules import Clause
from houserules.rules.declaration import Origin

Compiler = Callable[[Sequence[Clause]], Game]

_FOUND = "<extracted>"
_MOST_REFUSALS = 200
_AFTER_RAW_EDITS = (Topic.PRICES, Topic.PANEL, Topic.UNITS, Topic.TECHNOLOGY, Topic.OBJECTIVES)
"""The compiler applies these effects later, so no raw edit can mend what they get wrong."""


class Search:
    """The findings so far, and the game that they make of the base."""

    def __init__(self, base: Game, variant: Game, compile_: Compiler) -> None:
        self.findings: list[Rewriting] = []
        self.game = self._base = base
        self._variant = variant
        self._compile = compile_
        self._refusals = 0
        self._round: set[str] = set()
        """The game options that this round sets in plain words."""
        self._options = {*base.properties, *properties_of(variant)}

    def read(self, *readers: Reader, keep_if: Callable[[Game, Game], bool] | None = None) -> bool:
        """Takes on what the readers find, unless the game that comes of it fails `keep_if`."""
        earlier = self.findings, self.game, {*self._options}
        found = self._changed_options()
        self._round = {name for finding in found for name in _options_set_by(finding)}
        for reader in readers:
            with suppress(HouseRulesError):  # No effect takes such a value: it is left for later.
                found.extend(reader(self.game, self._variant))
        self._take(found)
        # An effect may have switched a game option on for itself, where the variant has it off.
        self._take(self._changed_options())
        if keep_if is None or keep_if(self.game, self._variant):
            return True
        self.findings, self.game, self._options = earlier
        return False

    def without(self, is_dropped: Callable[[Rewriting], bool]) -> "Search":
        other = self.fork()
        other.findings, other.game = [], self._base
        other._take([finding for finding in self.findings if not is_dropped(finding)])
        return other

    def fork(self) -> "Search":
        other = copy(self)
        other._options = {*self._options}
        return other

    def finish(self) -> bool:
        """Takes on raw edits for what still differs, and says whether they reach the variant."""
        taken = {name for finding in self.findings for name in _options_set_by(finding)}
        self._options |= {*tested_properties(self._variant)} - taken
        for grain in Grain:
            self.read(self._raw_elements, partial(raw_attachments, grain=grain))
            # A raw edit may have brought the list of prices for a technology.
            self.read(units.prices_with_technology)
            games = self.game, self._variant
            if not any(chain(self._raw_elements(*games), differing(*games))):
                return True
        return False

    def _raw_elements(self, now: Game, want: Game) -> Iterator[Rewriting]:
        return elements.raw_elements(now, want, but=self._round)

    def _changed_options(self) -> list[Rewriting]:
        found = list(setup.options(self.game, self._variant, self._options))
        self._options -= {name for finding in found for name in _options_set_by(finding)}
        return found

    def _take(self, found: list[Rewriting]) -> None:
        """A finding that the compiler refuses is dropped, and raw edits do its work."""
        findings = [f for own in in_clause_order([*self.findings, *found]).values() for f in own]
        while found and findings:
            try:
                self.game = self._compile([*map(_numbered, findings, range(len(findings)))])
                break
            except Unfit:  # None of them applies, or a new unit cannot be sold.
                return
            except HouseRulesError as error:
                self._refusals += 1
                if error.path != _FOUND or self._refusals > _MOST_REFUSALS:
                    raise HouseRulesError(
                        f"no rule file can make this variant: {error.message}"
                    ) from None
                del findings[error.line or 0]
        self.findings = findings


def _options_set_by(finding: Rewriting) -> list[str]:
    return [effect.name for effect in finding.effects if isinstance(effect, rules.GameProperty)]


def _numbered(finding: Rewriting, number: int) -> Clause:
    """A clause whose errors give its number for their line."""
    clause = Clause(f"X-{number}", finding.topic.name, *finding.effects)
    units = [effect.unit for effect in finding.effects if isinstance(effect, rules.AddUnit)]
    for each in (clause, *finding.effects, *units):
        vars(each)["origin" if each is clause else "_origin"] = Origin(_FOUND, number)
    return clause


def find_effects(base: Game, variant: Game, compile_: Compiler, tab: Mapping[str, str]) -> Search:
    """`tab` has the variant's lines in the Objectives tab, by attachment."""
    search = Search(base, variant, compile_)
    search.read(board.territories, powers.new_powers, powers.alliances)
    priced = partial(units.new_units, priced=True)
    if not search.read(priced, units.off_sale, keep_if=units.same_sales):
        search.read(partial(units.new_units, priced=False))
    search.read(elements.new_names, turns.phases, units.prices)
    search.read(turns.order, keep_if=turns.same_order)
    search.read(
        units.research, keep_if=lambda now, want: units.charts_of(now) == units.charts_of(want)
    )
    search.read(
        *(turns.details, board.borders, board.values, board.places, board.canals, board.owners),
        *(units.values, units.prices_with_technology, units.technology),
        *(powers.relationships, setup.money, setup.starting_units),
        *(partial(base_rules.objectives, tab=tab), base_rules.removals),
    )
    # The compiler writes an objective after all raw edits, which therefore cannot mend one.
    written = search.game.attachments
    search.read(
        base_rules.new_objectives,
        keep_if=lambda now, want: all(
            old is None or old.key in written for old, _ in differing(now, want)
        ),
    )
    return _finished(search, variant)


def _finished(search: Search, variant: Game) -> Search:
    """Where effects in plain words stand in the way of the variant, raw edits do their work too."""
    if (first := search.fork()).finish():
        return first
    if (second := search.without(partial(units.misprices, now=first.game, want=variant))).finish():
        return second
    last = search.without(lambda finding: finding.topic in _AFTER_RAW_EDITS)
    last.finish()
    return last
