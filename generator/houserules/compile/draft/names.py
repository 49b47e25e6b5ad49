"""Turns the units, powers and places that a rule speaks of into this game's names."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property

from houserules.compile.draft.account import Missing
from houserules.compile.roles import ROLE_NAMES, Casting
from houserules.errors import HouseRulesError, nearest, suggestion
from houserules.game import Game, StepKind
from houserules.rules.declaration import Origin
from houserules.rules.pieces import Unit, Units
from houserules.rules.roles import AnyOf, Place, Places, Powers, Role
from houserules.wording import listed

_DOMAIN_ROLES = {"land": "land-units", "air": "aircraft", "sea": "ships"}


class Names:
    def __init__(
        self,
        base: Game,
        chosen_roles: Mapping[str, tuple[str, ...]],
        new_units: Sequence[Unit],
        origin: Callable[[], Origin],
        forgiving: bool = False,
    ) -> None:
        self._forgiving = forgiving
        self._base = base
        self._chosen = {_role_key(role): units for role, units in chosen_roles.items()}
        self._casting = Casting(base, self._chosen)
        self._new = {unit.name: unit for unit in new_units}
        self._origin = origin
        self._asked_for: dict[str, None] = {}
        self._check_chosen_roles()

    # Units

    def units(self, wanted: Units) -> list[str]:
        """At least one unit, or else the effect does not apply to this game."""
        if found := self.units_if_any(wanted):
            return found
        roles = [role.name for item in _items(wanted) for role in _with_fallbacks(item)]
        for role in map(_role_key, roles):
            if contenders := self._casting.contenders(role):
                raise Missing(
                    f"Several units could be this game's {describe(Role(role))}: "
                    f"{listed(contenders[:6], 'or')}.",
                    f"Say which with --role {role}={contenders[0]}.",
                )
        raise Missing(f"This game has no {describe(wanted)}.", self._way_out(roles))

    def units_if_any(self, wanted: Units) -> list[str]:
        return _once(name for item in _items(wanted) for name in self._units(item))

    def role(self, name: str) -> list[str]:
        key = _role_key(name)
        self._asked_for[key] = None
        if key in self._chosen:
            return list(self._chosen[key])
        return [
            *self._casting.units(key),
            *(unit.name for unit in self._new.values() if key in _roles_of(unit)),
        ]

    def cast(self) -> dict[str, tuple[str, ...]]:
        """Who fills each role that there is, or that a rule asked for."""
        return {role: tuple(self.role(role)) for role in [*self._role_names, *self._asked_for]}

    def _way_out(self, roles: Sequence[str]) -> str | None:
        if not roles:
            return None
        if (role := _role_key(roles[-1])) in self._role_names:
            return f"If it has one, name it with --role {role}=NAME."
        match = nearest(role, self._role_names)
        return f"Did you mean the role '{match}'?" if match else "Add a rule set with such a unit."

    @cached_property
    def _role_names(self) -> list[str]:
        return _once([*ROLE_NAMES, *(r for unit in self._new.values() for r in _roles_of(unit))])

    def _units(self, item: object) -> list[str]:
        if isinstance(item, Unit):
            return [item.name] if item.name in self._new else []
        if isinstance(item, Role):
            return next(filter(None, (self.role(r.name) for r in _with_fallbacks(item))), [])
        return self._known(item, [*self._base.units, *self._new], "unit")

    def _check_chosen_roles(self) -> None:
        units = [*self._base.units, *self._new]
        for role, chosen in self._chosen.items():
            if role not in self._role_names:
                hint = suggestion(role, self._role_names)
                raise HouseRulesError(f"--role: there is no role '{role}'", hint=hint)
            for name in chosen:
                if name not in units:
                    message = f"--role {role}: this game has no unit '{name}'"
                    raise HouseRulesError(message, hint=suggestion(name, units))

    # Powers

    @cached_property
    def movers(self) -> list[str]:
        """The players who make combat moves, in the order of the player list."""
        moving = {s.player for s in self._base.steps if s.kind is StepKind.COMBAT_MOVE}
        return [player for player in self._base.players if player in moving]

    def powers(self, wanted: Powers | None) -> list[str]:
        """Players by their own or their alliance's name. None is every player."""
        players = self._base.players
        if wanted is None:
            return list(players)
        known = _once([*players, *(a for player in players.values() for a in player.alliances)])
        names = {name for item in _items(wanted) for name in self._known(item, known, "power")}
        alliances = names - players.keys()
        found = [p.name for p in players.values() if p.name in names or alliances & {*p.alliances}]
        if not found:
            raise Missing(f"This game has no power called {describe(wanted)}.")
        return found

    # Places

    def places(self, wanted: Places) -> list[str]:
        found = _once(name for item in _items(wanted) for name in self._places(item))
        if not found:
            raise Missing(f"This game has no {describe(wanted)}.")
        return found

    def _places(self, item: object) -> list[str]:
        if isinstance(item, Place):
            return [name for name in self._base.territories if self._is(name, item)]
        return self._known(item, self._base.territories, "territory")

    def _is(self, name: str, place: Place) -> bool:
        """Impassable territories are no place at all."""
        territories, options = self._base.territories, self._base.territory(name)
        if options and options.flag("isImpassable"):
            return False
        if territories[name].water or place is Place.SEA:
            return territories[name].water and place is Place.SEA
        if place is Place.CAPITALS:
            return bool(options and options.text("capital"))
        if place is Place.VICTORY_CITIES:
            return bool(options and options.number("victoryCity") > 0)
        coastal = any(territories[other].water for other in self._base.neighbours[name])
        return place is Place.LAND or coastal == (place is Place.COAST)

    def _known(self, item: object, known: Collection[str], noun: str) -> list[str]:
        if isinstance(item, AnyOf):
            wanted = {name.casefold() for name in item.names}
            return [name for name in known if name.casefold() in wanted]
        name = str(item)
        if name not in known and self._forgiving:
            raise Missing(f"The clause that was left out adds the {noun} {name}.")
        if name not in known:
            raise self._origin().error(f"this game has no {noun} '{name}'", suggestion(name, known))
        return [name]


def describe(wanted: Units | Places | Powers) -> str:
    """What a rule asked for, in words: `air transport or bomber`."""
    words: list[str] = []
    for item in _items(wanted):
        if isinstance(item, Role):
            words += (role.name.replace("-", " ") for role in _with_fallbacks(item))
        elif isinstance(item, AnyOf):
            words += item.names
        elif isinstance(item, Place):
            words.append(item.value)
        else:
            words.append(item.name if isinstance(item, Unit) else str(item))
    return listed(words, "or")


def _items(wanted: object) -> Sequence[object]:
    return wanted if isinstance(wanted, list | tuple) else [wanted]


def _with_fallbacks(item: object) -> list[Role]:
    return [item, *_with_fallbacks(item.fallback)] if isinstance(item, Role) else []


def _roles_of(unit: Unit) -> list[str]:
    by_domain = [_DOMAIN_ROLES[unit.domain]] if unit.domain in _DOMAIN_ROLES else []
    return [*by_domain, *(_role_key(role.name) for role in unit.roles)]


def _role_key(name: str) -> str:
    return name.lower().replace("_", "-").replace(" ", "-")


def _once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
