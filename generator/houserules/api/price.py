"""What units are worth, and which attacks a variant changes."""

from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import TypeVar

from houserules.api.theatres import Loaded, load
from houserules.errors import HouseRulesError
from houserules.model.options import Options
from houserules.odds.results import Pricing
from houserules.odds.setup.names import look_up
from houserules.odds.setup.theatre import Theatre
from houserules.odds.value import wording
from houserules.odds.value.curves import curves
from houserules.odds.value.first_round import FirstRound
from houserules.odds.value.page import SIGNATURE, page
from houserules.odds.value.prices import PriceList
from houserules.odds.value.subjects import subjects
from houserules.package.staging import staged

_Work = TypeVar("_Work")


def price(
    recipe: str,
    options: Options | None = None,
    *,
    unit: str | None = None,
    power: str | None = None,
    html: str | PathLike[str] | None = None,
    force: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Pricing:
    """The break-even cost of each new or changed unit, or of `unit`, beside the base's own.

    `html` names a page to write, with plots. Without `force` it replaces only such a page.
    `progress` is told how many pieces of work are done, and how many there are.
    """
    if html is not None:
        _require_replaceable(Path(html), force)
    [loaded] = load([recipe], options or Options())
    variant = loaded.theatre
    base = variant if loaded.base is None else Theatre(loaded.base)
    lists = [PriceList(base, variant, *each) for each in _chosen(loaded, base, unit, power).items()]
    first_round = FirstRound(base, variant)
    total = sum(len(each.names) + (html is not None) for each in lists) + len(first_round.attacks)
    counted = _Meter(total, progress).counted

    prices = {each: list(map(each.price, counted(each.names))) for each in lists}
    yardsticks = tuple(battle for each in lists for battle in each.yardsticks())
    if not yardsticks:
        raise HouseRulesError(
            f"{lists[0].power} can buy no troops or ships for IPCs in {base.game.name}, so there "
            "is nothing to measure a price by",
            hint="Name another power with --power.",
        )
    changes = list(map(first_round.change, counted(first_round.attacks)))
    pricing = Pricing(
        recipe=loaded.recipe,
        game_name=loaded.game_name,
        units=tuple(price for each in prices.values() for price in each),
        yardsticks=yardsticks,
        attacks=tuple(sorted(filter(None, changes), key=lambda a: -abs(a.wins - a.base_wins))),
        attacks_compared=len(changes) - first_round.refused,
        left_out=(
            *wording.LEFT_OUT,
            *dict.fromkeys(note for each in lists for note in each.notes()),
            *first_round.notes(),
        ),
        messages=loaded.messages,
    )
    if html is not None:
        plots = {each.power: list(curves(each, prices[each])) for each in counted(lists)}
        with staged(Path(html)) as new:
            new.write_text(page(pricing, plots), encoding="utf-8")
    return pricing


def _chosen(
    loaded: Loaded, base: Theatre, unit: str | None, power: str | None
) -> dict[str, list[str]]:
    """The units in question, by power."""
    variant, game = loaded.theatre, loaded.theatre.game
    powers = variant.powers.fighting or variant.powers.all
    if power is not None:
        powers = [look_up("power", power, variant.powers.all, game)]
    chosen = {} if base is variant else subjects(base, variant, powers)
    if unit is None:
        return chosen or {max(powers, key=lambda each: bool(variant.powers.units(each))): []}
    name = look_up("unit", unit, game.units, game)
    owners = [each for each, units in chosen.items() if name in units]
    owners = owners or [max(powers, key=lambda each: name in variant.powers.units(each))]
    return {owner: [name] for owner in owners}


class _Meter:
    def __init__(self, total: int, progress: Callable[[int, int], None] | None) -> None:
        self._done, self._total, self._progress = 0, total, progress

    def counted(self, pieces: Iterable[_Work]) -> Iterator[_Work]:
        for piece in pieces:
            yield piece
            self._done += 1
            if self._progress:
                self._progress(self._done, self._total)


def _require_replaceable(path: Path, force: bool) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise HouseRulesError("is not a file", hint="Name the page, as in prices.html.", path=path)
    with path.open("rb") as file:
        if not force and (start := file.read(1000)) and SIGNATURE.encode() not in start:
            raise HouseRulesError(
                "is not a page that `price` wrote", hint="Name another, or use --force.", path=path
            )
