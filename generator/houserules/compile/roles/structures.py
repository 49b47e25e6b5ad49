"""Factories and bases."""

from houserules.compile.roles.units import Troupe, called, is_land


def factories(troupe: Troupe) -> list[str]:
    """Buildings that produce units; where there are none, the units that do."""
    producers = troupe.where(lambda unit: unit.flag("canProduceUnits") and is_land(unit))
    buildings = [name for name in producers if troupe.options[name].number("movement") == 0]
    return buildings or producers


def major_factories(troupe: Troupe) -> list[str]:
    sizes = _sizes(troupe)
    return [name for name, size in sizes.items() if size == max(sizes.values())]


def minor_factories(troupe: Troupe) -> list[str]:
    sizes = _sizes(troupe)
    named = [name for name in sizes if called(troupe.options[name], "minor")]
    return named or [name for name, size in sizes.items() if size == min(sizes.values())]


def bases(troupe: Troupe, *, serving: str) -> list[str]:
    """Buildings that lengthen the range of aircraft or of ships, or repair them."""
    served = troupe.units(serving)

    def serves(amounts: dict[str, int]) -> bool:
        return any(amounts.get(unit, 0) > 0 for unit in served)

    return troupe.where(
        lambda unit: (
            is_land(unit)
            and unit.number("movement") == 0
            and (serves(unit.counts("givesMovement")) or serves(unit.counts("repairsUnits")))
        ),
        but=["factory"],
    )


def _sizes(troupe: Troupe) -> dict[str, int]:
    """Only a game whose factories differ in size has major and minor ones."""
    sizes = {n: troupe.options[n].number("canProduceXUnits") for n in troupe.units("factory")}
    sizes = {name: size for name, size in sizes.items() if size > 0}
    return sizes if len(set(sizes.values())) > 1 else {}
