"""What each power can buy and repair, and for how much, whichever lists and rules say so."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from houserules.diff.change import ADDED, CHANGED, REMOVED
from houserules.diff.compare import Changed, Difference
from houserules.diff.facts import SubjectKind
from houserules.diff.release.entry import LoneBullet
from houserules.diff.sequences import moves
from houserules.game import Game
from houserules.game.parts import Frontier, SaleRule
from houserules.meaning.words.phrase import Blank, Noun, Phrase, chain, phrase, slot, text
from houserules.meaning.words.speaker import amount, spaced

_Offers = dict[str, tuple[str, ...]]
"""The prices of each thing, in the order of the list."""


class _PriceLists(NamedTuple):
    rules: Mapping[str, SaleRule]
    lists: Mapping[str, Frontier]
    assigned: Mapping[str, str]
    """Each power's list at the start."""
    powers: Collection[str]

    def offers(self, names: Sequence[str]) -> _Offers:
        offers: _Offers = {}
        for rule in (self.rules.get(name) for name in names):
            if rule:
                goods = _goods(rule)
                offers[goods] = tuple(sorted({*offers.get(goods, ()), _price(rule)}))
        return offers

    def of_list(self, name: str) -> _Offers:
        return self.offers(self.lists[name].rules if name in self.lists else ())


def tell(differences: Sequence[Difference], old: Game, new: Game) -> Iterator[LoneBullet]:
    for kinds, markets in (
        ((SubjectKind.PURCHASE, SubjectKind.PURCHASE_LIST), (_purchases(old), _purchases(new))),
        ((SubjectKind.REPAIR, SubjectKind.REPAIR_LIST), (_repairs(old), _repairs(new))),
    ):
        own = [
            each for each in differences if each.subject.kind in kinds or _assigns(each, kinds[1])
        ]
        if own:
            yield from _market_changes(own, kinds[0], *markets)


def _market_changes(
    own: list[Difference], kind: SubjectKind, old: _PriceLists, new: _PriceLists
) -> Iterator[LoneBullet]:
    by_goods: dict[str, list[Difference]] = {}
    for each in own:
        rule = new.rules.get(each.subject.name) or old.rules.get(each.subject.name)
        by_goods.setdefault(_goods(rule) if rule and each.subject.kind is kind else "", []).append(
            each
        )
    said: dict[tuple[str, Phrase, str], list[tuple[str, str]]] = {}
    offered: dict[str, set[tuple[str, str]]] = {}
    wholes = []
    for buyer, before, after in _buyers(old, new):
        if whole := _as_a_whole(kind, buyer, before, after, old, new):
            wholes.append(LoneBullet(ADDED if after else REMOVED, whole, "", ()))
            continue
        for goods in before.keys() & after.keys():
            offered.setdefault(goods, set()).add(buyer)
        for change in _offer_changes(kind, before, after):
            said.setdefault(change, []).append(buyer)
    rest = by_goods.get("", [])
    for (action, what, goods), buyers in said.items():
        everyone = action == CHANGED and set(buyers) == offered.get(goods)
        line = what if everyone else chain(what, _for_whom(buyers, new.assigned))
        yield LoneBullet(action, line, "price", by_goods.pop(goods, []) + rest, spaced(goods))
        rest = []
    left = [each for goods, some in by_goods.items() for each in some if goods or not said]
    yield from (remark._replace(differences=left) for remark in wholes)
    if left and not wholes:
        line = phrase(f"{kind} prices or lists are renamed or rearranged, and cost what they did")
        yield LoneBullet(CHANGED, line, "", left)


def _as_a_whole(
    kind: SubjectKind,
    buyer: tuple[str, str],
    before: _Offers,
    after: _Offers,
    old: _PriceLists,
    new: _PriceLists,
) -> Phrase | None:
    """For a list that is gone, and for a newcomer whose list is like that of another power."""
    sort, name = buyer
    if sort == "list" and before and name not in new.lists:
        gone = slot(Noun.TEXT, f"“{spaced(name)}”", open=True)
        return phrase(f"the {kind} [list|lists] {{!}} [is|are] gone", gone)
    if sort != "power" or before or not after:
        return None
    for power, own in new.assigned.items():
        if power in old.assigned and power != name and new.of_list(own) == after:
            verb = "[buys|buy]" if kind is SubjectKind.PURCHASE else "[repairs|repair]"
            who = slot(Noun.POWER, name, open=True)
            return phrase(f"{{!}} {verb} at the prices of {{}}", who, slot(Noun.POWER, power))
    return None


