"""Turns the units, powers and places that a rule speaks of into this game's names."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, cast

from houserules.compile.missing import Missing
from houserules.compile.resolve import politics
from houserules.compile.resolve.roles import ROLE_NAMES, Roles
from houserules.compile.resolve.technologies import option_of
from houserules.errors import HouseRulesError, nearest, suggestion
from houserules.game import Attachment, Game, StepKind
from houserules.rules.declaration import Origin, parts_of
from houserules.rules.pieces import Unit, Units
from houserules.rules.roles import (
    Ability,
    AnyOf,
    Combined,
    NextTo,
    OriginalLand,
    Place,
    Places,
    Powers,
    Relative,
    Role,
    StartingLand,
    StartingWith,
    Terrain,
)
from houserules.wording import listed

_DOMAIN_ROLES = {"land": "land-units", "air": "aircraft", "sea": "ships"}
_ABILITIES: dict[str, Callable[[Attachment], bool]] = {
    "takes damage": lambda unit: unit.flag("canBeDamaged"),
    "takes several hits": lambda unit: unit.number("hitPoints") > 1,
}
_RELATIVE_POWERS: dict[str, Callable[[Game, str], Sequence[str]]] = {
    "own": lambda _, power: [power],
    "enemy": politics.foes,
    "allied": politics.friends,
    "command": politics.commanders,
}


class Here(NamedTuple):
    """What `"own"`, `HERE` and their like stand for, inside an action or an event."""

    power: str | None = None
    place: str | None = None
    origin: str | None = None
    actor: str | None = None
    target: str | None = None


Divisions = Mapping[str, tuple[str, ...]]
"""The unit types of numbered divisions, in order, by the name of the first."""

NOWHERE = Here()
HERE_FIELDS = {"HERE": "place", "ORIGIN": "origin", "ACTOR": "actor", "TARGET": "target"}


class Resolver:
    def __init__(
        self,
        base: Game,
        chosen_roles: Mapping[str, tuple[str, ...]],
        new_units: Sequence[Unit],
        origin: Callable[[], Origin],
        options_of: Callable[[str], Attachment | None],
        typed: Mapping[str, str],
        *,
        divisions: Divisions | None = None,
        forgiving: bool = False,
    ) -> None:
        """If `forgiving`, a name that the game lacks is no mistake: a clause left out adds it.

        One that the user `typed` for a setting is a mistake even in an `AnyOf`.
        """
        self._typed = typed
        self._forgiving = forgiving
        self.divisions = divisions or {}
        self._options_of = options_of
        self._base = base
        self._chosen = {_role_key(role): units for role, units in chosen_roles.items()}
        self._roles = Roles(base, self._chosen)
        self._new = {unit.name: unit for unit in new_units}
        self._origin = origin
        self._asked_for: dict[str, None] = {}
        self._check_chosen_roles()

    # Units

    def units(self, wanted: Units) -> list[str]:
        """At least one unit, or else the effect does not apply to this game."""
        if found := self.units_if_any(wanted):
            return found
        self._require_some(wanted, "unit")
        roles = [role.name for role in parts_of(wanted) if isinstance(role, Role)]
        for role in map(_role_key, roles):
            if contenders := self._roles.contenders(role):
                raise Missing(
                    f"Several units could be this game's {describe(Role(role))}: "
                    f"{listed(contenders[:6], 'or')}.",
                    f"Say which with --role {role}={contenders[0]}.",
                )
        raise Missing(f"This game has no {describe(wanted)}.", self._way_out(roles))

    def units_if_any(self, wanted: Units, here: Here = NOWHERE) -> list[str]:
        return self._select(wanted, lambda item: self._units(item, here))

    def role(self, name: str) -> list[str]:
        key = _role_key(name)
        self._asked_for[key] = None
        if key in self._chosen:
            return self.numbered(*self._chosen[key])
        return [
            *self._roles.units(key),
            *(unit.name for unit in self._new.values() if key in _roles_of(unit)),
        ]

    def numbered(self, *kinds: str) -> list[str]:
        """These units, and all other divisions of any that is the first of several."""
        return _once(unit for kind in kinds for unit in self.divisions.get(kind, (kind,)))

    def kinds(self, units: Iterable[str]) -> list[str]:
        """The reverse of `numbered`: the first division stands for the others."""
        units = list(units)
        others = {other for unit in units for other in self.divisions.get(unit, ())[1:]}
        return [unit for unit in units if unit not in others]

    def roles(self) -> dict[str, tuple[str, ...]]:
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

    def _units(self, item: object, here: Here) -> list[str]:
        match item:
            case Unit():
                return self.numbered(item.name) if item.name in self._new else []
            case Role():
                return next(filter(None, (self.role(r.name) for r in _with_fallbacks(item))), [])
            case Relative(name="ACTOR" | "TARGET"):
                return [self._relative(item, here)]
            case Ability():
                units = filter(None, map(self._options_of, [*self._base.units, *self._new]))
                return [unit.target for unit in units if _ABILITIES[item.name](unit)]
        return self.numbered(*self._known(item, [*self._base.units, *self._new], "unit"))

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
        if found := list(self._base.players) if wanted is None else self.powers_if_any(wanted):
            return found
        self._require_some(wanted, "power")
        raise Missing(f"This game has no power called {describe(wanted)}.")

    def powers_if_any(self, wanted: Powers, here: Here = NOWHERE) -> list[str]:
        """`"enemy"` and `"allied"` go by alliances here, whatever the politics of the day."""
        found = self._select(wanted, lambda item: self._powers(item, here))
        return [player for player in self._base.players if player in found]

    def _powers(self, item: object, here: Here) -> Sequence[str]:
        players = self._base.players
        known = _once([*players, *(a for player in players.values() for a in player.alliances)])
        if item == "anyone":
            return list(players)
        if isinstance(item, str) and item in _RELATIVE_POWERS and item not in known:
            if here.power is None:
                raise self._origin().error(f'"{item}" means nobody here', "Name the powers.")
            return _RELATIVE_POWERS[item](self._base, here.power)
        names = set(self._known(item, known, "power"))
        alliances = names - players.keys()
        return [p.name for p in players.values() if p.name in names or alliances & {*p.alliances}]

    # Places

    def places(self, wanted: Places) -> list[str]:
        if found := self.places_if_any(wanted):
            return found
        self._require_some(wanted, "place")
        raise Missing(f"This game has no {describe(wanted)}.")

    def places_if_any(self, wanted: Places, here: Here = NOWHERE) -> list[str]:
        return self._select(wanted, lambda item: self._places(item, here))

    def worth(self, place: str) -> int:
        facts = self._base.territory(place)
        return facts.number("production") if facts else 0

    def _places(self, item: object, here: Here) -> list[str]:
        base = self._base
        match item:
            case Place():
                return self._of_kind[item]
            case Relative(name="HERE" | "ORIGIN"):
                return [self._relative(item, here)]
            case NextTo():
                beside = (base.neighbours[n] for n in self.places_if_any(item.places, here))
                return [name for names in beside for name in names]
            case Terrain():
                marked = base.attachments_of("TerritoryAttachment")
                return [t.target for t in marked if item.name in t.names("territoryEffect")]
            case OriginalLand() | StartingLand():
                owners = base.owners if isinstance(item, StartingLand) else self._original_owners
                powers = self.powers_if_any(item.powers, here)
                # A convoy or kamikaze zone has an owner too.
                land = (name for name, each in base.territories.items() if not each.water)
                return [name for name in land if owners.get(name) in powers]
            case StartingWith():
                units = self.units_if_any(cast(Units, item.units), here)
                whose = None if item.powers is None else self.powers_if_any(item.powers, here)
                placed = (p for p in base.placements if whose is None or p.owner in whose)
                return [p.territory for p in placed if p.unit in units]
        return self._known(item, base.territories, "territory")

    @cached_property
    def _original_owners(self) -> dict[str, str]:
        facts = self._base.attachments_of("TerritoryAttachment")
        return self._base.owners | {f.target: o for f in facts if (o := f.text("originalOwner"))}

    @cached_property
    def _of_kind(self) -> dict[Place, list[str]]:
        return {kind: [n for n in self._base.territories if self._is(n, kind)] for kind in Place}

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
        waters = [territories[other].water for other in self._base.neighbours[name]]
        if place is Place.ISLANDS:
            return bool(waters) and all(waters)
        coastal = any(waters)
        return place is Place.LAND or coastal == (place is Place.COAST)

    # Technologies

    def technology(self, name: str) -> str:
        """What conditions and triggers call it, given that name or the one that players see."""
        base = self._base
        if name in base.technologies:
            return name
        if (key := option_of(name, base)) in base.advances.values():
            return str(key)
        if key:
            raise Missing(
                f"This game has no technology {name}.", "AddTechnology(...) gives it one."
            )
        return self._known(name, base.advances, "technology")[0]

    # All kinds

    def _select(self, wanted: object, find: Callable[[object], Sequence[str]]) -> list[str]:
        if isinstance(wanted, list | tuple):
            return _once(name for item in wanted for name in self._select(item, find))
        if not isinstance(wanted, Combined):
            return _once(find(wanted))
        left, right = self._select(wanted.left, find), self._select(wanted.right, find)
        if wanted.how == "union":
            return _once([*left, *right])
        others = set(right)
        return [name for name in left if (name in others) == (wanted.how == "common")]

    def _relative(self, item: Relative, here: Here) -> str:
        value: str | None = getattr(here, HERE_FIELDS[item.name])
        if value is None:
            raise self._origin().error(f"{item.name} means nothing here", "Name what you mean.")
        return value

    def _require_some(self, wanted: object, noun: str) -> None:
        if isinstance(wanted, list | tuple) and not wanted:
            path, line = self._origin()
            raise Missing(f"The rule names no {noun}: its list is empty.", f"See {path}:{line}.")

    def _require_typed(self, names: Iterable[str], known: Collection[str], noun: str) -> None:
        for name in names if not self._forgiving else ():
            if name in self._typed and name.casefold() not in map(str.casefold, known):
                message = f"{self._typed[name]}: this game has no {noun} '{name}'"
                raise HouseRulesError(message, hint=suggestion(name, known))

    def _known(self, item: object, known: Collection[str], noun: str) -> list[str]:
        if isinstance(item, AnyOf):
            self._require_typed(item.names, known, noun)
            wanted = {name.casefold() for name in item.names}
            return [name for name in known if name.casefold() in wanted]
        if not isinstance(item, str):
            raise self._origin().error(f"a {noun} is needed here, not {item!r}")
        if item not in known and self._forgiving:
            raise Missing(f"The clause that was left out adds the {noun} {item}.")
        if item not in known:
            raise self._origin().error(f"this game has no {noun} '{item}'", suggestion(item, known))
        return [item]


def describe(wanted: object) -> str:
    """What a rule asked for, in words: `air transport or bomber`."""
    match wanted:
        case list() | tuple():
            return listed(map(describe, wanted), "or")
        case Role():
            return listed((role.name.replace("-", " ") for role in _with_fallbacks(wanted)), "or")
        case AnyOf():
            return listed(wanted.names, "or")
        case Place():
            return wanted.value
        case Terrain():
            return f"terrain called {wanted.name}"
        case Combined():
            joiner = {"union": "or", "common": "that is also a", "without": "that is no"}
            return f"{describe(wanted.left)} {joiner[wanted.how]} {describe(wanted.right)}"
        case NextTo():
            return f"place next to {describe(wanted.places)}"
        case OriginalLand() | StartingLand():
            return f"land of the {describe(wanted.powers)}"
        case StartingWith():
            whose = f" of the {describe(wanted.powers)}" if wanted.powers else ""
            return f"place that starts with a {describe(wanted.units)}{whose}"
        case Ability():
            return f"unit that {wanted.name}"
        case Unit() | Relative():
            return wanted.name
    return str(wanted)


def _with_fallbacks(item: object) -> list[Role]:
    return [item, *_with_fallbacks(item.fallback)] if isinstance(item, Role) else []


def _roles_of(unit: Unit) -> list[str]:
    by_domain = [_DOMAIN_ROLES[unit.domain]] if unit.domain in _DOMAIN_ROLES else []
    return [*by_domain, *(_role_key(role.name) for role in unit.roles)]


def _role_key(name: str) -> str:
    return name.lower().replace("_", "-").replace(" ", "-")


def _once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
