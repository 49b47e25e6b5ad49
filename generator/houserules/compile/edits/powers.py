"""New powers, alliances and the relationships that the game starts with."""

from copy import deepcopy
from pathlib import Path

from houserules.compile.draft import Draft
from houserules.compile.edits.lookup import one_power
from houserules.compile.edits.turns import free_step_name
from houserules.errors import suggestion
from houserules.game import Game, Step
from houserules.game.document import Element, children
from houserules.game.phases import PHASES, phase_of, turns_of
from houserules.model.map_edits import PowerLook
from houserules.rules import edits
from houserules.rules.clause import Effect
from houserules.rules.declaration import Declaration
from houserules.wording import listed, spoken

_RELATIONSHIPS = "initialize/relationshipInitialize"
_STANCES = ("war", "neutral", "allied")
_NAMING_PLAYERS = ("combinedTurns", "repairPlayers", "turnSummaryPlayers")


def add_power(effect: edits.AddPower, draft: Draft) -> None:
    game, name = draft.game, effect.name
    if name.casefold() in map(str.casefold, game.players):
        raise effect.error(f"cannot add {name}: the game already has that power")
    like = effect.like and one_power(effect, effect.like, draft)
    flag = Path(effect.origin.path).parent / effect.flag if effect.flag else None
    if flag and not flag.is_file():
        raise effect.origin.error(f"the flag of {name} is not there: {flag}")
    plays = any(step.player == like for step in game.steps if like)
    draft.edit.add_element("playerList", "player", name=name, optional=not plays)
    inherited = game.players[like].alliances if like else ()
    _join(name, inherited if effect.alliance is None else _items(effect.alliance), draft)
    if like:
        _take_after(like, effect, draft)
    colour = effect.colour and effect.colour.removeprefix("#")
    draft.edit.map_edits.powers[name] = PowerLook(colour, flag)
    draft.account.native("power")
    if game.attachments_of("PoliticalActionAttachment"):
        draft.account.remarks.append(
            f"The game's own political actions and events do not name {spoken(name)}."
        )


def _take_after(like: str, effect: edits.AddPower, draft: Draft) -> None:
    game, name = draft.game, effect.name
    for path in ("production/playerProduction", "production/playerRepair", "technology/playerTech"):
        for element in game.document.find_all(path):
            if element.get("player") == like:
                draft.edit.insert(_copy(element, player=name), after=element)
    if bid := game.properties.get(f"{like} bid"):
        draft.edit.insert(_copy(bid.element, name=f"{name} bid"), after=bid.element)
    for support in game.attachments_of("UnitSupportAttachment"):
        if like in support.names("players"):
            draft.edit.extend(support.key, "players", [name])
    written = game.document.find_all(f"{_RELATIONSHIPS}/relationship")
    for element in written:
        for end in ("player1", "player2"):
            if element.get(end) == like:
                draft.edit.insert(_copy(element, **{end: name}), after=written[-1])
    if written and effect.alliance is None and (kind := _best_type("allied", game)):
        _relate(name, like, kind, 1, draft)
    for turn in (*turns_of(game.steps, bids=True), *turns_of(game.steps)):
        anchor = turn[-1].element
        for step in (step for step in turn if step.player == like):
            draft.edit.insert(copy := _own_step(step, effect, draft), after=anchor)
            anchor = copy
    if any(step.player == like for step in game.steps):
        key = draft.edit.ensure("TechAttachment", name)  # Research fails without one.
        if model := draft.edit.attachment(key._replace(target=like)):
            draft.edit.overwrite(key, techCost=model.number("techCost"))


def _own_step(step: Step, effect: edits.AddPower, draft: Draft) -> Element:
    phase = PHASES.get(phase_of(step))
    suffix = phase.suffix if phase else step.delegate[:1].upper() + step.delegate[1:]
    stem = effect.steps_named or effect.name[0].lower() + effect.name[1:]
    copy = _copy(step.element, name=free_step_name(stem, suffix, draft), player=effect.name)
    for each in children(copy, "stepProperty"):
        if each.get("name") in _NAMING_PLAYERS:
            copy.remove(each)
    # A power that shares its turn leaves the landing of aircraft to its partner's placement.
    delegates = draft.base.delegates
    if step.delegate in delegates and delegates[step.delegate].kind == "NoAirCheckPlaceDelegate":
        usual = (name for name, each in delegates.items() if each.kind == "PlaceDelegate")
        copy.set("delegate", next(usual, step.delegate))
    return copy


def _copy(element: Element, /, **attributes: str) -> Element:
    copy = deepcopy(element)
    copy.attrib.update(attributes)
    return copy


