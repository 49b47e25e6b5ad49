"""What the tooltip of each unit that the rules touch says.

TripleA writes a tooltip from the unit's options and its owner's technology, and a map may add to
it. That text is replaced only where it would show the internal name of a support or a marker.
A rule's bonus is told in its clause's words, since its supports often come in pairs that cancel.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from houserules.game import Attachment, Engine, Game
from houserules.model.report import ClauseReport, Compilation, Status
from houserules.notes.abilities import AbilityWords
from houserules.notes.outline import EXACT
from houserules.notes.units import unit_titles

_SUPPORT = "UnitSupportAttachment"
_LISTS_IN_TOOLTIP = ("canNotTarget", "canNotBeTargetedBy", "givesMovement", "requiresUnitsToMove")


class TipLine(NamedTuple):
    text: str
    exact: bool


class Tip(NamedTuple):
    facts: list[str]
    """What stands in for TripleA's own text. Empty where that is kept."""
    rules: list[TipLine]


def unit_tips(compilation: Compilation) -> dict[str, Tip]:
    return dict(_Tips(compilation))


class _Tips:
    def __init__(self, compilation: Compilation) -> None:
        self._compilation = compilation
        self._game, self._base = compilation.game, compilation.base
        self._new = {unit.name: unit for unit in compilation.units}
        self._markers = {unit.name for unit in compilation.units if unit.domain == "marker"}
        self._titles = {u: t for u, t in unit_titles(compilation).items() if u not in self._markers}
        self._given: dict[str, list[Attachment]] = defaultdict(list)
        for support in self._game.attachments_of(_SUPPORT):
            self._given[support.target].append(support)
        # With one support in the whole game, TripleA leaves its name out.
        self._names_appear = _support_count(self._base) < 2 <= _support_count(self._game)

    def __iter__(self) -> Iterator[tuple[str, Tip]]:
        rules = self._rules()
        for name in self._game.units:
            if name in self._markers:
                meaning = self._new[name].description or f"See {self._new[name].clause}."
                yield name, Tip(["A marker of the house rules", meaning], rules[name])
            elif unit := self._game.unit(name):
                facts = self._facts(unit) if self._is_replaced(unit, bool(rules[name])) else []
                if facts or rules[name]:
                    yield name, Tip(facts, rules[name])

    def _rules(self) -> dict[str, list[TipLine]]:
        """A unit's bonuses and, for a new one, what else its own rule set says of it."""
        clauses = [c for c in self._compilation.clauses if c.status is not Status.NOT_APPLICABLE]
        by_id = {clause.id: clause for clause in clauses}
        homes = {
            unit.name: by_id[unit.clause]
            for unit in self._new.values()
            if unit.clause in by_id and unit.name not in self._markers
        }
        rules: dict[str, list[TipLine]] = defaultdict(list)
        for clause in clauses:
            named = {
                name
                for name, home in homes.items()
                if home.ruleset == clause.ruleset and home is not clause
                if _mentions(clause, self._titles[name])
            }
            for name in named | self._strengthened(clause):
                rules[name].append(_rule(clause))
        # The clause that adds a unit mostly repeats its values.
        for name, home in homes.items():
            rules[name] = rules[name] or [_rule(home)]
        return rules

    def _strengthened(self, clause: ClauseReport) -> set[str]:
        """The units that give or take its supports, but for those that only the encoding needs."""
        added = filter(None, map(self._game.attachments.get, clause.attachments))
        supports = [each for each in added if each.kind == _SUPPORT]
        takers = {name for support in supports for name in support.names("unitType")}
        net: Counter[str] = Counter()
        for support in supports:
            net[support.target] += support.number("bonus")
        # A support can also be there to displace the base's support of the same type.
        types = {support.text("bonusType") for support in supports}
        displaced = {
            support.target
            for support in self._base.attachments_of(_SUPPORT)
            if support.text("bonusType") in types
        }
        named = {u for u in (*takers, *displaced, *net) if _mentions(clause, *self._names(u))}
        givers = {giver for giver, bonus in net.items() if bonus or giver in self._markers}
        return givers | named | (set() if named - net.keys() else takers - self._markers)

    def _names(self, unit: str) -> list[str]:
        roles = (role for role, units in self._compilation.roles.items() if unit in units)
        return [self._titles.get(unit, unit), *(role.replace("-", " ") for role in roles)]

    def _is_replaced(self, unit: Attachment, has_rules: bool) -> bool:
        given = self._given[unit.target]
        listed = {name for option in _LISTS_IN_TOOLTIP for name in unit.names(option)}
        changed = any(self._new.keys() & set(support.names("unitType")) for support in given)
        if (given or unit.flag("artillery")) and (has_rules or changed or self._names_appear):
            return True
        # 1.9 cannot add to its own text.
        old = self._compilation.target.engine is Engine.V1_9
        return bool(listed & self._markers) or (has_rules and old)

    def _facts(self, unit: Attachment) -> list[str]:
        words = AbilityWords(self._game, self._titles)
        supports = [s for s in self._given[unit.target] if s.key in self._base.attachments]
        lines = (*words.options(unit), *words.supports(unit, supports), *words.technologies(unit))
        return [words.values(unit), *dict.fromkeys(lines)]


def _rule(clause: ClauseReport) -> TipLine:
    return TipLine(clause.text, clause.status in EXACT and not clause.by_hand)


def _mentions(clause: ClauseReport, *names: str) -> bool:
    pattern = "|".join(map(re.escape, names))
    return bool(re.search(rf"\b({pattern})s?\b", clause.text, re.IGNORECASE))


def _support_count(game: Game) -> int:
    old_style = sum(unit.flag("artillery") for unit in game.attachments_of("UnitAttachment"))
    return len(game.attachments_of(_SUPPORT)) + old_style
