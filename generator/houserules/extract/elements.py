"""Raw edits for whatever still differs outside the attachments."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import deepcopy
from difflib import SequenceMatcher
from functools import partial
from typing import Any, NamedTuple

from lxml import etree

from houserules import rules
from houserules.compile.edits.elements import SECTION_OF
from houserules.diff.options import scalar
from houserules.extract.findings import Rewriting, Topic, grouped
from houserules.extract.powers import relationships_of
from houserules.extract.setup import changed_settings, stacks_of
from houserules.extract.turns import title_of
from houserules.extract.units import charts_of
from houserules.game import Game, Step
from houserules.game.attachments import to_number
from houserules.game.document import Element, tag_of
from houserules.game.parts import Frontier, SaleRule
from houserules.rules import Effect
from houserules.wording import spoken


class ElementKind(NamedTuple):
    noun: str
    """For one of them. `{}` stands for its name."""
    tag: str
    key: str
    """The attribute that tells one from another."""
    read: Callable[[Game], Mapping[Any, object]]
    """What the engine makes of them, by key."""

    def elements(self, game: Game) -> list[Element]:
        return game.document.find_all(f"{SECTION_OF[self.tag]}/{self.tag}")


def _names(names: Mapping[str, object]) -> dict[str, object]:
    return dict.fromkeys(names, True)


def _rules(found: Mapping[str, SaleRule]) -> dict[str, object]:
    return {name: (rule.costs, rule.results) for name, rule in found.items()}


def _players(game: Game) -> dict[str, object]:
    def switches(element: Element) -> list[bool]:
        return [
            scalar(element.get(n, "")) == "true" for n in ("optional", "canBeDisabled", "isHidden")
        ]

    return {
        name: (switches(player.element), player.element.get("defaultType") or "Human")
        for name, player in game.players.items()
    }


def _resources(game: Game) -> dict[str, object]:
    shown = {n: {*e.get("isDisplayedFor", "").split(":")} - {""} for n, e in game.resources.items()}
    return {name: viewers or {*game.players} for name, viewers in shown.items()}


def _stacks(game: Game, *, in_hand: bool) -> dict[str, object]:
    stacks = (
        ((owner if in_hand else place) or "", (owner, pieces))
        for (owner, place), pieces in stacks_of(game).items()
        if (place is None) == in_hand
    )
    return {name: dict(found) for name, found in grouped(stacks).items()}


def _money(game: Game) -> dict[str, object]:
    sums = ((p, (resource, n)) for (p, resource), n in game.starting_resources.items() if n)
    return {power: dict(found) for power, found in grouped(sums).items()}


def _borders(game: Game) -> dict[frozenset[str], object]:
    return {frozenset((a, b)): True for a, others in game.neighbours.items() for b in others}


def _alliances(game: Game) -> dict[str, object]:
    return {name: {*each.alliances} for name, each in game.players.items() if each.alliances}


def _waters(game: Game) -> dict[str, object]:
    return {name: each.water for name, each in game.territories.items()}


def _delegates(game: Game) -> dict[str, object]:
    return {n: (d.kind, d.element.get("display") or n) for n, d in game.delegates.items()}


def _lists(frontiers: Mapping[str, Frontier]) -> dict[str, object]:
    return {name: each.rules for name, each in frontiers.items()}


_NAMED = (
    ElementKind("unit {}", "unit", "name", lambda game: _names(game.units)),
    ElementKind("resource {}", "resource", "name", _resources),
    ElementKind(
        "relationship {}", "relationshipType", "name", lambda g: _names(g.relationship_types)
    ),
    ElementKind("terrain {}", "territoryEffect", "name", lambda g: _names(g.territory_effects)),
)
"""What other effects may name, and so must be there first."""
_FAMILIES = (
    *_NAMED,
    ElementKind("power {}", "player", "name", _players),
    ElementKind("alliance of {}", "alliance", "player", _alliances),
    ElementKind("space {}", "territory", "name", _waters),
    ElementKind("owner of {}", "territoryOwner", "territory", lambda game: game.owners),
    ElementKind("phase {}", "delegate", "name", _delegates),
    ElementKind("purchase {}", "productionRule", "name", lambda g: _rules(g.production_rules)),
    ElementKind("repair {}", "repairRule", "name", lambda g: _rules(g.repair_rules)),
    ElementKind("purchase list {}", "productionFrontier", "name", lambda g: _lists(g.frontiers)),
    ElementKind("repair list {}", "repairFrontier", "name", lambda g: _lists(g.repair_frontiers)),
    ElementKind("purchase list of {}", "playerProduction", "player", lambda g: g.player_frontiers),
    ElementKind("repair list of {}", "playerRepair", "player", lambda g: g.player_repair_frontiers),
    ElementKind("set-up in {}", "unitPlacement", "territory", partial(_stacks, in_hand=False)),
    ElementKind("reserve of {}", "heldUnits", "player", partial(_stacks, in_hand=True)),
    ElementKind("starting sum of {}", "resourceGiven", "player", _money),
)
_PAIRS = (
    ElementKind("border of {}", "connection", "t", _borders),
    ElementKind("relationship of {}", "relationship", "player", relationships_of),
)
_NUMBERS = (
    ("number of sides on a die", "diceSides", "value", 6),
    ("number of the first round", "gamePlay/offset", "round", 0),
)
_CHARTS = ElementKind("research chart of {}", "playerTech", "player", charts_of)


def new_names(now: Game, want: Game) -> Iterator[Rewriting]:
    for family in _NAMED:
        yield from (
            f for f in _edits(family, now, want) if isinstance(f.effects[0], rules.AddElement)
        )


def raw_elements(now: Game, want: Game, but: Collection[str]) -> Iterator[Rewriting]:
    for family in _FAMILIES:
        yield from _edits(family, now, want)
    if want.document.find("technology") is not None:
        yield from _technologies(now, want)
        yield from _edits(_CHARTS, now, want)
    elif now.document.find("technology") is not None:
        removal = rules.RemoveElement("<technology/>")
        yield Rewriting(Topic.TECHNOLOGY, "The technologies are the standard ones.", [removal])
    yield from _steps(now, want)
    for family in _PAIRS:
        yield from _pair_edits(family, now, want)
    for name in [name for name in changed_settings(now, want) if name not in but]:
        old, new = (
            [game.properties[name].element] if name in game.properties else []
            for game in (now, want)
        )
        yield _finding("option {}", name, _replacing(old, new, "name"))
    for noun, path, key, usual in _NUMBERS:
        old, new = (game.document.find_all(path) for game in (now, want))
        if len({to_number(e[-1].get(key), usual) if e else usual for e in (old, new)}) > 1:
            yield _finding(noun, "", _replacing(old, new, key))


def _technologies(now: Game, want: Game) -> Iterator[Rewriting]:
    """Their order counts: it is the research chart of a power that has none of its own."""
    before, after = (
        [(n, e.get("tech") or "") for n, e in g.technologies.items()] for g in (now, want)
    )
    if before != after or now.document.find("technology") is None:
        old, new = (game.document.find("technology/technologies") for game in (now, want))
        effects: list[Effect] = [rules.RemoveElement("<technologies/>")]
        if new is not None:
            entries = "".join(_xml(each) for each in new if tag_of(each))
            effects = [rules.AddElement(entries or "<technology/>")]
            effects = effects if old is None else _changing(old, new, "<technologies/>")
        yield Rewriting(
            Topic.DEFINITIONS, "The list of technologies differs.", effects, part="list"
        )


def _edits(family: ElementKind, now: Game, want: Game) -> Iterator[Rewriting]:
    before, after = family.read(now), family.read(want)
    changed = [name for name in {**after, **before} if before.get(name) != after.get(name)]
    if not changed:
        return
    old, new = (
        grouped((each.get(family.key, ""), each) for each in family.elements(game))
        for game in (now, want)
    )
    for name in changed:
        if effects := _replacing(old.get(name, []), new.get(name, []), family.key):
            yield _finding(family.noun, name, effects)


def _finding(noun: str, name: str, effects: list[Effect]) -> Rewriting:
    kinds = {type(effect) for effect in effects}
    state = "new" if kinds == {rules.AddElement} else "changed"
    state = "gone" if kinds == {rules.RemoveElement} else state
    sentence = f"The {noun.format(spoken(name))} is {state}."
    several = re.sub("( of| in)? {}", "s", noun)
    return Rewriting(Topic.DEFINITIONS, sentence, effects, spoken(name), f"{several} are {state}")


def _replacing(old: Sequence[Element], new: Sequence[Element], key: str) -> list[Effect]:
    xml = "".join(map(_xml, new))
    if not old:
        return [rules.AddElement(xml)] if new else []
    match = _match(old[0], key)
    if len(old) == 1 == len(new):
        return _changing(old[0], new[0], match)
    return [rules.RemoveElement(match), *([rules.AddElement(xml)] if new else [])]


def _changing(old: Element, new: Element, match: str) -> list[Effect]:
    inner_old, inner_new = ([_xml(e) for e in each if tag_of(e)] for each in (old, new))
    if inner_old == inner_new and (old.text or "").strip() == (new.text or "").strip():
        names = dict.fromkeys([*new.keys(), *old.keys()])
        return [
            rules.ChangeElement(match, {n: new.get(n) for n in names if new.get(n) != old.get(n)})
        ]
    is_list = tag_of(old).endswith(("frontier", "technologies")) and len({*inner_old}) == len(
        inner_old
    )
    kept = [entry for entry in inner_old if entry in inner_new]
    if is_list and kept and kept == [entry for entry in inner_new if entry in inner_old]:
        effects: list[Effect] = [
            rules.RemoveElement(entry, inside=match) for entry in inner_old if entry not in kept
        ]
        for at, xml in _runs(inner_new, kept):
            where = {"after": inner_new[at - 1]} if at else {"before": kept[0]}
            effects.append(rules.AddElement(xml, inside=match, **where))
        return effects
    return [rules.ChangeElement(match, _xml(new))]


def _runs(entries: Sequence[str], kept: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each row of new entries, and where it starts."""
    for edit, _, _, start, end in SequenceMatcher(None, kept, entries, False).get_opcodes():
        if edit != "equal":
            yield start, "".join(entries[start:end])


