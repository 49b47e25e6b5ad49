"""Effects in words."""

from collections.abc import Iterable, Iterator

from houserules.game import Game
from houserules.meaning import effects as do
from houserules.meaning.conditions import ALWAYS, Names, Unknown, names
from houserules.meaning.words import glossary
from houserules.meaning.words.conditions import STANDINGS, clauses
from houserules.meaning.words.phrase import (
    Blank,
    Noun,
    Phrase,
    chain,
    closed,
    joined,
    merged,
    name,
    number,
    phrase,
    slot,
    text,
)
from houserules.meaning.words.speaker import spaced, title
from houserules.meaning.words.texts import Texts

AS_GOOD_AS_UNLIMITED = 99

_LONGEST_QUOTE = 120
_SUBJECTS = {
    "UnitAttachment": Noun.UNIT,
    "TerritoryAttachment": Noun.PLACE,
    "CanalAttachment": Noun.PLACE,
    "TerritoryEffectAttachment": Noun.NAME,
    "RelationshipTypeAttachment": Noun.NAME,
}
_ANY = {Noun.PLACE: "any territory", Noun.UNIT: "any unit", Noun.POWER: "any power"}
_DICE = {
    "strength": "strength",
    "roll": "dice",
    "AAstrength": "anti-aircraft strength",
    "AAroll": "anti-aircraft dice",
}


def quote(words: str) -> Blank:
    if len(words) > _LONGEST_QUOTE:
        words = words[:_LONGEST_QUOTE].rpartition(" ")[0] + " …"
    return text(words)


def odds(chance: do.Chance) -> Phrase:
    said = phrase("with a chance of {} in {}", number(chance.hits), number(chance.sides))
    drifts = (
        ("more after each failure", chance.gain_on_failure),
        ("less after each success", chance.loss_on_success),
    )
    return chain(said, *(phrase(f" ({{}} {words})", number(n)) for words, n in drifts if n))


def how_often(uses: int) -> Phrase:
    return phrase("once") if uses == 1 else phrase("up to {} times", number(uses))