def excuse_from_capitals(effect: Effect, draft: Draft) -> None:
    """The engine fails in the turn of a power without a capital, unless the power is optional."""
    game = draft.game
    seated = {each.text("capital") for each in game.attachments_of("TerritoryAttachment")}
    for power in dict.fromkeys(step.player for step in game.steps):
        if power in game.players and power not in seated and not game.players[power].optional:
            draft.edit.change(game.players[power].element, optional=True)
            draft.account.remarks.append(f"{spoken(power)} have no capital to lose.")


def needs_no_capital(effect: edits.NeedsNoCapital, draft: Draft) -> None:
    for power in draft.names.powers(effect.powers):
        key = draft.edit.ensure("PlayerAttachment", power)
        draft.edit.set_options(key, retainCapitalNumber=0, retainCapitalProduceNumber=0)
    draft.account.native("capital")


def no_plunder(effect: edits.NoPlunder, draft: Draft) -> None:
    for power in draft.names.powers(effect.powers):
        draft.edit.set_options(draft.edit.ensure("PlayerAttachment", power), destroysPUs=True)
    draft.account.native("capital")


def join_alliance(effect: edits.JoinAlliance, draft: Draft) -> None:
    powers, alliances = draft.names.powers(effect.powers), _items(effect.alliance)
    for name in alliances:
        effect.require_name(name)
    for power in powers:
        draft.edit.claim(f"the alliance of {power}", listed(sorted(alliances)) or "none")
        _join(power, alliances, draft)
    draft.account.native("alliance")
    if any(not pair.isdisjoint(powers) for pair in draft.base.starting_relationships):
        draft.account.remarks.append(
            "This game says who is at war apart from the alliances, and that has not changed."
        )


def _join(power: str, alliances: tuple[str, ...], draft: Draft) -> None:
    for element in draft.edit.document.find_all("playerList/alliance"):
        if element.get("player") == power and element.get("alliance") not in alliances:
            draft.edit.remove(element)
    for alliance in alliances:
        if alliance not in draft.game.players[power].alliances:
            draft.edit.add_element("playerList", "alliance", player=power, alliance=alliance)


def starting_relationship(effect: edits.StartingRelationship, draft: Draft) -> None:
    powers, others = draft.names.powers(effect.powers), draft.names.powers(effect.others)
    pairs = {frozenset((a, b)): (a, b) for a in powers for b in others if a != b}.values()
    if not pairs:
        raise effect.error("needs two different powers")
    kind = relationship_type(effect, effect.relationship, draft)
    for first, second in pairs:
        draft.edit.claim(f"the relationship of {listed(sorted((first, second)))}", kind)
        _relate(first, second, kind, effect.since, draft)
    draft.account.native("relationship")


def relationship_type(asker: Declaration, kind: str, draft: Draft) -> str:
    """One of the game's own by name, or one with a stance, which is added if need be."""
    if kind in (known := draft.game.relationship_types):
        return kind
    if kind.lower() not in _STANCES:
        raise asker.origin.error(
            f"this game has no relationship '{kind}'", suggestion(kind, [*_STANCES, *known])
        )
    return _best_type(kind.lower(), draft.game) or _new_type(kind.lower(), draft)


def _relate(first: str, second: str, kind: str, since: int, draft: Draft) -> None:
    for element in draft.edit.document.find_all(f"{_RELATIONSHIPS}/relationship")[::-1]:
        if {element.get("player1"), element.get("player2")} == {first, second}:
            draft.edit.change(element, type=kind, roundValue=since)
            return
    draft.edit.add_element(
        _RELATIONSHIPS, "relationship", type=kind, player1=first, player2=second, roundValue=since
    )


def _best_type(stance: str, game: Game) -> str | None:
    """Of the types with that stance: the one called so, else the one that most pairs have."""
    used = list(game.starting_relationships.values())
    types = game.attachments_of("RelationshipTypeAttachment")
    fitting = [each.target for each in types if each.text("archeType").lower() == stance]
    return max(fitting, key=lambda n: (n.lower().startswith(stance), used.count(n)), default=None)


def _new_type(stance: str, draft: Draft) -> str:
    name = stance.title()
    while name in draft.game.relationship_types:
        name += "_"
    draft.edit.add_element("relationshipTypes", "relationshipType", name=name)
    draft.edit.add_options(draft.edit.ensure("RelationshipTypeAttachment", name), archeType=stance)
    return name


def _items(names: object) -> tuple[str, ...]:
    return names if isinstance(names, tuple) else (str(names),)