def _steps(now: Game, want: Game) -> Iterator[Rewriting]:
    def read(step: Step, game: Game) -> tuple[object, ...]:
        settings = {n: scalar(v) for n, v in step.properties.items()}
        if settings.get("skipPosting") == "false":
            del settings["skipPosting"]
        shown = title_of(step, game), step.max_run_count, *sorted(settings.items())
        return step.name, step.player, step.delegate, *shown

    before, after = ([read(step, game) for step in game.steps] for game in (now, want))
    if before == after:
        return
    effects: list[Effect] = []
    opcodes = SequenceMatcher(None, before, after, False).get_opcodes()
    is_unique = all(len({step.name for step in g.steps}) == len(g.steps) for g in (now, want))
    if is_unique and opcodes[0][0] == "equal":
        changes = [opcode[1:] for opcode in opcodes if opcode[0] != "equal"]
        for start, end, _, _ in changes:
            effects += [
                rules.RemoveElement(_match(s.element, "name")) for s in now.steps[start:end]
            ]
        for _, _, start, end in changes:
            if xml := "".join(_xml(step.element) for step in want.steps[start:end]):
                effects.append(
                    rules.AddElement(xml, after=_match(want.steps[start - 1].element, "name"))
                )
    else:
        xml = "".join(_xml(step.element) for step in want.steps)
        effects.append(rules.ChangeElement("<sequence/>", f"<sequence>{xml}</sequence>"))
    yield Rewriting(Topic.DEFINITIONS, "The sequence of play differs.", effects, part="steps")