class EffectWords:
    def __init__(self, game: Game, texts: Texts) -> None:
        self._game, self._texts = game, texts

    def told(self, effects: Iterable[do.Effect]) -> list[Phrase]:
        rest = _without_clearing(do.summed(effects))
        phrases = [*_restrictions(rest), *map(self._phrase, rest)]
        return merged(sorted(phrases, key=lambda each: each.template))

    def fine_print(self, effects: Iterable[do.Effect]) -> Iterator[Phrase]:
        for effect in effects:
            if isinstance(effect, do.ChangeOwner):
                yield phrase(f"it {'counts' if effect.captured else 'does not count'} as a capture")
            elif isinstance(effect, do.Support):
                kind = (
                    name(effect.bonus_type),
                    number(effect.stacks if effect.stacks > 0 else "any"),
                )
                yield phrase("it is a bonus of the kind “{}”, of which a unit can have {}", *kind)
                if effect.doubled_by_technology:
                    yield phrase("Improved Artillery Support doubles the units helped")

    def _phrase(self, effect: do.Effect) -> Phrase:
        match effect:
            case do.Pay(powers, resource, amount):
                verb = "[collects|collect]" if amount >= 0 else "[loses|lose]"
                return phrase(f"{{!}} {verb} {{}}", _powers(powers), _force(abs(amount), resource))
            case do.Put(powers, place, unit, amount):
                template = "{!} [gets|get] {} in {}"
                return phrase(
                    template, _powers(powers), _force(amount, unit), _place(place, "each")
                )
            case do.Take(powers, place, unit, amount):
                unit = "units" if unit == do.EVERY else unit
                if amount >= AS_GOOD_AS_UNLIMITED:
                    units = slot(Noun.UNIT, unit, open=True)
                    return phrase(
                        "{!} [loses|lose] all {} in {}", _powers(powers), units, _place(place)
                    )
                template = "{!} [loses|lose] {} in {}"
                return phrase(
                    template, _powers(powers), _force(amount, unit), _place(place, "each")
                )
            case do.Give(powers, unit, amount):
                return phrase("{!} [gets|get] {} to place", _powers(powers), _force(amount, unit))
            case do.Defect(old, new, place, unit, amount):
                sides = slot(Noun.POWER, old), slot(Noun.POWER, new)
                template = "up to {} in {} switch from {} to {}"
                return phrase(template, _force(amount, unit), _place(place, "each"), *sides)
            case do.ChangeOwner(place, old, new, _):
                giver = (
                    ""
                    if old.lower() == do.ANY
                    else phrase(" from {}", slot(Noun.POWER, old, "or", True))
                )
                taker = phrase(" to {}", slot(Noun.POWER, new))
                return chain(phrase("{!} [passes|pass]", _place(place)), giver, taker)
            case do.ChangeRelationship():
                return _relationship(effect)
            case do.Learn(powers, technology):
                return phrase("{!} [gains|gain] {}", _powers(powers), _technology(technology))
            case do.OfferTechnology(powers, _, technology, offered):
                template = f"{{!}} can {_now(offered)} research {{}}"
                return phrase(template, _powers(powers), _technology(technology))
            case do.UsePurchaseList(powers, purchase_list):
                template = "{!} [switches|switch] to the purchase list “{}”"
                return phrase(template, _powers(powers), name(purchase_list))
            case do.OfferPurchase():
                return self._purchase(effect)
            case do.SwitchSupport(powers, support, on):
                bonus = slot(Noun.TEXT, f"“{title(support.name)}”", open=True)
                verb = "[gains|gain]" if on else "[loses|lose]"
                return phrase(f"{{!}} {verb} the bonus {{}}", _powers(powers), bonus)
            case do.SetOption(targets, kind, _, option, value, resets):
                subject = slot(_SUBJECTS.get(kind, Noun.POWER), targets, open=True)
                return chain(phrase("{!} ", subject), _setting(kind, option, value, resets))
            case do.SetFlag(flag, on):
                flags = slot(Noun.TEXT, f"“{title(flag.name)}”", open=True)
                return phrase(f"{{!}} [goes|go] {'on' if on else 'off'}", flags)
            case do.Rewrite(rule, kind, option, value, resets):
                subject = slot(Noun.TEXT, f"“{title(rule.name)}”", open=True)
                if option == "notification" and (message := self._texts.message(value)):
                    return phrase("{!} now [says|say] “{}”", subject, quote(message))
                return chain(phrase("{!} ", subject), _setting(kind, option, value, resets))
            case do.FireTrigger(trigger, times):
                fired = slot(Noun.TEXT, f"“{title(trigger.name)}”", open=True)
                verb = (
                    "[is|are] tried"
                    if effect.needs_condition or effect.rolls
                    else "[happens|happen]"
                )
                again = "" if times == 1 else phrase(" {} times", number(times))
                return chain(phrase(f"{{!}} {verb}", fired), again)
            case do.Then():
                return self._then(effect)
            case do.Tell(powers, message):
                words = quote(self._texts.message(message) or spaced(message))
                return phrase("{!} [is|are] told “{}”", _powers(powers), words)
            case do.Win(winners, message):
                words = quote(self._texts.message(message) or spaced(message))
                return phrase("{!} [wins|win] (“{}”)", slot(Noun.POWER, winners), words)
            case do.Support():
                return _support(effect)
            case Unknown(option, value):
                return phrase("“{}” is {}", text(spaced(option)), text(spaced(value)))

    def _then(self, then: do.Then) -> Phrase:
        limits = (
            [how_often(then.uses)]
            if then.uses is not None and then.uses < AS_GOOD_AS_UNLIMITED
            else []
        )
        limits += [odds(then.chance)] if then.chance else []
        limits += [phrase("{} times over", number(then.times))] if then.times != 1 else []
        if then.condition != ALWAYS:
            limits.append(chain("if ", joined(clauses(then.condition), ", and ")))
        done = joined(self.told(then.effects) or [phrase("nothing happens")], "; ")
        return closed(chain("(", joined(limits, ", "), ": ", done, ")")) if limits else done

    def _purchase(self, offer: do.OfferPurchase) -> Phrase:
        rule = self._game.production_rules.get(offer.purchase)
        goods = " and ".join(rule.results) if rule else offer.purchase
        price = (
            " and ".join(f"{n} {resource}" for resource, n in rule.costs.items()) if rule else ""
        )
        item = slot(Noun.NAME, f"{goods} ({price})" if price else goods, open=True)
        buyers = [p for p, own in self._game.player_frontiers.items() if own == offer.purchase_list]
        if buyers:
            return phrase(
                f"{{!}} can {_now(offer.offered)} buy {{}}", _powers(tuple(sorted(buyers))), item
            )
        template = f"the purchase list “{{}}” {_now(offer.offered)} offers {{}}"
        return phrase(template, name(offer.purchase_list), item)


