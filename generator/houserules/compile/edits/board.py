"""Territories, borders, canals and owners."""

import re
from itertools import product

from houserules.compile.conditional import Admitted, Varying
from houserules.compile.draft import Draft, Missing
from houserules.compile.draft.features import switch_on
from houserules.compile.draft.parts import NewAttachment, standard_key
from houserules.compile.edits.lists import NameList, asks_for_some
from houserules.compile.edits.lookup import one_power
from houserules.errors import suggestion
from houserules.game import Attachment, AttachmentKey, vocabulary
from houserules.game.parts import Placement
from houserules.rules import edits
from houserules.wording import listed, spoken

_OWNERS = "initialize/ownerInitialize"
_ENTRIES_ABOUT_A_PLACE = ("placement", "removeUnits", "changeOwnership")


def add_territory(effect: edits.AddTerritory, draft: Draft) -> None:
    if effect.name in draft.base.territories or effect.name in draft.edit.map_edits.territories:
        raise effect.error(f"cannot add {effect.name}: the game already has it")
    draft.edit.add_element("map", "territory", name=effect.name, water=effect.water or None)
    if effect.value or not effect.water:
        key = draft.edit.ensure("TerritoryAttachment", effect.name)
        draft.edit.add_options(key, production=effect.value)
    draft.edit.map_edits.territories[effect.name] = effect.outline
    draft.account.native("territory")


def join_new_territory(effect: edits.AddTerritory, draft: Draft) -> None:
    """Once all are added, since they may border on each other."""
    if effect.neighbours:
        _set_borders(effect, effect.name, draft.names.places(effect.neighbours), True, draft)


def connect(effect: edits.Connect | edits.Disconnect, draft: Draft) -> None:
    (territory,), others = draft.names.places(effect.territory), draft.names.places(effect.others)
    joined = isinstance(effect, edits.Connect)
    _set_borders(effect, territory, others, joined, draft)
    draft.account.native("connection")
    if joined:
        draft.account.remarks.append("The map's picture does not show the new border.")


def _set_borders(
    effect: edits.AddTerritory | edits.Connect | edits.Disconnect | edits.Canal,
    territory: str,
    others: list[str],
    joined: bool,
    draft: Draft,
) -> None:
    if others == [territory]:
        raise effect.error(f"needs a territory other than {territory} itself")
    wanted = dict.fromkeys(other for other in others if other != territory)
    for other in wanted:
        border = f"the border of {listed(sorted((territory, other)))}"
        draft.edit.claim(border, "open" if joined else "closed")
    missing = dict(wanted)
    board = draft.edit.document.find_all("map")[-1]
    for element in board.xpath("*[@t1=$name or @t2=$name]", name=territory):
        first, second = element.get("t1"), element.get("t2")
        beyond = second if first == territory else first if second == territory else None
        if beyond in wanted:
            missing.pop(beyond, None)
            if not joined:
                draft.edit.remove(element)
    for other in missing if joined else ():
        draft.edit.add_element("map", "connection", t1=territory, t2=other)


def canal(effect: edits.Canal, draft: Draft) -> None:
    zones, land = draft.names.places(effect.between), draft.names.places(effect.held_by)
    passing = draft.names.units(effect.open_to) if effect.open_to else []
    for name in (*zones, *land):
        if draft.base.territories[name].water != (name in zones):
            need = "two sea zones" if name in zones else "land for held_by"
            raise effect.error(f"needs {need}, and {name} is not")
    draft.edit.claim(f"the canal {effect.name}", f"{listed(sorted(zones))} by {listed(land)}")
    if effect._while and zones[1] not in draft.game.neighbours[zones[0]]:
        hint = "Add Connect(...) in a clause that always holds."
        raise effect.error("can only be switched between sea zones that touch", hint)
    for old in draft.game.attachments_of("CanalAttachment"):
        if old.text("canalName") == effect.name:
            if effect._while:
                hint = "Give it a name of its own, and put RemoveCanal(...) beside it."
                raise effect.error("cannot be switched in place of one of the same name", hint)
            draft.edit.remove_attachment(old.key)
    _set_borders(effect, zones[0], zones[1:], True, draft)
    if passing:  # A list of the game's own takes the place of the engine's, which is all aircraft.
        passing = list(dict.fromkeys([*draft.names.role("aircraft"), *passing]))
    for zone in zones:
        name = "canalAttachment"
        while draft.edit.attachment(AttachmentKey("territory", zone, name)):
            name += re.sub(r"\W", "_", effect.name)
        part = NewAttachment("CanalAttachment", zone, name).add(
            canalName=effect.name,
            landTerritories=":".join(land),
            excludedUnits=":".join(passing) or None,
        )
        draft.edit.write([part])
        draft.account.attachments.append(part.key)
    draft.account.native("canal")
    closed = [n for n in land if (t := draft.game.territory(n)) and t.flag("isImpassable")]
    if closed:
        draft.account.remarks.append(f"While {listed(closed)} is impassable, no ship can pass.")