def _buyers(
    old: _PriceLists, new: _PriceLists
) -> Iterator[tuple[tuple[str, str], _Offers, _Offers]]:
    """Each power, each list that only a trigger can give, and what only a trigger can offer."""
    for power in {**old.assigned, **new.assigned}:
        if power in new.assigned or power in new.powers:
            yield (
                ("power", power),
                old.of_list(old.assigned.get(power, "")),
                new.of_list(new.assigned.get(power, "")),
            )
    in_use = [set(market.assigned.values()) for market in (old, new)]
    for name in {**old.lists, **new.lists}:
        if any(
            name in m.lists and name not in used for m, used in zip((old, new), in_use, strict=True)
        ):
            yield ("list", name), old.of_list(name), new.of_list(name)
    listed = {
        name for market in (old, new) for each in market.lists.values() for name in each.rules
    }
    unlisted = [name for name in {**old.rules, **new.rules} if name not in listed]
    yield ("event", ""), old.offers(unlisted), new.offers(unlisted)


def _offer_changes(
    kind: SubjectKind, old: _Offers, new: _Offers
) -> Iterator[tuple[str, Phrase, str]]:
    verb = "bought" if kind is SubjectKind.PURCHASE else "repaired"
    if old and not new:
        yield REMOVED, phrase(f"nothing can be {verb} any more"), ""
        return
    for goods in new | old:
        what, price = slot(Noun.UNIT, goods, open=True), slot(Noun.TEXT, new.get(goods, ()), "or")
        if goods not in old:
            priced = slot(Noun.TEXT, f"{spaced(goods)} ({' or '.join(price.items)})", open=True)
            yield ADDED, phrase(f"{{}} can now be {verb}", priced), goods
        elif goods not in new:
            yield REMOVED, phrase(f"{{}} can no longer be {verb}", what), goods
        elif old[goods] != new[goods]:
            purpose = "" if kind is SubjectKind.PURCHASE else " to repair"
            yield (
                CHANGED,
                phrase(f"{{!}} [costs|cost] {{}}{purpose}", what, price._replace(was=old[goods])),
                goods,
            )
    if any(moves(list(old), list(new))):
        yield CHANGED, phrase(f"the {kind} list is in another order"), ""


def _for_whom(buyers: list[tuple[str, str]], assigned: Mapping[str, str]) -> Phrase:
    powers, lists = ([name for kind, name in buyers if kind == k] for k in ("power", "list"))
    parts: list[tuple[str, Blank]] = []
    if powers:
        others = sorted(assigned.keys() - set(powers))
        if len(others) + 2 >= len(powers):
            parts.append(("for {}", slot(Noun.POWER, sorted(powers))))
        else:
            parts.append(
                ("for every power but {}", slot(Noun.POWER, others))
                if others
                else ("for {}", text("every power"))
            )
    if lists:
        parts.append(("on the list {}", slot(Noun.TEXT, (f"“{spaced(name)}”" for name in lists))))
    if ("event", "") in buyers:
        parts.append(("{}", text("off the purchase lists")))
    return phrase(", " + ", and ".join(words for words, _ in parts), *(each for _, each in parts))


def _assigns(difference: Difference, kind: SubjectKind) -> bool:
    return isinstance(difference, Changed) and difference.field.name == kind


def _purchases(game: Game) -> _PriceLists:
    return _PriceLists(game.production_rules, game.frontiers, game.player_frontiers, game.players)


def _repairs(game: Game) -> _PriceLists:
    return _PriceLists(
        game.repair_rules, game.repair_frontiers, game.player_repair_frontiers, game.players
    )


def _goods(rule: SaleRule) -> str:
    parts = (name if n == 1 else f"{n} {name}" for name, n in sorted(rule.results.items()))
    return " with ".join(parts) or "nothing"


def _price(rule: SaleRule) -> str:
    costs = sorted(rule.costs.items())
    return " + ".join(amount(n, resource) for resource, n in costs if n) or "nothing"