def _without_clearing(effects: list[do.Effect]) -> list[do.Effect]:
    """Maps often clear an option just before they set it."""
    settings = [each for each in effects if isinstance(each, do.SetOption)]
    filled = {(target, s.option) for s in settings if s.value for target in s.targets}
    cleared = [
        s for s in settings if not s.value and all((t, s.option) in filled for t in s.targets)
    ]
    return [effect for effect in effects if effect not in cleared] if cleared else effects


def _restrictions(effects: list[do.Effect]) -> list[Phrase]:
    """Takes out each pair of options that says where some powers may move."""
    settings = {(e.targets, e.option): e for e in effects if isinstance(e, do.SetOption)}
    phrases = []
    for (powers, option), how in settings.items():
        where = settings.get((powers, glossary.RESTRICTED_PLACES))
        if option == glossary.RESTRICTION and where:
            effects.remove(how)
            effects.remove(where)
            said = glossary.restriction(how.value, names(filter(None, where.value.split(":"))))
            phrases.append(chain(phrase("{!} ", _powers(powers)), said))
    return phrases


def _setting(kind: str, option: str, value: str, resets: bool) -> Phrase:
    if glossary.is_switch(kind, option) and value.lower() in ("true", "false", ""):
        return glossary.predicate(kind, option, value, _now(value.lower() == "true"))
    if not value:
        blank = glossary.predicate(kind, option, value, "no longer")
        return blank._replace(slots=tuple(text(_ANY.get(s.noun, "any")) for s in blank.slots))
    template, slots = glossary.predicate(kind, option, value, "now")
    if slots and slots[-1].noun is Noun.UNIT and slots[-1].joiner == "and":
        slots = (*slots[:-1], slots[-1]._replace(open=True))
    return Phrase(template, slots)


def _relationship(change: do.ChangeRelationship) -> Phrase:
    sides = _powers((change.first,)), name(change.new), _powers((change.second,))
    said = phrase("{!} [moves|move] to {} terms with {}", *sides)
    if change.old == do.ANY:
        return said
    standing = STANDINGS.get(change.old)
    return chain(said, f" where {standing}" if standing else phrase(" from {}", name(change.old)))


def _support(support: do.Support) -> Phrase:
    sides = {"offence": "attacking ", "defence": "defending "}.get(":".join(support.sides), "")
    factions = " or ".join({"allied": "friendly"}.get(each, "enemy") for each in support.factions)
    dice = slot(Noun.TEXT, (_DICE.get(each) or spaced(each) for each in support.dice))
    giver = phrase(
        f"each {sides}{{}} of {{}}",
        slot(Noun.UNIT, support.giver, "or", True),
        slot(Noun.POWER, support.powers or "nobody", "or"),
    )
    many = support.number >= AS_GOOD_AS_UNLIMITED
    whom = "all " if many else phrase("{} ", number(support.number))
    receivers = phrase("{} {}", text(factions), slot(Noun.UNIT, support.receivers, "or"))
    return chain(
        giver, phrase(" gives {} {} to ", number(f"{support.bonus:+}"), dice), whom, receivers
    )


def _now(is_so: bool) -> str:
    return "now" if is_so else "no longer"


def _powers(powers: Names) -> Blank:
    return Blank(Noun.POWER, powers, "and", True)


def _technology(written: str) -> Blank:
    return slot(Noun.TEXT, glossary.technology_title(written), open=True)


def _place(place: str, joiner: str = "and") -> Blank:
    return Blank(Noun.PLACE, ("every territory" if place == do.EVERY else place,), joiner, True)


def _force(amount: int, what: str) -> Blank:
    return Blank(Noun.FORCE, (f"{amount}:{what}",), "and", True)