def _pair_edits(family: ElementKind, now: Game, want: Game) -> Iterator[Rewriting]:
    """For elements that are known by two names, either way round."""
    before, after = family.read(now), family.read(want)
    changed = [pair for pair in {**after, **before} if before.get(pair) != after.get(pair)]
    if not changed:
        return
    keys = f"{family.key}1", f"{family.key}2"
    old, new = (
        grouped(
            (frozenset(each.get(key, "") for key in keys), each) for each in family.elements(game)
        )
        for game in (now, want)
    )
    for pair in changed:
        matches = dict.fromkeys(_match(each, *keys) for each in old.get(pair, ()))
        effects: list[Effect] = [*map(rules.RemoveElement, matches)]
        effects += [rules.AddElement(_xml(each)) for each in new.get(pair, [])[-1:]]
        yield _finding(family.noun, " with ".join(sorted(pair)), effects)


def _match(element: Element, *keys: str) -> str:
    return _xml(etree.Element(element.tag, {key: element.get(key, "") for key in keys}))


def _xml(element: Element) -> str:
    """On one line, without comments."""
    copy = deepcopy(element)
    etree.strip_tags(copy, etree.Comment, etree.ProcessingInstruction)
    for each in copy.iter():
        each.text, each.tail = each.text if (each.text or "").strip() else None, None
    return etree.tostring(copy, encoding="unicode")
