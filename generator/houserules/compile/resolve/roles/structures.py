"""Factories and bases."""

from houserules.compile.resolve.roles.units import RoleResolver, called, is_land


def factories(roles: RoleResolver) -> list[str]:
    """Buildings that produce units; where there are none, the units that do."""
    producers = roles.where(lambda unit: unit.flag("canProduceUnits") and is_land(unit))
    buildings = [name for name in producers if roles.options[name].number("movement") == 0]
    return buildings or producers


def major_factories(roles: RoleResolver) -> list[str]:
    sizes = _sizes(roles)
    return [name for name, size in sizes.items() if size == max(sizes.values())]


def minor_factories(roles: RoleResolver) -> list[str]:
    sizes = _sizes(roles)
    named = [name for name in sizes if called(roles.options[name], "minor")]
    return named or [name for name, size in sizes.items() if size == min(sizes.values())]


def bases(roles: RoleResolver, *, serving: str) -> list[str]:
    """Buildings that lengthen the range of aircraft or of ships, or repair them."""
    served = roles.units(serving)

    def serves(amounts: dict[str, int]) -> bool:
        return any(amounts.get(unit, 0) > 0 for unit in served)

    return roles.where(
        lambda unit: (
            is_land(unit)
            and unit.number("movement") == 0
            and (serves(unit.counts("givesMovement")) or serves(unit.counts("repairsUnits")))
        ),
        but=["factory"],
    )


def _sizes(roles: RoleResolver) -> dict[str, int]:
    """Only a game whose factories differ in size has major and minor ones."""
    sizes = {n: roles.options[n].number("canProduceXUnits") for n in roles.units("factory")}
    sizes = {name: size for name, size in sizes.items() if size > 0}
    return sizes if len(set(sizes.values())) > 1 else {}
