"""Units, their prices, and technology."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from houserules import rules
from houserules.compile.edits.sales import PRICE_LISTS, rules_for
from houserules.errors import HouseRulesError
from houserules.extract.findings import Rewriting, Topic, few, grouped, one_or_all, said
from houserules.game import MONEY, Attachment, AttachmentKey, Game, vocabulary
from houserules.game.document import children
from houserules.meaning.words.speaker import spaced
from houserules.rules.clause import flattened
from houserules.rules.edits.units import ABILITIES
from houserules.wording import counted, listed, spoken

_VALUES = {
    "attack": "attack",
    "defense": "defense",
    "movement": "movement",
    "hit_points": "hitPoints",
}
_DOINGS = {
    "blitz": "blitz",
    "bombards": "bombard",
    "bombs": "make bombing raids",
    "detects_submarines": "detect submarines",
    "supports": "support as artillery does",
    "is_supported": "be supported by artillery",
    "air_battles": "fight air battles",
    "escorts": "escort",
    "intercepts": "intercept",
    "scrambles": "scramble",
    "rides_along": "ride along with tanks",
}
_TWO_HITS = "Two hit battleship"
_MEASURES = {"size": "cargo size", "hold": "cargo room", "deck": "deck room"}


def new_units(now: Game, want: Game, *, priced: bool) -> Iterator[Rewriting]:
    """`priced` also sells them, and lists in the purchase panel those that the base does not."""
    for name in want.units:
        if name not in now.units and (options := want.unit(name)):
            with suppress(HouseRulesError):  # Then it is left to the raw edits.
                yield _new_unit(options, _sale(name, now, want) if priced else {})
    if priced:
        yield from _places_in_the_panel(now, want)


def _new_unit(options: Attachment, sale: dict[str, Any]) -> Rewriting:
    kinds = {"isSea": rules.SeaUnit, "isAir": rules.AirUnit, "isConstruction": rules.Structure}
    kind: Any = next((each for flag, each in kinds.items() if options.flag(flag)), rules.LandUnit)
    values = {word: options.number(option) for word, option in _VALUES.items()}
    given = {word: value for word, value in values.items() if value != getattr(kind, word)}
    cost = {"cost": sale.pop("cost")} if sale else {}
    effect = rules.AddUnit(kind(options.target, **cost, **given), **sale, general_rules=False)
    terms = [f"{spoken(word)} {value}" for word, value in (cost | values).items()][:-1]
    sentence = f"The {spaced(options.target)} is a new unit, with {listed(terms)}."
    return Rewriting(Topic.UNITS, sentence, [effect], part=options.target)


def _sale(unit: str, now: Game, want: Game) -> dict[str, Any]:
    rule = want.production_rules.get(f"buy{unit[:1].upper()}{unit[1:]}")
    if rule is None or rule.costs.keys() != {MONEY} or rule.results.keys() != {unit}:
        return {}
    where = _selling(unit, want)
    for model in now.units if where else ():
        if _selling(model, now) == where:
            lot = {} if rule.results[unit] == 1 else {"quantity": rule.results[unit]}
            return {"cost": rule.costs[MONEY], "sold_with": model, **lot}
    return {}


def _selling(unit: str, game: Game) -> set[str]:
    names = {rule.name for rule in rules_for(unit, game)}
    return {each.name for each in game.frontiers.values() if not names.isdisjoint(each.rules)}


def _places_in_the_panel(now: Game, want: Game) -> Iterator[Rewriting]:
    placed = set()
    for frontier in want.frontiers.values():
        sold = [u for name in frontier.rules for u in _results(name, want) if u in want.units]
        for at, unit in enumerate(sold):
            if at and unit not in placed and not _selling(unit, now):
                placed.add(unit)
                if unit in now.units or any(each in now.units for each in sold[at:]):
                    place = f"{spaced(unit)} after {spaced(sold[at - 1])}"
                    effect = rules.PutOnSale(unit, after=sold[at - 1])
                    yield Rewriting(
                        Topic.PANEL, Topic.PANEL.value.format(names=place), [effect], place
                    )


def _results(rule: str, game: Game) -> list[str]:
    return list(game.production_rules[rule].results) if rule in game.production_rules else []


def same_sales(now: Game, want: Game) -> bool:
    """Whether each purchase list has the same things in the same order, at whatever price."""
    old, new = (
        {f.name: [_results(rule, game) for rule in f.rules] for f in game.frontiers.values()}
        for game in (now, want)
    )
    return old == new and now.production_rules.keys() <= want.production_rules.keys()


def prices(now: Game, want: Game, technology: str | None = None) -> Iterator[Rewriting]:
    """The usual ones, or those under a technology. A unit with several is left to the raw edits."""
    suffixes = tuple(PRICE_LISTS.values())

    def price(unit: str, game: Game) -> set[int | None]:
        if technology is None:
            chosen = [r for r in rules_for(unit, game) if not r.name.endswith(suffixes)]
        else:
            lists = [f for f in game.frontiers.values() if f.name.endswith(PRICE_LISTS[technology])]
            chosen = [r for r in rules_for(unit, game) if any(r.name in f.rules for f in lists)]
        return {rule.costs.get(MONEY) for rule in chosen}

    changed = grouped(
        (cost, unit)
        for unit in want.units
        if len(new := price(unit, want)) == 1 and price(unit, now) not in (new, set())
        for cost in new
        if cost is not None and cost >= 0
    )
    name = technology and vocabulary.technologies()[technology].display_name
    more: dict[str, Any] = {"technology": name} if name else {}
    terms = f" with {name}" if name else ""
    for cost, units in changed.items():
        sentence = f"{_the(units, 'costs', 'cost')} {counted(cost, 'IPC')}{terms}."
        effect = rules.SetPrice(one_or_all(units), cost, **more)
        yield Rewriting(
            Topic.PRICES, sentence, [effect], f"{cost} for {few(map(spaced, units))}", terms
        )


def _the(units: Sequence[str], one: str, many: str) -> str:
    return f"The {few(map(spaced, units))} {many if units[1:] else one}"


def prices_with_technology(now: Game, want: Game) -> Iterator[Rewriting]:
    for technology in PRICE_LISTS:
        yield from prices(now, want, technology)


def misprices(finding: Rewriting, now: Game, want: Game) -> bool:
    """Whether it sets the price of a unit that has ended up with a wrong one."""
    wrong = {
        unit
        for name, rule in want.production_rules.items()
        if name in now.production_rules and now.production_rules[name].costs != rule.costs
        for unit in rule.results
    }
    priced = (effect.units for effect in finding.effects if isinstance(effect, rules.SetPrice))
    return not wrong.isdisjoint(flattened([*priced]))


def off_sale(now: Game, want: Game) -> Iterator[Rewriting]:
    if units := [u for u in want.units if _selling(u, now) and not _selling(u, want)]:
        sentence = f"No power can buy {said(units, 'or')}."
        yield Rewriting(
            Topic.PANEL, sentence, [rules.RemoveFromSale(one_or_all(units))], part="off"
        )


def values(now: Game, want: Game) -> Iterator[Rewriting]:
    specs = vocabulary.options()["UnitAttachment"]
    changes = grouped(
        (
            tuple(
                (word, new.flag(option) if specs[option].type == "boolean" else new.number(option))
                for word, option in (_VALUES | ABILITIES).items()
                if new.number(option) != old.number(option)
            ),
            name,
        )
        for name in want.units
        if (old := now.unit(name)) and (new := want.unit(name))
    )
    changes.pop((), None)
    for changed, units in changes.items():
        sentence = _told(units, dict(changed))
        if changed == (("hit_points", 1),) and units == ["battleship"] and want.is_on(_TWO_HITS):
            sentence = f"The battleship has its second hit point from the option {_TWO_HITS}."
        with suppress(HouseRulesError):  # Then it is left to the raw edits.
            effects = [
                effect(one_or_all(units), **own)
                for effect, words in ((rules.ChangeUnit, _VALUES), (rules.Abilities, ABILITIES))
                if (own := dict[str, Any](each for each in changed if each[0] in words))
            ]
            yield Rewriting(Topic.UNITS, sentence, effects, part=" ".join(units))


def _told(units: Sequence[str], changed: dict[str, int]) -> str:
    numbers = [
        counted(value, "hit point")
        if word == "hit_points"
        else f"{_MEASURES.get(word, spoken(word))} {value}"
        for word, value in changed.items()
        if word not in _DOINGS
    ]
    can, cannot = (
        [doing for word, doing in _DOINGS.items() if changed.get(word) is state]
        for state in (True, False)
    )
    parts = [f"{'have' if units[1:] else 'has'} {listed(numbers)}"] if numbers else []
    parts += [f"can {listed(can)}"] if can else []
    parts += [f"cannot {listed(cannot, 'or')}"] if cannot else []
    return f"The {few(map(spaced, units))} {', and '.join(parts)}."


def technology(now: Game, want: Game) -> Iterator[Rewriting]:
    def options(game: Game, power: str) -> Attachment | None:
        return game.attachments.get(AttachmentKey("player", power, "techAttachment"))

    def has(game: Game, power: str, option: str) -> int:
        found = options(game, power)
        return found.number(option) if found else 5 if option == "techCost" else 0

    built_in = vocabulary.technologies()
    gained = grouped(
        (tuple(key for key in built_in if has(want, power, key) > has(now, power, key)), power)
        for power in want.players
    )
    for keys, powers in gained.items():
        if names := [built_in[key].display_name for key in keys]:
            effect = rules.StartingTechnology(one_or_all(powers), one_or_all(names))
            yield Rewriting(
                Topic.TECHNOLOGY, f"The {said(powers)} start with {listed(names)}.", [effect]
            )
    repriced = grouped(
        (cost, power)
        for power in want.players
        if 0 < (cost := has(want, power, "techCost")) != has(now, power, "techCost")
    )
    for cost, powers in repriced.items():
        sentence = f"A research die costs the {said(powers)} {counted(cost, 'IPC')}."
        yield Rewriting(
            Topic.TECHNOLOGY, sentence, [rules.ResearchPrice(cost, powers=one_or_all(powers))]
        )


def research(now: Game, want: Game) -> Iterator[Rewriting]:
    old, new = charts_of(now), charts_of(want)
    if any(charts.keys() != old.get(power, {}).keys() for power, charts in new.items()):
        return
    for effect, has, lacks, words in (
        (rules.RemoveTechnology, old, new, "cannot"),
        (rules.AddTechnology, new, old, "can"),
    ):
        changed = grouped(
            ((key, chart if words == "can" else ""), power)
            for power, charts in has.items()
            for chart, keys in charts.items()
            for key in keys
            if power in lacks and key not in {k for each in lacks[power].values() for k in each}
        )
        for (key, chart), powers in changed.items():
            more: dict[str, Any] = {"chart": chart} if len(new[powers[0]]) > 1 and chart else {}
            if len(powers) < len(new):
                more["powers"] = one_or_all(powers)
            who = f"The {said(powers)}" if "powers" in more else "Powers"
            yield Rewriting(
                Topic.TECHNOLOGY, f"{who} {words} research {spoken(key)}.", [effect(key, **more)]
            )


def charts_of(game: Game) -> dict[str, dict[str, list[str]]]:
    """By power and chart. Empty where the game leaves the standard ones in force."""
    charts: dict[str, dict[str, list[str]]] = {}
    for element in game.document.find_all("technology/playerTech"):
        for chart in children(element, "category"):
            names = (entry.get("name", "") for entry in children(chart, "tech"))
            own = charts.setdefault(element.get("player", ""), {})
            own.setdefault(chart.get("name", ""), []).extend(game.advances.get(n, n) for n in names)
    return charts