def remove_canal(effect: edits.RemoveCanal, draft: Draft) -> None:
    ends = draft.game.attachments_of("CanalAttachment")
    names = list(dict.fromkeys(end.text("canalName") for end in ends))
    if not names:
        raise Missing("This game has no canal.")
    meant = {effect.about} & {*names} or {
        end.text("canalName")
        for end in ends
        if effect.about.casefold() in end.text("canalName").casefold()
        or effect.about in (end.target, *end.names("landTerritories"))
    }
    if len(meant) != 1:
        fault = f"could mean {listed(sorted(meant), 'or')}" if meant else "finds no such canal"
        raise effect.error(f"{fault}: '{effect.about}'", suggestion(effect.about, names))
    for end in ends:
        if end.text("canalName") in meant:
            draft.edit.remove_attachment(end.key)
    draft.account.native("canal")


def territory_value(effect: edits.TerritoryValue, draft: Draft) -> None:
    for territory in draft.names.places(effect.territories):
        key = draft.edit.ensure("TerritoryAttachment", territory)
        now = draft.edit.attachment(key)
        # `production` also sets how many units a factory places, unless the game sets that apart.
        apart = now and any(option.name == "productionOnly" for option in now.options)
        draft.edit.set_options(key, **{"productionOnly" if apart else "production": effect.value})
    draft.account.native("territory-value")


def starting_owner(effect: edits.StartingOwner, draft: Draft) -> None:
    power = effect.power and one_power(effect, effect.power, draft)
    written = draft.edit.document.find_all(f"{_OWNERS}/territoryOwner")
    for territory in draft.names.places(effect.territories):
        draft.edit.claim(f"the owner of {territory}", power or "nobody")
        entries = [element for element in written if element.get("territory") == territory]
        for placed in garrison(territory, draft) if effect.with_units else ():
            draft.edit.change(placed.element, owner=power)
        if power is None:
            for entry in entries:
                draft.edit.remove(entry)
            continue
        draft.edit.ensure("TerritoryAttachment", territory)  # Or the game would not start.
        if entries:
            draft.edit.change(entries[-1], owner=power)
        else:
            draft.edit.add_element(_OWNERS, "territoryOwner", territory=territory, owner=power)
    draft.account.native("owner")


def garrison(territory: str, draft: Draft) -> list[Placement]:
    """The units that a territory's owner starts with there."""
    home = territory, draft.game.owners.get(territory)
    return [placed for placed in draft.game.placements if (placed.territory, placed.owner) == home]


def join_on_entry(effect: edits.JoinOnEntry, draft: Draft) -> None:
    """The territory, the old owner and the kind of unit must all name the power that enters."""
    takers, places = draft.names.powers(effect.to), draft.names.places(effect.territories)
    troops = [(p.territory, p.owner, p.unit) for t in places for p in garrison(t, draft) if p.owner]
    if effect.whose is not None and effect.units is not None:
        troops = [
            *product(places, draft.names.powers(effect.whose), draft.names.units(effect.units))
        ]
    if not troops:
        raise Missing("No power starts with units of its own there.")
    option, edit = "captureUnitOnEnteringBy", draft.edit
    switch_on(draft, "Capture Units On Entering Territory", option, kind="TerritoryAttachment")
    owners: list[str | None] = [owner for _, owner, _ in troops]
    for each in (varying.effect for varying in draft.effects(Varying)):
        # A tick-box may give them to another as the game starts.
        if isinstance(each, edits.StartingOwner) and each.with_units:
            owners += [each.power] * bool({*places} & {*draft.names.places(each.territories)})
    with edit.for_good():
        for owner in filter(None, owners):
            edit.extend(edit.ensure("PlayerAttachment", owner), option, takers)
        for _, _, unit in troops:
            edit.extend(draft.unit(unit).key, "canBeCapturedOnEnteringBy", takers)
    for place in dict.fromkeys(place for place, _, _ in troops):
        edit.extend(edit.ensure("TerritoryAttachment", place), option, takers)
    draft.account.native("capture")


def admit(effect: Admitted, draft: Draft) -> None:
    """A game may list the only places open to a power, as for China, or those closed to it."""
    places, option = draft.names.places(effect.territories), "movementRestrictionTerritories"
    for power in draft.names.powers(effect.powers):
        own = draft.edit.attachment(standard_key("RulesAttachment", power))
        if own is None or not (names := own.names(option)):
            continue
        if own.text("movementRestrictionType") == "allowed":
            draft.edit.extend(own.key, option, places)
        else:
            kept = ":".join(name for name in names if name not in places)
            draft.edit.overwrite(own.key, **{option: kept or None})
        draft.account.native("movement-restriction")


def territory_option(
    effect: edits.OriginalOwner | edits.Capital | edits.VictoryCity | edits.Impassable, draft: Draft
) -> None:
    value: str | int | None
    match effect:
        case edits.OriginalOwner(power=power, territories=where):
            option, value = "originalOwner", power and one_power(effect, power, draft)
        case edits.Capital(power=power, territory=where):
            option, value = "capital", power and one_power(effect, power, draft)
        case edits.VictoryCity(territories=where):
            option, value = "victoryCity", effect.cities or None
        case edits.Impassable(territories=where):
            option, value = "isImpassable", effect.closed or None
    for territory in draft.names.places(where):
        draft.edit.set_options(
            draft.edit.ensure("TerritoryAttachment", territory), **{option: value}
        )
    draft.account.native("territory-option")


def remove_territory(effect: edits.RemoveTerritory, draft: Draft) -> None:
    gone = set(draft.names.places(effect.territories))
    game = draft.game
    attachments = list(game.attachments.values())
    canals = {
        end.text("canalName")
        for end in game.attachments_of("CanalAttachment")
        if end.target in gone or gone >= {*end.names("landTerritories")}
    }
    for path, attributes in {
        "map/territory": ("name",),
        "map/connection": ("t1", "t2"),
        f"{_OWNERS}/territoryOwner": ("territory",),
        "initialize/unitInitialize/unitPlacement": ("territory",),
    }.items():
        for element in game.document.find_all(path):
            if any(element.get(attribute) in gone for attribute in attributes):
                draft.edit.remove(element)
    for attachment in attachments:
        is_there = attachment.target_type == "territory" and attachment.target in gone
        if is_there or attachment.text("canalName") in canals:
            draft.edit.remove_attachment(attachment.key)
        else:
            _forget(gone, attachment, draft)
    draft.account.native("territory")
    draft.account.remarks.append("The map's picture still shows what was removed.")


def _forget(gone: set[str], attachment: Attachment, draft: Draft) -> None:
    specs, key = vocabulary.options().get(attachment.kind, {}), attachment.key
    for option, values in attachment.settings.items():
        if option not in specs or gone.isdisjoint(attachment.names(option)):
            continue
        if option in _ENTRIES_ABOUT_A_PLACE:
            kept = [value for value in values if gone.isdisjoint(value.split(":"))]
            draft.edit.overwrite(key, **{option: kept})
        elif option == "battle":  # The attacker, the defender, the result, the round, the places.
            rows = [[part for part in v.split(":") if part not in gone] for v in values]
            draft.edit.overwrite(key, battle=[":".join(row) for row in rows if len(row) > 4])
            if any(len(row) <= 4 for row in rows):
                _never_holds(key, draft)
        elif specs[option].type == "list of territory" or asks_for_some(specs[option]):
            left = NameList.of(":".join(values)).without(gone)
            draft.edit.overwrite(key, **{option: left.value})
            if left.names:
                continue
            if "Ownership" in option or "Presence" in option:
                _never_holds(key, draft)
            elif option == "territories":
                draft.edit.overwrite(key, territoryProperty=None)
            elif option == "movementRestrictionTerritories":
                draft.edit.overwrite(key, movementRestrictionType=None)
            elif option == "convoyAttached":
                draft.edit.overwrite(key, convoyRoute=None)


def _never_holds(key: AttachmentKey, draft: Draft) -> None:
    draft.edit.overwrite(key, switch=False)
    draft.account.remarks.append(
        f"A rule of {spoken(key.target)} that asked only for what was removed can never be met."
    )
